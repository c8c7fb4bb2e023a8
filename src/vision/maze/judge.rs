//! Weighs the readings of a picture by the mazes that they give.
//!
//! People draw mazes with two ends, a way between them, floor that is in one piece, and few loops. A misreading
//! spoils one of these: a wall that is missed makes a loop, and one that is imagined cuts floor off. So the reading with
//! the least of such damage is the likeliest, and one with none at all cannot have missed or imagined any wall.

use std::collections::HashSet;

use super::clue::{Clue, Sign};
use super::ends::FoundEnds;
use super::layout::{GridProposal, Provenance, floor_at, nearest_floor};
use crate::grid::{Area, Dir, Point, Pos};
use crate::maze::{Algorithm, Maze, Solver};
use crate::photo::{Fit, PicturePoint};
use crate::ranking::{Ranked, rank};
use crate::text::Msg;
use crate::vision::blobs::{Blob, Blobs};
use crate::vision::planes::distance;

// The scores are in the units of a clue's weight, of which a gap in the outer wall has 2.
const FOR_EXACTNESS: f32 = 2.5;
const FOR_A_GRID: f32 = 1.2;
const FOR_AN_OPEN_GRID: f32 = 0.2;
const FOR_A_WAY: f32 = 1.0;
/// A person who gives both ends expects a way between them.
const FOR_A_WAY_BETWEEN_CLICKS: f32 = 3.0;
/// A walled map scores this whatever it shows, and so keeps its pixels unless another reading finds ends.
const OF_WALLED_PIXELS: f32 = 1.5;
const AGAINST_GOING_ROUND: f32 = 4.5;
/// For each doubling of the flaws.
const AGAINST_FLAWS: f32 = 0.35;
/// For all of the floor cut off, for all of the walls left out, and for a maze that is all wall.
const AGAINST_STRAY_FLOOR: f32 = 2.5;
const AGAINST_LEAVING_OUT: f32 = 6.0;
const AGAINST_THICK_WALLS: f32 = 8.0;
/// A reading that leaves out no more than a frame has this much of the walls that the fullest one has.
const FULL_ENOUGH: f32 = 0.75;
const THICKEST_USUAL_WALLS: f32 = 0.6;
const RIVAL_MARGIN: f32 = 0.9;
/// Ends that weigh less may yet be beaten by a gap that shows only at another threshold.
const SETTLING_WEIGHT: f32 = 3.7;
/// Clues within so many corridors are in one place.
const ONE_PLACE: f32 = 1.6;
/// A click that is farther from the floor, in corridors, may have been taken to the wrong side of a wall.
const FARTHEST_CLICK: f32 = 0.6;
/// A smaller piece of floor, in squares as wide as a corridor, is a speck.
const SMALLEST_PIECE: f32 = 0.4;
/// With more of the floor cut off than this, the route may be missing a way too.
const MOST_STRAY_FLOOR: f32 = 0.1;

/// A reading, with what is known for and against it.
pub(super) struct Judged {
    pub(super) layout: GridProposal,
    pub(super) ends: FoundEnds,
    /// In the pixels of the picture. It is empty if no way joins the ends.
    route: Vec<Pos>,
    /// The floor, in squares as wide as a corridor.
    rooms: f32,
    /// The shorter side of the floor, in corridors.
    breadth: f32,
    /// The pixels in the rectangle round the floor.
    extent: f32,
    /// The pixels along which floor meets wall.
    wall_length: f32,
    pub(super) loops: usize,
    stray_pieces: usize,
    stray_share: f32,
    /// How many corridors the clicks lie from any floor.
    missed_by: f32,
}

/// The start and the goal that a person gave, in the pixels that layouts lie in.
pub(super) type Clicks = [Option<Pos>; 2];

pub(super) fn ends_of(layout: &GridProposal, clicks: Clicks) -> FoundEnds {
    let mut clues = layout.clues.clone();
    for (click, sign) in clicks.into_iter().zip([Sign::ClickedStart, Sign::ClickedGoal]) {
        let cell = click.and_then(|pixel| floor_at(&layout.grid, layout.placement, pixel));
        clues.extend(cell.map(|cell| Clue { sign, cell }));
    }
    FoundEnds::choose(clues, ONE_PLACE * layout.corridor)
}

fn route_of(layout: &GridProposal, ends: &FoundEnds) -> Option<Vec<Pos>> {
    let maze = Maze::marked(layout.grid.clone(), ends.start, ends.goals.clone()).ok()?;
    let route = Solver::new(&maze).solve(Algorithm::Shortest).ok()?.into_route()?;
    Some(route.cells().iter().map(|&cell| layout.placement.pixel(cell)).collect())
}

impl Judged {
    pub(super) fn new(layout: GridProposal, clicks: Clicks) -> Self {
        let (ends, corridor, side) = (ends_of(&layout, clicks), layout.corridor, layout.placement.cell_side());
        let floor = Blobs::of_floor(&layout.grid.map(|cell| cell.is_floor()));
        let walls = Blobs::of_ink(&layout.grid.map(|cell| !cell.is_floor()));
        let rooms_in = |piece: &Blob| piece.count as f32 / corridor.powi(2);
        let pieces: Vec<&Blob> = floor.all().iter().filter(|piece| rooms_in(piece) >= SMALLEST_PIECE).collect();
        let rooms: f32 = pieces.iter().map(|piece| rooms_in(piece)).sum();
        // A sealed maze has an end in each of two pieces, and both are its own.
        let with_ends: Vec<_> =
            ends.start.iter().chain(&ends.goals).filter_map(|&end| floor.at(end)).map(|piece| piece.id).collect();
        let at_ends: f32 =
            pieces.iter().filter(|piece| with_ends.contains(&piece.id)).map(|piece| rooms_in(piece)).sum();
        let largest = pieces.iter().map(|piece| rooms_in(piece)).fold(at_ends, f32::max);
        let inside = Area::of(layout.grid.size()).grown(-1);
        let stands_free = |wall: &&Blob| {
            inside.contains(wall.area.first) && inside.contains(wall.area.last) && wall.span() >= 0.6 * corridor
        };
        let around = Area::around(pieces.iter().flat_map(|piece| [piece.area.first, piece.area.last]));
        let size = around.unwrap_or(Area::cell(Pos::default())).size();
        let missed_by = |(click, end): (Option<Pos>, Option<Pos>)| {
            Some(layout.placement.point(PicturePoint::middle(click?)).distance(Point::middle(end?)) / corridor)
        };
        let clicked = clicks.into_iter().zip([ends.start, ends.goals.first().copied()]);
        Self {
            route: route_of(&layout, &ends).unwrap_or_default(),
            rooms,
            breadth: size.rows().min(size.cols()) as f32 / corridor,
            extent: size.area() as f32 * side * side,
            wall_length: pieces.iter().map(|piece| piece.crossings as f32 * side).sum(),
            loops: walls.all().iter().filter(stands_free).count(),
            stray_pieces: pieces.len().saturating_sub(1),
            stray_share: 1.0 - largest / rooms.max(SMALLEST_PIECE),
            missed_by: clicked.filter_map(missed_by).fold(0.0, f32::max),
            layout,
            ends,
        }
    }

    pub(super) fn has_way(&self) -> bool {
        !self.route.is_empty()
    }

    /// Nobody draws a maze whose route does not get half way across it.
    fn has_trivial_way(&self) -> bool {
        self.route.len() as f32 / self.layout.corridor < self.rooms.sqrt() / 2.0
    }

    /// Loops, pieces of floor and gaps that a maze with one way through does not have.
    pub(super) fn flaws(&self) -> usize {
        let gaps = self.layout.clues.iter().filter(|clue| clue.sign == Sign::Gap).count();
        self.loops + self.stray_pieces + 2 * gaps.saturating_sub(2)
    }

    pub(super) fn corridor_in_pixels(&self) -> f32 {
        self.layout.corridor * self.layout.placement.cell_side()
    }

    /// Whether it is no chance pattern. A bar, a button or a letter also has a little floor within an outline, so a
    /// maze has to be large and have few flaws for its size, or else fill a fair part of the picture and show its ends.
    fn is_maze(&self, picture_area: f32) -> bool {
        let (share, flaws) = (self.extent / picture_area, self.flaws() as f32);
        let is_large = self.breadth >= 4.0 && (self.rooms >= 60.0 || self.rooms >= 16.0 && share >= 0.04);
        let rooms_to_a_flaw = if self.ends.weight >= 3.0 { 7.0 } else { 20.0 };
        let is_sparse_maze = self.breadth >= 2.5
            && share >= 0.06
            && self.has_way()
            && (self.ends.are_given() || self.ends.weight >= 3.0 && 2.0 * flaws <= self.rooms);
        match self.layout.method {
            Provenance::Exact | Provenance::OpenGrid | Provenance::WalledPixels => true,
            Provenance::Grid => self.layout.lines.is_none() || is_large || is_sparse_maze || share >= 0.12,
            Provenance::Tracing => is_large && flaws * rooms_to_a_flaw <= self.rooms || is_sparse_maze,
            Provenance::MerePixels => false,
        }
    }

    fn score(&self, fullest: f32) -> f32 {
        let for_method = match self.layout.method {
            Provenance::Exact => FOR_EXACTNESS,
            Provenance::Grid => FOR_A_GRID,
            Provenance::OpenGrid => FOR_AN_OPEN_GRID,
            Provenance::Tracing | Provenance::MerePixels => 0.0,
            Provenance::WalledPixels => return OF_WALLED_PIXELS,
        };
        let for_way = match (self.has_way() && self.ends.are_found(), self.ends.are_given()) {
            (true, true) => FOR_A_WAY_BETWEEN_CLICKS,
            (true, false) if !self.has_trivial_way() => FOR_A_WAY,
            _ => 0.0,
        };
        let against = AGAINST_FLAWS * (1.0 + self.flaws() as f32).log2()
            + AGAINST_STRAY_FLOOR * self.stray_share
            + AGAINST_LEAVING_OUT * (FULL_ENOUGH - self.wall_length / fullest).max(0.0)
            + AGAINST_THICK_WALLS * (self.layout.wall_share - THICKEST_USUAL_WALLS).max(0.0)
            + (self.missed_by - 0.2).max(0.0)
            + self.layout.oddness;
        for_method + self.ends.weight + for_way - against
    }

    /// Whether much of the route runs outside another reading that is a whole maze within an outer wall. Then this
    /// one has taken a frame, or the edge of the page, for the outer wall.
    fn goes_round(&self, other: &Self) -> bool {
        const SAMPLES: usize = 24;
        // A wall across a maze cuts its floor into many pieces, but leaves its outer wall and its two ends.
        let is_cut_across = !other.has_way() && other.ends.are_found();
        let forgiven = if is_cut_across { other.stray_pieces } else { 0 };
        let misses_no_pale_walls = other.layout.threshold >= self.layout.threshold
            || other.ends.are_sure()
            || other.wall_length >= 2.0 * self.wall_length;
        let is_whole = other.layout.method == Provenance::Tracing
            && other.rooms >= 40.0
            && other.flaws() - forgiven <= 3
            && misses_no_pale_walls
            && other.wall_length >= 0.5 * self.wall_length;
        let is_outside = |&&pixel: &&Pos| {
            nearest_floor(&other.layout.grid, other.layout.placement.cell(pixel), other.layout.corridor as i32 / 2 + 1)
                .is_none()
        };
        let is_larger = self.extent > 1.05 * other.extent;
        is_whole
            && is_larger
            && 5 * self.route.iter().step_by(self.route.len() / SAMPLES + 1).filter(is_outside).count() > SAMPLES
    }

    /// Whether every part of this route lies within a corridor or two of the other.
    fn follows(&self, other: &Self, corridor: f32) -> bool {
        let square = |pixel: &Pos| Pos::new((pixel.row as f32 / corridor) as i32, (pixel.col as f32 / corridor) as i32);
        let passed: HashSet<Pos> = other.route.iter().map(square).collect();
        let is_near = |own: Pos| passed.contains(&own) || Dir::EIGHT.iter().any(|&dir| passed.contains(&own.step(dir)));
        self.route.iter().map(square).all(is_near)
    }

    /// Whether two readings give the same answer. In a maze with loops, that may be two routes of one length.
    fn agrees_with(&self, other: &Self) -> bool {
        let corridor = self.corridor_in_pixels().max(other.corridor_in_pixels()).max(1.0);
        let length = |judged: &Self| judged.route.len() as f32 * judged.layout.placement.cell_side();
        let tips = |judged: &Self| [judged.route[0], judged.route[judged.route.len() - 1]];
        if !self.has_way() || !other.has_way() {
            return self.has_way() == other.has_way();
        }
        let is_own_tip = |tip: Pos| tips(self).iter().any(|&own| distance(own, tip) <= 2.5 * corridor);
        let is_as_long = (length(self) - length(other)).abs() <= corridor;
        tips(other).into_iter().all(is_own_tip)
            && (is_as_long || self.follows(other, corridor) && other.follows(self, corridor))
    }

    /// What is in doubt about its walls, beside any rivals. `supporters` other readings gave the same answer.
    pub(super) fn doubts(&self, supporters: usize) -> Vec<Msg> {
        let mut doubts = Vec::new();
        if self.layout.fit == Fit::Traced
            && self.loops > 0
            && (supporters == 0 || 12.0 * self.loops as f32 > self.rooms.max(100.0))
        {
            doubts.push(msg!("unsure-loops"));
        }
        if self.layout.fit == Fit::Traced && self.has_way() && self.stray_share > MOST_STRAY_FLOOR {
            doubts.push(msg!("unsure-stray-floor"));
        }
        if let Some(&cell) = self.layout.hidden.first() {
            doubts.push(msg!("unsure-blot", pixel = self.layout.placement.pixel(cell)));
        }
        if self.missed_by > FARTHEST_CLICK {
            doubts.push(msg!("unsure-far-click"));
        }
        doubts
    }
}

/// Ranks those readings that are mazes at all.
pub(super) fn ranked(readings: &[Judged], picture_area: usize) -> Option<Ranked<&Judged>> {
    let mazes: Vec<&Judged> = readings.iter().filter(|judged| judged.is_maze(picture_area as f32)).collect();
    // The edges of specks and letters are no walls, and only tracing leaves them out.
    let traced = mazes.iter().filter(|judged| judged.layout.lines.is_some() && judged.layout.fit == Fit::Traced);
    let fullest = traced.map(|judged| judged.wall_length).fold(1.0, f32::max);
    let score = |judged: &Judged| {
        let goes_round = mazes.iter().any(|other| judged.goes_round(other));
        judged.score(fullest) - if goes_round { AGAINST_GOING_ROUND } else { 0.0 }
    };
    let scored: Vec<(f32, &Judged)> = mazes.iter().map(|&judged| (score(judged), judged)).collect();
    rank(scored, RIVAL_MARGIN, |a, b| a.agrees_with(b))
}

/// Whether more readings could not change the answer.
pub(super) fn is_settled(ranked: &Ranked<&Judged>) -> bool {
    let best = ranked.best;
    let is_whole = best.layout.method == Provenance::Exact || best.flaws() == 0 && best.layout.hidden.is_empty();
    is_whole
        && best.has_way()
        && best.ends.are_sure()
        && best.ends.weight >= SETTLING_WEIGHT
        && ranked.rivals.is_empty()
}
