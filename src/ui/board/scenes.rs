//! What the canvas draws while editing, walking, watching and replaying.

use egui::{Align2, Ui, pos2};

use super::camera::View;
use super::cells::CellTextures;
use super::view_painter::{NUMBER_ZOOM, ViewPainter};
use super::{Canvas, minimap, paint, round};
use crate::app::design::DesignTab;
use crate::app::edit::Hand;
use crate::app::maze::{Finding, MazeTab, MazeView, Overlay, Walk};
use crate::app::scene::Scene;
use crate::app::tabs::{Tab, Tabs};
use crate::app::watch::{Chart, Lane, Replay};
use crate::grid::{Area, Pos, corners};
use crate::maze::Maze;
use crate::observe::Mark;
use crate::photo::Fit;
use crate::picture::{Color, Point, Shape, link, original, rooms};
use crate::ui::desk::Desk;
use crate::ui::theme;

impl ViewPainter<'_> {
    /// What stands on a maze's cells: a study's numbers, a distant path, or else the costs.
    fn finding(&self, maze: &Maze, overlay: Option<&Overlay>) {
        let Some(overlay) = overlay else { return self.costs(maze, None) };
        match &*overlay.finding {
            Finding::Studied { distances, .. } if self.view.zoom >= NUMBER_ZOOM => {
                let cells = self.view.visible(0).into_iter().flat_map(Area::positions);
                self.numbers(
                    1.0,
                    cells.filter_map(|pos| {
                        Some((Point::middle(pos), overlay.marks.get(pos), (distances.get(pos)?.value() as f32, None)))
                    }),
                );
            }
            _ if self.is_far() => self.trail(overlay.corners.iter().copied(), 0.5, self.palette.trail),
            _ => self.costs(maze, Some(&overlay.marks)),
        }
    }

    fn walk(&self, maze: &Maze, walk: &Walk) {
        let palette = self.palette;
        if let Some(best) = walk.best()
            && walk.has_arrived(maze)
        {
            self.trail(best.corners(), 0.56, palette.mark(Mark::ON_SHORTEST).unwrap_or(palette.start));
        }
        self.trail(corners(walk.cells()), 0.2, palette.focus);
        self.ends(maze, None);
        let (middle, scale) = (Point::middle(walk.at()), (14.0 / self.view.zoom).max(1.0));
        self.draw(|shapes| {
            shapes.extend([
                Shape::disc(middle, 0.7 * scale, Color::WHITE),
                Shape::disc(middle, 0.56 * scale, palette.focus),
            ]);
        });
    }

    fn maze_tab(&mut self, tab: &MazeTab, pointed: Option<Pos>) {
        let (maze, overlay, palette) = (tab.board(), tab.overlay(), self.palette);
        let (underlay, percent) = (maze.underlay.as_ref(), tab.editor().hand().picture);
        let shows_drawing =
            underlay.is_some_and(|underlay| underlay.fit == Fit::Traced || percent > Hand::PICTURE_UNDER_WORK);
        // On the maze as it was drawn, a line takes the place of arrows and tints. Any other finding needs its tints.
        let course = if shows_drawing { overlay.and_then(|overlay| overlay.course.as_ref()) } else { None };
        let marks = if course.is_some() { None } else { overlay.map(|overlay| (&*overlay.marks, &overlay.damage)) };
        let percent = if marks.is_some() { percent.min(Hand::PICTURE_UNDER_WORK) } else { percent };
        self.over_picture(underlay, percent, maze.pictured_area(), |view_painter| {
            view_painter.maze(maze, Some(tab.editor().document().damage()), marks)
        });
        match course {
            Some(course) => self.draw(|shapes| original::route(course, shapes)),
            None => self.finding(maze, overlay),
        }
        if let MazeView::Walking(walk) = tab.view() {
            return self.walk(maze, walk);
        }
        if self.is_far() {
            for &wall in tab.walls_in_the_way().iter().take(500) {
                self.view.outline(&self.painter, Area::cell(wall), 2.0, palette.alarm);
            }
        }
        self.ends(maze, marks.map(|(marks, _)| marks));
        self.editing(tab.editor(), pointed, |cell| palette.cell(cell, Mark::NONE));
    }

    fn design_tab(&mut self, tab: &DesignTab, pointed: Option<Pos>, desk: Desk) {
        let (checked, palette) = (tab.checked(), self.palette);
        let zones = checked.and_then(|checked| Some((checked.zones.as_deref()?, &checked.damage)));
        let raised: Vec<Pos> = checked.into_iter().flat_map(|checked| checked.pair).chain(tab.picked()).collect();
        let (underlay, percent) = (tab.board().underlay.as_ref(), tab.editor().hand().picture);
        let percent = if zones.is_some() { percent.min(Hand::PICTURE_UNDER_WORK) } else { percent };
        self.over_picture(underlay, percent, tab.board().pictured_area(), |view_painter| {
            view_painter.tiles(desk.look(tab.board()), Some(tab.editor().document().damage()), zones, &raised)
        });
        if underlay.is_some() {
            self.draw(|shapes| shapes.extend(raised.iter().map(|&pos| Shape::ring(pos, 0.09, palette.focus))));
        }
        self.link_line(tab.board(), checked.and_then(|checked| checked.line()));
        self.editing(tab.editor(), pointed, |piece| link::distant_color(piece, palette));
    }

    fn replay(&mut self, replay: &Replay, desk: Desk) {
        let line = replay.line();
        let ends: Vec<Pos> =
            line.iter().flat_map(|line| [line.corners()[0], line.corners()[line.turns() + 1]]).collect();
        self.tiles(desk.look(replay.board()), None, None, &ends);
        if let Some(line) = line {
            self.draw(|shapes| shapes.extend(link::line(line.corners(), 1.0, self.palette.line, false)));
        }
    }
}

/// Names one of several runs, above its board.
fn caption(ui: &Ui, view: &View, lane: &Lane, size: f32, ink: Color) {
    let above =
        if let Chart::Rooms(_) = lane.subject.chart() { rooms::MARGIN * view.zoom + 4.0 } else { paint::RULER.y };
    let foot = (view.area_rect(Area::of(view.size)).top() - above).max(view.rect.top() - paint::RULER.y);
    let mut text =
        egui::text::LayoutJob::simple_singleline(lane.name().to_string(), theme::strong(size), theme::color(ink));
    text.wrap = egui::text::TextWrapping::truncate_at_width(view.rect.width() + paint::RULER.x - 8.0);
    let galley = ui.painter().layout_job(text);
    let place = Align2::CENTER_BOTTOM.anchor_size(pos2(view.rect.center().x, foot), galley.size());
    ui.painter().galley(place.min, galley, theme::color(ink));
}

impl Canvas {
    pub(super) fn draw(&mut self, ui: &Ui, tabs: &Tabs, desk: Desk) {
        let (tab, is_editing) = (tabs.active(), tabs.scene() == Scene::Editing);
        let palette = if tab == Tab::Maze && is_editing { desk.result_palette() } else { desk.palette() };
        let lanes = tabs.playback().map_or(&[][..], |playback| &playback.lanes);
        let pointed = self.pointed.map(Point::cell);
        self.lanes.resize_with(lanes.len(), CellTextures::default);
        for (index, &view) in self.views.iter().enumerate() {
            let cells = self.lanes.get_mut(index).unwrap_or(&mut self.stages[tab as usize].cells);
            let mut view_painter = ViewPainter { painter: ui.painter_at(view.rect), view, cells, palette };
            match (lanes.get(index), tabs.replay(), tabs.table()) {
                (Some(lane), ..) => {
                    view_painter.lane(lane, tabs.rooms().overview(), desk);
                    view_painter.highlights(
                        lane,
                        self.lit,
                        tabs.playback().and_then(|playback| playback.prediction.as_ref()),
                    );
                }
                (_, Some(replay), _) => view_painter.replay(replay, desk),
                (.., Some(table)) => {
                    view_painter.draw(|shapes| round::draw(table, pointed, view.wideness, desk, shapes))
                }
                _ if tab == Tab::Rooms => view_painter.rooms_tab(tabs.rooms(), self.pointed),
                _ if tab == Tab::Maze => view_painter.maze_tab(tabs.maze(), pointed),
                _ => view_painter.design_tab(tabs.design(), pointed, desk),
            }
            if matches!(tab, Tab::Maze | Tab::Design) {
                let ring = if tab == Tab::Design { 1.0 } else { 0.0 };
                view.rulers(ui.painter(), ring, desk.settings().notation().base(), pointed, palette);
            }
            if let Some(map) = &self.minimap {
                minimap::draw(ui.painter(), [map, &view], &mut self.stages[tab as usize].minimap, tabs, palette);
            }
            if lanes.len() > 1 {
                caption(ui, &view, &lanes[index], if desk.is_presenting() { 21.0 } else { 14.0 }, palette.text);
            }
        }
    }
}
