//! New Round, and a round of word pairs.

use egui::{Context, TextEdit, Ui};

use super::{Buttons, Outcome, body_height, modal};
use crate::app::action::AppAction;
use crate::app::files::{Answer, FileAction, NewBoard, NewRound};
use crate::app::store::forms::RoundOptions;
use crate::app::store::settings::Setting;
use crate::formats::word_list;
use crate::link::round::Occasion;
use crate::link::{Board, Recipe};
use crate::rng::fresh_seed;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

const SIZES: [(usize, usize); 5] = [(6, 14), (8, 18), (9, 20), (12, 24), (16, 30)];

pub(super) fn round_fields(ui: &mut Ui, options: &mut RoundOptions) {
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

pub(super) fn words(ctx: &Context, copies: &mut usize, desk: Desk) -> Outcome {
    let (mut text, mut options, mut recipe) = (desk.settings().words.clone(), desk.settings().round.clone(), None);
    let answer = modal(ctx, msg!("title-words"), 520.0, |ui| {
        ui.label(tr!("words-about"));
        let list =
            TextEdit::multiline(&mut text).hint_text("apple,苹果\nriver,河\n7 × 8,56").desired_width(f32::INFINITY);
        let area = widgets::scrolling_past((body_height(ctx) - 230.0).clamp(70.0, 200.0)).id_salt("list");
        let list =
            area.show(ui, |ui| ui.add(list.desired_rows(11).margin(6))).inner.accessible_name(tr!("title-words"));
        if desk.settings().words.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            list.request_focus();
        }
        let mut notices = Vec::new();
        let read = word_list::read(&text, &mut notices)
            .and_then(|words| Recipe::of_words(words, *copies, (None, None), fresh_seed()));
        match read {
            _ if text.trim().is_empty() => {}
            Ok(read) => {
                widgets::note(ui, msg!("words-read", pairs = read.kinds, size = read.shape.size()));
                notices.iter().for_each(|notice| widgets::note(ui, notice));
                recipe = Some(read.with_rules(options.rules()));
            }
            Err(error) => widgets::fault(ui, &error),
        }
        if ui.button(tr!("words-open")).clicked() {
            desk.send(AppAction::Browse);
        }
        revise(copies, |copies| widgets::number(ui, msg!("field-copies"), copies, 1..=6));
        if let Some(rules) = widgets::rules(ui, options.rules()) {
            options.set_rules(rules);
        }
        let choices =
            [(Answer::Yes, msg!("deal")), (Answer::Other, msg!("words-to-design")), (Answer::No, msg!("cancel"))];
        Buttons::of(choices).enabled_if(recipe.is_some())
    });
    if text != desk.settings().words {
        desk.send(desk.settings().rewriting_words(text));
    }
    desk.send_changed((options != desk.settings().round).then_some(options), Setting::Round);
    Outcome::of(answer, |answer| match answer {
        Answer::Other => recipe.map(|recipe| FileAction::NewBoard(NewBoard::Dealt(recipe))),
        _ => recipe.map(|recipe| FileAction::NewRound(NewRound::Dealt(recipe, Occasion::Classic))),
    })
}
