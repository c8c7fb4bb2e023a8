//! A board shown whole and untouchable, in a dialog.

use egui::{Sense, Ui, Vec2, vec2};

use super::camera::Camera;
use super::cells::Cells;
use super::easel::Easel;
use super::light_table::LightTable;
use crate::app::edit::Damage;
use crate::formats::Content;
use crate::ui::desk::Desk;
use crate::ui::theme;

#[derive(Default)]
pub(in crate::ui) struct Preview {
    cells: Cells,
    /// For a board that is being read from a picture.
    pub(in crate::ui) light_table: LightTable,
}

impl Preview {
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, size: Vec2, content: &Content, damage: &Damage, desk: Desk) {
        let (rect, palette) = (ui.allocate_exact_size(size, Sense::hover()).0, desk.palette());
        ui.painter().rect_filled(rect, 8, theme::color(palette.ground));
        let subject = (damage.revision(), content.size());
        let view = Camera::default().view(rect.shrink2(vec2(4.0, 4.0)), subject, 0.2, ui.pixels_per_point());
        let mut easel = Easel { painter: ui.painter_at(rect), view, cells: &mut self.cells, palette };
        match content {
            Content::Maze(maze) => {
                easel.maze(maze, Some(damage), None);
                easel.costs(maze, None);
                easel.ends(maze, None);
            }
            Content::Link(board) => easel.tiles(desk.look(board), Some(damage), None, &[]),
            Content::Round(round) => easel.tiles(desk.look(round.board()), Some(damage), None, &[]),
        }
    }
}
