//! Dialogs that size, generate, export and compare on a board.

use std::sync::Arc;

use egui::{Checkbox, Context, DragValue, Slider, TextEdit, Ui, vec2};

use super::{Buttons, Outcome, body_height, modal};
use crate::Result;
use crate::app::action::Action;
use crate::app::dialog::SizeForm;
use crate::app::edit::{Damage, EditAction, Transform};
use crate::app::files::{Answer, Export, FileAction, NewBoard};
use crate::app::maze::MazeAction;
use crate::app::store::settings::{MazeOptions, Setting};
use crate::choice::Choice;
use crate::formats::{Content, FORMATS, Format, Mode, native};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Algorithm, Generator, Recipe};
use crate::picture::Style;
use crate::rng::fresh_seed;
use crate::ui::board::Preview;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

pub(super) fn size(ctx: &Context, form: &mut SizeForm) -> Outcome {
    let longest = if form.mode == Mode::Maze { Size::MAX_SIDE } else { Board::MAX_SIDE };
    let (title, note, yes) = if form.is_new {
        (msg!("title-new"), msg!("size-new"), msg!("create"))
    } else {
        (msg!("title-resize"), msg!("size-resize"), msg!("apply"))
    };
    let answer = modal(ctx, title, 340.0, |ui| {
        revise(&mut form.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 1..=longest));
        revise(&mut form.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, 1..=longest));
        widgets::note(ui, note.with("side", widgets::count(longest)));
        Buttons::confirm(yes)
    });
    Outcome::of(answer, |_| -> Option<Action> {
        let size = form.mode.size(form.rows, form.cols).ok()?;
        Some(if form.is_new {
            FileAction::NewBoard(NewBoard::Blank(form.mode, size)).into()
        } else {
            EditAction::Transform(Transform::Resize(size)).into()
        })
    })
}

/// A small maze of the same kind and seed, remade only when the recipe changes.
fn sample(ui: &Ui, recipe: Recipe) -> Arc<(Recipe, Option<Content>, Damage)> {
    type Sample = Arc<(Recipe, Option<Content>, Damage)>;
    let recipe = Recipe { size: Size::known(recipe.size.rows().min(61), recipe.size.cols().min(61)), ..recipe };
    let kept = ui.data(|data| data.get_temp::<Sample>(ui.scope_id())).filter(|sample| sample.0 == recipe);
    let sample = kept.unwrap_or_else(|| Arc::new((recipe, recipe.generate().ok().map(Content::Maze), Damage::new())));
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), sample.clone()));
    sample
}

/// Tells whether anything was changed.
fn recipe_fields(ui: &mut Ui, options: &mut MazeOptions, seed: &mut u64) -> bool {
    let (before, sides) = ((options.clone(), *seed), 3..=Size::MAX_SIDE);
    revise(&mut options.kind, |kind| widgets::choice(ui, msg!("field-kind"), kind));
    widgets::note(ui, options.kind.label().tip().unwrap_or_default());
    revise(&mut options.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, sides.clone()));
    revise(&mut options.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, sides));
    if options.kind == Generator::Scatter {
        let slider = Slider::new(&mut options.wall_percent, 0..=90).suffix("%");
        widgets::field(ui, msg!("field-density"), |ui| ui.add(slider));
    }
    ui.horizontal(|ui| {
        widgets::field(ui, msg!("field-seed"), |ui| ui.add(DragValue::new(seed).range(0..=u32::MAX)));
        if widgets::tipped(ui.button(tr!("another-seed")), &msg!("another-seed")).clicked() {
            *seed = fresh_seed();
        }
    });
    (options.clone(), *seed) != before
}

/// The fields and the ID, each of which follows the other.
fn recipe_form(ui: &mut Ui, options: &mut MazeOptions, seed: &mut u64, id: &mut String) -> Result<Recipe> {
    if recipe_fields(ui, options, seed) || id.is_empty() && !ui.ctx().text_edit_focused() {
        let recipe = Recipe::new(options.kind, Size::new(options.rows, options.cols)?, *seed);
        *id = recipe.with_density(f64::from(options.wall_percent) / 100.0).unwrap_or(recipe).to_string();
    }
    let typed = widgets::field(ui, msg!("field-maze-id"), |ui| {
        ui.add(TextEdit::singleline(id).margin(5).desired_width(f32::INFINITY))
    });
    let recipe: Recipe = id.parse()?;
    if typed.changed() {
        (options.kind, options.rows, options.cols) = (recipe.kind, recipe.size.rows(), recipe.size.cols());
    }
    Ok(recipe)
}

pub(super) fn generate(ctx: &Context, seed: &mut u64, id: &mut String, preview: &mut Preview, desk: Desk) -> Outcome {
    let (mut options, mut recipe) = (desk.settings().maze.clone(), None);
    let answer = modal(ctx, msg!("title-generate"), 640.0, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(350.0);
                match recipe_form(ui, &mut options, seed, id) {
                    Ok(filled_in) => recipe = Some(filled_in),
                    Err(error) => widgets::fault(ui, &error),
                }
            });
            ui.add_space(10.0);
            if let Some((_, Some(content), damage)) = recipe.map(|recipe| sample(ui, recipe)).as_deref() {
                preview.show(ui, vec2(ui.available_width(), body_height(ctx).min(260.0)), content, damage, desk);
            }
        });
        let choices =
            [(Answer::Yes, msg!("create")), (Answer::Other, msg!("create-watching")), (Answer::No, msg!("cancel"))];
        Buttons::of(choices).enabled_if(recipe.is_some())
    });
    if options != desk.settings().maze {
        desk.send(Setting::Maze(options));
    }
    Outcome::of(answer, |answer| {
        Some(FileAction::NewBoard(NewBoard::Generated { recipe: recipe?, is_watched: answer == Answer::Other }))
    })
}

pub(super) fn export(ctx: &Context, export: &mut Export, mode: Mode, has_picture: bool) -> Outcome {
    let is_offered = |format: &&Format| {
        format.extension.is_some() && **format != native::RON && (mode == Mode::Maze || format.holds_tiles())
    };
    let formats: Vec<Format> = FORMATS.iter().filter(is_offered).copied().collect();
    let answer = modal(ctx, msg!("title-export"), 440.0, |ui| {
        revise(&mut export.format, |format| {
            widgets::combo(ui, msg!("field-format"), format, &formats, |format| format.label())
        });
        ui.add_enabled_ui(export.format.is_picture, |ui| {
            widgets::section(ui, msg!("section-style"));
            let styles = widgets::labelled().filter(|&(style, _)| has_picture || style != Style::Original);
            revise(&mut export.style, |style| widgets::segments(ui, style, styles));
            revise(&mut export.with_solution, |is_on| widgets::check(ui, is_on, msg!("export-solution")));
            widgets::note(ui, msg!("export-worksheet"));
        });
        Buttons::confirm(msg!("do-export"))
    });
    Outcome::of(answer, |_| Some(FileAction::Export(*export)))
}

pub(super) fn compare(ctx: &Context, suitable: &[Algorithm], desk: Desk) -> Outcome {
    const MOST: usize = 4;
    let is_remembered = |algorithm: &Algorithm| desk.settings().compared().any(|other| other == *algorithm);
    let mut chosen: Vec<Algorithm> = suitable.iter().copied().filter(is_remembered).take(MOST).collect();
    let answer = modal(ctx, msg!("title-compare"), 420.0, |ui| {
        ui.label(tr!("compare-choose"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for algorithm in Algorithm::all() {
            let (mut is_on, label) = (chosen.contains(&algorithm), algorithm.label());
            let is_enabled = suitable.contains(&algorithm) && (is_on || chosen.len() < MOST);
            let checkbox = ui.add_enabled(is_enabled, Checkbox::new(&mut is_on, label.to_string()));
            if widgets::tipped(checkbox, &label).on_disabled_hover_text(label.tip().unwrap_or_default()).changed() {
                chosen.retain(|&other| other != algorithm);
                chosen.extend(is_on.then_some(algorithm));
                desk.send(Setting::Compared(chosen.clone()));
            }
        }
        Buttons::confirm(msg!("title-compare")).enabled_if(chosen.len() >= 2)
    });
    Outcome::of(answer, |_| Some(MazeAction::Watch(chosen)))
}
