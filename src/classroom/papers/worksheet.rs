//! Seeded exercises, and their key on pages of its own.

use super::sheets::Sheets;
use super::{figures, rules};
use crate::Result;
use crate::classroom::assignment::MazeTask;
use crate::classroom::puzzles::{self, Twist};
use crate::control::Control;
use crate::grid::Size;
use crate::link::Search;
use crate::maze::{Lesson, Maze, Moves};
use crate::picture::Paper;
use crate::rng::Rng;

const FIGURE_HEIGHT: f32 = 165.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub(crate) mazes: usize,
    pub(crate) links: usize,
    pub(crate) lesson: Lesson,
    pub(crate) moves: Moves,
    pub(crate) paper: Paper,
    pub(crate) seed: u64,
}

impl Worksheet {
    pub(crate) fn pdf(self, control: &Control) -> Result<Vec<u8>> {
        rules::require_settable(self.lesson.algorithm)?;
        let (lesson, mut rng) = (self.lesson, Rng::new(self.seed));
        let moves = if lesson.algorithm.walks() { Moves::Four } else { self.moves };
        let [mut mazes, mut maze_keys, mut links, mut link_keys] = [(); 4].map(|()| Vec::new());
        while mazes.len() < self.mazes {
            let (number, twist) = (mazes.len() + 1, [Twist::DeadEnds, Twist::Loops, Twist::Winding][mazes.len() % 3]);
            let Some(maze) = puzzles::maze(Size::known(6, 6), &MazeTask::sized(), twist, &mut rng) else { continue };
            let maze = Maze { moves, ..maze };
            let (key, steps) = figures::of_search(&maze, lesson, control)?;
            mazes.push((figures::of_maze(&maze, lesson.notation), tr!("sheet-maze-blank", number = number)));
            maze_keys.push((key, tr!("sheet-maze-key", number = number, steps = steps)));
        }
        for number in self.mazes + 1..=self.mazes + self.links {
            let (board, pair @ [a, b]) = puzzles::link_question(&mut rng);
            let answer = match board.check(a, b, Search::Scan)? {
                Ok(line) => msg!("quiz-linked", turns = line.turns()),
                Err(reason) => msg!("quiz-not-linked", reason = reason.message()),
            };
            links.push((figures::of_pair(&board, pair, false), tr!("sheet-link-blank", number = number)));
            link_keys.push((figures::of_pair(&board, pair, true), format!("{number}. {answer}")));
        }

        let title = tr!("sheet-title", seed = self.seed.to_string());
        let mut sheets = Sheets::new(&title, self.paper);
        sheets.title(&title);
        sheets.paragraph(&tr!("sheet-name"));
        if !mazes.is_empty() {
            rules::state(&mut sheets, lesson, moves);
            sheets.figures(&mazes, FIGURE_HEIGHT);
        }
        if !links.is_empty() {
            sheets.keep_together(FIGURE_HEIGHT + 80.0);
            sheets.paragraph(&tr!("sheet-links"));
            sheets.figures(&links, FIGURE_HEIGHT);
        }
        sheets.turn_page();
        sheets.title(&tr!("sheet-key", seed = self.seed.to_string()));
        sheets.figures(&maze_keys, FIGURE_HEIGHT);
        sheets.figures(&link_keys, FIGURE_HEIGHT);
        sheets.pdf(control)
    }
}
