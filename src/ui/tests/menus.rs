//! What a newcomer meets: New, the menus, the list of commands, and what the dialogs remember.

use egui_kittest::kittest::NodeT;

use super::*;
use crate::app::dialog::Dialog;
use crate::app::maze::MazeAction;
use crate::app::scene::Scene;
use crate::app::tabs::Tab;
use crate::formats::images;
use crate::maze::{Algorithm, Textbook};
use crate::picture::Style;

impl Tester {
    fn count_controls(&self) -> usize {
        let is_control = |node: &egui_kittest::Node| {
            matches!(node.accesskit_node().role(), egui::Role::Button | egui::Role::CheckBox | egui::Role::MenuItem)
        };
        self.0.query_all_by(|_| true).filter(is_control).count()
    }

    fn search(&mut self) -> Algorithm {
        self.app().settings().algorithm
    }
}

#[test]
fn one_dialog_previews_and_makes_every_kind_of_board() {
    for (kind, tab) in [("Blocks", Tab::Maze), ("Thin walls", Tab::Rooms), ("Tiles", Tab::Design)] {
        for (start, is_blank) in [("Blank", true), ("Generated", false)] {
            let mut tester = Tester::new();
            tester.keys("Ctrl+N");
            tester.press(start);
            tester.press(kind);
            assert!(matches!(tester.app().dialog_preview(), Some(Ok(_))), "{start} {kind}");
            tester.press("Create");
            let (tabs, rooms) = (tester.tabs(), tester.tabs().rooms().maze());
            let is_open = |wall| rooms.beyond(wall).is_none() || rooms.is_open(wall);
            let is_empty = match tab {
                Tab::Maze => !tabs.maze().board().to_string().contains('#'),
                Tab::Rooms => rooms.rooms().flat_map(|room| rooms.lattice.walls(room)).all(is_open),
                _ => tabs.design().board().tiles().next().is_none(),
            };
            assert_eq!((tabs.active(), is_empty), (tab, is_blank), "{start} {kind}");
        }
    }
}

#[test]
fn a_menu_is_short_and_shows_only_where_it_applies() {
    let scenes = [
        ("F5", "File Edit View Search Class Help"),
        ("F6", "File Edit View Search Class Help"),
        ("Ctrl+4", "File Edit View Search Class Help"),
        ("Ctrl+3", "File Edit View Search Class Level Help"),
        ("Ctrl+2", "File Edit View Game Help"),
        ("F4", "File Edit View Game Round Help"),
    ];
    let mut tester = Tester::new();
    for (keys, wanted) in scenes {
        tester.keys(keys);
        for menu in "File Edit View Search Class Level Game Round Help".split(' ') {
            let is_there = tester.0.query_all_by_label(menu).any(|node| node.rect().top() < 20.0);
            assert_eq!(is_there, wanted.contains(menu), "{menu} after {keys}");
            if is_there {
                let closed = tester.count_controls();
                tester.press(menu);
                let items = tester.count_controls() - closed;
                assert!((1..=10).contains(&items), "{menu} has {items} items after {keys}");
                tester.press(menu);
            }
        }
    }
}

#[test]
fn the_list_of_commands_finds_and_runs_those_that_can_be_given() {
    let mut tester = Tester::new();
    tester.command("shuffle");
    assert!(tester.shows("Lianliankan: play") && tester.app().modal().is_some());
    tester.keys("Escape");
    tester.command("WATCH");
    assert_eq!(tester.tabs().scene(), Scene::Watching);
    tester.command("today");
    tester.command("hint");
    assert!(tester.tabs().table().unwrap().highlights().hint.is_some());
}

#[test]
fn a_new_board_begins_with_the_shortest_path_and_the_textbook_s_with_its_own_search() {
    let mut tester = Tester::new();
    assert_eq!(tester.search(), Algorithm::Dfs);
    tester.keys("Ctrl+N");
    tester.keys("Enter");
    tester.keys("F5");
    assert!(tester.tabs().maze().path().unwrap().len() == 21 + 31 - 1 && !tester.shows("µs"));
    tester.act(FileAction::NewBoard(NewBoard::Example(Example::Textbook)));
    assert_eq!(tester.search(), Algorithm::Dfs);
    tester.act(MazeAction::Follow(Textbook::Cs50));
    tester.keys("Ctrl+N");
    tester.keys("Enter");
    assert_eq!(tester.search(), Algorithm::DfsPushAll);
}

#[test]
fn the_rarer_searches_are_under_a_fold() {
    let mut tester = Tester::new();
    tester.0.get_by_role_and_label(egui::Role::ComboBox, "Algorithm").click();
    tester.settle();
    assert!(tester.shows("Dijkstra") && !tester.shows("Straightest"));
    tester.0.get_by_label_contains("More searches").click();
    tester.wait(0.5);
    tester.press("Straightest");
    assert!(tester.search() == Algorithm::Straightest && !tester.shows("Dijkstra"));
}

#[test]
fn export_opens_as_it_was_left_even_in_the_next_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::keeping(Some(folder.path()));
    tester.keys("Ctrl+E");
    tester.pick("Format", "PDF");
    tester.pick("Style", "Print");
    tester.press("Cancel");
    tester.app().shut_down();

    let mut tester = Tester::keeping(Some(folder.path()));
    tester.keys("Ctrl+4 Ctrl+E");
    let Some(Modal::Dialog(Dialog::Export(form))) = tester.app().modal() else { panic!("no dialog") };
    assert_eq!((form.export.format, form.export.style), (images::PDF, Style::Print));
}

#[test]
fn a_tooltip_does_not_stay_over_a_dialog() {
    let mut tester = Tester::new();
    tester.keys("Ctrl+2");
    tester.named("Classic").hover();
    tester.wait(2.0);
    assert!(tester.shows("F2"));
    tester.keys("F3");
    assert!(!tester.shows("F2"));
}
