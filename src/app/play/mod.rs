//! The Play tab: the lobby, a round, or the replay of one that was won.

mod table;

use std::time::Duration;

pub(super) use table::today;
pub(crate) use table::{Effect, RoundAction, Table};

use super::edit::{Origin, Revision};
use super::services::Services;
use super::watch::{Replay, TimelineAction};
use crate::link::round::Round;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayAction {
    Round(RoundAction),
    Replay,
    Timeline(TimelineAction),
    Back,
}

impl PlayAction {
    /// Whether it is one of the ways to go on after a pause.
    pub(super) fn ends_pause(self) -> bool {
        matches!(self, Self::Round(RoundAction::Press(..) | RoundAction::Act | RoundAction::Pause))
    }
}

#[derive(Default)]
pub(crate) enum PlayView {
    /// The choice of ways to play.
    #[default]
    Lobby,
    Playing(Box<Table>),
    Replaying(Box<Table>, Box<Replay>),
}

#[derive(Default)]
pub(crate) struct PlayTab {
    view: PlayView,
}

impl PlayTab {
    pub(crate) fn view(&self) -> &PlayView {
        &self.view
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        match &self.view {
            PlayView::Lobby => None,
            PlayView::Playing(table) | PlayView::Replaying(table, _) => Some(table),
        }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.view {
            PlayView::Lobby => None,
            PlayView::Playing(table) | PlayView::Replaying(table, _) => Some(table),
        }
    }

    pub(super) fn begin(&mut self, round: Round, origin: Origin, now: Duration) {
        self.view = PlayView::Playing(Box::new(Table::new(round, origin, false, now)));
    }

    /// Takes up a round from an earlier run, paused.
    pub(super) fn resume(&mut self, round: Round, now: Duration) {
        self.view = PlayView::Playing(Box::new(Table::new(round, Origin::default(), true, now)));
    }

    pub(super) fn mark_saved(&mut self, position: Revision, origin: Origin) {
        if let Some(table) = self.table_mut() {
            table.mark_saved(position, origin);
        }
    }

    pub(super) fn handle(&mut self, action: PlayAction, services: &mut Services) {
        match (action, &mut self.view) {
            (PlayAction::Round(action), PlayView::Playing(table)) => table.handle(action, services),
            (PlayAction::Back, PlayView::Playing(table)) => table.handle(RoundAction::Unpick, services),
            (PlayAction::Timeline(action), PlayView::Replaying(_, replay)) => replay.timeline.handle(action),
            (PlayAction::Replay, PlayView::Playing(_)) | (PlayAction::Back, PlayView::Replaying(..)) => {
                self.toggle_replay()
            }
            (PlayAction::Round(_) | PlayAction::Replay | PlayAction::Timeline(_) | PlayAction::Back, _) => {}
        }
    }

    fn toggle_replay(&mut self) {
        self.view = match std::mem::take(&mut self.view) {
            PlayView::Playing(table) => {
                let replay = Replay::new(&table.round().first, table.round().history().0.to_vec());
                PlayView::Replaying(table, Box::new(replay))
            }
            PlayView::Replaying(table, _) => PlayView::Playing(table),
            PlayView::Lobby => PlayView::Lobby,
        };
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        if let Some(table) = self.table_mut() {
            table.take_results(services);
        }
    }

    /// Moves a replay on.
    pub(super) fn advance(&mut self, passed: Duration) {
        if let PlayView::Replaying(_, replay) = &mut self.view {
            replay.advance(passed);
        }
    }

    pub(super) fn judge(&mut self, services: &mut Services) {
        if let Some(table) = self.table_mut() {
            table.judge(services);
        }
    }

    pub(super) fn leave(&mut self, last_seen: Duration, services: &mut Services) {
        if let Some(table) = self.table_mut() {
            table.leave(last_seen, services);
        }
    }

    pub(super) fn run_clock(&mut self, is_away: bool, services: &mut Services) {
        if let Some(table) = self.table_mut() {
            table.run_clock(is_away, services);
        }
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        self.table()?.next_update(now)
    }
}
