use super::*;
use crate::app::play::Table;
use crate::link::campaign::CampaignLevel;
use crate::link::occasion::Occasion;
use crate::link::round::{Phase, Round};
use crate::link::{Piece, Verdict};

/// Matching the two upper 1s leaves `1 2` over `2 1`, which is stuck.
pub(super) const TRAP: &str = "1 1 # #\n1 2 # #\n2 1 3 3";

impl Tester {
    fn playing(board: &str) -> Self {
        let mut tester = Self::new();
        tester.begin(board);
        tester
    }

    pub(super) fn begin(&mut self, board: &str) {
        self.keys("Ctrl+3");
        self.paste(board);
        self.press("Play this board");
    }

    fn table(&self) -> &Table {
        self.tabs().play().table().unwrap()
    }

    pub(super) fn round(&self) -> &Round {
        self.table().round()
    }

    fn tiles(&mut self) -> usize {
        self.round().board().tiles().count()
    }

    fn follow_hint(&mut self) {
        self.keys("H");
        let pair = self.table().highlights().hint.unwrap().pair;
        self.click(&pair.map(|pos| (pos.row, pos.col)));
    }
}

#[test]
fn three_quick_clicks_remove_exactly_two_and_the_edited_board_stays() {
    let mut tester = Tester::playing("A A A A\nB C C B");
    tester.click(&[(0, 0), (0, 1), (0, 2)]);
    assert_eq!((tester.tiles(), tester.table().highlights().picked), (6, Some(Pos::new(0, 2))));
    assert_eq!(tester.tabs().design().board().tiles().count(), 8);
}

#[test]
fn a_refused_pair_says_why_and_its_second_tile_is_picked() {
    let mut tester = Tester::playing(TRAP);
    tester.click(&[(1, 1), (2, 2)]);
    assert!(tester.shows("The tiles differ.") && tester.table().highlights().picked == Some(Pos::new(2, 2)));
    tester.clicks(PointerButton::Secondary, &[(2, 0)]);
    assert_eq!(tester.table().highlights().lit, Some(Piece(2)));
}

#[test]
fn a_whole_deal_is_won_by_keys_in_one_frame_and_replayed() {
    let (mut tester, id) = (Tester::new(), "L1-4x8k8-n12o-5");
    tester.paste(id);
    let (mut keys, mut at) = (String::new(), Pos::default());
    for &pos in id.parse::<crate::link::Recipe>().unwrap().deal().unwrap().moves().iter().flatten() {
        for (key, times) in [
            ("Down ", pos.row - at.row),
            ("Up ", at.row - pos.row),
            ("Right ", pos.col - at.col),
            ("Left ", at.col - pos.col),
            ("Space ", 1),
        ] {
            keys += &key.repeat(times.max(0) as usize);
        }
        at = pos;
    }
    tester.keys(&keys);
    assert!(tester.tabs().title().contains("Cleared") && tester.shows("Stars: 3 of 3"));
    assert_eq!(
        tester.app().scores().wins["deal L1-4x8k8-n12o"]
            .iter()
            .map(|win| (win.score, win.is_assisted))
            .collect::<Vec<_>>(),
        [(685 + 270, false)]
    );
    tester.wait(2.5);
    assert!(tester.shows("+270") && tester.shows("New best · 955"));
    tester.press("Watch the replay");
    tester.keys("Home Right");
    assert_eq!(tester.tabs().replay().unwrap().board().tiles().count(), 30);
}

#[test]
fn a_lost_round_is_seen_rewound_and_then_won_by_hints() {
    let mut tester = Tester::playing(TRAP);
    assert!(tester.shows("Winnable"));
    tester.click(&[(0, 0), (0, 1)]);
    assert!(tester.shows("Dead end ahead: Rewind"));
    tester.keys("H");
    assert!(tester.shows("No move wins from here") && tester.round().help.hints == 0);
    tester.click(&[(2, 2), (2, 3)]);
    assert!(tester.shows("No pair links"));
    tester.keys("Ctrl+Z");
    assert_eq!(tester.tiles(), 6);
    tester.keys("Ctrl+Y");
    tester.press("Rewind");
    assert_eq!(tester.tiles(), 8);
    (0..4).for_each(|_| tester.follow_hint());
    assert!(tester.shows("undos · peeks") && tester.app().scores().wins.values().flatten().all(|win| win.is_assisted));
}

#[test]
fn a_shuffle_frees_a_stuck_board_and_a_level_spends_one_by_itself() {
    let mut tester = Tester::playing(TRAP);
    tester.click(&[(0, 0), (0, 1), (2, 2), (2, 3)]);
    tester.press("Shuffle");
    assert!(matches!(tester.round().verdict(), Some(Verdict::Solvable(_))) && tester.tiles() == 4);

    let level = Round::on(&TRAP.parse().unwrap(), Occasion::Campaign(CampaignLevel::new(1).unwrap())).unwrap();
    let mut tester = Tester::new();
    tester.paste(&crate::formats::native::write_round(&level));
    tester.press("Begin");
    tester.click(&[(0, 0), (0, 1), (2, 2), (2, 3)]);
    assert_eq!((tester.round().phase(), tester.round().shuffles_left()), (Phase::Playing, Some(1)));
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock_until_the_player_is_back() {
    type Act = fn(&mut Tester);
    let absences: [(Act, Act); 3] = [
        (|tester| tester.keys("P"), |tester| tester.keys("P")),
        (|tester| tester.send([Event::WindowFocused(false)]), |tester| tester.send([Event::WindowFocused(true)])),
        (|tester| tester.keys("Ctrl+1"), |tester| tester.keys("Ctrl+2")),
    ];
    let mut tester = Tester::playing(TRAP);
    for (leave, come_back) in absences {
        leave(&mut tester);
        let clock = tester.round().elapsed();
        tester.wait(1.0);
        assert!(!tester.shows("Tile 1") && tester.round().phase() == Phase::Paused);
        assert_eq!(tester.round().elapsed(), clock);
        come_back(&mut tester);
        assert!(tester.shows("Tile 1") && tester.round().elapsed() > clock);
    }
}

#[test]
fn a_round_is_saved_to_a_file_and_resumed_after_quitting() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::keeping(Some(folder.path()));
    tester.begin(TRAP);
    tester.wait(1.0);
    tester.click(&[(2, 2), (2, 3), (0, 0), (1, 0)]);
    tester.keys("Ctrl+Z P Ctrl+S");
    tester.choose_file(&folder.path().join("mine.ron"));
    let state = |tester: &mut Tester| crate::formats::native::write_round(tester.round());
    let before = state(&mut tester);
    tester.keys("Ctrl+Q");
    tester.press("Don’t save");
    tester.app().shut_down();

    assert_eq!(state(&mut Tester::keeping(Some(folder.path()))), before);
    let mut other = Tester::new();
    other.app().set_focus(false);
    other.act(FileAction::Open(folder.path().join("mine.ron")));
    assert_eq!((state(&mut other), other.round().score(), other.round().history().1), (before, 10, 1));
}

#[test]
fn winning_a_level_opens_the_next_and_leaving_a_round_asks_first() {
    let mut tester = Tester::new();
    tester.press("Lianliankan");
    tester.press("Campaign");
    tester.press("Level 1");
    tester.press("Skip the lesson");
    assert!(tester.shows("Par"));
    tester.keys("Enter");
    while let Some(Verdict::Solvable(plan)) = tester.round().verdict().cloned()
        && tester.tiles() > 0
    {
        tester.click(&plan[0].map(|pos| (pos.row, pos.col)));
    }
    tester.press("Next level");
    assert_eq!((tester.app().scores().campaign, tester.tabs().title().as_str()), (1, "Level 2 — Mazelink"));
    tester.follow_hint();
    tester.keys("F3");
    tester.press("Level 1");
    tester.press("Keep playing");
    assert_eq!(tester.round().hints_left(), Some(2));
}

#[test]
fn a_maze_s_walls_become_stones_to_deal_around() {
    let mut tester = Tester::new();
    tester.paste("S#.\n...\n..G");
    tester.command("walls into stones");
    tester.menu("Level", "Play this shape");
    assert_eq!((tester.round().board().piece(Pos::new(0, 1)), tester.tiles()), (Piece::STONE, 8));
}

#[test]
fn a_restart_counts_as_help_and_a_round_with_only_redo_left_is_still_kept() {
    let mut tester = Tester::playing(TRAP);
    tester.click(&[(2, 2), (2, 3)]);
    tester.keys("Ctrl+R");
    tester.press("Start the new one");
    assert!(tester.round().is_assisted() && tester.tiles() == 8);
    tester.click(&[(2, 2), (2, 3)]);
    tester.keys("Ctrl+Z Ctrl+R");
    tester.keys("Enter");
    assert!(tester.round().can_redo());
}

#[test]
fn enter_presses_the_main_button_of_each_card_and_the_lobby_keeps_the_round() {
    let mut tester = Tester::playing(TRAP);
    tester.click(&[(0, 0), (0, 1), (2, 2), (2, 3)]);
    tester.keys("Enter");
    assert_eq!((tester.round().help.shuffles, tester.tiles()), (1, 4));
    tester.keys("Escape");
    assert!(tester.shows("Continue: ") && tester.tabs().table().is_none());
    tester.keys("Enter");
    (0..2).for_each(|_| tester.follow_hint());
    tester.keys("Enter");
    assert!(tester.shows("New round") && tester.shows("Game ID"));
}

#[test]
fn a_pasted_list_of_words_is_checked_and_dealt() {
    let mut tester = Tester::new();
    tester.keys("Ctrl+2");
    tester.menu("Game", "Word pairs");
    tester.paste("cat,Katze\ndog");
    assert!(tester.shows("exactly two words"));
    tester.paste(";Hund");
    tester.press("Deal");
    tester.keys("K");
    assert_eq!((tester.tiles(), tester.round().board().words.pairs()[1].words[1].as_str()), (4, "Hund"));
}

#[test]
fn one_enter_does_not_also_answer_the_dialog_that_it_opens() {
    for occasion in
        [Occasion::Daily(20_260_101), Occasion::Campaign(CampaignLevel::new(32).unwrap()), Occasion::OwnBoard]
    {
        let mut tester = Tester::new();
        tester.paste(&crate::formats::native::write_round(&Round::on(&"A A\nB B".parse().unwrap(), occasion).unwrap()));
        tester.keys("Right Left Space Right Space Down Space Left Space");
        tester.keys("Enter");
        assert!(matches!(tester.app().modal(), Some(Modal::Dialog(_))) && tester.tiles() == 0, "{occasion:?}");
    }
}

#[test]
fn two_pasted_columns_are_offered_as_words_and_kept_under_a_name() {
    let mut tester = Tester::new();
    tester.paste("question\t问题\nborrow\t借\nlend\t借");
    assert!(tester.shows("Pairs: 3") && tester.app().word_lists().lists[0].name == "List 1");
    tester.press("“question, 问题” is a heading");
    assert!(tester.shows("Pairs: 2"));
}
