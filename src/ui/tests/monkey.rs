//! Random use of the whole window. `MONKEY_ACTIONS` and `MONKEY_SEED` make a longer or a different run.

use super::*;
use crate::ErrorKind;
use crate::app::action::AppAction;
use crate::app::command::Command;
use crate::app::edit::{Document, Editable, Revision};
use crate::app::files::Picked;
use crate::app::jobs::Task;
use crate::app::tabs::Scene;
use crate::choice::Choice;
use crate::formats::{self, Content, Options, native};
use crate::rng::Rng;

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
        50..68 => chord(rng.pick(&["Escape", "Escape", "Enter", "Tab", "Ctrl+Z", "Shift+Right"]).unwrap()).into(),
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

impl<B: Editable + std::fmt::Debug> First<B> {
    fn of(document: &Document<B>) -> Self {
        // A document may have been replaced and edited within one frame, so this too goes back to its start.
        let (last, mut document) = (document.board(), document.clone());
        let steps = std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count();
        let first = Self(document.identity(), document.board().clone());
        (0..steps).for_each(|_| document.redo());
        assert_eq!(document.board(), last, "redoing everything gives the last board");
        first
    }

    fn follow(&mut self, document: &Document<B>) {
        if self.0 != document.identity() {
            *self = Self::of(document);
        }
    }

    fn check(&self, document: &Document<B>, read: fn(Content) -> crate::Result<B>) {
        let now = document.board().clone();
        assert_eq!(
            reread(&native::RON.text(now.subject(), &mut Vec::new()).unwrap()).and_then(read).as_ref(),
            Ok(&now)
        );
        assert_eq!(Self::of(document).1, self.1, "undoing everything gives the first board");
    }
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
    let mut cancels = 0;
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
        if let Some(path) = tabs.maze().path() {
            let maze = tabs.maze().board();
            assert!(path[0] == maze.start() && path.iter().all(|&pos| maze.cell(pos).is_floor()), "a stale path shows");
        }
        if done % 200 == 0 {
            maze.check(tabs.maze().editor().document(), Content::into_maze);
            board.check(tabs.design().editor().document(), Content::into_board);
            if let Some(text) = tabs.play().table().map(|table| native::write_round(table.round())) {
                assert!(
                    matches!(reread(&text), Ok(Content::Round(round)) if native::write_round(&round) == text),
                    "{text}"
                );
            }
        }
    }
    assert!(cancels > 0, "no job was ever cancelled");
}
