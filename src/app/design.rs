//! The Design tab: editing a Lianliankan board, checking a pair, and solving the whole board.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::edit::{Button, Damage, Document, EditAction, Editable, Editor, Origin, Revision, Tool};
use super::jobs::{Job, Task};
use super::services::Services;
use super::store::pack_draft::SeenLevel;
use super::store::settings::Setting;
use super::watch::{Playback, Replay, TimelineAction, WatchedRun};
use crate::grid::{Grid, Order, Pos, Size};
use crate::link::round::BoardMove;
use crate::link::{Board, Cover, Link, NoLink, Pair, Piece, Recipe, Rules, Search, Verdict};
use crate::observe::{Marks, Unwatched};
use crate::rng::fresh_seed;

pub(super) const SOLVE_LIMIT: Duration = Duration::from_secs(20);
const HINT_LIMIT: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DesignAction {
    /// A region from the clipboard.
    PasteRegion(String),
    Edit(EditAction),
    Dip(Piece),
    SetRules(Rules),
    SetSearch(Search),
    SetOrder(Order),
    /// Gives the board's tiles new faces, with which it can be won.
    Deal,
    /// Covers or uncovers the tiles of the selection or, with none, takes up the tool that does so.
    Cover(Option<Cover>),
    Solve,
    /// Shows the first move of a winning order or, failing that, any move.
    Hint,
    /// Plays the search for the pair that was checked.
    Watch,
    Timeline(TimelineAction),
    Back,
}

pub(crate) enum DesignView {
    Editing,
    Watching(Box<Playback>),
    Replaying(Box<Replay>),
}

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

/// How far the checking of a pair has come.
enum PairCheck {
    None,
    First(Pos),
    Asked(Pair),
    Answered(Checked),
}

enum DesignResult {
    Checked(Checked),
    Solved(Verdict),
    Hinted(Verdict, Option<Pair>),
    Recorded(Playback),
}

/// How many tiles of each kind the board has.
#[derive(Default)]
pub(crate) struct TileCounts {
    pub(crate) counts: BTreeMap<Piece, usize>,
    /// The names of the kinds with an odd count, as a list to show.
    pub(crate) odd_kinds: Option<String>,
    of: Option<Revision>,
}

pub(crate) struct DesignTab {
    pub(super) editor: Editor<Board>,
    view: DesignView,
    pair: PairCheck,
    verdict: Option<Verdict>,
    job: Job<DesignResult>,
    /// The revision of the board that the four fields above belong to.
    seen: Revision,
    census: TileCounts,
    /// The level of the pack that this board came from, or became.
    pub(super) pack_level: Option<SeenLevel>,
}

/// A small level that can be played as it is, or changed.
fn starter() -> crate::Result<Board> {
    let shape: Board = ".AAAAAAAA.\nAAAAAAAAAA\nAAA#AA#AAA\nAAA#AA#AAA\nAAAAAAAAAA\n.AAAAAAAA.".parse()?;
    Ok(Recipe::shaped(&shape, 1)?.deal()?.board)
}

impl DesignTab {
    pub(super) fn new() -> Self {
        let board =
            starter().unwrap_or_else(|_| Board::of(Grid::filled(Size::known(8, 12), Piece::EMPTY), Rules::default()));
        let document = Document::new(board, Origin { name: tr!("untitled"), file: None }, false);
        Self {
            seen: document.revision(),
            editor: Editor::new(document, Tool::Check, Piece(1)),
            view: DesignView::Editing,
            pair: PairCheck::None,
            verdict: None,
            job: Job::default(),
            census: TileCounts::default(),
            pack_level: None,
        }
    }

    pub(crate) fn editor(&self) -> &Editor<Board> {
        &self.editor
    }

    pub(crate) fn board(&self) -> &Board {
        self.editor.board()
    }

    pub(crate) fn view(&self) -> &DesignView {
        &self.view
    }

    /// The first tile of a pair that is being picked.
    pub(crate) fn picked(&self) -> Option<Pos> {
        if let PairCheck::First(pos) = self.pair { Some(pos) } else { None }
    }

    pub(crate) fn checked(&self) -> Option<&Checked> {
        if let PairCheck::Answered(checked) = &self.pair { Some(checked) } else { None }
    }

    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub(crate) fn census(&self) -> &TileCounts {
        &self.census
    }

    pub(crate) fn pack_level(&self) -> Option<&SeenLevel> {
        self.pack_level.as_ref()
    }

    pub(super) fn install(&mut self, document: Document<Board>) {
        let tool = if document.board().tiles().next().is_some() { Tool::Check } else { Tool::Pencil };
        self.editor.set_document(document, tool, Piece(1));
        self.pack_level = None;
        self.drop_stale_results();
    }

    pub(super) fn answer_on_picture(&mut self, services: &mut Services) {
        self.editor.handle(EditAction::ShowPicture(100), services);
        self.hint(services);
    }

    pub(super) fn handle(&mut self, action: DesignAction, services: &mut Services) {
        match action {
            DesignAction::Edit(action) if matches!(self.view, DesignView::Editing) => self.edit(action, services),
            DesignAction::Edit(_) => {}
            DesignAction::PasteRegion(text) => self.editor.paste_text(&text, services),
            DesignAction::Dip(piece) => self.editor.dip(piece),
            DesignAction::SetRules(rules) => {
                self.editor.amend(|board| board.rules = rules);
                self.check_again(services);
            }
            DesignAction::SetSearch(search) => {
                services.set(Setting::Search(search));
                self.check_again(services);
            }
            DesignAction::SetOrder(order) => {
                services.set(Setting::Order(order));
                self.check_again(services);
            }
            DesignAction::Deal => self.editor.change_whole(
                Box::new(|board, _| {
                    let dealt = Recipe::like(board, fresh_seed())?.deal()?.board;
                    Ok(Board { grid: dealt.grid, covers: dealt.covers, ..board.clone() })
                }),
                services,
            ),
            DesignAction::Cover(cover) => self.cover(cover, services),
            DesignAction::Solve => self.solve(services),
            DesignAction::Hint => self.hint(services),
            DesignAction::Watch => self.watch(services),
            DesignAction::Timeline(action) => match &mut self.view {
                DesignView::Watching(playback) => playback.handle(action, services),
                DesignView::Replaying(replay) => replay.timeline.handle(action),
                DesignView::Editing => {}
            },
            DesignAction::Back => self.back(),
        }
        self.drop_stale_results();
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        self.editor.take_results(services);
        self.drop_stale_results();
        match self.job.take() {
            Some(Ok(DesignResult::Checked(checked))) => self.pair = PairCheck::Answered(checked),
            Some(Ok(DesignResult::Solved(verdict))) => self.show_verdict(verdict),
            Some(Ok(DesignResult::Hinted(verdict, pair))) => {
                self.verdict = Some(verdict);
                match pair {
                    Some(pair) => self.check(pair, services),
                    None => services.warn(msg!("hint-no-pair")),
                }
            }
            Some(Ok(DesignResult::Recorded(playback))) => self.view = DesignView::Watching(Box::new(playback)),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }

    /// Moves a playback or a replay on.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) {
        match &mut self.view {
            DesignView::Watching(playback) => {
                if let Err(error) = playback.advance(passed, services) {
                    self.view = DesignView::Editing;
                    services.decline(error);
                }
            }
            DesignView::Replaying(replay) => replay.advance(passed),
            DesignView::Editing => {}
        }
    }

    /// Counts the tiles if they have changed. On a large board that waits for the end of a stroke.
    pub(super) fn count_tiles(&mut self) {
        let must_wait = self.editor.is_busy() && self.editor.size().longest_side() > Board::MAX_PLAY_SIDE;
        if !must_wait && self.census.of != Some(self.seen) {
            let board = self.board();
            self.census = TileCounts { counts: board.census(), odd_kinds: board.odd_kinds(), of: Some(self.seen) };
        }
    }

    /// The one place that learns that the board has changed.
    fn drop_stale_results(&mut self) {
        let revision = self.editor.document().revision();
        if std::mem::replace(&mut self.seen, revision) != revision {
            self.drop_results();
        }
    }

    fn drop_results(&mut self) {
        (self.view, self.pair, self.verdict) = (DesignView::Editing, PairCheck::None, None);
        self.job.cancel();
    }

    fn cover(&mut self, cover: Option<Cover>, services: &mut Services) {
        match self.editor.hand().selection {
            Some(area) => self.editor.amend(|board| board.set_cover(area, cover)),
            None => self.editor.handle(EditAction::TakeUp(Tool::Cover(cover)), services),
        }
    }

    fn back(&mut self) {
        if self.editor.is_busy() {
            self.editor.end_gesture();
        } else if matches!(self.view, DesignView::Editing) && self.editor.hand().selection.is_some() {
            self.editor.deselect();
        } else if matches!(self.view, DesignView::Editing) {
            self.drop_results();
        } else {
            self.view = DesignView::Editing;
            self.job.cancel();
        }
    }

    /// The Check tool is this tab's own. Every other is the editor's.
    fn edit(&mut self, action: EditAction, services: &mut Services) {
        let hand = *self.editor.hand();
        let is_checking = hand.tool == Tool::Check && !self.editor.is_busy();
        match action {
            EditAction::Press(pos, Button::Left) if is_checking => self.pick(pos, false, services),
            EditAction::Act if is_checking => self.pick(self.editor.size().clamp(hand.cursor), true, services),
            EditAction::DrawStep(dir) if is_checking => self.editor.handle(EditAction::MoveCursor(dir), services),
            action => self.editor.handle(action, services),
        }
    }

    fn pick(&mut self, pos: Pos, is_by_keyboard: bool, services: &mut Services) {
        self.editor.point_at(pos, is_by_keyboard);
        let first = self.picked();
        self.drop_results();
        match first {
            Some(first) if first != pos && self.editor.size().contains(pos) => self.check([first, pos], services),
            None if self.board().piece(pos).is_tile() => self.pair = PairCheck::First(pos),
            _ => {}
        }
    }

    fn check(&mut self, pair: Pair, services: &mut Services) {
        self.drop_stale_results();
        let (search, order) = (services.settings().search, services.settings().order);
        let board = self.searched_board();
        self.pair = PairCheck::Asked(pair);
        self.job = services.jobs.start(Task::Search, move |control| {
            let result = board.observe(pair, search, order.sides(), control, &mut Unwatched)?;
            let needs_zones = matches!(result, Err(NoLink::TooManyTurns(_) | NoLink::Enclosed));
            let zones = needs_zones.then(|| Arc::new(board.zones(pair[0])));
            Ok(DesignResult::Checked(Checked { pair, result, zones, damage: Damage::new() }))
        });
    }

    /// After an option has changed, if a pair was showing.
    fn check_again(&mut self, services: &mut Services) {
        if let PairCheck::Asked(pair) | PairCheck::Answered(Checked { pair, .. }) = self.pair {
            self.check(pair, services);
        }
    }

    fn watch(&mut self, services: &mut Services) {
        if let Some(pair) = self.checked().map(|checked| checked.pair) {
            self.watch_pair(pair, services);
        }
    }

    /// A board with an empty border of its own gets no second ring round that.
    fn searched_board(&self) -> Arc<Board> {
        self.board().without_second_ring().map_or_else(|| self.editor.document().shared(), Arc::new)
    }

    pub(super) fn watch_pair(&mut self, pair: Pair, services: &mut Services) {
        let settings = services.settings();
        // The scan has no stack or queue to show, and finds the same line as the breadth-first search.
        let search = if settings.search == Search::Dfs { Search::Dfs } else { Search::Bfs };
        let subject = WatchedRun::Link { board: self.searched_board(), pair, search, order: settings.order };
        self.job = services
            .jobs
            .start(Task::Record, |control| Playback::new(vec![subject], control).map(DesignResult::Recorded));
    }

    fn solve(&mut self, services: &mut Services) {
        self.drop_results();
        let board = self.editor.document().shared();
        self.job = services
            .jobs
            .start(Task::Search, move |control| board.solve_with(SOLVE_LIMIT, control).map(DesignResult::Solved));
    }

    fn hint(&mut self, services: &mut Services) {
        self.drop_results();
        let board = self.editor.document().shared();
        self.job = services.jobs.start(Task::Search, move |control| {
            let verdict = board.solve_with(HINT_LIMIT, control)?;
            let pair = board.next_move(&verdict);
            Ok(DesignResult::Hinted(verdict, pair))
        });
    }

    fn show_verdict(&mut self, verdict: Verdict) {
        if let Verdict::Solvable(moves) = &verdict
            && !moves.is_empty()
        {
            let actions = moves.iter().map(|&pair| BoardMove::Match { pair, at: Duration::ZERO }).collect();
            self.editor.end_gesture();
            self.view = DesignView::Replaying(Box::new(Replay::new(self.board(), actions)));
        }
        self.verdict = Some(verdict);
    }
}
