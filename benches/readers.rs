//! Each reader at 1,024² and at 4,096², which has sixteen times the cells.

mod common;

use common::best_of;
use mazelink::Size;
use mazelink::maze::{Generator, Maze, Recipe};

fn spellings(side: usize) -> Vec<(&'static str, Vec<u8>)> {
    let maze = Recipe::new(Generator::Scatter, Size::new(side, side).unwrap(), 1).generate().unwrap();
    let drawing = maze.to_string();
    let rows = |separator: &str| -> Vec<String> {
        let bits = |line: &str| {
            line.chars().map(|sign| if sign == '#' { "1" } else { "0" }).collect::<Vec<_>>().join(separator)
        };
        drawing.lines().map(bits).collect()
    };
    let mut picture = Vec::new();
    let pixels: Vec<u8> =
        drawing.bytes().filter(|&sign| sign != b'\n').map(|sign| if sign == b'#' { 0 } else { 255 }).collect();
    png::Encoder::new(&mut picture, side as u32, side as u32)
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    vec![
        ("native", maze.to_ron().into()),
        ("drawing", drawing.clone().into()),
        ("matrix", rows(" ").join("\n").into()),
        ("csv", rows(",").join("\n").into()),
        ("titled", format!("The great maze\n{}", rows(",").join("\n")).into()),
        ("quoted", format!("\"{}\"", rows("\",\"").join("\"\n\"")).into()),
        ("json", format!("[[{}]]", rows(",").join("],[")).into()),
        ("map", format!("type octile\nheight {side}\nwidth {side}\nmap\n{}", drawing.replace('#', "@")).into()),
        ("png", picture),
    ]
}

/// From the file to the maze, beside `wc -l` on the CSV.
fn beside_wc(spellings: &[(&str, Vec<u8>)]) {
    let folder = tempfile::tempdir().unwrap();
    spellings.iter().for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let count_lines = || std::process::Command::new("wc").arg("-l").arg(folder.path().join("csv")).output();
    let (counting, Ok(_)) = best_of(9, count_lines) else { return println!("There is no wc here.") };
    for name in ["csv", "drawing", "titled", "quoted"] {
        let (reading, _) = best_of(5, || Maze::from_bytes(&std::fs::read(folder.path().join(name)).unwrap()).unwrap());
        println!(
            "{name:<8} file {:>7.1} ms   wc -l {:>5.1} ms   {:.1}x",
            reading * 1e3,
            counting * 1e3,
            reading / counting
        );
    }
}

fn main() {
    beside_wc(&spellings(4096));
    let seconds = |bytes: &[u8], side: usize| {
        let (seconds, (maze, _)) = best_of(3, || Maze::from_bytes(bytes).unwrap());
        assert_eq!(maze.size(), Size::new(side, side).unwrap());
        seconds
    };
    for ((name, small), (_, large)) in spellings(1024).into_iter().zip(spellings(4096)) {
        let (small, large) = (seconds(&small, 1024), seconds(&large, 4096));
        println!("{name:<8} 1024² {:>7.1} ms   4096² {:>7.1} ms   {:.1}x", small * 1e3, large * 1e3, large / small);
    }
}
