//! The daily deal's calendar, the statistics, and the best scores.

use egui::{Align2, Color32, Context, FontId, Grid, ProgressBar, Rect, RichText, Sense, Ui, vec2};

use super::campaign::stars_of;
use super::{Buttons, DialogState, modal};
use crate::app::files::{FileAction, NewRound};
use crate::app::store::calendar::{self, longest_streak, streak, today};
use crate::app::store::scores::{Win, daily_setting, setting_name};
use crate::choice::Choice;
use crate::link::campaign::Chapter;
use crate::link::occasion::date_text;
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, clock, count};
use crate::ui::{theme, trail};

/// Large figures side by side, each over its name.
fn headlines(ui: &mut Ui, figures: &[(Msg, String)]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(figures) {
            widgets::card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.vertical_centered(|ui| {
                    ui.label(RichText::new(value).font(theme::strong(22.0)));
                    widgets::note(ui, name);
                });
            });
        }
    });
}

/// Tells whether it was clicked.
fn day(ui: &mut Ui, date: u32, width: f32, desk: Desk) -> bool {
    let (best, is_on_time) = (desk.scores().best(&daily_setting(date)), desk.scores().days.contains(&date));
    let text = RichText::new((date % 100).to_string());
    let button = match best {
        _ if is_on_time => widgets::centred(text.color(Color32::BLACK), vec2(width, 34.0)).fill(trail::GOLD),
        Some(_) => widgets::centred(text, vec2(width, 34.0)).fill(trail::GOLD.gamma_multiply(0.3)),
        None => widgets::centred(text, vec2(width, 34.0)),
    };
    let button = if date == today() { button.stroke((2.0, theme::ACCENT)) } else { button };
    let result = best.map(|win| {
        format!(" · {} · {}", tr!("score-points", points = count(win.score as usize)), clock(win.millis / 1000))
    });
    let name = date_text(date) + &result.unwrap_or_default();
    ui.add_enabled(date <= today(), button).accessible_name(&name).on_hover_text(&name).clicked()
}

pub(super) fn calendar(ctx: &Context, months_back: &mut u32, desk: Desk) -> DialogState {
    const MOST_MONTHS: u32 = 240;
    let (days, mut clicked) = (&desk.scores().days, None);
    let answer = modal(ctx, msg!("lobby-daily"), 400.0, |ui| {
        let figures = [
            (msg!("figure-streak"), streak(days, today())),
            (msg!("figure-longest-streak"), longest_streak(days)),
            (msg!("figure-days"), days.len()),
        ];
        headlines(ui, &figures.map(|(name, value)| (name, value.to_string())));
        let (weekday, dates) = calendar::month(today(), *months_back);
        let width = ((ui.available_width() + 4.0) / 7.0 - 4.0).floor();
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.horizontal(|ui| {
            let arrow = |sign: &str| widgets::centred(sign, vec2(width, 26.0));
            let goes_back =
                ui.add_enabled(*months_back < MOST_MONTHS, arrow("←")).accessible_name(tr!("month-before")).clicked();
            let name =
                dates.first().map(|&date| format!("{}-{:02}", date / 10_000, date / 100 % 100)).unwrap_or_default();
            ui.add_sized([5.0 * width + 16.0, 26.0], egui::Label::new(RichText::new(name).font(theme::strong(15.0))));
            let goes_on = ui.add_enabled(*months_back > 0, arrow("→")).accessible_name(tr!("month-after")).clicked();
            *months_back = *months_back + u32::from(goes_back) - u32::from(goes_on);
        });
        Grid::new("days").spacing([4.0, 4.0]).min_col_width(width).min_row_height(18.0).show(ui, |ui| {
            for name in tr!("weekdays").split(' ') {
                ui.add_sized([width, 18.0], egui::Label::new(RichText::new(name).size(12.0).weak()));
            }
            for (index, date) in std::iter::repeat_n(None, weekday).chain(dates.iter().copied().map(Some)).enumerate() {
                if index % 7 == 0 {
                    ui.end_row();
                }
                match date {
                    Some(date) => clicked = day(ui, date, width, desk).then_some(date).or(clicked),
                    None => drop(ui.label("")),
                }
            }
        });
        widgets::note(ui, msg!("calendar-about"));
        Buttons::confirm(msg!("play-today"))
    });
    let play = |date| FileAction::NewRound(NewRound::Daily(date));
    clicked.map_or_else(|| DialogState::of(answer, |_| Some(play(today()))), |date| DialogState::chosen(play(date)))
}

/// A bar for each of the latest wins, as high as its time for a pair.
fn paces(ui: &mut Ui, paces: &[(u32, u64)]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::hover());
    let slowest = paces.iter().map(|&(_, millis)| millis).max().unwrap_or(0).max(1);
    let (step, seconds) =
        (rect.width() / paces.len().max(16) as f32, |millis: u64| format!("{:.1}", millis as f32 / 1000.0));
    for (index, &(date, millis)) in paces.iter().enumerate() {
        let (left, height) = (rect.left() + step * index as f32, 2.0 + 78.0 * millis as f32 / slowest as f32);
        let bar = Rect::from_x_y_ranges(left..=left + step - 3.0, rect.bottom() - height..=rect.bottom());
        ui.painter().rect_filled(
            bar,
            2,
            theme::ACCENT.gamma_multiply(if index + 1 == paces.len() { 1.0 } else { 0.55 }),
        );
        if step > 24.0 || millis == slowest || index + 1 == paces.len() {
            ui.painter().text(
                bar.center_top(),
                Align2::CENTER_BOTTOM,
                seconds(millis),
                FontId::proportional(11.0),
                ui.visuals().weak_text_color(),
            );
        }
        if response.hover_pos().is_some_and(|place| bar.x_range().contains(place.x)) {
            response.clone().on_hover_text_at_pointer(format!("{} · {}", date_text(date), seconds(millis)));
        }
    }
}

pub(super) fn statistics(ui: &mut Ui, desk: Desk) {
    let (totals, days) = (&desk.scores().totals, &desk.scores().days);
    let minutes = totals.millis / 60_000;
    headlines(
        ui,
        &[
            (msg!("figure-rounds"), count(totals.wins.saturating_add(totals.losses))),
            (msg!("figure-wins"), count(totals.wins)),
            (msg!("star-unaided"), count(totals.unaided)),
            (msg!("figure-pairs"), count(totals.pairs)),
            (msg!("figure-minutes"), count(minutes as usize)),
        ],
    );
    headlines(
        ui,
        &[
            (msg!("figure-longest-combo"), format!("×{}", totals.longest_chain)),
            (msg!("figure-streak"), count(streak(days, today()))),
            (msg!("figure-longest-streak"), count(longest_streak(days))),
            (msg!("figure-days"), count(days.len())),
        ],
    );
    widgets::section(ui, msg!("lobby-campaign"));
    for &chapter in Chapter::ALL {
        let (earned, all) = stars_of(chapter.levels(), desk);
        ui.horizontal(|ui| {
            let name = ui.label(chapter.label().to_string());
            ui.add_space((130.0 - name.rect.width()).max(0.0));
            let fill = if earned > 0 { trail::GOLD } else { Color32::TRANSPARENT };
            ui.add(
                ProgressBar::new(earned as f32 / all as f32)
                    .desired_height(10.0)
                    .desired_width(ui.available_width() - 76.0)
                    .fill(fill),
            );
            ui.label(format!("★ {earned} / {all}"));
        });
    }
    widgets::section(ui, msg!("section-pace"));
    if totals.paces.is_empty() { widgets::note(ui, msg!("scores-none")) } else { paces(ui, &totals.paces) }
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
