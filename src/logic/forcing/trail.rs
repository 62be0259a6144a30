//! Follows one assumption breadth first, keeping the first reason found for each inference.

use std::rc::Rc;

use super::confinement::{self, Confinement};
use super::findings::{Finding, Keep};
use super::graph::{Graph, Literal};
use super::groups::{self, Groups};
use super::nodes::{Cause, Node, Nodes};
use super::plan::{Inferences, Plan, Search};
use super::seating::{MOST_SEATS, Seating, Slot};
use crate::rules::{Candidate, CellSet, DigitSet};
use crate::{Control, Stopped};

const ABSENT: u16 = u16::MAX;

/// Runs a search that is nested in a branch. Such a search follows trails in turn, so it is handed in from above.
pub(super) type Nest<S> = fn(Search, &Graph<S>, Keep, &Control) -> Result<Vec<Finding>, Stopped>;

/// A sum, a pattern or a nested chain, used when the singles ran dry.
pub(super) struct Detour {
    pub(super) tool: Tool,
    pub(super) premises: Vec<u16>,
    /// How many nodes the trail had then.
    pub(super) nodes_before: usize,
}

pub(super) enum Tool {
    Pattern(Confinement),
    /// By its place in the seating's sums.
    Sum(usize),
    Chain(Finding),
}

/// What an assumption implies, up to the first contradiction. Premises come before what they imply.
pub(super) struct Trail<'a, S: Seating> {
    pub(super) graph: &'a Graph<S>,
    nest: Nest<S>,
    pub(super) nodes: Nodes,
    pub(super) detours: Vec<Rc<Detour>>,
    /// Two nodes that contradict each other. The second is the last node.
    pub(super) clash: Option<[usize; 2]>,
    /// The node of each literal.
    index: Vec<u16>,
}

impl<'a, S: Seating> Trail<'a, S> {
    pub(super) fn new(graph: &'a Graph<S>, nest: Nest<S>) -> Self {
        let literals = 2 * graph.len();
        Self {
            graph,
            nest,
            nodes: Nodes::new(graph.len()),
            detours: Vec::new(),
            clash: None,
            index: vec![ABSENT; literals],
        }
    }

    /// A copy to read, and not to follow further.
    pub(super) fn frozen(&self) -> Self {
        Self { nodes: self.nodes.frozen(), detours: self.detours.clone(), index: self.index.clone(), ..*self }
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
        let mut groups = self.graph.groups.clone();
        let (mut done, mut summed) = (0, 0);
        let has_sums = !groups.seating.sums().is_empty() && plan.inferences.include_sums();
        loop {
            match plan.inferences {
                Inferences::Static => self.follow_singles::<true, true>(done, &mut groups, false),
                Inferences::OneDigit => self.follow_singles::<false, true>(done, &mut groups, true),
                Inferences::Singles if !has_sums => self.follow_singles::<false, true>(done, &mut groups, false),
                _ => self.follow_singles::<false, false>(done, &mut groups, false),
            }
            done = self.nodes.len();
            if has_sums && self.clash.is_none() {
                self.use_sums(std::mem::replace(&mut summed, done), &groups);
                if self.nodes.len() > done && self.clash.is_none() {
                    continue;
                }
            }
            if self.clash.is_some() || plan.inferences != Inferences::Patterns {
                return Ok(());
            }
            self.use_patterns(&groups);
            if self.nodes.len() == done && !plan.nested.is_empty() {
                self.use_chains(&groups, plan, control)?;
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
        self.nodes.push(Node::new(literal, cause, size));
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
        let (vertex, size) = (self.nodes[at].literal.vertex(), self.nodes[at].least_size() + 1);
        let rivals = self.graph.rivals(vertex, one_digit);
        let (cause, index, mut first_true) = (Cause::Excluded(at as u16), self.index.as_chunks_mut::<2>().0, ABSENT);
        self.nodes.extend_some(rivals, |&rival, place| {
            let [if_false, if_true] = &mut index[usize::from(rival)];
            let is_new = *if_false == ABSENT;
            *if_false = (*if_false).min(place as u16);
            first_true = first_true.min(place as u16 | if *if_true == ABSENT { ABSENT } else { 0 });
            (Node::new(Literal::new(rival, false), cause, size), is_new)
        });
        if first_true == ABSENT {
            return true;
        }
        // The trail ends on the first rival that is true.
        let last = usize::from(first_true);
        self.nodes[last..].iter().for_each(|node| self.index[node.literal.index()] = ABSENT);
        self.nodes.truncate(last + 1);
        self.clash = self.find(self.nodes[last].literal.negated()).map(|opposite| [opposite, last]);
        false
    }

    /// Works through the false nodes from `next` on. True ones are dealt with as soon as they appear.
    ///
    /// If nothing else will read the groups, a true node `EMPTIES` its own, so that they do not keep yielding it.
    fn follow_singles<const STATIC: bool, const EMPTIES: bool>(
        &mut self,
        mut next: usize,
        groups: &mut Groups<S>,
        one_digit: bool,
    ) {
        let graph = self.graph;
        if EMPTIES && self.nodes[0].literal.holds() {
            groups.empty(graph.seats(self.nodes[0].literal.vertex()));
        }
        while let Some(node) = self.nodes.get(next) {
            next += 1;
            if !EMPTIES && node.literal.holds() {
                continue;
            }
            let size = node.least_size() + 1;
            let seats = graph.seats(node.literal.vertex());
            let (mut left, mut singles) = ([0; MOST_SEATS], 0_u32);
            for (i, &seat) in seats.iter().enumerate() {
                left[i] = if STATIC { groups.mask(seat.group) & !seat.bit } else { groups.vacate(seat) };
                singles |= u32::from(groups::is_single(left[i])) << i;
            }
            singles &= !u32::from(one_digit);
            if singles == 0 {
                continue;
            }
            let first_true = self.nodes.len();
            while singles != 0 {
                let i = singles.trailing_zeros() as usize;
                singles &= singles - 1;
                let last = graph.first_member(seats[i].group, left[i]);
                if !self.infer(Literal::new(last, true), Cause::Last(seats[i].group), size) {
                    return;
                }
                if EMPTIES {
                    groups.empty(graph.seats(last));
                }
            }
            if !(first_true..self.nodes.len()).all(|at| self.exclude_rivals(at, one_digit)) {
                return;
            }
        }
    }

    /// Rules out what the sums cannot use, for those whose cells have changed since the node `since`.
    fn use_sums(&mut self, since: usize, groups: &Groups<S>) {
        let (graph, nodes_before) = (self.graph, self.nodes.len());
        let changed: CellSet = self.nodes[since..].iter().map(|node| graph.fact(node.literal).candidate.cell).collect();
        let left = |cell| DigitSet::from_bits(groups.of_cell(cell));
        let slots = |cell, digits: DigitSet| digits.iter().map(move |digit| S::slot_of(Candidate::new(cell, digit)));
        let sums = graph.groups.seating.sums().iter().enumerate();
        for (index, (_, terms)) in sums.filter(|(_, (sum, _))| sum.cells().intersects(changed)) {
            let options = terms.options(left);
            let used = terms.used(&options);
            if used == options {
                continue;
            }
            // A settled cell is told by its digit, and not by all that it cannot be.
            let mut premises = Vec::new();
            for &cell in terms.cells() {
                let only = slots(cell, left(cell)).next().filter(|&slot| left(cell).len() == 1 && graph.has(slot));
                let gone = DigitSet::from_bits(graph.groups.of_cell(cell)) - left(cell);
                match only.and_then(|slot| self.find(Literal::new(graph.vertex(slot), true))) {
                    Some(at) => premises.push(at as u16),
                    None => premises.extend(self.nodes_ruling_out(slots(cell, gone))),
                }
            }
            let Some(deepest) = premises.iter().map(|&at| self.nodes[usize::from(at)].least_size()).max() else {
                continue;
            };
            let cause = Cause::Detour(self.detours.len() as u16);
            self.detours.push(Rc::new(Detour { tool: Tool::Sum(index), premises, nodes_before }));
            let victims = terms.cells().iter().zip(used).flat_map(|(&cell, used)| slots(cell, left(cell) - used));
            let mut victims = victims.filter(|&slot| graph.has(slot));
            if !victims.all(|slot| self.infer(Literal::new(graph.vertex(slot), false), cause, deepest + 1)) {
                return;
            }
        }
    }

    fn use_patterns(&mut self, groups: &Groups<S>) {
        let nodes_before = self.nodes.len();
        let mut found = Vec::new();
        for finder in confinement::finders() {
            finder(groups, &mut found);
            for pattern in found.drain(..) {
                let premises = self.nodes_ruling_out(pattern.obstacles(&self.graph.groups));
                let detour = Detour { tool: Tool::Pattern(pattern), premises, nodes_before };
                self.take_detour(detour, pattern.victims(groups));
            }
            if self.nodes.len() > nodes_before {
                return;
            }
        }
    }

    fn use_chains(&mut self, groups: &Groups<S>, plan: &Plan, control: &Control) -> Result<(), Stopped> {
        let nodes_before = self.nodes.len();
        let (start, inner) = (&self.graph.groups, Graph::of_groups(groups.clone()));
        for &search in plan.nested {
            for finding in (self.nest)(search, &inner, Keep::Each, control)? {
                let gone = |&group| start.selected(group, start.mask(group) & !groups.mask(group));
                let premises = self.nodes_ruling_out(finding.support.groups.iter().flat_map(gone));
                let victims = victims(&finding, groups);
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
        let Some(deepest) = detour.premises.iter().map(|&at| self.nodes[usize::from(at)].least_size()).max() else {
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
        let mut wanted = S::NO_SLOTS;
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
        let count = || {
            let mut size = 0;
            self.for_each_ancestor(at, |_| size += 1);
            size
        };
        self.nodes[at].size(count).into()
    }
}

/// A nested chain that places a digit counts as removing the others from its cell.
fn victims<S: Seating>(finding: &Finding, groups: &Groups<S>) -> Vec<Slot> {
    let mut victims = Vec::new();
    for fact in &finding.conclusions {
        let slot = S::slot_of(fact.candidate);
        if fact.holds {
            victims.extend(groups.members(S::cell_group(slot)).filter(|&other| other != slot));
        } else {
            victims.push(slot);
        }
    }
    victims
}
