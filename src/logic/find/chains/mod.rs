//! Alternating inference chains. Every kind is one search over a graph of the links that it allows.

mod cages;
mod graph;
pub(crate) mod short;
mod sweep;

pub(crate) use graph::{LinkGraph, Links};

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Flow, GO_ON, Sink};
use crate::logic::Technique;
use crate::logic::geometry::{CellBits, Geometry};
use crate::logic::pattern::{Bond, Chain, Node, Pattern};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, DigitSet};
use sweep::Sweep;

type StrongLink<S> = (Node<S>, Bond<S>, Node<S>);

/// The shortest chain for each elimination, shortest first. The graph must have the technique's links.
pub(crate) fn find<G: Geometry>(
    position: &Position<G>,
    graph: &LinkGraph<G>,
    technique: Technique,
    found: Sink,
) -> Flow {
    let strong_links = match technique {
        Technique::AlsXz => 2..=2,
        Technique::AlsXyWing => 3..=3,
        Technique::AlsChain => 4..=usize::MAX,
        _ => 2..=usize::MAX,
    };
    let search = ChainSearch { position, graph, technique, strong_links };
    match position.empty_cells().iter().map(|cell| position.candidates(cell).len()).sum() {
        0..=128 if G::CLASSIC => search.run::<2>(found),
        0..=256 => search.run::<4>(found),
        769.. if !G::CLASSIC => search.run::<64>(found),
        _ => search.run::<12>(found),
    }
}

struct ChainSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    graph: &'a LinkGraph<G>,
    technique: Technique,
    strong_links: RangeInclusive<usize>,
}

impl<G: Geometry> ChainSearch<'_, G> {
    fn run<const WORDS: usize>(&self, found: Sink) -> Flow {
        let mut sweep = Sweep::<G, WORDS>::new(self.position, self.graph);
        for length in 1..=*self.strong_links.end() {
            let counts = self.strong_links.contains(&length);
            if !sweep.advance(counts) {
                break;
            }
            if !counts {
                continue;
            }
            let mut chains: Vec<_> = sweep.refutations().filter(|chain| self.fits(chain)).collect();
            if self.technique == Technique::AlsXz {
                // These may eliminate only digits that are at neither end.
                chains.extend(self.graph.doubly_linked(self.position));
            }
            let mut steps: Vec<_> = chains
                .into_iter()
                .map(|chain| {
                    (weight(&chain), conclude(self.position, self.technique, self.graph.close(self.position, chain)))
                })
                .collect();
            steps.sort_by_key(|(weight, step)| (*weight, step.place.is_empty(), Reverse(step.eliminate.len())));
            for (_, step) in steps {
                if sweep.settle(&step) {
                    found(step)?;
                }
            }
        }
        GO_ON
    }

    /// Whether the chain has what its technique is named for.
    fn fits(&self, chain: &Chain<G::Cells>) -> bool {
        match self.technique {
            Technique::GroupedAic => chain.nodes.iter().any(|node| node.cells.len() > 1),
            Technique::AlsAic => chain.links.iter().any(|bond| matches!(bond, Bond::Als(_))),
            Technique::CageChain => chain.links.iter().any(|bond| matches!(bond, Bond::Cage(_))),
            _ => true,
        }
    }
}

/// How much there is to keep in mind.
pub(crate) fn weight<S: CellBits>(chain: &Chain<S>) -> usize {
    chain.joints().step_by(2).map(|(from, bond, to)| link_weight(from, bond, to)).sum()
}

fn link_weight<S: CellBits>(from: Node<S>, bond: Bond<S>, to: Node<S>) -> usize {
    match bond {
        Bond::Cell(_) => 2,
        Bond::House(_) | Bond::Peers | Bond::Cage(_) => (from.cells | to.cells).len(),
        Bond::Als(als) => 2 * als.cells.len(),
    }
}

/// The step that a chain proves, which may do nothing.
fn conclude<G: Geometry>(position: &Position<G>, technique: Technique, chain: Chain<G::Cells>) -> Step {
    let (first, last) = (chain.nodes[0], chain.nodes[chain.nodes.len() - 1]);
    if let Some(cell) = first.cells.only().filter(|_| first == last) {
        return Step::placing(technique, Candidate::new(cell.into(), first.digit), Pattern::Chain(chain.widened()));
    }
    let mut eliminate = denied_by_both(position, first, last);
    // In a loop, exactly one end of every link is true.
    for (i, (from, bond, to)) in chain.joints().enumerate().filter(|_| chain.is_loop()) {
        if let Bond::Als(als) = bond {
            for digit in als.digits - DigitSet::of(from.digit) - DigitSet::of(to.digit) {
                eliminate
                    .extend(position.select(position.seeing(als.cells & position.places(digit)), DigitSet::of(digit)));
            }
        } else if i % 2 == 1 {
            eliminate.extend(denied_by_both(position, from, to));
        }
    }
    eliminate.sort();
    eliminate.dedup();
    Step::eliminating(technique, eliminate, Pattern::Chain(chain.widened()))
}

/// The candidates that are false if either node is true.
fn denied_by_both<G: Geometry>(position: &Position<G>, a: Node<G::Cells>, b: Node<G::Cells>) -> Vec<Candidate> {
    if a.digit == b.digit {
        return position.select(position.seeing(a.cells | b.cells), DigitSet::of(a.digit));
    }
    if a.cells == b.cells && a.cells.len() == 1 {
        return position.select(a.cells, !(DigitSet::of(a.digit) | DigitSet::of(b.digit)));
    }
    let crossed = [(a, b), (b, a)].into_iter().filter(|(one, _)| one.cells.len() == 1);
    crossed
        .flat_map(|(one, other)| position.select(one.cells & position.seeing(other.cells), DigitSet::of(other.digit)))
        .collect()
}

/// Why two nodes cannot both be true, if they cannot.
fn weak_bond<G: Geometry>(position: &Position<G>, a: Node<G::Cells>, b: Node<G::Cells>) -> Option<Bond<G::Cells>> {
    if a.digit != b.digit {
        return (a.cells | b.cells).only().map(|cell| Bond::Cell(cell.into()));
    }
    let house = position.houses_holding(a.cells | b.cells).next().filter(|_| !a.cells.intersects(b.cells));
    // On a classic grid, groups that see each other always share a house.
    let peers = || (!G::CLASSIC && b.cells.is_subset(position.seeing(a.cells))).then_some(Bond::Peers);
    house.map(Bond::House).or_else(peers)
}

/// The chain along these strong links, if each one's end is weakly linked to the next one's start.
fn join<G: Geometry>(
    position: &Position<G>,
    strong_links: impl IntoIterator<Item = StrongLink<G::Cells>>,
) -> Option<Chain<G::Cells>> {
    join_by(|a, b| weak_bond(position, a, b), strong_links)
}

fn join_by<S: Copy>(
    weak_bond: impl Fn(Node<S>, Node<S>) -> Option<Bond<S>>,
    strong_links: impl IntoIterator<Item = StrongLink<S>>,
) -> Option<Chain<S>> {
    let mut chain = Chain { nodes: Vec::new(), links: Vec::new() };
    for (from, bond, to) in strong_links {
        if let Some(&previous) = chain.nodes.last() {
            chain.links.push(weak_bond(previous, from)?);
        }
        chain.nodes.extend([from, to]);
        chain.links.push(bond);
    }
    Some(chain)
}
