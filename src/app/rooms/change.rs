//! The edits of a maze of rooms.

use std::sync::Arc;

use crate::app::edit::{Change, Damage, Editing, History};
use crate::rooms::{End, RoomMaze, Wall};

pub(crate) type RoomsHistory = History<RoomsChange>;

#[cfg_attr(test, derive(Clone))]
pub(crate) struct RoomsChange {
    toggled: Vec<Wall>,
    ends: [End; 2],
    id: Option<String>,
}

impl Change for RoomsChange {
    type Board = RoomMaze;

    fn swap(&mut self, maze: &mut Arc<RoomMaze>, damage: &mut Damage) {
        let maze = Arc::make_mut(maze);
        // Toggling drops the ID, so that is set last.
        let id = std::mem::replace(&mut self.id, maze.id.take());
        self.toggled.iter().for_each(|&wall| maze.toggle(wall));
        std::mem::swap(&mut maze.ends, &mut self.ends);
        (maze.id, *damage) = (id, Damage::new());
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.toggled.as_slice())
    }

    fn is_void(&self, maze: &RoomMaze) -> bool {
        self.toggled.is_empty() && self.ends == maze.ends && self.id == maze.id
    }
}

impl RoomsHistory {
    /// Goes on with the edit under way, or begins one.
    fn edit(&mut self) -> (&mut RoomMaze, &mut RoomsChange) {
        let Editing { board, pending, damage } = self.editing();
        let maze = Arc::make_mut(board);
        *damage = Damage::new();
        let change = pending.get_or_insert(RoomsChange { toggled: Vec::new(), ends: maze.ends, id: maze.id.take() });
        (maze, change)
    }

    /// Opens or closes some walls, as an undo step of its own.
    pub(super) fn toggle(&mut self, walls: &[Wall]) {
        for &wall in walls {
            let (maze, change) = self.edit();
            maze.toggle(wall);
            change.toggled.push(wall);
        }
        self.commit();
    }

    /// As part of the edit under way. The two ends never share a place.
    pub(super) fn move_end(&mut self, which: usize, end: End) {
        if !self.board().ends.contains(&end) {
            self.edit().0.ends[which] = end;
        }
    }
}
