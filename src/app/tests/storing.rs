//! Settings, scores and autosaves, through kills, full disks and other running copies.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;

use super::*;
use crate::app::store::seen::SeenDeals;
use crate::formats::{self, Content, Options};
use crate::grid::Notation;
use crate::maze::Cell;
use crate::text::Language;
use crate::versioned::Versioned;

impl Rig {
    fn at(folder: &Path) -> Self {
        Self::keeping(Some(folder))
    }

    /// Draws a wall, and waits for its autosave.
    fn draw(&mut self, pos: Pos) {
        self.click(pos.row, pos.col);
        self.wait(1);
    }

    fn take_back_work(&mut self) -> bool {
        let is_offered = matches!(self.app.modal(), Some(Modal::Question(Question::Recover(_))));
        self.send(FileAction::Answer(QuestionAnswer::Yes));
        is_offered
    }

    fn win(&mut self, rows: &str) {
        self.play(rows);
        while let Some(&pair) = self.round().moves().first() {
            pair.into_iter().for_each(|pos| self.click(pos.row, pos.col));
        }
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// Whether some write has put bytes into its draft and not yet ended.
fn has_draft_under(folder: &Path) -> bool {
    let is_draft = |path: &PathBuf| store::file_name(path).starts_with(".mazelink-");
    files_under(folder).iter().any(|path| is_draft(path) && path.metadata().is_ok_and(|draft| draft.len() > 0))
}

fn wall_number(count: usize) -> Pos {
    Size::known(300, 300).pos(count)
}

/// Draws wall after wall for ever, and prints how many are safe.
fn work_until_killed(folder: &Path, saves: bool) {
    let mut rig = Rig::at(&folder.join("data"));
    rig.blank_maze(300, 300);
    for count in 1.. {
        rig.draw(wall_number(count));
        if saves {
            rig.run(&[Command::SaveAs]);
            rig.pick(&folder.join("boards/mine.ron"));
        }
        println!("\nsafe {count}");
    }
}

/// Kills a copy of the app once `safe` walls are safe and it is seen writing under `watched`.
fn kill_while_writing(folder: &Path, watched: &Path, safe: usize, saves: bool) {
    let mut victim = std::process::Command::new(std::env::current_exe().unwrap());
    victim.args(["a_kill_in_the_middle_of_a_write", "--nocapture"]).stdout(Stdio::piped());
    let mut victim = victim.env("VICTIM_FOLDER", folder).envs(saves.then_some(("VICTIM_SAVES", ""))).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == format!("safe {safe}")));
    while !has_draft_under(watched) {
        assert!(victim.try_wait().unwrap().is_none(), "the victim ended by itself");
    }
    victim.kill().unwrap();
    victim.wait().unwrap();
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_nothing_and_leaves_no_draft_for_good() {
    if let Some(folder) = std::env::var_os("VICTIM_FOLDER") {
        return work_until_killed(Path::new(&folder), std::env::var_os("VICTIM_SAVES").is_some());
    }
    for (safe, saves, watched) in [(2, false, "data/autosave"), (3, true, "boards")] {
        // A draft that outlives its writer proves that the write was cut off. A kill that came too late is tried again.
        let cut_off = (0..200).find_map(|_| {
            let folder = tempfile::tempdir().unwrap();
            fs::create_dir(folder.path().join("boards")).unwrap();
            kill_while_writing(folder.path(), &folder.path().join(watched), safe, saves);
            has_draft_under(&folder.path().join(watched)).then_some(folder)
        });
        let folder = cut_off.expect("no kill cut a write off");

        let has_all = |maze: &Maze| (1..=safe).all(|count| maze.cell(wall_number(count)) == Cell::WALL);
        let saved = fs::read_to_string(folder.path().join("boards/mine.ron"));
        assert!(!saves || has_all(&saved.unwrap().parse().unwrap()));
        let mut rig = Rig::at(&folder.path().join("data"));
        assert!(!has_draft_under(folder.path()));
        assert!(rig.take_back_work() && has_all(rig.maze()) && rig.app.tabs().title().starts_with('•'));
    }
}

#[test]
fn two_running_copies_keep_their_work_apart() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Rig::at(folder.path());
    first.draw(Pos::new(2, 1));
    let mut second = Rig::at(folder.path());
    assert!(second.app.modal().is_none());
    second.draw(Pos::new(2, 2));
    let mut left = vec![first.maze().clone(), second.maze().clone()];
    drop((first, second));

    for mut heir in [Rig::at(folder.path()), Rig::at(folder.path())] {
        assert!(heir.take_back_work());
        left.retain(|maze| maze != heir.maze());
        heir.run(&[Command::Quit]);
        heir.send(FileAction::Answer(QuestionAnswer::Other));
        heir.app.shut_down();
    }
    assert!(left.is_empty() && Rig::at(folder.path()).app.modal().is_none());
}

#[test]
fn two_running_copies_lose_none_of_each_other_s_scores_or_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = [Rig::at(folder.path()), Rig::at(folder.path())];
    let changes = [
        (Setting::Muted(true), "a.ron", "A A/B B"),
        (Setting::Notation(Notation { counts_from_one: true, ..Notation::default() }), "b.ron", "C C/D D"),
    ];
    for (copy, (setting, file, board)) in copies.iter_mut().zip(changes) {
        copy.send(setting);
        copy.send(Setting::Used(file.into()));
        copy.win(board);
        copy.wait(1);
    }
    copies[0].send(Setting::SolvesLive(true));
    copies.iter_mut().for_each(|copy| copy.app.shut_down());

    let next = Rig::at(folder.path());
    let settings = next.app.settings();
    assert!(settings.is_muted && settings.counts_from_one && settings.solves_live);
    assert_eq!((settings.recent.join(" ").as_str(), next.app.scores().wins.len()), ("b.ron a.ron", 2));
}

#[test]
fn a_win_that_cannot_be_stored_says_so_and_is_stored_once_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("scores.lock");
    fs::create_dir(&obstacle).unwrap();
    let mut rig = Rig::at(folder.path());
    rig.win("A A/B B");
    assert!(rig.has_said("The score was not stored") && rig.app.unstored_scores().is_some());
    rig.wait(60);
    assert!(!folder.path().join("scores.ron").exists() && rig.app.next_update().is_some());

    fs::remove_dir(&obstacle).unwrap();
    rig.wait(60);
    assert!(rig.has_said("stored now") && rig.app.unstored_scores().is_none());
    assert_eq!(store::peek::<Scores>(folder.path()).as_ref(), Some(rig.app.scores()));
    assert_eq!(rig.app.scores().wins.values().flatten().count(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_still_shows_its_scores_and_settings() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scores.ron"), include_str!("../../../tests/stored/scores-1.ron")).unwrap();
    fs::write(folder.path().join("settings.ron"), include_str!("../../../tests/stored/settings-1.ron")).unwrap();
    // Permissions would not stop a test that runs as root.
    fs::write(folder.path().join("autosave"), "").unwrap();
    let rig = Rig::at(folder.path());
    assert!(rig.has_said("could not be written") && rig.app.scores().wins.len() == 2 && rig.app.settings().is_muted);
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let newer = "MazelinkSettings(version: 7, theme: Hologram)";
    fs::write(folder.path().join("scores.ron"), "MazelinkScores(version: 1, camp").unwrap();
    fs::write(folder.path().join("settings.ron"), newer).unwrap();
    let mut rig = Rig::at(folder.path());
    assert_eq!(
        (rig.app.toasts().len(), rig.app.settings(), rig.app.scores()),
        (2, &Settings::default(), &Scores::default())
    );
    rig.send(Setting::Muted(true));
    rig.app.shut_down();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("scores.ron.damaged-1"), "MazelinkScores(version: 1, camp");
    assert_eq!(read("settings.ron"), newer);

    fs::write(folder.path().join("settings.ron"), [0xFF, 0]).unwrap();
    let mut rig = Rig::at(folder.path());
    rig.send(Setting::Notation(Notation { counts_from_one: true, ..Notation::default() }));
    rig.app.shut_down();
    assert!(Rig::at(folder.path()).app.settings().counts_from_one);
}

#[test]
fn version_1_of_every_stored_format_opens_whole() {
    let settings = Settings::from_ron(include_str!("../../../tests/stored/settings-1.ron")).unwrap();
    assert_eq!(
        (settings.language().map(Language::tag), settings.zoom, settings.order.to_string()),
        (Some("zh-Hant"), 1.25, "up,right,down,left".to_owned())
    );
    assert_eq!(
        (settings.round.recipe(7).unwrap().to_string(), settings.recent.len()),
        ("L1-6x14k20-h6ai-7".to_owned(), 1)
    );

    let scores = Scores::from_ron(include_str!("../../../tests/stored/scores-1.ron")).unwrap();
    assert_eq!((scores.campaign, scores.best("level 01").map(|win| win.score), scores.wins.len()), (1, Some(540), 2));

    let round = include_bytes!("../../../tests/stored/round-1.ron");
    let Ok(Content::Round(round)) = formats::read(round, &Options::default(), &mut Vec::new(), &Default::default())
    else {
        panic!("not a round")
    };
    assert_eq!(
        (round.score(), round.elapsed().as_millis(), round.hints_left(), round.can_redo()),
        (10, 5250, Some(2), true)
    );
    assert_eq!(round.board().to_string(), ".#..\n2233\n");
}

#[test]
fn a_failed_autosave_is_reported_and_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::at(folder.path());
    let mut entries = folder.path().join("autosave").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let autosave = entries.find(|path| path.is_dir()).unwrap().join("maze.ron");
    fs::create_dir(&autosave).unwrap();
    rig.draw(Pos::new(2, 1));
    assert!(rig.has_said("could not be written"));
    fs::remove_dir(&autosave).unwrap();
    rig.wait(60);
    assert_eq!(fs::read_to_string(autosave).unwrap().parse().as_ref(), Ok(rig.maze()));
}

#[test]
fn stored_packs_seen_deals_and_version_2_scores_open_whole() {
    let (scores, seen) =
        (include_str!("../../../tests/stored/scores-2.ron"), include_str!("../../../tests/stored/seen-1.ron"));
    assert_eq!(
        Scores::from_ron(scores).unwrap().to_ron().replace("        losses: 0,\n", "").trim_end(),
        scores.trim_end()
    );
    assert_eq!(SeenDeals::from_ron(seen).unwrap().to_ron().trim_end(), seen.trim_end());

    let pack = include_bytes!("../../../tests/stored/pack-1.ron");
    let Ok(Content::Pack(pack)) = formats::read(pack, &Options::default(), &mut Vec::new(), &Default::default()) else {
        panic!("not a pack")
    };
    let levels: Vec<_> =
        pack.levels.iter().map(|level| (level.name.as_str(), level.board.words.pairs().len())).collect();
    assert_eq!((pack.title.as_str(), levels), ("水果", vec![("Warm-up", 0), ("Words", 2)]));
}

#[test]
fn two_windows_lose_none_of_each_other_s_levels_or_words() {
    use crate::app::store::pack_draft::PackChange;
    use crate::app::store::word_lists::{ListChange, NamedList};
    let folder = tempfile::tempdir().unwrap();
    // The one list that settings used to hold becomes a named one, once.
    fs::write(folder.path().join("settings.ron"), r#"MazelinkSettings(version: 1, words: "ox, Ochse")"#).unwrap();
    Rig::at(folder.path()).app.shut_down();
    let mut rigs = [Rig::at(folder.path()), Rig::at(folder.path())];
    rigs[0].send(WorkshopAction::AddDesignedBoard);
    rigs[0].send(WorkshopAction::AddDesignedBoard);
    rigs[1].send(WorkshopAction::RevisePack(PackChange::Retitle("T".to_owned())));
    for (rig, line) in rigs.iter_mut().zip(["cat, Katze", "dog, Hund"]) {
        let old = rig.app.word_lists().lists[0].clone();
        let list = NamedList { text: format!("{}\n{line}", old.text), ..old };
        rig.send(WorkshopAction::ReviseLists(ListChange::Keep { list, text_before: old.text }));
        rig.wait(2);
        rig.wait(0);
    }
    for rig in [&rigs[1], &Rig::at(folder.path())] {
        assert_eq!((rig.app.pack_draft().title.as_str(), rig.app.pack_draft().levels.len()), ("T", 2));
    }
    let texts: Vec<String> =
        Rig::at(folder.path()).app.word_lists().lists.iter().map(|list| list.text.clone()).collect();
    assert_eq!(texts, ["cat, Katze\nox, Ochse\ndog, Hund"]);
}
