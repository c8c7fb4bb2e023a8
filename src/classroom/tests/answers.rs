//! One answer at a time.

use crate::classroom::answers::{self, Submission};
use crate::classroom::habit::{Habit, mark_strictly};
use crate::classroom::marking::{AnswerKey, Expect, Judgement, Verdict};
use crate::control::Control;
use crate::grid::{Notation, Pos, Size};
use crate::maze::{Algorithm, Lesson, Maze};

/// The textbook search goes round by the right in 9 steps, and the shortest way down the left takes 5.
const MAZE: &str = "#######\n#S....#\n#.###.#\n#.#...#\n#..G###\n#######";

fn marked(answer: &str, expect: Expect) -> Judgement {
    let maze: Maze = MAZE.parse().unwrap();
    Habit::default()
        .mark(&AnswerKey::new(&maze, expect, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap(), answer)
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
        "1 1 1 1 1 1 1\n1 2 0 0 0 0 1\n1 2 1 1 1 0 1\n1 2 1 0 0 0 1\n1 2 2 2 1 1 1\n1 1 1 1 1 1 1",
        "# # # # # # #\n# 1 0 0 0 0 #\n# 2 # # # 0 #\n# 3 # 0 0 0 #\n# 4 5 6 # # #\n# # # # # # #",
        "■■■■■■■\n■☆        ■\n■☆■■■  ■\n■☆■      ■\n■☆☆☆■■■\n■■■■■■■",
        "push (1,1)\npush (1,2)\npop (1,2)\npush (2,1)\nPath:\n(1,1)(2,1)(3,1)(4,1)(4,2)(4,3)",
        "请输入6行7列的迷宫(0:通路,1:墙):最少需要5步",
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
        ("#######\n#**...#\n#*###.#\n#*#...#\n#***###\n#######", Expect::Any, Verdict::Illegal, Some((1, 2))),
        ("(1,1) (2,1) (3,1) (4,1) (4,2) (4,3)\nNo path", Expect::Any, Verdict::Unsure, None),
        (
            "1: (1,1)(2,1)(3,1)(4,1)(4,2)(4,3)\nShortest: (1,1)(1,2)(1,3)(1,4)(1,5)(2,5)(3,5)(3,4)(3,3)(4,3)",
            Expect::Shortest,
            Verdict::Longer,
            None,
        ),
        ("debug: distance 5\nSteps: 7", Expect::Shortest, Verdict::WrongLength, None),
        ("Distance: 5\nSteps: 8", Expect::Shortest, Verdict::Unsure, None),
        (
            "Path: (1,1) (2,1) (3,1) (4,1) (4,2) (4,3)\nAnswer: (1,1) (3,1) (4,1) (4,3)",
            Expect::Any,
            Verdict::Unsure,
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
    let key = AnswerKey::new(&maze, Expect::Any, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap();
    let submissions = Submission::all_at(folder.path(), &Control::default()).unwrap();
    let marks: Vec<Judgement> = submissions.iter().map(|submission| submission.mark(&key, false)).collect();
    let table =
        answers::table(submissions.iter().map(|submission| submission.name.as_str()).zip(&marks), Notation::default());
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert!(
        rows.len() == 2 && rows[0].starts_with("'=a.txt,right,") && rows[1].starts_with("b.exe,unreadable,"),
        "{table}"
    );
}

#[test]
fn a_route_of_thousands_of_runs_is_right() {
    let maze = Maze::new(Size::known(1500, 1500));
    let key = AnswerKey::new(&maze, Expect::Shortest, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap();
    assert!(Habit::default().mark(&key, &("down 1, right 1, ".repeat(1497) + "down 2, right 2")).is_right());
}

#[test]
fn strictness_takes_only_the_plainest_forms() {
    let maze: Maze = MAZE.parse().unwrap();
    let key = AnswerKey::new(&maze, Expect::Shortest, Lesson::of(Algorithm::Dfs), &Control::default()).unwrap();
    for (answer, is_right) in [
        ("5", true),
        ("DDDRR", true),
        ("(1,1) (2,1) (3,1) (4,1) (4,2) (4,3)", true),
        ("Steps: 5", false),
        ("(2,2) (3,2) (4,2) (5,2) (5,3) (5,4)", false),
    ] {
        assert_eq!(mark_strictly(&key, answer).is_right(), is_right, "{answer}");
    }
}
