//! What is to be set side by side: several searches, or one search with several estimates or orders.

use super::store::settings::Settings;
use crate::grid::{Dir, Order};
use crate::maze::{Algorithm, Guide, Heuristic, Lesson};

choices! {
    pub(crate) enum Contrast in "contrast" {
        Searches = "searches",
        Estimates = "estimates",
        Orders = "orders",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CompareForm {
    /// The searches that suit the maze.
    pub(crate) suitable: Vec<Algorithm>,
    /// Rooms have no order of directions.
    pub(crate) has_orders: bool,
    pub(crate) contrast: Contrast,
    pub(crate) guided: Algorithm,
    pub(crate) heuristics: Vec<Heuristic>,
    pub(crate) ordered: Algorithm,
    pub(crate) orders: [Order; 2],
}

impl CompareForm {
    pub(crate) const MOST: usize = 4;

    pub(super) fn new(suitable: Vec<Algorithm>, settings: &Settings, has_orders: bool) -> Self {
        let own = Some(settings.algorithm).filter(|own| suitable.contains(own));
        let [first, second, third, fourth]: [Dir; 4] = settings.order.sides();
        Self {
            suitable,
            has_orders,
            contrast: Contrast::Searches,
            guided: own.filter(|own| own.takes_guide()).unwrap_or(Algorithm::AStar),
            heuristics: vec![Heuristic::Manhattan, Heuristic::Euclidean],
            ordered: own.filter(|own| own.follows_order()).unwrap_or(Algorithm::Dfs),
            orders: [settings.order, Order::of(&[second, first, fourth, third]).unwrap_or_default()],
        }
    }

    pub(crate) fn searches(&self, settings: &Settings) -> Vec<Algorithm> {
        self.suitable
            .iter()
            .copied()
            .filter(|&own| settings.compared().any(|other| other == own))
            .take(Self::MOST)
            .collect()
    }

    pub(crate) fn lessons(&self, settings: &Settings) -> Vec<Lesson> {
        let usual = settings.lesson();
        let mut lessons: Vec<Lesson> = match self.contrast {
            Contrast::Searches => {
                self.searches(settings).into_iter().map(|algorithm| Lesson { algorithm, ..usual }).collect()
            }
            Contrast::Estimates => {
                let lesson =
                    |&heuristic| Lesson { algorithm: self.guided, guide: Guide { heuristic, ..usual.guide }, ..usual };
                self.heuristics.iter().map(lesson).collect()
            }
            Contrast::Orders => self.orders.map(|order| Lesson { algorithm: self.ordered, order, ..usual }).into(),
        };
        lessons.dedup();
        lessons
    }
}
