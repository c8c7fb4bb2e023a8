//! Boards on which a tile shows a word, and links only with its partner.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::Piece;
use crate::Result;

/// The first word of a pair is the piece of its kind, and the second is the piece this much higher.
const SECOND: u16 = 1 << 14;

/// Pairs in which no word stands twice. The first pair is kind 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Words(Vec<[String; 2]>);

impl Words {
    /// As many as the largest round holds.
    pub(crate) const MOST_PAIRS: usize = 1800;
    /// In the widths of Latin letters. A longer word could not be read on a tile.
    const LONGEST: usize = 48;

    /// Each pair comes with the line that an error is to name.
    pub(crate) fn new(pairs: Vec<(usize, [String; 2])>) -> Result<Self> {
        let mut lines: HashMap<&str, usize> = HashMap::new();
        for (index, (line, pair)) in pairs.iter().enumerate() {
            for word in pair {
                let fault = match lines.insert(word, *line) {
                    _ if index >= Self::MOST_PAIRS => error!(TooLarge, "words-limit"),
                    _ if word.trim().is_empty() => error!(Malformed, "words-not-a-pair"),
                    _ if word.width() > Self::LONGEST => error!(TooLarge, "word-too-long", most = Self::LONGEST),
                    Some(first) => error!(Malformed, "word-twice", word = word.as_str(), line = first),
                    None => continue,
                };
                return Err(fault.at_line(*line));
            }
        }
        Ok(Self(pairs.into_iter().map(|(_, pair)| pair).collect()))
    }

    pub(crate) fn pairs(&self) -> &[[String; 2]] {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The pair and the side of it that a piece shows.
    fn place(&self, piece: Piece) -> Option<(usize, usize)> {
        let (index, side) = (usize::from(piece.0 % SECOND).checked_sub(1)?, usize::from(piece.0 / SECOND));
        (index < self.0.len() && side < 2).then_some((index, side))
    }

    pub(crate) fn on(&self, piece: Piece) -> Option<&str> {
        self.place(piece).map(|(index, side)| self.0[index][side].as_str())
    }

    pub(crate) fn is_second(&self, piece: Piece) -> bool {
        self.place(piece).is_some_and(|(_, side)| side == 1)
    }

    /// The piece that this one links with, which is itself unless it shows a word.
    pub(crate) fn partner(&self, piece: Piece) -> Piece {
        if self.place(piece).is_some() { Piece(piece.0 ^ SECOND) } else { piece }
    }

    /// The same piece for both words of a pair.
    pub(crate) fn kind(&self, piece: Piece) -> Piece {
        piece.min(self.partner(piece))
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        (1..=self.0.len() as u16).flat_map(|kind| [Piece(kind), Piece(kind + SECOND)])
    }
}
