//! `maze book`.

use std::io::Write;

use serde_json::json;

use super::args::BookFlags;
use super::output::{Output, with_progress};
use super::{CommandResult, load_with_doubts, save};
use crate::book::{Book, Puzzle, Series, Setup};
use crate::formats::{BoardToWrite, Content, Draft, Options, has_extension};
use crate::rng::fresh_seed;
use crate::{Result, disk};

fn setup(args: &BookFlags, saved: Setup) -> Setup {
    let is_new = args.from.is_none();
    let usual_keys = if is_new { args.per_page.map(Setup::usual_keys) } else { None };
    Setup {
        title: args.title.clone().unwrap_or(saved.title),
        byline: args.byline.clone().unwrap_or(saved.byline),
        size: args.trim.or(args.paper).unwrap_or(saved.size),
        per_page: args.per_page.unwrap_or(saved.per_page),
        keys_per_page: args.keys_per_page.or(usual_keys).unwrap_or(saved.keys_per_page),
        is_one_sided: args.one_sided || saved.is_one_sided,
        has_title_page: !args.no_title_page && saved.has_title_page,
        language: args.language.unwrap_or(saved.language),
    }
}

fn gathered(args: &BookFlags, seed: u64) -> Result<Book> {
    let mut book = match &args.from {
        None => Book::default(),
        Some(path) => match load_with_doubts(path, &Options::default())?.0 {
            Content::Book(book) => book,
            _ => return Err(error!(WrongMode, "not-a-book").in_file(path)),
        },
    };
    book.set_up(setup(args, book.setup.clone()));
    book.setup.check()?;
    // These are read first, so that a slip in a name costs no wait.
    let mut own = Vec::new();
    for path in &args.maze {
        own.extend(load_with_doubts(path, &Options::default())?.0.into_puzzles().map_err(|error| error.in_file(path))?);
    }
    if let Some(count) = args.count {
        let series =
            Series { count, levels: args.levels, layouts: args.layout.clone(), has_pictures: args.pictures, seed };
        book.add(with_progress("generating", |control| series.puzzles(&book.setup, control))?)?;
    }
    book.add(own)?;
    Ok(book)
}

pub(super) fn write(args: &BookFlags, out: &mut Output) -> Result<CommandResult> {
    if !["pdf", "ron"].iter().any(|extension| has_extension(&args.output, extension)) {
        return Err(error!(BadArgument, "book-format").in_file(&args.output));
    } else if let Some(path) = args.cover.as_ref().filter(|path| !has_extension(path, "pdf") || **path == args.output) {
        return Err(error!(BadArgument, "cover-name").in_file(path));
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let book = gathered(args, seed)?;
    let print_cover = |_| with_progress("printing", |control| book.print_cover(control));
    let cover = args.cover.as_ref().map(print_cover).transpose()?;
    save(&args.output, &Draft::of(BoardToWrite::Book(&book)))?;
    if let Some((path, cover)) = args.cover.as_ref().zip(cover) {
        disk::write(path, &cover)?;
    }

    let (pages, seed) = (book.pages().count(), args.count.map(|_| seed));
    if args.print.is_json() {
        let ids: Vec<_> = book.puzzles.iter().map(Puzzle::id).collect();
        let levels: Vec<_> = book.puzzles.iter().map(|puzzle| puzzle.level().number()).collect();
        out.json(&json!({ "pages": pages, "ids": ids, "levels": levels, "seed": seed }))?;
    } else {
        let seed = seed.map(|seed| format!(", seed {seed}")).unwrap_or_default();
        writeln!(out, "Wrote {} ({pages} pages{seed})", args.output.display())?;
    }
    Ok(CommandResult::Yes)
}
