use super::*;
use crate::app::files::{MendAction, MendTool, Previewing, Question};
use crate::link::Piece;
use crate::vision::tests::{game_screenshot, maze_photo};

impl Rig {
    fn previewing(&self) -> &Previewing {
        match self.app.modal() {
            Some(Modal::Question(Question::Import(previewing))) => previewing,
            _ => panic!("no preview is showing"),
        }
    }

    fn mend(&mut self, actions: &[MendAction]) {
        actions.iter().for_each(|&action| self.send(FileAction::Mend(action)));
    }

    fn previews_a_route(&self) -> bool {
        self.previewing().preview().unwrap().tracing.as_ref().unwrap().course.is_some()
    }
}

#[test]
fn a_pasted_photo_is_previewed_mended_and_then_answered_on_the_picture() {
    let mut rig = Rig::new();
    rig.send(FileAction::PastePicture(maze_photo()));
    assert!(rig.previews_a_route());
    rig.mend(&[
        MendAction::Press(Pos::new(0, 190), Button::Left),
        MendAction::Drag(Pos::new(400, 190)),
        MendAction::Release,
    ]);
    assert!(!rig.previews_a_route());
    rig.mend(&[MendAction::Undo, MendAction::TakeUp(MendTool::Goal), MendAction::Act]);
    rig.send(FileAction::Answer(QuestionAnswer::Yes));

    let tab = rig.app.tabs().maze();
    assert!(tab.board().goals()[0].manhattan(crate::grid::Area::of(tab.board().size()).middle()) < 8);
    assert!(tab.overlay().unwrap().course.is_some());
    assert_eq!(tab.editor().hand().picture, 100);
    rig.run(&[Command::RemovePicture]);
    assert!(rig.maze().underlay.is_none());
    rig.run(&[Command::Undo, Command::Rotate]);
    let turned = rig.maze().underlay.as_ref().unwrap().placement.pixel(rig.maze().start());
    rig.run(&[Command::Undo]);
    let upright = rig.maze().underlay.as_ref().unwrap().placement.pixel(rig.maze().start());
    assert!(turned.manhattan(upright) <= 2);
}

#[test]
fn a_screenshot_pasted_on_the_maze_is_read_as_tiles_and_gets_its_next_move() {
    let mut rig = Rig::new();
    rig.send(FileAction::PastePicture(game_screenshot()));
    assert_eq!(rig.previewing().options().mode, Mode::Link);
    let has_odd_kinds = |rig: &Rig| {
        let board = rig.previewing().preview().unwrap().content().unwrap().clone().into_board().unwrap();
        board.odd_kinds().is_some()
    };
    rig.mend(&[MendAction::Act, MendAction::Give(Piece(30))]);
    assert!(has_odd_kinds(&rig));
    rig.mend(&[MendAction::Undo]);
    assert!(!has_odd_kinds(&rig));
    rig.send(FileAction::Answer(QuestionAnswer::Yes));
    assert_eq!(rig.app.tabs().active(), Tab::Design);
    assert!(rig.app.tabs().design().checked().unwrap().result.is_ok());
}

fn with_mended_photo(folder: &Path) -> Rig {
    let mut rig = Rig::keeping(Some(folder));
    rig.send(FileAction::PastePicture(maze_photo()));
    let (from, to) = (Pos::new(0, 190), Pos::new(400, 190));
    rig.mend(&[MendAction::Press(from, Button::Left), MendAction::Drag(to), MendAction::Release]);
    rig
}

#[test]
fn mended_walls_are_not_dropped_without_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = with_mended_photo(folder.path());
    for leaving in [FileAction::Quit, FileAction::Answer(QuestionAnswer::No)] {
        rig.send(leaving);
        assert!(matches!(rig.app.modal(), Some(Modal::Question(Question::DropChanges { .. }))) && !rig.app.has_quit());
        rig.send(FileAction::Answer(QuestionAnswer::No));
        assert!(!rig.previews_a_route());
    }
    rig.wait(2);
    rig.send(FileAction::Quit);
    rig.send(FileAction::Answer(QuestionAnswer::Yes));
    assert!(rig.app.has_quit());
    rig.app.shut_down();
    assert!(Rig::keeping(Some(folder.path())).app.modal().is_none());
}

#[test]
fn mended_walls_come_back_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = with_mended_photo(folder.path());
    let mended = rig.previewing().preview().unwrap().content().unwrap().clone().into_maze().unwrap();
    rig.wait(2);
    drop(rig);

    let mut rig = Rig::keeping(Some(folder.path()));
    rig.send(FileAction::Answer(QuestionAnswer::Yes));
    assert!(rig.maze().grid == mended.grid && rig.app.tabs().title().starts_with('•'));
}
