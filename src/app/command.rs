//! Every command, with its name, its keys and the scenes where it applies. Menus, tooltips and help come from here.

use super::edit::{Status, Tool};
use super::scene::Scene;
use crate::grid::Dir;
use crate::link::round::{Phase, Round};

choices! {
    pub(crate) enum Command in "do" {
        New = "new",
        Generate = "generate",
        NewRooms = "new-rooms",
        MakeBook = "make-book",
        Open = "open",
        ReadAgain = "read-again",
        Save = "save",
        SaveAs = "save-as",
        Export = "export",
        Quit = "quit",
        Undo = "undo",
        Redo = "redo",
        Cut = "cut",
        Copy = "copy",
        Paste = "paste",
        SelectAll = "select-all",
        Erase = "erase",
        Resize = "resize",
        Crop = "crop",
        Clear = "clear",
        Invert = "invert",
        Border = "border",
        FlipAcross = "flip-across",
        FlipDown = "flip-down",
        Rotate = "rotate",
        RemovePicture = "remove-picture",
        Pencil = "pencil",
        Eraser = "eraser",
        Line = "line",
        Rectangle = "rectangle",
        Ellipse = "ellipse",
        Fill = "fill",
        Select = "select",
        PlaceStart = "place-start",
        PlaceGoal = "place-goal",
        Check = "check",
        DrawRoute = "draw-route",
        FillAround = "fill-around",
        ClearRoute = "clear-route",
        RollAgain = "roll-again",
        Lock = "lock",
        RemoveRooms = "remove-rooms",
        RestoreRooms = "restore-rooms",
        MakePerfect = "make-perfect",
        Dress = "dress",
        ToThinWalls = "to-thin-walls",
        ToBlocks = "to-blocks",
        AddToBook = "add-to-book",
        ReturnToBook = "return-to-book",
        AddMazes = "add-mazes",
        EditMaze = "edit-maze",
        MoveEarlier = "move-earlier",
        MoveLater = "move-later",
        RemoveMaze = "remove-maze",
        SortByLevel = "sort-by-level",
        ExportCover = "export-cover",
        Solve = "solve",
        Watch = "watch",
        Compare = "compare",
        Walk = "walk",
        NextMaze = "next-maze",
        HeatMap = "heat-map",
        ShortestCells = "shortest-cells",
        AllPaths = "all-paths",
        RemoveWalls = "remove-walls",
        CopyPath = "copy-path",
        WallsToStones = "walls-to-stones",
        PlayPause = "play-pause",
        StepBack = "step-back",
        StepForward = "step-forward",
        ToStart = "to-start",
        ToEnd = "to-end",
        Slower = "slower",
        Faster = "faster",
        ExportSteps = "export-steps",
        ExportGif = "export-gif",
        Present = "present",
        Predict = "predict",
        Pop = "pop",
        Tree = "tree",
        Lecture = "lecture",
        Grade = "grade",
        SetAssignment = "set-assignment",
        Exam = "exam",
        LinkQuiz = "link-quiz",
        Worksheet = "worksheet",
        NewRound = "new-round",
        Campaign = "campaign",
        Daily = "daily",
        Calendar = "calendar",
        PlayWords = "play-words",
        PlayPack = "play-pack",
        MakePack = "make-pack",
        AddToPack = "add-to-pack",
        ReturnToPack = "return-to-pack",
        Lesson = "lesson",
        SkipLesson = "skip-lesson",
        Lobby = "lobby",
        Continue = "continue",
        CopyId = "copy-id",
        Looks = "looks",
        Statistics = "statistics",
        DealHere = "deal-here",
        ExportSolution = "export-solution",
        PlayBoard = "play-board",
        DealOnShape = "deal-on-shape",
        Restart = "restart",
        NextRound = "next-round",
        PlayMissed = "play-missed",
        Hint = "hint",
        Shuffle = "shuffle",
        Rewind = "rewind",
        Pause = "pause",
        LightKind = "light-kind",
        Replay = "replay",
        Scores = "scores",
        Mute = "mute",
        ShowMaze = "show-maze",
        ShowRooms = "show-rooms",
        ShowBook = "show-book",
        ShowPlay = "show-play",
        ShowDesign = "show-design",
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
        Fit = "fit",
        FullScreen = "full-screen",
        Up = "up",
        Down = "down",
        Left = "left",
        Right = "right",
        Act = "act",
        Back = "back",
        Commands = "commands",
        HowTo = "how-to",
        Shortcuts = "shortcuts",
        About = "about",
    }
}

/// A key with its modifiers. `ctrl` is Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub(crate) ctrl: bool,
    pub(crate) shift: bool,
    pub(crate) key: &'static str,
}

impl Chord {
    fn of(text: &'static str) -> Self {
        Self {
            ctrl: text.contains("Ctrl+"),
            shift: text.contains("Shift+"),
            key: text.rsplit('+').next().unwrap_or(text),
        }
    }
}

impl Command {
    /// The first is the one that menus show.
    pub(crate) fn chords(self) -> impl Iterator<Item = Chord> {
        let chords = match self {
            Self::New => "Ctrl+N",
            Self::Generate => "Ctrl+G",
            Self::NewRooms => "Ctrl+Shift+G",
            Self::MakeBook => "Ctrl+B",
            Self::Crop => "Ctrl+Shift+R",
            Self::Ellipse => "O",
            Self::ShowRooms => "Ctrl+4",
            Self::ShowBook => "Ctrl+5",
            Self::DrawRoute => "L",
            Self::FillAround => "F",
            Self::RollAgain => "R",
            Self::Lock | Self::SkipLesson => "K",
            Self::RestoreRooms | Self::AddMazes => "Insert A",
            Self::Dress => "Ctrl+D",
            Self::AddToBook | Self::AddToPack => "Ctrl+Shift+B",
            Self::EditMaze => "Enter",
            Self::MoveEarlier => "Shift+Left Shift+Up",
            Self::MoveLater => "Shift+Right Shift+Down",
            Self::Open => "Ctrl+O",
            Self::Save => "Ctrl+S",
            Self::SaveAs => "Ctrl+Shift+S",
            Self::Export => "Ctrl+E",
            Self::Quit => "Ctrl+Q",
            Self::Undo => "Ctrl+Z",
            Self::Redo => "Ctrl+Shift+Z Ctrl+Y",
            Self::Cut => "Ctrl+X",
            Self::Copy => "Ctrl+C",
            Self::Paste => "Ctrl+V",
            Self::SelectAll => "Ctrl+A",
            Self::Erase | Self::RemoveRooms | Self::RemoveMaze => "Delete Backspace",
            Self::Resize => "Ctrl+R",
            Self::Pencil => "B",
            Self::Eraser => "E",
            Self::Line => "L",
            Self::Rectangle => "R",
            Self::Fill => "F",
            Self::Select => "V",
            Self::PlaceStart => "S",
            Self::PlaceGoal => "G",
            Self::Check => "C",
            Self::Solve => "F5",
            Self::Watch => "F6",
            Self::Compare | Self::PlayBoard => "F7",
            Self::Walk | Self::DealOnShape => "F8",
            Self::PlayPause => "Space",
            Self::StepBack => "Left PageUp",
            Self::StepForward => "Right PageDown",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Present => "F9",
            Self::Predict => "Y",
            Self::Tree => "T",
            Self::Pop => "Backspace P",
            Self::ToStart => "Home",
            Self::ToEnd => "End",
            Self::Slower | Self::Down => "Down",
            Self::Faster | Self::Up => "Up",
            Self::NewRound => "F2",
            Self::Campaign => "F3",
            Self::Daily => "F4",
            Self::Calendar => "Shift+F4",
            Self::Lobby => "Ctrl+L",
            Self::Looks => "Ctrl+T",
            Self::CopyId => "Ctrl+I",
            Self::Restart => "Ctrl+R",
            Self::NextRound | Self::NextMaze => "N",
            Self::PlayMissed => "W",
            Self::Hint => "H",
            Self::Shuffle => "S",
            Self::Rewind => "B",
            Self::Pause => "P",
            Self::LightKind => "L",
            Self::Replay => "R",
            Self::Mute => "M",
            Self::ShowMaze => "Ctrl+1",
            Self::ShowPlay => "Ctrl+2",
            Self::ShowDesign => "Ctrl+3",
            Self::ZoomIn => "Plus Equals Shift+Plus Shift+Equals",
            Self::ZoomOut => "Minus",
            Self::Fit => "0",
            Self::FullScreen => "F11",
            Self::Act => "Space Enter",
            Self::Back => "Escape",
            Self::Commands => "Ctrl+K",
            Self::HowTo => "F1",
            Self::Shortcuts => "Shift+F1",
            _ => "",
        };
        chords.split_whitespace().map(Chord::of)
    }

    /// What the main button does on the card that a round is showing.
    pub(crate) fn main_of(round: &Round) -> Option<Self> {
        Some(match round.phase() {
            Phase::Playing => return None,
            Phase::Paused => Self::Pause,
            Phase::Won | Phase::OutOfTime => Self::NextRound,
            Phase::Stuck if round.can_shuffle() => Self::Shuffle,
            Phase::Stuck if round.can_undo() => Self::Rewind,
            Phase::Stuck => Self::Restart,
        })
    }

    pub(crate) fn tool(self) -> Option<Tool> {
        Some(match self {
            Self::Pencil => Tool::Pencil,
            Self::Eraser => Tool::Eraser,
            Self::Line | Self::DrawRoute => Tool::Line,
            Self::Rectangle => Tool::Rectangle,
            Self::Ellipse => Tool::Ellipse,
            Self::Fill => Tool::Fill,
            Self::Select => Tool::Select,
            Self::PlaceStart => Tool::Start,
            Self::PlaceGoal => Tool::Goal,
            Self::Check => Tool::Check,
            _ => return None,
        })
    }

    /// Whether it is offered whatever kind of document is open. Each kind lists the others that it has.
    pub(super) fn is_general(self) -> bool {
        use Command::*;
        let files = [New, Generate, NewRooms, MakeBook, Open, ReadAgain, Save, SaveAs, Export, Paste, Quit];
        let cursor = [Undo, Redo, Up, Down, Left, Right, Act, Back];
        let timeline = [PlayPause, StepBack, StepForward, ToStart, ToEnd, Slower, Faster];
        let games = [Lobby, NewRound, Campaign, Daily, Calendar, PlayWords, PlayPack, MakePack, WallsToStones];
        let records = [Looks, Statistics, Scores, Mute];
        let class = [Lecture, Grade, SetAssignment, Exam, LinkQuiz, Worksheet];
        let window = [ShowMaze, ShowRooms, ShowBook, ShowPlay, ShowDesign, ZoomIn, ZoomOut, Fit, FullScreen];
        let help = [Commands, HowTo, Lesson, Shortcuts, About];
        [&files[..], &cursor, &timeline, &games, &records, &class, &window, &help].iter().any(|own| own.contains(&self))
    }

    /// Those of a document that is edited as a grid.
    pub(super) const FOR_CELLS: &[Self] = {
        use Command::*;
        &[
            Cut,
            Copy,
            SelectAll,
            Erase,
            Resize,
            Crop,
            Clear,
            Invert,
            Border,
            FlipAcross,
            FlipDown,
            Rotate,
            RemovePicture,
            Pencil,
            Eraser,
            Line,
            Rectangle,
            Ellipse,
            Fill,
            Select,
        ]
    };

    pub(super) const FOR_ROOMS: &[Self] = {
        use Command::*;
        &[DrawRoute, FillAround, ClearRoute, Lock, RemoveRooms, RestoreRooms, MakePerfect, Dress, ToBlocks]
    };

    pub(super) const FOR_BOOKS: &[Self] = {
        use Command::*;
        &[AddMazes, EditMaze, MoveEarlier, MoveLater, RemoveMaze, SortByLevel, ExportCover]
    };

    /// Those of a document that can be searched.
    pub(super) const FOR_SEARCHING: &[Self] = &[
        Self::Solve,
        Self::Watch,
        Self::Present,
        Self::Predict,
        Self::Pop,
        Self::Tree,
        Self::ExportSteps,
        Self::ExportGif,
    ];

    /// Whether it means anything in a scene.
    pub(super) fn fits(self, scene: Scene) -> bool {
        use Command::*;
        use Scene::{Arranging, Editing, Playing, Predicting, Replaying, Walking, Watching};
        match self {
            Save | SaveAs | Export | Copy | CopyId => scene != Scene::Lobby,
            ZoomIn | ZoomOut | Fit => !matches!(scene, Scene::Lobby | Arranging),
            _ if Self::FOR_CELLS.contains(&self) || Self::FOR_ROOMS.contains(&self) => scene == Editing,
            _ if Self::FOR_BOOKS.contains(&self) => scene == Arranging,
            RollAgain => matches!(scene, Editing | Arranging),
            NextMaze => scene == Walking,
            ToThinWalls | AddToBook | ReturnToBook | AddToPack | ReturnToPack => scene == Editing,
            PlaceStart | PlaceGoal | Check | RemoveWalls | CopyPath | DealHere => scene == Editing,
            Solve | Watch | Present => !matches!(scene, Replaying | Scene::Lobby),
            Undo => matches!(scene, Editing | Playing | Walking | Arranging),
            Redo | Hint => matches!(scene, Editing | Playing | Arranging),
            Up | Down | Left | Right => matches!(scene, Editing | Playing | Walking | Predicting | Arranging),
            Act => matches!(scene, Editing | Playing | Predicting),
            Predict | Tree => matches!(scene, Watching | Predicting),
            Pop => scene == Predicting,
            PlayPause | StepBack | StepForward | ToStart | ToEnd | Slower | Faster => {
                matches!(scene, Watching | Replaying)
            }
            ExportSteps | ExportGif => scene == Watching,
            ExportSolution => matches!(scene, Editing | Replaying),
            Continue => scene == Scene::Lobby,
            Restart | NextRound | PlayMissed | SkipLesson | Shuffle | Rewind | Pause | LightKind | Replay => {
                scene == Playing
            }
            _ => true,
        }
    }

    /// The direction of an arrow key.
    pub(super) fn side(self) -> Option<Dir> {
        match self {
            Self::Right => Some(Dir::Right),
            Self::Down => Some(Dir::Down),
            Self::Left => Some(Dir::Left),
            Self::Up => Some(Dir::Up),
            _ => None,
        }
    }

    /// Whether a line, a selection or a stroke that is under way goes on through it.
    pub(super) fn keeps_gesture(self) -> bool {
        self.side().is_some() || matches!(self, Self::Act | Self::Back | Self::ZoomIn | Self::ZoomOut | Self::Fit)
    }
}

impl Status<'_> {
    /// Whether the state of the editor allows a command.
    pub(super) fn can(self, command: Command) -> bool {
        match command {
            Command::Undo => self.can_undo,
            Command::Redo => self.can_redo,
            Command::Cut | Command::Crop => self.hand.selection.is_some(),
            Command::RemovePicture => self.has_picture,
            _ => true,
        }
    }
}
