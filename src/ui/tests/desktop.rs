//! Small screens, hidden windows, and the desktop's own files.

use egui::{Rect, Role, vec2};
use egui_kittest::kittest::NodeT;

use super::playing::TRAP;
use super::*;
use crate::link::round::Phase;
use crate::ui::theme::TEXT_SIZES;

/// A maximised window on a screen of 1366 × 768, less a title bar and the desktop's panel.
const LAPTOP: egui::Vec2 = vec2(1366.0, 700.0);

impl Tester {
    fn on_laptop(percent: u8) -> Self {
        let mut tester = Self::new();
        tester.0.set_size(LAPTOP * 100.0 / f32::from(percent));
        tester.settle();
        tester
    }

    fn rect_of(&self, label: &str) -> Rect {
        self.named(label).rect()
    }

    fn assert_in_view(&self, labels: &[&str]) {
        let screen = self.0.ctx.content_rect();
        for label in labels {
            assert!(screen.contains_rect(self.rect_of(label)), "{label} is at {:?} on {screen:?}", self.rect_of(label));
        }
    }
}

#[test]
fn every_dialog_fits_a_laptop_at_every_text_size() {
    let dialogs: [(&str, &[&str]); 13] = [
        ("Ctrl+N", &["New board", "Create"]),
        ("Ctrl+G", &["New board", "Create and watch", "Cancel"]),
        ("Ctrl+Shift+G", &["New board", "Create"]),
        ("Ctrl+K", &["Commands", "Close"]),
        ("Ctrl+E", &["Export", "Export…"]),
        ("Ctrl+O", &["Open a board", "File name", "Cancel"]),
        ("F7", &["Choose two to four searches.", "Cancel"]),
        ("F2", &["New round", "Deal"]),
        ("F3", &["Campaign", "Play level 1"]),
        ("Ctrl+T", &["Mahjong", "Close"]),
        ("Shift+F4", &["Days in a row", "Play today’s deal"]),
        ("F1", &["How to play", "Close"]),
        ("Shift+F1", &["Everywhere", "Close"]),
    ];
    for percent in TEXT_SIZES {
        let mut tester = Tester::on_laptop(percent);
        for (keys, labels) in dialogs {
            tester.keys(keys);
            tester.assert_in_view(labels);
            tester.press(if labels.contains(&"Close") { "Close" } else { "Cancel" });
        }
        tester.paste("1 1 1\n0 7 2\n1 1 1");
        tester.assert_in_view(&["How should the pasted text be read?", "Open"]);
    }
}

#[test]
fn every_scene_keeps_its_main_controls_and_its_board_in_view_on_a_laptop() {
    for percent in TEXT_SIZES {
        let mut tester = Tester::on_laptop(percent);
        let scenes: [(&str, &[&str]); 5] = [
            ("", &["Solve", "Pencil"]),
            ("F6", &["Done", "Step back", "the stack is the path"]),
            ("Escape", &["Solve"]),
            ("F7", &["Cancel"]),
            ("Enter", &["Done", "Peak frontier"]),
        ];
        for (keys, labels) in scenes {
            tester.keys(keys);
            tester.assert_in_view(labels);
            assert!(tester.0.state().canvas.zoom().unwrap() >= 8.0, "{keys} at {percent}%");
        }
        tester.keys("Ctrl+2");
        tester.assert_in_view(&["Classic", "Your own board", "Word pairs…"]);
        tester.begin("A A\nB B");
        tester.click(&[(0, 0), (0, 1), (1, 0), (1, 1)]);
        tester.assert_in_view(&["Cleared!", "Play again", "Watch the replay"]);
    }
}

#[test]
fn a_dialog_or_a_menu_scrolls_to_the_control_that_has_the_keyboard() {
    let mut tester = Tester::on_laptop(200);
    tester.keys("F2");
    let id_field = |tester: &Tester| tester.0.get_by_role_and_label(Role::TextInput, "Game ID").rect();
    assert!(id_field(&tester).bottom() > tester.rect_of("Deal").top());
    while !tester.0.get_by_role_and_label(Role::TextInput, "Game ID").accesskit_node().is_focused() {
        tester.keys("Tab");
    }
    tester.wait(1.0);
    assert!(id_field(&tester).bottom() < tester.rect_of("Deal").top());

    tester.press("Cancel");
    tester.press("View");
    let last = |tester: &Tester| tester.0.get_by_label_contains("Options").rect();
    tester.0.get_by_label_contains("Options").focus();
    tester.wait(1.0);
    assert!(tester.0.ctx.content_rect().contains_rect(last(&tester)));
}

#[test]
fn a_minimised_round_pauses_and_is_autosaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::keeping(Some(folder.path()));
    tester.begin(TRAP);
    tester.click(&[(2, 2), (2, 3)]);
    let (ctx, played) = (tester.0.ctx.clone(), tester.round().elapsed().as_secs());
    // As in eframe, a hidden window gets the time through this hook alone, and no frame.
    let window = tester.0.state_mut();
    for time in [10.0, 20.0, 30.0] {
        eframe::App::raw_input_hook(window, &ctx, &mut egui::RawInput { time: Some(time), ..Default::default() });
        eframe::App::logic(window, &ctx, &mut eframe::Frame::_new_kittest());
    }
    assert!(tester.round().phase() == Phase::Paused && tester.round().elapsed().as_secs() <= played + 1);
    let text = crate::formats::native::write_round(tester.round());
    drop(tester);
    assert_eq!(crate::formats::native::write_round(Tester::keeping(Some(folder.path())).round()), text);
}

#[test]
fn a_csv_from_the_window_begins_with_a_byte_order_mark() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    tester.keys("Ctrl+3");
    tester.paste("猫狗\n狗猫");
    tester.keys("Ctrl+E");
    tester.pick("Format", "CSV");
    tester.press("Export…");
    tester.choose_file(&folder.path().join("pets"));
    assert_eq!(std::fs::read_to_string(folder.path().join("pets.csv")).unwrap(), "\u{FEFF}猫,狗\n狗,猫\n");
}

#[test]
fn the_desktop_entry_opens_the_type_that_is_declared_beside_it() {
    let types =
        include_str!("../../../assets/mazelink.desktop").lines().find_map(|line| line.strip_prefix("MimeType="));
    let own = types.unwrap().split(';').next().unwrap();
    assert!(include_str!("../../../assets/mazelink.xml").contains(&format!("<mime-type type=\"{own}\">")));
}

#[test]
fn no_size_of_window_is_too_small() {
    let of_cells = [
        "Plus Plus",
        "F6",
        "Escape F7",
        "Enter",
        "F9",
        "Escape Escape Ctrl+N",
        "Escape Ctrl+G",
        "Escape Ctrl+K",
        "Escape Ctrl+O",
    ];
    let of_rooms = ["Escape Ctrl+4 Plus", "F6 Y", "Ctrl+E", "Escape Ctrl+B", "Escape Ctrl+Shift+G", "Escape Shift+F1"];
    let of_tiles =
        ["Escape Ctrl+3 Plus", "Ctrl+2", "F3", "Escape Shift+F4", "Escape Ctrl+T", "Escape F2", "Enter", "P"];
    let mut tester = Tester::new();
    for keys in [&of_cells[..], &of_rooms, &of_tiles].concat() {
        tester.0.set_size(egui::vec2(1240.0, 780.0));
        keys.split(' ').for_each(|key| tester.keys(key));
        for size in [[400.0, 200.0], [1.0, 1.0], [320.0, 160.0], [320.0, 700.0], [1200.0, 160.0], [500.0, 90.0]] {
            tester.0.set_size(size.into());
            tester.0.run_steps(2);
        }
        assert!(tester.shows("Make the window larger."), "{keys}");
    }
    assert!(tester.tabs().table().is_some());
}
