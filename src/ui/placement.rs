//! Where the window opens, and keeping it within reach.

use std::sync::Arc;

use egui::{Context, Rect, Vec2, ViewportBuilder, ViewportCommand, pos2, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};

use super::icons;
use crate::app::store::settings::{Setting, Settings, WindowPlace};

/// The share of a screen that is left when the desktop's bars and the window's title have had theirs.
const USABLE: Vec2 = vec2(0.98, 0.88);

const SMALLEST: Vec2 = vec2(680.0, 420.0);

pub(super) fn viewport(settings: &Settings) -> ViewportBuilder {
    let viewport = ViewportBuilder::default()
        .with_title("Mazelink")
        .with_app_id("mazelink")
        .with_inner_size(settings.window.unwrap_or((1240.0, 780.0)))
        .with_min_inner_size(SMALLEST)
        .with_maximized(settings.is_maximized)
        .with_drag_and_drop(true);
    let (position, icon) = (settings.window_place.map(Into::into), icons::window_icon().map(Arc::new));
    ViewportBuilder { position, icon, ..viewport }
}

/// A better place for a window that does not lie on the screens, all in pixels.
fn within_reach(window: Rect, screens: &[Rect]) -> Option<Rect> {
    let overlap = |screen: &Rect| screen.intersect(window).size().max(Vec2::ZERO);
    let area_on = |screen: &Rect| overlap(screen).x * overlap(screen).y;
    let home = screens.iter().rev().max_by(|a, b| area_on(a).total_cmp(&area_on(b)))?;
    let shown: f32 = screens.iter().map(area_on).sum();
    let has_title_in_view = screens.iter().any(|screen| screen.expand(8.0).contains(window.center_top()));
    let is_too_tall = window.height() > home.height() * 0.96;
    if shown >= 0.9 * window.area() && has_title_in_view && !is_too_tall {
        return None;
    }
    Some(Rect::from_center_size(home.center(), window.size().min(home.size() * USABLE)))
}

/// Brings the window back if the screen that it was last on has gone or shrunk.
fn bring_within_reach(ctx: &Context, window: &winit::window::Window) {
    let rect = |corner: PhysicalPosition<i32>, size: PhysicalSize<u32>| {
        Rect::from_min_size(pos2(corner.x as f32, corner.y as f32), vec2(size.width as f32, size.height as f32))
    };
    let screens: Vec<Rect> = window.available_monitors().map(|screen| rect(screen.position(), screen.size())).collect();
    // Wayland places windows itself and tells no position, so there the window only has to fit its screen.
    let screens_corner = || Some(window.current_monitor().or(window.available_monitors().next())?.position());
    let Some(corner) = window.outer_position().ok().or_else(screens_corner) else { return };
    if let Some(better) = within_reach(rect(corner, window.inner_size()), &screens) {
        let better = better / (ctx.zoom_factor() * window.scale_factor() as f32);
        // A small screen at a large scale has less room than that.
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(better.size().min(SMALLEST / ctx.zoom_factor())));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(better.size()));
        ctx.send_viewport_cmd(ViewportCommand::OuterPosition(better.min));
    }
}

/// What is left to do to a window that has just opened.
#[derive(Clone, Copy)]
pub(super) enum Placing {
    Begin,
    /// X11 takes no wish to be maximised until the window shows, which is after its first frame.
    Maximize {
        tries_left: u8,
    },
    Done,
}

impl Placing {
    /// Takes this frame's step.
    pub(super) fn next(self, ctx: &Context, window: &winit::window::Window, settings: &Settings) -> Self {
        let tries_left = match self {
            Self::Begin if settings.is_maximized => 30,
            Self::Maximize { tries_left } if tries_left > 0 && !window.is_maximized() => tries_left - 1,
            Self::Begin | Self::Maximize { tries_left: 0 } => {
                bring_within_reach(ctx, window);
                return Self::Done;
            }
            Self::Maximize { .. } | Self::Done => return Self::Done,
        };
        window.set_maximized(true);
        window.request_redraw();
        Self::Maximize { tries_left }
    }

    /// Whether the window is for a moment not as the person left it.
    pub(super) fn is_under_way(self) -> bool {
        matches!(self, Self::Maximize { .. })
    }
}

/// What is to be remembered of the window as it is now.
pub(super) fn observed(ctx: &Context) -> Vec<Setting> {
    let (viewport, zoom) = (ctx.input(|input| input.viewport().clone()), ctx.zoom_factor());
    let is_maximized = viewport.maximized == Some(true);
    let mut settings = vec![Setting::Zoom(zoom), Setting::Maximized(is_maximized)];
    let is_ordinary = !is_maximized && viewport.fullscreen != Some(true) && viewport.minimized != Some(true);
    if is_ordinary {
        let unzoomed = |size: Vec2| ((size.x * zoom).round(), (size.y * zoom).round());
        let corner = viewport.outer_rect.map(|rect| unzoomed(rect.min.to_vec2()));
        settings.push(Setting::Window(WindowPlace { size: unzoomed(ctx.viewport_rect().size()), corner }));
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(left: f32, top: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(left, top), vec2(width, height))
    }

    #[test]
    fn a_window_off_the_screens_or_too_large_is_brought_back_and_any_other_is_left() {
        let laptop = rect(0.0, 0.0, 1366.0, 768.0);
        let lost =
            [rect(2400.0, 100.0, 1000.0, 600.0), rect(100.0, -50.0, 900.0, 600.0), rect(0.0, 0.0, 1240.0, 768.0)];
        for window in lost {
            assert!(within_reach(window, &[laptop]).is_some_and(|better| laptop.shrink(10.0).contains_rect(better)));
        }
        let screens = [laptop, rect(-1920.0, 0.0, 1920.0, 1080.0)];
        for window in
            [rect(40.0, 30.0, 1000.0, 600.0), rect(-1800.0, 50.0, 1240.0, 780.0), rect(-500.0, 20.0, 900.0, 600.0)]
        {
            assert_eq!(within_reach(window, &screens), None);
        }
    }
}
