//! Turns a finding into a proof, by following its branches again and keeping the inferences that it needs.

use super::findings::{Finding, Split};
use super::graph::{Graph, Literal};
use super::nodes::Cause;
use super::plan::Search;
use super::proof::{Argument, Branch, Inference, Proof, Reason};
use super::seating::Seating;
use super::trail::{Tool, Trail};
use crate::{Control, Stopped};

/// There is none for a single path, or for branches with one nested: only the rating looks for those.
pub(super) fn proof<S: Seating>(
    graph: &Graph<S>,
    finding: &Finding,
    control: &Control,
) -> Result<Option<Proof>, Stopped> {
    let (Some((plan, split)), &[conclusion]) = (finding.branches, finding.conclusions.as_slice()) else {
        return Ok(None);
    };
    let goal = graph.literal(conclusion);
    let (mut argument, assumptions) = match split {
        Split::Contradiction => (Argument::Contradiction(0), vec![goal.negated()]),
        Split::EitherWay(literal) => {
            (Argument::EitherWay(graph.fact(literal).candidate), vec![literal, literal.negated()])
        }
        Split::EachOf(group) => (
            Argument::EachOf(graph.groups.seating.group_at(group)),
            graph.members(group).map(|vertex| Literal::new(vertex, true)).collect(),
        ),
    };
    let mut trail = Trail::new(graph, Search::run);
    let mut branches = Vec::new();
    for assumption in assumptions {
        trail.follow(assumption, plan, control)?;
        let mut told = vec![0];
        if let (Argument::Contradiction(denied), Some([first, second])) = (&mut argument, trail.clash) {
            *denied = tell(&trail, first, &mut told);
            tell(&trail, second, &mut told);
        } else {
            let Some(end) = trail.find(goal) else { return Ok(None) };
            tell(&trail, end, &mut told);
        }
        let Some(branch) = branch(&trail, &told, control)? else { return Ok(None) };
        branches.push(branch);
    }
    Ok(Some(Proof { conclusion, argument, branches }))
}

/// The premises of a node, latest first.
fn premises<S: Seating>(trail: &Trail<S>, at: usize) -> Vec<usize> {
    let mut premises = Vec::new();
    trail.for_each_premise(at, |premise| premises.push(premise));
    premises.sort_unstable_by(|a, b| b.cmp(a));
    premises.dedup();
    premises
}

/// Lists a node after its premises, and returns its place. Going depth first keeps each line of thought together.
fn tell<S: Seating>(trail: &Trail<S>, at: usize, told: &mut Vec<usize>) -> usize {
    if let Some(place) = told.iter().position(|&earlier| earlier == at) {
        return place;
    }
    for premise in premises(trail, at).into_iter().rev() {
        tell(trail, premise, told);
    }
    told.push(at);
    told.len() - 1
}

fn branch<S: Seating>(trail: &Trail<S>, told: &[usize], control: &Control) -> Result<Option<Branch>, Stopped> {
    let mut branch = Vec::with_capacity(told.len());
    for &at in told {
        let Some(reason) = reason(trail, at, control)? else { return Ok(None) };
        let place = |premise| told.iter().position(|&earlier| earlier == premise);
        let premises = premises(trail, at).into_iter().filter_map(place).collect();
        branch.push(Inference { fact: trail.graph.fact(trail.nodes[at].literal), reason, premises });
    }
    Ok(Some(branch))
}

fn reason<S: Seating>(trail: &Trail<S>, at: usize, control: &Control) -> Result<Option<Reason>, Stopped> {
    let slot_at = |at: usize| trail.graph.slot(trail.nodes[at].literal.vertex());
    let seating = &trail.graph.groups.seating;
    let group_at = |group| seating.group_at(group);
    Ok(match trail.nodes[at].cause {
        Cause::Assumed => Some(Reason::Assumed),
        Cause::Last(group) => Some(Reason::Last(group_at(group))),
        Cause::Excluded(premise) => {
            let [own, others] = [at, premise.into()].map(|at| seating.seats(slot_at(at)));
            let shared = own.iter().find(|seat| others.iter().any(|other| other.group == seat.group));
            Some(shared.map_or(Reason::Caged, |seat| Reason::Excluded(group_at(seat.group))))
        }
        Cause::Detour(detour) => {
            let detour = &trail.detours[usize::from(detour)];
            match &detour.tool {
                Tool::Pattern(found) => {
                    let [base, cover] =
                        [found.base(), found.cover()].map(|groups| groups.iter().copied().map(group_at).collect());
                    Some(Reason::Confined { pattern: found.pattern, base, cover })
                }
                &Tool::Sum(index) => Some(Reason::Sum(Box::new(seating.sums()[index].0.clone()))),
                Tool::Chain(chain) => {
                    let mut groups = trail.graph.groups.clone();
                    let ruled_out = (0..detour.nodes_before).filter(|&at| !trail.nodes[at].literal.holds());
                    ruled_out.for_each(|at| groups.remove(slot_at(at)));
                    proof(&Graph::of_groups(groups), chain, control)?.map(|proof| Reason::Nested(Box::new(proof)))
                }
            }
        }
    })
}
