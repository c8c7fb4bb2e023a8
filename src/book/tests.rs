use super::*;
use crate::choice::Choice;

fn book(count: usize, per_page: usize) -> Book {
    Book { count, layouts: Vec::new(), title: "</text> & (more) \\".to_owned(), paper: Paper::A4, per_page, seed: 5 }
}

#[test]
fn a_book_grows_at_least_three_times_as_hard_at_any_size() {
    for (&layout, per_page) in Layout::ALL.iter().flat_map(|layout| [1, 4, 12].map(|per_page| (layout, per_page))) {
        let pages = Book { layouts: vec![layout], ..book(2, per_page) }.pages(&Control::default()).unwrap();
        let [first, last] = [0, 1].map(|index| pages.puzzles[index].decisions);
        assert!(first > 0 && last >= 3 * first, "{layout}, {per_page} to a page: {first} and {last}");
    }
}

#[test]
fn each_id_stands_under_its_puzzle_and_its_key_and_the_title_stays_text() {
    let (control, book) = (Control::default(), book(7, 4));
    let (pages, printed) = (book.pages(&control).unwrap(), book.print(&control).unwrap());
    let drawn: String = (0..pages.count()).map(|number| pages.draw(number, &control).unwrap()).collect();
    assert!(printed.ids.len() == 7 && printed.ids.iter().all(|id| drawn.matches(&format!(">{id}<")).count() == 2));
    assert!(drawn.contains("&lt;/text&gt; &amp; (more)") && printed.file.starts_with(b"%PDF"));
    assert_eq!(printed.pages, 1 + 2 + 2);
}
