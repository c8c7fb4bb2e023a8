//! Gathers designed boards into a level pack.

use egui::{Context, TextEdit, Ui, vec2};

use super::{Buttons, Outcome, modal};
use crate::app::action::AppAction;
use crate::app::files::Answer;
use crate::app::workshop::WorkshopAction;
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::ui::desk::Desk;
use crate::ui::widgets;

fn level_rows(ui: &mut Ui, levels: &mut Vec<StoredLevel>) {
    let (count, mut swapped, mut removed) = (levels.len(), None, None);
    for (index, level) in levels.iter_mut().enumerate() {
        ui.horizontal(|ui| {
            let number = ui.add_sized([26.0, 26.0], egui::Label::new((index + 1).to_string()));
            let name = TextEdit::singleline(&mut level.name)
                .char_limit(60)
                .margin(5)
                .desired_width(ui.available_width() - 124.0);
            ui.add(name).labelled_by(number.id);
            let mut button = |sign: &str, name: String, is_enabled: bool| {
                ui.add_enabled(is_enabled, widgets::centred(sign, vec2(34.0, 26.0)))
                    .accessible_name(&name)
                    .on_hover_text(&name)
                    .clicked()
            };
            swapped = button("↑", tr!("pack-earlier"), index > 0).then(|| index - 1).or(swapped);
            swapped = button("↓", tr!("pack-later"), index + 1 < count).then_some(index).or(swapped);
            removed = button("×", tr!("pack-remove"), true).then_some(index).or(removed);
        });
    }
    swapped.into_iter().for_each(|index| levels.swap(index, index + 1));
    removed.into_iter().for_each(|index| drop(levels.remove(index)));
}

pub(super) fn show(ctx: &Context, draft: &StoredPack, desk: Desk) -> Outcome {
    let mut pack = draft.clone();
    let answer = modal(ctx, msg!("title-pack"), 500.0, |ui| {
        widgets::note(ui, msg!("pack-about"));
        widgets::field(ui, msg!("field-title"), |ui| {
            ui.add(TextEdit::singleline(&mut pack.title).char_limit(80).margin(5).desired_width(f32::INFINITY))
        });
        level_rows(ui, &mut pack.levels);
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
    desk.send_changed((pack != *draft).then_some(pack), WorkshopAction::RevisePack);
    Outcome::of(answer, |_| Some(WorkshopAction::SavePack))
}
