//! The list of answers, and the one that is picked drawn on the maze.

use egui::{Atom, Button, Context, Event, Key, RichText, Ui, vec2};

use super::{listing, routes_legend, verdict, verdict_color};
use crate::app::class::{ClassAction, Marking};
use crate::app::files::Answer;
use crate::choice::Choice;
use crate::ui::board::{Preview, Routes};
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Buttons, body_height, modal};
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 24.0;

/// Tells whether Page Down or Page Up moved the choice.
fn take_keys(ctx: &Context, marking: &Marking, desk: Desk) -> bool {
    let mut selected = marking.selected();
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Paste(text) => desk.send(ClassAction::PasteAnswer(text)),
            Event::Key { key: Key::PageDown, pressed: true, .. } => selected += 1,
            Event::Key { key: Key::PageUp, pressed: true, .. } => selected = selected.saturating_sub(1),
            _ => {}
        }
    }
    desk.send_changed((selected != marking.selected()).then_some(selected), ClassAction::Select);
    selected != marking.selected()
}

fn list(ui: &mut Ui, marking: &Marking, height: f32, follows_choice: bool, desk: Desk) {
    let (answers, mut area) =
        (marking.answers(), widgets::scrolling_past(height).id_salt("answers").auto_shrink(false));
    if follows_choice {
        area = area.vertical_scroll_offset((marking.selected() as f32 * ROW_HEIGHT - height / 2.0).max(0.0));
    }
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding.y) = (0.0, 0.0);
    area.show_rows(ui, ROW_HEIGHT, answers.len(), |ui, shown| {
        for (index, (submission, mark)) in answers.iter().enumerate().skip(shown.start).take(shown.len()) {
            let verdict = RichText::new(mark.verdict.label().to_string()).color(verdict_color(ui, mark));
            let row =
                Button::selectable(index == marking.selected(), (submission.name.as_str(), Atom::grow(), verdict));
            if ui.add(row.truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT))).clicked() {
                desk.send(ClassAction::Select(index));
            }
        }
    });
}

fn answers(ui: &mut Ui, marking: &Marking, height: f32, follows_choice: bool, desk: Desk) {
    desk.send_changed(widgets::choice(ui, msg!("field-expect"), marking.expect), ClassAction::Expect);
    ui.horizontal_wrapped(|ui| {
        let choose = |wants_folder| ClassAction::Choose { wants_folder };
        let buttons = [
            (msg!("marking-file"), choose(false)),
            (msg!("marking-folder"), choose(true)),
            (msg!("do-clear"), ClassAction::ClearAnswers),
        ];
        for (name, action) in buttons {
            if widgets::tipped(ui.button(name.to_string()), &name).clicked() {
                desk.send(action);
            }
        }
    });
    let (count, right) =
        (marking.answers().len(), marking.answers().iter().filter(|(_, mark)| mark.is_right()).count());
    widgets::note(
        ui,
        if count == 0 { msg!("marking-empty") } else { msg!("marking-total", right = right, count = count) },
    );
    let room = (height - ui.min_rect().height() - 32.0).max(3.0 * ROW_HEIGHT);
    widgets::card(ui, |ui| list(ui, marking, room, follows_choice, desk));
}

fn picked(ui: &mut Ui, marking: &Marking, height: f32, preview: &mut Preview, desk: Desk) {
    let mut routes = Routes { key: marking.key(), ..Routes::default() };
    let answer = marking.answers().get(marking.selected());
    if let Some((_, mark)) = answer {
        verdict(ui, mark, desk);
        (routes.given, routes.blamed) = (&mark.path, mark.at);
    }
    let room = (height - ui.min_rect().height() - 42.0).max(120.0);
    ui.horizontal_top(|ui| {
        let text = answer.and_then(|(submission, _)| submission.text.as_ref().ok());
        let share = if text.is_some() { 0.68 } else { 1.0 };
        preview.maze(ui, vec2(share * ui.available_width(), room), (&marking.maze, &marking.damage), routes, desk);
        if let Some(text) = text {
            ui.vertical(|ui| listing(ui, "answer", text, room - 20.0));
        }
    });
    routes_legend(ui, desk);
}

pub(super) fn show(ctx: &Context, marking: &Marking, preview: &mut Preview, desk: Desk) {
    let (height, follows_choice) = (body_height(ctx).min(560.0), take_keys(ctx, marking, desk));
    let answer = modal(ctx, msg!("title-marking"), 1040.0, |ui| {
        ui.horizontal_top(|ui| {
            let width = (0.4 * ui.available_width()).min(340.0);
            ui.vertical(|ui| {
                ui.set_width(width);
                answers(ui, marking, height, follows_choice, desk);
            });
            ui.add_space(6.0);
            ui.vertical(|ui| picked(ui, marking, height, preview, desk));
        });
        Buttons::of([(Answer::Yes, msg!("marking-export")), (Answer::No, msg!("close"))])
            .enabled_if(!marking.answers().is_empty())
    });
    desk.send_changed(
        answer,
        |answer| if answer == Answer::No { ClassAction::Close } else { ClassAction::ExportMarks },
    );
}
