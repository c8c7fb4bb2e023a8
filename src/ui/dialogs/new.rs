//! New: blank or generated, of blocks, thin walls or tiles, and then its shape and size.

use egui::{Button, Context, Slider, Ui, vec2};

use super::game::round_fields;
use super::with_preview::{WIDTH, beside_preview, seed_field};
use super::{Buttons, DialogState, modal};
use crate::app::action::AppAction;
use crate::app::files::{FileAction, QuestionAnswer};
use crate::app::maze::MazeAction;
use crate::app::new_form::{BoardKind, NewForm};
use crate::app::rooms::{Outline, RoomsForm};
use crate::app::store::file_name;
use crate::app::store::forms::MazeOptions;
use crate::app::store::settings::Setting;
use crate::choice::Choice;
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Generator, Recipe};
use crate::rooms::{self, Hardness, KINDS, Lattice, Layout, Level};
use crate::text::Msg;
use crate::ui::desk::Desk;
use crate::ui::icons;
use crate::ui::widgets::{self, revise};

/// Options that share a line equally, each with its drawing.
fn cards<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, Msg, &'static str)]) {
    let size = vec2(((ui.available_width() + 6.0) / options.len() as f32 - 6.0).floor(), 36.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 4.0;
        for (option, name, svg) in options {
            let content = (egui::Atom::grow(), widgets::drawing(ui, svg, 20.0), name.to_string(), egui::Atom::grow());
            let card = Button::selectable(value == option, content).frame_when_inactive(true).min_size(size);
            if widgets::tipped(ui.add(card.image_tint_follows_text_color(true)), name).clicked() {
                *value = *option;
            }
        }
    });
}

fn size_fields(ui: &mut Ui, (rows, cols): (&mut usize, &mut usize), sides: std::ops::RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        revise(rows, |rows| widgets::number(ui, msg!("field-rows"), rows, sides.clone()));
        revise(cols, |cols| widgets::number(ui, msg!("field-cols"), cols, sides));
    });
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

fn generator_fields(ui: &mut Ui, options: &mut MazeOptions, seed: &mut u64) {
    revise(&mut options.kind, |kind| widgets::choice(ui, msg!("field-kind"), kind));
    widgets::note(ui, options.kind.label().tip().unwrap_or_default());
    if options.kind == Generator::Scatter {
        let slider = Slider::new(&mut options.wall_percent, 0..=90).suffix("%");
        widgets::field(ui, msg!("field-density"), |ui| ui.add(slider));
    }
    seed_field(ui, seed);
}

fn blocks_fields(ui: &mut Ui, form: &mut NewForm) {
    let options = &mut form.blocks;
    if form.is_blank {
        size_fields(ui, (&mut options.rows, &mut options.cols), 1..=Size::MAX_SIDE);
        return widgets::note(ui, msg!("size-new", side = widgets::count(Size::MAX_SIDE)));
    }
    ui.add_enabled_ui(form.blocks_id.trim().is_empty(), |ui| {
        size_fields(ui, (&mut options.rows, &mut options.cols), 3..=Size::MAX_SIDE);
        even_size(ui, options);
        generator_fields(ui, options, &mut form.seed);
    });
    widgets::text_field(ui, msg!("field-maze-id"), &mut form.blocks_id, 120);
}

fn outline_fields(ui: &mut Ui, form: &mut RoomsForm, desk: Desk) {
    let is_changed = revise(&mut form.outline, |outline| widgets::choice(ui, msg!("field-outline"), outline));
    if is_changed && form.outline != Outline::Whole {
        // Letters and figures need straight rows, and enough of them.
        form.recipe.rows = form.recipe.rows.max(if form.outline == Outline::Text { 20 } else { 30 });
        form.recipe.layout = if form.recipe.layout == Layout::Round { Layout::Square } else { form.recipe.layout };
    }
    match form.outline {
        Outline::Whole => {}
        Outline::Text => widgets::text_field(ui, msg!("outline-text"), &mut form.text, 60),
        Outline::Picture => {
            let name = form.picture.as_deref().map_or(tr!("mask-choose"), file_name);
            if widgets::field(ui, msg!("outline-picture"), |ui| ui.add(Button::new(name).truncate())).clicked() {
                desk.send(AppAction::Browse);
            }
        }
    }
}

fn lattice_fields(ui: &mut Ui, recipe: &mut rooms::RoomRecipe, has_cols: bool) {
    revise(&mut recipe.layout, |layout| widgets::choice(ui, msg!("field-layout"), layout));
    if recipe.layout == Layout::Round {
        revise(&mut recipe.rows, |rings| widgets::number(ui, msg!("field-rings"), rings, 2..=Lattice::MOST_RINGS));
    } else if has_cols {
        size_fields(ui, (&mut recipe.rows, &mut recipe.cols), 2..=Lattice::MOST_ROWS);
    } else {
        revise(&mut recipe.rows, |rows| widgets::number(ui, msg!("field-rows"), rows, 2..=Lattice::MOST_ROWS));
    }
}

fn carving_fields(ui: &mut Ui, recipe: &mut rooms::RoomRecipe) {
    let levels: Vec<Option<Level>> = Level::all().map(Some).chain([None]).collect();
    let name = |level: Option<Level>| level.map_or(msg!("level-any"), Level::label);
    if let Some(level) = widgets::combo(ui, msg!("field-level"), recipe.level(), &levels, name) {
        recipe.hardness = level.map_or(Hardness::Any, Hardness::Level);
    }
    revise(&mut recipe.kind, |kind| widgets::combo(ui, msg!("field-kind"), kind, &KINDS, Choice::label));
    let mut percent = recipe.loops / 10;
    if widgets::field(ui, msg!("field-loops"), |ui| ui.add(Slider::new(&mut percent, 0..=100).suffix("%"))).changed() {
        recipe.loops = 10 * percent;
    }
    seed_field(ui, &mut recipe.seed);
}

fn thin_walls_fields(ui: &mut Ui, form: &mut RoomsForm, is_blank: bool, desk: Desk) {
    let has_no_id = is_blank || form.id.trim().is_empty();
    ui.add_enabled_ui(has_no_id, |ui| lattice_fields(ui, &mut form.recipe, form.outline == Outline::Whole));
    outline_fields(ui, form, desk);
    if is_blank {
        revise(&mut form.has_walls, |has_walls| {
            widgets::segments(ui, has_walls, [(false, msg!("blank-no-walls")), (true, msg!("blank-all-walls"))])
        });
    } else {
        if form.outline != Outline::Whole {
            revise(&mut form.recipe.shapes_route, |is_on| widgets::check(ui, is_on, msg!("field-as-route")));
        }
        ui.add_enabled_ui(has_no_id, |ui| carving_fields(ui, &mut form.recipe));
        widgets::text_field(ui, msg!("field-maze-id"), &mut form.id, 120);
    }
}

fn tiles_fields(ui: &mut Ui, form: &mut NewForm) {
    if form.is_blank {
        size_fields(ui, (&mut form.blank_tiles.0, &mut form.blank_tiles.1), 1..=Board::MAX_SIDE);
        widgets::note(ui, msg!("size-new", side = widgets::count(Board::MAX_SIDE)));
    } else {
        round_fields(ui, &mut form.tiles);
        seed_field(ui, &mut form.seed);
    }
}

pub(super) fn show(ctx: &Context, form: &mut NewForm, desk: Desk) -> DialogState {
    let answer = modal(ctx, msg!("title-new"), WIDTH, |ui| {
        beside_preview(ui, true, desk, |ui| {
            let starts = [(true, msg!("new-blank"), icons::BLANK), (false, msg!("new-generated"), icons::GENERATED)];
            cards(ui, &mut form.is_blank, &starts);
            let kinds = [
                (BoardKind::Blocks, icons::BLOCKS),
                (BoardKind::ThinWalls, icons::THIN_WALLS),
                (BoardKind::Tiles, icons::TILES),
            ];
            cards(ui, &mut form.kind, &kinds.map(|(kind, svg)| (kind, kind.label(), svg)));
            ui.separator();
            match form.kind {
                BoardKind::Blocks => blocks_fields(ui, form),
                BoardKind::ThinWalls => thin_walls_fields(ui, &mut form.rooms, form.is_blank, desk),
                BoardKind::Tiles => tiles_fields(ui, form),
            }
        });
        let mut choices = vec![(QuestionAnswer::Yes, msg!("create")), (QuestionAnswer::No, msg!("cancel"))];
        if form.kind == BoardKind::Blocks && !form.is_blank {
            choices.push((QuestionAnswer::Other, msg!("create-watching")));
        }
        Buttons::of(choices).enabled_if(form.board(false).is_ok())
    });
    DialogState::of(answer, |answer| form.board(answer == QuestionAnswer::Other).ok().map(FileAction::NewBoard))
}

/// For a maze that fills the selection.
pub(super) fn inlay(ctx: &Context, seed: &mut u64, size: Size, desk: Desk) -> DialogState {
    let mut options = desk.settings().maze.clone();
    let answer = modal(ctx, msg!("title-generate"), 380.0, |ui| {
        ui.label(tr!("generate-within", size = size));
        generator_fields(ui, &mut options, seed);
        if options.recipe(size, 0).odd_size().is_some() {
            ui.colored_label(ui.visuals().warn_fg_color, tr!("notice-even-size"));
        }
        Buttons::confirm(msg!("create"))
    });
    let recipe = options.recipe(size, *seed);
    if options != desk.settings().maze {
        desk.send(Setting::Maze(options));
    }
    DialogState::of(answer, |_| Some(MazeAction::Inlay(recipe)))
}
