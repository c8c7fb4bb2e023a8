//! The Rooms tab: editing, solving, watching and walking a maze of rooms.

pub(crate) mod aim;
mod form;
mod history;
mod survey;

use std::time::Duration;

pub(crate) use form::{Outline, RoomsForm};
pub(crate) use history::History;
pub(super) use survey::overview;
pub(crate) use survey::{MOST_IN_VIEW, Survey};

use super::edit::{Origin, Revision, Tool};
use super::jobs::{Job, Task};
use super::services::{Request, Services};
use super::watch::{Timeline, TimelineAction};
use crate::grid::{Dir, Point};
use crate::maze::Algorithm;
use crate::photo::Photo;
use crate::picture::Style;
use crate::rooms::search::Run;
use crate::rooms::{End, Room, RoomMaze, Wall};

const MOST_WATCHED: usize = 40_000;
/// A walker follows the pointer through at most so many doors, so that pointing at the exit solves nothing.
const LONGEST_STRIDE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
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
    SetSearch(Algorithm),
    Watch,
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
    Watching(Box<Run>, Timeline),
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Walker,
    /// Which end, and whether it has moved yet.
    End(usize, bool),
}

pub(crate) struct RoomsTab {
    history: History,
    view: RoomsView,
    tool: Tool,
    search: Algorithm,
    /// The wall that the keyboard is on, once it has been used.
    cursor: Option<Wall>,
    hold: Option<Hold>,
    /// The latest, with the state that it is of.
    survey: Option<(Revision, Survey)>,
    surveying: Job<(Revision, Survey)>,
    asked: Option<(Revision, Style)>,
}

impl RoomsTab {
    pub(super) fn new(history: History) -> Self {
        Self {
            history,
            view: RoomsView::Editing { is_solved: false },
            tool: Tool::Pencil,
            search: Algorithm::Dfs,
            cursor: None,
            hold: None,
            survey: None,
            surveying: Job::default(),
            asked: None,
        }
    }

    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn maze(&self) -> &RoomMaze {
        self.history.maze()
    }

    pub(crate) fn view(&self) -> &RoomsView {
        &self.view
    }

    pub(crate) fn tool(&self) -> Tool {
        self.tool
    }

    pub(crate) fn search(&self) -> Algorithm {
        self.search
    }

    pub(crate) fn cursor(&self) -> Option<Wall> {
        self.cursor
    }

    /// Of the maze as it is now.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref().filter(|(state, _)| *state == self.history.state()).map(|(_, survey)| survey)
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

    pub(super) fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.history.mark_saved(state, origin);
    }

    pub(super) fn handle(&mut self, action: RoomsAction, services: &mut Services) {
        let is_editing = matches!(self.view, RoomsView::Editing { .. });
        match (action, &mut self.view) {
            (RoomsAction::Release, _) => self.hold = None,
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
            (RoomsAction::Solve, _) => self.view = RoomsView::Editing { is_solved: true },
            (RoomsAction::SetSearch(search), view) => {
                self.search = search;
                if matches!(view, RoomsView::Watching(..)) {
                    self.watch(services);
                }
            }
            (RoomsAction::Watch, _) => self.watch(services),
            (RoomsAction::Timeline(action), RoomsView::Watching(_, timeline)) => timeline.handle(action),
            (RoomsAction::Walk, _) => self.view = RoomsView::Walking(vec![self.maze().ends[0].room()], 0),
            (RoomsAction::Back, _) if is_editing && self.cursor.is_some() => self.cursor = None,
            (RoomsAction::Back, _) => self.view = RoomsView::Editing { is_solved: false },
            (
                RoomsAction::Press(_)
                | RoomsAction::Act
                | RoomsAction::Undo
                | RoomsAction::Redo
                | RoomsAction::Timeline(_),
                _,
            ) => {}
        }
        if !matches!(action, RoomsAction::Press(_) | RoomsAction::Drag(_)) {
            self.hold = None;
        }
    }

    /// Which end the tool in hand places.
    fn placed_end(&self) -> Option<usize> {
        [Tool::Start, Tool::Goal].iter().position(|&tool| tool == self.tool)
    }

    fn press(&mut self, point: Point, services: &mut Services) {
        self.cursor = None;
        self.hold = aim::marker_at(self.maze(), point).or(self.placed_end()).map(|end| Hold::End(end, false));
        match aim::wall_at(self.maze(), point) {
            _ if self.hold.is_some() && self.placed_end().is_some() => self.drag(point),
            Some(wall) if self.hold.is_none() => self.toggle(wall, services),
            _ => {}
        }
    }

    fn drag(&mut self, point: Point) {
        match self.hold {
            Some(Hold::Walker) => self.walk_toward(point),
            Some(Hold::End(which, has_moved)) => {
                let is_moved = aim::end_at(self.maze(), point).is_some_and(|end| self.move_end(which, end, has_moved));
                self.hold = Some(Hold::End(which, has_moved || is_moved));
            }
            None => {}
        }
    }

    fn act(&mut self, services: &mut Services) {
        let Some(wall) = self.cursor else { return };
        let end = if self.maze().beyond(wall).is_none() { End::Gap(wall) } else { End::Inside(wall.room) };
        match self.placed_end() {
            Some(which) => _ = self.move_end(which, end, false),
            None => self.toggle(wall, services),
        }
    }

    fn toggle(&mut self, wall: Wall, services: &mut Services) {
        if self.maze().beyond(wall).is_none() {
            return services.say(msg!("rooms-outer-wall"));
        }
        self.history.change(false, |maze| maze.toggle(wall));
    }

    /// Tells whether it moved.
    fn move_end(&mut self, which: usize, end: End, amends: bool) -> bool {
        let is_free = !self.maze().ends.contains(&end);
        if is_free {
            self.history.change(amends, |maze| (maze.ends[which], maze.id) = (end, None));
        }
        is_free
    }

    fn walk_toward(&mut self, point: Point) {
        let RoomsView::Walking(way, _) = &self.view else { return };
        let target = self.maze().rooms_near(point).first().copied();
        let stride = target.and_then(|room| self.maze().way(way[way.len() - 1], room, LONGEST_STRIDE));
        self.walk_through(stride.into_iter().flatten().skip(1));
    }

    /// Stepping back into the room before winds the thread up.
    fn walk_through(&mut self, rooms: impl IntoIterator<Item = Room>) {
        let (RoomsView::Walking(way, steps), exit) = (&mut self.view, self.history.maze().ends[1].room()) else {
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

    fn watch(&mut self, services: &mut Services) {
        if self.maze().rooms().nth(MOST_WATCHED).is_some() {
            return services.warn(msg!("rooms-watch-limit"));
        }
        match Run::new(self.maze(), self.search) {
            Ok(run) => {
                let mut timeline = Timeline::new(0, run.steps.len() - 1, (run.steps.len() as f64 / 30.0).max(4.0));
                timeline.is_playing = false;
                self.view = RoomsView::Watching(Box::new(run), timeline);
            }
            Err(error) => services.decline(error),
        }
    }

    /// The one place that learns that the maze has changed. A solution that is showing follows it.
    pub(super) fn follow_up(&mut self, services: &mut Services) {
        let (state, style) = (self.history.state(), services.style);
        if !self.surveying.is_running() && self.asked.replace((state, style)) != Some((state, style)) {
            let maze = self.history.maze().clone();
            self.surveying = services.jobs.start(Task::Judge, move |_| Ok((state, Survey::of(&maze, style.palette()))));
        }
        match self.surveying.take() {
            Some(Ok(survey)) => self.survey = Some(survey),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }

    pub(super) fn advance(&mut self, passed: Duration) {
        if let RoomsView::Watching(_, timeline) = &mut self.view {
            timeline.advance(passed);
        }
    }
}
