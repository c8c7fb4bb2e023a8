//! A maze of cells as an open document.

use std::time::Duration;

use super::open_document::{BoardInput, Filing, OpenDocument, TabAction, Upkeep};
use crate::app::command::Command;
use crate::app::edit::{EditAction, Origin, Revision, Status};
use crate::app::maze::{MazeAction, MazeTab, MazeView, Study};
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::settings::Settings;
use crate::app::stroll::Stroll;
use crate::app::watch::Playback;
use crate::grid::{Point, Pos, Size};
use crate::rooms::AnyMaze;
use crate::text::Msg;

impl OpenDocument for MazeTab {
    fn scene(&self) -> Scene {
        match self.view() {
            MazeView::Editing(_) => Scene::Editing,
            MazeView::Walking(_) => Scene::Walking,
            MazeView::Watching(playback) => playback.scene(),
        }
    }

    fn stroll(&self) -> Option<Stroll> {
        if let MazeView::Walking(walk) = self.view() { Some(walk.stroll(self.board())) } else { None }
    }

    fn extent(&self) -> Option<(Revision, Size)> {
        Some((self.editor.document().identity(), self.editor.size()))
    }

    fn cursor(&self) -> Point {
        Point::middle(if let MazeView::Walking(walk) = self.view() { walk.at() } else { self.editor.cursor() })
    }

    fn describe(&self, point: Point) -> Option<(Pos, Msg)> {
        let (maze, pos) = (self.board(), point.cell());
        let what = match maze.grid.get(pos)?.cost() {
            _ if pos == maze.start() => msg!("cell-start"),
            _ if maze.goals().contains(&pos) => msg!("cell-goal"),
            None => msg!("cell-wall"),
            Some(1) => msg!("cell-floor"),
            Some(cost) => msg!("cell-costly", cost = u32::from(cost)),
        };
        Some((pos, msg!("cell-at", what = what)))
    }

    fn advice(&self) -> Msg {
        if self.scene() == Scene::Walking { msg!("advice-walk") } else { self.editor.hand().advice() }
    }

    fn id(&self) -> Option<String> {
        self.recipe().map(|recipe| recipe.to_string())
    }

    fn editor(&self) -> Option<Status<'_>> {
        Some(self.editor.status())
    }

    fn searched(&self) -> Option<AnyMaze> {
        Some(AnyMaze::Cells(self.editor.document().shared()))
    }

    fn playback(&self) -> Option<&Playback> {
        if let MazeView::Watching(playback) = self.view() { Some(playback) } else { None }
    }

    fn filing(&self) -> Option<Filing<'_>> {
        Some(Filing::of(self.editor.document()))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (document, marks) = (self.editor.document(), self.overlay().map(|overlay| overlay.marks.clone()));
        Some(Snapshot::of(Shown::Maze(document.shared()), &document.origin().name).with_marks(marks))
    }

    fn commands(&self) -> &'static [&'static [Command]] {
        use Command::*;
        &[
            Command::FOR_CELLS,
            Command::FOR_SEARCHING,
            &[PlaceStart, PlaceGoal, Compare, Walk, NextMaze, RemoveWalls, CopyPath, CopyId],
            &[HeatMap, ShortestCells, AllPaths],
            &[ToThinWalls, AddToBook, ReturnToBook],
        ]
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo if self.scene() == Scene::Walking => true,
            Command::RemoveWalls => !self.walls_in_the_way().is_empty(),
            Command::CopyPath => self.path().is_some(),
            _ => self.editor.status().can(command),
        }
    }

    fn action_for(&self, input: BoardInput, settings: &Settings) -> Option<TabAction> {
        let is_walking = self.scene() == Scene::Walking;
        Some(TabAction::Maze(match input {
            BoardInput::Command(Command::Solve) => MazeAction::Solve,
            BoardInput::Command(Command::Watch) => MazeAction::Watch(vec![settings.lesson()]),
            BoardInput::Command(Command::Walk) => MazeAction::BeginWalk,
            BoardInput::Command(Command::HeatMap) => MazeAction::Study(Study::Heat),
            BoardInput::Command(Command::ShortestCells) => MazeAction::Study(Study::ShortestCells),
            BoardInput::Command(Command::AllPaths) => MazeAction::ListPaths,
            BoardInput::Command(Command::RemoveWalls) => MazeAction::RemoveWalls,
            BoardInput::Command(Command::CopyPath) => MazeAction::CopyPath,
            BoardInput::Command(Command::Back) => MazeAction::Back,
            BoardInput::Command(_) => return None,
            BoardInput::Press(point, button) => MazeAction::Edit(EditAction::Press(point.cell(), button)),
            BoardInput::Drag(point) => MazeAction::Edit(EditAction::Drag(point.cell())),
            BoardInput::Edit(EditAction::Undo) if is_walking => MazeAction::WalkBack,
            BoardInput::Edit(EditAction::MoveCursor(dir)) if is_walking => MazeAction::Walk(dir),
            BoardInput::Edit(action) => MazeAction::Edit(action),
            BoardInput::PasteRegion(text) => MazeAction::PasteRegion(text),
            BoardInput::Compare(searches) => MazeAction::Watch(searches),
            BoardInput::Timeline(action) => MazeAction::Timeline(action),
        }))
    }
}

impl Upkeep for MazeTab {
    fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.editor.mark_saved(state, origin);
    }

    fn end_gestures(&mut self) {
        self.editor.end_gesture();
    }

    fn take_results(&mut self, services: &mut Services) {
        self.take_results(services);
    }

    fn follow_up(&mut self, services: &mut Services) {
        self.solve_live(services);
    }

    fn advance(&mut self, passed: Duration, services: &mut Services) {
        self.advance(passed, services);
    }
}
