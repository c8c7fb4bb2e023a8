use std::time::Duration;

use super::marking::{self, Expect, Key, Mark, Submission, Verdict};
use super::problem::{Case, Problem, links, route};
use super::puzzles::Trap;
use super::testing::{Failure, first_failure};
use super::worksheet::Worksheet;
use super::*;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::{Dir, Notation, Pos};
use crate::maze::{Algorithm, Lesson, Maze, Moves};

/// The textbook search goes round by the right in 9 steps, and the shortest way down the left takes 5.
const MAZE: &str = "#######\n#S....#\n#.###.#\n#.#...#\n#..G###\n#######";

fn marked(answer: &str, expect: Expect) -> Mark {
    let maze: Maze = MAZE.parse().unwrap();
    Key::new(&maze, expect, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap().mark(answer)
}

#[test]
fn a_right_answer_is_right_however_it_is_written() {
    let answers = [
        "[(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (4, 3)]",
        "Path from (1,1) to (4,3):\n[1][1] -> [2][1] -> [3][1] -> [4][1] -> [4][2] -> [4][3]\nLength: 5",
        "迷宮路徑如下：\r\n（４，３）（４，２）（４，１）（３，１）（２，１）（１，１）",
        "2 2\n3 2\n4 2\n5 2\n5 3\n5 4",
        "6\n1 1 2 1 3 1 4 1 4 2 4 3",
        "1,2->1,3->1,4->2,4",
        "<1,1,2> <2,1,2> <3,1,2> <4,1,1> <4,2,1> <4,3,0>",
        "step 1: 1 1\nstep 2: 2 1\nstep 3: 3 1\nstep 4: 4 1\nstep 5: 4 2",
        "{x: 1, y: 1} {x: 1, y: 2} {x: 1, y: 3} {x: 1, y: 4} {x: 2, y: 4} {x: 3, y: 4}",
        "DDDRR",
        "S S S E E",
        "The way is: down, down, down, right, right.",
        "↓↓↓→→",
        "下 下 下 右 右",
        "Shortest: 5 steps",
        "Steps: 5\nTime: 0.003 s\nVisited: 12",
        "Case 1: 5\n\nProcess returned 0 (0x0)   execution time : 0.016 s\nPress any key to continue.",
        "5Press any key to continue . . .",
        "DDDRR请按任意键退出",
        "Steps: 5 (-1 if no path)",
        "Maze (6 x 7) solved (5 steps, 3 ms)",
        "路径如下：\n下 下 下 右 右",
        "From the top left to the bottom right\ndown down down right right",
        "down 3, right 2",
        "向下走3步，向右走2步",
        "1. down\n2. down\n3. down\n4. right\n5. right",
        "[(np.int64(1), np.int64(1)), (np.int64(2), np.int64(1)), (3, 1), (4, 1), (4, 2), (4, 3)]",
        "(0,1,1) (1,2,1) (2,3,1) (3,4,1) (4,4,2) (5,4,3)",
        "(1,1)(1,2)(1,3)(1,4)(1,5)(2,5)(3,5)(3,4)(3,3)(4,3)\n(1,1)(2,1)(3,1)(4,1)(4,2)(4,3)",
        "#######\n#S....#\n#v###.#\n#v#...#\n#>>G###\n#######",
        "#######\n#*....#\n#*###.#\n#*#...#\n#***###\n#######\n5",
        "1 1 1 1 1 1 1\n1 ↓0 0 0 0 1\n1 ↓1 1 1 0 1\n1 ↓1 0 0 0 1\n1 →→0 1 1 1\n1 1 1 1 1 1 1",
    ];
    for answer in answers {
        let mark = marked(answer, Expect::Shortest);
        assert_eq!(mark.verdict, Verdict::Right, "{answer}\n{}", mark.reading);
    }
    assert_eq!(marked(answers[3], Expect::Any).reading.to_string(), "Read as cells: row and column, from 1, forward.");
}

#[test]
fn a_wrong_answer_is_blamed_on_its_first_wrong_cell() {
    let cases = [
        ("(1,1) (2,1) (4,1) (4,2) (4,3)", Expect::Any, Verdict::Illegal, Some((4, 1))),
        ("(1,1) (2,1) (3,1) (3,2) (3,3) (4,3)", Expect::Any, Verdict::Illegal, Some((3, 2))),
        ("(1,1) (1,2) (1,3) (1,4) (1,5) (2,5)", Expect::Any, Verdict::Incomplete, Some((2, 5))),
        ("RRRRDDLLD", Expect::Shortest, Verdict::Longer, None),
        ("RRRRDDLLD", Expect::Dfs, Verdict::Right, None),
        ("DDDRR", Expect::Dfs, Verdict::Differs, Some((2, 1))),
        ("No path from (1,1) to (4,3)", Expect::Any, Verdict::MissedPath, None),
        ("-1", Expect::Any, Verdict::MissedPath, None),
        ("No Answer", Expect::Any, Verdict::MissedPath, None),
        ("Cannot open file", Expect::Any, Verdict::Unreadable, None),
        ("无法打开文件", Expect::Any, Verdict::Unreadable, None),
        ("Steps: 6\nTime: 5 ms", Expect::Shortest, Verdict::WrongLength, None),
        ("(1,1,5)(4,3,5)", Expect::Any, Verdict::Illegal, Some((4, 3))),
        ("RRDDD", Expect::Any, Verdict::Illegal, Some((2, 3))),
        ("Start (1,1), goal (4,3)\nDDRRD", Expect::Any, Verdict::Illegal, Some((3, 2))),
        ("1 1\n2 1\n4 1\n4 2\n4 3\nLength: 5", Expect::Any, Verdict::Illegal, Some((4, 1))),
        ("#######\n#*....#\n#*###.#\n#***..#\n#..*###\n#######\n5", Expect::Any, Verdict::Illegal, Some((3, 2))),
        (
            "1 1 1 1 1 1 1\n1 2 0 0 0 0 1\n1 2 1 1 1 0 1\n1 2 1 0 0 0 1\n1 2 2 2 1 1 1\n1 1 1 1 1 1 1",
            Expect::Any,
            Verdict::Unreadable,
            None,
        ),
        ("6", Expect::Shortest, Verdict::WrongLength, None),
        ("Segmentation fault (core dumped)", Expect::Any, Verdict::Unreadable, None),
        ("we see no news", Expect::Any, Verdict::Unreadable, None),
        ("(99999999999,-99999999999)", Expect::Any, Verdict::Illegal, Some((1_000_000, -1_000_000))),
    ];
    for (answer, expect, verdict, at) in cases {
        let mark = marked(answer, expect);
        assert_eq!((mark.verdict, mark.at), (verdict, at.map(|(row, col)| Pos::new(row, col))), "{answer}");
    }
}

#[test]
fn a_folder_is_marked_file_by_file_and_no_name_runs_as_a_formula() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), MAZE.parse::<Maze>().unwrap());
    let utf16: Vec<u8> = "\u{FEFF}DDDRR".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let litter = [".hidden", "desktop.ini", "Thumbs.db", "~$a.docx"].map(|name| (name, &b"5"[..]));
    for (name, bytes) in [("=a.txt", &utf16[..]), ("b.exe", b"\x7fELF\0\0\0\x01\0\0\0")].into_iter().chain(litter) {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let key = Key::new(&maze, Expect::Any, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap();
    let submissions = Submission::all_at(folder.path(), &Control::default()).unwrap();
    let marks: Vec<Mark> = submissions.iter().map(|submission| submission.mark(&key)).collect();
    let table =
        marking::table(submissions.iter().map(|submission| submission.name.as_str()).zip(&marks), Notation::default());
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert!(
        rows.len() == 2 && rows[0].starts_with("'=a.txt,right,") && rows[1].starts_with("b.exe,unreadable,"),
        "{table}"
    );
}

fn cases_of(problem: Problem, count: usize) -> Vec<Case> {
    cases(problem, count, 7, &Control::default()).unwrap()
}

#[test]
fn cases_are_seeded_and_varied_and_their_keys_are_marked_right() {
    for &problem in Problem::ALL {
        let all = cases_of(problem, 15);
        assert_eq!(all[..4], cases_of(problem, 4));
        assert!(all.iter().all(|case| case.mark(&case.key(), &Control::default()).unwrap().is_right()), "{problem}");
        let has_no_way = |case: &&Case| case.route().is_none() && !case.key().contains("YES");
        assert_eq!(all.iter().filter(has_no_way).count(), if problem == Problem::Poj3984 { 0 } else { 3 }, "{problem}");
    }
}

/// The failure that is left once a pupil's first has been shrunk.
fn smallest_failure(problem: Problem, pupil: impl Fn(&Case) -> String) -> Case {
    let control = Control::default();
    let trial = |case: &Case| {
        let mark = case.mark(&pupil(case), &control)?;
        Ok((!mark.is_right()).then(|| Failure {
            case: case.clone(),
            mark,
            output: String::new(),
            errors: String::new(),
            is_smallest: false,
        }))
    };
    let failure = first_failure(&cases_of(problem, 5), &trial, &control).unwrap().failure.unwrap();
    assert!(failure.is_smallest && failure.case.smaller().iter().all(|case| trial(case).unwrap().is_none()));
    failure.case
}

#[test]
fn the_usual_mistakes_are_caught_on_small_boards() {
    let by_stack = |case: &Case| match case {
        Case::Maze(_, maze) => route(maze, Algorithm::Dfs).map_or("-1".to_owned(), |route| route.steps().to_string()),
        Case::Link(..) => unreachable!(),
    };
    assert!(smallest_failure(Problem::Sized, by_stack).input().matches('0').count() <= 12);

    let marks_cells = |case: &Case| {
        let (Case::Link(board, pairs), trap) = (case, Trap::MarkedCells { order: Dir::FOUR, is_by_stack: false })
        else {
            unreachable!()
        };
        pairs.iter().map(|&pair| if links(board, pair) && !trap.is_in(board, pair) { "YES " } else { "NO " }).collect()
    };
    let Case::Link(board, pairs) = smallest_failure(Problem::Link, marks_cells) else { unreachable!() };
    assert!(board.size().area() <= 20 && pairs.len() == 1);
}

#[cfg(unix)]
#[test]
fn a_program_that_loops_crashes_or_floods_gets_a_verdict_and_leaves_nothing_running() {
    let folder = tempfile::tempdir().unwrap();
    let late = folder.path().join("late");
    let one_cell = [Case::Maze(Problem::Sized, Maze::new(crate::Size::known(1, 1)))];
    let verdict = |script: &str, millis: u64| {
        let words = ["sh".into(), "-c".into(), script.into(), late.clone().into()].into();
        let report = testing::test(
            &Program { words, time_limit: Duration::from_millis(millis) },
            &one_cell,
            &Control::default(),
        );
        report.unwrap().failure.map(|failure| (failure.mark.verdict, failure.mark.reading.key().to_owned()))
    };
    assert_eq!(verdict(r#"(sleep 1; echo > "$0") & echo 0"#, 60_000), None);
    assert_eq!(
        verdict(r#"(sleep 1; echo > "$0") & sleep 60"#, 50),
        Some((Verdict::TimedOut, "read-out-of-time".into()))
    );
    assert_eq!(verdict("yes", 60_000), Some((Verdict::TimedOut, "read-flooded".into())));
    assert_eq!(verdict("echo 0; kill -9 $$", 60_000), Some((Verdict::Crashed, "read-status".into())));
    std::thread::sleep(Duration::from_millis(1300));
    assert!(!late.exists());
}

#[test]
fn a_worksheet_is_the_same_for_its_seed_and_has_a_key_for_every_exercise() {
    let page = |seed| {
        Worksheet { mazes: 3, links: 2, seed }
            .page(Lesson::of(Algorithm::Bfs), Moves::Four, &Control::default())
            .unwrap()
    };
    assert!(page(1) == page(1) && page(1) != page(2));
    assert_eq!(page(1).split("<section>").map(|part| part.matches("<figure>").count()).collect::<Vec<_>>(), [0, 5, 5]);
}
