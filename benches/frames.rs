//! The time that a frame takes in the window's own code, on a small maze and on large ones.

fn main() {
    for (action, times) in mazelink::frame_times(&[64, 4096, 16_384]) {
        let [small, large, huge] = times[..] else { unreachable!() };
        println!(
            "{action:<18} 64² {small:>6.3} ms   4096² {large:>6.3} ms  {:>4.1}x   16384² {huge:>6.3} ms  {:>4.1}x",
            large / small,
            huge / small
        );
    }
}
