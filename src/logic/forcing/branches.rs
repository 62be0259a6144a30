//! Chains made of whole branches: one that contradicts itself, or several that cover all cases and agree.

use super::board::{self, GroupId};
use super::findings::{Finding, Findings, Footing, Keep, Rank, Shape, Split};
use super::graph::{Literal, Vertex};
use super::trail::{Cause, Tool, Trail};
use super::{Arguments, Graph, Plan};
use crate::{Control, Stopped};

/// A branch, and the node that it is followed to.
type End<'a> = (&'a Trail<'a>, usize);

pub(super) fn search(
    graph: &Graph,
    plan: &'static Plan,
    findings: &mut Findings,
    control: &Control,
) -> Result<(), Stopped> {
    let mut search = Branches { graph, plan, findings };
    let mut trail = Trail::new(graph);
    let mut if_true = Vec::new();
    for vertex in graph.vertices() {
        trail.follow(Literal::new(vertex, true), plan, control)?;
        if plan.arguments != Arguments::WideCases {
            search.offer_contradiction(&trail);
        }
        if matches!(plan.arguments, Arguments::WideCases | Arguments::All) {
            if_true.push(trail.clone());
        }
        if matches!(plan.arguments, Arguments::Contradiction | Arguments::All) {
            trail.follow(Literal::new(vertex, false), plan, control)?;
            search.offer_contradiction(&trail);
        }
        if plan.arguments == Arguments::All && search.in_wide_cell(vertex) {
            let split = Split::EitherWay(Literal::new(vertex, true));
            search.offer_agreements(&[&if_true[usize::from(vertex)], &trail], split, Shape::EitherWay, vertex);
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
pub(super) fn quick_refutation(
    graph: &Graph,
    plan: &'static Plan,
    enough: usize,
    control: &Control,
) -> Result<Vec<Finding>, Stopped> {
    let mut trail = Trail::new(graph);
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

struct Branches<'a, 'f> {
    graph: &'a Graph,
    plan: &'static Plan,
    findings: &'a mut Findings<'f>,
}

impl Branches<'_, '_> {
    fn in_wide_cell(&self, vertex: Vertex) -> bool {
        self.graph.board.mask(self.graph.slot(vertex) / 9).count_ones() > 2
    }

    fn offer_contradiction(&mut self, trail: &Trail) {
        let Some(clash) = trail.clash else { return };
        let conclusion = trail.nodes[0].literal.negated();
        let ends = clash.map(|at| (trail, at));
        self.offer(&ends, conclusion, Split::Contradiction, Shape::Contradiction, conclusion.index() as u32);
    }

    /// Takes each group when its first member comes up.
    fn offer_cases(&mut self, if_true: &[Trail]) {
        let graph = self.graph;
        let mut cases = Vec::with_capacity(9);
        for vertex in graph.vertices() {
            if self.plan.arguments == Arguments::WideCases && !self.in_wide_cell(vertex) {
                continue;
            }
            for (i, seat) in (0..).zip(board::seats(graph.slot(vertex))) {
                let mask = graph.board.mask(seat.group);
                if mask & (seat.bit - 1) == 0 && mask != seat.bit {
                    cases.clear();
                    cases.extend(graph.members(seat.group).map(|member| &if_true[usize::from(member)]));
                    let shape = if i == 0 { Shape::CellCases } else { Shape::HouseCases };
                    self.offer_agreements(&cases, Split::EachOf(seat.group), shape, 4 * vertex + i);
                }
            }
        }
    }

    fn offer_agreements(&mut self, cases: &[&Trail], split: Split, shape: Shape, place: u16) {
        let Some(shortest) = cases.iter().min_by_key(|case| case.nodes.len()) else { return };
        let mut ends = [(*shortest, 0); 9];
        'literals: for literal in shortest.nodes.iter().map(|node| node.literal) {
            for (end, &case) in ends.iter_mut().zip(cases) {
                let Some(at) = case.find(literal) else { continue 'literals };
                *end = (case, at);
            }
            // Placements come before eliminations, and each in the order of the first branch.
            let order = u32::from(place) << 16 | u32::from(!literal.holds()) << 15 | ends[0].1 as u32;
            self.offer(&ends[..cases.len()], literal, split, shape, order);
        }
    }

    /// Counts the chain's inferences only as far as it takes to see that it loses.
    #[inline]
    fn offer(&mut self, ends: &[End], conclusion: Literal, split: Split, shape: Shape, order: u32) {
        let bar = self.findings.bar_for(conclusion);
        let mut complexity: u32 = ends.iter().map(|&(trail, at)| trail.nodes[at].least_size()).sum();
        for &(trail, at) in ends {
            if complexity > bar.complexity {
                return;
            }
            complexity -= trail.nodes[at].least_size();
            complexity += trail.size(at);
        }
        if complexity > bar.complexity {
            return;
        }
        let (mut footing, nested) = survey(ends);
        let rank = Rank::new(self.plan.base, complexity + nested, shape, order);
        if rank < bar {
            if let Split::EachOf(group) = split {
                footing.groups.push(group);
            }
            let conclusions = vec![self.graph.fact(conclusion)];
            self.findings.add(Finding { rank, conclusions, footing, branches: Some((self.plan, split)) });
        }
    }
}

/// What the branches rest on, and the complexity of the distinct chains nested in them.
fn survey(ends: &[End]) -> (Footing, u32) {
    let mut footing = Footing { groups: Vec::<GroupId>::with_capacity(16), signature: 0 };
    let (mut nested, mut complexity) = (Vec::new(), 0);
    for &(trail, at) in ends {
        trail.for_each_ancestor(at, |node| {
            footing.sign(trail.graph, node.literal);
            match node.cause {
                Cause::Assumed | Cause::Excluded(_) => {}
                Cause::Last(group) => footing.groups.push(group),
                Cause::Detour(detour) => match &trail.detours[usize::from(detour)].tool {
                    Tool::Pattern(pattern) => footing.groups.extend(pattern.base()),
                    Tool::Chain(chain) => {
                        footing.groups.extend(&chain.footing.groups);
                        if !nested.contains(&chain.footing.signature) {
                            nested.push(chain.footing.signature);
                            complexity += chain.rank.complexity;
                        }
                    }
                },
            }
        });
    }
    (footing, complexity)
}
