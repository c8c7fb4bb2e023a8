//! What a run is called, its pseudocode, and a sentence for each step.

use super::chart::Chart;
use super::record::WaitingPlace;
use super::subject::WatchedRun;
use crate::choice::Choice;
use crate::grid::{Notation, Pos};
use crate::link::Search;
use crate::maze::{Algorithm, Generator};
use crate::observe::{Bearing, Container, Detail, Exit, Note, Place, Reason, Refusal, Script, Tried};
use crate::text::Msg;

/// A cost with at most one decimal.
pub(crate) fn short(value: f32) -> String {
    ((value * 10.0).round() / 10.0).to_string()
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

pub(super) fn refusal(refusal: Refusal, exit_name: Msg) -> Msg {
    let clause = match refusal {
        Refusal::Wall => msg!("tried-wall"),
        Refusal::Visited => msg!("tried-visited"),
        Refusal::Corner => msg!("tried-corner"),
        Refusal::Blocked => msg!("tried-blocked"),
        Refusal::TooManyTurns => msg!("tried-turns"),
        Refusal::NoBetter => msg!("tried-no-better"),
        Refusal::KnownNearer => msg!("tried-nearer"),
        Refusal::TooDeep => msg!("tried-too-deep"),
    };
    clause.with("dir", exit_name)
}

fn because(reason: Reason) -> Msg {
    match reason {
        Reason::AlongTheWall => msg!("because-wall"),
        Reason::DeadEnd => msg!("because-dead-end"),
        Reason::NewPassage => msg!("because-new"),
        Reason::BeenHere => msg!("because-been-here"),
        Reason::MarkedOnce => msg!("because-marked-once"),
        Reason::Downhill => msg!("because-downhill"),
    }
}

impl WaitingPlace {
    /// As a textbook writes it.
    pub(crate) fn text(&self, chart: Chart, notation: Notation) -> String {
        let Pos { row, col } = notation.written(chart.name(self.place));
        match self.detail {
            Detail::Exit { exit, number } => {
                format!(
                    "({row}, {col}, {})   {} {}",
                    number + u8::from(notation.counts_directions_from_one),
                    chart.heading(self.place, exit).arrow(),
                    chart.exit_name(self.place, exit)
                )
            }
            Detail::Steps(steps) => format!("({row}, {col})   d {steps}"),
            Detail::Score { g, h } if h.is_nan() => format!("({row}, {col})   g {}", short(g)),
            Detail::Score { g, h } => format!("({row}, {col})   g {}  h {}  f {}", short(g), short(h), short(g + h)),
            Detail::Heading { heading, turns } => {
                let arrow = heading.map_or('·', |exit| chart.heading(self.place, exit).arrow());
                format!("({row}, {col})   {arrow}  {}", msg!("turns-spent", turns = turns))
            }
        }
    }
}

impl WatchedRun {
    pub(crate) fn name(&self) -> Msg {
        match self {
            Self::Search { lesson, .. } => lesson.algorithm.label(),
            Self::Generate { recipe, .. } => recipe.kind.label(),
            Self::Link { search, .. } => search.label(),
        }
    }

    /// With its estimate or its order, if another of the runs is the same search.
    pub(super) fn name_among(&self, all: &[Self]) -> Msg {
        let Self::Search { lesson: own, .. } = self else { return self.name() };
        let lessons =
            all.iter().filter_map(|other| if let Self::Search { lesson, .. } = other { Some(lesson) } else { None });
        let detail = match lessons.into_iter().find(|other| other.algorithm == own.algorithm && *other != own) {
            Some(other) if other.order != own.order => own.order.sides().iter().map(|dir| dir.arrow()).collect(),
            Some(_) => own.guide.heuristic.label().to_string(),
            None => return self.name(),
        };
        msg!("run-with", name = self.name(), detail = detail)
    }

    /// How the run is explained. A maze's search goes by the one that `ran`, which it may have picked.
    pub(super) fn script(&self, ran: Option<Algorithm>) -> Script {
        match self {
            Self::Search { lesson, .. } => ran.unwrap_or(lesson.algorithm).script(),
            Self::Link { search: Search::Dfs, .. } => Script::new(msg!("code-link-dfs"), Container::Stack),
            Self::Link { .. } => Script::new(msg!("code-link-bfs"), Container::Queue),
            Self::Generate { recipe, .. } => {
                let has_stack = matches!(recipe.kind, Generator::Backtracker | Generator::Braid);
                let container = if has_stack { Container::Stack } else { Container::List };
                Script::new(Msg::new(format!("steps-{}", recipe.kind)), container)
            }
        }
    }

    fn refusals(&self, from: Place, tried: Tried) -> String {
        let clause = |exit: Exit| Some(refusal(tried[exit.index()]?, self.chart().exit_name(from, exit)).to_string());
        self.exits(from).into_iter().filter_map(clause).collect::<Vec<_>>().join(&tr!("list-separator"))
    }

    pub(crate) fn sentence(&self, note: Note<Place>, bearing: Option<Bearing>, notation: Notation) -> Msg {
        let (Self::Link { .. }, Some(Bearing { heading, turns })) = (self, bearing) else {
            return self.plain_sentence(note, notation);
        };
        let at = |place: Place| notation.written(self.chart().name(place));
        let step = match note {
            Note::Skip(place) => msg!("step-link-skip", at = at(place)),
            Note::Found(place) => msg!("step-link-found", at = at(place)),
            Note::Exhausted => return msg!("step-link-exhausted"),
            _ => self.plain_sentence(note, notation),
        };
        let turns = msg!("turns-spent", turns = turns);
        heading.map_or(step.clone(), |exit| msg!("step-bearing", step = step, dir = exit.dir().label(), turns = turns))
    }

    fn plain_sentence(&self, note: Note<Place>, notation: Notation) -> Msg {
        let at = |place: Place| notation.written(self.chart().name(place));
        let has_tried = |tried: Tried| tried.iter().any(Option::is_some);
        match note {
            Note::Begin(place) => msg!("step-begin", at = at(place)),
            Note::Advance { from, exit, to, tried } => {
                let step = if has_tried(tried) { msg!("step-advance-after") } else { msg!("step-advance") };
                step.with("at", at(from))
                    .with("tried", self.refusals(from, tried))
                    .with("dir", self.chart().exit_name(from, exit))
                    .with("to", at(to))
            }
            Note::Retreat { from, to, tried } => {
                let step = if has_tried(tried) { msg!("step-retreat-after") } else { msg!("step-retreat") };
                step.with("at", at(from)).with("tried", self.refusals(from, tried)).with("to", at(to))
            }
            Note::Take(place) => msg!("step-take", at = at(place)),
            Note::Skip(place) => msg!("step-skip", at = at(place)),
            Note::Expand { from, added: 0 } => msg!("step-expand-none", at = at(from)),
            Note::Expand { from, added } => msg!("step-expand", at = at(from), added = added),
            Note::Improve { from, to, old, new } => {
                msg!("step-improve", at = at(from), to = at(to), old = short(old), new = short(new))
            }
            Note::Walk { from, exit, to, reason } => {
                let dir = self.chart().exit_name(from, exit);
                msg!("step-advance-after", at = at(from), tried = because(reason), dir = dir, to = at(to))
            }
            Note::Look { at: place, walls } => msg!("step-look", at = at(place), walls = walls),
            Note::Circled(place) => msg!("step-circled", at = at(place)),
            Note::Fill(place) => msg!("step-fill", at = at(place)),
            Note::Deepen { at: place, limit } => msg!("step-deepen", at = at(place), limit = limit),
            Note::Found(place) => msg!("step-found", at = at(place)),
            Note::Exhausted => msg!("step-exhausted"),
            Note::Carve(place) => msg!("step-carve", at = at(place)),
            Note::Build(place) => msg!("step-build", at = at(place)),
            Note::Wander(place) => msg!("step-wander", at = at(place)),
            Note::BackUp(place) => msg!("step-back-up", at = at(place)),
        }
    }
}
