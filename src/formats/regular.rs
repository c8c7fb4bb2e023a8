//! A large maze as a program writes it: a drawing, or CSV or a matrix of one character to a cell, with nothing around it.
//!
//! `free_text` reads these to the same sheet. Here there is nothing to weigh, so one pass is enough.

use super::Mode;
use super::Source;
use super::format::{Format, Reader, Reading};
use super::sheet::{Dialect, Sheet, Symbol, SymbolId};
use crate::grid::{Grid, Size};

pub(super) const REGULAR: Format = Format {
    reader: Reader::Bytes(|bytes, reading| read(bytes, FEWEST, reading).map(|sheet| Ok(Source::Sheet(sheet)))),
    ..Format::named(|| msg!("format-matrix"))
};

/// Fewer rows or columns than this are read quickly anyway, and may be sizes and queries.
const FEWEST: usize = 128;
const SIGNS: &[u8] = b"#.SG0123456789";
const UNSEEN: SymbolId = 1 << 15;

/// Where the cells stand in the text.
struct Layout {
    size: Size,
    separator: Option<u8>,
    /// The bytes of a line, without its end and with it.
    width: usize,
    stride: usize,
}

impl Layout {
    fn of(bytes: &[u8]) -> Option<Self> {
        let stride = bytes.iter().take(1 << 16).position(|&byte| byte == b'\n')? + 1;
        let width = stride - if bytes[..stride].ends_with(b"\r\n") { 2 } else { 1 };
        let separator = bytes.get(1).copied().filter(|byte| b", ".contains(byte));
        let cols = if separator.is_some() { width.div_ceil(2) } else { width };
        let size = Size::new(bytes.len().div_ceil(stride), cols).ok()?;
        let ends_alike =
            bytes.chunks(stride).all(|line| line.len() == width || line.get(width..) == Some(&bytes[width..stride]));
        (ends_alike && (separator.is_none() || width % 2 == 1)).then_some(Self { size, separator, width, stride })
    }

    fn lines<'a>(&self, bytes: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        bytes.chunks(self.stride).map(|line| &line[..self.width])
    }

    fn step(&self) -> usize {
        if self.separator.is_some() { 2 } else { 1 }
    }

    /// Whether the first row or column could number the others, or every cell could be drawn two columns wide.
    fn is_doubtful(&self, bytes: &[u8]) -> bool {
        let counts_up =
            |step: usize| matches!([0, 1, 2].map(|index| bytes[index * step]), [b'0', b'1', b'2'] | [b'1', b'2', b'3']);
        let is_doubled = |line: &[u8]| line.as_chunks().0.iter().all(|[first, second]| first == second);
        counts_up(self.step()) || counts_up(self.stride) || self.lines(bytes).all(is_doubled)
    }
}

/// `None` for any other text.
fn read(bytes: &[u8], fewest: usize, reading: &Reading) -> Option<Sheet> {
    let options = reading.options;
    let is_told =
        options.cols.is_some() || options.header.is_some() || options.index.is_some() || options.encoding.is_some();
    let layout = Layout::of(bytes).filter(|_| options.mode == Mode::Maze && !is_told)?;
    if layout.size.rows().min(layout.size.cols()) < fewest || layout.is_doubtful(bytes) {
        return None;
    }
    let (mut symbols, mut ids, mut cells) = (Vec::new(), [UNSEEN; 256], Vec::with_capacity(layout.size.area()));
    for (number, line) in (1..).zip(layout.lines(bytes)) {
        let first = cells.len();
        push_row(line, layout.separator, &ids, &mut cells)?;
        if cells[first..].iter().fold(0, |bits, id| bits | id) < UNSEEN {
            continue;
        }
        for (at, &sign) in line.iter().enumerate().step_by(layout.step()) {
            if ids[usize::from(sign)] == UNSEEN {
                ids[usize::from(sign)] = SIGNS.contains(&sign).then_some(symbols.len() as SymbolId)?;
                symbols.push(Symbol { place: Some((number, at + 1)), ..Symbol::of(char::from(sign)) });
            }
        }
        cells.truncate(first);
        push_row(line, layout.separator, &ids, &mut cells)?;
    }
    let dialect = if layout.separator.is_some() { Dialect::Matrix } else { Dialect::Drawing };
    Some(Sheet { symbols, grid: Grid::from_cells(layout.size, cells), dialect, remarks: Default::default() })
}

/// `None` if a separator is missing.
fn push_row(line: &[u8], separator: Option<u8>, ids: &[SymbolId; 256], cells: &mut Vec<SymbolId>) -> Option<()> {
    let id = |sign: u8| ids[usize::from(sign)];
    let Some(separator) = separator else {
        cells.extend(line.iter().copied().map(id));
        return Some(());
    };
    let (pairs, last) = line.as_chunks::<2>();
    cells.extend(pairs.iter().map(|&[sign, _]| id(sign)));
    cells.extend(last.iter().copied().map(id));
    let strays = pairs.iter().fold(0, |strays, &pair| strays | (u16::from_le_bytes(pair) >> 8 ^ u16::from(separator)));
    (strays == 0).then_some(())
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
            separator in select(&["", ",", " "][..]),
            (line_end, last_end) in select(&[("\n", "\n"), ("\n", ""), ("\r\n", "\r\n"), ("\r\n", "")][..]),
        ) {
            let line = |row: &[Index; 20]| row.map(|index| &signs[index.index(signs.len())..][..1]).join(separator);
            let text = rows.iter().map(line).collect::<Vec<_>>().join(line_end) + last_end;
            let (options, control, mut doubts) = (Options::of(Mode::Maze), Control::default(), Vec::new());
            if let Some(quick) = read(text.as_bytes(), 16, &Reading { options: &options, control: &control, doubts: &mut doubts }) {
                let Source::Sheet(general) = Source::parse(text.as_bytes(), &options, &mut doubts, &control).unwrap() else { panic!() };
                prop_assert_eq!((quick.symbols, quick.grid, quick.dialect, doubts.len()), (general.symbols, general.grid, general.dialect, 0));
            }
        }
    }

    #[test]
    fn it_takes_a_clean_table_and_leaves_one_with_a_fault() {
        let (options, control) = (Options::of(Mode::Maze), Control::default());
        let is_read = |text: &str| {
            read(text.as_bytes(), 3, &Reading { options: &options, control: &control, doubts: &mut Vec::new() })
                .is_some()
        };
        assert!(is_read("0,0,1\n1,0,1\n1,0,0\n"));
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
