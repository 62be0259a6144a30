//! Simple colouring and multi-colouring.

use super::chains::short::conjugate_pairs;
use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::pattern::{Cluster, Colouring, Pattern, Verdict};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Cell, Digit, DigitSet, House};

/// A [`Cluster`] in the finder's own sets.
struct Coloured<S> {
    colours: [S; 2],
    pairs: Vec<(Cell, Cell, House)>,
}

/// What one cluster shows by itself.
pub(crate) fn simple<G: Geometry>(position: &Position<G>, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        for cluster in clusters(position, digit).into_iter().filter(|cluster| cluster.pairs.len() > 1) {
            for cluster in both_ways(&cluster) {
                if let Some(clash) = sight(position, cluster.colours[0], cluster.colours[0]) {
                    report(position, digit, &[&cluster], Verdict::Wrap(clash), cluster.colours[0], found)?;
                }
            }
            let [first, second] = cluster.colours;
            let victims = (position.seen_by(first) & position.seen_by(second)) - first - second;
            report(position, digit, &[&cluster], Verdict::Trap, victims, found)?;
        }
    }
    GO_ON
}

/// What two clusters show together.
pub(crate) fn multi<G: Geometry>(position: &Position<G>, digits: DigitSet, found: Sink) -> Flow {
    for digit in digits {
        let clusters: Vec<_> = clusters(position, digit).iter().flat_map(both_ways).collect();
        for (i, one) in clusters.iter().enumerate() {
            for (j, other) in clusters.iter().enumerate().filter(|(j, _)| j / 2 != i / 2) {
                let Some(bridge) = sight(position, one.colours[0], other.colours[0]) else { continue };
                if let Some(second) = sight(position, one.colours[0], other.colours[1]).filter(|_| j % 2 == 0) {
                    report(position, digit, &[one, other], Verdict::Pincer([bridge, second]), one.colours[0], found)?;
                }
                if i < j {
                    let victims = position.seen_by(one.colours[1]) & position.seen_by(other.colours[1]);
                    report(position, digit, &[one, other], Verdict::Bridge(bridge), victims, found)?;
                }
            }
        }
    }
    GO_ON
}

fn clusters<G: Geometry>(position: &Position<G>, digit: Digit) -> Vec<Coloured<G::Cells>> {
    let pairs = conjugate_pairs(position, digit);
    let mut uncoloured: G::Cells = pairs.iter().map(|&(cell, _, _)| cell).collect();
    let mut clusters = Vec::new();
    while let Some(seed) = uncoloured.first() {
        uncoloured.remove(seed);
        let mut cluster = Coloured { colours: [G::Cells::of(seed), G::Cells::EMPTY], pairs: Vec::new() };
        while let Some(&(from, house, to)) = pairs
            .iter()
            .find(|&&(from, _, to)| (cluster.colours[0] | cluster.colours[1]).contains(from) && uncoloured.contains(to))
        {
            uncoloured.remove(to);
            cluster.colours[usize::from(cluster.colours[0].contains(from))].insert(to);
            cluster.pairs.push((from.into(), to.into(), house));
        }
        clusters.push(cluster);
    }
    clusters
}

/// The cluster with each of its colours first.
fn both_ways<S: Copy>(cluster: &Coloured<S>) -> [Coloured<S>; 2] {
    let [first, second] = cluster.colours;
    [[first, second], [second, first]].map(|colours| Coloured { colours, pairs: cluster.pairs.clone() })
}

/// A cell of each set that see each other.
fn sight<G: Geometry>(position: &Position<G>, these: G::Cells, those: G::Cells) -> Option<[Cell; 2]> {
    these.iter().find_map(|cell| Some([cell.into(), (position.peers(cell) & those).first()?.into()]))
}

fn report<G: Geometry>(
    position: &Position<G>,
    digit: Digit,
    clusters: &[&Coloured<G::Cells>],
    verdict: Verdict,
    victims: G::Cells,
    found: Sink,
) -> Flow {
    let eliminate = position.select(victims, DigitSet::of(digit));
    if eliminate.is_empty() {
        return GO_ON;
    }
    let technique = if clusters.len() == 1 { Technique::SimpleColouring } else { Technique::MultiColouring };
    let clusters = clusters
        .iter()
        .map(|cluster| Cluster { colours: cluster.colours.map(Into::into), pairs: cluster.pairs.clone() })
        .collect();
    found(Step::eliminating(technique, eliminate, Pattern::Colouring(Colouring { digit, clusters, verdict })))
}
