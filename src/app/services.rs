//! What every part of the app may use: jobs, settings and scores, and ways to tell the person something.

use std::path::Path;
use std::time::Duration;

use super::jobs::{Executor, Job, Jobs, Task};
use super::store::scores::{Played, RoundEffort, Scores, WinRank, Won};
use super::store::seen::{DealProgress, Reach, SeenDeals};
use super::store::settings::{Setting, Settings};
use super::store::{Ledger, WriteNews};
use crate::control::Control;
use crate::formats::Notices;
use crate::link::round::Round;
use crate::maze::{Algorithm, Lesson};
use crate::photo::Photo;
use crate::picture::Style;
use crate::text::Msg;
use crate::{Error, ErrorKind, Result};

/// The clipboard takes no board or path of more cells than this.
pub(super) const MOST_COPIED: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Pick,
    /// With the length of the chain, which raises the pitch.
    Match(u32),
    Refuse,
    Shuffle,
    Win,
    Lose,
}

/// What only the window can do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    Fit,
    Zoom(f32),
    /// Scroll until the keyboard cursor is in view.
    ShowCursor,
    FullScreen,
    Copy(String),
    Paste,
    Sound(Sound),
    Close,
}

/// A passing remark at the foot of the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Toast {
    pub(crate) text: Msg,
    pub(crate) is_warning: bool,
    until: Duration,
}

pub(super) struct Services {
    pub(super) jobs: Jobs,
    /// The look that boards have in the window's present theme.
    pub(super) style: Style,
    /// The pictures of the folder that the settings name as a tile set.
    pub(super) own_faces: Vec<Photo>,
    now: Duration,
    settings: Ledger<Settings>,
    scores: Ledger<Scores>,
    seen: Ledger<SeenDeals>,
    /// Whether the person has picked a search, or a textbook, since the window opened.
    has_chosen_search: bool,
    toasts: Vec<Toast>,
    /// The last is on top.
    failures: Vec<Error>,
    requests: Vec<Request>,
    clipping: Job<(String, Notices)>,
}

impl Services {
    pub(super) fn new(folder: Option<&Path>, executor: Box<dyn Executor>) -> Self {
        let mut remarks = Vec::new();
        let mut services = Self {
            jobs: Jobs::new(executor),
            style: Style::default(),
            own_faces: Vec::new(),
            now: Duration::ZERO,
            settings: Ledger::open(folder, &mut remarks),
            scores: Ledger::open(folder, &mut remarks),
            seen: Ledger::open(folder, &mut remarks),
            has_chosen_search: false,
            toasts: Vec::new(),
            failures: Vec::new(),
            requests: Vec::new(),
            clipping: Job::default(),
        };
        services.warn_of(remarks);
        services
    }

    pub(super) fn now(&self) -> Duration {
        self.now
    }

    /// Moves the clock on, and gives the time that has passed.
    pub(super) fn advance_to(&mut self, now: Duration) -> Duration {
        self.toasts.retain(|toast| toast.until > now);
        now.saturating_sub(std::mem::replace(&mut self.now, now))
    }

    pub(super) fn settings(&self) -> &Settings {
        self.settings.value()
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.has_chosen_search |= matches!(setting, Setting::Algorithm(_));
        self.settings.change(setting, self.now);
    }

    /// Sets the search that suits a board, unless the person has chosen one, or it is not the one to be replaced.
    pub(super) fn suggest_search(&mut self, search: Algorithm, in_place_of: Option<Algorithm>) {
        if !self.has_chosen_search && in_place_of.is_none_or(|old| old == self.settings().algorithm) {
            self.settings.change(Setting::Algorithm(search), self.now);
        }
    }

    pub(super) fn take_up(&mut self, Lesson { algorithm, order, guide, notation }: Lesson) {
        for setting in
            [Setting::Algorithm(algorithm), Setting::Order(order), Setting::Guide(guide), Setting::Notation(notation)]
        {
            self.settings.change(setting, self.now);
        }
    }

    pub(super) fn scores(&self) -> &Scores {
        self.scores.value()
    }

    pub(super) fn record(&mut self, won: Won) -> WinRank {
        let standing = self.scores().standing(&won);
        self.scores.change(Played::Won(Box::new(won)), self.now);
        standing
    }

    pub(super) fn record_loss(&mut self, round: &Round) {
        self.scores.change(Played::Lost(RoundEffort::of(round)), self.now);
    }

    pub(super) fn reach_in(&self, round: &Round) -> Option<Reach> {
        self.seen.value().of(round)
    }

    pub(super) fn note(&mut self, sighting: DealProgress) {
        self.seen.change(sighting, self.now);
    }

    pub(super) fn unstored_scores(&self) -> Option<Msg> {
        self.scores.failure().map(|error| msg!("score-not-stored", cause = error.message()))
    }

    pub(super) fn say(&mut self, text: Msg) {
        self.toast(text, false);
    }

    pub(super) fn warn(&mut self, text: Msg) {
        self.toast(text, true);
    }

    pub(super) fn warn_of(&mut self, notices: Notices) {
        notices.into_iter().for_each(|notice| self.warn(notice));
    }

    fn toast(&mut self, text: Msg, is_warning: bool) {
        const MOST: usize = 4;
        self.toasts.retain(|toast| toast.text != text);
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST - 1));
        let until = self.now + Duration::from_secs(if is_warning { 9 } else { 3 });
        self.toasts.push(Toast { text, is_warning, until });
    }

    pub(super) fn toasts(&self) -> &[Toast] {
        &self.toasts
    }

    /// Reports a failure in a dialog, which stays until it is read.
    pub(super) fn fail(&mut self, error: Error) {
        if error.kind() != ErrorKind::Cancelled {
            self.failures.push(error);
        }
    }

    /// Reports in passing that something could not be shown, where nothing is lost by that.
    pub(super) fn decline(&mut self, error: Error) {
        match error.kind() {
            ErrorKind::Cancelled | ErrorKind::Internal => self.fail(error),
            _ => self.warn(error.message()),
        }
    }

    pub(super) fn failure(&self) -> Option<&Error> {
        self.failures.last()
    }

    pub(super) fn dismiss_failure(&mut self) {
        self.failures.pop();
    }

    pub(super) fn dismiss_all_failures(&mut self) {
        self.failures.clear();
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if !self.settings().is_muted {
            self.request(Request::Sound(sound));
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.request(Request::Copy(text));
        self.say(msg!("copied"));
    }

    /// Copies a text that may take long to make, and tells what it could not keep.
    pub(super) fn copy_later(&mut self, make: impl FnOnce(&Control) -> Result<(String, Notices)> + Send + 'static) {
        self.clipping = self.jobs.start(Task::Write, make);
    }

    pub(super) fn take_results(&mut self) {
        match self.clipping.take() {
            Some(Ok((text, lost))) => {
                self.copy(text);
                self.warn_of(lost);
            }
            Some(Err(error)) => self.fail(error),
            None => {}
        }
    }

    /// Passes on how a write of one of the app's own files went.
    pub(super) fn tell_of(&mut self, reports: Vec<WriteNews>) {
        for report in reports {
            match report {
                WriteNews::Remark(remark) => self.warn(remark),
                WriteNews::Failed(error) => self.warn(msg!("store-failed", cause = error.message())),
                WriteNews::CaughtUp => {}
            }
        }
    }

    /// Writes settings and scores soon after they change.
    pub(super) fn keep_stored(&mut self) {
        let reports = self.settings.keep_stored(self.now, &mut self.jobs);
        self.tell_of(reports);
        // A folder that cannot be written to is reported by the autosave of the round.
        self.seen.keep_stored(self.now, &mut self.jobs);
        for report in self.scores.keep_stored(self.now, &mut self.jobs) {
            match report {
                WriteNews::Remark(remark) => self.warn(remark),
                WriteNews::Failed(_) => self.warn_of(self.unstored_scores().into_iter().collect()),
                WriteNews::CaughtUp => self.say(msg!("score-stored")),
            }
        }
    }

    pub(super) fn next_update(&self) -> Option<Duration> {
        let moments = self
            .toasts
            .iter()
            .map(|toast| toast.until)
            .chain(self.settings.due())
            .chain(self.scores.due())
            .chain(self.seen.due());
        let progress = self.jobs.shown().map(|_| Duration::from_millis(100));
        moments.map(|moment| moment.saturating_sub(self.now)).chain(progress).min()
    }

    pub(super) fn shut_down(&mut self) {
        self.settings.flush();
        self.scores.flush();
        self.seen.flush();
    }
}
