//! What a level opens on: its twist, its limits and its stars.

use egui::{RichText, Sense, Ui, vec2};

use crate::app::command::Command;
use crate::app::play::Table;
use crate::choice::Choice;
use crate::link::occasion::Occasion;
use crate::link::primer::Rule;
use crate::link::round::Round;
use crate::link::{Board, Piece};
use crate::text::Msg;
use crate::ui::board::thumbnail;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, figure};
use crate::ui::{theme, trail};

fn pictured(ui: &mut Ui, rule: Rule, board: &Board, desk: Desk) {
    let gravity = board.rules.gravity;
    let name = if rule == Rule::Gravity { gravity.label() } else { rule.label() };
    ui.horizontal_top(|ui| {
        thumbnail::rule(ui, vec2(112.0, 84.0), rule, gravity, desk);
        ui.vertical(|ui| {
            widgets::headline(ui, name, ui.visuals().text_color());
            ui.label(rule.label().tip().unwrap_or_default());
        });
    });
}

/// What else sets a board apart, in words.
fn remarks(board: &Board) -> Vec<Msg> {
    let remarks = [
        (board.grid.cells().contains(&Piece::STONE), msg!("twist-stones")),
        (!board.rules.outside, msg!("twist-inside")),
        (board.rules.max_turns != Some(2), msg!("twist-turns", turns = board.rules.turns_text())),
    ];
    remarks.into_iter().filter(|&(applies, _)| applies).map(|(_, remark)| remark).collect()
}

fn twist(ui: &mut Ui, round: &Round, desk: Desk) {
    let title = if let Occasion::Campaign(level) = round.occasion { level.title() } else { None };
    let rules = Rule::special_to(&round.first);
    let mut sentences = match title.and_then(|title| title.tip()) {
        Some(idea) => vec![idea],
        None => remarks(&round.first).iter().map(Msg::to_string).collect(),
    };
    if sentences.is_empty() && rules.is_empty() {
        sentences.push(tr!("lobby-rule"));
    }
    for sentence in sentences {
        ui.label(RichText::new(sentence).size(15.0));
    }
    rules.into_iter().for_each(|rule| pictured(ui, rule, &round.first, desk));
}

pub(super) fn show(ui: &mut Ui, table: &Table, room: f32, desk: Desk) {
    let (round, title) = (table.round(), &table.origin().name);
    widgets::scrolled(ui, widgets::scrolling_past((room - 150.0).max(60.0)), |ui| {
        if matches!(round.occasion, Occasion::Pack(_)) && !title.is_empty() {
            ui.vertical_centered(|ui| ui.label(RichText::new(title).font(theme::strong(18.0))));
        }
        let (place, response) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::hover());
        let earned = desk.scores().stars_in(round);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("stars-earned", stars = earned)));
        trail::stars(ui.painter(), place.center(), 16.0, earned);
        twist(ui, round, desk);
        widgets::card(ui, |ui| {
            if let Some(time) = round.limits.time {
                figure(ui, msg!("figure-countdown"), clock(time.as_secs()));
            }
            figure(ui, msg!("figure-par"), clock(round.par().as_secs()));
            if let Some(hints) = round.limits.hints {
                figure(ui, msg!("field-hints"), hints);
            }
        });
        widgets::note(ui, msg!("card-stars-about"));
    });
    widgets::primary(ui, desk, Command::Act, msg!("card-begin"));
}
