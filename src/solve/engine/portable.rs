//! The kernels in plain Rust, for any processor.

use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

use super::bitboard::{Bitboard, CELLS, Fixpoint};
use super::deductions::{Census, empty_columns, keep_free_columns, keep_free_rows, last_places, place_singles};
use super::words::{Vector, Word, Words};
use crate::Grid;

#[derive(Clone, Copy)]
struct Scalar(u32);

/// Loops over an array, which the compiler turns into the vector instructions that the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct WordArray([u32; 8]);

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
        operators!(@impl $name<Self>::$method for WordArray, |a, b| each_lane(|lane| $on_words(a[lane], b.0[lane])));
    )*};
    (numbers: $($name:ident::$method:ident = $on_words:path),*) => {$(
        operators!(@impl $name<u32>::$method for Scalar, |a, b| $on_words(a, b));
        operators!(@impl $name<u32>::$method for WordArray, |a, b| each_lane(|lane| $on_words(a[lane], b)));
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

impl Word for WordArray {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 8])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(each_lane(|lane| self.0[lane] & !other.0[lane]))
    }
}

impl Vector<8> for WordArray {
    #[inline(always)]
    fn new(lanes: [u32; 8]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        self.0
    }

    #[inline(always)]
    fn zero_lanes(self) -> u16 {
        (0..8).fold(0, |zeros, lane| zeros | u16::from(self.0[lane] == 0) << lane)
    }
}

impl Words for WordArray {
    #[inline(always)]
    fn board_of(grid: &Grid) -> Bitboard {
        Bitboard::from_grid(grid)
    }

    #[inline(always)]
    fn grid_of(solved: &Bitboard) -> Grid {
        solved.to_grid()
    }

    #[inline(always)]
    fn settle(board: &mut Bitboard) -> Fixpoint {
        settle(board)
    }
}

/// Applies the rules until they find nothing more, in plain Rust.
///
/// The compiler makes vectors of the loop over digits, provided that they divide evenly: hence three empty ones.
fn settle(board: &mut Bitboard) -> Fixpoint {
    const DIGITS: usize = 12;
    let mut words = [[0; DIGITS]; 3];
    for (digit, bands) in board.digits[..9].iter().enumerate() {
        (words[0][digit], words[1][digit], words[2][digit]) = (bands[0], bands[1], bands[2]);
    }
    let (mut own, mut singles) = (words, board.singles);
    loop {
        let (mut taken, mut removed) = ([0; 3], 0);
        for digit in 0..DIGITS {
            let place = |band: usize| place_singles(Scalar(words[band][digit]), Scalar(singles[band]));
            let mut bands = keep_free_columns([place(0), place(1), place(2)]);
            keep_free_rows(&mut bands);
            for band in 0..3 {
                removed |= words[band][digit] ^ bands[band].0;
                (words[band][digit], own[band][digit]) = (bands[band].0, last_places(bands[band]).0);
                taken[band] |= own[band][digit];
            }
        }
        let (mut open, mut crowded, mut faults) = ([0; 3], [0; 3], 0);
        for band in 0..3 {
            for (word, own) in words[band].iter_mut().zip(own[band]) {
                *word = *word & !taken[band] | own;
            }
            let mut census = Census::new();
            words[band][..9].iter().for_each(|&word| census.count(Scalar(word)));
            (open[band], crowded[band]) = (census.two.0, census.three.0);
            faults |= CELLS & !census.one.0 | taken[band] & open[band];
            // A cell that loses candidates to a hidden single becomes a single itself, so this sees those too.
            removed |= CELLS & !open[band] & !singles[band];
            singles[band] = CELLS & !open[band];
        }
        if faults != 0 {
            return Fixpoint::Dead;
        } else if removed == 0 || taken[0] & taken[1] & taken[2] == CELLS {
            for (digit, bands) in board.digits[..9].iter_mut().enumerate() {
                *bands = [words[0][digit], words[1][digit], words[2][digit], 0];
                faults |= empty_columns(Scalar(bands[0] | bands[1] | bands[2])).0;
            }
            board.singles = singles;
            return match (faults, open[0] | open[1] | open[2]) {
                (0, 0) => Fixpoint::Solved,
                (0, _) => Fixpoint::Stuck { open, crowded },
                _ => Fixpoint::Dead,
            };
        }
    }
}
