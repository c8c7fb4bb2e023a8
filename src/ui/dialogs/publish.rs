//! The dialogs of an export and of a book.

use egui::{Context, DragValue, Ui};

use super::with_preview::{WIDTH, beside_preview, seed_field};
use super::{Buttons, DialogState, modal};
use crate::app::action::{Action, AppAction};
use crate::app::book::{BookAction, BookForm};
use crate::app::export_form::ExportForm;
use crate::app::files::{FileAction, NewBoard};
use crate::app::snapshot::Export;
use crate::book::{Book, Series};
use crate::choice::Choice;
use crate::formats::{Mode, images};
use crate::picture::{Color, Finish, Style};
use crate::rooms::Layout;
use crate::text::Msg;
use crate::ui::book_fields;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

/// A colour as a swatch to pick from and as digits to type.
fn color_field(ui: &mut Ui, name: Msg, chosen: &mut Option<Color>, usual: Color) {
    let before = chosen.unwrap_or(usual).rgb();
    let (mut rgb, mut number) = (before, u32::from_be_bytes([0, before[0], before[1], before[2]]));
    widgets::field(ui, name, |ui| {
        let digits =
            ui.add(DragValue::new(&mut number).range(0..=0xFF_FFFF).speed(0).hexadecimal(6, false, true).prefix("#"));
        if digits.changed() {
            rgb = Color::hex(number).rgb();
        }
        ui.color_edit_button_srgb(&mut rgb).accessible_name(tr!("pick-color"));
        digits
    });
    if rgb != before {
        *chosen = Some(Color([rgb[0], rgb[1], rgb[2], u8::MAX]));
    }
}

fn finish_fields(ui: &mut Ui, export: &mut Export, mode: Mode) {
    let (finish, usual) = (&mut export.finish, export.style.palette());
    widgets::text_field(ui, msg!("field-title"), &mut finish.heading, Finish::LONGEST_HEADING);
    if export.format == images::PDF {
        revise(&mut finish.paper, |paper| widgets::choice(ui, msg!("field-paper"), paper));
    } else {
        let sides = [None, Some(600), Some(1200), Some(2400), Some(4800), Some(*Finish::SIDES.end())];
        let name = |side: Option<u32>| side.map_or(msg!("side-usual"), |side| msg!("side-pixels", pixels = side));
        revise(&mut finish.side, |side| widgets::combo(ui, msg!("field-side"), side, &sides, name));
    }
    if mode == Mode::Maze {
        let thicknesses = [None, Some(0.04), Some(0.08), Some(0.12), Some(0.2), Some(0.3), Some(0.5)];
        let name = |share: Option<f32>| {
            share.map_or(msg!("side-usual"), |share| msg!("thickness-share", percent = (100.0 * share).round() as u32))
        };
        revise(&mut finish.wall_thickness, |share| {
            widgets::combo(ui, msg!("field-thickness"), share, &thicknesses, name)
        });
        color_field(ui, msg!("field-wall-color"), &mut finish.wall, usual.wall);
    }
    color_field(ui, msg!("section-backdrops"), &mut finish.ground, usual.ground);
    color_field(
        ui,
        msg!("field-route-color"),
        &mut finish.route,
        if mode == Mode::Maze { usual.trail } else { usual.line },
    );
}

pub(super) fn export(ctx: &Context, form: &mut ExportForm, desk: Desk) -> DialogState {
    let (export, formats, mode, has_picture) = (&mut form.export, &form.formats, form.mode, form.has_picture);
    let answer = modal(ctx, msg!("title-export"), WIDTH, |ui| {
        beside_preview(ui, export.format.is_picture, desk, |ui| {
            revise(&mut export.format, |format| {
                widgets::combo(ui, msg!("field-format"), format, formats, |format| format.label())
            });
            ui.add_enabled_ui(export.format.is_picture, |ui| {
                let styles: Vec<Style> =
                    Style::ALL.iter().copied().filter(|&style| has_picture || style != Style::Original).collect();
                if revise(&mut export.style, |style| {
                    widgets::combo(ui, msg!("section-style"), style, &styles, Style::label)
                }) {
                    (export.finish.wall, export.finish.ground, export.finish.route) = (None, None, None);
                }
                revise(&mut export.with_solution, |is_on| widgets::check(ui, is_on, msg!("export-solution")));
                ui.add_enabled_ui(export.style != Style::Original, |ui| finish_fields(ui, export, mode));
                widgets::note(ui, msg!("export-worksheet"));
            });
        });
        Buttons::confirm(msg!("do-export"))
    });
    DialogState::of(answer, |_| Some(FileAction::Export(export.clone())))
}

fn series_fields(ui: &mut Ui, series: &mut Series) {
    revise(&mut series.count, |count| widgets::number(ui, msg!("field-mazes"), count, 1..=Book::MOST_MAZES));
    let [first, last] = &mut series.levels;
    if revise(first, |level| widgets::level_field(ui, msg!("field-first-level"), level)) {
        *last = (*first).max(*last);
    }
    if revise(last, |level| widgets::level_field(ui, msg!("field-last-level"), level)) {
        *first = (*first).min(*last);
    }
    ui.horizontal_wrapped(|ui| {
        let is_on = |&layout: &Layout| {
            let was_on = series.layouts.contains(&layout);
            widgets::check(ui, was_on, layout.label()).unwrap_or(was_on)
        };
        series.layouts = Layout::ALL.iter().copied().filter(is_on).collect();
    });
    revise(&mut series.has_pictures, |is_on| widgets::check(ui, is_on, msg!("field-stories")));
    seed_field(ui, &mut series.seed);
}

pub(super) fn book(ctx: &Context, form: &mut BookForm, desk: Desk) -> DialogState {
    let title = if form.is_new { msg!("title-book") } else { msg!("title-add-mazes") };
    let answer = modal(ctx, title, WIDTH + 120.0, |ui| {
        beside_preview(ui, true, desk, |ui| {
            if form.is_new {
                book_fields::main(ui, &mut form.setup);
                ui.separator();
            }
            series_fields(ui, &mut form.series);
            if !form.is_new {
                ui.separator();
                widgets::note(ui, msg!("book-own-mazes"));
                desk.send_changed(ui.button(tr!("book-from-file")).clicked().then_some(AppAction::Browse), |browse| {
                    browse
                });
            }
        });
        Buttons::confirm(if form.is_new { msg!("create") } else { msg!("book-add") })
            .enabled_if(!form.series.layouts.is_empty())
    });
    DialogState::of(answer, |_| {
        if form.is_new {
            Some(Action::from(FileAction::NewBoard(NewBoard::Book(Box::new(form.clone())))))
        } else {
            Some(BookAction::AddSeries(form.series.clone()).into())
        }
    })
}
