//! Dialogs that size, generate and compare on a board.

use std::sync::Arc;

use egui::{Checkbox, Context, DragValue, Slider, TextEdit, Ui, vec2};

use super::{Buttons, Outcome, body_height, modal};
use crate::Result;
use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::dialog::SizeForm;
use crate::app::edit::{Anchor, Damage, EditAction, Transform};
use crate::app::files::{Answer, FileAction, NewBoard};
use crate::app::maze::MazeAction;
use crate::app::store::settings::{MazeOptions, Setting};
use crate::app::tabs::BoardInput;
use crate::choice::Choice;
use crate::formats::{Content, Mode};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Algorithm, Generator, Recipe};
use crate::rng::fresh_seed;
use crate::ui::board::Preview;
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, revise};

fn anchor(ui: &mut Ui, anchor: &mut Anchor) {
    const SIGNS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "•", "→"], ["↙", "↓", "↘"]];
    ui.horizontal_top(|ui| {
        let label = widgets::tipped(ui.label(tr!("field-anchor")), &msg!("field-anchor"));
        ui.add_space((widgets::LABEL_WIDTH - label.rect.width()).max(0.0));
        egui::Grid::new("anchor").spacing([3.0, 3.0]).min_col_width(32.0).show(ui, |ui| {
            for (down, row) in (0..).zip(SIGNS) {
                for (across, sign) in (0..).zip(row) {
                    if ui
                        .add(widgets::centred(sign, vec2(32.0, 26.0)).selected(*anchor == Anchor { down, across }))
                        .clicked()
                    {
                        *anchor = Anchor { down, across };
                    }
                }
                ui.end_row();
            }
        });
    });
}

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
        if !form.is_new {
            anchor(ui, &mut form.anchor);
        }
        widgets::note(ui, note.with("side", widgets::count(longest)));
        Buttons::confirm(yes)
    });
    Outcome::of(answer, |_| -> Option<Action> {
        let size = form.mode.size(form.rows, form.cols).ok()?;
        Some(if form.is_new {
            FileAction::NewBoard(NewBoard::Blank(form.mode, size)).into()
        } else {
            EditAction::Transform(Transform::Resize(size, form.anchor)).into()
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

/// Explains an even size, and offers the odd ones beside it.
fn even_size(ui: &mut Ui, options: &mut MazeOptions) {
    let size = Size::new(options.rows, options.cols).ok();
    let Some(smaller) = size.and_then(|size| Recipe::new(options.kind, size, 0).odd_size()) else { return };
    ui.colored_label(ui.visuals().warn_fg_color, tr!("notice-even-size"));
    ui.horizontal(|ui| {
        for size in [smaller].into_iter().chain(Size::new(options.rows | 1, options.cols | 1)) {
            if ui.button(tr!("use-size", size = size)).clicked() {
                (options.rows, options.cols) = (size.rows(), size.cols());
            }
        }
    });
}

/// Tells whether anything was changed.
fn recipe_fields(ui: &mut Ui, options: &mut MazeOptions, seed: &mut u64, is_sized: bool) -> bool {
    let (before, sides) = ((options.clone(), *seed), 3..=Size::MAX_SIDE);
    revise(&mut options.kind, |kind| widgets::choice(ui, msg!("field-kind"), kind));
    widgets::note(ui, options.kind.label().tip().unwrap_or_default());
    if !is_sized {
        revise(&mut options.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, sides.clone()));
        revise(&mut options.cols, |cols| widgets::number(ui, msg!("field-cols"), cols, sides));
        even_size(ui, options);
    }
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
    if recipe_fields(ui, options, seed, false) || id.is_empty() && !ui.ctx().text_edit_focused() {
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

/// For a maze that fills the selection.
pub(super) fn inlay(ctx: &Context, seed: &mut u64, size: Size, desk: Desk) -> Outcome {
    let mut options = desk.settings().maze.clone();
    let answer = modal(ctx, msg!("title-generate"), 380.0, |ui| {
        ui.label(tr!("generate-within", size = size));
        recipe_fields(ui, &mut options, seed, true);
        if Recipe::new(options.kind, size, 0).odd_size().is_some() {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("notice-even-size"));
        }
        Buttons::confirm(msg!("create"))
    });
    let recipe = Recipe::new(options.kind, size, *seed);
    let recipe = recipe.with_density(f64::from(options.wall_percent) / 100.0).unwrap_or(recipe);
    desk.send_changed((options != desk.settings().maze).then_some(options), Setting::Maze);
    Outcome::of(answer, |_| Some(MazeAction::Inlay(recipe)))
}

pub(super) fn generate(ctx: &Context, seed: &mut u64, id: &mut String, preview: &mut Preview, desk: Desk) -> Outcome {
    let (mut options, mut recipe, mut wants_rooms) = (desk.settings().maze.clone(), None, false);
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
        wants_rooms = ui.button(tr!("generate-rooms")).clicked();
        let choices =
            [(Answer::Yes, msg!("create")), (Answer::Other, msg!("create-watching")), (Answer::No, msg!("cancel"))];
        Buttons::of(choices).enabled_if(recipe.is_some())
    });
    if options != desk.settings().maze {
        desk.send(Setting::Maze(options));
    }
    if wants_rooms {
        return Outcome::Chosen(Command::NewRooms.into());
    }
    Outcome::of(answer, |answer| {
        Some(FileAction::NewBoard(NewBoard::Generated { recipe: recipe?, is_watched: answer == Answer::Other }))
    })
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
    Outcome::of(answer, |_| Some(BoardInput::Compare(chosen)))
}
