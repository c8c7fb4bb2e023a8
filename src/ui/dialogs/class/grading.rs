//! The Grade screen: what is asked, and a row for each student.

use egui::{Atom, Button, CollapsingHeader, Context, Event, Key, ProgressBar, RichText, TextEdit, Ui, vec2};

use super::setting::seconds_field;
use super::{is_clicked, seed_field, student};
use crate::app::class::{ClassAction, Grading, GradingForm, Student};
use crate::app::files::QuestionAnswer;
use crate::app::store::gradebook::Gradebook;
use crate::choice::Choice;
use crate::classroom::assignment::Problem;
use crate::classroom::grading::Grade;
use crate::classroom::run::can_confine;
use crate::ui::board::PreviewCanvas;
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Buttons, body_height, modal};
use crate::ui::theme;
use crate::ui::widgets::{self, revise};

const ROW_HEIGHT: f32 = 24.0;

/// Tells whether Page Down or Page Up moved the choice.
fn take_keys(ctx: &Context, grading: &Grading, desk: Desk) -> bool {
    let mut selected = grading.selected;
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Paste(text) if !ctx.text_edit_focused() => desk.send(ClassAction::PasteAnswer(text)),
            Event::Key { key: Key::PageDown, pressed: true, .. } => selected += 1,
            Event::Key { key: Key::PageUp, pressed: true, .. } => selected = selected.saturating_sub(1),
            _ => {}
        }
    }
    desk.send_changed((selected != grading.selected).then_some(selected), ClassAction::Select);
    selected != grading.selected
}

fn grade_of(student: &Student, book: &Gradebook) -> Option<Grade> {
    Some(book.ruling(&student.id).grade.unwrap_or(student.result.as_ref()?.0.grade()))
}

fn row<'a>(ui: &Ui, student: &'a Student, is_selected: bool, book: &Gradebook) -> Button<'a> {
    let (Some(grade), Some((graded, _))) = (grade_of(student, book), &student.result) else {
        return Button::selectable(is_selected, (student.id.name.as_str(), Atom::grow(), RichText::new("…").weak()));
    };
    let detail = match graded.trial() {
        _ if book.ruling(&student.id).grade.is_some() => tr!("ruling-yours"),
        Some(_) if graded.cases > 1 => format!("{}/{}", graded.passed, graded.cases),
        _ => String::new(),
    };
    let verdict = RichText::new(grade.label().to_string()).color(student::color(ui, grade));
    Button::selectable(
        is_selected,
        (student.id.name.as_str(), Atom::grow(), RichText::new(detail).size(12.0).weak(), verdict),
    )
}

fn table(ui: &mut Ui, grading: &Grading, book: &Gradebook, height: f32, follows_choice: bool, desk: Desk) {
    let mut area = widgets::scrolling_past(height).id_salt("students").auto_shrink(false);
    if follows_choice {
        area = area.vertical_scroll_offset((grading.selected as f32 * ROW_HEIGHT - height / 2.0).max(0.0));
    }
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (0.0, 0.0);
    area.show_rows(ui, ROW_HEIGHT, grading.students.len(), |ui, shown| {
        for index in shown {
            let row = row(ui, &grading.students[index], index == grading.selected, book);
            if ui.add(row.truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT))).clicked() {
                desk.send(ClassAction::Select(index));
            }
        }
    });
}

fn more_fields(ui: &mut Ui, form: &mut GradingForm, desk: Desk) {
    seed_field(ui, &mut form.assignment.seed);
    seconds_field(ui, &mut form.assignment.time_limit);
    revise(&mut form.assignment.is_strict, |is_strict| widgets::check(ui, is_strict, msg!("field-strict")));
    let command =
        TextEdit::singleline(&mut form.command).hint_text("node maze.js").margin(5).desired_width(f32::INFINITY);
    widgets::field(ui, msg!("field-program"), |ui| ui.add(command));
    if !form.command.trim().is_empty() && is_clicked(ui, msg!("grading-run-command")) {
        desk.send(ClassAction::RunCommand);
    }
}

fn fields(ui: &mut Ui, form: &mut GradingForm, grading: &Grading, book: &Gradebook, desk: Desk) {
    if grading.holds_answers {
        revise(&mut form.wanted, |wanted| widgets::choice(ui, msg!("field-expect"), wanted));
        revise(&mut form.assignment.is_strict, |is_strict| widgets::check(ui, is_strict, msg!("field-strict")));
    } else {
        let problems: Vec<Option<Problem>> = Problem::ALL.iter().copied().map(Some).chain([None]).collect();
        let name = |problem: Option<Problem>| {
            problem.map_or_else(|| msg!("grading-own", title = book.own().title), Problem::label)
        };
        desk.send_changed(
            widgets::combo(ui, msg!("field-problem"), book.problem(), &problems, name),
            ClassAction::SetProblem,
        );
        let fold = CollapsingHeader::new(tr!("grading-more")).open((!form.command.is_empty()).then_some(true));
        fold.show_unindented(ui, |ui| more_fields(ui, form, desk));
        if !can_confine() {
            revise(&mut form.may_run_unconfined, |own| widgets::check(ui, own, msg!("field-unconfined")));
        }
    }
    ui.horizontal_wrapped(|ui| {
        for (name, wants_folder) in [(msg!("grading-folder"), true), (msg!("grading-file"), false)] {
            desk.send_changed(is_clicked(ui, name).then_some(wants_folder), |wants_folder| ClassAction::Choose {
                wants_folder,
            });
        }
        if grading.is_current() && is_clicked(ui, msg!("grading-again")) {
            desk.send(ClassAction::Grade);
        }
        if grading.has_work() && is_clicked(ui, msg!("do-clear")) {
            desk.send(ClassAction::Clear);
        }
    });
}

fn summary(ui: &mut Ui, grading: &Grading, book: &Gradebook, share: f32) {
    let count =
        |wanted: Grade| grading.students.iter().filter(|student| grade_of(student, book) == Some(wanted)).count();
    if grading.is_running() {
        ui.add(ProgressBar::new(share).desired_height(8.0).fill(theme::ACCENT));
    }
    if !grading.students.is_empty() {
        widgets::note(
            ui,
            msg!(
                "grading-total",
                right = count(Grade::Right),
                count = grading.students.len(),
                unsure = count(Grade::Unsure)
            ),
        );
    }
    grading.notices.iter().for_each(|notice| widgets::note(ui, notice));
}

fn introduction(ui: &mut Ui, grading: &Grading, book: &Gradebook) {
    widgets::card(ui, |ui| {
        widgets::headline(ui, msg!("grading-drop"), ui.visuals().text_color());
        widgets::note(ui, msg!("grading-about"));
        widgets::note(ui, msg!("marking-empty"));
        if let Some(last) = book.last_class.first()
            && grading.has_work()
            && !grading.is_running()
        {
            ui.label(tr!("grading-last", name = last.as_str()));
        }
    });
}

pub(super) fn show(
    ctx: &Context,
    grading: &Grading,
    book: &Gradebook,
    share: f32,
    preview: &mut PreviewCanvas,
    desk: Desk,
) {
    let (mut form, height, follows_choice) =
        (grading.form.clone(), body_height(ctx).min(620.0), take_keys(ctx, grading, desk));
    let answer = modal(ctx, msg!("title-grading"), 1160.0, |ui| {
        ui.horizontal_top(|ui| {
            let width = (0.36 * ui.available_width()).min(340.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                fields(ui, &mut form, grading, book, desk);
                summary(ui, grading, book, share);
                let room = (height - ui.min_rect().height() - 32.0).max(3.0 * ROW_HEIGHT);
                widgets::card(ui, |ui| table(ui, grading, book, room, follows_choice, desk));
            });
            ui.add_space(6.0);
            ui.vertical(|ui| {
                if grading.students.is_empty() {
                    introduction(ui, grading, book)
                } else {
                    student::show(ui, grading, book, height, preview, desk)
                }
            });
        });
        let close = (QuestionAnswer::No, msg!("close"));
        match (grading.is_running(), grading.is_current()) {
            (true, _) => Buttons::of([(QuestionAnswer::Other, msg!("cancel")), close]).without_usual(),
            (false, true) => Buttons::of([
                (QuestionAnswer::Yes, msg!("marking-export")),
                (QuestionAnswer::Other, msg!("grading-feedback")),
                close,
            ])
            .without_usual(),
            (false, false) => {
                Buttons::of([(QuestionAnswer::Yes, msg!("grading-run")), close]).enabled_if(grading.has_work())
            }
        }
    });
    desk.send_changed((form != grading.form).then_some(form), ClassAction::ReviseGrading);
    desk.send_changed(answer, |answer| match (answer, grading.is_running(), grading.is_current()) {
        (QuestionAnswer::No, ..) => ClassAction::Close,
        (_, true, _) => ClassAction::Stop,
        (QuestionAnswer::Yes, _, true) => ClassAction::ExportMarks,
        (QuestionAnswer::Other, ..) => ClassAction::ExportFeedback,
        (QuestionAnswer::Yes, _, false) => ClassAction::Grade,
    });
}
