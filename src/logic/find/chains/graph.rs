//! The nodes of a position, and the strong and weak links between them.

use std::ops::Range;

use super::cages::{OpenCage, open_cages};
use super::{join, weak_bond};
use crate::logic::geometry::{CellBits, CellIndex, Geometry, is_line};
use crate::logic::pattern::{Als, Bond, Chain, Node};
use crate::logic::position::Position;
use crate::rules::{Digit, DigitSet, House, MAX_SIZE};

/// The kinds of strong link that a graph has.
#[derive(Clone, Copy)]
pub(crate) struct Links<'a, S> {
    /// Cells with two candidates.
    pub(crate) cells: bool,
    /// Houses with two places for a digit.
    pub(crate) houses: bool,
    /// Houses with two groups of places, each group lying in one box and one line.
    pub(crate) groups: bool,
    /// Cages whose sum needs one of two nodes, or cannot take both.
    pub(crate) cages: bool,
    pub(crate) sets: &'a [Als<S>],
}

/// Nodes of which at most one is false, so that any two are strongly linked.
pub(super) struct Tie<S> {
    pub(super) bond: Bond<S>,
    members: Range<usize>,
}

pub(crate) struct LinkGraph<G: Geometry> {
    pub(super) nodes: Vec<Node<G::Cells>>,
    /// For each node, the places of its digit that it sees.
    pub(super) seen: Vec<G::Cells>,
    pub(super) ties: Vec<Tie<G::Cells>>,
    /// Whether two digits of one cell are weakly linked, besides two places of one digit.
    pub(super) within_cells: bool,
    cages: Vec<OpenCage<G::Cells>>,
    members: Vec<usize>,
    by_digit: [Vec<(G::Cells, usize)>; MAX_SIZE as usize],
    weak: Adjacency,
    ties_of: Adjacency,
}

impl<G: Geometry> LinkGraph<G> {
    pub(crate) fn new(position: &Position<G>, links: Links<G::Cells>) -> Self {
        let mut graph = Self {
            nodes: Vec::new(),
            seen: Vec::new(),
            ties: Vec::new(),
            within_cells: links.cells && links.houses,
            cages: Vec::new(),
            members: Vec::new(),
            by_digit: Default::default(),
            weak: Adjacency::default(),
            ties_of: Adjacency::default(),
        };
        for cell in position.cells_with(2).iter().filter(|_| links.cells) {
            let nodes = position.candidates(cell).iter().map(|digit| Node { digit, cells: G::Cells::of(cell) });
            graph.tie(position, Bond::Cell(cell.into()), nodes);
        }
        for digit in position.digits().iter().filter(|_| links.houses) {
            position
                .geometry
                .houses()
                .iter()
                .copied()
                .for_each(|house| graph.tie_house(position, digit, house, links.groups));
        }
        for &als in links.sets.iter().filter(|als| als.cells.only().is_none()) {
            let nodes = als.digits.iter().map(|digit| Node { digit, cells: als.cells & position.places(digit) });
            graph.tie(position, Bond::Als(als), nodes);
        }
        for cage in if links.cages { open_cages(position) } else { Vec::new() } {
            for nodes in cage.strong_links(|digit| position.places(digit)) {
                graph.tie(position, cage.bond, nodes);
            }
            graph.cages.push(cage);
        }
        graph.weak = Adjacency::new(graph.nodes.len(), &graph.weak_links());
        let memberships =
            graph.ties.iter().enumerate().flat_map(|(i, tie)| graph.members(tie).iter().map(move |&n| (n, i)));
        graph.ties_of = Adjacency::new(graph.nodes.len(), &memberships.collect::<Vec<_>>());
        graph
    }

    fn tie_house(&mut self, position: &Position<G>, digit: Digit, house: House, groups: bool) {
        let places = position.places_in(digit, house);
        let mut tie = |part: G::Cells| {
            self.tie(position, Bond::House(house), [part, places - part].map(|cells| Node { digit, cells }));
        };
        match (places.len(), places.first()) {
            (2, Some(first)) => tie(G::Cells::of(first)),
            (3..=6, _) if groups => {
                let mut parts = Vec::new();
                for crossing in places.iter().flat_map(|cell| position.houses_of(cell)) {
                    let part = places & position.cells_of(crossing);
                    let rest_is_a_group = position.houses_holding(places - part).count() >= 2;
                    if !(is_line(crossing) && is_line(house)) && rest_is_a_group && !parts.contains(&part) {
                        parts.extend([part, places - part]);
                        tie(part);
                    }
                }
            }
            _ => {}
        }
    }

    fn tie(&mut self, position: &Position<G>, bond: Bond<G::Cells>, nodes: impl IntoIterator<Item = Node<G::Cells>>) {
        let start = self.members.len();
        for node in nodes {
            let known = &mut self.by_digit[node.digit.index()];
            if let Some(&(_, index)) = known.iter().find(|(cells, _)| *cells == node.cells) {
                self.members.push(index);
                continue;
            }
            let seen = position.seeing(node.cells) & position.places(node.digit);
            // A group that sees nothing can neither carry a chain on nor end it.
            if !seen.is_empty() || node.cells.only().is_some() {
                known.push((node.cells, self.nodes.len()));
                self.members.push(self.nodes.len());
                self.nodes.push(node);
                self.seen.push(seen);
            }
        }
        if self.members.len() - start >= 2 {
            self.ties.push(Tie { bond, members: start..self.members.len() });
        }
    }

    fn weak_links(&self) -> Vec<(usize, usize)> {
        let mut links = Vec::new();
        let mut lone = G::per_cell(G::per_digit(0));
        let mut lone_digits = G::per_cell(DigitSet::EMPTY);
        for same_digit in &self.by_digit {
            for (i, &(cells, node)) in same_digit.iter().enumerate() {
                let seen = self.seen[node];
                for &(_, other) in same_digit[..i].iter().filter(|(cells, _)| cells.is_subset(seen)) {
                    links.extend([(node, other), (other, node)]);
                }
                let Some(cell) = cells.only().filter(|_| self.within_cells).map(|cell| cell.index()) else { continue };
                for other in lone_digits[cell].iter().map(|digit| lone[cell][digit.index()]) {
                    links.extend([(node, other), (other, node)]);
                }
                lone[cell][self.nodes[node].digit.index()] = node;
                lone_digits[cell].insert(self.nodes[node].digit);
            }
        }
        for cage in &self.cages {
            let within: Vec<usize> =
                (0..self.nodes.len()).filter(|&i| self.nodes[i].cells.is_subset(cage.cells)).collect();
            let pairs = within.iter().flat_map(|&one| within.iter().map(move |&other| (one, other)));
            links.extend(pairs.filter(|&(one, other)| cage.parts(self.nodes[one], self.nodes[other])));
        }
        links
    }

    /// Why two nodes cannot both be true, if the graph's links say so.
    pub(super) fn weak_bond(
        &self,
        position: &Position<G>,
        a: Node<G::Cells>,
        b: Node<G::Cells>,
    ) -> Option<Bond<G::Cells>> {
        weak_bond(position, a, b).or_else(|| self.cages.iter().find(|cage| cage.parts(a, b)).map(|cage| cage.bond))
    }

    pub(super) fn members(&self, tie: &Tie<G::Cells>) -> &[usize] {
        &self.members[tie.members.clone()]
    }

    /// The nodes that are false if this one is true.
    pub(super) fn weak(&self, node: usize) -> &[usize] {
        self.weak.of(node)
    }

    pub(super) fn ties_of(&self, node: usize) -> impl Iterator<Item = &Tie<G::Cells>> {
        self.ties_of.of(node).iter().map(|&tie| &self.ties[tie])
    }

    /// Makes a loop of a chain whose ends are weakly linked.
    pub(super) fn close(&self, position: &Position<G>, mut chain: Chain<G::Cells>) -> Chain<G::Cells> {
        let bond = weak_bond(position, chain.nodes[chain.nodes.len() - 1], chain.nodes[0]);
        chain.links.extend(bond.filter(|bond| self.within_cells || !matches!(bond, Bond::Cell(_))));
        chain
    }

    /// The chains of two ties that are weakly linked at both ends.
    pub(super) fn doubly_linked(&self, position: &Position<G>) -> Vec<Chain<G::Cells>> {
        let mut chains = Vec::new();
        let mut first_link = vec![None; self.ties.len()];
        for (i, tie) in self.ties.iter().enumerate() {
            for &near in self.members(tie) {
                for &far in self.weak(near) {
                    for &j in self.ties_of.of(far).iter().take_while(|&&j| j < i) {
                        match first_link[j] {
                            Some((from, start, end)) if from == i => chains.extend(join(
                                position,
                                [
                                    (self.nodes[start], tie.bond, self.nodes[near]),
                                    (self.nodes[far], self.ties[j].bond, self.nodes[end]),
                                ],
                            )),
                            _ => first_link[j] = Some((i, near, far)),
                        }
                    }
                }
            }
        }
        chains
    }
}

/// A list of numbers for each node, all in one allocation.
#[derive(Default)]
struct Adjacency {
    starts: Vec<usize>,
    items: Vec<usize>,
}

impl Adjacency {
    /// Each list keeps the order of `pairs`.
    fn new(nodes: usize, pairs: &[(usize, usize)]) -> Self {
        let mut starts = vec![0; nodes + 1];
        pairs.iter().for_each(|&(node, _)| starts[node] += 1);
        (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
        let mut items = vec![0; pairs.len()];
        for &(node, item) in pairs.iter().rev() {
            starts[node] -= 1;
            items[starts[node]] = item;
        }
        Self { starts, items }
    }

    fn of(&self, node: usize) -> &[usize] {
        &self.items[self.starts[node]..self.starts[node + 1]]
    }
}
