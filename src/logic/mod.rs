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
pub(crate) mod evidence;
mod explain;
pub(crate) mod find;
pub(crate) mod forcing;
pub(crate) mod pattern;
mod position;
mod prune;
mod step;
mod technique;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use catalogue::next_step;
pub use evidence::{CandidateRole, Evidence, HouseRole, Link};
pub use explain::{Explanation, LogicError, all_steps, explain, hint};
pub use position::Position;
pub use step::Step;
pub use technique::{Level, Technique, TechniqueSet};
