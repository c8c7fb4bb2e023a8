//! Mazes of rooms at 100 × 100 beside 1,000 × 1,000, through the command line: generating, solving and saving.

mod common;

use std::process::Command;

use common::best_of;

/// The peak memory in megabytes, where GNU time is there to tell.
fn run(layout: &str, kind: &str, side: usize, file: &std::path::Path) -> Option<f64> {
    let (program, has_time) =
        (env!("CARGO_BIN_EXE_mazelink"), cfg!(target_os = "linux") && std::path::Path::new("/usr/bin/time").exists());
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

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.ron");
    for layout in ["square", "hex", "triangle", "round", "weave"] {
        for kind in ["backtracker", "prim", "kruskal", "wilson"] {
            let [(small, small_memory), (large, large_memory)] =
                [100, 1000].map(|side| best_of(3, || run(layout, kind, side, &file)));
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
