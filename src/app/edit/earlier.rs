//! The history of a document that is small enough to be kept whole at each step.

use std::sync::Arc;

use super::damage::Damage;
use super::history::{Change, Editing, History};
use crate::book::{Book, Puzzle};
use crate::rooms::{Room, RoomMaze};

pub(crate) trait Small: Clone + PartialEq {
    /// What a copy adds to memory.
    fn bytes(&self) -> usize;
}

impl Small for RoomMaze {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.lattice.len() + 2 * size_of::<Room>() * (self.locked.len() + self.sketch.len())
    }
}

impl Small for Book {
    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of::<Puzzle>() * self.puzzles.len()
    }
}

/// The document as it is on the other side of an edit.
#[cfg_attr(test, derive(Clone))]
pub(crate) struct Earlier<T>(Arc<T>);

impl<T: Small> Change for Earlier<T> {
    type Board = T;

    fn swap(&mut self, board: &mut Arc<T>, damage: &mut Damage) {
        std::mem::swap(&mut self.0, board);
        *damage = Damage::new();
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    fn is_void(&self, board: &T) -> bool {
        *self.0 == *board
    }
}

impl<T: Small> History<Earlier<T>> {
    /// Goes on with the edit under way, or begins one.
    pub(in crate::app) fn edit(&mut self) -> &mut T {
        let Editing { board, pending, damage } = self.editing();
        pending.get_or_insert_with(|| Earlier(board.clone()));
        *damage = Damage::new();
        Arc::make_mut(board)
    }

    /// An edit that is an undo step of its own.
    pub(in crate::app) fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        self.commit();
        let result = change(self.edit());
        self.commit();
        result
    }
}
