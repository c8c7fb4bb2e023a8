//! What a maze wears beside its walls.

use crate::choice::Choice;
use crate::photo::Photo;
use crate::text::Language;

/// What stands at an end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EndPicture {
    /// The tile art for an emoji.
    Art(String),
    Own(Photo),
}

impl EndPicture {
    /// The longest side at which a person's own picture is kept, in pixels.
    pub(crate) const SIDE: usize = 512;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Dress {
    /// At the entrance and at the exit.
    pub(crate) figures: [Option<EndPicture>; 2],
    pub(crate) has_bold_outline: bool,
    pub(crate) has_round_corners: bool,
    /// Stands above the maze.
    pub(crate) caption: String,
}

impl Dress {
    pub(crate) const LONGEST_CAPTION: usize = 120;
}

choices! {
    pub(crate) enum Story in "story" {
        Rabbit = "rabbit",
        Bee = "bee",
        Monkey = "monkey",
        Rocket = "rocket",
        Panda = "panda",
        Penguin = "penguin",
        Mouse = "mouse",
        Dog = "dog",
        Butterfly = "butterfly",
        Squirrel = "squirrel",
        Car = "car",
        Pirate = "pirate",
    }
}

impl Story {
    pub(crate) fn signs(self) -> [&'static str; 2] {
        match self {
            Self::Rabbit => ["🐰", "🥕"],
            Self::Bee => ["🐝", "🌻"],
            Self::Monkey => ["🐵", "🍌"],
            Self::Rocket => ["🚀", "🌙"],
            Self::Panda => ["🐼", "🎋"],
            Self::Penguin => ["🐧", "🐟"],
            Self::Mouse => ["🐭", "🧀"],
            Self::Dog => ["🐶", "🦴"],
            Self::Butterfly => ["🦋", "🌷"],
            Self::Squirrel => ["🐿", "🌰"],
            Self::Car => ["🚗", "🏠"],
            Self::Pirate => ["🦜", "💎"],
        }
    }

    /// The one whose line this is, in any language.
    pub(crate) fn told_by(caption: &str) -> Option<Self> {
        let tells = |story: &Self| Language::ALL.iter().any(|own| own.during(|| story.label().to_string()) == caption);
        Self::ALL.iter().copied().find(tells)
    }

    pub(crate) fn dress(self) -> Dress {
        let figures = self.signs().map(|sign| Some(EndPicture::Art(sign.to_owned())));
        Dress { figures, has_bold_outline: true, has_round_corners: true, caption: self.label().to_string() }
    }
}
