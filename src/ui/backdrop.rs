//! Scenery as textures. Each is drawn on a thread of its own, and its plain colour shows until then.

use std::sync::{Arc, OnceLock};

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Context, Id, Rect, TextureHandle, Ui, pos2, vec2};

use super::desk::Desk;
use super::{photos, theme};
use crate::link::occasion::Occasion;
use crate::picture::backdrop::Backdrop;
use crate::picture::{Style, svg};

/// In pixels: for a card, and for the whole canvas.
const WIDTHS: [u32; 2] = [960, 1920];

fn texture(ctx: &Context, backdrop: Backdrop, width: u32) -> Option<TextureHandle> {
    type Slot = Arc<OnceLock<TextureHandle>>;
    let id = Id::unique(("backdrop", backdrop, width));
    if let Some(slot) = ctx.data(|data| data.get_temp::<Slot>(id)) {
        return slot.get().cloned();
    }
    let (slot, ctx) = (Slot::default(), ctx.clone());
    ctx.data_mut(|data| data.insert_temp(id, slot.clone()));
    let draw = move || {
        let Ok(square) = svg::pixels(backdrop.svg(), Some(width)) else { return };
        let (width, height) = (width as usize, (width as f32 / Backdrop::SHAPE) as usize);
        let rows = &square.data()[4 * width * ((width - height) / 2)..][..4 * width * height];
        let image = ColorImage::from_rgba_premultiplied([width, height], rows);
        slot.get_or_init(|| ctx.load_texture("backdrop", image, photos::SMOOTH));
        ctx.request_repaint();
    };
    // A test counts frames, and must not be woken by this.
    if !cfg!(test) {
        std::thread::spawn(draw);
    }
    None
}

/// The one that the person chose, or else the chapter's own.
pub(super) fn chosen(occasion: Option<Occasion>, desk: Desk) -> Backdrop {
    desk.settings().backdrop().unwrap_or(match occasion {
        Some(Occasion::Campaign(level)) => Backdrop::of(level.chapter()),
        Some(Occasion::Daily(_)) => Backdrop::Waves,
        _ => Backdrop::Mountains,
    })
}

/// Fills a rectangle with as much of the scenery as fits its shape.
pub(super) fn paint(ui: &Ui, rect: Rect, radius: u8, backdrop: Backdrop, desk: Desk) {
    let tint = Color32::from_gray(if desk.palette().style == Style::Dark { 165 } else { 255 });
    let width = WIDTHS[usize::from(radius == 0)];
    let Some(texture) = texture(ui.ctx(), backdrop, width) else {
        ui.painter().rect_filled(rect, radius, theme::color(backdrop.color()) * tint);
        return;
    };
    let wideness = rect.aspect_ratio() / Backdrop::SHAPE;
    let part = Rect::from_center_size(pos2(0.5, 0.5), vec2(wideness.min(1.0), wideness.recip().min(1.0)));
    ui.painter().add(RectShape::filled(rect, radius, tint).with_texture(texture.id(), part));
}
