//! Choosing among the searches, with the rarer ones under a fold.

use egui::{CollapsingHeader, ComboBox, PopupCloseBehavior, Ui};

use super::widgets;
use crate::choice::Choice;
use crate::maze::Algorithm;
use crate::text::Msg;

const COMMON: [Algorithm; 5] =
    [Algorithm::Shortest, Algorithm::Dfs, Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar];

/// Adds a row for each search. The fold begins open if it holds one that is `chosen`.
pub(super) fn folded(ui: &mut Ui, chosen: &[Algorithm], mut row: impl FnMut(&mut Ui, Algorithm)) {
    let is_rare = |search: &Algorithm| !COMMON.contains(search);
    COMMON.into_iter().for_each(|search| row(ui, search));
    let has_rare = chosen.iter().any(is_rare);
    CollapsingHeader::new(tr!("more-searches")).default_open(has_rare).show(ui, |ui| {
        Algorithm::all().filter(is_rare).for_each(|search| row(ui, search));
    });
}

/// Gives the new search, if the person picked one.
pub(super) fn combo(
    ui: &mut Ui,
    name: Msg,
    value: Algorithm,
    is_offered: impl Fn(Algorithm) -> bool,
) -> Option<Algorithm> {
    let mut chosen = value;
    let row = |ui: &mut Ui, search: Algorithm| {
        let label = search.label();
        if is_offered(search)
            && widgets::tipped(ui.selectable_value(&mut chosen, search, label.to_string()), &label).clicked()
        {
            // `Ui::close` would shut only the fold.
            egui::Popup::close_all(ui.ctx());
        }
    };
    widgets::field(ui, name, |ui| {
        let height = ui.ctx().content_rect().height() / 2.0 - 20.0;
        let combo = ComboBox::from_id_salt("search").width(ui.available_width()).height(height).truncate();
        let combo =
            combo.close_behavior(PopupCloseBehavior::CloseOnClickOutside).selected_text(value.label().to_string());
        combo.show_ui(ui, |ui| folded(ui, &[value], row)).response
    });
    (chosen != value).then_some(chosen)
}
