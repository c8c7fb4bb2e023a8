//! The small boards that teach the game: three to be played, and one to picture each rule.

use super::{Board, Cover, Gravity, Link, NoLink, Piece, Rules, Search};
use crate::choice::Choice;

choices! {
    /// A board of the first lesson. Its tip says what to do.
    pub(crate) enum Exercise in "exercise" {
        Straight = "straight",
        OneTurn = "one-turn",
        TwoTurns = "two-turns",
    }
}

impl Exercise {
    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// Each of its pairs needs just so many turns, in whatever order they are taken.
    pub(crate) fn board(self) -> Board {
        let rows: &[&str] = match self {
            Self::Straight => &["11..3", ".....", "2.2.3"],
            Self::OneTurn => &["1...2.", "......", "..1..2"],
            Self::TwoTurns => &["....2#2", "1#1.###", "###...."],
        };
        Board::sketched(rows, Rules::default())
    }
}

choices! {
    /// Its tip explains it.
    pub(crate) enum Rule in "rule" {
        Straight = "straight",
        OneTurn = "one-turn",
        TwoTurns = "two-turns",
        TooManyTurns = "too-many-turns",
        Outside = "outside",
        Gravity = "gravity",
        Ice = "ice",
        FaceDown = "face-down",
    }
}

impl Rule {
    /// Those that set a board apart from a plain one.
    pub(crate) fn special_to(board: &Board) -> Vec<Self> {
        let has = |cover: Cover| board.covered().any(|(_, own)| own == cover);
        let is_special = |rule: &Self| match rule {
            Self::Gravity => board.rules.gravity != Gravity::None,
            Self::Ice => has(Cover::Ice),
            Self::FaceDown => has(Cover::FaceDown),
            _ => false,
        };
        Self::ALL.iter().copied().filter(is_special).collect()
    }

    /// A board that shows it, and the best line between its two tiles of kind 2.
    pub(crate) fn example(self) -> (Board, Option<Link>) {
        let rows: &[&str] = match self {
            Self::Straight => &["3145", "2..2", "5431"],
            Self::OneTurn => &["2..4", "31.5", "4521"],
            Self::TwoTurns => &["2.34", "1.51", "4..2"],
            Self::TooManyTurns => &["2.34", "1..5", "43.2"],
            Self::Outside => &["2342", "1551", "4313"],
            Self::Gravity => &["3.24", ".15.", "24.1"],
            Self::Ice => &["*345", "2..2", "453*"],
            Self::FaceDown => &["?345", "2..2", "453?"],
        };
        let board = Board::sketched(rows, Rules::default().with_outside(self == Self::Outside));
        let ends: Vec<_> = board.tiles().filter(|&(_, piece)| piece == Piece(2)).map(|(pos, _)| pos).collect();
        let line = match board.check(ends[0], ends[1], Search::Scan) {
            Ok(Ok(line) | Err(NoLink::TooManyTurns(line))) => Some(line),
            _ => None,
        };
        (board, line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_needs_the_turns_that_it_teaches() {
        for (turns, exercise) in Exercise::ALL.iter().enumerate() {
            let board = exercise.board();
            assert_eq!(2 * board.moves().len(), board.tiles().count());
            for [a, b] in board.moves() {
                assert_eq!(board.check(a, b, Search::Scan).unwrap().unwrap().turns(), turns, "{exercise}");
            }
        }
        let turns: Vec<_> = Rule::ALL.iter().map(|rule| rule.example().1.as_ref().map(Link::turns)).collect();
        assert_eq!(turns, [Some(0), Some(1), Some(2), Some(4), Some(2), None, Some(0), Some(0)]);
    }
}
