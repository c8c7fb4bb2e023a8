//! Choosing what to compare, and which steps to export.

use egui::{Checkbox, Context, TextEdit, Ui};

use super::{Buttons, DialogState, modal};
use crate::app::compare_form::{CompareForm, Contrast};
use crate::app::files::FileAction;
use crate::app::store::settings::Setting;
use crate::app::tabs::BoardInput;
use crate::app::watch::figure::FigureForm;
use crate::choice::Choice;
use crate::grid::Dir;
use crate::maze::{Algorithm, Heuristic};
use crate::picture::Style;
use crate::ui::desk::Desk;
use crate::ui::searches;
use crate::ui::widgets::{self, revise};

/// Tells whether it was ticked or unticked.
fn tick<T: Choice>(ui: &mut Ui, option: T, is_offered: bool, chosen: &mut Vec<T>) -> bool {
    let (mut is_on, label) = (chosen.contains(&option), option.label());
    let is_enabled = is_offered && (is_on || chosen.len() < CompareForm::MOST);
    let checkbox = ui.add_enabled(is_enabled, Checkbox::new(&mut is_on, label.to_string()));
    let has_changed =
        widgets::tipped(checkbox, &label).on_disabled_hover_text(label.tip().unwrap_or_default()).changed();
    if has_changed {
        chosen.retain(|&other| other != option);
        if is_on {
            chosen.push(option);
        }
    }
    has_changed
}

fn search_among(ui: &mut Ui, search: &mut Algorithm, suitable: &[Algorithm], is_offered: fn(Algorithm) -> bool) {
    let offered: Vec<Algorithm> = suitable.iter().copied().filter(|&own| is_offered(own)).collect();
    revise(search, |own| widgets::combo(ui, msg!("field-algorithm"), own, &offered, Algorithm::label));
}

pub(super) fn compare(ctx: &Context, form: &mut CompareForm, desk: Desk) -> DialogState {
    let answer = modal(ctx, msg!("title-compare"), 420.0, |ui| {
        let contrasts = widgets::labelled().filter(|&(own, _)| own != Contrast::Orders || form.has_orders);
        revise(&mut form.contrast, |own| widgets::segments(ui, own, contrasts));
        match form.contrast {
            Contrast::Searches => {
                let mut chosen = form.searches(desk.settings());
                ui.label(tr!("compare-choose"));
                ui.spacing_mut().item_spacing.y = 2.0;
                searches::folded(ui, &chosen.clone(), |ui, search| {
                    if tick(ui, search, form.suitable.contains(&search), &mut chosen) {
                        desk.send(Setting::Compared(chosen.clone()));
                    }
                });
            }
            Contrast::Estimates => {
                search_among(ui, &mut form.guided, &form.suitable, Algorithm::takes_guide);
                for &heuristic in Heuristic::ALL.iter().filter(|&&own| own != Heuristic::Auto) {
                    tick(ui, heuristic, true, &mut form.heuristics);
                }
            }
            Contrast::Orders => {
                search_among(ui, &mut form.ordered, &form.suitable, Algorithm::follows_order);
                for (index, order) in form.orders.iter_mut().enumerate() {
                    ui.push_id(index, |ui| revise(order, |own| widgets::order(ui, own, &Dir::FOUR)));
                }
            }
        }
        Buttons::confirm(msg!("title-compare")).enabled_if(form.lessons(desk.settings()).len() >= 2)
    });
    DialogState::of(answer, |_| Some(BoardInput::Compare(form.lessons(desk.settings()))))
}

pub(super) fn figure(ctx: &Context, form: &mut FigureForm) -> DialogState {
    let answer = modal(ctx, msg!("title-figure"), 440.0, |ui| {
        widgets::field(ui, msg!("field-steps"), |ui| {
            ui.add(TextEdit::singleline(&mut form.steps).margin(5).desired_width(f32::INFINITY))
        });
        match form.steps() {
            Ok(_) => widgets::note(ui, msg!("figure-about", last = form.last)),
            Err(error) => widgets::fault(ui, &error),
        }
        revise(&mut form.kind, |kind| widgets::choice(ui, msg!("field-format"), kind));
        let styles = [Style::Light, Style::Dark, Style::Print];
        revise(&mut form.style, |style| widgets::combo(ui, msg!("section-style"), style, &styles, Style::label));
        revise(&mut form.has_sentence, |own| widgets::check(ui, own, msg!("field-sentence")));
        Buttons::confirm(msg!("do-save-as")).enabled_if(form.steps().is_ok())
    });
    DialogState::of(answer, |_| Some(FileAction::ExportFigure(form.clone())))
}
