//! Starting rounds, the commands within one, and the solver that watches over it.

use std::time::Duration;

use super::command::Command;
use super::dialog::Dialog;
use super::edit::Origin;
use super::input::side;
use super::jobs::Task;
use super::play::{Effect, Play, Sound};
use super::replay::Replay;
use super::{App, Button, Request, Scene};
use crate::Result;
use crate::control::Control;
use crate::formats::Mode;
use crate::grid::Pos;
use crate::link::round::{Occasion, Phase, Round};
use crate::link::{Recipe, Verdict, campaign, deal};
use crate::rng::{Rng, fresh_seed};

const JUDGE_LIMIT: Duration = Duration::from_secs(3);

/// The local date as `yyyymmdd`.
pub(super) fn today() -> u32 {
    let date = jiff::ZonedDateTime::now().date();
    date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
}

impl App {
    /// Deals afresh for an occasion: the chosen options, a level, a date, or the shape in the editor.
    pub(crate) fn start_round(&mut self, occasion: Occasion) {
        let recipe = match occasion {
            Occasion::Classic => self.settings.round.recipe(fresh_seed()),
            Occasion::Campaign(level) => level.recipe(fresh_seed()),
            Occasion::Daily(date) => campaign::daily(date),
            Occasion::OwnBoard => Recipe::shaped(self.link.board(), fresh_seed()),
        };
        self.deal(recipe, occasion);
    }

    pub(crate) fn deal(&mut self, recipe: Result<Recipe>, occasion: Occasion) {
        self.jobs.start(
            Task::Deal,
            move |_| Round::dealt(recipe?, occasion),
            |app, round| app.offer_round(round, Origin::default()),
        );
    }

    pub(super) fn play_edited_board(&mut self) {
        match Round::on(self.link.board(), Occasion::OwnBoard) {
            Ok(round) => self.offer_round(round, Origin::default()),
            Err(error) => self.fail(&error),
        }
    }

    /// Begins a round, after asking if another is under way.
    pub(super) fn offer_round(&mut self, round: Round, origin: Origin) {
        let play = Play::new(round, origin);
        if self.play.as_ref().is_some_and(Play::is_under_way) {
            self.dialogs.push(Dialog::Abandon(Box::new(play)))
        } else {
            self.begin(play)
        }
    }

    pub(crate) fn begin(&mut self, mut play: Play) {
        play.effects.push((self.now, Effect::Deal));
        self.play = Some(play);
        self.show(Mode::Link, false);
    }

    fn sound(&mut self, sound: Sound) {
        self.requests.extend((!self.settings.is_muted).then_some(Request::Sound(sound)));
    }

    /// Runs the round's clock, and pauses it while the player is anywhere else.
    pub(super) fn run_clock(&mut self) {
        let is_away =
            !self.has_focus || self.scene() != Scene::Playing || !self.dialogs.is_empty() || self.picking.is_some();
        let Some(play) = &mut self.play else { return };
        let was_over = play.is_over();
        play.round.tick(self.now);
        play.round.set_paused(is_away || play.is_held);
        play.forget_old_effects(self.now);
        if play.is_over() && !was_over {
            play.moved();
            self.sound(Sound::Lose);
        }
    }

    pub(super) fn press_tile(&mut self, pos: Pos, button: Button) {
        let Some(play) = &mut self.play else { return };
        play.shows_cursor = false;
        if play.round.board().size().contains(pos) {
            play.cursor = pos;
        }
        match button {
            _ if play.round.phase() == Phase::Paused => (play.is_held, self.has_focus) = (false, true),
            Button::Left => self.pick(pos),
            Button::Right => play.light(pos),
        }
    }

    fn pick(&mut self, pos: Pos) {
        let Some(play) = &mut self.play else { return };
        let Some(sound) = play.pick(pos, self.now) else { return };
        let (phase, has_spare) = (play.round.phase(), play.round.shuffles_left().is_some_and(|left| left > 0));
        if phase == Phase::Won {
            play.standing = Some(self.store.record(&mut self.scores, &play.round, today()));
        }
        self.sound(match phase {
            Phase::Won => Sound::Win,
            Phase::Stuck if !has_spare => Sound::Lose,
            _ => sound,
        });
        if phase == Phase::Stuck && has_spare {
            self.say(msg!("shuffled-by-itself"));
            self.shuffle();
        }
    }

    fn shuffle(&mut self) {
        let Some(board) = self.play.as_ref().map(|play| play.round.board().clone()) else { return };
        let work = move |_: &Control| deal::shuffle(&board, &mut Rng::new(fresh_seed()));
        self.jobs.start(Task::Deal, work, |app, deal| {
            if let Some(play) = &mut app.play {
                play.round.shuffle_to(deal);
                play.moved();
                play.effects.push((app.now, Effect::Deal));
            }
            app.sound(Sound::Shuffle);
        });
    }

    fn rewind(&mut self) {
        let Some(round) = self.play.as_ref().map(|play| play.round.clone()) else { return };
        let work = move |control: &Control| round.last_winnable(|board| board.solve_with(JUDGE_LIMIT, control));
        self.jobs.start(Task::Rewind, work, |app, found| match (found, &mut app.play) {
            (Some((done, _)), Some(play)) if !play.round.has_time_for_undo(done) => app.warn(msg!("no-time-to-rewind")),
            (Some((done, verdict)), Some(play)) if play.round.can_undo() => {
                let moves = play.round.history().1 - done;
                play.round.undo_to(done);
                play.round.learn(verdict);
                play.moved();
                play.effects.clear();
                play.remark = Some((app.now, msg!("rewound", moves = moves)));
            }
            (None, _) => app.warn(msg!("never-winnable")),
            _ => {}
        });
    }

    fn next_round(&mut self) {
        let Some(round) = self.play.as_ref().map(|play| &play.round) else { return };
        match (round.occasion, round.recipe.clone()) {
            (Occasion::Campaign(level), _) if round.phase() != Phase::Won => {
                self.start_round(Occasion::Campaign(level))
            }
            (Occasion::Campaign(level), _) => match level.next() {
                Some(next) => self.start_round(Occasion::Campaign(next)),
                None => self.dialogs.push(Dialog::Campaign),
            },
            (occasion @ (Occasion::Classic | Occasion::OwnBoard), Some(recipe)) => {
                self.deal(Ok(Recipe { seed: fresh_seed(), ..recipe }), occasion)
            }
            _ => self.dialogs.push(Dialog::NewRound { id: String::new() }),
        }
    }

    pub(super) fn run_in_round(&mut self, command: Command) -> bool {
        let Some(play) = &mut self.play else { return false };
        match (command, side(command)) {
            (_, Some(dir)) => {
                (play.cursor, play.shows_cursor) = (play.round.board().size().clamp(play.cursor.step(dir)), true);
                self.requests.push(Request::ShowCursor);
            }
            (Command::Act, _) if play.round.phase() == Phase::Paused => (play.is_held, self.has_focus) = (false, true),
            (Command::Act, _) => {
                play.shows_cursor = true;
                let cursor = play.cursor;
                self.pick(cursor);
            }
            (Command::Undo | Command::Redo, _) => {
                if command == Command::Undo {
                    play.round.undo_to(play.round.history().1 - 1)
                } else {
                    play.round.redo()
                }
                play.moved();
                play.effects.clear();
            }
            (Command::Back, _) => (play.picked, play.lit) = (None, None),
            (Command::LightKind, _) => play.light(play.cursor),
            (Command::Pause, _) => (play.is_held, self.has_focus) = (play.round.phase() != Phase::Paused, true),
            (Command::Hint, _) => play.awaits_hint = play.hint.is_none(),
            (Command::Replay, _) => play.replay = Some(Replay::new(&play.round.first, play.round.history().0.to_vec())),
            (Command::Restart, _) => match Round::on(&play.round.first, play.round.occasion) {
                Ok(mut round) => {
                    round.recipe = play.round.recipe.clone();
                    // Going back to the start of a deal that one has seen is an undo.
                    round.help.undos = (play.round.is_assisted() || !play.round.history().0.is_empty()).into();
                    self.offer_round(round, Origin::default());
                }
                Err(error) => self.fail(&error),
            },
            (Command::Shuffle, _) => self.shuffle(),
            (Command::Rewind, _) => self.rewind(),
            (Command::NextRound, _) => self.next_round(),
            _ => return false,
        }
        true
    }

    /// Asks the solver about each new position, and gives a hint that was waiting for its answer.
    pub(super) fn judge_round(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| play.round.is_live()) else { return };
        let position = play.position;
        if play.round.verdict().is_some() && std::mem::take(&mut play.awaits_hint) {
            play.hint = play.round.hint();
            play.remark = match play.hint {
                Some(hint) if hint.is_sure => None,
                Some(_) => Some((self.now, msg!("hint-unsure"))),
                None => Some((self.now, msg!("hint-lost"))),
            };
        } else if play.round.verdict().is_none() && play.judged.replace(position) != Some(position) {
            let board = play.round.board().clone();
            self.jobs.start(
                Task::Judge,
                move |control| board.solve_with(JUDGE_LIMIT, control),
                move |app, verdict: Verdict| {
                    app.play
                        .iter_mut()
                        .filter(|play| play.position == position)
                        .for_each(|play| play.round.learn(verdict.clone()))
                },
            );
        }
    }
}
