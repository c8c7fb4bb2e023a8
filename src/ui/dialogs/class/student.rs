//! One student's work: why it has its grade, and what the teacher says of it.

use egui::{Color32, Id, Label, RichText, TextEdit, Ui, Vec2, vec2};

use super::is_clicked;
use crate::app::class::{ClassAction, Grading, Solution};
use crate::app::store::gradebook::{Gradebook, WorkId};
use crate::choice::Choice;
use crate::classroom::case::{Case, Queries};
use crate::classroom::grading::{Grade, Graded, WorkResult};
use crate::classroom::testing::Trial;
use crate::link::{NoLink, Search};
use crate::text::Msg;
use crate::ui::board::{PreviewCanvas, Routes};
use crate::ui::desk::Desk;
use crate::ui::{theme, widgets};

pub(super) fn color(ui: &Ui, grade: Grade) -> Color32 {
    match grade {
        Grade::Right => theme::good(ui),
        Grade::Unsure => ui.visuals().warn_fg_color,
        Grade::Wrong | Grade::NotCompiled => ui.visuals().error_fg_color,
    }
}

/// The beginning of a text, under its name.
fn listing(ui: &mut Ui, name: Msg, text: &str, height: f32) {
    let shown: String = text.chars().take(40_000).filter(|&sign| "\n\t".contains(sign) || !sign.is_control()).collect();
    ui.weak(name.to_string());
    widgets::card(ui, |ui| {
        widgets::scrolling_past(height - 46.0).hscroll(true).id_salt(name.key()).auto_shrink(false).show(ui, |ui| {
            ui.add(Label::new(RichText::new(shown.trim_end()).monospace().size(12.0)).extend());
        });
    });
}

fn board(
    ui: &mut Ui,
    (trial, solution): (&Trial, &Solution),
    size: Vec2,
    grading: &Grading,
    preview: &mut PreviewCanvas,
    desk: Desk,
) {
    match &trial.case {
        Case::Maze(_, maze) => {
            let routes = Routes { key: &solution.path, given: &trial.mark.path, blamed: trial.mark.at };
            preview.maze(ui, size, (maze, &grading.damage), routes, desk);
            let blamed = (desk.palette().alarm, msg!("legend-blamed"));
            widgets::legend(ui, [(Routes::GIVEN, msg!("legend-given")), (Routes::KEY, msg!("legend-key")), blamed]);
        }
        Case::Link(boards) => {
            let Some((board, pair @ [a, b])) = Queries::each(boards).nth(trial.mark.query) else { return };
            let checked = board.check(a, b, Search::Scan);
            let line = if let Ok(Ok(line) | Err(NoLink::TooManyTurns(line))) = &checked { Some(line) } else { None };
            preview.pair(ui, size, (board, &grading.damage), (pair, line), desk);
        }
    }
}

fn case(
    ui: &mut Ui,
    shown @ (trial, solution): (&Trial, &Solution),
    height: f32,
    grading: &Grading,
    preview: &mut PreviewCanvas,
    desk: Desk,
) {
    ui.horizontal_top(|ui| {
        let width = 0.44 * ui.available_width();
        ui.vertical(|ui| {
            ui.set_width(width);
            board(ui, shown, vec2(width, height - 26.0), grading, preview, desk);
        });
        let printed = trial.output.chars().take(20_000).chain(trial.errors.chars().take(20_000)).collect::<String>();
        let printed = if printed.trim().is_empty() { tr!("printed-nothing") } else { printed };
        ui.columns(2, |columns| {
            listing(&mut columns[0], msg!("legend-given"), &printed, height);
            listing(&mut columns[1], msg!("legend-key"), &solution.text, height);
        });
    });
}

fn ruling(ui: &mut Ui, id: &WorkId, found: Grade, book: &Gradebook, desk: Desk) {
    let (stored, mut ruling) = (book.ruling(id), book.ruling(id));
    ui.horizontal(|ui| {
        let options = [
            (None, msg!("ruling-as-found", grade = found.label())),
            (Some(Grade::Right), Grade::Right.label()),
            (Some(Grade::Wrong), Grade::Wrong.label()),
        ];
        ui.label(tr!("field-ruling"));
        widgets::revise(&mut ruling.grade, |grade| widgets::segments(ui, grade, options));
    });
    let remark = TextEdit::singleline(&mut ruling.remark)
        .id_salt(&id.name)
        .char_limit(2000)
        .margin(5)
        .desired_width(f32::INFINITY);
    widgets::field(ui, msg!("field-remark"), |ui| ui.add(remark));
    if ruling != stored {
        desk.send(ClassAction::Rule(id.clone(), ruling));
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum StudentView {
    #[default]
    Case,
    Input,
    Source,
}

/// Gives the page that is showing.
fn pages(ui: &mut Ui, graded: &Graded, desk: Desk) -> StudentView {
    let (memory, mut pages) = (Id::unique("student-page"), Vec::new());
    let case = match graded.trial() {
        Some(trial) if trial.is_smallest => msg!("page-smallest"),
        Some(_) => msg!("page-case"),
        None => msg!("report-compiler"),
    };
    if !matches!(graded.outcome, WorkResult::NotRun(_)) {
        pages.push((StudentView::Case, case));
    }
    if graded.trial().is_some() && graded.cases > 1 {
        pages.push((StudentView::Input, msg!("report-input")));
    }
    if !graded.source.is_empty() {
        pages.push((StudentView::Source, msg!("report-source")));
    }
    let remembered =
        ui.data(|data| data.get_temp::<StudentView>(memory)).filter(|page| pages.iter().any(|(own, _)| own == page));
    let page = remembered.or(pages.first().map(|(page, _)| *page)).unwrap_or_default();
    ui.horizontal(|ui| {
        if let Some(chosen) = widgets::segments(ui, page, pages) {
            ui.data_mut(|data| data.insert_temp(memory, chosen));
        }
        if graded.trial().is_some() && is_clicked(ui, msg!("testing-step")) {
            desk.send(ClassAction::Demonstrate);
        }
    });
    page
}

pub(super) fn show(
    ui: &mut Ui,
    grading: &Grading,
    book: &Gradebook,
    height: f32,
    preview: &mut PreviewCanvas,
    desk: Desk,
) {
    let Some(student) = grading.students.get(grading.selected) else { return };
    let Some((graded, solution)) = &student.result else { return widgets::note(ui, msg!("grading-waiting")) };
    let grade = book.ruling(&student.id).grade.unwrap_or(graded.grade());
    widgets::headline(ui, format!("{} · {}", graded.name, grade.label()), color(ui, grade));
    widgets::note(ui, graded.reason(desk.settings().notation()));
    if book.is_outdated(&student.id) {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("ruling-outdated"));
    }
    let page = pages(ui, graded, desk);
    let room = (height - ui.min_rect().height() - 92.0).max(130.0);
    match (page, &graded.outcome) {
        (StudentView::Case, WorkResult::Ran(trial)) => case(ui, (trial, solution), room, grading, preview, desk),
        (StudentView::Case, WorkResult::NotCompiled(complaint)) => {
            listing(ui, msg!("report-compiler"), complaint, room)
        }
        (StudentView::Input, WorkResult::Ran(trial)) => listing(ui, msg!("report-input"), &trial.case.input(), room),
        _ => listing(ui, msg!("report-source"), &graded.source, room),
    }
    ruling(ui, &student.id, graded.grade(), book, desk);
}
