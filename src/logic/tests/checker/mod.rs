//! Proves a step from its evidence alone. It shares no code with the finders, and never sees the solution.
//!
//! A pattern boils down to a few clauses, each a list of candidates of which one must be true. [`shapes`] checks that
//! the pattern is as its technique and its wording claim, and names the clauses. The step is proved if no way to satisfy
//! just those clauses goes against it.

mod shapes;

use crate::logic::pattern::Pattern;
use crate::logic::{Position, Step, forcing};
use crate::{Candidate, Cell};

type Clause = Vec<Candidate>;
type Checked<T> = Result<T, String>;

pub(crate) fn verify(position: &Position, step: &Step) -> Checked<()> {
    let mut effects = step.place.iter().chain(&step.eliminate).peekable();
    require(effects.peek().is_some(), "the step does nothing")?;
    require(effects.all(|one| position.candidates(one.cell).contains(one.digit)), "it acts on no candidate")?;
    if let Pattern::Forcing(proof) = &step.pattern {
        let (claimed, other) =
            if proof.conclusion.holds { (&step.place, &step.eliminate) } else { (&step.eliminate, &step.place) };
        require(*claimed == [proof.conclusion.candidate] && other.is_empty(), "it is not the chain's conclusion")?;
        return forcing::checker::verify(position, proof);
    }
    let clauses = shapes::clauses(position, step)?;
    for &gone in &step.eliminate {
        require(ways(&supposing(&clauses, gone), 1) == 0, &format!("the evidence allows {gone:?}"))?;
    }
    step.place.iter().try_for_each(|&placed| require(is_forced(&clauses, placed), &format!("{placed:?} is not forced")))
}

fn require(condition: bool, complaint: &str) -> Checked<()> {
    if condition { Ok(()) } else { Err(complaint.to_owned()) }
}

fn sees(a: Cell, b: Cell) -> bool {
    let (a, b) = (a.index(), b.index());
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

fn clash(a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { sees(a.cell, b.cell) } else { a.cell == b.cell }
}

/// What is left to satisfy once a candidate is true.
fn supposing(clauses: &[Clause], truth: Candidate) -> Vec<Clause> {
    let open = clauses.iter().filter(|clause| !clause.contains(&truth));
    open.map(|clause| clause.iter().copied().filter(|&other| !clash(truth, other)).collect()).collect()
}

fn is_forced(clauses: &[Clause], candidate: Candidate) -> bool {
    let without = |clause: &Clause| clause.iter().copied().filter(|&other| other != candidate).collect();
    ways(&clauses.iter().map(without).collect::<Vec<_>>(), 1) == 0
}

/// The number of ways to pick true candidates that satisfy every clause, counted until there are `enough`.
fn ways(clauses: &[Clause], enough: usize) -> usize {
    let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else { return 1 };
    let more =
        |found, &truth| if found < enough { found + ways(&supposing(clauses, truth), enough - found) } else { found };
    shortest.iter().fold(0, more)
}
