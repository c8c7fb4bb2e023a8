//! The editor that both modes share: a document, the tools, and the actions on them.

mod damage;
mod document;
mod earlier;
mod editable;
mod gesture;
mod hand;
mod history;
mod region;
mod selection;
mod transform;

pub(crate) use damage::{Damage, Revision};
pub(crate) use document::Document;
pub(crate) use earlier::Earlier;
pub(crate) use editable::{Editable, Marker, REGION_HEADING};
pub(crate) use hand::{Button, Hand, Mirrors, Tool};
pub(crate) use history::{Change, FileStamp, History, Origin};
use region::Region;
use transform::Whole;
pub(crate) use transform::{Anchor, Transform};

use super::jobs::{Job, Task};
use super::services::{Request, Services};
use crate::formats::Mode;
use crate::grid::{Area, Dir, Pos, Size};
use crate::link::Cover;

/// Copying more cells than this would hold the window up.
pub(super) const MANY_CELLS: usize = 2048 * 2048;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditAction {
    /// The cell may be off the board.
    Press(Pos, Button),
    Drag(Pos),
    Release,
    /// Uses the tool at the keyboard cursor.
    Act,
    MoveCursor(Dir),
    /// Draws as the cursor moves.
    DrawStep(Dir),
    TakeUp(Tool),
    SetBrush(i32),
    SetMirrors(Mirrors),
    /// In percent.
    ShowPicture(u8),
    RemovePicture,
    Undo,
    Redo,
    SelectAll,
    /// Empties the selection, or else what is under the keyboard cursor.
    Erase,
    Cut,
    Copy,
    /// Puts the copied region on the pointer.
    Paste,
    Transform(Transform),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndMarker {
    Start,
    /// With its place among the goals.
    Goal(usize),
}

/// What a held button, or a first press of Space, has begun.
enum Gesture<C> {
    Stroke(C),
    Covering(Option<Cover>),
    Shape {
        from: Pos,
        ink: C,
    },
    Marquee {
        from: Pos,
    },
    /// Cells that follow the pointer until they are put down. A moved selection leaves `hole` behind.
    Carry {
        region: Region<C>,
        grip: Pos,
        hole: Option<Area>,
        /// Where their first lay. What is being pasted has no such place.
        from: Option<Pos>,
    },
    End(EndMarker),
}

/// Cells that were moved, pasted or turned, and can still be moved on.
struct Floating<C> {
    region: Region<C>,
    /// It may run past the edge of the board.
    area: Area,
    hole: Option<Area>,
    /// The place in the history that they made.
    state: Revision,
}

/// A copied region, with the text that went to the clipboard for it.
struct Clip<C> {
    text: String,
    region: Region<C>,
}

enum EditResult<B: Editable> {
    /// With none, the edit changed nothing.
    Changed(Option<B>),
    Duplicated(B),
    Clipped(Clip<B::Cell>),
}

/// What can be asked of an editor without knowing its kind of board.
#[derive(Clone, Copy)]
pub(crate) struct Status<'a> {
    pub(crate) size: Size,
    pub(crate) hand: &'a Hand,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) has_picture: bool,
    /// The text that stands on the clipboard for the region last copied.
    pub(crate) copied: Option<&'a str>,
}

pub(crate) struct Editor<B: Editable> {
    document: Document<B>,
    hand: Hand,
    ink: B::Cell,
    gesture: Option<Gesture<B::Cell>>,
    floating: Option<Floating<B::Cell>>,
    copied: Option<Clip<B::Cell>>,
    /// Actions wait for it, so the board that it was given is still the document's when it ends.
    job: Job<EditResult<B>>,
}

impl<B: Editable> Editor<B> {
    pub(super) fn new(document: Document<B>, tool: Tool, ink: B::Cell) -> Self {
        Self {
            document,
            hand: Hand::holding(tool),
            ink,
            gesture: None,
            floating: None,
            copied: None,
            job: Job::default(),
        }
    }

    pub(super) fn set_document(&mut self, document: Document<B>, tool: Tool, ink: B::Cell) {
        // A copied tile's kind means nothing on a board with other labels.
        let copied = if B::MODE == Mode::Maze { self.copied.take() } else { None };
        *self = Self { copied, ..Self::new(document, tool, ink) };
    }

    pub(crate) fn document(&self) -> &Document<B> {
        &self.document
    }

    pub(crate) fn board(&self) -> &B {
        self.document.board()
    }

    pub(crate) fn size(&self) -> Size {
        self.board().grid().size()
    }

    pub(crate) fn hand(&self) -> &Hand {
        &self.hand
    }

    pub(super) fn cursor(&self) -> Pos {
        self.size().clamp(self.hand.cursor)
    }

    pub(crate) fn status(&self) -> Status<'_> {
        let document = &self.document;
        Status {
            size: self.size(),
            hand: &self.hand,
            can_undo: document.can_undo(),
            can_redo: document.can_redo(),
            has_picture: self.board().underlay().is_some(),
            copied: self.copied.as_ref().map(|clip| clip.text.as_str()),
        }
    }

    /// Whether a gesture is under way.
    pub(super) fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether a tool that draws is in hand, with this ink.
    pub(crate) fn is_dipped_in(&self, ink: B::Cell) -> bool {
        self.ink == ink
            && matches!(self.hand.tool, Tool::Pencil | Tool::Line | Tool::Rectangle | Tool::Ellipse | Tool::Fill)
    }

    /// Chooses what to draw with, and a tool that draws if none is in hand.
    pub(super) fn dip(&mut self, ink: B::Cell) {
        self.ink = ink;
        if !self.is_dipped_in(ink) {
            self.end_gesture();
            self.hand.take_up(Tool::Pencil);
        }
    }

    pub(super) fn point_at(&mut self, pos: Pos, shows_cursor: bool) {
        (self.hand.cursor, self.hand.shows_cursor) = (pos, shows_cursor);
    }

    pub(super) fn deselect(&mut self) {
        self.hand.selection = None;
    }

    fn fade_picture(&mut self) {
        self.hand.picture = self.hand.picture.min(Hand::PICTURE_UNDER_WORK);
    }

    /// Changes anything but the cells, as an undo step of its own.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut B)) {
        self.end_gesture();
        self.document.adjust(change);
        self.document.commit();
    }

    /// Moves an end to a cell that is known to be floor, as an undo step of its own.
    pub(super) fn place_end(&mut self, end: EndMarker, pos: Pos) {
        self.end_gesture();
        self.move_end(end, pos);
        self.document.commit();
    }

    /// Empties some cells, as an undo step of its own.
    pub(super) fn open_cells(&mut self, areas: impl IntoIterator<Item = Area>) {
        self.end_gesture();
        self.paint(areas, B::OPEN);
        self.document.commit();
    }

    pub(super) fn mark_saved(&mut self, state: Revision, origin: Origin) {
        self.document.mark_saved(state, origin);
    }

    /// Whether the action may write into the board where it lies.
    pub(super) fn may_write(&self, action: EditAction) -> bool {
        use EditAction::*;
        match action {
            Press(..) | Act | DrawStep(_) | Undo | Redo | Erase | Cut | RemovePicture => true,
            Drag(_) | Release | MoveCursor(_) => self.is_busy(),
            TakeUp(_) | SetBrush(_) | SetMirrors(_) | ShowPicture(_) | SelectAll | Copy | Paste => false,
            Transform(_) => self.hand.selection.is_some(),
        }
    }

    /// Tells whether the board can be written into at once. A large one that a job still reads, such as an autosave
    /// or a search, is first copied by another job.
    pub(super) fn make_writable(&mut self, services: &mut Services) -> bool {
        let needs_copy = self.document.is_shared() && self.size().area() > MANY_CELLS;
        if needs_copy {
            let board = self.document.shared();
            self.job = services.jobs.start(Task::Make, move |_| Ok(EditResult::Duplicated(B::clone(&board))));
        }
        !needs_copy
    }

    pub(super) fn handle(&mut self, action: EditAction, services: &mut Services) {
        match action {
            EditAction::Press(pos, button) => {
                self.hand.shows_cursor = false;
                self.press(pos, button, services);
            }
            EditAction::Drag(pos) => self.drag(pos),
            EditAction::Release => self.release(),
            EditAction::Act => self.act(services),
            EditAction::MoveCursor(dir) => self.move_cursor(dir, services),
            EditAction::DrawStep(dir) => {
                self.press(self.cursor(), Button::Left, services);
                self.move_cursor(dir, services);
                self.release();
            }
            EditAction::TakeUp(tool) => self.hand.take_up(tool),
            EditAction::SetBrush(side) => self.hand.brush = side,
            EditAction::SetMirrors(mirrors) => self.hand.mirrors = mirrors,
            EditAction::ShowPicture(percent) => self.hand.picture = percent.min(100),
            EditAction::RemovePicture => self.amend(B::remove_underlay),
            EditAction::Undo => self.swap_board(Document::undo),
            EditAction::Redo => self.swap_board(Document::redo),
            EditAction::SelectAll => {
                (self.hand.tool, self.hand.selection) = (Tool::Select, Some(Area::of(self.size())))
            }
            EditAction::Erase => self.erase(services),
            EditAction::Cut | EditAction::Copy => self.copy(action == EditAction::Cut, services),
            EditAction::Paste => self.paste(),
            EditAction::Transform(transform) => self.transform(transform, services),
        }
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.job.take() {
            Some(Ok(EditResult::Changed(Some(board)))) => self.swap_board(|document| document.replace(board)),
            Some(Ok(EditResult::Duplicated(copy))) => self.document.adopt_copy(copy),
            Some(Ok(EditResult::Clipped(clip))) => {
                services.request(Request::Copy(clip.text.clone()));
                self.copied = Some(clip);
            }
            Some(Err(error)) => services.fail(error),
            Some(Ok(EditResult::Changed(None))) | None => {}
        }
    }

    /// The one way in which the board can change its size, so that nothing is left pointing off it.
    fn swap_board(&mut self, swap: impl FnOnce(&mut Document<B>)) {
        self.end_gesture();
        let size = self.size();
        swap(&mut self.document);
        if self.size() != size {
            (self.hand.selection, self.hand.cursor) = (None, self.size().clamp(self.hand.cursor));
        }
    }

    /// Changes the whole board as one undo step, off the window's thread.
    pub(super) fn change_whole(&mut self, change: Whole<B>, services: &mut Services) {
        self.end_gesture();
        self.fade_picture();
        let board = self.document.shared();
        self.job = services.jobs.start(Task::Make, move |control| {
            let changed = change(&board, control)?;
            Ok(EditResult::Changed((changed != *board).then_some(changed)))
        });
    }

    /// Acts on the selection, if there is one and it is not the whole board.
    fn transform(&mut self, transform: Transform, services: &mut Services) {
        let is_part = self.hand.selection.is_some_and(|area| area != Area::of(self.size()));
        if !is_part || matches!(transform, Transform::Border | Transform::Resize(..) | Transform::Crop(_)) {
            if let Some(ends) = self.board().ends() {
                services.warn_of(transform.notices(ends, self.size()));
            }
            self.change_whole(transform.on(self.size()), services);
        } else if self.large_selection().is_some() && transform != Transform::Clear {
            services.warn(msg!("selection-limit"));
        } else if transform == Transform::Clear {
            self.erase(services);
        } else {
            self.transform_selection(transform);
        }
    }

    /// Puts on the pointer a region that another window copied.
    pub(super) fn paste_text(&mut self, text: &str, services: &mut Services) {
        let mut read = Err(error!(Malformed, "selection-misfit"));
        self.amend(|board| read = board.read_region(text));
        match read {
            Ok(cells) => {
                self.copied = Some(Clip { text: text.to_owned(), region: Region::bare(cells) });
                self.paste();
            }
            Err(error) => services.decline(error),
        }
    }

    fn large_selection(&self) -> Option<Area> {
        self.hand.selection.filter(|area| area.size().area() > MANY_CELLS)
    }

    fn press(&mut self, pos: Pos, button: Button, services: &mut Services) {
        if let Some(area) = self.large_selection() {
            self.deselect();
            if area.contains(pos) {
                return services.warn(msg!("selection-limit"));
            }
        }
        if let Some(fill) = self.begin(pos, button, self.hand.tool) {
            self.change_whole(fill, services);
        }
    }

    fn act(&mut self, services: &mut Services) {
        if self.is_busy() {
            return self.finish_gesture();
        }
        self.hand.shows_cursor = true;
        self.press(self.cursor(), Button::Left, services);
        let needs_second_press = matches!(self.hand.tool, Tool::Line | Tool::Rectangle | Tool::Ellipse | Tool::Select);
        if !needs_second_press {
            self.release();
        }
    }

    fn move_cursor(&mut self, dir: Dir, services: &mut Services) {
        let size = self.size();
        self.hand.shows_cursor = true;
        self.drag(size.clamp(size.clamp(self.hand.cursor).step(dir)));
        services.request(Request::ShowCursor);
    }

    fn erase(&mut self, services: &mut Services) {
        if let Some(area) = self.large_selection() {
            self.change_whole(transform::erase(area), services);
        } else if self.hand.selection.is_some() {
            self.end_gesture();
            self.erase_selection();
        } else if self.hand.shows_cursor {
            self.begin(self.hand.cursor, Button::Right, Tool::Eraser);
            self.end_gesture();
        }
    }

    fn copy(&mut self, is_cut: bool, services: &mut Services) {
        if self.large_selection().is_some() {
            return services.warn(msg!("selection-limit"));
        }
        let Some(area) = self.hand.selection else { return };
        let region = Region::of(self.board(), area).without_ends();
        if is_cut {
            self.erase_selection();
        }
        let board = self.document.shared();
        let describe = move |_: &_| {
            Ok(EditResult::Clipped(Clip {
                text: format!("{REGION_HEADING}\n{}", board.region_text(&region.cells)),
                region,
            }))
        };
        self.job = services.jobs.start(Task::Write, describe);
    }

    fn paste(&mut self) {
        self.end_gesture();
        if let Some(clip) = &self.copied {
            self.gesture =
                Some(Gesture::Carry { region: clip.region.clone(), grip: Pos::default(), hole: None, from: None });
            (self.hand.tool, self.hand.selection) = (Tool::Select, None);
        }
    }
}
