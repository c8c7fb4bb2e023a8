//! The search tree of a run as it stands, laid out for drawing.

use super::{Lane, WatchedRun};
use crate::observe::{Mark, Place};
use crate::sorting::Arrange;

/// A tree is drawn for boards of at most so many places.
const MOST_PLACES: usize = 10_000;

pub(crate) struct Node {
    pub(crate) place: Place,
    /// Its number among the nodes, which is lower than this one's.
    pub(crate) parent: Option<usize>,
    pub(crate) depth: usize,
    /// Leaves stand at 0, 1, 2 and so on, and any other node over the middle of its own.
    pub(crate) across: f32,
}

#[derive(Default)]
pub(crate) struct Tree {
    pub(crate) nodes: Vec<Node>,
    pub(crate) leaves: usize,
    pub(crate) levels: usize,
}

impl Lane {
    pub(crate) fn has_tree(&self) -> bool {
        matches!(self.subject, WatchedRun::Search { .. }) && self.subject.chart().count() <= MOST_PLACES
    }

    pub(crate) fn tree(&self) -> Tree {
        let (frame, count, chart) = (&self.record.frame, self.subject.chart().count(), self.subject.chart());
        let (mut children, mut roots) = (vec![Vec::new(); count], Vec::new());
        for place in (0..count).map(Place::at) {
            match (frame.marks.at(place), frame.parent(place)) {
                (Mark::NONE | Mark::UNSEEN, _) => {}
                (_, Some(parent)) => children[parent.index()].push(place),
                (Mark::DEAD_END, None) if self.script.fills => {}
                (_, None) => roots.push(place),
            }
        }
        let (mut tree, mut spans) = (Tree::default(), Vec::new());
        let mut waiting: Vec<(Place, Option<usize>)> = roots.into_iter().rev().map(|root| (root, None)).collect();
        while let Some((place, parent)) = waiting.pop() {
            let (number, depth) = (tree.nodes.len(), parent.map_or(0, |parent| tree.nodes[parent].depth + 1));
            let (own, exits) = (&mut children[place.index()], self.subject.exits(place));
            own.arrange_by_key(|&child| exits.iter().position(|&exit| chart.beyond(place, exit) == Some(child)));
            waiting.extend(own.iter().rev().map(|&child| (child, Some(number))));
            tree.nodes.push(Node { place, parent, depth, across: 0.0 });
            spans.push((tree.leaves, tree.leaves));
            (tree.leaves, tree.levels) = (tree.leaves + usize::from(own.is_empty()), tree.levels.max(depth + 1));
        }
        for (number, node) in tree.nodes.iter_mut().enumerate().rev() {
            let (first, last) = spans[number];
            node.across = (first + last) as f32 / 2.0;
            node.parent.into_iter().for_each(|parent| spans[parent].1 = spans[parent].1.max(last));
        }
        tree
    }
}
