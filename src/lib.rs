//! Photograph a Sudoku; get it solved, explained, checked and rated.

mod control;
mod grid;
#[cfg(any(test, feature = "logic"))]
mod random;

pub mod format;
pub mod solve;

#[cfg(feature = "logic")]
pub mod generate;
#[cfg(feature = "logic")]
pub mod logic;
#[cfg(feature = "logic")]
pub mod rate;
#[cfg(feature = "vision")]
pub mod vision;

#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "report")]
pub mod report;
#[cfg(feature = "report")]
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "server")]
mod server;

pub use control::{Control, Progress, Stopped};
pub use grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, NotationError, Puzzle};
