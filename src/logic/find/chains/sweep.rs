//! Breadth-first search from every candidate at once.
//!
//! A candidate is false if supposing it true switches off a chain's first node, and the chain's last node then denies
//! it. Each node carries one bit for each supposition, so one pass over the links lengthens all the chains together.

use std::ops::{BitAnd, BitOr, Sub};

use super::graph::LinkGraph;
use super::{join_by, link_weight};
use crate::logic::geometry::{CellBits, CellIndex, Geometry};
use crate::logic::pattern::{Bond, Chain};
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::rules::{Candidate, Digit, DigitSet};

pub(super) struct Sweep<'a, G: Geometry, const WORDS: usize> {
    position: &'a Position<G>,
    graph: &'a LinkGraph<G>,
    bit_of: G::PerCell<G::PerDigit<u16>>,
    /// For each node, the suppositions that it cannot be true with.
    denies: Vec<Bits<WORDS>>,
    /// For each length of chain and each node, the suppositions that switch it off, and then on.
    off: Vec<Vec<Bits<WORDS>>>,
    on: Vec<Vec<Bits<WORDS>>>,
    reached: Vec<Bits<WORDS>>,
    /// The candidates that a step already eliminates.
    settled: Bits<WORDS>,
}

/// The lightest way to switch a node on: by this strong link, after the chain that ends on `previous`.
#[derive(Clone, Copy)]
struct Way<S> {
    weight: usize,
    previous: usize,
    from: usize,
    bond: Bond<S>,
}

type WaysByNode<Cells> = Vec<(usize, Way<Cells>)>;

impl<'a, G: Geometry, const WORDS: usize> Sweep<'a, G, WORDS> {
    /// The position must have no more candidates than `WORDS` words have bits.
    pub(super) fn new(position: &'a Position<G>, graph: &'a LinkGraph<G>) -> Self {
        let mut bit_of = G::per_cell(G::per_digit(0));
        let mut bit = 0;
        for cell in position.empty_cells() {
            for digit in position.candidates(cell) {
                bit_of[cell.index()][digit.index()] = bit;
                bit += 1;
            }
        }
        let denied = graph.nodes.iter().zip(&graph.seen).map(|(node, seen)| {
            let mut bits = Bits::NONE;
            seen.iter().for_each(|cell| bits.insert(bit_of[cell.index()][node.digit.index()]));
            if let Some(cell) = node.cells.only().filter(|_| graph.within_cells) {
                let others = position.candidates(cell) - DigitSet::of(node.digit);
                others.iter().for_each(|digit| bits.insert(bit_of[cell.index()][digit.index()]));
            }
            bits
        });
        let (denies, reached) = (denied.collect(), vec![Bits::NONE; graph.nodes.len()]);
        Self { position, graph, bit_of, denies, off: Vec::new(), on: Vec::new(), reached, settled: Bits::NONE }
    }

    /// Adds a strong link to every chain, and says whether any goes on.
    ///
    /// Until chains are long enough to count, a node may be reached again, so that short ones hide no longer one.
    pub(super) fn advance(&mut self, counts: bool) -> bool {
        let graph = self.graph;
        let off = self.on.last().map_or_else(
            || self.denies.clone(),
            |on| {
                let mut off = vec![Bits::NONE; on.len()];
                for (node, &bits) in on.iter().enumerate().filter(|(_, bits)| **bits != Bits::NONE) {
                    graph.weak(node).iter().for_each(|&other| off[other] = off[other] | bits);
                }
                off
            },
        );
        let mut on = vec![Bits::NONE; off.len()];
        for members in graph.ties.iter().map(|tie| graph.members(tie)) {
            let (mut once, mut twice) = (Bits::NONE, Bits::NONE);
            for &node in members {
                twice = twice | (once & off[node]);
                once = once | off[node];
            }
            members.iter().for_each(|&node| on[node] = on[node] | twice | (once - off[node]));
        }
        for (on, reached) in on.iter_mut().zip(&mut self.reached).filter(|_| counts) {
            *on = *on - *reached - self.settled;
            *reached = *reached | *on;
        }
        let goes_on = on.iter().any(|&bits| bits != Bits::NONE);
        self.off.push(off);
        self.on.push(on);
        goes_on
    }

    /// For each candidate that chains of the present length refute, the lightest of them.
    pub(super) fn refutations(&self) -> impl Iterator<Item = Chain<G::Cells>> {
        let on = self.on.last().map_or(&[][..], Vec::as_slice);
        let refuted = on.iter().zip(&self.denies).fold(Bits::NONE, |refuted, (&on, &denies)| refuted | (on & denies));
        (0..64 * WORDS as u16).filter(move |&bit| refuted.contains(bit)).filter_map(|bit| self.trace(bit))
    }

    fn trace(&self, bit: u16) -> Option<Chain<G::Cells>> {
        let last = self.on.len() - 1;
        let mut ways = vec![Vec::new(); self.on.len()];
        let ends = (0..self.denies.len()).filter(|&node| (self.on[last][node] & self.denies[node]).contains(bit));
        let (_, mut node) = ends.filter_map(|end| Some((self.way(bit, last, end, &mut ways)?.weight, end))).min()?;
        let mut links = Vec::new();
        for length in (0..=last).rev() {
            let way = self.way(bit, length, node, &mut ways)?;
            links.push((self.graph.nodes[way.from], way.bond, self.graph.nodes[node]));
            node = way.previous;
        }
        join_by(|a, b| self.graph.weak_bond(self.position, a, b), links.into_iter().rev())
    }

    /// Works back from a node, remembering in `known` the few that lie on shortest chains.
    fn way(&self, bit: u16, length: usize, node: usize, known: &mut [WaysByNode<G::Cells>]) -> Option<Way<G::Cells>> {
        if let Some(&(_, way)) = known[length].iter().find(|(other, _)| *other == node) {
            return Some(way);
        }
        let graph = self.graph;
        let mut best: Option<Way<G::Cells>> = None;
        for tie in graph.ties_of(node) {
            for &from in graph.members(tie).iter().filter(|&&from| from != node && self.off[length][from].contains(bit))
            {
                let before = length.checked_sub(1).map_or(Some((0, from)), |shorter| {
                    let previous = graph.weak(from).iter().filter(|&&other| self.on[shorter][other].contains(bit));
                    previous.filter_map(|&other| Some((self.way(bit, shorter, other, known)?.weight, other))).min()
                });
                let Some((weight, previous)) = before else { continue };
                let weight = weight + link_weight(graph.nodes[from], tie.bond, graph.nodes[node]);
                if best.is_none_or(|best| weight < best.weight) {
                    best = Some(Way { weight, previous, from, bond: tie.bond });
                }
            }
        }
        known[length].extend(best.map(|way| (node, way)));
        best
    }

    /// Seeks no more chains for what a step eliminates, and says whether any of that is new.
    pub(super) fn settle(&mut self, step: &Step) -> bool {
        let (position, before) = (self.position, self.settled);
        let mut settle = |cell: G::Cell, digit: Digit| self.settled.insert(self.bit_of[cell.index()][digit.index()]);
        step.eliminate.iter().for_each(|gone| settle(G::Cell::narrow(gone.cell), gone.digit));
        for &Candidate { cell, digit } in &step.place {
            let cell = G::Cell::narrow(cell);
            (position.candidates(cell) - DigitSet::of(digit)).iter().for_each(|other| settle(cell, other));
            (position.places(digit) & position.peers(cell)).iter().for_each(|peer| settle(peer, digit));
        }
        self.settled != before
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn insert(&mut self, bit: u16) {
        self.0[usize::from(bit / 64)] |= 1 << (bit % 64);
    }

    fn contains(&self, bit: u16) -> bool {
        self.0[usize::from(bit / 64)] >> (bit % 64) & 1 != 0
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for i in 0..WORDS {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $word;
                }
                self
            }
        }
    };
}

operator!(BitOr::bitor, |a, b| a | b);
operator!(BitAnd::bitand, |a, b| a & b);
operator!(Sub::sub, |a, b| a & !b);
