//! The left panel: tools, the palette, the brush and mirrors.

use egui::{Color32, Response, Sense, Slider, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::app::App;
use crate::app::command::Command;
use crate::app::edit::{Editable, Editor, Tool};
use crate::choice::Choice;
use crate::formats::Mode;
use crate::link::Piece;
use crate::maze::Cell;
use crate::observe::Mark;
use crate::picture::link::{Look, PICTURES};
use crate::picture::{Point, Shape};
use crate::text::Msg;
use crate::ui::board::Brush;
use crate::ui::{icons, theme, widgets};

const SQUARE: f32 = 35.0;
const PER_ROW: usize = 3;

fn squares(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.spacing_mut().button_padding = Vec2::ZERO;
        add(ui);
    });
}

fn swatch(ui: &mut Ui, is_selected: bool, name: &Msg, shapes: impl FnOnce(&mut Vec<Shape>)) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SQUARE), Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::RadioButton, true, is_selected, name));
    if ui.is_rect_visible(rect) {
        let mut drawn = Vec::new();
        shapes(&mut drawn);
        Brush::in_square(ui.painter(), rect.shrink(2.5), &drawn);
        let is_near = response.hovered() || response.has_focus();
        let ring = if is_selected {
            theme::ACCENT
        } else if is_near {
            ui.visuals().weak_text_color()
        } else {
            Color32::TRANSPARENT
        };
        ui.painter().rect_stroke(rect, 7, (2.0, ring), StrokeKind::Inside);
    }
    widgets::tipped(response, name)
}

fn is_dipped<B: Editable>(editor: &Editor<B>, ink: B::Cell) -> bool {
    editor.ink == ink && matches!(editor.tool, Tool::Pencil | Tool::Line | Tool::Rectangle | Tool::Fill)
}

fn maze_palette(ui: &mut Ui, app: &mut App) {
    let (palette, middle) = (app.settings.style.palette(), Point::default());
    for cell in std::iter::once(Cell::WALL).chain((1..=9).filter_map(Cell::with_cost)) {
        let (color, cost) = (palette.cell(cell, Mark::NONE), u32::from(cell.code()));
        let name = [msg!("cell-wall"), msg!("cell-floor")]
            .into_iter()
            .nth(cost as usize)
            .unwrap_or(msg!("cell-costly", cost = cost));
        let picked = swatch(ui, is_dipped(&app.maze.editor, cell), &name, |shapes| {
            shapes.extend([
                Shape::square(middle, 0.94, 0.15, palette.wall.faded(0.3)),
                Shape::square(middle, 0.88, 0.13, color),
            ]);
            shapes.extend(cell.is_floor().then(|| Shape::Text {
                middle,
                size: 0.44,
                text: cost.to_string(),
                color: color.ink(),
            }));
        });
        if picked.clicked() {
            app.maze.editor.dip(cell);
        }
    }
}

fn link_palette(ui: &mut Ui, app: &mut App) {
    let (board, palette) = (app.link.board(), app.settings.style.palette());
    let look = Look { board, set: app.settings.tiles, palette };
    let labelled = (0..board.labels.len() as u16).map(|index| Piece(Piece::FIRST_LABELLED + index));
    // There is always room for one more kind than the board has.
    let highest =
        app.link.census.keys().filter(|kind| kind.0 < Piece::FIRST_LABELLED).map(|kind| kind.0).max().unwrap_or(0);
    let numbered = (1..=(highest + 1).max(PICTURES.len() as u16)).filter_map(Piece::tile);
    let pieces: Vec<Piece> = [Piece::EMPTY, Piece::STONE].into_iter().chain(labelled).chain(numbered).collect();
    let mut dipped = None;
    ui.spacing_mut().item_spacing.y = 3.0;
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 10.0).max(110.0);
    egui::ScrollArea::vertical().max_height(height).show_rows(
        ui,
        SQUARE,
        pieces.len().div_ceil(PER_ROW),
        |ui, rows| {
            for row in pieces.chunks(PER_ROW).skip(rows.start).take(rows.len()) {
                squares(ui, |ui| {
                    for &piece in row {
                        let name = match piece {
                            Piece::EMPTY => msg!("cell-empty"),
                            Piece::STONE => msg!("cell-stone"),
                            _ => msg!(
                                "palette-tile",
                                name = board.name(piece),
                                count = app.link.census.get(&piece).copied().unwrap_or(0)
                            ),
                        };
                        let picked = swatch(ui, is_dipped(&app.link.editor, piece), &name, |shapes| {
                            shapes.extend(
                                (piece == Piece::EMPTY)
                                    .then(|| Shape::square(Point::default(), 0.94, 0.15, palette.table)),
                            );
                            look.piece(piece, Point::default(), 1.0, None, shapes);
                            let is_odd = app.link.census.get(&piece).is_some_and(|count| count % 2 == 1);
                            shapes
                                .extend(is_odd.then(|| Shape::disc(Point { x: 0.38, y: -0.38 }, 0.28, palette.alarm)));
                        });
                        dipped = dipped.or(picked.clicked().then_some(piece));
                    }
                });
            }
        },
    );
    if let Some(piece) = dipped {
        app.link.editor.dip(piece);
    }
}

fn brush<B: Editable>(ui: &mut Ui, editor: &mut Editor<B>) {
    widgets::section(ui, msg!("section-brush", size = editor.brush));
    ui.spacing_mut().slider_width = ui.available_width();
    let slider = ui.add(Slider::new(&mut editor.brush, 1..=64).logarithmic(true).show_value(false));
    widgets::tipped(slider, &msg!("brush-size")).accessible_name(tr!("brush-size"));
    widgets::section(ui, msg!("section-mirror"));
    squares(ui, |ui| {
        let mirrors = [
            (&mut editor.mirrors_across, Command::FlipAcross, msg!("mirror-across")),
            (&mut editor.mirrors_down, Command::FlipDown, msg!("mirror-down")),
        ];
        for (is_on, icon, name) in mirrors {
            let button = ui.add(widgets::icon(ui, icons::of(icon).unwrap_or(icons::FILE), SQUARE, *is_on));
            *is_on ^= widgets::tipped(button, &name).accessible_name(name.to_string()).clicked();
        }
    });
}

pub(super) fn show(ui: &mut Ui, app: &mut App) {
    ui.add_space(-8.0);
    widgets::section(ui, msg!("section-tools"));
    squares(ui, |ui| {
        let in_hand = with_editor!(&app, editor => editor.tool);
        for &command in Command::ALL {
            if command.tool().is_some() && app.can(command) {
                widgets::icon_button(ui, app, command, SQUARE, command.tool() == Some(in_hand));
            }
        }
    });
    with_editor!(&mut app, editor => brush(ui, editor));
    if app.mode == Mode::Maze {
        widgets::section(ui, msg!("section-ground"));
        squares(ui, |ui| maze_palette(ui, app));
    } else {
        widgets::section(ui, msg!("section-pieces"));
        link_palette(ui, app);
    }
}
