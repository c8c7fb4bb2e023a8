//! The levels of a pack, which open in order.

use egui::{Align2, Button, Color32, Label, Rect, RichText, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::app::command::Command;
use crate::app::files::{FileAction, NewRound};
use crate::app::store::scores::pack_setting;
use crate::link::pack::{DesignedLevel, Pack, PackLevel};
use crate::ui::board::thumbnail;
use crate::ui::desk::Desk;
use crate::ui::{backdrop, theme, trail, widgets};

const CARD: Vec2 = vec2(200.0, 168.0);

/// Tells whether it was clicked.
fn card(ui: &mut Ui, level: PackLevel, designed: &DesignedLevel, is_next: bool, desk: Desk) -> bool {
    let (is_open, name) = (desk.scores().is_open_in_pack(level), format!("{}. {}", level.number, designed.name));
    let button = Button::new("").min_size(CARD).corner_radius(12).fill(ui.visuals().window_fill);
    let button = if is_next { button.stroke((3.0, trail::GOLD)) } else { button };
    let response = ui.add_enabled(is_open, button).accessible_name(&name).on_disabled_hover_text(tr!("level-locked"));
    if ui.is_rect_visible(response.rect) {
        let inside = response.rect.shrink(8.0);
        let mut painter = ui.painter_at(inside);
        painter.set_opacity(if is_open { 1.0 } else { 0.55 });
        thumbnail::board(&painter, Rect::from_min_size(inside.min, vec2(inside.width(), 108.0)), &designed.board, desk);
        let mut title =
            egui::text::LayoutJob::simple_singleline(name.clone(), theme::strong(14.0), ui.visuals().text_color());
        title.wrap = egui::text::TextWrapping::truncate_at_width(inside.width());
        let title = painter.layout_job(title);
        let place = Align2::CENTER_TOP.anchor_size(inside.center_top() + vec2(0.0, 113.0), title.size());
        painter.galley(place.min, title, Color32::PLACEHOLDER);
        let stars = desk.scores().stars(&pack_setting(level), designed.board.par());
        trail::stars(&painter, inside.center_bottom() - vec2(0.0, 8.0), 8.0, stars);
    }
    response.on_hover_text(name).clicked()
}

pub(super) fn show(ui: &mut Ui, pack: &Pack, desk: Desk) {
    let (rect, scores) = (ui.available_rect_before_wrap(), desk.scores());
    backdrop::paint(ui, rect, 0, backdrop::chosen(None, desk), desk);
    ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(70));
    let (levels, next): (Vec<PackLevel>, _) = (pack.all().collect(), scores.next_in_pack(pack));
    let stars_of = |(&level, own): (&PackLevel, &DesignedLevel)| scores.stars(&pack_setting(level), own.board.par());
    let earned: Vec<usize> = levels.iter().zip(&pack.levels).map(stars_of).collect();
    let (won, stars) = (earned.iter().filter(|&&stars| stars > 0).count(), earned.iter().sum::<usize>());
    let progress = if won == levels.len() { msg!("pack-done") } else { msg!("pack-progress") };
    let progress = progress.with("won", won).with("levels", levels.len()).with("stars", stars);

    let column = rect.shrink2(vec2((rect.width() - 860.0).max(32.0) / 2.0, 0.06 * rect.height()));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    let title = if pack.title.trim().is_empty() { tr!("format-pack") } else { pack.title.clone() };
    ui.add(Label::new(RichText::new(title).font(theme::strong(30.0)).color(Color32::WHITE)).truncate());
    ui.label(RichText::new(progress.to_string()).size(15.0).color(Color32::WHITE));
    let mut chosen = None;
    ui.horizontal(|ui| {
        let play =
            widgets::accented(msg!("play-level", number = next.map_or(1, |level| level.number)), vec2(140.0, 30.0));
        if next.is_some() && ui.add(play).clicked() {
            chosen = next;
        }
        widgets::button(ui, desk, Command::Open);
        widgets::button(ui, desk, Command::Lobby);
    });
    ui.add_space(8.0);
    widgets::scrolled(&mut ui, ScrollArea::vertical().auto_shrink(false), |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(12.0);
        ui.horizontal_wrapped(|ui| {
            for (&level, designed) in levels.iter().zip(&pack.levels) {
                if card(ui, level, designed, next == Some(level), desk) {
                    chosen = Some(level);
                }
            }
        });
    });
    desk.send_changed(chosen, |level| FileAction::NewRound(NewRound::InPack(level)));
}
