//! A generated maze within a part of another.

use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Dir, Pos};
use crate::maze::{Cell, Maze, Recipe};
use crate::observe::Unwatched;

/// Its wall gets a door at the first and the last place where there is floor on both sides, and the ends stay floor.
pub(super) fn inlaid(maze: &Maze, recipe: Recipe, area: Area, control: &Control) -> Result<Maze> {
    let (inlay, mut maze) = (Recipe { size: area.size(), ..recipe }.observe(control, &mut Unwatched)?, maze.clone());
    inlay.grid.iter().for_each(|(pos, cell)| maze.grid[pos.offset(area.first.row, area.first.col)] = cell);
    let doorway = |(pos, inward): (Pos, Dir)| {
        // The last wall of an even size is two cells thick.
        let wall: Vec<Pos> =
            [pos, pos.step(inward)].into_iter().take_while(|&own| !maze.cell(own).is_floor()).collect();
        let (outside, inside) = (pos.step(inward.opposite()), wall.last()?.step(inward));
        let is_through = !area.contains(outside) && area.contains(inside);
        (is_through && maze.cell(outside).is_floor() && maze.cell(inside).is_floor()).then_some(wall)
    };
    let mut doorways: Vec<Vec<Pos>> =
        area.outline().flat_map(|pos| Dir::FOUR.map(|dir| (pos, dir))).filter_map(doorway).collect();
    doorways.sort_unstable();
    let mut opened: Vec<Pos> = doorways.first().into_iter().chain(doorways.last()).flatten().copied().collect();
    for end in maze.ends.all().filter(|&end| !maze.cell(end).is_floor()) {
        // An end that came to lie in a wall is dug out toward the nearest room.
        let room = area.first.offset(1, 1);
        let odd = |along: i32, side: usize| (along / 2 * 2).clamp(0, (side as i32 - 3).max(0) / 2 * 2);
        let room =
            room.offset(odd(end.row - room.row, area.size().rows()), odd(end.col - room.col, area.size().cols()));
        let corner = Pos::new(room.row, end.col);
        opened.extend(Area::cell(end).with(corner).positions().chain(Area::cell(corner).with(room).positions()));
    }
    let size = maze.size();
    opened.into_iter().filter(|&pos| size.contains(pos)).for_each(|pos| maze.grid[pos] = Cell::FLOOR);
    Ok(maze)
}
