//! Text in no stricter format: a program, an array, or a table.

use super::format::{Format, ReadContext, Reader};
use super::plain::{self, Line, printed};
use super::program::{self, Boards, Likeness};
use super::sheet::Sheet;
use super::{Mode, Source, remarks};
use crate::Result;

pub(super) const FREE_TEXT: Format = Format {
    reader: Reader::Text(|text, reading| Some(read(text, reading).map(Source::Sheet))),
    ..Format::named(|| msg!("format-matrix"))
};

const OPENERS: [char; 3] = ['[', '{', '('];

/// How much like code a text looks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum CodeLikeness {
    Plain,
    /// It has brackets, perhaps only in a title.
    Bracketed,
    /// It has an array or a declaration.
    Scrap,
    Program,
}

fn is_statement(line: &str) -> bool {
    const IMPORTS: [&str; 6] = ["#include", "import ", "package ", "using namespace", "use std", "library("];
    const KEYWORDS: [&str; 14] = [
        "def", "class", "public", "static", "void", "int", "fn", "func", "function", "for", "while", "if", "return",
        "struct",
    ];
    let line = line.trim_start_matches(['/', ' ', '\t']);
    let word = line.split([' ', '(']).next().unwrap_or_default();
    let is_declaration = line.split_once('=').is_some_and(|(name, _)| !name.contains('('));
    let has_code = line.contains('(') && !is_declaration || word == "class" && line.ends_with('{');
    IMPORTS.iter().any(|import| line.starts_with(import)) || KEYWORDS.contains(&word) && has_code
}

fn look_of(line: &Line) -> CodeLikeness {
    let text = line.text.trim();
    let is_value = |value: &str| {
        value.contains(OPENERS)
            || value.trim_start().starts_with(['"', '\'', '`', 'r']) && value.contains(['"', '\'', '`'])
    };
    let is_declaration = || {
        text.split_once('=')
            .or_else(|| text.split_once("<-"))
            .is_some_and(|(name, value)| name.contains(char::is_alphabetic) && is_value(value))
    };
    let is_array = || {
        text.strip_prefix(OPENERS)
            .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit() || "[{(\"'-".contains(c)))
    };
    let is_place = || {
        text.starts_with('(') && text.split(')').next().is_some_and(|inside| inside.matches([',', '(']).count() == 2)
    };
    if text.starts_with(|c: char| c.is_ascii_lowercase() || c == '#' || c == '/') && is_statement(text) {
        CodeLikeness::Program
    } else if is_declaration() || is_array() && !is_place() || text.ends_with(OPENERS) {
        CodeLikeness::Scrap
    } else if OPENERS.iter().any(|&opener| text.contains(opener)) {
        CodeLikeness::Bracketed
    } else {
        CodeLikeness::Plain
    }
}

/// Reads a text that is no program, though it has brackets or declarations.
fn array_or_table(text: &str, lines: &[Line], look: CodeLikeness, reading: &mut ReadContext) -> Result<Sheet> {
    let code = Boards::find(text, reading);
    let likeness = code.as_ref().map_or(Likeness::Sure, Boards::likeness);
    let is_all_code = text.trim_start().starts_with("[[");
    if is_all_code || look == CodeLikeness::Scrap && likeness == Likeness::Sure {
        return program::read(text, &code?, Likeness::Faint, reading);
    }
    let mut doubts = Vec::new();
    let table = plain::read(lines, &mut ReadContext { doubts: &mut doubts, ..*reading });
    let has_code =
        |sheet: &Sheet| sheet.symbols.iter().any(|symbol| symbol.text.contains(['[', '{', '(', ']', '}', '=']));
    let is_clean = table.as_ref().is_ok_and(|sheet| sheet.grid.size().rows() > 1 && !has_code(sheet));
    let has_rows_outside =
        lines.iter().filter(|line| !line.is_blank() && look_of(line) == CodeLikeness::Plain).count() > 2;
    if is_clean
        || likeness == Likeness::None && look == CodeLikeness::Bracketed
        || likeness == Likeness::Faint && has_rows_outside && look == CodeLikeness::Bracketed
    {
        reading.doubts.append(&mut doubts);
        return table;
    }
    program::read(text, &code?, Likeness::Faint, reading)
}

/// Any article has a pair of numbers somewhere, and a long one has a row of them.
fn is_scrap_among_text(sheet: &Sheet, lines: &[Line]) -> bool {
    const LINES_OF_AN_ARTICLE: usize = 8;
    let size = sheet.grid.size();
    let is_thin = size.rows().min(size.cols()) <= 2 && size.area() < 16 && sheet.symbols.len() > 1;
    let is_comment = |line: &Line| line.text.trim_start().starts_with(['/', '*', '#', '%']);
    let is_prose =
        |line: &&Line| !is_comment(line) && plain::is_prose(&line.text) && look_of(line) <= CodeLikeness::Bracketed;
    let prose = || lines.iter().filter(is_prose).count();
    size.area() <= 3 && prose() > 0 && lines.iter().filter(|line| !line.is_blank()).count() > size.rows()
        || is_thin && prose() >= LINES_OF_AN_ARTICLE && !lines.iter().any(|line| look_of(line) == CodeLikeness::Program)
}

fn read(text: &str, reading: &mut ReadContext) -> Result<Sheet> {
    let lines = Line::all_of(text);
    let look = lines.iter().map(look_of).max().unwrap_or(CodeLikeness::Plain);
    let printout = if look == CodeLikeness::Program { None } else { printed::table(&lines)? };
    let mut sheet = match (printout, look) {
        (Some(table), _) => plain::read(&table, reading)?,
        (None, CodeLikeness::Plain) => plain::read(&lines, reading)?,
        (None, CodeLikeness::Program) => program::read(text, &Boards::find(text, reading)?, Likeness::Likely, reading)?,
        (None, _) => array_or_table(text, &lines, look, reading)?,
    };
    if is_scrap_among_text(&sheet, &lines) {
        reading.doubts.clear();
        return Err(error!(NoBoard, "no-board"));
    }
    if reading.options.mode == Mode::Maze {
        sheet.remarks.calls_one_floor |= remarks::call_one_floor(&lines);
        sheet.remarks.line_of_ends = if look >= CodeLikeness::Scrap { remarks::line_of_own_ends(&lines) } else { None };
    }
    Ok(sheet)
}
