//! A book as an open document.

use std::time::Duration;

use super::open_document::{BoardInput, Filing, OpenDocument, TabAction, Upkeep};
use crate::app::book::{BookAction, BookTab};
use crate::app::command::Command;
use crate::app::edit::{EditAction, Origin, Revision};
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::settings::Settings;
use crate::grid::{Dir, Point, Pos, Size};
use crate::text::Msg;

fn steps(dir: Dir) -> isize {
    if matches!(dir, Dir::Left | Dir::Up) { -1 } else { 1 }
}

impl OpenDocument for BookTab {
    fn scene(&self) -> Scene {
        Scene::Arranging
    }

    fn extent(&self) -> Option<(Revision, Size)> {
        None
    }

    fn cursor(&self) -> Point {
        Point::default()
    }

    fn describe(&self, _: Point) -> Option<(Pos, Msg)> {
        None
    }

    fn advice(&self) -> Msg {
        msg!("advice-book")
    }

    fn id(&self) -> Option<String> {
        self.selected()?.1.id().map(str::to_owned)
    }

    fn filing(&self) -> Option<Filing<'_>> {
        Some(Filing::of(&self.history))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(Shown::Book(self.history.shared()), &self.history.origin().name))
    }

    fn commands(&self) -> &'static [&'static [Command]] {
        &[Command::FOR_BOOKS, &[Command::RollAgain, Command::CopyId]]
    }

    fn can(&self, command: Command) -> bool {
        use Command::*;
        let (selected, count) = (self.selected(), self.book().puzzles.len());
        match command {
            Undo => self.history.can_undo(),
            Redo => self.history.can_redo(),
            Export | EditMaze | RemoveMaze | SortByLevel => count > 0,
            ExportCover => count > 0 && self.book().setup.size.is_trim(),
            RollAgain => selected.is_some_and(|(_, puzzle)| puzzle.rooms().is_some()),
            MoveEarlier => selected.is_some_and(|(index, _)| index > 0),
            MoveLater => selected.is_some_and(|(index, _)| index + 1 < count),
            _ => true,
        }
    }

    fn action_for(&self, input: BoardInput, _: &Settings) -> Option<TabAction> {
        Some(TabAction::Book(match input {
            BoardInput::Command(Command::RollAgain) => BookAction::Roll(None),
            BoardInput::Command(Command::MoveEarlier) => BookAction::MoveBy(-1),
            BoardInput::Command(Command::MoveLater) => BookAction::MoveBy(1),
            BoardInput::Command(Command::RemoveMaze) => BookAction::Remove,
            BoardInput::Command(Command::SortByLevel) => BookAction::SortByLevel,
            BoardInput::Edit(EditAction::MoveCursor(dir)) => BookAction::SelectBy(steps(dir)),
            BoardInput::Edit(EditAction::Undo) => BookAction::Undo,
            BoardInput::Edit(EditAction::Redo) => BookAction::Redo,
            _ => return None,
        }))
    }
}

impl Upkeep for BookTab {
    fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.history.mark_saved(state, origin);
    }

    fn end_gestures(&mut self) {
        self.history.commit();
    }

    fn take_results(&mut self, services: &mut Services) {
        self.take_results(services);
    }

    fn follow_up(&mut self, services: &mut Services) {
        self.draw_previews(services);
    }

    fn advance(&mut self, _: Duration, _: &mut Services) {}
}
