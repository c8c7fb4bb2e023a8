//! What the tools do from a press to its release.

use super::transform::{self, Whole};
use super::{Button, Editable, Editor, EndMarker, Gesture, Marker, Tool};
use crate::grid::{Area, Grid, Pos, line};

/// The cells of the ellipse that fills an area, as runs along its rows.
fn ellipse(area: Area) -> Vec<(Pos, Pos)> {
    let (height, width) = (area.size().rows() as f64, area.size().cols() as f64);
    // How many cells of a row lie outside, at each end.
    let inset = |row: i32| {
        let down = (2.0 * f64::from(row - area.first.row) + 1.0) / height - 1.0;
        let across = width / 2.0 * (1.0 - (1.0 - down * down).max(0.0).sqrt());
        if area.contains(Pos::new(row, area.first.col)) {
            across.round().min(((width - 1.0) / 2.0).floor()) as i32
        } else {
            width as i32
        }
    };
    let runs = |row: i32| {
        // Each run reaches under the next row's, so that not even a diagonal step gets through.
        let (outer, inner) = (inset(row), inset(row - 1).max(inset(row + 1)).min(width as i32 / 2));
        let ends = |col: &dyn Fn(i32) -> i32| (Pos::new(row, col(outer)), Pos::new(row, col(inner.max(outer))));
        [ends(&|inset| area.first.col + inset), ends(&|inset| area.last.col - inset)]
    };
    (area.first.row..=area.last.row).flat_map(runs).collect()
}

impl<B: Editable> Editor<B> {
    fn along(&self, stops: &[Pos]) -> Vec<Area> {
        stops.windows(2).flat_map(|run| self.hand.swept(run[0], run[1], self.size())).collect()
    }

    /// What releasing now would paint, and with what.
    pub(crate) fn preview(&self) -> Option<(Vec<Area>, B::Cell)> {
        let &Gesture::Shape { from, ink } = self.gesture.as_ref()? else { return None };
        let to = self.hand.cursor;
        if self.hand.tool == Tool::Ellipse {
            let runs = ellipse(Area::cell(from).with(to)).into_iter();
            return Some((runs.flat_map(|(a, b)| self.hand.swept(a, b, self.size())).collect(), ink));
        }
        let rectangle = || vec![from, Pos::new(from.row, to.col), to, Pos::new(to.row, from.col), from];
        let stops = if self.hand.tool == Tool::Line { line(from, to) } else { rectangle() };
        Some((self.along(&stops), ink))
    }

    /// The cells that follow the pointer, and where they are.
    pub(crate) fn carried(&self) -> Option<(&Grid<B::Cell>, Area)> {
        let Gesture::Carry { region, grip, .. } = self.gesture.as_ref()? else { return None };
        Some((&region.cells, region.area_at(self.hand.cursor.offset(-grip.row, -grip.col))))
    }

    pub(super) fn paint(&mut self, areas: impl IntoIterator<Item = Area>, ink: B::Cell) {
        self.fade_picture();
        for area in areas {
            self.document.paint(area, |_| ink);
        }
    }

    pub(crate) fn end_at(&self, pos: Pos) -> Option<EndMarker> {
        let ends = self.board().ends()?;
        let goal = ends.goals.iter().position(|&goal| goal == pos).map(EndMarker::Goal);
        goal.or((ends.start == pos).then_some(EndMarker::Start))
    }

    fn change_goals(&mut self, change: impl FnOnce(&mut Vec<Pos>)) {
        if let Some(mut ends) = self.board().ends().cloned() {
            change(&mut ends.goals);
            self.document.adjust(|board| board.set_ends(ends));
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
            (_, Some(EndMarker::Goal(goal))) if is_erasing => {
                self.change_goals(|goals| {
                    if goals.len() > 1 {
                        goals.remove(goal);
                    }
                });
                Gesture::Stroke(ink)
            }
            (_, Some(end)) if !is_erasing => Gesture::End(end),
            (Tool::Start, _) if !is_erasing => Gesture::End(EndMarker::Start),
            (Tool::Goal, _) if !is_erasing => self.add_goal(pos)?,
            (Tool::Cover(cover), _) => Gesture::Covering(if is_erasing { None } else { cover }),
            (Tool::Fill, _) => {
                let seeds = self.hand.mirrored(Area::cell(pos), self.size()).into_iter().map(|area| area.first);
                return self.size().contains(pos).then(|| transform::flood(seeds.collect(), ink));
            }
            (Tool::Line | Tool::Rectangle | Tool::Ellipse, _) => Gesture::Shape { from: pos, ink },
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
            Some(Gesture::Covering(cover)) => {
                let areas = self.along(&line(from, to));
                self.document.adjust(|board| areas.into_iter().for_each(|area| board.set_cover(area, cover)));
            }
            Some(Gesture::Marquee { from }) => self.hand.selection = Some(Area::cell(from).with(on_board)),
            Some(Gesture::End(end)) if self.board().grid()[on_board] != B::SOLID && self.end_at(on_board).is_none() => {
                self.move_end(end, on_board)
            }
            _ => {}
        }
    }

    pub(super) fn move_end(&mut self, end: EndMarker, to: Pos) {
        self.document.adjust(|board| board.put_marker(to, Marker::End(end)));
    }

    /// The button has come up. What was pasted stays on the pointer until the next press.
    pub(super) fn release(&mut self) {
        if !matches!(self.gesture, Some(Gesture::Carry { from: None, .. })) {
            self.finish_gesture();
        }
    }

    pub(super) fn finish_gesture(&mut self) {
        if let Some((areas, ink)) = self.preview() {
            self.paint(areas, ink);
        }
        let target = self.carried().map(|(_, area)| area);
        if let (Some(Gesture::Carry { region, hole, .. }), Some(area)) = (self.gesture.take(), target) {
            self.lay_down(region, area.first, hole);
        }
        self.document.commit();
    }

    /// Drops what is only previewed, and keeps what is already on the board. Cells in mid-move go back.
    pub(in crate::app) fn end_gesture(&mut self) {
        if let Some(Gesture::Carry { region, hole, from: Some(first), .. }) = self.gesture.take() {
            self.lay_down(region, first, hole);
        }
        self.document.commit();
    }
}
