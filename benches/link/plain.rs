//! The baseline: plain depth-first search with a table of the positions seen, and a player who picks at random.

use std::collections::HashSet;
use std::time::Instant;

use mazelink::Pos;
use mazelink::link::{Gravity, Pair};

/// Kinds by row and column, with a ring of empty cells around them. The rules are the usual ones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table(pub Vec<Vec<u8>>);

impl Table {
    fn is_clear(
        &self,
        (row, col): (usize, usize),
        (to_row, to_col): (usize, usize),
        ends: [(usize, usize); 2],
    ) -> bool {
        let cells = (row.min(to_row)..=row.max(to_row))
            .flat_map(|row| (col.min(to_col)..=col.max(to_col)).map(move |col| (row, col)));
        cells.into_iter().all(|cell| self.0[cell.0][cell.1] == 0 || ends.contains(&cell))
    }

    fn links(&self, a: (usize, usize), b: (usize, usize)) -> bool {
        let by_rows = (0..self.0.len()).map(|row| ((row, a.1), (row, b.1)));
        let by_cols = (0..self.0[0].len()).map(|col| ((a.0, col), (b.0, col)));
        by_rows.chain(by_cols).any(|(one, other)| {
            [(a, one), (b, other), (one, other)].iter().all(|&(from, to)| self.is_clear(from, to, [a, b]))
        })
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        let mut tiles: Vec<_> = (0..self.0.len())
            .flat_map(|row| (0..self.0[0].len()).map(move |col| (self.0[row][col], (row, col))))
            .filter(|tile| tile.0 > 0)
            .collect();
        tiles.sort_unstable();
        let alike = |kind: &[(u8, (usize, usize))]| {
            (0..kind.len()).flat_map(|a| (0..a).map(move |b| [kind[a].1, kind[b].1])).collect::<Vec<_>>()
        };
        let pairs: Vec<_> = tiles.chunk_by(|a, b| a.0 == b.0).flat_map(alike).collect();
        pairs
            .into_iter()
            .filter(|&[a, b]| self.links(a, b))
            .map(|pair| pair.map(|(row, col)| Pos::new(row as i32, col as i32)))
    }

    /// Only `None` and `Down` are known here.
    fn after(&self, pair: Pair, gravity: Gravity) -> Self {
        let mut next = self.clone();
        pair.iter().for_each(|pos| next.0[pos.row as usize][pos.col as usize] = 0);
        for col in pair.iter().filter(|_| gravity == Gravity::Down).map(|pos| pos.col as usize) {
            let mut kinds: Vec<u8> = next.0.iter().map(|row| row[col]).filter(|&kind| kind > 0).collect();
            next.0.iter_mut().rev().skip(1).for_each(|row| row[col] = kinds.pop().unwrap_or(0));
        }
        next
    }

    fn is_cleared(&self) -> bool {
        self.0.iter().flatten().all(|&kind| kind == 0)
    }

    /// `None` once the deadline has passed.
    pub fn solve(&self, gravity: Gravity, seen: &mut HashSet<Self>, deadline: Instant) -> Option<bool> {
        (Instant::now() < deadline).then_some(())?;
        for next in self.pairs().map(|pair| self.after(pair, gravity)) {
            if seen.insert(next.clone()) && next.solve(gravity, seen, deadline)? {
                return Some(true);
            }
        }
        Some(self.is_cleared())
    }

    /// Whether random play wins, and how many moves it had to choose from at each turn.
    pub fn play(&self, gravity: Gravity, mut below: impl FnMut(usize) -> usize) -> (bool, Vec<usize>) {
        let (mut table, mut choices) = (self.clone(), Vec::new());
        loop {
            let pairs: Vec<Pair> = table.pairs().collect();
            if pairs.is_empty() {
                return (table.is_cleared(), choices);
            }
            choices.push(pairs.len());
            table = table.after(pairs[below(pairs.len())], gravity);
        }
    }

    pub fn equal_neighbours(&self) -> usize {
        let across = self.0.iter().flat_map(|row| row.iter().zip(&row[1..]));
        let down = self.0.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
        across.chain(down).filter(|(a, b)| a == b && **a > 0).count()
    }
}
