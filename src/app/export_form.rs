//! What is filled in to export a board, and what of it is there again the next time.

use super::snapshot::{Export, Snapshot};
use super::store::forms::ExportOptions;
use crate::formats::{FORMATS, Format, Mode, images, native};
use crate::picture::{Color, Finish, Paper, Style};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExportForm {
    pub(crate) export: Export,
    pub(crate) mode: Mode,
    /// Those that can hold the board.
    pub(crate) formats: Vec<Format>,
    pub(crate) has_picture: bool,
    board_name: String,
    /// As they were when it opened, with the style of the theme.
    last: (ExportOptions, Style),
}

impl ExportForm {
    pub(super) fn new(board: &Snapshot, mode: Mode, has_picture: bool, theme: Style, last: &ExportOptions) -> Self {
        let holds_it = |format: &Format| match mode {
            Mode::Maze => board.has_cells() || format.holds_rooms(),
            Mode::Link => format.holds_tiles(),
        };
        let is_offered = |format: &Format| format.extension.is_some() && *format != native::RON && holds_it(format);
        let formats: Vec<Format> = FORMATS.iter().copied().filter(is_offered).collect();
        let format = formats.iter().find(|format| format.extension == Some(&last.extension)).unwrap_or(&images::PNG);
        let style =
            if has_picture && !last.leaves_picture { Style::Original } else { last.style.parse().unwrap_or(theme) };
        let [wall, ground, route] =
            last.colors.map(|rgb| rgb.map(|[red, green, blue]| Color([red, green, blue, u8::MAX])));
        let finish = Finish {
            wall_thickness: last.wall_thickness.filter(|share| Finish::THICKNESSES.contains(share)),
            wall,
            ground,
            route,
            side: last.side.filter(|side| Finish::SIDES.contains(side)),
            paper: last.paper.parse().unwrap_or(Paper::A4),
            heading: if last.headed == board.title() { last.heading.clone() } else { String::new() },
        };
        let export = Export { format: *format, style, with_solution: !last.hides_solution, finish };
        Self { export, mode, formats, has_picture, board_name: board.title().to_owned(), last: (last.clone(), theme) }
    }

    pub(super) fn remembered(&self) -> ExportOptions {
        let (Export { format, style, with_solution, finish }, (last, theme)) = (&self.export, &self.last);
        let is_as_before = *style == Style::Original || last.style.is_empty() && style == theme;
        ExportOptions {
            extension: format.extension.unwrap_or_default().to_owned(),
            style: if is_as_before { last.style.clone() } else { style.to_string() },
            leaves_picture: if self.has_picture { *style != Style::Original } else { last.leaves_picture },
            hides_solution: !with_solution,
            wall_thickness: finish.wall_thickness,
            colors: [finish.wall, finish.ground, finish.route].map(|color| color.map(Color::rgb)),
            side: finish.side,
            paper: finish.paper.to_string(),
            heading: finish.heading.clone(),
            headed: self.board_name.clone(),
        }
    }
}
