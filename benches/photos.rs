//! A 12-megapixel photo of a maze, from its bytes to its route, beside decoding it alone.

mod common;

use common::best_of;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use mazelink::maze::{Algorithm, Generator, Maze, Recipe, Solver};
use mazelink::{Pos, Size};

/// A page in perspective and half in shadow, on a table, with a sensor's grain.
fn photo(rooms: usize, is_sealed: bool) -> Vec<u8> {
    let side = 2 * rooms + 1;
    let maze = Recipe::new(Generator::Backtracker, Size::new(side, side).unwrap(), 1).generate().unwrap();
    let (last, mut noise) = (side as i32 - 1, 1u32);
    let is_wall = |row: i32, col: i32| {
        let is_gap = (row, col) == (0, 1) || (row, col) == (last, last - 1);
        let is_seal = is_sealed && row == last / 4 * 2;
        let is_on_maze = (0..=last).contains(&row) && (0..=last).contains(&col);
        is_on_maze && !is_gap && (is_seal || maze.cell(Pos::new(row, col)).cost().is_none())
    };
    let cell = |along: f32| 2 * along.floor() as i32 + i32::from(along.rem_euclid(1.0) > 0.12);
    let picture = RgbImage::from_fn(4000, 3000, |x, y| {
        let (x, y) = (x as f32 - 2000.0, y as f32 - 1500.0);
        let depth = 2300.0 + 0.3 * y;
        let (across, down) = ((x + 0.1 * y) / depth + 0.5, (y - 0.1 * x) / depth + 0.5);
        let color = match () {
            () if (across - 0.5).abs().max((down - 0.5).abs()) > 0.6 => [150.0, 95.0, 50.0],
            () if is_wall(cell(down * rooms as f32), cell(across * rooms as f32)) => [40.0; 3],
            () => [245.0, 240.0, 228.0],
        };
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let light = 0.45 + 0.5 * ((x + y) / 300.0).clamp(0.0, 1.0);
        Rgb(color.map(|value| (value * light + (noise >> 29) as f32) as u8))
    });
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90).encode_image(&picture).unwrap();
    file
}

/// The most memory that this process has held, where the system tells.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: usize = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(format!("{} MB", kilobytes / 1000))
}

fn main() {
    for (rooms, is_sealed) in [20, 60, 100, 160].into_iter().flat_map(|rooms| [(rooms, false), (rooms, true)]) {
        let file = photo(rooms, is_sealed);
        let (decoding, _) = best_of(3, || image::load_from_memory(&file).unwrap());
        let (solving, is_found) = best_of(3, || {
            let (maze, _) = Maze::from_bytes(&file).unwrap();
            Solver::new(&maze).solve(Algorithm::Shortest).unwrap().route().is_some()
        });
        assert_eq!(is_found, !is_sealed);
        let (name, ratio) = (if is_sealed { "sealed" } else { "open" }, solving / decoding);
        println!(
            "{rooms} × {rooms} rooms, {name:<6}  decoded {:>5.0} ms  solved {:>5.0} ms  {ratio:.1}x",
            decoding * 1e3,
            solving * 1e3
        );
    }
    println!("peak memory: {}", peak_memory().unwrap_or("not known".to_owned()));
}
