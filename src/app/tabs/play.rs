//! A round as an open document.

use std::time::Duration;

use super::open_document::{BoardInput, Filing, OpenDocument, Stamp, TabAction, Upkeep};
use crate::app::command::Command;
use crate::app::edit::{EditAction, Origin, Revision};
use crate::app::play::{PlayAction, PlayTab, PlayView, RoundAction, Table};
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::settings::Settings;
use crate::app::watch::Replay;
use crate::grid::{Point, Pos, Size};
use crate::link::Verdict;
use crate::link::round::Phase;
use crate::text::Msg;

/// The clock of a round is saved this often, in seconds, even with no move.
const CLOCK_STRIDE: u64 = 10;

impl Table {
    pub(in crate::app) fn snapshot(&self) -> Snapshot {
        Snapshot::of(Shown::Round(Box::new(self.round().clone())), &self.origin().name)
    }

    pub(in crate::app) fn stamp(&self) -> Stamp {
        // A pause stores the exact clock, since it may last until the machine is switched off.
        let millis = self.round().elapsed().as_millis() as u64;
        let clock = if self.round().is_live() { millis / (1000 * CLOCK_STRIDE) } else { millis };
        Stamp { revision: self.position(), clock }
    }
}

impl OpenDocument for PlayTab {
    fn scene(&self) -> Scene {
        match self.view() {
            PlayView::Lobby(_) | PlayView::Pack(_) => Scene::Lobby,
            PlayView::Playing(_) => Scene::Playing,
            PlayView::Replaying(..) => Scene::Replaying,
        }
    }

    fn extent(&self) -> Option<(Revision, Size)> {
        self.shown_table().map(|table| (table.identity(), table.round().board().size()))
    }

    fn cursor(&self) -> Point {
        Point::middle(self.table().map(Table::cursor).unwrap_or_default())
    }

    fn describe(&self, point: Point) -> Option<(Pos, Msg)> {
        let board = match (self.replay(), self.shown_table()?.round()) {
            (Some(replay), _) => replay.board(),
            (None, round) if round.phase() == Phase::Paused => return None,
            (None, round) => round.board(),
        };
        Some((point.cell(), msg!("cell-at", what = board.describe(point.cell())?)))
    }

    fn advice(&self) -> Msg {
        let has_words = self.table().is_some_and(|table| !table.round().board().words.is_empty());
        if has_words { msg!("advice-words") } else { msg!("advice-play") }
    }

    fn title(&self) -> String {
        let Some(table) = self.shown_table() else { return tr!("mode-link") };
        let (name, file) = (table.name().to_string(), &table.origin().name);
        let name = if file.is_empty() || *file == name { name } else { format!("{name} ({file})") };
        if table.round().phase() == Phase::Won { tr!("title-cleared", name = name) } else { name }
    }

    fn id(&self) -> Option<String> {
        self.shown_table()?.round().recipe.as_ref().map(ToString::to_string)
    }

    fn replay(&self) -> Option<&Replay> {
        if let PlayView::Replaying(_, replay) = self.view() { Some(replay) } else { None }
    }

    fn shown_table(&self) -> Option<&Table> {
        if self.scene() == Scene::Lobby { None } else { self.table() }
    }

    /// A round is never unsaved, since it is taken up again by itself.
    fn filing(&self) -> Option<Filing<'_>> {
        self.shown_table().map(|table| Filing { origin: table.origin(), state: table.position(), unsaved: None })
    }

    fn snapshot(&self) -> Option<Snapshot> {
        self.table().map(Table::snapshot)
    }

    fn autosave_stamp(&self, _: bool) -> Option<Stamp> {
        self.table().filter(|table| table.is_kept()).map(Table::stamp)
    }

    fn commands(&self) -> &'static [&'static [Command]] {
        use Command::*;
        &[
            &[Hint, Shuffle, Rewind, Pause, LightKind, Restart, NextRound, PlayMissed, Replay],
            &[Continue, SkipLesson, Present, Copy, CopyId, PlayBoard, DealOnShape],
        ]
    }

    fn can(&self, command: Command) -> bool {
        if command == Command::Continue {
            return self.unfinished().next().is_some();
        }
        let Some(table) = self.shown_table() else { return true };
        let round = table.round();
        match command {
            Command::Undo => round.can_undo(),
            Command::Redo => round.can_redo(),
            Command::Hint => round.phase() == Phase::Playing && round.hints_left() != Some(0),
            Command::Shuffle => round.can_shuffle(),
            Command::Rewind => round.can_undo() && !matches!(round.verdict(), Some(Verdict::Solvable(_))),
            Command::Pause => !table.is_over(),
            Command::SkipLesson => round.kind().is_none(),
            Command::PlayMissed => table.is_over() && !round.drill.missed.is_empty(),
            Command::NextRound => table.is_over(),
            Command::Replay => round.phase() == Phase::Won,
            _ => true,
        }
    }

    fn action_for(&self, input: BoardInput, _: &Settings) -> Option<TabAction> {
        Some(TabAction::Play(match input {
            BoardInput::Command(Command::Continue) => PlayAction::Continue,
            BoardInput::Command(Command::Replay) => PlayAction::Replay,
            BoardInput::Command(Command::Back) => PlayAction::Back,
            BoardInput::Timeline(action) => PlayAction::Timeline(action),
            input => PlayAction::Round(in_round(input)?),
        }))
    }
}

fn in_round(input: BoardInput) -> Option<RoundAction> {
    Some(match input {
        BoardInput::Command(Command::Hint) => RoundAction::Hint,
        BoardInput::Command(Command::Shuffle) => RoundAction::Shuffle,
        BoardInput::Command(Command::Rewind) => RoundAction::Rewind,
        BoardInput::Command(Command::Pause) => RoundAction::Pause,
        BoardInput::Command(Command::LightKind) => RoundAction::LightKind,
        BoardInput::Press(point, button) => RoundAction::Press(point.cell(), button),
        BoardInput::Edit(EditAction::Act) => RoundAction::Act,
        BoardInput::Edit(EditAction::MoveCursor(dir)) => RoundAction::MoveCursor(dir),
        BoardInput::Edit(EditAction::Undo) => RoundAction::Undo,
        BoardInput::Edit(EditAction::Redo) => RoundAction::Redo,
        _ => return None,
    })
}

impl Upkeep for PlayTab {
    fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.mark_saved(state, origin);
    }

    fn take_results(&mut self, services: &mut Services) {
        self.take_results(services);
    }

    fn follow_up(&mut self, services: &mut Services) {
        self.judge(services);
    }

    fn advance(&mut self, passed: Duration, _: &mut Services) {
        self.advance(passed);
    }
}
