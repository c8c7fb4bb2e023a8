//! Files of what students printed or typed.

use std::path::{Path, PathBuf};

use super::habit;
use super::marking::{AnswerKey, Judgement, Verdict};
use super::run::printed;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::csv_file;
use crate::grid::Notation;
use crate::sorting::Arrange;
use crate::{Result, disk};

const MOST_BYTES: u64 = 16 << 20;
const MOST_ANSWERS: usize = 5000;

/// One student's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Submission {
    pub(crate) name: String,
    pub(crate) text: Result<String>,
}

impl Submission {
    pub(crate) fn of_bytes(name: String, bytes: impl std::io::Read) -> Self {
        let read = || {
            let bytes = disk::read_at_most(bytes, MOST_BYTES)?.ok_or_else(|| error!(TooLarge, "answer-limit"))?;
            Ok(printed::text(&bytes))
        };
        Self { name, text: read() }
    }

    /// A file, or every file in a folder and in the folders within it. Hidden ones are left out.
    pub(crate) fn all_at(path: &Path, control: &Control) -> Result<Vec<Self>> {
        let (mut waiting, mut found): (Vec<PathBuf>, _) = (vec![path.to_owned()], Vec::new());
        while let Some(next) = waiting.pop() {
            control.check()?;
            let blamed = |error: std::io::Error| crate::Error::from(error).in_file(&next);
            if next.is_dir() {
                let entries = next.read_dir().map_err(blamed)?.flatten();
                // A link to a folder could lead round in a circle.
                let shown = entries.filter(|entry| !disk::is_litter(&entry.file_name()));
                waiting.extend(
                    shown
                        .filter(|entry| entry.path().is_file() || entry.file_type().is_ok_and(|kind| kind.is_dir()))
                        .map(|entry| entry.path()),
                );
            } else if next == path {
                found.push(Self::of_bytes(path.display().to_string(), std::fs::File::open(path).map_err(blamed)?));
            } else {
                let name = next.strip_prefix(path).unwrap_or(&next).display().to_string();
                found.push(match std::fs::File::open(&next) {
                    Ok(file) => Self::of_bytes(name, file),
                    Err(error) => Self { name, text: Err(error.into()) },
                });
            }
            if found.len() + waiting.len() > MOST_ANSWERS {
                return Err(error!(TooLarge, "answers-limit").in_file(path));
            }
        }
        found.arrange_by(|a, b| a.name.cmp(&b.name));
        if found.is_empty() { Err(error!(BadArgument, "no-answers").in_file(path)) } else { Ok(found) }
    }

    pub(crate) fn mark(&self, key: &AnswerKey, is_strict: bool) -> Judgement {
        match &self.text {
            Ok(text) if is_strict => habit::mark_strictly(key, text),
            Ok(text) => habit::Habit::default().mark(key, text),
            Err(error) => Judgement::plain(Verdict::Unreadable, error.message()),
        }
    }
}

pub(crate) fn table<'a>(rows: impl IntoIterator<Item = (&'a str, &'a Judgement)>, notation: Notation) -> String {
    let mut table = format!("{}answer,verdict,at,finding,reading\n", csv_file::BYTE_ORDER_MARK);
    for (name, mark) in rows {
        let at = mark.at.map(|at| notation.written(at).to_string()).unwrap_or_default();
        let fields = [name, mark.verdict.name(), &at, &mark.verdict.label().to_string(), &mark.reading.to_string()];
        table += &(fields.map(csv_file::field).join(",") + "\n");
    }
    table
}
