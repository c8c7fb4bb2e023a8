//! What the tools do from a press to its release.

use super::transform::{self, Whole};
use super::{Button, Editable, Editor, End, Gesture, Tool};
use crate::grid::{Area, Grid, Pos, line};

/// A copy of some cells.
pub(super) fn cells_in<B: Editable>(board: &B, area: Area) -> Grid<B::Cell> {
    Grid::from_fn(area.size(), |pos| board.grid()[pos.offset(area.first.row, area.first.col)])
}

impl<B: Editable> Editor<B> {
    fn along(&self, stops: &[Pos]) -> Vec<Area> {
        stops.windows(2).flat_map(|run| self.hand.swept(run[0], run[1], self.size())).collect()
    }

    /// What releasing now would paint, and with what.
    pub(crate) fn preview(&self) -> Option<(Vec<Area>, B::Cell)> {
        let &Gesture::Shape { from, ink } = self.gesture.as_ref()? else { return None };
        let to = self.hand.cursor;
        let rectangle = || vec![from, Pos::new(from.row, to.col), to, Pos::new(to.row, from.col), from];
        let stops = if self.hand.tool == Tool::Line { line(from, to) } else { rectangle() };
        Some((self.along(&stops), ink))
    }

    /// The cells that follow the pointer, and where they are.
    pub(crate) fn carried(&self) -> Option<(&Grid<B::Cell>, Area)> {
        let Gesture::Carry { cells, grip, .. } = self.gesture.as_ref()? else { return None };
        let (first, last) = (self.hand.cursor.offset(-grip.row, -grip.col), cells.size().last());
        Some((cells, Area { first, last: first.offset(last.row, last.col) }))
    }

    pub(super) fn paint(&mut self, areas: impl IntoIterator<Item = Area>, ink: B::Cell) {
        self.fade_picture();
        for area in areas {
            self.document.paint(area, |_| ink);
        }
    }

    pub(crate) fn end_at(&self, pos: Pos) -> Option<End> {
        let ends = self.board().ends()?;
        let goal = ends.goals.iter().position(|&goal| goal == pos).map(End::Goal);
        goal.or((ends.start == pos).then_some(End::Start))
    }

    fn change_goals(&mut self, change: impl FnOnce(&mut Vec<Pos>)) {
        if let Some(mut ends) = self.board().ends().cloned() {
            change(&mut ends.goals);
            self.document.adjust(|board| board.set_ends(ends));
        }
    }

    fn grip_selection(&self, pos: Pos) -> Gesture<B::Cell> {
        match self.hand.selection.filter(|area| area.contains(pos)) {
            Some(area) => {
                let grip = pos.offset(-area.first.row, -area.first.col);
                Gesture::Carry { cells: cells_in(self.board(), area), grip, hole: Some(area) }
            }
            None => Gesture::Marquee { from: self.size().clamp(pos) },
        }
    }

    fn add_goal(&mut self, pos: Pos) -> Option<Gesture<B::Cell>> {
        self.board().grid().get(pos).filter(|&cell| cell != B::SOLID)?;
        self.change_goals(|goals| goals.push(pos));
        self.end_at(pos).map(Gesture::End)
    }

    /// Begins a gesture with a tool. A fill is given back instead, to be run as a job.
    pub(super) fn begin(&mut self, pos: Pos, button: Button, tool: Tool) -> Option<Whole<B>> {
        self.hand.cursor = pos;
        if matches!(self.gesture, Some(Gesture::Carry { .. })) && button == Button::Left {
            self.finish_gesture();
            return None;
        }
        self.end_gesture();
        let is_erasing = button == Button::Right || tool == Tool::Eraser;
        let ink = if is_erasing { B::OPEN } else { self.ink };
        let gesture = match (tool, self.end_at(pos)) {
            (Tool::Select, _) if !is_erasing => self.grip_selection(pos),
            (_, Some(End::Goal(goal))) if is_erasing => {
                self.change_goals(|goals| {
                    if goals.len() > 1 {
                        goals.remove(goal);
                    }
                });
                Gesture::Stroke(ink)
            }
            (_, Some(end)) if !is_erasing => Gesture::End(end),
            (Tool::Start, _) if !is_erasing => Gesture::End(End::Start),
            (Tool::Goal, _) if !is_erasing => self.add_goal(pos)?,
            (Tool::Fill, _) => {
                let seeds = self.hand.mirrored(Area::cell(pos), self.size()).into_iter().map(|area| area.first);
                return self.size().contains(pos).then(|| transform::flood(seeds.collect(), ink));
            }
            (Tool::Line | Tool::Rectangle, _) => Gesture::Shape { from: pos, ink },
            _ => Gesture::Stroke(ink),
        };
        self.gesture = Some(gesture);
        self.drag(pos);
        None
    }

    pub(super) fn drag(&mut self, to: Pos) {
        let from = std::mem::replace(&mut self.hand.cursor, to);
        let on_board = self.size().clamp(to);
        match self.gesture {
            Some(Gesture::Stroke(ink)) => self.paint(self.along(&line(from, to)), ink),
            Some(Gesture::Marquee { from }) => self.hand.selection = Some(Area::cell(from).with(on_board)),
            Some(Gesture::End(end)) if self.board().grid()[on_board] != B::SOLID && self.end_at(on_board).is_none() => {
                self.move_end(end, on_board)
            }
            _ => {}
        }
    }

    pub(super) fn move_end(&mut self, end: End, to: Pos) {
        let Some(mut ends) = self.board().ends().cloned() else { return };
        match end {
            End::Start => ends.start = to,
            End::Goal(index) => ends.goals[index] = to,
        }
        self.document.adjust(|board| board.set_ends(ends));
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
            self.paint(hole, B::OPEN);
            self.document.paint(area, |pos| cells[pos.offset(-area.first.row, -area.first.col)]);
            self.hand.selection = area.overlap(Area::of(self.size()));
        }
        self.document.commit();
    }

    /// Drops what is only previewed, and keeps what is already on the board.
    pub(in crate::app) fn end_gesture(&mut self) {
        self.gesture = None;
        self.document.commit();
    }
}
