//! New Round, the campaign's levels, and the best scores.

use egui::{Align2, Button, FontId, Grid, Rect, TextEdit, Ui, Vec2, vec2};

use super::{Answer, close, confirm, scrolled};
use crate::app::App;
use crate::app::play::{date_text, occasion_name};
use crate::app::store::scores::{level_setting, setting_name};
use crate::choice::Choice;
use crate::link::campaign::Level;
use crate::link::round::Occasion;
use crate::link::{Board, Piece, Recipe};
use crate::ui::theme;
use crate::ui::widgets::{self, clock, count};

const SIZES: [(usize, usize); 5] = [(6, 14), (8, 18), (9, 20), (12, 24), (16, 30)];

pub(super) fn new_round(ui: &mut Ui, app: &mut App, id: &mut String) -> Option<Answer> {
    let options = &mut app.settings.round;
    ui.add_enabled_ui(id.trim().is_empty(), |ui| {
        let mut size = (options.rows, options.cols);
        if widgets::segments(
            ui,
            &mut size,
            SIZES.map(|(rows, cols)| ((rows, cols), msg!("size-preset", rows = rows, cols = cols))),
        ) {
            (options.rows, options.cols, options.kinds) = (size.0, size.1, None);
        }
        widgets::number(ui, msg!("field-rows"), &mut options.rows, 1..=Board::MAX_PLAY_SIDE);
        widgets::number(ui, msg!("field-cols"), &mut options.cols, 2..=Board::MAX_PLAY_SIDE);
        let mut kinds = options.recipe(0).map_or(1, |recipe| recipe.kinds);
        if widgets::number(ui, msg!("figure-kinds"), &mut kinds, 1..=(options.rows * options.cols / 2).max(1)) {
            options.kinds = Some(kinds);
        }
        widgets::choice(ui, msg!("field-difficulty"), &mut options.difficulty);
        let mut rules = options.rules();
        widgets::rules(ui, &mut rules);
        options.set_rules(rules);
    });
    ui.separator();
    widgets::field(ui, msg!("field-game-id"), |ui| {
        ui.add(TextEdit::singleline(id).margin(5).hint_text(tr!("game-id-hint")).desired_width(f32::INFINITY))
    });
    let typed = (!id.trim().is_empty()).then(|| id.parse::<Recipe>());
    if let Some(Err(error)) = &typed {
        ui.colored_label(ui.visuals().error_fg_color, error.to_string());
    }
    let answer = confirm(ui, msg!("deal"), !matches!(typed, Some(Err(_))));
    match (answer, typed) {
        (Some(Answer::Yes), Some(recipe)) => app.deal(recipe, Occasion::Classic),
        (Some(Answer::Yes), None) => app.start_round(Occasion::Classic),
        _ => {}
    }
    answer
}

fn level_card(ui: &mut Ui, app: &App, level: Level) -> bool {
    let (shape, name, best) =
        (level.shape(), occasion_name(Occasion::Campaign(level)), app.scores.best(&level_setting(level)));
    let is_next = level.number() - 1 == app.scores.campaign;
    let card = ui.add_enabled(
        app.scores.is_open(level),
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

pub(super) fn campaign(ui: &mut Ui, app: &mut App) -> Option<Answer> {
    widgets::note(ui, msg!("campaign-about"));
    let mut chosen = None;
    scrolled(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(8.0);
            chosen = Level::all().filter(|&level| level_card(ui, app, level)).last();
        });
    });
    let next = Level::all().filter(|&level| app.scores.is_open(level)).last();
    let answer = confirm(ui, msg!("play-level", number = next.map_or(1, Level::number)), true);
    let level = chosen.or(next.filter(|_| answer == Some(Answer::Yes)));
    if let Some(level) = level {
        app.start_round(Occasion::Campaign(level));
    }
    answer.or(level.map(|_| Answer::Yes))
}

pub(super) fn scores(ui: &mut Ui, app: &App) -> Option<Answer> {
    if app.scores.wins.is_empty() {
        ui.label(tr!("scores-none"));
    }
    scrolled(ui, |ui| {
        for (setting, wins) in &app.scores.wins {
            widgets::section(ui, setting_name(setting));
            let fastest = wins.iter().map(|win| win.millis).min();
            ui.spacing_mut().interact_size.y = 18.0;
            widgets::card(ui, |ui| {
                Grid::new(setting).min_col_width(110.0).show(ui, |ui| {
                    for (place, win) in wins.iter().enumerate() {
                        let best = |text: String, is_best: bool| {
                            egui::RichText::new(text).font(if is_best {
                                theme::strong(13.5)
                            } else {
                                FontId::proportional(13.5)
                            })
                        };
                        ui.label(best(tr!("score-points", points = count(win.score as usize)), place == 0));
                        ui.label(best(clock(win.millis / 1000), fastest == Some(win.millis)));
                        ui.weak(date_text(win.date)).on_hover_text(win.id.as_deref().unwrap_or("—"));
                        ui.weak(if win.is_assisted { tr!("score-assisted") } else { String::new() });
                        ui.end_row();
                    }
                });
            });
        }
    });
    close(ui)
}
