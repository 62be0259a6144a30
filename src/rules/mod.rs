//! The vocabulary of every kind of Sudoku: [`Rules`], and cells, digits, grids and puzzles wide enough for them all.
//!
//! Each type has a classic namesake at the crate's root, which converts to it with `From`, and back with `classic()`.

mod cage;
mod cell;
mod definition;
mod digit;
mod error;
mod grid;
mod house;
mod kind;
mod layout;
mod puzzle;
mod sets;
#[cfg(test)]
mod tests;

pub use cage::Cage;
pub use cell::{Candidate, Cell};
pub use definition::Rules;
pub use digit::Digit;
pub use error::{GridError, RulesError};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use kind::Kind;
#[cfg_attr(not(feature = "report"), allow(unused_imports))]
pub(crate) use kind::Kinds;
pub use puzzle::Puzzle;
pub use sets::{CellSet, Cells, DigitSet, Digits};

/// The fewest digits that a puzzle may have.
pub const MIN_SIZE: u8 = 4;
/// The most digits that a puzzle may have.
pub const MAX_SIZE: u8 = 16;
/// The rows of the widest board, a samurai's.
pub(crate) const MAX_SIDE: u8 = 21;
