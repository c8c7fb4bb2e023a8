//! A book: how it is set, and a native file for each maze. These structs must not change.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::book::{Book, Puzzle, Setup};
use crate::formats::{BoardToWrite, Content};
use crate::rooms::AnyMaze;
use crate::versioned::{self, Versioned};

#[derive(Serialize, Deserialize)]
#[serde(rename = "MazelinkBook", deny_unknown_fields)]
struct BookFile {
    version: u32,
    title: String,
    byline: String,
    size: String,
    per_page: usize,
    keys_per_page: usize,
    one_sided: bool,
    title_page: bool,
    language: String,
    mazes: Vec<StoredPuzzle>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPuzzle {
    title: String,
    file: Box<RawValue>,
}

impl Versioned for BookFile {
    const NAME: &'static str = "MazelinkBook";
    const VERSION: u32 = 1;
}

pub(super) fn is_book(text: &str) -> bool {
    versioned::head::<BookFile>(text).first_field.is_some_and(|field| field == "version")
}

fn read_puzzle(stored: StoredPuzzle) -> Result<Puzzle> {
    if is_book(stored.file.get_ron()) {
        return Err(error!(WrongMode, "is-a-book"));
    }
    super::read(stored.file.get_ron(), &mut Vec::new())?.into_puzzles()?.remove(0).titled(stored.title)
}

pub(super) fn read(text: &str) -> Result<Content> {
    let file = BookFile::from_ron(text)?;
    let setup = Setup {
        title: file.title,
        byline: file.byline,
        size: file.size.parse()?,
        per_page: file.per_page,
        keys_per_page: file.keys_per_page,
        is_one_sided: file.one_sided,
        has_title_page: file.title_page,
        language: Setup::language_tagged(&file.language)?,
    };
    setup.check()?;
    let mut book = Book { setup, puzzles: Vec::new() };
    for (number, stored) in (1usize..).zip(file.mazes) {
        let misread =
            |cause: crate::Error| error!(Malformed, "book-bad-maze", number = number, cause = cause.message());
        book.add(vec![read_puzzle(stored).map_err(misread)?])?;
    }
    Ok(Content::Book(book))
}

fn stored(puzzle: &Puzzle) -> StoredPuzzle {
    let subject = match puzzle.maze() {
        AnyMaze::Cells(maze) => BoardToWrite::Maze(maze),
        AnyMaze::Rooms(maze) => BoardToWrite::Rooms(maze),
    };
    StoredPuzzle { title: puzzle.title.clone(), file: super::nested(subject) }
}

pub(super) fn write(Book { setup, puzzles }: &Book) -> String {
    BookFile {
        version: BookFile::VERSION,
        title: setup.title.clone(),
        byline: setup.byline.clone(),
        size: setup.size.to_string(),
        per_page: setup.per_page,
        keys_per_page: setup.keys_per_page,
        one_sided: setup.is_one_sided,
        title_page: setup.has_title_page,
        language: setup.language.tag().to_owned(),
        mazes: puzzles.iter().map(stored).collect(),
    }
    .to_ron()
}
