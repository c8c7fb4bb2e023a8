//! The editor that both modes share: tools, gestures and the selection.

mod damage;
mod document;
mod editable;
pub(crate) mod transform;

pub(crate) use damage::{Damage, Revision};
pub(crate) use document::{Document, Fingerprint, Origin};
pub(crate) use editable::Editable;

use super::Button;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Dir, Grid, Pos, Size, line};

/// An edit that makes a new board from the old.
pub(crate) type Whole<B> = Box<dyn FnOnce(&B, &Control) -> Result<B> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Fill,
    Select,
    Start,
    Goal,
    /// Picks two tiles to see whether they link.
    Check,
}

/// What a held button, or a first press of Space, has begun.
enum Gesture<C> {
    Stroke(C),
    Shape {
        from: Pos,
        ink: C,
    },
    Marquee {
        from: Pos,
    },
    /// Cells that follow the pointer until they are put down. A moved selection leaves `hole` behind.
    Carry {
        cells: Grid<C>,
        grip: Pos,
        hole: Option<Area>,
    },
    /// The start, or the goal with this index.
    End(Option<usize>),
}

pub(crate) struct Editor<B: Editable> {
    pub(crate) document: Document<B>,
    pub(crate) tool: Tool,
    pub(crate) ink: B::Cell,
    /// The side of the brush, in cells.
    pub(crate) brush: i32,
    pub(crate) mirrors_across: bool,
    pub(crate) mirrors_down: bool,
    pub(crate) selection: Option<Area>,
    /// Where the pointer or the arrow keys last were.
    pub(crate) cursor: Pos,
    pub(crate) shows_cursor: bool,
    gesture: Option<Gesture<B::Cell>>,
    /// The last region copied, with the text that went to the clipboard for it.
    copied: Option<(String, Grid<B::Cell>)>,
}

impl<B: Editable> Editor<B> {
    pub(super) fn new(document: Document<B>, tool: Tool, ink: B::Cell) -> Self {
        Self {
            document,
            tool,
            ink,
            brush: 1,
            mirrors_across: false,
            mirrors_down: false,
            selection: None,
            cursor: Pos::default(),
            shows_cursor: false,
            gesture: None,
            copied: None,
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.document.board().grid().size()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether copying or moving the selection would hold the window up.
    pub(super) fn has_large_selection(&self) -> bool {
        self.selection.is_some_and(|area| area.size().area() > 2048 * 2048)
    }

    pub(crate) fn is_checking(&self) -> bool {
        self.tool == Tool::Check && !self.is_busy()
    }

    pub(crate) fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection = self.selection.filter(|_| tool == Tool::Select);
    }

    /// Chooses what to draw with, and a tool that draws if none is in hand.
    pub(crate) fn dip(&mut self, ink: B::Cell) {
        self.ink = ink;
        if !matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Fill) {
            self.take_up(Tool::Pencil);
        }
    }

    fn mirrored(&self, area: Area) -> Vec<Area> {
        let (last, mut areas) = (self.size().last(), vec![area]);
        let mut reflect = |flip: &dyn Fn(Pos) -> Pos| {
            areas.extend(areas.clone().into_iter().map(|area| Area::cell(flip(area.first)).with(flip(area.last))));
        };
        if self.mirrors_across {
            reflect(&|pos| Pos::new(pos.row, last.col - pos.col));
        }
        if self.mirrors_down {
            reflect(&|pos| Pos::new(last.row - pos.row, pos.col));
        }
        areas
    }

    /// What the brush covers as it sweeps a straight run.
    pub(crate) fn swept(&self, from: Pos, to: Pos) -> Vec<Area> {
        let (Area { first, last }, before, after) = (Area::cell(from).with(to), (self.brush - 1) / 2, self.brush / 2);
        self.mirrored(Area { first: first.offset(-before, -before), last: last.offset(after, after) })
    }

    fn along(&self, stops: &[Pos]) -> Vec<Area> {
        stops.windows(2).flat_map(|run| self.swept(run[0], run[1])).collect()
    }

    /// What releasing now would paint, and with what.
    pub(crate) fn preview(&self) -> Option<(Vec<Area>, B::Cell)> {
        let &Gesture::Shape { from, ink } = self.gesture.as_ref()? else { return None };
        let to = self.cursor;
        let rectangle = || vec![from, Pos::new(from.row, to.col), to, Pos::new(to.row, from.col), from];
        Some((self.along(&if self.tool == Tool::Line { line(from, to) } else { rectangle() }), ink))
    }

    /// The cells that follow the pointer, and where they are.
    pub(crate) fn carried(&self) -> Option<(&Grid<B::Cell>, Area)> {
        let Gesture::Carry { cells, grip, .. } = self.gesture.as_ref()? else { return None };
        let (first, last) = (self.cursor.offset(-grip.row, -grip.col), cells.size().last());
        Some((cells, Area { first, last: first.offset(last.row, last.col) }))
    }

    fn paint(&mut self, areas: Vec<Area>, ink: B::Cell) {
        for area in areas {
            self.document.paint(area, |_| ink);
        }
    }

    fn cells_in(&self, area: Area) -> Grid<B::Cell> {
        let grid = self.document.board().grid();
        Grid::from_fn(area.size(), |pos| grid.get(pos.offset(area.first.row, area.first.col)).unwrap_or(B::OPEN))
    }

    /// The start (`None`) or the goal that stands on a cell.
    pub(crate) fn end_at(&self, pos: Pos) -> Option<Option<usize>> {
        let ends = self.document.board().ends()?;
        ends.goals.iter().position(|&goal| goal == pos).map(Some).or((ends.start == pos).then_some(None))
    }

    /// Begins a gesture. A fill is given back instead, to be run as a job.
    pub(super) fn press(&mut self, pos: Pos, button: Button) -> Option<Whole<B>> {
        self.cursor = pos;
        if matches!(self.gesture, Some(Gesture::Carry { .. })) && button == Button::Left {
            self.finish_gesture();
            return None;
        }
        self.cancel_gesture();
        let is_erasing = button == Button::Right || self.tool == Tool::Eraser;
        let ink = if is_erasing { B::OPEN } else { self.ink };
        let gesture = match (self.tool, self.end_at(pos)) {
            (Tool::Select, _) if !is_erasing => match self.selection.filter(|area| area.contains(pos)) {
                Some(area) => Gesture::Carry {
                    cells: self.cells_in(area),
                    grip: pos.offset(-area.first.row, -area.first.col),
                    hole: Some(area),
                },
                None => Gesture::Marquee { from: self.size().clamp(pos) },
            },
            (_, Some(Some(goal))) if is_erasing => {
                self.change_goals(|goals| {
                    if goals.len() > 1 {
                        goals.remove(goal);
                    }
                });
                Gesture::Stroke(ink)
            }
            (_, Some(end)) if !is_erasing => Gesture::End(end),
            (Tool::Start, _) if !is_erasing => Gesture::End(None),
            (Tool::Goal, _) if !is_erasing => {
                self.document.board().grid().get(pos).filter(|&cell| cell != B::SOLID)?;
                self.change_goals(|goals| goals.push(pos));
                Gesture::End(self.end_at(pos)?)
            }
            (Tool::Fill, _) => {
                let seeds = self.mirrored(Area::cell(pos)).into_iter().map(|area| area.first).collect();
                return self.size().contains(pos).then(|| transform::flood(seeds, ink));
            }
            (Tool::Line | Tool::Rectangle, _) => Gesture::Shape { from: pos, ink },
            _ => Gesture::Stroke(ink),
        };
        self.gesture = Some(gesture);
        self.drag(pos);
        None
    }

    fn change_goals(&mut self, change: impl FnOnce(&mut Vec<Pos>)) {
        if let Some(mut ends) = self.document.board().ends().cloned() {
            change(&mut ends.goals);
            self.document.adjust(|board| board.set_ends(ends));
        }
    }

    pub(super) fn drag(&mut self, to: Pos) {
        let from = std::mem::replace(&mut self.cursor, to);
        match self.gesture {
            Some(Gesture::Stroke(ink)) => self.paint(self.along(&line(from, to)), ink),
            Some(Gesture::Marquee { from }) => self.selection = Some(Area::cell(from).with(self.size().clamp(to))),
            Some(Gesture::End(end)) => {
                let (board, to) = (self.document.board(), self.size().clamp(to));
                let is_free = board.grid()[to] != B::SOLID && self.end_at(to).is_none();
                if let Some(mut ends) = board.ends().filter(|_| is_free).cloned() {
                    *end.and_then(|goal| ends.goals.get_mut(goal)).unwrap_or(&mut ends.start) = to;
                    self.document.adjust(|board| board.set_ends(ends));
                }
            }
            _ => {}
        }
    }

    /// The button has come up. What was pasted stays on the pointer until the next press.
    pub(super) fn release(&mut self) {
        if !matches!(self.gesture, Some(Gesture::Carry { hole: None, .. })) {
            self.finish_gesture();
        }
    }

    pub(super) fn finish_gesture(&mut self) {
        if let Some((areas, ink)) = self.preview() {
            self.paint(areas, ink);
        }
        let target = self.carried().map(|(_, area)| area);
        if let (Some(Gesture::Carry { cells, hole, .. }), Some(area)) = (self.gesture.take(), target)
            && hole != Some(area)
        {
            self.paint(hole.into_iter().collect(), B::OPEN);
            self.document.paint(area, |pos| cells[pos.offset(-area.first.row, -area.first.col)]);
            self.selection = area.overlap(Area::of(self.size()));
        }
        self.document.commit();
    }

    /// Drops what is only previewed, and keeps what is already on the board.
    pub(super) fn cancel_gesture(&mut self) {
        self.gesture = None;
        self.document.commit();
    }

    pub(super) fn move_cursor(&mut self, dir: Dir) {
        self.shows_cursor = true;
        self.drag(self.size().clamp(self.size().clamp(self.cursor).step(dir)));
    }

    pub(super) fn select_all(&mut self) {
        (self.tool, self.selection) = (Tool::Select, Some(Area::of(self.size())));
    }

    /// Empties the selection, or else what is under the keyboard cursor.
    pub(super) fn erase(&mut self) {
        match self.selection {
            Some(area) => self.paint(vec![area], B::OPEN),
            None if self.shows_cursor => {
                let tool = std::mem::replace(&mut self.tool, Tool::Eraser);
                self.press(self.cursor, Button::Right);
                self.tool = tool;
            }
            None => {}
        }
        self.cancel_gesture();
    }

    /// Remembers the selection, and gives it as a drawing for the clipboard.
    pub(super) fn copy(&mut self) -> Option<String> {
        let cells = self.cells_in(self.selection?);
        let text = self.document.board().drawing_of(&cells);
        self.copied = Some((text.clone(), cells));
        Some(text)
    }

    /// Puts the copied region on the pointer, if that is what `text` is.
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let Some((_, cells)) = self.copied.as_ref().filter(|(own, _)| own.trim() == text.trim()) else { return false };
        self.gesture = Some(Gesture::Carry { cells: cells.clone(), grip: Pos::default(), hole: None });
        (self.tool, self.selection) = (Tool::Select, None);
        true
    }

    pub(super) fn set_document(&mut self, document: Document<B>, tool: Tool, ink: B::Cell) {
        // A copied tile's kind means nothing on a board with other labels.
        let copied = self.copied.take().filter(|_| B::MODE == crate::formats::Mode::Maze);
        *self = Self { copied, ..Self::new(document, tool, ink) };
    }
}
