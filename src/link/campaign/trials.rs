//! The second campaign. People's stars and times belong to these levels, so none may change.
//!
//! `benches/campaign.rs` plays each with and without its twist, which shows that the twist matters and that they rise.

use crate::link::{Board, Difficulty, Gravity, Rules};
use crate::text::Msg;

pub(super) struct TrialDesign {
    pub(super) title: fn() -> Msg,
    /// As for [`Board::sketched`].
    rows: &'static [&'static str],
    rules: Rules,
    pub(super) kinds: usize,
    pub(super) difficulty: Difficulty,
    pub(super) par_seconds: u64,
}

impl TrialDesign {
    pub(super) fn shape(&self) -> Board {
        Board::sketched(self.rows, self.rules)
    }
}

const USUAL: Rules = Rules { gravity: Gravity::None, max_turns: Some(2), outside: true };

#[rustfmt::skip]
pub(super) static TRIALS: [TrialDesign; 12] = [
    TrialDesign {
        title: || msg!("trial-courtyard"),
        rows: &[
            "oooooooo",
            "oooooooo",
            "ooo..ooo",
            "ooo..ooo",
            "oooooooo",
            "oooooooo",
        ],
        rules: Rules { outside: false, ..USUAL },
        kinds: 11,
        difficulty: Difficulty::Normal,
        par_seconds: 90,
    },
    TrialDesign {
        title: || msg!("trial-twins"),
        rows: &[
            "oooooooooo",
            "oooooooooo",
            "oooooooooo",
            "oooooooooo",
            "oooooooooo",
            "oooooooooo",
        ],
        rules: USUAL,
        kinds: 30,
        difficulty: Difficulty::Normal,
        par_seconds: 110,
    },
    TrialDesign {
        title: || msg!("trial-frozen-shore"),
        rows: &[
            "oo*******oo",
            "*ooooooooo*",
            "*ooooooooo*",
            "*ooooooooo*",
            "*ooooooooo*",
            "oo*******oo",
        ],
        rules: USUAL,
        kinds: 16,
        difficulty: Difficulty::Normal,
        par_seconds: 130,
    },
    TrialDesign {
        title: || msg!("trial-fog"),
        rows: &[
            "??????oooo??????",
            "????????????????",
            "????????????????",
            "????????????????",
            "????????????????",
            "??????oooo??????",
        ],
        rules: USUAL,
        kinds: 17,
        difficulty: Difficulty::Easy,
        par_seconds: 170,
    },
    TrialDesign {
        title: || msg!("trial-reef"),
        rows: &[
            "#o#o#o##o#o#o#",
            "oooooooooooooo",
            "#oooooooooooo#",
            "oooooooooooooo",
            "#oooooooooooo#",
            "oooooooooooooo",
            "#o#o#o##o#o#o#",
        ],
        rules: Rules { outside: false, ..USUAL },
        kinds: 17,
        difficulty: Difficulty::Normal,
        par_seconds: 170,
    },
    TrialDesign {
        title: || msg!("trial-two-rooms"),
        rows: &[
            "ooooooo##ooooooo",
            "ooooooo##ooooooo",
            "ooooooo##ooooooo",
            "ooooo......ooooo",
            "ooooooo##ooooooo",
            "ooooooo##ooooooo",
            "ooooooo##ooooooo",
        ],
        rules: Rules { outside: false, ..USUAL },
        kinds: 23,
        difficulty: Difficulty::Normal,
        par_seconds: 190,
    },
    TrialDesign {
        title: || msg!("trial-one-corner"),
        rows: &[
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
        ],
        rules: Rules { max_turns: Some(1), ..USUAL },
        kinds: 42,
        difficulty: Difficulty::Normal,
        par_seconds: 200,
    },
    TrialDesign {
        title: || msg!("trial-well"),
        rows: &[
            "..............",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
        ],
        rules: Rules { gravity: Gravity::Down, outside: false, ..USUAL },
        kinds: 27,
        difficulty: Difficulty::Normal,
        par_seconds: 230,
    },
    TrialDesign {
        title: || msg!("trial-decoys"),
        rows: &[
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
            "oooooooooooooo",
        ],
        rules: USUAL,
        kinds: 30,
        difficulty: Difficulty::Hard,
        par_seconds: 250,
    },
    TrialDesign {
        title: || msg!("trial-vice"),
        rows: &[
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
        ],
        rules: Rules { gravity: Gravity::InwardH, outside: false, ..USUAL },
        kinds: 22,
        difficulty: Difficulty::Normal,
        par_seconds: 290,
    },
    TrialDesign {
        title: || msg!("trial-ice-cap"),
        rows: &[
            "****************",
            "****************",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "oooooooooooooooo",
            "****************",
        ],
        rules: Rules { gravity: Gravity::Down, ..USUAL },
        kinds: 14,
        difficulty: Difficulty::Normal,
        par_seconds: 320,
    },
    TrialDesign {
        title: || msg!("trial-keep"),
        rows: &[
            "oooooooooooooooooo",
            "o#####**oo**#####o",
            "o#oo??????????oo#o",
            "oo??????????????oo",
            "oo??????????????oo",
            "o#oo??????????oo#o",
            "o#####**oo**#####o",
            "oooooooooooooooooo",
        ],
        rules: USUAL,
        kinds: 42,
        difficulty: Difficulty::Normal,
        par_seconds: 360,
    },
];
