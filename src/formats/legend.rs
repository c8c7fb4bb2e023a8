//! What the symbols of a sheet mean.

use super::sheet::{BAR, Dialect, Sheet, Symbol, normal, number};
use super::{Meaning, Mode, Notices, Options};
use crate::grid::{Grid, Pos, Size};
use crate::link::{Board, Piece, Rules};
use crate::maze::{Cell, Maze};
use crate::{Error, Result};

/// What programs and spreadsheets write for a missing value, which is neither surely empty nor a kind.
const NO_VALUE: [&str; 8] = ["null", "none", "nil", "nan", "inf", "-inf", "n/a", "undefined"];

fn drawn(symbol: &str) -> Option<Meaning> {
    match symbol.to_ascii_uppercase().as_str() {
        "#" | "X" | "*" | "█" | "■" => Some(Meaning::Solid),
        "." | "O" | "□" | "·" => Some(Meaning::Open),
        "S" | "A" => Some(Meaning::Start),
        "G" | "E" | "F" | "B" => Some(Meaning::Goal),
        _ => None,
    }
}

fn given(symbol: &str, options: &Options) -> Option<Meaning> {
    options.meanings.iter().rev().find(|(text, _)| normal(text) == symbol).map(|&(_, meaning)| meaning)
}

pub(super) fn is_maze_symbol(symbol: &str, options: &Options) -> bool {
    given(symbol, options).or(drawn(symbol)).is_some() || number(symbol).is_some()
}

/// What each of the sheet's symbols means, where that can be told.
pub(crate) fn meanings(sheet: &Sheet, options: &Options) -> Vec<Option<Meaning>> {
    let texts = || sheet.symbols.iter().map(|symbol| symbol.text.as_str());
    let has_sign = |meaning| texts().any(|text| drawn(text) == Some(meaning));
    let has_bit = |bit: &str| texts().any(|text| text == bit);
    let (has_zero, has_one, has_wall_sign) = (has_bit("0"), has_bit("1"), has_sign(Meaning::Solid));
    let is_swapped = given("0", options) == Some(Meaning::Solid) || given("1", options) == Some(Meaning::Open);
    // Among 0s and 1s a 2 is as likely a marker as a cost, and beside `#` alone a 1 is as likely floor as wall.
    let has_signs = sheet.dialect == Dialect::Drawing || texts().any(|text| drawn(text).is_some());
    let digits_cost = options.costs || has_signs && !has_zero && (!has_one || is_swapped);
    let blank_is_floor = sheet.dialect != Dialect::Matrix || !has_zero && !has_sign(Meaning::Open);
    let in_maze = |text: &str| match (sheet.dialect, text) {
        (Dialect::MovingAi, "." | "G" | "S") => Some(Meaning::Open),
        (Dialect::MovingAi, "@" | "O" | "T" | "W") | (Dialect::WallArt | Dialect::Micromouse, BAR) => {
            Some(Meaning::Solid)
        }
        (Dialect::MovingAi, _) => None,
        (_, "") => blank_is_floor.then_some(Meaning::Open),
        (Dialect::WallArt | Dialect::Micromouse, _) => drawn(text).filter(|&meaning| meaning != Meaning::Solid),
        (_, "0") if options.costs || is_swapped && !has_wall_sign => Some(Meaning::Solid),
        (_, "0") => Some(Meaning::Open),
        (_, "1") if options.costs || is_swapped => Some(Meaning::Open),
        (_, "1") => (has_zero || !has_wall_sign).then_some(Meaning::Solid),
        _ => drawn(text)
            .or_else(|| text.parse().ok().and_then(Cell::with_cost).filter(|_| digits_cost).map(Meaning::Costly)),
    };
    let in_link = |text: &str| match text {
        "" | "." | "0" | "-1" => Some(Meaning::Open),
        "#" | "*" | "-2" => Some(Meaning::Solid),
        _ if NO_VALUE.iter().any(|word| text.eq_ignore_ascii_case(word))
            || text.starts_with('#') && text.is_ascii() =>
        {
            None
        }
        _ if number(text).is_some_and(|value| value.fract() != 0.0) => None,
        _ => text.contains(|c: char| c.is_alphanumeric() || !c.is_ascii()).then_some(Meaning::Tile),
    };
    let usual = |text| if options.mode == Mode::Maze { in_maze(text) } else { in_link(text) };
    texts().map(|text| given(text, options).or_else(|| usual(text))).collect()
}

fn unknown(symbol: &Symbol, mode: Mode) -> Error {
    let text: String = symbol.text.chars().take(24).flat_map(char::escape_debug).collect();
    let error = match mode {
        Mode::Maze if text.is_empty() => error!(UnknownSymbol, "unknown-blank"),
        Mode::Maze => error!(UnknownSymbol, "unknown-maze-symbol", symbol = text),
        Mode::Link => error!(UnknownSymbol, "unknown-link-symbol", symbol = text),
    };
    error.at(symbol.line, symbol.column)
}

pub(super) fn maze(sheet: &Sheet, options: &Options, notices: &mut Notices) -> Result<Maze> {
    let (meanings, size) = (meanings(sheet, options), sheet.grid.size());
    let cell = |(symbol, meaning): (&Symbol, &Option<Meaning>)| match meaning {
        None | Some(Meaning::Tile) => Err(unknown(symbol, Mode::Maze)),
        Some(Meaning::Solid) => Ok(Cell::WALL),
        Some(Meaning::Costly(cell)) => Ok(*cell),
        Some(_) => Ok(Cell::FLOOR),
    };
    let cells: Vec<Cell> = sheet.symbols.iter().zip(&meanings).map(cell).collect::<Result<_>>()?;
    let marked = |meaning: Meaning| {
        let cells = if meanings.contains(&Some(meaning)) { sheet.grid.cells() } else { &[] };
        let meanings = &meanings;
        (0..)
            .zip(cells)
            .filter(move |&(_, &at)| meanings[usize::from(at)] == Some(meaning))
            .map(move |(at, _)| size.pos(at))
    };
    let mut starts = marked(Meaning::Start);
    let (mut start, mut goals) = (starts.next(), marked(Meaning::Goal).collect::<Vec<Pos>>());
    if let Some((first, second)) = start.zip(starts.next()) {
        return Err(error!(Malformed, "two-starts", first = first, second = second));
    }
    let is_guessed =
        |text: &str| sheet.symbols.iter().any(|symbol| symbol.text == text) && given(text, options).is_none();
    match sheet.dialect {
        Dialect::MovingAi if is_guessed("W") => notices.push(msg!("notice-water")),
        Dialect::Matrix if is_guessed("") => notices.push(msg!("notice-blank-cells")),
        Dialect::Micromouse => {
            start = start.or(Some(Pos::of(size.rows() - 2, 1)));
            goals = if goals.is_empty() { centre_rooms(size) } else { goals };
        }
        _ => {}
    }
    if size.rows() == 1 && options.cols.is_none() && sheet.dialect == Dialect::Matrix {
        notices.push(msg!("notice-one-row"));
    }
    Maze::marked(sheet.grid.map(|symbol| cells[usize::from(symbol)]), start, goals)
}

fn centre_rooms(size: Size) -> Vec<Pos> {
    let middle = |side: usize| ((side / 2 - 1) / 2..=side / 4).map(|room| 2 * room + 1);
    middle(size.rows()).flat_map(|row| middle(size.cols()).map(move |col| Pos::of(row, col))).collect()
}

pub(super) fn board(sheet: &Sheet, options: &Options) -> Result<Board> {
    if !matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing) {
        return Err(error!(WrongMode, "not-a-link-board"));
    }
    let mut board = Board::of(Grid::filled(Size::known(1, 1), Piece::EMPTY), Rules::default());
    let piece = |(symbol, meaning): (&Symbol, Option<Meaning>)| match meaning {
        Some(Meaning::Solid) => Ok(Piece::STONE),
        Some(Meaning::Open) => Ok(Piece::EMPTY),
        // The native format parts names by spaces, and has its own use for these three.
        Some(Meaning::Tile) if matches!(symbol.text.as_str(), "" | "." | "#" | "0") => {
            board.kind_named(&format!("({})", symbol.text))
        }
        Some(Meaning::Tile) => board.kind_named(&symbol.text.replace(char::is_whitespace, "_")),
        _ => Err(unknown(symbol, Mode::Link)),
    };
    let pieces: Vec<Piece> = sheet.symbols.iter().zip(meanings(sheet, options)).map(piece).collect::<Result<_>>()?;
    Ok(Board { grid: sheet.grid.map(|symbol| pieces[usize::from(symbol)]), ..board })
}
