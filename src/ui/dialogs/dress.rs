//! Dressing a maze: a story, the pictures at its ends, its outline and its corners.

use std::collections::BTreeSet;

use egui::{Button, Context, Ui, Vec2};

use super::with_preview::{WIDTH, beside_preview};
use super::{Buttons, DialogState, modal};
use crate::app::action::AppAction;
use crate::app::rooms::{DressForm, RoomsAction};
use crate::choice::Choice;
use crate::picture::faces;
use crate::rooms::{Dress, EndPicture, Story};
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

fn story_field(ui: &mut Ui, form: &mut DressForm) {
    let stories: Vec<Option<Story>> = [None].into_iter().chain(Story::ALL.iter().copied().map(Some)).collect();
    let name = |story: Option<Story>| story.map_or(msg!("story-none"), Story::label);
    if let Some(story) = widgets::combo(ui, msg!("field-story"), Story::told_by(&form.dress.caption), &stories, name) {
        (form.dress, form.files) = (story.map(Story::dress).unwrap_or_default(), [None, None]);
    }
}

/// The figures of the stories, and then all the tile art.
fn art(ui: &mut Ui, chosen: Option<&EndPicture>) -> Option<EndPicture> {
    let of_stories = Story::ALL.iter().flat_map(|story| story.signs()).map(str::to_owned);
    let (mut seen, mut picked) = (BTreeSet::new(), None);
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (Vec2::splat(2.0), Vec2::splat(3.0));
        for sign in of_stories.chain(faces::signs().map(String::from)).filter(|sign| seen.insert(sign.clone())) {
            let Some(drawing) = faces::emoji(&sign) else { continue };
            let figure = EndPicture::Art(sign.clone());
            let button = Button::selectable(chosen == Some(&figure), widgets::drawing(ui, drawing, 26.0));
            if ui.add(button).accessible_name(sign).clicked() {
                picked = Some(figure);
            }
        }
    });
    picked
}

fn figure_fields(ui: &mut Ui, form: &mut DressForm, desk: Desk) {
    widgets::section(ui, msg!("section-figures"));
    let mut is_cleared = false;
    ui.horizontal(|ui| {
        for (end, name) in [msg!("tool-entrance"), msg!("tool-exit")].into_iter().enumerate() {
            if ui.add(Button::selectable(form.end == end, name.to_string()).frame_when_inactive(true)).clicked() {
                form.end = end;
            }
        }
        ui.separator();
        desk.send_changed(ui.button(tr!("figure-own")).clicked().then_some(AppAction::Browse), |browse| browse);
        is_cleared = ui.button(tr!("figure-none")).clicked();
    });
    let (figure, file) = (&mut form.dress.figures[form.end], &mut form.files[form.end]);
    let chosen = if file.is_none() { figure.as_ref() } else { None };
    let picked = widgets::scrolled(ui, widgets::scrolling_past(172.0), |ui| art(ui, chosen));
    if is_cleared || picked.is_some() {
        (*figure, *file) = (picked, None);
    }
}

pub(super) fn show(ctx: &Context, form: &mut DressForm, desk: Desk) -> DialogState {
    let answer = modal(ctx, msg!("title-dress"), WIDTH, |ui| {
        beside_preview(ui, true, desk, |ui| {
            story_field(ui, form);
            let dress = &mut form.dress;
            widgets::text_field(ui, msg!("field-caption"), &mut dress.caption, Dress::LONGEST_CAPTION);
            revise(&mut dress.has_bold_outline, |is_on| widgets::check(ui, is_on, msg!("field-bold-outline")));
            revise(&mut dress.has_round_corners, |is_on| widgets::check(ui, is_on, msg!("field-round-corners")));
            figure_fields(ui, form, desk);
        });
        Buttons::confirm(msg!("apply"))
    });
    DialogState::of(answer, |_| Some(RoomsAction::Dress(Box::new(form.clone()))))
}
