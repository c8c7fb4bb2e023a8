//! Mazes from pictures, and the pictures that the other tests here share.

mod privacy;
mod screenshots;

pub(crate) use screenshots::game_screenshot;

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, codecs::jpeg::JpegEncoder};
use resvg::tiny_skia::{Color, Paint, PathBuilder, Pixmap, Stroke as Pen, Transform};

use super::{Hints, Stroke, maze, route, screenshot};
use crate::control::Control;
use crate::formats::{self, BoardToWrite, Content, Doubt, Draft, Mode, Options};
use crate::grid::{Area, Dir, Grid, Point, Pos, Size};
use crate::link::{Board, Piece, Recipe as Deal};
use crate::maze::{Algorithm, Generator, Maze, Recipe, Solver};
use crate::photo::{Fit, Photo, PicturePoint, Rgb, decode};
use crate::picture::Style;
use crate::rng::Rng;

/// A maze of 8 × 11 rooms, open at the top left and the bottom right.
fn plan(seed: u64) -> Maze {
    let mut maze = Recipe::new(Generator::Backtracker, Size::known(17, 23), seed).generate().unwrap();
    let gaps = [Pos::new(0, 1), Pos::new(16, 21)];
    gaps.iter().for_each(|&gap| maze.grid[gap] = crate::maze::Cell::FLOOR);
    maze.set_ends(gaps[0], &gaps[1..]).unwrap();
    maze
}

type Warp = fn(Point) -> PicturePoint;

fn flat(at: Point) -> PicturePoint {
    PicturePoint { x: 40.0 + 12.0 * at.x, y: 40.0 + 12.0 * at.y }
}

fn tilted(at: Point) -> PicturePoint {
    PicturePoint { x: 60.0 + 12.0 * at.x - 0.2 * at.y, y: 30.0 + 0.2 * at.x + 12.0 * at.y }
}

fn in_perspective(at: Point) -> PicturePoint {
    let depth = 1.0 + 0.012 * at.x;
    PicturePoint { x: 30.0 + 17.0 * at.x / depth, y: 160.0 + 15.0 * (at.y - 8.5) / depth }
}

fn fanned(at: Point) -> PicturePoint {
    let (radius, angle) = (420.0 - 11.0 * at.y, (at.x - 11.5) * 0.036);
    PicturePoint { x: 190.0 + radius * angle.sin(), y: 460.0 - radius * angle.cos() }
}

fn drawn(maze: &Maze, warp: Warp) -> Grid<Rgb> {
    let (mut path, is_wall) = (PathBuilder::new(), |pos: Pos| maze.grid.get(pos).is_some_and(|cell| !cell.is_floor()));
    for pos in maze.size().positions().filter(|&pos| is_wall(pos)) {
        for next in [Dir::Right, Dir::Down].map(|dir| pos.step(dir)).into_iter().filter(|&next| is_wall(next)) {
            let (from, to) = (warp(Point::middle(pos)), warp(Point::middle(next)));
            path.move_to(from.x, from.y);
            path.line_to(to.x, to.y);
        }
    }
    let mut page = Pixmap::new(380, 320).unwrap();
    page.fill(Color::WHITE);
    let pen = Pen { width: 2.6, line_cap: resvg::tiny_skia::LineCap::Round, ..Pen::default() };
    page.stroke_path(&path.finish().unwrap(), &Paint::default(), &pen, Transform::identity(), None);
    Grid::from_cells(Size::known(320, 380), page.pixels().iter().map(|pixel| [pixel.red(); 3]).collect())
}

/// Half of the page is darker than half of its white, and all of it is grainy.
fn shadowed(pixels: &Grid<Rgb>) -> Grid<Rgb> {
    let mut rng = Rng::new(1);
    Grid::from_fn(pixels.size(), |pos| {
        let light = 0.4 + 0.5 * ((pos.col + pos.row / 2 - 230) as f32 / 40.0).clamp(0.0, 1.0);
        let grain = rng.below(9) as f32;
        pixels[pos].map(|value| (f32::from(value) * light + grain) as u8)
    })
}

fn encoded(pixels: &Grid<Rgb>, format: ImageFormat) -> Vec<u8> {
    let (mut file, size) = (Cursor::new(Vec::new()), pixels.size());
    let (width, height) = (size.cols() as u32, size.rows() as u32);
    image::write_buffer_with_format(
        &mut file,
        pixels.cells().as_flattened(),
        width,
        height,
        ExtendedColorType::Rgb8,
        format,
    )
    .unwrap();
    file.into_inner()
}

/// A photo of a maze that only tracing can read.
pub(crate) fn maze_photo() -> Photo {
    Photo::new(shadowed(&drawn(&plan(3), fanned)))
}

fn read(pixels: Grid<Rgb>, hints: &Hints) -> maze::SeenMaze {
    maze::read(&Photo::new(pixels), hints, &Control::default()).unwrap()
}

fn keys(reading: &maze::SeenMaze) -> Vec<&str> {
    reading.notices.iter().map(|notice| notice.key()).collect()
}

fn solution(maze: &Maze) -> Option<Vec<Pos>> {
    Solver::new(maze).solve(Algorithm::Shortest).unwrap().route().map(|route| route.cells().to_vec())
}

/// The route as it would be drawn, a point for each pixel along it.
fn drawn_route(maze: &Maze) -> Option<Vec<Point>> {
    let placement = maze.underlay.as_ref()?.placement;
    let spots = route::course(maze, &solution(maze)?).points.into_iter().map(|point| placement.spot(point));
    let points: Vec<Point> = spots.map(|spot| Point { x: spot.x, y: spot.y }).collect();
    let along = |ends: &[Point]| {
        let (from, to, length) = (ends[0], ends[1], ends[0].distance(ends[1]));
        (0..=length as usize).map(move |step| from.toward(to, step as f32 / length))
    };
    Some(points.windows(2).flat_map(along).collect())
}

#[test]
fn a_flat_drawing_comes_back_as_its_cells_even_if_it_is_askew() {
    for (seed, warp) in [(1, flat as Warp), (2, tilted)] {
        let reading = read(drawn(&plan(seed), warp), &Hints::default());
        assert_eq!(reading.maze.to_string(), plan(seed).to_string());
        assert_eq!(keys(&reading), ["notice-picture", "ends-found"]);
    }
}

#[test]
fn a_route_on_a_photo_keeps_to_the_middle_of_the_right_corridors() {
    for (seed, warp) in [(3, fanned as Warp), (4, in_perspective)] {
        let reading = read(shadowed(&drawn(&plan(seed), warp)), &Hints::default());
        assert_eq!(keys(&reading), ["notice-traced", "ends-found"]);
        let (route, cells) = (drawn_route(&reading.maze).unwrap(), solution(&plan(seed)).unwrap());
        let middles: Vec<Point> =
            cells.iter().map(|&cell| warp(Point::middle(cell))).map(|PicturePoint { x, y }| Point { x, y }).collect();
        let is_near =
            |point: &Point, others: &[Point], reach: f32| others.iter().any(|other| other.distance(*point) <= reach);
        assert!(middles.iter().all(|middle| is_near(middle, &route, 9.0)), "seed {seed} misses a corridor");
        assert!(route.iter().all(|point| is_near(point, &middles, 11.0)), "seed {seed} strays");
    }
}

#[test]
fn a_sealed_maze_is_not_walked_around_and_can_be_mended() {
    let (mut sealed, cells) = (plan(3), solution(&plan(3)).unwrap());
    let door = cells[(cells.len() / 2) & !1];
    sealed.grid[door] = crate::maze::Cell::WALL;
    assert_eq!(solution(&read(drawn(&sealed, fanned), &Hints::default()).maze), None);

    let through =
        [-1, 1].map(|step| fanned(Point::middle(cells[((cells.len() / 2) & !1).wrapping_add_signed(step)])).pixel());
    let rubbed = Hints { strokes: vec![Stroke { pixels: through.into(), is_wall: false }], ..Hints::default() };
    assert!(solution(&read(drawn(&sealed, fanned), &rubbed).maze).is_some());
}

/// A photo of 20 × 20 rooms with a wall right across them.
fn cut_across(mut maze: Maze) -> Grid<Rgb> {
    (0..41).for_each(|col| maze.grid[Pos::new(20, col)] = crate::maze::Cell::WALL);
    for gap in [Pos::new(0, 1), Pos::new(40, 39)] {
        maze.grid[gap] = crate::maze::Cell::FLOOR;
    }
    let cell = |share: f32| 2 * (20.0 * share).floor() as i32 + i32::from((20.0 * share).rem_euclid(1.0) > 0.12);
    // The page lies aslant on a dark table, and half in shadow.
    let grey = |x: f32, y: f32| {
        let depth = 230.0 + 0.3 * y;
        let (across, down) = ((x + 0.1 * y) / depth, (y - 0.1 * x) / depth);
        let is_table = across.abs().max(down.abs()) > 0.6;
        let is_wall =
            maze.grid.get(Pos::new(cell(down + 0.5), cell(across + 0.5))).is_some_and(|cell| !cell.is_floor());
        let light = 0.45 + 0.5 * ((x + y) / 30.0).clamp(0.0, 1.0);
        let on_page = if is_wall { 40.0 } else { 240.0 };
        light * if is_table { 60.0 } else { on_page }
    };
    Grid::from_fn(Size::known(300, 400), |pos| {
        let (x, y) = (pos.col as f32 - 200.0, pos.row as f32 - 150.0);
        let samples = (0..16).map(|part| grey(x + (part % 4) as f32 / 4.0, y + (part / 4) as f32 / 4.0));
        [(samples.sum::<f32>() / 16.0) as u8; 3]
    })
}

#[test]
fn a_maze_that_is_cut_across_is_not_walked_around_in_the_margin_of_its_page() {
    let maze = Recipe::new(Generator::Backtracker, Size::known(41, 41), 1).generate().unwrap();
    assert_eq!(solution(&read(cut_across(maze), &Hints::default()).maze), None);
}

#[test]
fn a_maze_that_is_cut_into_many_pieces_is_still_traced_and_has_its_ends() {
    // One corridor runs down and up from side to side, so the wall cuts it twenty times.
    let cell = |pos: Pos| {
        let is_turn = pos.row == if pos.col % 4 == 2 { 39 } else { 1 };
        let is_inside = Area::of(Size::known(41, 41)).grown(-1).contains(pos);
        if is_inside && (pos.col % 2 == 1 || is_turn) { crate::maze::Cell::FLOOR } else { crate::maze::Cell::WALL }
    };
    let winding = Maze::marked(Grid::from_fn(Size::known(41, 41), cell), None, Vec::new()).unwrap();
    let reading = read(cut_across(winding), &Hints::default());
    assert!(keys(&reading).contains(&"notice-traced") && reading.guessed_ends.is_none());
    assert_eq!(solution(&reading.maze), None);
}

#[test]
fn marks_win_over_gaps_and_light_lines_are_walls_on_a_dark_ground() {
    let (mut pixels, rooms) =
        (drawn(&plan(5), flat).map(|pixel| pixel.map(|value| 255 - value)), [Pos::new(5, 7), Pos::new(11, 15)]);
    for (room, color) in rooms.into_iter().zip([[30, 190, 60], [230, 30, 30]]) {
        Area::cell(flat(Point::middle(room)).pixel()).grown(5).positions().for_each(|pos| pixels[pos] = color);
    }
    let reading = read(pixels, &Hints::default());
    assert_eq!((reading.maze.start(), reading.maze.goals()), (rooms[0], &rooms[1..]));
    assert_eq!(reading.maze.grid, plan(5).grid);
    assert!(keys(&reading).contains(&"notice-light-walls"));
}

#[test]
fn a_pale_post_does_not_let_the_route_cut_a_corner() {
    let maze = plan(6);
    let shade = |pos: Pos| match (maze.grid[pos].is_floor(), pos.row % 2 + pos.col % 2) {
        (true, _) => 255,
        (false, 0) if maze.size().border().all(|edge| edge != pos) => 240,
        (false, _) => 150 + 3 * (pos.col % 12) as u8,
    };
    assert_eq!(read(Grid::from_fn(maze.size(), |pos| [shade(pos); 3]), &Hints::default()).maze.grid, maze.grid);
}

fn read_file(bytes: &[u8], mode: Mode) -> crate::Result<(Content, Vec<Doubt>)> {
    let mut doubts = Vec::new();
    Ok((formats::read(bytes, &Options::of(mode), &mut doubts, &Control::default())?, doubts))
}

#[test]
fn every_kind_of_picture_file_is_read_and_a_photo_is_turned_upright() {
    let pixels = drawn(&plan(1), flat);
    let mut files: Vec<Vec<u8>> = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::WebP]
        .map(|format| encoded(&pixels, format))
        .into();
    files.push(
        [b"P5 380 320 65535\n".to_vec(), pixels.cells().iter().flat_map(|pixel| [pixel[0]; 2]).collect()].concat(),
    );

    let sideways = Grid::from_fn(Size::known(380, 320), |pos| pixels[Pos::new(pos.col, 379 - pos.row)]);
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    // One tag: the orientation is 6, a quarter turn clockwise.
    encoder.set_exif_metadata(b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0".into()).unwrap();
    encoder.write_image(sideways.cells().as_flattened(), 320, 380, ExtendedColorType::Rgb8).unwrap();
    files.push(file);
    for (index, file) in files.iter().enumerate() {
        assert_eq!(read_file(file, Mode::Maze).unwrap().0.into_maze().unwrap().grid, plan(1).grid, "file {index}");
    }
}

#[test]
fn a_picture_of_something_else_says_so() {
    let sky = Grid::from_fn(Size::known(90, 120), |pos| [pos.col as u8 * 2, 90 + pos.row as u8, 200]);
    let file = encoded(&sky, ImageFormat::Png);
    assert!(read_file(&file, Mode::Maze).unwrap().1.contains(&Doubt::NotAMaze));
    let mut progress_bar = Grid::from_fn(Size::known(200, 300), |pos| [250 - (pos.col / 20) as u8; 3]);
    let outline = Area { first: Pos::new(20, 30), last: Pos::new(32, 200) }.outline();
    outline.filter(|pos| pos.col > 30).for_each(|pos| progress_bar[pos] = [0; 3]);
    assert!(!read(progress_bar, &Hints::default()).is_maze);
    for file in [file, encoded(&drawn(&plan(1), flat), ImageFormat::Png)] {
        assert_eq!(read_file(&file, Mode::Link).unwrap_err().kind(), crate::ErrorKind::NoBoard);
    }
}

fn exported(subject: BoardToWrite, style: Style, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(extension);
    formats::save(&path, &Draft { style, ..Draft::of(subject) }, &Control::default()).unwrap();
    std::fs::read(path).unwrap()
}

#[test]
fn our_own_pictures_read_back_whole_until_they_are_painted_on() {
    let maze: Maze = Maze::from_bytes(b"#######\n#S.3..#\n#.###.#\n#..9.G#\n#######").unwrap().0;
    for (style, extension) in [(Style::Dark, "png"), (Style::Light, "svg"), (Style::Print, "svg")] {
        let file = exported(BoardToWrite::Maze(&maze), style, extension);
        assert_eq!(read_file(&file, Mode::Maze).unwrap(), (Content::Maze(maze.clone()), Vec::new()));
    }
    let drawing = String::from_utf8(exported(BoardToWrite::Maze(&plan(1)), Style::Print, "svg")).unwrap();
    let (content, doubts) =
        read_file(drawing.replace("</svg>", "<circle r='0.1'/></svg>").as_bytes(), Mode::Maze).unwrap();
    assert!(doubts.contains(&Doubt::Note(msg!("notice-painted"))));
    assert_eq!(content.into_maze().unwrap().grid, plan(1).grid);
}

#[test]
fn a_drawing_reads_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.png");
    std::fs::write(&other, encoded(&drawn(&plan(1), flat), ImageFormat::Png)).unwrap();
    let drawing = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="38" height="32"><image href="{}" width="38" height="32"/></svg>"#,
        other.display()
    );
    let maze = read_file(drawing.as_bytes(), Mode::Maze).unwrap().0.into_maze().unwrap();
    assert!(maze.grid.cells().iter().all(|cell| cell.is_floor()));
}

#[test]
fn a_picture_is_saved_with_its_maze_but_never_rides_unseen_in_a_drawing() {
    let maze = maze::read(&maze_photo(), &Hints::default(), &Control::default()).unwrap().maze;
    assert_eq!(maze.underlay.as_ref().map(|underlay| underlay.fit), Some(Fit::Traced));
    let (whole, maze) = (maze.clone(), Maze::from_bytes(maze.to_ron().as_bytes()).unwrap().0);
    assert!(maze.grid == whole.grid && maze.underlay.is_some());
    assert_eq!(Maze::from_bytes(maze.to_ron().as_bytes()).unwrap().0, maze);
    let read_back = |style| {
        read_file(&exported(BoardToWrite::Maze(&maze), style, "svg"), Mode::Maze).unwrap().0.into_maze().unwrap()
    };
    assert_eq!(read_back(Style::Original), maze);
    assert_eq!(read_back(Style::Light), Maze { underlay: None, ..maze.clone() });
}

#[test]
fn a_maze_seen_aslant_comes_back_as_its_rooms_when_thin_walls_are_wanted() {
    let hints = Hints { wants_thin_walls: true, ..Hints::default() };
    assert_eq!(read(shadowed(&drawn(&plan(4), in_perspective)), &hints).maze.grid, plan(4).grid);
}

#[test]
fn light_walls_on_a_dark_ground_give_the_same_maze() {
    let negative = drawn(&plan(2), tilted).map(|pixel| pixel.map(|value| 255 - value));
    assert_eq!(read(negative, &Hints::default()).maze.to_string(), plan(2).to_string());
}

#[test]
fn a_third_gap_makes_the_ends_a_guess_until_two_clicks_settle_them() {
    let mut open = plan(1);
    open.grid[Pos::new(9, 0)] = crate::maze::Cell::FLOOR;
    assert!(read(drawn(&open, flat), &Hints::default()).guessed_ends.is_some());
    let [start, goal] = [Pos::new(9, 1), Pos::new(15, 21)].map(|cell| Some(flat(Point::middle(cell)).pixel()));
    let clicked = read(drawn(&open, flat), &Hints { start, goal, ..Hints::default() });
    assert_eq!((clicked.maze.start(), clicked.guessed_ends), (Pos::new(9, 1), None));
}

#[test]
fn a_jpeg_that_is_cut_short_says_so() {
    let whole = encoded(&drawn(&plan(1), flat), ImageFormat::Jpeg);
    for (bytes, is_cut) in [(&whole[..], false), (&whole[..whole.len() * 9 / 10], true)] {
        let mut doubts = Vec::new();
        formats::read(bytes, &Options::default(), &mut doubts, &Control::default()).unwrap();
        assert_eq!(doubts.contains(&Doubt::Walls(msg!("notice-cut-picture"))), is_cut);
    }
}
