//! Makes a maze of rooms from its recipe, or some of one afresh. An ID gives the same maze in every release, so the
//! steps for a recipe must not change.

use super::fill::Filling;
use super::lattice::{Lattice, Layout, Room};
use super::level::Level;
use super::mask::Mask;
use super::maze::{End, RoomMaze};
use super::recipe::{Hardness, KINDS, RoomRecipe};
use super::spell;
use crate::Result;
use crate::control::Control;
use crate::rng::{Fingerprint, Rng};

/// A whole round maze is entered at the top and ends in its middle. Any other runs from top left to bottom right.
fn usual_ends(maze: &RoomMaze, is_whole: bool) -> Option<[End; 2]> {
    let lattice = &maze.lattice;
    let outer = || maze.rooms().flat_map(|room| lattice.walls(room)).filter(|&wall| maze.beyond(wall).is_none());
    if is_whole && lattice.layout() == Layout::Round {
        return Some([End::Gap(outer().next()?), End::Inside(Room::at(0))]);
    }
    // Height counts a little more, so that gaps are in the top and the bottom. Rounding hides how platforms differ.
    let along = |wall: &_| ((lattice.wall_middle(*wall).x + 1.1 * lattice.wall_middle(*wall).y) * 16.0).round() as i64;
    Some([End::Gap(outer().min_by_key(along)?), End::Gap(outer().max_by_key(along)?)])
}

impl RoomRecipe {
    /// The rooms with all their walls closed, and the fingerprint of any shape that they or their route have.
    fn site(&self, mask: Option<&Mask>) -> Result<(RoomMaze, Option<Fingerprint>)> {
        let lattice = Lattice::new(self.layout, self.rows, self.cols)?;
        let is_covered = match mask {
            Some(mask) if self.shapes_route => mask.cover(&lattice, spell::margin(&lattice))?,
            Some(mask) => mask.rooms_on(&lattice)?,
            None => vec![true; lattice.len()],
        };
        let shape = mask.map(|_| Fingerprint::of(is_covered.iter().map(|&is_covered| is_covered.into())));
        match (self.shape, shape) {
            (Some(_), None) => return Err(error!(BadArgument, "id-needs-mask")),
            (Some(wanted), Some(given)) if wanted != given => return Err(error!(BadArgument, "id-other-mask")),
            _ => {}
        }
        if mask.is_some() && self.shapes_route {
            return Ok((spell::site(lattice, &is_covered, &mut Rng::new(self.seed))?, shape));
        }
        let mut closed = RoomMaze::closed(lattice, &is_covered);
        closed.ends = usual_ends(&closed, mask.is_none()).unwrap_or(closed.ends);
        Ok((closed, shape))
    }

    /// The rooms alone, with every wall or with only the outer one.
    pub(crate) fn blank(&self, mask: Option<&Mask>, has_walls: bool) -> Result<RoomMaze> {
        let (mut maze, _) = self.site(mask)?;
        for room in maze.rooms().collect::<Vec<_>>() {
            maze.lattice.walls(room).for_each(|wall| maze.set_open(wall, !has_walls));
        }
        Ok(maze)
    }

    pub(crate) fn generate(&self, mask: Option<&Mask>, control: &Control) -> Result<RoomMaze> {
        if !KINDS.contains(&self.kind) {
            return Err(error!(BadArgument, "rooms-kind", kind = self.kind.to_string()));
        } else if self.loops > 1000 {
            return Err(error!(BadArgument, "loops-range"));
        }
        let ((site, shape), rng) = (self.site(mask)?, &mut Rng::new(self.seed));
        let mut maze = match self.hardness {
            Hardness::Any => self.ungraded(&site, rng, control)?,
            Hardness::Graded(grade) => self.graded(&site, grade, rng, control)?,
            Hardness::Level(level) => {
                let filling = Filling { route: &site.sketch, kind: self.kind, ..Filling::of(&site, level) };
                Filling { loops: self.loops, ..filling }.run(rng, control)?
            }
        };
        maze.id = Some(Self { shape, ..*self }.to_string());
        Ok(maze)
    }
}

impl RoomMaze {
    pub(crate) fn recipe(&self) -> Option<RoomRecipe> {
        self.id.as_ref()?.parse().ok()
    }

    /// With new walls between the given rooms, or between all. Locked rooms keep theirs, and a drawn route is kept.
    pub(crate) fn rolled(&self, within: Option<&[Room]>, level: Level, seed: u64, control: &Control) -> Result<Self> {
        let is_untouched = within.is_none() && self.locked.is_empty() && self.sketch.is_empty();
        if let Some(recipe) = self.recipe().filter(|recipe| is_untouched && recipe.shape.is_none()) {
            let mut maze = RoomRecipe { hardness: Hardness::Level(level), seed, ..recipe }.generate(None, control)?;
            maze.dress = self.dress.clone();
            return Ok(maze);
        }
        let mut site = self.clone();
        site.id = None;
        let mut is_loose = vec![within.is_none(); self.lattice.len()];
        within.into_iter().flatten().for_each(|room| is_loose[room.index()] = true);
        self.locked.iter().for_each(|room| is_loose[room.index()] = false);
        let route = match within {
            None => site.complete_sketch(),
            // A route that has been filled in already runs on through the rooms that change.
            Some(_) if self.follows_sketch() => self.route().unwrap_or_default(),
            Some(_) => Vec::new(),
        };
        Filling { is_loose, route: &route, ..Filling::of(&site, level) }.run(&mut Rng::new(seed), control)
    }
}
