//! Eight words worked on at once: what the kernels ask of an instruction set, and the plain Rust that does it anywhere.

use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

use super::board::Board;
use crate::Grid;

/// Arithmetic wraps, and acts on each lane alone.
pub(super) trait Words:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<u32, Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn new(lanes: [u32; 8]) -> Self;

    fn lanes(self) -> [u32; 8];

    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// A bit for each lane that holds zero.
    fn zero_lanes(self) -> u8;

    /// Lanes `a b c _ d e f _` become `b c a _ e f d _`.
    fn next_band(self) -> Self;

    /// Exchanges the first four lanes with the last four.
    fn swap_halves(self) -> Self;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 8])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.zero_lanes() == u8::MAX
    }

    #[inline(always)]
    fn board_of(grid: &Grid) -> Board {
        Board::from_grid(grid)
    }

    #[inline(always)]
    fn grid_of(solved: &Board) -> Grid {
        solved.to_grid()
    }
}

/// Loops over an array, which the compiler turns into the vector instructions that the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([u32; 8]);

macro_rules! each_lane {
    ($lane:ident => $word:expr) => {{
        let mut lanes = [0; 8];
        for $lane in 0..8 {
            lanes[$lane] = $word;
        }
        Portable(lanes)
    }};
}

macro_rules! operators {
    ($($name:ident<$other_type:ty>::$method:ident($this:ident, $other:ident, $lane:ident) => $word:expr;)*) => {$(
        impl $name<$other_type> for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $other_type) -> Self {
                let $this = self.0;
                each_lane!($lane => $word)
            }
        }
    )*};
}

operators! {
    BitAnd<Self>::bitand(a, b, lane) => a[lane] & b.0[lane];
    BitOr<Self>::bitor(a, b, lane) => a[lane] | b.0[lane];
    Add<Self>::add(a, b, lane) => a[lane].wrapping_add(b.0[lane]);
    Sub<Self>::sub(a, b, lane) => a[lane].wrapping_sub(b.0[lane]);
    Mul<u32>::mul(a, factor, lane) => a[lane].wrapping_mul(factor);
    Shl<u32>::shl(a, bits, lane) => a[lane] << bits;
    Shr<u32>::shr(a, bits, lane) => a[lane] >> bits;
}

impl Words for Portable {
    #[inline(always)]
    fn new(lanes: [u32; 8]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        each_lane!(lane => self.0[lane] & !other.0[lane])
    }

    #[inline(always)]
    fn zero_lanes(self) -> u8 {
        (0..8).fold(0, |zeros, lane| zeros | u8::from(self.0[lane] == 0) << lane)
    }

    #[inline(always)]
    fn next_band(self) -> Self {
        each_lane!(lane => self.0[[1, 2, 0, 3, 5, 6, 4, 7][lane]])
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        each_lane!(lane => self.0[lane ^ 4])
    }
}
