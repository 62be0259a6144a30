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

/// `N` words side by side.
pub(super) trait Vector<const N: usize>: Word {
    fn new(lanes: [u32; N]) -> Self;

    fn lanes(self) -> [u32; N];

    /// A bit for each lane that holds zero.
    fn zero_lanes(self) -> u16;
}

/// Eight words, with the steps that an instruction set may have its own way to do.
pub(super) trait Words: Vector<8> {
    fn board_of(grid: &Grid) -> Bitboard;

    fn grid_of(solved: &Bitboard) -> Grid;

    /// Applies the rules to one board until they find nothing more.
    fn settle(board: &mut Bitboard) -> Fixpoint;
}

/// Gives a type that wraps a vector register its operators, each from one intrinsic.
#[cfg(target_arch = "x86_64")]
macro_rules! operators {
    ($vector_type:ident: $($name:ident<$other_type:ty>::$method:ident($this:ident, $other:ident) => $vector:expr;)*) => {$(
        impl $name<$other_type> for $vector_type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $other_type) -> Self {
                let $this = self.0;
                Self(unsafe { $vector })
            }
        }
    )*};
}
#[cfg(target_arch = "x86_64")]
pub(super) use operators;
