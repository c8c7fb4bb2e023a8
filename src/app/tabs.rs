//! The tabs, and which of them is showing.

use std::time::Duration;

use super::design::{DesignTab, DesignView};
use super::edit::{Origin, Revision, Status};
use super::maze::{MazeTab, MazeView};
use super::play::{PlayTab, PlayView, Table};
use super::rooms::{RoomsTab, RoomsView};
use super::services::Services;
use super::watch::{Playback, Replay, Timeline};
use crate::formats::{Content, Mode};
use crate::link::round::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Maze,
    Design,
    Play,
    Rooms,
}

impl Tab {
    pub(crate) const ALL: [Self; 4] = [Self::Maze, Self::Design, Self::Play, Self::Rooms];

    pub(crate) fn mode(self) -> Mode {
        if matches!(self, Self::Maze | Self::Rooms) { Mode::Maze } else { Mode::Link }
    }

    /// The tab that takes what a file holds.
    pub(super) fn holding(content: &Content) -> Self {
        match content {
            Content::Maze(_) => Self::Maze,
            Content::Rooms(_) => Self::Rooms,
            Content::Link(_) => Self::Design,
            Content::Round(_) | Content::Pack(_) => Self::Play,
        }
    }

    /// The tab on which a mode opens.
    pub(super) fn first_of(mode: Mode) -> Self {
        if mode == Mode::Maze { Self::Maze } else { Self::Play }
    }
}

/// What the middle of the window is showing, which decides what the keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Editing,
    Walking,
    Watching,
    Predicting,
    Replaying,
    Playing,
    Lobby,
}

pub(crate) struct Tabs {
    pub(super) maze: MazeTab,
    pub(super) design: DesignTab,
    pub(super) play: PlayTab,
    /// There is none until a maze of rooms has been made or opened.
    pub(super) rooms: Option<RoomsTab>,
    active: Tab,
    /// Whichever of Play and Design was shown last.
    link_side: Tab,
}

impl Tabs {
    pub(super) fn new(active: Tab) -> Self {
        Self {
            maze: MazeTab::new(),
            design: DesignTab::new(),
            play: PlayTab::default(),
            rooms: None,
            active,
            link_side: Tab::Play,
        }
    }

    pub(crate) fn maze(&self) -> &MazeTab {
        &self.maze
    }

    pub(crate) fn design(&self) -> &DesignTab {
        &self.design
    }

    pub(crate) fn play(&self) -> &PlayTab {
        &self.play
    }

    pub(crate) fn rooms(&self) -> Option<&RoomsTab> {
        self.rooms.as_ref()
    }

    /// The maze of rooms that is showing.
    pub(crate) fn shown_rooms(&self) -> Option<&RoomsTab> {
        self.rooms().filter(|_| self.active == Tab::Rooms)
    }

    pub(super) fn is_modified(&self, tab: Tab) -> bool {
        let rooms = self.rooms().filter(|_| tab == Tab::Rooms).is_some_and(|rooms| rooms.history().is_modified());
        rooms || self.editor_of(tab).is_some_and(|editor| editor.is_modified)
    }

    pub(crate) fn active(&self) -> Tab {
        self.active
    }

    pub(crate) fn link_side(&self) -> Tab {
        self.link_side
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.end_gestures();
        self.active = if tab == Tab::Rooms && self.rooms.is_none() { Tab::Maze } else { tab };
        if tab.mode() == Mode::Link {
            self.link_side = tab;
        }
    }

    pub(super) fn end_gestures(&mut self) {
        self.maze.end_gesture();
        self.design.end_gesture();
    }

    pub(crate) fn scene(&self) -> Scene {
        match self.active {
            _ if self.playback().is_some_and(|playback| playback.prediction.is_some()) => Scene::Predicting,
            Tab::Maze => match self.maze.view() {
                MazeView::Editing(_) => Scene::Editing,
                MazeView::Walking(_) => Scene::Walking,
                MazeView::Watching(_) => Scene::Watching,
            },
            Tab::Rooms => match self.rooms().map(RoomsTab::view) {
                Some(RoomsView::Walking(..)) => Scene::Walking,
                Some(RoomsView::Watching(..)) => Scene::Watching,
                _ => Scene::Editing,
            },
            Tab::Design => match self.design.view() {
                DesignView::Editing => Scene::Editing,
                DesignView::Watching(_) => Scene::Watching,
                DesignView::Replaying(_) => Scene::Replaying,
            },
            Tab::Play => match self.play.view() {
                PlayView::Lobby(_) | PlayView::Pack(_) => Scene::Lobby,
                PlayView::Playing(_) => Scene::Playing,
                PlayView::Replaying(..) => Scene::Replaying,
            },
        }
    }

    pub(crate) fn editor_of(&self, tab: Tab) -> Option<Status<'_>> {
        match tab {
            Tab::Maze => Some(self.maze.editor().status()),
            Tab::Design => Some(self.design.editor().status()),
            Tab::Play | Tab::Rooms => None,
        }
    }

    /// The editor of the tab that is showing.
    pub(crate) fn editor(&self) -> Option<Status<'_>> {
        self.editor_of(self.active)
    }

    /// The round that is showing.
    pub(crate) fn table(&self) -> Option<&Table> {
        self.play
            .table()
            .filter(|_| self.active == Tab::Play && !matches!(self.play.view(), PlayView::Lobby(_) | PlayView::Pack(_)))
    }

    /// The run that is being watched.
    pub(crate) fn playback(&self) -> Option<&Playback> {
        match (self.active, self.maze.view(), self.design.view()) {
            (Tab::Maze, MazeView::Watching(playback), _) => Some(playback),
            (Tab::Design, _, DesignView::Watching(playback)) => Some(playback),
            _ => None,
        }
    }

    /// The moves that are being replayed.
    pub(crate) fn replay(&self) -> Option<&Replay> {
        match (self.active, self.design.view(), self.play.view()) {
            (Tab::Design, DesignView::Replaying(replay), _) | (Tab::Play, _, PlayView::Replaying(_, replay)) => {
                Some(replay)
            }
            _ => None,
        }
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        if let Some(RoomsView::Watching(_, timeline)) = self.shown_rooms().map(RoomsTab::view) {
            return Some(timeline);
        }
        self.playback().map(|playback| &playback.timeline).or(self.replay().map(|replay| &replay.timeline))
    }

    /// Where what is showing came from, and the state that saving it now would keep.
    pub(super) fn savable(&self) -> Option<(&Origin, Revision)> {
        let round = self.table().map(|table| (table.origin(), table.position()));
        let rooms = self.shown_rooms().map(|rooms| (rooms.history().origin(), rooms.history().state()));
        self.editor().map(|editor| (editor.origin, editor.state)).or(round).or(rooms)
    }

    pub(super) fn mark_saved(&mut self, tab: Tab, state: Revision, origin: Origin) {
        match tab {
            Tab::Maze => self.maze.mark_saved(state, origin),
            Tab::Design => self.design.mark_saved(state, origin),
            Tab::Play => self.play.mark_saved(state, origin),
            Tab::Rooms => self.rooms.iter_mut().for_each(|rooms| rooms.mark_saved(state, origin.clone())),
        }
    }

    pub(crate) fn title(&self) -> String {
        let shown = match (self.savable(), self.table()) {
            (Some((origin, _)), None) => {
                format!("{}{}", if self.is_modified(self.active) { "• " } else { "" }, origin.name)
            }
            (_, Some(table)) => {
                let (name, file) = (table.name().to_string(), &table.origin().name);
                let name = if file.is_empty() || *file == name { name } else { format!("{name} ({file})") };
                if table.round().phase() == Phase::Won { tr!("title-cleared", name = name) } else { name }
            }
            (None, None) => tr!("mode-link"),
        };
        format!("{shown} — Mazelink")
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        self.maze.take_results(services);
        self.design.take_results(services);
        self.play.take_results(services);
    }

    /// Starts the work that follows by itself from what the tabs now hold.
    pub(super) fn follow_up(&mut self, services: &mut Services) {
        self.maze.solve_live(services);
        self.design.count_tiles();
        self.play.judge(services);
        self.rooms.iter_mut().for_each(|rooms| rooms.follow_up(services));
    }

    /// Moves the timeline that is showing on. The others stand still, but still take in their records.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        let active = self.active;
        let time_in = |tab: Tab| if tab == active { passed } else { Duration::ZERO };
        self.maze.advance(time_in(Tab::Maze), services);
        self.design.advance(time_in(Tab::Design), services);
        self.play.advance(time_in(Tab::Play));
        self.rooms.iter_mut().for_each(|rooms| rooms.advance(time_in(Tab::Rooms)));
    }

    /// Whether a timeline is running, and so wants every frame.
    pub(super) fn is_moving(&self) -> bool {
        self.timeline().is_some_and(|timeline| timeline.is_playing) && self.playback().is_none_or(Playback::is_in_step)
    }
}
