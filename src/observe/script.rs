//! How a run is explained: its pseudocode, and what it holds.

use crate::text::{Arg, Msg};

/// What a run keeps its waiting entries in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Stack,
    Calls,
    Queue,
    Heap,
    List,
}

/// How a run is explained to someone who watches it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    pub(crate) code: Msg,
    pub(crate) container: Container,
    /// Whether its cells carry an estimate of the way left, beside their cost.
    pub(crate) has_estimates: bool,
    /// Whether half of it sets out from the goals.
    pub(crate) has_two_sides: bool,
    /// Whether what it holds is the way from the start to where it stands.
    pub(crate) holds_path: bool,
    /// Whether each of its steps leads to a neighbour, with nothing held.
    pub(crate) is_walk: bool,
    /// Whether it knows only a part of the maze.
    pub(crate) has_fog: bool,
    /// Whether it fills dead ends before it searches.
    pub(crate) fills: bool,
}

impl Script {
    pub(crate) fn new(code: Msg, container: Container) -> Self {
        let holds_path = matches!(container, Container::Stack | Container::Calls);
        Self {
            code,
            container,
            has_estimates: false,
            has_two_sides: false,
            holds_path,
            is_walk: false,
            has_fog: false,
            fills: false,
        }
    }

    pub(crate) fn of_walk(code: Msg) -> Self {
        Self { is_walk: true, ..Self::new(code, Container::List) }
    }

    /// A search that takes the entry with the least `key` from a heap, and then does as `add` says.
    pub(crate) fn by_estimates(key: impl Into<Arg>, add: Msg) -> Self {
        Self { has_estimates: true, ..Self::new(msg!("code-heap", key = key, add = add), Container::Heap) }
    }

    /// A search by a heap that lowers the cost of a waiting cell when it finds a cheaper way there.
    pub(crate) fn by_costs(key: impl Into<Arg>) -> Self {
        Self { has_estimates: true, ..Self::new(msg!("code-heap-costs", key = key), Container::Heap) }
    }

    pub(crate) fn lines(&self) -> Vec<CodeLine> {
        self.code.to_string().lines().map(CodeLine::read).collect()
    }
}

/// A line of pseudocode. In a message it has a `>` for each level of indent, and ends in an `@name` for each
/// [event](super::Note::event) that carries it out.
#[derive(Debug, PartialEq)]
pub(crate) struct CodeLine {
    pub(crate) depth: usize,
    pub(crate) text: String,
    pub(crate) events: Vec<String>,
}

impl CodeLine {
    fn read(line: &str) -> Self {
        let unindented = line.trim_start_matches('>');
        let mut parts = unindented.split(" @").map(str::to_owned);
        Self { depth: line.len() - unindented.len(), text: parts.next().unwrap_or_default(), events: parts.collect() }
    }

    pub(crate) fn carries_out(&self, event: &str) -> bool {
        self.events.iter().any(|own| own == event)
    }
}
