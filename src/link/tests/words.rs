//! Boards and rounds of words.

use crate::link::deal::shuffle;
use crate::link::drill::Drill;
use crate::link::*;
use crate::rng::Rng;

fn words(list: &str) -> Words {
    crate::formats::word_list::read(list, None, &mut Vec::new()).unwrap().words
}

fn numbered(count: usize) -> Words {
    Words::of((0..count).map(|number| [format!("word{number}"), format!("词{number}")].into())).unwrap()
}

#[test]
fn at_least_half_of_the_pairs_are_open_and_few_partners_touch() {
    for (count, seed) in [2, 3, 7, 12, 25, 25, 25, 40, 150].into_iter().zip(0..) {
        let recipe = Recipe::of_words(numbered(count), 1, (None, None), seed).unwrap();
        let Deal { mut board, moves } = recipe.deal().unwrap();
        let open = board.moves();
        let touching = open.iter().filter(|[a, b]| a.manhattan(*b) == 1).count();
        assert!(
            2 * open.len() >= count && (count < 12 || 5 * touching <= count),
            "{recipe}: {}, {touching}",
            open.len()
        );
        assert_eq!(recipe.to_string().parse::<Recipe>().unwrap().with_words(numbered(count)), recipe);
        assert!(moves.len() == count && moves.iter().all(|&[a, b]| board.play(a, b).unwrap().is_ok()));
    }
}

#[test]
fn any_tile_of_a_shared_word_goes_with_any_of_its_partners() {
    let list = words("borrow,借,jiè\nlend,借,jiè\nbank,银行,yínháng\nbank,河岸,hé'àn");
    let board = Recipe::of_words(list, 1, (Some(1), None), 1).unwrap().deal().unwrap().board;
    let places = |word: &str| -> Vec<_> {
        board.tiles().filter(|own| board.face_text(own.1) == word).map(|own| own.0).collect()
    };
    let links = |a, b| board.check(a, b, Search::Scan).unwrap().is_ok();
    for (word, shared) in [("borrow", "借"), ("lend", "借"), ("银行", "bank"), ("河岸", "bank")] {
        assert_eq!(places(shared).into_iter().filter(|&other| links(places(word)[0], other)).count(), 2, "{word}");
    }
    assert!(!links(places("borrow")[0], places("lend")[0]) && board.odd_kinds().is_none());
    assert_eq!(board.to_ron().parse().as_ref(), Ok(&board));

    let mut rest = board.clone();
    rest.remove([places("borrow")[0], places("借")[1]]);
    assert_eq!(shuffle(&rest, &mut Rng::new(1)).unwrap().board.census(), rest.census());
}

#[test]
fn a_long_list_is_played_in_even_parts_and_missed_words_come_back() {
    let (first, mut drill) = Drill::begin(numbered(60).pairs().to_vec(), 25).unwrap();
    assert_eq!((first.pairs().len(), drill.to_come.len()), (20, 40));
    drill.missed = [3, 7].into();
    let (second, next) = drill.next_part(&first).unwrap();
    let firsts =
        |words: &Words| -> Vec<String> { words.pairs().iter().take(4).map(|pair| pair.words[0].clone()).collect() };
    assert_eq!(
        (firsts(&second).join(" ").as_str(), second.pairs().len(), next.to_come.len()),
        ("word3 word7 word20 word21", 21, 21)
    );
    let (review, after) = drill.review(&first).unwrap();
    assert_eq!(
        (firsts(&review).join(" ").as_str(), review.pairs().len(), after.to_come.len()),
        ("word3 word7 word0 word1", 4, 40)
    );
}
