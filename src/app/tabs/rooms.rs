//! A maze of rooms as an open document.

use std::time::Duration;

use super::open_document::{BoardInput, Filing, OpenDocument, TabAction, Upkeep};
use crate::app::command::Command;
use crate::app::edit::{Button, EditAction, Origin, Revision, Tool};
use crate::app::rooms::{RoomsAction, RoomsTab, RoomsView, suited_search};
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::settings::Settings;
use crate::app::stroll::Stroll;
use crate::app::watch::Playback;
use crate::grid::{Point, Pos, Size};
use crate::rooms::AnyMaze;
use crate::rooms::{Layout, aim};
use crate::text::Msg;

impl OpenDocument for RoomsTab {
    fn scene(&self) -> Scene {
        match self.view() {
            RoomsView::Editing { .. } => Scene::Editing,
            RoomsView::Walking(..) => Scene::Walking,
            RoomsView::Watching(playback) => playback.scene(),
        }
    }

    fn stroll(&self) -> Option<Stroll> {
        self.stroll()
    }

    fn extent(&self) -> Option<(Revision, Size)> {
        Some((self.history.identity(), self.maze().lattice.span()))
    }

    fn cursor(&self) -> Point {
        self.focus()
    }

    fn describe(&self, point: Point) -> Option<(Pos, Msg)> {
        let (maze, room) = (self.maze(), aim::room_at(self.maze(), point)?);
        let what = match maze.ends.iter().position(|end| end.room() == room) {
            Some(0) => msg!("tool-entrance"),
            Some(_) => msg!("tool-exit"),
            None => msg!("cell-room"),
        };
        let words = if maze.lattice.layout() == Layout::Round { msg!("ring-at") } else { msg!("cell-at") };
        Some((maze.lattice.pos(room), words.with("what", what)))
    }

    fn advice(&self) -> Msg {
        match self.pen().tool {
            _ if self.scene() == Scene::Walking => msg!("advice-rooms-walk"),
            Tool::Eraser => msg!("advice-rooms-carve"),
            Tool::Line => msg!("advice-rooms-route"),
            Tool::Select => msg!("advice-rooms-select"),
            _ => msg!("advice-rooms"),
        }
    }

    fn id(&self) -> Option<String> {
        self.maze().id.clone()
    }

    fn searched(&self) -> Option<AnyMaze> {
        Some(AnyMaze::Rooms(self.history.shared()))
    }

    fn playback(&self) -> Option<&Playback> {
        if let RoomsView::Watching(playback) = self.view() { Some(playback) } else { None }
    }

    fn filing(&self) -> Option<Filing<'_>> {
        Some(Filing::of(&self.history))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(Shown::Rooms(self.history.shared()), &self.history.origin().name))
    }

    fn commands(&self) -> &'static [&'static [Command]] {
        use Command::*;
        &[
            Command::FOR_SEARCHING,
            Command::FOR_ROOMS,
            &[Pencil, Eraser, Select, SelectAll, PlaceStart, PlaceGoal, Compare, Walk, NextMaze, RemoveWalls, CopyId],
            &[RollAgain, AddToBook, ReturnToBook],
        ]
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.scene() == Scene::Walking || self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::RemoveWalls => self.blockage().is_some_and(|blockage| !blockage.walls.is_empty()),
            Command::FillAround => self.maze().sketch.len() > 1,
            Command::ClearRoute => !self.maze().sketch.is_empty(),
            Command::Lock | Command::RemoveRooms | Command::RestoreRooms => self.pen().selection.is_some(),
            Command::MakePerfect => self.survey().is_some_and(|survey| survey.faults.can_be_mended()),
            Command::ToBlocks => self.maze().lattice.layout() == Layout::Square,
            _ => true,
        }
    }

    fn action_for(&self, input: BoardInput, settings: &Settings) -> Option<TabAction> {
        Some(TabAction::Rooms(match input {
            BoardInput::Command(Command::Solve) => RoomsAction::Solve,
            BoardInput::Command(Command::Watch) => RoomsAction::Watch(vec![crate::maze::Lesson {
                algorithm: suited_search(settings.algorithm),
                ..settings.lesson()
            }]),
            BoardInput::Command(Command::Walk) => RoomsAction::Walk,
            BoardInput::Command(Command::RemoveWalls) => RoomsAction::RemoveWalls,
            BoardInput::Command(Command::Back) => RoomsAction::Back,
            BoardInput::Command(Command::RollAgain) => RoomsAction::Roll,
            BoardInput::Command(Command::FillAround) => RoomsAction::FillAround,
            BoardInput::Command(Command::ClearRoute) => RoomsAction::ClearRoute,
            BoardInput::Command(Command::Lock) => RoomsAction::Lock,
            BoardInput::Command(Command::RemoveRooms) => RoomsAction::RemoveRooms,
            BoardInput::Command(Command::RestoreRooms) => RoomsAction::RestoreRooms,
            BoardInput::Command(Command::MakePerfect) => RoomsAction::MakePerfect,
            BoardInput::Edit(EditAction::SelectAll) => RoomsAction::SelectAll,
            BoardInput::Press(point, button) => RoomsAction::Press(point, button),
            BoardInput::Drag(point) => RoomsAction::Drag(point),
            BoardInput::Edit(EditAction::Release) => RoomsAction::Release,
            BoardInput::Edit(EditAction::Act) => RoomsAction::Act,
            BoardInput::Edit(EditAction::MoveCursor(dir)) => RoomsAction::Arrow { dir, with_shift: false },
            BoardInput::Edit(EditAction::DrawStep(dir)) => RoomsAction::Arrow { dir, with_shift: true },
            BoardInput::Edit(EditAction::TakeUp(tool)) => RoomsAction::TakeUp(tool),
            BoardInput::Edit(EditAction::Undo) => RoomsAction::Undo,
            BoardInput::Edit(EditAction::Redo) => RoomsAction::Redo,
            BoardInput::Compare(searches) => RoomsAction::Watch(searches),
            BoardInput::Timeline(action) => RoomsAction::Timeline(action),
            _ => return None,
        }))
    }

    fn takes_press(&self, button: Button) -> bool {
        match self.scene() {
            Scene::Walking => button == Button::Left,
            scene => matches!(scene, Scene::Editing | Scene::Predicting),
        }
    }
}

impl Upkeep for RoomsTab {
    fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.history.mark_saved(state, origin);
    }

    fn end_gestures(&mut self) {
        self.end_gesture();
    }

    fn take_results(&mut self, services: &mut Services) {
        self.take_results(services);
    }

    fn follow_up(&mut self, services: &mut Services) {
        self.survey_again(services);
    }

    fn advance(&mut self, passed: Duration, services: &mut Services) {
        self.advance(passed, services);
    }
}
