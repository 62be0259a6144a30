//! New puzzles of any kind. [`crate::variant`] is where callers find it.
//!
//! A [`solution`] is drawn, with [`regions`] for a jigsaw. Then a [`killer`] gets its [`cages`], and any other kind its
//! [`givens`], both so that the techniques of the [`aim`] finish it.

mod aim;
mod cages;
mod givens;
mod killer;
mod regions;
mod search;
mod solution;
mod variety;

pub use search::{Generated, generate, generate_one};
pub use variety::{Variety, VarietyError};
