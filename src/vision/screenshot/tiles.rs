//! Tells the cells that hold tiles from scenery, scores and buttons. Tiles come in pairs, so the cells that have a
//! twin show what a tile's frame and plate look like, and those find the rest.

use super::patch::{MIDDLE, Patch, SIDE, Sample, difference, indexes};
use crate::grid::Area;
use crate::vision::planes::median;

/// More cells with something in them than this are no board, but a wrong spacing.
const MOST_BUSY: usize = 2500;

/// The cells that show something, and that another cell shows too.
fn twinned(patches: &[Patch]) -> Vec<&Patch> {
    let detail = |patch: &Patch| patch.detail().into_iter().fold(f32::MAX, f32::min);
    let busy: Vec<(&Patch, f32)> =
        patches.iter().map(|patch| (patch, detail(patch))).filter(|&(_, detail)| detail > 3.5).collect();
    if busy.len() > MOST_BUSY {
        return Vec::new();
    }
    let has_twin = |&&(patch, detail): &&(&Patch, f32)| {
        busy.iter().any(|(other, _)| other.cell != patch.cell && patch.rough_distance(other) < 0.5 * detail)
    };
    busy.iter().filter(has_twin).map(|&(patch, _)| patch).collect()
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
        shares.sort_by(f32::total_cmp);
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
        self.plate.len() >= 12
            && self.has_plate(patch)
            && self.side_shares(patch).first().is_some_and(|&least| least > 0.55)
    }
}

pub(super) fn among(patches: &[Patch]) -> Vec<&Patch> {
    let mut twins = twinned(patches);
    if twins.len() < 2 {
        return Vec::new();
    }
    let template = Template::new(&twins);
    let are_framed = 10 * twins.iter().filter(|twin| template.has_frame(twin)).count() >= 8 * twins.len();
    twins.retain(|twin| if are_framed { template.has_frame(twin) } else { template.has_plate(twin) });
    let Some(area) = Area::around(twins.iter().map(|twin| twin.cell)) else { return Vec::new() };
    let detail = |patch: &Patch| patch.detail().iter().sum::<f32>();
    let least_detail = 0.2 * median(twins.iter().map(|twin| detail(twin))).unwrap_or(0.0);

    let (faced, plain): (Vec<&Patch>, Vec<&Patch>) = patches.iter().partition(|patch| detail(patch) >= least_detail);
    let is_tile = |patch: &&Patch| {
        let is_inside = area.contains(patch.cell);
        let looks_like_one = match are_framed {
            true => template.has_frame(patch) && template.has_plate(patch) && (is_inside || template.plate.len() >= 12),
            false => is_inside && template.has_plate(patch),
        };
        let is_twin = || twins.iter().any(|twin| twin.cell == patch.cell);
        let is_selected = || area.grown(3).contains(patch.cell) && twins.iter().any(|twin| twin.likeness(patch) > 0.8);
        let is_odd_one =
            || is_inside && are_framed && template.side_shares(patch)[0] > 0.6 && detail(patch) >= 3.0 * least_detail;
        looks_like_one || is_twin() || is_selected() || is_odd_one()
    };
    let mut tiles: Vec<&Patch> = faced.into_iter().filter(is_tile).collect();
    // Many blanks are the places that tiles have left.
    let blanks: Vec<&Patch> = plain.into_iter().filter(|patch| template.is_blank_tile(patch)).collect();
    if blanks.len() <= (tiles.len() / 6).max(4) {
        tiles.extend(blanks);
    }
    tiles.sort_by_key(|tile| tile.cell);
    tiles
}
