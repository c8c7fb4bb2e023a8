//! What is worked out about a maze of rooms whenever it changes.

use crate::grid::{Grid, Point, Pos, Size};
use crate::photo::Photo;
use crate::picture::Palette;
use crate::rooms::{Blockage, Faults, Measure, Room, RoomMaze};

/// More rooms than this are never in view as lines. A picture stands in for them.
pub(crate) const MOST_IN_VIEW: usize = 12_000;

pub(crate) struct Survey {
    pub(crate) rooms: usize,
    pub(crate) route: Option<Vec<Room>>,
    /// Why there is no route.
    pub(crate) blockage: Option<Blockage>,
    pub(crate) measure: Option<Measure>,
    pub(crate) faults: Faults,
    /// The whole maze, within the box of its extent.
    pub(crate) overview: Photo,
}

impl Survey {
    pub(super) fn of(maze: &RoomMaze, palette: &Palette) -> Self {
        let route = maze.route();
        let (measure, faults) = (maze.measure(), Faults::of(maze, route.as_deref().unwrap_or_default()));
        let blockage = route.is_none().then(|| Blockage::of(maze));
        Self { rooms: maze.rooms().count(), route, blockage, measure, faults, overview: overview(maze, palette) }
    }
}

/// Each wall adds ink to the pixels along it, which is far quicker than stroking millions of lines.
pub(in crate::app) fn overview(maze: &RoomMaze, palette: &Palette) -> Photo {
    let extent = maze.lattice.extent();
    let scale = ((Photo::KEPT_SIDE - 1) as f32 / extent.x.max(extent.y)).min(6.0);
    let size = Size::known((extent.y * scale) as usize + 1, (extent.x * scale) as usize + 1);
    let (mut ink, dose) = (Grid::filled(size, 0u8), (28.0 * scale * scale).clamp(20.0, 150.0) as u8);
    let mut draw = |line: &[Point]| {
        for ends in line.windows(2) {
            let steps = (ends[0].distance(ends[1]) * scale).ceil().max(1.0);
            for step in 0..steps as usize {
                let Point { x, y } = ends[0].toward(ends[1], (step as f32 + 0.5) / steps);
                let pixel = &mut ink[size.clamp(Pos::new((y * scale) as i32, (x * scale) as i32))];
                *pixel = pixel.saturating_add(dose);
            }
        }
    };
    maze.rooms().for_each(|room| maze.wall_lines(room, &mut draw));
    let shades: Vec<_> =
        (0..=u8::MAX).map(|ink| palette.floor.mix(palette.wall, (f32::from(ink) / 170.0).min(1.0)).rgb()).collect();
    Photo::new(ink.map(|ink| shades[usize::from(ink)]))
}
