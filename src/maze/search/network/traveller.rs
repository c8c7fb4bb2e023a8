//! One trip through a [`Network`], and the memory that the next can use again.

use super::atlas::Atlas;
use super::fringe::Fringe;
use super::landmarks::Landmarks;
use super::table::CoreTable;
use super::waiting::WaitingStops;
use super::{Core, NO_STOP, Network, Road, StopId};
use crate::grid::Pos;
use crate::maze::Length;
use crate::maze::search::sightlines::{diagonal_first, straight_first};

/// Landmarks estimate so well that the totals of all good ways lie close together, and need a near horizon.
const FINENESS: u64 = 32;

/// The cheapest known way to a stop.
#[derive(Clone, Copy)]
struct StopLabel {
    cost: Length,
    parent: StopId,
}

impl StopLabel {
    const UNREACHED: Self = Self { cost: Length::FAR, parent: NO_STOP };
}

/// What is known of the ways from one end of the trip.
struct TripEnd {
    end: Pos,
    labels: Vec<StopLabel>,
    /// After a climb these are in order, with the core's last.
    reached: Vec<StopId>,
    /// The stops still to climb from. Roads lead only to later stops, so the earliest has its final cost.
    waiting: WaitingStops,
}

impl TripEnd {
    fn new(network: &Network) -> Self {
        let labels = vec![StopLabel::UNREACHED; network.stops.len()];
        Self { end: Pos::default(), labels, reached: Vec::new(), waiting: WaitingStops::new(network.stops.len()) }
    }

    #[inline]
    fn cost(&self, stop: StopId) -> Length {
        self.labels[stop as usize].cost
    }

    #[inline]
    fn improve(&mut self, stop: StopId, label: StopLabel) {
        if self.cost(stop) == Length::FAR {
            self.reached.push(stop);
        }
        self.labels[stop as usize] = label;
    }

    #[inline]
    fn offer(&mut self, stop: StopId, label: StopLabel) {
        let known = &mut self.labels[stop as usize];
        *known = std::hint::select_unpredictable(label.cost < known.cost, label, *known);
        self.waiting.add(stop);
    }

    fn climb(&mut self, network: &Network, end: Pos) {
        self.end = end;
        self.reached.drain(..).for_each(|stop| self.labels[stop as usize].cost = Length::FAR);
        network.stops.near(end, |stop, cost| self.offer(stop, StopLabel { cost, parent: NO_STOP }));
        while let Some(parent) = self.waiting.take_first() {
            self.reached.push(parent);
            if parent >= network.first_core {
                continue;
            }
            let cost = self.cost(parent);
            let roads = network.roads.from(parent);
            // A way on from here is needless if coming down from a later stop is as cheap: that stop has one as good.
            let coming_down = roads.iter().fold(Length::FAR, |least, road| least.min(self.cost(road.to) + road.length));
            if coming_down <= cost {
                continue;
            }
            for road in roads {
                self.offer(road.to, StopLabel { cost: cost + road.length, parent });
            }
        }
    }

    fn entrances(&self, network: &Network) -> impl Iterator<Item = (StopId, Length)> {
        self.reached[self.reached.partition_point(|&stop| stop < network.first_core)..]
            .iter()
            .map(|&stop| (stop, self.cost(stop)))
    }

    /// The stops from `stop` back to the first after this side's end.
    fn back_from(&self, stop: StopId) -> impl Iterator<Item = StopId> {
        std::iter::successors(Some(stop), |&at| {
            Some(self.labels[at as usize].parent).filter(|&parent| parent != NO_STOP)
        })
    }
}

/// The cheapest way found so far.
#[derive(Clone, Copy)]
struct BestWay {
    cost: Length,
    /// Where the labels from the start end, and where those from the goal do. The table joins the two if they differ.
    /// A clear line has neither.
    halves_end: [StopId; 2],
}

impl BestWay {
    const NONE: Self = Self { cost: Length::FAR, halves_end: [NO_STOP; 2] };

    #[inline]
    fn offer(&mut self, cost: Length, halves_end: [StopId; 2]) {
        if cost < self.cost {
            *self = Self { cost, halves_end };
        }
    }
}

pub(in crate::maze::search) struct Traveller {
    out: TripEnd,
    back: TripEnd,
    /// Stops of the core, by cost plus estimate.
    fringe: Fringe,
    /// For the roads that improve on what is known.
    room: Vec<Road>,
    best: BestWay,
    expanded: usize,
    atlas: Atlas,
}

impl Traveller {
    pub(in crate::maze::search) fn new(network: &Network) -> Self {
        let (out, back) = (TripEnd::new(network), TripEnd::new(network));
        Self {
            out,
            back,
            fringe: Fringe::new(FINENESS),
            room: Vec::new(),
            best: BestWay::NONE,
            expanded: 0,
            atlas: Atlas::new(network),
        }
    }

    pub(in crate::maze::search) fn expanded(&self) -> usize {
        self.expanded
    }

    /// The least cost between two floor cells, if a path joins them.
    pub(in crate::maze::search) fn travel(&mut self, network: &Network, start: Pos, goal: Pos) -> Option<Length> {
        self.best = BestWay::NONE;
        if network.stops.is_clear(start, goal) {
            (self.out.end, self.back.end, self.expanded) = (start, goal, 1);
            self.best.cost = Length::between(start, goal, network.stops.moves);
            return Some(self.best.cost);
        }
        self.out.climb(network, start);
        self.back.climb(network, goal);
        self.expanded = self.out.reached.len() + self.back.reached.len();
        for &stop in &self.back.reached {
            self.best.offer(self.out.cost(stop) + self.back.cost(stop), [stop, stop]);
        }
        match &network.core {
            _ if self.back.entrances(network).next().is_none() => {}
            Core::Small(table) => self.look_up(network, table),
            Core::Large(landmarks) => self.cross_core(network, landmarks),
        }
        Some(self.best.cost).filter(|&cost| cost < Length::FAR)
    }

    fn look_up(&mut self, network: &Network, table: &CoreTable) {
        let exits: Vec<(StopId, Length)> = self.back.entrances(network).collect();
        let exits_from = |entrance: StopId| {
            let cost_to = table.costs_from(entrance);
            exits.iter().map(move |&(exit, rest)| (cost_to(exit) + rest, exit))
        };
        let least_by = |(entrance, so_far): (StopId, Length)| {
            (so_far + exits_from(entrance).fold(Length::FAR, |least, (cost, _)| least.min(cost)), entrance)
        };
        if let Some((cost, entrance)) = self.out.entrances(network).map(least_by).min()
            && let Some((_, exit)) = exits_from(entrance).min()
        {
            self.best.offer(cost, [entrance, exit]);
        }
    }

    /// A stop may be taken again at a lower cost, so it does no harm that rounding leaves the estimate inconsistent.
    fn cross_core(&mut self, network: &Network, landmarks: &Landmarks) {
        let Self { out, back, fringe, best, expanded, room, .. } = self;
        let bearings = landmarks.locate(back.entrances(network));
        let estimate = |stop: StopId| {
            let straight = Length::between(network.stops.place(stop), back.end, network.stops.moves);
            straight.max(landmarks.estimate(stop, &bearings))
        };
        fringe.clear();
        for (stop, cost) in out.entrances(network) {
            fringe.push(cost + estimate(stop), stop);
        }
        while let Some((total, parent)) = fringe.pop_under(best.cost) {
            let so_far = out.cost(parent);
            if so_far + estimate(parent) < total {
                continue;
            }
            *expanded += 1;
            best.offer(so_far + back.cost(parent), [parent, parent]);
            for road in network.roads.pick(parent, room, |road| so_far + road.length < out.cost(road.to)) {
                let cost = so_far + road.length;
                out.improve(road.to, StopLabel { cost, parent });
                fringe.push(cost + estimate(road.to), road.to);
            }
        }
    }

    /// Every cell of the last trip, which must have found a path.
    pub(in crate::maze::search) fn path(&mut self, network: &Network) -> Vec<Pos> {
        let (start, goal) = (self.out.end, self.back.end);
        let BestWay { cost, halves_end: [entrance, exit] } = self.best;
        let mut cells = Vec::with_capacity(cost.value() as usize + 2);
        cells.push(start);
        if entrance == NO_STOP {
            cells.extend(diagonal_first(start, goal));
            return cells;
        }
        let mut stops: Vec<StopId> = self.out.back_from(entrance).collect();
        stops.reverse();
        if let Core::Small(table) = &network.core {
            table.continue_way(&network.roads, entrance, exit, &mut stops);
        }
        stops.extend(self.back.back_from(exit).skip(1));
        cells.extend(diagonal_first(start, network.stops.place(stops[0])));
        for road in stops.windows(2) {
            self.atlas.follow(network, road[0], road[1], &mut cells);
        }
        cells.extend(straight_first(cells[cells.len() - 1], goal));
        cells
    }
}
