//! Clauses, each a list of candidates of which one must be true, and the ways to satisfy them.

use crate::rules::{Candidate, Rules};

pub(super) type Clause = Vec<Candidate>;
pub(super) type Checked<T> = Result<T, String>;

pub(super) fn require(condition: bool, complaint: &str) -> Checked<()> {
    if condition { Ok(()) } else { Err(complaint.to_owned()) }
}

pub(super) fn clash(rules: &Rules, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit { rules.peers(a.cell).contains(b.cell) } else { a.cell == b.cell }
}

/// What is left to satisfy once a candidate is true.
pub(super) fn supposing(rules: &Rules, clauses: &[Clause], truth: Candidate) -> Vec<Clause> {
    let open = clauses.iter().filter(|clause| !clause.contains(&truth));
    open.map(|clause| clause.iter().copied().filter(|&other| !clash(rules, truth, other)).collect()).collect()
}

pub(super) fn is_forced(rules: &Rules, clauses: &[Clause], candidate: Candidate) -> bool {
    let without = |clause: &Clause| clause.iter().copied().filter(|&other| other != candidate).collect();
    ways(rules, &clauses.iter().map(without).collect::<Vec<_>>(), 1) == 0
}

/// The number of ways to pick true candidates that satisfy every clause, counted until there are `enough`.
pub(super) fn ways(rules: &Rules, clauses: &[Clause], enough: usize) -> usize {
    let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else { return 1 };
    let more = |found, &truth| {
        if found < enough { found + ways(rules, &supposing(rules, clauses, truth), enough - found) } else { found }
    };
    shortest.iter().fold(0, more)
}
