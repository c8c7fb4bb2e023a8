//! The app with no window, and with jobs that run when a test lets them.

mod classroom;
mod late_jobs;
mod markers;
mod pictures;
mod playing;
mod storing;

use super::action::Input;
use super::command::Command;
use super::edit::{Button, EditAction};
use super::examples::Example;
use super::files::{NewBoard, Picked, QuestionAnswer};
use super::held::Held;
use super::tabs::BoardInput;
use super::*;
use crate::choice::Choice;
use crate::formats::Mode;
use crate::grid::{Point, Pos, Size};
use crate::link::round::Round;
use crate::maze::Maze;

struct Rig {
    app: App,
    jobs: Held,
}

impl Rig {
    fn new() -> Self {
        Self::keeping(None)
    }

    fn keeping(folder: Option<&Path>) -> Self {
        let jobs = Held::default();
        let mut rig = Self { app: App::new(folder, Box::new(jobs.clone())), jobs };
        rig.app.launch(Launch::default());
        rig.wait(0);
        rig
    }

    fn wait(&mut self, seconds: u64) {
        self.app.update(self.app.now() + Duration::from_secs(seconds));
    }

    fn send(&mut self, action: impl Into<Action>) {
        self.app.send(action);
        self.wait(0);
    }

    fn run(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.send(command));
    }

    /// Lets all that is held run, and takes in the results.
    fn release(&mut self) {
        self.jobs.release();
        self.wait(0);
    }

    fn click(&mut self, row: i32, col: i32) {
        self.send(BoardInput::Press(Point::middle(Pos::new(row, col)), Button::Left));
        self.send(EditAction::Release);
    }

    fn paste(&mut self, rows: &str) {
        self.send(Input::Paste(rows.replace('/', "\n")));
    }

    fn blank_maze(&mut self, rows: usize, cols: usize) {
        self.send(FileAction::NewBoard(NewBoard::Blank(Mode::Maze, Size::known(rows, cols))));
    }

    fn pick(&mut self, path: &Path) {
        self.send(FileAction::Picked(Some(Picked { path: path.to_owned(), has_asked: true })));
    }

    fn play(&mut self, rows: &str) {
        self.run(&[Command::ShowDesign]);
        self.paste(rows);
        if self.app.modal().is_some() {
            self.send(FileAction::Answer(QuestionAnswer::Other));
        }
        self.run(&[Command::PlayBoard]);
    }

    fn maze(&self) -> &Maze {
        self.app.tabs().maze().board()
    }

    fn drawing(&self) -> String {
        self.maze().to_string().trim_end().replace('\n', "/")
    }

    fn round(&self) -> &Round {
        self.app.tabs().play().table().unwrap().round()
    }

    fn has_said(&self, words: &str) -> bool {
        self.app.toasts().iter().any(|toast| toast.text.to_string().contains(words))
    }
}

#[test]
fn no_two_commands_share_a_key_where_both_apply() {
    let tabs = Tabs::new(Tab::Maze);
    let scenes = [
        Scene::Editing,
        Scene::Predicting,
        Scene::Walking,
        Scene::Watching,
        Scene::Replaying,
        Scene::Playing,
        Scene::Lobby,
        Scene::Arranging,
    ];
    for (tab, scene) in Tab::ALL.into_iter().flat_map(|tab| scenes.map(|scene| (tab, scene))) {
        let commands = Command::ALL.iter().filter(|&&command| tabs.document(tab).applies(command, scene));
        let chords: Vec<_> = commands.flat_map(|command| command.chords()).collect();
        let shared = chords.iter().enumerate().find(|&(index, chord)| chords[..index].contains(chord));
        assert_eq!(shared, None, "{tab:?} {scene:?}");
    }
}

#[test]
fn every_example_opens_in_its_mode() {
    let modes = |examples: [Example; 4]| examples.map(|example| Tab::holding(&example.content().unwrap()).mode());
    assert_eq!((modes(Example::MAZES), modes(Example::BOARDS)), ([Mode::Maze; 4], [Mode::Link; 4]));
}

#[test]
fn a_selection_never_outlives_the_size_that_it_was_made_on() {
    use Command::*;
    // The larger board is erased by a job, and the smaller one in place.
    for (rows, cols) in [(3, 7), (1025, 4100)] {
        let mut rig = Rig::new();
        rig.blank_maze(rows, cols);
        rig.click(0, 1);
        rig.run(&[Rotate, SelectAll, Undo, Erase, Cut]);
        assert_eq!((rig.maze().size(), rig.maze().cell(Pos::new(0, 1)).cost()), (Size::known(rows, cols), None));
        rig.run(&[SelectAll, Redo, Erase]);
        assert!(rig.app.tabs().editor().unwrap().hand.selection.is_none() && rig.app.modal().is_none());
    }
}

#[test]
fn compare_offers_only_the_searches_that_suit_the_maze() {
    use crate::maze::{Algorithm, Moves};
    for (rows, moves, suits_jumps) in
        [("S.G", Moves::Eight, true), ("S5G", Moves::Eight, false), ("S.G", Moves::EightCut, false)]
    {
        let mut rig = Rig::new();
        rig.paste(&format!("{rows}/..."));
        rig.send(maze::MazeAction::SetMoves(moves));
        rig.run(&[Command::Compare]);
        let Some(Modal::Dialog(Dialog::Compare(compare_form::CompareForm { suitable: offered, .. }))) = rig.app.modal()
        else {
            panic!("no dialog")
        };
        assert_eq!((offered.contains(&Algorithm::Jps), offered.len()), (suits_jumps, 10 + usize::from(suits_jumps)));
    }
}

#[test]
fn time_for_which_the_window_was_away_is_not_played_even_with_no_update_meanwhile() {
    let mut rig = Rig::new();
    rig.play("A A/B B");
    rig.wait(1);
    rig.app.set_focus(false);
    rig.app.set_focus(true);
    rig.wait(600);
    assert_eq!(rig.round().elapsed(), Duration::from_secs(2));
    rig.wait(1);
    assert_eq!(rig.round().elapsed(), Duration::from_secs(3));
}

#[test]
fn live_solving_offers_tints_only_where_it_has_them() {
    for (side, has_tints) in [(16, true), (1024, false)] {
        let mut rig = Rig::new();
        rig.blank_maze(side, side);
        rig.send(Setting::Algorithm(crate::maze::Algorithm::Shortest));
        rig.send(Setting::SolvesLive(true));
        rig.wait(0);
        let finding = &*rig.app.tabs().maze().overlay().unwrap().finding;
        let maze::Finding::Searched { tinted, route: Some(_), .. } = finding else { panic!("no path") };
        assert_eq!(tinted.is_some(), has_tints);
    }
}
