//! The parts of a dialog that has a form beside a preview.

use egui::{Align2, Color32, DragValue, FontId, Rect, Sense, StrokeKind, Ui, pos2, vec2};

use super::body_height;
use crate::rng::fresh_seed;
use crate::ui::desk::Desk;
use crate::ui::{photos, theme, widgets};

pub(super) const WIDTH: f32 = 860.0;
const FORM_WIDTH: f32 = 330.0;

/// The pictures side by side, each as large as fits.
fn preview(ui: &mut Ui, desk: Desk) {
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), (body_height(ui.ctx()) - 34.0).clamp(120.0, 400.0)),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 8, theme::color(desk.palette().ground));
    match desk.dialog_preview() {
        Some(Ok(preview)) => {
            let step = (rect.width() - 10.0) / preview.pictures.len() as f32;
            for (index, photo) in preview.pictures.iter().enumerate() {
                let own = vec2(photo.size().cols() as f32, photo.size().rows() as f32);
                let size = own * (vec2(step - 10.0, rect.height() - 20.0) / own).min_elem();
                let place = Rect::from_center_size(
                    pos2(rect.left() + 5.0 + step * (index as f32 + 0.5), rect.center().y),
                    size,
                );
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(photos::texture(ui.ctx(), photo), place, whole, Color32::WHITE);
                ui.painter().rect_stroke(place, 0, (1.0, Color32::from_black_alpha(40)), StrokeKind::Outside);
            }
            preview.caption.iter().for_each(|caption| _ = ui.label(caption.to_string()));
        }
        Some(Err(error)) => {
            ui.place(rect.shrink(16.0), egui::Label::new(error.to_string()).wrap());
        }
        None => {
            _ = ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                "…",
                FontId::proportional(20.0),
                ui.visuals().weak_text_color(),
            )
        }
    }
}

pub(super) fn beside_preview(ui: &mut Ui, has_preview: bool, desk: Desk, form: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(FORM_WIDTH);
            form(ui);
        });
        ui.add_space(10.0);
        ui.vertical(|ui| if has_preview { preview(ui, desk) } else { widgets::note(ui, msg!("preview-not-picture")) });
    });
}

pub(super) fn seed_field(ui: &mut Ui, seed: &mut u64) {
    ui.horizontal(|ui| {
        widgets::field(ui, msg!("field-seed"), |ui| ui.add(DragValue::new(seed).range(0..=u32::MAX)));
        if widgets::tipped(ui.button(tr!("another-seed")), &msg!("another-seed")).clicked() {
            *seed = fresh_seed();
        }
    });
}
