use super::*;
use crate::app::scene::Scene;

fn step(tester: &mut Tester) -> usize {
    tester.tabs().timeline().unwrap().step()
}

#[test]
fn the_textbook_search_is_stepped_rewound_and_scrubbed() {
    let mut tester = Tester::new();
    tester.press("Watch");
    tester.keys(&format!("Home {}", "Right ".repeat(12)));
    assert!(tester.shows("(1,4): right is visited, down is visited, left is wall, up is wall, so back to (1,5)."));
    assert!(tester.shows("Stack, top first: 10") && tester.shows("(1, 6, 2)   ← left"));
    tester.press("Step back");
    assert!(tester.shows("Stack, top first: 11") && tester.shows("(1, 5, 2)   ← left"));
    tester.0.get_by_label("(3, 4, 3)   ↑ up").hover();
    tester.settle();
    assert_eq!(tester.0.state().canvas.lit, Some(crate::observe::Place::at(34)));

    let rail = tester.0.get_by_role_and_label(egui::Role::Slider, "Timeline").rect();
    tester.send([
        Event::PointerMoved(rail.center()),
        Event::PointerButton {
            pos: rail.center(),
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        },
    ]);
    assert!((17..=18).contains(&step(&mut tester)));
    tester.send(stroke(PointerButton::Primary, &[rail.center()]).pop());
    tester.send(stroke(PointerButton::Primary, &[tester.place((0, 0))]));
    tester.keys(&format!("{} Space", "Up ".repeat(12)));
    assert!(step(&mut tester) == 34 && tester.shows("(8,8) is the goal"));
    tester.keys("Escape");
    assert_eq!(tester.tabs().scene(), Scene::Editing);
}

#[test]
fn searches_are_compared_on_one_timeline() {
    let mut tester = Tester::new();
    tester.keys("F7");
    tester.press("Dijkstra");
    tester.keys("Enter End");
    let paths: Vec<_> =
        tester.tabs().playback().unwrap().lanes.iter().map(|lane| lane.summary.path.unwrap().steps).collect();
    assert!(paths == [16, 14, 14, 14] && tester.shows("Peak frontier"), "{paths:?}");
}

#[test]
fn a_link_search_and_a_solution_play_both_ways() {
    let mut tester = Tester::new();
    tester.open_tutorial();
    tester.click(&[(7, 1), (8, 2)]);
    tester.keys("F6");
    tester.keys("End");
    assert!(tester.shows("Nothing is left to try"));
    tester.keys("Escape");
    tester.menu("Examples", "Orchard");
    let tiles = tester.tabs().design().board().tiles().count();
    tester.press("Solve");
    for (key, left) in [("End", 0), ("Left", 2), ("Home", tiles)] {
        tester.keys(key);
        assert_eq!(tester.tabs().replay().unwrap().board().tiles().count(), left);
    }
}

#[test]
fn a_run_is_exported_as_a_table_and_an_animation() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    tester.pick("Algorithm", "BFS");
    tester.pick("Algorithm", "Textbook DFS");
    tester.paste("S#\n.G");
    tester.keys("F6");
    for (button, name) in [("Steps as CSV…", "steps"), ("Run as GIF…", "run")] {
        tester.press(button);
        tester.choose_file(&folder.path().join(name));
    }
    let table = std::fs::read_to_string(folder.path().join("steps.csv")).unwrap();
    assert_eq!(
        table.lines().nth(2),
        Some("Textbook DFS,2,advance,1,0,down,1,\"(0,0): right is wall, so go down to (1,0).\"")
    );
    let animation = gif::Decoder::new(std::fs::File::open(folder.path().join("run.gif")).unwrap()).unwrap();
    assert_eq!(animation.into_iter().count(), table.lines().count() - 1);
}

#[test]
fn a_maze_is_studied_and_its_paths_paged_through() {
    let mut tester = Tester::new();
    tester.paste("S..\n...\n..G");
    tester.press("Distances");
    assert!(tester.shows("Farthest: 4") && tester.shows("Shortest paths"));
    tester.press("All paths");
    tester.press("Previous");
    assert!(tester.shows("Path 12 of 12"));
}
