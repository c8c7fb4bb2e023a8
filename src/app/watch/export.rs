//! A run as a table of steps, and as an animation.

use std::io::Write;

use super::{Subject, words};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::comma::{self, BYTE_ORDER_MARK};
use crate::grid::Pos;
use crate::observe::{Detail, Mark, Marks, Note, Observer, Rank};
use crate::picture::export::{self, Picture};
use crate::picture::link::TileSet;
use crate::picture::{Style, svg};

const MOST_FRAMES: usize = 240;
const GIF_SIDE: f32 = 640.0;
const LONGEST_GIF_SIDE: usize = 640;

/// Calls `on_step` with the picture after each step, until it fails.
struct Follower<F> {
    marks: Marks,
    waiting: usize,
    steps: usize,
    on_step: F,
    result: Result<()>,
}

impl<F: FnMut(usize, Note, usize, &Marks) -> Result<()>> Observer for Follower<F> {
    fn mark(&mut self, pos: Pos, mark: Mark) {
        self.marks.set(pos, mark);
    }

    fn push(&mut self, _: Rank, _: Pos, _: Detail) {
        self.waiting += 1;
    }

    fn pop(&mut self, _: Rank) {
        self.waiting = self.waiting.saturating_sub(1);
    }

    fn step(&mut self, note: Note) {
        self.steps += 1;
        if self.result.is_ok() {
            self.result = (self.on_step)(self.steps, note, self.waiting, &self.marks);
        }
    }
}

impl Subject {
    fn follow(&self, control: &Control, on_step: impl FnMut(usize, Note, usize, &Marks) -> Result<()>) -> Result<()> {
        let mut follower = Follower { marks: self.blank_marks(), waiting: 0, steps: 0, on_step, result: Ok(()) };
        self.run(control, &mut follower)?;
        follower.result
    }

    pub(crate) fn drawn(&self, set: TileSet) -> export::Subject<'_> {
        match self {
            Self::Search { maze, .. } => export::Subject::Maze(maze),
            Self::Generate { site, .. } => export::Subject::Site(site),
            Self::Link { board, .. } => export::Subject::Link { board, set, line: None },
        }
    }
}

/// `base` is the number of the first row and column.
pub(crate) fn write_steps(subjects: &[Subject], base: i32, file: &mut dyn Write, control: &Control) -> Result<()> {
    writeln!(file, "{BYTE_ORDER_MARK}run,step,event,row,col,direction,waiting,sentence")?;
    subjects.iter().try_for_each(|subject| {
        let name = comma::field(&subject.name().to_string());
        subject.follow(control, |step, note, waiting, _| {
            let (event, dir) = match note {
                Note::Begin(_) => ("begin", ""),
                Note::Advance { dir, .. } => ("advance", dir.name()),
                Note::Retreat { .. } | Note::BackUp(_) => ("retreat", ""),
                Note::Take(_) => ("take", ""),
                Note::Skip(_) => ("skip", ""),
                Note::Expand { .. } => ("expand", ""),
                Note::Found(_) => ("found", ""),
                Note::Exhausted => ("exhausted", ""),
                Note::Carve(_) => ("carve", ""),
                Note::Build(_) => ("build", ""),
                Note::Wander(_) => ("wander", ""),
            };
            let place =
                words::focus(note).map_or(",".to_owned(), |pos| format!("{},{}", pos.row + base, pos.col + base));
            let sentence = comma::field(&subject.sentence(note, base).to_string());
            Ok(writeln!(file, "{name},{step},{event},{place},{dir},{waiting},{sentence}")?)
        })
    })
}

/// A frame for each of the run's `total` steps, or for evenly spaced ones if they are many.
pub(crate) fn write_gif(
    subject: &Subject,
    total: usize,
    look: (Style, TileSet),
    file: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    if subject.size().longest_side() > LONGEST_GIF_SIDE {
        return Err(error!(TooLarge, "gif-limit", side = LONGEST_GIF_SIDE));
    }
    let failed = |error: gif::EncodingError| error!(Io, "io-other", detail = error.to_string());
    let (stride, mut file, mut encoder) = (total.div_ceil(MOST_FRAMES), Some(file), None);
    subject.follow(&Control::default(), |step, note, _, marks| {
        if !(total - step).is_multiple_of(stride) {
            return Ok(());
        }
        control.report(step, total)?;
        let picture =
            Picture { marks: Some(marks), focus: words::focus(note), ..Picture::of(subject.drawn(look.1), look.0, "") };
        let mut pixels = svg::pixels(&picture.svg(GIF_SIDE, Some(&format!("{step} / {total}")))?, None)?;
        let (width, height) = (pixels.width() as u16, pixels.height() as u16);
        if let Some(file) = file.take() {
            let started = encoder.insert(gif::Encoder::new(file, width, height, &[]).map_err(failed)?);
            started.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        }
        let hundredths = if step == total { 300 } else { (2000 * stride / total).clamp(6, 50) as u16 };
        let frame =
            gif::Frame { delay: hundredths, ..gif::Frame::from_rgba_speed(width, height, pixels.data_mut(), 10) };
        encoder.iter_mut().try_for_each(|encoder| encoder.write_frame(&frame)).map_err(failed)
    })?;
    encoder.map_or(Ok(()), |encoder| encoder.into_inner().map(drop).map_err(failed))
}
