//! What stands around a round: its figures, its actions, and the cards that announce a pause or an end.

use egui::{Align, Align2, Area, Button, Color32, Context, Frame, Id, Layout, ProgressBar, Rect, RichText, Ui, vec2};

use crate::app::command::Command;
use crate::app::play::Table;
use crate::choice::Choice;
use crate::link::round::{Occasion, Phase, Round};
use crate::link::{Gravity, Verdict};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, count, figure};
use crate::ui::{icons, theme};

pub(super) fn actions(ui: &mut Ui, round: &Round, desk: Desk) {
    let is_paused = round.phase() == Phase::Paused;
    let actions = [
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
    ui.allocate_ui_with_layout(vec2(width, 42.0), Layout::top_down(Align::Min), |ui| {
        ui.set_min_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::tipped(ui.add(egui::Label::new(RichText::new(name.to_string()).size(11.5).weak()).extend()), &name);
        ui.add(egui::Label::new(RichText::new(value).font(theme::strong(21.0)).color(color)).extend());
    });
}

fn outlook(ui: &mut Ui, round: &Round) {
    let (name, color) = match round.verdict() {
        Some(Verdict::Solvable(_)) => (msg!("outlook-winnable"), theme::good(ui)),
        Some(Verdict::Unsolvable) => (msg!("outlook-lost"), ui.visuals().error_fg_color),
        _ => (msg!("outlook-unknown"), ui.visuals().weak_text_color()),
    };
    Frame::new().fill(color.gamma_multiply(0.14)).corner_radius(13).inner_margin(vec2(12.0, 5.0)).show(ui, |ui| {
        widgets::tipped(ui.label(RichText::new(name.to_string()).font(theme::strong(13.0)).color(color)), &name);
    });
}

pub(super) fn figures(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, text) = (table.round(), ui.visuals().text_color());
    let left = round.time_left().map(|left| left.as_secs_f32().ceil() as u64);
    let urgency = if left.is_some_and(|left| left <= 15) { ui.visuals().error_fg_color } else { text };
    ui.horizontal(|ui| {
        let name = if left.is_some() { msg!("figure-time-left") } else { msg!("figure-time") };
        gauge(ui, 78.0, name, clock(left.unwrap_or(round.elapsed().as_secs())), urgency);
        gauge(ui, 78.0, msg!("figure-score"), count(round.score() as usize), text);
        let (chain, color) = if round.chain() > 1 {
            (format!("×{}", round.chain()), ui.visuals().warn_fg_color)
        } else {
            ("–".to_owned(), ui.visuals().weak_text_color())
        };
        gauge(ui, 66.0, msg!("figure-combo"), chain, color);
        gauge(ui, 66.0, msg!("figure-tiles"), count(round.board().tiles().count()), text);
        gauge(ui, 66.0, msg!("figure-moves"), count(round.moves().len()), text);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if desk.settings().shows_outlook && round.is_live() {
                ui.allocate_ui(vec2(120.0, 27.0), |ui| outlook(ui, round));
            }
            let gravity = round.board().rules.gravity;
            let name = if gravity == Gravity::None {
                table.name().to_string()
            } else {
                format!("{} · {}", table.name(), gravity.label())
            };
            ui.add(egui::Label::new(RichText::new(name).weak()).truncate());
        });
    });
    if let Some((left, limits)) = round.time_left().zip(round.limits()) {
        let fill = if urgency == text { theme::ACCENT } else { urgency };
        ui.add(ProgressBar::new(left.div_duration_f32(limits.time)).desired_height(5.0).fill(fill));
    }
}

fn won_figures(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, standing, help) = (table.round(), table.standing(), table.round().help);
    widgets::note(ui, table.name());
    if let Some(warning) = desk.unstored_scores() {
        ui.colored_label(ui.visuals().warn_fg_color, warning.to_string());
    }
    let starred = |value: String, is_best: bool| if is_best { tr!("new-best", value = value) } else { value };
    widgets::card(ui, |ui| {
        figure(ui, msg!("figure-score"), starred(count(round.score() as usize), standing.is_best_score));
        figure(ui, msg!("figure-time"), starred(clock(round.elapsed().as_secs()), standing.is_best_time));
        figure(ui, msg!("figure-longest-combo"), format!("×{}", round.longest_chain()));
        figure(ui, msg!("figure-help"), format!("{} · {} · {}", help.hints, help.shuffles, help.undos));
    });
    if round.is_assisted() {
        widgets::note(ui, msg!("won-assisted"));
    }
    if let Some(recipe) = &round.recipe {
        ui.horizontal(|ui| {
            ui.weak(tr!("field-game-id"));
            widgets::copyable(ui, desk, recipe.to_string());
        });
    }
}

fn won(ui: &mut Ui, table: &Table, room: f32, desk: Desk) {
    /// The card's title, buttons and margins.
    const AROUND: f32 = 160.0;
    widgets::scrolled(ui, widgets::scrolling_past((room - AROUND).max(60.0)), |ui| won_figures(ui, table, desk));
    let has_next_level = matches!(table.round().occasion, Occasion::Campaign(level) if level.next().is_some());
    widgets::primary(
        ui,
        desk,
        Command::NextRound,
        if has_next_level { msg!("next-level") } else { Command::NextRound.label() },
    );
    widgets::button_row(ui, desk, &[Command::Replay, Command::Scores]);
}

/// A card that floats over the canvas.
fn float(ctx: &Context, title: &Msg, pivot: Align2, place: egui::Pos2, margin: i8, add: impl FnOnce(&mut Ui)) {
    Area::new(Id::unique(("card", title.key()))).pivot(pivot).fixed_pos(place).show(ctx, |ui| {
        Frame::window(ui.style()).inner_margin(margin).show(ui, add);
    });
}

/// A bar at the foot, so that a stuck board stays in view.
fn stuck(ctx: &Context, canvas: Rect, desk: Desk) {
    let title = msg!("card-stuck");
    float(ctx, &title, Align2::CENTER_BOTTOM, canvas.center_bottom() - vec2(0.0, 12.0), 12, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(title.to_string()).font(theme::strong(15.0)));
            ui.add_space(8.0);
            widgets::commanding(
                ui,
                desk,
                Command::Shuffle,
                widgets::accented(Command::Shuffle.label(), vec2(90.0, 28.0)),
            );
            for command in [Command::Undo, Command::Rewind, Command::Restart] {
                widgets::button(ui, desk, command);
            }
        });
    });
}

/// Announces a pause or an end.
pub(super) fn announcement(ctx: &Context, canvas: Rect, table: &Table, desk: Desk) {
    let (title, way_on) = match table.round().phase() {
        Phase::Playing => return,
        Phase::Stuck => return stuck(ctx, canvas, desk),
        Phase::Paused => (msg!("card-paused"), Some((Command::Pause, msg!("resume")))),
        Phase::OutOfTime => (msg!("card-out-of-time"), Some((Command::NextRound, msg!("try-again")))),
        Phase::Won => (msg!("card-won"), None),
    };
    float(ctx, &title, Align2::CENTER_CENTER, canvas.center(), if theme::is_low(ctx) { 12 } else { 22 }, |ui| {
        ui.set_width(310.0);
        ui.label(RichText::new(title.to_string()).font(theme::strong(26.0)));
        ui.add_space(4.0);
        let Some((command, name)) = way_on else { return won(ui, table, ctx.content_rect().height() - 40.0, desk) };
        widgets::primary(ui, desk, command, name);
        widgets::button_row(ui, desk, &[Command::NewRound, Command::Campaign]);
    });
}
