//! Simple colouring and multi-colouring.

use super::chains::short::conjugate_pairs;
use super::{Flow, GO_ON, Sink};
use crate::logic::pattern::{Cluster, Colouring, Pattern, Verdict};
use crate::logic::{Position, Step, Technique};
use crate::{Cell, CellSet, Digit, DigitSet};

/// What one cluster shows by itself.
pub(crate) fn simple(position: &Position, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        for cluster in clusters(position, digit).into_iter().filter(|cluster| cluster.pairs.len() > 1) {
            for cluster in both_ways(&cluster) {
                if let Some(clash) = sight(cluster.colours[0], cluster.colours[0]) {
                    report(position, digit, &[&cluster], Verdict::Wrap(clash), cluster.colours[0], found)?;
                }
            }
            let [first, second] = cluster.colours;
            let victims = (seen_by(first) & seen_by(second)) - first - second;
            report(position, digit, &[&cluster], Verdict::Trap, victims, found)?;
        }
    }
    GO_ON
}

/// What two clusters show together.
pub(crate) fn multi(position: &Position, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        let clusters: Vec<_> = clusters(position, digit).iter().flat_map(both_ways).collect();
        for (i, one) in clusters.iter().enumerate() {
            for (j, other) in clusters.iter().enumerate().filter(|(j, _)| j / 2 != i / 2) {
                let Some(bridge) = sight(one.colours[0], other.colours[0]) else { continue };
                if let Some(second) = sight(one.colours[0], other.colours[1]).filter(|_| j % 2 == 0) {
                    report(position, digit, &[one, other], Verdict::Pincer([bridge, second]), one.colours[0], found)?;
                }
                if i < j {
                    let victims = seen_by(one.colours[1]) & seen_by(other.colours[1]);
                    report(position, digit, &[one, other], Verdict::Bridge(bridge), victims, found)?;
                }
            }
        }
    }
    GO_ON
}

fn clusters(position: &Position, digit: Digit) -> Vec<Cluster> {
    let pairs = conjugate_pairs(position, digit);
    let mut uncoloured: CellSet = pairs.iter().map(|&(cell, _, _)| cell).collect();
    let mut clusters = Vec::new();
    while let Some(seed) = uncoloured.first() {
        uncoloured.remove(seed);
        let mut cluster = Cluster { colours: [CellSet::of(seed), CellSet::EMPTY], pairs: Vec::new() };
        while let Some(&(from, house, to)) = pairs
            .iter()
            .find(|&&(from, _, to)| (cluster.colours[0] | cluster.colours[1]).contains(from) && uncoloured.contains(to))
        {
            uncoloured.remove(to);
            cluster.colours[usize::from(cluster.colours[0].contains(from))].insert(to);
            cluster.pairs.push((from, to, house));
        }
        clusters.push(cluster);
    }
    clusters
}

/// The cluster with each of its colours first.
fn both_ways(cluster: &Cluster) -> [Cluster; 2] {
    let [first, second] = cluster.colours;
    [[first, second], [second, first]].map(|colours| Cluster { colours, pairs: cluster.pairs.clone() })
}

/// The cells that see any of `cells`.
fn seen_by(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

/// A cell of each set that see each other.
fn sight(these: CellSet, those: CellSet) -> Option<[Cell; 2]> {
    these.iter().find_map(|cell| Some([cell, (cell.peers() & those).first()?]))
}

fn report(
    position: &Position,
    digit: Digit,
    clusters: &[&Cluster],
    verdict: Verdict,
    victims: CellSet,
    found: Sink,
) -> Flow {
    let eliminate = position.select(victims, DigitSet::of(digit));
    if eliminate.is_empty() {
        return GO_ON;
    }
    let technique = if clusters.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    let clusters = clusters.iter().copied().cloned().collect();
    found(Step::eliminating(technique, eliminate, Pattern::Colouring(Colouring { digit, clusters, verdict })))
}
