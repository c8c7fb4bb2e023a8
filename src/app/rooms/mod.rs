//! The Rooms tab: editing, solving, watching and walking a maze of rooms.

mod change;
mod form;
mod survey;

use std::time::Duration;

pub(crate) use change::RoomsHistory;
pub(crate) use form::{Outline, RoomsForm};
pub(super) use survey::overview;
pub(crate) use survey::{MOST_IN_VIEW, Survey};

use super::edit::{Origin, Revision, Tool};
use super::jobs::{Job, Task};
use super::services::{Request, Services};
use super::watch::{AnyMaze, Playback, TimelineAction};
use crate::control::Control;
use crate::grid::{Dir, Point};
use crate::maze::{Algorithm, Lesson};
use crate::photo::Photo;
use crate::picture::Style;
use crate::rooms::{Blockage, End, Layout, Recipe, Room, RoomMaze, Wall, aim};

/// A walker follows the pointer through at most so many doors, so that pointing at the exit solves nothing.
const LONGEST_STRIDE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomsAction {
    Press(Point),
    Drag(Point),
    Release,
    /// Moves the cursor or the walker. With `is_other`, through the second door that lies that way.
    Arrow {
        dir: Dir,
        is_other: bool,
    },
    /// Uses the tool at the keyboard cursor.
    Act,
    TakeUp(Tool),
    Undo,
    Redo,
    Solve,
    RemoveWalls,
    /// One search, or several side by side.
    Watch(Vec<Lesson>),
    Timeline(TimelineAction),
    Walk,
    Back,
}

pub(crate) enum RoomsView {
    Editing {
        is_solved: bool,
    },
    /// From the entrance on, with how many steps were taken in all.
    Walking(Vec<Room>, usize),
    Watching(Box<Playback>),
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Walker,
    /// The entrance or the exit, by its index.
    End(usize),
}

pub(crate) struct RoomsTab {
    pub(super) history: RoomsHistory,
    view: RoomsView,
    recording: Job<Playback>,
    tool: Tool,
    /// The wall that the keyboard is on, once it has been used.
    cursor: Option<Wall>,
    hold: Option<Hold>,
    /// The latest, with the revision that it is of.
    survey: Option<(Revision, Survey)>,
    surveying: Job<(Revision, Survey)>,
    asked: Option<(Revision, Style)>,
}

impl RoomsTab {
    /// With a small maze to begin on.
    pub(super) fn starter() -> Self {
        let maze = Recipe::new(Layout::Hex, 12, 14, 1).generate(None, &Control::default());
        let maze = maze.expect("a small recipe with no mask and no grade always gives a maze");
        Self::new(RoomsHistory::new(maze, Origin { name: tr!("untitled"), file: None }, false))
    }

    pub(super) fn new(history: RoomsHistory) -> Self {
        Self {
            history,
            view: RoomsView::Editing { is_solved: false },
            tool: Tool::Pencil,
            recording: Job::default(),
            cursor: None,
            hold: None,
            survey: None,
            surveying: Job::default(),
            asked: None,
        }
    }

    #[cfg(test)]
    pub(crate) fn history(&self) -> &RoomsHistory {
        &self.history
    }

    pub(crate) fn maze(&self) -> &RoomMaze {
        self.history.board()
    }

    pub(crate) fn view(&self) -> &RoomsView {
        &self.view
    }

    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    pub(crate) fn cursor(&self) -> Option<Wall> {
        self.cursor
    }

    /// Of the maze as it is now.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref().filter(|(revision, _)| *revision == self.history.revision()).map(|(_, survey)| survey)
    }

    /// Why Solve has found no way.
    pub(crate) fn blockage(&self) -> Option<&Blockage> {
        let RoomsView::Editing { is_solved: true } = self.view else { return None };
        self.survey()?.blockage.as_ref()
    }

    /// It may be an edit behind.
    pub(crate) fn overview(&self) -> Option<&Photo> {
        self.survey.as_ref().map(|(_, survey)| &survey.overview)
    }

    /// Where the keyboard is.
    pub(crate) fn focus(&self) -> Point {
        match (&self.view, self.cursor) {
            (RoomsView::Walking(way, _), _) => self.maze().lattice.middle(way[way.len() - 1]),
            (_, Some(wall)) => self.maze().lattice.wall_middle(wall),
            _ => self.maze().end_point(self.maze().ends[0], 0.0),
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.hold = None;
        self.history.commit();
    }

    pub(super) fn handle(&mut self, action: RoomsAction, services: &mut Services) {
        if !matches!(action, RoomsAction::Drag(_)) {
            self.end_gesture();
        }
        let (revision, is_editing) = (self.history.revision(), matches!(self.view, RoomsView::Editing { .. }));
        match (action, &mut self.view) {
            (RoomsAction::Press(point), RoomsView::Walking(..)) => {
                self.hold = Some(Hold::Walker);
                self.walk_toward(point);
            }
            (RoomsAction::Press(point), _) if is_editing => self.press(point, services),
            (RoomsAction::Drag(point), _) => self.drag(point),
            (RoomsAction::Arrow { dir, is_other }, RoomsView::Walking(way, _)) => {
                let at = way[way.len() - 1];
                self.walk_through(aim::room_toward(self.maze(), at, dir, is_other));
                services.request(Request::ShowCursor);
            }
            (RoomsAction::Arrow { dir, .. }, _) => {
                let moved = self.cursor.and_then(|wall| aim::wall_beside(self.maze(), wall, dir));
                self.cursor = moved.or(self.cursor).or_else(|| aim::wall_at(self.maze(), self.focus()));
                services.request(Request::ShowCursor);
            }
            (RoomsAction::Act, _) if is_editing => self.act(services),
            (RoomsAction::TakeUp(tool), _) => self.tool = tool,
            (RoomsAction::Undo, RoomsView::Walking(way, _)) => way.truncate(way.len().max(2) - 1),
            (RoomsAction::Undo, _) if is_editing => self.history.undo(),
            (RoomsAction::Redo, _) if is_editing => self.history.redo(),
            (RoomsAction::Solve, _) => self.show(RoomsView::Editing { is_solved: true }),
            (RoomsAction::RemoveWalls, _) => {
                let walls = self.blockage().map(|blockage| blockage.walls.clone());
                self.history.toggle(&walls.unwrap_or_default());
            }
            (RoomsAction::Watch(lessons), _) => self.watch(lessons, services),
            (RoomsAction::Timeline(action), RoomsView::Watching(playback)) => playback.handle(action, services),
            (RoomsAction::Walk, _) => self.show(RoomsView::Walking(vec![self.maze().ends[0].room()], 0)),
            (RoomsAction::Back, _) if is_editing && self.cursor.is_some() => self.cursor = None,
            (RoomsAction::Back, _) => self.show(RoomsView::Editing { is_solved: false }),
            (RoomsAction::Release | RoomsAction::Press(_) | RoomsAction::Act | RoomsAction::Timeline(_), _) => {}
            (RoomsAction::Undo | RoomsAction::Redo, _) => {}
        }
        if self.history.revision() != revision {
            self.recording.cancel();
        }
    }

    fn show(&mut self, view: RoomsView) {
        self.view = view;
        self.recording.cancel();
    }

    /// Which end the tool in hand places.
    fn placed_end(&self) -> Option<usize> {
        [Tool::Start, Tool::Goal].iter().position(|&tool| tool == self.tool)
    }

    fn press(&mut self, point: Point, services: &mut Services) {
        self.cursor = None;
        self.hold = aim::marker_at(self.maze(), point).or(self.placed_end()).map(Hold::End);
        match aim::wall_at(self.maze(), point) {
            _ if self.hold.is_some() && self.placed_end().is_some() => self.drag(point),
            Some(wall) if self.hold.is_none() => self.toggle(wall, services),
            _ => {}
        }
    }

    fn drag(&mut self, point: Point) {
        match self.hold {
            Some(Hold::Walker) => self.walk_toward(point),
            Some(Hold::End(which)) => {
                if let Some(end) = aim::end_at(self.maze(), point) {
                    self.history.move_end(which, end);
                }
            }
            None => {}
        }
    }

    fn act(&mut self, services: &mut Services) {
        let Some(wall) = self.cursor else { return };
        let end = if self.maze().beyond(wall).is_none() { End::Gap(wall) } else { End::Inside(wall.room) };
        match self.placed_end() {
            Some(which) => self.history.move_end(which, end),
            None => self.toggle(wall, services),
        }
        self.history.commit();
    }

    fn toggle(&mut self, wall: Wall, services: &mut Services) {
        if self.maze().beyond(wall).is_none() {
            return services.say(msg!("rooms-outer-wall"));
        }
        self.history.toggle(&[wall]);
    }

    fn walk_toward(&mut self, point: Point) {
        let RoomsView::Walking(way, _) = &self.view else { return };
        let target = self.maze().rooms_near(point).first().copied();
        let stride = target.and_then(|room| self.maze().way(way[way.len() - 1], room, LONGEST_STRIDE));
        self.walk_through(stride.into_iter().flatten().skip(1));
    }

    /// Stepping back into the room before winds the thread up.
    fn walk_through(&mut self, rooms: impl IntoIterator<Item = Room>) {
        let (RoomsView::Walking(way, steps), exit) = (&mut self.view, self.history.board().ends[1].room()) else {
            return;
        };
        for room in rooms {
            match way[..] {
                [.., last] if last == exit => return,
                [.., before, _] if before == room => way.truncate(way.len() - 1),
                _ => way.push(room),
            }
            *steps += 1;
        }
    }

    pub(super) fn watch(&mut self, lessons: Vec<Lesson>, services: &mut Services) {
        let maze = AnyMaze::Rooms(self.history.shared());
        self.show(RoomsView::Editing { is_solved: false });
        self.recording =
            services.jobs.start(Task::Record, move |control| Playback::of_searches(maze, &lessons, control));
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.surveying.take() {
            Some(Ok(survey)) => self.survey = Some(survey),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
        match self.recording.take() {
            Some(Ok(playback)) => {
                self.end_gesture();
                self.view = RoomsView::Watching(Box::new(playback));
            }
            Some(Err(error)) => services.decline(error),
            None => {}
        }
    }

    /// Surveys a maze that has changed, so that a solution that is showing follows it.
    pub(super) fn survey_again(&mut self, services: &mut Services) {
        let (revision, style) = (self.history.revision(), services.style);
        if !self.surveying.is_running() && self.asked.replace((revision, style)) != Some((revision, style)) {
            let maze = self.history.shared();
            self.surveying =
                services.jobs.start(Task::Judge, move |_| Ok((revision, Survey::of(&maze, style.palette()))));
        }
    }

    /// Moves a playback on.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        if let RoomsView::Watching(playback) = &mut self.view
            && let Err(error) = playback.advance(passed, services)
        {
            self.show(RoomsView::Editing { is_solved: false });
            services.decline(error);
        }
    }
}

/// The search that rooms are watched with when this one is chosen. Those that need a grid are kinds of A*.
pub(crate) fn suited_search(chosen: Algorithm) -> Algorithm {
    if chosen.needs_cells() { Algorithm::AStar } else { chosen }
}
