//! Tells the cells that hold tiles from scenery, scores and buttons. Tiles come in pairs, so the cells that have a
//! twin show what a tile's frame and plate look like, and those find the rest.

use super::patch::{MIDDLE, Patch, SIDE, Sample, difference, indexes};
use crate::grid::Area;
use crate::sorting::Arrange;
use crate::vision::planes::{best_by, median, quantile};

/// More cells with something in them than this are no board, but a wrong spacing.
const MOST_BUSY: usize = 2500;

/// Each cell that shows something, with the nearest other cell if that shows the same.
pub(super) fn twins(patches: &[Patch]) -> Vec<[&Patch; 2]> {
    let detail = |patch: &Patch| patch.detail().into_iter().fold(f32::MAX, f32::min);
    let busy: Vec<&Patch> = patches.iter().filter(|patch| detail(patch) > 3.5).collect();
    if busy.len() > MOST_BUSY {
        return Vec::new();
    }
    let with_twin = |index: usize| {
        let (patch, others) = (busy[index], busy.iter().copied().filter(|other| other.cell != busy[index].cell));
        let others: Vec<(&Patch, f32)> = others.map(|other| (other, patch.rough_distance(other))).collect();
        let &(twin, nearest) = best_by(&others, |(_, distance)| -distance)?;
        let usual = quantile(others.iter().map(|&(_, distance)| distance), 0.6)?;
        (nearest < 0.6 * detail(patch) && nearest < 0.45 * usual && patch.likeness(twin) > 0.6).then_some([patch, twin])
    };
    (0..busy.len()).filter_map(with_twin).collect()
}

/// What the tiles have in common.
struct Template {
    /// The edges along each of the four sides.
    sides: [Vec<(usize, [f32; 2])>; 4],
    /// The samples that have one colour in most tiles.
    plate: Vec<(usize, Sample)>,
}

impl Template {
    fn new(tiles: &[&Patch]) -> Self {
        let usual =
            |value: &dyn Fn(&Patch) -> f32| median(tiles.iter().take(200).map(|tile| value(tile))).unwrap_or(0.0);
        let side = |is_on_side: fn(usize, usize) -> bool| {
            let samples = indexes(1..SIDE - 1).filter(|at| is_on_side(at / SIDE, at % SIDE));
            samples.map(|at| (at, [0, 1].map(|axis| usual(&|tile| tile.slope(at)[axis])))).collect()
        };
        let sides = [
            side(|row, col| row < MIDDLE.start - 1 && MIDDLE.contains(&col)),
            side(|row, col| row > MIDDLE.end && MIDDLE.contains(&col)),
            side(|row, col| col < MIDDLE.start - 1 && MIDDLE.contains(&row)),
            side(|row, col| col > MIDDLE.end && MIDDLE.contains(&row)),
        ];
        let colours =
            indexes(4..SIDE - 4).map(|at| (at, [0, 1, 2].map(|channel| usual(&|tile| tile.samples[at][channel]))));
        let is_shared = |&(at, colour): &(usize, Sample)| {
            10 * tiles.iter().filter(|tile| difference(tile.samples[at], colour) < 12.0).count() >= 7 * tiles.len()
        };
        Self { sides, plate: colours.filter(is_shared).collect() }
    }

    /// How fully a cell shows each side that the tiles have, the least first.
    fn side_shares(&self, patch: &Patch) -> Vec<f32> {
        let share = |side: &Vec<(usize, [f32; 2])>| {
            let energy: f32 = side.iter().map(|(_, [x, y])| x * x + y * y).sum();
            let shown: f32 = side.iter().map(|&(at, [x, y])| x * patch.slope(at)[0] + y * patch.slope(at)[1]).sum();
            (energy > 3.0 * side.len() as f32).then(|| shown / energy)
        };
        let mut shares: Vec<f32> = self.sides.iter().filter_map(share).collect();
        shares.arrange_by(f32::total_cmp);
        shares
    }

    fn has_frame(&self, patch: &Patch) -> bool {
        let shares = self.side_shares(patch);
        shares.get((shares.len() - shares.len().min(1)) / 2).is_some_and(|&share| share > 0.4)
    }

    fn has_plate(&self, patch: &Patch) -> bool {
        let matching = self.plate.iter().filter(|&&(at, colour)| difference(patch.samples[at], colour) < 18.0);
        self.plate.len() < 12 || 10 * matching.count() >= 6 * self.plate.len()
    }

    /// A tile with nothing on it, such as the white dragon of mahjong.
    fn is_blank_tile(&self, patch: &Patch) -> bool {
        let has_sides = matches!(self.side_shares(patch)[..], [least, next, ..] if least > 0.25 && next > 0.55);
        self.plate.len() >= 12 && self.has_plate(patch) && has_sides
    }
}

/// The tiles that there is no doubt about, by which the other cells are judged.
struct Evidence<'a> {
    sure: Vec<&'a Patch>,
    area: Area,
    template: Template,
    are_framed: bool,
    usual_sharpness: f32,
}

impl<'a> Evidence<'a> {
    fn new(twins: &[[&'a Patch; 2]]) -> Option<Self> {
        let mut sure: Vec<&Patch> = twins.iter().map(|&[patch, _]| patch).collect();
        let template = Template::new(&sure);
        let are_framed = 10 * sure.iter().filter(|twin| template.has_frame(twin)).count() >= 8 * sure.len();
        sure.retain(|twin| if are_framed { template.has_frame(twin) } else { template.has_plate(twin) });
        let area = Area::around(sure.iter().map(|twin| twin.cell))?;
        Some(Self {
            usual_sharpness: median(sure.iter().map(|twin| twin.sharpness))?,
            sure,
            area,
            template,
            are_framed,
        })
    }

    /// How much a cell shows, with 1 for as much as a usual tile.
    fn boldness(&self, patch: &Patch) -> f32 {
        patch.sharpness / self.usual_sharpness
    }

    fn is_tile(&self, patch: &Patch, faced: &[&Patch]) -> bool {
        /// A picture that stands in more cells than this, and has no tile's frame, is wallpaper.
        const MOST_COPIES: usize = 16;
        let (template, is_within) = (&self.template, |margin: i32| self.area.grown(margin).contains(patch.cell));
        let has_own_plate = template.plate.len() >= 12 && template.has_plate(patch);
        let looks_like_one = if self.are_framed {
            template.has_frame(patch) && (is_within(0) && template.has_plate(patch) || is_within(1) && has_own_plate)
        } else {
            is_within(0) && has_own_plate
        };
        let is_sure = self.sure.iter().any(|twin| twin.cell == patch.cell);
        let is_like = |other: &&&Patch| other.cell != patch.cell && other.likeness(patch) > 0.8;
        let is_selected = || is_within(3) && self.boldness(patch) >= 0.3 && self.sure.iter().any(|twin| is_like(&twin));
        let has_copies = || (1..MOST_COPIES).contains(&faced.iter().filter(is_like).count());
        let is_fully_framed = || self.are_framed && template.side_shares(patch)[0] > 0.6;
        let is_bold = is_within(0) && self.boldness(patch) >= 0.4;
        looks_like_one || is_sure || is_selected() || is_bold && (has_copies() || is_fully_framed())
    }

    fn blanks(&self, plain: Vec<&'a Patch>) -> Vec<&'a Patch> {
        let inside = plain.into_iter().filter(|patch| self.area.contains(patch.cell));
        let (mut blanks, mut others): (Vec<&Patch>, Vec<&Patch>) =
            inside.partition(|patch| self.template.is_blank_tile(patch));
        // A bold face beside a blank can hide its edge.
        others.retain(|patch| blanks.iter().any(|blank| blank.rough_distance(patch) < 3.0));
        if others.len() <= 3 {
            blanks.extend(&others);
        }
        blanks
    }

    /// On a board that is all but full, the few cells that are left are tiles unless they show what lies around it.
    fn stragglers(&self, patches: &'a [Patch], tiles: &[&Patch]) -> Vec<&'a Patch> {
        let is_left =
            |patch: &&Patch| self.area.contains(patch.cell) && tiles.iter().all(|tile| tile.cell != patch.cell);
        let mut left: Vec<&Patch> = patches.iter().filter(is_left).collect();
        let is_around = |patch: &&Patch| self.area.grown(1).contains(patch.cell) && !self.area.contains(patch.cell);
        let around: Vec<&Patch> = patches.iter().filter(is_around).collect();
        let scenery = median(around.iter().map(|patch| self.boldness(patch))).unwrap_or(0.0);
        let has_plate_color = |patch: &Patch| {
            self.sure.iter().filter(|tile| difference(tile.ground(), patch.ground()) < 16.0).count()
                > self.sure.len() / 10
        };
        let is_plate_apart = 3 * around.iter().filter(|patch| has_plate_color(patch)).count() < around.len();
        let is_nearly_full = 8 * left.len() <= tiles.len();
        left.retain(|patch| {
            is_nearly_full
                && (self.boldness(patch) >= (4.0 * scenery).max(0.25) || is_plate_apart && has_plate_color(patch))
        });
        left
    }
}

pub(super) fn among<'a>(patches: &'a [Patch], twins: &[[&'a Patch; 2]]) -> Vec<&'a Patch> {
    let Some(evidence) = Evidence::new(twins) else { return Vec::new() };
    let (faced, plain): (Vec<&Patch>, Vec<&Patch>) = patches.iter().partition(|patch| evidence.boldness(patch) >= 0.14);
    let mut tiles: Vec<&Patch> = faced.iter().copied().filter(|patch| evidence.is_tile(patch, &faced)).collect();
    // Many blanks are the places that tiles have left.
    let blanks = evidence.blanks(plain);
    if blanks.len() <= (tiles.len() / 6).max(4) {
        tiles.extend(blanks);
    }
    tiles.extend(evidence.stragglers(patches, &tiles));
    tiles.arrange_by_key(|tile| tile.cell);
    tiles
}
