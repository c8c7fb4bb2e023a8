//! Runs as an animated GIF.

use std::io::Write;

use resvg::tiny_skia::Pixmap;

use super::WatchedRun;
use super::figure::{self, FigureStyle};
use crate::Result;
use crate::control::Control;
use crate::picture::svg;

const MOST_FRAMES: usize = 240;

/// A frame with what the one before shows already left clear, which makes the file many times smaller.
fn changes(frame: &Pixmap, before: Option<&Pixmap>) -> Vec<u8> {
    let mut pixels = frame.data().to_vec();
    for (pixel, old) in pixels.chunks_exact_mut(4).zip(before.iter().flat_map(|before| before.data().chunks_exact(4))) {
        if pixel == old {
            pixel.fill(0);
        }
    }
    pixels
}

/// A frame for each step, or for evenly spaced ones if they are many.
pub(crate) fn write_gif(
    subjects: Vec<WatchedRun>,
    look: FigureStyle,
    file: &mut dyn Write,
    control: &Control,
) -> Result<()> {
    let failed = |error: gif::EncodingError| error!(Io, "io-other", detail = error.to_string());
    let mut playback = figure::playback(subjects, control)?;
    let total = playback.timeline.last;
    let mut frame = |step: usize| svg::pixels(&figure::of_step(&mut playback, step, false, look, control)?, None);
    let first = frame(1)?;
    let (stride, width, height) = (total.div_ceil(MOST_FRAMES), first.width() as u16, first.height() as u16);
    let mut encoder = gif::Encoder::new(file, width, height, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let mut shown = None;
    for step in (1..=total).filter(|step| (total - step).is_multiple_of(stride)) {
        control.report(step, total)?;
        let delay = if step == total { 300 } else { (2000 * stride / total).clamp(6, 50) as u16 };
        let whole = frame(step)?;
        let pixels = gif::Frame::from_rgba_speed(width, height, &mut changes(&whole, shown.as_ref()), 10);
        shown = Some(whole);
        encoder.write_frame(&gif::Frame { delay, ..pixels }).map_err(failed)?;
    }
    encoder.into_inner().map(drop).map_err(failed)
}
