//! New Round, the campaign's levels, and the best scores.

use egui::{Align2, Button, Context, FontId, Grid, Rect, RichText, TextEdit, Ui, Vec2, vec2};

use super::{Buttons, Outcome, modal};
use crate::app::files::{FileAction, NewRound};
use crate::app::store::scores::{Scores, Win, level_setting, setting_name};
use crate::app::store::settings::{RoundOptions, Setting};
use crate::choice::Choice;
use crate::link::campaign::Level;
use crate::link::round::{Occasion, date_text};
use crate::link::{Board, Piece, Recipe};
use crate::ui::desk::Desk;
use crate::ui::theme;
use crate::ui::widgets::{self, clock, count, revise};

const SIZES: [(usize, usize); 5] = [(6, 14), (8, 18), (9, 20), (12, 24), (16, 30)];

fn round_fields(ui: &mut Ui, options: &mut RoundOptions) {
    let presets = SIZES.map(|(rows, cols)| ((rows, cols), msg!("size-preset", rows = rows, cols = cols)));
    if let Some((rows, cols)) = widgets::segments(ui, (options.rows, options.cols), presets) {
        (options.rows, options.cols, options.kinds) = (rows, cols, None);
    }
    revise(&mut options.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 1..=Board::MAX_PLAY_SIDE));
    revise(&mut options.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, 2..=Board::MAX_PLAY_SIDE));
    let (kinds, pairs) = (options.recipe(0).map_or(1, |recipe| recipe.kinds), options.rows * options.cols / 2);
    options.kinds = widgets::number(ui, msg!("figure-kinds"), kinds, 1..=pairs.max(1)).or(options.kinds);
    revise(&mut options.difficulty, |difficulty| widgets::choice(ui, msg!("field-difficulty"), difficulty));
    if let Some(rules) = widgets::rules(ui, options.rules()) {
        options.set_rules(rules);
    }
}

pub(super) fn new_round(ctx: &Context, id: &mut String, desk: Desk) -> Outcome {
    let (mut options, mut chosen) = (desk.settings().round.clone(), None);
    let answer = modal(ctx, msg!("title-new-round"), 480.0, |ui| {
        ui.add_enabled_ui(id.trim().is_empty(), |ui| round_fields(ui, &mut options));
        ui.separator();
        widgets::field(ui, msg!("field-game-id"), |ui| {
            ui.add(TextEdit::singleline(id).margin(5).hint_text(tr!("game-id-hint")).desired_width(f32::INFINITY))
        });
        match id.parse::<Recipe>() {
            _ if id.trim().is_empty() => chosen = Some(NewRound::Classic),
            Ok(recipe) => chosen = Some(NewRound::Dealt(recipe, Occasion::Classic)),
            Err(error) => widgets::fault(ui, &error),
        }
        Buttons::confirm(msg!("deal")).enabled_if(chosen.is_some())
    });
    if options != desk.settings().round {
        desk.send(Setting::Round(options));
    }
    Outcome::of(answer, |_| chosen.map(FileAction::NewRound))
}

fn level_card(ui: &mut Ui, scores: &Scores, level: Level) -> bool {
    let (shape, name, best) = (level.shape(), Occasion::Campaign(level).name(), scores.best(&level_setting(level)));
    let is_next = level.number() - 1 == scores.campaign;
    let card = ui.add_enabled(
        scores.is_open(level),
        Button::new("").selected(is_next).min_size(vec2(132.0, 96.0)).corner_radius(9),
    );
    let tip = tr!(
        "level-about",
        size = shape.size(),
        gravity = shape.rules.gravity.label(),
        time = clock(level.limits().time.as_secs())
    );
    let card = card.accessible_name(name.to_string()).on_hover_text(tip).on_disabled_hover_text(tr!("level-locked"));
    let (opacity, painter) = (if card.enabled() { 1.0 } else { 0.35 }, ui.painter());
    let (text, weak) =
        (ui.visuals().text_color().gamma_multiply(opacity), ui.visuals().weak_text_color().gamma_multiply(opacity));
    painter.text(card.rect.left_top() + vec2(9.0, 6.0), Align2::LEFT_TOP, level.number(), theme::strong(14.0), text);
    if let Some(best) = best {
        painter.text(
            card.rect.right_top() + vec2(-9.0, 7.0),
            Align2::RIGHT_TOP,
            format!("★ {}", count(best.score as usize)),
            theme::strong(12.0),
            theme::good(ui),
        );
    }
    painter.text(
        card.rect.center_bottom() - vec2(0.0, 5.0),
        Align2::CENTER_BOTTOM,
        shape.rules.gravity.label(),
        FontId::proportional(11.0),
        weak,
    );
    let corner = card.rect.center() - vec2(shape.size().cols() as f32, shape.size().rows() as f32) * 2.5;
    for (pos, piece) in shape.grid.iter().filter(|&(_, piece)| piece != Piece::EMPTY) {
        let square = Rect::from_min_size(corner + vec2(pos.col as f32, pos.row as f32) * 5.0, Vec2::splat(4.0));
        painter.rect_filled(
            square,
            0,
            if piece.is_tile() { ui.visuals().hyperlink_color.gamma_multiply(0.7 * opacity) } else { text },
        );
    }
    card.clicked()
}

pub(super) fn campaign(ctx: &Context, desk: Desk) -> Outcome {
    let scores = desk.scores();
    let next = Level::all().filter(|&level| scores.is_open(level)).last();
    let mut clicked = None;
    let answer = modal(ctx, msg!("lobby-campaign"), 696.0, |ui| {
        widgets::note(ui, msg!("campaign-about"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(8.0);
            clicked = Level::all().filter(|&level| level_card(ui, scores, level)).last();
        });
        Buttons::confirm(msg!("play-level", number = next.map_or(1, Level::number)))
    });
    let play = |level| FileAction::NewRound(NewRound::Level(level));
    clicked.map_or_else(|| Outcome::of(answer, |_| next.map(play)), |level| Outcome::Chosen(play(level).into()))
}

/// The wins of one setting, best score first.
fn win_table(ui: &mut Ui, setting: &str, wins: &[Win]) {
    let fastest = wins.iter().map(|win| win.millis).min();
    let cell = |text: String, is_best: bool| {
        RichText::new(text).font(if is_best { theme::strong(13.5) } else { FontId::proportional(13.5) })
    };
    Grid::new(setting).min_col_width(110.0).show(ui, |ui| {
        for (place, win) in wins.iter().enumerate() {
            ui.label(cell(tr!("score-points", points = count(win.score as usize)), place == 0));
            ui.label(cell(clock(win.millis / 1000), fastest == Some(win.millis)));
            ui.weak(date_text(win.date)).on_hover_text(win.id.as_deref().unwrap_or("—"));
            ui.weak(if win.is_assisted { tr!("score-assisted") } else { String::new() });
            ui.end_row();
        }
    });
}

pub(super) fn scores(ui: &mut Ui, desk: Desk) {
    if let Some(warning) = desk.unstored_scores() {
        ui.colored_label(ui.visuals().warn_fg_color, warning.to_string());
    }
    if desk.scores().wins.is_empty() {
        ui.label(tr!("scores-none"));
    }
    ui.spacing_mut().interact_size.y = 18.0;
    for (setting, wins) in &desk.scores().wins {
        widgets::section(ui, setting_name(setting));
        widgets::card(ui, |ui| win_table(ui, setting, wins));
    }
}
