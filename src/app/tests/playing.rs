//! Records that cannot be cheated, hints, progress, and what people make for playing.

use super::*;
use crate::app::files::NewRound;
use crate::app::jobs::Task;
use crate::app::store::calendar;
use crate::formats::{self, Content, Options};
use crate::link::campaign::Level;
use crate::link::round::{Occasion, Phase};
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
        self.send(FileAction::NewRound(new));
        if self.app.modal().is_some() {
            self.send(FileAction::Answer(Answer::Yes));
        }
    }

    fn begin_level(&mut self, number: usize) {
        self.begin(NewRound::Level(Level::new(number).unwrap()));
    }

    fn hint(&self) -> Option<Pair> {
        self.app.tabs().table()?.highlights().hint.map(|hint| hint.pair)
    }
}

#[test]
fn a_deal_that_was_seen_counts_as_help_however_it_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::keeping(Some(folder.path()));
    rig.run(&[Command::Daily]);
    rig.wait(9);
    rig.run(&[Command::Lobby, Command::Daily]);
    assert_eq!((rig.round().elapsed().as_secs(), rig.round().is_assisted()), (9, false));
    let id = rig.round().recipe.as_ref().unwrap().to_string();
    rig.begin_level(1);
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
    let stars = |rig: &Rig| rig.app.scores().level_stars(Level::new(1).unwrap());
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
    assert!(matches!(rig.app.modal(), Some(Modal::Dialog(Dialog::Ending))));
}

#[test]
fn old_scores_get_their_stars_and_totals_once() {
    use crate::app::store::Journaled;
    let scores = Scores::from_ron(include_str!("../../../tests/stored/scores-1.ron")).unwrap().made_sane();
    let again = Scores::from_ron(&scores.to_ron()).unwrap().made_sane();
    assert_eq!((scores.totals.wins, scores.level_stars(Level::new(1).unwrap()), again), (2, 3, scores));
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
