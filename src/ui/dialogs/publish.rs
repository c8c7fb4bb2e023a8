//! Dialogs with a form beside a preview: a new maze of rooms, an export, and a book.

use egui::{Align2, Color32, Context, DragValue, FontId, Rect, Sense, Slider, StrokeKind, TextEdit, Ui, pos2, vec2};

use super::{Buttons, Outcome, body_height, modal};
use crate::app::action::AppAction;
use crate::app::files::FileAction;
use crate::app::rooms::{Outline, RoomsForm};
use crate::app::snapshot::Export;
use crate::app::store::file_name;
use crate::book::Book;
use crate::choice::Choice;
use crate::formats::{FORMATS, Format, Mode, images, native};
use crate::picture::{Color, Finish, Style};
use crate::rng::fresh_seed;
use crate::rooms::{Grade, KINDS, Lattice, Layout, Recipe};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};
use crate::ui::{photos, theme};

const WIDTH: f32 = 860.0;
const FORM_WIDTH: f32 = 330.0;

/// The pictures side by side, each as large as fits.
fn proof(ui: &mut Ui, desk: Desk) {
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), (body_height(ui.ctx()) - 34.0).clamp(120.0, 400.0)),
        Sense::hover(),
    );
    ui.painter().rect_filled(rect, 8, theme::color(desk.palette().ground));
    match desk.proof() {
        Some(Ok(proof)) => {
            let step = (rect.width() - 10.0) / proof.pictures.len() as f32;
            for (index, photo) in proof.pictures.iter().enumerate() {
                let own = vec2(photo.size().cols() as f32, photo.size().rows() as f32);
                let size = own * (vec2(step - 10.0, rect.height() - 20.0) / own).min_elem();
                let place = Rect::from_center_size(
                    pos2(rect.left() + 5.0 + step * (index as f32 + 0.5), rect.center().y),
                    size,
                );
                let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
                ui.painter().image(photos::texture(ui.ctx(), photo), place, whole, Color32::WHITE);
                ui.painter().rect_stroke(place, 0, (1.0, Color32::from_black_alpha(40)), StrokeKind::Outside);
            }
            proof.caption.iter().for_each(|caption| _ = ui.label(caption.to_string()));
        }
        Some(Err(error)) => {
            ui.place(rect.shrink(16.0), egui::Label::new(error.to_string()).wrap());
        }
        None => {
            _ = ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                "…",
                FontId::proportional(20.0),
                ui.visuals().weak_text_color(),
            )
        }
    }
}

fn beside_proof(ui: &mut Ui, has_proof: bool, desk: Desk, form: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(FORM_WIDTH);
            form(ui);
        });
        ui.add_space(10.0);
        ui.vertical(|ui| if has_proof { proof(ui, desk) } else { widgets::note(ui, msg!("proof-not-picture")) });
    });
}

fn text_field(ui: &mut Ui, name: Msg, text: &mut String, longest: usize) {
    widgets::field(ui, name, |ui| {
        ui.add(TextEdit::singleline(text).char_limit(longest).margin(5).desired_width(f32::INFINITY))
    });
}

fn seed_field(ui: &mut Ui, seed: &mut u64) {
    ui.horizontal(|ui| {
        widgets::field(ui, msg!("field-seed"), |ui| ui.add(DragValue::new(seed).range(0..=u32::MAX)));
        if widgets::tipped(ui.button(tr!("another-seed")), &msg!("another-seed")).clicked() {
            *seed = fresh_seed();
        }
    });
}

fn recipe_fields(ui: &mut Ui, recipe: &mut Recipe, has_cols: bool) {
    revise(&mut recipe.layout, |layout| widgets::choice(ui, msg!("field-layout"), layout));
    if recipe.layout == Layout::Round {
        revise(&mut recipe.rows, |rings| widgets::number(ui, msg!("field-rings"), rings, 2..=Lattice::MOST_RINGS));
    } else {
        ui.horizontal(|ui| {
            revise(&mut recipe.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 2..=Lattice::MOST_ROWS));
            if has_cols {
                revise(&mut recipe.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, 2..=Lattice::MOST_ROWS));
            }
        });
    }
    let grades = [None, Some(Grade::Easy), Some(Grade::Normal), Some(Grade::Hard)];
    let name = |grade: Option<Grade>| grade.map_or(msg!("grade-any"), Grade::label);
    revise(&mut recipe.grade, |grade| widgets::combo(ui, msg!("field-difficulty"), grade, &grades, name));
    revise(&mut recipe.kind, |kind| widgets::combo(ui, msg!("field-kind"), kind, &KINDS, Choice::label));
    let mut percent = recipe.loops / 10;
    if widgets::field(ui, msg!("field-loops"), |ui| ui.add(Slider::new(&mut percent, 0..=100).suffix("%"))).changed() {
        recipe.loops = 10 * percent;
    }
    seed_field(ui, &mut recipe.seed);
}

pub(super) fn rooms(ctx: &Context, form: &mut RoomsForm, desk: Desk) -> Outcome {
    let answer = modal(ctx, msg!("title-rooms"), WIDTH, |ui| {
        beside_proof(ui, true, desk, |ui| {
            ui.add_enabled_ui(form.id.trim().is_empty(), |ui| {
                recipe_fields(ui, &mut form.recipe, form.outline == Outline::Whole)
            });
            if revise(&mut form.outline, |outline| widgets::choice(ui, msg!("field-outline"), outline))
                && form.outline != Outline::Whole
            {
                // Letters and figures need straight rows, and enough of them.
                form.recipe.rows = form.recipe.rows.max(if form.outline == Outline::Text { 16 } else { 30 });
                form.recipe.layout =
                    if form.recipe.layout == Layout::Round { Layout::Square } else { form.recipe.layout };
            }
            match form.outline {
                Outline::Whole => {}
                Outline::Text => text_field(ui, msg!("outline-text"), &mut form.text, 60),
                Outline::Picture => {
                    let name = form.picture.as_deref().map_or(tr!("mask-choose"), file_name);
                    if widgets::field(ui, msg!("outline-picture"), |ui| ui.add(egui::Button::new(name).truncate()))
                        .clicked()
                    {
                        desk.send(AppAction::Browse);
                    }
                }
            }
            text_field(ui, msg!("field-maze-id"), &mut form.id, 120);
        });
        Buttons::confirm(msg!("create"))
    });
    Outcome::of(answer, |_| Some(FileAction::NewRooms(form.clone())))
}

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
    text_field(ui, msg!("field-title"), &mut finish.heading, Finish::LONGEST_HEADING);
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

pub(super) fn export(
    ctx: &Context,
    export: &mut Export,
    mode: Mode,
    [has_picture, has_cells]: [bool; 2],
    desk: Desk,
) -> Outcome {
    let is_offered = |format: &&Format| {
        let holds_it = if mode == Mode::Maze { has_cells || format.holds_rooms() } else { format.holds_tiles() };
        format.extension.is_some() && **format != native::RON && holds_it
    };
    let formats: Vec<Format> = FORMATS.iter().filter(is_offered).copied().collect();
    let answer = modal(ctx, msg!("title-export"), WIDTH, |ui| {
        beside_proof(ui, export.format.is_picture, desk, |ui| {
            revise(&mut export.format, |format| {
                widgets::combo(ui, msg!("field-format"), format, &formats, |format| format.label())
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
    Outcome::of(answer, |_| Some(FileAction::Export(export.clone())))
}

pub(super) fn book(ctx: &Context, book: &mut Book, desk: Desk) -> Outcome {
    let answer = modal(ctx, msg!("title-book"), WIDTH + 120.0, |ui| {
        beside_proof(ui, true, desk, |ui| {
            text_field(ui, msg!("field-title"), &mut book.title, Finish::LONGEST_HEADING);
            revise(&mut book.count, |count| widgets::number(ui, msg!("field-mazes"), count, 1..=Book::MOST_MAZES));
            revise(&mut book.per_page, |count| {
                widgets::number(ui, msg!("field-per-page"), count, 1..=Book::MOST_PER_PAGE)
            });
            revise(&mut book.paper, |paper| widgets::choice(ui, msg!("field-paper"), paper));
            seed_field(ui, &mut book.seed);
            widgets::section(ui, msg!("field-layout"));
            let is_on = |&layout: &Layout| {
                let was_on = book.layouts.contains(&layout);
                widgets::check(ui, was_on, layout.label()).unwrap_or(was_on)
            };
            book.layouts = Layout::ALL.iter().copied().filter(is_on).collect();
        });
        Buttons::confirm(msg!("book-save")).enabled_if(!book.layouts.is_empty())
    });
    Outcome::of(answer, |_| Some(FileAction::PrintBook(book.clone())))
}
