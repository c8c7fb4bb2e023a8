//! Depth-first, breadth-first and A* search over rooms, with a record of every step.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lattice::Room;
use super::maze::RoomMaze;
use crate::Result;
use crate::maze::Algorithm;

pub(crate) const SEARCHES: [Algorithm; 3] = [Algorithm::Dfs, Algorithm::Bfs, Algorithm::AStar];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Begin,
    /// The depth-first search steps into the room.
    Advance,
    /// It leaves the room, which is a dead end.
    Retreat,
    /// The room is taken from the queue or the heap, and so many neighbours are added.
    Expand(usize),
    Found,
    Exhausted,
}

/// One stay of a room in the stack, queue or heap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) room: Room,
    pub(crate) parent: Room,
    /// The steps from the entrance, and the estimate of those that are left.
    pub(crate) cost: u32,
    pub(crate) estimate: u32,
    /// It is there from the one step, and gone at the other.
    pub(crate) from: usize,
    pub(crate) until: usize,
}

pub(crate) struct Run {
    pub(crate) algorithm: Algorithm,
    pub(crate) steps: Vec<(Event, Room)>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) route: Option<Vec<Room>>,
    /// Each room's latest entry.
    entry_of: Vec<Option<u32>>,
}

impl Run {
    pub(crate) fn new(maze: &RoomMaze, algorithm: Algorithm) -> Result<Self> {
        let mut run = Self {
            algorithm,
            steps: Vec::new(),
            entries: Vec::new(),
            route: None,
            entry_of: vec![None; maze.lattice.len()],
        };
        let is_found = match algorithm {
            Algorithm::Dfs => run.depth_first(maze),
            Algorithm::Bfs | Algorithm::Shortest | Algorithm::Dijkstra => run.best_first(maze, |_| 0),
            Algorithm::AStar => run.best_first(maze, steps_at_least(maze)),
            _ => return Err(error!(BadArgument, "rooms-search")),
        };
        let goal = maze.ends[1].room();
        run.steps.push((if is_found { Event::Found } else { Event::Exhausted }, goal));
        run.route = is_found.then(|| run.way_to(goal));
        Ok(run)
    }

    fn entry(&self, room: Room) -> Option<Entry> {
        self.entry_of[room.index()].map(|index| self.entries[index as usize])
    }

    /// From the entrance, by parents.
    pub(crate) fn way_to(&self, room: Room) -> Vec<Room> {
        let parent = |&room: &Room| self.entry(room).map(|entry| entry.parent).filter(|&parent| parent != room);
        let mut way: Vec<Room> = std::iter::successors(Some(room), parent).collect();
        way.reverse();
        way
    }

    /// This and `leave` act in the step that is about to be recorded.
    fn enter(&mut self, room: Room, parent: Room, cost: u32, estimate: u32) {
        self.leave(room);
        self.entry_of[room.index()] = Some(self.entries.len() as u32);
        self.entries.push(Entry { room, parent, cost, estimate, from: self.steps.len(), until: usize::MAX });
    }

    fn leave(&mut self, room: Room) {
        if let Some(index) = self.entry_of[room.index()] {
            self.entries[index as usize].until = self.steps.len();
        }
    }

    fn depth_first(&mut self, maze: &RoomMaze) -> bool {
        let [start, goal] = maze.ends.map(|end| end.room());
        let mut stack = vec![start];
        self.enter(start, start, 0, 0);
        self.steps.push((Event::Begin, start));
        while let Some(&room) = stack.last().filter(|&&room| room != goal) {
            match maze.ways(room).find(|&next| self.entry(next).is_none()) {
                Some(next) => {
                    self.enter(next, room, stack.len() as u32, 0);
                    stack.push(next);
                    self.steps.push((Event::Advance, next));
                }
                None => {
                    self.leave(room);
                    stack.pop();
                    self.steps.push((Event::Retreat, room));
                }
            }
        }
        !stack.is_empty()
    }

    /// With no estimate, the heap gives rooms in the order of a queue.
    fn best_first(&mut self, maze: &RoomMaze, estimate: impl Fn(Room) -> u32) -> bool {
        let [start, goal] = maze.ends.map(|end| end.room());
        self.enter(start, start, 0, estimate(start));
        self.steps.push((Event::Begin, start));
        let mut waiting = BinaryHeap::from([Reverse(self.rank(0))]);
        while let Some(Reverse((_, _, index))) = waiting.pop() {
            let (Entry { room, cost, until, .. }, known) = (self.entries[index], self.entries.len());
            if until != usize::MAX {
                continue;
            }
            self.leave(room);
            if room == goal {
                return true;
            }
            for next in maze.ways(room) {
                if self.entry(next).is_none_or(|entry| cost + 1 < entry.cost) {
                    self.enter(next, room, cost + 1, estimate(next));
                    waiting.push(Reverse(self.rank(self.entries.len() - 1)));
                }
            }
            self.steps.push((Event::Expand(self.entries.len() - known), room));
        }
        false
    }

    fn rank(&self, index: usize) -> (u32, u32, usize) {
        let Entry { cost, estimate, .. } = self.entries[index];
        (cost + estimate, estimate, index)
    }

    /// What waits after a step, the next to go first.
    pub(crate) fn waiting(&self, step: usize) -> Vec<Entry> {
        let is_waiting = |&index: &usize| (self.entries[index].from..self.entries[index].until).contains(&step);
        let mut waiting: Vec<usize> = (0..self.entries.len()).filter(is_waiting).collect();
        if self.algorithm == Algorithm::Dfs {
            waiting.reverse()
        } else {
            waiting.sort_by_key(|&index| self.rank(index))
        }
        waiting.into_iter().map(|index| self.entries[index]).collect()
    }
}

/// The straight distance to the exit, in the longest steps that the maze has, which is never too much.
fn steps_at_least(maze: &RoomMaze) -> impl Fn(Room) -> u32 {
    let distance = |a: Room, b: Room| maze.lattice.middle(a).distance(maze.lattice.middle(b));
    let strides = maze.rooms().flat_map(|room| maze.ways(room).map(move |next| distance(room, next)));
    let longest = strides.fold(0.5, f32::max) * 1.001;
    move |room| (distance(room, maze.ends[1].room()) / longest).ceil() as u32
}
