//! The whole-board solver beside plain search, and the dealer's speed and difficulties.

mod plain;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use mazelink::link::{Board, Difficulty, Gravity, Recipe, Rules, Search, Verdict};
use mazelink::{Pos, Size};
use plain::Table;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const LIMIT: Duration = Duration::from_secs(1);
const HINT_LIMIT: Duration = Duration::from_millis(100);
/// The baseline runs out of time so often that it gets only the first boards.
const BASELINE_BOARDS: usize = 40;

fn below(rng: &mut Pcg32, bound: usize) -> usize {
    rng.next_u64() as usize % bound
}

fn random_board(rows: usize, cols: usize, kinds: usize, rng: &mut Pcg32) -> Board {
    let mut tiles: Vec<String> = (0..rows * cols).map(|tile| (tile / 2 % kinds + 1).to_string()).collect();
    (1..tiles.len()).rev().for_each(|last| tiles.swap(last, below(rng, last + 1)));
    tiles.chunks(cols).map(|row| row.join(" ") + "\n").collect::<String>().parse().unwrap()
}

fn table(board: &Board) -> Table {
    let kind = |row, col| board.name(board.piece(Pos::new(row, col))).parse().unwrap();
    Table(
        (-1..=board.size().rows() as i32)
            .map(|row| (-1..=board.size().cols() as i32).map(|col| kind(row, col)).collect())
            .collect(),
    )
}

/// Each run is its time and its verdict.
fn summary(mut runs: Vec<(Duration, Option<bool>)>) -> String {
    runs.sort();
    let share = |test: fn(Option<bool>) -> bool| {
        100.0 * runs.iter().filter(|run| test(run.1)).count() as f64 / runs.len() as f64
    };
    let millis = |percent: usize| runs[(runs.len() - 1) * percent / 100].0.as_secs_f64() * 1e3;
    let (decided, solvable) = (share(|verdict| verdict.is_some()), share(|verdict| verdict == Some(true)));
    format!(
        "{:>4} boards  decided {decided:>5.1}%  solvable {solvable:>5.1}%  median {:>8.2} ms  99th {:>7.1} ms",
        runs.len(),
        millis(50),
        millis(99)
    )
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed(), result)
}

fn solver(rows: usize, cols: usize, kinds: usize, gravity: Gravity, count: usize) {
    let (mut rng, mut ours, mut baseline) = (Pcg32::new(1, 1), Vec::new(), Vec::new());
    for index in 0..count {
        let mut board = random_board(rows, cols, kinds, &mut rng);
        board.set_rules(Rules::default().with_gravity(gravity));
        let (time, verdict) = timed(|| board.solve(LIMIT).unwrap());
        let verdict = (verdict != Verdict::Undecided).then_some(verdict != Verdict::Unsolvable);
        ours.push((time, verdict));
        if index < BASELINE_BOARDS && matches!(gravity, Gravity::None | Gravity::Down) {
            let mut seen = HashSet::new();
            baseline.push(timed(|| table(&board).solve(gravity, &mut seen, Instant::now() + LIMIT)));
            assert!(
                baseline[index].1.zip(verdict).is_none_or(|(plain, own)| plain == own),
                "the verdicts differ on\n{board}"
            );
        }
    }
    println!("{rows:>2} × {cols} {gravity:<9} mazelink {}", summary(ours));
    if !baseline.is_empty() {
        println!("{:17} plain    {}", "", summary(baseline));
    }
}

/// Normal deals after some random moves, up to half of the game.
fn strayed(gravity: Gravity, count: u64) {
    let mut rng = Pcg32::new(4, 4);
    let run = |seed: u64| {
        let recipe = Recipe::new(Size::new(8, 18).unwrap(), seed).unwrap();
        let mut board = recipe.with_rules(Rules::default().with_gravity(gravity)).deal().unwrap().board().clone();
        for _ in 0..=below(&mut rng, 36) {
            let cells = || (0..8 * 18).map(|index| Pos::new(index / 18, index % 18));
            let pairs = cells().flat_map(|a| cells().filter(move |&b| a < b).map(move |b| [a, b]));
            let moves: Vec<_> = pairs
                .filter(|&[a, b]| board.piece(a) == board.piece(b) && board.check(a, b, Search::Scan).unwrap().is_ok())
                .collect();
            let Some(&[a, b]) = moves.get(below(&mut rng, moves.len().max(1))) else { break };
            board.play(a, b).unwrap().unwrap();
        }
        let (time, verdict) = timed(|| board.solve(HINT_LIMIT).unwrap());
        (time, (verdict != Verdict::Undecided).then_some(verdict != Verdict::Unsolvable))
    };
    println!(" 8 × 18 {gravity:<9} strayed  {}", summary((0..count).map(run).collect()));
}

fn random_play(name: &str, gravity: Gravity, boards: impl Iterator<Item = Board>) {
    let mut rng = Pcg32::new(2, 2);
    let games: Vec<_> = boards
        .map(|board| table(&board))
        .map(|table| (table.equal_neighbours(), table.play(gravity, |bound| below(&mut rng, bound))))
        .collect();
    let mean = |figure: &dyn Fn(usize, bool, &[usize]) -> f64| {
        games.iter().map(|(twins, (won, choices))| figure(*twins, *won, choices)).sum::<f64>() / games.len() as f64
    };
    println!(
        "8 × 18 {gravity:<5} {name:<7} random play wins {:>3.0}%  first moves {:>4.1}  moves a turn {:>4.1}  equal neighbours {:>4.1}",
        mean(&|_, won, _| 100.0 * f64::from(u8::from(won))),
        mean(&|_, _, choices| choices.first().copied().unwrap_or(0) as f64),
        mean(&|_, _, choices| choices.iter().sum::<usize>() as f64 / choices.len().max(1) as f64),
        mean(&|twins, _, _| twins as f64),
    );
}

fn dealer(gravities: &[Gravity]) {
    let deal = |rows, cols, difficulty, gravity, seed| {
        let recipe = Recipe::new(Size::new(rows, cols).unwrap(), seed).unwrap();
        recipe.with_difficulty(difficulty).with_rules(Rules::default().with_gravity(gravity)).deal().unwrap()
    };
    let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    for gravity in [Gravity::None, Gravity::Down] {
        let mut rng = Pcg32::new(3, 3);
        random_play("random", gravity, (0..400).map(|_| random_board(8, 18, 36, &mut rng)));
        for difficulty in difficulties {
            random_play(
                &difficulty.to_string(),
                gravity,
                (0..400).map(|seed| deal(8, 18, difficulty, gravity, seed).board().clone()),
            );
        }
    }
    for ((rows, cols), difficulty) in
        [(8, 18), (16, 30)].into_iter().flat_map(|size| difficulties.map(|own| (size, own)))
    {
        let times = gravities
            .iter()
            .flat_map(|&gravity| (0..10).map(move |seed| timed(|| deal(rows, cols, difficulty, gravity, seed)).0));
        println!(
            "{rows:>2} × {cols} {difficulty:<7} slowest of 90 deals {:.1} ms",
            times.max().unwrap().as_secs_f64() * 1e3
        );
    }
}

fn main() {
    let names = ["none", "down", "up", "left", "right", "outward-h", "inward-h", "outward-v", "inward-v"];
    let gravities: [Gravity; 9] = names.map(|name| name.parse().unwrap());
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|own| own == name);
    for (index, gravity) in gravities.into_iter().enumerate().filter(|&(index, _)| is_wanted(names[index])) {
        solver(8, 18, 36, gravity, if index < 2 { 2000 } else { 100 });
        strayed(gravity, 400);
    }
    if is_wanted("large") {
        solver(16, 30, 42, Gravity::None, 500);
    }
    if is_wanted("dealer") {
        dealer(&gravities);
    }
}
