//! Beginning a round of any kind.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::import::Import;
use super::opened::Opened;
use super::{Arrival, Files, NewRound};
use crate::Result;
use crate::app::jobs::Task;
use crate::app::play::PlayAction;
use crate::app::services::Services;
use crate::app::store::settings::Setting;
use crate::app::tabs::Tabs;
use crate::control::Control;
use crate::formats::{Content, Mode, Options};
use crate::link::drill::Drill;
use crate::link::occasion::Occasion;
use crate::link::pack::{DesignedLevel, Pack};
use crate::link::primer::Exercise;
use crate::link::round::Round;
use crate::link::{Recipe, Rules, Words, campaign};
use crate::rng::fresh_seed;

/// A file as a round: the one that it holds, or a new one on its board.
fn read_as_round(path: &Path, options: Options, control: &Control) -> Result<Opened> {
    let mut opened = Import::of_file(path, options, control)?.read(control)?;
    if !matches!(opened.content, Content::Round(_) | Content::Pack(_)) {
        let round = Round::on(&opened.content.into_board()?, Occasion::OwnBoard)?;
        opened.content = Content::Round(Box::new(round));
        // Saving the round must not replace the board that it was played on.
        opened.origin.file = None;
    }
    Ok(opened)
}

fn read_pack(path: &Path, control: &Control) -> Option<Arc<Pack>> {
    let opened = Import::of_file(path, Options::of(Mode::Link), control).and_then(|import| import.read(control));
    if let Content::Pack(pack) = opened.ok()?.content { Some(Arc::new(pack)) } else { None }
}

fn named(round: Round, name: String) -> Opened {
    Opened::named(Content::Round(Box::new(round)), name)
}

fn on_level(level: &DesignedLevel, occasion: Occasion) -> Result<Opened> {
    Ok(named(level.round(occasion)?, level.name.clone()))
}

fn of_words((words, drill): (Words, Drill), copies: usize, rules: Rules) -> Result<Round> {
    let recipe = Recipe::of_words(words, copies, (None, None), fresh_seed())?.with_rules(rules);
    let mut round = Round::dealt(recipe, Occasion::Classic)?;
    round.drill = drill;
    Ok(round)
}

/// The round that follows `old` in one of the ways that need it.
fn following(old: &Round, new: &NewRound) -> Result<Round> {
    let (words, rules) = (&old.first.words, old.first.rules);
    let copies = (old.first.tiles().count() / (2 * words.pairs().len()).max(1)).max(1);
    match (new, old.recipe.clone()) {
        (NewRound::NextWords, _) => of_words(old.drill.next_part(words)?, copies, rules),
        (NewRound::MissedWords, _) => of_words(old.drill.review(words)?, copies, rules),
        (NewRound::Again, Some(recipe)) => {
            Ok(Round::dealt(Recipe { seed: fresh_seed(), ..recipe }, old.occasion)?.limited(old.limits))
        }
        _ => old.restarted(),
    }
}

impl NewRound {
    /// What it is played for, if there can be only one such round.
    fn occasion(&self) -> Option<Occasion> {
        match *self {
            Self::Level(level) => Some(Occasion::Campaign(level)),
            Self::Daily(date) => Some(Occasion::Daily(date)),
            Self::InPack(level) => Some(Occasion::Pack(level)),
            _ => None,
        }
    }

    /// Whoever plays an ID, or a board of their own, knows the game.
    fn is_for_newcomers(&self) -> bool {
        self.occasion().is_some() || matches!(self, Self::Classic | Self::Words { .. })
    }
}

impl Files {
    pub(super) fn make_round(
        &mut self,
        services: &mut Services,
        make: impl FnOnce() -> Result<Round> + Send + 'static,
    ) {
        self.make(services, |_| Ok(named(make()?, String::new())));
    }

    pub(super) fn new_round(&mut self, new: NewRound, tabs: &mut Tabs, services: &mut Services) {
        let is_newcomer = !services.settings().has_seen_lesson && services.scores().wins.is_empty();
        if let Some(kind) = new.occasion().and_then(|occasion| tabs.play.kind_at(occasion)) {
            tabs.resume_round(kind, services);
        } else if is_newcomer && new.is_for_newcomers() {
            self.begin(NewRound::Lesson(Exercise::Straight), tabs, services);
            self.after_lesson = Some(new);
        } else {
            self.begin(new, tabs, services);
        }
    }

    fn begin(&mut self, new: NewRound, tabs: &mut Tabs, services: &mut Services) {
        let seed = fresh_seed();
        let postponed = if matches!(new, NewRound::Lesson(_)) { None } else { self.after_lesson.take() };
        match new {
            NewRound::Lesson(exercise) => {
                services.set(Setting::SawLesson);
                self.make_round(services, move || Round::on(&exercise.board(), Occasion::Lesson(exercise)));
            }
            NewRound::AfterLesson => match postponed {
                Some(new) => self.begin(new, tabs, services),
                None => tabs.play.handle(PlayAction::ToLobby, services),
            },
            NewRound::Classic => {
                let options = services.settings().round.clone();
                self.make_round(services, move || {
                    let round = Round::dealt(options.recipe(seed)?, Occasion::Classic)?;
                    let limits = options.limits(&round.first);
                    Ok(round.limited(limits))
                });
            }
            NewRound::Level(level) => {
                self.make_round(services, move || Round::dealt(level.recipe(seed)?, Occasion::Campaign(level)))
            }
            NewRound::Daily(date) => {
                self.make_round(services, move || Round::dealt(campaign::daily(date)?, Occasion::Daily(date)))
            }
            NewRound::InPack(level) => {
                let (pack, last) = (tabs.play.pack().cloned(), services.settings().last_pack.clone());
                self.make(services, move |control| {
                    // A round that was resumed from an earlier run has no pack in memory.
                    let pack = pack.or_else(|| read_pack(Path::new(&last?), control));
                    let pack = pack.ok_or_else(|| error!(Unsuitable, "pack-not-open"))?;
                    on_level(pack.level(level)?, Occasion::Pack(level))
                });
            }
            NewRound::Trial(level) => self.make(services, move |_| on_level(&level.read()?, Occasion::OwnBoard)),
            NewRound::Words { list, part_size, copies, rules } => {
                self.make_round(services, move || of_words(Drill::begin(list, part_size)?, copies, rules))
            }
            NewRound::Dealt(recipe) => self.make_round(services, || Round::dealt(recipe, Occasion::Classic)),
            NewRound::OnDesignedShape => {
                let recipe = Recipe::like(tabs.design().board(), seed);
                self.make_round(services, || Round::dealt(recipe?, Occasion::OwnBoard));
            }
            NewRound::OnDesignedBoard => {
                let board = tabs.design().editor().document().shared();
                self.make_round(services, move || Round::on(&board, Occasion::OwnBoard));
            }
            NewRound::Restart | NewRound::Again | NewRound::NextWords | NewRound::MissedWords => {
                let Some(table) = tabs.play().table() else { return };
                let (old, origin) = (table.round().clone(), table.origin());
                // A level keeps its title, but a saved round's file is not this round's.
                let name = if origin.file.is_none() { origin.name.clone() } else { String::new() };
                self.make(services, move |_| Ok(named(following(&old, &new)?, name)));
            }
        }
    }

    /// Plays a file or a game ID.
    pub(super) fn play_named(&mut self, game: PathBuf, options: Options, services: &mut Services) {
        let name = game.to_string_lossy();
        if !game.exists() && Recipe::looks_like_id(&name) {
            let recipe = name.parse();
            return self.make_round(services, || Round::dealt(recipe?, Occasion::Classic));
        }
        self.incoming =
            services.jobs.start(Task::Open, move |control| read_as_round(&game, options, control).map(Arrival::Made));
    }
}
