//! Whole pictures of a board, as SVG, PNG and PDF files.

use std::io::Write;

use resvg::tiny_skia::{ColorU8, Pixmap, Transform};

use super::link::{TilePainter, TileSet};
use super::pdf::Pdf;
use super::svg::{self, Svg};
use super::{Color, Finish, Palette, Point, Shape, Style, bitmap, embedded, lettering, link, maze, original, rooms};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Pos, Size};
use crate::link::{Board, Link, Pair};
use crate::maze::{Cell, Maze};
use crate::observe::{Mark, Marks};
use crate::photo::{Photo, Underlay};
use crate::rooms::{Room, RoomMaze, Wall};
use crate::vision::route;

/// Past these sides a maze, or a board of tiles, has no room for arrows or faces.
const DETAILED_MAZE: usize = 400;
const DETAILED_BOARD: usize = 100;
const LONGEST_SVG: usize = 2048;
const MOST_DRAWN_ROOMS: usize = 250_000;

#[derive(Clone, Copy)]
pub(crate) enum BoardToDraw<'a> {
    Maze(&'a Maze),
    /// A maze that is being generated, and has no ends yet.
    Site(&'a Maze),
    Rooms {
        maze: &'a RoomMaze,
        route: &'a [Room],
        in_the_way: &'a [Wall],
    },
    Link {
        board: &'a Board,
        set: TileSet,
        line: Option<&'a Link>,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    pub(crate) subject: BoardToDraw<'a>,
    pub(crate) marks: Option<&'a Marks>,
    /// Drawn last.
    pub(crate) on_top: &'a [Shape],
    pub(crate) style: Style,
    pub(crate) title: &'a str,
    /// The moves that clear a board of tiles.
    pub(crate) moves: &'a [Pair],
    pub(crate) own_faces: &'a [Photo],
    pub(crate) finish: &'a Finish,
    /// The native file, for a picture file to carry.
    pub(crate) native: Option<&'a str>,
}

impl<'a> Picture<'a> {
    pub(crate) fn of(subject: BoardToDraw<'a>, style: Style, title: &'a str) -> Self {
        Self {
            subject,
            marks: None,
            on_top: &[],
            style,
            title,
            moves: &[],
            own_faces: &[],
            finish: Finish::USUAL,
            native: None,
        }
    }

    pub(crate) fn size(&self) -> Size {
        match self.subject {
            BoardToDraw::Maze(maze) | BoardToDraw::Site(maze) => maze.size(),
            BoardToDraw::Link { board, .. } => board.size(),
            BoardToDraw::Rooms { maze, .. } => maze.lattice.size(),
        }
    }

    fn is_detailed(&self) -> bool {
        match self.subject {
            BoardToDraw::Rooms { .. } => true,
            BoardToDraw::Link { .. } => self.size().longest_side() <= DETAILED_BOARD,
            _ => self.size().longest_side() <= DETAILED_MAZE,
        }
    }

    fn mark(&self, pos: Pos) -> Mark {
        let mark = self.marks.map_or(Mark::NONE, |marks| marks.get(pos));
        // An answer key shows the path alone.
        if self.style == Style::Print && mark.as_arrow().is_none() { Mark::NONE } else { mark }
    }

    /// A cell's colour where there is no room for anything else.
    fn distant_color(&self, pos: Pos, palette: &Palette) -> Color {
        match self.subject {
            BoardToDraw::Maze(_) if self.mark(pos).as_arrow().is_some() => palette.trail,
            BoardToDraw::Maze(maze) | BoardToDraw::Site(maze) => palette.cell(maze.cell(pos), self.mark(pos)),
            BoardToDraw::Link { board, .. } => link::distant_color(board.piece(pos), palette),
            BoardToDraw::Rooms { .. } => palette.floor,
        }
    }

    /// The corners of the board with its margin.
    fn frame(&self) -> [Point; 2] {
        let margin = match self.subject {
            BoardToDraw::Rooms { maze, .. } => return rooms::sheet(maze),
            BoardToDraw::Link { .. } => 1.25,
            _ if self.has_thin_walls() => 1.0,
            _ => 0.5,
        };
        let corner = Point { x: self.size().cols() as f32, y: self.size().rows() as f32 };
        let (wideness, beside) = (self.wideness(), margin + (self.wideness() - 1.0) / 2.0);
        [Point { x: -beside, y: -margin }, Point { x: corner.x * wideness + beside, y: corner.y + margin }]
    }

    /// Tiles are as wide as their words need, unless they lie among tinted cells.
    fn wideness(&self) -> f32 {
        match self.subject {
            BoardToDraw::Link { board, .. } if self.marks.is_none() && self.is_detailed() => board.words.wideness(),
            _ => 1.0,
        }
    }

    fn has_own_words(&self) -> bool {
        let has_caption = matches!(self.subject, BoardToDraw::Rooms { maze, .. } if !maze.dress.caption.is_empty());
        has_caption || !self.finish.heading.is_empty()
    }

    fn has_thin_walls(&self) -> bool {
        self.style == Style::Print || self.finish.wall_thickness.is_some()
    }

    /// The drawing, at most `longest` pixels across, and with any caption under it.
    pub(crate) fn svg(&self, longest: f32, caption: Option<&str>) -> Result<String> {
        let (size, palette) = (self.size(), &self.finish.palette(self.style));
        if size.longest_side() > LONGEST_SVG {
            return Err(error!(TooLarge, "svg-limit"));
        } else if matches!(self.subject, BoardToDraw::Rooms { maze, .. } if maze.rooms().count() > MOST_DRAWN_ROOMS) {
            return Err(error!(TooLarge, "rooms-picture-limit"));
        }
        let [first, last] = self.frame();
        let (width, height, centre) = (last.x - first.x, last.y - first.y, first.x.midpoint(last.x));
        let has_words = matches!(self.subject, BoardToDraw::Link { board, .. } if !board.words.is_empty());
        let head = if self.finish.heading.trim().is_empty() { 0.0 } else { 0.1 * width };
        let span = width.max(height + head);
        let usual = (longest / span).floor().clamp(1.0, if has_words { 160.0 } else { 64.0 });
        let scale = self.finish.side.map_or(usual, |side| side as f32 / span);
        let foot = if caption.is_some() { 30.0 / scale } else { 0.0 };
        let (min, max) = (first.plus(0.0, -head), last.plus(0.0, foot));
        let mut svg = Svg::new(min, max, scale, palette.ground, self.title);
        let mut shapes = Vec::new();
        if head > 0.0 {
            let middle = Point { x: centre, y: first.y - 0.4 * head };
            lettering::set(
                &self.finish.heading,
                middle,
                (0.9 * width, 0.8 * head),
                0.5 * head,
                palette.text,
                &mut shapes,
            );
        }
        let (heading, wideness) = (shapes.len(), self.wideness());
        match self.subject {
            BoardToDraw::Rooms { maze, route, in_the_way } => {
                rooms::draw(
                    maze,
                    rooms::FloorMarks { route, marks: self.marks },
                    self.finish.wall_thickness,
                    palette,
                    &mut svg,
                );
                rooms::caption(maze, palette.text, &mut shapes);
                shapes.extend(rooms::breaches(maze, in_the_way, 1.0, palette));
            }
            _ if !self.is_detailed() => svg.cells(Area::of(size), |pos| Some(self.distant_color(pos, palette))),
            BoardToDraw::Maze(maze) | BoardToDraw::Site(maze) => self.maze_cells(maze, scale, &mut svg, &mut shapes),
            BoardToDraw::Link { board, set, .. } => self.tiles(
                TilePainter { own_faces: self.own_faces, wideness, ..TilePainter::new(board, set, palette) },
                &mut svg,
                &mut shapes,
            ),
        }
        match self.subject {
            BoardToDraw::Maze(maze) => {
                maze::ends(maze, self.marks, Area::of(size), (12.0 / scale).max(1.0), palette, &mut shapes)
            }
            BoardToDraw::Link { board, line, .. } => self.link_answer(board, line, &mut shapes),
            BoardToDraw::Site(_) | BoardToDraw::Rooms { .. } => {}
        }
        shapes.extend_from_slice(self.on_top);
        let of_board = shapes.split_off(heading);
        shapes.extend(
            of_board.into_iter().map(|shape| shape.mapped(1.0, |point| Point { x: point.x * wideness, ..point })),
        );
        let middle = Point { x: centre, y: max.y - 0.6 * foot };
        shapes.extend(caption.map(|text| Shape::Text {
            middle,
            size: 0.55 * foot,
            text: text.to_owned(),
            color: palette.text,
        }));
        shapes.iter().for_each(|shape| svg.shape(shape));
        Ok(svg.finish())
    }

    fn maze_cells(&self, maze: &Maze, scale: f32, svg: &mut Svg, shapes: &mut Vec<Shape>) {
        let (area, palette, is_thin) = (Area::of(maze.size()), &self.finish.palette(self.style), self.has_thin_walls());
        svg.cells(area, |pos| {
            let cell = if is_thin && !maze.cell(pos).is_floor() { Cell::FLOOR } else { maze.cell(pos) };
            Some(palette.cell(cell, self.mark(pos)))
        });
        if is_thin {
            maze::thin_walls(maze, self.finish.wall_thickness.unwrap_or(0.2), palette.wall, svg);
        } else if scale >= 10.0 {
            let (right, bottom) = (maze.size().cols() as f32, maze.size().rows() as f32);
            let down = (1..maze.size().cols()).map(|x| [(x as f32, 0.0), (x as f32, bottom)]);
            let across = (1..maze.size().rows()).map(|y| [(0.0, y as f32), (right, y as f32)]);
            shapes.extend(
                down.chain(across)
                    .map(|ends| Shape::line(ends.map(|(x, y)| Point { x, y }).into(), 1.0 / scale, palette.grid)),
            );
        }
        if scale >= 12.0 {
            maze::costs(maze, self.marks, area, palette, shapes);
        }
        if let Some(marks) = self.marks {
            maze::mark_signs(marks, area, palette, shapes);
        }
    }

    fn tiles(&self, look: TilePainter, svg: &mut Svg, shapes: &mut Vec<Shape>) {
        let (width, height, area) =
            (self.size().cols() as f32 * look.wideness, self.size().rows() as f32, Area::of(self.size()).grown(1));
        let middle = Point { x: width / 2.0, y: height / 2.0 };
        svg.shape(&Shape::Plate {
            middle,
            width: width + 0.3,
            height: height + 0.3,
            radius: 0.25,
            color: look.palette.table,
        });
        svg.cells(area, |pos| look.palette.mark(self.mark(pos)));
        self.size().positions().for_each(|pos| look.cell(pos, None, shapes));
        if let Some(marks) = self.marks {
            maze::mark_signs(marks, area, look.palette, shapes);
        }
    }

    fn link_answer(&self, board: &Board, line: Option<&Link>, shapes: &mut Vec<Shape>) {
        let palette = &self.finish.palette(self.style);
        match (line, self.moves) {
            (Some(line), []) => link::checked_line(line, board.rules, palette, shapes),
            (Some(line), _) => shapes.extend(link::line(line.corners(), 1.0, palette.line, false)),
            (None, _) => {}
        }
        if !self.moves.is_empty() {
            link::move_numbers(board, self.moves, palette, shapes);
        }
    }

    /// The board's picture, and the cells under which it shows.
    fn underlay(&self) -> Result<(&'a Underlay, Area)> {
        match self.subject {
            BoardToDraw::Maze(maze @ Maze { underlay: Some(underlay), .. }) => Ok((underlay, maze.pictured_area())),
            BoardToDraw::Link { board: board @ Board { underlay: Some(underlay), .. }, .. } => {
                Ok((underlay, board.pictured_area()))
            }
            _ => Err(error!(BadArgument, "no-original")),
        }
    }

    /// The answer in the picture's pixels, over the picture itself or over nothing.
    fn answer_svg(&self, has_photo: bool) -> Result<String> {
        let ((underlay, shown), mut shapes) = (self.underlay()?, Vec::new());
        match self.subject {
            BoardToDraw::Maze(maze) | BoardToDraw::Site(maze) => {
                let path = self.marks.map(|marks| original::marked_path(maze, marks)).unwrap_or_default();
                original::route(&route::course(maze, &path), &mut shapes);
                original::ends(maze, 0.75 * original::corridor(maze), self.style.palette(), &mut shapes);
            }
            BoardToDraw::Link { board, line, .. } => self.link_answer(board, line, &mut shapes),
            BoardToDraw::Rooms { .. } => {}
        }
        let part = underlay.pixels_under(shown);
        let (min, max) = (Point::middle(part.first).plus(-0.5, -0.5), Point::middle(part.last).plus(0.5, 0.5));
        let mut svg = Svg::new(min, max, 1.0, Color::default(), self.title);
        if has_photo {
            let photo = underlay.as_stored().shown_photo(shown);
            let (width, height) = (photo.size().cols() as f32, photo.size().rows() as f32);
            svg.shape(&Shape::Photo { middle: Point { x: width / 2.0, y: height / 2.0 }, width, height, photo });
        }
        shapes.into_iter().for_each(|shape| svg.shape(&original::placed(shape, underlay.placement)));
        Ok(svg.finish())
    }

    /// The part of the picture that the board shows, with all the pixels that it has, and the answer on it.
    fn answered_original(&self) -> Result<Pixmap> {
        let (underlay, shown) = self.underlay()?;
        let (photo, part) = (underlay.shown_photo(shown), underlay.pixels_under(shown));
        let pixels = photo.pixels().part(photo.own_pixels_in(part));
        let size = pixels.size();
        let mut pixmap =
            Pixmap::new(size.cols() as u32, size.rows() as u32).ok_or_else(|| error!(TooLarge, "svg-limit"))?;
        for (target, &[red, green, blue]) in pixmap.pixels_mut().iter_mut().zip(pixels.cells()) {
            *target = ColorU8::from_rgba(red, green, blue, 255).premultiply();
        }
        let drawn = part.size();
        let scale =
            Transform::from_scale(size.cols() as f32 / drawn.cols() as f32, size.rows() as f32 / drawn.rows() as f32);
        resvg::render(&svg::parse(&self.answer_svg(false)?)?, scale, &mut pixmap.as_mut());
        Ok(pixmap)
    }

    /// A pixel for each cell.
    fn write_plain_png(&self, file: &mut dyn Write, control: &Control) -> Result<()> {
        let (size, palette) = (self.size(), &self.finish.palette(self.style));
        let mut over: Vec<(Pos, Color)> = match self.subject {
            BoardToDraw::Maze(maze) if self.style != Style::Print => {
                maze.goals().iter().map(|&goal| (goal, palette.goal)).chain([(maze.start(), palette.start)]).collect()
            }
            BoardToDraw::Link { line: Some(line), .. } => {
                line.cells().into_iter().map(|pos| (pos, palette.line)).collect()
            }
            _ => Vec::new(),
        };
        over.retain(|&(pos, _)| size.contains(pos));
        over.sort_unstable_by(|a, b| b.cmp(a));
        let pixels_of_row = |row: usize| {
            let mut pixels: Vec<_> =
                (0..size.cols()).map(|col| self.distant_color(Pos::of(row, col), palette).rgb()).collect();
            while let Some((pos, color)) = over.pop_if(|(pos, _)| pos.row == row as i32) {
                pixels[pos.col as usize] = color.rgb();
            }
            pixels
        };
        bitmap::write(file, size, pixels_of_row, self.native, control)
    }

    /// The drawing at the size that a file gets.
    fn drawing(&self) -> Result<String> {
        match self.style {
            Style::Original => self.answer_svg(true),
            _ => self.svg((self.size().longest_side() as f32 * 10.0).clamp(1600.0, 4000.0), None),
        }
    }

    pub(crate) fn full_svg(&self) -> Result<String> {
        let drawing = self.drawing()?;
        Ok(self.native.map(|native| embedded::add_to_svg(&drawing, native)).unwrap_or(drawing))
    }

    /// One page, which lies on its side under a wide board.
    pub(crate) fn pdf(&self, control: &Control) -> Result<Vec<u8>> {
        const MARGIN: f32 = 36.0;
        let ([first, last], (short, long)) = (self.frame(), self.finish.paper.size());
        let mut pdf = Pdf::new(if self.finish.heading.is_empty() { self.title } else { &self.finish.heading });
        let is_wide = last.x - first.x > 1.15 * (last.y - first.y);
        pdf.add_page(&self.drawing()?, if is_wide { (long, short) } else { (short, long) }, MARGIN)?;
        control.check()?;
        pdf.finish()
    }

    #[cfg(feature = "gui")]
    pub(crate) fn preview(&self, side: u32) -> Result<Photo> {
        svg::photo(&self.drawing()?, side)
    }

    pub(crate) fn write_png(&self, file: &mut dyn Write, control: &Control) -> Result<()> {
        let pixmap = match self.style {
            Style::Original => self.answered_original()?,
            _ if self.has_own_words() || self.finish.side.is_some() => {
                svg::require_fonts(svg::parse(&self.drawing()?)?.root())?;
                svg::pixels(&self.drawing()?, None)?
            }
            _ if self.is_detailed() => svg::pixels(&self.drawing()?, None)?,
            _ => return self.write_plain_png(file, control),
        };
        let size = Size::known(pixmap.height() as usize, pixmap.width() as usize);
        let pixels_of_row = |row: usize| {
            let pixels = pixmap.pixels()[row * size.cols()..][..size.cols()].iter().map(|pixel| pixel.demultiply());
            pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
        };
        bitmap::write(file, size, pixels_of_row, self.native, control)
    }
}
