use std::sync::Arc;

use super::*;
use crate::app::held::Held;
use crate::grid::{Order, Size};
use crate::link::{Board, Search};
use crate::maze::Algorithm;
use crate::maze::{Generator, Maze, Moves, Recipe};
use crate::rooms::{self, Layout};
use crate::text::Language;

fn holding(bytes: usize) -> RecordOptions {
    RecordOptions { bytes, is_race: false }
}

fn subjects() -> Vec<WatchedRun> {
    let recipe = |kind| Recipe::new(kind, Size::known(13, 17), 3);
    let (order, board) = (Order::default(), Arc::new("A#...\n.#.#.\n...#A".parse::<Board>().unwrap()));
    let mazes = [Moves::Four, Moves::Eight]
        .map(|moves| Arc::new(Maze { moves, ..recipe(Generator::Scatter).generate().unwrap() }));
    let search = |maze, algorithm| WatchedRun::Search { maze, lesson: Lesson::of(algorithm) };
    let quick = || Algorithm::all().filter(|&algorithm| algorithm != Algorithm::Backtrack);
    let of_cells = quick().map(|own| search(AnyMaze::Cells(mazes[usize::from(own == Algorithm::Jps)].clone()), own));
    let of_rooms = quick().filter(|own| !own.needs_cells()).zip(Layout::ALL.iter().cycle()).map(|(own, &layout)| {
        let recipe = rooms::RoomRecipe { loops: 200, ..rooms::RoomRecipe::new(layout, 6, 7, 1) };
        search(AnyMaze::Rooms(Arc::new(recipe.generate(None, &Control::default()).unwrap())), own)
    });
    let searches = of_cells.chain(of_rooms);
    let generators =
        Generator::ALL.iter().map(|&kind| WatchedRun::Generate { recipe: recipe(kind), site: mazes[0].clone() });
    let pair = [crate::Pos::new(0, 0), crate::Pos::new(2, 4)];
    searches
        .chain(generators)
        .chain([Search::Bfs, Search::Dfs].map(|search| WatchedRun::Link { board: board.clone(), pair, search, order }))
        .collect()
}

#[test]
fn a_step_looks_the_same_played_rewound_or_recorded_afresh() {
    let control = Control::default();
    let look = |record: &Record| {
        format!("{:?} {:?} {:?}", record.frame.marks, record.frame.entries, record.step_shown().map(|step| step.note))
    };
    for subject in subjects() {
        let (mut whole, summary) = Record::new(&subject, 0, holding(usize::MAX), &control).unwrap();
        let script = subject.script(summary.ran);
        assert_eq!(subject.run(&control, &mut Unwatched), Ok(summary));
        let forwards = |step| {
            whole.go_to(step);
            let shown = whole.step_shown().unwrap();
            assert_eq!(shown.waiting as usize, whole.frame.entries.len(), "{} at step {step}", subject.name());
            let lit = script.lines().iter().filter(|line| line.carries_out(shown.note.event())).count();
            assert_eq!(lit, 1, "{} {:?}", subject.name(), shown.note);
            look(&whole)
        };
        let looks: Vec<String> = (1..=subject_steps(&subject)).map(forwards).collect();
        for step in (1..=looks.len()).rev().step_by(7) {
            whole.go_to(step);
            let (part, _) = Record::new(&subject, step - 1, holding(400), &control).unwrap();
            assert!(
                look(&whole) == looks[step - 1] && look(&part) == looks[step - 1],
                "{} at step {step}",
                subject.name()
            );
            assert!(part.len() <= 16 && part.covers(step));
        }
    }
}

fn subject_steps(subject: &WatchedRun) -> usize {
    Record::new(subject, 0, holding(1), &Control::default()).unwrap().0.total
}

#[test]
fn seeking_past_a_capped_record_records_again() {
    let services = &mut Services::new(None, Box::new(Held::default()));
    let mut playback = Playback::within(2000, subjects()[..2].to_vec(), &Control::default()).unwrap();
    for action in [TimelineAction::ToEnd, TimelineAction::ToStart] {
        playback.timeline.handle(action);
        assert!(!playback.is_in_step());
        while !playback.is_in_step() {
            playback.advance(Duration::ZERO, services).unwrap();
        }
        let is_at_end = |lane: &Lane| matches!(lane.record.step_shown().unwrap().note, crate::observe::Note::Found(_));
        assert!(playback.lanes.iter().all(|lane| is_at_end(lane) == (action == TimelineAction::ToEnd)));
    }
}

#[test]
fn a_search_that_picks_another_is_explained_by_the_one_that_ran() {
    let cases = [
        ("S.G\n..G", Moves::Four, Algorithm::Bfs),
        ("S..\n..G", Moves::Four, Algorithm::AStar),
        ("S..\n..G", Moves::Eight, Algorithm::Jps),
        ("S5.\n..G", Moves::Eight, Algorithm::AStar),
    ];
    for (drawing, moves, ran) in cases {
        let maze = Arc::new(Maze { moves, ..drawing.parse().unwrap() });
        let subject = WatchedRun::Search { maze: AnyMaze::Cells(maze), lesson: Lesson::of(Algorithm::Shortest) };
        let lane = Lane::new(subject.clone(), subject.name(), holding(usize::MAX), &Control::default()).unwrap();
        assert_eq!(lane.script, ran.script(), "{drawing} {moves}");
        assert!(lane.name().to_string().ends_with(&ran.label().to_string()));
    }
}

#[test]
fn the_same_lines_light_up_in_every_language() {
    let events = |language: Language| {
        language.use_on_this_thread();
        let scripts = subjects().into_iter().map(|subject| subject.script(None)).chain([Algorithm::Backtrack.script()]);
        scripts.flat_map(|script| script.lines()).map(|line| (line.depth, line.events)).collect::<Vec<_>>()
    };
    assert!(Language::ALL.into_iter().all(|language| events(language) == events(Language::English)));
}
