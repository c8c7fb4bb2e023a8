//! What the app remembers of a person's choices. Fields may be added, with defaults; none may change.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::forms::{ExportOptions, MazeOptions, RoundOptions, named};
use super::ledger::Journaled;
use crate::formats::Mode;
use crate::grid::{Notation, Order, Pos};
use crate::link::Search;
use crate::maze::{Algorithm, Guide, Heuristic, Lesson, Weight};
use crate::picture::backdrop::Backdrop;
use crate::picture::link::TileSet;
use crate::text::Language;
use crate::versioned::Versioned;

const MOST_RECENT: usize = 10;

choices! {
    pub(crate) enum Theme in "theme" {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkSettings", default)]
pub(crate) struct Settings {
    version: u32,
    pub(crate) window: Option<(f32, f32)>,
    pub(crate) window_place: Option<(f32, f32)>,
    pub(crate) is_maximized: bool,
    #[serde(with = "named")]
    pub(crate) theme: Theme,
    /// The size of text and controls.
    pub(crate) zoom: f32,
    language: Option<String>,
    #[serde(with = "named")]
    pub(crate) mode: Mode,
    #[serde(with = "named")]
    pub(crate) algorithm: Algorithm,
    #[serde(with = "named")]
    pub(crate) order: Order,
    #[serde(with = "named")]
    heuristic: Heuristic,
    #[serde(with = "named")]
    weight: Weight,
    compared: Vec<String>,
    pub(crate) solves_live: bool,
    pub(crate) shows_tints: bool,
    pub(crate) shows_tree: bool,
    pub(crate) counts_from_one: bool,
    pub(crate) is_xy: bool,
    counts_directions_from_one: bool,
    #[serde(with = "named")]
    pub(crate) search: Search,
    #[serde(with = "named")]
    pub(crate) tiles: TileSet,
    /// A folder of pictures, which the first kinds wear in place of the set's faces.
    pub(crate) own_tiles: Option<String>,
    backdrop: Option<String>,
    pub(crate) shows_ghost: bool,
    /// The one list of word pairs that settings used to hold. The named lists take it over.
    pub(in crate::app) words: String,
    pub(crate) has_seen_lesson: bool,
    pub(crate) last_pack: Option<String>,
    pub(crate) reduces_motion: bool,
    pub(crate) is_muted: bool,
    pub(crate) shows_outlook: bool,
    pub(crate) round: RoundOptions,
    pub(crate) maze: MazeOptions,
    pub(crate) export: ExportOptions,
    pub(crate) recent: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            window: None,
            window_place: None,
            is_maximized: false,
            theme: Theme::System,
            zoom: 1.0,
            language: None,
            mode: Mode::Maze,
            algorithm: Algorithm::Dfs,
            order: Order::default(),
            heuristic: Heuristic::Auto,
            weight: Weight::default(),
            compared: [Algorithm::Dfs, Algorithm::Bfs, Algorithm::AStar].map(|algorithm| algorithm.to_string()).into(),
            solves_live: false,
            shows_tints: true,
            shows_tree: false,
            counts_from_one: false,
            is_xy: false,
            counts_directions_from_one: false,
            search: Search::Scan,
            tiles: TileSet::Pictures,
            own_tiles: None,
            backdrop: None,
            shows_ghost: true,
            words: String::new(),
            has_seen_lesson: false,
            last_pack: None,
            reduces_motion: false,
            is_muted: false,
            shows_outlook: true,
            round: RoundOptions::default(),
            maze: MazeOptions::default(),
            export: ExportOptions::default(),
            recent: Vec::new(),
        }
    }
}

/// Where the window is, in points at the system's own scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WindowPlace {
    pub(crate) size: (f32, f32),
    /// Wayland does not tell.
    pub(crate) corner: Option<(f32, f32)>,
}

/// One change to the settings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Window(WindowPlace),
    Maximized(bool),
    Theme(Theme),
    Zoom(f32),
    Language(Option<Language>),
    Mode(Mode),
    Algorithm(Algorithm),
    Order(Order),
    Guide(Guide),
    Notation(Notation),
    Compared(Vec<Algorithm>),
    SolvesLive(bool),
    ShowsTints(bool),
    ShowsTree(bool),
    Search(Search),
    Tiles(TileSet),
    OwnTiles(Option<PathBuf>),
    Backdrop(Option<Backdrop>),
    ShowsGhost(bool),
    SawLesson,
    LastPack(PathBuf),
    ReducesMotion(bool),
    Muted(bool),
    ShowsOutlook(bool),
    Round(RoundOptions),
    Maze(MazeOptions),
    Export(ExportOptions),
    /// A file was opened or saved.
    Used(PathBuf),
}

impl Versioned for Settings {
    const NAME: &'static str = "MazelinkSettings";
    const VERSION: u32 = 1;
}

impl Journaled for Settings {
    type Change = Setting;
    const STEM: &'static str = "settings";
    const DELAY: Duration = super::DELAY;

    fn apply(&mut self, setting: &Setting) {
        match setting.clone() {
            Setting::Window(WindowPlace { size, corner }) => (self.window, self.window_place) = (Some(size), corner),
            Setting::Maximized(is_maximized) => self.is_maximized = is_maximized,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Zoom(zoom) => self.zoom = zoom,
            Setting::Language(language) => self.language = language.map(|language| language.tag().to_owned()),
            Setting::Mode(mode) => self.mode = mode,
            Setting::Algorithm(algorithm) => self.algorithm = algorithm,
            Setting::Order(order) => self.order = order,
            Setting::Compared(algorithms) => self.compared = algorithms.iter().map(ToString::to_string).collect(),
            Setting::ShowsTints(shows_tints) => self.shows_tints = shows_tints,
            Setting::ShowsTree(shows_tree) => self.shows_tree = shows_tree,
            Setting::SolvesLive(solves_live) => self.solves_live = solves_live,
            Setting::Guide(Guide { heuristic, weight }) => (self.heuristic, self.weight) = (heuristic, weight),
            Setting::Notation(notation) => {
                Notation {
                    counts_from_one: self.counts_from_one,
                    is_xy: self.is_xy,
                    counts_directions_from_one: self.counts_directions_from_one,
                } = notation
            }
            Setting::Search(search) => self.search = search,
            Setting::Tiles(tiles) => self.tiles = tiles,
            Setting::OwnTiles(folder) => self.own_tiles = folder.map(|folder| folder.to_string_lossy().into_owned()),
            Setting::Backdrop(backdrop) => self.backdrop = backdrop.map(|backdrop| backdrop.to_string()),
            Setting::ShowsGhost(shows_ghost) => self.shows_ghost = shows_ghost,
            Setting::SawLesson => self.has_seen_lesson = true,
            Setting::LastPack(path) => self.last_pack = path.to_str().map(str::to_owned),
            Setting::ReducesMotion(reduces_motion) => self.reduces_motion = reduces_motion,
            Setting::Muted(is_muted) => self.is_muted = is_muted,
            Setting::ShowsOutlook(shows_outlook) => self.shows_outlook = shows_outlook,
            Setting::Round(options) => self.round = options,
            Setting::Maze(options) => self.maze = options,
            Setting::Export(options) => self.export = options,
            Setting::Used(path) => self.remember(&path),
        }
    }

    fn supersedes(later: &Setting, earlier: &Setting) -> bool {
        discriminant(later) == discriminant(earlier) && !matches!(later, Setting::Used(_))
    }

    fn made_sane(self) -> Self {
        let zoom = if (0.5..=4.0).contains(&self.zoom) { self.zoom } else { 1.0 };
        let within = |range: std::ops::Range<f32>| move |&(x, y): &(f32, f32)| range.contains(&x) && range.contains(&y);
        Self {
            zoom,
            window: self.window.filter(within(200.0..16_000.0)),
            // A screen to the left of the main one has negative places.
            window_place: self.window_place.filter(within(-16_000.0..16_000.0)),
            ..self
        }
    }
}

impl Settings {
    /// With none, the system's.
    pub(crate) fn language(&self) -> Option<Language> {
        Language::tagged(self.language.as_ref()?)
    }

    /// With none, it follows the campaign's chapter.
    pub(crate) fn backdrop(&self) -> Option<Backdrop> {
        self.backdrop.as_ref()?.parse().ok()
    }

    pub(crate) fn compared(&self) -> impl Iterator<Item = Algorithm> {
        self.compared.iter().filter_map(|name| name.parse().ok())
    }

    pub(crate) fn notation(&self) -> Notation {
        let Self { counts_from_one, is_xy, counts_directions_from_one, .. } = *self;
        Notation { counts_from_one, is_xy, counts_directions_from_one }
    }

    pub(crate) fn lesson(&self) -> Lesson {
        let guide = Guide { heuristic: self.heuristic, weight: self.weight };
        Lesson { algorithm: self.algorithm, order: self.order, guide, notation: self.notation() }
    }

    pub(crate) fn shown(&self, pos: Pos) -> Pos {
        self.notation().written(pos)
    }

    fn remember(&mut self, path: &Path) {
        if let Some(path) = path.to_str() {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT);
        }
    }

    /// Where the last file was, or else where the program was started.
    pub(crate) fn folder(&self) -> Option<PathBuf> {
        let last = self.recent.first().and_then(|file| Path::new(file).parent()).filter(|folder| folder.is_dir());
        last.map(Path::to_owned).or_else(|| std::env::current_dir().ok())
    }
}
