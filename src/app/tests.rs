use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use super::command::Command;
use super::examples::Example;
use super::saving::Output;
use super::*;
use crate::choice::Choice;
use crate::formats::{self, Content, Options, native};
use crate::grid::{Pos, Size};
use crate::maze::{Cell, Maze};

fn launched(folder: &Path) -> App {
    let mut app = App::new(Some(folder.to_owned()), Arc::new(|| {}));
    app.launch(Default::default());
    app.rest();
    app
}

impl App {
    /// Lets jobs end and autosaves be written.
    fn rest(&mut self) {
        while {
            self.update(self.now + Duration::from_secs(1));
            self.store.flush();
            !self.jobs.is_idle() || self.store.next_update(self.now).is_some()
        } {}
        self.update(self.now);
    }

    fn draw(&mut self, pos: Pos) {
        [Input::Press(pos, Button::Left), Input::Release].into_iter().for_each(|input| self.send(input));
        self.rest();
    }

    fn take_back_work(&mut self) -> bool {
        let Some(Dialog::Recover(orphan)) = self.dialogs.pop() else { return false };
        self.restore(orphan);
        self.rest();
        true
    }
}

#[test]
fn no_two_commands_share_a_key_where_both_apply() {
    let scenes = [Scene::Editing, Scene::Walking, Scene::Watching, Scene::Replaying, Scene::Playing, Scene::Lobby];
    for (&mode, scene) in Mode::ALL.iter().flat_map(|mode| scenes.map(|scene| (mode, scene))) {
        let chords: Vec<_> = Command::ALL
            .iter()
            .filter(|command| command.applies(mode, scene))
            .flat_map(|command| command.chords())
            .collect();
        assert_eq!(
            chords.iter().enumerate().find(|&(index, chord)| chords[..index].contains(chord)),
            None,
            "{mode} {scene:?}"
        );
    }
}

#[test]
fn every_example_opens_in_its_mode() {
    let modes = |examples: [Example; 4]| examples.map(|example| example.content().unwrap().mode());
    assert_eq!((modes(Example::MAZES), modes(Example::BOARDS)), ([Mode::Maze; 4], [Mode::Link; 4]));
}

fn wall_number(count: usize) -> Pos {
    Size::known(300, 300).pos(count)
}

/// Draws wall after wall for ever, and prints how many are safe.
fn work_until_killed(folder: &Path, saves: bool) {
    let mut app = launched(folder);
    app.new_board(Size::known(300, 300));
    app.rest();
    for count in 1.. {
        app.draw(wall_number(count));
        if saves {
            app.write(folder.join("mine.ron"), Output::Board { then: None });
            app.rest();
        }
        println!("\nsafe {count}");
    }
}

#[test]
fn a_kill_while_editing_or_saving_loses_nothing() {
    if let Some(folder) = std::env::var_os("VICTIM_FOLDER") {
        return work_until_killed(Path::new(&folder), std::env::var_os("VICTIM_SAVES").is_some());
    }
    for (trial, saves) in (0..6).map(|trial| (trial, trial % 2 == 1)) {
        let folder = tempfile::tempdir().unwrap();
        let mut victim = std::process::Command::new(std::env::current_exe().unwrap());
        victim
            .args(["a_kill_while_editing_or_saving", "--nocapture"])
            .env("VICTIM_FOLDER", folder.path())
            .envs(saves.then_some(("VICTIM_SAVES", "")));
        let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let safe = 1 + trial;
        assert!(lines.any(|line| line.unwrap() == format!("safe {safe}")));
        // Strike once a write is seen to be under way, or soon after if it is too quick to see.
        let has_draft = || {
            folder
                .path()
                .read_dir()
                .unwrap()
                .flatten()
                .any(|entry| entry.file_name().to_string_lossy().starts_with(".mazelink-"))
        };
        (0..if saves { 200_000 } else { 0 }).any(|_| has_draft());
        victim.kill().unwrap();
        victim.wait().unwrap();

        let has_all = |maze: &Maze| (1..=safe).all(|count| maze.cell(wall_number(count)) == Cell::WALL);
        assert!(!saves || has_all(&fs::read_to_string(folder.path().join("mine.ron")).unwrap().parse().unwrap()));
        let mut app = launched(folder.path());
        assert!(if app.take_back_work() {
            has_all(app.maze.board()) && app.maze.editor.document.is_modified()
        } else {
            saves
        });
    }
}

#[test]
fn two_running_copies_keep_their_work_apart() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = launched(folder.path());
    first.draw(Pos::new(2, 1));
    let mut second = launched(folder.path());
    assert!(second.dialogs.is_empty());
    second.draw(Pos::new(2, 2));
    let mut left = vec![first.maze.board().clone(), second.maze.board().clone()];
    drop((first, second));

    let mut heirs = [launched(folder.path()), launched(folder.path())];
    for heir in &mut heirs {
        assert!(heir.take_back_work());
        left.retain(|maze| maze != heir.maze.board());
        heir.is_closing = true;
        heir.shut_down();
    }
    assert!(left.is_empty() && launched(folder.path()).dialogs.is_empty());
}

#[test]
fn damaged_files_are_set_aside_and_newer_ones_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let newer = "MazelinkSettings(version: 7, theme: Hologram)";
    fs::write(folder.path().join("scores.ron"), "MazelinkScores(version: 1, camp").unwrap();
    fs::write(folder.path().join("settings.ron"), newer).unwrap();
    let mut app = launched(folder.path());
    assert_eq!((app.toasts.len(), &app.settings, &app.scores), (2, &Settings::default(), &Scores::default()));
    app.settings.is_muted = true;
    app.shut_down();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        (read("scores.ron.damaged-1").as_str(), read("settings.ron").as_str()),
        ("MazelinkScores(version: 1, camp", newer)
    );

    fs::write(folder.path().join("settings.ron"), [0xFF, 0]).unwrap();
    let mut app = launched(folder.path());
    app.settings.counts_from_one = true;
    app.shut_down();
    assert!(launched(folder.path()).settings.counts_from_one);
}

#[test]
fn version_1_of_every_stored_format_opens_whole() {
    let settings: Settings = native::from_ron(include_str!("../../tests/stored/settings-1.ron")).unwrap();
    assert_eq!(
        (settings.language.as_deref(), settings.zoom, settings.order.to_string()),
        (Some("zh-Hant"), 1.25, "up,right,down,left".to_owned())
    );
    assert_eq!(
        (settings.round.recipe(7).unwrap().to_string(), settings.recent.len()),
        ("L1-6x14k20-h6ai-7".to_owned(), 1)
    );

    let scores: Scores = native::from_ron(include_str!("../../tests/stored/scores-1.ron")).unwrap();
    assert_eq!((scores.campaign, scores.best("level 01").map(|win| win.score), scores.wins.len()), (1, Some(540), 2));

    let round = include_bytes!("../../tests/stored/round-1.ron");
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
    let mut app = launched(folder.path());
    let shelf = folder
        .path()
        .join("autosave")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .find(|path| path.is_dir())
        .unwrap();
    fs::create_dir(shelf.join("maze.ron")).unwrap();
    app.send(Input::Press(Pos::new(2, 1), Button::Left));
    while app.toasts.is_empty() {
        app.update(app.now + Duration::from_secs(1));
        app.store.flush();
    }
    fs::remove_dir(shelf.join("maze.ron")).unwrap();
    app.rest();
    assert_eq!(fs::read_to_string(shelf.join("maze.ron")).unwrap().parse().as_ref(), Ok(app.maze.board()));
}
