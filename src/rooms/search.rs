//! A maze of rooms as the searches see it, and what its estimates mean.

use super::lattice::{Layout, RISE, Room, Wall};
use super::maze::{End, RoomMaze};
use crate::Result;
use crate::control::Control;
use crate::grid::Area;
use crate::maze::{Algorithm, Guide, Length, Searched, Ways};
use crate::observe::{Exit, Marks, Numbered, Observer, Place, Refusal};
use crate::text::Msg;

impl From<Room> for Place {
    fn from(room: Room) -> Self {
        Self::at(room.index())
    }
}

impl Numbered for Room {
    fn number_in(self, _: Area) -> Place {
        self.into()
    }
}

impl From<Place> for Room {
    fn from(place: Place) -> Self {
        Self::at(place.index())
    }
}

impl Layout {
    /// No step joins two middles that lie further apart. Estimates take this as their unit, so that a straight line
    /// is never more than the steps along it.
    pub(super) fn longest_step(self) -> f32 {
        match self {
            Self::Square | Self::Hex => 1.0,
            Self::Triangle => RISE,
            Self::Round => 1.6,
            // Under a bridge.
            Self::Weave => 2.0,
        }
    }

    /// The angles at which its steps run, in degrees from the level. Rings have all, so these are the worst.
    fn step_angles(self) -> &'static [f64] {
        match self {
            Self::Square | Self::Weave => &[0.0],
            Self::Hex => &[0.0, 60.0],
            Self::Triangle => &[30.0, 90.0],
            Self::Round => &[0.0, 22.5, 45.0],
        }
    }

    /// The estimate over a gap of `x` across and `y` down, both in longest steps.
    fn estimate(self, guide: Guide, x: f64, y: f64) -> f64 {
        let suited = match self {
            Self::Square | Self::Weave => x + y,
            Self::Hex => {
                // Each step to another row also goes half a room sideways.
                let rows = y / f64::from(RISE);
                (rows + (x - rows / 2.0).max(0.0)).round()
            }
            Self::Triangle | Self::Round => x.hypot(y),
        };
        guide.across(x, y, suited)
    }

    /// Says so if an estimate can be more than the steps that are left, which is so if it is for a single step.
    pub(crate) fn warning(self, guide: Guide) -> Option<Msg> {
        let is_over = |degrees: &f64| {
            let (y, x) = degrees.to_radians().sin_cos();
            self.estimate(guide, x, y) > 1.0 + 1e-6
        };
        self.step_angles().iter().any(is_over).then(|| msg!("notice-overestimate"))
    }
}

struct RoomQuery<'a> {
    maze: &'a RoomMaze,
    goal: [Room; 1],
    guide: Guide,
    control: &'a Control,
}

impl Ways for RoomQuery<'_> {
    type Place = Room;

    fn count(&self) -> usize {
        self.maze.lattice.len()
    }

    fn index(&self, room: Room) -> usize {
        room.index()
    }

    fn place(&self, index: usize) -> Room {
        Room::at(index)
    }

    fn has(&self, room: Room) -> bool {
        self.maze.has(room)
    }

    fn start(&self) -> Room {
        self.maze.ends[0].room()
    }

    fn entrance(&self) -> Exit {
        if let End::Gap(wall) = self.maze.ends[0] { Exit(wall.side) } else { Exit::ALL[0] }
    }

    fn clockwise_from(&self, room: Room, exit: Exit) -> Exit {
        let (lattice, middle) = (&self.maze.lattice, self.maze.lattice.middle(room));
        let angle = |exit: Exit| {
            let door = lattice.wall_middle(Wall::at(room, exit));
            (door.y - middle.y).atan2(door.x - middle.x)
        };
        let turn_to = |other: Exit| (angle(other) - angle(exit)).rem_euclid(std::f32::consts::TAU);
        let others = self.exits(room).iter().copied().filter(|&other| other != exit);
        others.min_by(|&a, &b| turn_to(a).total_cmp(&turn_to(b))).unwrap_or(exit)
    }

    fn goals(&self) -> &[Room] {
        &self.goal
    }

    fn is_goal(&self, room: Room) -> bool {
        room == self.goal[0]
    }

    fn estimate(&self, room: Room) -> Length {
        let lattice = &self.maze.lattice;
        let (from, to) = (lattice.middle(room), lattice.middle(self.goal[0]));
        let in_steps = |gap: f32| f64::from(gap.abs() / lattice.layout().longest_step());
        Length::of_steps(lattice.layout().estimate(self.guide, in_steps(to.x - from.x), in_steps(to.y - from.y)))
    }

    fn exits(&self, room: Room) -> &[Exit] {
        self.maze.exits(room)
    }

    fn step(&self, from: Room, exit: Exit) -> std::result::Result<(Room, Length), Refusal> {
        let to = self.maze.through_door(Wall::at(from, exit)).ok_or(Refusal::Wall)?;
        Ok((to, Length::of_steps(1.0)))
    }

    fn beyond(&self, from: Room, exit: Exit) -> Room {
        self.maze.through(Wall::at(from, exit)).unwrap_or(from)
    }

    fn way_back(&self, from: Room, exit: Exit) -> Exit {
        // Past a bridge, the room beyond has the same side facing back as the bridge has.
        self.maze.far_side(Wall::at(from, exit)).map_or(exit, |wall| Exit(wall.side))
    }

    fn tick(&self, expanded: usize) -> Result<()> {
        self.control.tick(expanded, self.count())
    }
}

impl Wall {
    pub(crate) fn at(room: Room, exit: Exit) -> Self {
        Self { room, side: exit.0 }
    }
}

impl RoomMaze {
    /// One for each side of a room.
    pub(crate) fn exits(&self, room: Room) -> &'static [Exit] {
        &Exit::ALL[..self.lattice.walls(room).count()]
    }

    /// From the entrance to the exit.
    pub(crate) fn search(
        &self,
        algorithm: Algorithm,
        guide: Guide,
        control: &Control,
        seen: &mut impl Observer<Room>,
    ) -> Result<Searched<Room>> {
        algorithm.search(&RoomQuery { maze: self, goal: [self.ends[1].room()], guide, control }, seen)
    }

    /// The way from the entrance that a run has marked, which is none until it has left the first room.
    pub(crate) fn marked_way(&self, marks: &Marks) -> Vec<Room> {
        let next = |&room: &Room| self.through(Wall::at(room, marks.at(room.into()).as_exit()?));
        let way: Vec<Room> = std::iter::successors(Some(self.ends[0].room()), next).take(self.lattice.len()).collect();
        if way.len() > 1 { way } else { Vec::new() }
    }
}
