//! The files that a teacher's desks write.

use std::path::Path;

use crate::classroom::assignment::Assignment;
use crate::classroom::papers::{Exam, Worksheet};
use crate::classroom::reports::{self, StudentRow};
use crate::control::Control;
use crate::formats::Notices;
use crate::grid::Notation;
use crate::picture::Paper;
use crate::{Result, disk};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Paperwork {
    Worksheet(Worksheet),
    /// Its key is written beside it.
    Exam(Exam),
    Kit(Assignment, Paper),
    /// A folder is chosen for it, and gets a folder of pages.
    Feedback {
        rows: Vec<StudentRow>,
        title: String,
        notation: Notation,
    },
}

impl Paperwork {
    /// The name that is offered for it, and its extension.
    pub(super) fn file_name(&self) -> (&'static str, &'static str) {
        match self {
            Self::Worksheet(_) => ("worksheet", "pdf"),
            Self::Exam(_) => ("exam", "pdf"),
            Self::Kit(..) => ("assignment", "zip"),
            Self::Feedback { .. } => ("feedback", ""),
        }
    }

    /// Gives what else was written.
    pub(super) fn write(&self, path: &Path, control: &Control) -> Result<Notices> {
        let write = |path: &Path, bytes: &[u8]| disk::write_with(path, control, |file| Ok(file.write_all(bytes)?));
        match self {
            Self::Worksheet(sheet) => write(path, &sheet.pdf(control)?)?,
            Self::Kit(assignment, paper) => write(path, &assignment.kit(*paper, control)?)?,
            Self::Feedback { rows, title, notation } => reports::write_feedback(path, rows, title, *notation)?,
            Self::Exam(exam) => {
                let key_name = format!("{}-key.pdf", path.file_stem().unwrap_or_default().to_string_lossy());
                let key = path.with_file_name(&key_name);
                // To replace an exam is to replace its key, and nobody was asked about any other file of that name.
                if key.exists() && !path.exists() {
                    return Err(error!(Io, "key-in-the-way").in_file(&key));
                }
                let printed = exam.print(control)?;
                write(&key, &printed.key)?;
                write(path, &printed.papers)?;
                return Ok(vec![msg!("notice-key-beside", name = key_name)]);
            }
        }
        Ok(Vec::new())
    }
}
