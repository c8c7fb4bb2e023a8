//! The walls of a maze of rooms as lines, with any bolder outline and round corners.

use std::collections::BTreeMap;

use super::Point;
use crate::rooms::{Layout, Room, RoomMaze};

/// How far from a corner its curve begins.
const RADIUS: f32 = 0.3;
const BOLD: f32 = 2.0;
/// A weave has two walls where others have one.
const WOVEN: f32 = 0.6;

type Polyline = Vec<Point>;

/// Lines of one width.
pub(crate) struct Strokes {
    pub(crate) lines: Vec<Polyline>,
    /// As a share of the usual wall's.
    pub(crate) weight: f32,
}

fn length(line: &[Point]) -> f32 {
    line.windows(2).map(|ends| ends[0].distance(ends[1])).sum()
}

/// Takes so much off the end of a line, and gives its new end.
fn shorten(line: &mut Polyline, mut cut: f32) -> Point {
    while let [.., before, last] = line[..] {
        line.pop();
        if before.distance(last) > cut {
            line.push(last.toward(before, cut / before.distance(last)));
            break;
        }
        cut -= before.distance(last);
    }
    line[line.len() - 1]
}

/// Where exactly two lines of one width end, they give way to a curve. Where three meet, the corner stays.
fn round_corners(sets: &mut [Strokes]) {
    let spot = |point: Point| ((point.x * 97.0).round() as i32, (point.y * 97.0).round() as i32);
    let mut meetings: BTreeMap<_, Vec<(usize, usize, f32)>> = BTreeMap::new();
    for (set, strokes) in sets.iter().enumerate() {
        for (index, line) in strokes.lines.iter().enumerate() {
            for end in [line[0], line[line.len() - 1]] {
                meetings.entry(spot(end)).or_default().push((set, index, length(line)));
            }
        }
    }
    for (at, ends) in meetings {
        let [(set, first, first_length), (other_set, second, second_length)] = ends[..] else { continue };
        if set != other_set {
            continue;
        }
        let (lines, cut) = (&mut sets[set].lines, RADIUS.min(0.45 * first_length.min(second_length)));
        for index in [first, second] {
            if spot(lines[index][0]) == at {
                lines[index].reverse();
            }
        }
        let corner = lines[first][lines[first].len() - 1];
        let [from, to] = [first, second].map(|index| shorten(&mut lines[index], cut));
        let curve = |share: f32| from.toward(corner, share).toward(corner.toward(to, share), share);
        lines.push((0..=6u8).map(|step| curve(f32::from(step) / 6.0)).collect());
    }
}

/// The inner walls of some rooms, and then the bold ones.
pub(crate) fn of(maze: &RoomMaze, rooms: impl Iterator<Item = Room>) -> [Strokes; 2] {
    let is_weave = maze.lattice.layout() == Layout::Weave;
    let (mut inner, mut bold) = (Vec::new(), Vec::new());
    for wall in rooms.flat_map(|room| maze.lattice.walls(room)) {
        let is_bold = maze.dress.has_bold_outline && maze.beyond(wall).is_none() && !maze.is_gap(wall);
        if is_bold {
            bold.push(maze.lattice.line(wall));
        }
        if is_weave || !is_bold {
            maze.lines_of(wall, &mut |line| inner.push(line.to_vec()));
        }
    }
    let inner = Strokes { lines: inner, weight: if is_weave { WOVEN } else { 1.0 } };
    let mut sets = [inner, Strokes { lines: bold, weight: BOLD }];
    if maze.dress.has_round_corners {
        round_corners(&mut sets);
    }
    sets
}
