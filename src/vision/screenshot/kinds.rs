//! Groups equal faces. The nearest are joined first, up to where the distances jump and the groups are pairs.

use super::patch::Patch;
use crate::Result;
use crate::control::Control;
use crate::sorting::Arrange;
use crate::vision::planes::{best_by, median};

/// Faces this near are the same, however clean the picture.
const SAME: f32 = 7.0;
/// Faces this far apart differ, however rough the picture.
const UNLIKE: f32 = 60.0;

/// Each tile's group, as the index of one tile in it.
#[derive(Clone)]
struct Groups(Vec<usize>);

impl Groups {
    fn apart(count: usize) -> Self {
        Self((0..count).collect())
    }

    fn join(&mut self, tile: usize, to: usize) {
        let (old, new) = (self.0[tile], self.0[to]);
        self.0.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
    }

    /// By group.
    fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.0.len()];
        self.0.iter().for_each(|&group| sizes[group] += 1);
        sizes
    }
}

#[derive(Clone, Copy)]
struct Join {
    tiles: [usize; 2],
    distance: f32,
}

/// The joins that tie all the tiles together over the least distance, the shortest first.
fn spanning_joins(tiles: &[&Patch], control: &Control) -> Result<Vec<Join>> {
    let mut nearest: Vec<Join> = (1..tiles.len()).map(|tile| Join { tiles: [tile, 0], distance: f32::MAX }).collect();
    let (mut joins, mut newest) = (Vec::new(), 0);
    while !nearest.is_empty() {
        control.check()?;
        for join in &mut nearest {
            let (tile, other) = (tiles[join.tiles[0]], tiles[newest]);
            // A mean difference is well below the greatest, so it rules most pairs out at little cost.
            let rough = tile.rough_distance(other);
            let distance = if rough > 25.0 || rough > 1.5 * join.distance {
                (3.0 * rough).max(UNLIKE)
            } else {
                tile.distance(other)
            };
            if distance < join.distance {
                *join = Join { tiles: [join.tiles[0], newest], distance };
            }
        }
        let shortest = best_by(0..nearest.len(), |&index| -nearest[index].distance).unwrap_or(0);
        let join = nearest.swap_remove(shortest);
        newest = join.tiles[0];
        joins.push(join);
    }
    joins.arrange_by(|a, b| a.distance.total_cmp(&b.distance));
    Ok(joins)
}

/// The groups at the best place to stop joining, and by what factor the distances jump there.
fn best_groups(joins: &[Join]) -> (Groups, f32) {
    let distance = |index: usize| joins.get(index).map_or(UNLIKE, |join| join.distance.clamp(SAME, UNLIKE));
    // At least half of the joins are between twins.
    let noise = median((0..joins.len().div_ceil(2)).map(distance)).unwrap_or(SAME);
    let mut groups = Groups::apart(joins.len() + 1);
    let mut best = (f32::MIN, groups.clone(), 1.0);
    for (index, join) in joins.iter().enumerate().take_while(|(_, join)| join.distance < UNLIKE) {
        groups.join(join.tiles[0], join.tiles[1]);
        let jump = distance(index + 1) / distance(index);
        let odd = groups.sizes().iter().filter(|&size| size % 2 == 1).count();
        // Joining more can only hide a difference, once every tile has a partner.
        if odd == 0 && jump > 1.15 {
            return (groups, jump);
        }
        let beyond_noise = (distance(index) / (2.0 * noise)).ln().max(0.0);
        let score = jump.min(1.5).ln() - 0.11 * odd as f32 - 0.5 * beyond_noise;
        if score > best.0 && distance(index + 1) > SAME {
            best = (score, groups.clone(), jump);
        }
    }
    (best.1, best.2)
}

/// Puts each tile that is alone, and differs from an odd group only by a highlight, into that group.
fn join_selected(tiles: &[&Patch], groups: &mut Groups) -> Vec<usize> {
    /// A game highlights one tile, or a pair as a hint. Each leaves two groups odd.
    const MOST_ODD: usize = 4;
    let mut selected = Vec::new();
    if groups.sizes().iter().filter(|&size| size % 2 == 1).count() > MOST_ODD {
        return selected;
    }
    for tile in 0..tiles.len() {
        let sizes = groups.sizes();
        let size_with = |tile: usize| sizes[groups.0[tile]];
        if size_with(tile) > 1 {
            continue;
        }
        let others = (0..tiles.len()).filter(|&other| other != tile && size_with(other) % 2 == 1);
        let Some(likest) = best_by(others, |&other| tiles[tile].likeness(tiles[other])) else { continue };
        if tiles[tile].likeness(tiles[likest]) > 0.6 && tiles[tile].rim_distance(tiles[likest]) > 8.0 {
            // Of two that were alone, the highlighted one is the less like the rest.
            let oddness = |&one: &usize| tiles.iter().map(|other| tiles[one].rim_distance(other)).sum();
            selected.extend(if size_with(likest) == 1 { best_by([tile, likest], oddness) } else { Some(tile) });
            groups.join(tile, likest);
        }
    }
    selected
}

pub(super) struct Kinds {
    /// Each tile's kind, counted from 0 in the order in which they first appear.
    pub(super) of_tiles: Vec<usize>,
    /// The tiles that were taken to be highlighted.
    pub(super) selected: Vec<usize>,
    /// Whether some faces that were kept apart are hardly less alike than some that were not.
    pub(super) is_close: bool,
}

pub(super) fn group(tiles: &[&Patch], control: &Control) -> Result<Kinds> {
    let (mut groups, jump) = best_groups(&spanning_joins(tiles, control)?);
    let selected = join_selected(tiles, &mut groups);
    let mut seen = Vec::new();
    let number = |group: &usize| {
        seen.iter().position(|other| other == group).unwrap_or_else(|| {
            seen.push(*group);
            seen.len() - 1
        })
    };
    Ok(Kinds { of_tiles: groups.0.iter().map(number).collect(), selected, is_close: jump < 1.25 })
}
