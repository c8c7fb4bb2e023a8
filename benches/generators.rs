//! Each generator at two sizes. The larger has four times the cells.

mod common;

use common::best_of;
use mazelink::Size;
use mazelink::maze::Recipe;

fn main() {
    for kind in ["backtracker", "prim", "kruskal", "wilson", "eller", "division", "braid", "scatter"] {
        // Wilson's time depends much on the seed, so each figure is a mean over three.
        let seconds = |side| {
            let recipe = |seed| Recipe::new(kind.parse().unwrap(), Size::new(side, side).unwrap(), seed);
            (1..=3).map(|seed| best_of(2, || recipe(seed).generate().unwrap()).0).sum::<f64>() / 3.0
        };
        let (small, large) = (seconds(2001), seconds(4001));
        println!("{kind:<12} 2001² {:>7.1} ms   4001² {:>7.1} ms   {:.1}x", small * 1e3, large * 1e3, large / small);
    }
}
