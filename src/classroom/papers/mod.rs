//! What is printed for a class: worksheets, exams and handouts, as PDF.

mod exam;
pub(super) mod figures;
mod roster;
mod rules;
pub(super) mod sheets;
mod worksheet;

pub(crate) use exam::Exam;
pub(crate) use roster::{MOST_NAMES, read_roster};
pub(crate) use rules::{SEARCHES, nearest_settable};
pub(crate) use worksheet::Worksheet;
