use egui::PointerButton::{Primary, Secondary};

use super::*;
use crate::app::edit::{EditAction, Transform};
use crate::formats::Mode;

fn with_maze(rows: &str) -> Tester {
    let mut tester = Tester::new();
    tester.paste(&rows.replace('/', "\n"));
    tester
}

#[test]
fn the_first_run_solves_the_textbook_maze_and_an_edit_clears_the_answer() {
    let mut tester = Tester::new();
    tester.press("Solve");
    assert!(tester.shows("Path found") && tester.shows("(1,1)  (1,2)  (2,2)  (3,2)  (3,1)"));
    tester.click(&[(8, 7), (7, 8)]);
    assert!(!tester.shows("Path found") && tester.tabs().title().starts_with('•'));
    tester.keys("F5");
    assert!(tester.shows("No way through"));
    tester.press("Remove those walls");
    tester.keys("F5");
    assert!(tester.shows("Path found"));
}

#[test]
fn a_fast_stroke_has_no_gaps_ends_outside_and_is_one_undo_step() {
    let mut tester = with_maze("S..../...../...../....G");
    tester.send(stroke(
        Primary,
        &[tester.place((0, 1)), tester.place((2, 3)), egui::pos2(5000.0, tester.place((2, 3)).y)],
    ));
    tester.send([Event::PointerMoved(tester.place((3, 0)))]);
    assert_eq!(tester.maze(), "S#.../.##../..###/....G");
    tester.drag(Secondary, (2, 0), (2, 3));
    assert_eq!(tester.maze(), "S#.../.##../....#/....G");
    tester.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(tester.maze(), "S..../...../...../....G");
    tester.keys("Ctrl+Y");
    assert_eq!(tester.maze(), "S#.../.##../..###/....G");
}

#[test]
fn ends_are_dragged_typed_added_and_never_walled_over() {
    let mut tester = with_maze("S.../..#./...G");
    tester.drag(Primary, (0, 0), (1, 0));
    tester.drag(Primary, (2, 0), (2, 3));
    assert_eq!(tester.maze(), "..../S.#./###G");
    for (typed, wanted) in [("1,2", "..../S.#./###G"), ("0, 3", "...G/S.#./###.")] {
        tester.0.get_by_role_and_label(egui::Role::TextInput, "Goal").focus();
        tester.settle();
        tester.choose_file(Path::new(typed));
        assert_eq!(tester.maze(), wanted);
    }
    assert!(tester.shows("The goal (1,2) is on a wall"));
    tester.press("Add a goal");
    tester.click(&[(0, 0)]);
    tester.clicks(Secondary, &[(0, 3), (0, 0)]);
    assert_eq!(tester.maze(), "G.../S.#./###.");
}

#[test]
fn shapes_fills_costs_and_mirrors() {
    let mut tester = with_maze("S...../....../....../....../.....G");
    tester.press("Rectangle");
    tester.drag(Primary, (0, 1), (3, 4));
    tester.press("Fill");
    tester.press("Floor of cost 7");
    tester.click(&[(1, 2)]);
    assert_eq!(tester.maze(), "S####./.#77#./.#77#./.####./.....G");
    tester.press("Line");
    tester.press("Mirror what is drawn from left to right");
    tester.drag(Secondary, (1, 1), (2, 1));
    assert_eq!(tester.maze(), "S####./..77../..77../.####./.....G");
}

#[test]
fn a_region_is_moved_copied_and_pasted() {
    let mut tester = with_maze("S#2../...../....G");
    tester.keys("V");
    tester.drag(Primary, (0, 1), (0, 2));
    tester.drag(Primary, (0, 1), (1, 0));
    assert_eq!(tester.maze(), "S..../#2.../....G");
    tester.send([Event::Copy]);
    tester.paste("// Mazelink selection\n#2\n");
    tester.click(&[(2, 2)]);
    assert_eq!(tester.maze(), "S..../#2.../..#2G");
}

#[test]
fn the_whole_board_turns_and_resizes_with_its_ends() {
    let mut tester = with_maze("S#./..G");
    let steps = [
        ("Rotate clockwise", ".S/.#/G."),
        ("Flip left to right", "S./#./.G"),
        ("Flip top to bottom", ".G/#./S."),
        ("Invert", "#G/.#/S#"),
    ];
    for (item, wanted) in steps {
        tester.command(item);
        assert_eq!(tester.maze(), wanted, "{item}");
    }
    tester.act(EditAction::Transform(Transform::Resize(crate::Size::known(2, 3), Default::default())));
    assert_eq!(tester.maze(), "#G./S#.");
    tester.keys(&"Ctrl+Z ".repeat(5));
    assert_eq!(tester.maze(), "S#./..G");
}

#[test]
fn the_keyboard_draws_and_screen_readers_hear_the_cell() {
    let mut tester = with_maze("S.../..../...G");
    tester.keys("Right Space Right Shift+Down L Down Left Space Left Space");
    assert_eq!(tester.maze(), "S##./..#./##.G");
    assert!(tester.shows("Board. Row 2, column 0: Wall"));
}

#[test]
fn live_solving_follows_each_edit_and_a_walk_is_compared_with_the_best() {
    let mut tester = with_maze("S.G/.../...");
    tester.press("Solve as I draw");
    tester.click(&[(0, 1)]);
    assert_eq!(tester.tabs().maze().path().map(<[Pos]>::len), Some(5));
    tester.press("Walk");
    tester.keys("Right Down Down Right Right Up Up");
    assert!(tester.shows("at 2 more than the best route"));
}

#[test]
fn each_mode_keeps_its_own_board_and_history() {
    let mut tester = with_maze("S../..G");
    tester.click(&[(0, 1)]);
    tester.open_tutorial();
    tester.press("Stone");
    tester.click(&[(0, 0)]);
    tester.press("Maze");
    tester.keys("Ctrl+Z");
    assert_eq!((tester.maze().as_str(), &tester.tabs().design().board().to_string()[..2]), ("S../..G", "#."));
}

#[test]
fn a_pair_shows_its_line_or_why_there_is_none() {
    let mut tester = Tester::new();
    tester.open_tutorial();
    tester.click(&[(2, 2), (2, 4)]);
    assert!(tester.shows("They link") && tester.shows("(2,2) → (0,2) → (0,4) → (2,4)"));
    tester.click(&[(7, 1), (8, 2)]);
    assert!(tester.shows("The line needs 3 turns.") && tester.tabs().design().checked().unwrap().zones.is_some());
}

#[test]
fn a_board_is_saved_and_loaded_and_never_lost_on_the_way() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), with_maze("S../..G"));
    let (path, bad) = (folder.path().join("mine.ron"), folder.path().join("bad.txt"));
    tester.keys("Ctrl+S");
    tester.choose_file(&path.with_extension(""));
    assert_eq!(tester.tabs().title(), "mine.ron — Mazelink");

    tester.click(&[(0, 1)]);
    std::fs::write(&bad, "0 0 0\n0 0 0\n0 0\n").unwrap();
    tester.act(FileAction::Open(bad));
    assert!(tester.shows("bad.txt: line 3"));
    tester.press("Close");
    for (answer, wanted) in [("Cancel", "S#./..G"), ("Don’t save", "S../..G")] {
        tester.keys("Ctrl+O");
        tester.choose_file(&path);
        tester.press(answer);
        assert_eq!(tester.maze(), wanted);
    }

    tester.click(&[(1, 0)]);
    std::fs::write(&path, "changed by someone else").unwrap();
    tester.keys("Ctrl+Q");
    tester.press("Save");
    assert!(tester.shows("has changed on disk") && !tester.app().has_quit());
    tester.press("Replace");
    assert!(tester.app().has_quit() && std::fs::read_to_string(&path).unwrap().contains("\"#..\""));
}

#[test]
fn an_imported_file_is_not_overwritten_and_a_failed_save_leaves_the_board_unsaved() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    let source = folder.path().join("given.txt");
    std::fs::write(&source, "0 0\n0 0\n").unwrap();
    tester.act(FileAction::Open(source.clone()));
    tester.click(&[(0, 1)]);
    tester.keys("Ctrl+S");
    tester.choose_file(&folder.path().join("no-such-folder/a.ron"));
    assert!(tester.shows("no such file or folder") && tester.tabs().title().starts_with('•'));
    assert_eq!(std::fs::read_to_string(source).unwrap(), "0 0\n0 0\n");
}

#[test]
fn an_ambiguous_board_is_settled_in_the_preview() {
    let mut tester = with_maze("1 1 1/0 0 2/1 1 1");
    assert!(tester.shows("How should the pasted text be read?"));
    tester.pick("“2”", "Start");
    tester.press("Open");
    assert_eq!((tester.maze().as_str(), tester.tabs().active().mode()), ("###/G.S/###", Mode::Maze));
}

#[test]
fn each_doubt_is_a_choice_in_the_preview() {
    let mut tester = Tester::new();
    tester.keys("Ctrl+3");
    tester.paste("Level 1\nS#.\n..G\n\nLevel 2\nS.\n#G");
    assert!(tester.shows("This file holds 2 boards"));
    tester.pick("Board", "2 of 2");
    tester.press("Open");
    assert_eq!(tester.maze(), "S./#G");

    let mut tester = with_maze(",0,1,2/0,0,1,0/1,0,0,0");
    tester.press("The first column is an index");
    assert!(tester.shows("2 × 4"));
    tester.press("The first column is an index");
    tester.press("Open");
    assert_eq!(tester.maze(), "S#./..G");

    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    let path = folder.path().join("squares.txt");
    std::fs::write(&path, encoding_rs::SHIFT_JIS.encode("□■□\n□□□").0).unwrap();
    tester.keys("Ctrl+O");
    tester.choose_file(&path);
    tester.pick("Encoding", "Big5");
    tester.pick("Encoding", "Shift_JIS");
    tester.press("Open");
    assert_eq!(tester.maze(), "S#./..G");
}

#[test]
fn a_generated_maze_has_its_id() {
    let mut tester = Tester::new();
    tester.keys("Ctrl+G");
    tester.press("Create");
    let recipe = tester.tabs().maze().recipe().unwrap();
    assert!(tester.shows(&recipe.to_string()) && recipe.generate().as_ref() == Ok(tester.tabs().maze().board()));
}

#[test]
fn solving_takes_up_what_was_just_typed_or_chosen() {
    let mut tester = with_maze("S../.../..G");
    tester.0.get_by_role_and_label(egui::Role::TextInput, "Start").focus();
    tester.settle();
    tester.keys("Ctrl+A");
    tester.send([Event::Text("2,0".to_owned())]);
    tester.keys("F5");
    assert_eq!(tester.tabs().maze().path().map(|path| path[0]), Some(Pos::new(2, 0)));
    tester.0.get_by_role_and_label(egui::Role::ComboBox, "Moves").click();
    tester.settle();
    tester.press("Eight ways");
    assert!(tester.shows("Path found"));
}

#[test]
fn quitting_leaves_no_question_about_the_other_board_behind() {
    let mut tester = with_maze("S../..G");
    tester.open_tutorial();
    tester.keys("B Space Ctrl+N");
    tester.keys("Enter");
    assert!(tester.shows("“tutorial” has changes"));
    tester.keys("Ctrl+Q");
    tester.keys("Escape");
    assert!(tester.app().modal().is_none() && tester.tabs().design().editor().document().is_modified());
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens_even_over_the_last_one_s_error() {
    let (folder, mut tester) = (tempfile::tempdir().unwrap(), Tester::new());
    let path = folder.path().join("dropped.txt");
    for (text, is_good) in [("S.\n.\n.G", false), ("S#\n.G", true)] {
        std::fs::write(&path, text).unwrap();
        tester.0.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.clone())));
        tester.settle();
        assert_eq!((tester.maze() == "S#/.G", tester.shows("line 2")), (is_good, !is_good));
    }
}

#[test]
fn a_selection_floats_over_cells_without_harming_them_and_is_one_undo_step() {
    let mut tester = with_maze("S#2../.345./....G");
    tester.keys("V");
    tester.drag(Primary, (0, 1), (0, 2));
    tester.drag(Primary, (0, 1), (1, 1));
    assert_eq!(tester.maze(), "S..../.#25./....G");
    tester.command("Rotate");
    assert_eq!(tester.maze(), "S..../.#45./.2..G");
    tester.drag(Primary, (1, 1), (0, 4));
    tester.command("Flip top");
    assert_eq!(tester.maze(), "S...2/.345#/....G");
    tester.keys("Ctrl+Z");
    assert_eq!(tester.maze(), "S#2../.345./....G");

    tester.keys("Escape");
    tester.paste("// Mazelink selection\r\n99\r\n");
    tester.click(&[(1, 2)]);
    assert_eq!(tester.maze(), "S#2../.399./....G");
    tester.keys("Delete");
    assert_eq!(tester.maze(), "S#2../.345./....G");
}

#[test]
fn a_board_is_cropped_anchored_and_bordered_with_its_ends_still_joined() {
    let mut tester = with_maze("S#../..G./....");
    tester.keys("V");
    tester.drag(Primary, (0, 0), (1, 2));
    tester.keys("Ctrl+Shift+R");
    tester.command("Add a border");
    assert_eq!(tester.maze(), "#####/#S#.#/#..G#/#####");
    let anchor = crate::app::edit::Anchor { down: 2, across: 1 };
    tester.act(EditAction::Transform(Transform::Resize(crate::Size::known(3, 7), anchor)));
    assert_eq!(tester.maze(), ".#S#.#./.#..G#./.#####.");
}

#[test]
fn an_ellipse_is_closed_and_a_maze_is_generated_into_the_selection() {
    let mut tester = with_maze("S......../........./........./........./........./........./........G");
    tester.keys("O");
    tester.drag(Primary, (1, 1), (5, 7));
    assert_eq!(tester.maze(), "S......../..#####../.##...##./.#.....#./.##...##./..#####../........G");
    tester.keys("V");
    tester.drag(Primary, (0, 2), (6, 7));
    tester.keys("Ctrl+G");
    assert!(tester.shows("twice as thick"));
    tester.press("Create");
    tester.keys("F5");
    assert!(tester.maze().starts_with("S.") && tester.maze().matches('#').count() > 24);
}

#[test]
fn escape_drops_the_selection_before_the_path_and_space_pans_without_drawing() {
    let mut tester = with_maze("S.../...G");
    tester.keys("Ctrl+A F5");
    tester.press("Edit");
    tester.keys("Escape");
    assert!(tester.tabs().editor().unwrap().hand.selection.is_some(), "the first Escape only closes the menu");
    tester.keys("Escape");
    assert!(tester.tabs().maze().path().is_some() && tester.tabs().editor().unwrap().hand.selection.is_none());
    tester.keys("Escape B Right");
    let ([down, up], before) = (chord("Space"), tester.place((0, 1)));
    tester.send([down].into_iter().chain(stroke(Primary, &[before, before + egui::vec2(40.0, 0.0)])).chain([up]));
    assert_eq!((tester.maze().as_str(), tester.place((0, 1)).x - before.x), ("S.../...G", 40.0));
    assert!(tester.tabs().maze().path().is_none());
}

#[test]
fn long_row_numbers_stay_whole_when_zoomed_in() {
    for rows in [2100, 10_100] {
        let floor = ".".repeat(39);
        let mut tester = with_maze(&format!("S{floor}/{}{floor}G", format!("{floor}./").repeat(rows - 2)));
        tester.send(std::iter::repeat_n(chord("Plus"), 40).flatten());
        let is_row_number = |text: &str| text.parse().is_ok_and(|number: usize| number > rows / 3);
        let mut count = 0;
        for painted in &tester.0.output().shapes {
            if let egui::Shape::Text(text) = &painted.shape
                && is_row_number(text.galley.text())
            {
                assert!(text.visual_bounding_rect().left() >= painted.clip_rect.left(), "{}", text.galley.text());
                count += 1;
            }
        }
        assert!(count > 2, "{rows}");
    }
}
