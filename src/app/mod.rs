//! Everything that the window does, without the window. It reads the app through `&App`, and changes it only by
//! sending an [`Action`].

pub(crate) mod action;
pub(crate) mod book;
pub(crate) mod class;
pub(crate) mod command;
pub(crate) mod command_list;
pub(crate) mod compare_form;
pub(crate) mod design;
pub(crate) mod dialog;
pub(crate) mod dialog_preview;
mod dispatch;
pub(crate) mod edit;
pub(crate) mod examples;
pub(crate) mod export_form;
pub(crate) mod files;
#[cfg(test)]
pub(crate) mod held;
pub(crate) mod jobs;
mod lecture;
pub(crate) mod maze;
pub(crate) mod new_form;
pub(crate) mod play;
pub(crate) mod rooms;
mod routing;
pub(crate) mod scene;
pub(crate) mod services;
pub(crate) mod snapshot;
pub(crate) mod store;
pub(crate) mod stroll;
pub(crate) mod tabs;
#[cfg(test)]
mod tests;
pub(crate) mod watch;
pub(crate) mod workshop;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use action::{Action, AppAction, Input};
use class::{Class, ClassAction, Sitting};
use command::Command;
use dialog::Dialog;
use dialog_preview::{DialogPreview, DialogPreviewer};
use files::{FileAction, Files, Picking, Question};
use jobs::{Executor, Progress};
use lecture::Lecture;
use scene::Scene;
use services::{Request, Services, Toast};
use store::scores::Scores;
use store::settings::{Setting, Settings};
use store::word_lists::WordLists;
use stroll::Stopwatch;
use tabs::{Tab, TabAction, Tabs};
use workshop::{Workshop, WorkshopAction};

use crate::Error;
use crate::formats::native::pack::StoredPack;
use crate::launch::Launch;
use crate::maze::Algorithm;
use crate::photo::Photo;
use crate::picture::Style;
use crate::text::Msg;

/// What lies over the window and waits for the person. Only the topmost shows.
#[derive(Clone, Copy)]
pub(crate) enum Modal<'a> {
    Picking(&'a Picking),
    Failure(&'a Error),
    Question(&'a Question),
    Dialog(&'a Dialog),
    Class(Sitting<'a>),
}

/// Whether the person can be looking at the window.
struct Presence {
    has_focus: bool,
    is_hidden: bool,
    /// Whether they have left at some time since the last update, even if they are back.
    has_left: bool,
}

pub(crate) struct App {
    tabs: Tabs,
    files: Files,
    dialog: Option<Dialog>,
    previewer: DialogPreviewer,
    class: Class,
    workshop: Workshop,
    wants_to_present: bool,
    lecture: Option<Lecture>,
    services: Services,
    queue: VecDeque<Action>,
    presence: Presence,
}

impl App {
    /// `folder` holds settings, scores and autosaves. With none, nothing is kept.
    pub(crate) fn new(folder: Option<&Path>, executor: Box<dyn Executor>) -> Self {
        let mut services = Services::new(folder, executor);
        Self {
            tabs: Tabs::new(Tab::first_of(services.settings().mode)),
            files: Files::new(folder, &mut services),
            dialog: None,
            previewer: DialogPreviewer::default(),
            class: Class::new(folder, &mut services),
            workshop: Workshop::new(folder, &mut services),
            wants_to_present: false,
            lecture: None,
            services,
            queue: VecDeque::new(),
            presence: Presence { has_focus: true, is_hidden: false, has_left: false },
        }
    }

    pub(crate) fn launch(&mut self, launch: Launch) {
        // The maze that the window opens with is the textbook's.
        self.services.suggest_search(Algorithm::Dfs, Some(Algorithm::Shortest));
        self.files.launch(launch, &mut self.tabs, &mut self.services);
    }

    /// Writes what is still waiting.
    pub(crate) fn shut_down(&mut self) {
        self.class.shut_down();
        self.workshop.shut_down();
        self.files.shut_down(&self.tabs);
        self.services.shut_down();
    }

    pub(crate) fn tabs(&self) -> &Tabs {
        &self.tabs
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.services.settings()
    }

    pub(crate) fn style(&self) -> Style {
        self.services.style
    }

    pub(crate) fn own_faces(&self) -> &[Photo] {
        &self.services.own_faces
    }

    /// The preview for the dialog that is up.
    pub(crate) fn dialog_preview(&self) -> Option<&crate::Result<DialogPreview>> {
        self.previewer.shown()
    }

    pub(crate) fn pack_draft(&self) -> &StoredPack {
        self.workshop.draft()
    }

    pub(crate) fn word_lists(&self) -> &WordLists {
        self.workshop.lists()
    }

    pub(crate) fn scores(&self) -> &Scores {
        self.services.scores()
    }

    /// Says that some score is not on disk yet, and why.
    pub(crate) fn unstored_scores(&self) -> Option<Msg> {
        self.services.unstored_scores()
    }

    pub(crate) fn toasts(&self) -> &[Toast] {
        self.services.toasts()
    }

    pub(crate) fn now(&self) -> Duration {
        self.services.now()
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.wants_to_present && self.tabs.can_be_presented()
    }

    /// Which of several lessons is being presented.
    pub(crate) fn place_in_lecture(&self) -> Option<Msg> {
        self.lecture.as_ref().map(Lecture::place)
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.files.has_quit()
    }

    pub(crate) fn modal(&self) -> Option<Modal<'_>> {
        (self.files.picking().map(Modal::Picking))
            .or(self.services.failure().map(Modal::Failure))
            .or(self.files.question().map(Modal::Question))
            .or(self.dialog.as_ref().map(Modal::Dialog))
            .or(self.class.sitting().map(Modal::Class))
    }

    /// The job that the person is waiting on.
    pub(crate) fn progress(&self) -> Option<Arc<Progress>> {
        self.services.jobs.shown()
    }

    #[cfg(any(test, feature = "bench-ui"))]
    pub(crate) fn is_idle(&self) -> bool {
        self.services.jobs.is_idle() && self.queue.is_empty()
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.services.take_requests()
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        self.services.style = style;
    }

    /// Keeps a fact about the window, such as its size, which need not wait its turn.
    pub(crate) fn remember(&mut self, setting: Setting) {
        self.services.set(setting);
    }

    pub(crate) fn set_focus(&mut self, has_focus: bool) {
        self.presence.has_focus = has_focus;
        self.presence.has_left |= !has_focus;
        self.catch_up_with_other_windows();
    }

    fn catch_up_with_other_windows(&mut self) {
        if self.dialog == Some(Dialog::MakePack) {
            self.workshop.catch_up(self.now());
        }
    }

    /// The window is minimised or covered, or is so no longer.
    pub(crate) fn set_hidden(&mut self, is_hidden: bool) {
        self.presence.is_hidden = is_hidden;
        self.presence.has_left |= is_hidden;
    }

    /// Queues an action. None is dropped for a job: they wait, in order, while one has the board.
    pub(crate) fn send(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::App(AppAction::CancelJob) => self.cancel_job(),
            action => self.queue.push_back(action),
        }
    }

    /// Takes in actions and finished jobs, and moves clocks on to `now`.
    pub(crate) fn update(&mut self, now: Duration) {
        let last_update = self.now();
        let passed = self.services.advance_to(now);
        if std::mem::take(&mut self.presence.has_left) {
            self.tabs.play.leave(last_update, &mut self.services);
        }
        self.take_results();
        while let Some(action) = self.queue.pop_front_if(|_| self.services.jobs.blocking().is_none()) {
            self.handle(action);
            self.take_results();
        }
        self.tabs.follow_up(&mut self.services);
        self.take_results();
        // A verdict that came at once may be what a hint was waiting for.
        self.tabs.follow_up(&mut self.services);
        self.tabs.advance(passed, &mut self.services);
        self.previewer.follow(self.dialog.as_ref(), &self.tabs, &mut self.services);
        self.wants_to_present &=
            self.is_presenting() || self.progress().is_some() || self.lecture.is_some() && self.modal().is_some();
        self.lecture.take_if(|_| !self.wants_to_present);

        self.services.set(Setting::Mode(self.tabs.active().mode()));
        self.services.keep_stored();
        self.class.keep_stored(&mut self.services);
        self.workshop.keep_stored(&mut self.services);
        self.files.keep_stored(&self.tabs, &mut self.services);
    }

    /// How soon [`Self::update`] has something to do even with no input.
    pub(crate) fn next_update(&self) -> Option<Duration> {
        let now = self.now();
        let is_walking = self.tabs.shown().stroll().is_some_and(|stroll| stroll.stopwatch.is_running());
        let motion = self.tabs.is_moving().then_some(Duration::ZERO);
        [
            motion,
            is_walking.then_some(Stopwatch::TICK),
            self.tabs.play.next_update(now, self.settings().reduces_motion),
            self.class.next_update(now),
            self.workshop.next_update(now),
            self.files.next_update(now),
            self.services.next_update(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn take_results(&mut self) {
        self.services.take_results();
        if let Some((state, level)) = self.workshop.take_results(&mut self.services) {
            self.tabs.note_packed(state, level);
            self.dialog = Some(Dialog::MakePack);
        }
        self.files.take_results(&mut self.tabs, &mut self.services);
        self.tabs.take_results(&mut self.services);
        self.class.take_results(&mut self.services);

        let Presence { has_focus, is_hidden, .. } = self.presence;
        let is_away = !has_focus || is_hidden || self.tabs.scene() != Scene::Playing || self.modal().is_some();
        self.tabs.play.run_clock(is_away, &mut self.services);
    }

    fn cancel_job(&mut self) {
        if self.progress().is_some_and(|job| job.cancel()) {
            self.queue.retain(Action::is_release);
        }
    }

    fn handle(&mut self, action: Action) {
        if self.modal().is_some() && !action.passes_dialogs() {
            return;
        }
        let services = &mut self.services;
        match action {
            Action::Input(Input::Drop(paths)) => self.take_drop(paths),
            Action::Input(input) => {
                if let Some(action) = self.interpret(input) {
                    self.handle(action);
                }
            }
            Action::Tab(action) => {
                // With no window manager, no event may ever say that the focus is back.
                self.presence.has_focus |= matches!(action, TabAction::Play(action) if action.ends_pause());
                if let Some(waiting) = self.tabs.handle(action, services) {
                    self.queue.push_front(Action::Tab(waiting));
                }
            }
            Action::Workshop(action) => self.handle_workshop(action),
            Action::File(action) => self.handle_file(action),
            Action::Class(action) => self.handle_class(action),
            Action::App(action) => self.handle_own(action),
        }
    }

    fn handle_class(&mut self, action: ClassAction) {
        let maze = self.tabs.maze.editor().document().shared();
        if let Some(action) = self.class.handle(action, maze, &mut self.services) {
            self.files.handle(action, &mut self.tabs, &mut self.services);
        }
    }

    fn handle_workshop(&mut self, action: WorkshopAction) {
        if let Some(action) = self.workshop.handle(action, &self.tabs.design, &mut self.services) {
            self.files.handle(action, &mut self.tabs, &mut self.services);
        }
    }

    fn handle_own(&mut self, action: AppAction) {
        match action {
            AppAction::ShowTab(tab) => self.tabs.show(tab),
            AppAction::Present(is_wanted) => {
                self.wants_to_present = is_wanted;
                if is_wanted && !self.tabs.can_be_presented() {
                    self.handle(Command::Watch.into());
                }
            }
            AppAction::ShowDialog(dialog) => {
                self.dialog = Some(dialog);
                self.catch_up_with_other_windows();
            }
            AppAction::ReviseDialog(dialog) => {
                dialog.remembered().into_iter().for_each(|setting| self.services.set(setting));
                self.dialog = self.dialog.take().and(Some(dialog));
            }
            AppAction::CloseDialog => self.dialog = None,
            AppAction::Browse => self.handle_file(FileAction::AskToOpen),
            AppAction::Fail(error) => self.services.fail(error),
            AppAction::DismissFailure => self.services.dismiss_failure(),
            AppAction::Set(setting) => self.services.set(setting),
            AppAction::Copy(text) => self.services.copy(text),
            AppAction::Request(request) => self.services.request(request),
            AppAction::CancelJob => self.cancel_job(),
        }
    }
}
