//! Plays each level of the second campaign as it is, and as a usual deal on the same cells, with no twist.
//!
//! The simulated player looks at tiles at random until one has a move, and takes that move. A game ends when it is won
//! or stuck. Fewer moves on offer mean more looks, which is what a person feels as a hard board.

use mazelink::Pos;
use mazelink::link::{Board, Piece, Recipe, Search};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const FIRST_LEVEL: usize = 33;
const DEALS: usize = 100;
/// A twist has to cost this many times the looks.
const LEAST_GAIN: f64 = 1.25;

fn cells(board: &Board) -> impl Iterator<Item = Pos> + use<> {
    let (rows, cols) = (board.size().rows() as i32, board.size().cols() as i32);
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

fn tiles(board: &Board) -> Vec<Pos> {
    cells(board).filter(|&pos| board.piece(pos).is_tile()).collect()
}

#[derive(Default)]
struct Tally {
    looks: usize,
    pairs: usize,
    wins: usize,
}

impl Tally {
    fn looks_a_pair(&self) -> f64 {
        self.looks as f64 / self.pairs as f64
    }

    fn play(&mut self, mut board: Board, rng: &mut Pcg32) {
        let mut unseen = tiles(&board);
        while !unseen.is_empty() {
            let tile = unseen.swap_remove(rng.next_u32() as usize % unseen.len());
            self.looks += 1;
            let links = |&other: &Pos| board.check(tile, other, Search::Scan).unwrap().is_ok();
            if let Some(partner) = unseen.iter().copied().find(links) {
                board.play(tile, partner).unwrap().unwrap();
                self.pairs += 1;
                unseen = tiles(&board);
            }
        }
        self.wins += usize::from(tiles(&board).is_empty());
    }
}

/// The level's ID with another seed.
fn recipe(id: &str, seed: usize) -> Recipe {
    let (mut parts, seed): (Vec<&str>, _) = (id.split('-').collect(), seed.to_string());
    parts[3] = &seed;
    parts.join("-").parse().unwrap()
}

/// Its tiles alone: no stones, no covers, the usual rules and the usual kinds.
fn without_twist(level: &Board, seed: usize) -> Recipe {
    let mut plain = Board::new(level.size()).unwrap();
    tiles(level).into_iter().for_each(|pos| plain.set_piece(pos, Piece::tile(1).unwrap()).unwrap());
    Recipe::shaped(&plain, seed as u64).unwrap()
}

fn main() {
    let levels = (1..).zip(include_str!("../tests/stored/campaign.txt").lines()).skip(FIRST_LEVEL - 1);
    let (mut rng, mut hardest) = (Pcg32::new(1, 1), 0.0);
    println!("level  pairs  looks a pair: plain, twist  ratio   won: plain, twist  looks a board");
    for (number, line) in levels {
        let id = line.split(' ').nth(1).unwrap();
        let (mut plain, mut twisted, mut pairs) = (Tally::default(), Tally::default(), 0);
        for seed in 0..DEALS {
            let deal = recipe(id, seed).deal().unwrap();
            pairs = deal.moves().len();
            plain.play(without_twist(deal.board(), seed).deal().unwrap().board().clone(), &mut rng);
            twisted.play(deal.board().clone(), &mut rng);
        }
        let (ratio, looks) = (twisted.looks_a_pair() / plain.looks_a_pair(), twisted.looks_a_pair() * pairs as f64);
        println!(
            "{number:>5} {pairs:>6} {:>20.1} {:>6.1} {ratio:>5.2}x {:>11}% {:>5}% {looks:>14.0}",
            plain.looks_a_pair(),
            twisted.looks_a_pair(),
            100 * plain.wins / DEALS,
            100 * twisted.wins / DEALS,
        );
        assert!(ratio >= LEAST_GAIN, "its twist hardly matters");
        assert!(looks > hardest, "it is no harder than the level before");
        hardest = looks;
    }
}
