//! The levels of a pack, which open in order.

use egui::{Color32, Label, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::app::command::Command;
use crate::app::files::{FileAction, NewRound};
use crate::app::store::scores::pack_setting;
use crate::choice::Choice;
use crate::link::Board;
use crate::link::pack::{Pack, PackLevel};
use crate::ui::desk::Desk;
use crate::ui::trail::{self, Stop};
use crate::ui::{backdrop, theme, widgets};

pub(super) fn show(ui: &mut Ui, pack: &Pack, desk: Desk) {
    let (rect, scores) = (ui.available_rect_before_wrap(), desk.scores());
    backdrop::paint(ui, rect, 0, backdrop::chosen(None, desk), desk);
    ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(70));
    let (levels, next): (Vec<PackLevel>, _) = (pack.all().collect(), scores.next_in_pack(pack));
    let stop = |(&level, (name, board)): (&PackLevel, &(String, Board))| Stop {
        number: level.number,
        name: format!("{}. {name}", level.number),
        about: format!("{} · {}", board.size(), board.rules.gravity.label()),
        stars: scores.stars(&pack_setting(level), board.par()),
        is_open: scores.is_open_in_pack(level),
        is_next: next == Some(level),
    };
    let stops: Vec<Stop> = levels.iter().zip(&pack.levels).map(stop).collect();
    let (won, stars) =
        (stops.iter().filter(|stop| stop.stars > 0).count(), stops.iter().map(|stop| stop.stars).sum::<usize>());
    let progress = if won == stops.len() { msg!("pack-done") } else { msg!("pack-progress") };
    let progress = progress.with("won", won).with("levels", stops.len()).with("stars", stars);

    let column = rect.shrink2(vec2((rect.width() - 860.0).max(32.0) / 2.0, 0.06 * rect.height()));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    let title = if pack.title.trim().is_empty() { tr!("format-pack") } else { pack.title.clone() };
    ui.add(Label::new(RichText::new(title).font(theme::strong(30.0)).color(Color32::WHITE)).truncate());
    ui.label(RichText::new(progress.to_string()).size(15.0).color(Color32::WHITE));
    let mut chosen = None;
    ui.horizontal(|ui| {
        let play =
            widgets::accented(msg!("play-level", number = next.map_or(1, |level| level.number)), vec2(140.0, 30.0));
        chosen = next.filter(|_| ui.add(play).clicked());
        widgets::button(ui, desk, Command::Open);
        widgets::button(ui, desk, Command::Lobby);
    });
    let slots = ((column.width() / 86.0) as usize).clamp(2, stops.len().max(4));
    widgets::scrolled(&mut ui, ScrollArea::vertical().auto_shrink(false), |ui| {
        for (index, row) in stops.chunks(slots).enumerate() {
            let (place, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), trail::ROW_HEIGHT + 16.0), Sense::hover());
            chosen = trail::row(ui, place, row, slots, index % 2 == 1).map(|number| levels[number - 1]).or(chosen);
        }
    });
    desk.send_changed(chosen, |level| FileAction::NewRound(NewRound::InPack(level)));
}
