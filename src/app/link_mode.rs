//! The Lianliankan editor: checking a pair, and solving the whole board.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::App;
use super::edit::{Damage, Document, Editor, Origin, Revision, Tool};
use super::examples::Example;
use super::jobs::Task;
use super::replay::Replay;
use super::watch::{Playback, Subject};
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{Content, Mode};
use crate::grid::{Grid, Pos, Size};
use crate::link::round::Action;
use crate::link::{Board, Link, NoLink, Pair, Piece, Rules, Search, Verdict};
use crate::observe::{Marks, Unwatched};

const SOLVE_LIMIT: Duration = Duration::from_secs(20);

/// The answer for a pair of cells.
pub(crate) struct Checked {
    pub(crate) pair: Pair,
    pub(crate) result: Result<Link, NoLink>,
    /// Where lines from the first tile get to, when none gets to the second in time.
    pub(crate) zones: Option<Arc<Marks>>,
    pub(crate) damage: Damage,
}

impl Checked {
    /// Whether the tiles are alike, so that a search ran.
    pub(crate) fn was_searched(&self) -> bool {
        self.result.is_ok() || self.zones.is_some()
    }

    /// The link, or the line that would do with more turns.
    pub(crate) fn line(&self) -> Option<&Link> {
        match &self.result {
            Ok(line) | Err(NoLink::TooManyTurns(line)) => Some(line),
            Err(_) => None,
        }
    }
}

pub(crate) struct LinkMode {
    pub(crate) editor: Editor<Board>,
    pub(crate) picked: Option<Pos>,
    pub(crate) checked: Option<Checked>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) replay: Option<Replay>,
    pub(crate) playback: Option<Playback>,
    pub(crate) census: BTreeMap<Piece, usize>,
    pub(crate) odd_kinds: Option<String>,
    seen: Option<Revision>,
    counted: Option<Revision>,
}

impl LinkMode {
    pub(super) fn new() -> Self {
        let blank = || Board::of(Grid::filled(Size::known(8, 12), Piece::EMPTY), Rules::default());
        let board = Example::Tutorial.content().and_then(Content::into_board).unwrap_or_else(|_| blank());
        let document = Document::new(board, Origin { name: Example::Tutorial.name().to_owned(), file: None }, false);
        Self {
            editor: Editor::new(document, Tool::Check, Piece(1)),
            picked: None,
            checked: None,
            verdict: None,
            replay: None,
            playback: None,
            census: BTreeMap::new(),
            odd_kinds: None,
            seen: None,
            counted: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.editor.document.board()
    }

    pub(super) fn forget(&mut self) {
        (self.picked, self.checked, self.verdict, self.replay, self.playback) = (None, None, None, None, None);
    }
}

impl App {
    pub(super) fn follow_link_edits(&mut self) {
        let revision = Some(self.link.editor.document.revision());
        if std::mem::replace(&mut self.link.seen, revision) != revision {
            self.forget_results(Mode::Link);
        }
        // Counting a large board in mid-stroke would slow the stroke.
        let must_wait = self.link.editor.is_busy() && self.link.editor.size().longest_side() > Board::MAX_PLAY_SIDE;
        if !must_wait && std::mem::replace(&mut self.link.counted, revision) != revision {
            (self.link.census, self.link.odd_kinds) = (self.link.board().census(), self.link.board().odd_kinds());
        }
    }

    pub(super) fn pick_for_check(&mut self, pos: Pos) {
        let first = self.link.picked.take();
        self.link.editor.cursor = pos;
        self.forget_results(Mode::Link);
        match first.filter(|&first| first != pos && self.link.editor.size().contains(pos)) {
            Some(first) => self.check([first, pos]),
            None => self.link.picked = (first.is_none() && self.link.board().piece(pos).is_tile()).then_some(pos),
        }
    }

    pub(crate) fn check(&mut self, pair: Pair) {
        self.follow_link_edits();
        let (board, search, order) = (self.link.editor.document.shared(), self.settings.search, self.settings.order);
        let work = move |control: &Control| {
            let result = board.observe(pair, search, order.0, control, &mut Unwatched)?;
            let zones = matches!(result, Err(NoLink::TooManyTurns(_) | NoLink::Enclosed))
                .then(|| Arc::new(board.zones(pair[0])));
            Ok(Checked { pair, result, zones, damage: Damage::new() })
        };
        self.jobs.start(Task::Search(Mode::Link), work, |app, checked| app.link.checked = Some(checked));
    }

    /// Changes the rules as an undo step, and answers again for the pair that was showing.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        let pair = self.link.checked.as_ref().map(|checked| checked.pair);
        self.link.editor.document.amend(|board| board.rules = rules);
        if let Some(pair) = pair {
            self.check(pair);
        }
    }

    pub(super) fn watch_link(&mut self) {
        let Some(pair) = self.link.checked.as_ref().map(|checked| checked.pair) else { return };
        // The scan has no stack or queue to show, and finds the same line as the breadth-first search.
        let search = if self.settings.search == Search::Dfs { Search::Dfs } else { Search::Bfs };
        let (board, order) = (self.link.editor.document.shared(), self.settings.order);
        self.watch(Mode::Link, vec![Subject::Link { board, pair, search, order }]);
    }

    pub(super) fn solve_board(&mut self) {
        self.forget_results(Mode::Link);
        let board = self.link.editor.document.shared();
        self.jobs.start(
            Task::Search(Mode::Link),
            move |control| board.solve_with(SOLVE_LIMIT, control),
            |app, verdict| {
                if let Verdict::Solvable(moves) = &verdict {
                    let actions = moves.iter().map(|&pair| Action::Match { pair, at: Duration::ZERO }).collect();
                    app.link.replay = (!moves.is_empty()).then(|| Replay::new(app.link.board(), actions));
                }
                app.link.verdict = Some(verdict);
            },
        );
    }
}
