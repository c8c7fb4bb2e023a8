//! Judges an answer by the reading that is kindest to it.

use std::path::{Path, PathBuf};

use super::answer::{Answer, Claim, Drawing};
use super::printed;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::comma;
use crate::grid::{Notation, Pos};
use crate::maze::{Algorithm, Lesson, Maze, Route};
use crate::text::Msg;
use crate::{Result, disk};

const MOST_BYTES: u64 = 16 << 20;
const MOST_ANSWERS: usize = 5000;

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
        Wrong = "wrong",
        Crashed = "crashed",
        TimedOut = "timed-out",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) verdict: Verdict,
    /// The cell to blame.
    pub(crate) at: Option<Pos>,
    /// How the answer was read, or why it could not be.
    pub(crate) reading: Msg,
    /// The cells that it was taken to pass, if it is a path.
    pub(crate) path: Vec<Pos>,
    /// How many things are wrong with it, for choosing among readings.
    faults: usize,
}

impl Mark {
    pub(super) fn plain(verdict: Verdict, reading: Msg) -> Self {
        Self { verdict, at: None, reading, path: Vec::new(), faults: 1 }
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

    fn harshness(&self) -> (bool, bool, usize) {
        (!self.is_right(), !matches!(self.verdict, Verdict::Longer | Verdict::Differs), self.faults)
    }
}

/// What answers to one maze are held against.
pub(crate) struct Key<'a> {
    maze: &'a Maze,
    expect: Expect,
    /// The route that is expected, or a shortest one if any will do.
    pub(crate) route: Option<Route>,
    /// The numbers that are right for "how long is it?".
    lengths: Vec<f64>,
    /// With diagonals on plain floor, a way of this many steps counts as shortest too.
    fewest_steps: Option<usize>,
}

impl<'a> Key<'a> {
    /// [`Expect::Dfs`] follows the lesson's order, and its search if that is one by a stack.
    pub(crate) fn new(maze: &'a Maze, expect: Expect, lesson: Lesson, control: &Control) -> Result<Self> {
        let mut solver = lesson.solver(maze, control);
        let by_stack = if lesson.algorithm == Algorithm::DfsPushAll { lesson.algorithm } else { Algorithm::Dfs };
        let [cheapest, quickest, stacked] =
            [Algorithm::Shortest, Algorithm::Bfs, by_stack].map(|algorithm| solver.solve(algorithm));
        let (cheapest, quickest, stacked) = (cheapest?.into_route(), quickest?.into_route(), stacked?.into_route());
        let steps = |route: &Option<Route>| route.as_ref().map(|route| route.steps() as f64);
        let fewest_steps = quickest.as_ref().map(Route::steps).filter(|_| !maze.has_costs());
        let shortest = [steps(&cheapest), cheapest.as_ref().map(Route::cost), fewest_steps.map(|steps| steps as f64)];
        let mut lengths: Vec<f64> = shortest.into_iter().flatten().filter(|_| expect != Expect::Dfs).collect();
        lengths.extend(steps(&stacked).filter(|_| expect != Expect::Shortest));
        Ok(Self { maze, expect, route: if expect == Expect::Dfs { stacked } else { cheapest }, lengths, fewest_steps })
    }

    fn is_step(&self, from: Pos, to: Pos) -> bool {
        from.toward(to).is_some_and(|dir| self.maze.step(from, dir) == Some(to))
    }

    /// `path` begins at the start.
    fn judge_path(&self, path: Vec<Pos>, reading: Msg) -> Mark {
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
        Mark { verdict, at, reading, path, faults }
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
    fn judge_paths(&self, cells: &[Pos], reading: &Msg) -> Option<Mark> {
        let (first, last) = (cells.first()?, cells.last()?);
        let paths = cells.chunk_by(|a, b| a != last || b != first || self.is_step(*a, *b));
        let (sound, broken): (Vec<Mark>, Vec<Mark>) =
            paths.map(|path| self.judge_path(self.completed(path), reading.clone())).partition(|mark| mark.faults == 0);
        let whole = self.judge_path(self.completed(cells), reading.clone());
        let faults = broken.iter().map(|mark| mark.faults).sum();
        let parted = broken.into_iter().next().map(|mark| Mark { faults, ..mark });
        let parted = parted.or_else(|| sound.into_iter().min_by_key(Mark::harshness));
        [whole].into_iter().chain(parted).min_by_key(Mark::harshness)
    }

    fn judge_cells(&self, written: &[Pos]) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (counts_from_one, is_xy) in [(false, false), (true, false), (false, true), (true, true)] {
            let notation = Notation { counts_from_one, is_xy, ..Notation::default() };
            let mut cells: Vec<Pos> = written.iter().map(|&cell| notation.meant(cell)).collect();
            for way in [msg!("read-forward"), msg!("read-backward")] {
                let axes = if is_xy { msg!("read-xy") } else { msg!("read-row-col") };
                let reading = msg!("read-cells", axes = axes, base = notation.base(), way = way);
                marks.extend(self.judge_paths(&cells, &reading));
                cells.reverse();
            }
        }
        marks
    }

    fn judge(&self, claim: &Claim) -> Vec<Mark> {
        let verdict = |is_right: bool, otherwise: Verdict| if is_right { Verdict::Right } else { otherwise };
        match claim {
            Claim::Cells(cells) => self.judge_cells(cells),
            Claim::Directions(dirs) => {
                let mut path = vec![self.maze.start()];
                dirs.iter().for_each(|&dir| path.push(path[path.len() - 1].step(dir)));
                vec![self.judge_path(path, msg!("read-directions"))]
            }
            Claim::Steps(steps) => {
                let is_right = self.lengths.iter().any(|length| (length - steps).abs() < 0.006);
                vec![Mark::plain(
                    verdict(is_right, Verdict::WrongLength),
                    msg!("read-steps", steps = steps.to_string()),
                )]
            }
            Claim::NoPath => {
                vec![Mark::plain(verdict(self.route.is_none(), Verdict::MissedPath), msg!("read-no-path"))]
            }
        }
    }

    fn judge_drawing(&self, drawing: Drawing) -> Mark {
        match drawing {
            Drawing::Arrows(arrows) => {
                // The start may show its own sign in place of an arrow.
                let start = self.maze.start();
                let onward = |pos: Pos| Some(pos.step(arrows.get(pos)??));
                let is_followed = |&pos: &Pos| onward(pos).is_some_and(|next| next != start);
                let second =
                    onward(start).or_else(|| self.maze.neighbours(start).map(|(_, pos)| pos).find(is_followed));
                let cells = [start].into_iter().chain(std::iter::successors(second, |&pos| onward(pos)));
                self.judge_path(cells.take(arrows.size().area() + 1).collect(), msg!("read-arrows"))
            }
            Drawing::ThroughWall(at) => Mark { at: Some(at), ..Mark::plain(Verdict::Illegal, msg!("read-drawing")) },
        }
    }

    pub(crate) fn mark(&self, text: &str) -> Mark {
        let Answer { claims, drawing } = Answer::parse(text, self.maze);
        let kindest = claims.iter().flat_map(|claim| self.judge(claim)).min_by_key(Mark::harshness);
        let drawn = drawing.map(|drawing| self.judge_drawing(drawing));
        match (kindest, drawn) {
            // Where both are given, both have to be right.
            (Some(listed), Some(drawn)) if !listed.is_right() || drawn.is_right() => listed,
            (_, Some(mark)) | (Some(mark), None) => mark,
            (None, None) => Mark::plain(Verdict::Unreadable, msg!("read-nothing")),
        }
    }
}

/// One student's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Submission {
    pub(crate) name: String,
    pub(crate) text: Result<String>,
}

impl Submission {
    pub(crate) fn of_bytes(name: String, bytes: impl std::io::Read) -> Self {
        let read = || {
            let mut kept = Vec::new();
            std::io::Read::read_to_end(&mut bytes.take(MOST_BYTES + 1), &mut kept)?;
            if kept.len() as u64 > MOST_BYTES { Err(error!(TooLarge, "answer-limit")) } else { printed::text(&kept) }
        };
        Self { name, text: read() }
    }

    /// A file, or every file in a folder and in the folders within it. Hidden ones are left out.
    pub(crate) fn all_at(path: &Path, control: &Control) -> Result<Vec<Self>> {
        let (mut waiting, mut found): (Vec<PathBuf>, _) = (vec![path.to_owned()], Vec::new());
        while let Some(next) = waiting.pop() {
            control.check()?;
            let blamed = |error: std::io::Error| crate::Error::from(error).in_file(&next);
            if next.is_dir() {
                let entries = next.read_dir().map_err(blamed)?.flatten();
                // A link to a folder could lead round in a circle.
                let shown = entries.filter(|entry| !disk::is_litter(&entry.file_name()));
                waiting.extend(
                    shown
                        .filter(|entry| entry.path().is_file() || entry.file_type().is_ok_and(|kind| kind.is_dir()))
                        .map(|entry| entry.path()),
                );
            } else if next == path {
                found.push(Self::of_bytes(path.display().to_string(), std::fs::File::open(path).map_err(blamed)?));
            } else {
                let name = next.strip_prefix(path).unwrap_or(&next).display().to_string();
                found.push(match std::fs::File::open(&next) {
                    Ok(file) => Self::of_bytes(name, file),
                    Err(error) => Self { name, text: Err(error.into()) },
                });
            }
            if found.len() + waiting.len() > MOST_ANSWERS {
                return Err(error!(TooLarge, "answers-limit").in_file(path));
            }
        }
        found.sort_by(|a, b| a.name.cmp(&b.name));
        if found.is_empty() { Err(error!(BadArgument, "no-answers").in_file(path)) } else { Ok(found) }
    }

    pub(crate) fn mark(&self, key: &Key) -> Mark {
        match &self.text {
            Ok(text) => key.mark(text),
            Err(error) => Mark::plain(Verdict::Unreadable, error.message()),
        }
    }
}

pub(crate) fn table<'a>(rows: impl IntoIterator<Item = (&'a str, &'a Mark)>, notation: Notation) -> String {
    let mut table = format!("{}answer,verdict,at,finding,reading\n", comma::BYTE_ORDER_MARK);
    for (name, mark) in rows {
        let at = mark.at.map(|at| notation.written(at).to_string()).unwrap_or_default();
        let fields = [name, mark.verdict.name(), &at, &mark.verdict.label().to_string(), &mark.reading.to_string()];
        table += &(fields.map(comma::field).join(",") + "\n");
    }
    table
}
