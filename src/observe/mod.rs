//! What a search or generator reports as it runs. At full speed nobody listens, and the reports compile away.
//!
//! A run names its places in its own type, `P`: a cell's position, or a room.

mod marks;
mod place;
mod script;

pub(crate) use marks::{Mark, Marks, arrows_along};
pub(crate) use place::{Exit, Numbered, Place};
pub(crate) use script::{Container, Script};

use crate::grid::{Area, Pos};

/// An entry's place in a stack, queue or heap. The lowest leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u64, pub(crate) u64);

impl Rank {
    /// The entry that has `depth` others beneath it.
    pub(crate) fn stacked(depth: usize) -> Self {
        Self(0, !(depth as u64))
    }
}

/// What a stack, queue or heap holds besides a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    /// The exit by which the walk left, and its place in the order, from 0.
    Exit {
        exit: Exit,
        number: u8,
    },
    Steps(u32),
    Score {
        g: f32,
        h: f32,
    },
    Heading {
        heading: Option<Exit>,
        turns: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bearing {
    pub(crate) heading: Option<Exit>,
    pub(crate) turns: u32,
}

/// Why a depth-first search did not go some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Wall,
    Visited,
    Corner,
    Blocked,
    TooManyTurns,
    /// A line has come that way before, with no more turns spent.
    NoBetter,
    /// The place is known to lie nearer to the start by another way.
    KnownNearer,
    TooDeep,
}

/// Why a walker took a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    AlongTheWall,
    DeadEnd,
    NewPassage,
    /// A new passage led to a place that has marks.
    BeenHere,
    MarkedOnce,
    Downhill,
}

/// The refusal met at each [`Exit`].
pub(crate) type Tried = [Option<Refusal>; 8];

/// What happened in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Note<P = Pos> {
    Begin(P),
    Advance {
        from: P,
        exit: Exit,
        to: P,
        tried: Tried,
    },
    Retreat {
        from: P,
        to: P,
        tried: Tried,
    },
    Take(P),
    /// An entry was dropped because its place had been reached a better way.
    Skip(P),
    Expand {
        from: P,
        added: u32,
    },
    /// A waiting place got a lower cost.
    Improve {
        from: P,
        to: P,
        old: f32,
        new: f32,
    },
    Walk {
        from: P,
        exit: Exit,
        to: P,
        reason: Reason,
    },
    /// A walker saw walls that it did not know of.
    Look {
        at: P,
        walls: u32,
    },
    /// A walker stands where it stood before, facing the same way.
    Circled(P),
    Fill(P),
    /// A search begins again, and may go so many steps.
    Deepen {
        at: P,
        limit: u32,
    },
    Found(P),
    Exhausted,
    Carve(P),
    Build(P),
    Wander(P),
    BackUp(P),
}

impl<P> Note<P> {
    /// Its name in a table of steps, and in the pseudocode.
    pub(crate) fn event(&self) -> &'static str {
        match self {
            Self::Begin(_) => "begin",
            Self::Advance { .. } => "advance",
            Self::Retreat { .. } | Self::BackUp(_) => "retreat",
            Self::Take(_) => "take",
            Self::Skip(_) => "skip",
            Self::Expand { .. } => "expand",
            Self::Improve { .. } => "improve",
            Self::Walk { reason: Reason::DeadEnd | Reason::BeenHere, .. } => "turn-back",
            Self::Walk { reason: Reason::MarkedOnce, .. } => "retreat",
            Self::Walk { .. } => "advance",
            Self::Look { .. } => "look",
            Self::Circled(_) => "circled",
            Self::Fill(_) => "fill",
            Self::Deepen { .. } => "deepen",
            Self::Found(_) => "found",
            Self::Exhausted => "exhausted",
            Self::Carve(_) => "carve",
            Self::Build(_) => "build",
            Self::Wander(_) => "wander",
        }
    }

    /// The place that the step leaves the run at.
    pub(crate) fn focus(self) -> Option<P> {
        match self {
            Self::Advance { to, .. } | Self::Retreat { to, .. } | Self::Improve { to, .. } => Some(to),
            Self::Expand { from, .. } => Some(from),
            Self::Walk { to, .. } => Some(to),
            Self::Look { at, .. } | Self::Circled(at) | Self::Fill(at) | Self::Deepen { at, .. } => Some(at),
            Self::Begin(at) | Self::Take(at) | Self::Skip(at) | Self::Found(at) => Some(at),
            Self::Carve(at) | Self::Build(at) | Self::Wander(at) | Self::BackUp(at) => Some(at),
            Self::Exhausted => None,
        }
    }

    fn renamed<Q>(self, name: impl Fn(P) -> Q) -> Note<Q> {
        match self {
            Self::Begin(at) => Note::Begin(name(at)),
            Self::Advance { from, exit, to, tried } => Note::Advance { from: name(from), exit, to: name(to), tried },
            Self::Retreat { from, to, tried } => Note::Retreat { from: name(from), to: name(to), tried },
            Self::Take(at) => Note::Take(name(at)),
            Self::Skip(at) => Note::Skip(name(at)),
            Self::Expand { from, added } => Note::Expand { from: name(from), added },
            Self::Improve { from, to, old, new } => Note::Improve { from: name(from), to: name(to), old, new },
            Self::Walk { from, exit, to, reason } => Note::Walk { from: name(from), exit, to: name(to), reason },
            Self::Look { at, walls } => Note::Look { at: name(at), walls },
            Self::Circled(at) => Note::Circled(name(at)),
            Self::Fill(at) => Note::Fill(name(at)),
            Self::Deepen { at, limit } => Note::Deepen { at: name(at), limit },
            Self::Found(at) => Note::Found(name(at)),
            Self::Exhausted => Note::Exhausted,
            Self::Carve(at) => Note::Carve(name(at)),
            Self::Build(at) => Note::Build(name(at)),
            Self::Wander(at) => Note::Wander(name(at)),
            Self::BackUp(at) => Note::BackUp(name(at)),
        }
    }
}

pub(crate) trait Observer<P = Pos> {
    /// Whether reports that cost something to prepare are wanted.
    fn is_watching(&self) -> bool {
        true
    }

    /// Whether the steps are shown beside pseudocode, so that they must come in its order.
    fn follows_steps(&self) -> bool {
        self.is_watching()
    }

    fn mark(&mut self, _at: P, _mark: Mark) {}
    /// The cost so far and the estimate of the rest.
    fn score(&mut self, _at: P, _g: f32, _h: f32) {}
    /// A place was reached from this neighbour.
    fn enter(&mut self, _at: P, _parent: P) {}
    /// How the line of a link stands after this step.
    fn bearing(&mut self, _bearing: Bearing) {}
    fn push(&mut self, _rank: Rank, _at: P, _detail: Detail) {}
    fn pop(&mut self, _rank: Rank) {}
    /// Ends a step; the reports since the last one belong to it.
    fn step(&mut self, _note: Note<P>) {}
}

/// The observer of a run at full speed.
pub(crate) struct Unwatched;

impl<P> Observer<P> for Unwatched {
    fn is_watching(&self) -> bool {
        false
    }
}

/// Keeps only the picture that a run leaves behind.
impl Observer for Marks {
    fn follows_steps(&self) -> bool {
        false
    }

    fn mark(&mut self, at: Pos, mark: Mark) {
        self.set(at, mark);
    }
}

/// Passes a run's reports on with its places as numbers, so that one observer serves every geometry, and one copy of
/// each search serves every observer that follows its steps.
pub(crate) struct Numbering<'a> {
    pub(crate) observer: &'a mut dyn Observer<Place>,
    /// The cells that have numbers.
    pub(crate) area: Area,
}

impl<P: Numbered> Observer<P> for Numbering<'_> {
    fn mark(&mut self, at: P, mark: Mark) {
        self.observer.mark(at.number_in(self.area), mark);
    }

    fn score(&mut self, at: P, g: f32, h: f32) {
        self.observer.score(at.number_in(self.area), g, h);
    }

    fn enter(&mut self, at: P, parent: P) {
        self.observer.enter(at.number_in(self.area), parent.number_in(self.area));
    }

    fn bearing(&mut self, bearing: Bearing) {
        self.observer.bearing(bearing);
    }

    fn push(&mut self, rank: Rank, at: P, detail: Detail) {
        self.observer.push(rank, at.number_in(self.area), detail);
    }

    fn pop(&mut self, rank: Rank) {
        self.observer.pop(rank);
    }

    fn step(&mut self, note: Note<P>) {
        self.observer.step(note.renamed(|at| at.number_in(self.area)));
    }
}
