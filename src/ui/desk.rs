//! What a panel has beside its own tab: the settings, and a way to send actions.

use std::cell::RefCell;
use std::time::Duration;

use crate::app::App;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::dialog_preview::DialogPreview;
use crate::app::store::scores::Scores;
use crate::app::store::settings::Settings;
use crate::app::store::word_lists::WordLists;
use crate::app::tabs::Tabs;
use crate::formats::native::pack::StoredPack;
use crate::link::Board;
use crate::picture::Palette;
use crate::picture::link::TilePainter;
use crate::text::Msg;

/// The actions of one frame, in the order in which they were sent.
pub(super) type Outbox = RefCell<Vec<Action>>;

#[derive(Clone, Copy)]
pub(super) struct Desk<'a> {
    app: &'a App,
    outbox: &'a Outbox,
}

impl<'a> Desk<'a> {
    pub(super) fn new(app: &'a App, outbox: &'a Outbox) -> Self {
        Self { app, outbox }
    }

    pub(super) fn send(self, action: impl Into<Action>) {
        self.outbox.borrow_mut().push(action.into());
    }

    /// Sends the action for a value, if a control gave a new one.
    pub(super) fn send_changed<T, A: Into<Action>>(self, changed: Option<T>, action: impl FnOnce(T) -> A) {
        if let Some(value) = changed {
            self.send(action(value));
        }
    }

    pub(super) fn applies(self, command: Command) -> bool {
        self.app.applies(command)
    }

    pub(super) fn can(self, command: Command) -> bool {
        self.app.can(command)
    }

    pub(super) fn tabs(self) -> &'a Tabs {
        self.app.tabs()
    }

    pub(super) fn settings(self) -> &'a Settings {
        self.app.settings()
    }

    pub(super) fn scores(self) -> &'a Scores {
        self.app.scores()
    }

    pub(super) fn dialog_preview(self) -> Option<&'a crate::Result<DialogPreview>> {
        self.app.dialog_preview()
    }

    pub(super) fn pack_draft(self) -> &'a StoredPack {
        self.app.pack_draft()
    }

    pub(super) fn word_lists(self) -> &'a WordLists {
        self.app.word_lists()
    }

    pub(super) fn unstored_scores(self) -> Option<Msg> {
        self.app.unstored_scores()
    }

    pub(super) fn is_presenting(self) -> bool {
        self.app.is_presenting()
    }

    pub(super) fn now(self) -> Duration {
        self.app.now()
    }

    pub(super) fn palette(self) -> &'static Palette {
        self.app.style().palette()
    }

    /// For a maze that is being edited, where the person may have hidden the tints of a search.
    pub(super) fn result_palette(self) -> &'static Palette {
        if self.settings().shows_tints { self.palette() } else { self.palette().untinted() }
    }

    pub(super) fn look<'b>(self, board: &'b Board) -> TilePainter<'b>
    where
        'a: 'b,
    {
        TilePainter {
            own_faces: self.app.own_faces(),
            ..TilePainter::new(board, self.settings().tiles, self.palette())
        }
    }
}
