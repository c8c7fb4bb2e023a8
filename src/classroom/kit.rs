//! What students are given for an assignment: a handout, starter code, sample cases and the assignment's own file.

use std::io::{Cursor, Write};

use super::assignment::{Assignment, MazeTask};
use super::case::Case;
use super::papers::figures;
use super::papers::sheets::Sheets;
use crate::Result;
use crate::control::Control;
use crate::grid::Notation;
use crate::picture::Paper;

const SAMPLES: usize = 5;
/// A longer sample is left to the files.
const MOST_LINES_SHOWN: usize = 60;

/// Each with the sign that begins a comment in its language. A line that ends in `@sized`, `@fixed`, `@given` or
/// `@corners` is kept only for such a task.
const STARTERS: [(&str, &str, &str); 4] = [
    ("starter/maze.c", "//", include_str!("../../assets/starters/maze.c")),
    ("starter/maze.cpp", "//", include_str!("../../assets/starters/maze.cpp")),
    ("starter/Maze.java", "//", include_str!("../../assets/starters/Maze.java")),
    ("starter/maze.py", "#", include_str!("../../assets/starters/maze.py")),
];

fn starter(template: &str, comment: &str, task: &MazeTask) -> String {
    let corners = task.corners(task.size);
    let tags = [if task.gives_size { "sized" } else { "fixed" }, if corners.is_some() { "corners" } else { "given" }];
    let kept = template.lines().filter_map(|line| match line.rsplit_once(" @") {
        Some((code, tag)) => tags.contains(&tag).then_some(code),
        None => Some(line),
    });
    let rules = task.input_rules().into_iter().chain(task.answer_rules()).map(|rule| format!("{comment} {rule}\n"));
    let mut code: String = rules.chain(["\n".to_owned()]).chain(kept.map(|line| format!("{line}\n"))).collect();
    let along = |at: i32, side: &str| {
        if at <= 1 { at.to_string() } else { format!("{side} - {}", 1 + u8::from(task.has_border)) }
    };
    let [start, goal] = corners.unwrap_or_default();
    let blanks = [
        ("START_ROW", along(start.row, "rows")),
        ("START_COL", along(start.col, "cols")),
        ("GOAL_ROW", along(goal.row, "rows")),
        ("GOAL_COL", along(goal.col, "cols")),
        ("ROWS", task.size.rows().to_string()),
        ("COLS", task.size.cols().to_string()),
        ("TO_DO", tr!("starter-to-do")),
    ];
    for (name, value) in blanks {
        code = code.replace(&format!("${name}"), &value);
    }
    code
}

fn handout(
    assignment: &Assignment,
    task: &MazeTask,
    sample: &Case,
    paper: Paper,
    control: &Control,
) -> Result<Vec<u8>> {
    let mut sheets = Sheets::new(&assignment.title, paper);
    sheets.title(&assignment.title);
    sheets.paragraph(&tr!("handout-task"));
    for (heading, rules) in [(msg!("report-input"), task.input_rules()), (msg!("handout-output"), task.answer_rules())]
    {
        sheets.heading(&heading.to_string());
        rules.iter().for_each(|rule| sheets.paragraph(&rule.to_string()));
    }
    sheets.paragraph(&if assignment.is_strict { tr!("handout-strict") } else { tr!("handout-lenient") });
    sheets.heading(&tr!("handout-grading"));
    sheets.paragraph(&tr!(
        "handout-cases",
        cases = assignment.cases,
        seconds = assignment.time_limit.as_secs_f64().to_string()
    ));
    sheets.indented("mazelink maze test --assignment assignment.ron -- maze.py", 0);
    if let Case::Maze(_, maze) = sample
        && maze.size().longest_side() <= 30
    {
        sheets.keep_together(230.0);
        sheets.heading(&tr!("handout-sample"));
        sheets.figures(&[(figures::of_maze(maze, Notation::default()), String::new())], 150.0);
        for (heading, text) in [(msg!("report-input"), sample.input()), (msg!("handout-output"), sample.key())] {
            let shown = if text.lines().count() > MOST_LINES_SHOWN { "samples/1.out".to_owned() } else { text };
            sheets.keep_together(15.0 * shown.lines().count().min(30) as f32 + 30.0);
            sheets.heading(&heading.to_string());
            shown.lines().for_each(|line| sheets.indented(line, 0));
        }
    }
    sheets.pdf(control)
}

impl Assignment {
    /// All of it as one zip, for a course site.
    pub(crate) fn kit(&self, paper: Paper, control: &Control) -> Result<Vec<u8>> {
        let task = self.maze_task()?;
        // Nobody gets a zip of an assignment that cannot be graded, or its cases for samples.
        self.all_cases(control)?;
        let samples = Self { cases: SAMPLES, seed: self.seed.wrapping_add(1), ..self.clone() }.all_cases(control)?;
        let mut files = vec![
            ("handout.pdf".to_owned(), handout(self, &task, &samples[0], paper, control)?),
            ("assignment.ron".to_owned(), self.to_ron()?.into_bytes()),
        ];
        files.extend(
            STARTERS.map(|(name, comment, template)| (name.to_owned(), starter(template, comment, &task).into_bytes())),
        );
        for (number, case) in (1..).zip(&samples) {
            files.extend(
                [("in", case.input()), ("out", case.key())]
                    .map(|(kind, text)| (format!("samples/{number}.{kind}"), text.into_bytes())),
            );
        }
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).map_err(std::io::Error::other)?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish().map_err(std::io::Error::other)?.into_inner())
    }
}
