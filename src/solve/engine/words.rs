//! What the kernels ask of an instruction set.

use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

use super::bitboard::{Bitboard, Fixpoint};
use crate::Grid;

/// One word, or several side by side. Arithmetic wraps, and acts on each lane alone.
pub(super) trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<u32, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn splat(word: u32) -> Self;

    /// `self & !other`.
    fn without(self, other: Self) -> Self;
}

/// Eight words, with the steps that an instruction set may have its own way to do.
pub(super) trait Words: Word {
    fn new(lanes: [u32; 8]) -> Self;

    fn lanes(self) -> [u32; 8];

    /// A bit for each lane that holds zero.
    fn zero_lanes(self) -> u8;

    fn board_of(grid: &Grid) -> Bitboard;

    fn grid_of(solved: &Bitboard) -> Grid;

    /// Applies the rules to one board until they find nothing more.
    fn settle(board: &mut Bitboard) -> Fixpoint;
}
