//! Generated mazes that rise in level, each sized for its level and its place on the page.

use super::pages::Pages;
use super::puzzle::Puzzle;
use super::setup::Setup;
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::rng::Rng;
use crate::rooms::{Dress, Layout, Level, RoomMaze, RoomRecipe, Story};
use crate::sorting::Arrange;

/// In points. A pencil needs this much of a room.
const PENCIL_ROOM: f32 = 10.5;
const TRIES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub(crate) count: usize,
    /// The first and the last.
    pub(crate) levels: [Level; 2],
    /// They take turns. With none, all do.
    pub(crate) layouts: Vec<Layout>,
    /// Whether each maze tells a little story, with a picture at each end.
    pub(crate) has_pictures: bool,
    pub(crate) seed: u64,
}

/// Rows and columns. A level keeps the rooms that it needs, even where that leaves a pencil less than it likes.
fn size(layout: Layout, level: Level, (width, height): (f32, f32), more: f32) -> (usize, usize) {
    let (width, height) =
        if layout == Layout::Round { (width.min(height), width.min(height)) } else { (width, height) };
    let (page_side, least) =
        ((width * height).sqrt(), level.pick([6.0, 7.0, 8.0, 9.0, 11.0, 13.0, 14.0, 16.0, 18.0, 21.0]));
    // A weave's corridors are narrower than its rooms.
    let pencil_room = if layout == Layout::Weave { 1.35 } else { 1.0 } * PENCIL_ROOM;
    let side = level.usual_side().min(page_side / pencil_room).max(least) + more;
    layout.size_for(side * width / page_side, side * height / page_side)
}

/// A maze that misses its level is tried again, a little larger each time.
fn fitting(
    layout: Layout,
    level: Level,
    dress: Dress,
    seed: u64,
    setup: &Setup,
    control: &Control,
) -> Result<RoomMaze> {
    let (width, height) = Pages::of(setup, &[]).maze_box();
    let room = (width, if dress.figures == [None, None] { height } else { 0.78 * height });
    let attempt = |tries: usize| {
        let (rows, cols) = size(layout, level, room, 0.7 * tries as f32);
        RoomRecipe::new(layout, rows, cols, seed + 1000 * tries as u64).at(level).generate(None, control)
    };
    let mut maze = attempt(0)?;
    for tries in 1..TRIES {
        if maze.measure().is_some_and(|measure| measure.level() == level && measure.lures > 0) {
            break;
        }
        maze = attempt(tries)?;
    }
    maze.dress = dress;
    Ok(maze)
}

impl Series {
    /// The levels share the mazes evenly, and a short series still reaches from the first to the last.
    fn level(&self, index: usize) -> Level {
        let [first, last] = self.levels;
        let (lowest, span) = (first.min(last), first.number().abs_diff(last.number()) + 1);
        let steps = match self.count {
            1 => (span - 1) / 2,
            count if count < span => (index * (span - 1) + (count - 1) / 2) / (count - 1),
            count => index * span / count,
        };
        Level::all().filter(|&level| level >= lowest).nth(steps).unwrap_or(lowest)
    }

    pub(crate) fn puzzle(&self, index: usize, setup: &Setup, control: &Control) -> Result<Puzzle> {
        let layouts = if self.layouts.is_empty() { Layout::ALL } else { &self.layouts };
        let story = self.has_pictures.then(|| Story::ALL[index % Story::ALL.len()]);
        let dress = story.map(|story| setup.language.during(|| story.dress())).unwrap_or_default();
        let seed = (Rng::new(self.seed).below(900_000) + 1000 + index) as u64;
        Puzzle::of_rooms(fitting(layouts[index % layouts.len()], self.level(index), dress, seed, setup, control)?)
    }

    /// Another maze in a puzzle's place. A generated one takes the size of its level, and any other keeps its shape.
    pub(crate) fn again(puzzle: &Puzzle, level: Level, seed: u64, setup: &Setup, control: &Control) -> Result<Puzzle> {
        let old = puzzle.rooms().ok_or_else(|| error!(Unsuitable, "book-roll-blocks"))?;
        let new = match old.recipe() {
            Some(RoomRecipe { layout, shape: None, .. }) if old.locked.is_empty() && old.sketch.is_empty() => {
                fitting(layout, level, old.dress.clone(), seed % 1_000_000, setup, control)?
            }
            _ => old.rolled(None, level, seed, control)?,
        };
        Puzzle::of_rooms(new)?.titled(puzzle.title.clone())
    }

    pub(crate) fn puzzles(&self, setup: &Setup, control: &Control) -> Result<Vec<Puzzle>> {
        setup.check()?;
        if !(1..=super::Book::MOST_MAZES).contains(&self.count) {
            return Err(error!(BadArgument, "book-count", most = super::Book::MOST_MAZES));
        }
        let mut puzzles = Vec::new();
        for index in 0..self.count {
            control.report(index, self.count)?;
            puzzles.push(self.puzzle(index, setup, control)?);
        }
        puzzles.arrange_by_key(Puzzle::level);
        Ok(puzzles)
    }
}
