//! Whether a whole board can be cleared. Exact searches take turns, with growing allowances.

mod orders;
mod pairings;
mod sliding;

use std::time::{Duration, Instant};

use orders::Orders;
use pairings::Pairings;

use super::field::{Field, Tile};
use super::{Board, Gravity, Pair};
use crate::Result;
use crate::control::Control;

/// What the solver found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves clear the board. Each names its tiles as the board stands at that move.
    Solvable(Vec<Pair>),
    /// No order of moves clears it.
    Unsolvable,
    /// The time ran out first.
    Undecided,
}

/// Most boards whose tiles slide are decided within this many turns, and need no search that takes longer to set up.
const QUICK_TURNS: usize = 6;

/// How one turn of a search ended.
enum SearchProgress {
    Win(Vec<[Tile; 2]>),
    NoWin,
    Nothing,
}

/// Counts work, and looks at the clock now and then.
struct Watch<'a> {
    began: Instant,
    limit: Duration,
    control: &'a Control,
    work: usize,
    next_look: usize,
    is_up: bool,
}

impl<'a> Watch<'a> {
    /// The link tests between two looks at the clock.
    const STRIDE: usize = 20_000;

    fn new(limit: Duration, control: &'a Control) -> Self {
        Self { began: Instant::now(), limit, control, work: 0, next_look: Self::STRIDE, is_up: false }
    }

    /// False once the search must stop.
    #[inline]
    fn spend(&mut self, work: usize) -> bool {
        self.work += work;
        if self.work >= self.next_look {
            self.next_look = self.work + Self::STRIDE;
            let spent = self.began.elapsed();
            let millis = |time: Duration| time.as_millis().min(1 << 31) as usize;
            self.is_up = spent >= self.limit || self.control.report(millis(spent), millis(self.limit)).is_err();
        }
        !self.is_up
    }
}

/// 1, 1, 2, 1, 1, 2, 4, …: restart lengths that are never far from the best, whatever the board.
fn luby(mut turn: usize) -> usize {
    while !(turn + 1).is_power_of_two() {
        turn -= (1 << turn.ilog2()) - 1;
    }
    turn.div_ceil(2)
}

impl Board {
    /// The first move of a winning order or else any move, unless tiles have yet to slide into place.
    pub(crate) fn next_move(&self, verdict: &Verdict) -> Option<Pair> {
        let is_settled = Self::require_playable(self.size()).is_ok() && self.clone().settle().is_empty();
        match verdict {
            _ if !is_settled => None,
            Verdict::Solvable(moves) => moves.first().copied(),
            _ => self.moves().first().copied(),
        }
    }

    /// Decides whether the board can be cleared under its rules. Fails past [`Board::MAX_PLAY_SIDE`].
    ///
    /// ```
    /// use std::time::Duration;
    /// use mazelink::link::{Board, Verdict};
    ///
    /// let crossed: Board = "AB\nBA".parse()?;
    /// assert_eq!(crossed.solve(Duration::from_secs(1))?, Verdict::Unsolvable);
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn solve(&self, time_limit: Duration) -> Result<Verdict> {
        self.solve_with(time_limit, &Control::default())
    }

    pub(crate) fn solve_with(&self, limit: Duration, control: &Control) -> Result<Verdict> {
        Self::require_playable(self.size())?;
        if self.odd_kinds().is_some() {
            return Ok(Verdict::Unsolvable);
        }
        let mut watch = Watch::new(limit, control);
        let mut field = Field::new(self);
        let mut orders = Orders::new(&field);
        let mut pairings = (self.rules.gravity == Gravity::None).then(|| Pairings::new(&field));
        for turn in 1.. {
            let found = match (orders.search(&field, luby(turn), &mut watch), &mut pairings) {
                (SearchProgress::Nothing, Some(pairings)) => pairings.search(&field, luby(turn), &mut watch),
                (SearchProgress::Nothing, None) if turn == QUICK_TURNS => sliding::search(self, &field, &mut watch),
                (found, _) => found,
            };
            match found {
                SearchProgress::Win(moves) => return Ok(Verdict::Solvable(field.play(&moves))),
                SearchProgress::NoWin => return Ok(Verdict::Unsolvable),
                SearchProgress::Nothing if watch.is_up => break,
                SearchProgress::Nothing => {}
            }
        }
        control.report(1, 1).map(|()| Verdict::Undecided)
    }
}

/// Small boards are decided before this search gets a turn, so tests call it directly.
#[cfg(test)]
pub(super) fn by_pairings_alone(board: &Board) -> Verdict {
    let (control, mut field) = (Control::default(), Field::new(board));
    match Pairings::new(&field).search(&field, 1 << 20, &mut Watch::new(Duration::MAX, &control)) {
        SearchProgress::Win(moves) => Verdict::Solvable(field.play(&moves)),
        SearchProgress::NoWin => Verdict::Unsolvable,
        SearchProgress::Nothing => Verdict::Undecided,
    }
}
