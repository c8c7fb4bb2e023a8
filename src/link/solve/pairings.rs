//! Search over how each kind's tiles are paired. Sound only without gravity, where a removal never hurts
//! another pair, so that once the pairs are fixed their order does not matter.

use super::{SearchProgress, Watch};
use crate::link::field::{Field, Tile};

/// The dead ends that a turn of length 1 may meet.
const SETBACKS: usize = 60;

/// A tile, and the partners that it has yet to try.
struct OpenPairing {
    kind: usize,
    tile: Tile,
    partners: Vec<Tile>,
    /// How many moves had been made before it.
    moves: usize,
}

pub(super) struct Pairings {
    /// How often a choice in each kind has failed. Kinds that fail are decided first.
    blame: Vec<u64>,
    last_failed: Option<usize>,
}

/// The board under some choices.
struct State {
    field: Field,
    partner: Vec<Option<Tile>>,
    moves: Vec<[Tile; 2]>,
}

impl State {
    fn make(&mut self, pair: [Tile; 2]) {
        self.field.take_pair(pair);
        self.moves.push(pair);
    }

    fn back_to(&mut self, moves: usize) {
        for pair in self.moves.drain(moves..).rev() {
            self.field.give_pair_back(pair);
        }
    }

    fn unpaired(&self, kind: usize) -> impl Iterator<Item = Tile> {
        self.field.kind(kind).filter(|&tile| self.field.has(tile) && self.partner[usize::from(tile)].is_none())
    }

    fn may_pair(&self, a: Tile, b: Tile) -> bool {
        self.partner[usize::from(a)].map_or(self.partner[usize::from(b)].is_none(), |partner| partner == b)
    }

    fn first_link(&self, kind: usize, wanted: impl Fn(Tile, Tile) -> bool) -> Option<[Tile; 2]> {
        self.field.pairs_of(kind).find(|&[a, b]| wanted(a, b) && self.field.links(a, b))
    }

    /// Makes the moves that cannot be wrong: chosen pairs, and all of a kind's unpaired tiles if they can go now.
    fn make_safe_moves(&mut self, watch: &mut Watch) {
        let mut before = usize::MAX;
        while std::mem::replace(&mut before, self.moves.len()) != self.moves.len() {
            for kind in 0..self.field.kinds() {
                if !watch.spend(self.field.kind(kind).len().pow(2)) {
                    return;
                }
                while let Some(pair) = self.first_link(kind, |a, b| self.partner[usize::from(a)] == Some(b)) {
                    self.make(pair);
                }
                let safe = self.moves.len();
                while let Some(pair) = self.first_link(kind, |a, b| self.may_pair(a, b)) {
                    self.make(pair);
                }
                if self.unpaired(kind).next().is_some() {
                    self.back_to(safe);
                }
            }
        }
    }

    /// Plays a looser game, in which a tile may leave with any allowed partner, even one that has left already.
    /// If that clears the board, gives its moves; if not, the real game cannot be won either.
    fn relaxed(&mut self, watch: &mut Watch) -> Option<Vec<(usize, [Tile; 2])>> {
        let pairs_of =
            |kind| self.field.pairs_of(kind).filter(|&[a, b]| self.may_pair(a, b)).map(move |pair| (kind, pair));
        let mut waiting: Vec<_> = (0..self.field.kinds()).flat_map(pairs_of).collect();
        let (mut played, mut taken, field) = (Vec::new(), Vec::new(), &mut self.field);
        let mut before = usize::MAX;
        while std::mem::replace(&mut before, taken.len()) != taken.len() && watch.spend(waiting.len()) {
            waiting.retain(|&(kind, [a, b])| {
                let is_wanted = field.has(a) || field.has(b);
                let goes = is_wanted && field.links(a, b);
                if goes {
                    played.push((kind, [a, b]));
                    for tile in [a, b] {
                        if field.has(tile) {
                            field.take(tile);
                            taken.push(tile);
                        }
                    }
                }
                is_wanted && !goes
            });
        }
        let cleared = field.left() == 0;
        taken.into_iter().rev().for_each(|tile| field.give_back(tile));
        cleared.then_some(played)
    }
}

impl Pairings {
    pub(super) fn new(field: &Field) -> Self {
        Self { blame: vec![0; field.kinds()], last_failed: None }
    }

    /// The kind that failed last, or else the most blamed; in it, the pair that the looser game took first.
    fn choose(&self, state: &State, played: &[(usize, [Tile; 2])]) -> Option<OpenPairing> {
        let is_open = |&&(kind, [a, _]): &&(usize, [Tile; 2])| {
            state.partner[usize::from(a)].is_none() && state.unpaired(kind).nth(2).is_some()
        };
        let urge = |&&(kind, _): &&(usize, [Tile; 2])| (self.last_failed == Some(kind), self.blame[kind]);
        let &(kind, [tile, likely]) = played.iter().rev().filter(is_open).max_by_key(urge)?;
        let mut partners: Vec<Tile> = state.unpaired(kind).filter(|&other| other != tile).collect();
        partners.sort_by_key(|&other| (other == likely, state.field.links(tile, other)));
        Some(OpenPairing { kind, tile, partners, moves: state.moves.len() })
    }

    pub(super) fn search(&mut self, field: &Field, length: usize, watch: &mut Watch) -> SearchProgress {
        let mut state = State { field: field.clone(), partner: vec![None; field.len()], moves: Vec::new() };
        let (mut choices, mut setbacks) = (Vec::<OpenPairing>::new(), 0);
        loop {
            state.make_safe_moves(watch);
            if state.field.left() == 0 {
                return SearchProgress::Win(state.moves);
            }
            let next = state.relaxed(watch).and_then(|played| self.choose(&state, &played));
            if watch.is_up || setbacks > length * SETBACKS {
                return SearchProgress::Nothing;
            }
            match (next, choices.last()) {
                (Some(choice), _) => choices.push(choice),
                (None, Some(failed)) => {
                    self.blame[failed.kind] += 1;
                    self.last_failed = Some(failed.kind);
                    setbacks += 1;
                }
                (None, None) => {}
            }
            loop {
                let Some(choice) = choices.last_mut() else { return SearchProgress::NoWin };
                state.back_to(choice.moves);
                if let Some(old) = state.partner[usize::from(choice.tile)].take() {
                    state.partner[usize::from(old)] = None;
                }
                if let Some(partner) = choice.partners.pop() {
                    state.partner[usize::from(choice.tile)] = Some(partner);
                    state.partner[usize::from(partner)] = Some(choice.tile);
                    break;
                }
                choices.pop();
            }
        }
    }
}
