mod words;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::campaign::{CampaignLevel, daily};
use super::limits::MATCH_BONUS;
use super::occasion::Occasion;
use super::round::{COMBO_WINDOW, Phase, Round};
use super::*;
use crate::choice::Choice;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::rng::Rng;
use crate::{ErrorKind, arbitrary};

const AMPLE: Duration = Duration::from_secs(60);

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The least (turns, steps) of any line, by relaxing every step until nothing changes.
fn best_line(board: &Board, [a, b]: Pair) -> Option<(usize, usize)> {
    let is_free = |pos: Pos| {
        Area::of(board.size()).grown(board.rules.outside.into()).contains(pos) && board.piece(pos) == Piece::EMPTY
    };
    let (mut best, mut changed) = (HashMap::new(), vec![(a, None, (0, 0))]);
    while let Some((from, heading, (turns, steps))) = changed.pop() {
        for dir in Dir::FOUR.into_iter().filter(|&dir| from != b && (from.step(dir) == b || is_free(from.step(dir)))) {
            let next = (turns + usize::from(heading.is_some_and(|own| own != dir)), steps + 1);
            if best.get(&(from.step(dir), dir)).is_none_or(|&old| next < old) {
                best.insert((from.step(dir), dir), next);
                changed.insert(0, (from.step(dir), Some(dir), next));
            }
        }
    }
    Dir::FOUR.iter().filter_map(|&dir| best.get(&(b, dir)).copied()).min()
}

fn alike_pairs(board: &Board) -> Vec<Pair> {
    let pairs = board.tiles().flat_map(|a| board.tiles().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.0 < b.0 && board.words.partner(a.1) == b.1).map(|(a, b)| [a.0, b.0]).collect()
}

fn links(board: &Board, [a, b]: Pair) -> bool {
    board.check(a, b, Search::Scan).unwrap().is_ok()
}

fn clears(board: &Board, moves: &[Pair]) -> bool {
    let mut board = board.clone();
    moves.iter().all(|&[a, b]| board.play(a, b).unwrap().is_ok()) && board.tiles().next().is_none()
}

fn check_links(board: &Board) {
    let moves = board.moves();
    for pair @ [a, b] in alike_pairs(board) {
        let (best, context) = (best_line(board, pair), format!("{a} {b} {:?}\n{board}", board.rules));
        let is_linked = best.is_some_and(|(turns, _)| turns <= board.rules.turn_limit() as usize);
        assert_eq!(moves.contains(&pair), is_linked, "{context}");
        for &search in Search::ALL {
            let (is_ok, line) = match board.check(a, b, search).unwrap() {
                Ok(line) => (true, Some(line)),
                Err(NoLink::TooManyTurns(line)) => (false, Some(line)),
                Err(_) => (false, None),
            };
            assert_eq!((is_ok, line.is_some()), (is_linked, best.is_some()), "{search} {context}");
            let Some(line) = line else { continue };
            let cells = line.cells();
            assert!(cells[1..line.steps()].iter().all(|&pos| board.piece(pos) == Piece::EMPTY), "{search} {context}");
            assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len(), "{search} {context}");
            let is_any_link = search == Search::Dfs && is_linked && line.turns() <= board.rules.turn_limit() as usize;
            assert!(is_any_link || Some((line.turns(), line.steps())) == best, "{search} {context}");
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(250))]

    #[test]
    fn every_search_and_the_bit_masks_agree_with_brute_force(board in arbitrary::board(1..=6, 1..=7, Just(["1", "2", "3"]))) {
        check_links(&Board { rules: board.rules.with_gravity(Gravity::None), ..board });
    }
}

#[test]
fn reasons_come_in_their_order() {
    let board = board("A#B.\n###A\n.C#.\nC###");
    let why = |a: &str, b: &str| {
        board.clone().check(a.parse().unwrap(), b.parse().unwrap(), Search::Bfs).unwrap().unwrap_err().name()
    };
    assert_eq!(
        [why("0,1", "0,1"), why("0,0", "0,1"), why("0,0", "0,2")],
        ["same-cell", "not-a-tile", "different-kinds"]
    );
    let inside = Board { rules: Rules::default().with_outside(false), ..board };
    assert_eq!(inside.check(Pos::new(0, 0), Pos::new(1, 3), Search::Dfs), Ok(Err(NoLink::Enclosed)));
}

#[test]
fn tiles_stop_at_the_edge_the_middle_and_stones() {
    let settled = |gravity| {
        let mut board = Board { rules: Rules::default().with_gravity(gravity), ..board(".A.B.#.C.") };
        board.settle();
        board.to_string()
    };
    let wanted = ["AB...#C..\n", "...AB#..C\n", "AB...#..C\n", "..AB.#C..\n", ".A.B.#.C.\n"];
    assert_eq!(
        [Gravity::Left, Gravity::Right, Gravity::OutwardH, Gravity::InwardH, Gravity::Down].map(settled),
        wanted
    );
}

fn is_winnable(board: &Board, lost: &mut HashSet<(Grid<Piece>, Covers)>) -> bool {
    let after = |pair| {
        let mut next = board.clone();
        next.remove(pair);
        next
    };
    board.tiles().next().is_none()
        || lost.insert((board.grid.clone(), board.covers.clone()))
            && alike_pairs(board).into_iter().any(|pair| links(board, pair) && is_winnable(&after(pair), lost))
}

/// A nearly full small board on which every tile has a partner. Half of them have no gravity.
fn paired_board() -> impl Strategy<Value = Board> {
    let pairs = (4..13u16).prop_flat_map(|kinds| prop::collection::vec(1..=kinds, 8));
    let order = Just((0..16).collect::<Vec<usize>>()).prop_shuffle();
    let filling = prop::option::of(prop::array::uniform2(prop::sample::select(&[Piece::EMPTY, Piece::STONE][..])));
    (3..=4usize, pairs, order, filling, arbitrary::rules(), any::<bool>()).prop_map(
        |(rows, pairs, order, filling, rules, slides)| {
            let size = Size::known(rows, 4);
            let mut pieces: Vec<Piece> = pairs.iter().flat_map(|&kind| [Piece(kind); 2]).collect();
            pieces[..2].copy_from_slice(&filling.unwrap_or([Piece(pairs[0]); 2]));
            let cells = order.iter().filter(|&&index| index < size.area()).map(|&index| pieces[index]).collect();
            Board::of(Grid::from_cells(size, cells), if slides { rules } else { rules.with_gravity(Gravity::None) })
        },
    )
}

fn is_solvable_by_brute_force(board: &Board) -> bool {
    let mut settled = board.clone();
    settled.settle();
    is_winnable(&settled, &mut HashSet::new())
}

proptest! {
    #![proptest_config(arbitrary::cases(500))]

    #[test]
    fn the_solver_agrees_with_brute_force(board in paired_board()) {
        let mut verdicts = vec![board.solve(AMPLE).unwrap()];
        if board.rules.gravity == Gravity::None { verdicts.push(solve::by_pairings_alone(&board)); }
        for verdict in verdicts {
            let is_right = match &verdict {
                Verdict::Solvable(moves) => clears(&board, moves),
                verdict => *verdict == Verdict::Unsolvable && !is_solvable_by_brute_force(&board),
            };
            prop_assert!(is_right, "{:?} on\n{}", verdict, board);
        }
    }
}

#[test]
fn the_solver_is_tried_on_both_verdicts() {
    let (boards, mut runner) = (paired_board(), TestRunner::deterministic());
    let solvable =
        (0..200).filter(|_| is_solvable_by_brute_force(&boards.new_tree(&mut runner).unwrap().current())).count();
    assert!((40..160).contains(&solvable), "{solvable}");
}

#[test]
fn an_odd_kind_is_named_and_a_large_board_refused() {
    let odd = board("AAB\nC.C");
    assert_eq!((odd.solve(AMPLE), odd.odd_kinds()), (Ok(Verdict::Unsolvable), Some("B".to_owned())));
    assert!(Board::new(Size::known(61, 2)).unwrap().solve(AMPLE).unwrap_err().kind() == ErrorKind::TooLarge);
}

#[test]
fn with_no_time_a_large_board_is_undecided() {
    let deal = Recipe::new(Size::known(60, 60), 1).unwrap().with_difficulty(Difficulty::Easy).deal().unwrap();
    assert_eq!(deal.board.solve(Duration::ZERO), Ok(Verdict::Undecided));
}

/// A shape that is full, or a tenth stones.
fn deal_recipe() -> impl Strategy<Value = Recipe> {
    let stones = prop::option::of(prop::collection::vec(prop::bool::weighted(0.1), 48));
    (arbitrary::size(2..=6, 3..=8), stones, arbitrary::rules(), arbitrary::choice(), 0..1000u64).prop_filter_map(
        "a shape needs room for a pair",
        |(size, stones, rules, difficulty, seed)| {
            let is_stone = |pos| stones.as_ref().is_some_and(|stones| stones[size.index(pos)]);
            let shape =
                Board::of(Grid::from_fn(size, |pos| if is_stone(pos) { Piece::STONE } else { Piece(1) }), rules);
            Some(Recipe::shaped(&shape, seed).ok()?.with_difficulty(difficulty))
        },
    )
}

proptest! {
    // Stones can seal a shape off, but few deals may be refused for that.
    #![proptest_config(ProptestConfig { max_global_rejects: 10, ..arbitrary::cases(150) })]

    #[test]
    fn deals_and_shuffles_can_be_won_under_any_rules(recipe in deal_recipe()) {
        prop_assert_eq!(&recipe.to_string().parse::<Recipe>().unwrap(), &recipe);
        let dealt = recipe.deal();
        prop_assume!(dealt.is_ok());
        let Deal { mut board, moves } = dealt.unwrap();
        prop_assert!(clears(&board, &moves));
        let counts: Vec<usize> = board.census().into_values().collect();
        prop_assert!(counts.len() == recipe.kinds && counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2);
        board.settle();
        board.remove(moves[0]);
        let shuffled = deal::shuffle(&board, &mut Rng::new(recipe.seed)).unwrap();
        prop_assert!(shuffled.board.census() == board.census() && clears(&shuffled.board, &shuffled.moves));
    }
}

#[test]
fn a_shuffle_moves_tiles_when_it_must_and_says_when_it_cannot() {
    let inside = |text: &str| Board { rules: Rules::default().with_outside(false), ..board(text) };
    let moved = deal::shuffle(&inside("A#.\n##.\n.#A").clone(), &mut Rng::new(1)).unwrap();
    assert!(clears(&moved.board, &moved.moves) && moved.board.piece(Pos::new(0, 0)) == Piece::EMPTY);
    assert!(deal::shuffle(&inside("A#.#A"), &mut Rng::new(1)).unwrap_err().kind() == ErrorKind::Unsuitable);
    assert!(Recipe::shaped(&inside("A#A"), 1).unwrap().deal().unwrap_err().kind() == ErrorKind::Unsuitable);
}

#[test]
fn random_play_wins_easy_deals_most_and_hard_ones_least() {
    let wins = |&difficulty: &Difficulty| {
        let wins = |seed| {
            let (mut board, mut rng) = (
                Recipe::new(Size::known(6, 14), seed).unwrap().with_difficulty(difficulty).deal().unwrap().board,
                Rng::new(seed),
            );
            while let Some(pair) = rng.pick(&board.moves()) {
                board.remove(pair);
            }
            board.tiles().next().is_none()
        };
        (0..80).filter(|&seed| wins(seed)).count()
    };
    let wins: Vec<usize> = Difficulty::ALL.iter().map(wins).collect();
    assert!(wins[0] > wins[1] + 4 && wins[1] > wins[2] + 8, "{wins:?}");
}

#[test]
fn hints_alone_win_under_every_gravity() {
    for (seed, &gravity) in (0..).zip(Gravity::ALL) {
        let recipe = Recipe::new(Size::known(6, 10), seed).unwrap().with_rules(Rules::default().with_gravity(gravity));
        // On a bare board the round does not know the dealer's order, so the hints are the solver's.
        let mut round =
            Round::on(recipe.with_difficulty(Difficulty::Hard).deal().unwrap().board(), Occasion::OwnBoard).unwrap();
        while round.phase() == Phase::Playing {
            round.learn(round.board().solve(AMPLE).unwrap());
            let hint = round.hint().unwrap();
            assert!(hint.is_sure && round.try_match(hint.pair).unwrap().is_ok());
        }
        assert_eq!((round.phase(), round.help.hints), (Phase::Won, 30), "{gravity}");
    }
}

#[test]
fn the_campaign_has_every_gravity_and_each_level_deals() {
    let gravities: HashSet<Gravity> = CampaignLevel::all().map(|level| level.shape().rules.gravity).collect();
    assert!(gravities.len() == 9 && CampaignLevel::all().count() >= 18);
    for (seed, level) in (0..).zip(CampaignLevel::all()) {
        let deal = level.recipe(seed).unwrap().deal().unwrap();
        assert!(
            clears(&deal.board, &deal.moves) && deal.board.tiles().count() == level.shape().tiles().count(),
            "{level:?}"
        );
    }
    assert_eq!(daily(20_270_101).unwrap().to_string(), "L1-8x18k36-n12o-c2gid");
}

fn row(first: i32, second: i32) -> Pair {
    [Pos::new(0, first), Pos::new(0, second)]
}

#[test]
fn quick_matches_chain_and_the_clock_stops_for_a_pause() {
    let (mut round, seconds) = (Round::on(&board("AABBCCDD"), Occasion::OwnBoard).unwrap(), Duration::from_secs);
    round.tick(seconds(100));
    for (pair, at) in [(row(0, 1), seconds(101)), (row(2, 3), seconds(101) + COMBO_WINDOW), (row(4, 5), seconds(120))] {
        round.tick(at);
        round.try_match(pair).unwrap().unwrap();
    }
    assert_eq!((round.score(), round.longest_chain(), round.chain()), (35, 2, 1));
    round.set_paused(true);
    round.tick(seconds(500));
    assert_eq!((round.try_match(row(6, 7)), round.elapsed()), (None, seconds(20)));
    round.set_paused(false);
    round.undo_to(1);
    assert_eq!((round.score(), round.elapsed(), round.is_assisted()), (10, seconds(20), true));
    round.redo();
    assert_eq!(round.score(), 25);
}

#[test]
fn a_countdown_gains_from_matches_and_ends_the_round() {
    let level = CampaignLevel::new(1).unwrap();
    let mut round = Round::dealt(level.recipe(1).unwrap(), Occasion::Campaign(level)).unwrap();
    round.tick(Duration::ZERO);
    round.try_match(round.moves()[0]).unwrap().unwrap();
    let allowed = level.limits().time.unwrap() + MATCH_BONUS;
    assert_eq!(round.time_left(), Some(allowed));
    round.tick(allowed - MATCH_BONUS);
    assert!(!round.can_undo(), "an undo must not end the round");
    round.tick(allowed * 2);
    assert_eq!(
        (round.phase(), round.elapsed(), round.can_undo(), round.try_match(round.moves()[0])),
        (Phase::OutOfTime, allowed, false, None)
    );
}

fn numbered_words(count: usize) -> Words {
    Words::new((1..=count).map(|line| (line, [format!("a{line}"), format!("b{line}")].into())).collect()).unwrap()
}

proptest! {
    #![proptest_config(arbitrary::cases(300))]

    #[test]
    fn the_solver_agrees_with_brute_force_under_covers_and_words(mut board in paired_board(), seed: u64, has_words: bool) {
        let (mut rng, mut flips) = (Rng::new(seed), HashSet::new());
        board.words = numbered_words(if has_words { 12 } else { 0 });
        for (pos, piece) in board.clone().tiles() {
            board.grid[pos] = if flips.insert(piece) || !flips.remove(&piece) { piece } else { board.words.partner(piece) };
            if rng.chance(1, 5) { board.covers.insert(pos, Cover::Ice); }
        }
        let verdict = board.solve(AMPLE).unwrap();
        let mut settled = board.clone();
        settled.settle();
        let linked: HashSet<Pair> = alike_pairs(&settled).into_iter().filter(|&pair| links(&settled, pair)).collect();
        prop_assert_eq!(settled.moves().into_iter().collect::<HashSet<_>>(), linked);
        prop_assert_eq!(matches!(&verdict, Verdict::Solvable(moves) if clears(&board, moves)), is_winnable(&settled, &mut HashSet::new()));
        if board.rules.gravity == Gravity::None {
            prop_assert_eq!(solve::by_pairings_alone(&board) == Verdict::Unsolvable, verdict == Verdict::Unsolvable);
        }
    }
}

#[test]
fn a_cover_comes_off_when_a_tile_beside_it_goes_and_otherwise_slides_with_its_tile() {
    let mut board = Board { rules: Rules::default().with_gravity(Gravity::Down), ..board("BC\nCB\nAA") };
    board.covers = [(Pos::new(0, 0), Cover::Ice), (Pos::new(1, 1), Cover::FaceDown)].into();
    assert_eq!(board.check(Pos::new(0, 0), Pos::new(1, 1), Search::Scan), Ok(Err(NoLink::Covered)));
    assert!(board.play(Pos::new(2, 0), Pos::new(2, 1)).unwrap().is_ok());
    assert_eq!(board.covered().collect::<Vec<_>>(), [(Pos::new(1, 0), Cover::Ice)]);
}

#[test]
fn every_covered_level_can_be_won_and_comes_back_from_its_id_and_its_file() {
    for (level, seed) in CampaignLevel::all().take(32).skip(20).flat_map(|level| (0..3).map(move |seed| (level, seed)))
    {
        let recipe = level.recipe(seed).unwrap().with_difficulty(Difficulty::Easy);
        let deal = recipe.deal().unwrap();
        assert!(deal.board.covered().count() >= 8 && clears(&deal.board, &deal.moves), "{recipe}");
        assert!(recipe.to_string().starts_with("L2-") && recipe.to_string().parse() == Ok(recipe));
        assert_eq!(deal.board.to_ron().parse(), Ok(deal.board));
    }
}

#[test]
fn a_word_links_only_with_its_partner_in_deals_files_and_shuffles() {
    for (pairs, copies, gravity) in
        [(1, 1, Gravity::None), (5, 3, Gravity::Down), (7, 1, Gravity::None), (13, 2, Gravity::InwardH)]
    {
        let recipe = Recipe::of_words(numbered_words(pairs), copies, (None, None), 3).unwrap();
        let Deal { board, moves } = recipe.with_rules(Rules::default().with_gravity(gravity)).deal().unwrap();
        assert!(board.census().len() == 2 * pairs && board.census().values().all(|&count| count == copies));
        assert!(clears(&board, &moves) && board.to_ron().parse() == Ok(board.clone()));
        let shuffled = deal::shuffle(&board, &mut Rng::new(1)).unwrap();
        assert!(shuffled.board.census() == board.census() && clears(&shuffled.board, &shuffled.moves));
    }
    let twins = Board { words: numbered_words(1), ..board("1 1\n0 0") };
    assert_eq!(twins.check(Pos::new(0, 0), Pos::new(0, 1), Search::Scan), Ok(Err(NoLink::DifferentKinds)));
    assert_eq!((twins.solve(AMPLE), twins.odd_kinds()), (Ok(Verdict::Unsolvable), Some("a1".to_owned())));
}

#[test]
fn each_level_of_the_campaign_keeps_its_time_and_its_id() {
    let pinned =
        include_str!("../../../tests/stored/campaign.txt").lines().map(|line| line.rsplit_once(' ').unwrap().0);
    let levels = super::campaign::CampaignLevel::all();
    let own: Vec<String> = levels
        .map(|level| format!("{} {}", level.limits().time.unwrap().as_secs(), level.recipe(7).unwrap()))
        .collect();
    assert_eq!(own, pinned.collect::<Vec<_>>());
}
