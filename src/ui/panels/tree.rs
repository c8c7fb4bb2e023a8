//! The search tree, beside the board.

use egui::{Align2, FontId, Pos2, Rect, Sense, Ui, pos2, vec2};

use crate::app::watch::Lane;
use crate::app::watch::tree::Node;
use crate::observe::Place;
use crate::ui::desk::Desk;
use crate::ui::theme;

/// The room that a node needs for its position, and the most that it takes.
const LABELLED: egui::Vec2 = vec2(36.0, 17.0);
const ROOMIEST: egui::Vec2 = vec2(64.0, 44.0);

/// Gives the place of the node that is pointed at.
pub(super) fn show(ui: &mut Ui, lane: &Lane, scale: f32, desk: Desk) -> Option<Place> {
    let (tree, palette, notation) = (lane.tree(), desk.palette(), desk.settings().notation());
    let (rect, response) = ui.allocate_exact_size(ui.available_size().max(vec2(1.0, 1.0)), Sense::hover());
    let response = response.accessible_name(tr!("do-tree"));
    let room = (rect.size() / vec2(tree.leaves.max(1) as f32, tree.levels.max(1) as f32)).min(ROOMIEST * scale);
    let left = rect.center().x - room.x * tree.leaves as f32 / 2.0;
    let middle = |node: &Node| -> Pos2 {
        pos2(left + room.x * (node.across + 0.5), rect.top() + room.y * (node.depth as f32 + 0.5))
    };
    let (painter, faint) = (ui.painter_at(rect.expand(4.0)), ui.visuals().weak_text_color());
    for node in &tree.nodes {
        if let Some(parent) = node.parent {
            painter.line_segment([middle(&tree.nodes[parent]), middle(node)], (1.2, faint));
        }
    }
    let fit = (room / LABELLED).min_elem().min(1.2 * scale);
    for node in &tree.nodes {
        let fill = palette.mark(lane.record.frame.marks.at(node.place)).unwrap_or(palette.floor);
        let edge = if lane.focus() == Some(node.place) { (2.5, theme::color(palette.focus)) } else { (1.0, faint) };
        if fit < 0.85 {
            painter.circle(middle(node), (0.4 * room.min_elem()).clamp(1.5, 6.0), theme::color(fill), edge);
            continue;
        }
        let (name, plate) = (
            notation.written(lane.subject.chart().name(node.place)),
            Rect::from_center_size(middle(node), fit * (LABELLED - vec2(3.0, 3.0))),
        );
        painter.rect(plate, 5, theme::color(fill), edge, egui::StrokeKind::Outside);
        painter.text(
            plate.center(),
            Align2::CENTER_CENTER,
            format!("{},{}", name.row, name.col),
            FontId::proportional(11.0 * fit),
            theme::color(fill.ink()),
        );
    }
    let pointer = response.hover_pos()?;
    tree.nodes.iter().find(|node| Rect::from_center_size(middle(node), room).contains(pointer)).map(|node| node.place)
}
