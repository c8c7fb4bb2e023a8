//! New Round.

use egui::{Context, TextEdit, Ui};

use super::{Buttons, DialogState, modal};
use crate::app::files::{FileAction, NewRound};
use crate::app::store::forms::RoundOptions;
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::link::primer::Rule;
use crate::link::{Board, Recipe};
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
    revise(&mut options.shape, |shape| widgets::choice(ui, msg!("field-silhouette"), shape));
    if let Some(rules) = widgets::rules(ui, options.rules()) {
        options.set_rules(rules);
    }
    ui.horizontal_wrapped(|ui| {
        revise(&mut options.has_ice, |has_ice| widgets::check(ui, has_ice, Rule::Ice.label()));
        revise(&mut options.has_face_down, |has_face_down| widgets::check(ui, has_face_down, Rule::FaceDown.label()));
    });
}

pub(super) fn new_round(ctx: &Context, id: &mut String, desk: Desk) -> DialogState {
    let (mut options, mut chosen) = (desk.settings().round.clone(), None);
    let answer = modal(ctx, msg!("title-new-round"), 480.0, |ui| {
        ui.add_enabled_ui(id.trim().is_empty(), |ui| {
            round_fields(ui, &mut options);
            revise(&mut options.is_timed, |is_timed| widgets::check(ui, is_timed, msg!("field-timed")));
        });
        ui.separator();
        widgets::field(ui, msg!("field-game-id"), |ui| {
            ui.add(TextEdit::singleline(id).margin(5).hint_text(tr!("game-id-hint")).desired_width(f32::INFINITY))
        });
        match id.parse::<Recipe>() {
            _ if id.trim().is_empty() => chosen = Some(NewRound::Classic),
            Ok(recipe) => chosen = Some(NewRound::Dealt(recipe)),
            Err(error) => widgets::fault(ui, &error),
        }
        Buttons::confirm(msg!("deal")).enabled_if(chosen.is_some())
    });
    if options != desk.settings().round {
        desk.send(Setting::Round(options));
    }
    DialogState::of(answer, |_| chosen.map(FileAction::NewRound))
}
