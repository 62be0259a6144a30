//! Eight numbers worked on at once, one for each trajectory of a flight.

use std::ops::{Add, Mul, Sub};

pub(super) const LANES: usize = 8;

/// No operation is fused or reordered, so every implementation gives the same bits.
pub(super) trait Pack: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn new(lanes: [f32; LANES]) -> Self;

    fn lanes(self) -> [f32; LANES];

    fn max(self, other: Self) -> Self;

    /// `self` in the lanes where `more` exceeds `less`, and 0 in the others, even in place of a NaN.
    fn only_where(self, more: Self, less: Self) -> Self;

    #[inline(always)]
    fn splat(value: f32) -> Self {
        Self::new([value; LANES])
    }
}

/// Loops over an array, which the compiler turns into the vector instructions that the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([f32; LANES]);

impl Pack for Portable {
    #[inline(always)]
    fn new(lanes: [f32; LANES]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn lanes(self) -> [f32; LANES] {
        self.0
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }

    #[inline(always)]
    fn only_where(self, more: Self, less: Self) -> Self {
        Self(std::array::from_fn(|lane| if more.0[lane] > less.0[lane] { self.0[lane] } else { 0.0 }))
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident),*) => {$(
        impl $name for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )*};
}

operators!(Add::add, Sub::sub, Mul::mul);
