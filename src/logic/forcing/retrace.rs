//! Turns a finding into a proof, by following its branches again and keeping the inferences that it needs.

use super::board::{self, group_at};
use super::findings::{Finding, Split};
use super::graph::Literal;
use super::trail::{Cause, Tool, Trail};
use super::{Argument, Branch, Graph, Inference, Proof, Reason};
use crate::{Control, Stopped};

/// There is none for a single path, or for branches with one nested: only the rating looks for those.
pub(super) fn proof(graph: &Graph, finding: &Finding, control: &Control) -> Result<Option<Proof>, Stopped> {
    let (Some((plan, split)), &[conclusion]) = (finding.branches, finding.conclusions.as_slice()) else {
        return Ok(None);
    };
    let goal = graph.literal(conclusion);
    let (mut argument, assumptions) = match split {
        Split::Contradiction => (Argument::Contradiction(0), vec![goal.negated()]),
        Split::EitherWay(literal) => {
            (Argument::EitherWay(graph.fact(literal).candidate), vec![literal, literal.negated()])
        }
        Split::EachOf(group) => {
            (Argument::EachOf(group_at(group)), graph.members(group).map(|vertex| Literal::new(vertex, true)).collect())
        }
    };
    let mut trail = Trail::new(graph);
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
fn premises(trail: &Trail, at: usize) -> Vec<usize> {
    let mut premises = Vec::new();
    trail.for_each_premise(at, |premise| premises.push(premise));
    premises.sort_unstable_by(|a, b| b.cmp(a));
    premises.dedup();
    premises
}

/// Lists a node after its premises, and returns its place. Going depth first keeps each line of thought together.
fn tell(trail: &Trail, at: usize, told: &mut Vec<usize>) -> usize {
    if let Some(place) = told.iter().position(|&earlier| earlier == at) {
        return place;
    }
    for premise in premises(trail, at).into_iter().rev() {
        tell(trail, premise, told);
    }
    told.push(at);
    told.len() - 1
}

fn branch(trail: &Trail, told: &[usize], control: &Control) -> Result<Option<Branch>, Stopped> {
    let mut branch = Vec::with_capacity(told.len());
    for &at in told {
        let Some(reason) = reason(trail, at, control)? else { return Ok(None) };
        let place = |premise| told.iter().position(|&earlier| earlier == premise);
        let premises = premises(trail, at).into_iter().filter_map(place).collect();
        branch.push(Inference { fact: trail.graph.fact(trail.nodes[at].literal), reason, premises });
    }
    Ok(Some(branch))
}

fn reason(trail: &Trail, at: usize, control: &Control) -> Result<Option<Reason>, Stopped> {
    let slot_at = |at: usize| trail.graph.slot(trail.nodes[at].literal.vertex());
    Ok(match trail.nodes[at].cause {
        Cause::Assumed => Some(Reason::Assumed),
        Cause::Last(group) => Some(Reason::Last(group_at(group))),
        Cause::Excluded(premise) => {
            let mut seats = board::seats(slot_at(at)).iter().zip(board::seats(slot_at(premise.into())));
            seats.find(|(own, other)| own.group == other.group).map(|(seat, _)| Reason::Excluded(group_at(seat.group)))
        }
        Cause::Detour(detour) => {
            let detour = &trail.detours[usize::from(detour)];
            match &detour.tool {
                Tool::Pattern(found) => {
                    let [base, cover] =
                        [found.base(), found.cover()].map(|groups| groups.iter().copied().map(group_at).collect());
                    Some(Reason::Confined { pattern: found.pattern, base, cover })
                }
                Tool::Chain(chain) => {
                    let mut board = trail.graph.board.clone();
                    let ruled_out = (0..detour.nodes_before).filter(|&at| !trail.nodes[at].literal.holds());
                    ruled_out.for_each(|at| board.remove(slot_at(at)));
                    proof(&Graph::of_board(board), chain, control)?.map(|proof| Reason::Nested(Box::new(proof)))
                }
            }
        }
    })
}
