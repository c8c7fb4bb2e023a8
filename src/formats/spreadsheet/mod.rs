//! Excel and OpenDocument workbooks. Each sheet's values are read as its CSV would be.

mod limits;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader as _, SheetType, SheetVisible, Xls, Xlsx};
use limits::{MOST_BYTES, MOST_CELLS, Span, require};

use super::format::{Format, Reader, Reading};
use super::plain::{self, Line};
use super::sheet::Sheet;
use super::{Source, comma};
use crate::{Error, Result};

pub(super) const WORKBOOK: Format = Format {
    reader: Reader::Bytes(|bytes, reading| {
        let sheets = match bytes {
            [b'P', b'K', 3, 4, ..] => zipped_sheets(bytes, reading),
            [0xD0, 0xCF, 0x11, 0xE0, ..] => limits::check_records(bytes).and_then(|()| whole_sheets::<Xls<_>>(bytes)),
            _ => return None,
        };
        Some(sheets.and_then(|sheets| read(sheets, reading)).map(Source::Sheet))
    }),
    ..Format::named(|| msg!("format-workbook"))
};

fn damaged(cause: impl Display) -> Error {
    error!(Malformed, "workbook-damaged", cause = cause.to_string())
}

/// The cells of a sheet that hold a value: row, column and text, in reading order.
type Values = Vec<(usize, usize, String)>;

fn add(values: &mut Values, row: usize, col: usize, value: &Data) {
    let text = value.to_string().replace(['\r', '\n'], " ");
    values.extend((!text.trim().is_empty()).then_some((row, col, text)));
}

fn shown_sheets<'a>(book: &impl calamine::Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    book.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// For the formats that `calamine` can only unpack whole.
fn whole_sheets<'a, B: calamine::Reader<Cursor<&'a [u8]>, Error: Display>>(bytes: &'a [u8]) -> Result<Vec<Values>> {
    let mut book = B::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = shown_sheets(&book);
    let values_of = |name: &String| {
        let (range, mut values) = (book.worksheet_range(name).map_err(damaged)?, Values::new());
        let top = range.start().map_or(0, |(row, _)| row as usize);
        range.used_cells().for_each(|(row, col, value)| add(&mut values, top + row, col, value));
        Ok(values)
    };
    names.iter().map(values_of).collect()
}

fn xlsx_sheets(bytes: &[u8], reading: &Reading) -> Result<Vec<Values>> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (names, mut sheets) = (shown_sheets(&book), Vec::new());
    let (mut earlier_cells, mut text_bytes) = (0, 0);
    for name in &names {
        let (mut cells, mut values, mut span) =
            (book.worksheet_cells_reader(name).map_err(damaged)?, Values::new(), Span::default());
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let ((row, col), before) = (cell.get_position(), values.len());
            add(&mut values, row as usize, col as usize, &cell.get_value().clone().into());
            if let Some((.., text)) = values.get(before) {
                span.add(row.into(), col.into());
                text_bytes += text.len() as u64;
                require(span.area().saturating_add(earlier_cells), MOST_CELLS)?;
                require(text_bytes, MOST_BYTES)?;
                reading.control.report(sheets.len(), names.len())?;
            }
        }
        earlier_cells += span.area();
        values.sort_by_key(|&(row, col, _)| (row, col));
        sheets.push(values);
    }
    Ok(sheets)
}

fn zipped_sheets(bytes: &[u8], reading: &Reading) -> Result<Vec<Values>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    limits::check_archive(&mut archive)?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx_sheets(bytes, reading);
    }
    limits::check_repeats(archive.by_name("content.xml").map_err(|_| error!(NotText, "not-a-workbook"))?)?;
    whole_sheets::<Ods<_>>(bytes)
}

/// The values as lines of CSV, numbered as the sheet's rows are. A single column is lines of text.
fn lines(values: &Values) -> Vec<Line<'static>> {
    let cols = || values.iter().map(|&(_, col, _)| col);
    let (left, right) = (cols().min().unwrap_or(0), cols().max().unwrap_or(0));
    let mut rest = values.iter().peekable();
    let line = |row: usize| {
        let mut fields = vec![String::new(); right + 1 - left];
        while let Some((_, col, text)) = rest.next_if(|value| value.0 == row) {
            fields[col - left] = if left == right { text.clone() } else { comma::quoted(text) };
        }
        Line::new(row + 1, fields.join(","))
    };
    (values[0].0..=values[values.len() - 1].0).map(line).collect()
}

/// Whether a sheet is mostly sentences.
fn is_notes(values: &Values) -> bool {
    let is_sentence =
        |text: &str| plain::is_prose(text) && (text.contains(' ') || text.chars().count() > 8 || values.len() < 4);
    2 * values.iter().filter(|(.., text)| is_sentence(text)).count() >= values.len()
}

fn read(mut sheets: Vec<Values>, reading: &mut Reading) -> Result<Sheet> {
    sheets.retain(|values| !values.is_empty());
    if !sheets.iter().all(is_notes) {
        sheets.retain(|values| !is_notes(values));
    }
    match &sheets[..] {
        [] => Err(error!(NoBoard, "no-values")),
        [only] => plain::read(&lines(only), reading),
        _ => {
            let chosen = reading.choose(sheets.len(), 0)?;
            plain::read_one(&lines(&sheets[chosen]), reading)
        }
    }
}
