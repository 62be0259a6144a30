//! New puzzles, by difficulty or by the techniques that they need. [`crate::variant`] makes the other kinds.
//!
//! [`generate_one`] makes one, and [`generate`] any number:
//!
//! ```
//! use std::ops::ControlFlow;
//! use sudokulens::Control;
//! use sudokulens::generate::{Request, Symmetry, generate};
//! use sudokulens::rate::Label;
//!
//! let mut request = Request::new(2026);
//! request.difficulty = Some(Label::Hard);
//! request.symmetry = Symmetry::Rotational;
//! let mut puzzles = Vec::new();
//! generate(&request, 3, &Control::new(), |puzzle| {
//!     puzzles.push(puzzle);
//!     ControlFlow::Continue(())
//! })?;
//! assert!(puzzles.len() == 3 && puzzles.iter().all(|puzzle| puzzle.rating.label == Label::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod bounded;
mod descent;
mod draft;
mod fill;
mod lesson;
mod need;
mod pattern;
mod request;
mod search;
mod symmetry;
pub(crate) mod variant;

#[cfg(feature = "report")]
pub(crate) use batch::generate_unrated;
pub use batch::{generate, generate_one};
pub use request::{GenerateError, Generated, Request};
pub use symmetry::Symmetry;
