//! Solving as a person does: by named techniques, each step with its evidence, and never by guessing.
//!
//! ```
//! use sudokulens::logic::{self, Position, TechniqueSet};
//! use sudokulens::{Control, Grid};
//!
//! let givens: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let explanation = logic::explain(&Position::new(&givens), TechniqueSet::ALL, &Control::new())?;
//! assert!(explanation.finished());
//! assert!(explanation.steps.iter().all(|step| step.technique.is_single()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod checker;
mod classic;
pub(crate) mod difficulty;
mod effort;
mod evidence;
pub(crate) mod exotic;
mod explain;
pub(crate) mod find;
pub(crate) mod forcing;
pub(crate) mod geometry;
mod lookahead;
pub(crate) mod nickname;
mod notation;
pub(crate) mod path;
pub(crate) mod pattern;
pub(crate) mod position;
mod prune;
mod ruled;
mod shortest;
pub(crate) mod step;
pub(crate) mod sums;
mod technique;
mod technique_set;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use catalogue::next_step;
#[doc(hidden)]
pub use checker::verify;
pub use classic::{Evidence, Explanation, Link, Position, Step, all_steps, explain, hint};
pub use difficulty::Level;
pub use evidence::{CandidateRole, HouseRole};
pub use explain::LogicError;
pub use technique::Technique;
pub use technique_set::TechniqueSet;

/// The namesakes of the classic types and functions, for any rules.
pub(crate) mod wide {
    pub use super::evidence::{Evidence, Link};
    pub(crate) use super::explain::sole_solution;
    pub use super::explain::{Explanation, all_steps, explain, hint};
    pub use super::ruled::Position;
    pub use super::shortest::{explain_shortest, steps_to_digit};
    pub use super::step::Step;
}
