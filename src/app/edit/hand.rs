//! What a person holds while editing, which is the same in both modes.

use crate::grid::{Area, Pos, Size};
use crate::link::Cover;
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pencil,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Select,
    Start,
    Goal,
    /// Picks two tiles to see whether they link.
    Check,
    /// Covers the tiles that it passes over, or uncovers them.
    Cover(Option<Cover>),
}

/// Which ways what is drawn is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mirrors {
    pub(crate) across: bool,
    pub(crate) down: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hand {
    pub(crate) tool: Tool,
    /// The side of the brush, in cells.
    pub(crate) brush: i32,
    pub(crate) mirrors: Mirrors,
    /// Always on the board.
    pub(crate) selection: Option<Area>,
    /// Where the pointer or the arrow keys last were.
    pub(crate) cursor: Pos,
    pub(crate) shows_cursor: bool,
    /// How much of the board's picture shows through its cells, in percent.
    pub(crate) picture: u8,
}

impl Hand {
    /// With more of the picture than this, what is drawn on the cells would not be seen.
    pub(crate) const PICTURE_UNDER_WORK: u8 = 50;

    pub(super) fn holding(tool: Tool) -> Self {
        let (mirrors, cursor) = (Mirrors::default(), Pos::default());
        Self {
            tool,
            brush: 1,
            mirrors,
            selection: None,
            cursor,
            shows_cursor: false,
            picture: Self::PICTURE_UNDER_WORK,
        }
    }

    /// How to use the tool.
    pub(in crate::app) fn advice(&self) -> Msg {
        match self.tool {
            Tool::Check => msg!("advice-check"),
            Tool::Select => msg!("advice-select"),
            _ => msg!("advice-draw"),
        }
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        if tool != Tool::Select {
            self.selection = None;
        }
    }

    /// An area, and its images in the mirrors of a board of this size.
    pub(super) fn mirrored(&self, area: Area, size: Size) -> Vec<Area> {
        let last = size.last();
        let mut areas = vec![area];
        let mut reflect = |flip: &dyn Fn(Pos) -> Pos| {
            let images: Vec<Area> =
                areas.iter().map(|area| Area::cell(flip(area.first)).with(flip(area.last))).collect();
            areas.extend(images);
        };
        if self.mirrors.across {
            reflect(&|pos| Pos::new(pos.row, last.col - pos.col));
        }
        if self.mirrors.down {
            reflect(&|pos| Pos::new(last.row - pos.row, pos.col));
        }
        areas
    }

    /// What the brush covers as it sweeps a straight run.
    pub(crate) fn swept(&self, from: Pos, to: Pos, size: Size) -> Vec<Area> {
        let Area { first, last } = Area::cell(from).with(to);
        let (before, after) = ((self.brush - 1) / 2, self.brush / 2);
        self.mirrored(Area { first: first.offset(-before, -before), last: last.offset(after, after) }, size)
    }
}
