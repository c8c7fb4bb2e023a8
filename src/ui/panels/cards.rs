//! The cards that announce a pause, a stuck board or an end. Enter presses the main button of each.

use egui::{
    Align2, Area, Color32, Context, FontId, Frame, Id, Pos2, ProgressBar, Rect, RichText, Sense, Ui, Vec2, vec2,
};

use super::level_card;
use super::round::short_name;
use crate::app::command::Command;
use crate::app::play::{Sequel, Table};
use crate::app::store::calendar;
use crate::choice::Choice;
use crate::link::occasion::{Occasion, RoundKind};
use crate::link::round::{Phase, Round};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, count, figure};
use crate::ui::{theme, trail};

/// How far something that runs between two moments after the win has come, from 0 to 1.
fn after_win(table: &Table, from: f32, to: f32, desk: Desk) -> f32 {
    let at = if desk.settings().reduces_motion { None } else { table.won_at() };
    at.map_or(1.0, |at| ((desk.now().saturating_sub(at).as_secs_f32() - from) / (to - from)).clamp(0.0, 1.0))
}

/// Each star over the name of what earns it.
fn stars(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, par) = (table.round(), table.round().par().as_secs());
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
    if let Some(warning) = desk.unstored_scores() {
        ui.colored_label(ui.visuals().warn_fg_color, warning.to_string());
    }
}

fn won_figures(ui: &mut Ui, table: &Table, desk: Desk) {
    let (round, standing, help) = (table.round(), table.standing(), table.round().help);
    stars(ui, table, desk);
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

/// Where the choice of other boards is.
fn map_button(ui: &mut Ui, round: &Round, size: Vec2, desk: Desk) {
    let (command, name) = match round.kind() {
        Some(RoundKind::Campaign) => (Command::Campaign, msg!("to-the-map")),
        Some(RoundKind::Pack) => (Command::PlayPack, msg!("to-the-map")),
        _ => (Command::Lobby, Command::Lobby.label()),
    };
    widgets::commanding(ui, desk, command, widgets::centred(name.to_string(), size).truncate());
}

/// The way on, the same board again, and the map.
fn ways_on(ui: &mut Ui, round: &Round, desk: Desk) {
    let (sequel, is_won) = (Sequel::of(round), round.phase() == Phase::Won);
    let name = if sequel == Sequel::NewDeal && !is_won { msg!("try-again") } else { sequel.label() };
    widgets::primary(ui, desk, Command::NextRound, name);
    if sequel != Sequel::MissedWords && desk.can(Command::PlayMissed) {
        widgets::button_row(ui, desk, &[Command::PlayMissed]);
    }
    let has_restart = sequel != Sequel::SameBoard;
    let count = f32::from(1 + u8::from(has_restart) + u8::from(is_won));
    let size = vec2(((ui.available_width() + 6.0) / count - 6.0).floor(), 28.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        if has_restart {
            widgets::commanding(ui, desk, Command::Restart, widgets::centred(tr!("same-board"), size).truncate());
        }
        if is_won {
            widgets::commanding(
                ui,
                desk,
                Command::Replay,
                widgets::centred(Command::Replay.label().to_string(), size).truncate(),
            );
        }
        map_button(ui, round, size, desk);
    });
}

fn missed_words(ui: &mut Ui, round: &Round, desk: Desk) {
    let (words, scale) = (&round.first.words, scale(ui.ctx(), desk));
    let (missed, all) = (round.drill.missed.len(), words.pairs().len());
    let tally = if missed == 0 { msg!("words-none-missed") } else { msg!("words-missed") };
    let tally = tally.with("known", all - missed).with("all", all);
    ui.label(RichText::new(tally.to_string()).font(theme::strong(15.0 * scale)));
    for pair in round.drill.missed_in(words) {
        widgets::card(ui, |ui| {
            ui.columns(2, |columns| {
                let meaning = format!("{}  {}", pair.words[1], pair.note);
                columns[0].label(RichText::new(&pair.words[0]).font(theme::strong(16.0 * scale)));
                columns[1].label(RichText::new(meaning.trim_end()).size(16.0 * scale));
            });
        });
    }
    if !round.drill.to_come.is_empty() {
        widgets::note(ui, msg!("words-to-come", pairs = round.drill.to_come.len()));
    }
}

fn progress_made(ui: &mut Ui, round: &Round) {
    let (done, pairs) = (round.match_times().count(), (round.first.tiles().count() / 2).max(1));
    ui.label(tr!("card-progress", done = done, pairs = pairs));
    ui.add(ProgressBar::new(done as f32 / pairs as f32).desired_height(10.0).fill(theme::ACCENT));
    widgets::card(ui, |ui| {
        figure(ui, msg!("figure-score"), count(round.score() as usize));
        figure(ui, msg!("figure-longest-combo"), format!("×{}", round.longest_chain()));
    });
}

fn over(ui: &mut Ui, table: &Table, room: f32, desk: Desk) {
    /// The card's title, buttons and margins.
    const AROUND: f32 = 210.0;
    let round = table.round();
    if round.kind().is_none() {
        widgets::primary(ui, desk, Command::NextRound, Sequel::of(round).label());
        return;
    }
    widgets::scrolled(ui, widgets::scrolling_past((room - AROUND).max(60.0)), |ui| match round.phase() {
        Phase::Won if round.first.words.is_empty() => won_figures(ui, table, desk),
        Phase::Won => {
            stars(ui, table, desk);
            missed_words(ui, round, desk);
        }
        _ => progress_made(ui, round),
    });
    ways_on(ui, round, desk);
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

/// How much larger words are for a room to read.
pub(super) fn scale(ctx: &Context, desk: Desk) -> f32 {
    if desk.is_presenting() { (1.4 / ctx.zoom_factor()).max(1.0) } else { 1.0 }
}

pub(super) fn card(ctx: &Context, middle: Pos2, title: Msg, width: f32, desk: Desk, body: impl FnOnce(&mut Ui)) {
    let card = Area::new(Id::unique(("card", title.key()))).pivot(Align2::CENTER_CENTER).fixed_pos(middle);
    card.fade_in(!desk.settings().reduces_motion).show(ctx, |ui| {
        Frame::window(ui.style()).inner_margin(if theme::is_low(ctx) { 12 } else { 22 }).show(ui, |ui| {
            ui.set_width(width);
            ui.vertical_centered(|ui| ui.label(RichText::new(title.to_string()).font(theme::strong(26.0))));
            ui.add_space(4.0);
            body(ui);
        });
    });
}

pub(super) fn announcement(ctx: &Context, canvas: Rect, table: &Table, desk: Desk) {
    let (phase, room) = (table.round().phase(), ctx.content_rect().height() - 40.0);
    let dim = || ctx.layer_painter(egui::LayerId::background()).rect_filled(canvas, 0, Color32::from_black_alpha(110));
    if table.shows_card() {
        dim();
        return card(ctx, canvas.center(), table.name(), 440.0, desk, |ui| level_card::show(ui, table, room, desk));
    }
    let Some(main) = Command::main_of(table.round()) else { return };
    let title = match phase {
        Phase::Stuck => msg!("card-stuck"),
        Phase::OutOfTime => msg!("card-out-of-time"),
        Phase::Won => msg!("card-won"),
        Phase::Paused | Phase::Playing => msg!("card-paused"),
    };
    if matches!(phase, Phase::Stuck | Phase::OutOfTime) {
        dim();
    }
    let width = if table.is_over() { 380.0 * scale(ctx, desk) } else { 310.0 };
    card(ctx, canvas.center(), title, width, desk, |ui| match phase {
        Phase::Won | Phase::OutOfTime => over(ui, table, room, desk),
        Phase::Stuck => stuck(ui, main, desk),
        Phase::Paused | Phase::Playing => {
            widgets::primary(ui, desk, main, msg!("resume"));
            widgets::button_row(ui, desk, &[Command::NewRound, Command::Lobby]);
        }
    });
}
