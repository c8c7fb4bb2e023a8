//! What a teacher has said of students' work, and the assignment that they are setting.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DELAY, Journaled};
use crate::classroom::assignment::{Assignment, Problem};
use crate::classroom::reports::Ruling;
use crate::rng::Fingerprint;
use crate::versioned::Versioned;

/// One student's work in one hand-in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorkId {
    /// The folder or the zip.
    pub(crate) class: String,
    pub(crate) name: String,
    pub(crate) text: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredRuling {
    grade: Option<String>,
    remark: String,
    /// Of the work as it was when the grade was set.
    text: Fingerprint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkGradebook", default)]
pub(crate) struct Gradebook {
    version: u32,
    /// With none, it is the teacher's own assignment.
    problem: Option<String>,
    /// As its file would be.
    own: Option<String>,
    pub(crate) last_class: Vec<String>,
    /// By class, and then by name.
    rulings: BTreeMap<String, BTreeMap<String, StoredRuling>>,
}

impl Default for Gradebook {
    fn default() -> Self {
        let problem = Some(Problem::Textbook.to_string());
        Self { version: Self::VERSION, problem, own: None, last_class: Vec::new(), rulings: BTreeMap::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GradebookChange {
    Problem(Option<Problem>),
    Own(Assignment),
    LastClass(Vec<String>),
    Ruling(WorkId, Ruling),
}

impl Gradebook {
    pub(crate) fn problem(&self) -> Option<Problem> {
        self.problem.as_ref()?.parse().ok()
    }

    pub(crate) fn own(&self) -> Assignment {
        let first = || Assignment { title: tr!("assignment-title"), ..Assignment::of(Problem::Textbook) };
        self.own.as_ref().and_then(|text| Assignment::from_ron(text).ok()).unwrap_or_else(first)
    }

    /// The same work under the same name keeps its ruling when its class is moved, or downloaded again.
    fn stored(&self, work: &WorkId) -> Option<&StoredRuling> {
        let elsewhere =
            || self.rulings.values().filter_map(|class| class.get(&work.name)).find(|ruling| ruling.text == work.text);
        self.rulings.get(&work.class).and_then(|class| class.get(&work.name)).or_else(elsewhere)
    }

    pub(crate) fn ruling(&self, work: &WorkId) -> Ruling {
        let read = |stored: &StoredRuling| Ruling {
            grade: stored.grade.as_ref().and_then(|name| name.parse().ok()),
            remark: stored.remark.clone(),
        };
        self.stored(work).map(read).unwrap_or_default()
    }

    /// Whether the work has changed since it was overruled.
    pub(crate) fn is_outdated(&self, work: &WorkId) -> bool {
        self.stored(work).is_some_and(|stored| stored.grade.is_some() && stored.text != work.text)
    }
}

impl Versioned for Gradebook {
    const NAME: &'static str = "MazelinkGradebook";
    const VERSION: u32 = 1;
}

impl Journaled for Gradebook {
    type Change = GradebookChange;
    const STEM: &'static str = "gradebook";
    const DELAY: Duration = DELAY;

    fn apply(&mut self, entry: &GradebookChange) {
        match entry.clone() {
            GradebookChange::Problem(problem) => self.problem = problem.map(|problem| problem.to_string()),
            GradebookChange::Own(assignment) => self.own = assignment.to_ron().ok(),
            GradebookChange::LastClass(paths) => self.last_class = paths,
            GradebookChange::Ruling(WorkId { class, name, text }, Ruling { grade, remark }) => {
                let stored = StoredRuling { grade: grade.map(|grade| grade.to_string()), remark, text };
                self.rulings.entry(class).or_default().insert(name, stored);
            }
        }
    }

    fn supersedes(later: &GradebookChange, earlier: &GradebookChange) -> bool {
        match (later, earlier) {
            (GradebookChange::Ruling(later, _), GradebookChange::Ruling(earlier, _)) => later == earlier,
            _ => std::mem::discriminant(later) == std::mem::discriminant(earlier),
        }
    }
}
