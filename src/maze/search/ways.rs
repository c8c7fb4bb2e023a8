//! A maze as a taught search sees it, whether it is made of cells or of rooms.

use crate::Result;
use crate::maze::Length;
use crate::observe::{Exit, Mark, Note, Observer, Refusal};

/// Places, the steps between them, and the question: from the start to any goal. Every step can be taken back.
pub(crate) trait Ways {
    type Place: Copy + Eq;

    /// Places are numbered from 0 to below this.
    fn count(&self) -> usize;
    fn index(&self, place: Self::Place) -> usize;
    fn place(&self, index: usize) -> Self::Place;

    /// Whether a place can be stood on.
    fn has(&self, place: Self::Place) -> bool;

    fn start(&self) -> Self::Place;
    /// The side of the start that a walker has at its back.
    fn entrance(&self) -> Exit;
    fn goals(&self) -> &[Self::Place];
    fn is_goal(&self, place: Self::Place) -> bool;
    /// What is left to the nearest goal.
    fn estimate(&self, place: Self::Place) -> Length;

    /// Open or not, in the order in which they are tried.
    fn exits(&self, place: Self::Place) -> &[Exit];
    /// The exit that comes next when looking round a place clockwise.
    fn clockwise_from(&self, place: Self::Place, exit: Exit) -> Exit;
    /// Where an exit leads and at what cost, or why it cannot be taken.
    fn step(&self, from: Self::Place, exit: Exit) -> std::result::Result<(Self::Place, Length), Refusal>;
    /// Where an exit leads that is known to be open.
    fn beyond(&self, from: Self::Place, exit: Exit) -> Self::Place;
    /// The exit that undoes a step through this one.
    fn way_back(&self, from: Self::Place, exit: Exit) -> Exit;

    /// Reports progress now and then, and fails if the search should stop.
    fn tick(&self, expanded: usize) -> Result<()>;

    /// The exits that can be taken, in order, each with where it leads.
    fn open_exits(&self, from: Self::Place) -> impl Iterator<Item = (Exit, Self::Place)> {
        self.exits(from).iter().filter_map(move |&exit| Some((exit, self.step(from, exit).ok()?.0)))
    }

    /// The exit that leads to a neighbour.
    fn exit_to(&self, from: Self::Place, to: Self::Place) -> Option<Exit> {
        self.open_exits(from).find(|&(_, next)| next == to).map(|(exit, _)| exit)
    }
}

/// What a search found, and how many places it took up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found<P> {
    pub(crate) path: Option<Vec<P>>,
    pub(crate) expanded: usize,
}

/// The last step of every search, in which its path is drawn.
pub(super) fn conclude<W: Ways, O: Observer<W::Place>>(ways: &W, path: Option<&[W::Place]>, seen: &mut O) {
    let Some(path @ &[.., goal]) = path else { return seen.step(Note::Exhausted) };
    if seen.is_watching() {
        for pair in path.windows(2) {
            if let Some(exit) = ways.exit_to(pair[0], pair[1]) {
                seen.mark(pair[0], Mark::leaving(exit));
            }
        }
    }
    seen.step(Note::Found(goal));
}
