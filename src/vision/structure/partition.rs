//! Dividing a board into regions or cages, from the odds of a wall at each edge and a check on the groups.

use super::layout::{Edge, cell_at, edges};
use crate::rules::CellSet;

/// A division of the board, and how well it fits what was seen.
#[derive(Clone, Debug)]
pub(super) struct Partition {
    /// For each cell, its group's number.
    pub labels: Vec<usize>,
    /// The edges that were not taken for what they looked most like, with the log odds of a wall at each.
    pub overruled: Vec<(Edge, f32)>,
}

impl Partition {
    pub fn of(side: usize, labels: Vec<usize>, odds: &[f32]) -> Self {
        let is_overruled = |&(edge, odds): &(Edge, f32)| (labels[edge.first] != labels[edge.second]) != (odds > 0.0);
        Self { overruled: edges(side).zip(odds.iter().copied()).filter(is_overruled).collect(), labels }
    }

    /// Joins cells across the most open edges first, as Kruskal's algorithm does, whenever `may_join` lets their groups
    /// be one. It is told the odds of a wall between them. So a check on the groups closes a gap in a wall, and opens
    /// a wall that is not there.
    pub fn grow(side: usize, odds: &[f32], may_join: impl Fn(CellSet, CellSet, f32) -> bool) -> Vec<usize> {
        let mut order: Vec<(Edge, f32)> = edges(side).zip(odds.iter().copied()).collect();
        order.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut labels: Vec<usize> = (0..side * side).collect();
        let mut groups: Vec<CellSet> = labels.iter().map(|&index| CellSet::of(cell_at(index, side))).collect();
        for (edge, odds) in order {
            let (a, b) = (labels[edge.first], labels[edge.second]);
            let (kept, gone) = (a.min(b), a.max(b));
            if kept != gone && may_join(groups[kept], groups[gone], odds) {
                groups[kept] = groups[kept] | groups[gone];
                labels.iter_mut().filter(|label| **label == gone).for_each(|label| *label = kept);
            }
        }
        labels
    }

    /// What `grow` makes of the odds, and of the same with each unclear edge in turn taken the other way. The best fit
    /// comes first.
    pub fn with_rivals(side: usize, odds: &[f32], grow: impl Fn(&[f32]) -> Vec<usize>) -> Vec<Self> {
        /// Log odds below this are wrong now and then.
        const UNCLEAR: f32 = 3.0;
        const MOST_EDGES: usize = 10;
        const CERTAIN: f32 = 100.0;
        let mut unclear: Vec<usize> = (0..odds.len()).filter(|&edge| odds[edge].abs() < UNCLEAR).collect();
        unclear.sort_by(|&a, &b| odds[a].abs().total_cmp(&odds[b].abs()));
        let mut partitions = vec![Self::of(side, grow(odds), odds)];
        for edge in unclear.into_iter().take(MOST_EDGES) {
            let mut other = odds.to_vec();
            other[edge] = -CERTAIN.copysign(odds[edge]);
            let labels = grow(&other);
            if partitions.iter().all(|known| known.labels != labels) {
                partitions.push(Self::of(side, labels, odds));
            }
        }
        partitions.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
        partitions
    }

    /// In nats: how much less likely it is than the edges at first sight.
    pub fn cost(&self) -> f32 {
        self.overruled.iter().map(|(_, odds)| odds.abs()).sum()
    }

    /// The groups, in reading order of their first cells.
    pub fn groups(&self) -> Vec<CellSet> {
        let side = self.labels.len().isqrt();
        let mut groups = vec![CellSet::EMPTY; self.labels.len()];
        for (index, &label) in self.labels.iter().enumerate() {
            groups[label].insert(cell_at(index, side));
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REGIONS: &[u8; 16] = b"aaabacbbccdbcddd";

    fn walls() -> Vec<f32> {
        edges(4).map(|edge| if REGIONS[edge.first] == REGIONS[edge.second] { -5.0 } else { 5.0 }).collect()
    }

    fn in_fours(odds: &[f32]) -> Vec<usize> {
        Partition::grow(4, odds, |a, b, _| a.len() + b.len() <= 4)
    }

    #[test]
    fn equal_sizes_undo_any_one_faintly_misread_edge() {
        for (number, edge) in edges(4).enumerate() {
            let mut odds = walls();
            odds[number] *= -0.2;
            let best = &Partition::with_rivals(4, &odds, in_fours)[0];
            assert_eq!(best.labels, in_fours(&walls()));
            assert_eq!(best.overruled, [(edge, odds[number])]);
            assert!(best.groups().iter().all(|group| group.len() == 4));
        }
    }
}
