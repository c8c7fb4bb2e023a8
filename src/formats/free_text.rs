//! Text in no stricter format: an array in a program, or a table.

use super::format::{Format, Reader};
use super::sheet::Sheet;
use super::{Notices, Options, Source, array, table};
use crate::Result;
use crate::control::Control;

pub(super) const FREE_TEXT: Format = Format {
    reader: Reader::Text(|text, reading| {
        Some(array_or_table(text, reading.options, reading.notices, reading.control).map(Source::Sheet))
    }),
    ..Format::named(|| msg!("format-matrix"))
};

/// Brackets mean an array, unless they stand only in the title or caption of a table.
fn array_or_table(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Sheet> {
    const OPENERS: [char; 3] = ['[', '{', '('];
    let (mut array_notices, mut table_notices) = (Vec::new(), Vec::new());
    let Some(array) = array::read(text, options, &mut array_notices, control).transpose() else {
        return table::read(text, options, notices, control);
    };
    let is_declared =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(OPENERS));
    let bracketed: Vec<&str> = text.lines().filter(|line| line.contains(OPENERS)).take(5).collect();
    if bracketed.len() < 5
        && !bracketed.iter().any(|line| is_declared(line) || line.trim_end().ends_with(OPENERS))
        && !text.trim_start().starts_with("[[")
        && let Ok(table) = table::read(text, options, &mut table_notices, control)
        && table.grid.size().rows() > 1
        && !table.symbols.iter().any(|symbol| symbol.text.contains(OPENERS) || symbol.text.contains([']', '}']))
    {
        notices.append(&mut table_notices);
        return Ok(table);
    }
    notices.append(&mut array_notices);
    array
}
