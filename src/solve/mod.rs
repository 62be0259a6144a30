//! Exact search: whether a grid has no, one or several solutions, and why not.

mod backtrack;
mod diagnosis;
pub(crate) mod reference;

use std::ops::ControlFlow;

pub use backtrack::{Backtrack, BacktrackEvent, BacktrackStats};
pub use diagnosis::{Diagnosis, diagnose};

use crate::{Control, Grid, Stopped};

/// Whether a grid has no, one or several solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// No way to fill the grid obeys the rules.
    Unsolvable,
    /// The only solution.
    Unique(Grid),
    /// One of several solutions.
    Multiple(Grid),
}

impl Outcome {
    /// The solution, if it is the only one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }
}

/// Solves a grid and checks that no other solution exists.
pub fn solve(grid: &Grid) -> Outcome {
    let mut outcome = Outcome::Unsolvable;
    let _never_stopped = for_each_solution(grid, &Control::new(), |solution| {
        if let Outcome::Unique(first) = outcome {
            outcome = Outcome::Multiple(first);
            return ControlFlow::Break(());
        }
        outcome = Outcome::Unique(*solution);
        ControlFlow::Continue(())
    });
    outcome
}

/// A solution, without checking for others.
pub fn first_solution(grid: &Grid) -> Option<Grid> {
    let mut first = None;
    let _never_stopped = for_each_solution(grid, &Control::new(), |solution| {
        first = Some(*solution);
        ControlFlow::Break(())
    });
    first
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count_solutions(grid: &Grid, limit: u64, control: &Control) -> Result<u64, Stopped> {
    let mut count = 0;
    for_each_solution(grid, control, |_| {
        count += 1;
        if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(count.min(limit))
}

/// Calls `visit` with each solution in turn, until it breaks.
pub fn for_each_solution(
    grid: &Grid,
    control: &Control,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    reference::for_each_solution(grid, control, &mut visit)
}
