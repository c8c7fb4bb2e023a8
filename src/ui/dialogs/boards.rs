//! Dialogs that size, generate, export and compare on a board.

use std::sync::Arc;

use egui::{Checkbox, DragValue, Slider, TextEdit, Ui, vec2};

use super::{Answer, buttons, confirm};
use crate::Result;
use crate::app::App;
use crate::app::edit::Damage;
use crate::app::saving::{Export, Output};
use crate::choice::Choice;
use crate::formats::{Content, Mode};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Algorithm, Generator, Moves, Recipe};
use crate::rng::fresh_seed;
use crate::ui::board::Preview;
use crate::ui::widgets;

pub(super) fn size(ui: &mut Ui, app: &mut App, rows: &mut usize, cols: &mut usize, is_new: bool) -> Option<Answer> {
    let longest = if app.mode == Mode::Maze { Size::MAX_SIDE } else { Board::MAX_SIDE };
    widgets::number(ui, msg!("field-rows"), rows, 1..=longest);
    widgets::number(ui, msg!("field-cols"), cols, 1..=longest);
    widgets::note(
        ui,
        if is_new { msg!("size-new") } else { msg!("size-resize") }.with("side", widgets::count(longest)),
    );
    let answer = confirm(ui, if is_new { msg!("create") } else { msg!("apply") }, true);
    match app.mode.size(*rows, *cols).ok().filter(|_| answer == Some(Answer::Yes)) {
        Some(size) if is_new => app.new_board(size),
        Some(size) => app.resize(size),
        None => {}
    }
    answer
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

fn recipe_form(ui: &mut Ui, app: &mut App, seed: &mut u64, id: &mut String) -> Result<Recipe> {
    let options = &mut app.settings.maze;
    let mut has_changed = widgets::choice(ui, msg!("field-kind"), &mut options.kind);
    widgets::note(ui, options.kind.label().tip().unwrap_or_default());
    has_changed |= widgets::number(ui, msg!("field-rows"), &mut options.rows, 3..=Size::MAX_SIDE);
    has_changed |= widgets::number(ui, msg!("field-cols"), &mut options.cols, 3..=Size::MAX_SIDE);
    if options.kind == Generator::Scatter {
        has_changed |= widgets::field(ui, msg!("field-density"), |ui| {
            ui.add(Slider::new(&mut options.wall_percent, 0..=90).suffix("%"))
        })
        .changed();
    }
    ui.horizontal(|ui| {
        has_changed |=
            widgets::field(ui, msg!("field-seed"), |ui| ui.add(DragValue::new(seed).range(0..=u32::MAX))).changed();
        if widgets::tipped(ui.button(tr!("another-seed")), &msg!("another-seed")).clicked() {
            (*seed, has_changed) = (fresh_seed(), true);
        }
    });
    if has_changed || id.is_empty() && !ui.ctx().text_edit_focused() {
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

pub(super) fn generate(
    ui: &mut Ui,
    app: &mut App,
    seed: &mut u64,
    id: &mut String,
    preview: &mut Preview,
) -> Option<Answer> {
    let recipe = ui
        .horizontal_top(|ui| {
            let form = |ui: &mut Ui| {
                ui.set_width(350.0);
                recipe_form(ui, app, seed, id).inspect_err(|error| {
                    ui.colored_label(ui.visuals().error_fg_color, error.to_string());
                })
            };
            let recipe = ui.vertical(form).inner;
            ui.add_space(10.0);
            if let Ok((_, Some(content), damage)) = recipe.clone().map(|recipe| sample(ui, recipe)).as_deref() {
                preview.show(ui, vec2(ui.available_width(), 260.0), app, content, damage);
            }
            recipe
        })
        .inner;
    let answer = buttons(
        ui,
        &[(Answer::Yes, msg!("create")), (Answer::Other, msg!("create-watching")), (Answer::No, msg!("cancel"))],
        Some(recipe.is_ok()),
    );
    match (recipe, answer) {
        (Ok(recipe), Some(answer @ (Answer::Yes | Answer::Other))) => app.generate(recipe, answer == Answer::Other),
        (Err(_), Some(Answer::Other)) => return None,
        _ => {}
    }
    answer
}

pub(super) fn export(ui: &mut Ui, app: &mut App, export: &mut Export) -> Option<Answer> {
    let formats = [
        ("png", msg!("export-png")),
        ("svg", msg!("export-svg")),
        ("txt", msg!("format-txt")),
        ("csv", msg!("format-csv")),
        ("map", msg!("format-map")),
    ];
    widgets::segments(
        ui,
        &mut export.extension,
        formats.into_iter().filter(|(extension, _)| *extension != "map" || app.mode == Mode::Maze),
    );
    ui.add_enabled_ui(matches!(export.extension, "png" | "svg"), |ui| {
        widgets::section(ui, msg!("section-style"));
        widgets::segments(ui, &mut export.style, widgets::labelled());
        widgets::check(ui, &mut export.with_solution, msg!("export-solution"));
        widgets::note(ui, msg!("export-worksheet"));
    });
    confirm(ui, msg!("do-export"), true).inspect(|&answer| {
        if answer == Answer::Yes {
            app.ask_where(Output::Export(*export));
        }
    })
}

pub(super) fn compare(ui: &mut Ui, app: &mut App) -> Option<Answer> {
    ui.label(tr!("compare-choose"));
    let (suits_jumps, names) = (app.maze.board().moves == Moves::Eight, &mut app.settings.compared);
    let is_usable = |algorithm: &Algorithm| *algorithm != Algorithm::Jps || suits_jumps;
    let mut chosen: Vec<Algorithm> = Algorithm::ALL
        .iter()
        .copied()
        .filter(is_usable)
        .filter(|own| names.contains(&own.to_string()))
        .take(4)
        .collect();
    ui.spacing_mut().item_spacing.y = 2.0;
    for &algorithm in Algorithm::ALL {
        let mut is_on = chosen.contains(&algorithm);
        let is_enabled = is_usable(&algorithm) && (is_on || chosen.len() < 4);
        if widgets::tipped(
            ui.add_enabled(is_enabled, Checkbox::new(&mut is_on, algorithm.label().to_string())),
            &algorithm.label(),
        )
        .changed()
        {
            chosen.retain(|&other| other != algorithm);
            chosen.extend(is_on.then_some(algorithm));
            *names = chosen.iter().map(ToString::to_string).collect();
        }
    }
    confirm(ui, msg!("title-compare"), chosen.len() >= 2).inspect(|&answer| {
        if answer == Answer::Yes {
            app.watch_searches(&chosen);
        }
    })
}
