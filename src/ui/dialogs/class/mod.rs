//! The teacher's desks.

mod marking;
mod practice;
mod testing;

use std::sync::Arc;

use egui::{Context, Label, RichText, Ui};

use crate::app::class::Sitting;
use crate::app::jobs::Progress;
use crate::classroom::marking::Mark;
use crate::ui::board::{Preview, Routes};
use crate::ui::desk::Desk;
use crate::ui::{theme, widgets};

fn verdict_color(ui: &Ui, mark: &Mark) -> egui::Color32 {
    if mark.is_right() { theme::good(ui) } else { ui.visuals().error_fg_color }
}

fn verdict(ui: &mut Ui, mark: &Mark, desk: Desk) {
    widgets::headline(ui, mark.finding(desk.settings().notation()), verdict_color(ui, mark));
    widgets::note(ui, &mark.reading);
}

fn routes_legend(ui: &mut Ui, desk: Desk) {
    let blamed = (desk.palette().alarm, msg!("legend-blamed"));
    widgets::legend(ui, [(Routes::GIVEN, msg!("legend-given")), (Routes::KEY, msg!("legend-key")), blamed]);
}

/// The beginning of what a program printed.
fn listing(ui: &mut Ui, name: &str, text: &str, height: f32) {
    let shown: String = text.chars().take(4000).filter(|&sign| sign == '\n' || !sign.is_control()).collect();
    widgets::card(ui, |ui| {
        widgets::scrolling_past(height).id_salt(name).auto_shrink(false).show(ui, |ui| {
            ui.add(Label::new(RichText::new(shown.trim_end()).monospace().size(12.0)).wrap());
        });
    });
}

pub(super) fn show(ctx: &Context, sitting: Sitting, job: Option<Arc<Progress>>, preview: &mut Preview, desk: Desk) {
    match sitting {
        Sitting::Marking(marking) => marking::show(ctx, marking, preview, desk),
        Sitting::Testing(testing) => testing::show(ctx, testing, job.map_or(0.0, |job| job.share()), preview, desk),
        Sitting::Quiz(quiz) => practice::quiz(ctx, quiz, preview, desk),
        Sitting::Worksheet(sheet) => practice::worksheet(ctx, sheet, desk),
    }
}
