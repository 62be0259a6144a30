//! The kernels on AVX2.
//!
//! Every `unsafe` block here rests on one fact: [`Ymm`] is private, and is used only beneath the methods of
//! [`Avx2`], which exists only on a processor that has the instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, Mul, Shl, Shr, Sub};

use super::bitboard::{BIT_OF_CELL, Bitboard, CELL_OF_BIT, CELLS, Fixpoint};
use super::eight::EightLanes;
use super::spread::{self, Shuffle};
use super::sweep::{Sweeper, Swept};
use super::words::{Vector, Word, Words, operators};
use super::{lanes, single};
use crate::solve::tally::{Tally, Visit};
use crate::{Candidate, Control, Grid, Stopped};

/// Proof that this processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt"))
            .then_some(Self(()))
    }

    pub(super) fn search(
        self,
        grid: &Grid,
        struck: Option<Candidate>,
        control: &Control,
        visit: Visit,
    ) -> Result<(), Stopped> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn compiled(grid: &Grid, struck: Option<Candidate>, control: &Control, visit: Visit) -> Result<(), Stopped> {
            single::search_grid::<Ymm>(grid, struck, control, visit)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(grid, struck, control, visit) }
    }

    /// Visits the solutions of the last of `pending`, then of the one before, and so on.
    pub(super) fn resume(self, pending: &mut Vec<Bitboard>, control: &Control, visit: Visit) -> Result<(), Stopped> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn compiled(pending: &mut Vec<Bitboard>, control: &Control, visit: Visit) -> Result<(), Stopped> {
            let Some(board) = pending.pop() else { return Ok(()) };
            single::search::<Ymm>(board, pending, control, visit)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(pending, control, visit) }
    }

    pub(super) fn tally(self, grids: &[Grid], limit: u64, control: &Control, to: &mut [Tally]) -> Result<(), Stopped> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        #[inline(never)]
        fn sweep(sweeper: &mut Sweeper<8>) -> Swept {
            sweeper.sweep::<Ymm>()
        }
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn compiled(grids: &[Grid], limit: u64, control: &Control, to: &mut [Tally]) -> Result<(), Stopped> {
            lanes::tally(EightLanes::<Ymm>::new(|sweeper| sweep(sweeper)), grids, limit, control, to)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(grids, limit, control, to) }
    }
}

#[derive(Clone, Copy)]
struct Ymm(__m256i);

operators! {
    Ymm:
    BitAnd<Self>::bitand(a, b) => _mm256_and_si256(a, b.0);
    BitOr<Self>::bitor(a, b) => _mm256_or_si256(a, b.0);
    Add<Self>::add(a, b) => _mm256_add_epi32(a, b.0);
    Sub<Self>::sub(a, b) => _mm256_sub_epi32(a, b.0);
    Mul<u32>::mul(a, factor) => _mm256_mullo_epi32(a, Self::splat(factor).0);
    Shl<u32>::shl(a, bits) => _mm256_sllv_epi32(a, Self::splat(bits).0);
    Shr<u32>::shr(a, bits) => _mm256_srlv_epi32(a, Self::splat(bits).0);
}

/// A constant vector, from an expression for each of its bytes.
macro_rules! bytes {
    ($index:ident => $byte:expr) => {
        const {
            let mut bytes = [0; 32];
            let mut $index = 0;
            while $index < 32 {
                bytes[$index] = $byte;
                $index += 1;
            }
            transmute::<[u8; 32], __m256i>(bytes)
        }
    };
}

impl Word for Ymm {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::new([word; 8])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }
}

impl Shuffle for Ymm {
    #[inline(always)]
    fn next_band(self) -> Self {
        Self(unsafe { _mm256_shuffle_epi32::<0b11_00_10_01>(self.0) })
    }

    #[inline(always)]
    fn swap_halves(self) -> Self {
        Self(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }
}

impl Vector<8> for Ymm {
    #[inline(always)]
    fn new(lanes: [u32; 8]) -> Self {
        Self(unsafe { transmute::<[u32; 8], __m256i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        unsafe { transmute::<__m256i, [u32; 8]>(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u16 {
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))) as u16 }
    }
}

impl Words for Ymm {
    #[inline(always)]
    fn settle(board: &mut Bitboard) -> Fixpoint {
        spread::settle::<Self>(board)
    }

    /// Shuffles a band's values into the order of its bits, so that a comparison gives a digit's word.
    #[inline(always)]
    fn board_of(grid: &Grid) -> Bitboard {
        let mut board = Bitboard::default();
        for band in 0..3 {
            let values = &grid.values()[27 * band..][..27];
            // SAFETY: the loads read bytes 0 to 15 and 11 to 26 of the 27.
            unsafe {
                let head = _mm256_broadcastsi128_si256(_mm_loadu_si128(values.as_ptr().cast()));
                let tail = _mm256_broadcastsi128_si256(_mm_loadu_si128(values[11..].as_ptr().cast()));
                let from_head = bytes!(bit => match CELL_OF_BIT[bit] { cell @ 0..16 => cell, _ => u8::MAX });
                let from_tail = bytes!(bit => match CELL_OF_BIT[bit] { cell @ 16..27 => cell - 11, _ => u8::MAX });
                let values =
                    _mm256_or_si256(_mm256_shuffle_epi8(head, from_head), _mm256_shuffle_epi8(tail, from_tail));
                let givens = _mm256_movemask_epi8(_mm256_cmpgt_epi8(values, _mm256_setzero_si256())) as u32;
                for digit in 0..9 {
                    let given = _mm256_cmpeq_epi8(values, _mm256_set1_epi8(digit as i8 + 1));
                    board.digits[digit][band] = _mm256_movemask_epi8(given) as u32 | CELLS ^ givens;
                }
                board.singles[band] = givens;
            }
        }
        board
    }

    /// Gathers the cells in which each of a value's four bits is set, and spreads each such word over a band's bytes.
    #[inline(always)]
    fn grid_of(solved: &Bitboard) -> Grid {
        let mut values = [0; 96];
        for band in 0..3 {
            let mut planes = [0; 4];
            for digit in 0..9 {
                for (place, plane) in planes.iter_mut().enumerate() {
                    if (digit + 1) & 8 >> place != 0 {
                        *plane |= solved.digits[digit][band];
                    }
                }
            }
            // SAFETY: the store goes to a slice of 32 bytes.
            unsafe {
                let byte_of_cell = bytes!(cell => BIT_OF_CELL[cell % 27] / 8);
                let bit_of_cell = bytes!(cell => 1 << (BIT_OF_CELL[cell % 27] % 8));
                let mut sum = _mm256_setzero_si256();
                for plane in planes {
                    let bits = _mm256_and_si256(_mm256_shuffle_epi8(Self::splat(plane).0, byte_of_cell), bit_of_cell);
                    sum = _mm256_sub_epi8(_mm256_add_epi8(sum, sum), _mm256_cmpeq_epi8(bits, bit_of_cell));
                }
                _mm256_storeu_si256(values[27 * band..][..32].as_mut_ptr().cast(), sum);
            }
        }
        Grid::from_valid_values(*values.first_chunk().expect("96 bytes hold 81"))
    }
}
