use super::*;
use crate::choice::Choice;
use crate::maze::{Generator, Moves};

fn holding(bytes: usize) -> Format {
    Format { bytes, is_race: false }
}

fn subjects() -> Vec<Subject> {
    let recipe = |kind| Recipe::new(kind, Size::known(13, 17), 3);
    let (order, board) = (Order::default(), Arc::new("A#...\n.#.#.\n...#A".parse::<Board>().unwrap()));
    let mazes = [Moves::Four, Moves::Eight]
        .map(|moves| Arc::new(Maze { moves, ..recipe(Generator::Scatter).generate().unwrap() }));
    let searches = Algorithm::ALL.iter().map(|&algorithm| Subject::Search {
        maze: mazes[usize::from(algorithm == Algorithm::Jps)].clone(),
        algorithm,
        order,
    });
    let generators =
        Generator::ALL.iter().map(|&kind| Subject::Generate { recipe: recipe(kind), site: mazes[0].clone() });
    let pair = [crate::Pos::new(0, 0), crate::Pos::new(2, 4)];
    searches
        .chain(generators)
        .chain([Search::Bfs, Search::Dfs].map(|search| Subject::Link { board: board.clone(), pair, search, order }))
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
        assert_eq!(subject.run(&control, &mut Unwatched), Ok(summary));
        let forwards = |step| {
            whole.go_to(step);
            let shown = whole.step_shown().unwrap();
            assert_eq!(shown.waiting as usize, whole.frame.entries.len(), "{} at step {step}", subject.name());
            assert!(
                subject.code_line(shown.note) < subject.code().to_string().lines().count(),
                "{} {:?}",
                subject.name(),
                shown.note
            );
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

fn subject_steps(subject: &Subject) -> usize {
    Record::new(subject, 0, holding(1), &Control::default()).unwrap().0.total
}

#[test]
fn seeking_past_a_capped_record_records_again() {
    let mut app = App::new(None, Arc::new(|| {}));
    app.update(Duration::ZERO);
    app.maze.playback = Some(Playback::new(subjects()[..2].to_vec(), 2000, &Control::default()).unwrap());
    for command in [Command::ToEnd, Command::ToStart] {
        app.run(command);
        assert!(!app.playback().unwrap().is_in_step());
        while !app.playback().unwrap().is_in_step() {
            app.update(Duration::ZERO);
        }
        let is_at_end = |lane: &Lane| matches!(lane.record.step_shown().unwrap().note, crate::observe::Note::Found(_));
        assert!(app.playback().unwrap().lanes.iter().all(|lane| is_at_end(lane) == (command == Command::ToEnd)));
    }
}
