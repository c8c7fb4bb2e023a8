//! What the solver is asked about a round.

use std::time::Duration;

use crate::Result;
use crate::control::Control;
use crate::link::round::{Hint, Matched};
use crate::link::{Board, Pair, Search, Verdict};

pub(super) const JUDGE_LIMIT: Duration = Duration::from_secs(3);

/// A hint after another pair has gone, if its own two tiles are still there and still link.
pub(super) fn carried(hint: Hint, gone: Pair, matched: &Matched, board: &Board) -> Option<Hint> {
    let follow = |pos| matched.slides.iter().find(|slide| slide.from == pos).map_or(pos, |slide| slide.to);
    let pair @ [a, b] = hint.pair.map(follow);
    let is_whole = !hint.pair.iter().any(|pos| gone.contains(pos));
    (is_whole && matches!(board.check(a, b, Search::Scan), Ok(Ok(_)))).then_some(Hint { pair, is_sure: false })
}

/// The verdict on a board. If any winning order begins with the `hinted` pair, this one does.
pub(super) fn judge(board: &Board, hinted: Option<Pair>, control: &Control) -> Result<Verdict> {
    if let Some(pair) = hinted {
        let mut after = board.clone();
        after.remove(pair);
        if let Verdict::Solvable(rest) = after.solve_with(JUDGE_LIMIT, control)? {
            return Ok(Verdict::Solvable([vec![pair], rest].concat()));
        }
    }
    board.solve_with(JUDGE_LIMIT, control)
}
