//! Boards coming into the app and going out of it, with the questions that keep work from being lost.

mod import;
mod mending;
mod opened;
mod opening;
mod paperwork;
mod previewing;
mod question;
mod recovery;
mod rounds;
mod saving;
mod tracing;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use import::Preview;
use import::{Guess, Import};
pub(crate) use mending::{MendAction, MendTool, Mending};
use opened::Opened;
pub(crate) use paperwork::Paperwork;
pub(crate) use previewing::Previewing;
use question::Intent;
pub(crate) use question::{FileToWrite, Picked, Picking, Question, QuestionAnswer};
use recovery::{Autosaver, Orphan, UnsavedWork};
pub(crate) use tracing::Tracing;

use super::book::BookForm;
use super::edit::{Origin, Revision};
use super::examples::Example;
use super::jobs::Job;
use super::rooms::RoomsForm;
use super::services::{Request, Services};
use super::snapshot::Export;
use super::store::pack_draft::SeenLevel;
use super::store::settings::Setting;
use super::tabs::{Tab, Tabs};
use super::watch::figure::FigureForm;
use crate::Result;
use crate::classroom::case::Case;
use crate::formats::native::pack::StoredLevel;
use crate::formats::{Format, Mode, Notices, Options};
use crate::grid::Size;
use crate::launch::Launch;
use crate::link::campaign::CampaignLevel;
use crate::link::pack::PackLevel;
use crate::link::primer::Exercise;
use crate::photo::Photo;
use crate::{link, maze, rooms};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NewBoard {
    Blank(Mode, Size),
    Generated {
        recipe: maze::Recipe,
        is_watched: bool,
    },
    Rooms(RoomsForm),
    /// A deal, to be changed in Design.
    Dealt(link::Recipe),
    Example(Example),
    /// A Lianliankan board from the maze.
    WallsAsStones,
    /// The maze of blocks, redrawn.
    AsThinWalls,
    AsBlocks,
    Book(Box<BookForm>),
    /// The book's selected maze, to be edited.
    FromBook,
    /// A level of the pack draft, to be edited.
    FromPack(SeenLevel),
    ToWalk(rooms::Layout, rooms::Level),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NewRound {
    /// With the options last chosen.
    Classic,
    Level(CampaignLevel),
    /// The date, as `yyyymmdd`.
    Daily(u32),
    InPack(PackLevel),
    /// A level of the pack draft.
    Trial(StoredLevel),
    Dealt(link::Recipe),
    Words {
        list: Vec<link::WordPair>,
        part_size: usize,
        copies: usize,
        rules: link::Rules,
    },
    NextWords,
    MissedWords,
    Lesson(Exercise),
    /// Whatever was asked for when the lesson began.
    AfterLesson,
    /// Another deal like the last.
    Again,
    OnDesignedBoard,
    OnDesignedShape,
    Restart,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FileAction {
    NewBoard(NewBoard),
    NewRound(NewRound),
    AskToOpen,
    AskForFolder,
    Open(PathBuf),
    /// A board as text, or an ID.
    Paste(String),
    PastePicture(Photo),
    /// Brings the preview up for the last import.
    ReadAgain,
    /// Changes the options in the preview.
    Reread(Options),
    Mend(MendAction),
    Save,
    SaveAs,
    Export(Export),
    PrintBook,
    PrintCover,
    ExportSteps,
    ExportGif,
    ExportFigure(FigureForm),
    Write(Box<Paperwork>),
    /// Opens a saved lesson, and watches its search.
    Teach(PathBuf),
    ExportSolution,
    ExportText {
        name: String,
        extension: &'static str,
        text: String,
    },
    /// Opens a test case, and steps through the search that gets it right.
    Demonstrate(Box<Case>),
    CopyAs(Format),
    /// The file dialog's answer. With none, it was cancelled.
    Picked(Option<Picked>),
    Answer(QuestionAnswer),
    Quit,
}

enum Arrival {
    Made(Opened),
    Imported(Guess, Import),
    /// Each board with the autosave that it was read from.
    Restored(Vec<(PathBuf, Result<Opened>)>, Orphan),
}

enum Written {
    Saved { tab: Tab, state: Revision, origin: Origin, then: Option<Intent> },
    Exported { name: String, lost: Notices },
}

pub(super) struct Files {
    /// The last is on top.
    questions: Vec<Question>,
    picking: Option<Picking>,
    /// Kept so that it can be read again another way.
    last_import: Option<Import>,
    after_lesson: Option<NewRound>,
    incoming: Job<Arrival>,
    outgoing: Job<Written>,
    autosaver: Autosaver,
    /// Whether the person has chosen to quit, with or without saving.
    has_quit: bool,
}

fn work<'a>(tabs: &'a Tabs, questions: &'a [Question], has_quit: bool) -> UnsavedWork<'a> {
    let previewed = questions.iter().filter_map(Question::incoming).find(|opened| opened.adjusted.is_some());
    UnsavedWork { tabs, previewed, has_quit }
}

impl Files {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        Self {
            questions: Vec::new(),
            picking: None,
            last_import: None,
            after_lesson: None,
            incoming: Job::default(),
            outgoing: Job::default(),
            autosaver: Autosaver::new(folder, services),
            has_quit: false,
        }
    }

    pub(super) fn question(&self) -> Option<&Question> {
        self.questions.last()
    }

    pub(super) fn picking(&self) -> Option<&Picking> {
        self.picking.as_ref()
    }

    /// Gives up the dialog for a file to open, whose answer is for someone else.
    pub(super) fn hand_over_picking(&mut self) -> bool {
        self.picking.take_if(|picking| picking.output.is_none()).is_some()
    }

    pub(super) fn can_read_again(&self) -> bool {
        self.last_import.is_some()
    }

    pub(super) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Does what the command line asked, and offers back what an earlier run left.
    pub(super) fn launch(&mut self, launch: Launch, tabs: &mut Tabs, services: &mut Services) {
        if let Some(mode) = launch.mode {
            tabs.show(Tab::first_of(mode));
        }
        let orphan = self.autosaver.recover(launch.play.is_none(), tabs, services);
        self.questions.extend(orphan.map(Question::Recover));
        let is_told = launch.mode.is_some() || launch.options != Options::default();
        if let Some(path) = launch.file {
            self.open(path, is_told.then_some(launch.options), tabs, services);
        } else if let Some(game) = launch.play {
            self.play_named(PathBuf::from(game), Options { mode: Mode::Link, ..launch.options }, services);
        }
    }

    pub(super) fn handle(&mut self, action: FileAction, tabs: &mut Tabs, services: &mut Services) {
        match action {
            FileAction::NewBoard(new) => self.new_board(new, tabs, services),
            FileAction::NewRound(new) => self.new_round(new, tabs, services),
            FileAction::AskToOpen | FileAction::AskForFolder => {
                let (folder, wants_folder) = (services.settings().folder(), action == FileAction::AskForFolder);
                self.picking = Some(Picking { output: None, name: String::new(), folder, wants_folder });
            }
            FileAction::Teach(path) => self.teach(path, services),
            FileAction::Write(paperwork) => self.ask_where(FileToWrite::Paperwork(paperwork), tabs, services),
            FileAction::ExportFigure(form) => self.ask_where(FileToWrite::Figure(form), tabs, services),
            FileAction::Open(path) => self.open(path, None, tabs, services),
            FileAction::Paste(text) => self.paste(text, tabs, services),
            FileAction::PastePicture(photo) => self.paste_picture(photo, tabs, services),
            FileAction::ReadAgain => {
                if let Some(import) = self.last_import.clone() {
                    self.preview(import, None, services);
                }
            }
            FileAction::Reread(options) => {
                if let Some(Question::Import(previewing)) = self.questions.last_mut() {
                    previewing.reread(options, &mut services.jobs);
                }
            }
            FileAction::Mend(action) => {
                if let Some(Question::Import(previewing)) = self.questions.last_mut() {
                    previewing.mend(action, &mut services.jobs);
                }
            }
            FileAction::Save => self.save(None, tabs, services),
            FileAction::SaveAs => self.ask_where(FileToWrite::Board { then: None }, tabs, services),
            FileAction::Export(export) => self.ask_where(FileToWrite::Export(export), tabs, services),
            FileAction::PrintBook | FileAction::PrintCover => match tabs.book().book().pages().require_printable() {
                Ok(()) => {
                    self.ask_where(FileToWrite::Book { is_cover: action == FileAction::PrintCover }, tabs, services)
                }
                Err(error) => services.fail(error),
            },
            FileAction::ExportSteps => self.ask_where(FileToWrite::Steps, tabs, services),
            FileAction::ExportSolution => self.ask_where(FileToWrite::Solution, tabs, services),
            FileAction::ExportGif => self.ask_where(FileToWrite::Gif, tabs, services),
            FileAction::ExportText { name, extension, text } => {
                self.ask_where(FileToWrite::Text { name, extension, text }, tabs, services)
            }
            FileAction::Demonstrate(case) => self.demonstrate(*case, tabs, services),
            FileAction::CopyAs(format) => saving::copy_as(format, tabs, services),
            FileAction::Picked(picked) => self.take_picked(picked, tabs, services),
            FileAction::Answer(answer) => self.take_answer(answer, tabs, services),
            FileAction::Quit => self.quit(&[], tabs, services),
        }
    }

    pub(super) fn take_results(&mut self, tabs: &mut Tabs, services: &mut Services) {
        match self.outgoing.take() {
            Some(Ok(written)) => self.conclude(written, tabs, services),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
        match self.incoming.take() {
            Some(Ok(arrival)) => self.receive(arrival, tabs, services),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
        for question in &mut self.questions {
            if let Question::Import(previewing) = question {
                previewing.take_results();
            }
        }
    }

    pub(super) fn keep_stored(&mut self, tabs: &Tabs, services: &mut Services) {
        self.autosaver.keep_stored(work(tabs, &self.questions, self.has_quit), services);
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        self.autosaver.due().map(|due| due.saturating_sub(now))
    }

    /// After a Quit, only a round under way stays for next time. Otherwise unsaved boards do too.
    pub(super) fn shut_down(&mut self, tabs: &Tabs) {
        self.autosaver.shut_down(work(tabs, &self.questions, self.has_quit));
    }

    fn conclude(&mut self, written: Written, tabs: &mut Tabs, services: &mut Services) {
        match written {
            Written::Saved { tab, state, origin, then } => {
                services.say(msg!("saved", name = origin.name.as_str()));
                if let Some((path, _)) = &origin.file {
                    services.set(Setting::Used(path.clone()));
                }
                tabs.mark_saved(tab, state, origin);
                if let Some(intent) = then {
                    self.proceed(intent, tabs, services);
                }
            }
            Written::Exported { name, lost } => {
                services.say(msg!("exported", name = name));
                services.warn_of(lost);
            }
        }
    }

    fn take_picked(&mut self, picked: Option<Picked>, tabs: &mut Tabs, services: &mut Services) {
        let (Some(picking), Some(Picked { path, has_asked })) = (self.picking.take(), picked) else { return };
        let Some(output) = picking.output else { return self.open(path, None, tabs, services) };
        let completed = output.complete(&path);
        if completed.exists() && (completed != path || !has_asked) {
            self.questions.push(Question::Overwrite { path: completed, output, has_changed: false });
        } else {
            self.write(completed, output, tabs, services);
        }
    }

    fn take_answer(&mut self, answer: QuestionAnswer, tabs: &mut Tabs, services: &mut Services) {
        let Some(question) = self.questions.pop() else { return };
        match (question, answer) {
            (Question::Unsaved { tab, then, .. }, QuestionAnswer::Yes) => {
                tabs.show(tab);
                self.save(Some(then), tabs, services);
            }
            (Question::Unsaved { then, .. }, QuestionAnswer::Other) => self.proceed(then, tabs, services),
            (Question::Overwrite { path, output, .. }, QuestionAnswer::Yes) => self.write(path, output, tabs, services),
            (Question::Overwrite { output, .. }, QuestionAnswer::Other) => self.ask_where(output, tabs, services),
            (Question::Abandon(opened), QuestionAnswer::Yes) => opening::install(*opened, tabs, services),
            (Question::Abandon(opened), QuestionAnswer::No) => opening::keep_playing(&opened, tabs, services),
            (Question::Recover(orphan), QuestionAnswer::Yes) => self.restore(orphan, services),
            (Question::Recover(orphan), QuestionAnswer::Other) => orphan.discard(),
            (Question::Import(previewing), QuestionAnswer::Yes) => {
                if let Some((opened, import)) = previewing.accept() {
                    self.accept(opened, import, tabs, services);
                }
            }
            (Question::Import(previewing), QuestionAnswer::No) if previewing.mending().can_undo() => {
                let confirmation = Question::DropChanges { name: previewing.name(), is_quitting: false };
                self.questions.extend([Question::Import(previewing), confirmation]);
            }
            (Question::DropChanges { is_quitting: false, .. }, QuestionAnswer::Yes) => drop(self.questions.pop()),
            (Question::DropChanges { is_quitting: true, .. }, QuestionAnswer::Yes) => {
                self.questions.retain(|question| question.changed_board().is_none());
                self.quit(&[], tabs, services);
            }
            (Question::Abandon(_) | Question::Import(_) | Question::DropChanges { .. }, QuestionAnswer::Other) => {}
            (_, QuestionAnswer::No) => {}
        }
    }

    fn ask_about_unsaved(&mut self, tab: Tab, then: Intent, tabs: &mut Tabs) {
        tabs.show(tab);
        let name = tabs.shown().filing().map(|filing| filing.origin.name.clone()).unwrap_or_default();
        self.questions.push(Question::Unsaved { tab, name, then });
    }

    fn proceed(&mut self, intent: Intent, tabs: &mut Tabs, services: &mut Services) {
        match intent {
            Intent::Install(opened) => opening::install(*opened, tabs, services),
            Intent::Quit(asked) => self.quit(&asked, tabs, services),
        }
    }

    /// Asks about each unsaved board that is not among those `asked` about already, and then closes the window.
    fn quit(&mut self, asked: &[Tab], tabs: &mut Tabs, services: &mut Services) {
        if matches!(self.question(), Some(Question::Unsaved { then: Intent::Quit(_), .. })) {
            return;
        }
        if let Some(name) = self.questions.iter().find_map(Question::changed_board) {
            self.questions.retain(|question| !matches!(question, Question::DropChanges { .. }));
            return self.questions.push(Question::DropChanges { name, is_quitting: true });
        }
        let is_unsaved = |tab: &Tab| !asked.contains(tab) && tabs.is_modified(*tab);
        match Tab::ALL.into_iter().find(is_unsaved) {
            Some(tab) => {
                // Any other question was about the board that was showing, which may now be another.
                self.picking = None;
                self.questions.retain(|question| matches!(question, Question::Recover(_)));
                self.ask_about_unsaved(tab, Intent::Quit([asked, &[tab]].concat()), tabs);
            }
            None => {
                self.has_quit = true;
                services.request(Request::Close);
            }
        }
    }
}
