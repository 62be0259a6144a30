//! Follows one assumption breadth first, keeping the first reason found for each inference.

use std::cell::Cell;
use std::rc::Rc;

use super::board::{self, Board, GroupId, SLOTS, Slot};
use super::confinement::{self, Confinement};
use super::findings::{Finding, Keep};
use super::graph::Literal;
use super::{Graph, Inferences, Plan};
use crate::{Control, Stopped};

const ABSENT: u16 = u16::MAX;

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// By the true node with this index.
    Excluded(u16),
    Last(GroupId),
    /// By the detour with this index.
    Detour(u16),
}

#[derive(Clone)]
pub(super) struct Node {
    pub(super) literal: Literal,
    pub(super) cause: Cause,
    /// How many nodes this one depends on, itself included: a lower bound until `counted`.
    size: Cell<u16>,
    counted: Cell<bool>,
}

/// A pattern or a nested chain, used when the singles ran dry.
pub(super) struct Detour {
    pub(super) tool: Tool,
    pub(super) premises: Vec<u16>,
    /// How many nodes the trail had then.
    pub(super) nodes_before: usize,
}

pub(super) enum Tool {
    Pattern(Confinement),
    Chain(Finding),
}

/// What an assumption implies, up to the first contradiction. Premises come before what they imply.
#[derive(Clone)]
pub(super) struct Trail<'a> {
    pub(super) graph: &'a Graph,
    pub(super) nodes: Vec<Node>,
    pub(super) detours: Vec<Rc<Detour>>,
    /// Two nodes that contradict each other. The second is the last node.
    pub(super) clash: Option<[usize; 2]>,
    /// The node of each literal.
    index: Vec<u16>,
}

impl Node {
    #[inline]
    pub(super) fn least_size(&self) -> u32 {
        self.size.get().into()
    }
}

impl<'a> Trail<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let literals = 2 * graph.len();
        Self { graph, nodes: Vec::new(), detours: Vec::new(), clash: None, index: vec![ABSENT; literals] }
    }

    /// Starts afresh from `assumption`.
    pub(super) fn follow(&mut self, assumption: Literal, plan: &Plan, control: &Control) -> Result<(), Stopped> {
        self.index.fill(ABSENT);
        self.nodes.clear();
        self.detours.clear();
        self.clash = None;
        self.record(assumption, Cause::Assumed, 1);
        if assumption.holds() {
            self.exclude_rivals(0, plan.inferences == Inferences::OneDigit);
        }
        let mut board = self.graph.board.clone();
        let mut done = 0;
        loop {
            self.follow_singles(done, &mut board, plan.inferences);
            done = self.nodes.len();
            if self.clash.is_some() || plan.inferences != Inferences::Patterns {
                return Ok(());
            }
            self.use_patterns(&board);
            if self.nodes.len() == done && !plan.nested.is_empty() {
                self.use_chains(&board, plan, control)?;
            }
            if self.nodes.len() == done {
                return Ok(());
            }
        }
    }

    #[inline]
    pub(super) fn find(&self, literal: Literal) -> Option<usize> {
        let at = self.index[literal.index()];
        (at != ABSENT).then_some(at.into())
    }

    #[inline]
    fn record(&mut self, literal: Literal, cause: Cause, size: u16) {
        self.index[literal.index()] = self.nodes.len() as u16;
        self.nodes.push(Node { literal, cause, size: Cell::new(size), counted: Cell::new(false) });
    }

    /// Adds a literal unless it is known. Returns false if it contradicts the trail.
    #[inline(always)]
    fn infer(&mut self, literal: Literal, cause: Cause, size: u16) -> bool {
        if self.find(literal).is_some() {
            return true;
        }
        self.record(literal, cause, size);
        let Some(opposite) = self.find(literal.negated()) else { return true };
        // It ends the trail, and is no conclusion that other branches could share.
        self.index[literal.index()] = ABSENT;
        self.clash = Some([opposite, self.nodes.len() - 1]);
        false
    }

    #[inline]
    fn exclude_rivals(&mut self, at: usize, one_digit: bool) -> bool {
        let (vertex, size) = (self.nodes[at].literal.vertex(), self.nodes[at].size.get() + 1);
        let rivals = self.graph.rivals(vertex, one_digit);
        rivals.iter().all(|&rival| self.infer(Literal::new(rival, false), Cause::Excluded(at as u16), size))
    }

    /// Works through the false nodes from `next` on. True ones are dealt with as soon as they appear.
    fn follow_singles(&mut self, mut next: usize, board: &mut Board, inferences: Inferences) {
        let graph = self.graph;
        let one_digit = inferences == Inferences::OneDigit;
        while let Some(node) = self.nodes.get(next) {
            next += 1;
            if node.literal.holds() {
                continue;
            }
            let size = node.size.get() + 1;
            let seats = board::seats(graph.slot(node.literal.vertex()));
            let (mut left, mut singles) = ([0; 4], 0_u32);
            for (i, &seat) in seats.iter().enumerate() {
                left[i] = if inferences == Inferences::Static {
                    board.mask(seat.group) & !seat.bit
                } else {
                    board.vacate(seat)
                };
                singles |= u32::from(board::is_single(left[i])) << i;
            }
            singles &= !u32::from(one_digit);
            let first_true = self.nodes.len();
            while singles != 0 {
                let i = singles.trailing_zeros() as usize;
                singles &= singles - 1;
                let last = graph.vertex(board::member(seats[i].group, left[i].trailing_zeros() as usize));
                if !self.infer(Literal::new(last, true), Cause::Last(seats[i].group), size) {
                    return;
                }
            }
            if !(first_true..self.nodes.len()).all(|at| self.exclude_rivals(at, one_digit)) {
                return;
            }
        }
    }

    fn use_patterns(&mut self, board: &Board) {
        let nodes_before = self.nodes.len();
        let mut found = Vec::new();
        for finder in confinement::FINDERS {
            finder(board, &mut found);
            for pattern in found.drain(..) {
                let premises = self.nodes_ruling_out(pattern.obstacles(&self.graph.board));
                let detour = Detour { tool: Tool::Pattern(pattern), premises, nodes_before };
                self.take_detour(detour, pattern.victims(board));
            }
            if self.nodes.len() > nodes_before {
                return;
            }
        }
    }

    fn use_chains(&mut self, board: &Board, plan: &Plan, control: &Control) -> Result<(), Stopped> {
        let nodes_before = self.nodes.len();
        let (start, inner) = (&self.graph.board, Graph::of_board(board.clone()));
        for search in plan.nested {
            for finding in search.run(&inner, Keep::Each, control)? {
                let gone = |&group| board::members(group, start.mask(group) & !board.mask(group));
                let premises = self.nodes_ruling_out(finding.footing.groups.iter().flat_map(gone));
                let victims = victims(&finding, board);
                self.take_detour(Detour { tool: Tool::Chain(finding), premises, nodes_before }, victims.into_iter());
            }
            if self.nodes.len() > nodes_before {
                break;
            }
        }
        Ok(())
    }

    fn nodes_ruling_out(&self, slots: impl Iterator<Item = Slot>) -> Vec<u16> {
        slots.map(|slot| self.index[Literal::new(self.graph.vertex(slot), false).index()]).collect()
    }

    fn take_detour(&mut self, detour: Detour, victims: impl Iterator<Item = Slot>) {
        // With no premise it does not depend on the assumption, so it is a step of its own.
        let Some(deepest) = detour.premises.iter().map(|&at| self.nodes[usize::from(at)].size.get()).max() else {
            return;
        };
        let nodes_before = self.nodes.len();
        for victim in victims {
            let literal = Literal::new(self.graph.vertex(victim), false);
            if self.find(literal).is_none() {
                self.record(literal, Cause::Detour(self.detours.len() as u16), deepest + 1);
            }
        }
        if self.nodes.len() > nodes_before {
            self.detours.push(Rc::new(detour));
        }
    }

    #[inline]
    pub(super) fn for_each_premise(&self, at: usize, mut visit: impl FnMut(usize)) {
        let node = &self.nodes[at];
        match node.cause {
            Cause::Assumed => {}
            Cause::Excluded(premise) => visit(premise.into()),
            Cause::Last(group) => {
                for other in self.graph.members(group).filter(|&other| other != node.literal.vertex()) {
                    visit(self.index[Literal::new(other, false).index()].into());
                }
            }
            Cause::Detour(detour) => self.detours[usize::from(detour)].premises.iter().for_each(|&at| visit(at.into())),
        }
    }

    /// Visits a node and, once each, all those it depends on.
    #[inline]
    pub(super) fn for_each_ancestor(&self, at: usize, mut visit: impl FnMut(&Node)) {
        // A trail holds each candidate once, and one of them twice if it ends in a clash.
        let mut wanted = [0_u64; (SLOTS + 1).div_ceil(64)];
        wanted[at / 64] = 1 << (at % 64);
        for word in (0..=at / 64).rev() {
            while let Some(bit) = wanted[word].checked_ilog2() {
                wanted[word] ^= 1 << bit;
                let at = 64 * word + bit as usize;
                visit(&self.nodes[at]);
                self.for_each_premise(at, |premise| wanted[premise / 64] |= 1 << (premise % 64));
            }
        }
    }

    /// How many nodes this one depends on, itself included.
    pub(super) fn size(&self, at: usize) -> u32 {
        let node = &self.nodes[at];
        if !node.counted.replace(true) {
            let mut size = 0;
            self.for_each_ancestor(at, |_| size += 1);
            node.size.set(size);
        }
        node.least_size()
    }
}

/// A nested chain that places a digit counts as removing the others from its cell.
fn victims(finding: &Finding, board: &Board) -> Vec<Slot> {
    let mut victims = Vec::new();
    for fact in &finding.conclusions {
        let slot = board::slot_of(fact.candidate);
        if fact.holds {
            victims.extend(board.members(slot / 9).filter(|&other| other != slot));
        } else {
            victims.push(slot);
        }
    }
    victims
}
