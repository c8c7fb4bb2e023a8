//! A step of a run as a picture, with its stack, queue or heap beside it: for a slide, or several for a sheet.

use std::io::Write;

use super::{Chart, Lane, Playback, WatchedRun, words};
use crate::Result;
use crate::control::Control;
use crate::grid::Notation;
use crate::picture::export::{self, Picture};
use crate::picture::link::TileSet;
use crate::picture::pdf::Pdf;
use crate::picture::svg::{self, Svg};
use crate::picture::{Paper, Point, Shape, Style, lettering};
use crate::rooms::AnyMaze;

const LONGEST_SIDE: usize = 640;
const MOST_STEPS: usize = 48;
/// In pixels.
const LIST_WIDTH: f32 = 230.0;
const LINE_HEIGHT: f32 = 22.0;
const SENTENCE_HEIGHT: f32 = 64.0;
const LONGEST_PNG: f32 = 6000.0;

#[derive(Clone, Copy)]
pub(crate) struct FigureStyle {
    pub(crate) style: Style,
    pub(crate) tiles: TileSet,
    pub(crate) notation: Notation,
}

fn board(lane: &Lane, side: f32, caption: &str, look: FigureStyle) -> Result<String> {
    let (marks, chart) = (&lane.record.frame.marks, lane.subject.chart());
    let route = if let Chart::Rooms(maze) = chart { maze.marked_way(marks) } else { Vec::new() };
    let subject = match &lane.subject {
        WatchedRun::Search { maze: AnyMaze::Cells(maze), .. } => export::BoardToDraw::Maze(maze),
        WatchedRun::Search { maze: AnyMaze::Rooms(maze), .. } => {
            export::BoardToDraw::Rooms { maze, route: &route, in_the_way: &[] }
        }
        WatchedRun::Generate { site, .. } => export::BoardToDraw::Site(site),
        WatchedRun::Link { board, .. } => export::BoardToDraw::Link { board, set: look.tiles, line: None },
    };
    let focus = lane.focus().map(|place| chart.ring(place, 0.12, look.style.palette().focus));
    let picture = Picture { marks: Some(marks), on_top: focus.as_slice(), ..Picture::of(subject, look.style, "") };
    picture.svg(side, Some(caption))
}

fn list(lane: &Lane, height: f32, look: FigureStyle) -> String {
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
    svg.finish()
}

/// Some drawings in rows, each in as much room as the largest takes.
fn in_rows(drawings: &[String], across: usize, look: FigureStyle) -> String {
    let room = drawings
        .iter()
        .map(|drawing| svg::size_of(drawing))
        .fold(Point::default(), |a, b| Point { x: a.x.max(b.x), y: a.y.max(b.y) });
    let corner = |col: usize, row: usize| Point { x: room.x * col as f32, y: room.y * row as f32 };
    let whole = corner(across.min(drawings.len()), drawings.len().div_ceil(across));
    let mut sheet = Svg::new(Point::default(), whole, 1.0, look.style.palette().ground, "");
    drawings
        .iter()
        .enumerate()
        .for_each(|(index, drawing)| sheet.inset(corner(index % across, index / across), drawing));
    sheet.finish()
}

fn of_lane(lane: &Lane, step: usize, side: f32, has_sentence: bool, look: FigureStyle) -> Result<String> {
    let board = board(lane, side, &format!("{} / {}", step.min(lane.record.total), lane.record.total), look)?;
    let (size, palette, has_list) = (svg::size_of(&board), look.style.palette(), lane.record.peak > 0);
    let (width, height) = if has_list { (size.x + LIST_WIDTH, size.y.max(200.0)) } else { (size.x, size.y) };
    let foot = if has_sentence { SENTENCE_HEIGHT } else { 0.0 };
    let mut figure = Svg::new(Point::default(), Point { x: width, y: height + foot }, 1.0, palette.ground, "");
    figure.inset(Point::default(), &board);
    if has_list {
        figure.inset(Point { x: size.x, y: 0.0 }, &list(lane, height, look));
    }
    if let Some(shown) = lane.record.step_shown()
        && has_sentence
    {
        let (sentence, mut shapes) = (lane.subject.sentence(shown.note, shown.bearing, look.notation), Vec::new());
        let middle = Point { x: width / 2.0, y: height + 0.4 * foot };
        lettering::set(&sentence.to_string(), middle, (width - 32.0, 0.8 * foot), 18.0, palette.text, &mut shapes);
        shapes.iter().for_each(|shape| figure.shape(shape));
    }
    Ok(figure.finish())
}

/// Two runs to a row.
pub(super) fn of_step(
    playback: &mut Playback,
    step: usize,
    has_sentence: bool,
    look: FigureStyle,
    control: &Control,
) -> Result<String> {
    playback.go_to_now(step, control)?;
    let cells = playback.lanes[0].subject.size().longest_side() as f32;
    let side = if playback.lanes.len() == 1 { LONGEST_SIDE as f32 } else { (cells + 3.0).max(420.0) };
    let figures = playback.lanes.iter().map(|lane| of_lane(lane, step, side, has_sentence, look));
    Ok(in_rows(&figures.collect::<Result<Vec<_>>>()?, 2, look))
}

pub(super) fn playback(subjects: Vec<WatchedRun>, control: &Control) -> Result<Playback> {
    if subjects.iter().any(|subject| subject.size().longest_side() > LONGEST_SIDE) {
        return Err(error!(TooLarge, "gif-limit", side = LONGEST_SIDE));
    }
    Playback::new(subjects, control)
}

choices! {
    pub(crate) enum FigureKind in "figure-as" {
        Png = "png",
        Svg = "svg",
        Pdf = "pdf",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FigureForm {
    /// As it is typed, such as `1, 4, 9-12`.
    pub(crate) steps: String,
    pub(crate) last: usize,
    pub(crate) kind: FigureKind,
    pub(crate) style: Style,
    pub(crate) has_sentence: bool,
}

impl FigureForm {
    pub(in crate::app) fn of(playback: &Playback) -> Self {
        let (steps, last) = (playback.timeline.step().to_string(), playback.timeline.last);
        Self { steps, last, kind: FigureKind::Png, style: Style::Light, has_sentence: true }
    }

    pub(crate) fn steps(&self) -> Result<Vec<usize>> {
        let bad = || error!(BadArgument, "bad-steps", last = self.last, most = MOST_STEPS);
        let step = |text: &str| text.trim().parse().ok().filter(|step| (1..=self.last).contains(step)).ok_or_else(bad);
        let mut steps = Vec::new();
        for part in self.steps.split([',', '，', '、', ';']).filter(|part| !part.trim().is_empty()) {
            let (first, last) = part.split_once(['-', '–', '~']).unwrap_or((part, part));
            let range = step(first)?..=step(last)?;
            if range.is_empty() {
                return Err(bad());
            }
            steps.extend(range.take(MOST_STEPS + 1));
        }
        if (1..=MOST_STEPS).contains(&steps.len()) { Ok(steps) } else { Err(bad()) }
    }

    pub(in crate::app) fn write(
        &self,
        subjects: Vec<WatchedRun>,
        look: FigureStyle,
        file: &mut dyn Write,
        control: &Control,
    ) -> Result<()> {
        let (look, mut playback, steps) =
            (FigureStyle { style: self.style, ..look }, playback(subjects, control)?, self.steps()?);
        let figures = steps.iter().map(|&step| of_step(&mut playback, step, self.has_sentence, look, control));
        let figures: Vec<String> = figures.collect::<Result<_>>()?;
        let sheet = || in_rows(&figures, (figures.len() as f32).sqrt().ceil() as usize, look);
        let bytes = match self.kind {
            FigureKind::Svg => sheet().into_bytes(),
            FigureKind::Png => {
                let (sheet, twice) = (sheet(), |size: Point| 2.0 * size.x.max(size.y));
                let photo = svg::photo(&sheet, twice(svg::size_of(&sheet)).min(LONGEST_PNG) as u32)?;
                crate::photo::encode::png(photo.pixels())
            }
            FigureKind::Pdf => {
                let (mut pdf, Point { x, y }) =
                    (Pdf::new(&playback.lanes[0].name().to_string()), svg::size_of(&figures[0]));
                let (page, margin) = if figures.len() == 1 { ((x, y), 0.0) } else { (Paper::A4.size(), 36.0) };
                figures.chunks(6).try_for_each(|own| pdf.add_page(&in_rows(own, 2, look), page, margin))?;
                pdf.finish()?
            }
        };
        Ok(file.write_all(&bytes)?)
    }
}
