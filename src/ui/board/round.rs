//! A round on the table. Tiles are drawn where the round has them, moved back by whatever effects are still running.

use std::f32::consts::TAU;

use super::camera::Framing;
use crate::app::play::{Effect, Table};
use crate::grid::{Pos, Size};
use crate::link::occasion::Occasion;
use crate::link::round::{Matched, Phase};
use crate::link::{Cover, NoLink, Piece, Search};
use crate::picture::link::{self, TilePainter};
use crate::picture::{Color, Point, Shape};
use crate::rng::Rng;
use crate::ui::desk::Desk;

pub(super) const PICKED: Color = Color::hex(0xFFC53D);
const HINTED: Color = Color::hex(0x3DDC97);
const LIT: Color = Color::hex(0x5AB0FF);
const REFUSED: Color = Color::hex(0xFF6655);
const LINE: Color = Color::hex(0xFFD84D);

/// How far outside the board a line is drawn, in the heights of a cell. A whole ring would cost the tiles their size.
const RING: f32 = 0.16;

/// Pictures stand on tiles of any shape near a square, and words take what width there is.
pub(super) fn framing(room: egui::Vec2, size: Size, wideness_of_words: f32) -> Framing {
    let shapes = if wideness_of_words > 1.0 { 0.75 * wideness_of_words..=1.6 * wideness_of_words } else { 0.8..=1.1 };
    Framing { margin: RING + 0.07, padding: 2.0, wideness: 1.0 }.filling(room, size, shapes)
}

fn line(look: TilePainter, corners: &[Pos], share: f32, color: Color, is_dashed: bool) -> impl Iterator<Item = Shape> {
    let (size, beside) = (look.board.size(), RING / look.wideness);
    let drawn_in = move |point: Point| Point {
        x: point.x.clamp(-beside, size.cols() as f32 + beside),
        y: point.y.clamp(-RING, size.rows() as f32 + RING),
    };
    link::line(corners, share, color, is_dashed).into_iter().map(move |shape| shape.mapped(1.0, drawn_in))
}

/// How far `age` has come from `from` to `to`, from 0 to 1. All are in seconds.
fn share(age: f32, from: f32, to: f32) -> f32 {
    ((age - from) / (to - from)).clamp(0.0, 1.0)
}

fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}

/// Where a tile appears, and at what scale.
fn pose<'a>(pos: Pos, effects: impl DoubleEndedIterator<Item = (f32, &'a Effect)>, diagonal: f32) -> (Point, f32) {
    let (mut middle, mut scale, mut was) = (Point::middle(pos), 1.0, pos);
    for (age, effect) in effects.rev() {
        match effect {
            Effect::Match { matched, .. } => {
                if let Some(slide) = matched.slides.iter().find(|slide| slide.to == was) {
                    let behind = 1.0 - ease_out(share(age, 0.16, 0.4));
                    middle = middle
                        .plus((slide.from.col - was.col) as f32 * behind, (slide.from.row - was.row) as f32 * behind);
                    was = slide.from;
                }
            }
            Effect::Refusal(pair, _) if pair.contains(&was) => {
                middle = middle.plus(0.09 * (age * 45.0).sin() * (1.0 - share(age, 0.0, 0.35)), 0.0)
            }
            Effect::Refusal(..) => {}
            Effect::Deal => {
                let delay = 0.25 * (was.row + was.col) as f32 / diagonal;
                scale *= ease_out(share(age, delay, delay + 0.2));
            }
        }
    }
    (middle, scale)
}

fn matched(look: TilePainter, matched: &Matched, (points, chain): (u32, u32), age: f32, shapes: &mut Vec<Shape>) {
    let (corners, pop) = (matched.link.corners(), share(age, 0.1, 0.34));
    let ends = [corners[0], corners[corners.len() - 1]].map(Point::middle);
    if age < 0.46 {
        shapes.extend(line(look, corners, share(age, -0.02, 0.1), LINE.faded(1.0 - share(age, 0.22, 0.46)), false));
    }
    for (&pos, &cover) in &matched.lifted {
        let gone = share(age, 0.08, 0.4);
        let pos = matched.slides.iter().find(|slide| slide.from == pos).map_or(Point::middle(pos), |slide| {
            Point::middle(pos).toward(Point::middle(slide.to), ease_out(share(age, 0.16, 0.4)))
        });
        if gone < 1.0 {
            look.cover(cover, pos, 1.0 + 0.25 * gone, 1.0 - gone, shapes);
        }
    }
    for (end, piece) in ends.into_iter().zip(matched.pieces) {
        if pop < 1.0 {
            look.piece(piece, end, (1.0 + 1.6 * pop) * (1.0 - pop * pop), Some(PICKED), shapes);
        }
        let burst = share(age, 0.2, 0.62);
        if burst > 0.0 && burst < 1.0 {
            for spark in 0..8u8 {
                let (angle, reach) =
                    (TAU * (f32::from(spark) + 0.3) / 8.0, ease_out(burst) * if spark % 2 == 0 { 0.78 } else { 0.55 });
                shapes.push(Shape::disc(
                    end.plus(reach * angle.cos() / look.wideness.sqrt(), reach * angle.sin()),
                    0.15 * (1.0 - burst),
                    if spark % 2 == 0 { LINE } else { Color::WHITE },
                ));
            }
        }
    }
    // The points stand on a pill, so that they can be read over any tile.
    let (rise, opacity) = (0.7 * ease_out(share(age, 0.15, 0.9)), share(age, 0.12, 0.2) - share(age, 0.68, 0.88));
    let (middle, size) = (Point { y: (ends[1].y - rise).max(0.1), ..ends[1] }, 0.26 + 0.014 * chain.min(11) as f32);
    let text = format!("+{points}");
    let (width, height) = (size * (0.62 * text.chars().count() as f32 + 0.9), 1.4 * size);
    shapes.extend([
        Shape::Plate { middle, width, height, radius: height / 2.0, color: Color::hex(0x1B2230).faded(0.88 * opacity) },
        Shape::Text { middle, size, text, color: LINE.faded(opacity) },
    ]);
}

/// Thrown up from the two lower corners of the board.
fn confetti(age: f32, width: f32, height: f32, shapes: &mut Vec<Shape>) {
    let (mut rng, size) = (Rng::new(5), width.max(height) / 80.0);
    if age < 3.0 {
        for index in 0..140 {
            let [across, up, spin] = [(); 3].map(|()| rng.below(1000) as f32 / 1000.0);
            let (flight, inward) = (ease_out(share(age, 0.0, 1.2)), across * 0.62 * width);
            let x = if index % 2 == 0 { inward * flight } else { width - inward * flight };
            let y = height * (1.0 - (0.35 + 0.95 * up) * flight + 0.1 * age * age);
            let color = [PICKED, HINTED, LIT, REFUSED, Color::WHITE][index % 5].faded(1.0 - share(age, 2.2, 3.0));
            let flutter = (age * (4.0 + 6.0 * spin) + TAU * spin).sin();
            let middle = Point { x: x + size * flutter, y };
            shapes.push(Shape::Plate { middle, width: size, height: size * (0.3 + flutter.abs()), radius: 0.0, color });
        }
    }
}

/// Says in a tile's corner that it is right.
fn tick(pos: Pos, wideness: f32) -> [Shape; 2] {
    let at = |x: f32, y: f32| Point::middle(pos).plus(0.5 + (x - 0.14) / wideness, y - 0.38);
    let stroke = vec![at(-0.08, 0.0), at(-0.02, 0.07), at(0.09, -0.07)];
    [Shape::disc(at(0.0, 0.0), 0.36, Color::hex(0x128A55)), Shape::line(stroke, 0.05, Color::WHITE)]
}

pub(super) fn draw(table: &Table, pointed: Option<Pos>, wideness: f32, desk: Desk, shapes: &mut Vec<Shape>) {
    let (board, highlights, is_still) = (table.round().board(), table.highlights(), desk.settings().reduces_motion);
    let (look, size) = (TilePainter { wideness, ..desk.look(board) }, board.size());
    let (width, height) = (size.cols() as f32, size.rows() as f32);
    let middle = Point { x: width / 2.0, y: height / 2.0 };
    shapes.push(Shape::Plate {
        middle,
        width: width * wideness + 0.36,
        height: height + 0.36,
        radius: 0.3,
        color: Color::hex(0x0B1626).faded(0.34),
    });
    if table.round().phase() == Phase::Paused {
        return;
    }

    let effects =
        || table.effects().iter().map(|(began, effect)| (desk.now().saturating_sub(*began).as_secs_f32(), effect));
    for (pos, piece) in board.grid.iter().filter(|&(_, piece)| piece != Piece::EMPTY) {
        let is_animated = !is_still && piece.is_tile();
        let (middle, scale) =
            if is_animated { pose(pos, effects(), width + height) } else { (Point::middle(pos), 1.0) };
        let is_refused = effects()
            .any(|(age, effect)| age < 0.3 && matches!(effect, Effect::Refusal(pair, _) if pair.contains(&pos)));
        let tints = [
            (is_refused, REFUSED),
            (highlights.picked == Some(pos), PICKED),
            (highlights.blocked.is_some_and(|pair| pair.contains(&pos)), HINTED),
            (highlights.hint.is_some_and(|hint| hint.pair.contains(&pos)), HINTED),
            (highlights.lit == Some(piece) && board.cover(pos) != Some(Cover::FaceDown), LIT),
        ];
        let tint = tints.into_iter().find_map(|(applies, tint)| applies.then_some(tint));
        let hover = (pointed == Some(pos) && board.cover(pos).is_none()).then_some(PICKED.mix(Color::WHITE, 0.62));
        let middle = middle.plus(0.0, if highlights.picked == Some(pos) && !is_still { -0.04 } else { 0.0 });
        if scale > 0.05 {
            look.piece(piece, middle, scale, tint.or(hover), shapes);
            if let Some(cover) = board.cover(pos) {
                look.cover(cover, middle, scale, 1.0, shapes);
            }
            shapes.extend(tint.map(|color| look.frame(middle, 0.96 * scale, 0.07, color)));
        }
    }
    shapes.extend(highlights.blocked.into_iter().flatten().flat_map(|pos| tick(pos, wideness)));
    let is_lesson = matches!(table.round().occasion, Occasion::Lesson(_));
    let taught = if is_lesson { table.round().moves().first().copied() } else { None };
    if let Some([a, b]) = highlights.hint.map(|hint| hint.pair).or(taught)
        && let Ok(Ok(shown)) = board.check(a, b, Search::Scan)
    {
        shapes.extend(line(look, shown.corners(), 1.0, HINTED, false));
    }
    if table.shows_cursor() {
        let frame = |thickness: f32, color| look.frame(Point::middle(table.cursor()), 1.04, thickness, color);
        shapes.extend([frame(0.13, Color::hex(0x10213F)), frame(0.06, Color::WHITE)]);
    }
    if let Some(at) = table.won_at()
        && !is_still
    {
        confetti(desk.now().saturating_sub(at).as_secs_f32(), width, height, shapes);
    }
    for (age, effect) in effects() {
        match effect {
            Effect::Match { matched, .. } if is_still && age < 0.35 => {
                shapes.extend(line(look, matched.link.corners(), 1.0, LINE, false))
            }
            Effect::Match { .. } if is_still => {}
            Effect::Match { matched: made, points, chain } => matched(look, made, (*points, *chain), age, shapes),
            Effect::Refusal(_, NoLink::TooManyTurns(best)) => {
                shapes.extend(line(look, best.corners(), 1.0, REFUSED.faded(1.0 - share(age, 0.6, 0.9)), true))
            }
            _ => {}
        }
    }
}
