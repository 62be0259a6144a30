//! Proves a step from its evidence alone. It shares no code with the finders, and never sees the solution.
//!
//! A pattern boils down to a few clauses, each a list of candidates of which one must be true. [`shapes`] checks that
//! the pattern is as its technique and its wording claim, and names the clauses. The step is proved if no way to satisfy
//! just those clauses goes against it.

mod clauses;
mod exotic;
mod facts;
mod forcing;
mod shapes;
mod sums;

use super::pattern::Pattern;
use super::ruled::Position;
use super::step::Step;
use clauses::{Checked, is_forced, require, supposing, ways};

/// Proves a step in the position before it, or says what is wrong. It is public for the tests on reference data.
pub fn verify(position: &Position, step: &Step) -> Checked<()> {
    let rules = position.rules();
    let mut effects = step.place.iter().chain(&step.eliminate).peekable();
    require(effects.peek().is_some(), "the step does nothing")?;
    require(effects.all(|one| position.candidates(one.cell).contains(one.digit)), "it acts on no candidate")?;
    if let Pattern::Forcing(proof) = &step.pattern {
        let (claimed, other) =
            if proof.conclusion.holds { (&step.place, &step.eliminate) } else { (&step.eliminate, &step.place) };
        require(*claimed == [proof.conclusion.candidate] && other.is_empty(), "it is not the chain's conclusion")?;
        return forcing::verify(position, proof);
    }
    if let Pattern::Addition(addition) = &step.pattern {
        return sums::verify(position, step, addition);
    }
    let clauses = shapes::clauses(position, step)?;
    for &gone in &step.eliminate {
        require(ways(rules, &supposing(rules, &clauses, gone), 1) == 0, &format!("the evidence allows {gone:?}"))?;
    }
    step.place
        .iter()
        .try_for_each(|&placed| require(is_forced(rules, &clauses, placed), &format!("{placed:?} is not forced")))
}
