//! The Maze tab: editing, solving, studying, watching and walking.

mod inlay;
mod overlay;
mod walk;

use std::fmt::Write;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub(crate) use overlay::{Finding, Overlay, Study};
pub(crate) use walk::Walk;

use super::edit::{Document, EditAction, Editor, EndMarker, MANY_CELLS, Origin, Revision, Tool};
use super::examples::Example;
use super::jobs::{Job, Task};
use super::services::{MOST_COPIED, Request, Services};
use super::store::settings::Setting;
use super::watch::{self, Playback, TimelineAction, WatchedRun};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::Content;
use crate::grid::{Area, Dir, Notation, Order, Pos, Size};
use crate::maze::{Algorithm, Cell, Guide, Lesson, Maze, Moves, Recipe, Replanner, Textbook};
use crate::rooms::AnyMaze;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MazeAction {
    Edit(EditAction),
    /// A region from the clipboard.
    PasteRegion(String),
    /// Generates a maze in the selection.
    Inlay(Recipe),
    Dip(Cell),
    /// Moves an end to a position as it was typed.
    TypeEnd(EndMarker, String),
    SetMoves(Moves),
    SetAlgorithm(Algorithm),
    SetOrder(Order),
    SetGuide(Guide),
    Follow(Textbook),
    Solve,
    Study(Study),
    ListPaths,
    ShowPath(usize),
    RemoveWalls,
    CopyPath,
    /// One search, or several side by side.
    Watch(Vec<Lesson>),
    Timeline(TimelineAction),
    BeginWalk,
    Walk(Dir),
    WalkBack,
    Back,
}

/// Live solving builds on its last answer for these areas. A smaller maze is quick to solve afresh, with tints.
const REPLANNED_CELLS: std::ops::RangeInclusive<usize> = 1 << 20..=1 << 25;

/// What the tab shows. All of it is derived from the maze as it is now.
pub(crate) enum MazeView {
    Editing(Option<Overlay>),
    Walking(Walk),
    Watching(Playback),
}

pub(crate) struct MazeTab {
    pub(super) editor: Editor<Maze>,
    view: MazeView,
    next_view: Job<MazeView>,
    /// The revision of the maze that the view belongs to.
    seen: Revision,
    /// How the maze was generated, and its place in the history then.
    recipe: Option<(Recipe, Revision)>,
    /// What live solving last solved.
    live: Option<(Revision, Lesson)>,
    /// What it keeps from one change of a large maze to the next. Only jobs lock it.
    planner: Arc<Mutex<Option<Replanner>>>,
}

impl MazeTab {
    pub(super) fn new() -> Self {
        let maze = Example::Textbook.content().and_then(Content::into_maze).unwrap_or(Maze::new(Size::known(10, 10)));
        let document = Document::new(maze, Origin { name: Example::Textbook.name().to_owned(), file: None }, false);
        Self {
            seen: document.revision(),
            editor: Editor::new(document, Tool::Pencil, Cell::WALL),
            view: MazeView::Editing(None),
            next_view: Job::default(),
            recipe: None,
            live: None,
            planner: Arc::default(),
        }
    }

    pub(crate) fn editor(&self) -> &Editor<Maze> {
        &self.editor
    }

    pub(crate) fn board(&self) -> &Maze {
        self.editor.board()
    }

    pub(crate) fn view(&self) -> &MazeView {
        &self.view
    }

    pub(crate) fn overlay(&self) -> Option<&Overlay> {
        if let MazeView::Editing(overlay) = &self.view { overlay.as_ref() } else { None }
    }

    fn finding(&self) -> Option<&Finding> {
        self.overlay().map(|overlay| &*overlay.finding)
    }

    pub(crate) fn path(&self) -> Option<&[Pos]> {
        self.finding()?.path()
    }

    pub(crate) fn walls_in_the_way(&self) -> &[Pos] {
        if let Some(Finding::Searched { walls, .. }) = self.finding() { walls } else { &[] }
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.next_view.task() == Some(Task::Search)
    }

    /// The maze's ID, while it is as it was generated.
    pub(crate) fn recipe(&self) -> Option<Recipe> {
        self.recipe.filter(|&(_, state)| state == self.editor.document().state()).map(|(recipe, _)| recipe)
    }

    /// Whether a large maze is in mid-stroke. A job given it now would cost the stroke a copy.
    pub(super) fn is_too_busy_to_share(&self) -> bool {
        self.editor.is_busy() && self.editor.size().area() > MANY_CELLS
    }

    pub(super) fn install(&mut self, document: Document<Maze>, recipe: Option<Recipe>) {
        self.recipe = recipe.map(|recipe| (recipe, document.state()));
        self.editor.set_document(document, Tool::Pencil, Cell::WALL);
        self.drop_stale_view();
    }

    pub(super) fn answer_on_picture(&mut self, services: &mut Services) {
        self.editor.handle(EditAction::ShowPicture(100), services);
        self.solve(services);
    }

    /// Plays how the maze was generated.
    pub(super) fn watch_making(&mut self, services: &mut Services) {
        let Some(recipe) = self.recipe() else { return };
        self.prepare_view(Task::Record, services, move |_, control| {
            watch::require_watchable(recipe.size)?;
            let subject = WatchedRun::Generate { recipe, site: Arc::new(Maze::new(recipe.size)) };
            Playback::new(vec![subject], control).map(MazeView::Watching)
        });
    }

    /// Tells whether the action can be handled now. If not, a job has begun to make that so.
    pub(super) fn prepare_for(&mut self, action: &MazeAction, services: &mut Services) -> bool {
        let may_write = match action {
            MazeAction::Edit(action) => self.editor.may_write(*action),
            action => matches!(
                action,
                MazeAction::TypeEnd(..) | MazeAction::SetMoves(_) | MazeAction::Follow(_) | MazeAction::RemoveWalls
            ),
        };
        !may_write || self.editor.make_writable(services)
    }

    pub(super) fn handle(&mut self, action: MazeAction, services: &mut Services) {
        match action {
            MazeAction::Edit(action) if matches!(self.view, MazeView::Editing(_)) => {
                self.editor.handle(action, services)
            }
            MazeAction::Edit(_) => {}
            MazeAction::PasteRegion(text) => self.editor.paste_text(&text, services),
            MazeAction::Inlay(recipe) => {
                if let Some(area) = self.editor.hand().selection {
                    self.editor.change_whole(
                        Box::new(move |maze, control| inlay::inlaid(maze, recipe, area, control)),
                        services,
                    );
                }
            }
            MazeAction::Dip(cell) => self.editor.dip(cell),
            MazeAction::TypeEnd(end, text) => match self.typed_place(end, &text, services.settings().notation()) {
                Ok(pos) => self.editor.place_end(end, pos),
                Err(error) => services.decline(error),
            },
            MazeAction::SetMoves(moves) => {
                self.editor.amend(|maze| maze.moves = moves);
                self.solve_again(services);
            }
            MazeAction::SetAlgorithm(algorithm) => {
                services.set(Setting::Algorithm(algorithm));
                self.solve_again(services);
            }
            MazeAction::SetOrder(order) => {
                services.set(Setting::Order(order));
                self.solve_again(services);
            }
            MazeAction::SetGuide(guide) => {
                services.set(Setting::Guide(guide));
                self.solve_again(services);
            }
            MazeAction::Follow(textbook) => {
                services.take_up(textbook.lesson());
                services.set(Setting::Algorithm(textbook.lesson().algorithm));
                self.editor.amend(|maze| maze.moves = textbook.moves());
                match self.view {
                    MazeView::Watching(_) => self.watch(vec![textbook.lesson()], services),
                    _ => self.solve_again(services),
                }
            }
            MazeAction::Solve => self.solve(services),
            MazeAction::Study(study) => {
                self.examine(services, move |maze, control| Overlay::of_study(maze, study, control))
            }
            MazeAction::ListPaths => {
                let order = services.settings().order;
                self.examine(services, move |maze, control| Overlay::of_all_paths(maze, order, control));
            }
            MazeAction::ShowPath(index) => {
                if let MazeView::Editing(Some(overlay)) = &mut self.view {
                    overlay.show_path(index, self.editor.board());
                }
            }
            MazeAction::RemoveWalls => {
                let walls: Vec<Area> = self.walls_in_the_way().iter().copied().map(Area::cell).collect();
                self.editor.open_cells(walls);
            }
            MazeAction::CopyPath => self.copy_path(services),
            MazeAction::Watch(lessons) => self.watch(lessons, services),
            MazeAction::Timeline(action) => {
                if let MazeView::Watching(playback) = &mut self.view {
                    playback.handle(action, services);
                }
            }
            MazeAction::BeginWalk => {
                self.prepare_view(Task::Make, services, |maze, control| Walk::new(maze, control).map(MazeView::Walking))
            }
            MazeAction::Walk(dir) => self.walk(services, |walk, maze| walk.step(dir, maze)),
            MazeAction::WalkBack => self.walk(services, |walk, _| walk.step_back()),
            MazeAction::Back => self.back(),
        }
        self.drop_stale_view();
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        self.editor.take_results(services);
        self.drop_stale_view();
        match self.next_view.take() {
            Some(Ok(view)) => {
                if matches!(view, MazeView::Walking(_)) {
                    services.request(Request::ShowCursor);
                }
                self.view = view;
            }
            Some(Err(error)) => services.decline(error),
            None => {}
        }
    }

    /// Moves a playback on.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        if let MazeView::Walking(walk) = &mut self.view {
            walk.advance(passed, self.editor.board());
        }
        if let MazeView::Watching(playback) = &mut self.view
            && let Err(error) = playback.advance(passed, services)
        {
            self.clear_view();
            services.decline(error);
        }
    }

    /// With live solving on, solves a maze that has not been solved as it is now.
    pub(super) fn solve_live(&mut self, services: &mut Services) {
        let is_only_editing =
            matches!(self.view, MazeView::Editing(_)) && (!self.next_view.is_running() || self.is_searching());
        if !is_only_editing || self.is_too_busy_to_share() {
            return;
        }
        let settings = services.settings();
        let wanted = settings.solves_live.then_some((self.seen, settings.lesson()));
        if std::mem::replace(&mut self.live, wanted) == wanted {
            return;
        }
        let is_large = REPLANNED_CELLS.contains(&self.board().size().area());
        if wanted.is_some_and(|(_, lesson)| is_large && lesson.algorithm == Algorithm::Shortest) {
            let planner = self.planner.clone();
            return self.examine(services, move |maze, control| Overlay::of_changes(maze, &planner, control));
        }
        self.planner = Arc::default();
        if wanted.is_some() {
            self.solve(services);
        }
    }

    /// The one place that learns that the maze has changed.
    fn drop_stale_view(&mut self) {
        let revision = self.editor.document().revision();
        if std::mem::replace(&mut self.seen, revision) != revision {
            self.clear_view();
        }
    }

    fn clear_view(&mut self) {
        self.view = MazeView::Editing(None);
        self.next_view.cancel();
    }

    fn back(&mut self) {
        if self.editor.is_busy() {
            return self.editor.end_gesture();
        }
        if matches!(self.view, MazeView::Editing(_)) && self.editor.hand().selection.is_some() {
            self.editor.deselect();
        } else {
            self.clear_view();
        }
    }

    /// Makes the next view from the maze as it is now.
    fn prepare_view(
        &mut self,
        task: Task,
        services: &mut Services,
        make: impl FnOnce(&Arc<Maze>, &Control) -> Result<MazeView> + Send + 'static,
    ) {
        self.drop_stale_view();
        self.clear_view();
        let maze = self.editor.document().shared();
        self.next_view = services.jobs.start(task, move |control| make(&maze, control));
    }

    fn examine(
        &mut self,
        services: &mut Services,
        find: impl FnOnce(&Maze, &Control) -> Result<Overlay> + Send + 'static,
    ) {
        self.prepare_view(Task::Search, services, |maze, control| Ok(MazeView::Editing(Some(find(maze, control)?))));
    }

    fn solve(&mut self, services: &mut Services) {
        let lesson = services.settings().lesson();
        self.examine(services, move |maze, control| Overlay::of_search(maze, lesson, control));
    }

    /// After an option has changed, if a search was showing or on its way.
    fn solve_again(&mut self, services: &mut Services) {
        if self.is_searching() || matches!(self.finding(), Some(Finding::Searched { .. })) {
            self.solve(services);
        }
    }

    pub(super) fn watch(&mut self, lessons: Vec<Lesson>, services: &mut Services) {
        self.prepare_view(Task::Record, services, move |maze, control| {
            Playback::of_searches(AnyMaze::Cells(maze.clone()), &lessons, control).map(MazeView::Watching)
        });
    }

    fn walk(&mut self, services: &mut Services, step: impl FnOnce(&mut Walk, &Maze)) {
        if let MazeView::Walking(walk) = &mut self.view {
            step(walk, self.editor.board());
            services.request(Request::ShowCursor);
        }
    }

    fn typed_place(&self, end: EndMarker, text: &str, notation: Notation) -> Result<Pos> {
        let shown: Pos = text.parse()?;
        let pos = notation.meant(shown);
        match self.board().grid.get(pos) {
            None => Err(error!(BadPosition, "off-board", pos = shown, size = self.board().size())),
            Some(Cell::WALL) if end == EndMarker::Start => Err(error!(BadPosition, "start-on-wall", pos = shown)),
            Some(Cell::WALL) => Err(error!(BadPosition, "goal-on-wall", pos = shown)),
            Some(_) => Ok(pos),
        }
    }

    fn copy_path(&self, services: &mut Services) {
        let Some(finding) = self.overlay().map(|overlay| overlay.finding.clone()) else { return };
        if finding.path().is_some_and(|path| path.len() > MOST_COPIED) {
            return services.warn(msg!("path-copy-limit"));
        }
        let notation = services.settings().notation();
        services.copy_later(move |control| {
            let (path, mut text) = (finding.path().unwrap_or_default(), String::new());
            for (index, pos) in path.iter().enumerate() {
                control.tick(index, path.len())?;
                // Writing to a string cannot fail.
                let _ = write!(text, "{}{}", if index > 0 { " " } else { "" }, notation.written(*pos));
            }
            Ok((text, Vec::new()))
        });
    }
}
