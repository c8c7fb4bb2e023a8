//! Gathers designed boards into a level pack.

use egui::{Context, TextEdit, Ui, vec2};

use super::{Buttons, Outcome, modal};
use crate::app::action::AppAction;
use crate::app::files::Answer;
use crate::app::store::pack_draft::{PackChange, SeenLevel};
use crate::app::workshop::WorkshopAction;
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::ui::desk::Desk;
use crate::ui::widgets;

fn level_row(ui: &mut Ui, index: usize, levels: &[StoredLevel], desk: Desk) {
    let (seen, mut name) = (|| SeenLevel { index, level: levels[index].clone() }, levels[index].name.clone());
    let number = ui.add_sized([26.0, 26.0], egui::Label::new((index + 1).to_string()));
    let field = TextEdit::singleline(&mut name).char_limit(60).margin(5).desired_width(ui.available_width() - 124.0);
    if ui.add(field).labelled_by(number.id).changed() {
        desk.send(WorkshopAction::RevisePack(PackChange::Rename(seen(), name)));
    }
    let mut is_pressed = |sign: &str, name: String, is_enabled: bool| {
        let button = ui.add_enabled(is_enabled, widgets::centred(sign, vec2(34.0, 26.0)));
        button.accessible_name(&name).on_hover_text(&name).clicked()
    };
    if is_pressed("↑", tr!("pack-earlier"), index > 0) {
        desk.send(WorkshopAction::RevisePack(PackChange::Move(seen(), -1)));
    }
    if is_pressed("↓", tr!("pack-later"), index + 1 < levels.len()) {
        desk.send(WorkshopAction::RevisePack(PackChange::Move(seen(), 1)));
    }
    if is_pressed("×", tr!("pack-remove"), true) {
        desk.send(WorkshopAction::RevisePack(PackChange::Remove(seen())));
    }
}

pub(super) fn show(ctx: &Context, pack: &StoredPack, desk: Desk) -> Outcome {
    let answer = modal(ctx, msg!("title-pack"), 500.0, |ui| {
        widgets::note(ui, msg!("pack-about"));
        let mut title = pack.title.clone();
        let field = widgets::field(ui, msg!("field-title"), |ui| {
            ui.add(TextEdit::singleline(&mut title).char_limit(80).margin(5).desired_width(f32::INFINITY))
        });
        if field.changed() {
            desk.send(WorkshopAction::RevisePack(PackChange::Retitle(title)));
        }
        for index in 0..pack.levels.len() {
            ui.horizontal(|ui| level_row(ui, index, &pack.levels, desk));
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(tr!("pack-add-designed")).clicked() {
                desk.send(WorkshopAction::AddDesignedBoard);
            }
            if ui.button(tr!("pack-add-file")).clicked() {
                desk.send(AppAction::Browse);
            }
        });
        Buttons::of([(Answer::Yes, msg!("pack-save")), (Answer::No, msg!("close"))]).enabled_if(!pack.levels.is_empty())
    });
    Outcome::of(answer, |_| Some(WorkshopAction::SavePack))
}
