//! Records that cannot be cheated, hints, progress, and what people make for playing.

use super::*;
use crate::app::files::NewRound;
use crate::app::jobs::Task;
use crate::app::play::PlayAction;
use crate::app::store::calendar;
use crate::app::store::pack_draft::{PackChange, SeenLevel};
use crate::formats::{self, Content, Options};
use crate::link::campaign::CampaignLevel;
use crate::link::limits::Limits;
use crate::link::occasion::{Occasion, RoundKind};
use crate::link::primer::Exercise;
use crate::link::round::Phase;
use crate::link::silhouette::Silhouette;
use crate::link::{Pair, Verdict};
use crate::versioned::Versioned;

impl Rig {
    fn take(&mut self, pair: Pair) {
        pair.iter().for_each(|pos| self.click(pos.row, pos.col));
    }

    fn take_next(&mut self) {
        let Some(Verdict::Solvable(plan)) = self.round().verdict() else { panic!("no plan") };
        self.take(plan[0]);
    }

    fn clear_board(&mut self, seconds_a_move: u64) {
        while self.round().phase() == Phase::Playing {
            self.wait(seconds_a_move);
            self.take_next();
        }
    }

    fn begin(&mut self, new: NewRound) {
        self.send(Setting::SawLesson);
        self.send(FileAction::NewRound(new));
        if self.app.modal().is_some() {
            self.send(FileAction::Answer(QuestionAnswer::Yes));
        }
    }

    fn begin_level(&mut self, number: usize) {
        self.begin(NewRound::Level(CampaignLevel::new(number).unwrap()));
    }

    fn hint(&self) -> Option<Pair> {
        self.app.tabs().table()?.highlights().hint.map(|hint| hint.pair)
    }
}

#[test]
fn a_deal_that_was_seen_counts_as_help_however_it_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::keeping(Some(folder.path()));
    rig.send(Setting::SawLesson);
    rig.run(&[Command::Daily]);
    rig.wait(9);
    rig.run(&[Command::Lobby, Command::Daily]);
    assert_eq!((rig.round().elapsed().as_secs(), rig.round().is_assisted()), (9, false));
    let id = rig.round().recipe.as_ref().unwrap().to_string();
    rig.begin(NewRound::Daily(20_260_101));
    rig.app.shut_down();

    let mut rig = Rig::keeping(Some(folder.path()));
    rig.run(&[Command::Daily]);
    assert!(rig.round().is_assisted() && rig.has_said("seen this deal"));
    rig.paste(&id);
    assert!(rig.round().is_assisted() && rig.round().occasion == Occasion::Classic);
    rig.begin_level(1);
    assert!(!rig.round().is_assisted());
    rig.run(&[Command::Restart]);
    assert!(rig.round().is_assisted());
}

#[test]
fn a_round_that_is_copied_or_solved_in_design_counts_as_helped() {
    let mut rig = Rig::new();
    rig.begin_level(1);
    rig.run(&[Command::ShowDesign, Command::Solve, Command::ShowPlay]);
    assert!(!rig.round().is_assisted());
    rig.run(&[Command::Pause, Command::Copy]);
    assert!(rig.round().is_assisted());
    for command in [Command::Solve, Command::Hint] {
        rig.play("A B/A B");
        assert!(!rig.round().is_assisted());
        rig.run(&[Command::Pause, Command::ShowDesign, command]);
        assert!(rig.round().is_assisted());
    }
}

#[test]
fn a_saved_level_keeps_its_name_and_gives_back_no_time() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    let file = folder.path().join("mine.ron");
    rig.begin_level(1);
    rig.click(0, 0);
    rig.wait(5);
    rig.run(&[Command::Save]);
    rig.pick(&file);
    assert_eq!(rig.app.tabs().title(), "Level 1 (mine.ron) — Mazelink");
    rig.send(FileAction::Open(file.clone()));
    assert!(!rig.round().is_assisted());
    rig.wait(30);
    rig.run(&[Command::Hint]);
    rig.send(FileAction::Open(file));
    assert_eq!((rig.round().elapsed().as_secs(), rig.round().hints_left(), rig.round().help.peeks), (35, Some(2), 1));
}

#[test]
fn the_clock_waits_for_a_hint_which_stays_while_its_pair_still_wins() {
    let mut rig = Rig::new();
    rig.jobs.hold(&[Task::Judge]);
    rig.play("A A B B/C C D D");
    rig.run(&[Command::Hint]);
    rig.wait(3);
    rig.release();
    let hinted = rig.hint().unwrap();
    assert_eq!(rig.round().elapsed(), Duration::ZERO);
    rig.take(*rig.round().moves().iter().find(|pair| !hinted.contains(&pair[0])).unwrap());
    assert_eq!((rig.hint(), rig.round().help.hints), (Some(hinted), 1));
    rig.take(hinted);
    assert_eq!(rig.hint(), None);
}

#[test]
fn a_win_earns_stars_a_bonus_and_a_ghost_and_the_last_one_an_ending() {
    let mut rig = Rig::new();
    let stars = |rig: &Rig| rig.app.scores().level_stars(CampaignLevel::new(1).unwrap());
    rig.begin_level(1);
    rig.run(&[Command::Hint]);
    rig.clear_board(4);
    assert_eq!((stars(&rig), rig.round().time_bonus()), (1, 5 * (120 + 32 - 64)));
    rig.begin_level(1);
    assert_eq!(rig.app.tabs().table().unwrap().ghost().unwrap().pairs_at(Duration::from_secs(9)), 2);
    rig.clear_board(1);
    assert_eq!((stars(&rig), rig.app.scores().totals.wins, rig.app.scores().totals.pairs), (3, 2, 32));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("scores.ron"), "MazelinkScores(version: 1, campaign: 31, wins: {})").unwrap();
    let mut rig = Rig::keeping(Some(folder.path()));
    rig.begin_level(32);
    rig.clear_board(0);
    rig.send(Input::Key(command::Chord { ctrl: false, shift: false, key: "Enter" }));
    assert!(matches!(rig.app.modal(), Some(Modal::Dialog(Dialog::Ending(_)))));
}

#[test]
fn old_scores_get_their_stars_and_totals_once() {
    use crate::app::store::Journaled;
    let scores = Scores::from_ron(include_str!("../../../tests/stored/scores-1.ron")).unwrap().made_sane();
    let again = Scores::from_ron(&scores.to_ron()).unwrap().made_sane();
    assert_eq!((scores.totals.wins, scores.level_stars(CampaignLevel::new(1).unwrap()), again), (2, 3, scores));
}

#[test]
fn a_streak_runs_across_months_and_lasts_until_a_day_is_missed() {
    let days = [20240227, 20240228, 20240229, 20240301, 20240305].into();
    let streaks = [20240301, 20240302, 20240303, 20240305].map(|today| calendar::streak(&days, today));
    assert_eq!((streaks, calendar::longest_streak(&days)), ([4, 4, 0, 1], 4));
    let (weekday, dates) = calendar::month(20250115, 11);
    assert_eq!((weekday, dates.len(), dates[0]), (3, 29, 20240201));
}

#[test]
fn boards_are_gathered_into_a_pack_that_is_played_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let (mut rig, file) = (Rig::keeping(Some(folder.path())), folder.path().join("pack.ron"));
    let boards =
        [("one.txt", "A A\nB B"), ("lost.txt", "A B\nB A"), ("two.txt", "A A B\nC C B")].map(|(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name)
        });
    for board in boards {
        rig.send(WorkshopAction::TakeLevels(vec![board]));
    }
    assert!(matches!(rig.app.modal(), Some(Modal::Failure(error)) if error.to_string().contains("cannot be won")));
    rig.app.shut_down();

    let mut rig = Rig::keeping(Some(folder.path()));
    rig.send(WorkshopAction::SavePack);
    rig.pick(&file);
    rig.send(FileAction::Open(file.clone()));
    let levels: Vec<_> = rig.app.tabs().play().pack().unwrap().all().collect();
    assert!(levels.len() == 2 && !rig.app.scores().is_open_in_pack(levels[1]));
    rig.begin(NewRound::InPack(levels[0]));
    rig.clear_board(1);
    rig.run(&[Command::NextRound]);
    assert_eq!(
        (rig.round().occasion, rig.round().board().to_string().as_str()),
        (Occasion::Pack(levels[1]), "AAB\nCCB\n")
    );

    let second = Options { board: Some(2), ..Options::default() };
    let read = formats::read(&std::fs::read(file).unwrap(), &second, &mut Vec::new(), &Default::default());
    assert_eq!(read, Ok(Content::Link(rig.round().first.clone())));
}

#[test]
fn a_folder_of_pictures_becomes_a_tile_set() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    for (name, color) in [("a.png", [200, 0, 0]), ("b.bmp", [0, 0, 200]), ("same.png", [200, 0, 0])] {
        image::RgbImage::from_pixel(300, 200, image::Rgb(color)).save(folder.path().join(name)).unwrap();
    }
    std::fs::write(folder.path().join("notes.txt"), "no picture").unwrap();
    rig.run(&[Command::ShowPlay]);
    rig.send(Input::Drop(vec![folder.path().to_owned()]));
    assert!(rig.app.own_faces().len() == 2 && rig.has_said("notes.txt, same.png"));
}

#[test]
fn each_kind_of_round_keeps_its_own_also_over_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::keeping(Some(folder.path()));
    rig.send(Setting::SawLesson);
    for new in [NewRound::Classic, NewRound::Level(CampaignLevel::new(1).unwrap()), NewRound::Daily(20_260_101)] {
        rig.send(FileAction::NewRound(new));
        rig.take_next();
        rig.wait(3);
    }
    rig.app.shut_down();

    let mut rig = Rig::keeping(Some(folder.path()));
    for kind in [RoundKind::Classic, RoundKind::Campaign, RoundKind::Daily] {
        rig.send(PlayAction::Resume(kind));
        assert_eq!((rig.round().kind(), rig.round().history().1, rig.round().elapsed().as_secs()), (Some(kind), 1, 3));
    }
    rig.send(FileAction::NewRound(NewRound::Classic));
    rig.send(FileAction::Answer(QuestionAnswer::No));
    assert_eq!((rig.round().kind(), rig.round().history().1), (Some(RoundKind::Classic), 1), "Keep playing shows it");

    rig.send(FileAction::NewRound(NewRound::Classic));
    assert!(matches!(rig.app.modal(), Some(Modal::Question(Question::Abandon(_)))));
    rig.send(FileAction::Answer(QuestionAnswer::Yes));
    let totals = &rig.app.scores().totals;
    assert_eq!((totals.losses, totals.pairs, totals.millis), (1, 1, 3000));
}

#[test]
fn the_first_round_begins_with_the_lesson_which_can_be_skipped() {
    let mut rig = Rig::new();
    rig.send(FileAction::NewRound(NewRound::Level(CampaignLevel::new(1).unwrap())));
    for &exercise in Exercise::ALL {
        assert_eq!(rig.round().occasion, Occasion::Lesson(exercise));
        rig.clear_board(1);
        rig.run(&[Command::NextRound]);
    }
    assert!(rig.round().kind() == Some(RoundKind::Campaign) && rig.app.scores().totals.wins == 0);

    let mut rig = Rig::new();
    rig.run(&[Command::Daily, Command::SkipLesson]);
    assert_eq!(rig.round().kind(), Some(RoundKind::Daily));
    rig.send(FileAction::NewRound(NewRound::Classic));
    assert_eq!(rig.round().kind(), Some(RoundKind::Classic));
}

#[test]
fn a_level_s_clock_waits_for_the_first_move_and_a_loss_is_counted() {
    let mut rig = Rig::new();
    rig.begin_level(1);
    assert!(rig.app.tabs().table().unwrap().shows_card());
    rig.run(&[Command::Act]);
    rig.wait(60);
    assert!(!rig.app.tabs().table().unwrap().shows_card() && rig.round().elapsed().is_zero());
    rig.take_next();
    rig.wait(600);
    assert_eq!((rig.round().phase(), rig.app.scores().totals.losses), (Phase::OutOfTime, 1));
    let first = rig.round().first.clone();
    rig.run(&[Command::Restart]);
    assert_eq!((&rig.round().first, rig.round().time_left()), (&first, Some(Duration::from_secs(120))));
}

#[test]
fn a_classic_round_takes_a_timer_a_shape_and_covers_and_keeps_them_in_its_file() {
    for &shape in Silhouette::ALL {
        let mut rig = Rig::new();
        let mut options = rig.app.settings().round.clone();
        (options.rows, options.cols, options.shape, options.difficulty) = (6, 14, shape, crate::link::Difficulty::Easy);
        (options.has_ice, options.has_face_down, options.is_timed) = (true, true, true);
        rig.send(Setting::Round(options));
        rig.begin(NewRound::Classic);
        let text = formats::native::write_round(rig.round());
        let read = formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Default::default());
        let Ok(Content::Round(read)) = read else { panic!("{shape}") };
        assert!(read.time_left() == Some(read.par()) && read.first.covered().count() > 5, "{shape}");
    }
}

#[test]
fn a_round_of_words_tells_a_blocked_pair_from_a_wrong_one_and_brings_the_missed_back() {
    let mut rig = Rig::new();
    let list = (0..40).map(|number| [format!("word{number}"), format!("词{number}")].into()).collect();
    rig.begin(NewRound::Words { list, part_size: 25, copies: 1, rules: Default::default() });
    let board = rig.round().board().clone();
    let place = |piece| board.tiles().find(|own| own.1 == piece).unwrap().0;
    let pair = |first, second| [place(board.words.lead(first)), place(board.words.partner(board.words.lead(second)))];
    let is_blocked = |&[a, b]: &Pair| board.check(a, b, crate::link::Search::Scan).unwrap().is_err();
    if let Some(blocked) = (0..20).map(|index| pair(index, index)).find(is_blocked) {
        rig.take(blocked);
        assert_eq!(
            (rig.app.tabs().table().unwrap().highlights().blocked, rig.round().drill.missed.len()),
            (Some(blocked), 0)
        );
    }
    rig.take(pair(2, 5));
    let text = formats::native::write_round(rig.round());
    let read = formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Default::default());
    assert!(
        matches!(read, Ok(Content::Round(read)) if read.drill == rig.round().drill && read.drill.missed == [2, 5].into())
    );
    rig.run(&[Command::Present]);
    rig.clear_board(1);
    rig.run(&[Command::NextRound]);
    let words: Vec<&str> = rig.round().first.words.pairs().iter().map(|pair| pair.words[0].as_str()).collect();
    assert_eq!((&words[..3], words.len(), rig.app.is_presenting()), (&["word2", "word5", "word20"][..], 22, true));
}

#[test]
fn a_level_of_a_pack_is_limited_tried_edited_and_not_asked_about() {
    let mut rig = Rig::new();
    rig.run(&[Command::ShowDesign]);
    rig.paste("A A/B B");
    rig.send(design::DesignAction::Cover(Some(crate::link::Cover::Ice)));
    rig.click(1, 0);
    assert!(rig.app.tabs().is_modified(Tab::Design));
    rig.run(&[Command::AddToPack]);
    assert!(!rig.app.tabs().is_modified(Tab::Design));
    let seen = |rig: &Rig| SeenLevel { index: 0, level: rig.app.pack_draft().levels[0].clone() };
    let limits = Limits { time: Some(Duration::from_secs(45)), hints: Some(1), shuffles: None };
    rig.send(WorkshopAction::RevisePack(PackChange::Limit(seen(&rig), limits)));
    rig.send(AppAction::CloseDialog);

    rig.send(FileAction::NewBoard(NewBoard::FromPack(seen(&rig))));
    rig.run(&[Command::FlipAcross, Command::ReturnToPack]);
    rig.send(AppAction::CloseDialog);
    rig.begin(NewRound::Trial(seen(&rig).level));
    assert_eq!((rig.app.pack_draft().levels.len(), rig.round().limits), (1, limits));
    assert_eq!(rig.round().first.cover(Pos::new(1, 1)), Some(crate::link::Cover::Ice));
}

#[test]
fn a_walk_is_timed_from_its_first_step_to_its_finish_and_leads_to_the_next_level() {
    let mut rig = Rig::new();
    rig.paste("S.G/###");
    rig.run(&[Command::Walk]);
    for command in [Command::Right, Command::Right, Command::Left] {
        rig.wait(1);
        rig.run(&[command]);
    }
    let stroll = rig.app.tabs().shown().stroll().unwrap();
    assert_eq!((stroll.stopwatch.elapsed().as_secs(), stroll.detour), (1, Some(0.0)));
    rig.send(Input::Key(command::Chord { ctrl: false, shift: false, key: "Enter" }));
    assert_eq!(rig.app.tabs().shown().stroll().and_then(|next| next.level), Some(stroll.next_level()));
}

#[test]
fn scores_on_a_board_of_one_s_own_stay_under_their_name() {
    let file = "Mazelink(\n    version: 1,\n    board: Link(\n        gravity: \"none\",\n        max_turns: \"2\",\n        outside: true,\n        rows: [\n            \"1 1\",\n        ],\n    ),\n)\n";
    assert_eq!(formats::native::score_key(&file.parse().unwrap()), crate::rng::Fingerprint::of(file.bytes()));
}
