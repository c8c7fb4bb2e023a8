use super::*;
use crate::formats::{self, BoardToWrite, Content, Options, native};
use crate::rooms::{AnyMaze, Layout, Level};
use crate::text::Language;

fn book(count: usize, last: &str, setup: Setup) -> Book {
    let series = Series {
        count,
        levels: [Level::FIRST, last.parse().unwrap()],
        layouts: Vec::new(),
        has_pictures: true,
        seed: 5,
    };
    Book { puzzles: series.puzzles(&setup, &Control::default()).unwrap(), setup }
}

fn drawn(book: &Book) -> Vec<String> {
    (0..book.pages().count()).map(|number| book.pages().draw(number, &Control::default()).unwrap()).collect()
}

fn blocks(art: &str) -> Result<Puzzle> {
    Puzzle::of(AnyMaze::Cells(std::sync::Arc::new(art.parse().unwrap())))
}

#[test]
fn a_series_spreads_its_levels_evenly_however_small_its_place() {
    for per_page in [1, 12] {
        let book = book(10, "5", Setup { per_page, size: PageSize::SixByNine, ..Setup::default() });
        assert_eq!(
            book.puzzles.iter().map(|own| own.level().number()).collect::<Vec<_>>(),
            [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
        );
    }
    let levels: Vec<usize> = book(2, "6", Setup::default()).puzzles.iter().map(|own| own.level().number()).collect();
    assert_eq!(levels, [1, 6]);
}

#[test]
fn each_id_stands_under_its_puzzle_and_its_key_and_the_title_stays_text() {
    let book = book(
        7,
        "3",
        Setup { title: "</text> & (more) \\".to_owned(), per_page: 4, keys_per_page: 6, ..Setup::default() },
    );
    let pages = drawn(&book);
    assert!(book.puzzles.iter().all(|own| pages.concat().matches(&format!(">{}<", own.id().unwrap())).count() == 2));
    assert!(pages[1].contains("&lt;/text&gt; &amp; (more)") && pages[4].contains(">Pictures: Twemoji"));
    assert!(pages.len() == 1 + 2 + 2 && book.print(&Control::default()).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_bound_book_has_an_even_number_of_pages_and_says_how_many_mazes_it_needs() {
    let puzzle = blocks("#####\n#S#G#\n#...#\n#####\n").unwrap();
    for (per_page, keys_per_page, is_one_sided, needed) in [(1, 4, false, 17), (1, 4, true, 9), (2, 0, false, 41)] {
        let setup = Setup { size: PageSize::EightByTen, per_page, keys_per_page, is_one_sided, ..Setup::default() };
        let of = |count: usize| Book { setup: setup.clone(), puzzles: vec![puzzle.clone(); count] };
        let error = of(needed - 1).pages().require_printable().unwrap_err().to_string();
        assert!(error.contains(&format!("needs {needed} mazes")), "{error}");
        let enough = of(needed);
        assert!(enough.pages().require_printable().is_ok() && enough.pages().count() == 24);
        let mut backs = (1..24).step_by(2).flat_map(|number| enough.pages().slots(number));
        assert_eq!(backs.nth(8).is_none(), is_one_sided);
    }
}

#[test]
fn the_spine_is_as_wide_as_the_pages_are_thick() {
    let setup = Setup { size: PageSize::SixByNine, ..Setup::default() };
    let cover = |pages| cover::wrapper(&setup, &[], pages, &Control::default()).unwrap();
    let (thin, (thick, (width, height))) = (cover(78).0, cover(200));
    assert!((width / 72.0 - 12.7004).abs() < 1e-3 && height == 9.25 * 72.0);
    assert!(thick.contains("rotate(90") && !thin.contains("rotate(90"));
}

#[test]
fn a_saved_book_has_the_same_pages_in_its_own_language() {
    let mut book = book(2, "2", Setup { is_one_sided: true, byline: "For Mei".to_owned(), ..Setup::default() });
    book.add(vec![blocks("S.#\n#.#\n#.G\n").unwrap().titled("Mine".to_owned()).unwrap()]).unwrap();
    book.set_up(Setup { language: Language::Simplified, ..book.setup.clone() });
    let text = native::write(BoardToWrite::Book(&book), native::Keep::All);
    let read = formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Control::default());
    assert_eq!(read, Ok(Content::Book(book.clone())));
    assert!(drawn(&book)[2].contains("帮小兔子找到胡萝卜") && drawn(&book)[6].contains("3. Mine"));
}

#[test]
fn what_could_not_be_solved_on_paper_is_refused() {
    assert!(blocks("S#.\n##.\n..G\n").unwrap_err().to_string().contains("no way"));
    let vast = crate::rooms::RoomRecipe::new(Layout::Square, 120, 120, 1).generate(None, &Control::default()).unwrap();
    let book = Book { setup: Setup::default(), puzzles: vec![Puzzle::of_rooms(vast).unwrap()] };
    assert!(book.pages().require_printable().is_ok());
    let crowded = Book { setup: Setup { keys_per_page: 12, ..Setup::default() }, ..book };
    assert!(crowded.pages().require_printable().unwrap_err().to_string().contains("too fine"));
}
