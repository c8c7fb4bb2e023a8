//! How hard a maze is for a person: how often it lures a seeker who heads for the far end.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::lattice::Room;
use super::maze::RoomMaze;
use crate::text::Msg;
use crate::{Error, Result};

/// A side way of fewer rooms is seen to end, and lures nobody.
const LURE_DEPTH: u32 = 3;
const FEWEST_LURES: [usize; 10] = [1, 4, 5, 6, 7, 9, 10, 12, 13, 15];
/// The percentage of the rooms that the seeker has to enter at level 10.
const PERCENT_AT_TOP: usize = 70;

choices! {
    pub(crate) enum Difficulty in "difficulty" {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Difficulty {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Easy => Level(2),
            Self::Normal => Level::MIDDLE,
            Self::Hard => Level(9),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const MIDDLE: Self = Self(5);
    pub(crate) const LAST: Self = Self(10);

    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn label(self) -> Msg {
        msg!("maze-level", level = self.number())
    }

    /// Its entry in a table that has one for each level.
    pub(crate) fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[self.number() - 1]
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        match self.0 {
            ..=3 => Difficulty::Easy,
            4..=7 => Difficulty::Normal,
            _ => Difficulty::Hard,
        }
    }

    /// The side, in rooms, of a maze that is given no size.
    pub(crate) fn usual_side(self) -> f32 {
        self.pick([6.0, 9.0, 11.0, 13.0, 15.0, 18.0, 22.0, 26.0, 32.0, 44.0])
    }

    pub(super) fn lures(self) -> RangeInclusive<usize> {
        self.pick(FEWEST_LURES)..=FEWEST_LURES.get(self.number()).map_or(usize::MAX, |next| next - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = text.trim().parse::<u8>().ok();
        Self::all().find(|level| Some(level.0) == number).ok_or_else(|| error!(BadArgument, "bad-level", level = text))
    }
}

/// What the seeker meets on its way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Measure {
    pub(crate) lures: usize,
    /// How many of each hundred rooms it enters.
    pub(crate) percent: usize,
}

impl Measure {
    /// People also solve backward, so a maze is only as hard as its easier direction.
    pub(super) fn of_both([forward, backward]: [Self; 2]) -> Self {
        Self { lures: forward.lures.min(backward.lures), percent: forward.percent.min(backward.percent) }
    }

    pub(crate) fn level(self) -> Level {
        let is_reached = |level: &Level| {
            self.lures >= *level.lures().start() && (*level < Level::LAST || self.percent >= PERCENT_AT_TOP)
        };
        Level::all().rfind(is_reached).unwrap_or(Level::FIRST)
    }
}

/// A room on the seeker's way.
struct SeekerStep {
    room: Room,
    /// The longest way down from it that has been given up.
    depth: u32,
}

/// Walks depth first, and at each fork takes the room that lies nearest to the far end.
pub(super) struct Seeker {
    rooms: usize,
    is_entered: Vec<bool>,
    way: Vec<SeekerStep>,
}

impl Seeker {
    /// For a maze with so many places, of which so many are rooms.
    pub(super) fn new(places: usize, rooms: usize) -> Self {
        Self { rooms, is_entered: vec![false; places], way: Vec::new() }
    }

    /// Gives nothing if there is no way.
    pub(super) fn seek<W: Iterator<Item = Room>>(
        &mut self,
        [from, to]: [Room; 2],
        ways: impl Fn(Room) -> W,
        distance: impl Fn(Room) -> u64,
    ) -> Option<Measure> {
        let Self { is_entered, way, .. } = self;
        is_entered.fill(false);
        way.clear();
        let (mut next, mut entered) = (Some(from), 0);
        while next != Some(to) {
            match next {
                Some(room) => {
                    is_entered[room.index()] = true;
                    entered += 1;
                    way.push(SeekerStep { room, depth: 0 });
                }
                None => {
                    let (given_up, fork) = (way.pop()?, way.last_mut()?);
                    fork.depth = fork.depth.max(given_up.depth + 1);
                }
            }
            // A distance takes time to work out, so only forks ask for one.
            let nearer = |a: Room, b: Room| if (distance(a), a) < (distance(b), b) { a } else { b };
            next = ways(way.last()?.room).filter(|room| !is_entered[room.index()]).reduce(nearer);
        }
        let lures = way.iter().filter(|step| step.depth >= LURE_DEPTH).count();
        Some(Measure { lures, percent: 100 * (entered + 1) / self.rooms })
    }
}

/// The mean of a room's outline as the JSON gives it, so that anyone can repeat the measure from that.
#[derive(Clone, Copy, Default)]
pub(super) struct Centre {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Centre {
    /// In millionths, so that rooms which lie equally far tie on every platform.
    pub(super) fn distance(self, other: Self) -> u64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        ((x * x + y * y).sqrt() * 1e6).round() as u64
    }
}

impl RoomMaze {
    /// A room's outline, to a thousandth.
    pub(crate) fn published_outline(&self, room: Room) -> Vec<[f64; 2]> {
        let rounded = |length: f32| (f64::from(length) * 1000.0).round() / 1000.0;
        self.lattice.outline(room).iter().map(|point| [point.x, point.y].map(rounded)).collect()
    }

    pub(super) fn centre(&self, room: Room) -> Centre {
        let outline = self.published_outline(room);
        let mean = |axis: usize| outline.iter().map(|point| point[axis]).sum::<f64>() / outline.len() as f64;
        Centre { x: mean(0), y: mean(1) }
    }

    /// A maze with no way through has none.
    pub(crate) fn measure(&self) -> Option<Measure> {
        let mut seeker = Seeker::new(self.lattice.len(), self.rooms().count());
        let mut seek = |from: Room, to: Room| {
            let far_end = self.centre(to);
            seeker.seek([from, to], |room| self.ways(room), |room| self.centre(room).distance(far_end))
        };
        let [start, goal] = self.end_rooms();
        Some(Measure::of_both([seek(start, goal)?, seek(goal, start)?]))
    }
}
