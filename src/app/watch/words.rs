//! What a run is called, its pseudocode, and a sentence for each step.

use super::Subject;
use super::record::Entry;
use crate::choice::Choice;
use crate::grid::{Dir, Order, Pos};
use crate::link::Search;
use crate::maze::{Algorithm, Generator};
use crate::observe::{Detail, Note, Refusal, Tried};
use crate::text::{Arg, Msg};

/// A cost with at most one decimal.
pub(crate) fn short(value: f32) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}

/// The cell that a step leaves the run at.
pub(crate) fn focus(note: Note) -> Option<Pos> {
    match note {
        Note::Advance { from, dir, .. } => Some(from.step(dir)),
        Note::Retreat { to: pos, .. } | Note::Expand { from: pos, .. } => Some(pos),
        Note::Begin(pos) | Note::Take(pos) | Note::Skip(pos) | Note::Found(pos) => Some(pos),
        Note::Carve(pos) | Note::Build(pos) | Note::Wander(pos) | Note::BackUp(pos) => Some(pos),
        Note::Exhausted => None,
    }
}

impl Entry {
    /// As a textbook writes it. `base` is the number of the first row and column.
    pub(crate) fn text(&self, base: i32) -> String {
        let Pos { row, col } = self.pos.offset(base, base);
        match self.detail {
            Detail::Exit(dir) => format!("({row}, {col}, {} {})", dir.arrow(), dir.label()),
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

    pub(crate) fn is_depth_first(&self) -> bool {
        matches!(self, Self::Search { algorithm: Algorithm::Dfs, .. } | Self::Link { search: Search::Dfs, .. })
    }

    /// What the waiting entries are held in, and which end is listed first.
    pub(crate) fn container(&self, count: u32) -> Msg {
        match self {
            _ if self.is_depth_first() => msg!("held-stack", count = count),
            Self::Generate { recipe, .. } if matches!(recipe.kind, Generator::Backtracker | Generator::Braid) => {
                msg!("held-stack", count = count)
            }
            Self::Generate { .. } => msg!("held-list", count = count),
            Self::Search { algorithm: Algorithm::Bfs | Algorithm::Bidirectional, .. } | Self::Link { .. } => {
                msg!("held-queue", count = count)
            }
            Self::Search { .. } => msg!("held-heap", count = count),
        }
    }

    /// A line of pseudocode on each line, with a `>` for each level of indent.
    pub(crate) fn code(&self) -> Msg {
        let best_first = |key: Arg, add: Msg| msg!("code-heap", key = key, add = add);
        match self {
            Self::Link { search: Search::Dfs, .. } => msg!("code-link-dfs"),
            Self::Link { .. } => msg!("code-link-bfs"),
            Self::Generate { recipe, .. } => Msg::new(format!("steps-{}", recipe.kind)),
            Self::Search { algorithm, .. } => match algorithm {
                Algorithm::Dfs => msg!("code-dfs"),
                Algorithm::Bfs => msg!("code-bfs"),
                Algorithm::Bidirectional => msg!("code-bidirectional"),
                Algorithm::Greedy => best_first("h".into(), msg!("code-add-unseen")),
                Algorithm::Dijkstra => best_first("g".into(), msg!("code-add-cheaper")),
                Algorithm::Jps => best_first("f = g + h".into(), msg!("code-add-jumps")),
                Algorithm::Straightest => best_first(msg!("code-key-turns").into(), msg!("code-add-cheaper")),
                Algorithm::AStar | Algorithm::Shortest => best_first("f = g + h".into(), msg!("code-add-cheaper")),
            },
        }
    }

    /// The line of [`Self::code`] that a step carries out.
    pub(crate) fn code_line(&self, note: Note) -> usize {
        match note {
            Note::Begin(_) => 0,
            Note::Wander(_) => 1,
            Note::Take(_) | Note::Carve(_) | Note::Build(_) => 2,
            Note::Advance { .. } | Note::Skip(_) | Note::BackUp(_) => 3,
            Note::Found(_) if self.is_depth_first() => 7,
            Note::Found(_) => 4,
            Note::Retreat { .. } | Note::Expand { .. } => 5,
            Note::Exhausted => 6,
        }
    }

    fn refusals(&self, tried: Tried) -> String {
        let order =
            if let Self::Search { order, .. } | Self::Link { order, .. } = self { *order } else { Order::default() };
        let clause = |dir: Dir| {
            let clause = match tried[dir as usize]? {
                Refusal::Wall => msg!("tried-wall"),
                Refusal::Visited => msg!("tried-visited"),
                Refusal::Corner => msg!("tried-corner"),
                Refusal::Blocked => msg!("tried-blocked"),
                Refusal::TooManyTurns => msg!("tried-turns"),
            };
            Some(clause.with("dir", dir.label()).to_string())
        };
        order.with_diagonals().into_iter().filter_map(clause).collect::<Vec<_>>().join(&tr!("list-separator"))
    }

    /// `base` is the number of the first row and column.
    pub(crate) fn sentence(&self, note: Note, base: i32) -> Msg {
        let at = |pos: Pos| pos.offset(base, base);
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
            Note::Found(pos) => msg!("step-found", at = at(pos)),
            Note::Exhausted => msg!("step-exhausted"),
            Note::Carve(pos) => msg!("step-carve", at = at(pos)),
            Note::Build(pos) => msg!("step-build", at = at(pos)),
            Note::Wander(pos) => msg!("step-wander", at = at(pos)),
            Note::BackUp(pos) => msg!("step-back-up", at = at(pos)),
        }
    }
}
