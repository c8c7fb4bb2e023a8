//! Marks what one program prints for the cases of an assignment.

use super::answer::{self, yes_no::Saying};
use super::assignment::{AnswerForm, Assignment, PuzzleKind};
use super::case::{Case, Queries, links};
use super::habit::{self, Habit};
use super::marking::{Judgement, Verdict};
use crate::Result;
use crate::control::Control;
use crate::grid::Notation;

#[derive(Default)]
pub(super) struct Judge {
    is_strict: bool,
    habit: Habit,
    saying: Saying,
    /// Whether no output at all holds an answer that is known here.
    is_mute: bool,
    /// Whether most outputs seem to hold more answers than are due.
    is_wordy: bool,
}

impl Judge {
    pub(super) fn learn(assignment: &Assignment, outputs: &[(&Case, &str)], control: &Control) -> Result<Self> {
        const MOST_SAMPLES: usize = 300;
        let (mut of_mazes, mut of_links) = (Vec::new(), Vec::new());
        let samples = if assignment.is_strict { 0 } else { MOST_SAMPLES };
        for &(case, text) in outputs.iter().take(samples) {
            match case {
                Case::Maze(task, maze) => of_mazes.push((task.key(maze, control)?, text)),
                Case::Link(boards) => of_links.push((answer::tidied(text), Queries::each(boards).count())),
            }
        }
        let wants_number = matches!(assignment.puzzle, PuzzleKind::Maze(task) if task.form == AnswerForm::Steps);
        let saying = Saying::learn(&of_links);
        let is_mute = of_links.iter().all(|(text, _)| saying.answers(text).is_empty());
        let is_wordy =
            2 * of_links.iter().filter(|(text, asked)| saying.answers(text).len() > *asked).count() > of_links.len();
        Ok(Self {
            is_strict: assignment.is_strict,
            habit: Habit::learn(&of_mazes, wants_number),
            saying,
            is_mute,
            is_wordy,
        })
    }

    fn mark_links(&self, boards: &[Queries], output: &str) -> Judgement {
        if self.is_strict && output.split_whitespace().any(|word| word != "YES" && word != "NO") {
            return Judgement::plain(Verdict::Unreadable, msg!("read-not-plain"));
        }
        let (given, asked) = (self.saying.answers(&answer::tidied(output)), Queries::each(boards).count());
        let counted = msg!("read-yes-no", given = given.len(), wanted = asked);
        if given.len() != asked {
            let stops_after_a_board = given.len() == boards[0].pairs.len();
            let may_be_misread = self.is_mute && !output.trim().is_empty()
                || self.saying.is_loose() && !stops_after_a_board
                || given.len() > asked && self.is_wordy;
            return Judgement::plain(
                if may_be_misread && !self.is_strict { Verdict::Unsure } else { Verdict::Wrong },
                counted,
            );
        }
        let answered = Queries::each(boards).zip(given).enumerate();
        let Some((query, ((_, [a, b]), said))) =
            answered.into_iter().find(|&(_, ((board, pair), said))| links(board, pair) != said)
        else {
            return Judgement::plain(Verdict::Right, counted);
        };
        let from_one = Notation { counts_from_one: true, ..Notation::default() };
        let reading = if said { msg!("read-false-yes") } else { msg!("read-false-no") };
        let reading =
            reading.with("number", query + 1).with("first", from_one.written(a)).with("second", from_one.written(b));
        Judgement { query, ..Judgement::plain(Verdict::Wrong, reading) }
    }

    pub(super) fn mark(&self, case: &Case, output: &str, control: &Control) -> Result<Judgement> {
        let (task, maze) = match case {
            Case::Maze(task, maze) => (task, maze),
            Case::Link(boards) => return Ok(self.mark_links(boards, output)),
        };
        let key = task.key(maze, control)?;
        let mark = if self.is_strict { habit::mark_strictly(&key, output) } else { self.habit.mark(&key, output) };
        let lacks_path =
            task.form != AnswerForm::Steps && mark.is_right() && mark.path.is_empty() && key.route.is_some();
        Ok(if lacks_path { Judgement::plain(Verdict::Unreadable, msg!("read-only-number")) } else { mark })
    }
}
