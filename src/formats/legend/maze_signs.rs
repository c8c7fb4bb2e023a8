//! What symbols usually mean in a maze, which depends on the company that they keep.

use super::{given, given_to, named};
use crate::formats::sheet::{BAR, Dialect, Sheet, Symbol, number};
use crate::formats::{Meaning, Options};
use crate::maze::Cell;
use crate::sorting::Arrange;

pub(super) fn drawn(sign: &str) -> Option<Meaning> {
    match sign.to_ascii_uppercase().as_str() {
        "#" | "X" | "*" | "█" | "■" | "▓" | "▇" | "⬛" | "🧱" => Some(Meaning::Solid),
        "." | "O" | "□" | "·" | "‧" | "・" | "░" | "⬜" => Some(Meaning::Open),
        "S" | "A" => Some(Meaning::Start),
        "G" | "E" | "F" | "B" => Some(Meaning::Goal),
        _ => None,
    }
}

fn is_infinite(sign: &str) -> bool {
    ["inf", "infinity", "math.inf", "∞"].iter().any(|name| sign.eq_ignore_ascii_case(name))
}

/// A sheet's only two values, when they are not 0 and 1.
#[derive(Clone, Copy)]
pub(super) struct TwoSigns<'a> {
    pub(super) wall: &'a str,
    pub(super) floor: &'a str,
    pub(super) is_guessed: bool,
}

/// Whether the sign fills most of the sheet's border.
pub(super) fn is_border(sheet: &Sheet, sign: &str) -> bool {
    let border = || sheet.grid.size().border();
    4 * border().filter(|&pos| sheet.symbols[usize::from(sheet.grid[pos])].sign() == sign).count()
        > 3 * border().count()
}

fn pair<'a>(sheet: &'a Sheet, options: &Options) -> Option<TwoSigns<'a>> {
    let is_marker = |symbol: &&Symbol| {
        matches!(given(symbol, options).or(drawn(symbol.sign())), Some(Meaning::Start | Meaning::Goal))
    };
    let mut signs: Vec<&str> =
        sheet.symbols.iter().filter(|symbol| !is_marker(symbol)).map(Symbol::sign).take(3).collect();
    signs.arrange_by(|a, b| {
        number(a).map(f64::abs).partial_cmp(&number(b).map(f64::abs)).unwrap_or(std::cmp::Ordering::Equal)
    });
    let [low, high] = signs[..] else { return None };
    let is_tiles = sheet.dialect == Dialect::Tiles;
    if options.costs || number(high).is_none_or(|value| value.fract() != 0.0) || (low, high) == ("0", "1") && !is_tiles
    {
        return None;
    }
    let count = |sign: &str| {
        sheet
            .symbols
            .iter()
            .zip(sheet.counts())
            .filter(|(symbol, _)| symbol.sign() == sign)
            .map(|(_, count)| count)
            .sum::<usize>()
    };
    let (is_low_wall, is_guessed) = match (given_to(low, options), given_to(high, options), low, high) {
        (_, _, "", _) if high != "0" => return None,
        (Some(Meaning::Solid), None, ..) if low == "0" || low.is_empty() || is_tiles => (true, false),
        (None, Some(Meaning::Solid), ..) if low.is_empty() || number(low).is_some() => (false, false),
        (None, Some(Meaning::Open), ..) if high == "255" || is_tiles => (true, false),
        (Some(Meaning::Open), None, ..) if low == "0" || is_tiles => (false, false),
        (None, None, "", _) if sheet.dialect == Dialect::Drawing => (false, true),
        // As in a picture, black is the wall.
        (None, None, "0", "255") if !is_tiles => (!is_border(sheet, "255"), true),
        // One or two cells of a number are more likely markers.
        (None, None, "0", _) if count(high) > 2 => (false, true),
        _ => return None,
    };
    let (wall, floor) = if is_low_wall { (low, high) } else { (high, low) };
    Some(TwoSigns { wall, floor, is_guessed })
}

/// The conventions that a sheet follows.
pub(super) struct Custom<'a> {
    dialect: Dialect,
    pub(super) pair: Option<TwoSigns<'a>>,
    pub(super) is_pacman: bool,
    zero: Meaning,
    one: Option<Meaning>,
    are_digits_costs: bool,
    is_blank_floor: bool,
    is_dash_floor: bool,
    is_percent_wall: bool,
}

impl<'a> Custom<'a> {
    pub(super) fn of(sheet: &'a Sheet, options: &Options) -> Self {
        let signs = || sheet.symbols.iter().map(Symbol::sign);
        let has_sign = |meaning| signs().any(|sign| drawn(sign) == Some(meaning));
        let (has_zero, has_one, has_wall_sign) = (sheet.has("0"), sheet.has("1"), has_sign(Meaning::Solid));
        let is_swapped =
            given_to("0", options) == Some(Meaning::Solid) || given_to("1", options) == Some(Meaning::Open);
        let has_infinity = signs().any(is_infinite);
        let is_percent_wall = sheet.has("%") && !has_wall_sign;
        // Among 0s and 1s a 2 is as likely a marker as a cost, and beside `#` alone a 1 is as likely floor as wall.
        let has_signs = sheet.dialect == Dialect::Drawing || signs().any(|sign| drawn(sign).is_some());
        let is_one_floor = options.costs || is_swapped || has_infinity && !has_zero;
        Self {
            dialect: sheet.dialect,
            pair: matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing | Dialect::Tiles)
                .then(|| pair(sheet, options))
                .flatten(),
            is_pacman: is_percent_wall && sheet.has("P"),
            zero: if options.costs || is_swapped && !has_wall_sign { Meaning::Solid } else { Meaning::Open },
            one: if is_one_floor {
                Some(Meaning::Open)
            } else {
                (has_zero && !has_infinity || !has_zero && !has_wall_sign).then_some(Meaning::Solid)
            },
            are_digits_costs: options.costs || !has_zero && (has_infinity || has_signs && (!has_one || is_swapped)),
            is_blank_floor: sheet.dialect != Dialect::Matrix || !has_zero && !has_sign(Meaning::Open),
            is_dash_floor: (has_wall_sign || is_percent_wall)
                && !sheet.has("|")
                && !sheet.has("+")
                && !sheet.has("")
                && (is_percent_wall || !has_sign(Meaning::Open)),
            is_percent_wall,
        }
    }

    pub(super) fn meaning(&self, symbol: &Symbol) -> Option<Meaning> {
        let sign = symbol.sign();
        let paired = self.pair.and_then(|pair| {
            [(pair.wall, Meaning::Solid), (pair.floor, Meaning::Open)].into_iter().find(|&(own, _)| own == sign)
        });
        match (self.dialect, sign) {
            (Dialect::MovingAi, "." | "G" | "S") | (Dialect::WallTiles, "0") => Some(Meaning::Open),
            (Dialect::MovingAi, "@" | "O" | "T" | "W")
            | (Dialect::WallArt | Dialect::Micromouse, BAR)
            | (Dialect::WallTiles, _) => Some(Meaning::Solid),
            (Dialect::MovingAi, _) => None,
            (Dialect::WallArt | Dialect::Micromouse, "") => Some(Meaning::Open),
            (Dialect::WallArt | Dialect::Micromouse, _) => drawn(sign).filter(|&meaning| meaning != Meaning::Solid),
            (Dialect::Tiles, _) => paired.map(|(_, meaning)| meaning).or((sign == "0").then_some(Meaning::Open)),
            _ => named(&symbol.text).or(paired.map(|(_, meaning)| meaning)).or_else(|| self.typed(sign)),
        }
    }

    fn typed(&self, sign: &str) -> Option<Meaning> {
        match sign {
            "" => self.is_blank_floor.then_some(Meaning::Open),
            "0" => Some(self.zero),
            "1" => self.one,
            "-" | "_" => self.is_dash_floor.then_some(Meaning::Open),
            "%" => self.is_percent_wall.then_some(Meaning::Solid),
            "P" if self.is_pacman => Some(Meaning::Start),
            "." if self.is_pacman => Some(Meaning::Goal),
            // A ghost.
            "G" if self.is_pacman => Some(Meaning::Open),
            _ if is_infinite(sign) => Some(Meaning::Solid),
            _ if self.are_digits_costs => {
                drawn(sign).or_else(|| Cell::with_cost(sign.parse().ok()?).map(Meaning::Costly))
            }
            _ => drawn(sign),
        }
    }
}
