//! What a walk shows on any kind of maze: its clock, its finish and the ways on.

use egui::{Context, Rect, Ui, vec2};

use super::cards;
use crate::app::command::Command;
use crate::app::files::{FileAction, NewBoard};
use crate::app::stroll::Stroll;
use crate::choice::Choice;
use crate::rooms::Level;
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, figure};

/// `figures` adds those that only one kind of maze has.
pub(super) fn panel(ui: &mut Ui, advice: Msg, desk: Desk, figures: impl FnOnce(&mut Ui)) {
    let Some(stroll) = desk.tabs().shown().stroll() else { return };
    ui.heading(Command::Walk.label().to_string());
    widgets::note(ui, advice);
    widgets::card(ui, |ui| {
        figure(ui, msg!("figure-time"), clock(stroll.stopwatch.elapsed().as_secs()));
        if let Some(level) = stroll.level {
            figure(ui, msg!("field-level"), level);
        }
        figures(ui);
    });
    widgets::commanding(ui, desk, Command::Walk, widgets::centred(tr!("walk-again"), vec2(ui.available_width(), 28.0)));
    widgets::primary(ui, desk, Command::Back, msg!("back-to-editing"));
    widgets::section(ui, msg!("section-new-walk"));
    ui.horizontal_wrapped(|ui| {
        for level in Level::all() {
            let button = ui.add(widgets::centred(level.to_string(), vec2(45.0, 28.0)));
            if button.accessible_name(level.label().to_string()).clicked() {
                desk.send(FileAction::NewBoard(NewBoard::ToWalk(stroll.layout, level)));
            }
        }
    });
}

pub(super) fn finish(ctx: &Context, canvas: Rect, stroll: Stroll, desk: Desk) {
    let Some(detour) = stroll.detour else { return };
    cards::card(ctx, canvas.center(), msg!("walk-through"), 300.0, desk, |ui| {
        let verdict =
            if detour > 0.0 { msg!("walk-longer", extra = widgets::cost(detour)) } else { msg!("walk-perfect") };
        ui.label(verdict.to_string());
        widgets::card(ui, |ui| figure(ui, msg!("figure-time"), clock(stroll.stopwatch.elapsed().as_secs())));
        widgets::primary(ui, desk, Command::NextMaze, msg!("walk-next", level = stroll.next_level().number()));
    });
}
