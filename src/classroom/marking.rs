//! Holds one claim against a maze.

use std::collections::HashSet;

use super::answer::{Claim, DrawnPath};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::{Notation, Pos};
use crate::maze::{Algorithm, Lesson, Maze, Route};
use crate::text::Msg;

choices! {
    #[derive(Default)]
    pub(crate) enum Expect in "expect" {
        #[default]
        Any = "any",
        Shortest = "shortest",
        Dfs = "dfs",
    }
}

choices! {
    pub(crate) enum Verdict in "mark" {
        Right = "right",
        Illegal = "illegal",
        Incomplete = "incomplete",
        Longer = "longer",
        Differs = "differs",
        MissedPath = "missed-path",
        WrongLength = "wrong-length",
        Unreadable = "unreadable",
        Unsure = "unsure",
        Wrong = "wrong",
        Crashed = "crashed",
        TimedOut = "timed-out",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// The cell to blame.
    pub(crate) at: Option<Pos>,
    /// How the answer was read, or why it could not be.
    pub(crate) reading: Msg,
    /// The cells that it was taken to pass, if it is a path.
    pub(crate) path: Vec<Pos>,
    /// Which of the pairs that were asked about is to blame, from 0.
    pub(crate) query: usize,
    /// How many things are wrong with it, for choosing among readings. A sound path has none, even if it is not the key.
    pub(super) faults: usize,
}

impl Judgement {
    pub(super) fn plain(verdict: Verdict, reading: Msg) -> Self {
        Self { verdict, at: None, reading, path: Vec::new(), query: 0, faults: 1 }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.verdict == Verdict::Right
    }

    /// The verdict in words, with the cell to blame.
    pub(crate) fn finding(&self, notation: Notation) -> Msg {
        self.at.map_or(self.verdict.label(), |at| {
            msg!("finding-at", verdict = self.verdict.label(), at = notation.written(at))
        })
    }

    pub(super) fn harshness(&self) -> (bool, bool, usize) {
        (!self.is_right(), !matches!(self.verdict, Verdict::Longer | Verdict::Differs), self.faults)
    }
}

/// How a list of cells is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Convention {
    is_xy: bool,
    counts_from_one: bool,
    is_backward: bool,
}

impl Convention {
    /// Those that a claim could be in, the usual one first.
    pub(super) fn all_for(claim: &Claim) -> impl Iterator<Item = Self> + use<> {
        let count = if matches!(claim, Claim::Cells(_)) { 8 } else { 1 };
        (0..count).map(|bits| Self { is_xy: bits & 4 != 0, counts_from_one: bits & 2 != 0, is_backward: bits & 1 != 0 })
    }
}

/// What answers to one maze are held against.
pub(crate) struct AnswerKey<'a> {
    pub(super) maze: &'a Maze,
    expect: Expect,
    /// The route that is expected, or a shortest one if any will do.
    pub(crate) route: Option<Route>,
    /// The numbers that are right for "how long is it?".
    lengths: Vec<f64>,
    /// With diagonals on plain floor, a way of this many steps counts as shortest too.
    fewest_steps: Option<usize>,
}

impl<'a> AnswerKey<'a> {
    /// [`Expect::Dfs`] follows the lesson's order, and its search if that is one by a stack.
    pub(crate) fn new(maze: &'a Maze, expect: Expect, lesson: Lesson, control: &Control) -> Result<Self> {
        let mut solver = lesson.solver(maze, control);
        let by_stack = if lesson.algorithm == Algorithm::DfsPushAll { lesson.algorithm } else { Algorithm::Dfs };
        let [cheapest, quickest, stacked] =
            [Algorithm::Shortest, Algorithm::Bfs, by_stack].map(|algorithm| solver.solve(algorithm));
        let (cheapest, quickest, stacked) = (cheapest?.into_route(), quickest?.into_route(), stacked?.into_route());
        let steps = |route: &Option<Route>| route.as_ref().map(|route| route.steps() as f64);
        let fewest_steps = if maze.has_costs() { None } else { quickest.as_ref().map(Route::steps) };
        let shortest = [steps(&cheapest), cheapest.as_ref().map(Route::cost), fewest_steps.map(|steps| steps as f64)];
        let mut lengths = Vec::new();
        if expect != Expect::Dfs {
            lengths.extend(shortest.into_iter().flatten());
        }
        if expect != Expect::Shortest {
            lengths.extend(steps(&stacked));
        }
        Ok(Self { maze, expect, route: if expect == Expect::Dfs { stacked } else { cheapest }, lengths, fewest_steps })
    }

    fn is_step(&self, from: Pos, to: Pos) -> bool {
        from.toward(to).is_some_and(|dir| self.maze.step(from, dir) == Some(to))
    }

    /// `path` begins at the start.
    fn judge_path(&self, path: Vec<Pos>, reading: Msg) -> Judgement {
        let mut bad_steps = path.windows(2).filter(|step| !self.is_step(step[0], step[1]));
        let (first_bad, last) = (bad_steps.next().map(|step| step[1]), path[path.len() - 1]);
        let has_arrived = self.maze.goals().contains(&last);
        let faults = usize::from(first_bad.is_some()) + bad_steps.count() + usize::from(!has_arrived);
        let (verdict, at) = match (first_bad, &self.route) {
            (Some(_), _) => (Verdict::Illegal, first_bad),
            (None, Some(key)) if has_arrived && self.expect == Expect::Dfs && path != key.cells() => {
                let shared = path.iter().zip(key.cells()).take_while(|(own, keys)| own == keys).count();
                (Verdict::Differs, Some(*path.get(shared).unwrap_or(&last)))
            }
            (None, Some(key)) if has_arrived => {
                let is_shortest = self.fewest_steps == Some(path.len() - 1)
                    || Route::new(self.maze, path.clone()).cost() <= key.cost() + 1e-6;
                (if self.expect == Expect::Shortest && !is_shortest { Verdict::Longer } else { Verdict::Right }, None)
            }
            _ => (Verdict::Incomplete, Some(last)),
        };
        Judgement { verdict, at, reading, path, query: 0, faults }
    }

    /// Puts in the ends that were left out, and drops a heading or a closing line that names them.
    fn completed(&self, mut cells: &[Pos]) -> Vec<Pos> {
        let (start, goals) = (self.maze.start(), self.maze.goals());
        let names_ends = |a: &Pos, b: &Pos| {
            !self.is_step(*a, *b) && (*a == start && goals.contains(b) || *b == start && goals.contains(a))
        };
        if let [a, b, rest @ ..] = cells
            && names_ends(a, b)
            && rest.len() > 1
        {
            cells = rest;
        }
        if let [rest @ .., a, b] = cells
            && names_ends(a, b)
            && rest.len() > 1
        {
            cells = rest;
        }
        let mut path: Vec<Pos> = std::iter::once(start).chain(cells.iter().copied()).collect();
        path.dedup();
        let last = path[path.len() - 1];
        if !goals.contains(&last) {
            let keys_goal = self.route.as_ref().map(|route| route.cells()[route.steps()]);
            path.extend(keys_goal.into_iter().chain(goals.iter().copied()).find(|&goal| self.is_step(last, goal)));
        }
        path
    }

    /// A program may print every path. All must be paths, and the best of them counts.
    fn judge_paths(&self, cells: &[Pos], reading: &Msg) -> Option<Judgement> {
        let (first, last) = (cells.first()?, cells.last()?);
        let paths = || cells.chunk_by(|a, b| a != last || b != first || self.is_step(*a, *b));
        let whole = self.judge_path(self.completed(cells), reading.clone());
        if paths().nth(1).is_none() {
            return Some(whole);
        }
        let (mut best_sound, mut first_broken): (Option<Judgement>, Option<Judgement>) = (None, None);
        for mark in paths().map(|path| self.judge_path(self.completed(path), reading.clone())) {
            match &mut first_broken {
                Some(broken) => broken.faults += mark.faults,
                None if mark.faults > 0 => first_broken = Some(mark),
                None => best_sound = best_sound.into_iter().chain([mark]).min_by_key(Judgement::harshness),
            }
        }
        [whole].into_iter().chain(first_broken.or(best_sound)).min_by_key(Judgement::harshness)
    }

    fn judge_cells(
        &self,
        written: &[Pos],
        Convention { is_xy, counts_from_one, is_backward }: Convention,
    ) -> Judgement {
        let notation = Notation { counts_from_one, is_xy, ..Notation::default() };
        let mut cells: Vec<Pos> = written.iter().map(|&cell| notation.meant(cell)).collect();
        if is_backward {
            cells.reverse();
        }
        let axes = if is_xy { msg!("read-xy") } else { msg!("read-row-col") };
        let way = if is_backward { msg!("read-backward") } else { msg!("read-forward") };
        let reading = msg!("read-cells", axes = axes, base = notation.base(), way = way);
        self.judge_paths(&cells, &reading).unwrap_or_else(|| Judgement::plain(Verdict::Unreadable, reading))
    }

    pub(super) fn is_length(&self, steps: f64) -> bool {
        self.lengths.iter().any(|length| (length - steps).abs() < 0.006)
    }

    pub(super) fn judge_denial(&self) -> Judgement {
        Judgement::plain(if self.route.is_none() { Verdict::Right } else { Verdict::MissedPath }, msg!("read-no-path"))
    }

    pub(super) fn judge_steps(&self, steps: f64) -> Judgement {
        if steps == -1.0 {
            return self.judge_denial();
        }
        let verdict = if self.is_length(steps) { Verdict::Right } else { Verdict::WrongLength };
        Judgement::plain(verdict, msg!("read-steps", steps = steps.to_string()))
    }

    pub(super) fn judge(&self, claim: &Claim, convention: Convention) -> Judgement {
        match claim {
            Claim::Cells(cells) => self.judge_cells(cells, convention),
            Claim::Directions(dirs) => {
                let mut path = vec![self.maze.start()];
                dirs.iter().for_each(|&dir| path.push(path[path.len() - 1].step(dir)));
                self.judge_path(path, msg!("read-directions"))
            }
            Claim::Steps(stated) => {
                // Beside the steps, it may count the cells.
                let fits = |&number: &f64| self.is_length(number) || self.is_length(number - 1.0);
                match stated.iter().find(|&&number| self.is_length(number)) {
                    Some(&steps) if stated.iter().all(fits) => self.judge_steps(steps),
                    Some(_) => Judgement::plain(Verdict::Unsure, msg!("read-two-numbers")),
                    None => self.judge_steps(stated[0]),
                }
            }
        }
    }

    /// The longest walk from the start over some cells that is found soon. Where a path runs beside itself, marks
    /// do not show its order.
    fn longest_walk(&self, marked: &HashSet<Pos>) -> Vec<Pos> {
        const MOST_RETREATS: usize = 20_000;
        let onward = |from: Pos| {
            self.maze.neighbours(from).map(|(_, to)| to).filter(|to| marked.contains(to)).collect::<Vec<Pos>>()
        };
        let start = self.maze.start();
        let (mut walk, mut untried, mut on_walk) = (vec![start], vec![onward(start)], HashSet::from([start]));
        let (mut longest, mut retreats) = (Vec::new(), 0);
        while let Some(choices) = untried.last_mut()
            && retreats < MOST_RETREATS
        {
            match choices.pop() {
                Some(next) if on_walk.insert(next) => {
                    walk.push(next);
                    untried.push(onward(next));
                }
                Some(_) => {}
                None => {
                    let is_beside_goal = |&last: &Pos| self.maze.goals().iter().any(|&goal| self.is_step(last, goal));
                    if walk.len() > marked.len() && walk.last().is_some_and(is_beside_goal) {
                        return walk;
                    } else if walk.len() > longest.len() {
                        longest.clone_from(&walk);
                    }
                    walk.pop().map(|left| on_walk.remove(&left));
                    untried.pop();
                    retreats += 1;
                }
            }
        }
        longest
    }

    fn judge_marked(&self, cells: &[Pos]) -> Judgement {
        let illegal_at = |at: Pos, faults| Judgement {
            at: Some(at),
            faults,
            ..Judgement::plain(Verdict::Illegal, msg!("read-drawing"))
        };
        if let Some(&wall) = cells.iter().find(|&&pos| !self.maze.cell(pos).is_floor()) {
            return illegal_at(wall, 1);
        }
        let between_ends = |cells: &[Pos]| -> HashSet<Pos> {
            cells.iter().copied().filter(|&pos| !self.maze.ends.all().any(|end| end == pos)).collect()
        };
        let marked = between_ends(cells);
        let keys_own = self.route.as_ref().map(Route::cells).filter(|route| between_ends(route) == marked);
        let path = keys_own.map_or_else(|| self.completed(&self.longest_walk(&marked)), <[Pos]>::to_vec);
        let strays: Vec<Pos> = marked.difference(&between_ends(&path)).copied().collect();
        let mark = self.judge_path(path, msg!("read-drawing"));
        match strays.iter().min() {
            Some(&stray) if mark.faults == 0 => Judgement { path: mark.path, ..illegal_at(stray, strays.len()) },
            _ => Judgement { faults: mark.faults + strays.len(), ..mark },
        }
    }

    pub(super) fn judge_drawing(&self, drawing: &DrawnPath) -> Judgement {
        match drawing {
            DrawnPath::Arrows(arrows) => {
                // The start may show its own sign in place of an arrow.
                let start = self.maze.start();
                let onward = |pos: Pos| Some(pos.step(arrows.get(pos)??));
                let is_followed = |&pos: &Pos| onward(pos).is_some_and(|next| next != start);
                let second =
                    onward(start).or_else(|| self.maze.neighbours(start).map(|(_, pos)| pos).find(is_followed));
                let cells = [start].into_iter().chain(std::iter::successors(second, |&pos| onward(pos)));
                self.judge_path(cells.take(arrows.size().area() + 1).collect(), msg!("read-arrows"))
            }
            DrawnPath::InOrder(cells) => self.judge_path(self.completed(cells), msg!("read-drawing")),
            DrawnPath::Marked(cells) => self.judge_marked(cells),
        }
    }
}
