//! The Lianliankan editor's options and results.

use egui::Ui;

use super::maze::marked;
use crate::app::App;
use crate::app::command::Command;
use crate::link::{Search, Verdict};
use crate::observe::Mark;
use crate::ui::theme;
use crate::ui::widgets::{self, count, figure};

fn pair(ui: &mut Ui, app: &App) {
    let Some(checked) = &app.link.checked else {
        return widgets::note(ui, if app.link.picked.is_some() { msg!("check-second") } else { msg!("check-first") });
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
            line.corners().iter().take(24).map(|&pos| app.settings.shown(pos).to_string()).collect();
        widgets::note(ui, corners.join(" → ") + if line.corners().len() > 24 { " …" } else { "" });
    }
    if checked.zones.is_some() {
        ui.label(tr!("check-zones"));
        let zones = (0..3).map(|turns| (Mark::zone(turns), msg!("turns-spent", turns = turns)));
        widgets::legend(
            ui,
            marked(app.settings.style.palette(), zones.chain([(Mark::zone(3), msg!("legend-more-turns"))])),
        );
    }
}

fn whole_board(ui: &mut Ui, app: &App) {
    let link = &app.link;
    figure(ui, msg!("figure-tiles"), count(link.census.values().sum()));
    figure(ui, msg!("figure-kinds"), count(link.census.len()));
    match &link.verdict {
        Some(Verdict::Solvable(moves)) => {
            widgets::headline(ui, msg!("verdict-solvable", moves = moves.len()), theme::good(ui))
        }
        Some(Verdict::Unsolvable) => {
            widgets::headline(ui, msg!("verdict-unsolvable"), ui.visuals().error_fg_color);
            if link.odd_kinds.is_none() {
                ui.label(tr!("verdict-no-order"));
            }
        }
        Some(Verdict::Undecided) => widgets::note(ui, msg!("verdict-undecided")),
        None => {}
    }
    if let Some(kinds) = &link.odd_kinds {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("odd-kinds", kinds = kinds.as_str()));
    }
}

pub(super) fn options(ui: &mut Ui, app: &mut App) {
    widgets::primary(ui, app, Command::PlayBoard, msg!("do-play-board"));
    widgets::button_row(ui, app, &[Command::Solve, Command::DealOnShape]);
    widgets::card(ui, |ui| whole_board(ui, app));

    widgets::section(ui, msg!("section-rules"));
    let mut rules = app.link.board().rules;
    if widgets::rules(ui, &mut rules) {
        app.set_rules(rules);
    }

    widgets::section(ui, msg!("section-pair"));
    let mut has_changed = widgets::choice(ui, msg!("field-search"), &mut app.settings.search);
    if app.settings.search != Search::Scan {
        has_changed |= widgets::order(ui, &mut app.settings.order);
    }
    if let Some(pair) = app.link.checked.as_ref().map(|checked| checked.pair).filter(|_| has_changed) {
        app.check(pair);
    }
    widgets::card(ui, |ui| {
        pair(ui, app);
        if app.can(Command::Watch) {
            widgets::button_row(ui, app, &[Command::Watch]);
        }
    });
}
