//! Chains that are a single path of alternating links: a candidate that implies its own negation, or a cycle.
//!
//! All candidates are followed at once, as bit sets, to learn where the shortest paths start. Only those are walked.

use super::classic::SLOTS;
use super::findings::{Finding, Findings, Keep, Rank, Shape, Support};
use super::graph::{Graph, Literal, Vertex};
use super::links::Links;
use super::proof::Fact;
use super::reach::Reach;
use super::seating::{GroupId, Seating};
use crate::logic::geometry::Classic;
use crate::rules::{Candidate, DigitSet};
use crate::{Cell, CellSet};

/// The paths that may use one kind of strong link, or both.
struct Family {
    shape: Shape,
    /// Which of a candidate's groups (cell, box, row, column) give strong links.
    seats: std::ops::Range<usize>,
    cycle_base: u8,
    chain_base: Option<u8>,
}

const FAMILIES: [Family; 3] = [
    Family { shape: Shape::OneDigitPath, seats: 1..4, cycle_base: 65, chain_base: Some(66) },
    Family { shape: Shape::BivaluePath, seats: 0..1, cycle_base: 65, chain_base: None },
    Family { shape: Shape::MixedPath, seats: 0..4, cycle_base: 70, chain_base: Some(70) },
];

pub(super) fn search(graph: &Graph<Classic>, keep: Keep) -> Vec<Finding> {
    let mut findings = Findings::new(graph, keep);
    for family in &FAMILIES {
        if family.cycle_rank(2, 0) < findings.bar() {
            let links = Links::new(graph, family.seats.clone(), family.shape == Shape::OneDigitPath);
            match graph.len() {
                0..=128 => search_family::<2>(&links, family, &mut findings),
                129..=256 => search_family::<4>(&links, family, &mut findings),
                _ => search_family::<{ SLOTS.div_ceil(64) }>(&links, family, &mut findings),
            }
        }
    }
    findings.into_sorted()
}

impl Family {
    fn cycle_rank(&self, strong_links: u32, start: Vertex) -> Rank {
        Rank::new(self.cycle_base, 2 * strong_links, self.shape, 3 * u32::from(start))
    }
}

fn search_family<const WORDS: usize>(links: &Links, family: &Family, findings: &mut Findings<Classic>) {
    let mut reach = Reach::<WORDS>::new(links);
    let mut walk = Walk::new(links);
    let mut strong_links = 1;
    while family.cycle_rank(strong_links, 0) < findings.bar() && reach.extend() {
        if let Some(base) = family.chain_base {
            for assumption in reach.newly_absurd() {
                let order = 3 * u32::from(assumption.vertex()) + 2 - u32::from(assumption.holds());
                let rank = Rank::new(base, 2 * strong_links + 2, family.shape, order);
                if rank < findings.bar_for(assumption.negated()) {
                    walk.offer_chain(assumption, rank, findings);
                }
            }
        }
        strong_links += 1;
    }
    for start in reach.possible_cycle_starts() {
        walk.offer_cycles(start, |vertex| reach.makes_true(vertex, start), family, findings);
    }
}

/// A strong link, as met on a walk: `off` is false, so `on` is true.
#[derive(Clone, Copy)]
struct Hop {
    off: Vertex,
    on: Vertex,
    group: GroupId,
    /// The hop whose `on` made this one's `off` false.
    previous: Option<u16>,
    strong_links: u16,
}

/// A breadth-first search from one assumption.
struct Walk<'a> {
    links: &'a Links<'a>,
    hops: Vec<Hop>,
    reached: Vec<bool>,
}

impl<'a> Walk<'a> {
    fn new(links: &'a Links<'a>) -> Self {
        Self { links, hops: Vec::with_capacity(links.graph.len()), reached: vec![false; links.graph.len()] }
    }

    /// Gives `visit` each hop in turn, even to a vertex already reached, until it returns false. It goes on only from
    /// the vertices that are `useful`.
    #[inline]
    fn run(&mut self, assumption: Literal, useful: impl Fn(Vertex) -> bool, mut visit: impl FnMut(&Self, Hop) -> bool) {
        let (links, start) = (self.links, assumption.vertex());
        self.hops.clear();
        self.reached.fill(false);
        self.reached[usize::from(start)] = assumption.holds();
        let mut falsified = if assumption.holds() { links.weak(start) } else { std::slice::from_ref(&start) };
        let (mut previous, mut strong_links) = (None, 1);
        loop {
            for &off in falsified {
                for &(on, group) in links.strong(off) {
                    let hop = Hop { off, on, group, previous, strong_links };
                    if !visit(self, hop) {
                        return;
                    }
                    if !std::mem::replace(&mut self.reached[usize::from(on)], true) && useful(on) {
                        self.hops.push(hop);
                    }
                }
            }
            let next = previous.map_or(0, |previous| previous + 1);
            let Some(hop) = self.hops.get(usize::from(next)) else { return };
            (falsified, previous, strong_links) = (links.weak(hop.on), Some(next), hop.strong_links + 1);
        }
    }

    /// The hops that lead to `last`, backwards.
    fn path(&self, last: Hop) -> impl Iterator<Item = Hop> {
        std::iter::successors(Some(last), |hop| Some(self.hops[usize::from(hop.previous?)]))
    }

    fn finding(&self, last: Hop, rank: Rank, conclusions: Vec<Fact>) -> Finding {
        let graph = self.links.graph;
        let mut support = Support { groups: Vec::with_capacity(last.strong_links.into()), signature: 0 };
        support.sign(graph, graph.literal(conclusions[0]));
        for hop in self.path(last) {
            support.groups.push(hop.group);
            support.sign(graph, Literal::new(hop.on, true));
            support.sign(graph, Literal::new(hop.off, false));
        }
        Finding { rank, conclusions, support, branches: None }
    }

    fn offer_chain(&mut self, assumption: Literal, rank: Rank, findings: &mut Findings<Classic>) {
        let (links, start) = (self.links, assumption.vertex());
        let goals = if assumption.holds() { links.weak(start) } else { std::slice::from_ref(&start) };
        self.run(
            assumption,
            |_| true,
            |walk, hop| {
                let arrived = !walk.reached[usize::from(hop.on)] && goals.contains(&hop.on);
                if arrived {
                    findings.add(walk.finding(hop, rank, vec![links.graph.fact(assumption.negated())]));
                }
                !arrived
            },
        );
    }

    fn offer_cycles(
        &mut self,
        start: Vertex,
        leads_back: impl Fn(Vertex) -> bool,
        family: &Family,
        findings: &mut Findings<Classic>,
    ) {
        let mut worthwhile = 0;
        self.run(Literal::new(start, true), leads_back, |walk, hop| {
            if hop.strong_links > worthwhile {
                if family.cycle_rank(hop.strong_links.into(), start) >= findings.bar() {
                    return false;
                }
                worthwhile = hop.strong_links;
            }
            if hop.on == start && hop.strong_links > 1 && walk.path(hop).skip(1).all(|earlier| earlier.off != hop.off) {
                let rank = family.cycle_rank(hop.strong_links.into(), start);
                let victims = walk.cycle_victims(hop);
                if victims.iter().any(|&victim| rank < findings.bar_for(walk.links.graph.literal(victim))) {
                    findings.add(walk.finding(hop, rank, victims));
                }
            }
            true
        });
    }

    /// Either every `on` of a cycle is true or every `off` is. Candidates outside it that see one of each are false.
    fn cycle_victims(&self, last: Hop) -> Vec<Fact> {
        let graph = self.links.graph;
        let mut cells = CellSet::EMPTY;
        let mut seen = [[CellSet::EMPTY; 2]; 9];
        for hop in self.path(last) {
            for (way, vertex) in [hop.on, hop.off].into_iter().enumerate() {
                let slot = graph.slot(vertex);
                let cell = Cell::at(Classic::cell_group(slot).into());
                cells.insert(cell);
                seen[Classic::digit_index(slot)][way] |= cell.peers();
            }
        }
        let mut victims = Vec::new();
        for (digit, [one_way, other_way]) in DigitSet::ALL.iter().zip(seen) {
            let holds = |&cell: &Cell| DigitSet::from_bits(graph.groups.of_cell(cell)).contains(digit);
            for cell in ((one_way & other_way) - cells).iter().filter(holds) {
                victims.push(Fact { candidate: Candidate::new(cell.into(), digit), holds: false });
            }
        }
        victims
    }
}
