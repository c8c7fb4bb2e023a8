//! Drives the window with no display, for `benches/frames.rs`.

use std::time::Instant;

use egui::{Context, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, TouchPhase, pos2, vec2};

use super::Window;
use crate::app::files::{FileAction, NewBoard};
use crate::grid::Size;
use crate::maze::{Generator, Recipe};

const FRAMES: usize = 300;
const MIDDLE: Pos2 = pos2(560.0, 420.0);

struct BenchWindow {
    ctx: Context,
    window: Window,
    frames: u32,
}

impl BenchWindow {
    fn new(side: usize) -> Self {
        let ctx = Context::default();
        let mut window = Self { window: Window::new(&ctx, None, super::threads(&ctx), false), ctx, frames: 0 };
        let recipe = Recipe::new(Generator::Eller, Size::known(side, side), 1);
        window.window.app.send(FileAction::NewBoard(NewBoard::Generated { recipe, is_watched: false }));
        window.settle();
        window
    }

    /// Lays out and tessellates one frame, and gives the milliseconds that it took.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        self.frames += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1240.0, 780.0)));
        let (input, began) = (
            RawInput { screen_rect, events, time: Some(f64::from(self.frames) / 60.0), ..RawInput::default() },
            Instant::now(),
        );
        let mut output = self.ctx.run_ui(input, |ui| self.window.frame(ui));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.textures_delta.clear();
        began.elapsed().as_secs_f64() * 1e3
    }

    fn settle(&mut self) {
        while !self.window.app.is_idle() {
            self.frame(Vec::new());
        }
        for _ in 0..600 {
            self.frame(vec![Event::PointerMoved(MIDDLE)]);
        }
    }

    fn mean(&mut self, events: impl Fn(usize) -> Event) -> f64 {
        (0..FRAMES).map(|frame| self.frame(vec![events(frame)])).sum::<f64>() / FRAMES as f64
    }

    fn circle(&mut self, button: PointerButton) -> f64 {
        let place = |frame: usize| MIDDLE + (40.0 + frame as f32 * 0.8) * egui::Vec2::angled(frame as f32 * 0.06);
        let press = |frame, pressed| {
            vec![Event::PointerButton { pos: place(frame), button, pressed, modifiers: Modifiers::NONE }]
        };
        self.frame(press(0, true));
        let mean = self.mean(|frame| Event::PointerMoved(place(frame)));
        self.frame(press(FRAMES, false));
        mean
    }
}

fn wheel(lines: f32) -> Event {
    let (delta, source) = (vec2(0.0, lines), egui::MouseWheelSource::Wheel);
    Event::MouseWheel { unit: MouseWheelUnit::Line, delta, phase: TouchPhase::Move, source, modifiers: Modifiers::NONE }
}

/// For each action, the mean milliseconds of a frame on a square maze of each side.
pub fn frame_times(sides: &[usize]) -> Vec<(&'static str, Vec<f64>)> {
    let measure = |&side: &usize| {
        let mut window = BenchWindow::new(side);
        let (drawing, panning) = (window.circle(PointerButton::Primary), window.circle(PointerButton::Middle));
        window.frame(vec![Event::PointerMoved(MIDDLE)]);
        // From the whole board to twenty times closer, and back, five times over.
        let zooming = window.mean(|frame| wheel(if frame / 30 % 2 == 0 { 0.5 } else { -0.5 }));
        while window.window.canvas.zoom().is_some_and(|zoom| zoom < 20.0) {
            window.frame(vec![wheel(0.5)]);
        }
        window.settle();
        [drawing, panning, zooming, window.circle(PointerButton::Secondary), window.circle(PointerButton::Middle)]
    };
    let times: Vec<[f64; 5]> = sides.iter().map(measure).collect();
    let actions = ["drawing, fitted", "panning, fitted", "zooming", "drawing, close", "panning, close"];
    actions
        .into_iter()
        .enumerate()
        .map(|(index, action)| (action, times.iter().map(|times| times[index]).collect()))
        .collect()
}
