//! What the tools do to a maze of rooms, by pointer and by keyboard alike.

use crate::app::edit::{Button, Earlier, History, Tool};
use crate::app::services::Services;
use crate::grid::{Dir, Point};
use crate::rooms::{End, Room, RoomMaze, Wall, aim};

pub(crate) type RoomsHistory = History<Earlier<RoomMaze>>;

/// A press that strays less than this is a click.
const CLICK_SLACK: f32 = 0.3;

#[derive(Clone, Copy)]
enum Hold {
    /// The entrance or the exit, by its index.
    End(usize),
    /// A click on a wall, until it strays and becomes a stroke.
    Click(Point),
    /// With the point that it has come to.
    Stroke(Tool, Point),
}

pub(crate) struct Pen {
    pub(crate) tool: Tool,
    /// Where the keyboard is, once it has been used.
    pub(crate) cursor: Option<Point>,
    /// Two opposite corners.
    pub(crate) selection: Option<[Point; 2]>,
    hold: Option<Hold>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { tool: Tool::Pencil, cursor: None, selection: None, hold: None }
    }
}

/// Touches the history only if some wall changes.
fn set_doors(walls: Vec<Wall>, is_door: bool, history: &mut RoomsHistory) {
    for wall in walls {
        if history.board().beyond(wall).is_some() && history.board().is_open(wall) != is_door {
            history.edit().toggle(wall);
        }
    }
}

/// The two ends never share a place.
fn move_end(which: usize, end: Option<End>, history: &mut RoomsHistory) {
    if let Some(end) = end.filter(|end| !history.board().ends.contains(end)) {
        let maze = history.edit();
        (maze.ends[which], maze.id) = (end, None);
    }
}

impl Pen {
    /// Whether the keyboard goes from wall to wall, and not from room to room.
    pub(crate) fn is_on_walls(&self) -> bool {
        matches!(self.tool, Tool::Pencil | Tool::Start | Tool::Goal)
    }

    /// The places that are selected, with or without a room.
    pub(crate) fn selected(&self, maze: &RoomMaze) -> Option<Vec<Room>> {
        self.selection.map(|corners| aim::places_between(maze, corners))
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        self.selection.take_if(|_| tool != Tool::Select);
    }

    pub(super) fn lift(&mut self) {
        self.hold = None;
    }

    fn placed_end(&self) -> Option<usize> {
        [Tool::Start, Tool::Goal].iter().position(|&tool| tool == self.tool)
    }

    fn stroke(&mut self, tool: Tool, stroke @ [from, to]: [Point; 2], history: &mut RoomsHistory) {
        let maze = history.board();
        match tool {
            Tool::Pencil => set_doors(aim::walls_along(maze, stroke), false, history),
            Tool::Eraser => set_doors(aim::walls_across(maze, stroke), true, history),
            Tool::Line => {
                for room in aim::rooms_along(maze, stroke) {
                    if history.board().sketch.last() != Some(&room) {
                        history.edit().draw_route_to(room);
                    }
                }
            }
            Tool::Select => {
                let anchor = self.selection.filter(|corners| corners[1] == from).map_or(from, |corners| corners[0]);
                self.selection = Some([anchor, to]);
            }
            _ => {}
        }
    }

    /// Uses a tool on one point.
    fn dab(&mut self, tool: Tool, point: Point, history: &mut RoomsHistory, services: &mut Services) {
        let maze = history.board();
        match (tool, aim::wall_at(maze, point), aim::room_at(maze, point)) {
            (Tool::Pencil, Some(wall), _) if maze.beyond(wall).is_none() => services.say(msg!("rooms-outer-wall")),
            (Tool::Pencil, Some(wall), _) => history.edit().toggle(wall),
            (Tool::Line, _, Some(room)) if maze.sketch.contains(&room) => history.edit().cut_route_at(room),
            (Tool::Line, _, Some(room)) => history.edit().draw_route_to(room),
            (Tool::Select, ..) => self.selection = Some([point; 2]),
            _ => {}
        }
    }

    /// The right button carves, whatever the tool.
    pub(super) fn press(&mut self, point: Point, button: Button, history: &mut RoomsHistory, services: &mut Services) {
        let tool = if button == Button::Right { Tool::Eraser } else { self.tool };
        let may_grab = tool == Tool::Pencil || self.placed_end().is_some();
        let grabbed = if may_grab { aim::marker_at(history.board(), point) } else { None };
        self.cursor = None;
        if let Some(which) = grabbed.or(self.placed_end())
            && button == Button::Left
        {
            self.hold = Some(Hold::End(which));
            if grabbed.is_none() {
                self.drag(point, history);
            }
            return;
        }
        self.hold = Some(if tool == Tool::Pencil { Hold::Click(point) } else { Hold::Stroke(tool, point) });
        if tool != Tool::Pencil {
            self.dab(tool, point, history, services);
        }
    }

    pub(super) fn drag(&mut self, point: Point, history: &mut RoomsHistory) {
        let (tool, from) = match self.hold {
            Some(Hold::End(which)) => return move_end(which, aim::end_at(history.board(), point), history),
            Some(Hold::Click(from)) if from.distance(point) > CLICK_SLACK => (Tool::Pencil, from),
            Some(Hold::Stroke(tool, from)) => (tool, from),
            Some(Hold::Click(_)) | None => return,
        };
        self.stroke(tool, [from, point], history);
        self.hold = Some(Hold::Stroke(tool, point));
    }

    pub(super) fn release(&mut self, history: &mut RoomsHistory, services: &mut Services) {
        if let Some(Hold::Click(point)) = self.hold.take() {
            self.dab(Tool::Pencil, point, history, services);
        }
    }

    /// The wall or the place that the keyboard is on. It begins at the entrance, or where the drawn route stops.
    fn settled_cursor(&self, maze: &RoomMaze) -> Point {
        let last_drawn = if self.tool == Tool::Line { maze.sketch.last() } else { None };
        let tip = last_drawn.map(|&room| maze.lattice.middle(room));
        let point = self.cursor.or(tip).unwrap_or(maze.end_point(maze.ends[0], 0.0));
        let settled = if self.is_on_walls() {
            aim::wall_at(maze, point).map(|wall| maze.lattice.wall_middle(wall))
        } else {
            aim::places_between(maze, [point; 2]).first().map(|&place| maze.lattice.middle(place))
        };
        settled.unwrap_or(maze.end_point(maze.ends[0], 0.0))
    }

    pub(super) fn step(&mut self, dir: Dir, is_drawing: bool, history: &mut RoomsHistory) {
        let (maze, from) = (history.board(), self.settled_cursor(history.board()));
        let beside = match aim::wall_at(maze, from) {
            Some(wall) if self.is_on_walls() => {
                aim::wall_beside(maze, wall, dir).map(|wall| maze.lattice.wall_middle(wall))
            }
            _ => aim::place_beside(maze, from, dir),
        };
        // The first key only shows where the cursor is.
        let to = if is_drawing || self.cursor.is_some() { beside.unwrap_or(from) } else { from };
        self.cursor = Some(to);
        if is_drawing {
            self.stroke(self.tool, [from, to], history);
        }
    }

    /// Uses the tool at the keyboard cursor.
    pub(super) fn act(&mut self, history: &mut RoomsHistory, services: &mut Services) {
        let maze = history.board();
        let Some(point) = self.cursor.map(|_| self.settled_cursor(maze)) else { return };
        let end = |wall: Wall| if maze.beyond(wall).is_none() { End::Gap(wall) } else { End::Inside(wall.room) };
        match self.placed_end() {
            Some(which) => move_end(which, aim::wall_at(maze, point).map(end), history),
            None => self.dab(self.tool, point, history, services),
        }
    }
}
