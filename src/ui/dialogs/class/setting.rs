//! The forms for an assignment and for an exam.

use std::time::Duration;

use egui::{Context, DragValue, TextEdit, Ui};

use super::{is_clicked, lesson_fields, seed_field};
use crate::app::class::{ClassAction, ExamForm};
use crate::app::files::QuestionAnswer;
use crate::classroom::assignment::{Assignment, MazeTask, PuzzleKind, Wanted};
use crate::classroom::papers::MOST_NAMES;
use crate::grid::{Dir, Size};
use crate::picture::Paper;
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Buttons, body_height, modal};
use crate::ui::widgets::{self, revise};

fn two_columns(ui: &mut Ui, add: impl FnOnce(&mut [Ui; 2])) {
    let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 22.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        columns.iter_mut().for_each(|column| column.spacing_mut().item_spacing.x = usual);
        add(columns);
    });
}

fn title_field(ui: &mut Ui, title: &mut String) {
    widgets::field(ui, msg!("field-title"), |ui| {
        ui.add(TextEdit::singleline(title).char_limit(80).margin(5).desired_width(f32::INFINITY))
    });
}

pub(super) fn seconds_field(ui: &mut Ui, limit: &mut Duration) {
    let mut seconds = limit.as_secs_f64();
    let control =
        DragValue::new(&mut seconds).range(0.1..=60.0).clamp_existing_to_range(false).speed(0.05).max_decimals(1);
    if widgets::field(ui, msg!("field-seconds"), |ui| ui.add_sized([56.0, 26.0], control)).changed() {
        *limit = Duration::from_millis((seconds * 10.0).round() as u64 * 100);
    }
}

fn task_fields(ui: &mut Ui, task: &mut MazeTask) {
    let (mut rows, mut cols) = (task.size.rows(), task.size.cols());
    ui.horizontal(|ui| {
        revise(&mut rows, |rows| widgets::number(ui, msg!("field-rows"), rows, MazeTask::SIDES));
        revise(&mut cols, |cols| widgets::number(ui, msg!("field-cols"), cols, MazeTask::SIDES));
    });
    task.size = Size::known(rows, cols);
    revise(&mut task.gives_size, |own| widgets::check(ui, own, msg!("field-gives-size")));
    revise(&mut task.has_border, |own| widgets::check(ui, own, msg!("field-has-border")));
    revise(&mut task.has_one_way, |own| widgets::check(ui, own, msg!("field-one-way")));
    revise(&mut task.start, |own| widgets::choice(ui, msg!("field-start-at"), own));
    revise(&mut task.wanted, |own| widgets::choice(ui, msg!("field-expect"), own));
    if matches!(task.wanted, Wanted::Dfs | Wanted::PushAll) {
        revise(&mut task.order, |order| widgets::order(ui, order, &Dir::FOUR));
    }
    revise(&mut task.form, |own| widgets::choice(ui, msg!("field-answer-as"), own));
}

/// What the handout will say.
fn rules(ui: &mut Ui, task: &MazeTask) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (heading, rules) in
            [(msg!("report-input"), task.input_rules()), (msg!("handout-output"), task.answer_rules())]
        {
            widgets::section(ui, heading);
            rules.iter().for_each(|rule| drop(ui.label(rule.to_string())));
        }
    });
}

pub(super) fn assignment(ctx: &Context, shown: &Assignment, paper: Paper, desk: Desk) {
    let mut own = shown.clone();
    let answer = modal(ctx, msg!("title-assignment"), 860.0, |ui| {
        let PuzzleKind::Maze(task) = &mut own.puzzle else { return Buttons::of([(QuestionAnswer::No, msg!("close"))]) };
        two_columns(ui, |[form, about]| {
            title_field(form, &mut own.title);
            task_fields(form, task);
            revise(&mut own.is_strict, |is_strict| widgets::check(form, is_strict, msg!("field-strict")));
            form.horizontal(|ui| {
                revise(&mut own.cases, |cases| widgets::number(ui, msg!("field-cases"), cases, 1..=10_000));
                seconds_field(ui, &mut own.time_limit);
            });
            seed_field(form, &mut own.seed);
            about.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                rules(ui, task);
                widgets::note(ui, msg!("assignment-about"));
                desk.send_changed(widgets::choice(ui, msg!("field-paper"), paper), ClassAction::SetPaper);
                if is_clicked(ui, msg!("assignment-open")) {
                    desk.send(ClassAction::Choose { wants_folder: false });
                }
            });
        });
        Buttons::of([
            (QuestionAnswer::Yes, msg!("assignment-kit")),
            (QuestionAnswer::Other, msg!("assignment-save")),
            (QuestionAnswer::No, msg!("close")),
        ])
    });
    desk.send_changed((own != *shown).then(|| Box::new(own)), ClassAction::ReviseAssignment);
    desk.send_changed(answer, |answer| match answer {
        QuestionAnswer::Yes => ClassAction::SaveKit,
        QuestionAnswer::Other => ClassAction::SaveAssignment,
        QuestionAnswer::No => ClassAction::Close,
    });
}

fn names(ui: &mut Ui, form: &mut ExamForm, desk: Desk) {
    let label = ui.label(tr!("exam-names"));
    widgets::scrolling_past((body_height(ui.ctx()) - 110.0).clamp(60.0, 230.0)).id_salt("names").show(ui, |ui| {
        ui.add(TextEdit::multiline(&mut form.names).desired_rows(12).desired_width(f32::INFINITY))
            .labelled_by(label.id);
    });
    if is_clicked(ui, msg!("exam-roster")) {
        desk.send(ClassAction::Choose { wants_folder: false });
    }
}

pub(super) fn exam(ctx: &Context, shown: &ExamForm, desk: Desk) {
    let mut form = shown.clone();
    let answer = modal(ctx, msg!("title-exam"), 720.0, |ui| {
        two_columns(ui, |[ui, beside]| {
            title_field(ui, &mut form.exam.title);
            lesson_fields(ui, &mut form.exam.lesson);
            revise(&mut form.exam.paper, |paper| widgets::choice(ui, msg!("field-paper"), paper));
            seed_field(ui, &mut form.exam.seed);
            if form.names.trim().is_empty() {
                revise(&mut form.copies, |copies| widgets::number(ui, msg!("field-papers"), copies, 1..=MOST_NAMES));
            }
            ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                widgets::note(ui, msg!("exam-about", count = form.exam().names.len()))
            });
            beside.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| names(ui, &mut form, desk));
        });
        Buttons::of([(QuestionAnswer::Yes, msg!("do-save-as")), (QuestionAnswer::No, msg!("close"))])
    });
    desk.send_changed((form != *shown).then_some(form), ClassAction::ReviseExam);
    desk.send_changed(
        answer,
        |answer| if answer == QuestionAnswer::No { ClassAction::Close } else { ClassAction::SaveExam },
    );
}
