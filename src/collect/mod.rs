//! For setters and collectors: one form for all the disguises of a puzzle, filters, and spare givens.
//!
//! ```
//! use sudokulens::collect::{Distinct, Filter, canonical, disguise};
//! use sudokulens::{Control, Grid, Puzzle};
//!
//! let givens: Grid = "...4...92..1.59.8....6.7....3....67...68.45...94....1....1.2....5.98.3..21...5...".parse()?;
//! let twin = disguise(&givens, 7);
//! assert_eq!(canonical(&twin), canonical(&givens));
//!
//! let mut seen = Distinct::new();
//! assert!(seen.insert(&givens) && !seen.insert(&twin));
//!
//! let mut filter = Filter::default();
//! filter.clues = Some("25-30".parse()?);
//! assert!(filter.accepts(&(&Puzzle::new(twin)).into(), &Control::new())?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod candidates;
mod canonical;
mod disguise;
mod distinct;
mod filter;
mod minimal;
mod range;
#[cfg(test)]
mod tests;

pub use candidates::true_candidates;
pub use canonical::canonical;
pub use disguise::disguise;
pub(crate) use disguise::disguised;
pub use distinct::Distinct;
#[cfg(feature = "report")]
pub(crate) use distinct::Fingerprint;
pub use filter::Filter;
pub use minimal::{is_minimal, minimise};
pub use range::{ClueRange, RatingRange};
