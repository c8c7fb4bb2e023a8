//! The cards that announce a pause, a stuck board or an end. Enter presses the main button of each.

use egui::{Align2, Area, Color32, Context, FontId, Frame, Id, Rect, RichText, Sense, Ui, vec2};

use super::round::short_name;
use crate::app::command::Command;
use crate::app::play::Table;
use crate::app::store::calendar;
use crate::choice::Choice;
use crate::link::round::{Occasion, Phase};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, count, figure};
use crate::ui::{theme, trail};

/// How far something that runs between two moments after the win has come, from 0 to 1.
fn after_win(table: &Table, from: f32, to: f32, desk: Desk) -> f32 {
    let at = table.won_at().filter(|_| !desk.settings().reduces_motion);
    at.map_or(1.0, |at| ((desk.now().saturating_sub(at).as_secs_f32() - from) / (to - from)).clamp(0.0, 1.0))
}

/// Each star over the name of what earns it.
fn stars(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, par) = (table.round(), table.round().first.par().as_secs());
    let goals = [
        (msg!("star-cleared"), true),
        (msg!("star-unaided"), !round.is_assisted()),
        (msg!("star-par", time = clock(par)), round.elapsed().as_secs() <= par),
    ];
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 76.0), Sense::hover());
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("stars-earned", stars = table.standing().stars))
    });
    for (index, (name, is_earned)) in (0u8..).zip(goals) {
        let (place, painter) = (f32::from(index), ui.painter());
        let middle = rect.left_top() + vec2(rect.width() * (place + 0.5) / 3.0, 28.0);
        let grown = after_win(table, 0.2 + 0.28 * place, 0.5 + 0.28 * place, desk);
        trail::star(painter, middle, 25.0, ui.visuals().widgets.inactive.bg_fill);
        if is_earned && grown > 0.0 {
            trail::star(painter, middle, 26.0 * grown * (1.0 + 1.6 * grown * (1.0 - grown)), trail::GOLD);
        }
        let ink = if is_earned { ui.visuals().text_color() } else { ui.visuals().weak_text_color() };
        painter.text(middle + vec2(0.0, 38.0), Align2::CENTER_CENTER, name, FontId::proportional(12.0), ink);
    }
}

fn won_figures(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, standing, help) = (table.round(), table.standing(), table.round().help);
    stars(ui, table, desk);
    if let Some(warning) = desk.unstored_scores() {
        ui.colored_label(ui.visuals().warn_fg_color, warning.to_string());
    }
    let counted = after_win(table, 1.0, 2.2, desk);
    let bonus = (round.time_bonus() as f32 * counted) as usize;
    let starred = |value: String, is_best: bool| if is_best { tr!("new-best", value = value) } else { value };
    widgets::card(ui, |ui| {
        figure(ui, msg!("figure-matches"), count(round.score() as usize));
        figure(ui, msg!("figure-time-bonus"), format!("+{}", count(bonus)));
        figure(
            ui,
            msg!("figure-score"),
            starred(count(round.score() as usize + bonus), standing.is_best_score && counted >= 1.0),
        );
        ui.separator();
        figure(ui, msg!("figure-time"), starred(clock(round.elapsed().as_secs()), standing.is_best_time));
        figure(ui, msg!("figure-longest-combo"), format!("×{}", round.longest_chain()));
        if round.is_assisted() {
            figure(
                ui,
                msg!("figure-help"),
                format!("{} · {} · {} · {}", help.hints, help.shuffles, help.undos, help.peeks),
            );
        }
        if matches!(round.occasion, Occasion::Daily(_)) {
            figure(ui, msg!("figure-streak"), calendar::streak(&desk.scores().days, calendar::today()));
        }
    });
}

fn way_on(occasion: Occasion, desk: Desk) -> Msg {
    match occasion {
        Occasion::Campaign(_) if desk.scores().next_level().is_none() => msg!("see-ending"),
        Occasion::Campaign(level) if level.next().is_some_and(|next| next.chapter() == level.chapter()) => {
            msg!("next-level")
        }
        Occasion::Pack(level) if level.next().is_some() => msg!("next-level"),
        Occasion::Campaign(_) | Occasion::Pack(_) => msg!("to-the-map"),
        Occasion::Daily(_) => Command::Calendar.label(),
        Occasion::Classic | Occasion::OwnBoard => Command::NextRound.label(),
    }
}

fn won(ui: &mut Ui, table: &Table, room: f32, desk: Desk) {
    /// The card's title, buttons and margins.
    const AROUND: f32 = 160.0;
    widgets::scrolled(ui, widgets::scrolling_past((room - AROUND).max(60.0)), |ui| won_figures(ui, table, desk));
    widgets::primary(ui, desk, Command::NextRound, way_on(table.round().occasion, desk));
    widgets::button_row(ui, desk, &[Command::Replay, Command::Lobby]);
}

fn stuck(ui: &mut Ui, main: Command, desk: Desk) {
    ui.label(tr!("card-stuck-advice"));
    widgets::primary(ui, desk, main, short_name(main));
    let others = [Command::Undo, Command::Rewind, Command::Restart].into_iter().filter(|&command| command != main);
    ui.horizontal(|ui| {
        for command in others {
            widgets::commanding(ui, desk, command, widgets::centred(short_name(command).to_string(), vec2(99.0, 28.0)));
        }
    });
}

pub(super) fn announcement(ctx: &Context, canvas: Rect, table: &Table, desk: Desk) {
    let (phase, Some(main)) = (table.round().phase(), Command::main_of(table.round())) else { return };
    let title = match phase {
        Phase::Stuck => msg!("card-stuck"),
        Phase::OutOfTime => msg!("card-out-of-time"),
        Phase::Won => msg!("card-won"),
        Phase::Paused | Phase::Playing => msg!("card-paused"),
    };
    if matches!(phase, Phase::Stuck | Phase::OutOfTime) {
        ctx.layer_painter(egui::LayerId::background()).rect_filled(canvas, 0, Color32::from_black_alpha(90));
    }
    let card = Area::new(Id::unique(("card", title.key()))).pivot(Align2::CENTER_CENTER).fixed_pos(canvas.center());
    card.fade_in(!desk.settings().reduces_motion).show(ctx, |ui| {
        Frame::window(ui.style()).inner_margin(if theme::is_low(ctx) { 12 } else { 22 }).show(ui, |ui| {
            ui.set_width(310.0);
            ui.vertical_centered(|ui| ui.label(RichText::new(title.to_string()).font(theme::strong(26.0))));
            ui.add_space(4.0);
            match phase {
                Phase::Won => won(ui, table, ctx.content_rect().height() - 40.0, desk),
                Phase::Stuck => stuck(ui, main, desk),
                _ => {
                    widgets::primary(
                        ui,
                        desk,
                        main,
                        if phase == Phase::Paused { msg!("resume") } else { msg!("try-again") },
                    );
                    widgets::button_row(ui, desk, &[Command::NewRound, Command::Lobby]);
                }
            }
        });
    });
}
