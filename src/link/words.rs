//! Boards on which a tile shows a word, and links only with its partner.
//!
//! Several pairs may share a word, as "borrow" and "lend" share 借. They are then one kind, and every tile with the
//! shared word is the same piece, so that any of them goes with any of its partners.

use std::collections::HashMap;

use unicode_width::UnicodeWidthStr;

use super::Piece;
use crate::Result;

/// The first word of a pair is the piece of its number, and the second is the piece this much higher.
const SECOND: u16 = 1 << 14;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WordPair {
    pub(crate) words: [String; 2],
    /// Such as pinyin. It may be empty.
    pub(crate) note: String,
}

#[cfg(test)]
impl From<[String; 2]> for WordPair {
    fn from(words: [String; 2]) -> Self {
        Self { words, note: String::new() }
    }
}

/// Whether a text is in Chinese, Japanese or Korean script, as far as its first letter tells.
pub(crate) fn is_east_asian(text: &str) -> bool {
    let first = text.chars().find(|sign| sign.is_alphabetic());
    first.is_some_and(|letter| unicode_width::UnicodeWidthChar::width(letter) == Some(2))
}

impl WordPair {
    /// Phonetic signs stand under the word in letters, and any other note under the Chinese or else the second word.
    fn noted_side(&self) -> usize {
        let [first, second] = self.words.each_ref().map(|word| is_east_asian(word));
        let is_phonetic = self.note.starts_with(['/', '[']);
        let is_first = if is_phonetic { !first } else { first && !second };
        usize::from(!is_first)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Words {
    pairs: Vec<WordPair>,
    /// By pair and side, the first pair that has that word.
    firsts: Vec<[usize; 2]>,
    /// By pair, the side on which it shares its word.
    shared_sides: Vec<Option<usize>>,
    widest_line: usize,
}

/// In the widths of Latin letters, how wide a text is if it may take two lines.
fn line_width(text: &str) -> usize {
    let unbroken = text.split([' ', '-']).filter(|part| !is_east_asian(part)).map(UnicodeWidthStr::width);
    unbroken.max().unwrap_or(0).max(text.width().div_ceil(2)).max(text.width().min(8))
}

impl Words {
    /// As many as the largest round holds.
    pub(crate) const MOST_PAIRS: usize = 1800;
    /// In the widths of Latin letters. A longer word could not be read on a tile.
    pub(crate) const LONGEST: usize = 48;

    /// Each pair comes with the line that an error is to name.
    pub(crate) fn new(pairs: Vec<(usize, WordPair)>) -> Result<Self> {
        let (mut list, lines) = (Self::default(), pairs.iter().map(|&(line, _)| line).collect::<Vec<_>>());
        let mut places = HashMap::new();
        for (line, pair) in pairs {
            list.add(pair, &mut places, &lines).map_err(|error| error.at_line(line))?;
        }
        Ok(list)
    }

    /// Of pairs from one sound list, which need no lines.
    pub(crate) fn of(pairs: impl IntoIterator<Item = WordPair>) -> Result<Self> {
        Self::new((1..).zip(pairs).collect())
    }

    /// `places` has the pair and the side where each word first stood.
    fn add(&mut self, pair: WordPair, places: &mut HashMap<String, (usize, usize)>, lines: &[usize]) -> Result<()> {
        let index = self.pairs.len();
        if index >= Self::MOST_PAIRS {
            return Err(error!(TooLarge, "words-limit"));
        } else if pair.words.iter().any(|word| word.trim().is_empty()) {
            return Err(error!(Malformed, "words-not-a-pair"));
        } else if pair.words.iter().chain([&pair.note]).any(|word| word.width() > Self::LONGEST) {
            return Err(error!(TooLarge, "word-too-long", most = Self::LONGEST));
        }
        let (mut firsts, mut shared_side) = ([index; 2], None);
        for (side, word) in pair.words.iter().enumerate() {
            let (first, first_side) = *places.entry(word.clone()).or_insert((index, side));
            if first_side != side || first != index && shared_side.is_some() {
                return Err(error!(Malformed, "word-twice", word = word.as_str(), line = lines[first]));
            } else if first == index {
                continue;
            } else if self.shared_sides[first].replace(side) == Some(1 - side) {
                return Err(error!(Malformed, "words-chained", word = word.as_str(), line = lines[first]));
            }
            (firsts[side], shared_side) = (first, Some(side));
        }
        let widths = pair.words.iter().map(|word| line_width(word)).chain([pair.note.width() * 2 / 3]);
        self.widest_line = widths.fold(self.widest_line, usize::max);
        self.pairs.push(pair);
        self.firsts.push(firsts);
        self.shared_sides.push(shared_side);
        Ok(())
    }

    pub(crate) fn pairs(&self) -> &[WordPair] {
        &self.pairs
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    /// How many times as wide as high a cell is, to hold each word at a good size.
    pub(crate) fn wideness(&self) -> f32 {
        if self.is_empty() { 1.0 } else { (0.35 + 0.19 * self.widest_line as f32).clamp(1.3, 5.0) }
    }

    /// The pair and the side of it that a piece shows.
    fn place(&self, piece: Piece) -> Option<(usize, usize)> {
        let (index, side) = (usize::from(piece.0 % SECOND).checked_sub(1)?, usize::from(piece.0 / SECOND));
        (index < self.pairs.len() && side < 2).then_some((index, side))
    }

    fn piece(&self, index: usize, side: usize) -> Piece {
        Piece(self.firsts[index][side] as u16 + 1 + SECOND * side as u16)
    }

    pub(crate) fn on(&self, piece: Piece) -> Option<&str> {
        self.place(piece).map(|(index, side)| self.pairs[index].words[side].as_str())
    }

    pub(crate) fn note_under(&self, piece: Piece) -> Option<&str> {
        let (index, side) = self.place(piece)?;
        let pair = &self.pairs[index];
        (!pair.note.is_empty() && pair.noted_side() == side).then_some(&pair.note)
    }

    /// The place in the list of the first pair that has a piece's word.
    pub(crate) fn index(&self, piece: Piece) -> Option<usize> {
        self.place(piece).map(|(index, _)| index)
    }

    pub(crate) fn is_second(&self, piece: Piece) -> bool {
        self.place(piece).is_some_and(|(_, side)| side == 1)
    }

    /// A piece that this one links with, which is itself unless it shows a word.
    pub(crate) fn partner(&self, piece: Piece) -> Piece {
        self.place(piece).map_or(piece, |(index, side)| self.piece(index, 1 - side))
    }

    pub(crate) fn go_together(&self, a: Piece, b: Piece) -> bool {
        self.partner(a) == b || self.partner(b) == a
    }

    /// The same piece for all words that go together.
    pub(crate) fn kind(&self, piece: Piece) -> Piece {
        self.place(piece).map_or(piece, |(index, _)| Piece(self.firsts[index][0].min(self.firsts[index][1]) as u16 + 1))
    }

    /// The piece that only this pair has, so that it and its partner are the pair. With no words, a kind's tile.
    pub(crate) fn lead(&self, index: usize) -> Piece {
        match self.shared_sides.get(index) {
            Some(&shared) => self.piece(index, usize::from(shared == Some(0))),
            None => Piece(index as u16 + 1),
        }
    }

    /// Each word once.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let places = (0..self.pairs.len()).flat_map(|index| [(index, 0), (index, 1)]);
        places.filter(|&(index, side)| self.firsts[index][side] == index).map(|(index, side)| self.piece(index, side))
    }
}
