//! The campaigns' maps, and their endings.

use egui::{Align2, Color32, Context, FontId, Rect, Sense, Ui, vec2};

use super::{Buttons, DialogState, body_height, modal};
use crate::app::action::AppAction;
use crate::app::dialog::Dialog;
use crate::app::files::{FileAction, NewRound, QuestionAnswer};
use crate::choice::Choice;
use crate::link::campaign::{Campaign, CampaignLevel, Chapter};
use crate::link::occasion::Occasion;
use crate::picture::backdrop::Backdrop;
use crate::ui::desk::Desk;
use crate::ui::trail::{self, Stop};
use crate::ui::widgets::{self, clock};
use crate::ui::{backdrop, theme};

/// The stars that have been earned, and all that there are.
pub(super) fn stars_of(levels: impl Iterator<Item = CampaignLevel>, desk: Desk) -> (usize, usize) {
    levels.fold((0, 0), |(earned, all), level| (earned + desk.scores().level_stars(level), all + 3))
}

fn stop(level: CampaignLevel, desk: Desk) -> Stop {
    let (shape, scores) = (level.shape(), desk.scores());
    let (time, par) = (clock(level.limits().time.unwrap_or_default().as_secs()), clock(level.par().as_secs()));
    let about = msg!("level-about", size = shape.size(), gravity = shape.rules.gravity.label(), time = time, par = par);
    let about = level.title().and_then(|title| title.tip()).unwrap_or(about.to_string());
    Stop {
        number: level.number(),
        name: Occasion::Campaign(level).name().to_string(),
        about: if scores.is_open(level) { about } else { tr!("level-locked") },
        stars: scores.level_stars(level),
        is_open: scores.is_open(level),
        is_next: scores.next_level(level.campaign()) == Some(level),
    }
}

fn chapter(ui: &mut Ui, chapter: Chapter, desk: Desk) -> Option<CampaignLevel> {
    const HEADING: f32 = 28.0;
    const TITLES: f32 = 30.0;
    let foot = if chapter.levels().any(|level| level.title().is_some()) { TITLES } else { 0.0 };
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEADING + trail::ROW_HEIGHT + foot), Sense::hover());
    backdrop::paint(ui, rect, 10, Backdrop::of(chapter), desk);
    let (heading, painter) = (rect.with_max_y(rect.top() + HEADING), ui.painter_at(rect));
    painter.rect_filled(heading, egui::CornerRadius { nw: 10, ne: 10, sw: 0, se: 0 }, Color32::from_black_alpha(120));
    let (left, right) = (heading.left_center() + vec2(12.0, 0.0), heading.right_center() - vec2(12.0, 0.0));
    let name = painter.text(left, Align2::LEFT_CENTER, chapter.label(), theme::strong(14.5), Color32::WHITE);
    let (earned, all) = stars_of(chapter.levels(), desk);
    let tally =
        painter.text(right, Align2::RIGHT_CENTER, format!("{earned} / {all}"), theme::strong(13.0), Color32::WHITE);
    trail::star(&painter, tally.left_center() - vec2(11.0, 0.0), 7.5, trail::GOLD);
    let (rule, font) = (chapter.label().tip().unwrap_or_default(), FontId::proportional(12.5));
    let between = painter.with_clip_rect(heading.with_max_x(tally.left() - 24.0));
    between.text(
        name.right_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        rule,
        font,
        Color32::from_white_alpha(225),
    );

    let stops: Vec<Stop> = chapter.levels().map(|level| stop(level, desk)).collect();
    let slot = rect.width() / stops.len() as f32;
    for (place, title) in (0u8..).zip(chapter.levels()).filter_map(|(place, level)| Some((place, level.title()?))) {
        let middle = rect.left_bottom() + vec2(slot * (f32::from(place) + 0.5), -TITLES / 2.0);
        painter.rect_filled(
            Rect::from_center_size(middle, vec2(slot - 8.0, TITLES - 8.0)),
            9,
            Color32::from_black_alpha(140),
        );
        painter.text(middle, Align2::CENTER_CENTER, title, theme::strong(12.5), Color32::WHITE);
    }
    trail::row(ui, rect.with_min_y(heading.bottom()).with_max_y(heading.bottom() + trail::ROW_HEIGHT), &stops)
        .and_then(CampaignLevel::new)
}

pub(super) fn map(ctx: &Context, campaign: &mut Campaign, desk: Desk) -> DialogState {
    let (next, mut clicked) = (desk.scores().next_level(*campaign), None);
    let answer = modal(ctx, msg!("lobby-campaign"), 860.0, |ui| {
        widgets::revise(campaign, |campaign| widgets::segments(ui, campaign, widgets::labelled()));
        for &own in campaign.chapters() {
            clicked = chapter(ui, own, desk).or(clicked);
        }
        widgets::note(ui, msg!("campaign-about"));
        Buttons::confirm(next.map_or(msg!("see-ending"), |level| msg!("play-level", number = level.number())))
    });
    let confirmed = if answer == Some(QuestionAnswer::Yes) { next } else { None };
    match clicked.or(confirmed) {
        Some(level) => DialogState::chosen(FileAction::NewRound(NewRound::Level(level))),
        None => DialogState::of(answer, |_| Some(AppAction::ShowDialog(Dialog::Ending(*campaign)))),
    }
}

pub(super) fn ending(ctx: &Context, campaign: Campaign, desk: Desk) -> DialogState {
    let answer = modal(ctx, msg!("title-ending"), 600.0, |ui| {
        let (rect, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), (body_height(ctx) - 70.0).clamp(130.0, 280.0)),
            Sense::hover(),
        );
        backdrop::paint(ui, rect, 10, Backdrop::Lanterns, desk);
        let (earned, all) = stars_of(campaign.levels(), desk);
        for (x, y, radius) in [(-82.0, -6.0, 28.0), (0.0, -22.0, 42.0), (82.0, -6.0, 28.0)] {
            trail::star(ui.painter(), rect.center() + vec2(x, y), radius, trail::GOLD);
        }
        let ribbon = Rect::from_center_size(rect.center() + vec2(0.0, 44.0), vec2(130.0, 34.0));
        ui.painter().rect_filled(ribbon, 17, Color32::from_black_alpha(150));
        ui.painter().text(
            ribbon.center(),
            Align2::CENTER_CENTER,
            format!("{earned} / {all}"),
            theme::strong(20.0),
            Color32::WHITE,
        );
        ui.label(if campaign == Campaign::Journey { tr!("ending-story") } else { tr!("ending-trials") });
        ui.label(if earned == all { tr!("ending-perfect") } else { tr!("ending-stars-left", stars = all - earned) });
        Buttons::of([(QuestionAnswer::Yes, msg!("to-the-map")), (QuestionAnswer::No, msg!("close"))])
    });
    let onward = if desk.scores().next_level(campaign).is_none() { Campaign::Trials } else { campaign };
    DialogState::of(answer, |_| Some(AppAction::ShowDialog(Dialog::Campaign(onward))))
}
