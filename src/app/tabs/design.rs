//! A board of tiles as an open document.

use std::time::Duration;

use super::open_document::{BoardInput, Filing, OpenDocument, TabAction, Upkeep};
use crate::app::command::Command;
use crate::app::design::{Checked, DesignAction, DesignTab, DesignView};
use crate::app::edit::{EditAction, Origin, Revision, Status};
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::settings::Settings;
use crate::app::watch::{Playback, Replay};
use crate::grid::{Point, Pos, Size};
use crate::link::{Search, Verdict};
use crate::text::Msg;

impl OpenDocument for DesignTab {
    fn scene(&self) -> Scene {
        match self.view() {
            DesignView::Editing => Scene::Editing,
            DesignView::Watching(playback) => playback.scene(),
            DesignView::Replaying(_) => Scene::Replaying,
        }
    }

    fn extent(&self) -> Option<(Revision, Size)> {
        Some((self.editor.document().identity(), self.editor.size()))
    }

    fn cursor(&self) -> Point {
        Point::middle(self.editor.cursor())
    }

    fn describe(&self, point: Point) -> Option<(Pos, Msg)> {
        let what = self.replay().map_or(self.board(), Replay::board).describe(point.cell())?;
        Some((point.cell(), msg!("cell-at", what = what)))
    }

    fn advice(&self) -> Msg {
        self.editor.hand().advice()
    }

    fn editor(&self) -> Option<Status<'_>> {
        Some(self.editor.status())
    }

    fn playback(&self) -> Option<&Playback> {
        if let DesignView::Watching(playback) = self.view() { Some(playback) } else { None }
    }

    fn replay(&self) -> Option<&Replay> {
        if let DesignView::Replaying(replay) = self.view() { Some(replay) } else { None }
    }

    fn filing(&self) -> Option<Filing<'_>> {
        Some(Filing::of(self.editor.document()))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (checked, document) = (self.checked(), self.editor.document());
        let moves = if let Some(Verdict::Solvable(moves)) = self.verdict() { moves.clone() } else { Vec::new() };
        let first_line = || moves.first().and_then(|&[a, b]| self.board().check(a, b, Search::Scan).ok()?.ok());
        let line = checked.and_then(|checked| checked.line().cloned()).or_else(first_line);
        let bare = Snapshot::of(Shown::Board(document.shared()), &document.origin().name);
        Some(bare.with_marks(checked.and_then(|checked| checked.zones.clone())).with_moves(line, moves))
    }

    fn commands(&self) -> &'static [&'static [Command]] {
        use Command::*;
        &[
            Command::FOR_CELLS,
            Command::FOR_SEARCHING,
            &[Check, Hint, AddToPack, ReturnToPack, DealHere, PlayBoard, DealOnShape, ExportSolution],
        ]
    }

    fn can(&self, command: Command) -> bool {
        match command {
            Command::Watch | Command::Present if self.playback().is_none() => {
                self.checked().is_some_and(Checked::was_searched)
            }
            Command::ReturnToPack => self.pack_level().is_some(),
            _ => self.editor.status().can(command),
        }
    }

    fn action_for(&self, input: BoardInput, _: &Settings) -> Option<TabAction> {
        Some(TabAction::Design(match input {
            BoardInput::Command(Command::Solve) => DesignAction::Solve,
            BoardInput::Command(Command::Watch) => DesignAction::Watch,
            BoardInput::Command(Command::Hint) => DesignAction::Hint,
            BoardInput::Command(Command::DealHere) => DesignAction::Deal,
            BoardInput::Command(Command::Back) => DesignAction::Back,
            BoardInput::Command(_) | BoardInput::Compare(_) => return None,
            BoardInput::Press(point, button) => DesignAction::Edit(EditAction::Press(point.cell(), button)),
            BoardInput::Drag(point) => DesignAction::Edit(EditAction::Drag(point.cell())),
            BoardInput::Edit(action) => DesignAction::Edit(action),
            BoardInput::PasteRegion(text) => DesignAction::PasteRegion(text),
            BoardInput::Timeline(action) => DesignAction::Timeline(action),
        }))
    }
}

impl Upkeep for DesignTab {
    fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.editor.mark_saved(state, origin);
    }

    fn end_gestures(&mut self) {
        self.editor.end_gesture();
    }

    fn take_results(&mut self, services: &mut Services) {
        self.take_results(services);
    }

    fn follow_up(&mut self, _: &mut Services) {
        self.count_tiles();
    }

    fn advance(&mut self, passed: Duration, services: &mut Services) {
        self.advance(passed, services);
    }
}
