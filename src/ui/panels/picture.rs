//! The controls for the picture under a board.

use egui::{Slider, Ui};

use crate::app::command::Command;
use crate::app::edit::{EditAction, Status};
use crate::ui::desk::Desk;
use crate::ui::widgets;

pub(super) fn controls(ui: &mut Ui, editor: Status, desk: Desk) {
    if !editor.has_picture {
        return;
    }
    let mut percent = editor.hand.picture;
    if widgets::field(ui, msg!("field-picture"), |ui| ui.add(Slider::new(&mut percent, 0..=100).suffix("%"))).changed()
    {
        desk.send(EditAction::ShowPicture(percent));
    }
    widgets::button_row(ui, desk, &[Command::RemovePicture]);
}
