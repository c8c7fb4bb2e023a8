//! Mazes of rooms through the command line: large beside small, levels beside plain mazes, and a book.
//!
//! Name another `mazelink` program to see its book beside this one's.

mod common;

use std::path::Path;
use std::process::Command;

use common::best_of;

const PROGRAM: &str = env!("CARGO_BIN_EXE_mazelink");
const LAYOUTS: [&str; 5] = ["square", "hex", "triangle", "round", "weave"];

/// The peak memory in megabytes, where GNU time is there to tell.
fn run(layout: &str, kind: &str, side: usize, file: &Path) -> Option<f64> {
    let (program, has_time) = (PROGRAM, cfg!(target_os = "linux") && Path::new("/usr/bin/time").exists());
    let mut command = Command::new(if has_time { "/usr/bin/time" } else { program });
    if has_time {
        command.args(["-f", "%M", program]);
    }
    command.args(["maze", "generate", "--layout", layout, "--kind", kind, "--seed", "1", "-o"]).arg(file);
    // A round maze has about three times the square of its rings.
    let size =
        if layout == "round" { format!("--rows {}", side * 58 / 100) } else { format!("--rows {side} --cols {side}") };
    let output = command.args(size.split(' ')).output().unwrap();
    assert!(output.status.success());
    Some(String::from_utf8(output.stderr).ok()?.trim().parse::<f64>().ok()? / 1000.0)
}

fn sizes(file: &Path) {
    for layout in LAYOUTS {
        for kind in ["backtracker", "prim", "kruskal", "wilson"] {
            let [(small, small_memory), (large, large_memory)] =
                [100, 1000].map(|side| best_of(3, || run(layout, kind, side, file)));
            let memory = small_memory
                .zip(large_memory)
                .map_or(String::new(), |(small, large)| format!("{small:.0} MB, {large:.0} MB"));
            println!(
                "{layout:<9}{kind:<12}{:>6.1} ms {:>6.0} ms {:>5.0}x  {memory}",
                small * 1e3,
                large * 1e3,
                large / small
            );
        }
    }
}

fn seconds(program: &str, words: &str, file: &Path) -> f64 {
    let run = || Command::new(program).args(words.split(' ')).arg(file).output().unwrap();
    let (seconds, output) = best_of(2, run);
    assert!(output.status.success(), "{words}");
    seconds
}

fn levels(file: &Path) {
    for layout in LAYOUTS {
        let size = if layout == "round" { "--rows 12" } else { "--rows 20 --cols 20" };
        let times = |level: &str| -> Vec<f64> {
            let words = |seed| format!("maze generate --layout {layout} {size}{level} --seed {seed} -o");
            (1..=10).map(|seed| seconds(PROGRAM, &words(seed), file)).collect()
        };
        let plain: f64 = times("").iter().sum();
        for level in [1, 5, 10] {
            let times = times(&format!(" --level {level}"));
            let (total, slowest) = (times.iter().sum::<f64>(), times.iter().copied().fold(0.0, f64::max));
            let (mean, ratio) = (total / times.len() as f64, total / plain);
            println!(
                "{layout:<9}level {level:<3}{:>5.0} ms, at most {:>4.0} ms {ratio:>5.1}x",
                mean * 1e3,
                slowest * 1e3
            );
        }
    }
}

fn book(file: &Path) {
    let time = |program: &str| seconds(program, "maze book --count 200 --seed 7", file);
    let own = time(PROGRAM);
    println!("A book of 200: {own:.2} s");
    for other in std::env::args().skip(1).filter(|word| !word.starts_with('-')) {
        println!("{:.1}x the time of {other}", own / time(&other));
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    levels(&folder.path().join("maze.ron"));
    book(&folder.path().join("book.pdf"));
    sizes(&folder.path().join("maze.ron"));
}
