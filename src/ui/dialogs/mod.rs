//! The dialogs, one at a time, over a dimmed window.

mod boards;
mod game;
mod help;
mod import;

use std::time::Duration;

use egui::{Align, Context, Frame, Id, Key, Layout, Modal, ProgressBar, ScrollArea, Ui, vec2};

use super::board::Preview;
use super::widgets;
use crate::app::App;
use crate::app::dialog::Dialog;
use crate::app::jobs::{Job, Task};
use crate::app::opening::file_name;
use crate::choice::Choice;
use crate::text::Msg;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Yes,
    /// The dialog's second way forward, such as Don't Save.
    Other,
    No,
}

/// Whether a job has run for long enough to need a progress bar.
pub(super) fn is_slow(job: &Job) -> bool {
    job.began.elapsed() > Duration::from_millis(250)
}

/// Gives what `add` gives, and whether Escape was pressed.
pub(super) fn modal<R>(ctx: &Context, title: Msg, width: f32, add: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let had_popup = ctx.any_popup_open();
    let frame = Frame::window(&ctx.global_style()).inner_margin(20);
    let shown = Modal::new(Id::unique(("dialog", title.key()))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 70.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.heading(title.to_string());
        add(ui)
    });
    (shown.inner, !had_popup && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape)))
}

/// A dialog's body, which scrolls in a low window.
fn scrolled(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - 180.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
        // Clear of the scroll bar.
        ui.set_max_width(ui.available_width() - 12.0);
        add(ui);
    });
}

/// A held key repeats, and must not answer the next dialog too.
fn is_fresh_enter(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { key: Key::Enter, pressed: true, repeat: false, .. })
}

/// The row of buttons, from the right. With `usual`, the first is the one that Enter presses, if that is true.
pub(super) fn buttons<T: Copy>(ui: &mut Ui, choices: &[(T, Msg)], usual: Option<bool>) -> Option<T> {
    let is_entered = ui.input(|input| input.events.iter().any(is_fresh_enter))
        && ui.memory(|memory| memory.focused().is_none_or(|id| id == super::board::id()));
    let mut answer = choices
        .first()
        .filter(|_| usual == Some(true) && is_entered && !ui.ctx().any_popup_open() && !ui.is_sizing_pass())
        .map(|&(answer, _)| answer);
    ui.add_space(6.0);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), Layout::right_to_left(Align::Center), |ui| {
        for (index, (choice, name)) in choices.iter().enumerate() {
            let (size, is_usual) = (vec2(88.0, 30.0), usual.filter(|_| index == 0));
            let button = if is_usual.is_some() {
                widgets::accented(name, size)
            } else {
                widgets::centred(name.to_string(), size)
            };
            let keys = if is_usual.is_some() {
                "  (Enter)"
            } else if name.key() == "cancel" {
                "  (Esc)"
            } else {
                ""
            };
            if ui.add_enabled(is_usual != Some(false), button).on_hover_text(format!("{name}{keys}")).clicked() {
                answer = Some(*choice);
            }
        }
    });
    answer
}

pub(super) fn confirm(ui: &mut Ui, yes: Msg, is_enabled: bool) -> Option<Answer> {
    buttons(ui, &[(Answer::Yes, yes), (Answer::No, msg!("cancel"))], Some(is_enabled))
}

fn close(ui: &mut Ui) -> Option<Answer> {
    buttons(ui, &[(Answer::No, msg!("close"))], Some(true))
}

fn ask(ui: &mut Ui, question: Msg, choices: &[(Answer, Msg)]) -> Option<Answer> {
    ui.label(question.to_string());
    buttons(ui, choices, Some(true))
}

fn heading(dialog: &Dialog) -> (Msg, f32) {
    match dialog {
        Dialog::Failure(_) => (msg!("title-failure"), 460.0),
        Dialog::Unsaved { .. } => (msg!("title-unsaved"), 420.0),
        Dialog::Overwrite { .. } => (msg!("title-overwrite"), 420.0),
        Dialog::Abandon(_) => (msg!("title-abandon"), 420.0),
        Dialog::Recover(_) => (msg!("title-recover"), 440.0),
        Dialog::Import(import) => (msg!("title-import", name = import.name()), 780.0),
        Dialog::Size { is_new: true, .. } => (msg!("title-new"), 340.0),
        Dialog::Size { .. } => (msg!("title-resize"), 340.0),
        Dialog::Generate { .. } => (msg!("title-generate"), 640.0),
        Dialog::Export(_) => (msg!("title-export"), 440.0),
        Dialog::Compare => (msg!("title-compare"), 420.0),
        Dialog::NewRound { .. } => (msg!("title-new-round"), 480.0),
        Dialog::Campaign => (msg!("lobby-campaign"), 706.0),
        Dialog::Scores => (msg!("title-scores"), 560.0),
        Dialog::HowTo => (msg!("do-how-to"), 600.0),
        Dialog::Shortcuts => (msg!("do-shortcuts"), 820.0),
        Dialog::About => (msg!("do-about"), 440.0),
    }
}

/// Draws a dialog's body. Those that only fill in a form act on it themselves.
fn body(ui: &mut Ui, app: &mut App, dialog: &mut Dialog, preview: &mut Preview) -> Option<Answer> {
    let cancel = (Answer::No, msg!("cancel"));
    match dialog {
        Dialog::Failure(cause) => ask(ui, cause.clone(), &[(Answer::No, msg!("close"))]),
        Dialog::Unsaved { mode, .. } => {
            let name = with_editor!(@ *mode, &app.maze.editor, &app.link.editor, editor => editor.document.origin.name.clone());
            ask(
                ui,
                msg!("ask-unsaved", name = name),
                &[(Answer::Yes, msg!("do-save")), cancel, (Answer::Other, msg!("dont-save"))],
            )
        }
        Dialog::Overwrite { path, has_changed, .. } => {
            let question = if *has_changed { msg!("ask-changed") } else { msg!("ask-replace") };
            ask(
                ui,
                question.with("name", file_name(path)),
                &[(Answer::Other, msg!("other-name")), cancel, (Answer::Yes, msg!("replace"))],
            )
        }
        Dialog::Abandon(_) => {
            ask(ui, msg!("ask-abandon"), &[(Answer::No, msg!("keep-playing")), (Answer::Yes, msg!("start-anew"))])
        }
        Dialog::Recover(orphan) => {
            let names: Vec<String> =
                orphan.boards.iter().map(|(mode, name)| format!("{name} ({})", mode.label())).collect();
            let question = msg!("ask-recover", names = names.join(&tr!("list-separator")));
            ask(
                ui,
                question,
                &[(Answer::Yes, msg!("restore")), (Answer::No, msg!("later")), (Answer::Other, msg!("discard"))],
            )
        }
        Dialog::Import(file) => import::show(ui, app, file, preview),
        Dialog::Size { rows, cols, is_new } => boards::size(ui, app, rows, cols, *is_new),
        Dialog::Generate { seed, id } => boards::generate(ui, app, seed, id, preview),
        Dialog::Export(export) => boards::export(ui, app, export),
        Dialog::Compare => boards::compare(ui, app),
        Dialog::NewRound { id } => game::new_round(ui, app, id),
        Dialog::Campaign => game::campaign(ui, app),
        Dialog::Scores => game::scores(ui, app),
        Dialog::HowTo => help::how_to(ui),
        Dialog::Shortcuts => help::shortcuts(ui),
        Dialog::About => help::about(ui),
    }
}

fn conclude(app: &mut App, dialog: Dialog, answer: Answer) {
    match (dialog, answer) {
        (Dialog::Unsaved { then, .. }, Answer::Yes) => app.save(Some(then)),
        (Dialog::Unsaved { then, .. }, Answer::Other) => app.proceed(then),
        (Dialog::Overwrite { path, output, .. }, Answer::Yes) => app.write(path, output),
        (Dialog::Overwrite { output, .. }, Answer::Other) => app.ask_where(output),
        (Dialog::Abandon(play), Answer::Yes) => app.begin(*play),
        (Dialog::Recover(orphan), Answer::Yes) => app.restore(orphan),
        (Dialog::Recover(orphan), Answer::Other) => orphan.discard(),
        (Dialog::Import(import), Answer::Yes) => app.accept_preview(*import),
        _ => {}
    }
}

fn progress(ctx: &Context, app: &mut App) {
    let Some((task, share)) =
        app.jobs.blocking().filter(|job| is_slow(job)).map(|job| (job.task, job.control.progress()))
    else {
        return;
    };
    // A save is atomic, and once begun is better finished.
    let can_cancel = task != Task::Save;
    let (is_cancelled, is_dismissed) = modal(ctx, task.label(), 320.0, |ui| {
        ui.add(ProgressBar::new(share).desired_height(8.0).fill(super::theme::ACCENT));
        can_cancel && buttons(ui, &[((), msg!("cancel"))], None).is_some()
    });
    if can_cancel && (is_cancelled || is_dismissed) {
        app.cancel(task);
    }
}

pub(super) fn show(ctx: &Context, app: &mut App, preview: &mut Preview) {
    if app.jobs.blocking().is_some() || app.picking.is_some() {
        return progress(ctx, app);
    }
    let Some(mut dialog) = app.dialogs.pop() else { return };
    let ((title, width), depth) = (heading(&dialog), app.dialogs.len());
    match modal(ctx, title, width, |ui| body(ui, app, &mut dialog, preview)) {
        (None, false) => app.dialogs.insert(depth, dialog),
        (answer, _) => {
            conclude(app, dialog, answer.unwrap_or(Answer::No));
            ctx.request_repaint();
        }
    }
}
