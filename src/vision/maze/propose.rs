//! The ways of reading a picture, in the order in which they are tried. Each may be wrong, and the judge has the say.

use super::judge::{self, Clicks, Judged};
use super::layout::{GridProposal, Provenance};
use super::raster::Raster;
use super::trace::{self, Tracer};
use super::{blocks, rooms};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos};
use crate::photo::{Fit, PicturePoint, Placement, Rgb, enlarged, reduced};
use crate::vision::Hints;

/// A larger picture is first looked at in a copy about this long.
const WORKING_SIDE: usize = 1400;
/// It is looked at more closely if its corridors come out narrower than this, in pixels.
const AMPLE_CORRIDOR: f32 = 9.0;
const MOST_PIXELS: usize = 7 << 20;
/// A copy with more pixels than this is tried at the likeliest threshold alone, since each try takes long.
const MOST_RETRIED: usize = 5 << 19;
const MOST_ENLARGED: usize = 1 << 19;

/// The readings of one picture so far.
pub(super) struct Proposals<'a> {
    pixels: &'a Grid<Rgb>,
    area: Area,
    hints: &'a Hints,
    clicks: Clicks,
    pub(super) judged: Vec<Judged>,
}

/// What is tried on a copy of the picture, in this order, until the answer is settled.
#[derive(Clone, Copy)]
enum Effort {
    Likeliest,
    OtherWallsAndOutlines,
    OtherThresholds,
    OtherInks,
}

impl Effort {
    const ALL: [Self; 4] = [Self::Likeliest, Self::OtherWallsAndOutlines, Self::OtherThresholds, Self::OtherInks];
}

impl<'a> Proposals<'a> {
    pub(super) fn new(pixels: &'a Grid<Rgb>, area: Area, hints: &'a Hints, clicks: Clicks) -> Self {
        Self { pixels, area, hints, clicks, judged: Vec::new() }
    }

    pub(super) fn add(&mut self, layout: GridProposal) {
        let layout = if self.hints.invert { layout } else { layout.in_true_polarity() };
        if layout.method != Provenance::MerePixels {
            self.judged.push(Judged::new(layout, self.clicks));
        }
    }

    fn best_among<'j>(&self, judged: &'j [Judged]) -> Option<&'j Judged> {
        judge::ranked(judged, self.area.size().area()).map(|ranked| ranked.best)
    }

    pub(super) fn is_settled(&self) -> bool {
        judge::ranked(&self.judged, self.area.size().area()).is_some_and(|ranked| judge::is_settled(&ranked))
    }

    pub(super) fn as_blocks(&self) -> Option<GridProposal> {
        let factor = self.area.size().longest_side().div_ceil(2000);
        let (colours, placement) = blocks::colours(&reduced(self.pixels, self.area, factor))?;
        let layout = Raster::of(&blocks::without_trails(&colours, Raster::is_tinted)).block_layout(self.hints);
        Some(layout.within(placement).within(Placement::squares(self.area.first, factor)))
    }

    fn in_other_inks(&self, tracer: &Tracer, control: &Control) -> Result<Vec<GridProposal>> {
        let best = self.best_among(&self.judged);
        let has_sound_maze = best.is_some_and(|best| best.ends.are_sure() && best.ends.weight > 0.0);
        let (inks, mut found) = (tracer.other_inks(has_sound_maze), Vec::new());
        for (&ink, likeliest) in inks.iter().zip(tracer.likeliest_in_each(&inks)?) {
            if !has_sound_maze && (!likeliest.is_empty() || best.is_none()) {
                found.extend(tracer.retried(ink, control)?);
            }
            found.extend(likeliest);
        }
        Ok(found)
    }

    /// Adds some tracings, and the best of them also as square rooms, and with its cracks closed.
    fn add_traced(&mut self, layouts: Vec<GridProposal>) {
        let first = self.judged.len();
        layouts.into_iter().for_each(|layout| self.add(layout));
        let Some(best) = self.best_among(&self.judged[first..]).or(self.judged.get(first)) else { return };
        let squared = rooms::layout(&best.layout);
        let mended = (best.loops > 0).then(|| trace::mended(&best.layout));
        squared.into_iter().chain(mended).for_each(|layout| self.add(layout));
    }

    /// The width of the best reading's corridors, in the pixels of a copy.
    fn corridor_at(&self, placement: Placement) -> Option<f32> {
        let best = self.best_among(&self.judged).filter(|best| best.layout.fit == Fit::Traced)?;
        Some(best.corridor_in_pixels() / placement.cell_side())
    }

    /// With `has_finer_copy`, it gives up as soon as the corridors prove to be cramped.
    fn trace_copy(
        &mut self,
        copy: &Grid<Rgb>,
        placement: Placement,
        has_finer_copy: bool,
        control: &Control,
    ) -> Result<()> {
        let tracer = Tracer::new(copy, placement, self.hints.threshold, self.hints.invert);
        let efforts = if copy.size().area() > MOST_RETRIED { &Effort::ALL[..2] } else { &Effort::ALL };
        let mut likeliest = tracer.likeliest(tracer.usual_ink());
        for (done, effort) in efforts.iter().enumerate() {
            control.report(done, efforts.len())?;
            let layouts = match effort {
                Effort::Likeliest => likeliest.next().into_iter().collect(),
                Effort::OtherWallsAndOutlines => likeliest.by_ref().collect(),
                Effort::OtherThresholds => tracer.retried(tracer.usual_ink(), control)?,
                Effort::OtherInks => self.in_other_inks(&tracer, control)?,
            };
            self.add_traced(layouts);
            let is_cramped = self.corridor_at(placement).is_some_and(|corridor| corridor < AMPLE_CORRIDOR);
            if self.is_settled() || has_finer_copy && is_cramped {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn trace(&mut self, control: &Control) -> Result<()> {
        let (pixels, area) = (self.pixels, self.area);
        let factor = ((area.size().longest_side() + WORKING_SIDE / 2) / WORKING_SIDE).max(1);
        let finer = ((factor / 2).max(1)..factor).find(|finer| area.size().area() / finer.pow(2) <= MOST_PIXELS);
        let placement = Placement::squares(area.first, factor);
        self.trace_copy(&reduced(pixels, area, factor), placement, finer.is_some(), control)?;

        let is_cramped = match self.corridor_at(placement) {
            Some(corridor) => corridor < AMPLE_CORRIDOR,
            None => self.best_among(&self.judged).is_none(),
        };
        match finer {
            Some(finer) if is_cramped => {
                self.trace_copy(&reduced(pixels, area, finer), Placement::squares(area.first, finer), false, control)
            }
            // The soft edges of lines tell where they lie to a part of a pixel.
            None if is_cramped && !self.is_settled() && area.size().area() <= MOST_ENLARGED && factor == 1 => {
                let halves =
                    Placement::upright(PicturePoint::default(), 0.5, 0.5).within(Placement::squares(area.first, 1));
                self.trace_copy(&enlarged(&pixels.part(area)), halves, false, control)
            }
            _ => Ok(()),
        }
    }
}

/// The person's clicks, in the pixels that are held of a picture.
pub(super) fn clicks(hints: &Hints, scale: Placement) -> [Option<Pos>; 2] {
    [hints.start, hints.goal].map(|pixel| pixel.map(|pixel| scale.cell(pixel)))
}
