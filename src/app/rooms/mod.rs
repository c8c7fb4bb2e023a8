//! The Rooms tab: editing, solving, watching and walking a maze of rooms.

mod form;
mod pen;
mod survey;

use std::time::Duration;

pub(crate) use form::{DressForm, Outline, RoomsForm};
use pen::Pen;
pub(crate) use pen::RoomsHistory;
pub(super) use survey::overview;
pub(crate) use survey::{MOST_IN_VIEW, Survey};

use super::edit::{Button, Origin, Revision, Tool};
use super::jobs::{Job, Task};
use super::services::{Request, Services};
use super::stroll::{Stopwatch, Stroll};
use super::watch::{Playback, TimelineAction};
use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Point};
use crate::maze::{Algorithm, Lesson};
use crate::photo::Photo;
use crate::picture::Style;
use crate::rng::fresh_seed;
use crate::rooms::{AnyMaze, Blockage, Layout, Level, Room, RoomMaze, RoomRecipe, aim};

/// A walker follows the pointer through at most so many doors, so that pointing at the exit solves nothing.
const LONGEST_STRIDE: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoomsAction {
    Press(Point, Button),
    Drag(Point),
    Release,
    /// Moves the cursor or the walker. With Shift the cursor draws, and the walker takes the second door that way.
    Arrow {
        dir: Dir,
        with_shift: bool,
    },
    /// Uses the tool at the keyboard cursor.
    Act,
    TakeUp(Tool),
    Undo,
    Redo,
    Solve,
    RemoveWalls,
    SelectAll,
    /// The level that rolling again aims for.
    Aim(Level),
    /// New walls for the selection, or with none for the whole maze.
    Roll,
    FillAround,
    ClearRoute,
    /// Locks the selection, or unlocks it if it is all locked.
    Lock,
    RemoveRooms,
    RestoreRooms,
    MakePerfect,
    ShowFaults(bool),
    Dress(Box<DressForm>),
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

pub(crate) struct RoomsTab {
    pub(super) history: RoomsHistory,
    view: RoomsView,
    recording: Job<Playback>,
    /// Makes the maze that takes this one's place.
    making: Job<RoomMaze>,
    pen: Pen,
    is_leading_walker: bool,
    stopwatch: Stopwatch,
    aim: Level,
    shows_faults: bool,
    /// The latest, with the revision that it is of.
    survey: Option<(Revision, Survey)>,
    surveying: Job<(Revision, Survey)>,
    asked: Option<(Revision, Style)>,
}

impl RoomsTab {
    /// With a small maze to begin on.
    pub(super) fn starter() -> Self {
        let maze = RoomRecipe::new(Layout::Hex, 12, 14, 1).generate(None, &Control::default());
        let maze = maze.expect("a small recipe with no mask always gives a maze");
        Self::new(RoomsHistory::new(maze, Origin { name: tr!("untitled"), file: None }, false))
    }

    pub(super) fn new(history: RoomsHistory) -> Self {
        Self {
            aim: history.board().recipe().and_then(|recipe| recipe.level()).unwrap_or(Level::MIDDLE),
            history,
            view: RoomsView::Editing { is_solved: false },
            recording: Job::default(),
            making: Job::default(),
            pen: Pen::default(),
            is_leading_walker: false,
            stopwatch: Stopwatch::default(),
            shows_faults: false,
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

    pub(crate) fn pen(&self) -> &Pen {
        &self.pen
    }

    pub(crate) fn aim(&self) -> Level {
        self.aim
    }

    pub(crate) fn shows_faults(&self) -> bool {
        self.shows_faults
    }

    /// Of the maze as it is now.
    pub(crate) fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref().filter(|(revision, _)| *revision == self.history.revision()).map(|(_, survey)| survey)
    }

    /// It may be an edit behind, which keeps a panel from flickering during a stroke.
    pub(crate) fn latest_survey(&self) -> Option<&Survey> {
        self.survey.as_ref().map(|(_, survey)| survey)
    }

    /// Why Solve has found no way.
    pub(crate) fn blockage(&self) -> Option<&Blockage> {
        let RoomsView::Editing { is_solved: true } = self.view else { return None };
        self.survey()?.blockage.as_ref()
    }

    pub(crate) fn overview(&self) -> Option<&Photo> {
        self.latest_survey().map(|survey| &survey.overview)
    }

    /// Where the keyboard is.
    pub(crate) fn focus(&self) -> Point {
        match (&self.view, self.pen.cursor) {
            (RoomsView::Walking(way, _), _) => self.maze().lattice.middle(way[way.len() - 1]),
            (_, Some(point)) => point,
            _ => self.maze().end_point(self.maze().ends[0], 0.0),
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.pen.lift();
        self.is_leading_walker = false;
        self.history.commit();
    }

    pub(super) fn handle(&mut self, action: RoomsAction, services: &mut Services) {
        if action == RoomsAction::Release {
            self.pen.release(&mut self.history, services);
        }
        if !matches!(action, RoomsAction::Drag(_)) {
            self.end_gesture();
        }
        let (revision, is_editing) = (self.history.revision(), matches!(self.view, RoomsView::Editing { .. }));
        match (action, &mut self.view) {
            (RoomsAction::Press(point, _), RoomsView::Walking(..)) => {
                self.is_leading_walker = true;
                self.walk_toward(point);
            }
            (RoomsAction::Drag(point), _) if self.is_leading_walker => self.walk_toward(point),
            (RoomsAction::Arrow { dir, with_shift }, RoomsView::Walking(way, _)) => {
                let at = way[way.len() - 1];
                self.walk_through(aim::room_toward(self.maze(), at, dir, with_shift));
                services.request(Request::ShowCursor);
            }
            (RoomsAction::Undo, RoomsView::Walking(way, _)) => way.truncate(way.len().max(2) - 1),
            (RoomsAction::Solve, _) => self.show(RoomsView::Editing { is_solved: true }),
            (RoomsAction::Watch(lessons), _) => self.watch(lessons, services),
            (RoomsAction::Timeline(action), RoomsView::Watching(playback)) => playback.handle(action, services),
            (RoomsAction::Walk, _) => {
                self.show(RoomsView::Walking(vec![self.maze().ends[0].room()], 0));
                self.stopwatch = Stopwatch::default();
            }
            (RoomsAction::Back, _) if is_editing && self.pen.selection.is_some() => self.pen.selection = None,
            (RoomsAction::Back, _) if is_editing && self.pen.cursor.is_some() => self.pen.cursor = None,
            (RoomsAction::Back, _) => self.show(RoomsView::Editing { is_solved: false }),
            (action, RoomsView::Editing { .. }) => self.edit(action, services),
            _ => {}
        }
        if self.history.revision() != revision {
            self.recording.cancel();
        }
    }

    fn edit(&mut self, action: RoomsAction, services: &mut Services) {
        let selected = |tab: &Self| tab.pen.selected(tab.maze()).unwrap_or_default();
        match action {
            RoomsAction::Press(point, button) => self.pen.press(point, button, &mut self.history, services),
            RoomsAction::Drag(point) => self.pen.drag(point, &mut self.history),
            RoomsAction::Arrow { dir, with_shift } => {
                self.pen.step(dir, with_shift, &mut self.history);
                self.history.commit();
                services.request(Request::ShowCursor);
            }
            RoomsAction::Act => {
                self.pen.act(&mut self.history, services);
                self.history.commit();
            }
            RoomsAction::TakeUp(tool) => self.pen.take_up(tool),
            RoomsAction::SelectAll => {
                (self.pen.tool, self.pen.selection) =
                    (Tool::Select, Some([Point::default(), self.maze().lattice.extent()]))
            }
            RoomsAction::Undo => self.history.undo(),
            RoomsAction::Redo => self.history.redo(),
            RoomsAction::RemoveWalls => {
                let walls = self.blockage().map(|blockage| blockage.walls.clone()).unwrap_or_default();
                self.history.change(|maze| walls.into_iter().for_each(|wall| maze.toggle(wall)));
            }
            RoomsAction::Aim(level) => self.aim = level,
            RoomsAction::Roll => self.roll(self.pen.selected(self.maze()), services),
            RoomsAction::FillAround => {
                self.pen.take_up(Tool::Pencil);
                self.roll(None, services);
            }
            RoomsAction::ClearRoute => self.history.change(|maze| maze.sketch.clear()),
            RoomsAction::Lock => self.lock(selected(self)),
            RoomsAction::RemoveRooms => {
                let rooms = selected(self);
                if self.maze().end_rooms().iter().any(|end| rooms.contains(end)) {
                    services.say(msg!("rooms-ends-stay"));
                }
                self.history.change(|maze| maze.remove_rooms(&rooms));
            }
            RoomsAction::RestoreRooms => {
                let places = selected(self);
                self.history.change(|maze| maze.restore_rooms(&places));
            }
            RoomsAction::MakePerfect => {
                let faults = self.survey().map(|survey| survey.faults.clone()).unwrap_or_default();
                self.history.change(|maze| faults.mend(maze));
            }
            RoomsAction::ShowFaults(is_shown) => self.shows_faults = is_shown,
            RoomsAction::Dress(form) => self.remake(services, move |maze, _| form.on(maze)),
            RoomsAction::Release | RoomsAction::Timeline(_) => {}
            RoomsAction::Solve | RoomsAction::Watch(_) | RoomsAction::Walk | RoomsAction::Back => {}
        }
    }

    fn show(&mut self, view: RoomsView) {
        self.view = view;
        self.recording.cancel();
    }

    fn remake(
        &mut self,
        services: &mut Services,
        make: impl FnOnce(&RoomMaze, &Control) -> Result<RoomMaze> + Send + 'static,
    ) {
        let maze = self.history.shared();
        self.making = services.jobs.start(Task::Make, move |control| make(&maze, control));
    }

    fn roll(&mut self, within: Option<Vec<Room>>, services: &mut Services) {
        let level = self.aim;
        self.remake(services, move |maze, control| maze.rolled(within.as_deref(), level, fresh_seed(), control));
    }

    fn lock(&mut self, mut rooms: Vec<Room>) {
        rooms.retain(|&room| self.maze().has(room));
        self.history.change(|maze| {
            if rooms.iter().all(|room| maze.locked.contains(room)) {
                rooms.iter().for_each(|room| _ = maze.locked.remove(room))
            } else {
                maze.locked.extend(rooms)
            }
        });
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
        match self.making.take() {
            Some(Ok(made)) => self.history.change(|maze| *maze = made),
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

    pub(super) fn stroll(&self) -> Option<Stroll> {
        let RoomsView::Walking(way, steps) = &self.view else { return None };
        let has_arrived = way.last() == Some(&self.maze().ends[1].room());
        let detour = match self.survey().and_then(|survey| survey.route.as_ref()) {
            Some(best) if has_arrived => Some((steps + 1).saturating_sub(best.len()) as f64),
            _ => None,
        };
        // A maze that fell short of the level that it was made for must not hold the walker back.
        let made_for = self.maze().recipe().and_then(|recipe| recipe.level());
        let level = made_for.max(self.survey().and_then(|survey| survey.measure).map(|measure| measure.level()));
        Some(Stroll { stopwatch: self.stopwatch, detour, level, layout: self.maze().lattice.layout() })
    }

    /// Moves a playback on, or a walk's clock.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        if let RoomsView::Walking(way, steps) = &self.view {
            let has_arrived = way.last() == Some(&self.maze().ends[1].room());
            self.stopwatch.advance(passed, *steps > 0 && !has_arrived);
        }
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
