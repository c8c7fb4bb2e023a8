//! Runs as an animated GIF, each with its stack, queue or heap beside it.

use std::io::Write;

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};

use super::{AnyMaze, Chart, Lane, Playback, Record, Subject, words};
use crate::Result;
use crate::control::Control;
use crate::grid::Notation;
use crate::picture::export::{self, Picture};
use crate::picture::link::TileSet;
use crate::picture::svg::{self, Svg};
use crate::picture::{Point, Shape, Style};

const MOST_FRAMES: usize = 240;
const LONGEST_SIDE: usize = 640;
/// In pixels.
const LIST_WIDTH: f32 = 230.0;
const LINE_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) style: Style,
    pub(crate) tiles: TileSet,
    pub(crate) notation: Notation,
}

fn board(lane: &Lane, side: f32, caption: &str, look: Look) -> Result<Pixmap> {
    let (marks, chart) = (&lane.record.frame.marks, lane.subject.chart());
    let route = if let Chart::Rooms(maze) = chart { maze.marked_way(marks) } else { Vec::new() };
    let subject = match &lane.subject {
        Subject::Search { maze: AnyMaze::Cells(maze), .. } => export::Subject::Maze(maze),
        Subject::Search { maze: AnyMaze::Rooms(maze), .. } => {
            export::Subject::Rooms { maze, route: &route, in_the_way: &[] }
        }
        Subject::Generate { site, .. } => export::Subject::Site(site),
        Subject::Link { board, .. } => export::Subject::Link { board, set: look.tiles, line: None },
    };
    let focus = lane.focus().map(|place| chart.ring(place, 0.12, look.style.palette().focus));
    let picture = Picture { marks: Some(marks), on_top: focus.as_slice(), ..Picture::of(subject, look.style, "") };
    svg::pixels(&picture.svg(side, Some(caption))?, None)
}

fn list(lane: &Lane, height: f32, look: Look) -> Result<Pixmap> {
    let (palette, waiting) = (look.style.palette(), lane.record.step_shown().map_or(0, |step| step.waiting));
    let mut svg = Svg::new(Point::default(), Point { x: LIST_WIDTH, y: height }, 1.0, palette.ground, "");
    let room = ((height / LINE_HEIGHT) as usize).saturating_sub(4);
    let entries =
        lane.record.frame.entries.values().take(room).map(|entry| entry.text(lane.subject.chart(), look.notation));
    let more = (waiting as usize > room).then(|| tr!("entries-more", count = waiting as usize - room));
    let heads = [lane.name().to_string(), words::held_in(lane.script.container, waiting).to_string()];
    for (line, text) in (1u16..).zip(heads.into_iter().chain(entries).chain(more)) {
        let (middle, color) = (
            Point { x: LIST_WIDTH / 2.0, y: f32::from(line) * LINE_HEIGHT },
            if line == 3 { palette.focus } else { palette.text },
        );
        svg.shape(&Shape::Text { middle, size: 13.5, text, color });
    }
    svg::pixels(&svg.finish(), None)
}

/// Two runs to a row.
fn frame(lanes: &[Lane], step: usize, look: Look) -> Result<Pixmap> {
    let cells = lanes[0].subject.size().longest_side() as f32;
    let side = if lanes.len() == 1 { LONGEST_SIDE as f32 } else { (cells + 3.0).max(420.0) };
    let mut parts: Vec<Vec<Pixmap>> = Vec::new();
    for lane in lanes {
        let board = board(lane, side, &format!("{} / {}", step.min(lane.record.total), lane.record.total), look)?;
        let list = (lane.record.peak > 0).then(|| list(lane, (board.height() as f32).max(200.0), look)).transpose()?;
        parts.push([Some(board), list].into_iter().flatten().collect());
    }
    let width = parts.iter().map(|part| part.iter().map(Pixmap::width).sum()).max().unwrap_or(1u32);
    let height = parts.iter().flatten().map(Pixmap::height).max().unwrap_or(1);
    let (across, down) = (parts.len().min(2) as u32, parts.len().div_ceil(2) as u32);
    let mut whole =
        Pixmap::new(width * across, height * down).ok_or_else(|| error!(TooLarge, "gif-limit", side = LONGEST_SIDE))?;
    let [red, green, blue] = look.style.palette().ground.rgb();
    whole.fill(resvg::tiny_skia::Color::from_rgba8(red, green, blue, 255));
    for (index, part) in (0u32..).zip(&parts) {
        let mut left = index % 2 * width;
        for pixels in part {
            whole.draw_pixmap(
                left as i32,
                (index / 2 * height) as i32,
                pixels.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
            left += pixels.width();
        }
    }
    Ok(whole)
}

/// A frame with what the one before shows already left clear, which makes the file many times smaller.
fn changes(frame: &Pixmap, before: Option<&Pixmap>) -> Vec<u8> {
    let mut pixels = frame.data().to_vec();
    for (pixel, old) in pixels.chunks_exact_mut(4).zip(before.iter().flat_map(|before| before.data().chunks_exact(4))) {
        if pixel == old {
            pixel.fill(0);
        }
    }
    pixels
}

/// A frame for each step, or for evenly spaced ones if they are many.
pub(crate) fn write_gif(subjects: Vec<Subject>, look: Look, file: &mut dyn Write, control: &Control) -> Result<()> {
    if subjects.iter().any(|subject| subject.size().longest_side() > LONGEST_SIDE) {
        return Err(error!(TooLarge, "gif-limit", side = LONGEST_SIDE));
    }
    let failed = |error: gif::EncodingError| error!(Io, "io-other", detail = error.to_string());
    let Playback { mut lanes, timeline, format, .. } = Playback::new(subjects, control)?;
    let (total, first) = (timeline.last, frame(&lanes, 1, look)?);
    let (stride, width, height) = (total.div_ceil(MOST_FRAMES), first.width() as u16, first.height() as u16);
    let mut encoder = gif::Encoder::new(file, width, height, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let mut shown = None;
    for step in (1..=total).filter(|step| (total - step).is_multiple_of(stride)) {
        control.report(step, total)?;
        for lane in &mut lanes {
            if !lane.record.covers(step) {
                lane.record = Record::new(&lane.subject, step.min(lane.record.total) - 1, format, control)?.0;
            }
            lane.record.go_to(step);
        }
        let delay = if step == total { 300 } else { (2000 * stride / total).clamp(6, 50) as u16 };
        let whole = frame(&lanes, step, look)?;
        let pixels = gif::Frame::from_rgba_speed(width, height, &mut changes(&whole, shown.as_ref()), 10);
        shown = Some(whole);
        encoder.write_frame(&gif::Frame { delay, ..pixels }).map_err(failed)?;
    }
    encoder.into_inner().map(drop).map_err(failed)
}
