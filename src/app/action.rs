//! Everything that the window can ask of the app. It is all queued, and carried out in order.

use std::path::PathBuf;

use super::book::BookAction;
use super::class::ClassAction;
use super::command::{Chord, Command};
use super::design::DesignAction;
use super::dialog::Dialog;
use super::edit::EditAction;
use super::files::FileAction;
use super::maze::MazeAction;
use super::play::PlayAction;
use super::rooms::RoomsAction;
use super::services::Request;
use super::store::settings::Setting;
use super::tabs::{BoardInput, Tab, TabAction};
use super::watch::TimelineAction;
use super::workshop::WorkshopAction;
use crate::Error;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Input(Input),
    Tab(TabAction),
    File(FileAction),
    Class(ClassAction),
    Workshop(WorkshopAction),
    App(AppAction),
}

/// What means one thing or another, by what is showing when its turn comes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Command(Command),
    Key(Chord),
    Board(BoardInput),
    Paste(String),
    Drop(Vec<PathBuf>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AppAction {
    ShowTab(Tab),
    /// Shows a run or a round with nothing around it, or stops doing so.
    Present(bool),
    ShowDialog(Dialog),
    /// Keeps what has been filled in.
    ReviseDialog(Dialog),
    CloseDialog,
    /// Asks for a file for the dialog that is up.
    Browse,
    Fail(Error),
    DismissFailure,
    Set(Setting),
    Copy(String),
    Request(Request),
    /// Stops the job whose progress is showing, with whatever was waiting on it. It alone does not wait its turn.
    CancelJob,
}

impl Action {
    /// Whether it is carried out while a dialog is up. Anything else was queued before, and was not meant for it.
    pub(super) fn passes_dialogs(&self) -> bool {
        use FileAction::{Answer, Mend, Open, Picked, Quit, Reread};
        match self {
            Self::App(action) => !matches!(action, AppAction::ShowTab(_) | AppAction::ShowDialog(_)),
            Self::File(action) => matches!(action, Answer(_) | Picked(_) | Reread(_) | Mend(_) | Open(_) | Quit),
            Self::Class(action) => !matches!(action, ClassAction::Begin(_)),
            Self::Input(Input::Drop(_)) | Self::Workshop(_) | Self::Tab(TabAction::Book(BookAction::Look(_))) => true,
            _ => self.is_release(),
        }
    }

    /// A stroke has to end, whatever else is dropped.
    pub(super) fn is_release(&self) -> bool {
        match self {
            Self::Tab(action) => action.is_release(),
            _ => matches!(self, Self::Input(Input::Board(BoardInput::Edit(EditAction::Release)))),
        }
    }
}

macro_rules! actions_from {
    ($($source:ty => |$value:ident| $action:expr,)+) => {$(
        impl From<$source> for Action {
            fn from($value: $source) -> Self {
                $action
            }
        }
    )+};
}

actions_from! {
    Input => |input| Self::Input(input),
    Command => |command| Input::Command(command).into(),
    BoardInput => |input| Input::Board(input).into(),
    EditAction => |action| BoardInput::Edit(action).into(),
    TimelineAction => |action| BoardInput::Timeline(action).into(),
    MazeAction => |action| Self::Tab(TabAction::Maze(action)),
    DesignAction => |action| Self::Tab(TabAction::Design(action)),
    RoomsAction => |action| Self::Tab(TabAction::Rooms(action)),
    BookAction => |action| Self::Tab(TabAction::Book(action)),
    PlayAction => |action| Self::Tab(TabAction::Play(action)),
    FileAction => |action| Self::File(action),
    ClassAction => |action| Self::Class(action),
    WorkshopAction => |action| Self::Workshop(action),
    AppAction => |action| Self::App(action),
    Setting => |setting| AppAction::Set(setting).into(),
    Request => |request| AppAction::Request(request).into(),
}
