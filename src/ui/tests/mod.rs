//! The real window, driven with no display.

mod desktop;
mod editing;
mod menus;
mod monkey;
mod playing;
mod rooms;
mod watching;

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::app::action::Action;
use crate::app::examples::Example;
use crate::app::files::{FileAction, NewBoard};
use crate::app::held::Held;
use crate::app::store::settings::Setting;
use crate::app::tabs::Tabs;
use crate::app::{App, Modal};
use crate::grid::Pos;

const FRAME_SECONDS: f32 = 0.05;

/// Jobs run at once, unless a test holds them.
struct Tester(Harness<'static, Window>, Held);

impl Tester {
    fn new() -> Self {
        Self::keeping(None)
    }

    fn keeping(folder: Option<&Path>) -> Self {
        let builder = Harness::builder().with_size([1240.0, 780.0]).with_step_dt(FRAME_SECONDS).allow_missing_glyphs();
        let jobs = Held::default();
        let harness =
            builder.build_eframe(|creation| Window::new(&creation.egui_ctx, folder, Box::new(jobs.clone()), false));
        let mut tester = Self(harness, jobs);
        tester.app().launch(Default::default());
        tester.settle();
        tester
    }

    fn app(&mut self) -> &mut App {
        &mut self.0.state_mut().app
    }

    fn tabs(&self) -> &Tabs {
        self.0.state().app.tabs()
    }

    /// Sends an action as a control would.
    fn act(&mut self, action: impl Into<Action>) {
        self.app().send(action);
        self.settle();
    }

    /// Runs frames until every job has ended and the layout is still.
    fn settle(&mut self) {
        let mut quiet = 0;
        while quiet < 3 {
            self.0.step();
            quiet = if self.app().is_idle() { quiet + 1 } else { 0 };
        }
    }

    /// Sends all the events in one frame.
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.settle();
    }

    fn wait(&mut self, seconds: f32) {
        self.0.run_steps((seconds / FRAME_SECONDS).round() as usize);
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// The last control with this name, which is the one on top.
    fn named<'a>(&'a self, name: &'a str) -> egui_kittest::Node<'a> {
        self.0.query_all_by_label(name).last().unwrap_or_else(|| panic!("nothing is named “{name}”"))
    }

    fn press(&mut self, name: &str) {
        self.named(name).click();
        self.settle();
    }

    fn pick(&mut self, list: &str, item: &str) {
        self.0.get_by_role_and_label(egui::Role::ComboBox, list).click();
        self.settle();
        self.press(item);
    }

    fn menu(&mut self, menu: &str, item: &str) {
        self.press(menu);
        self.0.get_all_by_label_contains(item).last().unwrap().click();
        self.settle();
    }

    /// Runs the first command that some words find.
    fn command(&mut self, words: &str) {
        self.keys("Ctrl+K");
        self.send([Event::Text(words.to_owned())]);
        self.keys("Enter");
    }

    /// Types chords such as `Ctrl+Z Right Space`, all in one frame.
    fn keys(&mut self, chords: &str) {
        self.send(chords.split_whitespace().flat_map(chord));
    }

    fn place(&self, (row, col): (i32, i32)) -> Pos2 {
        self.0.state().canvas.place_of(Pos::new(row, col))
    }

    fn clicks(&mut self, button: PointerButton, cells: &[(i32, i32)]) {
        let events: Vec<Event> = cells.iter().flat_map(|&cell| stroke(button, &[self.place(cell)])).collect();
        self.send(events);
    }

    fn click(&mut self, cells: &[(i32, i32)]) {
        self.clicks(PointerButton::Primary, cells);
    }

    fn drag(&mut self, button: PointerButton, from: (i32, i32), to: (i32, i32)) {
        self.send(stroke(button, &[self.place(from), self.place(to)]));
    }

    fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    /// Answers the built-in file dialog.
    fn choose_file(&mut self, path: &Path) {
        self.keys("Ctrl+A");
        self.send([Event::Text(path.display().to_string())]);
        self.keys("Enter");
    }

    fn open_tutorial(&mut self) {
        self.act(FileAction::NewBoard(NewBoard::Example(Example::Tutorial)));
    }

    fn maze(&mut self) -> String {
        self.tabs().maze().board().to_string().trim_end().replace('\n', "/")
    }
}

fn chord(text: &str) -> [Event; 2] {
    let ctrl = text.contains("Ctrl+");
    let modifiers = Modifiers { command: ctrl, ctrl, shift: text.contains("Shift+"), ..Modifiers::NONE };
    let key = Key::from_name(text.rsplit('+').next().unwrap()).unwrap();
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
}

fn stroke(button: PointerButton, places: &[Pos2]) -> Vec<Event> {
    let turn = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let moves = places[1..].iter().map(|&place| Event::PointerMoved(place));
    [Event::PointerMoved(places[0]), turn(places[0], true)]
        .into_iter()
        .chain(moves)
        .chain([turn(places[places.len() - 1], false)])
        .collect()
}

#[test]
fn every_chord_is_a_key_that_egui_sends() {
    use crate::choice::Choice;
    for chord in crate::app::command::Command::ALL.iter().flat_map(|command| command.chords()) {
        assert_eq!(Key::from_name(chord.key).map(Key::name), Some(chord.key));
    }
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut tester = Tester::new();
    tester.keys("F5");
    tester.wait(2.0);
    assert_eq!((tester.app().next_update(), tester.0.ctx.has_requested_repaint()), (None, false));
}

#[test]
fn with_no_chinese_font_the_window_stays_in_english_and_says_why() {
    let mut tester = Tester::new();
    tester.act(Setting::Language(Some(crate::text::Language::Simplified)));
    assert!(tester.shows("fonts-noto-cjk") && tester.shows("Solve"));
}

#[test]
fn chimes_begin_and_end_in_silence_and_never_clip() {
    use crate::app::services::Sound::*;
    for samples in [Pick, Match(1), Match(99), Refuse, Shuffle, Win, Lose].map(super::sound::samples) {
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.05..1.0).contains(&peak) && samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-3);
    }
}
