//! Arrays in C, Java, Python or JSON, with whatever declarations, comments and code stand around them.
//!
//! An innermost pair of brackets is a row. Rows with only punctuation between them are one array, and so are
//! rows of one width with a little code between them, such as a constructor.

use unicode_segmentation::UnicodeSegmentation;

use super::lexer::{Atom, Lexer, Token};
use super::separator::{Separator, is_truth};
use super::sheet::{Builder, Dialect, Sheet, number};
use super::{Notices, Options};
use crate::Result;
use crate::control::Control;

const DEEPEST: usize = 64;
/// The most code, in bytes, that may stand between two rows.
const LONGEST_GAP: usize = 60;

/// One or more rows, and what is known of them before their cells are stored.
struct Array<'a> {
    /// Just inside each row.
    rows: Vec<Lexer<'a>>,
    /// The atoms in the last row.
    width: usize,
    depth: usize,
    /// Whether code, and not just punctuation, comes before the last row.
    follows_code: bool,
    /// How much of it looks like cells rather than code.
    weight: usize,
    /// Whether all its atoms are -1, 0 or 1, and whether any is -1.
    is_units: bool,
    has_minus: bool,
    has_code: bool,
    /// The numbers in the subscripts of its declaration.
    declared: Vec<usize>,
}

fn is_long(text: &str) -> bool {
    text.len() > 1 && text.graphemes(true).nth(1).is_some()
}

impl Array<'_> {
    fn count(&mut self, Atom { text, is_quoted, .. }: Atom) {
        let is_drawn = || text.chars().all(|c| c.is_ascii_digit() || "#.* XOSGEAFB█".contains(c));
        let is_cell = is_quoted || text.len() == 1 || number(text).is_some() || !text.is_ascii() || is_truth(text);
        self.weight += if is_quoted && is_drawn() { text.chars().count().max(1) } else { is_cell.into() };
        self.width += 1;
        self.is_units &= matches!(text, "0" | "1" | "-1");
        self.has_minus |= text == "-1";
        self.has_code |= !is_cell;
    }

    /// A table of steps such as `{{0,1},{-1,0}}` stands in most maze programs, and is never the board.
    fn score(&self) -> usize {
        if self.is_units && self.has_minus && self.width.min(self.rows.len()) <= 2 { 1 } else { self.weight }
    }

    fn goes_on_with(&self, row: &Self, gap: usize) -> bool {
        let is_alike = row.width == self.width && row.depth == self.depth && !row.has_code && row.weight > 1;
        !row.follows_code || is_alike && gap <= LONGEST_GAP && (self.rows.len() == 1 || self.follows_code)
    }

    fn add(&mut self, mut row: Self) {
        self.rows.append(&mut row.rows);
        (self.width, self.follows_code, self.weight) = (row.width, row.follows_code, self.weight + row.weight);
        (self.is_units, self.has_minus) = (self.is_units && row.is_units, self.has_minus || row.has_minus);
    }
}

/// The array with the highest score so far, and how many others of some size there were.
#[derive(Default)]
struct Best<'a> {
    array: Option<Array<'a>>,
    others: usize,
}

impl<'a> Best<'a> {
    fn is_beaten_by(&self, array: &Array) -> bool {
        array.score() > self.array.as_ref().map_or(0, Array::score)
    }

    fn offer(&mut self, array: Option<Array<'a>>) {
        let loser = if array.as_ref().is_some_and(|array| self.is_beaten_by(array)) {
            std::mem::replace(&mut self.array, array)
        } else {
            array
        };
        self.others += usize::from(loser.is_some_and(|loser| loser.score() >= 3 && !loser.has_code));
    }
}

fn largest<'a>(text: &'a str, options: &Options, control: &Control) -> Result<Best<'a>> {
    let (mut lexer, mut best) = (Lexer { rest: text, line: 1 }, Best::default());
    let (mut run, mut row): (Option<Array>, Option<Array>) = (None, None);
    let (mut open, mut declared) = (Vec::new(), Vec::new());
    let (mut count, mut subscript_end, mut row_end, mut has_met_code) = (0, None, 0, true);
    while let Some(token) = lexer.next() {
        let offset = text.len() - lexer.rest.len();
        count += 1;
        if count % (1 << 16) == 0 {
            control.report(offset, 2 * text.len())?;
        }
        match token {
            Token::Open(bracket) => {
                // `maze[10][12]` declares a size.
                let is_chained = subscript_end == Some(offset - 1);
                let is_subscript = bracket == '['
                    && (is_chained || text[..offset - 1].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_'));
                if let Some(end) = lexer.rest.bytes().take(60).position(|byte| byte == b']').filter(|_| is_subscript) {
                    let inside = lexer.advance(end + 1);
                    lexer.line += inside.matches('\n').count();
                    declared.truncate(if is_chained { 4 } else { 0 });
                    declared.extend(inside[..end].trim().parse::<usize>().ok());
                    subscript_end = Some(offset + end + 1);
                    continue;
                }
                open.push((bracket, lexer.line));
                if open.len() > DEEPEST {
                    return Err(error!(Malformed, "array-deep").at_line(lexer.line));
                }
                has_met_code |= row.is_some();
                row = Some(Array {
                    rows: vec![lexer.clone()],
                    width: 0,
                    depth: open.len(),
                    follows_code: has_met_code,
                    weight: 0,
                    is_units: true,
                    has_minus: false,
                    has_code: false,
                    declared: declared.clone(),
                });
            }
            Token::Close => {
                open.pop();
                has_met_code = row.is_none();
                let Some(row) = row.take() else { continue };
                let gap = text.len() - row.rows[0].rest.len() - std::mem::replace(&mut row_end, offset);
                match run.as_mut().filter(|run| run.goes_on_with(&row, gap)) {
                    Some(run) if options.cols.is_none() && run.weight > run.rows.len() => {
                        options.mode.size(run.rows.len() + 1, row.width.max(1))?;
                        run.add(row);
                    }
                    Some(run) => run.add(row),
                    None => best.offer(run.replace(row)),
                }
            }
            Token::Atom(atom) => match &mut row {
                Some(row) => row.count(atom),
                None => has_met_code = true,
            },
        }
    }
    // Brackets left open matter only if they are the board's own.
    let is_cut = |array: &Array| array.depth <= open.len() + 1 && best.is_beaten_by(array);
    let is_board_cut = run.as_ref().is_some_and(|run| run.depth > 1 && !has_met_code && is_cut(run))
        || row.as_ref().is_some_and(|row| is_cut(row) && run.as_ref().is_none_or(|run| run.score() < row.score()));
    if let Some(&(_, line)) = open.iter().find(|(bracket, _)| *bracket != '(').filter(|_| is_board_cut) {
        return Err(error!(Malformed, "array-open").at_line(line));
    }
    best.offer(run);
    Ok(best)
}

fn atoms<'a>(row: &Lexer<'a>) -> impl Iterator<Item = Atom<'a>> + use<'a> {
    row.clone().map_while(|token| if let Token::Atom(atom) = token { Some(atom) } else { None })
}

/// The largest array in `text`, if it has any.
pub(super) fn read(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Option<Sheet>> {
    if !text.contains('[') && !text.contains('{') && !text.contains('(') {
        return Ok(None);
    }
    let Best { array: Some(array), others } = largest(text, options, control)? else { return Ok(None) };
    if others > 0 {
        notices.push(msg!("notice-largest-array", line = array.rows[0].line));
    }
    let place = |line: usize, part: &str| {
        let before = &text[..part.as_ptr() as usize - text.as_ptr() as usize];
        // Counting back is capped, or an array on one line would take quadratic time.
        (line, before.chars().rev().take(1 << 16).take_while(|&c| c != '\n').count() + 1)
    };
    let (mut builder, mut dialect, is_flat) = (Builder::new(), Dialect::Matrix, array.rows.len() == 1);
    // Strings of several characters are the rows of a drawing, unless rows of brackets hold several each.
    let strings = || array.rows.iter().flat_map(atoms);
    if (is_flat || array.width == 1)
        && options.cols.is_none()
        && strings().all(|atom| atom.is_quoted)
        && strings().any(|atom| is_long(atom.text))
    {
        let separator = Separator::of(&strings().map(|atom| atom.text).collect::<Vec<_>>());
        for atom in strings() {
            let mut cells = Vec::new();
            separator.split(atom.text, |cell| cells.push(cell));
            cells.into_iter().try_for_each(|cell| builder.push(cell, || place(atom.line, cell)))?;
            builder.end_row(atom.line);
        }
        return builder.finish(Dialect::Drawing, options.mode, None).map(Some);
    }
    for (index, row) in array.rows.iter().enumerate() {
        control.report(array.rows.len() + index, 2 * array.rows.len())?;
        let mut line = row.line;
        for atom in atoms(row) {
            if is_flat && atom.is_after_break {
                builder.end_row(line);
            }
            (line, dialect) = (atom.line, if atom.text == " " { Dialect::Drawing } else { dialect });
            builder.push(atom.text, || place(line, atom.text))?;
        }
        builder.end_row(line);
    }
    let declared = match array.declared[..] {
        [rows, cols] if is_flat && rows.checked_mul(cols) == Some(builder.len()) => Some(cols),
        _ => None,
    };
    builder.finish(dialect, options.mode, options.cols.or(declared)).map(Some)
}
