//! Gathers designed boards into a level pack.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, DragValue, Id, Sense, TextEdit, Ui, vec2};

use super::{Buttons, DialogState, modal};
use crate::app::action::AppAction;
use crate::app::files::{FileAction, NewBoard, NewRound, QuestionAnswer};
use crate::app::store::pack_draft::{PackChange, SeenLevel};
use crate::app::workshop::WorkshopAction;
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::link::Board;
use crate::link::limits::Limits;
use crate::text::Msg;
use crate::ui::board::thumbnail;
use crate::ui::desk::Desk;
use crate::ui::widgets;

fn picture(ui: &mut Ui, level: &StoredLevel, desk: Desk) {
    let (rect, _) = ui.allocate_exact_size(vec2(104.0, 62.0), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    // A board is read once, and not for every frame.
    let (id, read) = (Id::unique(("level", level.board_text())), || level.read().ok().map(|own| Arc::new(own.board)));
    let board: Option<Arc<Board>> = ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, read).clone());
    if let Some(board) = board {
        thumbnail::board(ui.painter(), rect, &board, desk);
    }
}

/// A box that sets a limit, which begins at `usual`, and then its number.
fn limit(ui: &mut Ui, name: Msg, value: Option<u32>, usual: u32, range: std::ops::RangeInclusive<u32>) -> Option<u32> {
    let is_limited = widgets::check(ui, value.is_some(), name.clone()).unwrap_or(value.is_some());
    let mut number = value.unwrap_or(usual);
    ui.add_enabled(is_limited, DragValue::new(&mut number).range(range).clamp_existing_to_range(false))
        .accessible_name(name.to_string());
    is_limited.then_some(number)
}

fn limits(ui: &mut Ui, limits: Limits) -> Limits {
    let seconds = limit(ui, msg!("field-countdown"), limits.time.map(|time| time.as_secs() as u32), 120, 5..=3600);
    let hints = limit(ui, msg!("field-hints"), limits.hints, 3, 0..=99);
    Limits { time: seconds.map(|seconds| Duration::from_secs(seconds.into())), hints, ..limits }
}

fn name_and_place(ui: &mut Ui, seen: &SeenLevel, count: usize) -> Option<PackChange> {
    let (index, mut name, mut change) = (seen.index, seen.level.name.clone(), None);
    let number = ui.label(format!("{}.", index + 1));
    let field = TextEdit::singleline(&mut name).char_limit(60).margin(5).desired_width(ui.available_width() - 124.0);
    if ui.add(field).labelled_by(number.id).changed() {
        change = Some(PackChange::Rename(seen.clone(), name));
    }
    let mut is_pressed = |sign: &str, name: String, is_enabled: bool| {
        let button = ui.add_enabled(is_enabled, widgets::centred(sign, vec2(34.0, 26.0)));
        button.accessible_name(&name).on_hover_text(&name).clicked()
    };
    if is_pressed("↑", tr!("pack-earlier"), index > 0) {
        change = Some(PackChange::Move(seen.clone(), -1));
    }
    if is_pressed("↓", tr!("pack-later"), index + 1 < count) {
        change = Some(PackChange::Move(seen.clone(), 1));
    }
    if is_pressed("×", tr!("pack-remove"), true) {
        change = Some(PackChange::Remove(seen.clone()));
    }
    change
}

/// Gives what is to be done with the level elsewhere, if anything.
fn level_row(ui: &mut Ui, seen: SeenLevel, count: usize, desk: Desk) -> Option<FileAction> {
    let mut chosen = None;
    picture(ui, &seen.level, desk);
    ui.vertical(|ui| {
        desk.send_changed(ui.horizontal(|ui| name_and_place(ui, &seen, count)).inner, WorkshopAction::RevisePack);
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!("pack-try")).clicked() {
                chosen = Some(FileAction::NewRound(NewRound::Trial(seen.level.clone())));
            }
            if ui.button(tr!("pack-edit")).clicked() {
                chosen = Some(FileAction::NewBoard(NewBoard::FromPack(seen.clone())));
            }
            ui.add_space(8.0);
            let limits = limits(ui, seen.level.limits());
            if limits != seen.level.limits() {
                desk.send(WorkshopAction::RevisePack(PackChange::Limit(seen, limits)));
            }
        });
    });
    chosen
}

pub(super) fn show(ctx: &Context, pack: &StoredPack, desk: Desk) -> DialogState {
    let mut chosen = None;
    let answer = modal(ctx, msg!("title-pack"), 620.0, |ui| {
        widgets::note(ui, msg!("pack-about"));
        let mut title = pack.title.clone();
        let field = widgets::field(ui, msg!("field-title"), |ui| {
            ui.add(TextEdit::singleline(&mut title).char_limit(80).margin(5).desired_width(f32::INFINITY))
        });
        if field.changed() {
            desk.send(WorkshopAction::RevisePack(PackChange::Retitle(title)));
        }
        for (index, level) in pack.levels.iter().enumerate() {
            let seen = SeenLevel { index, level: level.clone() };
            chosen = ui.horizontal(|ui| level_row(ui, seen, pack.levels.len(), desk)).inner.or(chosen.take());
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!("pack-add-designed")).clicked() {
                desk.send(WorkshopAction::AddDesignedBoard);
            }
            if ui.button(tr!("pack-add-file")).clicked() {
                desk.send(AppAction::Browse);
            }
        });
        Buttons::of([(QuestionAnswer::Yes, msg!("pack-save")), (QuestionAnswer::No, msg!("close"))])
            .enabled_if(!pack.levels.is_empty())
    });
    chosen.map_or_else(|| DialogState::of(answer, |_| Some(WorkshopAction::SavePack)), DialogState::chosen)
}
