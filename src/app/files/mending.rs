//! What a person does on the picture in the import preview, turned into hints on how to read it.

use crate::app::edit::Button;
use crate::formats::{Content, Mode};
use crate::grid::{Area, Dir, Pos, Size};
use crate::link::Piece;
use crate::photo::Underlay;
use crate::picture::original;
use crate::vision::{Hints, Stroke};

/// A smaller crop, in pixels, was a slip of the hand.
const SMALLEST_CROP: usize = 12;

choices! {
    pub(crate) enum MendTool in "mend" {
        Pencil = "pencil",
        Eraser = "eraser",
        Start = "start",
        Goal = "goal",
        Pick = "pick",
        Crop = "crop",
    }
}

impl MendTool {
    /// The first is in hand to begin with.
    pub(crate) fn all_for(mode: Mode) -> &'static [Self] {
        match mode {
            Mode::Maze => &[Self::Pencil, Self::Eraser, Self::Start, Self::Goal, Self::Crop],
            Mode::Link => &[Self::Pick, Self::Crop],
        }
    }
}

/// Positions are the picture's pixels, and may be off it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MendAction {
    TakeUp(MendTool),
    Press(Pos, Button),
    Drag(Pos),
    Release,
    MoveCursor(Dir),
    /// Uses the tool at the keyboard cursor. A line or a crop takes one for each end.
    Act,
    /// Says what the picked place of a screenshot really holds.
    Give(Piece),
    Undo,
}

/// What the actions are done on.
#[derive(Clone, Copy)]
pub(super) struct Workpiece<'a> {
    pub(super) size: Size,
    pub(super) content: Option<&'a Content>,
}

impl Workpiece<'_> {
    fn underlay(&self) -> Option<&Underlay> {
        self.content?.underlay()
    }

    /// The tool that moves the end at a pixel, if one is there.
    fn end_at(&self, pixel: Pos) -> Option<MendTool> {
        let (Some(Content::Maze(maze)), Some(underlay)) = (self.content, self.underlay()) else { return None };
        let reach = 0.5 * original::corridor(maze) * underlay.placement.cell_side();
        let is_near = |end: Pos| underlay.placement.pixel(end).manhattan(pixel) as f32 <= reach;
        let ends = [(maze.start(), MendTool::Start), (maze.goals()[0], MendTool::Goal)];
        ends.into_iter().find(|&(end, _)| is_near(end)).map(|(_, tool)| tool)
    }

    /// How far an arrow key moves, in pixels: a cell, if the cells are large enough to be seen.
    fn stride(&self) -> i32 {
        let cell = self.underlay().map_or(0.0, |underlay| underlay.placement.cell_side());
        (cell.round() as i32).max(self.size.longest_side() as i32 / 120).max(1)
    }

    fn first_cursor(&self) -> Pos {
        let (Some(content), Some(underlay)) = (self.content, self.underlay()) else {
            return Area::of(self.size).middle();
        };
        underlay.placement.pixel(Area::of(content.size()).middle())
    }
}

pub(crate) struct Mending {
    tool: MendTool,
    /// The gesture under way, with the pixels that it has passed.
    gesture: Option<(MendTool, Vec<Pos>)>,
    /// It shows once a key has been used.
    cursor: Option<Pos>,
    picked: Option<Pos>,
    history: Vec<Hints>,
}

impl Mending {
    pub(super) fn new(mode: Mode) -> Self {
        Self { tool: MendTool::all_for(mode)[0], gesture: None, cursor: None, picked: None, history: Vec::new() }
    }

    /// Takes up the tool for the first of two clicks, unless the person has begun something else.
    pub(super) fn ask_for_ends(&mut self) {
        if self.history.is_empty() && self.gesture.is_none() {
            self.tool = MendTool::Start;
        }
    }

    pub(crate) fn tool(&self) -> MendTool {
        self.tool
    }

    pub(crate) fn gesture(&self) -> Option<(MendTool, &[Pos])> {
        self.gesture.as_ref().map(|(tool, trail)| (*tool, trail.as_slice()))
    }

    pub(crate) fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    /// The place in a screenshot that is to be given another kind.
    pub(crate) fn picked(&self) -> Option<Pos> {
        self.picked
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Gives the new hints, if the action changes them.
    pub(super) fn handle(&mut self, action: MendAction, hints: &Hints, work: Workpiece) -> Option<Hints> {
        let mut changed = hints.clone();
        match action {
            MendAction::TakeUp(tool) => (self.tool, self.gesture) = (tool, None),
            MendAction::Press(pixel, button) => {
                let tool = match (self.tool, button) {
                    (MendTool::Pencil, Button::Right) => MendTool::Eraser,
                    (MendTool::Pencil | MendTool::Eraser, Button::Left) => work.end_at(pixel).unwrap_or(self.tool),
                    _ => self.tool,
                };
                (self.cursor, self.gesture) = (None, Some((tool, vec![work.size.clamp(pixel)])));
            }
            MendAction::Drag(pixel) => self.extend(work.size.clamp(pixel)),
            MendAction::Release => self.finish(&mut changed),
            MendAction::MoveCursor(dir) => {
                let (from, step) = (self.cursor.unwrap_or(work.first_cursor()), Pos::default().step(dir));
                let to = work.size.clamp(from.offset(step.row * work.stride(), step.col * work.stride()));
                self.cursor = Some(to);
                self.extend(to);
            }
            MendAction::Act if self.gesture.is_some() => self.finish(&mut changed),
            MendAction::Act => {
                self.gesture = Some((self.tool, vec![*self.cursor.get_or_insert(work.first_cursor())]));
                if matches!(self.tool, MendTool::Start | MendTool::Goal | MendTool::Pick) {
                    self.finish(&mut changed);
                }
            }
            MendAction::Give(piece) => changed.pieces.extend(self.picked.take().map(|pixel| (pixel, piece))),
            MendAction::Undo => return self.history.pop(),
        }
        (changed != *hints).then(|| {
            self.history.push(hints.clone());
            changed
        })
    }

    fn extend(&mut self, pixel: Pos) {
        if let Some((_, trail)) = self.gesture.as_mut().filter(|(_, trail)| trail.last() != Some(&pixel)) {
            trail.push(pixel);
        }
    }

    fn finish(&mut self, hints: &mut Hints) {
        let Some((tool, pixels)) = self.gesture.take() else { return };
        let (first, last) = (pixels[0], pixels[pixels.len() - 1]);
        match tool {
            MendTool::Pencil | MendTool::Eraser => {
                hints.strokes.push(Stroke { pixels, is_wall: tool == MendTool::Pencil })
            }
            MendTool::Start => {
                (hints.start, hints.reading) = (Some(last), None);
                if self.tool == MendTool::Start && hints.goal.is_none() {
                    self.tool = MendTool::Goal;
                }
            }
            MendTool::Goal => (hints.goal, hints.reading) = (Some(last), None),
            MendTool::Pick => self.picked = Some(last),
            MendTool::Crop => {
                let area = Area::cell(first).with(last);
                hints.crop = (area.size().rows().min(area.size().cols()) >= SMALLEST_CROP).then_some(area);
                // Another crop numbers the kinds anew.
                hints.pieces.clear();
                hints.reading = None;
            }
        }
    }
}
