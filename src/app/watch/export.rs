//! A run, or the moves that clear a board, as a table.

use std::io::Write;

use super::subject::WatchedRun;
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::csv_file::{self, BYTE_ORDER_MARK};
use crate::grid::Notation;
use crate::link::{Board, Pair};
use crate::observe::{Bearing, Detail, Note, Observer, Place, Rank};

/// Writes a row for each step, until a write fails.
struct Scribe<'a> {
    subject: &'a WatchedRun,
    name: String,
    notation: Notation,
    file: &'a mut dyn Write,
    waiting: usize,
    steps: usize,
    bearing: Option<Bearing>,
    result: std::io::Result<()>,
}

impl Observer<Place> for Scribe<'_> {
    fn bearing(&mut self, bearing: Bearing) {
        self.bearing = Some(bearing);
    }

    fn push(&mut self, _: Rank, _: Place, _: Detail) {
        self.waiting += 1;
    }

    fn pop(&mut self, _: Rank) {
        self.waiting = self.waiting.saturating_sub(1);
    }

    fn step(&mut self, note: Note<Place>) {
        if self.result.is_err() {
            return;
        }
        self.steps += 1;
        let (chart, event) = (self.subject.chart(), note.event());
        let dir = if let Note::Advance { from, exit, .. } | Note::Walk { from, exit, .. } = note {
            chart.heading(from, exit).name()
        } else {
            ""
        };
        let (name, base) = (&self.name, self.notation.base());
        let pos = note.focus().map(|place| chart.name(place));
        let place = pos.map_or(",".to_owned(), |pos| format!("{},{}", pos.row + base, pos.col + base));
        let sentence = csv_file::field(&self.subject.sentence(note, self.bearing, self.notation).to_string());
        self.result = writeln!(self.file, "{name},{},{event},{place},{dir},{},{sentence}", self.steps, self.waiting);
    }
}

pub(crate) fn write_steps(
    subjects: &[WatchedRun],
    notation: Notation,
    file: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    writeln!(file, "{BYTE_ORDER_MARK}run,step,event,row,col,direction,waiting,sentence")?;
    for subject in subjects {
        let name = csv_file::field(&subject.name_among(subjects).to_string());
        let mut scribe = Scribe { subject, name, notation, file, waiting: 0, steps: 0, bearing: None, result: Ok(()) };
        subject.watch(control, &mut scribe)?;
        scribe.result?;
    }
    Ok(())
}

/// A row for each move, with positions as the board stands at that move.
pub(crate) fn write_moves(board: &Board, moves: &[Pair], notation: Notation, file: &mut dyn Write) -> Result<()> {
    let (mut board, base) = (board.clone(), notation.base());
    board.settle();
    writeln!(file, "{BYTE_ORDER_MARK}move,row,col,tile,partner_row,partner_col,partner")?;
    for (number, &pair) in (1..).zip(moves) {
        let [first, second] = pair.map(|pos| {
            format!("{},{},{}", pos.row + base, pos.col + base, csv_file::field(&board.face_text(board.piece(pos))))
        });
        writeln!(file, "{number},{first},{second}")?;
        board.remove(pair);
    }
    Ok(())
}
