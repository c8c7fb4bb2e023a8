//! The whole board in a corner, while it is larger than the canvas.

use egui::{Color32, Painter, Rect, StrokeKind, Vec2, vec2};

use super::camera::View;
use super::cells::CellTextures;
use super::texels::{ShownBoard, TextureSource};
use super::view_painter::SELECTION;
use crate::app::scene::Scene;
use crate::app::tabs::{Tab, Tabs};
use crate::grid::Area;
use crate::picture::{Palette, Point};
use crate::ui::{photos, theme};

/// Its longer side is within these, in points.
const SHORTEST: f32 = 24.0;
const LONGEST: f32 = 170.0;

/// Where it goes, if it is needed.
pub(super) fn place(view: &View, tabs: &Tabs) -> Option<View> {
    let board = view.area_rect(Area::of(view.size));
    let is_larger = (board.size() - view.rect.size()).max_elem() > 1.0;
    let has_one = matches!(tabs.scene(), Scene::Editing | Scene::Walking);
    let longest = LONGEST.min(view.rect.size().min_elem() / 3.0);
    if !is_larger || !has_one || longest < SHORTEST {
        return None;
    }
    let size = board.size() * longest / board.size().max_elem();
    Some(view.miniature(Rect::from_min_size(view.rect.max - size - Vec2::splat(14.0), size)))
}

/// What can be pressed, which is never too thin to hit.
pub(super) fn frame(map: &View) -> Rect {
    map.rect.expand(5.0)
}

pub(super) fn draw(
    painter: &Painter,
    [map, view]: [&View; 2],
    cells: &mut CellTextures,
    tabs: &Tabs,
    palette: &Palette,
) {
    painter.rect_filled(frame(map).translate(vec2(0.0, 2.0)).expand(1.0), 7, Color32::from_black_alpha(50));
    painter.rect(
        frame(map),
        6,
        theme::color(palette.floor),
        (1.0, theme::color(palette.wall.faded(0.6))),
        StrokeKind::Inside,
    );
    let (maze, design) = (tabs.maze(), tabs.design());
    match tabs.active() {
        Tab::Rooms => {
            let extent = tabs.rooms().maze().lattice.extent();
            if let Some(photo) = tabs.rooms().overview() {
                map.texture(painter, photos::texture(painter.ctx(), photo), |x, y| Point {
                    x: x * extent.x,
                    y: y * extent.y,
                });
            }
        }
        Tab::Maze => {
            let marks = maze.overlay().map(|overlay| (&*overlay.marks, &overlay.damage));
            let damage = Some(maze.editor().document().damage());
            cells.paint(
                painter,
                map,
                &TextureSource { ground: ShownBoard::Maze(maze.board()), damage, marks, palette },
                true,
            );
        }
        Tab::Book => {}
        Tab::Design | Tab::Play => {
            let damage = Some(design.editor().document().damage());
            cells.paint(
                painter,
                map,
                &TextureSource { ground: ShownBoard::Link(design.board()), damage, marks: None, palette },
                true,
            );
        }
    }
    let [min, max] = [view.rect.min, view.rect.max].map(|corner| map.rect.clamp(map.point(view.point_under(corner))));
    let seen = Rect::from_min_max(min, max).expand(1.0);
    painter.rect(seen, 1, theme::color(SELECTION.faded(0.18)), (2.0, theme::color(SELECTION)), StrokeKind::Middle);
}
