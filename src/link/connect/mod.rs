//! Whether two tiles link, by which line, and why not.

mod breadth_first;
mod depth_first;
mod scan;

use std::fmt;

use super::{Board, Pair, Piece};
use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Pos, Size, corners};
use crate::observe::{Marks, Note, Observer, Unwatched, arrows_along};
use crate::text::Msg;

choices! {
    /// A way to look for a link. All agree on whether there is one.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Search in "search" {
        /// Casts straight rays, a turn at a time. Finds a best link.
        #[default]
        Scan = "scan",
        /// Breadth first over cell and heading. Finds a best link.
        Bfs = "bfs",
        /// Depth first. Finds some link that does not cross itself.
        Dfs = "dfs",
    }
}

/// A line from one tile to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    corners: Vec<Pos>,
}

impl Link {
    /// The first tile, each turn, and the second tile. Turns may lie just outside the board.
    pub fn corners(&self) -> &[Pos] {
        &self.corners
    }

    /// How often the line turns.
    pub fn turns(&self) -> usize {
        self.corners.len() - 2
    }

    /// The line's length in cells.
    pub fn steps(&self) -> usize {
        self.corners.windows(2).map(|ends| ends[0].manhattan(ends[1]) as usize).sum()
    }

    /// Every cell of the line, both tiles included.
    pub(crate) fn cells(&self) -> Vec<Pos> {
        let mut cells = vec![self.corners[0]];
        for &corner in &self.corners {
            while let Some(dir) = cells[cells.len() - 1].toward(corner) {
                cells.push(cells[cells.len() - 1].step(dir));
            }
        }
        cells
    }
}

/// Why two cells do not link: the first of these that applies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoLink {
    /// They are one cell.
    SameCell,
    /// One of them is empty or a stone.
    NotATile,
    /// The tiles differ.
    DifferentKinds,
    /// Even the best line, given here, turns too often.
    TooManyTurns(Link),
    /// No line joins them at all.
    Enclosed,
    /// One of them is face down or in ice, until a tile beside it goes.
    Covered,
}

impl NoLink {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::SameCell => "same-cell",
            Self::NotATile => "not-a-tile",
            Self::DifferentKinds => "different-kinds",
            Self::Covered => "covered",
            Self::TooManyTurns(_) => "too-many-turns",
            Self::Enclosed => "enclosed",
        }
    }

    pub(crate) fn message(&self) -> Msg {
        match self {
            Self::SameCell => msg!("no-link-same-cell"),
            Self::NotATile => msg!("no-link-not-a-tile"),
            Self::DifferentKinds => msg!("no-link-different-kinds"),
            Self::TooManyTurns(best) => msg!("no-link-too-many-turns", turns = best.turns()),
            Self::Covered => msg!("no-link-covered"),
            Self::Enclosed => msg!("no-link-enclosed"),
        }
    }
}

impl fmt::Display for NoLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// A target that no line reaches.
const NOWHERE: Pos = Pos::new(i32::MIN, i32::MIN);

/// One question, as every search sees it.
struct LinkQuery<'a> {
    board: &'a Board,
    from: Pos,
    to: Pos,
    /// The board with its ring.
    space: Size,
    control: &'a Control,
}

impl<'a> LinkQuery<'a> {
    fn new(board: &'a Board, [from, to]: Pair, control: &'a Control) -> Self {
        Self { board, from, to, space: board.size().padded(1), control }
    }

    /// Whether a line may enter `pos`.
    fn is_open(&self, pos: Pos) -> bool {
        let outside = || self.board.rules.outside && self.space.contains(pos.offset(1, 1));
        pos == self.to || self.board.grid.get(pos).map_or_else(outside, |piece| piece == Piece::EMPTY)
    }

    fn index(&self, pos: Pos) -> usize {
        self.space.index(pos.offset(1, 1))
    }

    /// Numbers a cell together with the heading on entering it.
    fn state(&self, pos: Pos, heading: Dir) -> usize {
        self.index(pos) * 4 + heading as usize
    }
}

/// What going on in `dir` adds to the turns of a line.
fn turn(heading: Option<Dir>, dir: Dir) -> u32 {
    heading.is_some_and(|heading| heading != dir).into()
}

impl Board {
    /// The line that joins two tiles, or why there is none, with the board as it stands. Fails off the board.
    pub fn check(&self, a: Pos, b: Pos, search: Search) -> Result<std::result::Result<Link, NoLink>> {
        self.observe([a, b], search, Dir::FOUR, &Control::default(), &mut Unwatched)
    }

    /// Plays a move: if the two tiles link, they are removed and the others slide as the rules say.
    ///
    /// As in a round and in a [`Verdict`](super::Verdict), the positions are those after the tiles have slid. A pair
    /// that does not link leaves the board as it was.
    ///
    /// ```
    /// use mazelink::Pos;
    /// use mazelink::link::{Board, NoLink};
    ///
    /// let mut board: Board = "ABBA".parse()?;
    /// assert_eq!(board.play(Pos::new(0, 0), Pos::new(0, 1))?, Err(NoLink::DifferentKinds));
    /// assert!(board.play(Pos::new(0, 1), Pos::new(0, 2))?.is_ok());
    /// assert_eq!(board.to_string(), "A..A\n");
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn play(&mut self, a: Pos, b: Pos) -> Result<std::result::Result<Link, NoLink>> {
        let mut settled = self.clone();
        settled.settle();
        let checked = settled.check(a, b, Search::Scan)?;
        if checked.is_ok() {
            settled.remove([a, b]);
            *self = settled;
        }
        Ok(checked)
    }

    pub(crate) fn observe(
        &self,
        pair @ [a, b]: Pair,
        search: Search,
        order: [Dir; 4],
        control: &Control,
        seen: &mut impl Observer,
    ) -> Result<std::result::Result<Link, NoLink>> {
        self.size().require(a)?;
        self.size().require(b)?;
        if a == b {
            return Ok(Err(NoLink::SameCell));
        } else if !self.piece(a).is_tile() || !self.piece(b).is_tile() {
            return Ok(Err(NoLink::NotATile));
        } else if !self.words.go_together(self.piece(a), self.piece(b)) {
            return Ok(Err(NoLink::DifferentKinds));
        } else if self.cover(a).or(self.cover(b)).is_some() {
            return Ok(Err(NoLink::Covered));
        }
        let query = LinkQuery::new(self, pair, control);
        let path = match search {
            Search::Scan => None,
            Search::Bfs => breadth_first::search(&query, order, seen)?,
            Search::Dfs => depth_first::search(&query, order, seen)?,
        };
        if let Some(path) = path {
            arrows_along(&path).for_each(|(pos, arrow)| seen.mark(pos, arrow));
            seen.step(Note::Found(b));
            return Ok(Ok(Link { corners: corners(&path).collect() }));
        }
        seen.step(Note::Exhausted);
        // The scan ignores the turn limit, so it also tells why the other two found nothing.
        Ok(match scan::search(&query, &mut Unwatched) {
            Some(best) if best.turns() <= self.rules.turn_limit() as usize => Ok(best),
            Some(best) => Err(NoLink::TooManyTurns(best)),
            None => Err(NoLink::Enclosed),
        })
    }

    /// The same board without the ring outside it, if it has an empty border of its own. All the same pairs link.
    pub(crate) fn without_second_ring(&self) -> Option<Self> {
        let has_own_ring = self.rules.outside && self.size().border().all(|pos| self.piece(pos) == Piece::EMPTY);
        has_own_ring.then(|| Self { rules: self.rules.with_outside(false), ..self.clone() })
    }

    /// Marks each free cell with the fewest turns that take a line from `from` to it.
    pub(crate) fn zones(&self, from: Pos) -> Marks {
        let mut marks = Marks::with_ring(self.size());
        scan::search(&LinkQuery::new(self, [from, NOWHERE], &Control::default()), &mut marks);
        marks
    }
}
