//! What the benchmarks share.

use std::time::Instant;

/// The shortest of several runs, in seconds, and the last one's result.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut timed = || {
        let began = Instant::now();
        let result = work();
        (began.elapsed().as_secs_f64(), result)
    };
    (1..runs).fold(timed(), |(best, last), _| {
        drop(last);
        let (seconds, result) = timed();
        (best.min(seconds), result)
    })
}
