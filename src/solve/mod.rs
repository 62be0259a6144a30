//! Exact search: whether a grid has no, one or several solutions, and why not.

mod backtrack;
mod count;
mod diagnosis;
mod engine;
pub(crate) mod general;
mod reference;
mod solver;
mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod variant;

use std::ops::ControlFlow;

pub use backtrack::{Backtrack, BacktrackEvent, BacktrackStats};
pub use diagnosis::{Diagnosis, diagnose};
pub use solver::Solver;
pub use tally::{Outcome, Tally};

use crate::{Candidate, Control, Grid, Stopped};

/// Solves a grid and checks that no other solution exists.
pub fn solve(grid: &Grid) -> Outcome {
    tally(grid, 2).outcome()
}

/// A solution, without checking for others. It is the one that [`solve`] gives.
pub fn first_solution(grid: &Grid) -> Option<Grid> {
    tally(grid, 1).solution().copied()
}

/// Does what [`solve`] does for each grid, several times faster, and on the threads that `control` allows.
///
/// ```
/// use sudokulens::{Control, Grid, solve::{solve, solve_batch}};
///
/// let grids = vec![Grid::EMPTY; 100];
/// let outcomes = solve_batch(&grids, &Control::new().with_threads(2))?;
/// assert_eq!(outcomes, vec![solve(&Grid::EMPTY); 100]);
/// # Ok::<(), sudokulens::Stopped>(())
/// ```
pub fn solve_batch(grids: &[Grid], control: &Control) -> Result<Vec<Outcome>, Stopped> {
    Ok(Solver::new().tally_batch(grids, 2, control)?.into_iter().map(|tally| tally.outcome()).collect())
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count_solutions(grid: &Grid, limit: u64, control: &Control) -> Result<u64, Stopped> {
    Ok(Solver::new().tally(grid, limit, control)?.count())
}

/// Calls `visit` with each solution in turn, until it breaks. The order depends on nothing but the grid.
pub fn for_each_solution(
    grid: &Grid,
    control: &Control,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    Solver::new().0.search(grid, control, &mut visit)
}

/// Whether a grid has a solution in which a blank cell does not hold this digit.
pub(crate) fn has_solution_without(grid: &Grid, struck: Candidate) -> bool {
    let mut found = false;
    // A new `Control` never stops.
    let _ = Solver::new().0.search_without(grid, Some(struck), &Control::new(), &mut |_| {
        found = true;
        ControlFlow::Break(())
    });
    found
}

fn tally(grid: &Grid, limit: u64) -> Tally {
    // A new `Control` never stops.
    Solver::new().tally(grid, limit, &Control::new()).unwrap_or(Tally::NONE)
}
