//! A sheet as a maze.

use super::maze_signs::{Custom, is_border};
use super::{given, given_to, judged, require_known, usual_meanings};
use crate::Result;
use crate::formats::sheet::{Dialect, Sheet, Symbol, SymbolId};
use crate::formats::{Alternative, Doubt, Meaning, Options, RivalReading};
use crate::grid::{Grid, Pos, Size};
use crate::maze::{Algorithm, Cell, Ends, Maze, Solver};
use crate::ranking::Ranked;

/// Past this many cells, no search is made to see whether 1 may be the floor.
const LARGEST_SEARCHED: usize = 1 << 22;

/// Where a micromouse starts, and the rooms that it makes for.
pub(in crate::formats) fn micromouse_ends(size: Size) -> Ends {
    let middle = |side: usize| ((side / 2 - 1) / 2..=side / 4).map(|room| 2 * room + 1);
    let goals = middle(size.rows()).flat_map(|row| middle(size.cols()).map(move |col| Pos::of(row, col)));
    Ends { start: Pos::of(size.rows() - 2, 1), goals: goals.collect() }
}

fn marked(sheet: &Sheet, meanings: &[Meaning], meaning: Meaning) -> Vec<Pos> {
    let mut places = Vec::new();
    for symbol in (0..).zip(meanings).filter_map(|(symbol, &own)| (own == meaning).then_some(symbol)) {
        // Whole rows are tested first, which is vectorised.
        for (row, cells) in sheet.grid.rows().enumerate().filter(|(_, cells)| cells.contains(&symbol)) {
            places.extend((0..cells.len()).filter(|&col| cells[col] == symbol).map(|col| Pos::of(row, col)));
        }
    }
    places.sort_unstable();
    places
}

/// The ends that the symbols mark, or else those that the file names, or else those of its dialect.
fn ends(
    sheet: &Sheet,
    meanings: &[Meaning],
    grid: &Grid<Cell>,
    doubts: &mut Vec<Doubt>,
) -> Result<(Option<Pos>, Vec<Pos>)> {
    let (mut starts, mut goals) = (marked(sheet, meanings, Meaning::Start), marked(sheet, meanings, Meaning::Goal));
    if let [first, second, ..] = starts[..] {
        return Err(error!(Malformed, "two-starts", first = first, second = second));
    }
    if let Some(line) = sheet.remarks.line_of_ends
        && (starts.is_empty() || goals.is_empty())
    {
        doubts.push(Doubt::Note(msg!("notice-own-ends", line = line)));
    }
    let is_map = matches!(sheet.dialect, Dialect::Tiles | Dialect::WallTiles);
    if is_map
        && (sheet.remarks.start.is_none() && starts.is_empty() || sheet.remarks.goals.is_empty() && goals.is_empty())
    {
        doubts.push(Doubt::Note(msg!("notice-map-ends")));
    }
    let usual = (sheet.dialect == Dialect::Micromouse).then(|| micromouse_ends(grid.size()));
    let is_floor = |pos: &Pos| grid.get(*pos).is_some_and(Cell::is_floor);
    if let Some(pos) = sheet.remarks.start.iter().chain(&sheet.remarks.goals).find(|pos| !is_floor(pos)) {
        doubts.push(Doubt::Note(msg!("notice-end-on-wall", pos = *pos)));
    }
    starts.extend(sheet.remarks.start.filter(is_floor).or(usual.as_ref().map(|ends| ends.start)));
    if goals.is_empty() {
        goals = usual.map_or_else(|| sheet.remarks.goals.iter().copied().filter(is_floor).collect(), |ends| ends.goals);
    }
    Ok((starts.first().copied(), goals))
}

fn has_way(maze: &Maze) -> bool {
    Solver::new(maze).solve(Algorithm::Shortest).is_ok_and(|outcome| outcome.route().is_some())
}

/// `swapped` gives the maze with 0 as the wall.
fn may_one_be_floor(sheet: &Sheet, maze: &Maze, swapped: impl Fn() -> Option<Maze>) -> bool {
    if sheet.remarks.calls_one_floor {
        return true;
    }
    let on_border = |is_floor: bool| maze.size().border().filter(|&pos| maze.grid[pos].is_floor() == is_floor).count();
    // A wall all round is always a way when it is read as floor. Only a small maze may look walled by chance.
    let is_walled_by_ones = on_border(true) == 0 || on_border(true) <= 2 && maze.size().area() > 400;
    if maze.size().area() > LARGEST_SEARCHED || is_walled_by_ones {
        return false;
    }
    let walls = || maze.grid.cells().iter().filter(|cell| !cell.is_floor()).count();
    let is_walled_by_zeros = is_border(sheet, "0") && on_border(false) <= 2 && 4 * walls() > maze.size().area();
    (is_walled_by_zeros || !has_way(maze)) && swapped().is_some_and(|maze| has_way(&maze))
}

/// Tells which symbols got their meanings from a custom that the file may not follow.
fn note_customs(sheet: &Sheet, meanings: &[Meaning], options: &Options, doubts: &mut Vec<Doubt>) {
    let custom = Custom::of(sheet, options);
    let is_guessed = |sign: &str| sheet.has(sign) && given_to(sign, options).is_none();
    let guessed_walls = sheet
        .symbols
        .iter()
        .zip(meanings)
        .filter(|&(symbol, &meaning)| meaning == Meaning::Solid && given(symbol, options).is_none());
    let walls: Vec<&str> = guessed_walls.map(|(symbol, _)| symbol.text.as_str()).collect();
    let is_typed = matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing);
    match custom.pair {
        Some(pair) if pair.is_guessed && walls == [pair.wall] => {
            doubts.push(Doubt::Symbols(msg!("notice-wall-value", wall = pair.wall)))
        }
        _ if is_typed && walls.len() > 1 => {
            doubts.push(Doubt::Symbols(msg!("notice-wall-signs", symbols = walls.join("  "))))
        }
        _ if custom.is_pacman => doubts.push(Doubt::Note(msg!("notice-pacman"))),
        _ => {}
    }
    match sheet.dialect {
        Dialect::MovingAi if is_guessed("W") => doubts.push(Doubt::Note(msg!("notice-water"))),
        Dialect::Matrix if is_guessed("") => doubts.push(Doubt::Note(msg!("notice-blank-cells"))),
        _ => {}
    }
}

/// `cells` has each symbol's cell.
fn translated(symbols: &Grid<SymbolId>, cells: &[Cell]) -> Grid<Cell> {
    let unusual: Vec<(SymbolId, Cell)> =
        (0..=SymbolId::MAX).zip(cells.iter().copied()).filter(|&(_, cell)| cell != Cell::FLOOR).collect();
    match unusual[..] {
        // A comparison is vectorised, and a look-up is not.
        [(only, cell)] => symbols.map(move |symbol| std::hint::select_unpredictable(symbol == only, cell, Cell::FLOOR)),
        _ => symbols.map(|symbol| cells[usize::from(symbol)]),
    }
}

fn maze_by(sheet: &Sheet, meanings: &[Meaning], doubts: &mut Vec<Doubt>) -> Result<Maze> {
    let cell = |meaning: &Meaning| match meaning {
        Meaning::Solid => Cell::WALL,
        Meaning::Costly(cell) => *cell,
        _ => Cell::FLOOR,
    };
    let cells: Vec<Cell> = meanings.iter().map(cell).collect();
    let grid = translated(&sheet.grid, &cells);
    let (start, goals) = ends(sheet, meanings, &grid, doubts)?;
    Ok(Maze { moves: sheet.remarks.moves, ..Maze::marked(grid, start, goals)? })
}

/// The flags that stand for some meanings, where they are not the usual ones.
fn choice_of(sheet: &Sheet, meanings: &[Meaning], usual: &[Option<Meaning>]) -> RivalReading {
    let symbols = sheet.symbols.iter().zip(meanings).zip(usual);
    let unusual = symbols.filter(|((_, meaning), usual)| Some(**meaning) != **usual);
    RivalReading::Symbols(unusual.map(|((symbol, &meaning), _)| (symbol.text.clone(), meaning)).collect())
}

/// Offers the board with 0 as the wall beside the usual one, if that may be what was meant.
fn doubt_polarity(sheet: &Sheet, meanings: &[Meaning], maze: &Maze, options: &Options, doubts: &mut Vec<Doubt>) {
    let is_unsaid_bit =
        |bit: &&str| sheet.symbols.iter().any(|symbol| symbol.text == *bit) && given_to(bit, options).is_none();
    if !["0", "1"].iter().all(is_unsaid_bit)
        || options.costs
        || !matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing)
    {
        return;
    }
    let swap = |(symbol, &meaning): (&Symbol, &Meaning)| match symbol.text.as_str() {
        "0" if !meanings.iter().zip(&sheet.symbols).any(|(&own, other)| own == Meaning::Solid && other.text != "1") => {
            Meaning::Solid
        }
        "1" => Meaning::Open,
        _ => meaning,
    };
    let swapped =
        || maze_by(sheet, &sheet.symbols.iter().zip(meanings).map(swap).collect::<Vec<_>>(), &mut Vec::new()).ok();
    if !may_one_be_floor(sheet, maze, swapped) {
        return;
    }
    doubts.push(Doubt::OneMayBeFloor);
    if maze.size().area() <= LARGEST_SEARCHED
        && let Some(other) = swapped()
    {
        let wall = |bit: &str| RivalReading::Symbols(vec![(bit.to_owned(), Meaning::Solid)]);
        let all =
            vec![Alternative { maze: maze.clone(), choice: wall("1") }, Alternative { maze: other, choice: wall("0") }];
        doubts.push(Doubt::Readings { all, is_open: false });
    }
}

pub(in crate::formats) fn maze(sheet: &Sheet, options: &Options, doubts: &mut Vec<Doubt>) -> Result<Maze> {
    const MOST_LISTED: usize = 4;
    let usual = usual_meanings(sheet, options);
    let meanings = match judged(sheet, &usual, options) {
        Some(Ranked { best, rivals, .. })
            if rivals.is_empty() && !best.iter().map(Some).eq(usual.iter().map(Option::as_ref)) =>
        {
            doubts.push(Doubt::Symbols(msg!("notice-judged", flags = choice_of(sheet, &best, &usual).flags())));
            best
        }
        Some(Ranked { best, rivals, .. }) if !rivals.is_empty() => {
            let alternative = |legend: Vec<Meaning>| {
                Some(Alternative {
                    maze: maze_by(sheet, &legend, &mut Vec::new()).ok()?,
                    choice: choice_of(sheet, &legend, &usual),
                })
            };
            let all: Vec<Alternative> =
                [best].into_iter().chain(rivals).filter_map(alternative).take(MOST_LISTED).collect();
            let flags: Vec<String> =
                all.iter().map(|other| other.choice.flags()).filter(|flags| !flags.is_empty()).collect();
            doubts.push(Doubt::Readings { all, is_open: false });
            let left = msg!("readings-left", flags = flags.join(" / "));
            let known = require_known(sheet, options).map_err(|error| error.followed_by(left))?;
            doubts.push(Doubt::Symbols(msg!("notice-readings", flags = flags.join(" / "))));
            known
        }
        _ => {
            let known = require_known(sheet, options)?;
            note_customs(sheet, &known, options, doubts);
            known
        }
    };
    let maze = maze_by(sheet, &meanings, doubts)?;
    doubt_polarity(sheet, &meanings, &maze, options, doubts);
    Ok(maze)
}
