//! Arrays in C, Java, Python or JSON, with whatever declarations, comments and code stand around them.
//!
//! An innermost pair of brackets is a row, and rows with only punctuation between them are one array.

use unicode_segmentation::UnicodeSegmentation;

use super::sheet::{Builder, Dialect, Sheet, number};
use super::{Notices, Options};
use crate::Result;
use crate::control::Control;

const DEEPEST: usize = 64;

/// A cell's text, without any quotes.
#[derive(Clone, Copy)]
struct Atom<'a> {
    text: &'a str,
    is_quoted: bool,
    line: usize,
    /// Whether a line break or a semicolon comes before it.
    is_after_break: bool,
}

enum Token<'a> {
    Open(char),
    Close,
    Atom(Atom<'a>),
}

#[derive(Clone)]
struct Lexer<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Lexer<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn string(&mut self, quote: char) -> Option<&'a str> {
        let end = self.rest[1..].find([quote, '\n']).filter(|&end| self.rest[1 + end..].starts_with(quote))?;
        Some(&self.advance(end + 2)[1..=end])
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | ';' | '\\')
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut is_after_break = false;
        loop {
            let c = self.rest.chars().next()?;
            let line = self.line;
            let atom = move |text, is_quoted| Some(Token::Atom(Atom { text, is_quoted, line, is_after_break }));
            if is_gap(c) {
                self.advance(c.len_utf8());
                self.line += usize::from(c == '\n');
                is_after_break |= matches!(c, '\n' | ';');
            } else if matches!(c, '[' | '{' | '(' | ']' | '}' | ')') {
                self.advance(1);
                return Some(if matches!(c, '[' | '{' | '(') { Token::Open(c) } else { Token::Close });
            } else if c == '#' || self.rest.starts_with("//") {
                self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if self.rest.starts_with("/*") {
                let breaks =
                    self.advance(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2)).matches('\n').count();
                self.line += breaks;
                is_after_break |= breaks > 0;
            } else if let Some(text) = matches!(c, '"' | '\'').then(|| self.string(c)).flatten() {
                return atom(text, true);
            } else {
                let ends = |c: char| is_gap(c) || matches!(c, '[' | '{' | '(' | ']' | '}' | ')' | '#' | '/');
                let first = c.len_utf8();
                return atom(
                    self.advance(self.rest[first..].find(ends).map_or(self.rest.len(), |end| first + end)),
                    false,
                );
            }
        }
    }
}

/// Where an array stands, and what is known of it before its cells are stored.
#[derive(Clone)]
struct Found<'a> {
    /// Just inside its first row.
    start: Lexer<'a>,
    rows: usize,
    /// How many of its atoms look like cells rather than code.
    weight: usize,
    /// The numbers in the subscripts of its declaration.
    declared: Vec<usize>,
}

/// The largest array, and how many others of some size there are.
fn largest<'a>(text: &'a str, options: &Options, control: &Control) -> Result<(Option<Found<'a>>, usize)> {
    let mut lexer = Lexer { rest: text, line: 1 };
    let (mut best, mut others): (Option<Found>, usize) = (None, 0);
    let (mut run, mut row): (Option<Found>, Option<Found>) = (None, None);
    let (mut open, mut declared) = (Vec::new(), Vec::new());
    let mut end_run = |run: &mut Option<Found<'a>>| {
        let Some(found) = run.take().filter(|found| found.weight > 0) else { return };
        let is_larger = best.as_ref().is_none_or(|best| found.weight >= best.weight);
        let smaller = if is_larger { best.replace(found) } else { Some(found) };
        others += usize::from(smaller.is_some_and(|smaller| smaller.weight >= 4));
    };
    let (mut count, mut subscript_at, mut width) = (0, None, 0);
    while let Some(token) = lexer.next() {
        count += 1;
        let offset = text.len() - lexer.rest.len();
        if count % (1 << 16) == 0 {
            control.report(offset, 2 * text.len())?;
        }
        match token {
            Token::Open(bracket) => {
                // `maze[10][12]` declares a size, and `new int[]` before a row is no break in the array.
                let is_subscript = bracket == '['
                    && (subscript_at == Some(offset - 1)
                        || text[..offset - 1].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_'));
                if let Some(end) = lexer.rest.bytes().take(60).position(|byte| byte == b']').filter(|_| is_subscript) {
                    if subscript_at != Some(offset - 1) {
                        declared.clear();
                    }
                    let inside = lexer.advance(end + 1);
                    lexer.line += inside.matches('\n').count();
                    declared.extend(inside[..end].trim().parse::<usize>().ok());
                    subscript_at = Some(offset + end + 1);
                    continue;
                }
                if row.is_some() && open.last().is_some_and(|&(_, _, has_atoms)| has_atoms) {
                    end_run(&mut run);
                }
                open.push((bracket, lexer.line, false));
                if open.len() > DEEPEST {
                    return Err(error!("array-deep").at_line(lexer.line));
                }
                (row, width) =
                    (Some(Found { start: lexer.clone(), rows: 1, weight: 0, declared: declared.clone() }), 0);
            }
            Token::Close => {
                open.pop();
                match (row.take(), &mut run) {
                    (Some(row), Some(run)) => {
                        (run.rows, run.weight) = (run.rows + 1, run.weight + row.weight);
                        if options.cols.is_none() && run.weight > run.rows {
                            options.mode.size(run.rows, width.max(1))?;
                        }
                    }
                    (Some(row), None) => run = Some(row),
                    (None, _) => end_run(&mut run),
                }
            }
            Token::Atom(atom) => match (&mut row, open.last_mut()) {
                (Some(row), Some((_, _, has_atoms))) => {
                    (*has_atoms, width) = (true, width + 1);
                    let is_cell = atom.text.len() == 1
                        || number(atom.text).is_some()
                        || !atom.text.is_ascii()
                        || ["true", "false"].iter().any(|truth| atom.text.eq_ignore_ascii_case(truth));
                    row.weight += if atom.is_quoted { atom.text.len().max(1) } else { is_cell.into() };
                }
                (_, Some(_)) if matches!(atom.text, "new" | "int" | "char") => {}
                _ => end_run(&mut run),
            },
        }
    }
    if let Some(&(_, line, _)) = open.iter().find(|(bracket, ..)| *bracket != '(') {
        return Err(error!("array-open").at_line(line));
    }
    end_run(&mut run);
    Ok((best, others))
}

/// The largest array in `text`, if it has any.
pub(super) fn read(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Option<Sheet>> {
    if !text.contains('[') && !text.contains('{') && !text.contains('(') {
        return Ok(None);
    }
    let (Some(found), others) = largest(text, options, control)? else { return Ok(None) };
    if others > 0 {
        notices.push(msg!("notice-largest-array", line = found.start.line));
    }
    let place = |line: usize, part: &str| {
        let before = &text[..part.as_ptr() as usize - text.as_ptr() as usize];
        // Counting back is capped, or an array on one line would take quadratic time.
        (line, before.chars().rev().take(1 << 16).take_while(|&c| c != '\n').count() + 1)
    };
    let (mut builder, mut dialect) = (Builder::new(), Dialect::Matrix);
    let (mut rows_left, mut is_in_row, mut line) = (found.rows, true, found.start.line);
    let mut lexer = found.start.clone();
    while let Some(token) = lexer.next().filter(|_| rows_left > 0) {
        match token {
            Token::Open(_) => {
                is_in_row = !lexer.rest.starts_with(']') || !text[..text.len() - lexer.rest.len()].ends_with("t[")
            }
            Token::Close => {
                builder.end_row(line);
                rows_left -= usize::from(std::mem::take(&mut is_in_row));
                control.report(2 * text.len() - lexer.rest.len(), 2 * text.len())?;
            }
            Token::Atom(_) if !is_in_row => {}
            // In a flat array, a string of several characters is a row of a drawing.
            Token::Atom(atom) if found.rows == 1 && atom.is_quoted && atom.text.graphemes(true).nth(1).is_some() => {
                dialect = Dialect::Drawing;
                atom.text.graphemes(true).try_for_each(|cell| builder.push(cell, || place(atom.line, cell)))?;
                builder.end_row(atom.line);
            }
            Token::Atom(atom) => {
                if found.rows == 1 && atom.is_after_break {
                    builder.end_row(line);
                }
                line = atom.line;
                builder.push(atom.text, || place(line, atom.text))?;
            }
        }
    }
    let declared = match found.declared[..] {
        [rows, cols] if found.rows == 1 && rows.checked_mul(cols) == Some(builder.len()) => Some(cols),
        _ => None,
    };
    builder.finish(dialect, options.mode, options.cols.or(declared)).map(Some)
}
