//! Choosing a program, and the smallest board that it fails on.

use egui::{Context, ProgressBar, TextEdit, Ui, vec2};

use super::{listing, routes_legend, verdict};
use crate::app::class::{ClassAction, TestForm, Testing};
use crate::app::edit::Damage;
use crate::app::files::Answer;
use crate::choice::Choice;
use crate::classroom::problem::Case;
use crate::classroom::testing::Failure;
use crate::link::{NoLink, Search};
use crate::ui::board::{Preview, Routes};
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Buttons, body_height, modal};
use crate::ui::theme;
use crate::ui::widgets::{self, revise};

fn fields(ui: &mut Ui, form: &mut TestForm, desk: Desk) {
    revise(&mut form.problem, |problem| widgets::choice(ui, msg!("field-problem"), problem));
    widgets::note(ui, form.problem.label().tip().unwrap_or_default());
    let command =
        TextEdit::singleline(&mut form.command).hint_text("python3 maze.py").margin(5).desired_width(f32::INFINITY);
    widgets::field(ui, msg!("field-program"), |ui| ui.add(command));
    if widgets::tipped(ui.button(tr!("testing-choose")), &msg!("testing-choose")).clicked() {
        desk.send(ClassAction::Choose { wants_folder: false });
    }
    revise(&mut form.seconds, |seconds| widgets::number(ui, msg!("field-seconds"), seconds, 1..=60));
    widgets::note(ui, msg!("testing-no-sandbox"));
}

fn board(ui: &mut Ui, failure: &Failure, size: egui::Vec2, (preview, damage): (&mut Preview, &Damage), desk: Desk) {
    match &failure.case {
        Case::Maze(_, maze) => {
            let key = failure.case.route();
            let routes = Routes {
                key: key.as_ref().map_or(&[], |route| route.cells()),
                given: &failure.mark.path,
                blamed: failure.mark.at,
            };
            preview.maze(ui, size, (maze, damage), routes, desk);
        }
        Case::Link(board, pairs) => {
            let checked = board.check(pairs[0][0], pairs[0][1], Search::Scan);
            let line = if let Ok(Ok(line) | Err(NoLink::TooManyTurns(line))) = &checked { Some(line) } else { None };
            preview.pair(ui, size, (board, damage), (pairs[0], line), desk);
        }
    }
}

fn failed(ui: &mut Ui, failure: &Failure, height: f32, drawing: (&mut Preview, &Damage), desk: Desk) {
    verdict(ui, &failure.mark, desk);
    widgets::note(ui, if failure.is_smallest { msg!("testing-smallest") } else { msg!("testing-shrunk") });
    let room = (height - ui.min_rect().height() - 42.0).max(140.0);
    ui.horizontal_top(|ui| {
        board(ui, failure, vec2(0.45 * ui.available_width(), room), drawing, desk);
        let printed = format!("{}{}", failure.output, failure.errors);
        ui.columns(2, |columns| {
            for (ui, (name, text)) in
                columns.iter_mut().zip([(msg!("legend-given"), printed), (msg!("legend-key"), failure.case.key())])
            {
                ui.weak(name.to_string());
                listing(ui, name.key(), &text, room - 46.0);
            }
        });
    });
    if matches!(failure.case, Case::Maze(..)) {
        routes_legend(ui, desk);
    }
}

pub(super) fn show(ctx: &Context, testing: &Testing, share: f32, preview: &mut Preview, desk: Desk) {
    let (mut form, height) = (testing.form.clone(), body_height(ctx).min(480.0));
    let has_failed = testing.report.as_ref().is_some_and(|(report, _)| report.failure.is_some());
    let answer = modal(ctx, msg!("title-testing"), 1060.0, |ui| {
        ui.horizontal_top(|ui| {
            let width = (0.4 * ui.available_width()).min(330.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.add_enabled_ui(!testing.is_running(), |ui| fields(ui, &mut form, desk));
            });
            ui.add_space(6.0);
            ui.vertical(|ui| match &testing.report {
                Some((report, damage)) => match &report.failure {
                    Some(failure) => failed(ui, failure, height, (preview, damage), desk),
                    None => widgets::headline(ui, msg!("testing-passed", cases = report.cases), theme::good(ui)),
                },
                None if testing.is_running() && share >= 1.0 => {
                    ui.label(tr!("testing-shrinking"));
                    ui.spinner();
                }
                None if testing.is_running() => {
                    ui.label(tr!("busy-testing"));
                    ui.add(ProgressBar::new(share).desired_height(8.0).fill(theme::ACCENT));
                }
                None => widgets::card(ui, |ui| widgets::note(ui, msg!("testing-about"))),
            });
        });
        let (run, close) = ((Answer::Yes, msg!("testing-run")), (Answer::No, msg!("close")));
        match (testing.is_running(), has_failed) {
            (true, _) => Buttons::of([(Answer::No, msg!("cancel"))]).without_usual(),
            (false, true) => Buttons::of([(Answer::Other, msg!("testing-step")), run, close]),
            (false, false) => Buttons::of([run, close]).enabled_if(!form.command.trim().is_empty()),
        }
    });
    desk.send_changed((form != testing.form).then_some(form), ClassAction::ReviseTest);
    desk.send_changed(answer, |answer| match answer {
        Answer::Yes => ClassAction::RunTest,
        Answer::Other => ClassAction::Demonstrate,
        Answer::No if testing.is_running() => ClassAction::StopTest,
        Answer::No => ClassAction::Close,
    });
}
