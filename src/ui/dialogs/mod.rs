//! The dialogs, one at a time, over a dimmed window.

mod boards;
mod campaign;
mod class;
mod commands;
mod dress;
mod frame;
mod game;
mod help;
mod import;
mod looks;
mod new;
mod pack;
mod picture;
mod progress;
mod publish;
mod readings;
mod runs;
mod with_preview;
mod words;

use egui::{Context, ProgressBar, Ui};

pub(super) use frame::{Buttons, body_height, modal};

use super::board::PreviewCanvas;
use super::desk::Desk;
use super::theme;
use crate::app::action::{Action, AppAction};
use crate::app::dialog::Dialog;
use crate::app::files::{FileAction, Question, QuestionAnswer};
use crate::app::jobs::Progress;
use crate::app::store::file_name;
use crate::app::{App, Modal};
use crate::text::Msg;

/// How a dialog stands after a frame. With no answer it stays up.
enum DialogState {
    Open,
    Closed,
    Chosen(Box<Action>),
}

impl DialogState {
    fn chosen(action: impl Into<Action>) -> Self {
        Self::Chosen(Box::new(action.into()))
    }

    /// `action` gives what any answer but No stands for.
    fn of<A: Into<Action>>(answer: Option<QuestionAnswer>, action: impl FnOnce(QuestionAnswer) -> Option<A>) -> Self {
        match answer {
            None => Self::Open,
            Some(QuestionAnswer::No) => Self::Closed,
            Some(answer) => action(answer).map_or(Self::Open, Self::chosen),
        }
    }
}

/// A dialog that only tells something.
fn page(ctx: &Context, title: Msg, width: f32, body: impl FnOnce(&mut Ui)) -> DialogState {
    let answer = modal(ctx, title, width, |ui| {
        body(ui);
        Buttons::close()
    });
    if answer.is_some() { DialogState::Closed } else { DialogState::Open }
}

fn ask(
    ctx: &Context,
    title: Msg,
    question: Msg,
    choices: impl Into<Vec<(QuestionAnswer, Msg)>>,
) -> Option<QuestionAnswer> {
    modal(ctx, title, 430.0, |ui| {
        ui.label(question.to_string());
        Buttons::of(choices)
    })
}

fn question(ctx: &Context, question: &Question, preview: &mut PreviewCanvas, desk: Desk) -> Option<QuestionAnswer> {
    let cancel = (QuestionAnswer::No, msg!("cancel"));
    match question {
        Question::Unsaved { name, .. } => {
            let choices = [(QuestionAnswer::Yes, msg!("do-save")), cancel, (QuestionAnswer::Other, msg!("dont-save"))];
            ask(ctx, msg!("title-unsaved"), msg!("ask-unsaved", name = name.as_str()), choices)
        }
        Question::Overwrite { path, has_changed, .. } => {
            let text = if *has_changed { msg!("ask-changed") } else { msg!("ask-replace") };
            let choices = [(QuestionAnswer::Other, msg!("other-name")), cancel, (QuestionAnswer::Yes, msg!("replace"))];
            ask(ctx, msg!("title-overwrite"), text.with("name", file_name(path)), choices)
        }
        Question::Abandon(_) => {
            let choices = [(QuestionAnswer::No, msg!("keep-playing")), (QuestionAnswer::Yes, msg!("start-anew"))];
            ask(ctx, msg!("title-abandon"), msg!("ask-abandon"), choices)
        }
        Question::DropChanges { name, .. } => {
            let choices = [(QuestionAnswer::No, msg!("go-back")), (QuestionAnswer::Yes, msg!("discard"))];
            ask(ctx, msg!("title-drop-changes"), msg!("ask-drop-changes", name = name.as_str()), choices)
        }
        Question::Recover(orphan) => {
            let names: Vec<String> =
                orphan.boards().iter().map(|(slot, name)| format!("{name} ({})", slot.label())).collect();
            let choices = [
                (QuestionAnswer::Yes, msg!("restore")),
                (QuestionAnswer::No, msg!("later")),
                (QuestionAnswer::Other, msg!("discard")),
            ];
            ask(ctx, msg!("title-recover"), msg!("ask-recover", names = names.join(&tr!("list-separator"))), choices)
        }
        Question::Import(previewing) if previewing.is_of_picture() => picture::show(ctx, previewing, preview, desk),
        Question::Import(previewing) => import::show(ctx, previewing, preview, desk),
    }
}

fn dialog(ctx: &Context, shown: &Dialog, desk: Desk) {
    let mut draft = shown.clone();
    let outcome = match &mut draft {
        Dialog::New(form) => new::show(ctx, form, desk),
        Dialog::Resize(form) => boards::resize(ctx, form),
        Dialog::Inlay { seed, size } => new::inlay(ctx, seed, *size, desk),
        Dialog::Book(book) => publish::book(ctx, book, desk),
        Dialog::Dress(form) => dress::show(ctx, form, desk),
        Dialog::Export(form) => publish::export(ctx, form, desk),
        Dialog::Commands(list) => commands::show(ctx, list, desk),
        Dialog::Compare(form) => runs::compare(ctx, form, desk),
        Dialog::Figure(form) => runs::figure(ctx, form),
        Dialog::NewRound { id } => game::new_round(ctx, id, desk),
        Dialog::Campaign(shown) => campaign::map(ctx, shown, desk),
        Dialog::Ending(ended) => campaign::ending(ctx, *ended, desk),
        Dialog::Calendar { months_back } => progress::calendar(ctx, months_back, desk),
        Dialog::Looks => looks::show(ctx, desk),
        Dialog::Words(form) => words::show(ctx, form, desk),
        Dialog::MakePack => pack::show(ctx, desk.pack_draft(), desk),
        Dialog::Statistics => page(ctx, msg!("do-statistics"), 580.0, |ui| progress::statistics(ui, desk)),
        Dialog::Scores => page(ctx, msg!("title-scores"), 560.0, |ui| progress::scores(ui, desk)),
        Dialog::HowTo(mode) => help::how_to(ctx, mode, desk),
        Dialog::Shortcuts => page(ctx, msg!("do-shortcuts"), 820.0, |ui| help::shortcuts(ui, desk.tabs())),
        Dialog::About => page(ctx, msg!("do-about"), 440.0, help::about),
    };
    match outcome {
        DialogState::Open if draft != *shown => desk.send(AppAction::ReviseDialog(draft)),
        DialogState::Open => {}
        DialogState::Closed => desk.send(AppAction::CloseDialog),
        DialogState::Chosen(action) => {
            desk.send(AppAction::CloseDialog);
            desk.send(*action);
        }
    }
}

fn progress(ctx: &Context, job: &Progress, desk: Desk) {
    let answer = modal(ctx, job.task().label(), 320.0, |ui| {
        ui.add(ProgressBar::new(job.share()).desired_height(8.0).fill(theme::ACCENT));
        Buttons::of([(QuestionAnswer::No, msg!("cancel"))]).without_usual()
    });
    desk.send_changed(answer, |_| AppAction::CancelJob);
}

pub(super) fn show(ctx: &Context, app: &App, preview: &mut PreviewCanvas, desk: Desk) {
    if let Some(job) = app.progress().filter(|job| job.is_blocking()) {
        if job.is_slow() {
            progress(ctx, &job, desk);
        }
        return;
    }
    match app.modal() {
        Some(Modal::Failure(error)) => {
            let answer = ask(ctx, msg!("title-failure"), error.message(), [(QuestionAnswer::No, msg!("close"))]);
            desk.send_changed(answer, |_| AppAction::DismissFailure);
        }
        Some(Modal::Question(asked)) => desk.send_changed(question(ctx, asked, preview, desk), FileAction::Answer),
        Some(Modal::Dialog(shown)) => dialog(ctx, shown, desk),
        Some(Modal::Class(sitting)) => class::show(ctx, sitting, app.progress(), preview, desk),
        // The picker shows that one.
        Some(Modal::Picking(_)) | None => {}
    }
}
