//! The searches that a person in the maze could make: a hand on the wall, and Trémaux's marks.

use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method};
use crate::Result;
use crate::maze::Maze;
use crate::observe::{Exit, Mark, Note, Observer, Reason, Script};

const MOST_STEPS: usize = 100_000_000;

/// A walk so far, and the path that is left of it once its loops are cut out.
pub(super) struct Walker<'a, W: Ways> {
    ways: &'a W,
    stood_on: &'a mut Vec<u32>,
    path: Vec<W::Place>,
    is_on_path: Vec<bool>,
    has_been: Vec<bool>,
    places_seen: usize,
}

impl<'a, W: Ways> Walker<'a, W> {
    pub(super) fn begin(ways: &'a W, stood_on: &'a mut Vec<u32>, seen: &mut impl Observer<W::Place>) -> Self {
        stood_on.clear();
        let (is_on_path, has_been) = (vec![false; ways.count()], vec![false; ways.count()]);
        let mut walk = Self { ways, stood_on, path: Vec::new(), is_on_path, has_been, places_seen: 0 };
        walk.arrive(ways.start(), seen);
        seen.step(Note::Begin(ways.start()));
        walk
    }

    pub(super) fn at(&self) -> W::Place {
        self.path[self.path.len() - 1]
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.ways.is_goal(self.at())
    }

    fn arrive(&mut self, place: W::Place, seen: &mut impl Observer<W::Place>) {
        let index = self.ways.index(place);
        if self.is_on_path[index] {
            while let Some(left) = self.path.pop_if(|last| *last != place) {
                self.is_on_path[self.ways.index(left)] = false;
                seen.mark(left, Mark::DEAD_END);
            }
        } else {
            self.path.push(place);
        }
        self.places_seen += usize::from(!self.has_been[index]);
        (self.is_on_path[index], self.has_been[index]) = (true, true);
        self.stood_on.push(index as u32);
        seen.mark(place, Mark::VISITED);
    }

    pub(super) fn go(&mut self, exit: Exit, reason: Reason, seen: &mut impl Observer<W::Place>) -> Result<()> {
        if self.stood_on.len() > MOST_STEPS {
            return Err(error!(Undecided, "walk-limit"));
        }
        let (from, to) = (self.at(), self.ways.beyond(self.at(), exit));
        if !self.has_been[self.ways.index(to)] {
            seen.enter(to, from);
        }
        seen.mark(from, Mark::leaving(exit));
        self.arrive(to, seen);
        seen.step(Note::Walk { from, exit, to, reason });
        self.ways.tick(self.stood_on.len())
    }

    /// A step and its undoing, which leave the path as it is.
    fn go_and_return(&mut self, exit: Exit, seen: &mut impl Observer<W::Place>) {
        let (from, to) = (self.at(), self.ways.beyond(self.at(), exit));
        self.stood_on.extend([to, from].map(|place| self.ways.index(place) as u32));
        seen.step(Note::Walk { from, exit, to, reason: Reason::NewPassage });
        seen.step(Note::Walk { from: to, exit: self.ways.way_back(from, exit), to: from, reason: Reason::BeenHere });
    }

    pub(super) fn end(self) -> Found<W::Place> {
        Found { expanded: self.places_seen, path: self.has_arrived().then_some(self.path) }
    }
}

pub(super) struct HandOnWall<const IS_LEFT: bool>;
pub(super) type LeftHand = HandOnWall<true>;
pub(super) type RightHand = HandOnWall<false>;

impl<const IS_LEFT: bool> Method for HandOnWall<IS_LEFT> {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::of_walk(if IS_LEFT { msg!("code-left-hand") } else { msg!("code-right-hand") })
    }

    fn accepts(maze: &Maze, _: &mut Memory) -> Result<()> {
        (if IS_LEFT { Algorithm::LeftHand } else { Algorithm::RightHand }).require_four_moves(maze)
    }

    /// Seen from the door that it came in by, the way on the left is the first that is met clockwise, and the way on
    /// the right is the last. That holds for a room of any shape.
    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        let mut walk = Walker::begin(ways, &mut memory.walk, seen);
        let (mut behind, mut entered_by) = (ways.entrance(), vec![0u8; ways.count()]);
        while !walk.has_arrived() {
            let at = walk.at();
            let entries = &mut entered_by[ways.index(at)];
            let is_repeat = *entries >> behind.0 & 1 == 1;
            *entries |= 1 << behind.0;
            let is_open = |exit: &Exit| ways.step(at, *exit).is_ok();
            let round = std::iter::successors(Some(behind), |&exit| Some(ways.clockwise_from(at, exit))).skip(1);
            let mut onward = round.take(ways.exits(at).len() - 1).filter(is_open);
            let chosen = if IS_LEFT { onward.next() } else { onward.last() };
            let way_on = if is_repeat { None } else { chosen.or(Some(behind).filter(is_open)) };
            let Some(exit) = way_on else {
                seen.step(Note::Circled(at));
                return Err(error!(Undecided, "hand-circles"));
            };
            walk.go(exit, if chosen.is_some() { Reason::AlongTheWall } else { Reason::DeadEnd }, seen)?;
            behind = ways.way_back(at, exit);
        }
        Ok(walk.end())
    }
}

/// How often each exit of each place has been walked, either way, in two bits.
struct Chalk(Vec<u16>);

impl Chalk {
    fn marks(&self, index: usize, exit: Exit) -> u16 {
        self.0[index] >> (2 * exit.0) & 3
    }

    fn add(&mut self, index: usize, exit: Exit) {
        self.0[index] += 1 << (2 * exit.0);
    }
}

pub(super) struct Tremaux;

impl Method for Tremaux {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::of_walk(msg!("code-tremaux"))
    }

    fn accepts(maze: &Maze, _: &mut Memory) -> Result<()> {
        Algorithm::Tremaux.require_four_moves(maze)
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        let (mut walk, mut chalk) = (Walker::begin(ways, &mut memory.walk, seen), Chalk(vec![0; ways.count()]));
        while !walk.has_arrived() {
            let from = walk.at();
            let marked = ways.open_exits(from).map(|(exit, to)| (chalk.marks(ways.index(from), exit), exit, to));
            let Some((marks @ (0 | 1), exit, to)) = marked.min_by_key(|&(marks, ..)| marks) else { break };
            let meets_old_marks = marks == 0 && walk.has_been[ways.index(to)];
            for _ in 0..if meets_old_marks { 2 } else { 1 } {
                chalk.add(ways.index(from), exit);
                chalk.add(ways.index(to), ways.way_back(from, exit));
            }
            match marks {
                _ if meets_old_marks => walk.go_and_return(exit, seen),
                0 => walk.go(exit, Reason::NewPassage, seen)?,
                _ => walk.go(exit, Reason::MarkedOnce, seen)?,
            }
        }
        Ok(walk.end())
    }
}
