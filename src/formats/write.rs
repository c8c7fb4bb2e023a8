//! Boards as text, with a notice for whatever a format cannot hold.

use std::path::Path;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::sheet::number;
use super::{Notices, native};
use crate::Result;
use crate::grid::Grid;
use crate::link::{Board, Piece, Rules};
use crate::maze::{Cell, Ends, Maze, Moves};

choices! {
    pub(crate) enum Format in "format" {
        Native = "ron",
        Drawing = "txt",
        Csv = "csv",
        Map = "map",
        Matrix = "matrix",
        C = "c",
        Python = "python",
        Json = "json",
    }
}

/// A path's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

impl Format {
    pub(crate) const FILES: [Self; 4] = [Self::Native, Self::Drawing, Self::Csv, Self::Map];
    pub(crate) const CLIPBOARD: [Self; 5] = [Self::Drawing, Self::Matrix, Self::C, Self::Python, Self::Json];

    pub(crate) fn of(path: &Path) -> Result<Self> {
        let named = extension(path).parse().ok().filter(|format| Self::FILES.contains(format));
        named.ok_or_else(|| error!("unknown-extension").in_file(path))
    }

    /// Lays out `rows`, whose cells `add_row` writes with the separator that it is given.
    fn lay_out<T>(self, name: &str, grid: &Grid<T>, add_row: impl Fn(&mut String, usize, &str)) -> String
    where
        T: Copy,
    {
        let (rows, cols) = (grid.size().rows(), grid.size().cols());
        let (head, open, separator, close, tail) = match self {
            Self::C => (format!("int {name}[{rows}][{cols}] = {{\n"), "    {", ", ", "},\n", "};\n"),
            Self::Python => (format!("{name} = [\n"), "    [", ", ", "],\n", "]\n"),
            Self::Json => ("[\n".to_owned(), "  [", ", ", "],\n", "]\n"),
            Self::Map => (format!("type octile\nheight {rows}\nwidth {cols}\nmap\n"), "", "", "\n", ""),
            // Without its comma, a single column would be read as a drawing.
            Self::Csv => (String::new(), "", ",", if cols == 1 { ",\n" } else { "\n" }, ""),
            Self::Matrix => (String::new(), "", " ", "\n", ""),
            Self::Drawing | Self::Native => (String::new(), "", "", "\n", ""),
        };
        let mut text = head;
        for row in 0..rows {
            text.push_str(open);
            add_row(&mut text, row, separator);
            text.push_str(if self == Self::Json && row + 1 == rows { "]\n" } else { close });
        }
        text + tail
    }
}

pub(crate) fn maze(maze: &Maze, format: Format, notices: &mut Notices) -> String {
    if format == Format::Native {
        return native::write_maze(maze);
    }
    let (has_costs, has_usual_ends) =
        (maze.has_costs(), Ends::unmarked(&maze.grid).is_ok_and(|ends| ends == maze.ends));
    let (signs, marks_ends): (&[u8; 10], bool) = match format {
        Format::Drawing => (b"#.23456789", true),
        Format::Csv if has_costs => (b"#.23456789", true),
        Format::Csv => (b"1000000000", !has_usual_ends),
        Format::Map => (b"@.........", false),
        _ => (b"1000000000", false),
    };
    let hides_cost = maze.ends.all().any(|end| maze.cell(end) != Cell::FLOOR);
    notices.extend(
        (has_costs && (!marks_ends || hides_cost))
            .then(|| if marks_ends { msg!("lost-end-costs") } else { msg!("lost-costs") }),
    );
    let loses_ends = if marks_ends { maze.goals().contains(&maze.start()) } else { !has_usual_ends };
    notices.extend(loses_ends.then(|| msg!("lost-ends")));
    notices.extend((maze.moves != Moves::Four && format != Format::Map).then(|| msg!("lost-rules")));

    let mut ends: Vec<_> =
        maze.goals().iter().map(|&goal| (goal, b'G')).chain([(maze.start(), b'S')]).filter(|_| marks_ends).collect();
    ends.sort_unstable();
    format.lay_out("maze", &maze.grid, |text, row, separator| {
        let mut line: Vec<u8> = maze.grid.row(row).iter().map(|cell| signs[usize::from(cell.code())]).collect();
        let in_row = ends[ends.partition_point(|(pos, _)| pos.row < row as i32)..]
            .iter()
            .take_while(|(pos, _)| pos.row == row as i32);
        in_row.for_each(|&(pos, sign)| line[pos.col as usize] = sign);
        if separator.is_empty() {
            return text.push_str(&String::from_utf8_lossy(&line));
        }
        for (col, sign) in line.into_iter().enumerate() {
            text.push_str(if col > 0 { separator } else { "" });
            text.push(sign.into());
        }
    })
}

/// Each row of `grid` as names parted by spaces, in columns that line up.
pub(crate) fn aligned_rows(board: &Board, grid: &Grid<Piece>, empty: &str) -> Vec<String> {
    let name = |piece: Piece| if piece == Piece::EMPTY { empty.to_owned() } else { board.name(piece) };
    let width = board.census().keys().map(|&kind| name(kind).width()).max().unwrap_or(1).min(8);
    let padded = |&piece: &Piece| " ".repeat(width.saturating_sub(name(piece).width())) + &name(piece);
    grid.rows().map(|row| row.iter().map(padded).collect::<Vec<_>>().join(" ")).collect()
}

/// A CSV field that a spreadsheet shows as it is, and never runs as a formula.
pub(crate) fn csv_field(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r']) && number(text).is_none();
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', '"', '\n', ';', '，', '、']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// The board in numbers alone: 0 empty, -2 stone, and for each label a number that no other kind has.
pub(crate) fn numbers(board: &Board) -> Grid<i32> {
    let last = board.census().keys().filter(|&&kind| board.label(kind).is_none()).map(|kind| i32::from(kind.0)).max();
    board.grid.map(|piece| match piece {
        Piece::STONE => -2,
        Piece(code @ Piece::FIRST_LABELLED..) => last.unwrap_or(0) + 1 + i32::from(code - Piece::FIRST_LABELLED),
        Piece(kind) => kind.into(),
    })
}

pub(crate) fn board(board: &Board, format: Format, notices: &mut Notices) -> Result<String> {
    notices.extend((board.rules != Rules::default() && format != Format::Native).then(|| msg!("lost-rules")));
    let names: Vec<String> = board.census().keys().map(|&kind| board.name(kind)).collect();
    // Two names side by side must not fuse into one character, as flags and accents would.
    let is_sign = |name: &String| name.repeat(2).graphemes(true).count() == 2 && name.graphemes(true).count() == 1;
    let join = |text: &mut String, cells: Vec<String>, separator: &str| text.push_str(&cells.join(separator));
    let named = |format: Format, name: &dyn Fn(Piece) -> String| {
        format.lay_out("board", &board.grid, |text, row, separator| {
            join(text, board.grid.row(row).iter().map(|&piece| name(piece)).collect(), separator);
        })
    };
    Ok(match format {
        Format::Native => native::write_board(board),
        Format::Map => return Err(error!("map-is-for-mazes")),
        Format::Drawing if names.iter().all(is_sign) => {
            named(format, &|piece| if piece == Piece::EMPTY { ".".to_owned() } else { board.name(piece) })
        }
        Format::Drawing | Format::Matrix
            if board.size().cols() > 1 && names.iter().all(|name| is_sign(name) || number(name).is_some()) =>
        {
            aligned_rows(board, &board.grid, "0").join("\n") + "\n"
        }
        Format::Drawing | Format::Matrix | Format::Csv => named(Format::Csv, &|piece| csv_field(&board.name(piece))),
        Format::C | Format::Python | Format::Json => {
            notices.extend(board.tiles().any(|(_, kind)| board.label(kind).is_some()).then(|| msg!("lost-labels")));
            let numbers = numbers(board);
            format.lay_out("board", &numbers, |text, row, separator| {
                join(text, numbers.row(row).iter().map(i32::to_string).collect(), separator);
            })
        }
    })
}
