//! A sheet as a Lianliankan board.

use super::{given, named, require_known};
use crate::Result;
use crate::formats::sheet::{Dialect, Sheet, Symbol, number};
use crate::formats::{Doubt, Meaning, Options};
use crate::grid::{Grid, Size};
use crate::link::{Board, LabelIndex, Piece, Rules};

/// What programs and spreadsheets write for a missing value, which is neither surely empty nor a kind.
const NO_VALUE: [&str; 8] = ["null", "none", "nil", "nan", "inf", "-inf", "n/a", "undefined"];

pub(super) fn usual_meaning(symbol: &Symbol) -> Option<Meaning> {
    // A word in a table is a tile's name, but a program's constant says what it is.
    let by_name = if symbol.value.is_some() && symbol.text.is_ascii() { named(&symbol.text) } else { None };
    match symbol.sign() {
        _ if matches!(by_name, Some(Meaning::Open | Meaning::Solid)) => by_name,
        "" | "." | "0" | "-1" | "-" | "--" | "_" => Some(Meaning::Open),
        "#" | "*" | "-2" => Some(Meaning::Solid),
        sign if NO_VALUE.iter().any(|word| sign.eq_ignore_ascii_case(word))
            || sign.starts_with('#') && sign.is_ascii() =>
        {
            None
        }
        sign if number(sign).is_some_and(|value| value.fract() != 0.0) => None,
        sign => sign.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()).then_some(Meaning::Tile),
    }
}

/// Whether the 0s come in pairs, and either are as many as some kind's tiles or are not needed to mean empty.
fn may_zero_be_tile(sheet: &Sheet, meanings: &[Meaning], options: &Options) -> bool {
    let counts = sheet.counts();
    let Some(zero) = sheet.symbols.iter().position(|symbol| symbol.text == "0" && given(symbol, options).is_none())
    else {
        return false;
    };
    let has_other_empty = meanings.iter().filter(|&&meaning| meaning == Meaning::Open).count() > 1;
    let most_of_a_kind =
        counts.iter().zip(meanings).filter(|&(_, &meaning)| meaning == Meaning::Tile).map(|(&count, _)| count).max();
    let is_like_a_kind = most_of_a_kind.is_some_and(|most| counts[zero] <= most + most / 4);
    sheet.dialect != Dialect::Tiles && counts[zero].is_multiple_of(2) && (has_other_empty || is_like_a_kind)
}

pub(in crate::formats) fn board(sheet: &Sheet, options: &Options, doubts: &mut Vec<Doubt>) -> Result<Board> {
    if !matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing | Dialect::Tiles) {
        return Err(error!(WrongMode, "not-a-link-board"));
    }
    let meanings = require_known(sheet, options)?;
    let mut board = Board::of(Grid::filled(Size::known(1, 1), Piece::EMPTY), Rules::default());
    let mut labels = LabelIndex::default();
    let piece = |(symbol, meaning): (&Symbol, &Meaning)| match meaning {
        Meaning::Solid => Ok(Piece::STONE),
        // The native format parts names by spaces, and has its own use for these.
        Meaning::Tile if matches!(symbol.text.as_str(), "" | "." | "#" | "0") => {
            board.kind_named(&format!("({})", symbol.text), &mut labels)
        }
        Meaning::Tile => board.kind_named(&symbol.text.replace(char::is_whitespace, "_"), &mut labels),
        _ => Ok(Piece::EMPTY),
    };
    let pieces: Vec<Piece> = sheet.symbols.iter().zip(&meanings).map(piece).collect::<Result<_>>()?;
    if may_zero_be_tile(sheet, &meanings, options) {
        doubts.push(Doubt::ZeroMayBeTile);
    }
    Ok(Board { grid: sheet.grid.map(|symbol| pieces[usize::from(symbol)]), ..board })
}
