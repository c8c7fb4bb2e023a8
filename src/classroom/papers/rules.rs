//! Every rule that the answer to "search this maze" depends on.

use super::sheets::Sheets;
use crate::Result;
use crate::choice::Choice;
use crate::maze::{Algorithm, Guide, Heuristic, Lesson, Moves, Weight};
use crate::text::Msg;

/// Those that can be worked by hand, with one right order of visits.
pub(crate) const SEARCHES: [Algorithm; 10] = {
    use Algorithm::*;
    [Dfs, DfsPushAll, Bfs, Greedy, Dijkstra, AStar, LeftHand, RightHand, Tremaux, FloodFill]
};

pub(crate) fn nearest_settable(algorithm: Algorithm) -> Algorithm {
    match algorithm {
        _ if SEARCHES.contains(&algorithm) => algorithm,
        Algorithm::Backtrack | Algorithm::IterativeDeepening => Algorithm::Dfs,
        _ => Algorithm::Bfs,
    }
}

pub(super) fn require_settable(algorithm: Algorithm) -> Result<()> {
    let names = SEARCHES.map(Choice::name).join(", ");
    SEARCHES
        .contains(&algorithm)
        .then_some(())
        .ok_or_else(|| error!(BadArgument, "not-for-exams", name = algorithm.name(), names = names))
}

fn estimate(Guide { heuristic, weight }: Guide, moves: Moves) -> Msg {
    let (heuristic, formula) = match heuristic {
        Heuristic::Auto if moves == Moves::Four => (Heuristic::Manhattan, "r + c"),
        Heuristic::Auto | Heuristic::Octile => (Heuristic::Octile, "max(r, c) + (√2 − 1) × min(r, c)"),
        Heuristic::Manhattan => (heuristic, "r + c"),
        Heuristic::Euclidean => (heuristic, "√(r² + c²)"),
        Heuristic::Chebyshev => (heuristic, "max(r, c)"),
        Heuristic::Zero => (heuristic, "0"),
    };
    let formula = if weight == Weight::default() { formula.to_owned() } else { format!("{weight} × ({formula})") };
    msg!("rule-estimate", name = heuristic.label(), formula = formula)
}

fn in_words(Lesson { algorithm, order, guide, .. }: Lesson, moves: Moves) -> Vec<Msg> {
    let mut rules = vec![match moves {
        Moves::Four => msg!("rule-four"),
        _ => msg!("rule-eight", diagonals = moves.label().tip().unwrap_or_default()),
    }];
    let dirs: Vec<String> =
        order.among(moves.dirs()).iter().map(|dir| format!("{} {}", dir.label(), dir.arrow())).collect();
    match algorithm {
        Algorithm::LeftHand | Algorithm::RightHand => rules.push(msg!("rule-facing", dir = dirs[0].as_str())),
        _ if algorithm.follows_order() => rules.push(msg!("rule-order", order = dirs.join(&tr!("list-separator")))),
        Algorithm::AStar => rules.extend([msg!("rule-costs"), estimate(guide, moves), msg!("rule-ties-by-estimate")]),
        Algorithm::Greedy => rules.extend([estimate(guide, moves), msg!("rule-ties")]),
        _ => rules.extend([msg!("rule-costs"), msg!("rule-ties")]),
    }
    rules
}

pub(super) fn state(sheets: &mut Sheets, lesson: Lesson, moves: Moves) {
    let script = lesson.algorithm.script();
    let task = if script.holds_path || script.is_walk { msg!("sheet-mazes-walked") } else { msg!("sheet-mazes-taken") };
    sheets.paragraph(&task.with("algorithm", lesson.algorithm.label()).to_string());
    script.lines().iter().for_each(|line| sheets.indented(&line.text, line.depth));
    sheets.heading(&tr!("sheet-rules"));
    in_words(lesson, moves).iter().for_each(|rule| sheets.paragraph(&rule.to_string()));
}
