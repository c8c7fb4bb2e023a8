//! Random use of the whole window. `MONKEY_ACTIONS` and `MONKEY_SEED` make a longer or a different run.

use super::*;
use crate::app::command::Command;
use crate::app::edit::{Document, Editable, Revision};
use crate::choice::Choice;
use crate::formats::write::Format;
use crate::formats::{self, Content, Options, native};
use crate::rng::Rng;

const PASTES: [&str; 7] = [
    "S.#\n.5.\n#.G",
    "A B C D\nD C B A",
    "0 2\n1 0",
    "L1-4x6k5-h62i-9",
    "M1-wilson-301x401-1",
    "M1-scatter-9x9-2-400",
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
    let app = &tester.0.state().app;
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
        50..60 if app.scene() == crate::app::Scene::Playing && tester.0.state().canvas.zoom().is_some() => {
            let pair = app.play.as_ref().and_then(|play| rng.pick(play.round.moves()));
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
    fn of(document: &mut Document<B>) -> Self {
        // A document may have been replaced and edited within one frame, so this too goes back to its start.
        let steps = std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count();
        let first = Self(document.identity(), document.board().clone());
        (0..steps).for_each(|_| document.redo());
        first
    }

    fn follow(&mut self, document: &mut Document<B>) {
        if self.0 != document.identity() {
            *self = Self::of(document);
        }
    }

    fn check(&self, document: &mut Document<B>, read: fn(Content) -> crate::Result<B>) {
        let now = document.board().clone();
        assert_eq!(reread(&now.write(Format::Native, &mut Vec::new()).unwrap()).and_then(read).as_ref(), Ok(&now));
        assert_eq!(Self::of(document).1, self.1, "undoing everything gives the first board");
        assert_eq!(*document.board(), now, "redoing everything gives the last board");
    }
}

fn reread(text: &str) -> crate::Result<Content> {
    formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Default::default())
}

#[test]
fn random_use_never_panics_and_loses_nothing() {
    let setting = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (actions, mut rng) = (setting("MONKEY_ACTIONS", 1200), Rng::new(setting("MONKEY_SEED", 1)));
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    let (mut maze, mut board) =
        (First::of(&mut tester.app().maze.editor.document), First::of(&mut tester.app().link.editor.document));
    for done in 1..=actions {
        let events = action(&mut rng, &tester);
        tester.0.input_mut().events.extend(events);
        if rng.chance(2, 3) && done % 200 != 0 {
            continue;
        }
        tester.0.step();
        let app = tester.app();
        // The file dialog is answered here, so that no click can reach a folder outside the test's own.
        app.picked(rng.chance(1, 2).then(|| folder.path().join(rng.below(3).to_string() + ".ron")), false);
        maze.follow(&mut app.maze.editor.document);
        board.follow(&mut app.link.editor.document);
        app.is_closing = false;
        if done % 200 == 0 {
            maze.check(&mut app.maze.editor.document, Content::into_maze);
            board.check(&mut app.link.editor.document, Content::into_board);
            if let Some(text) = app.play.as_ref().map(|play| native::write_round(&play.round)) {
                assert!(
                    matches!(reread(&text), Ok(Content::Round(round)) if native::write_round(&round) == text),
                    "{text}"
                );
            }
        }
        let is_lost = |dialog: &crate::app::dialog::Dialog| matches!(dialog, crate::app::dialog::Dialog::Failure(cause) if cause.key() == "job-lost");
        assert!(!app.dialogs.iter().any(is_lost), "a job panicked");
    }
}
