//! One maze of a book.

use std::sync::Arc;

use crate::Result;
use crate::choice::Choice;
use crate::maze::{Algorithm, Solver};
use crate::picture::svg::Svg;
use crate::picture::{Finish, Palette, Point, Shape, maze, rooms};
use crate::rooms::{AnyMaze, EndPicture, Level, RoomMaze, Story};

/// No page shows a longer side, in rooms or cells.
const LONGEST_SIDE: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// With none, it goes by its number alone.
    pub(crate) title: String,
    maze: AnyMaze,
    level: Level,
}

impl Puzzle {
    /// Fails for a maze that could not be solved on paper.
    pub(crate) fn of(mut maze: AnyMaze) -> Result<Self> {
        let size = match &maze {
            AnyMaze::Cells(maze) if maze.has_costs() => return Err(error!(Unsuitable, "book-costs")),
            AnyMaze::Cells(maze) => maze.size(),
            AnyMaze::Rooms(maze) => maze.lattice.span(),
        };
        if size.longest_side() > LONGEST_SIDE {
            return Err(error!(TooLarge, "book-maze-limit", most = LONGEST_SIDE));
        }
        if let AnyMaze::Cells(maze) = &mut maze {
            // A page shows the walls alone, so a book keeps no photo that they were read from.
            Arc::make_mut(maze).underlay = None;
        }
        let has_way = match &maze {
            AnyMaze::Cells(maze) => Solver::new(maze).solve(Algorithm::Shortest)?.route().is_some(),
            AnyMaze::Rooms(maze) => maze.route().is_some(),
        };
        if !has_way {
            return Err(error!(Unsuitable, "book-no-way"));
        }
        Ok(Self { title: String::new(), level: maze.measure().unwrap_or_default().level(), maze })
    }

    pub(crate) fn of_rooms(maze: RoomMaze) -> Result<Self> {
        Self::of(AnyMaze::Rooms(Arc::new(maze)))
    }

    pub(crate) fn maze(&self) -> &AnyMaze {
        &self.maze
    }

    pub(crate) fn rooms(&self) -> Option<&RoomMaze> {
        if let AnyMaze::Rooms(maze) = &self.maze { Some(maze) } else { None }
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn id(&self) -> Option<&str> {
        self.rooms()?.id.as_deref()
    }

    pub(super) fn caption(&self) -> &str {
        self.rooms().map_or("", |maze| maze.dress.caption.trim())
    }

    pub(super) fn has_art(&self) -> bool {
        self.rooms().is_some_and(|maze| maze.dress.figures.iter().any(|own| matches!(own, Some(EndPicture::Art(_)))))
    }

    /// Puts a story's line into the language of the moment.
    pub(super) fn retell(&mut self) {
        if let (Some(story), AnyMaze::Rooms(maze)) = (Story::told_by(self.caption()), &mut self.maze) {
            Arc::make_mut(maze).dress.caption = story.label().to_string();
        }
    }

    /// A key is small, and needs its room for the route.
    pub(super) fn without_figures(&self) -> Self {
        let mut plain = self.clone();
        if let AnyMaze::Rooms(maze) = &mut plain.maze {
            Arc::make_mut(maze).dress.figures = [None, None];
        }
        plain
    }

    /// The corners of its drawing, in rooms or cells.
    pub(super) fn bounds(&self) -> [Point; 2] {
        match &self.maze {
            AnyMaze::Rooms(maze) => rooms::bounds(maze, 0.25),
            AnyMaze::Cells(maze) => {
                let corner = Point { x: maze.size().cols() as f32, y: maze.size().rows() as f32 };
                [Point { x: -1.0, y: -1.0 }, corner.plus(1.0, 1.0)]
            }
        }
    }

    /// `scale` is the points that a room or a cell will take.
    pub(super) fn draw(&self, is_solved: bool, scale: f32, palette: &Palette, svg: &mut Svg) -> Result<()> {
        // A small maze is drawn large, and its walls are not to grow in step.
        let thickness = (3.2 / scale).min(rooms::WALL);
        match &self.maze {
            AnyMaze::Rooms(maze) => {
                let route = if is_solved { maze.route().unwrap_or_default() } else { Vec::new() };
                rooms::draw(maze, rooms::FloorMarks { route: &route, marks: None }, Some(thickness), palette, svg);
            }
            AnyMaze::Cells(cells) => {
                maze::thin_walls(cells, 2.0 * thickness, palette.wall, svg);
                if is_solved && let Some(route) = Solver::new(cells).solve(Algorithm::Shortest)?.route() {
                    svg.shape(&Shape::line(route.corners().map(Point::middle).collect(), 0.4, palette.trail));
                }
                svg.shape(&Shape::disc(Point::middle(cells.start()), 0.7, palette.start));
                let mut flags = Vec::new();
                cells.goals().iter().for_each(|&goal| maze::goal(goal, 1.0, palette, &mut flags));
                flags.iter().for_each(|shape| svg.shape(shape));
            }
        }
        Ok(())
    }

    pub(crate) fn titled(self, title: String) -> Result<Self> {
        if title.chars().count() > Finish::LONGEST_HEADING {
            return Err(error!(TooLarge, "title-limit", most = Finish::LONGEST_HEADING));
        }
        Ok(Self { title, ..self })
    }
}
