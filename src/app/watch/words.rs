//! What a run is called, its pseudocode, and a sentence for each step.

use super::Subject;
use super::record::Entry;
use crate::choice::Choice;
use crate::grid::{Dir, Notation, Pos};
use crate::link::Search;
use crate::maze::{Algorithm, Generator};
use crate::observe::{Bearing, Container, Detail, Note, Refusal, Script, Tried};
use crate::text::Msg;

/// A cost with at most one decimal.
pub(crate) fn short(value: f32) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}

/// The cell that a step leaves the run at.
pub(crate) fn focus(note: Note) -> Option<Pos> {
    match note {
        Note::Advance { from, dir, .. } => Some(from.step(dir)),
        Note::Retreat { to: pos, .. } | Note::Improve { to: pos, .. } | Note::Expand { from: pos, .. } => Some(pos),
        Note::Begin(pos) | Note::Take(pos) | Note::Skip(pos) | Note::Found(pos) => Some(pos),
        Note::Carve(pos) | Note::Build(pos) | Note::Wander(pos) | Note::BackUp(pos) => Some(pos),
        Note::Exhausted => None,
    }
}

/// What the waiting entries are held in, and which end is listed first.
pub(crate) fn held_in(container: Container, count: u32) -> Msg {
    match container {
        Container::Stack => msg!("held-stack", count = count),
        Container::Calls => msg!("held-calls", count = count),
        Container::Queue => msg!("held-queue", count = count),
        Container::Heap => msg!("held-heap", count = count),
        Container::List => msg!("held-list", count = count),
    }
}

pub(super) fn refusal(refusal: Refusal, dir: Dir) -> Msg {
    let clause = match refusal {
        Refusal::Wall => msg!("tried-wall"),
        Refusal::Visited => msg!("tried-visited"),
        Refusal::Corner => msg!("tried-corner"),
        Refusal::Blocked => msg!("tried-blocked"),
        Refusal::TooManyTurns => msg!("tried-turns"),
        Refusal::NoBetter => msg!("tried-no-better"),
    };
    clause.with("dir", dir.label())
}

impl Entry {
    /// As a textbook writes it.
    pub(crate) fn text(&self, notation: Notation) -> String {
        let Pos { row, col } = notation.written(self.pos);
        match self.detail {
            Detail::Exit { dir, number } => {
                format!(
                    "({row}, {col}, {})   {} {}",
                    number + u8::from(notation.counts_directions_from_one),
                    dir.arrow(),
                    dir.label()
                )
            }
            Detail::Steps(steps) => format!("({row}, {col})   d {steps}"),
            Detail::Score { g, h } if h.is_nan() => format!("({row}, {col})   g {}", short(g)),
            Detail::Score { g, h } => format!("({row}, {col})   g {}  h {}  f {}", short(g), short(h), short(g + h)),
            Detail::Heading { dir, turns } => {
                format!("({row}, {col})   {}  {}", dir.map_or('·', Dir::arrow), msg!("turns-spent", turns = turns))
            }
        }
    }
}

impl Subject {
    pub(crate) fn name(&self) -> Msg {
        match self {
            Self::Search { algorithm, .. } => algorithm.label(),
            Self::Generate { recipe, .. } => recipe.kind.label(),
            Self::Link { search, .. } => search.label(),
        }
    }

    /// How the run is explained. A maze's search goes by the one that `ran`, which it may have picked.
    pub(super) fn script(&self, ran: Option<Algorithm>) -> Script {
        match self {
            Self::Search { algorithm, .. } => ran.unwrap_or(*algorithm).script(),
            Self::Link { search: Search::Dfs, .. } => Script::new(msg!("code-link-dfs"), Container::Stack),
            Self::Link { .. } => Script::new(msg!("code-link-bfs"), Container::Queue),
            Self::Generate { recipe, .. } => {
                let has_stack = matches!(recipe.kind, Generator::Backtracker | Generator::Braid);
                let container = if has_stack { Container::Stack } else { Container::List };
                Script::new(Msg::new(format!("steps-{}", recipe.kind)), container)
            }
        }
    }

    /// The directions that it tries, in order.
    pub(crate) fn dirs(&self) -> Vec<Dir> {
        match self {
            Self::Search { maze, order, .. } => order.among(maze.moves.dirs()),
            Self::Link { order, .. } => order.sides().into(),
            Self::Generate { .. } => Vec::new(),
        }
    }

    fn refusals(&self, tried: Tried) -> String {
        let clause = |dir: Dir| Some(refusal(tried[dir as usize]?, dir).to_string());
        self.dirs().into_iter().filter_map(clause).collect::<Vec<_>>().join(&tr!("list-separator"))
    }

    pub(crate) fn sentence(&self, note: Note, bearing: Option<Bearing>, notation: Notation) -> Msg {
        let (Self::Link { .. }, Some(Bearing { heading, turns })) = (self, bearing) else {
            return self.plain_sentence(note, notation);
        };
        let step = match note {
            Note::Skip(pos) => msg!("step-link-skip", at = notation.written(pos)),
            Note::Found(pos) => msg!("step-link-found", at = notation.written(pos)),
            Note::Exhausted => return msg!("step-link-exhausted"),
            _ => self.plain_sentence(note, notation),
        };
        let turns = msg!("turns-spent", turns = turns);
        heading.map_or(step.clone(), |dir| msg!("step-bearing", step = step, dir = dir.label(), turns = turns))
    }

    fn plain_sentence(&self, note: Note, notation: Notation) -> Msg {
        let at = |pos: Pos| notation.written(pos);
        let has_tried = |tried: Tried| tried.iter().any(Option::is_some);
        match note {
            Note::Begin(pos) => msg!("step-begin", at = at(pos)),
            Note::Advance { from, dir, tried } => {
                let step = if has_tried(tried) { msg!("step-advance-after") } else { msg!("step-advance") };
                step.with("at", at(from))
                    .with("tried", self.refusals(tried))
                    .with("dir", dir.label())
                    .with("to", at(from.step(dir)))
            }
            Note::Retreat { from, to, tried } => {
                let step = if has_tried(tried) { msg!("step-retreat-after") } else { msg!("step-retreat") };
                step.with("at", at(from)).with("tried", self.refusals(tried)).with("to", at(to))
            }
            Note::Take(pos) => msg!("step-take", at = at(pos)),
            Note::Skip(pos) => msg!("step-skip", at = at(pos)),
            Note::Expand { from, added: 0 } => msg!("step-expand-none", at = at(from)),
            Note::Expand { from, added } => msg!("step-expand", at = at(from), added = added),
            Note::Improve { from, to, old, new } => {
                msg!("step-improve", at = at(from), to = at(to), old = short(old), new = short(new))
            }
            Note::Found(pos) => msg!("step-found", at = at(pos)),
            Note::Exhausted => msg!("step-exhausted"),
            Note::Carve(pos) => msg!("step-carve", at = at(pos)),
            Note::Build(pos) => msg!("step-build", at = at(pos)),
            Note::Wander(pos) => msg!("step-wander", at = at(pos)),
            Note::BackUp(pos) => msg!("step-back-up", at = at(pos)),
        }
    }
}
