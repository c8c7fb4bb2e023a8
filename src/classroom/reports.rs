//! A class's marks as a table, and a page of feedback for each student.

use std::collections::HashSet;
use std::path::Path;

use super::case::{Case, Queries};
use super::grading::{Grade, Graded, WorkResult};
use super::papers::figures;
use super::testing::Trial;
use crate::choice::Choice;
use crate::formats::csv_file;
use crate::grid::Notation;
use crate::picture::svg::escaped;
use crate::text::{Language, Msg};
use crate::{Error, Result, disk};

const STYLE: &str = "body{font:16px/1.5 system-ui,sans-serif;max-width:56em;margin:2em auto;padding:0 1em;color:#16213b}\
    h2{font-size:1.05em;margin:1.4em 0 .4em}pre,blockquote{background:#f2f4f8;padding:.8em;border-radius:8px;margin:0;overflow:auto}\
    pre{max-height:32em}blockquote{white-space:pre-wrap}svg{max-width:100%;max-height:24em}.right{color:#16794c}.wrong,.not-compiled{color:#c22f1d}\
    .unsure{color:#9a6700}.beside{display:flex;gap:1em}.beside>*{flex:1;min-width:0}";
const LONGEST_LISTING: usize = 100_000;

/// What the teacher has said of one student's work.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ruling {
    /// In place of the one that was found.
    pub(crate) grade: Option<Grade>,
    pub(crate) remark: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StudentRow {
    pub(crate) graded: std::sync::Arc<Graded>,
    pub(crate) ruling: Ruling,
}

impl StudentRow {
    pub(crate) fn grade(&self) -> Grade {
        self.ruling.grade.unwrap_or(self.graded.grade())
    }
}

pub(crate) fn table(rows: &[StudentRow], notation: Notation) -> String {
    let mut table = format!("{}name,verdict,passed,cases,found,reason,remark\n", csv_file::BYTE_ORDER_MARK);
    for row @ StudentRow { graded, ruling } in rows {
        let (passed, cases, reason) =
            (graded.passed.to_string(), graded.cases.to_string(), graded.reason(notation).to_string());
        let fields =
            [&graded.name, row.grade().name(), &passed, &cases, graded.grade().name(), &reason, &ruling.remark];
        table += &(fields.map(csv_file::field).join(",") + "\n");
    }
    table
}

fn lines_of(text: &str) -> String {
    text.chars()
        .take(LONGEST_LISTING)
        .collect::<String>()
        .lines()
        .map(|line| escaped(&line.replace('\t', "    ")) + "\n")
        .collect()
}

fn listing(title: Msg, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("<section><h2>{title}</h2><pre>{}</pre></section>\n", lines_of(text))
    }
}

fn evidence(trial: &Trial) -> String {
    let figure = match &trial.case {
        Case::Maze(_, maze) => figures::with_paths(maze, trial.case.route().as_ref(), &trial.mark),
        Case::Link(boards) => {
            Queries::each(boards).nth(trial.mark.query).map(|(board, pair)| figures::of_pair(board, pair, true))
        }
    };
    let picture = figure
        .map(|figure| format!("<section><h2>{}</h2>{}</section>", tr!("failing-case"), figure.svg()))
        .unwrap_or_default();
    let printed = if trial.output.trim().is_empty() { tr!("printed-nothing") } else { trial.output.clone() };
    format!(
        "<div class=\"beside\">{picture}{}</div>\n<div class=\"beside\">{}{}</div>\n{}",
        listing(msg!("report-input"), &trial.case.input()),
        listing(msg!("report-printed"), &printed),
        listing(msg!("report-key"), &trial.case.key()),
        listing(msg!("report-errors"), &trial.errors),
    )
}

/// It shows nothing of any other student.
fn feedback(row @ StudentRow { graded, ruling }: &StudentRow, title: &str, notation: Notation) -> String {
    let (name, grade, language) = (escaped(&graded.name), row.grade(), Language::current().tag());
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{language}\"><meta charset=\"utf-8\"><title>{name}</title><style>{STYLE}</style>\n\
        <p>{}</p><h1>{name}: <span class=\"{}\">{}</span></h1>\n",
        escaped(title),
        grade.name(),
        grade.label(),
    );
    if !ruling.remark.trim().is_empty() {
        page += &format!("<blockquote>{}</blockquote>\n", lines_of(&ruling.remark));
    }
    if grade == Grade::Right && grade != graded.grade() {
        page += &format!("<p>{}</p>\n", tr!("report-overruled"));
    } else {
        let passed = msg!("report-passed", passed = graded.passed, cases = graded.cases);
        page += &format!("<p>{passed} {}</p>\n", escaped(&graded.reason(notation).to_string()));
        match &graded.outcome {
            WorkResult::Ran(trial) if !trial.mark.is_right() => page += &evidence(trial),
            WorkResult::NotCompiled(complaint) => page += &listing(msg!("report-compiler"), complaint),
            _ => {}
        }
    }
    page + &listing(msg!("report-source"), &graded.source) + "</html>\n"
}

/// Each page is named for its student, and no two alike, even where capitals do not count.
pub(crate) fn write_feedback(folder: &Path, rows: &[StudentRow], title: &str, notation: Notation) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))?;
    let mut taken = HashSet::new();
    for row in rows {
        let is_forbidden = |sign: char| sign.is_control() || "/\\:*?\"<>|".contains(sign);
        let stem: String = row.graded.name.replace(is_forbidden, "_").chars().take(70).collect();
        let mut names =
            (1..).map(|number| if number == 1 { format!("{stem}.html") } else { format!("{stem} ({number}).html") });
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        disk::write(&folder.join(name), feedback(row, title, notation).as_bytes())?;
    }
    Ok(())
}
