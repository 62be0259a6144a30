//! A killer's cages, from outlines, colours or bold lines. Each must hold one sum, which it can make.

use std::ops::RangeInclusive;

use super::layout::{Edge, Layout, edges, index_of};
use super::partition::Partition;
use super::sums::Sums;
use crate::rules::CellSet;

/// Log odds of lying within an outline that the rim of a tile, or a grid full of pencil marks, seldom reaches.
pub(super) const PLAINLY_CAGED: f32 = 2.5;
/// A sum this many nats likelier than another is clear. The total leaves it one other value, so a change is seldom luck.
pub(super) const CLEAR_SUM: f32 = 8.0;

/// A cage as it was seen.
#[derive(Clone)]
pub(super) struct SeenCage {
    pub cells: CellSet,
    /// For each sum from 0 up, how many nats less likely it is than the likeliest. Empty if no sum is printed.
    pub costs: Vec<f32>,
}

impl SeenCage {
    /// The sums that its cells can make with digits up to `size`.
    pub fn makeable(&self, size: usize) -> RangeInclusive<usize> {
        let cells = self.cells.len();
        cells * (cells + 1) / 2..=cells * (2 * size + 1).saturating_sub(cells) / 2
    }

    /// The likeliest of those.
    fn best_sum(&self, size: usize) -> Option<usize> {
        let printable = self.makeable(size).filter(|&sum| sum < self.costs.len());
        printable.min_by(|&a, &b| self.costs[a].total_cmp(&self.costs[b]))
    }
}

/// One way to see the cages.
#[derive(Clone, Default)]
pub(super) struct Cages {
    pub cages: Vec<SeenCage>,
    /// The edges that were not taken for what they looked most like, with the log odds of a wall.
    pub overruled: Vec<(Edge, f32)>,
    /// The nats by which walls and sums must be bent to agree with them.
    pub cost: f32,
}

impl Cages {
    /// In nats: what they explain, less their cost. It compares meshes of different sizes.
    pub fn support(&self) -> f32 {
        /// What a sum with its walls is worth. A mesh that is astray pays about this much for each of its cages.
        const A_CAGE: f32 = 2.0;
        A_CAGE * self.cages.len() as f32 - self.cost
    }
}

/// The ways to see cages around these sums, best first. There is none if the walls and the sums do not agree.
pub(super) fn likeliest(layout: &Layout, sums: &Sums) -> Vec<Cages> {
    /// How many nats worse than the best a rival may fit.
    const RIVALRY: f32 = 5.0;
    const MOST_RIVALS: usize = 12;
    /// So many of the best, in turn, have their weakest edges taken the other way.
    const ROUNDS: usize = 5;
    let side = layout.side;
    let caged = layout.cells_where(|cell| cell.caged > 0.0);
    let plainly_caged = layout.cells_where(|cell| cell.caged > PLAINLY_CAGED).len();
    let is_outlined = 2 * plainly_caged >= caged.len().max(2 * side);
    let mut sources = vec![layout.along_edges(|cell| cell.outline)];
    if !is_outlined {
        sources.extend(layout.colour_changes().chain([layout.along_edges(|cell| cell.bold)]));
    }
    // A few cells that seem to lie outside every cage are misread.
    let has_gaps = 2 * plainly_caged >= caged.len().max(side) && caged.len() + side / 2 < side * side;
    let covered = if has_gaps { caged } else { CellSet::rectangle(0, 0, side, side) };
    let clues = Clues { side, covered, odds: sums.odds(layout), costs: sums.costs() };
    // Plain outlines prove a killer however badly they are read. A jigsaw's few regions with pencil marks do not.
    let is_tidy = |Cages { cages, overruled, .. }: &Cages| {
        let faults = overruled.len() + cages.iter().filter(|cage| cage.costs.is_empty()).count();
        4 * faults <= cages.len() && (has_gaps || 2 * cages.len() >= 3 * side)
    };
    let mut found: Vec<Attempt> = Vec::new();
    let mut fresh: Vec<Attempt> = sources.iter().map(|walls| clues.attempt(walls, walls.clone())).collect();
    // An attempt that is untidy may be one edge away from the truth.
    fresh.extend(fresh.iter().flat_map(|attempt| clues.neighbours(attempt)).collect::<Vec<_>>());
    for _ in 0..=ROUNDS {
        fresh.retain(|attempt| (is_outlined || is_tidy(&attempt.seen)) && !attempt.seen.cages.is_empty());
        found.append(&mut fresh);
        found.sort_by(|a, b| a.seen.cost.total_cmp(&b.seen.cost));
        for attempt in std::mem::take(&mut found) {
            if found.iter().all(|known| known.labels != attempt.labels) {
                found.push(attempt);
            }
        }
        let worst = found.first().map_or(0.0, |best| best.seen.cost + RIVALRY);
        found.retain(|attempt| attempt.seen.cost <= worst);
        if let Some(attempt) = found.iter_mut().find(|attempt| !attempt.is_followed) {
            (fresh, attempt.is_followed) = (clues.neighbours(attempt), true);
        }
    }
    found.into_iter().map(|attempt| attempt.seen).take(MOST_RIVALS).collect()
}

/// What cages must agree with, apart from their walls.
struct Clues {
    side: usize,
    /// The cells that lie in some cage.
    covered: CellSet,
    /// For each cell, the log odds that it has a sum, and what each sum would then cost.
    odds: Vec<f32>,
    costs: Vec<Vec<f32>>,
}

/// The cages that grow when some edges are supposed to be walls, or to be open.
struct Attempt<'a> {
    /// The log odds of a wall at each edge, as seen and as supposed.
    walls: &'a [f32],
    supposed: Vec<f32>,
    labels: Vec<usize>,
    seen: Cages,
    is_followed: bool,
}

impl Clues {
    fn attempt<'a>(&self, walls: &'a [f32], supposed: Vec<f32>) -> Attempt<'a> {
        let Self { side, covered, ref odds, .. } = *self;
        let labels = Partition::grow(side, &supposed, |a, b, wall| may_join([a, b], wall, odds, covered));
        let partition = Partition::of(side, labels, walls);
        let groups = partition.groups().into_iter().filter(|&group| 2 * (group & covered).len() > group.len());
        let cages: Vec<SeenCage> = groups.map(|cells| self.cage(cells)).collect();
        let cost = partition.cost() + cages.iter().map(|cage| self.strain(cage)).sum::<f32>() + self.imbalance(&cages);
        let Partition { labels, overruled } = partition;
        Attempt { walls, supposed, labels, seen: Cages { cages, overruled, cost }, is_followed: false }
    }

    /// The attempts that take one more edge the other way: an unclear one, or one beside a cage that fits badly.
    fn neighbours<'a>(&self, attempt: &Attempt<'a>) -> Vec<Attempt<'a>> {
        /// Log odds below this are wrong now and then.
        const UNCLEAR: f32 = 4.0;
        const MOST_EDGES: usize = 16;
        const CERTAIN: f32 = 100.0;
        let mut strains = vec![0.0; self.odds.len()];
        for cage in &attempt.seen.cages {
            let strain = self.strain(cage);
            cage.cells.iter().for_each(|cell| strains[index_of(cell, self.side)] = strain);
        }
        let mut weak: Vec<(f32, usize, f32)> = Vec::new();
        for (number, Edge { first, second }) in edges(self.side).enumerate() {
            let sign = if attempt.labels[first] == attempt.labels[second] { -1.0 } else { 1.0 };
            let firmness = sign * attempt.walls[number] - f32::max(strains[first], strains[second]);
            if firmness < UNCLEAR && attempt.supposed[number].abs() < CERTAIN {
                weak.push((firmness, number, -sign * CERTAIN));
            }
        }
        weak.sort_by(|a, b| a.0.total_cmp(&b.0));
        let reversed = |&(_, number, odds): &(f32, usize, f32)| {
            let mut supposed = attempt.supposed.clone();
            supposed[number] = odds;
            self.attempt(attempt.walls, supposed)
        };
        weak.iter().take(MOST_EDGES).map(reversed).collect()
    }

    fn cage(&self, cells: CellSet) -> SeenCage {
        /// A cage needs its sum, so one is read unless there is clearly none.
        const ABSENT: f32 = -5.0;
        let own = cells.iter().map(|cell| index_of(cell, self.side)).filter(|&index| self.odds[index] > ABSENT);
        let head = own.max_by(|&a, &b| self.odds[a].total_cmp(&self.odds[b]));
        SeenCage { cells, costs: head.map_or(Vec::new(), |head| self.costs[head].clone()) }
    }

    /// The nats that it takes to see exactly one sum in a cage, and one that it can make.
    fn strain(&self, cage: &SeenCage) -> f32 {
        misfit(cage.cells, &self.odds) + cage.best_sum(self.side).map_or(0.0, |sum| cage.costs[sum].min(CLEAR_SUM))
    }

    /// The nats that it takes for the sums to reach the grid's total, if every cell counts towards it.
    fn imbalance(&self, cages: &[SeenCage]) -> f32 {
        let side = self.side;
        let sums = || cages.iter().filter_map(|cage| Some((cage, cage.best_sum(side)?)));
        let (total, seen) = (side * side * (side + 1) / 2, sums().map(|(_, sum)| sum).sum::<usize>());
        let mending = |(cage, sum): (&SeenCage, usize)| {
            let other = (sum + total).checked_sub(seen).filter(|other| cage.makeable(side).contains(other))?;
            Some(cage.costs.get(other)? - cage.costs[sum])
        };
        if self.covered.len() < side * side {
            0.0
        } else if sums().map(|(cage, _)| cage.cells.len()).sum::<usize>() < side * side {
            // A cage with no sum escapes the check, and is no better for that than one whose sum is unclear.
            CLEAR_SUM / 2.0
        } else {
            sums().filter_map(mending).fold(CLEAR_SUM, f32::min)
        }
    }
}

/// The nats that it takes to see exactly one sum in these cells.
fn misfit(cells: CellSet, odds: &[f32]) -> f32 {
    let own = || cells.iter().map(|cell| odds[index_of(cell, odds.len().isqrt())]);
    own().map(|odds| odds.max(0.0)).sum::<f32>() - own().fold(f32::MIN, f32::max)
}

/// Two groups are one cage if the wall between them costs less to overrule than the sums on its two sides.
fn may_join(groups: [CellSet; 2], wall: f32, odds: &[f32], covered: CellSet) -> bool {
    /// A clear wall stands, even around a cage with no sum.
    const CLEAR: f32 = 6.0;
    let [a, b] = groups;
    if !a.intersects(covered) || !b.intersects(covered) {
        return wall < 0.0;
    }
    let gain = misfit(a, odds) + misfit(b, odds) - misfit(a | b, odds);
    a.len() + b.len() <= odds.len().isqrt() && wall < gain.min(CLEAR)
}
