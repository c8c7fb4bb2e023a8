//! Mazes of rooms in the window.

use egui::PointerButton::Primary;

use super::*;
use crate::app::rooms::RoomsView;
use crate::picture::Point;
use crate::rooms::{End, RoomMaze};

impl Tester {
    fn rooms(&self) -> RoomMaze {
        self.tabs().rooms().maze().clone()
    }

    fn trace(&mut self, points: &[Point]) {
        let places: Vec<Pos2> = points.iter().map(|&point| self.0.state().canvas.place_of_point(point)).collect();
        self.send(stroke(Primary, &places));
    }
}

#[test]
fn a_maze_of_rooms_is_edited_undone_autosaved_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::keeping(Some(folder.path()));
    tester.paste("R1-round-wilson-5-3");
    let first = tester.rooms();
    let route = first.route().unwrap();
    tester.trace(&[first.lattice.wall_middle(first.lattice.wall_between(route[1], route[2]).unwrap())]);
    assert!(tester.shows("No way through") && tester.tabs().title().starts_with('•'));
    tester.keys("Ctrl+Z");
    let (from, beside, below) =
        (first.end_point(first.ends[0], 0.45), Point { x: 10.2, y: 5.1 }, Point { x: 5.1, y: 10.2 });
    tester.trace(&[from, beside, below]);
    let moved = tester.rooms();
    assert!(matches!(moved.ends[0], End::Gap(wall) if moved.lattice.wall_middle(wall).y > 9.0) && moved.id.is_none());
    tester.keys("Ctrl+Z");
    assert_eq!(tester.rooms(), first);
    tester.keys("Ctrl+Y");
    tester.wait(2.0);
    drop(tester);

    let mut tester = Tester::keeping(Some(folder.path()));
    tester.press("Restore");
    tester.keys("Ctrl+S");
    tester.choose_file(&folder.path().join("ring"));
    tester.act(FileAction::Open(folder.path().join("ring.ron")));
    assert_eq!((tester.rooms(), tester.tabs().title().as_str()), (moved, "ring.ron — Mazelink"));
}

#[test]
fn every_layout_is_walked_by_mouse_and_by_keys_and_watched() {
    for layout in ["square", "hex", "triangle", "round", "weave"] {
        let mut tester = Tester::new();
        tester.paste(&format!("R1-{layout}-prim-5x5-2"));
        let (maze, route) = (tester.rooms(), tester.rooms().route().unwrap());
        let at = |tester: &Tester| match tester.tabs().rooms().view() {
            RoomsView::Walking(way, _) => way[way.len() - 1],
            _ => panic!("not walking"),
        };
        tester.keys("F8");
        tester.trace(&route.iter().map(|&room| maze.lattice.middle(room)).collect::<Vec<_>>());
        assert!(at(&tester) == maze.ends[1].room() && !tester.shows("more than the best"), "{layout}");
        // Every door is some key's.
        for next in maze.ways(route[0]) {
            let keys =
                ["Up", "Down", "Left", "Right"].into_iter().flat_map(|key| [key.to_owned(), format!("Shift+{key}")]);
            let mut leads_there = |key: String| {
                tester.keys(&format!("F8 {key}"));
                at(&tester) == next
            };
            assert!(keys.into_iter().any(&mut leads_there), "{layout}");
        }
        tester.keys("F6 End");
        assert!(tester.shows("is the goal"), "{layout}");
    }
}

#[test]
fn the_dialogs_preview_what_they_will_make() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    tester.keys("Ctrl+Shift+G");
    tester.pick("Level", "Level 8");
    assert!(tester.shows("Level 8 ·") && matches!(tester.app().dialog_preview(), Some(Ok(_))));
    tester.press("Create");
    assert_eq!(tester.tabs().rooms().survey().unwrap().measure.unwrap().level().number(), 8);
    tester.keys("Ctrl+E");
    tester.pick("Format", "PDF");
    tester.press("Export…");
    tester.choose_file(&folder.path().join("one"));
    assert!(std::fs::read(folder.path().join("one.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn searches_on_rooms_are_compared_predicted_presented_and_exported() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    tester.paste("R1-hex-prim-4x5-2-loops200");
    let (maze, shortest) = (tester.rooms(), tester.rooms().route().unwrap().len() - 1);
    tester.keys("F7");
    tester.keys("Enter End");
    let lanes = &tester.tabs().playback().unwrap().lanes;
    assert_eq!(lanes[1..].iter().map(|lane| lane.summary.path.unwrap().steps).collect::<Vec<_>>(), [shortest; 2]);

    tester.keys("Escape F6 Y");
    let first = maze.ends[0].room();
    let (right, far) = (maze.ways(first).next().unwrap(), maze.ends[1].room());
    tester.trace(&[maze.lattice.middle(right)]);
    assert!(tester.shows("1 of 1 right"));
    tester.trace(&[maze.lattice.middle(far)]);
    assert!(tester.shows("1 of 2 right") && tester.shows("is not one step from"));

    tester.keys("Escape F9");
    assert!(tester.app().is_presenting());
    tester.keys("Escape");
    for (button, name) in [("Steps as CSV…", "steps"), ("Run as GIF…", "run")] {
        tester.press(button);
        tester.choose_file(&folder.path().join(name));
    }
    let table = std::fs::read_to_string(folder.path().join("steps.csv")).unwrap();
    let animation = gif::Decoder::new(std::fs::File::open(folder.path().join("run.gif")).unwrap()).unwrap();
    assert_eq!(animation.into_iter().count(), table.lines().count() - 1);
}

#[test]
fn rooms_with_no_way_say_which_walls_to_remove() {
    let mut tester = Tester::new();
    tester.paste("R1-triangle-prim-5x7-2");
    let (maze, route) = (tester.rooms(), tester.rooms().route().unwrap());
    tester.trace(&[maze.lattice.wall_middle(maze.lattice.wall_between(route[2], route[3]).unwrap())]);
    tester.keys("F5");
    assert!(tester.shows("No way through") && tester.shows("In the way"));
    tester.press("Remove those walls");
    assert!(tester.rooms().route().is_some());
    tester.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(tester.rooms(), maze);
}

#[test]
fn walls_are_laid_and_carved_by_dragging_and_the_panel_tells_what_is_wrong() {
    let (mut tester, at) = (Tester::new(), |x: f32, y: f32| Point { x, y });
    tester.paste("R1-square-prim-4x5-1-loops1000");
    assert!(tester.shows("Loops") && tester.shows("Level 1"));
    tester.trace(&[at(2.05, 0.1), at(1.95, 3.9)]);
    assert!(tester.shows("No way through") && tester.tabs().rooms().survey().unwrap().faults.cut_off.len() == 12);
    tester.keys("E");
    tester.trace(&[at(0.5, 2.5), at(4.5, 2.5)]);
    assert!(tester.rooms().route().unwrap().contains(&crate::rooms::Room::at(12)));
    tester.press("Make perfect");
    assert!(tester.shows("Perfect"));
    tester.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(tester.rooms().id.is_some() && !tester.tabs().title().starts_with('•'));
}

#[test]
fn a_route_is_drawn_filled_in_and_partly_locked_by_keys_alone() {
    let mut tester = Tester::new();
    tester.paste("R1-square-prim-8x8-1-loops1000");
    tester.keys("L Shift+Down Shift+Down Shift+Right Shift+Right Shift+Up Shift+Down F");
    let filled = tester.rooms();
    assert!(tester.shows("Perfect") && filled.sketch.len() == 5 && filled.route().unwrap().starts_with(&filled.sketch));
    tester.keys("V Right Shift+Right Shift+Down K Escape R");
    let rolled = tester.rooms();
    assert!(rolled.locked.len() == 4 && rolled != filled);
    assert!(rolled.locked.iter().all(|&room| rolled.doors(room) == filled.doors(room)));
    tester.keys("Shift+Right Delete");
    assert_eq!(tester.rooms().rooms().count(), 62);
}

#[test]
fn a_book_is_arranged_edited_autosaved_and_printed() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::keeping(Some(folder.path()));
    let book = |tester: &Tester| tester.tabs().book().book().clone();
    for id in ["R2-hex-6x6-L1-1", "R2-square-8x8-L2-1"] {
        tester.paste(id);
        tester.press("Add to the book");
    }
    let first = book(&tester);
    tester.keys("Shift+Left");
    assert_eq!(book(&tester).puzzles[0], first.puzzles[1]);
    tester.keys("R");
    assert!(book(&tester).puzzles[0].id() != first.puzzles[1].id() && book(&tester).puzzles[0].level().number() == 2);
    tester.keys("Ctrl+Z Ctrl+Z");
    assert!(book(&tester) == first && matches!(tester.tabs().book().preview(1), Some(Ok(_))));

    tester.keys("Enter Ctrl+D");
    tester.pick("Story", "Help the bee reach the flower");
    tester.press("Apply");
    tester.press("Put back in the book");
    let edited = book(&tester);
    assert!(edited.puzzles.len() == 2 && edited.puzzles[0].rooms().unwrap().dress.has_round_corners);
    tester.wait(2.0);
    drop(tester);

    let mut tester = Tester::keeping(Some(folder.path()));
    tester.press("Restore");
    assert_eq!(book(&tester), edited);
    tester.press("Save as PDF…");
    tester.choose_file(&folder.path().join("book"));
    assert!(std::fs::read(folder.path().join("book.pdf")).unwrap().starts_with(b"%PDF"));
}
