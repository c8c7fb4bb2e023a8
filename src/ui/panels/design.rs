//! The Design tab's options and results.

use egui::Ui;

use super::picture;
use crate::app::command::Command;
use crate::app::design::{DesignAction, DesignTab};
use crate::grid::Dir;
use crate::link::{Search, Verdict};
use crate::observe::Mark;
use crate::ui::desk::Desk;
use crate::ui::theme;
use crate::ui::widgets::{self, count, figure, marked};

fn pair(ui: &mut Ui, tab: &DesignTab, desk: Desk) {
    let Some(checked) = tab.checked() else {
        return widgets::note(ui, if tab.picked().is_some() { msg!("check-second") } else { msg!("check-first") });
    };
    match &checked.result {
        Ok(line) => {
            widgets::headline(ui, msg!("check-linked"), theme::good(ui));
            figure(ui, msg!("figure-turns"), line.turns());
            figure(ui, msg!("figure-steps"), line.steps());
        }
        Err(reason) => {
            widgets::headline(ui, msg!("check-not-linked"), ui.visuals().error_fg_color);
            ui.label(reason.to_string());
        }
    }
    if let Some(line) = checked.line() {
        let corners: Vec<String> =
            line.corners().iter().take(24).map(|&pos| desk.settings().shown(pos).to_string()).collect();
        widgets::note(ui, corners.join(" → ") + if line.corners().len() > 24 { " …" } else { "" });
    }
    if checked.zones.is_some() {
        ui.label(tr!("check-zones"));
        let zones = (0..3).map(|turns| (Mark::zone(turns), msg!("turns-spent", turns = turns)));
        widgets::legend(ui, marked(desk.palette(), zones.chain([(Mark::zone(3), msg!("legend-more-turns"))])));
    }
}

fn whole_board(ui: &mut Ui, tab: &DesignTab) {
    let census = tab.census();
    figure(ui, msg!("figure-tiles"), count(census.counts.values().sum()));
    figure(ui, msg!("figure-kinds"), count(census.counts.len()));
    match tab.verdict() {
        Some(Verdict::Solvable(moves)) => {
            widgets::headline(ui, msg!("verdict-solvable", moves = moves.len()), theme::good(ui))
        }
        Some(Verdict::Unsolvable) => {
            widgets::headline(ui, msg!("verdict-unsolvable"), ui.visuals().error_fg_color);
            if census.odd_kinds.is_none() {
                ui.label(tr!("verdict-no-order"));
            }
        }
        Some(Verdict::Undecided) => widgets::note(ui, msg!("verdict-undecided")),
        None => {}
    }
    if let Some(kinds) = &census.odd_kinds {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("odd-kinds", kinds = kinds.as_str()));
    }
}

pub(super) fn options(ui: &mut Ui, tab: &DesignTab, desk: Desk) {
    let settings = desk.settings();
    widgets::primary(ui, desk, Command::PlayBoard, msg!("do-play-board"));
    widgets::button_row(ui, desk, &[Command::Hint, Command::Solve]);
    widgets::button_row(ui, desk, &[Command::DealHere]);
    widgets::card(ui, |ui| {
        whole_board(ui, tab);
        if matches!(tab.verdict(), Some(Verdict::Solvable(_))) {
            widgets::button_row(ui, desk, &[Command::ExportSolution]);
        }
    });
    if desk.can(Command::ReturnToPack) {
        widgets::button_row(ui, desk, &[Command::ReturnToPack]);
    }
    picture::controls(ui, tab.editor().status(), desk);

    widgets::section(ui, msg!("section-rules"));
    desk.send_changed(widgets::rules(ui, tab.board().rules), DesignAction::SetRules);

    widgets::section(ui, msg!("section-pair"));
    desk.send_changed(widgets::choice(ui, msg!("field-search"), settings.search), DesignAction::SetSearch);
    if settings.search != Search::Scan {
        desk.send_changed(widgets::order(ui, settings.order, &Dir::FOUR), DesignAction::SetOrder);
    }
    widgets::card(ui, |ui| {
        pair(ui, tab, desk);
        if desk.can(Command::Watch) {
            widgets::button_row(ui, desk, &[Command::Watch]);
        }
    });
}
