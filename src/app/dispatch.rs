//! What each input means in what is showing, and which commands can be given.

use super::App;
use super::action::{Action, AppAction, Input};
use super::book::BookForm;
use super::class::{Activity, ClassAction};
use super::command::{Chord, Command};
use super::command_list::CommandList;
use super::compare_form::CompareForm;
use super::dialog::{Dialog, WordsForm};
use super::edit::{Button, EditAction, REGION_HEADING, Transform};
use super::export_form::ExportForm;
use super::files::{FileAction, NewBoard, NewRound as Deal};
use super::new_form::{BoardKind, NewForm};
use super::play::{PlayAction, PlayView, Sequel};
use super::rooms::DressForm;
use super::scene::Scene;
use super::services::Request;
use super::store::calendar::today;
use super::store::settings::Setting;
use super::store::word_lists::{ListChange, NamedList};
use super::tabs::{BoardInput, Tab, TabAction};
use super::watch::figure::FigureForm;
use super::watch::{Playback, PredictedStep, TimelineAction};
use super::workshop::WorkshopAction;
use crate::choice::Choice;
use crate::formats::{drawing, word_list};
use crate::link::campaign;
use crate::link::occasion::Occasion;
use crate::link::primer::Exercise;
use crate::link::round::Round;
use crate::rng::fresh_seed;

const ZOOM_STEP: f32 = 1.4;

fn dialog(dialog: Dialog) -> Action {
    AppAction::ShowDialog(dialog).into()
}

fn transform(transform: Transform) -> Action {
    EditAction::Transform(transform).into()
}

fn new_round(new: Deal) -> Action {
    FileAction::NewRound(new).into()
}

fn action_after(round: &Round) -> Action {
    match Sequel::of(round) {
        Sequel::NewDeal => new_round(Deal::Again),
        Sequel::SameBoard => new_round(Deal::Restart),
        Sequel::Level(level) => new_round(Deal::Level(level)),
        Sequel::Ending(campaign) => dialog(Dialog::Ending(campaign)),
        Sequel::InPack(level) => new_round(Deal::InPack(level)),
        Sequel::PackMap => Command::PlayPack.into(),
        Sequel::Calendar => Command::Calendar.into(),
        Sequel::NextWords => new_round(Deal::NextWords),
        Sequel::MissedWords => new_round(Deal::MissedWords),
        Sequel::ChooseWords => Command::PlayWords.into(),
        Sequel::ChooseRound => dialog(Dialog::new_round()),
        Sequel::Exercise(exercise) => new_round(Deal::Lesson(exercise)),
        Sequel::AfterLesson => new_round(Deal::AfterLesson),
    }
}

impl App {
    /// Whether the command belongs to what is showing.
    pub(crate) fn applies(&self, command: Command) -> bool {
        self.tabs.shown().applies(command, self.tabs.scene())
    }

    pub(crate) fn can(&self, command: Command) -> bool {
        let shown = self.tabs.shown();
        self.applies(command)
            && match command {
                Command::ReadAgain => self.files.can_read_again(),
                Command::ReturnToBook => self.tabs.is_lent(),
                Command::CopyId => shown.id().is_some(),
                Command::Predict => shown.playback().is_some_and(Playback::can_be_predicted),
                Command::Tree => {
                    shown.playback().is_some_and(|playback| matches!(&playback.lanes[..], [lane] if lane.has_tree()))
                }
                Command::Pop => shown.playback().is_some_and(|playback| playback.lanes[0].script.holds_path),
                _ => shown.can(command),
            }
    }

    fn command_of(&self, chord: Chord) -> Option<Command> {
        let is_meant = |command: &Command| command.chords().any(|own| own == chord) && self.applies(*command);
        Command::ALL.iter().copied().find(is_meant)
    }

    /// The action that an input stands for now, if any.
    pub(super) fn interpret(&mut self, input: Input) -> Option<Action> {
        let scene = self.tabs.scene();
        Some(match input {
            Input::Command(command) if self.can(command) => {
                if !command.keeps_gesture() {
                    self.tabs.end_gestures();
                }
                if let (Some(lecture), Some(timeline)) = (&mut self.lecture, self.tabs.timeline())
                    && lecture.turn(command, timeline)
                {
                    return Some(FileAction::Teach(lecture.current()).into());
                }
                self.action_of(command)?
            }
            Input::Command(_) | Input::Drop(_) => return None,
            Input::Key(Chord { key: "Enter", ctrl: false, .. }) if let Some(main) = self.main_action() => main,
            Input::Key(chord) => match self.command_of(chord) {
                Some(command) => command.into(),
                // With Shift, an arrow key draws as it moves, or takes the other door.
                None => EditAction::DrawStep(self.command_of(Chord { shift: false, ..chord })?.side()?).into(),
            },
            Input::Board(BoardInput::Press(point, button)) if scene == Scene::Predicting => match button {
                Button::Left => TimelineAction::Predict(PredictedStep::At(point)).into(),
                Button::Right => Command::Pop.into(),
            },
            Input::Board(input) => Action::Tab(self.tabs.shown().action_for(input, self.settings())?),
            Input::Paste(text) => match self.tabs.editor() {
                Some(editor) if scene == Scene::Editing && text.trim_start().starts_with(REGION_HEADING) => {
                    let is_own = editor.copied.is_some_and(|copied| copied.trim() == text.trim());
                    if is_own { EditAction::Paste.into() } else { BoardInput::PasteRegion(text).into() }
                }
                _ if word_list::is_likely(&text) => {
                    let list = NamedList::new(self.word_lists().unused_name(), text);
                    self.handle_workshop(WorkshopAction::ReviseLists(ListChange::add(list)));
                    dialog(Dialog::Words(WordsForm::new(true)))
                }
                _ => FileAction::Paste(text).into(),
            },
        })
    }

    /// That of the level that is on the table, or else the first with a level still to win.
    fn campaign_at_hand(&self) -> campaign::Campaign {
        if let Some(Occasion::Campaign(level)) = self.tabs.play.table().map(|table| table.round().occasion) {
            return level.campaign();
        }
        let is_journey_over = self.scores().next_level(campaign::Campaign::Journey).is_none();
        if is_journey_over { campaign::Campaign::Trials } else { campaign::Campaign::Journey }
    }

    /// What the main button does in the lobby, or on the card of a round or a walk.
    fn main_action(&self) -> Option<Action> {
        match self.tabs.play.view() {
            _ if self.tabs.shown().stroll().is_some_and(|stroll| stroll.detour.is_some()) => {
                Some(Command::NextMaze.into())
            }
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
        let (editor, mode, book) = (self.tabs.editor(), tab.mode(), self.tabs.book().book());
        let has_selection = scene == Scene::Editing && editor.is_some_and(|editor| editor.hand.selection.is_some());
        let selection = if has_selection { editor.and_then(|editor| editor.hand.selection) } else { None };
        let new = |kind, is_blank| dialog(Dialog::New(Box::new(NewForm::new(kind, is_blank, &self.tabs, settings))));
        Some(match command {
            NewRooms => new(BoardKind::ThinWalls, false),
            ShowRooms => AppAction::ShowTab(Tab::Rooms).into(),
            MakeBook if tab != Tab::Book && !book.puzzles.is_empty() => AppAction::ShowTab(Tab::Book).into(),
            MakeBook => dialog(Dialog::Book(Box::new(BookForm::new(None)))),
            New if tab == Tab::Book => dialog(Dialog::Book(Box::new(BookForm::new(None)))),
            AddMazes => dialog(Dialog::Book(Box::new(BookForm::new(Some(&book.setup))))),
            ShowBook => AppAction::ShowTab(Tab::Book).into(),
            EditMaze => FileAction::NewBoard(NewBoard::FromBook).into(),
            AddToBook | ReturnToBook => Action::Tab(TabAction::ToBook { is_return: command == ReturnToBook }),
            Export if tab == Tab::Book => FileAction::PrintBook.into(),
            ExportCover => FileAction::PrintCover.into(),
            Dress => dialog(Dialog::Dress(Box::new(DressForm::of(self.tabs.rooms().maze())))),
            ToThinWalls => FileAction::NewBoard(NewBoard::AsThinWalls).into(),
            ToBlocks => FileAction::NewBoard(NewBoard::AsBlocks).into(),
            RollAgain | FillAround | ClearRoute | Lock | RemoveRooms | RestoreRooms | MakePerfect | MoveEarlier
            | MoveLater | RemoveMaze | SortByLevel => BoardInput::Command(command).into(),
            Crop => transform(Transform::Crop(selection?)),
            New if tab != Tab::Play => new(BoardKind::of(tab), tab != Tab::Rooms),
            New | NewRound => dialog(Dialog::new_round()),
            Generate => match (selection, tab) {
                (Some(area), Tab::Maze) => dialog(Dialog::Inlay { seed: fresh_seed(), size: area.size() }),
                (_, Tab::Rooms) => new(BoardKind::ThinWalls, false),
                _ => new(BoardKind::Blocks, false),
            },
            Open => FileAction::AskToOpen.into(),
            ReadAgain => FileAction::ReadAgain.into(),
            Save => FileAction::Save.into(),
            SaveAs => FileAction::SaveAs.into(),
            Export if let Some(playback) = self.tabs.playback() => dialog(Dialog::Figure(FigureForm::of(playback))),
            Export => {
                let (board, has_picture) = (self.tabs.shown().snapshot()?, editor.is_some_and(|own| own.has_picture));
                dialog(Dialog::Export(Box::new(ExportForm::new(
                    &board,
                    mode,
                    has_picture,
                    self.style(),
                    &settings.export,
                ))))
            }
            ExportSteps => FileAction::ExportSteps.into(),
            ExportGif => FileAction::ExportGif.into(),
            Quit => FileAction::Quit.into(),

            Undo => EditAction::Undo.into(),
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
            Pencil | Eraser | Line | Rectangle | Ellipse | Fill | Select | PlaceStart | PlaceGoal | Check
            | DrawRoute => EditAction::TakeUp(command.tool()?).into(),

            Compare => match self.tabs.shown().searched()?.searches() {
                Ok(searches) => dialog(Dialog::Compare(CompareForm::new(searches, settings, tab == Tab::Maze))),
                Err(error) => AppAction::Fail(error).into(),
            },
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
            Pop => TimelineAction::Predict(PredictedStep::Pop).into(),
            Lecture => FileAction::AskForFolder.into(),
            Tree => Setting::ShowsTree(!settings.shows_tree).into(),
            Grade => ClassAction::Begin(Activity::Grading).into(),
            SetAssignment => ClassAction::Begin(Activity::Assignment).into(),
            Exam => ClassAction::Begin(Activity::Exam).into(),
            LinkQuiz => ClassAction::Begin(Activity::Quiz).into(),
            Worksheet => ClassAction::Begin(Activity::Worksheet).into(),

            Campaign => dialog(Dialog::Campaign(self.campaign_at_hand())),
            Daily => new_round(Deal::Daily(today())),
            Calendar => dialog(Dialog::Calendar { months_back: 0 }),
            PlayWords => dialog(Dialog::Words(WordsForm::new(false))),
            PlayPack => match &settings.last_pack {
                Some(path) if std::path::Path::new(path).is_file() => FileAction::Open(path.into()).into(),
                _ => FileAction::AskToOpen.into(),
            },
            MakePack => dialog(Dialog::MakePack),
            Lobby => PlayAction::ToLobby.into(),
            CopyId => AppAction::Copy(self.tabs.shown().id()?).into(),
            Looks => dialog(Dialog::Looks),
            Statistics => dialog(Dialog::Statistics),
            ExportSolution => FileAction::ExportSolution.into(),
            PlayBoard => new_round(Deal::OnDesignedBoard),
            DealOnShape => new_round(Deal::OnDesignedShape),
            Restart => new_round(Deal::Restart),
            NextRound => action_after(self.tabs.table()?.round()),
            PlayMissed => new_round(Deal::MissedWords),
            Lesson => new_round(Deal::Lesson(Exercise::Straight)),
            SkipLesson => new_round(Deal::AfterLesson),
            AddToPack => WorkshopAction::AddDesignedBoard.into(),
            ReturnToPack => WorkshopAction::ReturnDesignedBoard.into(),
            NextMaze => {
                let stroll = self.tabs.shown().stroll()?;
                FileAction::NewBoard(NewBoard::ToWalk(stroll.layout, stroll.next_level())).into()
            }
            Scores => dialog(Dialog::Scores),
            Mute => Setting::Muted(!settings.is_muted).into(),

            ShowMaze => AppAction::ShowTab(Tab::Maze).into(),
            ShowPlay => AppAction::ShowTab(Tab::Play).into(),
            ShowDesign => AppAction::ShowTab(Tab::Design).into(),
            ZoomIn => Request::Zoom(ZOOM_STEP).into(),
            ZoomOut => Request::Zoom(1.0 / ZOOM_STEP).into(),
            Fit => Request::Fit.into(),
            FullScreen => Request::FullScreen.into(),

            Up | Down | Left | Right if scene == Scene::Predicting => {
                TimelineAction::Predict(PredictedStep::Aim(command.side()?)).into()
            }
            Up | Down | Left | Right => EditAction::MoveCursor(command.side()?).into(),
            Act if scene == Scene::Predicting => TimelineAction::Predict(PredictedStep::AtCursor).into(),
            Act => EditAction::Act.into(),
            Back if scene == Scene::Predicting => TimelineAction::StopPredicting.into(),
            Back if self.is_presenting() => AppAction::Present(false).into(),
            Back | Solve | Watch | Walk | HeatMap | ShortestCells | AllPaths | RemoveWalls | CopyPath | DealHere
            | Continue | Hint | Shuffle | Rewind | Pause | LightKind | Replay => BoardInput::Command(command).into(),
            Commands => dialog(Dialog::Commands(CommandList::new(|command| self.can(command)))),
            HowTo => dialog(Dialog::HowTo(mode)),
            Shortcuts => dialog(Dialog::Shortcuts),
            About => dialog(Dialog::About),
        })
    }
}
