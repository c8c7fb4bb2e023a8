//! The panels of a maze of rooms.

use egui::{Button, Ui, vec2};

use super::guide;
use crate::app::command::Command;
use crate::app::edit::Tool;
use crate::app::rooms::{RoomsAction, RoomsTab, suited_search};
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::observe::Mark;
use crate::rooms::Faults;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, count, figure, marked};
use crate::ui::{icons, searches};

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

fn faults(ui: &mut Ui, tab: &RoomsTab, faults: &Faults, desk: Desk) {
    if *faults == Faults::default() {
        return widgets::note(ui, msg!("rooms-perfect"));
    }
    ui.separator();
    for (name, number) in
        [(msg!("figure-loops"), faults.spare_doors.len()), (msg!("figure-cut-off"), faults.cut_off.len())]
    {
        if number > 0 {
            figure(ui, name, count(number));
        }
    }
    desk.send_changed(widgets::check(ui, tab.shows_faults(), msg!("rooms-show-faults")), RoomsAction::ShowFaults);
    if faults.can_be_mended() {
        widgets::button_row(ui, desk, &[Command::MakePerfect]);
    } else {
        widgets::note(ui, msg!("rooms-apart"));
    }
}

fn measures(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    let Some(survey) = tab.latest_survey() else { return widgets::note(ui, msg!("busy-searching")) };
    if let Some((measure, route)) = survey.measure.zip(survey.route.as_ref()) {
        widgets::headline(ui, measure.level().label(), ui.visuals().strong_text_color());
        figure(ui, msg!("figure-lures"), count(measure.lures));
        figure(ui, msg!("figure-route-rooms"), format!("{} / {}", count(route.len()), count(survey.rooms)));
    } else {
        no_way(ui, tab, desk);
    }
    faults(ui, tab, &survey.faults, desk);
}

pub(super) fn options(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    widgets::primary(ui, desk, Command::Solve, Command::Solve.label());
    widgets::button_row(ui, desk, &[Command::Watch, Command::Compare, Command::Walk]);
    search_choice(ui, tab, desk);
    widgets::card(ui, |ui| measures(ui, tab, desk));
    widgets::section(ui, msg!("section-publish"));
    widgets::button_row(ui, desk, &[Command::Dress, Command::Export]);
    widgets::button_row(
        ui,
        desk,
        &[if desk.can(Command::ReturnToBook) { Command::ReturnToBook } else { Command::AddToBook }],
    );
    if let Some(id) = &tab.maze().id {
        widgets::section(ui, msg!("field-maze-id"));
        widgets::copyable(ui, desk, id.clone());
    }
}

/// The left panel. It offers what the tool in hand leads to.
pub(super) fn tools(ui: &mut Ui, tab: &RoomsTab, desk: Desk) {
    ui.add_space(-8.0);
    widgets::section(ui, msg!("section-tools"));
    let tools = [
        (Command::Pencil, msg!("tool-walls")),
        (Command::Eraser, msg!("tool-carve")),
        (Command::DrawRoute, msg!("tool-route")),
        (Command::Select, msg!("tool-select")),
        (Command::PlaceStart, msg!("tool-entrance")),
        (Command::PlaceGoal, msg!("tool-exit")),
    ];
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (command, name) in tools {
            let content = (widgets::drawing(ui, icons::of(command).unwrap_or(icons::FILE), 19.0), name.to_string());
            let button =
                Button::selectable(command.tool() == Some(tab.pen().tool), content).image_tint_follows_text_color(true);
            if widgets::tipped(ui.add(button.min_size(vec2(ui.available_width(), 30.0))), &name).clicked() {
                desk.send(command);
            }
        }
    });
    widgets::section(ui, msg!("section-fill"));
    desk.send_changed(widgets::level(ui, msg!("section-fill"), tab.aim()), RoomsAction::Aim);
    let commands: &[Command] = match tab.pen().tool {
        Tool::Line => &[Command::FillAround, Command::ClearRoute],
        Tool::Select => &[Command::RollAgain, Command::Lock, Command::RemoveRooms, Command::RestoreRooms],
        _ => &[Command::RollAgain],
    };
    commands.iter().for_each(|&command| widgets::button_row(ui, desk, &[command]));
}

pub(super) fn walk(ui: &mut Ui, tab: &RoomsTab, steps: usize, desk: Desk) {
    super::stroll::panel(ui, msg!("advice-rooms-walk"), desk, |ui| {
        figure(ui, msg!("figure-steps"), count(steps));
        if tab.survey().is_some_and(|survey| survey.route.is_none()) {
            widgets::headline(ui, msg!("result-no-path"), ui.visuals().error_fg_color);
        }
    });
}
