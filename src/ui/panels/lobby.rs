//! The ways to play, shown when no round is under way.

use egui::text::LayoutJob;
use egui::{Align, Align2, Button, Color32, FontId, Pos2, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use crate::app::command::Command;
use crate::app::play::{PlayAction, PlayTab};
use crate::app::store::calendar;
use crate::choice::Choice;
use crate::grid::{Grid, Size};
use crate::link::campaign::CampaignLevel;
use crate::link::{Board, Piece, Rules};
use crate::picture::Point;
use crate::text::Msg;
use crate::ui::board::Brush;
use crate::ui::desk::Desk;
use crate::ui::{backdrop, theme, widgets};

/// The height of the title and the cards together, at full size.
const FULL_HEIGHT: f32 = 400.0;

struct Way {
    command: Command,
    name: Msg,
    about: Msg,
    emblem: Piece,
}

fn centred_text(ui: &Ui, top: Pos2, text: Msg, font: FontId, ink: Color32, width: f32) {
    let mut job = LayoutJob::simple(text.to_string(), font, ink, width);
    job.halign = Align::Center;
    ui.painter().galley(top, ui.painter().layout_job(job), ink);
}

/// `scale` shrinks the picture and the gaps, and leaves the small text as it is.
fn card(ui: &mut Ui, place: Rect, way: Way, scale: f32, desk: Desk) {
    let mut inside = ui.new_child(UiBuilder::new().max_rect(place));
    inside.visuals_mut().widgets.inactive.weak_bg_fill = ui.visuals().window_fill;
    let button = Button::new("").min_size(place.size()).corner_radius(14);
    widgets::commanding(&mut inside, desk, way.command, button).accessible_name(way.name.to_string());

    let (board, mut shapes) = (Board::of(Grid::filled(Size::known(1, 1), Piece::EMPTY), Rules::default()), Vec::new());
    for x in [-0.52, 0.52] {
        desk.look(&board).piece(way.emblem, Point { x, y: 0.0 }, 1.0, None, &mut shapes);
    }
    let below_top = |distance: f32| place.center_top() + vec2(0.0, distance * scale);
    Brush::in_cell(ui.painter(), Rect::from_center_size(below_top(66.0), Vec2::splat(68.0 * scale)), &shapes);
    let (name_font, visuals) = (theme::strong(if scale < 1.0 { 16.0 } else { 19.0 }), ui.visuals());
    ui.painter().text(below_top(134.0), Align2::CENTER_CENTER, way.name, name_font, visuals.text_color());
    let width = place.width() - 32.0 * scale * scale;
    centred_text(ui, below_top(158.0), way.about, FontId::proportional(13.0), visuals.weak_text_color(), width);
}

/// Under the cards: the less usual ways to play.
fn footer(ui: &mut Ui, place: Rect, desk: Desk) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place).layout(egui::Layout::left_to_right(Align::Center)));
    let commands = [Command::PlayWords, Command::PlayPack, Command::HowTo, Command::Looks, Command::Statistics];
    let size = vec2((place.width() + 6.0) / commands.len() as f32 - 6.0, place.height());
    ui.spacing_mut().button_padding.x = 2.0;
    for command in commands {
        let name = RichText::new(command.label().to_string()).color(Color32::WHITE);
        let button = widgets::centred(name, size).fill(Color32::from_black_alpha(130)).corner_radius(10);
        ui.allocate_ui(size, |ui| widgets::commanding(ui, desk, command, button.truncate()));
    }
}

/// A button for each round that is waiting. Enter presses the first.
fn waiting_rounds(ui: &mut Ui, place: Rect, tab: &PlayTab, desk: Desk) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place).layout(egui::Layout::left_to_right(Align::Center)));
    let size = vec2((place.width() + 6.0) / tab.unfinished().count().max(1) as f32 - 6.0, place.height());
    for table in tab.unfinished() {
        let name = msg!("lobby-continue", name = table.name());
        let button = widgets::accented(&name, size).corner_radius(10).truncate();
        if ui.allocate_ui(size, |ui| widgets::tipped(ui.add(button), &name)).inner.clicked() {
            desk.send_changed(table.round().kind(), PlayAction::Resume);
        }
    }
}

pub(super) fn show(ui: &mut Ui, tab: &PlayTab, desk: Desk) {
    let rect = ui.available_rect_before_wrap();
    backdrop::paint(ui, rect, 0, backdrop::chosen(None, desk), desk);
    ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(60));
    let levels = CampaignLevel::all().count();
    let won = CampaignLevel::all().filter(|&level| desk.scores().has_won(level)).count();
    let progress = msg!("lobby-progress", won = won, levels = levels);
    let daily = match calendar::streak(&desk.scores().days, calendar::today()) {
        0 => msg!("lobby-daily-about"),
        days => msg!("lobby-daily-streak", days = days),
    };
    let way = |command, name, about, kind| Way { command, name, about, emblem: Piece(kind) };
    let ways = [
        way(Command::NewRound, msg!("round-classic"), msg!("lobby-classic"), 1),
        way(Command::Campaign, msg!("lobby-campaign"), progress, 10),
        way(Command::Calendar, msg!("lobby-daily"), daily, 9),
        way(Command::ShowDesign, msg!("round-own"), msg!("lobby-own"), 14),
    ];

    // The text under a card's name takes the same room at any scale.
    let scale = ((rect.height() - 190.0) / (FULL_HEIGHT - 86.0)).clamp(0.3, 1.0);
    let (gap, card_height) = (16.0 * scale, 158.0 * scale + 86.0);
    let top = rect.center() - vec2(0.0, (140.0 * scale + card_height + 80.0) / 2.0);
    let title_font = theme::strong(36.0 * scale.max(0.6));
    ui.painter().text(
        top + vec2(0.0, 20.0 * scale),
        Align2::CENTER_CENTER,
        tr!("mode-link"),
        title_font,
        Color32::WHITE,
    );
    let (rule_font, rule_ink) = (FontId::proportional(15.5), Color32::from_white_alpha(220));
    centred_text(ui, top + vec2(0.0, 54.0 * scale), msg!("lobby-rule"), rule_font, rule_ink, rect.width());

    let size = vec2(((rect.width() - 7.0 * gap) / 4.0).min(226.0), card_height);
    let first = top + vec2(-2.0 * size.x - 1.5 * gap, (110.0 * scale).max(42.0));
    for (index, way) in ways.into_iter().enumerate() {
        card(ui, Rect::from_min_size(first + vec2((size.x + gap) * index as f32, 0.0), size), way, scale, desk);
    }
    let below =
        Rect::from_min_size(first + vec2(0.0, size.y + gap), vec2(4.0 * size.x + 3.0 * gap, 26.0 + 14.0 * scale));
    footer(ui, below, desk);
    waiting_rounds(ui, below.translate(vec2(0.0, below.height() + 6.0)), tab, desk);
}
