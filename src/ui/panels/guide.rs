//! The choice of an estimate, for a search that goes by one.

use egui::{DragValue, Ui};

use crate::maze::{Guide, Weight};
use crate::text::Msg;
use crate::ui::widgets;

/// Gives the new guide, if the person changed it. `warning` says that this one can overestimate.
pub(super) fn fields(ui: &mut Ui, guide: Guide, warning: Option<Msg>) -> Option<Guide> {
    let heuristic = widgets::choice(ui, msg!("field-heuristic"), guide.heuristic).unwrap_or(guide.heuristic);
    let mut times = guide.weight.times();
    let field = widgets::field(ui, msg!("field-weight"), |ui| {
        ui.add(DragValue::new(&mut times).range(0.0..=Weight::MOST).speed(0.02).max_decimals(2))
    });
    let weight = if field.changed() { Weight::new(times).unwrap_or(guide.weight) } else { guide.weight };
    if let Some(warning) = warning {
        ui.colored_label(ui.visuals().warn_fg_color, warning.to_string());
    }
    Some(Guide { heuristic, weight }).filter(|&chosen| chosen != guide)
}
