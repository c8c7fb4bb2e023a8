//! Four ways to choose, among the links of a graph, a tree that spans it.

use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::Rng;
use crate::sets::Sets;

/// A graph that is all one piece, apart from nodes with no link.
pub(super) struct Graph {
    links: Vec<[u32; 2]>,
    /// The links of each node lie in `by_node`, from its start to the next node's.
    starts: Vec<u32>,
    by_node: Vec<u32>,
}

impl Graph {
    pub(super) fn new(nodes: usize, links: Vec<[u32; 2]>) -> Self {
        let mut starts = vec![0u32; nodes + 1];
        links.iter().flatten().for_each(|&node| starts[node as usize] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut by_node = vec![0; 2 * links.len()];
        for (link, ends) in (0..).zip(&links) {
            for &node in ends {
                starts[node as usize] -= 1;
                by_node[starts[node as usize] as usize] = link;
            }
        }
        Self { links, starts, by_node }
    }

    fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    fn links_of(&self, node: usize) -> &[u32] {
        &self.by_node[self.starts[node] as usize..self.starts[node + 1] as usize]
    }

    fn across(&self, link: u32, node: usize) -> usize {
        let [a, b] = self.links[link as usize];
        (a ^ b) as usize ^ node
    }

    /// The links of the tree, by their places in the list. It grows from `root`.
    pub(super) fn span(&self, kind: Generator, root: usize, rng: &mut Rng, control: &Control) -> Result<Vec<u32>> {
        let mut is_reached = vec![false; self.nodes()];
        is_reached[root] = true;
        let tree = match kind {
            Generator::Prim => self.prim(root, is_reached, rng),
            Generator::Kruskal => self.kruskal(rng),
            Generator::Wilson => self.wilson(is_reached, rng, control)?,
            _ => self.backtracker(root, is_reached, rng),
        };
        control.check().map(|()| tree)
    }

    fn backtracker(&self, root: usize, mut is_reached: Vec<bool>, rng: &mut Rng) -> Vec<u32> {
        // Each node's links are shuffled once, so that one with very many is not searched again on every return.
        let (mut tree, mut waiting, mut node) = (Vec::new(), Vec::new(), Some(root));
        while let Some(from) = node {
            let first = waiting.len();
            waiting.extend(self.links_of(from).iter().map(|&link| (link, self.across(link, from) as u32)));
            rng.shuffle(&mut waiting[first..]);
            let step = std::iter::from_fn(|| waiting.pop()).find(|&(_, next)| !is_reached[next as usize]);
            node = step.map(|(link, next)| {
                is_reached[next as usize] = true;
                tree.push(link);
                next as usize
            });
        }
        tree
    }

    fn prim(&self, root: usize, mut is_reached: Vec<bool>, rng: &mut Rng) -> Vec<u32> {
        let (mut tree, mut frontier) = (Vec::new(), self.links_of(root).to_vec());
        while !frontier.is_empty() {
            let link = frontier.swap_remove(rng.below(frontier.len()));
            let ends = self.links[link as usize].map(|node| node as usize);
            if let Some(next) = ends.into_iter().find(|&node| !is_reached[node]) {
                is_reached[next] = true;
                tree.push(link);
                frontier.extend(self.links_of(next).iter().filter(|&&own| !is_reached[self.across(own, next)]));
            }
        }
        tree
    }

    fn kruskal(&self, rng: &mut Rng) -> Vec<u32> {
        let (mut links, mut sets): (Vec<(u32, [u32; 2])>, _) =
            ((0..).zip(self.links.iter().copied()).collect(), Sets::new(self.nodes()));
        rng.shuffle(&mut links);
        links.into_iter().filter(|&(_, [a, b])| sets.unite(a as usize, b as usize)).map(|(link, _)| link).collect()
    }

    fn wilson(&self, mut is_reached: Vec<bool>, rng: &mut Rng, control: &Control) -> Result<Vec<u32>> {
        let (mut tree, mut left_by, mut steps) = (Vec::new(), vec![0; self.nodes()], 0usize);
        for first in (0..self.nodes()).filter(|&node| !self.links_of(node).is_empty()) {
            // Only the last way out of each node is kept, which erases the walk's loops.
            let mut node = first;
            while let Some(link) = (!is_reached[node]).then(|| rng.pick(self.links_of(node))).flatten() {
                (left_by[node], node, steps) = (link, self.across(link, node), steps + 1);
                if steps.is_multiple_of(1 << 16) {
                    control.report(tree.len(), self.nodes())?;
                }
            }
            node = first;
            while !std::mem::replace(&mut is_reached[node], true) {
                tree.push(left_by[node]);
                node = self.across(left_by[node], node);
            }
        }
        Ok(tree)
    }
}
