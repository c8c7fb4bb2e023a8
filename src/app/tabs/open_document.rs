//! All that the shell knows of what a tab holds.

use std::time::Duration;

use crate::app::book::BookAction;
use crate::app::command::Command;
use crate::app::design::DesignAction;
use crate::app::edit::{Button, Change, EditAction, History, Origin, Revision, Status};
use crate::app::maze::MazeAction;
use crate::app::play::{PlayAction, Table};
use crate::app::rooms::RoomsAction;
use crate::app::scene::Scene;
use crate::app::services::Services;
use crate::app::snapshot::Snapshot;
use crate::app::store::settings::Settings;
use crate::app::stroll::Stroll;
use crate::app::watch::{Playback, Replay, TimelineAction};
use crate::grid::{Point, Pos, Size};
use crate::maze::Lesson;
use crate::rooms::AnyMaze;
use crate::text::Msg;

/// What a person does to the document that is showing, whatever its kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BoardInput {
    /// One that each kind of document carries out in its own way.
    Command(Command),
    /// The point may be off the board.
    Press(Point, Button),
    /// The pointer has moved, with a button down or not.
    Drag(Point),
    Edit(EditAction),
    /// Cells from the clipboard.
    PasteRegion(String),
    /// Some searches side by side.
    Compare(Vec<Lesson>),
    Timeline(TimelineAction),
}

/// What that means to one of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TabAction {
    Maze(MazeAction),
    Rooms(RoomsAction),
    Design(DesignAction),
    Play(PlayAction),
    Book(BookAction),
    /// Gives the maze that is showing to the book: as one more, or in place of the one that it came from.
    ToBook {
        is_return: bool,
    },
}

impl TabAction {
    pub(in crate::app) fn is_release(&self) -> bool {
        matches!(
            self,
            Self::Rooms(RoomsAction::Release)
                | Self::Maze(MazeAction::Edit(EditAction::Release))
                | Self::Design(DesignAction::Edit(EditAction::Release))
        )
    }
}

/// How a document stands to its file.
#[derive(Clone, Copy)]
pub(crate) struct Filing<'a> {
    pub(crate) origin: &'a Origin,
    /// The place in the history that saving now would keep.
    pub(crate) state: Revision,
    /// While there is work that closing would lose, a number that changes with it.
    pub(crate) unsaved: Option<Revision>,
}

impl<'a> Filing<'a> {
    pub(super) fn of<C: Change>(history: &'a History<C>) -> Self {
        let unsaved = history.is_modified().then(|| history.revision());
        Self { origin: history.origin(), state: history.state(), unsaved }
    }
}

/// Names what an autosave holds, so that it is written only when that changes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    pub(crate) revision: Revision,
    /// For what changes with no edit.
    pub(crate) clock: u64,
}

pub(crate) trait OpenDocument {
    // What shows.

    fn scene(&self) -> Scene;
    /// Which board is showing, as against any that replaces it, and the room that it takes.
    fn extent(&self) -> Option<(Revision, Size)>;
    /// Where the keyboard is.
    fn cursor(&self) -> Point;
    /// The place at a point, and the words for what is there, which take its `row` and `col`.
    fn describe(&self, point: Point) -> Option<(Pos, Msg)>;
    /// What the status line says while it is edited, walked or played.
    fn advice(&self) -> Msg;

    fn title(&self) -> String {
        let title = |filing: Filing| format!("{}{}", filing.unsaved.map_or("", |_| "• "), filing.origin.name);
        self.filing().map(title).unwrap_or_default()
    }

    /// The ID that makes it again.
    fn id(&self) -> Option<String> {
        None
    }

    // The parts that only some kinds have.

    fn editor(&self) -> Option<Status<'_>> {
        None
    }

    /// What its searches run on.
    fn searched(&self) -> Option<AnyMaze> {
        None
    }

    fn playback(&self) -> Option<&Playback> {
        None
    }

    fn replay(&self) -> Option<&Replay> {
        None
    }

    fn stroll(&self) -> Option<Stroll> {
        None
    }

    fn shown_table(&self) -> Option<&Table> {
        None
    }

    // Saving and recovery.

    /// There is none while it shows nothing to save.
    fn filing(&self) -> Option<Filing<'_>>;
    fn snapshot(&self) -> Option<Snapshot>;

    /// With none, it needs no autosave. Whoever `has_quit` has chosen to give up what is unsaved.
    fn autosave_stamp(&self, has_quit: bool) -> Option<Stamp> {
        if has_quit { None } else { Some(Stamp { revision: self.filing()?.unsaved?, clock: 0 }) }
    }

    // Menus and input.

    /// Those that it has beside the general ones, in groups.
    fn commands(&self) -> &'static [&'static [Command]];
    /// Whether a command that applies can be given now.
    fn can(&self, command: Command) -> bool;
    fn action_for(&self, input: BoardInput, settings: &Settings) -> Option<TabAction>;

    /// A button that it does not take pans.
    fn takes_press(&self, _button: Button) -> bool {
        matches!(self.scene(), Scene::Editing | Scene::Playing | Scene::Predicting)
    }

    /// Whether it has a command in any scene.
    fn offers(&self, command: Command) -> bool {
        command.is_general() || self.commands().iter().any(|group| group.contains(&command))
    }

    /// No two commands that apply share a key.
    fn applies(&self, command: Command, scene: Scene) -> bool {
        self.offers(command) && command.fits(scene)
    }
}

/// The other half of a document, by which the app keeps it running.
pub(super) trait Upkeep: OpenDocument {
    fn mark_saved(&mut self, state: Revision, origin: Origin);
    /// Drops what is only previewed, and makes what is on the board one undo step.
    fn end_gestures(&mut self) {}
    fn take_results(&mut self, services: &mut Services);
    /// Starts the work that follows by itself from what it now holds. Only the one that is showing is asked.
    fn follow_up(&mut self, services: &mut Services);
    /// Moves its timeline on.
    fn advance(&mut self, passed: Duration, services: &mut Services);
}
