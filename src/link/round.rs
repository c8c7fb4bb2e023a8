//! A round of play: the board, its history, the clock and the score. The time is always passed in.

use std::time::Duration;

use super::drill::Drill;
use super::limits::{Limits, MATCH_BONUS};
use super::occasion::{Occasion, RoundKind};
use super::{Board, Covers, Deal, Link, NoLink, Pair, Piece, Recipe, Search, Slide, Verdict};
use crate::Result;
use crate::grid::Grid;

/// A match this soon after the last one extends the combo.
pub(crate) const COMBO_WINDOW: Duration = Duration::from_secs(4);
const MATCH_POINTS: u32 = 10;
const COMBO_POINTS: u32 = 5;
const LONGEST_COMBO: u32 = 10;
const POINTS_PER_SPARE_SECOND: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BoardMove {
    Match { pair: Pair, at: Duration },
    Shuffle(Grid<Piece>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Playing,
    Paused,
    Stuck,
    Won,
    OutOfTime,
}

/// The help that a player has taken. Undo does not give it back.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Help {
    pub(crate) hints: u32,
    pub(crate) shuffles: u32,
    pub(crate) undos: u32,
    /// Looks at the deal that were not on its clock: in an earlier try, in a copy, or by the solver.
    pub(crate) peeks: u32,
}

/// What a match did, for the screen to follow.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Matched {
    pub(crate) link: Link,
    pub(crate) pieces: [Piece; 2],
    /// The covers that came off, where they stood before anything slid.
    pub(crate) lifted: Covers,
    pub(crate) slides: Vec<Slide>,
}

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) pair: Pair,
    /// Whether it is known to keep the round winnable.
    pub(crate) is_sure: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub(crate) first: Board,
    pub(crate) recipe: Option<Recipe>,
    pub(crate) occasion: Occasion,
    pub(crate) limits: Limits,
    pub(crate) help: Help,
    /// Only a round of words has anything in it.
    pub(crate) drill: Drill,
    /// Those from `done` on have been undone.
    actions: Vec<BoardMove>,
    done: usize,
    board: Board,
    moves: Vec<Pair>,
    /// What is known of the position after each number of actions.
    verdicts: Vec<Option<Verdict>>,
    elapsed: Duration,
    last_tick: Option<Duration>,
    is_paused: bool,
}

impl Round {
    /// A round on a copy of `board`.
    pub(crate) fn on(board: &Board, occasion: Occasion) -> Result<Self> {
        Board::require_playable(board.size())?;
        if board.tiles().next().is_none() {
            return Err(error!(Unsuitable, "round-no-tiles"));
        }
        let mut first = board.clone();
        first.settle();
        Ok(Self {
            board: first.clone(),
            moves: first.moves(),
            first,
            recipe: None,
            occasion,
            help: Help::default(),
            actions: Vec::new(),
            done: 0,
            verdicts: vec![None],
            limits: if let Occasion::Campaign(level) = occasion { level.limits() } else { Limits::default() },
            drill: Drill::default(),
            elapsed: Duration::ZERO,
            last_tick: None,
            is_paused: false,
        })
    }

    pub(crate) fn limited(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    pub(crate) fn dealt(recipe: Recipe, occasion: Occasion) -> Result<Self> {
        let Deal { board, moves } = recipe.deal()?;
        Ok(Self { recipe: Some(recipe), verdicts: vec![Some(Verdict::Solvable(moves))], ..Self::on(&board, occasion)? })
    }

    /// Plays a saved history on a fresh round, checking each action.
    pub(crate) fn restore(mut self, actions: Vec<BoardMove>, undone: usize, elapsed: Duration) -> Result<Self> {
        for (index, action) in actions.into_iter().enumerate() {
            let is_legal = match &action {
                &BoardMove::Match { pair: [a, b], .. } => matches!(self.board.check(a, b, Search::Scan), Ok(Ok(_))),
                BoardMove::Shuffle(grid) => self.is_rearranged(grid),
            };
            if !is_legal {
                return Err(error!(Malformed, "round-bad-move", number = index + 1));
            }
            self.record(action, None);
        }
        self.go_to(self.done.saturating_sub(undone));
        Ok(Self { elapsed, ..self })
    }

    fn is_rearranged(&self, grid: &Grid<Piece>) -> bool {
        let mut board = Board::of(grid.clone(), self.board.rules);
        let stones = |grid: &Grid<Piece>| grid.map(|piece| piece == Piece::STONE);
        stones(grid) == stones(&self.board.grid) && board.census() == self.board.census() && board.settle().is_empty()
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The pairs that link now.
    pub(crate) fn moves(&self) -> &[Pair] {
        &self.moves
    }

    /// Every action, and how many of them are in force.
    pub(crate) fn history(&self) -> (&[BoardMove], usize) {
        (&self.actions, self.done)
    }

    /// The lesson has none, since it is not kept.
    pub(crate) fn kind(&self) -> Option<RoundKind> {
        Some(match self.occasion {
            Occasion::Classic if !self.first.words.is_empty() => RoundKind::Words,
            Occasion::Classic => RoundKind::Classic,
            Occasion::Campaign(_) => RoundKind::Campaign,
            Occasion::Daily(_) => RoundKind::Daily,
            Occasion::OwnBoard => RoundKind::OwnBoard,
            Occasion::Pack(_) => RoundKind::Pack,
            Occasion::Lesson(_) => return None,
        })
    }

    pub(crate) fn par(&self) -> Duration {
        if let Occasion::Campaign(level) = self.occasion { level.par() } else { self.first.par() }
    }

    pub(crate) fn is_fresh(&self) -> bool {
        self.elapsed.is_zero() && self.actions.is_empty()
    }

    /// The same deal from its beginning.
    pub(crate) fn restarted(&self) -> Result<Self> {
        let mut round = Self::on(&self.first, self.occasion)?;
        (round.recipe, round.limits, round.drill) = (self.recipe.clone(), self.limits, self.drill.clone());
        round.verdicts[0].clone_from(&self.verdicts[0]);
        // Going back to the start of a deal that one has seen is an undo.
        round.help.undos = (self.is_assisted() || !self.actions.is_empty()).into();
        Ok(round)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.help != Help::default()
    }

    pub(crate) fn match_times(&self) -> impl Iterator<Item = Duration> {
        self.actions[..self.done].iter().filter_map(|action| match action {
            BoardMove::Match { at, .. } => Some(*at),
            BoardMove::Shuffle(_) => None,
        })
    }

    /// For each match in force, how many quick ones in a row led up to it.
    fn combos(&self) -> impl Iterator<Item = u32> {
        self.match_times().scan((None, 0), |(last, combo): &mut (Option<Duration>, u32), at| {
            *combo = if last.replace(at).is_some_and(|last| at.saturating_sub(last) <= COMBO_WINDOW) {
                *combo + 1
            } else {
                0
            };
            Some(*combo)
        })
    }

    pub(crate) fn score(&self) -> u32 {
        self.combos().map(|combo| MATCH_POINTS + COMBO_POINTS * combo.min(LONGEST_COMBO)).sum()
    }

    /// The time that was left or, with no limit, that was saved on par.
    pub(crate) fn time_bonus(&self) -> u32 {
        let spare = self.time_left().unwrap_or(self.par().saturating_sub(self.elapsed));
        if self.phase() == Phase::Won { POINTS_PER_SPARE_SECOND * spare.as_secs() as u32 } else { 0 }
    }

    /// The share of its time that the chain has left.
    pub(crate) fn chain_left(&self) -> f32 {
        let left = self.match_times().last().map(|last| last.saturating_add(COMBO_WINDOW).saturating_sub(self.elapsed));
        left.unwrap_or_default().div_duration_f32(COMBO_WINDOW).min(1.0)
    }

    /// The number of matches in the chain that the next quick one would extend.
    pub(crate) fn chain(&self) -> u32 {
        let is_alive = self.match_times().last().is_some_and(|last| self.elapsed.saturating_sub(last) <= COMBO_WINDOW);
        if is_alive { self.combos().last().map_or(0, |combo| combo + 1) } else { 0 }
    }

    pub(crate) fn longest_chain(&self) -> u32 {
        self.combos().max().map_or(0, |combo| combo + 1)
    }

    pub(crate) fn time_left(&self) -> Option<Duration> {
        let earned = MATCH_BONUS * self.match_times().count() as u32;
        self.limits.time.map(|time| time.saturating_add(earned).saturating_sub(self.elapsed))
    }

    pub(crate) fn hints_left(&self) -> Option<u32> {
        self.limits.hints.map(|hints| hints.saturating_sub(self.help.hints))
    }

    pub(crate) fn shuffles_left(&self) -> Option<u32> {
        self.limits.shuffles.map(|shuffles| shuffles.saturating_sub(self.help.shuffles))
    }

    pub(crate) fn phase(&self) -> Phase {
        if self.board.tiles().next().is_none() {
            Phase::Won
        } else if self.time_left() == Some(Duration::ZERO) {
            Phase::OutOfTime
        } else if self.is_paused {
            Phase::Paused
        } else if self.moves.is_empty() {
            Phase::Stuck
        } else {
            Phase::Playing
        }
    }

    /// Whether undo, redo and shuffle are allowed.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.phase(), Phase::Playing | Phase::Stuck)
    }

    /// Runs the clock up to `now`, which counts from any fixed moment.
    pub(crate) fn tick(&mut self, now: Duration) {
        if let Some(last) = self.last_tick.replace(now)
            && self.phase() == Phase::Playing
        {
            let passed = now.saturating_sub(last);
            self.elapsed = self.elapsed.saturating_add(self.time_left().map_or(passed, |left| left.min(passed)));
        }
    }

    /// Lets the time up to `now` go by off the clock.
    pub(crate) fn skip_to(&mut self, now: Duration) {
        self.last_tick = Some(now);
    }

    /// Puts the clock forward.
    pub(crate) fn catch_up(&mut self, elapsed: Duration) {
        self.elapsed = self.elapsed.max(elapsed);
    }

    pub(crate) fn count_peek(&mut self) {
        self.help.peeks = self.help.peeks.saturating_add(1);
    }

    pub(crate) fn count_miss(&mut self, pair: Pair) {
        self.drill.miss(&self.board, pair);
    }

    pub(crate) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Carries out what the player asked for before a pause, which would otherwise forbid it. The clock stays still.
    pub(crate) fn despite_pause<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        let was_paused = std::mem::replace(&mut self.is_paused, false);
        let result = act(self);
        self.is_paused = was_paused;
        result
    }

    /// Removes a pair if it links. Gives `None` unless the round is being played.
    pub(crate) fn try_match(&mut self, pair @ [a, b]: Pair) -> Option<std::result::Result<Matched, NoLink>> {
        if self.phase() != Phase::Playing {
            return None;
        }
        let checked = self.board.check(a, b, Search::Scan).ok()?;
        Some(checked.map(|link| {
            let verdict = match self.verdict() {
                Some(Verdict::Solvable(plan))
                    if plan.first().is_some_and(|next| next.contains(&a) && next.contains(&b)) =>
                {
                    Some(Verdict::Solvable(plan[1..].to_vec()))
                }
                Some(Verdict::Unsolvable) => Some(Verdict::Unsolvable),
                _ => None,
            };
            let (pieces, lifted) = (pair.map(|pos| self.board.piece(pos)), self.board.covers_beside(pair));
            let slides = self.record(BoardMove::Match { pair, at: self.elapsed }, verdict);
            self.moves = self.board.moves();
            Matched { link, pieces, lifted, slides }
        }))
    }

    pub(crate) fn can_shuffle(&self) -> bool {
        self.is_live() && self.shuffles_left() != Some(0)
    }

    /// Takes up a [`shuffle`](super::deal::shuffle) of the present board.
    pub(crate) fn shuffle_to(&mut self, deal: Deal) {
        if self.can_shuffle() && self.is_rearranged(&deal.board.grid) {
            self.help.shuffles = self.help.shuffles.saturating_add(1);
            self.record(BoardMove::Shuffle(deal.board.grid), Some(Verdict::Solvable(deal.moves)));
            self.moves = self.board.moves();
        }
    }

    fn record(&mut self, action: BoardMove, verdict: Option<Verdict>) -> Vec<Slide> {
        let slides = action.apply(&mut self.board);
        self.actions.truncate(self.done);
        self.actions.push(action);
        self.done += 1;
        self.verdicts.truncate(self.done);
        self.verdicts.push(verdict);
        slides
    }

    /// The board after the first `actions`.
    pub(crate) fn board_after(&self, actions: usize) -> Board {
        let mut board = self.first.clone();
        for action in &self.actions[..actions] {
            action.apply(&mut board);
        }
        board
    }

    fn go_to(&mut self, done: usize) {
        (self.board, self.done) = (self.board_after(done), done);
        self.moves = self.board.moves();
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_live() && self.done > 0 && self.has_time_for_undo(self.done - 1)
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.is_live() && self.done < self.actions.len()
    }

    /// Whether any time would be left once the matches after `done` had given back what they added.
    pub(crate) fn has_time_for_undo(&self, done: usize) -> bool {
        let undone = self.actions[done.min(self.done)..self.done]
            .iter()
            .filter(|action| matches!(action, BoardMove::Match { .. }));
        self.time_left().is_none_or(|left| left > MATCH_BONUS * undone.count() as u32)
    }

    /// Undoes until only `done` actions are in force.
    pub(crate) fn undo_to(&mut self, done: usize) {
        if self.can_undo() && done < self.done && self.has_time_for_undo(done) {
            self.help.undos = self.help.undos.saturating_add(1);
            self.go_to(done);
        }
    }

    pub(crate) fn redo(&mut self) {
        if self.can_redo() {
            self.go_to(self.done + 1);
        }
    }

    /// What the solver has said of the present position, if it has been asked.
    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.verdicts[self.done].as_ref()
    }

    pub(crate) fn learn(&mut self, verdict: Verdict) {
        self.verdicts[self.done] = Some(verdict);
    }

    /// Spends a hint: the next move of a winning order or, while the solver is undecided, any move.
    pub(crate) fn hint(&mut self) -> Option<Hint> {
        if self.phase() != Phase::Playing || self.hints_left() == Some(0) {
            return None;
        }
        let hint = match self.verdict()? {
            Verdict::Solvable(plan) => Hint { pair: *plan.first()?, is_sure: true },
            Verdict::Undecided => Hint { pair: *self.moves.first()?, is_sure: false },
            Verdict::Unsolvable => return None,
        };
        self.help.hints = self.help.hints.saturating_add(1);
        self.drill.miss(&self.board, hint.pair);
        Some(hint)
    }

    /// The latest earlier position that is known, or that `solve` finds, to be winnable, with its verdict.
    pub(crate) fn last_winnable(&self, solve: impl Fn(&Board) -> Result<Verdict>) -> Result<Option<(usize, Verdict)>> {
        for done in (0..self.done).rev() {
            let verdict = self.verdicts[done].clone().map_or_else(|| solve(&self.board_after(done)), Ok)?;
            if matches!(verdict, Verdict::Solvable(_)) {
                return Ok(Some((done, verdict)));
            }
        }
        Ok(None)
    }
}

impl BoardMove {
    /// The one way in which play, undo, replay and loading change a board.
    pub(crate) fn apply(&self, board: &mut Board) -> Vec<Slide> {
        match self {
            Self::Match { pair, .. } => board.remove(*pair),
            Self::Shuffle(grid) => {
                board.grid = grid.clone();
                board.covers.clear();
                Vec::new()
            }
        }
    }
}
