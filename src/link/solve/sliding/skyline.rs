//! A board whose tiles stand in stacks: on one edge, on two opposite ones, or on both sides of the middle. Under the
//! usual rules its moves follow from the stacks' heights, several times faster than from trying each pair.

use super::facts::{FirstPlace, Footing, PLACES, PositionKey, TALLEST, TileFacts};
use super::tiles::{PackedTile, PairSet, TokenSet};
use crate::link::field::bits;

#[derive(Clone, Copy)]
struct Stack {
    /// From the base up. There is room to move a fixed number of them, which takes no branch.
    tokens: [u8; 2 * (TALLEST + 1)],
    /// A bit for each first height whose tile is still here.
    kept: u32,
    height: usize,
}

impl Stack {
    #[inline]
    fn at(&self, height: usize) -> PackedTile {
        PackedTile(self.tokens[height % self.tokens.len()])
    }

    /// The tile at the top, if any. Nothing is kept in the last slot, to which an empty stack's height wraps.
    #[inline]
    fn top(&self) -> PackedTile {
        self.at(self.height.wrapping_sub(1))
    }

    /// The kinds of eight tiles from a height up, a byte each.
    #[inline]
    fn kinds_from(&self, height: usize) -> u64 {
        let tokens = self.tokens[height..].first_chunk().map_or(0, |&tokens| u64::from_le_bytes(tokens));
        tokens & u64::from_ne_bytes([PackedTile::KIND_BITS; 8])
    }
}

/// The tiles that face the free cells above each stack of a side. Those beyond the ring stay empty.
#[derive(Default)]
struct Views {
    before: [TokenSet; PLACES],
    after: [TokenSet; PLACES],
}

impl Views {
    #[inline]
    fn of(&self, place: usize) -> TokenSet {
        self.before[place] | self.after[place]
    }
}

struct Side {
    stacks: [Stack; PLACES],
    /// For each height, a bit for each place that has a tile there.
    filled: [u32; TALLEST + 1],
}

impl Side {
    /// Takes a tile out of its stack, or puts it back.
    #[inline]
    fn toggle(&mut self, token: PackedTile, origin: FirstPlace) {
        let (stack, bit) = (&mut self.stacks[usize::from(origin.place) % PLACES], 1 << origin.height);
        let at = (stack.kept & (bit - 1)).count_ones() as usize % (TALLEST + 1);
        stack.kept ^= bit;
        let is_back = usize::from(stack.kept & bit != 0);
        let from = at + 1 - is_back;
        stack.tokens.copy_within(from..from + TALLEST + 1, at + is_back);
        if is_back == 1 {
            stack.tokens[at] = token.0;
        }
        self.filled[(stack.height + is_back - 1) % (TALLEST + 1)] ^= 1 << origin.place;
        stack.height = stack.height + 2 * is_back - 1;
    }

    /// The nearest place before this one that has a taller stack, or else the ring's.
    #[inline]
    fn taller_before(&self, place: usize) -> usize {
        (self.filled[self.stacks[place].height % (TALLEST + 1)] & !(!0 << place) | 1).ilog2() as usize
    }

    #[inline]
    fn taller_after(&self, place: usize, far_ring: usize) -> usize {
        (self.filled[self.stacks[place].height % (TALLEST + 1)] & !1 << place | 1 << far_ring).trailing_zeros() as usize
    }

    /// For each place, the tiles that face the free cells above its stack, from the stacks to either hand. Those are
    /// the upper part of the nearest taller stack, and whatever that one faces in turn.
    #[inline]
    fn look_across(&self, facts: &TileFacts, views: &mut Views) {
        let far_ring = facts.far_ring % PLACES;
        let upper_part = |of: usize, over: usize| facts.upward[self.stacks[of % PLACES].at(self.stacks[over].height)];
        for place in 1..far_ring + 1 {
            let taller = self.taller_before(place);
            views.before[place] = upper_part(taller, place) | views.before[taller % PLACES];
        }
        for place in (0..far_ring).rev() {
            let taller = self.taller_after(place, far_ring);
            views.after[place] = upper_part(taller, place) | views.after[taller % PLACES];
        }
    }

    /// Adds the pairs that stand one on the other, or side by side.
    #[inline]
    fn add_neighbours(&self, facts: &TileFacts, tallest: usize, pairs: &mut PairSet) {
        const LOW_BITS: u64 = u64::from_ne_bytes([0x7F; 8]);
        let nonzero = |kinds: u64| (kinds + LOW_BITS) & !LOW_BITS;
        for base in (0..tallest).step_by(8) {
            // Four stacks' findings share a word, so that there are few loops whose length cannot be foreseen.
            for first in (1..facts.far_ring).step_by(4) {
                let mut alike = 0;
                for place in first..facts.far_ring.min(first + 4) {
                    let own = self.stacks[place].kinds_from(base);
                    let is_like = |other: u64| nonzero(own) & !nonzero(own ^ other);
                    let above = is_like(self.stacks[place].kinds_from(base + 1));
                    let beside = is_like(self.stacks[place + 1].kinds_from(base));
                    alike |= (above >> 7 | beside >> 6) << (2 * (place - first));
                }
                for bit in bits(alike) {
                    let (height, place, is_beside) = (base + bit / 8, first + bit % 8 / 2, bit % 2);
                    let other = self.stacks[(place + is_beside) % PLACES].at(height + 1 - is_beside);
                    pairs.add_among(facts.only[self.stacks[place % PLACES].at(height)] | facts.only[other]);
                }
            }
        }
    }
}

/// One position at a time.
pub(super) struct Skyline<'a> {
    facts: &'a TileFacts,
    present: TokenSet,
    key: PositionKey,
    sides: [Side; 2],
    views: [Views; 2],
}

impl<'a> Skyline<'a> {
    /// The cleared board.
    pub(super) fn new(facts: &'a TileFacts) -> Self {
        let stack = Stack { tokens: [0; _], kept: 0, height: 0 };
        let side = || Side { stacks: [stack; PLACES], filled: [0; _] };
        Self {
            facts,
            present: TokenSet::default(),
            key: facts.key[PackedTile::NONE],
            sides: [side(), side()],
            views: Default::default(),
        }
    }

    pub(super) fn key(&self) -> PositionKey {
        self.key
    }

    /// Goes to the position with these tiles, in a time that grows with the difference.
    #[inline]
    pub(super) fn show(&mut self, present: TokenSet) {
        (std::mem::replace(&mut self.present, present) ^ present).for_each(|token| {
            let origin = self.facts.origin[token];
            self.sides[usize::from(origin.side) % 2].toggle(token, origin);
            self.key ^= self.facts.key[token];
        });
    }

    /// The pairs that link, and maybe some with a tile that has left. The middle part of a line lies in a straight run
    /// of free cells, and any two tiles that face one run link.
    pub(super) fn links(&mut self) -> PairSet {
        let (facts, mut pairs) = (self.facts, PairSet::default());
        for ((side, views), tallest) in self.sides.iter().zip(&mut self.views).zip(facts.tallest) {
            if tallest > 0 {
                side.look_across(facts, views);
                side.add_neighbours(facts, tallest, &mut pairs);
            }
        }
        match facts.footing {
            Footing::OneEdge => self.add_one_sided(&mut pairs),
            Footing::Middle => self.add_back_to_back(&mut pairs),
            Footing::BothEdges => self.add_face_to_face(&mut pairs),
        }
        pairs
    }

    /// A line has a run above its stack. The runs across the lines link no more tiles than the ring does.
    #[inline]
    fn add_one_sided(&self, pairs: &mut PairSet) {
        let (only, stacks) = (&self.facts.only, &self.sides[0].stacks[..self.facts.far_ring % PLACES + 1]);
        for (place, stack) in stacks.iter().enumerate() {
            pairs.add_among(self.views[0].of(place) | only[stack.top()]);
        }
        pairs.add_among(stacks.iter().fold(TokenSet::default(), |tops, stack| tops | only[stack.top()]));
        pairs.add_among(stacks.iter().fold(TokenSet::default(), |bases, stack| bases | only[stack.at(0)]));
    }

    /// Likewise on each side, but the two runs of an empty line are one.
    #[inline]
    fn add_back_to_back(&self, pairs: &mut PairSet) {
        let (only, mut ends) = (&self.facts.only, [TokenSet::default(); 2]);
        for place in 0..self.facts.far_ring % PLACES + 1 {
            let stacks = [&self.sides[0].stacks[place], &self.sides[1].stacks[place]];
            if stacks[0].height + stacks[1].height == 0 {
                pairs.add_among(self.views[0].of(place) | self.views[1].of(place));
                continue;
            }
            for side in 0..2 {
                let end = only[stacks[side].top().or(stacks[1 - side].at(0))];
                ends[side] = ends[side] | end;
                pairs.add_among(self.views[side].of(place) | end);
            }
            pairs.add_among(only[stacks[0].at(0)] | only[stacks[1].at(0)]);
        }
        ends.into_iter().for_each(|ends| pairs.add_among(ends));
    }

    /// A line has one run, between its two stacks. A run across the lines goes from one taller stack to the next.
    fn add_face_to_face(&self, pairs: &mut PairSet) {
        let (only, far_ring) = (&self.facts.only, self.facts.far_ring % PLACES);
        let (mut ends, mut tops_up_to, mut tops) =
            ([TokenSet::default(); 2], [TokenSet::default(); PLACES], TokenSet::default());
        for (place, tops_so_far) in tops_up_to[..=far_ring].iter_mut().enumerate() {
            let stacks = [&self.sides[0].stacks[place], &self.sides[1].stacks[place]];
            let own_tops = only[stacks[0].top()] | only[stacks[1].top()];
            pairs.add_among(self.views[0].of(place) | self.views[1].of(place) | own_tops);
            for side in 0..2 {
                ends[side] = ends[side] | only[stacks[side].at(0).or(stacks[1 - side].top())];
            }
            tops = tops | own_tops;
            *tops_so_far = tops;
        }
        ends.into_iter().for_each(|ends| pairs.add_among(ends));
        for (side, tallest) in self.sides.iter().zip(self.facts.tallest) {
            for place in (1..far_ring).filter(|&place| side.stacks[place].height < tallest) {
                let (before, after) = (side.taller_before(place), side.taller_after(place, far_ring));
                pairs.add_among(tops_up_to[after - 1] ^ tops_up_to[before]);
            }
        }
    }
}
