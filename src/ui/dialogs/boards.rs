//! Dialogs that resize a board, and compare searches on it.

use egui::{Checkbox, Context, Ui, vec2};

use super::{Buttons, Outcome, modal};
use crate::app::dialog::SizeForm;
use crate::app::edit::{Anchor, EditAction, Transform};
use crate::app::store::settings::Setting;
use crate::app::tabs::BoardInput;
use crate::choice::Choice;
use crate::formats::Mode;
use crate::grid::Size;
use crate::link::Board;
use crate::maze::Algorithm;
use crate::ui::desk::Desk;
use crate::ui::searches;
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

pub(super) fn resize(ctx: &Context, form: &mut SizeForm) -> Outcome {
    let longest = if form.mode == Mode::Maze { Size::MAX_SIDE } else { Board::MAX_SIDE };
    let answer = modal(ctx, msg!("title-resize"), 340.0, |ui| {
        revise(&mut form.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 1..=longest));
        revise(&mut form.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, 1..=longest));
        anchor(ui, &mut form.anchor);
        widgets::note(ui, msg!("size-resize", side = widgets::count(longest)));
        Buttons::confirm(msg!("apply"))
    });
    Outcome::of(answer, |_| {
        Some(EditAction::Transform(Transform::Resize(form.mode.size(form.rows, form.cols).ok()?, form.anchor)))
    })
}

pub(super) fn compare(ctx: &Context, suitable: &[Algorithm], desk: Desk) -> Outcome {
    const MOST: usize = 4;
    let is_remembered = |algorithm: &Algorithm| desk.settings().compared().any(|other| other == *algorithm);
    let mut chosen: Vec<Algorithm> = suitable.iter().copied().filter(is_remembered).take(MOST).collect();
    let answer = modal(ctx, msg!("title-compare"), 420.0, |ui| {
        ui.label(tr!("compare-choose"));
        ui.spacing_mut().item_spacing.y = 2.0;
        searches::folded(ui, &chosen.clone(), |ui, algorithm| {
            let (mut is_on, label) = (chosen.contains(&algorithm), algorithm.label());
            let is_enabled = suitable.contains(&algorithm) && (is_on || chosen.len() < MOST);
            let checkbox = ui.add_enabled(is_enabled, Checkbox::new(&mut is_on, label.to_string()));
            if widgets::tipped(checkbox, &label).on_disabled_hover_text(label.tip().unwrap_or_default()).changed() {
                chosen.retain(|&other| other != algorithm);
                chosen.extend(is_on.then_some(algorithm));
                desk.send(Setting::Compared(chosen.clone()));
            }
        });
        Buttons::confirm(msg!("title-compare")).enabled_if(chosen.len() >= 2)
    });
    Outcome::of(answer, |_| Some(BoardInput::Compare(chosen)))
}
