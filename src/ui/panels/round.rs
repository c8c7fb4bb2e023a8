//! What stands around a round: its figures and its actions.

use std::cmp::Ordering;

use egui::{Align, Align2, Button, Color32, Layout, ProgressBar, Rect, RichText, Sense, Ui, pos2, vec2};

use crate::app::command::Command;
use crate::app::play::Table;
use crate::app::store::scores::Ghost;
use crate::choice::Choice;
use crate::link::occasion::Occasion;
use crate::link::primer::Exercise;
use crate::link::round::{Phase, Round};
use crate::link::{Gravity, Verdict};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, count};
use crate::ui::{icons, theme};

pub(super) fn short_name(command: Command) -> Msg {
    if command == Command::Rewind { msg!("rewind-short") } else { command.label() }
}

pub(super) fn actions(ui: &mut Ui, round: &Round, desk: Desk) {
    let is_paused = round.phase() == Phase::Paused;
    let actions = [
        (Command::Lobby, msg!("lobby-short"), None),
        (Command::Hint, Command::Hint.label(), round.hints_left()),
        (Command::Shuffle, Command::Shuffle.label(), round.shuffles_left()),
        (Command::Undo, Command::Undo.label(), None),
        (Command::Redo, Command::Redo.label(), None),
        (Command::Rewind, msg!("rewind-short"), None),
        (Command::Pause, if is_paused { msg!("resume") } else { Command::Pause.label() }, None),
        (Command::Restart, Command::Restart.label(), None),
    ];
    ui.spacing_mut().item_spacing.y = 3.0;
    let height = ((ui.clip_rect().height() - 20.0) / actions.len() as f32 - 3.0).clamp(46.0, 56.0);
    for (command, name, left) in actions {
        let button =
            Button::new("").frame_when_inactive(false).min_size(vec2(ui.available_width(), height)).corner_radius(9);
        let button = widgets::commanding(ui, desk, command, button).accessible_name(name.to_string());
        let ink = ui.visuals().text_color().gamma_multiply(if button.enabled() { 1.0 } else { 0.35 });
        let icon = icons::of(if command == Command::Pause && is_paused { Command::PlayPause } else { command })
            .unwrap_or(icons::FILE);
        let place = button.rect.center() - vec2(0.0, 9.0);
        widgets::drawing(ui, icon, 24.0).tint(ink).paint_at(ui, Rect::from_center_size(place, vec2(24.0, 24.0)));
        ui.painter().text(place + vec2(0.0, 24.0), Align2::CENTER_CENTER, name, egui::FontId::proportional(12.0), ink);
        if let Some(left) = left {
            let badge = place + vec2(19.0, -8.0);
            ui.painter().circle_filled(badge, 8.0, if left > 0 { theme::ACCENT } else { Color32::GRAY });
            ui.painter().text(badge, Align2::CENTER_CENTER, left, theme::strong(11.0), Color32::WHITE);
        }
    }
}

fn gauge(ui: &mut Ui, width: f32, name: Msg, value: String, color: Color32) {
    ui.allocate_ui_with_layout(vec2(width, 39.0), Layout::top_down(Align::Min), |ui| {
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::tipped(ui.add(egui::Label::new(RichText::new(name.to_string()).size(11.5).weak()).extend()), &name);
        ui.add(egui::Label::new(RichText::new(value).font(theme::strong(21.0)).color(color)).extend());
    });
}

/// Says whether the round can be won and, if not, is the button that mends that.
fn outlook(ui: &mut Ui, round: &Round, desk: Desk) {
    let way_out = [Command::Rewind, Command::Shuffle, Command::Restart].into_iter().find(|&command| desk.can(command));
    let (name, color, command) = match (round.verdict(), way_out) {
        (Some(Verdict::Solvable(_)), _) => (msg!("outlook-winnable"), theme::good(ui), None),
        (Some(Verdict::Unsolvable), Some(command)) => {
            (msg!("outlook-lost", remedy = short_name(command)), ui.visuals().warn_fg_color, Some(command))
        }
        (None, _) => (msg!("outlook-checking"), ui.visuals().weak_text_color(), None),
        _ => (msg!("outlook-unknown"), ui.visuals().weak_text_color(), None),
    };
    let text = RichText::new(name.to_string()).font(theme::strong(13.0)).color(color);
    let sense = if command.is_some() { Sense::click() } else { Sense::hover() };
    let badge = Button::new(text).fill(color.gamma_multiply(0.14)).corner_radius(13).sense(sense);
    let is_clicked = widgets::tipped(ui.add(badge), &name).clicked();
    if is_clicked && let Some(command) = command {
        desk.send(command);
    }
}

/// The chain, over a meter of the time that is left to extend it.
fn combo(ui: &mut Ui, round: &Round, desk: Desk) {
    const HOT: Color32 = Color32::from_rgb(0xF2, 0x6B, 0x1D);
    let (chain, left) = (round.chain(), ui.cursor().left());
    let (text, color) =
        if chain > 0 { (format!("×{chain}"), HOT) } else { ("–".to_owned(), ui.visuals().weak_text_color()) };
    gauge(ui, 118.0, msg!("figure-combo"), text, color);
    let track = Rect::from_min_size(pos2(left + 48.0, ui.min_rect().top() + 23.0), vec2(60.0, 10.0));
    // With motion off, the meter drains a second at a time.
    let share =
        if desk.settings().reduces_motion { (round.chain_left() * 4.0).ceil() / 4.0 } else { round.chain_left() };
    ui.painter().rect_filled(track, 5, ui.visuals().widgets.inactive.bg_fill);
    if chain > 0 {
        ui.painter().rect_filled(track.with_max_x(track.left() + track.width() * share), 5, HOT);
    }
}

/// The player and the ghost of their best run, on one track.
fn race(ui: &mut Ui, round: &Round, ghost: &Ghost) {
    let (own, ghosts) = (round.match_times().count(), ghost.pairs_at(round.elapsed()));
    let (name, color) = match own.cmp(&ghosts) {
        Ordering::Greater => (msg!("ghost-ahead", pairs = own - ghosts), theme::good(ui)),
        Ordering::Equal => (msg!("ghost-level"), ui.visuals().weak_text_color()),
        Ordering::Less => (msg!("ghost-behind", pairs = ghosts - own), ui.visuals().warn_fg_color),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width().clamp(0.0, 190.0), 39.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &name));
    response.on_hover_text(tr!("ghost-about"));
    let (painter, pairs) = (ui.painter_at(rect), (round.first.tiles().count() / 2).max(1));
    painter.text(rect.left_top(), Align2::LEFT_TOP, name, egui::FontId::proportional(11.5), color);
    let track = Rect::from_min_size(rect.left_top() + vec2(9.0, 25.0), vec2(rect.width() - 26.0, 6.0));
    let place = |done: usize| track.lerp_inside([(done as f32 / pairs as f32).min(1.0), 0.5]);
    painter.rect_filled(track, 3, ui.visuals().widgets.inactive.bg_fill);
    painter.rect_filled(track.with_max_x(place(own).x), 3, theme::ACCENT);
    let spirit = widgets::drawing(ui, icons::GHOST, 22.0).tint(Color32::from_rgb(0x9B, 0x86, 0xE8));
    spirit.paint_at(ui, Rect::from_center_size(place(ghosts), vec2(22.0, 22.0)));
    painter.circle(place(own), 6.0, theme::ACCENT, (1.5, Color32::WHITE));
}

/// What stands over a board of the lesson.
pub(super) fn instruction(ui: &mut Ui, exercise: Exercise, desk: Desk) {
    ui.add_space(8.0);
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        widgets::button(ui, desk, Command::SkipLesson);
        ui.vertical(|ui| {
            widgets::headline(ui, Occasion::Lesson(exercise).name(), ui.visuals().hyperlink_color);
            ui.label(RichText::new(exercise.label().tip().unwrap_or_default()).size(16.0));
        });
    });
    ui.add_space(8.0);
}

pub(super) fn figures(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, text) = (table.round(), ui.visuals().text_color());
    let left = round.time_left().map(|left| left.as_secs_f32().ceil() as u64);
    let urgency = if left.is_some_and(|left| left <= 15) { ui.visuals().error_fg_color } else { text };
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.horizontal(|ui| {
        let name = if left.is_some() { msg!("figure-time-left") } else { msg!("figure-time") };
        gauge(ui, 66.0, name, clock(left.unwrap_or(round.elapsed().as_secs())), urgency);
        gauge(ui, 70.0, msg!("figure-score"), count(round.score() as usize), text);
        combo(ui, round, desk);
        if ui.available_width() > 420.0 {
            gauge(ui, 60.0, msg!("figure-tiles"), count(round.board().tiles().count()), text);
        }
        gauge(ui, 76.0, msg!("figure-moves"), count(round.moves().len()), text);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if desk.settings().shows_outlook && round.is_live() {
                outlook(ui, round, desk);
            }
            if !round.first.words.is_empty() && ui.available_width() > 160.0 {
                let name = if desk.is_presenting() { msg!("stop-presenting") } else { Command::Present.label() };
                widgets::commanding(ui, desk, Command::Present, Button::new(name.to_string()));
            }
            if round.recipe.is_some() && ui.available_width() > 40.0 {
                widgets::icon_button(ui, desk, Command::CopyId, 28.0, false);
            }
            let ghost = if desk.settings().shows_ghost && ui.available_width() > 120.0 { table.ghost() } else { None };
            let room = ui.available_width() - if ghost.is_some() { 200.0 } else { 0.0 };
            let gravity = round.board().rules.gravity;
            let name = if gravity == Gravity::None {
                table.name().to_string()
            } else {
                format!("{} · {}", table.name(), gravity.label())
            };
            if room > 40.0 {
                ui.allocate_ui(vec2(room, 39.0), |ui| ui.add(egui::Label::new(RichText::new(name).weak()).truncate()));
            }
            if let Some(ghost) = ghost {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| race(ui, round, ghost));
            }
        });
    });
    if let Some((left, time)) = round.time_left().zip(round.limits.time) {
        let fill = if urgency == text { theme::ACCENT } else { urgency };
        ui.add(ProgressBar::new(left.div_duration_f32(time)).desired_height(4.0).fill(fill));
    }
}
