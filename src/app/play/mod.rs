//! The Play tab: the lobby, a round, or the replay of one that was won.

mod judging;
mod sequel;
mod table;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use sequel::Sequel;
pub(crate) use table::{Effect, RoundAction, Table};

use super::edit::{Origin, Revision};
use super::services::Services;
use super::store::seen::{DealProgress, Reach};
use super::watch::{Replay, TimelineAction};
use crate::link::Board;
use crate::link::occasion::{Occasion, RoundKind};
use crate::link::pack::Pack;
use crate::link::round::Round;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PlayAction {
    Round(RoundAction),
    Replay,
    Timeline(TimelineAction),
    ToLobby,
    /// Goes back from the lobby to the round.
    Continue,
    /// Goes back to the round of this kind that is waiting.
    Resume(RoundKind),
    Back,
}

impl PlayAction {
    /// Whether it is one of the ways to go on after a pause.
    pub(super) fn ends_pause(self) -> bool {
        matches!(
            self,
            Self::Continue
                | Self::Resume(_)
                | Self::Round(RoundAction::Press(..) | RoundAction::Act | RoundAction::Pause)
        )
    }
}

pub(crate) enum PlayView {
    /// The choice of ways to play, with any round that is waiting.
    Lobby(Option<Box<Table>>),
    Playing(Box<Table>),
    Replaying(Box<Table>, Box<Replay>),
    /// The levels of a pack, with any round that is waiting.
    Pack(Option<Box<Table>>),
}

impl Default for PlayView {
    fn default() -> Self {
        Self::Lobby(None)
    }
}

#[derive(Default)]
pub(crate) struct PlayTab {
    view: PlayView,
    /// The rounds of other kinds that are under way, the latest last.
    set_aside: Vec<Table>,
    /// The pack that was opened last.
    pack: Option<Arc<Pack>>,
}

impl PlayTab {
    pub(crate) fn view(&self) -> &PlayView {
        &self.view
    }

    pub(crate) fn pack(&self) -> Option<&Arc<Pack>> {
        self.pack.as_ref()
    }

    /// The round, whether it is showing or waiting.
    pub(crate) fn table(&self) -> Option<&Table> {
        match &self.view {
            PlayView::Lobby(table) | PlayView::Pack(table) => table.as_deref(),
            PlayView::Playing(table) | PlayView::Replaying(table, _) => Some(table),
        }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.view {
            PlayView::Lobby(table) | PlayView::Pack(table) => table.as_deref_mut(),
            PlayView::Playing(table) | PlayView::Replaying(table, _) => Some(table),
        }
    }

    fn take_table(&mut self) -> Option<Box<Table>> {
        match std::mem::take(&mut self.view) {
            PlayView::Lobby(table) | PlayView::Pack(table) => table,
            PlayView::Playing(table) | PlayView::Replaying(table, _) => Some(table),
        }
    }

    /// The rounds that can be gone on with, the latest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &Table> {
        self.table().filter(|table| table.is_kept()).into_iter().chain(self.set_aside.iter().rev())
    }

    pub(super) fn unfinished_of(&self, kind: Option<RoundKind>) -> Option<&Table> {
        self.unfinished().find(|table| table.round().kind() == kind)
    }

    pub(super) fn set_aside_of(&self, kind: RoundKind) -> Option<&Table> {
        self.set_aside.iter().find(|table| table.round().kind() == Some(kind))
    }

    /// The kind of the unfinished round that is played for this, if there is one.
    pub(super) fn kind_at(&self, occasion: Occasion) -> Option<RoundKind> {
        self.unfinished().find(|table| table.round().occasion == occasion)?.round().kind()
    }

    fn set_table_aside(&mut self) {
        if let Some(mut table) = self.take_table().filter(|table| table.is_kept() && !table.round().is_fresh()) {
            table.put_away();
            self.set_aside.push(*table);
        }
    }

    fn resume(&mut self, kind: RoundKind) {
        let wanted = match self.set_aside.iter().position(|table| table.round().kind() == Some(kind)) {
            Some(place) => {
                let table = self.set_aside.remove(place);
                self.set_table_aside();
                Some(Box::new(table))
            }
            None => self.take_table(),
        };
        self.view = wanted.map(PlayView::Playing).unwrap_or_default();
    }

    pub(super) fn begin(&mut self, mut round: Round, origin: Origin, services: &mut Services) {
        self.set_table_aside();
        for given_up in self.set_aside.extract_if(.., |table| table.round().kind() == round.kind()) {
            if given_up.is_under_way() {
                services.record_loss(given_up.round());
            }
        }
        let is_fresh = round.elapsed().is_zero();
        if let Some(reach) = services.reach_in(&round) {
            reach.confront(&mut round);
        }
        if is_fresh && round.recipe.is_none() {
            services.note(DealProgress::Began(Reach::of(&round)));
        }
        if round.help.peeks > 0 {
            services.say(msg!("peek-seen"));
        }
        self.view = PlayView::Playing(Box::new(Table::new(round, origin, false, services)));
    }

    /// Takes up a round from an earlier run, paused.
    pub(super) fn recover(&mut self, mut round: Round, is_shown: bool, services: &Services) {
        // After a crash the autosave may be a few seconds behind. A restart of the deal has a clock of its own.
        if let Some(reach) = services.reach_in(&round)
            && !round.is_assisted()
        {
            reach.charge(&mut round);
        }
        let table = Table::new(round, Origin::default(), is_shown, services);
        if is_shown { self.view = PlayView::Playing(Box::new(table)) } else { self.set_aside.push(table) }
    }

    pub(super) fn open_pack(&mut self, pack: Arc<Pack>) {
        (self.view, self.pack) = (PlayView::Pack(self.take_table()), Some(pack));
    }

    pub(super) fn mark_saved(&mut self, position: Revision, origin: Origin) {
        if let Some(table) = self.table_mut() {
            table.mark_saved(position, origin);
        }
    }

    pub(super) fn count_peek(&mut self, board: Option<&Board>, services: &mut Services) {
        if let Some(table) = self.table_mut() {
            table.count_peek(board, services);
        }
        if board.is_some() {
            self.set_aside.iter_mut().for_each(|table| table.count_peek(board, services));
        }
    }

    pub(super) fn handle(&mut self, action: PlayAction, services: &mut Services) {
        match (action, &mut self.view) {
            (PlayAction::Round(action), PlayView::Playing(table)) => table.handle(action, services),
            (PlayAction::Back, PlayView::Playing(table)) if table.has_pick() => {
                table.handle(RoundAction::Unpick, services)
            }
            (PlayAction::Timeline(action), PlayView::Replaying(_, replay)) => replay.timeline.handle(action),
            (PlayAction::Replay, PlayView::Playing(table)) => {
                let replay = Box::new(Replay::new(&table.round().first, table.round().history().0.to_vec()));
                self.view = self.take_table().map(|table| PlayView::Replaying(table, replay)).unwrap_or_default();
            }
            (PlayAction::Back, PlayView::Replaying(..)) => {
                self.view = self.take_table().map(PlayView::Playing).unwrap_or_default()
            }
            (PlayAction::Continue, _) => {
                let table = self.take_table().filter(|table| table.is_kept());
                self.view =
                    table.or_else(|| self.set_aside.pop().map(Box::new)).map(PlayView::Playing).unwrap_or_default()
            }
            (PlayAction::Resume(kind), _) => self.resume(kind),
            (PlayAction::ToLobby | PlayAction::Back, _) => {
                self.view = PlayView::Lobby(self.take_table().filter(|table| table.is_kept()))
            }
            (PlayAction::Round(_) | PlayAction::Replay | PlayAction::Timeline(_), _) => {}
        }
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

    pub(super) fn next_update(&self, now: Duration, is_still: bool) -> Option<Duration> {
        self.table()?.next_update(now, is_still)
    }
}
