//! The instructions of AVX-512.
//!
//! Every `unsafe` block here rests on one fact: [`Zmm`] and the functions beside it are used only beneath
//! [`Avx512::tally`], and an [`Avx512`] exists only on a processor that has the instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::sixteen::SixteenLanes;
use crate::solve::engine::avx2::Avx2;
use crate::solve::engine::bitboard::{BIT_OF_CELL, CELL_OF_BIT};
use crate::solve::engine::lanes;
use crate::solve::engine::words::{Vector, Word, operators};
use crate::solve::tally::Tally;
use crate::{Control, Grid, Stopped};

/// Proof that this processor has the instructions: those of Ice Lake and Zen 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Avx512 {
    pub avx2: Avx2,
    proof: (),
}

impl Avx512 {
    pub(in crate::solve::engine) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| has_all).map(|avx2| Self { avx2, proof: () })
    }

    pub(in crate::solve::engine) fn tally(
        self,
        grids: &[Grid],
        limit: u64,
        control: &Control,
        to: &mut [Tally],
    ) -> Result<(), Stopped> {
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512vbmi,avx512vpopcntdq,bmi1,popcnt")]
        fn compiled(
            avx2: Avx2,
            grids: &[Grid],
            limit: u64,
            control: &Control,
            to: &mut [Tally],
        ) -> Result<(), Stopped> {
            lanes::tally(SixteenLanes::new(avx2), grids, limit, control, to)
        }
        // SAFETY: `self` proves the features.
        unsafe { compiled(self.avx2, grids, limit, control, to) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Zmm(__m512i);

operators! {
    Zmm:
    BitAnd<Self>::bitand(a, b) => _mm512_and_si512(a, b.0);
    BitOr<Self>::bitor(a, b) => _mm512_or_si512(a, b.0);
    BitXor<Self>::bitxor(a, b) => _mm512_xor_si512(a, b.0);
    Add<Self>::add(a, b) => _mm512_add_epi32(a, b.0);
    Sub<Self>::sub(a, b) => _mm512_sub_epi32(a, b.0);
    Mul<u32>::mul(a, factor) => _mm512_mullo_epi32(a, Self::splat(factor).0);
    Shl<u32>::shl(a, bits) => _mm512_sllv_epi32(a, Self::splat(bits).0);
    Shr<u32>::shr(a, bits) => _mm512_srlv_epi32(a, Self::splat(bits).0);
    Shr<Self>::shr(a, bits) => _mm512_srlv_epi32(a, bits.0);
}

impl Word for Zmm {
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(word as i32) })
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }
}

impl Vector<16> for Zmm {
    #[inline(always)]
    fn new(lanes: [u32; 16]) -> Self {
        Self(unsafe { transmute::<[u32; 16], __m512i>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 16] {
        unsafe { transmute::<__m512i, [u32; 16]>(self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u16 {
        unsafe { _mm512_testn_epi32_mask(self.0, self.0) }
    }
}

impl Zmm {
    /// The lanes in which the two share a bit.
    #[inline(always)]
    pub fn meets(self, other: Self) -> u16 {
        unsafe { _mm512_test_epi32_mask(self.0, other.0) }
    }

    /// The same, but with `other` in these lanes.
    #[inline(always)]
    pub fn replaced(self, lanes: u16, other: Self) -> Self {
        Self(unsafe { _mm512_mask_blend_epi32(lanes, self.0, other.0) })
    }

    /// The same in these lanes, and zero in the others.
    #[inline(always)]
    pub fn only(self, lanes: u16) -> Self {
        Self(unsafe { _mm512_maskz_mov_epi32(lanes, self.0) })
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(unsafe { _mm512_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    pub fn count_ones(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }

    #[inline(always)]
    pub fn leading_zeros(self) -> Self {
        Self(unsafe { _mm512_lzcnt_epi32(self.0) })
    }

    /// The entry of a table at each lane's lowest five bits.
    #[inline(always)]
    pub fn looked_up(self, [low, high]: &[[u32; 16]; 2]) -> Self {
        Self(unsafe { _mm512_permutex2var_epi32(Self::new(*low).0, self.0, Self::new(*high).0) })
    }
}

/// For each of a value's four bits, from the lowest, and each band: the cells in which it is set.
pub(super) type Planes = [[u32; 3]; 4];

/// A byte's index for each of the 128 bytes of two vectors.
macro_rules! byte_indices {
    ($index:ident => $byte:expr) => {
        const {
            let mut bytes = [0; 128];
            let mut $index = 0;
            while $index < 128 {
                bytes[$index] = $byte;
                $index += 1;
            }
            transmute::<[u8; 128], [__m512i; 2]>(bytes)
        }
    };
}

/// The bytes of a grid that come after its first vector.
const TAIL: u64 = (1 << (81 - 64)) - 1;

/// Shuffles the values into the order of the bands' bits, so that a test gives two bands of a plane.
#[inline(always)]
pub(super) fn planes_of(grid: &Grid) -> Planes {
    let (values, mut planes) = (grid.values(), [[0; 3]; 4]);
    // SAFETY: the loads read bytes 0 to 63 and, by their mask, 64 to 80.
    unsafe {
        let head = _mm512_loadu_si512(values.as_ptr().cast());
        let tail = _mm512_maskz_loadu_epi8(TAIL, values[64..].as_ptr().cast());
        // A spare bit takes the last byte, which is zero.
        let [upper, lower] = byte_indices!(place => match CELL_OF_BIT[place % 32] {
            cell @ 0..27 if place < 96 => cell + 27 * (place / 32) as u8,
            _ => 127,
        });
        let (upper, lower) = (_mm512_permutex2var_epi8(head, upper, tail), _mm512_permutex2var_epi8(head, lower, tail));
        for (index, plane) in planes.iter_mut().enumerate() {
            let bit = _mm512_set1_epi8(1 << index);
            let two_bands = _mm512_test_epi8_mask(upper, bit);
            *plane = [two_bands as u32, (two_bands >> 32) as u32, _mm512_test_epi8_mask(lower, bit) as u32];
        }
    }
    planes
}

/// The inverse of [`planes_of`].
#[inline(always)]
pub(super) fn grid_of(planes: &Planes) -> Grid {
    let mut values = [0; 81];
    // SAFETY: the stores write bytes 0 to 63 and, by their mask, 64 to 80.
    unsafe {
        let (mut upper, mut lower) = (_mm512_setzero_si512(), _mm512_setzero_si512());
        for (index, &[top, middle, bottom]) in planes.iter().enumerate() {
            let bit = _mm512_set1_epi8(1 << index);
            upper = _mm512_mask_add_epi8(upper, u64::from(top) | u64::from(middle) << 32, upper, bit);
            lower = _mm512_mask_add_epi8(lower, bottom.into(), lower, bit);
        }
        let [head, tail] = byte_indices!(cell => BIT_OF_CELL[cell % 27] + 32 * (cell / 27) as u8);
        _mm512_storeu_si512(values.as_mut_ptr().cast(), _mm512_permutex2var_epi8(upper, head, lower));
        _mm512_mask_storeu_epi8(values[64..].as_mut_ptr().cast(), TAIL, _mm512_permutex2var_epi8(upper, tail, lower));
    }
    Grid::from_valid_values(values)
}
