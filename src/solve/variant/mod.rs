//! Exact search under any rules. [`crate::variant`] is where callers find it.

mod diagnosis;
pub(super) mod inquiry;
mod solver;
#[cfg(test)]
mod tests;

#[cfg(feature = "report")]
pub(crate) use diagnosis::several;
pub use diagnosis::{Diagnosis, diagnose};
pub use solver::{Outcome, Solver, Tally, solve};
#[cfg(feature = "logic")]
pub(crate) use solver::{bits_of, grid_of};
