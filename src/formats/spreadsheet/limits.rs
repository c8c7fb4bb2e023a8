//! Refuses a small file that would unpack into a huge one. `calamine` takes the memory first and counts afterwards.

use std::io::{self, BufReader, Cursor, Read, Write};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::damaged;
use crate::{Error, Result};

/// The most cells that the sheets may span between them, and the most bytes that they may unpack to.
pub(super) const MOST_CELLS: u64 = 1 << 22;
pub(super) const MOST_BYTES: u64 = 128 << 20;

pub(super) fn too_large() -> Error {
    error!(TooLarge, "sheet-limit")
}

pub(super) fn require(amount: u64, most: u64) -> Result<()> {
    if amount > most { Err(too_large()) } else { Ok(()) }
}

/// The rectangle round some cells.
#[derive(Clone, Copy, Default)]
pub(super) struct Span(Option<[(u64, u64); 2]>);

impl Span {
    pub(super) fn add(&mut self, row: u64, col: u64) {
        let grown = |(low, high): (u64, u64), at: u64| (low.min(at), high.max(at));
        let [rows, cols] = self.0.unwrap_or([(row, row), (col, col)]);
        self.0 = Some([grown(rows, row), grown(cols, col)]);
    }

    pub(super) fn area(self) -> u64 {
        self.0.map_or(0, |[rows, cols]| (rows.1 - rows.0 + 1).saturating_mul(cols.1 - cols.0 + 1))
    }
}

/// Counts the values in a workbook's XML by their closing tags, which is far quicker than parsing it.
#[derive(Default)]
struct ValueCounter(u64);

impl Write for ValueCounter {
    fn write(&mut self, xml: &[u8]) -> io::Result<usize> {
        self.0 += xml.windows(3).filter(|tag| tag == b"/v>").count() as u64;
        Ok(xml.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The sizes that an archive states may be false, so it is also unpacked into nothing.
pub(super) fn check_archive(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    require(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX)), MOST_BYTES)?;
    let (mut total, mut values) = (0, ValueCounter::default());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        total += io::copy(&mut part.take(MOST_BYTES + 1 - total), &mut values).map_err(damaged)?;
        require(total, MOST_BYTES)?;
        require(values.0, MOST_CELLS)?;
    }
    Ok(())
}

fn repeats(element: &BytesStart, name: &str) -> u64 {
    let attribute = element.try_get_attribute(name).ok().flatten();
    attribute.and_then(|attribute| attribute.value.parse::<u32>().ok()).map_or(1, |count| count.max(1).into())
}

/// OpenDocument writes a run of equal cells or rows once, with a count.
pub(super) fn check_repeats(content: impl Read) -> Result<()> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut span, mut earlier_cells, mut bytes) = (Span::default(), 0, 0u64);
    let (mut rows, mut cols) = (0..0u64, 0..0u64);
    loop {
        let copies = (rows.end - rows.start).saturating_mul(cols.end - cols.start);
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Text(text) if !text.trim().is_empty() => {
                bytes = bytes.saturating_add(copies.saturating_mul(text.len() as u64))
            }
            Event::Start(element) | Event::Empty(element) => match element.local_name().as_ref() {
                "table" => (earlier_cells, span, rows) = (earlier_cells + span.area(), Span::default(), 0..0),
                "table-row" => {
                    (rows, cols) = (rows.end..rows.end + repeats(&element, "table:number-rows-repeated"), 0..0)
                }
                "table-cell" | "covered-table-cell" => {
                    cols = cols.end..cols.end + repeats(&element, "table:number-columns-repeated");
                    if ["office:", "formula"].iter().any(|sign| element.attributes_raw().contains(sign)) {
                        // Blank cells before a value are stored too.
                        span.add(rows.start, 0);
                        span.add(rows.end.saturating_sub(1), cols.end - 1);
                    }
                }
                _ => {}
            },
            _ => {}
        }
        require(span.area().saturating_add(earlier_cells), MOST_CELLS)?;
        require(bytes, MOST_BYTES)?;
        buffer.clear();
    }
}

/// In an `.xls` file two cells far apart make a sheet of all the cells between them.
pub(super) fn check_records(bytes: &[u8]) -> Result<()> {
    const CELLS: [u16; 7] = [0x0006, 0x00D6, 0x00FD, 0x0203, 0x0204, 0x0205, 0x027E];
    const RUN_OF_CELLS: u16 = 0x00BD;
    const END_OF_SHEET: u16 = 0x000A;
    const SHARED_STRINGS: [u16; 2] = [0x00FC, 0x003C];
    const CELL_OF_SHARED_STRING: u16 = 0x00FD;
    require(bytes.len() as u64, MOST_BYTES)?;
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name))
        .ok_or_else(|| error!(NotText, "not-a-workbook"))?;
    let mut stream = Vec::new();
    file.open_stream(name).and_then(|part| part.take(MOST_BYTES).read_to_end(&mut stream)).map_err(damaged)?;

    let word = |bytes: &[u8], at: usize| {
        bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |pair| u16::from_le_bytes(*pair))
    };
    let (mut rest, mut span, mut earlier_cells) = (&stream[..], Span::default(), 0);
    let (mut string_bytes, mut copies) = (0, 0);
    while let Some((record, after)) = rest.get(4..).and_then(|body| body.split_at_checked(word(rest, 2).into())) {
        let kind = word(rest, 0);
        string_bytes +=
            if SHARED_STRINGS.contains(&kind) && earlier_cells + span.area() == 0 { record.len() as u64 } else { 0 };
        copies += u64::from(kind == CELL_OF_SHARED_STRING);
        match kind {
            END_OF_SHEET => (earlier_cells, span) = (earlier_cells + span.area(), Span::default()),
            RUN_OF_CELLS => [2, record.len().saturating_sub(2)]
                .into_iter()
                .for_each(|at| span.add(word(record, 0).into(), word(record, at).into())),
            _ if CELLS.contains(&kind) => span.add(word(record, 0).into(), word(record, 2).into()),
            _ => {}
        }
        require(earlier_cells + span.area(), MOST_CELLS)?;
        rest = after;
    }
    // Each such cell gets a copy of a string, which at worst is all of them. A board's strings are few and short.
    require(copies * string_bytes.min(1 << 17), 8 * MOST_BYTES)
}
