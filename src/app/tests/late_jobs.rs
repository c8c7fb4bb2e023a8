//! Jobs that end late, out of order, or after a Cancel.

use std::fs;

use super::*;
use crate::app::edit::EndMarker;
use crate::app::jobs::Task;
use crate::app::maze::MazeAction;
use crate::app::snapshot::Export;
use crate::formats::FORMATS;
use crate::link::Verdict;
use crate::link::round::Phase;

/// Matching the two upper 1s loses it.
const TRAP: &str = "1 1 # #/1 2 # #/2 1 3 3";

#[test]
fn a_cancelled_write_of_any_kind_leaves_its_target_as_it_was() {
    let exports = FORMATS.iter().filter_map(|&format| {
        Some((
            FileAction::Export(Export { with_solution: true, ..Export::plain(format, Style::Light) }),
            format.extension?,
        ))
    });
    for (action, extension) in
        exports.chain([(FileAction::SaveAs, "ron"), (FileAction::ExportSteps, "csv"), (FileAction::ExportGif, "gif")])
    {
        let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
        let target = folder.path().join("mine").with_extension(extension);
        fs::write(&target, "old").unwrap();
        rig.paste("S./.G");
        rig.run(&[Command::Watch]);
        rig.jobs.hold(&[Task::Write]);
        rig.send(action);
        rig.pick(&target);
        rig.send(AppAction::CancelJob);
        assert_eq!(rig.jobs.count(), 1);
        rig.release();
        assert_eq!(
            (fs::read_to_string(&target).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
            ("old", 1)
        );
        assert!(rig.app.toasts().is_empty() && rig.app.modal().is_none() && rig.app.tabs().title().starts_with('•'));
    }
}

#[test]
fn a_cancel_that_comes_after_the_file_was_replaced_is_told_so() {
    let (folder, mut rig) = (tempfile::tempdir().unwrap(), Rig::new());
    rig.jobs.hold(&[Task::Write]);
    rig.run(&[Command::SaveAs]);
    rig.pick(&folder.path().join("mine.ron"));
    rig.jobs.release();
    rig.send(AppAction::CancelJob);
    assert!(rig.has_said("Saved mine.ron"));
}

#[test]
fn what_is_typed_or_chosen_during_a_fill_comes_after_it_and_is_undone_first() {
    let mut rig = Rig::new();
    rig.paste("S.#./..#./..#G");
    rig.jobs.hold(&[Task::Make]);
    rig.run(&[Command::Fill]);
    rig.send(MazeAction::Dip(crate::maze::Cell::with_cost(5).unwrap()));
    rig.click(0, 3);
    rig.send(MazeAction::TypeEnd(EndMarker::Start, "2,1".to_owned()));
    rig.send(MazeAction::SetMoves(crate::maze::Moves::Eight));
    assert_eq!(rig.drawing(), "S.#./..#./..#G");
    rig.release();
    assert_eq!((rig.drawing().as_str(), rig.maze().moves().to_string().as_str()), ("..#5/..#5/.S#G", "eight"));
    rig.run(&[Command::Undo, Command::Undo]);
    assert_eq!(rig.drawing(), "S.#5/..#5/..#G");
}

#[test]
fn a_search_of_an_earlier_board_is_dropped_whichever_ends_first() {
    for order in [[0, 0], [1, 0]] {
        let mut rig = Rig::new();
        rig.paste("S.G/...");
        rig.jobs.hold(&[Task::Search]);
        rig.run(&[Command::Solve]);
        rig.click(0, 1);
        rig.run(&[Command::Solve]);
        for index in order {
            rig.jobs.finish(index);
            rig.wait(0);
        }
        assert_eq!(rig.app.tabs().maze().path().map(<[Pos]>::len), Some(5));
    }
}

#[test]
fn a_verdict_on_an_earlier_position_is_dropped() {
    let mut rig = Rig::new();
    rig.jobs.hold(&[Task::Judge]);
    rig.play(TRAP);
    rig.click(0, 0);
    rig.click(0, 1);
    rig.jobs.finish(0);
    rig.wait(0);
    assert_eq!(rig.round().verdict(), None);
    rig.release();
    assert_eq!(rig.round().verdict(), Some(&Verdict::Unsolvable));
}

#[test]
fn a_rewind_or_a_shuffle_holds_even_if_the_player_is_away_when_it_ends() {
    for (command, tiles) in [(Command::Rewind, 8), (Command::Shuffle, 6)] {
        let mut rig = Rig::new();
        rig.play(TRAP);
        rig.click(0, 0);
        rig.click(0, 1);
        rig.jobs.hold(&[Task::Rewind, Task::Make]);
        rig.run(&[command]);
        rig.app.set_focus(false);
        rig.wait(1);
        rig.release();
        assert_eq!((rig.round().phase(), rig.round().board().tiles().count()), (Phase::Paused, tiles));
        assert!(matches!(rig.round().verdict(), Some(Verdict::Solvable(_))) && rig.round().is_assisted());
    }
}

#[test]
fn every_copy_is_made_by_a_job() {
    let mut rig = Rig::new();
    rig.paste("S#/.G");
    rig.jobs.hold(&[Task::Write]);
    rig.run(&[Command::Solve]);
    let cases = [
        (&[Command::CopyPath][..], "(0,0) (1,0) (1,1)"),
        (&[Command::Copy], "S#\n.G\n"),
        (&[Command::SelectAll, Command::Copy], "// Mazelink selection\n.#\n..\n"),
    ];
    for (commands, text) in cases {
        rig.run(commands);
        assert_eq!(rig.app.take_requests(), []);
        rig.jobs.finish(0);
        rig.wait(0);
        assert_eq!(rig.app.take_requests(), [Request::Copy(text.to_owned())]);
    }
}

#[test]
fn a_large_board_that_an_autosave_holds_is_copied_by_a_job_before_the_next_stroke() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::keeping(Some(folder.path()));
    rig.blank_maze(2049, 2049);
    rig.wait(2);
    rig.click(0, 1);
    rig.jobs.hold(&[Task::Store, Task::Make]);
    rig.wait(2);
    let (autosaves, place) = (rig.jobs.count(), std::ptr::from_ref(rig.maze()));
    rig.click(0, 2);
    assert_eq!((autosaves, rig.jobs.count(), std::ptr::from_ref(rig.maze())), (1, 2, place));

    rig.jobs.finish(1);
    rig.wait(0);
    assert_eq!([1, 2, 3].map(|col| rig.maze().cell(Pos::new(0, col)).cost()), [None, None, Some(1)]);
    rig.run(&[Command::Undo]);
    assert_eq!((rig.jobs.count(), rig.maze().cell(Pos::new(0, 2)).cost()), (1, Some(1)));
}

#[test]
fn a_job_that_panics_is_reported_and_the_next_action_goes_on() {
    struct Losing;
    impl Executor for Losing {
        fn run(&self, _: Task, _: jobs::JobBody) {}
    }
    let mut app = App::new(None, Box::new(Losing));
    app.send(Command::Rotate);
    app.update(Duration::ZERO);
    assert!(
        matches!(app.modal(), Some(Modal::Failure(error)) if error.kind() == crate::ErrorKind::Internal)
            && app.is_idle()
    );
}
