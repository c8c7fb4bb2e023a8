//! The left panel: tools, the palette, the brush and mirrors.

use egui::{Color32, Response, Sense, Slider, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::app::command::Command;
use crate::app::design::{DesignAction, DesignTab};
use crate::app::edit::{EditAction, Hand, Tool};
use crate::app::maze::{MazeAction, MazeTab};
use crate::choice::Choice;
use crate::link::{Cover, Piece};
use crate::maze::Cell;
use crate::observe::Mark;
use crate::picture::link::TilePainter;
use crate::picture::{Color, Point, Shape};
use crate::text::Msg;
use crate::ui::board::Brush;
use crate::ui::desk::Desk;
use crate::ui::{icons, theme, widgets};

const SQUARE: f32 = 35.0;
const WORD_WIDTH: f32 = 111.0;
const PER_ROW: usize = 3;
const USUAL_KINDS: u16 = 48;

fn squares(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        ui.spacing_mut().button_padding = Vec2::ZERO;
        add(ui);
    });
}

fn swatch(ui: &mut Ui, width: f32, is_selected: bool, name: &Msg, shapes: impl FnOnce(&mut Vec<Shape>)) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::new(width, SQUARE), Sense::click());
    response.widget_info(|| WidgetInfo::selected(egui::Role::RadioButton, true, is_selected, name));
    if ui.is_rect_visible(rect) {
        let mut drawn = Vec::new();
        shapes(&mut drawn);
        Brush::in_cell(ui.painter(), rect.shrink(2.5), &drawn);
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

fn cell_swatch(ui: &mut Ui, cell: Cell, tab: &MazeTab, desk: Desk) {
    let (palette, middle) = (desk.palette(), Point::default());
    let color = palette.cell(cell, Mark::NONE);
    let name = match cell.cost() {
        None => msg!("cell-wall"),
        Some(1) => msg!("cell-floor"),
        Some(cost) => msg!("cell-costly", cost = u32::from(cost)),
    };
    let picked = swatch(ui, SQUARE, tab.editor().is_dipped_in(cell), &name, |shapes| {
        shapes.push(Shape::square(middle, 0.94, 0.15, palette.wall.faded(0.3)));
        shapes.push(Shape::square(middle, 0.88, 0.13, color));
        shapes.extend(cell.cost().map(|cost| Shape::Text {
            middle,
            size: 0.44,
            text: cost.to_string(),
            color: color.ink(),
        }));
    });
    if picked.clicked() {
        desk.send(MazeAction::Dip(cell));
    }
}

fn piece_swatch(ui: &mut Ui, piece: Piece, tab: &DesignTab, desk: Desk) {
    let (board, palette, middle) = (tab.board(), desk.palette(), Point::default());
    let count = tab.census().counts.get(&piece).copied().unwrap_or(0);
    let name = match piece {
        Piece::EMPTY => msg!("cell-empty"),
        Piece::STONE => msg!("cell-stone"),
        tile => msg!("palette-tile", name = board.face_text(tile), count = count),
    };
    let width = if board.words.on(piece).is_some() { WORD_WIDTH } else { SQUARE };
    let look = TilePainter { wideness: (width - 5.0) / (SQUARE - 5.0), ..desk.look(board) };
    let picked = swatch(ui, width, tab.editor().is_dipped_in(piece), &name, |shapes| {
        if piece == Piece::EMPTY {
            shapes.push(Shape::square(middle, 0.94, 0.15, palette.table));
        }
        look.piece(piece, middle, 1.0, None, shapes);
        if board.leaves_one_over(piece, &tab.census().counts) {
            shapes.push(Shape::disc(Point { x: 0.5 - 0.12 / look.wideness, y: -0.38 }, 0.28, palette.alarm));
        }
    });
    if picked.clicked() {
        desk.send(DesignAction::Dip(piece));
    }
}

fn cover_swatch(ui: &mut Ui, cover: Option<Cover>, tab: &DesignTab, desk: Desk) {
    let (name, middle) = (cover.map_or(msg!("cover-none"), Cover::label), Point::default());
    let picked = swatch(ui, SQUARE, tab.editor().hand().tool == Tool::Cover(cover), &name, |shapes| {
        shapes.extend([
            Shape::square(middle, 0.94, 0.15, Color::hex(0xC9B48A)),
            Shape::square(middle, 0.86, 0.12, Color::hex(0xFFF8E8)),
        ]);
        match cover {
            Some(cover) => desk.look(tab.board()).cover(cover, middle, 1.0, 1.0, shapes),
            None => shapes.push(Shape::Text { middle, size: 0.6, text: "×".to_owned(), color: Color::hex(0x8A6D3B) }),
        }
    });
    if picked.clicked() {
        desk.send(DesignAction::Cover(cover));
    }
}

/// There is always room for one more kind than the board has.
fn offered_pieces(tab: &DesignTab) -> Vec<Piece> {
    if !tab.board().words.is_empty() {
        return tab.board().words.pieces().collect();
    }
    let labelled = (0..tab.board().labels.len() as u16).map(|index| Piece(Piece::FIRST_LABELLED + index));
    let highest = tab.census().counts.keys().rfind(|kind| kind.0 < Piece::FIRST_LABELLED).map_or(0, |kind| kind.0);
    let numbered = (1..=(highest + 1).max(USUAL_KINDS)).filter_map(Piece::tile);
    labelled.chain(numbered).collect()
}

fn brush(ui: &mut Ui, hand: &Hand, desk: Desk) {
    widgets::section(ui, msg!("section-brush", size = hand.brush));
    ui.spacing_mut().slider_width = ui.available_width();
    let mut side = hand.brush;
    let slider = ui.add(Slider::new(&mut side, 1..=64).logarithmic(true).show_value(false));
    if widgets::tipped(slider, &msg!("brush-size")).accessible_name(tr!("brush-size")).changed() {
        desk.send(EditAction::SetBrush(side));
    }
}

fn mirrors(ui: &mut Ui, hand: &Hand, desk: Desk) {
    widgets::section(ui, msg!("section-mirror"));
    let mut mirrors = hand.mirrors;
    let toggles = [
        (&mut mirrors.across, Command::FlipAcross, msg!("mirror-across")),
        (&mut mirrors.down, Command::FlipDown, msg!("mirror-down")),
    ];
    squares(ui, |ui| {
        for (is_on, icon, name) in toggles {
            let button = ui.add(widgets::icon(ui, icons::of(icon).unwrap_or(icons::FILE), SQUARE, *is_on));
            *is_on ^= widgets::tipped(button, &name).accessible_name(name.to_string()).clicked();
        }
    });
    if mirrors != hand.mirrors {
        desk.send(EditAction::SetMirrors(mirrors));
    }
}

fn tools(ui: &mut Ui, hand: &Hand, desk: Desk) {
    ui.add_space(-8.0);
    widgets::section(ui, msg!("section-tools"));
    squares(ui, |ui| {
        for &command in Command::ALL.iter().filter(|&&command| command.tool().is_some() && desk.can(command)) {
            widgets::icon_button(ui, desk, command, SQUARE, command.tool() == Some(hand.tool));
        }
    });
    brush(ui, hand, desk);
    mirrors(ui, hand, desk);
}

pub(super) fn for_maze(ui: &mut Ui, tab: &MazeTab, desk: Desk) {
    tools(ui, tab.editor().hand(), desk);
    widgets::section(ui, msg!("section-ground"));
    let cells = std::iter::once(Cell::WALL).chain((1..=9).filter_map(Cell::with_cost));
    squares(ui, |ui| cells.for_each(|cell| cell_swatch(ui, cell, tab, desk)));
}

pub(super) fn for_tiles(ui: &mut Ui, tab: &DesignTab, desk: Desk) {
    tools(ui, tab.editor().hand(), desk);
    widgets::section(ui, msg!("section-cover"));
    squares(ui, |ui| {
        [Some(Cover::Ice), Some(Cover::FaceDown), None].into_iter().for_each(|cover| cover_swatch(ui, cover, tab, desk))
    });
    widgets::section(ui, msg!("section-pieces"));
    ui.spacing_mut().item_spacing.y = 3.0;
    squares(ui, |ui| [Piece::EMPTY, Piece::STONE].into_iter().for_each(|piece| piece_swatch(ui, piece, tab, desk)));
    let (pieces, per_row) = (offered_pieces(tab), if tab.board().words.is_empty() { PER_ROW } else { 1 });
    let used = ui.cursor().top() - ui.max_rect().top();
    let list = widgets::scrolling_past((ui.clip_rect().height() - used - 20.0).max(150.0));
    list.show_rows(ui, SQUARE, pieces.len().div_ceil(per_row), |ui, rows| {
        for row in pieces.chunks(per_row).skip(rows.start).take(rows.len()) {
            squares(ui, |ui| row.iter().for_each(|&piece| piece_swatch(ui, piece, tab, desk)));
        }
    });
}
