//! The classic vocabulary: digits, cells, houses, sets of them, grids and puzzles.

mod board;
mod cell;
mod digit;
mod house;
mod puzzle;
mod sets;

pub use board::Grid;
pub use cell::{Candidate, Cell};
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub use sets::{CellSet, Cells, DigitSet, Digits};
pub(crate) use sets::{bit_set, operator};

/// The text is not the notation of a [`Cell`] or a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotationError {
    pub(crate) expected: &'static str,
}

impl std::fmt::Display for NotationError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "expected {}", self.expected)
    }
}

impl std::error::Error for NotationError {}
