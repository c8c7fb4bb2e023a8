//! The lists of word pairs that a person keeps. Fields may be added, with defaults; none may change.

use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{DELAY, Journaled};
use crate::rng::fresh_seed;
use crate::sorting::Arrange;
use crate::versioned::Versioned;

/// Stays the same when a list is renamed, in every window.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NamedList {
    pub(crate) id: ListId,
    pub(crate) name: String,
    /// As it was typed.
    pub(crate) text: String,
    /// Until the person has said, it is guessed.
    pub(crate) has_heading: Option<bool>,
    /// The most pairs that a round has.
    pub(crate) part_size: usize,
}

impl NamedList {
    pub(crate) fn new(name: String, text: String) -> Self {
        Self { id: ListId(fresh_seed()), name, text, has_heading: None, part_size: 25 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkWordLists")]
pub(crate) struct WordLists {
    version: u32,
    has_taken_list_of_settings: bool,
    /// The one that was made or played last comes first.
    pub(crate) lists: Vec<NamedList>,
}

impl WordLists {
    pub(crate) fn unused_name(&self) -> String {
        let mut names = (1..).map(|number: usize| tr!("words-list-name", number = number));
        names.find(|name| self.lists.iter().all(|list| list.name != *name)).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ListChange {
    /// A new list or a changed one, with the text that this window had for it.
    Keep {
        list: NamedList,
        text_before: String,
    },
    Play(ListId),
    Remove(ListId),
    /// Takes over the list that the settings hold, once.
    TakeOver(NamedList),
}

impl ListChange {
    pub(crate) fn add(list: NamedList) -> Self {
        Self::Keep { list, text_before: String::new() }
    }
}

impl Default for WordLists {
    fn default() -> Self {
        Self { version: Self::VERSION, has_taken_list_of_settings: false, lists: Vec::new() }
    }
}

impl Versioned for WordLists {
    const NAME: &'static str = "MazelinkWordLists";
    const VERSION: u32 = 1;
}

/// What `text` becomes by the edit that made `after` of `before`. Lines that another window added are kept.
fn with_same_edit(text: &str, before: &str, after: &str) -> String {
    let known: HashSet<&str> = before.lines().chain(after.lines()).collect();
    let from_elsewhere = text.lines().filter(|line| !known.contains(line));
    from_elsewhere.map(|line| format!("{line}\n")).collect::<String>() + after
}

impl Journaled for WordLists {
    type Change = ListChange;
    const STEM: &'static str = "word-lists";
    const DELAY: Duration = DELAY;

    fn apply(&mut self, change: &ListChange) {
        match change {
            ListChange::Keep { list, text_before } => match self.lists.iter_mut().find(|own| own.id == list.id) {
                Some(own) => {
                    *own = NamedList { text: with_same_edit(&own.text, text_before, &list.text), ..list.clone() }
                }
                None => self.lists.insert(0, list.clone()),
            },
            ListChange::Play(id) => self.lists.arrange_by_key(|list| list.id != *id),
            ListChange::Remove(id) => self.lists.retain(|list| list.id != *id),
            ListChange::TakeOver(list) => {
                if !std::mem::replace(&mut self.has_taken_list_of_settings, true) {
                    self.lists.push(list.clone());
                }
            }
        }
    }
}
