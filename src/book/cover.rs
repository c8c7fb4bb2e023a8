//! The outside of a book, and its title page.

use super::puzzle::Puzzle;
use super::setup::{INCH, Setup};
use super::sheet::{FAINT, GOLD, INK, Inks, PageArea, PageDrawing, SMALLEST_TEXT};
use crate::Result;
use crate::control::Control;
use crate::picture::{Color, Shape, lettering};
use crate::rooms::{Dress, Layout, Level, RoomRecipe};

/// These are Amazon KDP's figures, for black ink on white paper.
const BLEED: f32 = 0.125 * INCH;
const PAGE_THICKNESS: f32 = 0.002_252 * INCH;
const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 80;
const SPINE_CLEARANCE: f32 = 0.0625 * INCH;
/// The printer puts a barcode at the foot of the back.
const BARCODE_ROOM: f32 = 1.7 * INCH;

const ON_COLOR: Inks = Inks { wall: Color::WHITE, ground: INK, route: Some(GOLD) };
const ON_PAPER: Inks = Inks { wall: INK, ground: Color::WHITE, route: None };

fn levels(puzzles: &[Puzzle]) -> [Level; 2] {
    let levels = || puzzles.iter().map(Puzzle::level);
    [levels().min(), levels().max()].map(|level| level.unwrap_or(Level::MIDDLE))
}

fn contents(puzzles: &[Puzzle]) -> String {
    let [lowest, highest] = levels(puzzles).map(Level::number);
    let words = if lowest == highest { msg!("book-subtitle-one-level") } else { msg!("book-subtitle") };
    words.with("count", puzzles.len()).with("lowest", lowest).with("highest", highest).to_string()
}

/// A round maze that looks as hard as the book, in the dress of its first maze.
fn emblem(puzzles: &[Puzzle], control: &Control) -> Result<Puzzle> {
    let level = levels(puzzles)[1].min(Level::MIDDLE);
    let rings = levels(puzzles)[1].pick([4, 5, 5, 6, 7, 8, 9, 10, 11, 12]);
    let mut maze = RoomRecipe::new(Layout::Round, rings, rings, 7).at(level).generate(None, control)?;
    let dress = puzzles.first().and_then(Puzzle::rooms).map(|first| first.dress.clone());
    maze.dress = Dress { caption: String::new(), has_round_corners: true, ..dress.unwrap_or_default() };
    Puzzle::of_rooms(maze)
}

/// The front of a cover, or the same on white paper.
pub(super) fn front(
    sheet: &mut PageDrawing,
    frame: PageArea,
    is_colored: bool,
    (setup, puzzles): (&Setup, &[Puzzle]),
    control: &Control,
) -> Result<()> {
    let (inks, accent) = if is_colored { (ON_COLOR, GOLD) } else { (ON_PAPER, FAINT) };
    sheet.headline(&setup.shown_title(), 0.11 * frame.width, frame.band(0.02, 0.21), inks.wall);
    sheet.rule(frame.band(0.22, 0.24));
    sheet.text(&contents(puzzles), 0.038 * frame.width, frame.band(0.255, 0.3), accent);
    sheet.maze(&emblem(puzzles, control)?, frame.band(0.31, 0.91), inks)?;
    sheet.text(setup.byline.trim(), 0.04 * frame.width, frame.band(0.925, 1.0), inks.wall);
    Ok(())
}

fn back(sheet: &mut PageDrawing, frame: PageArea, setup: &Setup, puzzles: &[Puzzle]) -> Result<()> {
    let frame = frame.inside([0.0, 0.0, 0.0, BARCODE_ROOM - 0.5 * INCH]);
    let mut rest = sheet.text(&contents(puzzles), 0.05 * frame.width, frame.band(0.05, 1.0), Color::WHITE);
    if setup.keys_per_page > 0 {
        rest = sheet.text(&tr!("book-with-keys"), 0.038 * frame.width, rest.below(6.0), GOLD);
    }
    if let Some(sample) = puzzles.get(puzzles.len() / 2) {
        sheet.maze(sample, rest.band(0.08, 0.92), Inks { route: None, ..ON_COLOR })?;
    }
    if puzzles.iter().any(Puzzle::has_art) {
        sheet.text(&tr!("book-credit"), SMALLEST_TEXT, rest.band(0.95, 1.0), Color::WHITE.mix(INK, 0.3));
    }
    Ok(())
}

/// The back, the spine and the front side by side, with the width and the height of all three.
pub(super) fn wrapper(
    setup: &Setup,
    puzzles: &[Puzzle],
    pages: usize,
    control: &Control,
) -> Result<(String, (f32, f32))> {
    const MARGIN: f32 = 0.5 * INCH;
    let ((width, height), spine) = (setup.size.points(), pages as f32 * PAGE_THICKNESS);
    let (size, title) = ((2.0 * (width + BLEED) + spine, height + 2.0 * BLEED), setup.shown_title());
    let (mut sheet, trimmed) = (PageDrawing::new(size, INK, &title), PageArea::of(size).inside([BLEED; 4]));
    back(&mut sheet, trimmed.inside([MARGIN, MARGIN, width + spine + MARGIN, MARGIN]), setup, puzzles)?;
    front(
        &mut sheet,
        trimmed.inside([width + spine + MARGIN, MARGIN, MARGIN, MARGIN]),
        true,
        (setup, puzzles),
        control,
    )?;
    let size_on_spine =
        (spine - 2.0 * SPINE_CLEARANCE).min((height - 4.0 * MARGIN) / lettering::width(&title)).min(22.0);
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT && size_on_spine >= SMALLEST_TEXT {
        let text = Shape::Text { middle: trimmed.middle(), size: size_on_spine, text: title, color: Color::WHITE };
        sheet.0.sideways(trimmed.middle(), |svg| svg.shape(&text));
    }
    Ok((sheet.0.finish(), size))
}
