//! The tabs, and which of them is showing. This is the one place that lists the kinds of document.

mod book;
mod design;
mod maze;
mod open_document;
mod play;
mod rooms;

use std::time::Duration;

use open_document::Upkeep;
pub(crate) use open_document::{BoardInput, OpenDocument, Stamp, TabAction};

use super::book::BookTab;
use super::design::{DesignAction, DesignTab};
use super::edit::{Origin, Revision, Status};
use super::maze::MazeTab;
use super::play::{PlayAction, PlayTab, Table};
use super::rooms::RoomsTab;
use super::scene::Scene;
use super::services::Services;
use super::store::pack_draft::SeenLevel;
use super::watch::{Playback, Replay, Timeline};
use crate::Result;
use crate::book::Puzzle;
use crate::formats::{Content, Mode};
use crate::link::occasion::RoundKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Maze,
    Design,
    Play,
    Rooms,
    Book,
}

impl Tab {
    pub(crate) const ALL: [Self; 5] = [Self::Maze, Self::Design, Self::Play, Self::Rooms, Self::Book];

    pub(crate) fn mode(self) -> Mode {
        if matches!(self, Self::Design | Self::Play) { Mode::Link } else { Mode::Maze }
    }

    /// The tab that takes what a file holds.
    pub(super) fn holding(content: &Content) -> Self {
        match content {
            Content::Maze(_) => Self::Maze,
            Content::Rooms(_) => Self::Rooms,
            Content::Book(_) => Self::Book,
            Content::Link(_) => Self::Design,
            Content::Round(_) | Content::Pack(_) => Self::Play,
        }
    }

    /// The tab on which a mode opens.
    pub(super) fn first_of(mode: Mode) -> Self {
        if mode == Mode::Maze { Self::Maze } else { Self::Play }
    }

    /// A later release looks for these names.
    pub(super) fn autosave_name(self) -> &'static str {
        match self {
            Self::Maze => "maze.ron",
            Self::Design => "link.ron",
            Self::Play => "round.ron",
            Self::Rooms => "rooms.ron",
            Self::Book => "book.ron",
        }
    }
}

pub(crate) struct Tabs {
    pub(super) maze: MazeTab,
    pub(super) design: DesignTab,
    pub(super) play: PlayTab,
    pub(super) rooms: RoomsTab,
    pub(super) book: BookTab,
    active: Tab,
    /// By [`Mode`], the tab of it that was shown last.
    last_shown: [Tab; 2],
}

impl Tabs {
    pub(super) fn new(active: Tab) -> Self {
        Self {
            maze: MazeTab::new(),
            design: DesignTab::new(),
            play: PlayTab::default(),
            rooms: RoomsTab::starter(),
            book: BookTab::empty(),
            active,
            last_shown: [Mode::Maze, Mode::Link].map(Tab::first_of),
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

    pub(crate) fn rooms(&self) -> &RoomsTab {
        &self.rooms
    }

    pub(crate) fn book(&self) -> &BookTab {
        &self.book
    }

    /// Whether the maze that is showing came from the book, which still has it.
    pub(crate) fn is_lent(&self) -> bool {
        self.shown().extent().is_some_and(|(document, _)| self.book.place_of(document).is_some())
    }

    fn give_to_book(&mut self, is_return: bool, services: &mut Services) -> Result<()> {
        let (tab, shown) = (self.active, self.shown());
        let (Some(maze), Some((document, _)), Some(filing)) = (shown.searched(), shown.extent(), shown.filing()) else {
            return Ok(());
        };
        let (puzzle, state, origin) = (Puzzle::of(maze)?, filing.state, filing.origin.clone());
        if is_return {
            self.book.take_back(document, puzzle);
        } else {
            services.say(msg!("book-added", number = self.book.add(vec![puzzle])? + 1));
            self.book.lend_to(document);
        }
        // The book keeps it now, and asks about it in its turn.
        if origin.file.is_none() {
            self.mark_saved(tab, state, origin);
        }
        self.show(Tab::Book);
        Ok(())
    }

    /// The pack keeps the board in Design now, as it was at `state`, so closing it loses nothing.
    pub(super) fn note_packed(&mut self, state: Revision, level: SeenLevel) {
        let origin = self.design.editor().document().origin().clone();
        self.mark_saved(Tab::Design, state, origin);
        self.design.pack_level = Some(level);
    }

    pub(super) fn can_be_presented(&self) -> bool {
        self.playback().is_some() || self.scene() == Scene::Playing
    }

    pub(crate) fn document(&self, tab: Tab) -> &dyn OpenDocument {
        match tab {
            Tab::Maze => &self.maze,
            Tab::Design => &self.design,
            Tab::Play => &self.play,
            Tab::Rooms => &self.rooms,
            Tab::Book => &self.book,
        }
    }

    fn upkeep(&mut self, tab: Tab) -> &mut dyn Upkeep {
        match tab {
            Tab::Maze => &mut self.maze,
            Tab::Design => &mut self.design,
            Tab::Play => &mut self.play,
            Tab::Rooms => &mut self.rooms,
            Tab::Book => &mut self.book,
        }
    }

    /// Gives the action back if it has to wait for a job that this has begun.
    pub(super) fn handle(&mut self, action: TabAction, services: &mut Services) -> Option<TabAction> {
        match action {
            TabAction::Maze(own) if self.maze.prepare_for(&own, services) => self.maze.handle(own, services),
            TabAction::Maze(_) => return Some(action),
            TabAction::Rooms(action) => self.rooms.handle(action, services),
            TabAction::Book(action) => self.book.handle(action, services),
            TabAction::ToBook { is_return } => {
                self.give_to_book(is_return, services).unwrap_or_else(|error| services.fail(error))
            }
            TabAction::Design(action) => {
                if matches!(action, DesignAction::Solve | DesignAction::Hint) {
                    self.play.count_peek(Some(self.design.board()), services);
                }
                self.design.handle(action, services);
            }
            TabAction::Play(action) => {
                self.show(Tab::Play);
                self.play.handle(action, services);
            }
        }
        None
    }

    pub(crate) fn active(&self) -> Tab {
        self.active
    }

    pub(crate) fn shown(&self) -> &dyn OpenDocument {
        self.document(self.active)
    }

    pub(crate) fn last_shown(&self, mode: Mode) -> Tab {
        self.last_shown[mode as usize]
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.end_gestures();
        (self.active, self.last_shown[tab.mode() as usize]) = (tab, tab);
    }

    /// Shows the round of this kind that is waiting.
    pub(super) fn resume_round(&mut self, kind: RoundKind, services: &mut Services) {
        self.show(Tab::Play);
        self.play.handle(PlayAction::Resume(kind), services);
    }

    pub(crate) fn scene(&self) -> Scene {
        self.shown().scene()
    }

    pub(crate) fn editor(&self) -> Option<Status<'_>> {
        self.shown().editor()
    }

    /// The round that is showing.
    pub(crate) fn table(&self) -> Option<&Table> {
        self.shown().shown_table()
    }

    /// The run that is being watched.
    pub(crate) fn playback(&self) -> Option<&Playback> {
        self.shown().playback()
    }

    /// The moves that are being replayed.
    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.shown().replay()
    }

    pub(crate) fn timeline(&self) -> Option<&Timeline> {
        self.playback().map(|playback| &playback.timeline).or(self.replay().map(|replay| &replay.timeline))
    }

    pub(crate) fn title(&self) -> String {
        format!("{} — Mazelink", self.shown().title())
    }

    pub(super) fn is_modified(&self, tab: Tab) -> bool {
        self.document(tab).filing().is_some_and(|filing| filing.unsaved.is_some())
    }

    pub(super) fn mark_saved(&mut self, tab: Tab, state: Revision, origin: Origin) {
        self.upkeep(tab).mark_saved(state, origin);
    }

    pub(super) fn end_gestures(&mut self) {
        self.upkeep(self.active).end_gestures();
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        Tab::ALL.into_iter().for_each(|tab| self.upkeep(tab).take_results(services));
    }

    pub(super) fn follow_up(&mut self, services: &mut Services) {
        self.upkeep(self.active).follow_up(services);
    }

    /// Moves the timeline that is showing on. The others stand still, but still take in their records.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        for tab in Tab::ALL {
            let passed = if tab == self.active { passed } else { Duration::ZERO };
            self.upkeep(tab).advance(passed, services);
        }
    }

    /// Whether a timeline is running, and so wants every frame.
    pub(super) fn is_moving(&self) -> bool {
        self.timeline().is_some_and(|timeline| timeline.is_playing) && self.playback().is_none_or(Playback::is_in_step)
    }
}
