//! The mazes of a book. The same seed gives the same book in every release, so these steps must not change.

use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::rng::Rng;
use crate::rooms::{Grade, KINDS, Layout, Recipe, Room, RoomMaze};

/// In points. A pencil needs this much of a room, and so the last maze has it.
const NARROWEST_ROOM: f32 = 15.0;

pub(super) struct Puzzle {
    pub(super) maze: RoomMaze,
    pub(super) route: Vec<Room>,
    pub(super) decisions: usize,
}

impl Puzzle {
    /// Mazes that fill a box of this width and height, by their decisions.
    pub(super) fn series(
        count: usize,
        layouts: &[Layout],
        (width, height): (f32, f32),
        seed: u64,
        control: &Control,
    ) -> Result<Vec<Self>> {
        let layouts = if layouts.is_empty() { Layout::ALL } else { layouts };
        let (mut rng, most) = (Rng::new(seed), (width.min(height) / NARROWEST_ROOM).max(12.0));
        let (least, first_seed) = ((most / 3.5).max(6.0), rng.below(900_000) as u64 + 1000);
        let mut puzzles = Vec::new();
        for index in 0..count {
            control.report(index, count)?;
            let progress = if count == 1 { 0.5 } else { index as f32 / (count - 1) as f32 };
            let (layout, side) = (layouts[index % layouts.len()], least + (most - least) * progress);
            let rows = match layout {
                Layout::Round => side / 2.0 + 0.5,
                Layout::Triangle => side * (height / width).max(1.0) / 1.3,
                Layout::Hex => side * (height / width).max(1.0) * 1.1,
                Layout::Square | Layout::Weave => side * (height / width).max(1.0),
            } as usize;
            let plain = Recipe::new(layout, rows, layout.cols_for(rows, width / height), first_seed + index as u64);
            let grade = Some(Grade::ALL[((progress * 3.0) as usize).min(2)]);
            // Winding corridors look best, and the others give some variety.
            let kind = KINDS[if rng.chance(2, 3) { 0 } else { 3 }];
            let maze = Recipe { kind, grade, ..plain }.generate(None, control)?;
            let route = maze.route().unwrap_or_default();
            puzzles.push(Self { decisions: maze.decisions(&route), maze, route });
        }
        puzzles.sort_by_key(|puzzle| puzzle.decisions);
        Ok(puzzles)
    }
}
