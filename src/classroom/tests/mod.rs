mod answers;
mod habits;
mod running;
mod setting;
