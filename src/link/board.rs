//! A board of tiles and stones.

use std::collections::{BTreeMap, HashMap};

use super::{Cover, Covers, Piece, Rules, Slide, Words};
use crate::Result;
use crate::choice::Choice;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::photo::{Photo, Underlay};
use crate::rng::Fingerprint;
use crate::text::Msg;

/// Two tiles that are removed together.
pub type Pair = [Pos; 2];

/// Where each of one board's labels stands among them, for naming many kinds in a row.
#[derive(Default)]
pub(crate) struct LabelIndex(HashMap<String, usize>);

/// Tiles and stones, with the rules that they are played by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<Piece>,
    pub(crate) rules: Rules,
    /// The letters, characters or emoji of the kinds from [`Piece::FIRST_LABELLED`] on.
    pub(crate) labels: Vec<String>,
    pub(crate) words: Words,
    pub(crate) covers: Covers,
    /// The faces that kinds had in a screenshot, and that screenshot.
    pub(crate) faces: BTreeMap<Piece, Photo>,
    pub(crate) underlay: Option<Underlay>,
}

impl Board {
    /// The longest side for editing and for [`Board::check`].
    pub const MAX_SIDE: usize = 1024;
    /// The longest side for rounds, solving and dealing.
    pub const MAX_PLAY_SIDE: usize = 60;

    /// An empty board under the usual rules. Fails past [`Board::MAX_SIDE`].
    pub fn new(size: Size) -> Result<Self> {
        Self::require_size(size)?;
        Ok(Self::of(Grid::filled(size, Piece::EMPTY), Rules::default()))
    }

    pub(crate) fn of(grid: Grid<Piece>, rules: Rules) -> Self {
        let (words, covers) = (Words::default(), Covers::new());
        Self { grid, rules, words, covers, labels: Vec::new(), faces: BTreeMap::new(), underlay: None }
    }

    pub(crate) fn require_size(size: Size) -> Result<()> {
        if size.longest_side() > Self::MAX_SIDE { Err(error!(TooLarge, "link-limit", size = size)) } else { Ok(()) }
    }

    pub(crate) fn require_playable(size: Size) -> Result<()> {
        Self::playable_size(size.rows(), size.cols()).map(drop)
    }

    pub(crate) fn playable_size(rows: usize, cols: usize) -> Result<Size> {
        if rows.max(cols) > Self::MAX_PLAY_SIDE {
            return Err(error!(TooLarge, "play-limit", size = format!("{rows} × {cols}")));
        }
        Size::new(rows, cols)
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The piece at `pos`. Outside the board is empty.
    pub fn piece(&self, pos: Pos) -> Piece {
        self.grid.get(pos).unwrap_or(Piece::EMPTY)
    }

    /// Changes one cell. Fails off the board.
    pub fn set_piece(&mut self, pos: Pos, piece: Piece) -> Result<()> {
        self.size().require(pos)?;
        self.grid[pos] = piece;
        self.covers.remove(&pos);
        Ok(())
    }

    /// The rules that links, the solver and play follow.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules. No tile slides until a round or the solver begins.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// How a piece is written in a matrix: `0`, `#`, a kind's number, or the symbol that its file gave it.
    pub fn name(&self, piece: Piece) -> String {
        match self.label(piece) {
            Some(label) => label.to_owned(),
            None if piece == Piece::STONE => "#".to_owned(),
            None => self.words.kind(piece).0.to_string(),
        }
    }

    /// The cells under which its picture shows, with the ring that lines may run in.
    pub(crate) fn pictured_area(&self) -> Area {
        Area::of(self.size()).grown(1)
    }

    /// The word that a piece shows, or else its name.
    pub(crate) fn face_text(&self, piece: Piece) -> String {
        self.words.on(piece).map_or_else(|| self.name(piece), str::to_owned)
    }

    /// The same for boards that differ only in how their kinds are named.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut numbers = BTreeMap::from([(Piece::EMPTY, 0), (Piece::STONE, 1)]);
        let cells = self.grid.cells().iter().map(|&piece| {
            let next = numbers.len() as u16;
            *numbers.entry(self.words.kind(piece)).or_insert(next)
        });
        Fingerprint::of(cells.chain([self.size().cols() as u16]).flat_map(u16::to_le_bytes))
    }

    pub(crate) fn label(&self, piece: Piece) -> Option<&str> {
        self.labels.get(usize::from(piece.0.checked_sub(Piece::FIRST_LABELLED)?)).map(String::as_str)
    }

    /// The kind with this name, which is added if it is new.
    pub(crate) fn kind_named(&mut self, name: &str, LabelIndex(known): &mut LabelIndex) -> Result<Piece> {
        if let Some(piece) = name.parse().ok().and_then(Piece::tile) {
            return Ok(piece);
        }
        known.extend(self.labels[known.len()..].iter().cloned().zip(known.len()..));
        let index = known.get(name).copied().unwrap_or(self.labels.len());
        let code = u16::try_from(index + usize::from(Piece::FIRST_LABELLED)).ok();
        let piece = code.map(Piece).filter(|piece| piece.is_tile()).ok_or_else(|| error!(TooLarge, "kinds-limit"))?;
        if index == self.labels.len() {
            self.labels.push(name.to_owned());
        }
        Ok(piece)
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.grid.iter().filter(|(_, piece)| piece.is_tile())
    }

    /// How many tiles there are of each kind.
    pub(crate) fn census(&self) -> BTreeMap<Piece, usize> {
        let mut counts = BTreeMap::new();
        for (_, piece) in self.tiles() {
            *counts.entry(piece).or_default() += 1;
        }
        counts
    }

    /// The names of the kinds that would leave a tile over, as a list to show.
    pub(crate) fn odd_kinds(&self) -> Option<String> {
        const SHOWN: usize = 12;
        let census = self.census();
        let odd = census.keys().filter(|&&piece| self.leaves_one_over(piece, &census));
        let mut names: Vec<String> = odd.take(SHOWN + 1).map(|&piece| self.face_text(piece)).collect();
        if let Some(extra) = names.get_mut(SHOWN) {
            *extra = "…".to_owned();
        }
        (!names.is_empty()).then(|| names.join(", "))
    }

    pub(crate) fn leaves_one_over(&self, piece: Piece, census: &BTreeMap<Piece, usize>) -> bool {
        let words = &self.words;
        if words.on(piece).is_none() {
            return census.get(&piece).is_some_and(|count| count % 2 == 1);
        }
        let of_kind = census.iter().filter(|&(&other, _)| words.kind(other) == words.kind(piece));
        let (own, partners): (Vec<_>, Vec<_>) =
            of_kind.partition(|&(&other, _)| words.is_second(other) == words.is_second(piece));
        let [own, partners] = [own, partners].map(|side| side.into_iter().map(|(_, count)| count).sum::<usize>());
        own > partners
    }

    pub(crate) fn why_unsolvable(&self) -> Msg {
        self.odd_kinds().map_or(msg!("verdict-no-order"), |kinds| msg!("odd-kinds", kinds = kinds))
    }

    /// Lets the tiles slide as the rules say.
    pub(crate) fn settle(&mut self) -> Vec<Slide> {
        let slides = self.rules.gravity.settle(&mut self.grid);
        self.slide_covers(&slides);
        slides
    }

    /// Takes a pair off, and settles.
    pub(crate) fn remove(&mut self, pair: Pair) -> Vec<Slide> {
        for pos in self.covers_beside(pair).keys() {
            self.covers.remove(pos);
        }
        for pos in pair {
            self.grid[pos] = Piece::EMPTY;
        }
        self.settle()
    }
}

impl Board {
    pub(crate) fn cover(&self, pos: Pos) -> Option<Cover> {
        if self.piece(pos).is_tile() { self.covers.get(&pos).copied() } else { None }
    }

    pub(crate) fn covered(&self) -> impl Iterator<Item = (Pos, Cover)> {
        self.covers.keys().filter_map(|&pos| Some((pos, self.cover(pos)?)))
    }

    /// The covers that come off when this pair goes, where they stand before anything slides.
    pub(crate) fn covers_beside(&self, pair: Pair) -> Covers {
        let beside = pair.into_iter().flat_map(|pos| Dir::FOUR.map(|dir| pos.step(dir)));
        beside.filter_map(|pos| Some((pos, self.cover(pos)?))).collect()
    }

    fn slide_covers(&mut self, slides: &[Slide]) {
        for slide in slides {
            self.covers.remove(&slide.to);
            if let Some(cover) = self.covers.remove(&slide.from) {
                self.covers.insert(slide.to, cover);
            }
        }
    }

    /// What a player sees in a cell, in words.
    pub(crate) fn describe(&self, pos: Pos) -> Option<Msg> {
        Some(match (self.grid.get(pos)?, self.cover(pos)) {
            (Piece::EMPTY, _) => msg!("cell-empty"),
            (Piece::STONE, _) => msg!("cell-stone"),
            (_, Some(Cover::FaceDown)) => Cover::FaceDown.label(),
            (tile, Some(Cover::Ice)) => msg!("cell-ice", name = self.face_text(tile)),
            (tile, None) => msg!("cell-tile", name = self.face_text(tile)),
        })
    }
}
