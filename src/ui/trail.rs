//! Levels as stops on a winding trail, and the stars that they earn.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use super::{theme, widgets};

pub(super) const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC5, 0x31);
pub(super) const ROW_HEIGHT: f32 = 88.0;
const STOP_RADIUS: f32 = 19.0;

pub(super) fn star(painter: &Painter, middle: Pos2, radius: f32, color: Color32) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { 0.5 * radius };
        middle + reach * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
    };
    // Only convex shapes are filled rightly, so each tip is one.
    for tip in (0..10).step_by(2) {
        let points = vec![middle, corner(tip + 9), corner(tip), corner(tip + 1)];
        painter.add(Shape::convex_polygon(points, color, Stroke::new(0.6, color)));
    }
}

/// Three stars in a row, of which some are earned.
pub(super) fn stars(painter: &Painter, middle: Pos2, radius: f32, earned: usize) {
    for index in 0..3 {
        let color = if index < earned { GOLD } else { Color32::from_gray(118) };
        star(painter, middle + vec2((index as f32 - 1.0) * 2.1 * radius, 0.0), radius, color);
    }
}

pub(super) struct Stop {
    pub(super) number: usize,
    pub(super) name: String,
    pub(super) about: String,
    pub(super) stars: usize,
    pub(super) is_open: bool,
    pub(super) is_next: bool,
}

fn stop(ui: &mut Ui, middle: Pos2, stop: &Stop) -> bool {
    let rect = Rect::from_center_size(middle, Vec2::splat(2.0 * STOP_RADIUS + 6.0));
    let response = ui.interact(
        rect,
        ui.scope_id().with(("stop", stop.number)),
        if stop.is_open { Sense::click() } else { Sense::hover() },
    );
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, stop.is_open, &stop.name));
    let (fill, ink) = match stop {
        Stop { is_open: false, .. } => (Color32::from_rgb(0x2A, 0x33, 0x44), Color32::from_gray(160)),
        Stop { stars: 0, .. } => (theme::ACCENT, Color32::WHITE),
        _ => (Color32::from_rgb(0xFF, 0xF6, 0xDE), Color32::from_rgb(0x4A, 0x33, 0x08)),
    };
    let (painter, is_near) = (ui.painter(), stop.is_open && (response.hovered() || response.has_focus()));
    let radius = STOP_RADIUS + if is_near { 2.0 } else { 0.0 };
    if stop.is_next || response.has_focus() {
        painter.circle_filled(
            middle,
            radius + 7.0,
            if response.has_focus() { Color32::WHITE } else { GOLD.gamma_multiply(0.75) },
        );
    }
    painter.circle_filled(middle + vec2(0.0, 2.5), radius + 1.0, Color32::from_black_alpha(90));
    painter.circle(middle, radius, fill, (2.0, Color32::from_white_alpha(if stop.is_open { 255 } else { 70 })));
    painter.text(middle, Align2::CENTER_CENTER, stop.number, theme::strong(15.0), ink);
    if stop.stars > 0 {
        let ribbon = Rect::from_center_size(middle + vec2(0.0, STOP_RADIUS + 4.0), vec2(48.0, 17.0));
        painter.rect_filled(ribbon, 8, Color32::from_rgb(0x1B, 0x22, 0x30));
        stars(painter, ribbon.center(), 6.5, stop.stars);
    }
    !widgets::is_covered(&response) && response.on_hover_text(format!("{}\n{}", stop.name, stop.about)).clicked()
}

/// One row of stops. Gives the number of the one that was clicked.
pub(super) fn row(ui: &mut Ui, rect: Rect, stops: &[Stop]) -> Option<usize> {
    let place = |along: f32| {
        let share = (along + 0.5) / stops.len() as f32;
        let x = rect.left() + rect.width() * share;
        Pos2::new(x, rect.center().y - 4.0 + 0.17 * rect.height() * (along * 1.9).sin())
    };
    let path: Vec<Pos2> = (0..=12 * stops.len().saturating_sub(1)).map(|step| place(step as f32 / 12.0)).collect();
    ui.painter().add(Shape::line(path.clone(), (9.0, Color32::from_black_alpha(55))));
    ui.painter().extend(Shape::dotted_line(&path, Color32::WHITE, 9.0, 1.8));
    let clicked = stops.iter().enumerate().filter(|&(index, own)| stop(ui, place(index as f32), own));
    clicked.map(|(_, own)| own.number).fold(None, |_, number| Some(number))
}
