//! Pictures of the pages in view, drawn one after another off the window's thread.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::Result;
use crate::app::edit::Revision;
use crate::app::jobs::{Job, Task};
use crate::app::services::Services;
use crate::book::Book;
use crate::photo::Photo;
use crate::picture::svg;

/// In pixels.
const SIDE: u32 = 900;
/// So many pages before and after those in view keep their pictures.
const KEPT: usize = 12;

struct Drawn {
    of: Revision,
    picture: Result<Photo>,
}

#[derive(Default)]
pub(super) struct Previews {
    pub(super) wanted: Range<usize>,
    drawn: BTreeMap<usize, Drawn>,
    job: Job<(usize, Drawn)>,
}

impl Previews {
    pub(super) fn of(&self, page: usize) -> Option<&Result<Photo>> {
        self.drawn.get(&page).map(|drawn| &drawn.picture)
    }

    pub(super) fn take_result(&mut self) {
        self.drawn.extend(self.job.take().and_then(Result::ok));
    }

    pub(super) fn draw_next(&mut self, book: Arc<Book>, revision: Revision, services: &mut Services) {
        let Range { start, end } = self.wanted;
        // Out of view, a picture that is out of date would only mislead when it comes back.
        let is_near = |page: usize| (start.saturating_sub(KEPT)..end + KEPT).contains(&page);
        self.drawn.retain(|&page, drawn| self.wanted.contains(&page) || is_near(page) && drawn.of == revision);
        let is_stale = |page: &usize| self.drawn.get(page).is_none_or(|drawn| drawn.of != revision);
        let stale = (start..end.min(book.pages().count())).find(is_stale);
        if let Some(page) = stale
            && !self.job.is_running()
        {
            self.job = services.jobs.start(Task::Judge, move |control| {
                let picture = book.pages().draw(page, control).and_then(|drawing| svg::photo(&drawing, SIDE));
                Ok((page, Drawn { of: revision, picture }))
            });
        }
    }
}
