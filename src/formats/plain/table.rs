//! One matrix or drawing, with whatever stands around it.

use super::line::Line;
use super::margins::{self, StatedSize};
use super::ragged::Ragged;
use super::separator::Separator;
use super::{extent, labels};
use crate::Result;
use crate::formats::Options;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{Sheet, number};

/// A board has no more lines than this around it, unless it is a flat list.
const MOST_TITLES: usize = 200;

/// Whether each line is one value of a flat list, rather than a row of digits.
fn has_value_a_line(lines: &[Line], cols: usize) -> bool {
    let values = || lines.iter().filter(|line| !line.is_blank() && !line.is_prose()).map(|line| line.text.trim());
    let is_value = |text: &str| {
        number(text).is_some() && (text.len() <= 3 && (text == "0" || !text.starts_with('0')) || text.contains('.'))
    };
    values().all(is_value) && values().count().is_multiple_of(cols) && values().any(|text| text.len() != cols)
}

fn separator_of(lines: &[Line], options: &Options) -> Separator {
    if options.cols.is_some_and(|cols| has_value_a_line(lines, cols)) {
        return Separator::Spaces;
    }
    // Lines of a few numbers around a larger board say nothing of how its own cells are parted.
    let longest = lines.iter().filter(|line| !line.is_prose()).map(|line| line.text.trim().len()).max().unwrap_or(0);
    let is_aside =
        |line: &&Line| line.numbers().is_some_and(|numbers| numbers.len() > 1) && line.text.trim().len() < longest;
    let is_other_row = |line: &&Line| {
        line.text.trim().len() > 1 && !line.is_prose() && line.numbers().is_none_or(|numbers| numbers.len() == 1)
    };
    let rows = || lines.iter().filter(|line| !line.is_path());
    let has_other_rows = rows().filter(is_other_row).nth(1).is_some();
    Separator::of(rows().filter(|line| !(has_other_rows && is_aside(line))))
}

fn require_stated(stated: &StatedSize, sheet: &Sheet, options: &Options) -> Result<()> {
    let (StatedSize { rows, cols, line }, size) = (*stated, sheet.grid.size());
    if (rows, cols) == (size.rows(), size.cols()) || (cols, rows) == (size.rows(), size.cols()) {
        return Ok(());
    }
    options.mode.size(rows, cols).map_err(|error| error.at_line(line))?;
    Err(error!(Malformed, "size-misfit", stated = format!("{rows} × {cols}"), size = size).at_line(line))
}

pub(super) fn read(lines: &[Line], reading: &mut ReadContext) -> Result<Sheet> {
    let options = reading.options;
    let filled = lines.iter().filter(|line| !line.is_blank()).count();
    if options.cols.is_none() && filled > MOST_TITLES && options.mode.size(filled - MOST_TITLES, 1).is_err() {
        options.mode.size(filled, 1)?;
    }

    let separator = separator_of(lines, options);
    let mut table = Ragged::split(lines, separator, reading.control)?;
    let width = table.usual_width();
    if table.filled().filter(|row| !row.fits(width) && row.line.is_prose()).count() > MOST_TITLES {
        return Err(error!(NoBoard, "no-board"));
    }
    let stated = margins::trim(&mut table, width, reading);
    labels::trim(&mut table, reading);
    let sheet = extent::crop(table, reading).finish(separator.dialect(), options.mode, options.cols)?;
    stated.iter().try_for_each(|stated| require_stated(stated, &sheet, options))?;
    Ok(sheet)
}
