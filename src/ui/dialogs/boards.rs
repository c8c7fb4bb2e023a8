//! Dialogs that resize a board, and compare searches on it.

use egui::{Context, Ui, vec2};

use super::{Buttons, DialogState, modal};
use crate::app::dialog::SizeForm;
use crate::app::edit::{Anchor, EditAction, Transform};
use crate::formats::Mode;
use crate::grid::Size;
use crate::link::Board;
use crate::ui::widgets::{self, revise};

fn anchor(ui: &mut Ui, anchor: &mut Anchor) {
    const SIGNS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "•", "→"], ["↙", "↓", "↘"]];
    ui.horizontal_top(|ui| {
        let label = widgets::tipped(ui.label(tr!("field-anchor")), &msg!("field-anchor"));
        ui.add_space((widgets::LABEL_WIDTH - label.rect.width()).max(0.0));
        egui::Grid::new("anchor").spacing([3.0, 3.0]).min_col_width(32.0).show(ui, |ui| {
            for (down, row) in (0..).zip(SIGNS) {
                for (across, sign) in (0..).zip(row) {
                    if ui
                        .add(widgets::centred(sign, vec2(32.0, 26.0)).selected(*anchor == Anchor { down, across }))
                        .clicked()
                    {
                        *anchor = Anchor { down, across };
                    }
                }
                ui.end_row();
            }
        });
    });
}

pub(super) fn resize(ctx: &Context, form: &mut SizeForm) -> DialogState {
    let longest = if form.mode == Mode::Maze { Size::MAX_SIDE } else { Board::MAX_SIDE };
    let answer = modal(ctx, msg!("title-resize"), 340.0, |ui| {
        revise(&mut form.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 1..=longest));
        revise(&mut form.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, 1..=longest));
        anchor(ui, &mut form.anchor);
        widgets::note(ui, msg!("size-resize", side = widgets::count(longest)));
        Buttons::confirm(msg!("apply"))
    });
    DialogState::of(answer, |_| {
        Some(EditAction::Transform(Transform::Resize(form.mode.size(form.rows, form.cols).ok()?, form.anchor)))
    })
}
