//! The teacher's desks.

mod grading;
mod practice;
mod setting;
mod student;

use std::sync::Arc;

use egui::{Context, DragValue, Ui};

use crate::app::class::Sitting;
use crate::app::jobs::Progress;
use crate::choice::Choice;
use crate::classroom::papers::SEARCHES;
use crate::grid::Dir;
use crate::maze::{Algorithm, Lesson};
use crate::rng::fresh_seed;
use crate::text::Msg;
use crate::ui::board::PreviewCanvas;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

fn is_clicked(ui: &mut Ui, name: Msg) -> bool {
    widgets::tipped(ui.button(name.to_string()), &name).clicked()
}

fn seed_field(ui: &mut Ui, seed: &mut u64) {
    ui.horizontal(|ui| {
        widgets::field(ui, msg!("field-seed"), |ui| {
            ui.add(DragValue::new(seed).range(0..=u32::MAX).clamp_existing_to_range(false))
        });
        if is_clicked(ui, msg!("another-seed")) {
            *seed = fresh_seed();
        }
    });
}

/// The search that students work by hand.
fn lesson_fields(ui: &mut Ui, lesson: &mut Lesson) {
    revise(&mut lesson.algorithm, |own| widgets::combo(ui, msg!("field-algorithm"), own, &SEARCHES, Algorithm::label));
    if lesson.algorithm.follows_order() {
        revise(&mut lesson.order, |order| widgets::order(ui, order, &Dir::FOUR));
    } else if lesson.algorithm.takes_guide() {
        revise(&mut lesson.guide.heuristic, |own| widgets::choice(ui, msg!("field-heuristic"), own));
    }
}

pub(super) fn show(
    ctx: &Context,
    sitting: Sitting,
    job: Option<Arc<Progress>>,
    preview: &mut PreviewCanvas,
    desk: Desk,
) {
    match sitting {
        Sitting::Grading(grading, book) => {
            grading::show(ctx, grading, book, job.map_or(0.0, |job| job.share()), preview, desk)
        }
        Sitting::Assignment(book, paper) => setting::assignment(ctx, &book.own(), paper, desk),
        Sitting::Exam(form) => setting::exam(ctx, form, desk),
        Sitting::Quiz(quiz) => practice::quiz(ctx, quiz, preview, desk),
        Sitting::Worksheet(sheet) => practice::worksheet(ctx, sheet, desk),
    }
}
