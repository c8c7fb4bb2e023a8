//! Turns each input into the one function that carries it out.

use super::command::{Chord, Command};
use super::dialog::Dialog;
use super::edit::{Editable, Tool, Whole, transform};
use super::jobs::Task;
use super::maze_mode::Study;
use super::saving::Output;
use super::{App, Request, Scene};
use crate::formats::Mode;
use crate::formats::write::Format;
use crate::grid::{Dir, Pos};
use crate::link::round::Occasion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Command(Command),
    Key(Chord),
    /// The cell may be off the board.
    Press(Pos, Button),
    Drag(Pos),
    Release,
    Paste(String),
    Open(std::path::PathBuf),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl App {
    pub(super) fn handle(&mut self, input: Input) {
        match input {
            Input::Release => with_editor!(&mut self, editor => editor.release()),
            Input::Command(Command::Quit) if self.picking.is_none() => self.quit(&[]),
            Input::Open(path) if self.picking.is_none() && self.dialogs.iter().all(Dialog::is_idle) => {
                self.dialogs.clear();
                self.open(path, None);
            }
            Input::Open(_) => self.warn(msg!("answer-first")),
            // What was queued before a dialog opened was not meant for it.
            _ if !self.dialogs.is_empty() || self.picking.is_some() => {}
            Input::Command(command) => self.run(command),
            Input::Key(chord) => self.key(chord),
            Input::Press(pos, button) => {
                with_editor!(&mut self, editor => editor.shows_cursor = false);
                self.press(pos, button);
            }
            Input::Drag(pos) if self.scene() == Scene::Editing => with_editor!(&mut self, editor => editor.drag(pos)),
            Input::Drag(_) => {}
            Input::Paste(text) => self.paste(text),
        }
    }

    fn key(&mut self, chord: Chord) {
        let plain = self.command_for(Chord { shift: false, ..chord });
        match self.command_for(chord) {
            Some(command) => self.run(command),
            // With Shift, an arrow key draws as it moves.
            None if self.scene() == Scene::Editing && plain.and_then(side).is_some() => {
                self.press(with_editor!(&self, editor => editor.cursor), Button::Left);
                if let Some(command) = plain {
                    self.run(command);
                }
                with_editor!(&mut self, editor => editor.release());
            }
            None => {}
        }
    }

    fn press(&mut self, pos: Pos, button: Button) {
        match (self.scene(), self.mode) {
            (Scene::Playing, _) => self.press_tile(pos, button),
            (Scene::Editing, Mode::Link) if self.link.editor.is_checking() && button == Button::Left => {
                self.pick_for_check(pos)
            }
            (Scene::Editing, _) => with_editor!(&mut self, editor => {
                if editor.has_large_selection() && editor.selection.take().is_some_and(|area| area.contains(pos)) {
                    return self.warn(msg!("selection-limit"));
                }
                let whole = editor.press(pos, button);
                if let Some(whole) = whole { self.edit_whole(whole); }
            }),
            _ => {}
        }
    }

    /// Changes the whole board as one undo step, off the window's thread.
    pub(super) fn edit_whole<B: Editable>(&mut self, change: Whole<B>) {
        let editor = B::editor(self);
        editor.cancel_gesture();
        let board = editor.document.shared();
        self.jobs.start(
            Task::Edit,
            move |control| change(&board, control).map(|changed| (changed != *board).then_some(changed)),
            |app, changed| {
                let editor = B::editor(app);
                let size = editor.document.board().grid().size();
                if let Some(changed) = changed {
                    editor.document.replace(changed);
                }
                if editor.document.board().grid().size() != size {
                    editor.selection = None;
                }
            },
        );
    }

    pub(crate) fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        let keeps_gesture = [Command::Act, Command::Back, Command::ZoomIn, Command::ZoomOut, Command::Fit];
        if !keeps_gesture.contains(&command) && side(command).is_none() {
            with_editor!(&mut self, editor => editor.cancel_gesture());
        }
        match self.scene() {
            Scene::Playing if self.run_in_round(command) => {}
            Scene::Editing if self.run_in_editor(command) => {}
            Scene::Watching | Scene::Replaying if self.run_on_timeline(command) => {}
            Scene::Walking if self.run_in_walk(command) => {}
            _ => self.run_anywhere(command),
        }
    }

    fn run_in_editor(&mut self, command: Command) -> bool {
        with_editor!(&mut self, editor => match command {
            Command::Undo => editor.document.undo(),
            Command::Redo => editor.document.redo(),
            Command::SelectAll => editor.select_all(),
            Command::Erase if editor.has_large_selection() => {
                let whole = transform::erase(editor);
                self.edit_whole(whole);
            }
            Command::Erase => editor.erase(),
            Command::Cut | Command::Copy if editor.has_large_selection() => self.warn(msg!("selection-limit")),
            Command::Cut | Command::Copy if editor.selection.is_some() => {
                self.requests.extend(editor.copy().map(Request::Copy));
                if command == Command::Cut {
                    editor.erase();
                }
            }
            Command::Resize => self.dialogs.push(Dialog::resize(editor.size())),
            Command::Act if editor.is_busy() => editor.finish_gesture(),
            Command::Act => {
                let (cursor, is_click) = (editor.cursor, !matches!(editor.tool, Tool::Line | Tool::Rectangle | Tool::Select));
                editor.shows_cursor = true;
                self.press(cursor, Button::Left);
                if is_click {
                    self.handle(Input::Release);
                }
            }
            Command::Back if editor.is_busy() => editor.cancel_gesture(),
            Command::Back => {
                editor.selection = None;
                self.forget_results(self.mode);
            }
            _ => match (command.tool(), side(command), transform::of(command, editor)) {
                (Some(tool), ..) => editor.take_up(tool),
                (_, Some(dir), _) => {
                    editor.move_cursor(dir);
                    self.requests.push(Request::ShowCursor);
                }
                (.., Some(whole)) => self.edit_whole(whole),
                _ => return false,
            },
        });
        true
    }

    pub(super) fn forget_results(&mut self, mode: Mode) {
        self.jobs.cancel(Task::Search(mode));
        self.jobs.cancel(Task::Record(mode));
        if mode == Mode::Maze { self.maze.forget() } else { self.link.forget() }
    }

    pub(super) fn show(&mut self, mode: Mode, is_designing: bool) {
        with_editor!(&mut self, editor => editor.cancel_gesture());
        self.mode = mode;
        if mode == Mode::Link {
            self.is_designing = is_designing;
        }
    }

    fn run_anywhere(&mut self, command: Command) {
        let is_in_play = self.mode == Mode::Link && !self.is_designing;
        match command {
            Command::New if !is_in_play => self.dialogs.push(Dialog::new_board(self.mode)),
            Command::New | Command::NewRound => self.dialogs.push(Dialog::NewRound { id: String::new() }),
            Command::Generate => self.dialogs.push(Dialog::generate()),
            Command::Open => self.ask_to_open(),
            Command::ReadAgain => {
                if let Some(import) = self.imported.clone() {
                    self.preview(import);
                }
            }
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_where(Output::Board { then: None }),
            Command::Export => self.dialogs.push(Dialog::export(self.settings.style)),
            Command::ExportSteps => self.ask_where(Output::Steps),
            Command::ExportGif => self.ask_where(Output::Gif),
            Command::Quit => self.quit(&[]),
            Command::Copy => self.copy_as(Format::Drawing),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Solve if self.mode == Mode::Maze => self.solve_maze(),
            Command::Solve => self.solve_board(),
            Command::Watch if self.mode == Mode::Maze => self.watch_searches(&[self.settings.algorithm]),
            Command::Watch => self.watch_link(),
            Command::Compare => self.dialogs.push(Dialog::Compare),
            Command::Walk => self.start_walk(),
            Command::HeatMap => self.study(Study::Heat),
            Command::ShortestCells => self.study(Study::ShortestCells),
            Command::AllPaths => self.list_paths(),
            Command::RemoveWalls => self.maze.remove_walls_in_the_way(),
            Command::CopyPath => self.copy_path(),
            Command::WallsToStones => self.walls_to_stones(),
            Command::Campaign => self.dialogs.push(Dialog::Campaign),
            Command::Daily => self.start_round(Occasion::Daily(super::rounds::today())),
            Command::PlayBoard => self.play_edited_board(),
            Command::DealOnShape => self.start_round(Occasion::OwnBoard),
            Command::Scores => self.dialogs.push(Dialog::Scores),
            Command::Mute => self.settings.is_muted ^= true,
            Command::ShowMaze => self.show(Mode::Maze, false),
            Command::ShowPlay => self.show(Mode::Link, false),
            Command::ShowDesign => self.show(Mode::Link, true),
            Command::ZoomIn => self.requests.push(Request::Zoom(1.4)),
            Command::ZoomOut => self.requests.push(Request::Zoom(1.0 / 1.4)),
            Command::Fit => self.requests.push(Request::Fit),
            Command::FullScreen => self.requests.push(Request::FullScreen),
            Command::HowTo => self.dialogs.push(Dialog::HowTo),
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            Command::About => self.dialogs.push(Dialog::About),
            _ => {}
        }
    }
}

/// The direction of an arrow-key command.
pub(super) fn side(command: Command) -> Option<Dir> {
    [Command::Right, Command::Down, Command::Left, Command::Up]
        .iter()
        .position(|&own| own == command)
        .map(|side| Dir::FOUR[side])
}
