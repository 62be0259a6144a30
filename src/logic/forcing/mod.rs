//! Forcing chains: suppose a candidate true or false, and follow what that implies.
//!
//! One engine serves the explanations, through [`find`], and the rating, which runs each [`Search`] of its scale.

mod agreement;
mod branches;
mod classic;
mod confinement;
mod findings;
mod general;
mod graph;
mod groups;
mod links;
mod nodes;
mod paths;
mod plan;
mod proof;
mod reach;
mod retrace;
mod seating;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use findings::{Finding, Shape};
pub(crate) use graph::Graph;
pub(crate) use plan::{Arguments, Inferences, Plan, Search};
pub(crate) use proof::{Argument, Branch, Fact, Group, Inference, Pattern, Proof, Reason};

use super::geometry::{Classic, Geometry};
use super::position::Position;
use crate::rules::Candidate;
use crate::{Control, Stopped};
use findings::Keep;
use general::GeneralSeating;
use seating::Seating;

/// The four techniques that forcing chains provide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Nishio,
    Static,
    Dynamic,
    Nested,
}

/// Explanations compare chains by complexity alone, so the base rating is of no account.
const fn plan(inferences: Inferences, nested: &'static [Search], arguments: Arguments) -> Plan {
    Plan { base: 0, inferences, nested, arguments }
}

static NISHIO: Plan = plan(Inferences::OneDigit, &[], Arguments::Contradiction);
static STATIC: Plan = plan(Inferences::Static, &[], Arguments::All);
static DYNAMIC: Plan = plan(Inferences::Singles, &[], Arguments::All);
static WITH_PATTERNS: Plan = plan(Inferences::Patterns, &[], Arguments::All);
static INNERMOST: Plan = plan(Inferences::Singles, &[], Arguments::Refutation);
static NESTED_ONCE: Plan = plan(Inferences::Patterns, &[Search::Branches(&INNERMOST)], Arguments::Refutation);
static NESTED_TWICE: Plan =
    plan(Inferences::Patterns, &[Search::Branches(&INNERMOST), Search::Branches(&NESTED_ONCE)], Arguments::Refutation);

/// The shortest chain of this strength or, with `all`, the shortest for each conclusion.
///
/// Patterns, and a second level of nesting, are used only where nothing is found without them. A nested chain is the
/// shortest of a promising few.
pub(crate) fn find<G: Geometry>(
    position: &Position<G>,
    strength: Strength,
    all: bool,
    control: &Control,
) -> Result<Vec<Proof>, Stopped> {
    match (position.classic(), position.general()) {
        (Some(classic), _) => proofs(&Graph::new(Classic, classic), strength, all, control),
        (_, Some(general)) => proofs(&Graph::new(GeneralSeating::new(general), general), strength, all, control),
        _ => Ok(Vec::new()),
    }
}

fn proofs<S: Seating>(
    graph: &Graph<S>,
    strength: Strength,
    all: bool,
    control: &Control,
) -> Result<Vec<Proof>, Stopped> {
    let plans: &[(&'static Plan, Option<usize>)] = match strength {
        Strength::Nishio => &[(&NISHIO, None)],
        Strength::Static => &[(&STATIC, None)],
        Strength::Dynamic => &[(&DYNAMIC, None), (&WITH_PATTERNS, None)],
        Strength::Nested => &[(&NESTED_ONCE, Some(8)), (&NESTED_TWICE, Some(1))],
    };
    for &(plan, enough) in plans {
        let findings = match enough {
            _ if all => Search::Branches(plan).run(graph, Keep::Each, control)?,
            Some(enough) => branches::quick_refutation(graph, plan, enough, control)?,
            None => Search::Branches(plan).run(graph, Keep::Easiest, control)?,
        };
        if !findings.is_empty() {
            return findings.iter().filter_map(|finding| retrace::proof(graph, finding, control).transpose()).collect();
        }
    }
    Ok(Vec::new())
}

/// The candidates that dynamic chains refute, with or without patterns, and with no time spent on proofs.
pub(crate) fn refuted(
    position: &Position<Classic>,
    patterns: bool,
    control: &Control,
) -> Result<Vec<Candidate>, Stopped> {
    let graph = Graph::new(Classic, position);
    let mut trail = trail::Trail::new(&graph, Search::run);
    let mut refuted = Vec::new();
    for assumption in graph.vertices().map(|vertex| graph::Literal::new(vertex, true)) {
        trail.follow(assumption, if patterns { &WITH_PATTERNS } else { &DYNAMIC }, control)?;
        refuted.extend(trail.clash.map(|_| graph.fact(assumption).candidate));
    }
    Ok(refuted)
}
