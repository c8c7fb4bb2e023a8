//! What the middle of the window is showing, which decides what the keys do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scene {
    Editing,
    Walking,
    Watching,
    Predicting,
    Replaying,
    Playing,
    Lobby,
    /// The pages of a book.
    Arranging,
}
