//! A file's rival readings, as pictures to choose from.

use egui::{Button, Image, Ui, Vec2};

use crate::app::files::Preview;
use crate::formats::{Options, RivalReading};
use crate::ui::{photos, widgets};

/// Makes `options` ask for the one that is clicked.
pub(super) fn show(ui: &mut Ui, preview: &Preview, side: f32, options: &mut Options) {
    if preview.readings.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (Vec2::splat(4.0), Vec2::splat(3.0));
        for (number, (picture, choice)) in (1usize..).zip(&preview.readings) {
            let size = Vec2::new(picture.size().cols() as f32, picture.size().rows() as f32);
            let image = Image::new((photos::texture(ui.ctx(), picture), size * side / size.max_elem()));
            let is_shown = match choice {
                RivalReading::Numbered(own) => *own == options.picture.reading.unwrap_or(1),
                RivalReading::Symbols(_) => number == 1 && preview.content().is_ok(),
            };
            let name = msg!("reading-number", number = number);
            let button = ui.add(Button::selectable(is_shown, image).frame_when_inactive(true));
            if widgets::tipped(button, &name).accessible_name(name.to_string()).clicked() {
                *options = choice.applied_to(options.clone());
            }
        }
    });
}
