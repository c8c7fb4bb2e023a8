//! What a program is asked to do: one of the usual problems, or the teacher's own.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::marking::Expect;
use crate::choice::Choice;
use crate::grid::{Area, Order, Pos, Size};
use crate::maze::{Algorithm, Lesson};
use crate::text::Msg;
use crate::versioned::Versioned;
use crate::{Error, Result, formats};

choices! {
    pub(crate) enum Problem in "problem" {
        Textbook = "textbook",
        Poj3984 = "poj3984",
        Sized = "sized",
        Link = "link",
    }
}

choices! {
    /// Where the start is. From a corner, the goal is the opposite one.
    pub(crate) enum StartAt in "start-at" {
        TopLeft = "top-left",
        TopRight = "top-right",
        BottomLeft = "bottom-left",
        BottomRight = "bottom-right",
        Given = "given",
    }
}

choices! {
    /// Which path is right.
    pub(crate) enum Wanted in "wanted" {
        Any = "any",
        Shortest = "shortest",
        Dfs = "dfs",
        PushAll = "dfs-push-all",
    }
}

choices! {
    pub(crate) enum AnswerForm in "answer-as" {
        Cells = "cells",
        Directions = "directions",
        Steps = "steps",
        Classic = "classic",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MazeTask {
    /// That of every maze or, if the input gives sizes, of the largest.
    pub(crate) size: Size,
    pub(crate) gives_size: bool,
    pub(crate) has_border: bool,
    pub(crate) start: StartAt,
    /// Whether every maze has a way, and only one that is shortest.
    pub(crate) has_one_way: bool,
    pub(crate) wanted: Wanted,
    pub(crate) order: Order,
    pub(crate) form: AnswerForm,
}

impl MazeTask {
    pub(crate) const SIDES: std::ops::RangeInclusive<usize> = 5..=200;

    /// The fewest steps from corner to corner of a maze of any size.
    pub(crate) fn sized() -> Self {
        Self {
            size: Size::known(200, 200),
            gives_size: true,
            has_border: false,
            start: StartAt::TopLeft,
            has_one_way: false,
            wanted: Wanted::Shortest,
            order: Order::default(),
            form: AnswerForm::Steps,
        }
    }

    pub(crate) fn textbook() -> Self {
        let (size, wanted, form) = (Size::known(10, 10), Wanted::Dfs, AnswerForm::Classic);
        Self { size, gives_size: false, has_border: true, wanted, form, ..Self::sized() }
    }

    fn poj3984() -> Self {
        Self { size: Size::known(5, 5), gives_size: false, has_one_way: true, form: AnswerForm::Cells, ..Self::sized() }
    }

    /// The cells of a maze of this size that may be floor.
    pub(super) fn inside(&self, size: Size) -> Area {
        Area::of(size).grown(-i32::from(self.has_border))
    }

    /// The start and the goal, unless each maze has its own.
    pub(super) fn corners(&self, size: Size) -> Option<[Pos; 2]> {
        let Area { first, last } = self.inside(size);
        let (top_right, bottom_left) = (Pos::new(first.row, last.col), Pos::new(last.row, first.col));
        match self.start {
            StartAt::TopLeft => Some([first, last]),
            StartAt::TopRight => Some([top_right, bottom_left]),
            StartAt::BottomLeft => Some([bottom_left, top_right]),
            StartAt::BottomRight => Some([last, first]),
            StartAt::Given => None,
        }
    }

    pub(super) fn expect(&self) -> Expect {
        match self.wanted {
            Wanted::Any if self.form != AnswerForm::Steps => Expect::Any,
            Wanted::Any | Wanted::Shortest => Expect::Shortest,
            Wanted::Dfs | Wanted::PushAll => Expect::Dfs,
        }
    }

    /// The search that gives the key.
    pub(super) fn lesson(&self) -> Lesson {
        let algorithm = match self.wanted {
            Wanted::Any | Wanted::Shortest => Algorithm::Bfs,
            Wanted::Dfs => Algorithm::Dfs,
            Wanted::PushAll => Algorithm::DfsPushAll,
        };
        Lesson { order: self.order, ..Lesson::of(algorithm) }
    }

    /// Every rule of the input, in words.
    pub(crate) fn input_rules(&self) -> Vec<Msg> {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let size = if self.gives_size { msg!("task-sized") } else { msg!("task-fixed") };
        let mut rules = vec![size.with("rows", rows).with("cols", cols), msg!("task-cells")];
        if self.has_border {
            rules.push(msg!("task-border"));
        }
        rules.push(match (self.corners(self.size), self.gives_size) {
            (None, _) => msg!("task-given-ends"),
            (Some([start, goal]), false) => msg!("task-ends", start = start, goal = goal),
            (Some(_), true) if self.has_border => msg!("task-inner-corners", corner = self.start.label()),
            (Some(_), true) => msg!("task-corners", corner = self.start.label()),
        });
        if self.has_one_way {
            rules.push(msg!("task-one-way"));
        }
        rules
    }

    /// Every rule of the answer, in words.
    pub(crate) fn answer_rules(&self) -> Vec<Msg> {
        let search = match (self.expect(), self.wanted) {
            (Expect::Any, _) => msg!("task-any"),
            (Expect::Shortest, _) => msg!("task-shortest"),
            (Expect::Dfs, Wanted::PushAll) => msg!("task-push-all", order = order_in_words(self.order)),
            (Expect::Dfs, _) => msg!("task-dfs", order = order_in_words(self.order)),
        };
        let form = match self.form {
            AnswerForm::Cells => msg!("task-print-cells"),
            AnswerForm::Directions => msg!("task-print-directions"),
            AnswerForm::Steps => msg!("task-print-steps"),
            AnswerForm::Classic => msg!("task-print-classic"),
        };
        let no_way = (!self.has_one_way).then(|| msg!("task-no-way", text = self.denial()));
        [search, form].into_iter().chain(no_way).collect()
    }

    /// What is printed when there is no way.
    pub(super) fn denial(&self) -> &'static str {
        if self.form == AnswerForm::Steps { "-1" } else { "No path" }
    }
}

pub(super) fn order_in_words(order: Order) -> String {
    order.sides().map(|dir| dir.label().to_string()).join(&tr!("list-separator"))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleKind {
    Maze(MazeTask),
    /// HDU 1175.
    Link,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assignment {
    pub(crate) title: String,
    pub(crate) puzzle: PuzzleKind,
    pub(crate) cases: usize,
    pub(crate) seed: u64,
    /// The processor's time for one case.
    pub(crate) time_limit: Duration,
    /// Whether nothing but the answer may be printed.
    pub(crate) is_strict: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Assignment", deny_unknown_fields)]
struct AssignmentFile {
    version: u32,
    title: String,
    rows: usize,
    cols: usize,
    gives_size: bool,
    border: bool,
    start: String,
    one_way: bool,
    search: String,
    order: String,
    answer: String,
    strict: bool,
    cases: usize,
    seed: u64,
    seconds: f64,
}

impl Versioned for AssignmentFile {
    const NAME: &'static str = "Assignment";
    const VERSION: u32 = 1;
}

pub(crate) fn time_limit(seconds: f64) -> Result<Duration> {
    const LONGEST: Duration = Duration::from_secs(1 << 30);
    Ok(Duration::try_from_secs_f64(seconds).map_err(|_| error!(BadArgument, "bad-time-limit"))?.min(LONGEST))
}

impl Assignment {
    pub(crate) fn of(problem: Problem) -> Self {
        let puzzle = match problem {
            Problem::Textbook => PuzzleKind::Maze(MazeTask::textbook()),
            Problem::Poj3984 => PuzzleKind::Maze(MazeTask::poj3984()),
            Problem::Sized => PuzzleKind::Maze(MazeTask::sized()),
            Problem::Link => PuzzleKind::Link,
        };
        let (title, time_limit) = (problem.label().to_string(), Duration::from_secs(2));
        Self { title, puzzle, cases: 100, seed: 1, time_limit, is_strict: false }
    }

    /// Only an assignment on mazes can be changed, saved or handed out.
    pub(crate) fn maze_task(&self) -> Result<MazeTask> {
        if let PuzzleKind::Maze(task) = self.puzzle { Ok(task) } else { Err(error!(Unsuitable, "assignment-of-links")) }
    }

    pub(crate) fn to_ron(&self) -> Result<String> {
        let task = self.maze_task()?;
        let stored = AssignmentFile {
            version: AssignmentFile::VERSION,
            title: self.title.clone(),
            rows: task.size.rows(),
            cols: task.size.cols(),
            gives_size: task.gives_size,
            border: task.has_border,
            start: task.start.name().to_owned(),
            one_way: task.has_one_way,
            search: task.wanted.name().to_owned(),
            order: task.order.sides().map(Choice::name).join(","),
            answer: task.form.name().to_owned(),
            strict: self.is_strict,
            cases: self.cases,
            seed: self.seed,
            seconds: self.time_limit.as_secs_f64(),
        };
        Ok(stored.to_ron())
    }

    pub(crate) fn from_ron(text: &str) -> Result<Self> {
        if crate::versioned::head::<AssignmentFile>(text).first_field.is_none() {
            return Err(error!(Malformed, "not-an-assignment"));
        }
        let stored = AssignmentFile::from_ron(text)?;
        if !MazeTask::SIDES.contains(&stored.rows) || !MazeTask::SIDES.contains(&stored.cols) {
            return Err(error!(BadArgument, "assignment-size"));
        }
        let task = MazeTask {
            size: Size::known(stored.rows, stored.cols),
            gives_size: stored.gives_size,
            has_border: stored.border,
            start: StartAt::named(&stored.start)?,
            has_one_way: stored.one_way,
            wanted: Wanted::named(&stored.search)?,
            order: stored.order.parse()?,
            form: AnswerForm::named(&stored.answer)?,
        };
        let AssignmentFile { title, cases, seed, strict: is_strict, seconds, .. } = stored;
        Ok(Self { title, puzzle: PuzzleKind::Maze(task), cases, seed, time_limit: time_limit(seconds)?, is_strict })
    }

    pub(crate) fn open(path: &Path) -> Result<Self> {
        const MOST_BYTES: u64 = 1 << 16;
        let read = || match crate::disk::read_at_most(std::fs::File::open(path)?, MOST_BYTES)? {
            Some(bytes) => Self::from_ron(&formats::text(&bytes)?),
            None => Err(error!(Malformed, "not-an-assignment")),
        };
        read().map_err(|error: Error| error.in_file(path))
    }
}
