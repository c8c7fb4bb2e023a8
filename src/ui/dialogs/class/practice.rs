//! The link quiz, and the form for a worksheet.

use egui::{Context, Key, vec2};

use super::{lesson_fields, seed_field};
use crate::app::class::{ClassAction, Quiz};
use crate::app::files::QuestionAnswer;
use crate::classroom::papers::Worksheet;
use crate::link::NoLink;
use crate::ui::board::PreviewCanvas;
use crate::ui::desk::Desk;
use crate::ui::dialogs::{Buttons, body_height, modal};
use crate::ui::theme;
use crate::ui::widgets::{self, revise};

pub(super) fn quiz(ctx: &Context, quiz: &Quiz, preview: &mut PreviewCanvas, desk: Desk) {
    let answer = modal(ctx, msg!("title-quiz", number = quiz.number, count = Quiz::QUESTIONS), 600.0, |ui| {
        let truth = quiz.answered.as_ref().map(|(_, truth)| truth);
        let line = if let Some(Ok(line) | Err(NoLink::TooManyTurns(line))) = truth { Some(line) } else { None };
        let size = vec2(ui.available_width(), (body_height(ctx) - 62.0).min(420.0));
        preview.pair(ui, size, (&quiz.board, &quiz.damage), (quiz.pair, line), desk);
        let close = (QuestionAnswer::No, msg!("close"));
        let Some((is_right, truth)) = &quiz.answered else {
            widgets::headline(ui, msg!("quiz-question"), ui.visuals().text_color());
            widgets::note(ui, msg!("quiz-rule"));
            return Buttons::of([
                (QuestionAnswer::Other, msg!("quiz-no")),
                (QuestionAnswer::Yes, msg!("quiz-yes")),
                close,
            ])
            .without_usual();
        };
        let why = truth.as_ref().map_or_else(
            |reason| msg!("quiz-not-linked", reason = reason.message()),
            |line| msg!("quiz-linked", turns = line.turns()),
        );
        match is_right {
            true => widgets::headline(ui, format!("{} {why}", msg!("predict-right")), theme::good(ui)),
            false => widgets::headline(ui, msg!("predict-wrong", why = why), ui.visuals().error_fg_color),
        }
        widgets::note(ui, msg!("predict-score", right = quiz.right, asked = quiz.number));
        Buttons::of([(QuestionAnswer::Yes, if quiz.is_over() { msg!("try-again") } else { msg!("quiz-next") }), close])
    });
    for (key, links) in [(Key::Y, true), (Key::N, false)] {
        desk.send_changed(ctx.input(|input| input.key_pressed(key)).then_some(links), ClassAction::Say);
    }
    desk.send_changed(answer, |answer| match answer {
        QuestionAnswer::No => ClassAction::Close,
        _ if quiz.answered.is_some() => ClassAction::NextQuestion,
        answer => ClassAction::Say(answer == QuestionAnswer::Yes),
    });
}

pub(super) fn worksheet(ctx: &Context, shown: Worksheet, desk: Desk) {
    let mut sheet = shown;
    let answer = modal(ctx, msg!("title-worksheet"), 440.0, |ui| {
        revise(&mut sheet.mazes, |count| widgets::number(ui, msg!("field-mazes"), count, 0..=24));
        revise(&mut sheet.links, |count| widgets::number(ui, msg!("field-links"), count, 0..=24));
        lesson_fields(ui, &mut sheet.lesson);
        revise(&mut sheet.paper, |paper| widgets::choice(ui, msg!("field-paper"), paper));
        seed_field(ui, &mut sheet.seed);
        widgets::note(ui, msg!("sheet-about"));
        Buttons::confirm(msg!("do-save-as")).enabled_if(sheet.mazes + sheet.links > 0)
    });
    desk.send_changed((sheet != shown).then_some(sheet), ClassAction::ReviseWorksheet);
    desk.send_changed(answer, |answer| {
        if answer == QuestionAnswer::No { ClassAction::Close } else { ClassAction::SaveWorksheet }
    });
}
