//! Choosing among the searches, with the rarer ones under a fold.

use egui::{CollapsingHeader, ComboBox, Ui};

use super::widgets;
use crate::choice::Choice;
use crate::maze::Algorithm;
use crate::text::Msg;

const COMMON: [Algorithm; 5] =
    [Algorithm::Shortest, Algorithm::Dfs, Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar];

fn rare() -> impl Iterator<Item = Algorithm> {
    Algorithm::all().filter(|search| !COMMON.contains(search))
}

/// Adds a row for each search. The fold begins open if it holds one that is `chosen`.
pub(super) fn folded(ui: &mut Ui, chosen: &[Algorithm], mut row: impl FnMut(&mut Ui, Algorithm)) {
    COMMON.into_iter().for_each(|search| row(ui, search));
    let fold = CollapsingHeader::new(tr!("more-searches")).default_open(rare().any(|search| chosen.contains(&search)));
    fold.show(ui, |ui| rare().for_each(|search| row(ui, search)));
}

/// Gives the new search, if the person picked one.
pub(super) fn combo(ui: &mut Ui, name: Msg, value: Algorithm, is_offered: fn(Algorithm) -> bool) -> Option<Algorithm> {
    let mut chosen = value;
    let mut row = |ui: &mut Ui, search: Algorithm| {
        if is_offered(search) && widgets::list_row(ui, &search.label(), search == value) {
            chosen = search;
        }
    };
    let list = |ui: &mut Ui| {
        COMMON.into_iter().for_each(|search| row(ui, search));
        ui.menu_button(tr!("more-searches"), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            rare().for_each(|search| row(ui, search));
        });
    };
    widgets::field(ui, name, |ui| {
        let height = ui.ctx().content_rect().height() / 2.0 - 20.0;
        let combo = ComboBox::from_id_salt("search").width(ui.available_width()).height(height).truncate();
        combo.selected_text(value.label().to_string()).show_ui(ui, list).response
    });
    (chosen != value).then_some(chosen)
}
