//! Programs with awkward ways of printing, played by closures.

use std::time::Duration;

use crate::classroom::assignment::{Assignment, Problem};
use crate::classroom::case::{Case, Queries, links, route};
use crate::classroom::grading::Grade;
use crate::classroom::judge::Judge;
use crate::classroom::puzzles::Trap;
use crate::classroom::testing::{Trial, shrunk};
use crate::control::Control;
use crate::grid::{Dir, Pos};
use crate::maze::Algorithm;

fn assignment(problem: Problem) -> (Assignment, Vec<Case>) {
    let assignment = Assignment { cases: 18, ..Assignment::of(problem) };
    let cases = assignment.all_cases(&Control::default()).unwrap();
    (assignment, cases)
}

fn judge((assignment, cases): &(Assignment, Vec<Case>), pupil: &dyn Fn(&Case) -> String) -> Judge {
    let outputs: Vec<String> = cases.iter().map(pupil).collect();
    let outputs: Vec<(&Case, &str)> = cases.iter().zip(outputs.iter().map(String::as_str)).collect();
    Judge::learn(assignment, &outputs, &Control::default()).unwrap()
}

fn grade(set: &(Assignment, Vec<Case>), pupil: &dyn Fn(&Case) -> String) -> Grade {
    let judge = judge(set, pupil);
    let grades: Vec<Grade> =
        set.1.iter().map(|case| Grade::of(&judge.mark(case, &pupil(case), &Control::default()).unwrap())).collect();
    [Grade::Wrong, Grade::Unsure].into_iter().find(|grade| grades.contains(grade)).unwrap_or(Grade::Right)
}

/// What a program prints that has one pattern for a way and another for none. In the first, `PATH` stands for its
/// cells, each written by `cell`, `STEPS` and `CELLS` for their counts, and `WORK` for some larger number.
fn printing<'a>(way: &'a str, cell: &'a str, no_way: &'a str) -> impl Fn(&Case) -> String + 'a {
    move |case| {
        let Case::Maze(_, maze) = case else { unreachable!() };
        let Some(route) = case.route() else { return no_way.replace("ROWS", &maze.size().rows().to_string()) };
        let written = |(number, pos): (usize, &Pos)| {
            cell.replace('N', &(number + 1).to_string())
                .replace('R', &pos.row.to_string())
                .replace('C', &pos.col.to_string())
        };
        let blanks = [
            ("STEPS", route.steps()),
            ("CELLS", route.steps() + 1),
            ("WORK", route.steps() + maze.size().area() / 3),
            ("ROWS", maze.size().rows()),
        ];
        let text = blanks.iter().fold(way.to_owned(), |text, (name, value)| text.replace(name, &value.to_string()));
        text.replace("PATH", &route.cells().iter().enumerate().map(written).collect::<String>())
    }
}

#[test]
fn a_path_is_found_among_prompts_traces_and_closing_lines() {
    let set = assignment(Problem::Textbook);
    let programs = [
        ("请输入10行10列的迷宫:\nord x y di\nPATH", "N R C 1\n", "请输入10行10列的迷宫:\n迷宫不通", Grade::Right),
        ("go (1,2)\ngo (5,5)\ngo (3,3)\n结果:\nPATH", "(R,C)->", "go (1,2)\ngo (5,5)\n没找到路径", Grade::Right),
        (
            "Path from (1,1) to (8,8):\nPATH\nTotal: STEPS moves",
            "(R,C) ",
            "The maze does not have a path",
            Grade::Right,
        ),
        ("起点(1,1) 终点(8,8)\nPATH", "第N步:(R,C)\n", "起点(1,1) 终点(8,8)\n不能到达终点", Grade::Right),
        ("(2,2)走不通\nPATH", "[R][C] ", "(2,2)走不通\nSorry, the mouse is trapped", Grade::Right),
        ("PATH\nStart: (1,1)\nExit: (8,8)", "R,C\n", "Start: (1,1)\nExit: (8,8)\nFailed", Grade::Right),
        ("PATH", "(R,C)", "Game over", Grade::Unsure),
        ("PATH\nNo path", "(R,C)", "No path", Grade::Wrong),
        ("Path:\nPATH", "(R,C)", "Path:", Grade::Wrong),
        ("STEPS", "", "No path", Grade::Wrong),
        ("PATH", "(R,C)", "", Grade::Wrong),
        ("No path", "", "No path", Grade::Wrong),
    ];
    for (way, cell, no_way, wanted) in programs {
        assert_eq!(grade(&set, &printing(way, cell, no_way)), wanted, "{way} / {no_way}");
    }
}

#[test]
fn the_number_that_is_stated_counts_and_not_one_that_happens_to_be_right() {
    let set = assignment(Problem::Sized);
    let programs = [
        ("Enter rows and columns (at most 200): Enter ROWS rows: STEPS", "-1", Grade::Right),
        (
            "The maze is ROWS high\nSearched WORK\nFewest steps: STEPS",
            "The maze is ROWS high\nFewest steps: -1",
            Grade::Right,
        ),
        ("PATH\nThe path has CELLS cells and STEPS steps", "Unreachable", Grade::Right),
        ("debug: depth=STEPS\nThe minimum number of steps is WORK", "-1", Grade::Wrong),
        ("level STEPS\nAnswer: CELLS", "-1", Grade::Wrong),
        ("Case #1: STEPS", "Case #1: -1", Grade::Right),
        ("在ROWS行的迷宫中,最快STEPS秒可以救出公主", "永远也救不出公主", Grade::Right),
        ("STEPS\n-1", "-1\n-1", Grade::Wrong),
        ("CELLS", "-1", Grade::Wrong),
        ("STEPS", "0", Grade::Wrong),
        ("dist=STEPS\nWORK", "-1", Grade::Unsure),
    ];
    for (way, no_way, wanted) in programs {
        assert_eq!(grade(&set, &printing(way, "(R,C) ", no_way)), wanted, "{way} / {no_way}");
    }
}

fn saying<'a>(heading: &'a str, yes: &'a str, no: &'a str, most_boards: usize) -> impl Fn(&Case) -> String + 'a {
    move |case| {
        let Case::Link(boards) = case else { unreachable!() };
        let answers = |own: &Queries| {
            own.pairs.iter().map(|&pair| if links(&own.board, pair) { yes } else { no }).collect::<String>()
        };
        boards.iter().take(most_boards).map(|own| heading.to_owned() + &answers(own)).collect()
    }
}

#[test]
fn yes_and_no_are_learnt_from_how_many_answers_are_due() {
    let set = assignment(Problem::Link);
    let programs = [
        ("Board No. 1\n", "Yes\n", "No\n", 9, Grade::Right),
        ("连连看\n", "请输入坐标:(1,2)和(3,4)可以消除\n", "请输入坐标:(1,2)和(3,4)不能消除\n", 9, Grade::Right),
        ("", "They can be linked\n", "They cannot be linked\nReason: no line is free\n", 9, Grade::Right),
        ("", "No.1 | √\n", "No.1 | ×\n", 9, Grade::Right),
        ("", "Do they link (yes/no)? Yes, no more than 2 turns\n", "Do they link (yes/no)? No\n", 9, Grade::Right),
        ("", "1\n", "0\n", 9, Grade::Right),
        ("", "好\n", "坏\n", 9, Grade::Unsure),
        ("", "YES\n", "NO\n", 1, Grade::Wrong),
        ("", "不能消除\n", "可以消除\n", 9, Grade::Wrong),
    ];
    for (heading, yes, no, boards, wanted) in programs {
        assert_eq!(grade(&set, &saying(heading, yes, no, boards)), wanted, "{yes} / {no}");
    }
}

/// The failure that is left once a pupil's first has been shrunk.
fn smallest_failure(problem: Problem, pupil: &dyn Fn(&Case) -> String) -> Case {
    let set = assignment(problem);
    let judge = judge(&set, pupil);
    let trial = |case: Case| {
        let mark = judge.mark(&case, &pupil(&case), &Control::default())?;
        Ok(Trial { case, mark, output: String::new(), errors: String::new(), is_smallest: false })
    };
    let first = set.1.into_iter().map(|case| trial(case).unwrap()).find(|trial| !trial.mark.is_right()).unwrap();
    let failure = shrunk(first, Duration::MAX, trial).unwrap();
    assert!(failure.is_smallest && failure.case.smaller().all(|case| trial(case).unwrap().mark.is_right()));
    failure.case
}

#[test]
fn the_usual_mistakes_are_caught_on_small_boards() {
    let by_stack = |case: &Case| {
        let Case::Maze(_, maze) = case else { unreachable!() };
        route(maze, Algorithm::Dfs).map_or("-1".to_owned(), |route| route.steps().to_string())
    };
    assert!(smallest_failure(Problem::Sized, &by_stack).input().matches('0').count() <= 12);

    let marks_cells = |case: &Case| {
        let (Case::Link(boards), trap) = (case, Trap::MarkedCells { order: Dir::FOUR, is_by_stack: false }) else {
            unreachable!()
        };
        Queries::each(boards)
            .map(|(board, pair)| if links(board, pair) && !trap.is_in(board, pair) { "YES " } else { "NO " })
            .collect()
    };
    let Case::Link(boards) = smallest_failure(Problem::Link, &marks_cells) else { unreachable!() };
    assert!(matches!(&boards[..], [only] if only.board.size().area() <= 20 && only.pairs.len() == 1));
}
