//! A large maze as a program writes it: a drawing, or CSV or a matrix of one character to a cell.
//!
//! `free_text` reads these to the same sheet. In the rows there is nothing to weigh, so one pass is enough. Any lines
//! above them are judged by `free_text` itself, together with the first few rows.

use super::format::{Format, ReadContext, Reader};
use super::sheet::{Dialect, Remarks, Sheet, Symbol, SymbolId};
use super::{Doubt, Mode, Source};
use crate::grid::{Grid, Size};

pub(super) const REGULAR: Format = Format {
    reader: Reader::Bytes(|bytes, reading| read(bytes, FEWEST, reading).map(|sheet| Ok(Source::Sheet(sheet)))),
    ..Format::named(|| msg!("format-matrix"))
};

/// Fewer rows or columns than this are read quickly anyway, and may be sizes and queries.
const FEWEST: usize = 128;
const MOST_LINES_ABOVE: usize = 4;
const SAMPLE_ROWS: usize = 12;
const LONGEST_LINE: usize = 1 << 17;
const SIGNS: &[u8] = b"#.SG0123456789";
const UNSEEN: SymbolId = 1 << 15;
/// The ways to write a cell and what follows it, with `_` for its sign. The last cell of a row has no separator.
const SPELLINGS: [&[u8]; 9] = [b"\"_\",", b"\"_\";", b"\"_\"\t", b"_, ", b"_,", b"_;", b"_\t", b"_ ", b"_"];

fn line_length(bytes: &[u8]) -> Option<usize> {
    Some(bytes.iter().take(LONGEST_LINE).position(|&byte| byte == b'\n')? + 1)
}

/// Rows of equal length, and where the cells stand in them.
struct EvenRows<'a> {
    bytes: &'a [u8],
    size: Size,
    spelling: &'static [u8],
    /// Where the sign stands in a cell, and the bytes that a row's last cell has.
    sign_at: usize,
    last_width: usize,
    /// The bytes of a line, without its end and with it.
    width: usize,
    stride: usize,
}

impl<'a> EvenRows<'a> {
    fn of(bytes: &'a [u8]) -> Option<Self> {
        let stride = line_length(bytes)?;
        let width = stride - if bytes[..stride].ends_with(b"\r\n") { 2 } else { 1 };
        let begins_with = |spelling: &&[u8]| spelling.iter().zip(bytes).all(|(&own, &byte)| own == byte || own == b'_');
        let spelling = SPELLINGS.into_iter().find(begins_with)?;
        let sign_at = usize::from(spelling[0] == b'"');
        let last_width = 1 + 2 * sign_at;
        let before_last = width.checked_sub(last_width).filter(|before| before % spelling.len() == 0)?;
        let size = Size::new(bytes.len().div_ceil(stride), before_last / spelling.len() + 1).ok()?;
        let ends_alike =
            bytes.chunks(stride).all(|line| line.len() == width || line.get(width..) == Some(&bytes[width..stride]));
        let begins_with_sign = SIGNS.contains(&bytes[sign_at]);
        (ends_alike && begins_with_sign).then_some(Self { bytes, size, spelling, sign_at, last_width, width, stride })
    }

    fn lines(&self) -> impl Iterator<Item = &'a [u8]> {
        self.bytes.chunks(self.stride).map(|line| &line[..self.width])
    }

    /// Whether the first row or column could number the others, or every cell could be drawn two columns wide.
    fn is_doubtful(&self) -> bool {
        let first_three = |step: usize| [0, 1, 2].map(|index| self.bytes[self.sign_at + index * step]);
        let counts_up = |step: usize| matches!(first_three(step), [b'0', b'1', b'2'] | [b'1', b'2', b'3']);
        let is_doubled = |line: &[u8]| line.as_chunks().0.iter().all(|[first, second]| first == second);
        counts_up(self.spelling.len()) || counts_up(self.stride) || self.lines().all(is_doubled)
    }

    /// Tells whether all but the signs is as the spelling has it. The width of a cell is a constant, so that this is vectorised.
    fn push_cells<const WIDTH: usize>(&self, line: &[u8], ids: &[SymbolId; 256], cells: &mut Vec<SymbolId>) -> bool {
        let (whole, last) = line.split_at(line.len() - self.last_width);
        let (whole, sign_at) = (whole.as_chunks::<WIDTH>().0, self.sign_at % WIDTH);
        cells.extend(whole.iter().map(|cell| ids[usize::from(cell[sign_at])]));
        cells.push(ids[usize::from(last[sign_at])]);
        let as_number = |cell: &[u8]| cell.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte));
        let wanted = as_number(self.spelling);
        let differences = whole.iter().fold(0, |differences, cell| differences | (as_number(cell) ^ wanted));
        let last_differences = as_number(last) ^ as_number(&self.spelling[..self.last_width]);
        (differences | last_differences) & !(0xFF << (8 * sign_at)) == 0
    }

    fn push_row(&self, line: &[u8], ids: &[SymbolId; 256], cells: &mut Vec<SymbolId>) -> Option<()> {
        let is_well_spelt = match self.spelling.len() {
            1 => self.push_cells::<1>(line, ids, cells),
            2 => self.push_cells::<2>(line, ids, cells),
            3 => self.push_cells::<3>(line, ids, cells),
            _ => self.push_cells::<4>(line, ids, cells),
        };
        is_well_spelt.then_some(())
    }

    fn sheet(&self, first_line: usize) -> Option<Sheet> {
        let (mut symbols, mut ids, mut cells) = (Vec::new(), [UNSEEN; 256], Vec::with_capacity(self.size.area()));
        for (number, line) in (first_line..).zip(self.lines()) {
            let first = cells.len();
            self.push_row(line, &ids, &mut cells)?;
            if cells[first..].iter().fold(0, |bits, id| bits | id) < UNSEEN {
                continue;
            }
            for (at, &sign) in line[self.sign_at..].iter().enumerate().step_by(self.spelling.len()) {
                if ids[usize::from(sign)] == UNSEEN {
                    ids[usize::from(sign)] = SIGNS.contains(&sign).then_some(symbols.len() as SymbolId)?;
                    symbols.push(Symbol { place: Some((number, at + 1)), ..Symbol::of(char::from(sign)) });
                }
            }
            cells.truncate(first);
            self.push_row(line, &ids, &mut cells)?;
        }
        let dialect = if self.spelling.len() > 1 { Dialect::Matrix } else { Dialect::Drawing };
        Some(Sheet { symbols, grid: Grid::from_cells(self.size, cells), dialect, remarks: Remarks::default() })
    }
}

/// What the general reader says of the lines above some rows, if it takes none of them for cells or sizes.
fn judge_heading(heading: &[u8], rows: &EvenRows, reading: &mut ReadContext) -> Option<Remarks> {
    let own_size = format!("{} {}", rows.size.rows(), rows.size.cols());
    if heading.is_empty() || heading.trim_ascii() == own_size.as_bytes() {
        return Some(Remarks::default());
    } else if heading.len() < rows.size.cols()
        && !heading.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
    {
        return None;
    }
    let (sample, mut doubts) = ([heading, &rows.bytes[..SAMPLE_ROWS * rows.stride]].concat(), Vec::new());
    let Ok(Source::Sheet(sheet)) = Source::parse(&sample, reading.options, &mut doubts, reading.control) else {
        return None;
    };
    let is_about_heading = |doubt: &Doubt| match doubt {
        Doubt::Note(note) => note.key() == "notice-title",
        other => matches!(other, Doubt::Encoding(_) | Doubt::Header { is_dropped: true }),
    };
    let has_only_the_rows = sheet.grid.size() == Size::known(SAMPLE_ROWS, rows.size.cols());
    let is_typed = matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing);
    if !has_only_the_rows || !is_typed || !doubts.iter().all(is_about_heading) {
        return None;
    }
    reading.doubts.append(&mut doubts);
    Some(sheet.remarks)
}

/// `None` for any other text.
fn read(bytes: &[u8], fewest: usize, reading: &mut ReadContext) -> Option<Sheet> {
    let options = reading.options;
    let is_told =
        options.cols.is_some() || options.header.is_some() || options.index.is_some() || options.encoding.is_some();
    if options.mode != Mode::Maze || is_told {
        return None;
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes).trim_ascii_end();
    let line_starts = std::iter::successors(Some(0), |&start| Some(start + line_length(&bytes[start..])?));
    let mut candidates = line_starts.take(MOST_LINES_ABOVE + 1).enumerate();
    let (lines_above, rows) = candidates.find_map(|(count, start)| Some((count, EvenRows::of(&bytes[start..])?)))?;
    if rows.size.rows().min(rows.size.cols()) < fewest || rows.is_doubtful() {
        return None;
    }
    let sheet = rows.sheet(lines_above + 1)?;
    let remarks = judge_heading(&bytes[..bytes.len() - rows.bytes.len()], &rows, reading)?;
    Some(Sheet { remarks, ..sheet })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::control::Control;
    use crate::formats::Options;

    proptest! {
        #![proptest_config(crate::arbitrary::cases(400))]

        #[test]
        fn what_it_reads_the_general_reader_reads_alike(
            signs in select(&["01", "0001", "#.", "###.", "#.SG", "#.23456789", "0123456789", "1", "#", ".", "01SG"][..]),
            rows in proptest::collection::vec(any::<[Index; 20]>(), 16..20),
            (quote, separator) in select(&[("", ""), ("", ","), ("", " "), ("", ", "), ("", "\t"), ("", ";"), ("\"", ","), ("\"", ";")][..]),
            title in select(&["", "", "\u{FEFF}", "Level 7\n", "迷宫\n\n", "My maze (1 = floor)\n", "SIZE\n", "3\n"][..]),
            (line_end, last_end) in select(&[("\n", "\n"), ("\n", ""), ("\r\n", "\r\n"), ("\r\n", "")][..]),
        ) {
            let line = |row: &[Index; 20]| row.map(|index| format!("{quote}{}{quote}", &signs[index.index(signs.len())..][..1])).join(separator);
            let text = title.replace("SIZE", &format!("{} 20", rows.len())) + &rows.iter().map(line).collect::<Vec<_>>().join(line_end) + last_end;
            let (options, control, mut doubts) = (Options::of(Mode::Maze), Control::default(), Vec::new());
            let mut own_doubts = Vec::new();
            if let Some(quick) = read(text.as_bytes(), 16, &mut ReadContext { options: &options, control: &control, doubts: &mut own_doubts }) {
                let Source::Sheet(general) = Source::parse(text.as_bytes(), &options, &mut doubts, &control).unwrap() else { panic!() };
                prop_assert_eq!((quick.grid, quick.dialect, own_doubts), (general.grid, general.dialect, doubts));
                let lines = |symbols: Vec<Symbol>| symbols.into_iter().map(|symbol| (symbol.text, symbol.place.map(|place| place.0))).collect::<Vec<_>>();
                prop_assert_eq!((lines(quick.symbols), quick.remarks.calls_one_floor), (lines(general.symbols), general.remarks.calls_one_floor));
            }
        }
    }

    #[test]
    fn it_takes_a_clean_table_and_leaves_one_with_a_fault() {
        let (options, control) = (Options::of(Mode::Maze), Control::default());
        let is_read = |text: &str| {
            read(text.as_bytes(), 3, &mut ReadContext { options: &options, control: &control, doubts: &mut Vec::new() })
                .is_some()
        };
        assert!(is_read("0,0,1\n1,0,1\n1,0,0\n"));
        assert!(is_read(&format!("Level 7\n{}", "\"0\",\"0\",\"1\"\n".repeat(13))));
        for text in [
            "0,0,1\n1;0,1\n1,0,0\n",
            "0,0,1\n1,0,1\n1,0\n",
            "0,1,2\n1,0,1\n1,0,0\n",
            "##..\n..##\n....\n",
            "S.#\n.x.\n..G",
        ] {
            assert!(!is_read(text), "{text}");
        }
    }
}
