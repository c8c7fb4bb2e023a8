//! Covers and ends go where their cells go.

use super::*;
use crate::app::design::DesignAction;
use crate::link::Cover;

impl Rig {
    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.send(EditAction::Press(Pos::new(from.0, from.1), Button::Left));
        self.send(EditAction::Drag(Pos::new(to.0, to.1)));
        self.send(EditAction::Release);
    }

    fn select(&mut self, from: (i32, i32), to: (i32, i32)) {
        self.run(&[Command::Pencil, Command::Select]);
        self.drag(from, to);
    }

    fn with_iced_corner() -> Self {
        let mut rig = Self::new();
        rig.run(&[Command::ShowDesign]);
        rig.paste("A B C D/D C B A/0 0 0 0");
        rig.select((0, 0), (0, 0));
        rig.send(DesignAction::Cover(Some(Cover::Ice)));
        rig
    }

    /// The stored covers, whether or not they lie on tiles.
    fn covers(&self) -> Vec<(i32, i32)> {
        self.app.tabs().design().board().covers.keys().map(|pos| (pos.row, pos.col)).collect()
    }
}

#[test]
fn a_cover_moves_turns_and_is_copied_with_its_tile() {
    let mut rig = Rig::with_iced_corner();
    rig.select((0, 0), (0, 1));
    rig.drag((0, 0), (2, 1));
    assert_eq!(rig.covers(), [(2, 1)]);
    rig.run(&[Command::FlipAcross]);
    assert_eq!(rig.covers(), [(2, 2)]);
    rig.run(&[Command::Copy]);
    rig.send(EditAction::Paste);
    rig.click(0, 0);
    assert_eq!(rig.covers(), [(0, 1), (2, 2)]);
    rig.run(&[Command::Undo, Command::Undo]);
    assert_eq!(rig.covers(), [(0, 0)]);
}

#[test]
fn a_cover_goes_when_its_tile_does_and_comes_back_with_it() {
    let erasures: [fn(&mut Rig); 5] = [
        |rig| rig.run(&[Command::Erase]),
        |rig| rig.run(&[Command::Cut]),
        |rig| rig.run(&[Command::Pencil, Command::Clear]),
        |rig| {
            rig.run(&[Command::Eraser]);
            rig.click(0, 0);
        },
        |rig| {
            rig.select((1, 1), (1, 1));
            rig.drag((1, 1), (0, 0));
        },
    ];
    for (index, erase) in erasures.into_iter().enumerate() {
        let mut rig = Rig::with_iced_corner();
        erase(&mut rig);
        assert_eq!(rig.covers(), [], "{index}");
        rig.run(&[Command::Undo]);
        assert_eq!(rig.covers(), [(0, 0)], "{index}");
    }
}

#[test]
fn ends_move_with_a_selection_but_are_not_copied() {
    let mut rig = Rig::new();
    rig.paste("S#../..../...G");
    rig.select((0, 0), (0, 1));
    rig.drag((0, 0), (1, 1));
    assert_eq!(rig.drawing(), "..../.S#./...G");
    rig.run(&[Command::FlipAcross, Command::Copy]);
    rig.send(EditAction::Paste);
    rig.click(0, 0);
    assert_eq!(rig.drawing(), "#.../.#S./...G");
}

#[test]
fn a_crop_says_what_became_of_an_end_that_it_left_outside() {
    let mut rig = Rig::new();
    rig.paste("S.../..../...G");
    rig.select((1, 1), (2, 3));
    rig.run(&[Command::Crop]);
    assert_eq!(rig.drawing(), "S../..G");
    assert!(rig.has_said("start") && !rig.has_said("goal"));
}
