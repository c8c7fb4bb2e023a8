//! A different and equally hard paper for each name, and their key.

use std::collections::HashSet;

use super::roster::MOST_NAMES;
use super::sheets::Sheets;
use super::{figures, rules};
use crate::Result;
use crate::classroom::assignment::MazeTask;
use crate::classroom::puzzles::{self, Twist};
use crate::control::Control;
use crate::grid::Size;
use crate::maze::{Lesson, Maze};
use crate::picture::Paper;
use crate::rng::Rng;

/// The side of each question's maze, and what makes it worth setting.
const QUESTIONS: [(usize, Twist); 2] = [(7, Twist::Loops), (8, Twist::Winding)];
/// The usual work of a question is found from so many mazes.
const SAMPLES: usize = 21;
const MOST_TRIES_FOR_A_PAPER: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exam {
    /// A paper with an empty name has a line to write one on.
    pub(crate) names: Vec<String>,
    pub(crate) lesson: Lesson,
    pub(crate) title: String,
    pub(crate) paper: Paper,
    pub(crate) seed: u64,
}

pub(crate) struct Printed {
    pub(crate) papers: Vec<u8>,
    pub(crate) key: Vec<u8>,
    /// For each name, one for each question.
    pub(crate) mazes: Vec<Vec<Maze>>,
}

/// How hard a maze is to work by hand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Effort {
    expanded: usize,
    steps: usize,
}

impl Effort {
    fn is_like(self, usual: Self) -> bool {
        (usual.expanded..=usual.expanded + usual.expanded / 8).contains(&self.expanded)
            && self.steps.abs_diff(usual.steps) <= 2
    }
}

impl Exam {
    /// A maze in which the search has to leave its path somewhere.
    fn candidate(&self, (side, twist): (usize, Twist), rng: &mut Rng, control: &Control) -> Result<(Effort, Maze)> {
        for _ in 0..MOST_TRIES_FOR_A_PAPER {
            control.check()?;
            let Some(maze) = puzzles::maze(Size::known(side, side), &MazeTask::sized(), twist, rng) else { continue };
            let outcome = self.lesson.solver(&maze, control).solve(self.lesson.algorithm)?;
            let effort =
                Effort { expanded: outcome.expanded(), steps: outcome.route().map_or(0, |route| route.steps()) };
            if effort.expanded >= effort.steps + 4 {
                return Ok((effort, maze));
            }
        }
        Err(error!(Unsuitable, "exam-too-few"))
    }

    /// One for each name.
    fn question(&self, kind: (usize, Twist), rng: &mut Rng, control: &Control) -> Result<Vec<Maze>> {
        let samples: Vec<Effort> =
            (0..SAMPLES).map(|_| Ok(self.candidate(kind, rng, control)?.0)).collect::<Result<_>>()?;
        let likes = |usual: &Effort| samples.iter().filter(|effort| effort.is_like(*usual)).count();
        let usual = samples.iter().copied().max_by_key(likes).unwrap_or(samples[0]);
        let (mut mazes, mut drawings) = (Vec::new(), HashSet::new());
        for _ in 0..MOST_TRIES_FOR_A_PAPER * self.names.len() {
            let (effort, maze) = self.candidate(kind, rng, control)?;
            if effort.is_like(usual) && drawings.insert(maze.to_string()) {
                mazes.push(maze);
            }
            if mazes.len() == self.names.len() {
                return Ok(mazes);
            }
        }
        Err(error!(Unsuitable, "exam-too-few"))
    }

    pub(crate) fn print(&self, control: &Control) -> Result<Printed> {
        rules::require_settable(self.lesson.algorithm)?;
        if !(1..=MOST_NAMES).contains(&self.names.len()) {
            return Err(error!(BadArgument, "exam-count", most = MOST_NAMES));
        }
        let (mut rng, mut mazes) = (Rng::new(self.seed), vec![Vec::new(); self.names.len()]);
        for kind in QUESTIONS {
            mazes.iter_mut().zip(self.question(kind, &mut rng, control)?).for_each(|(own, maze)| own.push(maze));
        }
        let title = if self.title.trim().is_empty() { tr!("exam-title") } else { self.title.clone() };
        let key_title = tr!("exam-key", title = title.as_str());
        let (mut papers, mut key) = (Sheets::new(&title, self.paper), Sheets::new(&key_title, self.paper));
        key.title(&key_title);
        for (number, (name, own)) in (1usize..).zip(self.names.iter().zip(&mazes)) {
            let (mut blanks, mut answers) = (Vec::new(), Vec::new());
            for (question, maze) in (1usize..).zip(own) {
                let (answer, steps) = figures::of_search(maze, self.lesson, control)?;
                blanks.push((figures::of_maze(maze, self.lesson.notation), tr!("sheet-maze-blank", number = question)));
                answers.push((answer, tr!("sheet-maze-key", number = question, steps = steps)));
            }
            let which = tr!("exam-paper", number = number, seed = self.seed.to_string());
            papers.turn_page();
            papers.title(&title);
            papers.heading(&if name.is_empty() { tr!("sheet-name") } else { name.clone() });
            papers.paragraph(&which);
            rules::state(&mut papers, self.lesson, own[0].moves);
            papers.figures(&blanks, 245.0);
            key.keep_together(230.0);
            key.heading(&if name.is_empty() { which } else { format!("{name} · {which}") });
            key.figures(&answers, 160.0);
        }
        Ok(Printed { papers: papers.pdf(control)?, key: key.pdf(control)?, mazes })
    }
}
