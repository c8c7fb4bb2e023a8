//! What each input means in what is showing, and which commands can be given.

use super::App;
use super::action::{Action, AppAction, Input};
use super::class::{Activity, ClassAction};
use super::command::{Chord, Command};
use super::design::{Checked, DesignAction};
use super::dialog::Dialog;
use super::edit::{Button, EditAction, REGION_HEADING, Transform};
use super::files::{FileAction, NewBoard, NewRound as Deal};
use super::maze::{MazeAction, Study};
use super::play::{PlayAction, PlayView, RoundAction, Table};
use super::rooms::{RoomsAction, RoomsForm};
use super::services::Request;
use super::store::calendar::today;
use super::store::settings::Setting;
use super::tabs::{Scene, Tab};
use super::watch::{Guess, Playback, TimelineAction};
use crate::formats::drawing;
use crate::link::round::{Occasion, Phase, Round};
use crate::link::{Recipe, Verdict};
use crate::rng::fresh_seed;

const ZOOM_STEP: f32 = 1.4;

fn dialog(dialog: Dialog) -> Action {
    AppAction::ShowDialog(dialog).into()
}

fn in_round(action: RoundAction) -> Action {
    PlayAction::Round(action).into()
}

fn transform(transform: Transform) -> Action {
    EditAction::Transform(transform).into()
}

fn new_round(new: Deal) -> Action {
    FileAction::NewRound(new).into()
}

/// What follows a round that is over.
fn sequel(round: &Round, scores: &super::Scores) -> Action {
    match (round.occasion, round.recipe.clone()) {
        (Occasion::Campaign(level), _) if round.phase() != Phase::Won => new_round(Deal::Level(level)),
        (Occasion::Campaign(level), _) => match (level.next(), scores.next_level()) {
            (Some(next), Some(_)) if next.chapter() == level.chapter() => new_round(Deal::Level(next)),
            (_, Some(_)) => dialog(Dialog::Campaign),
            (_, None) => dialog(Dialog::Ending),
        },
        (Occasion::Pack(level), _) => {
            level.next().map_or(Command::PlayPack.into(), |next| new_round(Deal::InPack(next)))
        }
        (Occasion::Daily(_), _) => Command::Calendar.into(),
        (occasion @ (Occasion::Classic | Occasion::OwnBoard), Some(recipe)) => {
            new_round(Deal::Dealt(Recipe { seed: fresh_seed(), ..recipe }, occasion))
        }
        _ => dialog(Dialog::new_round()),
    }
}

fn is_possible_in_round(command: Command, table: &Table) -> bool {
    let round = table.round();
    match command {
        Command::Undo => round.can_undo(),
        Command::Redo => round.can_redo(),
        Command::Hint => round.phase() == Phase::Playing && round.hints_left() != Some(0),
        Command::Shuffle => round.can_shuffle(),
        Command::Rewind => round.can_undo() && !matches!(round.verdict(), Some(Verdict::Solvable(_))),
        Command::Pause => !table.is_over(),
        Command::NextRound => table.is_over(),
        Command::CopyId => round.recipe.is_some(),
        Command::Replay => round.phase() == Phase::Won,
        _ => true,
    }
}

/// What a command means on a maze of rooms, where that is not what it means elsewhere.
fn in_rooms(command: Command) -> Option<RoomsAction> {
    Some(match command {
        Command::Undo => RoomsAction::Undo,
        Command::Redo => RoomsAction::Redo,
        Command::Solve => RoomsAction::Solve,
        Command::Watch => RoomsAction::Watch,
        Command::Walk => RoomsAction::Walk,
        Command::Act => RoomsAction::Act,
        Command::Back => RoomsAction::Back,
        _ => command
            .tool()
            .map(RoomsAction::TakeUp)
            .or(command.side().map(|dir| RoomsAction::Arrow { dir, is_other: false }))?,
    })
}

impl App {
    pub(crate) fn can(&self, command: Command) -> bool {
        let (tabs, scene) = (&self.tabs, self.tabs.scene());
        let is_possible = match (command, tabs.editor(), tabs.table()) {
            (Command::Continue, ..) => tabs.play.table().is_some_and(|table| !table.is_over()),
            (Command::ReadAgain, ..) => self.files.can_read_again(),
            (Command::Undo, ..) if let Some(rooms) = tabs.shown_rooms() => {
                scene == Scene::Walking || rooms.history().can_undo()
            }
            (Command::Redo, ..) if let Some(rooms) = tabs.shown_rooms() => rooms.history().can_redo(),
            (Command::CopyId, ..) if let Some(rooms) = tabs.shown_rooms() => rooms.maze().id.is_some(),
            (_, _, Some(table)) => is_possible_in_round(command, table),
            (Command::Undo, Some(editor), _) => scene == Scene::Walking || editor.can_undo,
            (Command::Redo, Some(editor), _) => scene == Scene::Editing && editor.can_redo,
            (Command::Cut | Command::Crop, Some(editor), _) => editor.hand.selection.is_some(),
            (Command::RemovePicture, Some(editor), _) => editor.has_picture,
            (Command::Predict, ..) => tabs.playback().is_some_and(Playback::can_be_predicted),
            (Command::Pop, ..) => tabs.playback().is_some_and(|playback| playback.lanes[0].script.holds_path),
            (Command::Watch | Command::Present, ..) if tabs.active() == Tab::Design && tabs.playback().is_none() => {
                tabs.design.checked().is_some_and(Checked::was_searched)
            }
            (Command::RemoveWalls, ..) => !tabs.maze.walls_in_the_way().is_empty(),
            (Command::CopyPath, ..) => tabs.maze.path().is_some(),
            _ => true,
        };
        is_possible && command.applies(tabs.active(), scene)
    }

    /// The action that an input stands for now, if any.
    pub(super) fn interpret(&mut self, input: Input) -> Option<Action> {
        let (tab, scene) = (self.tabs.active(), self.tabs.scene());
        Some(match input {
            Input::Command(command) if self.can(command) => {
                if !command.keeps_gesture() {
                    self.tabs.end_gestures();
                }
                self.action_of(command)?
            }
            Input::Command(_) => return None,
            Input::Key(Chord { key: "Enter", ctrl: false, .. }) if let Some(main) = self.main_action() => main,
            Input::Key(chord) => match Command::of_chord(chord, tab, scene) {
                Some(command) => command.into(),
                // With Shift, an arrow key draws as it moves, or takes the other door.
                None => match Command::of_chord(Chord { shift: false, ..chord }, tab, scene)?.side()? {
                    dir if tab == Tab::Rooms => RoomsAction::Arrow { dir, is_other: true }.into(),
                    dir => EditAction::DrawStep(dir).into(),
                },
            },
            Input::Press(pos, button) if tab == Tab::Play => in_round(RoundAction::Press(pos, button)),
            Input::Press(pos, Button::Left) if scene == Scene::Predicting => {
                TimelineAction::Predict(Guess::Cell(pos)).into()
            }
            Input::Press(_, Button::Right) if scene == Scene::Predicting => Command::Pop.into(),
            Input::Drop(_) => return None,
            Input::Press(pos, button) => EditAction::Press(pos, button).into(),
            Input::Edit(action) => match tab {
                Tab::Maze => MazeAction::Edit(action).into(),
                Tab::Design => DesignAction::Edit(action).into(),
                Tab::Play | Tab::Rooms => return None,
            },
            Input::Timeline(action) => match tab {
                Tab::Maze => MazeAction::Timeline(action).into(),
                Tab::Design => DesignAction::Timeline(action).into(),
                Tab::Play => PlayAction::Timeline(action).into(),
                Tab::Rooms => RoomsAction::Timeline(action).into(),
            },
            Input::Paste(text) => {
                let copied = self.tabs.editor().and_then(|editor| editor.copied).filter(|_| scene == Scene::Editing);
                let is_own_region = copied.is_some_and(|copied| copied.trim() == text.trim());
                let is_region = scene == Scene::Editing && text.trim_start().starts_with(REGION_HEADING);
                match tab {
                    _ if is_own_region => EditAction::Paste.into(),
                    Tab::Maze if is_region => MazeAction::PasteRegion(text).into(),
                    Tab::Design if is_region => DesignAction::PasteRegion(text).into(),
                    _ => FileAction::Paste(text).into(),
                }
            }
        })
    }

    /// What the main button does in the lobby, or on the card of a round.
    fn main_action(&self) -> Option<Action> {
        match self.tabs.play.view() {
            _ if self.tabs.active() != Tab::Play => None,
            PlayView::Playing(table) => Command::main_of(table.round()).map(Into::into),
            PlayView::Lobby(_) if self.can(Command::Continue) => Some(Command::Continue.into()),
            PlayView::Lobby(_) => Some(Command::NewRound.into()),
            PlayView::Pack(_) => Some(new_round(Deal::InPack(self.scores().next_in_pack(self.tabs.play.pack()?)?))),
            PlayView::Replaying(..) => None,
        }
    }

    /// There is no catch-all arm here, so that a command without a meaning does not compile.
    fn action_of(&self, command: Command) -> Option<Action> {
        use Command::*;
        let (tab, scene, settings) = (self.tabs.active(), self.tabs.scene(), self.settings());
        let (editor, mode) = (self.tabs.editor(), tab.mode());
        let has_selection = scene == Scene::Editing && editor.is_some_and(|editor| editor.hand.selection.is_some());
        let (rooms, selection) =
            (self.tabs.shown_rooms(), editor.and_then(|editor| editor.hand.selection).filter(|_| has_selection));
        Some(match command {
            _ if let Some(action) = rooms.and(in_rooms(command)) => action.into(),
            New | Generate if rooms.is_some() => self.action_of(NewRooms)?,
            NewRooms => {
                let last =
                    self.tabs.rooms().and_then(|rooms| rooms.maze().id.as_ref()?.parse::<crate::rooms::Recipe>().ok());
                let like_last = last
                    .map(|recipe| RoomsForm::of(crate::rooms::Recipe { seed: fresh_seed(), shape: None, ..recipe }));
                dialog(Dialog::Rooms(like_last.unwrap_or_else(RoomsForm::usual)))
            }
            ShowRooms if self.tabs.rooms().is_none() => self.action_of(NewRooms)?,
            ShowRooms => AppAction::ShowTab(Tab::Rooms).into(),
            MakeBook => dialog(Dialog::book()),
            CopyId if let Some(rooms) = rooms => AppAction::Copy(rooms.maze().id.clone()?).into(),
            Crop => transform(Transform::Crop(selection?)),
            New if tab != Tab::Play => dialog(Dialog::new_board(mode)),
            New | NewRound => dialog(Dialog::new_round()),
            Generate => dialog(Dialog::generate(selection.filter(|_| tab == Tab::Maze).map(|area| area.size()))),
            Open => FileAction::AskToOpen.into(),
            ReadAgain => FileAction::ReadAgain.into(),
            Save => FileAction::Save.into(),
            SaveAs => FileAction::SaveAs.into(),
            Export => {
                let has_cells = rooms.is_none_or(|rooms| rooms.maze().lattice.layout() == crate::rooms::Layout::Square);
                dialog(Dialog::export(mode, self.style(), editor.is_some_and(|editor| editor.has_picture), has_cells))
            }
            ExportSteps => FileAction::ExportSteps.into(),
            ExportGif => FileAction::ExportGif.into(),
            Quit => FileAction::Quit.into(),

            Undo if tab == Tab::Play => in_round(RoundAction::Undo),
            Undo if scene == Scene::Walking => MazeAction::WalkBack.into(),
            Undo => EditAction::Undo.into(),
            Redo if tab == Tab::Play => in_round(RoundAction::Redo),
            Redo => EditAction::Redo.into(),
            Cut => EditAction::Cut.into(),
            Copy if has_selection => EditAction::Copy.into(),
            Copy => FileAction::CopyAs(drawing::DRAWING).into(),
            Paste => Request::Paste.into(),
            SelectAll => EditAction::SelectAll.into(),
            Erase => EditAction::Erase.into(),
            Resize => dialog(Dialog::resize(mode, editor?.size)),
            Clear => transform(Transform::Clear),
            Invert => transform(Transform::Invert),
            Border => transform(Transform::Border),
            FlipAcross => transform(Transform::FlipAcross),
            FlipDown => transform(Transform::FlipDown),
            Rotate => transform(Transform::Rotate),
            RemovePicture => EditAction::RemovePicture.into(),
            Pencil | Eraser | Line | Rectangle | Ellipse | Fill | Select | PlaceStart | PlaceGoal | Check => {
                EditAction::TakeUp(command.tool()?).into()
            }

            Solve if tab == Tab::Maze => MazeAction::Solve.into(),
            Solve => DesignAction::Solve.into(),
            Watch if tab == Tab::Maze => MazeAction::Watch(vec![settings.algorithm]).into(),
            Watch => DesignAction::Watch.into(),
            Compare => match self.tabs.maze.watchable_searches() {
                Ok(searches) => dialog(Dialog::Compare(searches)),
                Err(error) => AppAction::Fail(error).into(),
            },
            Walk => MazeAction::BeginWalk.into(),
            HeatMap => MazeAction::Study(Study::Heat).into(),
            ShortestCells => MazeAction::Study(Study::ShortestCells).into(),
            AllPaths => MazeAction::ListPaths.into(),
            RemoveWalls => MazeAction::RemoveWalls.into(),
            CopyPath => MazeAction::CopyPath.into(),
            WallsToStones => FileAction::NewBoard(NewBoard::WallsAsStones).into(),

            PlayPause => TimelineAction::PlayPause.into(),
            StepBack => TimelineAction::StepBack.into(),
            StepForward => TimelineAction::StepForward.into(),
            ToStart => TimelineAction::ToStart.into(),
            ToEnd => TimelineAction::ToEnd.into(),
            Slower => TimelineAction::Slower.into(),
            Faster => TimelineAction::Faster.into(),

            Present => AppAction::Present(!self.is_presenting()).into(),
            Predict => TimelineAction::BeginPredicting.into(),
            Pop => TimelineAction::Predict(Guess::Pop).into(),
            MarkAnswers => ClassAction::Begin(Activity::Marking).into(),
            TestProgram => ClassAction::Begin(Activity::Testing).into(),
            LinkQuiz => ClassAction::Begin(Activity::Quiz).into(),
            Worksheet => ClassAction::Begin(Activity::Worksheet).into(),

            Campaign => dialog(Dialog::Campaign),
            Daily => new_round(Deal::Daily(today())),
            Calendar => dialog(Dialog::Calendar { months_back: 0 }),
            PlayWords => dialog(Dialog::Words { copies: 1 }),
            PlayPack => match &settings.last_pack {
                Some(path) if std::path::Path::new(path).is_file() => FileAction::Open(path.into()).into(),
                _ => FileAction::AskToOpen.into(),
            },
            MakePack => dialog(Dialog::MakePack),
            Lobby => PlayAction::ToLobby.into(),
            Continue => PlayAction::Continue.into(),
            CopyId => AppAction::Copy(self.tabs.table()?.round().recipe.as_ref()?.to_string()).into(),
            Looks => dialog(Dialog::Looks),
            Statistics => dialog(Dialog::Statistics),
            DealHere => DesignAction::Deal.into(),
            ExportSolution => FileAction::ExportSolution.into(),
            PlayBoard => new_round(Deal::OnDesignedBoard),
            DealOnShape => new_round(Deal::OnDesignedShape),
            Restart => new_round(Deal::Restart),
            NextRound => sequel(self.tabs.table()?.round(), self.scores()),
            Hint if tab == Tab::Design => DesignAction::Hint.into(),
            Hint => in_round(RoundAction::Hint),
            Shuffle => in_round(RoundAction::Shuffle),
            Rewind => in_round(RoundAction::Rewind),
            Pause => in_round(RoundAction::Pause),
            LightKind => in_round(RoundAction::LightKind),
            Replay => PlayAction::Replay.into(),
            Scores => dialog(Dialog::Scores),
            Mute => Setting::Muted(!settings.is_muted).into(),

            ShowMaze => AppAction::ShowTab(Tab::Maze).into(),
            ShowPlay => AppAction::ShowTab(Tab::Play).into(),
            ShowDesign => AppAction::ShowTab(Tab::Design).into(),
            ZoomIn => Request::Zoom(ZOOM_STEP).into(),
            ZoomOut => Request::Zoom(1.0 / ZOOM_STEP).into(),
            Fit => Request::Fit.into(),
            FullScreen => Request::FullScreen.into(),

            Up | Down | Left | Right => match scene {
                Scene::Playing => in_round(RoundAction::MoveCursor(command.side()?)),
                Scene::Predicting => TimelineAction::Predict(Guess::Aim(command.side()?)).into(),
                Scene::Walking => MazeAction::Walk(command.side()?).into(),
                _ => EditAction::MoveCursor(command.side()?).into(),
            },
            Act if tab == Tab::Play => in_round(RoundAction::Act),
            Act if scene == Scene::Predicting => TimelineAction::Predict(Guess::AtCursor).into(),
            Act => EditAction::Act.into(),
            Back if scene == Scene::Predicting => TimelineAction::StopPredicting.into(),
            Back if self.is_presenting() => AppAction::Present(false).into(),
            Back => match tab {
                Tab::Maze => MazeAction::Back.into(),
                Tab::Design => DesignAction::Back.into(),
                Tab::Play => PlayAction::Back.into(),
                Tab::Rooms => RoomsAction::Back.into(),
            },
            HowTo => dialog(Dialog::HowTo),
            Shortcuts => dialog(Dialog::Shortcuts),
            About => dialog(Dialog::About),
        })
    }
}
