//! Everything that the window does, without the window: documents, commands, jobs, playback and play.

pub(crate) mod command;
pub(crate) mod dialog;
pub(crate) mod edit;
pub(crate) mod examples;
pub(crate) mod import;
mod input;
pub(crate) mod jobs;
pub(crate) mod link_mode;
pub(crate) mod maze_mode;
pub(crate) mod opening;
pub(crate) mod play;
pub(crate) mod replay;
mod rounds;
pub(crate) mod saving;
pub(crate) mod store;
#[cfg(test)]
mod tests;
pub(crate) mod watch;

use std::collections::VecDeque;
use std::time::Duration;

use dialog::Dialog;
pub(crate) use input::{Button, Input};
use jobs::{Jobs, Waker};
use link_mode::LinkMode;
use maze_mode::MazeMode;
use play::{Play, Sound};
use replay::Replay;
use saving::Picking;
use store::Store;
use store::scores::Scores;
use store::settings::Settings;
use watch::Playback;

use crate::Error;
use crate::formats::Mode;
use crate::link::round::Phase;
use crate::text::Msg;

/// What the middle of the window is showing, which decides what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Editing,
    Walking,
    Watching,
    Replaying,
    Playing,
    /// The choice of ways to play, when no round is under way.
    Lobby,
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

pub(crate) struct App {
    pub(crate) mode: Mode,
    pub(crate) maze: MazeMode,
    pub(crate) link: LinkMode,
    /// Whether the Lianliankan tab shows the editor rather than the round.
    pub(crate) is_designing: bool,
    pub(crate) play: Option<Play>,
    pub(crate) settings: Settings,
    pub(crate) scores: Scores,
    /// The last is on top.
    pub(crate) dialogs: Vec<Dialog>,
    pub(crate) picking: Option<Picking>,
    pub(crate) toasts: Vec<Toast>,
    pub(crate) requests: Vec<Request>,
    pub(crate) jobs: Jobs,
    pub(crate) now: Duration,
    pub(crate) has_focus: bool,
    pub(crate) is_closing: bool,
    pub(crate) can_show_chinese: bool,
    inputs: VecDeque<Input>,
    /// The last imported file, so that it can be read again another way.
    imported: Option<import::Import>,
    store: Store,
}

impl App {
    /// `folder` holds settings, scores and autosaves. With none, nothing is kept.
    pub(crate) fn new(folder: Option<std::path::PathBuf>, waker: Waker) -> Self {
        let mut store = Store::open(folder, waker.clone());
        let mut app = Self {
            mode: Mode::Maze,
            maze: MazeMode::new(),
            link: LinkMode::new(),
            is_designing: false,
            play: None,
            settings: store.settings(),
            scores: store.scores(),
            dialogs: Vec::new(),
            picking: None,
            toasts: Vec::new(),
            requests: Vec::new(),
            jobs: Jobs::new(waker),
            now: Duration::ZERO,
            has_focus: true,
            is_closing: false,
            can_show_chinese: false,
            inputs: VecDeque::new(),
            imported: None,
            store,
        };
        app.mode = app.settings.mode;
        app
    }

    pub(crate) fn scene(&self) -> Scene {
        match self.mode {
            _ if self.playback().is_some() => Scene::Watching,
            _ if self.replay().is_some() => Scene::Replaying,
            Mode::Maze if self.maze.walk.is_some() => Scene::Walking,
            Mode::Link if !self.is_designing && self.play.is_some() => Scene::Playing,
            Mode::Link if !self.is_designing => Scene::Lobby,
            _ => Scene::Editing,
        }
    }

    pub(crate) fn playback(&self) -> Option<&Playback> {
        match self.mode {
            Mode::Maze => self.maze.playback.as_ref(),
            Mode::Link => self.link.playback.as_ref().filter(|_| self.is_designing),
        }
    }

    fn playback_slot(&mut self, mode: Mode) -> &mut Option<Playback> {
        if mode == Mode::Maze { &mut self.maze.playback } else { &mut self.link.playback }
    }

    pub(crate) fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.playback()?;
        self.playback_slot(self.mode).as_mut()
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        let shown = if self.is_designing { &self.link.replay } else { &self.play.as_ref()?.replay };
        shown.as_ref().filter(|_| self.mode == Mode::Link)
    }

    fn replay_slot(&mut self) -> Option<&mut Option<Replay>> {
        self.replay()?;
        Some(if self.is_designing { &mut self.link.replay } else { &mut self.play.as_mut()?.replay })
    }

    pub(crate) fn replay_mut(&mut self) -> Option<&mut Replay> {
        self.replay_slot()?.as_mut()
    }

    pub(crate) fn title(&self) -> String {
        let board = match (self.mode, &self.play) {
            (Mode::Link, Some(play)) if !self.is_designing && play.round.phase() == Phase::Won => {
                tr!("title-cleared", name = play.name())
            }
            (Mode::Link, Some(play)) if !self.is_designing => play.name().to_string(),
            (Mode::Link, None) if !self.is_designing => tr!("mode-link"),
            _ => with_editor!(&self, editor => {
                format!("{}{}", if editor.document.is_modified() { "• " } else { "" }, editor.document.origin.name)
            }),
        };
        format!("{board} — Mazelink")
    }

    pub(crate) fn say(&mut self, text: Msg) {
        self.toast(text, false);
    }

    pub(crate) fn warn(&mut self, text: Msg) {
        self.toast(text, true);
    }

    fn toast(&mut self, text: Msg, is_warning: bool) {
        const MOST: usize = 4;
        self.toasts.retain(|toast| toast.text != text);
        self.toasts.drain(..self.toasts.len().saturating_sub(MOST - 1));
        self.toasts.push(Toast {
            text,
            is_warning,
            until: self.now + Duration::from_secs(if is_warning { 9 } else { 3 }),
        });
    }

    /// Reports a failure in a dialog, which stays until it is read.
    pub(crate) fn fail(&mut self, error: &Error) {
        if !error.is("cancelled") {
            self.dialogs.push(Dialog::Failure(error.message()));
        }
    }

    /// Stops a job at the person's wish, with whatever was waiting on it.
    pub(crate) fn cancel(&mut self, task: jobs::Task) {
        self.jobs.cancel(task);
        self.inputs.retain(|input| *input == Input::Release);
        if let jobs::Task::Record(mode) = task {
            *self.playback_slot(mode) = None;
        }
    }

    /// Queues an input. None is ever dropped: they wait, in order, while a job has the board.
    pub(crate) fn send(&mut self, input: impl Into<Input>) {
        self.inputs.push_back(input.into());
    }

    /// Takes in inputs and finished jobs, and moves clocks on to `now`.
    pub(crate) fn update(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.run_clock();
        self.follow_edits();
        loop {
            while let Some(finish) = self.jobs.take_finished() {
                finish(self);
                self.follow_edits();
            }
            let Some(input) = self.inputs.pop_front_if(|_| self.jobs.blocking().is_none()) else { break };
            self.handle(input);
            self.run_clock();
            if self.inputs.is_empty() || !matches!(self.inputs[0], Input::Drag(_)) {
                self.follow_edits();
            }
        }
        self.follow_edits();
        self.advance_playback(passed);
        if let Some(replay) = self.replay_mut() {
            replay.advance(passed);
        }
        self.judge_round();
        self.toasts.retain(|toast| toast.until > now);
        self.settings.mode = self.mode;
        self.keep_safe();
    }

    /// No result outlives the board that it was found on.
    fn follow_edits(&mut self) {
        self.follow_maze_edits();
        self.follow_link_edits();
    }

    /// How soon [`Self::update`] has something to do even with no input.
    pub(crate) fn next_update(&self) -> Option<Duration> {
        let is_moving = self.playback().is_some_and(|playback| playback.timeline.is_playing && playback.is_in_step())
            || self.replay().is_some_and(|replay| replay.timeline.is_playing)
            || !self.inputs.is_empty() && self.jobs.blocking().is_none();
        let toasts = self.toasts.iter().map(|toast| toast.until.saturating_sub(self.now));
        let clock = self.play.as_ref().and_then(|play| play.next_update(self.now));
        let progress = self.jobs.shown().map(|_| Duration::from_millis(100));
        toasts
            .chain(is_moving.then_some(Duration::ZERO))
            .chain(clock)
            .chain(progress)
            .chain(self.store.next_update(self.now))
            .min()
    }
}
