//! Cases, assignments and papers.

use std::collections::HashSet;
use std::io::Read;

use crate::choice::Choice;
use crate::classroom::assignment::{AnswerForm, Assignment, MazeTask, Problem, PuzzleKind, StartAt, Wanted};
use crate::classroom::case::{Case, Queries, has_one_shortest_way};
use crate::classroom::judge::Judge;
use crate::classroom::papers::{Exam, Worksheet};
use crate::control::Control;
use crate::grid::Size;
use crate::maze::{Algorithm, Lesson, Maze, Moves, Solver};
use crate::picture::Paper;

fn cases_of(assignment: &Assignment, cases: usize) -> Vec<Case> {
    Assignment { cases, ..assignment.clone() }.all_cases(&Control::default()).unwrap()
}

fn own_assignments() -> impl Iterator<Item = Assignment> {
    (0..5).map(|at| {
        let task = MazeTask {
            size: Size::known(7, 9),
            gives_size: at % 2 == 0,
            has_border: at < 2,
            start: StartAt::ALL[at],
            wanted: Wanted::ALL[(at + 1) % 4],
            form: AnswerForm::ALL[at % 4],
            order: "up,left,down,right".parse().unwrap(),
            has_one_way: at == 3,
        };
        Assignment { puzzle: PuzzleKind::Maze(task), ..Assignment::of(Problem::Sized) }
    })
}

#[test]
fn cases_are_seeded_and_their_keys_are_right_even_to_a_strict_judge() {
    for assignment in Problem::ALL.iter().map(|&problem| Assignment::of(problem)).chain(own_assignments()) {
        let all = cases_of(&assignment, 20);
        assert_eq!(all[..4], cases_of(&assignment, 4));
        for is_strict in [false, true] {
            let judge =
                Judge::learn(&Assignment { is_strict, ..assignment.clone() }, &[], &Control::default()).unwrap();
            for case in &all {
                let mark = judge.mark(case, &case.key(), &Control::default()).unwrap();
                assert!(mark.is_right(), "{:?}\n{}{}{}", assignment.puzzle, case.input(), case.key(), mark.reading);
            }
        }
        let has_no_way = |case: &&Case| case.route().is_none() && !case.key().contains("YES");
        let has_one_way = matches!(assignment.puzzle, PuzzleKind::Maze(task) if task.has_one_way);
        assert_eq!(all.iter().filter(has_no_way).count(), if has_one_way { 0 } else { 4 }, "{:?}", assignment.puzzle);
    }
}

#[test]
fn cases_keep_their_problem_s_promises_and_reach_its_limits() {
    let has_one = |drawing: &str| has_one_shortest_way(&drawing.parse().unwrap());
    assert_eq!(["S.\n#G", "S.\n.G", "S#G"].map(has_one), [true, false, false]);
    let is_unique = |case: &Case| matches!(case, Case::Maze(_, maze) if has_one_shortest_way(maze));
    assert!(cases_of(&Assignment::of(Problem::Poj3984), 100).iter().all(is_unique));
    assert!(cases_of(&Assignment::of(Problem::Sized), 20)[19].input().starts_with("200 200\n"));
    let Case::Link(boards) = &cases_of(&Assignment::of(Problem::Link), 20)[19] else { unreachable!() };
    assert!(boards.len() > 1 && boards[0].board.size() == Size::known(50, 50));
    assert!(Queries::each(boards).any(|(board, [a, b])| a == b && board.piece(a).is_tile()));
}

#[test]
fn an_assignment_comes_back_from_its_file_and_from_its_zip() {
    own_assignments().for_each(|own| assert_eq!(Assignment::from_ron(&own.to_ron().unwrap()), Ok(own)));
    assert_eq!(
        Assignment::from_ron(&"S.G".parse::<Maze>().unwrap().to_ron()).unwrap_err().message().key(),
        "not-an-assignment"
    );
    let own = Assignment { cases: 5, ..own_assignments().nth(1).unwrap() };
    let mut kit = zip::ZipArchive::new(std::io::Cursor::new(own.kit(Paper::A4, &Control::default()).unwrap())).unwrap();
    let mut text = |name: &str| {
        let mut text = String::new();
        kit.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    assert_eq!(Assignment::from_ron(&text("assignment.ron")), Ok(own));
    assert!(
        text("starter/maze.py").contains("rows, cols = 7, 9\n")
            && text("starter/maze.py").contains("start = (1, cols - 2)\n")
    );
}

#[test]
fn exam_papers_differ_and_are_equally_hard() {
    let exam = Exam {
        names: vec![String::new(); 3],
        lesson: Lesson::of(Algorithm::AStar),
        title: String::new(),
        paper: Paper::A4,
        seed: 1,
    };
    let printed = exam.print(&Control::default()).unwrap();
    for question in 0..2 {
        let mazes: Vec<&Maze> = printed.mazes.iter().map(|own| &own[question]).collect();
        let work: Vec<usize> =
            mazes.iter().map(|maze| Solver::new(maze).solve(Algorithm::AStar).unwrap().expanded()).collect();
        assert_eq!(mazes.iter().map(ToString::to_string).collect::<HashSet<_>>().len(), 3);
        assert!(4 * work.iter().max().unwrap() <= 5 * work.iter().min().unwrap(), "{work:?}");
    }
}

#[test]
fn a_worksheet_is_the_same_for_its_seed() {
    let sheet = |seed| Worksheet {
        mazes: 1,
        links: 1,
        lesson: Lesson::of(Algorithm::Bfs),
        moves: Moves::Four,
        paper: Paper::A4,
        seed,
    };
    let [first, again, other] = [1, 1, 2].map(|seed| sheet(seed).pdf(&Control::default()).unwrap());
    assert!(first == again && first != other);
}
