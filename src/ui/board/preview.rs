//! A board shown whole and untouchable, in a dialog.

use egui::{Sense, Ui, Vec2, vec2};

use super::camera::{Camera, Framing};
use super::cells::CellTextures;
use super::light_table::LightTable;
use super::view_painter::ViewPainter;
use crate::app::edit::{Damage, Revision};
use crate::formats::Content;
use crate::grid::{Area, Pos, Size, corners};
use crate::link::{Board, Link, Pair};
use crate::maze::Maze;
use crate::picture::Color;
use crate::ui::desk::Desk;
use crate::ui::theme;

#[derive(Default)]
pub(in crate::ui) struct PreviewCanvas {
    cells: CellTextures,
    /// For a board that is being read from a picture.
    pub(in crate::ui) light_table: LightTable,
}

/// A student's path over the one that was expected.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct Routes<'a> {
    pub(in crate::ui) key: &'a [Pos],
    pub(in crate::ui) given: &'a [Pos],
    pub(in crate::ui) blamed: Option<Pos>,
}

impl Routes<'_> {
    pub(in crate::ui) const KEY: Color = Color::hex(0x7FD6A8);
    pub(in crate::ui) const GIVEN: Color = Color::hex(0x2F6BFF);
}

impl PreviewCanvas {
    fn view_painter<'a>(
        &'a mut self,
        ui: &mut Ui,
        size: Vec2,
        subject: (Revision, Size),
        margin: f32,
        desk: Desk,
    ) -> ViewPainter<'a> {
        let (rect, palette) = (ui.allocate_exact_size(size, Sense::hover()).0, desk.palette());
        ui.painter().rect_filled(rect, 8, theme::color(palette.ground));
        let view = Camera::default().view(
            rect.shrink2(vec2(4.0, 4.0)),
            subject,
            Framing::with_margin(margin),
            ui.pixels_per_point(),
        );
        ViewPainter { painter: ui.painter_at(rect), view, cells: &mut self.cells, palette }
    }

    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, size: Vec2, content: &Content, damage: &Damage, desk: Desk) {
        let board = match content {
            Content::Maze(maze) => return self.maze(ui, size, (maze, damage), Routes::default(), desk),
            Content::Link(board) => board,
            // Nothing is left to be chosen about one, so it never gets a preview.
            Content::Rooms(_) | Content::Book(_) => return,
            Content::Round(round) => round.board(),
            Content::Pack(pack) => &pack.levels[0].board,
        };
        self.view_painter(ui, size, (damage.revision(), board.size()), 0.2, desk).tiles(
            desk.look(board),
            Some(damage),
            None,
            &[],
        );
    }

    pub(in crate::ui) fn maze(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        (maze, damage): (&Maze, &Damage),
        routes: Routes,
        desk: Desk,
    ) {
        const MOST_CORNERS: usize = 6000;
        let mut view_painter = self.view_painter(ui, size, (damage.revision(), maze.size()), 0.2, desk);
        view_painter.maze(maze, Some(damage), None);
        view_painter.costs(maze, None);
        for (path, width, color) in [(routes.key, 0.5, Routes::KEY), (routes.given, 0.16, Routes::GIVEN)] {
            let shown = Area::of(maze.size()).grown(1);
            view_painter.trail(corners(path).take(MOST_CORNERS).map(|pos| shown.nearest(pos)), width, color);
        }
        view_painter.ends(maze, None);
        if let Some(pos) = routes.blamed {
            view_painter.view.fill(&view_painter.painter, Area::cell(pos), view_painter.palette.alarm.faded(0.35));
            view_painter.view.outline(&view_painter.painter, Area::cell(pos), 3.0, view_painter.palette.alarm);
        }
    }

    /// Two tiles, and any line between them.
    pub(in crate::ui) fn pair(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        (board, damage): (&Board, &Damage),
        pair: (Pair, Option<&Link>),
        desk: Desk,
    ) {
        let margin = if board.rules.outside { 0.9 } else { 0.2 };
        let mut view_painter = self.view_painter(ui, size, (damage.revision(), board.size()), margin, desk);
        view_painter.tiles(desk.look(board), None, None, &pair.0);
        view_painter.link_line(board, pair.1);
    }
}
