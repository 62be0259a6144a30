//! Chains made of whole branches: one that contradicts itself, or several that cover all cases and agree.

use std::any::Any;

use super::findings::{Finding, Findings, Keep, Rank, Shape, Split, Support};
use super::graph::{Graph, Literal, Vertex};
use super::nodes::Cause;
use super::plan::{Arguments, Inferences, Plan, Search};
use super::seating::{GroupId, MOST_SEATS, Seating};
use super::trail::{Tool, Trail};
use super::{agreement, paths};
use crate::logic::geometry::Geometry;
use crate::{Control, Stopped};

/// A branch, and the node that it is followed to.
type End<'a, S> = (&'a Trail<'a, S>, usize);

impl Search {
    /// The easiest chain: the lowest rated, then the least complex.
    pub(crate) fn easiest<S: Seating>(self, graph: &Graph<S>, control: &Control) -> Result<Option<Finding>, Stopped> {
        Ok(self.run(graph, Keep::Easiest, control)?.pop())
    }

    pub(super) fn run<S: Seating>(
        self,
        graph: &Graph<S>,
        keep: Keep,
        control: &Control,
    ) -> Result<Vec<Finding>, Stopped> {
        control.check()?;
        match self {
            // Only the Sudoku Explainer scale looks for paths, and it is classic.
            Self::Paths => {
                Ok((graph as &dyn Any).downcast_ref().map_or(Vec::new(), |graph| paths::search(graph, keep)))
            }
            Self::Branches(plan) => {
                let mut findings = Findings::new(graph, keep);
                search(graph, plan, &mut findings, control)?;
                Ok(findings.into_sorted())
            }
        }
    }
}

fn search<S: Seating>(
    graph: &Graph<S>,
    plan: &'static Plan,
    findings: &mut Findings<S>,
    control: &Control,
) -> Result<(), Stopped> {
    let mut search = Branches { graph, plan, findings };
    let mut trail = Trail::new(graph, Search::run);
    let mut if_true = Vec::with_capacity(graph.len());
    let is_static_cases = plan.inferences == Inferences::Static && plan.arguments == Arguments::WideCases;
    let cases = (graph as &dyn Any).downcast_ref().filter(|_| is_static_cases).map(agreement::cases);
    for vertex in graph.vertices() {
        if cases.as_ref().is_some_and(|cases| !cases[usize::from(vertex)]) {
            if_true.push(None);
            continue;
        }
        trail.follow(Literal::new(vertex, true), plan, control)?;
        if plan.arguments != Arguments::WideCases {
            search.offer_contradiction(&trail);
        }
        if matches!(plan.arguments, Arguments::WideCases | Arguments::All) {
            if_true.push(Some(trail.frozen()));
        }
        if matches!(plan.arguments, Arguments::Contradiction | Arguments::All) {
            trail.follow(Literal::new(vertex, false), plan, control)?;
            search.offer_contradiction(&trail);
        }
        if let Some(Some(if_true)) = if_true.last()
            && plan.arguments == Arguments::All
            && search.in_wide_cell(vertex)
        {
            let split = Split::EitherWay(Literal::new(vertex, true));
            search.offer_agreements(&[if_true, &trail], split, Shape::EitherWay, vertex);
        }
    }
    if !if_true.is_empty() {
        search.offer_cases(&if_true);
    }
    Ok(())
}

/// The easiest of the first few refutations, trying first the candidates that imply the most without nesting.
///
/// A full search would run the nested searches under every candidate, to shorten a proof by little.
pub(super) fn quick_refutation<S: Seating>(
    graph: &Graph<S>,
    plan: &'static Plan,
    enough: usize,
    control: &Control,
) -> Result<Vec<Finding>, Stopped> {
    let mut trail = Trail::new(graph, Search::run);
    let mut by_promise = Vec::with_capacity(graph.len());
    for vertex in graph.vertices() {
        trail.follow(Literal::new(vertex, true), &Plan { nested: &[], ..*plan }, control)?;
        by_promise.push((std::cmp::Reverse(trail.nodes.len()), vertex));
    }
    by_promise.sort_unstable();
    let mut findings = Findings::new(graph, Keep::Easiest);
    let mut refuted = 0;
    for (_, vertex) in by_promise {
        trail.follow(Literal::new(vertex, true), plan, control)?;
        Branches { graph, plan, findings: &mut findings }.offer_contradiction(&trail);
        refuted += usize::from(trail.clash.is_some());
        if refuted == enough {
            break;
        }
    }
    Ok(findings.into_sorted())
}

struct Branches<'a, 'f, S: Seating> {
    graph: &'a Graph<S>,
    plan: &'static Plan,
    findings: &'a mut Findings<'f, S>,
}

impl<S: Seating> Branches<'_, '_, S> {
    fn in_wide_cell(&self, vertex: Vertex) -> bool {
        self.graph.groups.mask(S::cell_group(self.graph.slot(vertex))).count_ones() > 2
    }

    fn offer_contradiction(&mut self, trail: &Trail<S>) {
        let Some(clash) = trail.clash else { return };
        let conclusion = trail.nodes[0].literal.negated();
        let ends = clash.map(|at| (trail, at));
        self.offer(&ends, conclusion, Split::Contradiction, Shape::Contradiction, conclusion.index() as u32);
    }

    /// Takes each group when its first member comes up.
    fn offer_cases(&mut self, if_true: &[Option<Trail<S>>]) {
        let graph = self.graph;
        let mut cases = Vec::with_capacity(9);
        for vertex in graph.vertices() {
            let is_too_narrow = self.plan.arguments == Arguments::WideCases && !self.in_wide_cell(vertex);
            if is_too_narrow || if_true[usize::from(vertex)].is_none() {
                continue;
            }
            for (i, seat) in (0..).zip(graph.seats(vertex)) {
                let mask = graph.groups.mask(seat.group);
                if mask & (seat.bit - 1) == 0 && mask != seat.bit {
                    cases.clear();
                    cases.extend(graph.members(seat.group).filter_map(|member| if_true[usize::from(member)].as_ref()));
                    if cases.len() < mask.count_ones() as usize {
                        continue;
                    }
                    let shape = if i == 0 { Shape::CellCases } else { Shape::HouseCases };
                    self.offer_agreements(&cases, Split::EachOf(seat.group), shape, MOST_SEATS as u16 * vertex + i);
                }
            }
        }
    }

    fn offer_agreements(&mut self, cases: &[&Trail<S>], split: Split, shape: Shape, place: u16) {
        let Some(shortest) = cases.iter().min_by_key(|case| case.nodes.len()) else { return };
        let mut ends = S::Geometry::per_digit((*shortest, 0));
        let ends = &mut ends.as_mut()[..cases.len()];
        'literals: for literal in shortest.nodes.iter().map(|node| node.literal) {
            // Few literals are in every case, but which case lacks one cannot be predicted.
            if !cases.iter().fold(true, |in_all, case| in_all & case.find(literal).is_some()) {
                continue;
            }
            for (end, &case) in ends.iter_mut().zip(cases) {
                let Some(at) = case.find(literal) else { continue 'literals };
                *end = (case, at);
            }
            // Placements come before eliminations, and each in the order of the first branch.
            let order = u32::from(place) << 16 | u32::from(!literal.holds()) << 15 | ends[0].1 as u32;
            self.offer(ends, literal, split, shape, order);
        }
    }

    /// Counts the chain's inferences only as far as it takes to see that it loses.
    #[inline]
    fn offer(&mut self, ends: &[End<S>], conclusion: Literal, split: Split, shape: Shape, order: u32) {
        let bar = self.findings.bar_for(conclusion);
        let mut complexity: u32 = ends.iter().map(|&(trail, at)| u32::from(trail.nodes[at].least_size())).sum();
        for &(trail, at) in ends {
            if complexity > bar.complexity {
                return;
            }
            complexity -= u32::from(trail.nodes[at].least_size());
            complexity += trail.size(at);
        }
        if complexity > bar.complexity {
            return;
        }
        let (mut support, nested) = support(ends);
        let rank = Rank::new(self.plan.base, complexity + nested, shape, order);
        if rank < bar {
            if let Split::EachOf(group) = split {
                support.groups.push(group);
            }
            let conclusions = vec![self.graph.fact(conclusion)];
            self.findings.add(Finding { rank, conclusions, support, branches: Some((self.plan, split)) });
        }
    }
}

/// What the branches rest on, and the complexity of the distinct chains nested in them.
fn support<S: Seating>(ends: &[End<S>]) -> (Support, u32) {
    let mut support = Support { groups: Vec::<GroupId>::with_capacity(16), signature: 0 };
    let (mut nested, mut complexity) = (Vec::new(), 0);
    for &(trail, at) in ends {
        trail.for_each_ancestor(at, |node| {
            support.sign(trail.graph, node.literal);
            match node.cause {
                Cause::Assumed | Cause::Excluded(_) => {}
                Cause::Last(group) => support.groups.push(group),
                Cause::Detour(detour) => match &trail.detours[usize::from(detour)].tool {
                    Tool::Pattern(pattern) => support.groups.extend(pattern.base()),
                    &Tool::Sum(index) => {
                        let cells = trail.graph.groups.seating.sums()[index].1.cells();
                        support.groups.extend(cells.iter().map(|cell| cell.slot() as GroupId));
                    }
                    Tool::Chain(chain) => {
                        support.groups.extend(&chain.support.groups);
                        if !nested.contains(&chain.support.signature) {
                            nested.push(chain.support.signature);
                            complexity += chain.rank.complexity;
                        }
                    }
                },
            }
        });
    }
    (support, complexity)
}
