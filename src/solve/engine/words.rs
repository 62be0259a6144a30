//! What the kernels ask of an instruction set, and the plain Rust that does it anywhere.

use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

use super::board::Board;
use super::single::{self, Settled};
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

    fn board_of(grid: &Grid) -> Board;

    fn grid_of(solved: &Board) -> Grid;

    /// Applies the rules to one board until they find nothing more.
    fn settle(board: &mut Board) -> Settled;
}

#[derive(Clone, Copy)]
pub(super) struct Scalar(pub u32);

/// Loops over an array, which the compiler turns into the vector instructions that the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([u32; 8]);

macro_rules! operators {
    (@impl $name:ident<$other:ty>::$method:ident for $type:ty, |$a:ident, $b:ident| $word:expr) => {
        impl $name<$other> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                Self($word)
            }
        }
    };
    (words: $($name:ident::$method:ident = $on_words:path),*) => {$(
        operators!(@impl $name<Self>::$method for Scalar, |a, b| $on_words(a, b.0));
        operators!(@impl $name<Self>::$method for Portable, |a, b| each_lane(|lane| $on_words(a[lane], b.0[lane])));
    )*};
    (numbers: $($name:ident::$method:ident = $on_words:path),*) => {$(
        operators!(@impl $name<u32>::$method for Scalar, |a, b| $on_words(a, b));
        operators!(@impl $name<u32>::$method for Portable, |a, b| each_lane(|lane| $on_words(a[lane], b)));
    )*};
}

operators!(words: BitAnd::bitand = u32::bitand, BitOr::bitor = u32::bitor);
operators!(words: Add::add = u32::wrapping_add, Sub::sub = u32::wrapping_sub);
operators!(numbers: Mul::mul = u32::wrapping_mul, Shl::shl = u32::wrapping_shl, Shr::shr = u32::wrapping_shr);

#[inline(always)]
fn each_lane(word: impl Fn(usize) -> u32) -> [u32; 8] {
    [word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7)]
}

impl Word for Scalar {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(word)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Word for Portable {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 8])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(each_lane(|lane| self.0[lane] & !other.0[lane]))
    }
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
    fn zero_lanes(self) -> u8 {
        (0..8).fold(0, |zeros, lane| zeros | u8::from(self.0[lane] == 0) << lane)
    }

    #[inline(always)]
    fn board_of(grid: &Grid) -> Board {
        Board::from_grid(grid)
    }

    #[inline(always)]
    fn grid_of(solved: &Board) -> Grid {
        solved.to_grid()
    }

    #[inline(always)]
    fn settle(board: &mut Board) -> Settled {
        single::settle(board)
    }
}
