//! Excel and OpenDocument workbooks. Each sheet's values are read as its CSV would be.

mod cells;
mod limits;

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader as _, SheetType, SheetVisible, Xls, Xlsx};
use cells::SheetCells;
use limits::{MOST_BYTES, MOST_CELLS, Span, require};

use super::format::{Format, ReadContext, Reader};
use super::plain::{self, Line};
use super::sheet::{Sheet, normal};
use super::{Mode, Source, csv_file};
use crate::grid::{Area, Pos};
use crate::{Error, Result};

pub(super) const WORKBOOK: Format = Format {
    reader: Reader::Bytes(|bytes, reading| {
        Some(sheets(bytes, reading)?.and_then(|sheets| read(sheets, reading)).map(Source::Sheet))
    }),
    ..Format::named(|| msg!("format-workbook"))
};

/// A sheet with more values is not looked through for colours.
const MOST_VALUES_BESIDE_FILLS: usize = 1000;

fn damaged(cause: impl Display) -> Error {
    error!(Malformed, "workbook-damaged", cause = cause.to_string())
}

fn add(cells: &mut SheetCells, pos: Pos, value: &Data) {
    let text = value.to_string().replace(['\r', '\n'], " ");
    if !text.trim().is_empty() {
        cells.values.push((pos, text));
    }
}

fn pos_of((row, col): (u32, u32)) -> Pos {
    Pos::of(row.min(1 << 24) as usize, col.min(1 << 24) as usize)
}

fn shown_sheets<'a>(book: &impl calamine::Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    book.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// For the formats that `calamine` can only unpack whole.
fn whole_sheets<'a, B: calamine::Reader<Cursor<&'a [u8]>, Error: Display>>(bytes: &'a [u8]) -> Result<Vec<SheetCells>> {
    let mut book = B::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = shown_sheets(&book);
    let cells_of = |name: &String| {
        let (range, mut cells) = (book.worksheet_range(name).map_err(damaged)?, SheetCells::default());
        let corner = pos_of(range.start().unwrap_or_default());
        range.used_cells().for_each(|(row, col, value)| add(&mut cells, corner.offset(row as i32, col as i32), value));
        Ok(cells)
    };
    names.iter().map(cells_of).collect()
}

/// What the sheets so far have taken of the limits.
#[derive(Default)]
struct Spent {
    cells: u64,
    text_bytes: u64,
}

fn xlsx_sheet(
    book: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    spent: &mut Spent,
    reading: &ReadContext,
) -> Result<SheetCells> {
    let (mut cells, mut span) = (SheetCells::default(), Span::default());
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
        let (pos, before) = (pos_of(cell.pos), cells.values.len());
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            return Err(error!(Malformed, "formula-without-value").at_cell(pos.row as usize + 1, pos.col as usize + 1));
        }
        add(&mut cells, pos, &cell.value.into());
        if let Some((_, text)) = cells.values.get(before) {
            span.add(cell.pos.0.into(), cell.pos.1.into());
            spent.text_bytes += text.len() as u64;
            require(span.area().saturating_add(spent.cells), MOST_CELLS)?;
            require(spent.text_bytes, MOST_BYTES)?;
            reading.control.check()?;
        }
    }
    drop(reader);
    cells.values.sort_by_key(|(pos, _)| *pos);

    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    while cells.values.len() < MOST_VALUES_BESIDE_FILLS
        && let Some((row, col, style)) = reader.next_style_id().map_err(damaged)?
    {
        let fill = reader.styles()[style].fill.as_ref().filter(|fill| fill.is_visible());
        if let Some(fill) = fill {
            span.add(row.into(), col.into());
            require(span.area().saturating_add(spent.cells).max(cells.fills.len() as u64), MOST_CELLS)?;
            // A fill that names no colour is black.
            let colour = fill.get_color().map_or([0; 3], |colour| [colour.red, colour.green, colour.blue]);
            cells.fills.push((pos_of((row, col)), colour));
        }
    }
    drop(reader);

    let (mut merged, mut merged_cells) = (Vec::new(), 0);
    for range in book.merge_cells_by_sheet_name(name).map_err(damaged)? {
        let mut own = Span::default();
        for (row, col) in [range.start, range.end] {
            own.add(row.into(), col.into());
            span.add(row.into(), col.into());
        }
        merged_cells = own.area().saturating_add(merged_cells);
        require(span.area().max(merged_cells).saturating_add(spent.cells), MOST_CELLS)?;
        merged.push(Area::cell(pos_of(range.start)).with(pos_of(range.end)));
    }
    cells.fill_out(&merged);
    spent.cells += span.area();
    Ok(cells)
}

fn xlsx_sheets(bytes: &[u8], reading: &ReadContext) -> Result<Vec<SheetCells>> {
    let (mut book, mut spent) = (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Spent::default());
    shown_sheets(&book).iter().map(|name| xlsx_sheet(&mut book, name, &mut spent, reading)).collect()
}

fn zipped_sheets(bytes: &[u8], reading: &ReadContext) -> Result<Vec<SheetCells>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    limits::check_archive(&mut archive)?;
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx_sheets(bytes, reading);
    }
    limits::check_repeats(archive.by_name("content.xml").map_err(|_| error!(NotText, "not-a-workbook"))?)?;
    whole_sheets::<Ods<_>>(bytes)
}

/// There are none if the bytes are no workbook.
fn sheets(bytes: &[u8], reading: &ReadContext) -> Option<Result<Vec<SheetCells>>> {
    match bytes {
        [b'P', b'K', 3, 4, ..] => Some(zipped_sheets(bytes, reading)),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => Some(limits::check_records(bytes).and_then(|()| whole_sheets::<Xls<_>>(bytes))),
        _ => None,
    }
}

/// A workbook's first sheet that has values, as CSV.
pub(super) fn first_as_text(bytes: &[u8], reading: &ReadContext) -> Option<Result<String>> {
    let as_text = |sheets: Vec<SheetCells>| {
        let filled = sheets.iter().find(|cells| !cells.values.is_empty());
        filled.into_iter().flat_map(|cells| lines(&cells.values)).map(|line| format!("{}\n", line.text)).collect()
    };
    Some(sheets(bytes, reading)?.map(as_text))
}

/// The values as lines of CSV, numbered as the sheet's rows are. A single column is lines of text.
fn lines(values: &[(Pos, String)]) -> Vec<Line<'static>> {
    let Some(Area { first, last }) = Area::around(values.iter().map(|(pos, _)| *pos)) else { return Vec::new() };
    let mut rest = values.iter().peekable();
    let line = |row: i32| {
        let mut fields = vec![String::new(); (last.col + 1 - first.col) as usize];
        while let Some((pos, text)) = rest.next_if(|(pos, _)| pos.row == row) {
            fields[(pos.col - first.col) as usize] =
                if first.col == last.col { text.clone() } else { csv_file::quoted(text) };
        }
        Line::new(row as usize + 1, fields.join(","))
    };
    (first.row..=last.row).map(line).collect()
}

/// Gives each symbol the cell that it stands in, for its place in a line of CSV.
fn place_symbols(sheet: &mut Sheet, values: &[(Pos, String)]) {
    let left = values.iter().map(|(pos, _)| pos.col).min().unwrap_or(0);
    for symbol in &mut sheet.symbols {
        let Some((line, col)) = &mut symbol.place else { continue };
        let row = *line as i32 - 1;
        let in_row = &values
            [values.partition_point(|(pos, _)| pos.row < row)..values.partition_point(|(pos, _)| pos.row <= row)];
        let own = in_row.iter().find(|(_, text)| normal(text) == symbol.text).map(|(pos, _)| pos.col);
        let first_blank = left + in_row.iter().zip(left..).take_while(|((pos, _), col)| pos.col == *col).count() as i32;
        *col = own.unwrap_or(if symbol.text.is_empty() { first_blank } else { left }) as usize + 1;
    }
    sheet.remarks.is_spreadsheet = true;
}

fn read(mut sheets: Vec<SheetCells>, reading: &mut ReadContext) -> Result<Sheet> {
    for cells in &mut sheets {
        if reading.options.mode == Mode::Maze {
            cells.read_fills();
        }
        cells.drop_notes_beside();
    }
    sheets.retain(|cells| !cells.values.is_empty());
    if !sheets.iter().all(SheetCells::are_notes) {
        sheets.retain(|cells| !cells.are_notes());
    }
    let cells = match &sheets[..] {
        [] => return Err(error!(NoBoard, "no-values")),
        [only] => only,
        _ => &sheets[reading.choose(sheets.len(), 0)?],
    };
    let read_lines = if sheets.len() == 1 { plain::read } else { plain::read_one };
    cells.notices.iter().for_each(|notice| reading.note(notice.clone()));
    let mut sheet = read_lines(&lines(&cells.values), reading)?;
    place_symbols(&mut sheet, &cells.values);
    Ok(sheet)
}
