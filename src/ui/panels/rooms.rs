//! The panels of a maze of rooms.

use egui::{Ui, vec2};

use super::guide;
use crate::app::command::Command;
use crate::app::rooms::{RoomsTab, suited_search};
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::observe::Mark;
use crate::rooms::Room;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, count, figure, marked};
use crate::ui::{searches, theme};

fn search_choice(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    let lesson = desk.settings().lesson();
    let search = suited_search(lesson.algorithm);
    let chosen = searches::combo(ui, msg!("field-watched"), search, |own| !own.needs_cells());
    desk.send_changed(chosen, Setting::Algorithm);
    if search.takes_guide() {
        let warning = tab.maze().lattice.layout().warning(lesson.guide);
        desk.send_changed(guide::fields(ui, lesson.guide, warning), Setting::Guide);
    }
}

fn no_way(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
    let Some(blockage) = tab.blockage() else { return widgets::note(ui, msg!("rooms-solve-explains")) };
    ui.label(tr!("result-walls", walls = blockage.walls.len()));
    let marks = [(Mark::VISITED, msg!("legend-reachable")), (Mark::BREACH, msg!("legend-breach"))];
    widgets::legend(ui, marked(desk.palette(), marks));
    widgets::button_row(ui, desk, &[Command::RemoveWalls]);
}

fn measures(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    let Some(survey) = tab.survey() else { return widgets::note(ui, msg!("busy-searching")) };
    figure(ui, msg!("figure-rooms"), count(survey.rooms));
    let Some(route) = &survey.route else {
        return no_way(ui, tab, desk);
    };
    figure(ui, msg!("figure-route-rooms"), count(route.len()));
    figure(ui, msg!("figure-decisions"), count(survey.decisions));
    figure(ui, msg!("field-difficulty"), survey.grade().label());
}

pub(super) fn options(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    widgets::primary(ui, desk, Command::Solve, Command::Solve.label());
    widgets::button_row(ui, desk, &[Command::Watch, Command::Compare, Command::Walk]);
    search_choice(ui, tab, desk);
    widgets::card(ui, |ui| measures(ui, tab, desk));
    widgets::section(ui, msg!("section-tools"));
    let tools = [
        (Command::Pencil, msg!("tool-walls")),
        (Command::PlaceStart, msg!("tool-entrance")),
        (Command::PlaceGoal, msg!("tool-exit")),
    ];
    let held =
        tools.iter().map(|own| own.0).find(|command| command.tool() == Some(tab.tool())).unwrap_or(Command::Pencil);
    desk.send_changed(widgets::segments(ui, held, tools), |command| command);
    ui.add_space(8.0);
    widgets::button_row(ui, desk, &[Command::Export, Command::MakeBook]);
    if let Some(id) = &tab.maze().id {
        widgets::section(ui, msg!("field-maze-id"));
        widgets::copyable(ui, desk, id.clone());
    }
}

pub(super) fn walk(ui: &mut Ui, tab: &RoomsTab, (way, steps): (&[Room], usize), desk: Desk) {
    ui.heading(Command::Walk.label().to_string());
    widgets::note(ui, msg!("advice-rooms-walk"));
    widgets::card(ui, |ui| {
        let best = tab.survey().map(|survey| survey.route.as_ref().map(|route| route.len() - 1));
        match best {
            Some(None) => widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color),
            Some(Some(best)) if way.last() == Some(&tab.maze().ends[1].room()) => {
                let verdict =
                    if steps <= best { msg!("walk-perfect") } else { msg!("walk-longer", extra = steps - best) };
                widgets::headline(ui, verdict, theme::good(ui));
            }
            _ => {}
        }
        figure(ui, msg!("figure-steps"), count(steps));
    });
    widgets::commanding(ui, desk, Command::Walk, widgets::centred(tr!("walk-again"), vec2(ui.available_width(), 28.0)));
    widgets::primary(ui, desk, Command::Back, msg!("back-to-editing"));
}
