//! How hard a puzzle is: for a person, by [`rate`], and for an analogue solver, by [`richter`].
//!
//! ```
//! use sudokulens::rate::{Label, rate};
//! use sudokulens::{Control, Grid};
//!
//! let givens: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let rating = rate(&givens, &Control::new())?;
//! assert_eq!((rating.se, rating.label), (1.2, Label::Easy));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chains;
mod explainer;
pub(crate) mod grade;
mod patterns;
mod rating;
mod richter;

pub use crate::logic::difficulty::Label;
pub use explainer::rate;
pub(crate) use explainer::rate_up_to;
#[cfg(feature = "report")]
pub(crate) use explainer::rate_within;
pub(crate) use patterns::has_pattern;
pub use rating::{RateError, Rating};
pub use richter::{Band, Fit, Richter, RichterOptions, Sample, Trace, richter};
