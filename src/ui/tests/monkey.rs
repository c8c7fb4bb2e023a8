//! Random use of the whole window. `MONKEY_ACTIONS` and `MONKEY_SEED` make a longer or a different run.

use super::*;
use crate::ErrorKind;
use crate::app::action::AppAction;
use crate::app::command::Command;
use crate::app::edit::{Change, History, Revision};
use crate::app::files::Picked;
use crate::app::jobs::Task;
use crate::app::rooms::{RoomsTab, RoomsView};
use crate::app::scene::Scene;
use crate::choice::Choice;
use crate::formats::{self, BoardToWrite, Content, Options, native};
use crate::rng::Rng;
use crate::rooms::Room;

const PASTES: [&str; 11] = [
    "S.#\n.5.\n#.G",
    "A B C D\nD C B A",
    "0 2\n1 0",
    "L1-4x6k5-h62i-9",
    "M1-wilson-301x401-1",
    "M1-scatter-9x9-2-400",
    "R1-weave-prim-6x7-hard-1",
    "R1-round-wilson-4-2",
    "// Mazelink selection\n#.\n5#",
    "L2-2x4k2-n02o-7-6g6l",
    "??",
];

fn action(rng: &mut Rng, tester: &Tester) -> Vec<Event> {
    // Half of all places are on the canvas, and the rest anywhere, even outside the window.
    let place = |rng: &mut Rng| {
        let (left, top, width, height) = if rng.chance(1, 2) { (250, 120, 620, 560) } else { (-20, -20, 1280, 820) };
        egui::pos2((left + rng.below(width) as i32) as f32, (top + rng.below(height) as i32) as f32)
    };
    let button = rng
        .pick(&[
            PointerButton::Primary,
            PointerButton::Primary,
            PointerButton::Primary,
            PointerButton::Secondary,
            PointerButton::Middle,
        ])
        .unwrap();
    match rng.below(100) {
        0..25 => stroke(button, &[place(rng)]),
        25..40 => stroke(button, &[place(rng), place(rng), place(rng)]),
        40..44 => stroke(button, &[place(rng), place(rng)]).into_iter().take(3).collect(),
        44..48 => {
            let (unit, delta) = (egui::MouseWheelUnit::Line, egui::vec2(0.0, rng.below(9) as f32 - 4.0));
            vec![Event::MouseWheel {
                unit,
                delta,
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            }]
        }
        48 => vec![Event::Paste(rng.pick(&PASTES).unwrap().to_owned())],
        49 => vec![
            rng.pick(&[&Event::Copy, &Event::Cut, &Event::WindowFocused(false), &Event::WindowFocused(true)])
                .unwrap()
                .clone(),
        ],
        50..60 if tester.tabs().scene() == Scene::Playing && tester.0.state().canvas.zoom().is_some() => {
            let pair = rng.pick(tester.round().moves());
            pair.into_iter()
                .flatten()
                .flat_map(|pos| stroke(PointerButton::Primary, &[tester.place((pos.row, pos.col))]))
                .collect()
        }
        50..68 => {
            chord(rng.pick(&["Escape", "Escape", "Enter", "Tab", "Ctrl+Z", "Shift+Right", "Ctrl+4"]).unwrap()).into()
        }
        _ => {
            let keys: Vec<_> = Command::ALL.iter().flat_map(|command| command.chords()).collect();
            let key = rng.pick(&keys).unwrap();
            chord(&format!(
                "{}{}{}",
                if key.ctrl { "Ctrl+" } else { "" },
                if key.shift { "Shift+" } else { "" },
                key.key
            ))
            .into()
        }
    }
}

/// The board with which a document began.
struct First<B>(Revision, B);

impl<B: Clone + PartialEq + std::fmt::Debug> First<B> {
    fn of<C: Change<Board = B>>(history: &History<C>) -> Self
    where
        History<C>: Clone,
    {
        // A document may have been replaced and edited within one frame, so this too goes back to its start.
        let (last, mut history) = (history.board(), history.clone());
        history.commit();
        let steps = std::iter::from_fn(|| history.can_undo().then(|| history.undo())).count();
        let first = Self(history.identity(), history.board().clone());
        (0..steps).for_each(|_| history.redo());
        assert_eq!(history.board(), last, "redoing everything gives the last board");
        first
    }

    fn follow<C: Change<Board = B>>(&mut self, history: &History<C>)
    where
        History<C>: Clone,
    {
        if self.0 != history.identity() {
            *self = Self::of(history);
        }
    }

    fn check<C: Change<Board = B>>(&self, history: &History<C>, subject: BoardToWrite, content: fn(B) -> Content)
    where
        History<C>: Clone,
    {
        assert_eq!(reread(&native::write(subject, native::Keep::All)), Ok(content(history.board().clone())));
        assert_eq!(Self::of(history).1, self.1, "undoing everything gives the first board");
    }
}

/// No way that shows on the rooms goes through a wall, or begins anywhere but at the entrance.
fn check_ways(tab: &RoomsTab) {
    let maze = tab.maze();
    let shown = match tab.view() {
        RoomsView::Editing { .. } => tab.survey().and_then(|survey| survey.route.clone()).unwrap_or_default(),
        RoomsView::Walking(way, _) => way.clone(),
        RoomsView::Watching(playback) => maze.marked_way(&playback.lanes[0].record.frame.marks),
    };
    let is_door = |step: &[Room]| maze.ways(step[0]).any(|next| next == step[1]);
    let begins_well = shown.first().is_none_or(|&room| room == maze.ends[0].room());
    assert!(begins_well && shown.windows(2).all(is_door), "a stale way shows");
}

fn reread(text: &str) -> crate::Result<Content> {
    formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Default::default())
}

/// Holds some kinds of job for a while, ends held ones in any order, and cancels the one that shows.
fn meddle(rng: &mut Rng, tester: &mut Tester) -> usize {
    use Task::*;
    match rng.below(20) {
        0 => {
            let tasks = [Search, Record, Preview, Judge, Open, Write, Make, Rewind];
            tester.1.hold(&tasks.into_iter().filter(|_| rng.chance(2, 3)).collect::<Vec<_>>());
        }
        1..5 if tester.app().progress().is_some() => {
            tester.app().send(AppAction::CancelJob);
            return 1;
        }
        5..13 if tester.1.count() > 0 => tester.1.finish(rng.below(tester.1.count())),
        _ => {}
    }
    0
}

#[test]
fn random_use_never_panics_and_loses_nothing() {
    let setting = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (actions, mut rng) = (setting("MONKEY_ACTIONS", 2000), Rng::new(setting("MONKEY_SEED", 1)));
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    let mut maze = First::of(tester.tabs().maze().editor().document());
    let mut board = First::of(tester.tabs().design().editor().document());
    let mut rooms = First::of(tester.tabs().rooms().history());
    let (mut cancels, mut has_edited_rooms) = (0, false);
    for done in 1..=actions {
        let events = action(&mut rng, &tester);
        tester.0.input_mut().events.extend(events);
        if rng.chance(2, 3) && done % 200 != 0 {
            continue;
        }
        tester.0.step();
        cancels += meddle(&mut rng, &mut tester);
        // The file dialog is answered here, so that no click can reach a folder outside the test's own.
        let path = folder.path().join(rng.below(3).to_string() + ".ron");
        tester.app().send(FileAction::Picked(rng.chance(1, 2).then_some(Picked { path, has_asked: false })));

        let is_lost =
            matches!(tester.app().modal(), Some(Modal::Failure(error)) if error.kind() == ErrorKind::Internal);
        assert!(!is_lost, "a job was lost");
        let tabs = tester.tabs();
        maze.follow(tabs.maze().editor().document());
        board.follow(tabs.design().editor().document());
        rooms.follow(tabs.rooms().history());
        check_ways(tabs.rooms());
        has_edited_rooms |= tabs.rooms().history().can_undo();
        if let Some(path) = tabs.maze().path() {
            let maze = tabs.maze().board();
            assert!(path[0] == maze.start() && path.iter().all(|&pos| maze.cell(pos).is_floor()), "a stale path shows");
        }
        if done % 200 == 0 {
            maze.check(tabs.maze().editor().document(), BoardToWrite::Maze(tabs.maze().board()), Content::Maze);
            rooms.check(tabs.rooms().history(), BoardToWrite::Rooms(tabs.rooms().maze()), Content::Rooms);
            board.check(tabs.design().editor().document(), BoardToWrite::Board(tabs.design().board()), Content::Link);
            if let Some(text) = tabs.play().table().map(|table| native::write_round(table.round())) {
                assert!(
                    matches!(reread(&text), Ok(Content::Round(round)) if native::write_round(&round) == text),
                    "{text}"
                );
            }
        }
    }
    assert!(cancels > 0, "no job was ever cancelled");
    assert!(has_edited_rooms, "no maze of rooms was ever edited");
}
