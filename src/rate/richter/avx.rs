//! Flights on AVX.
//!
//! Every `unsafe` block here rests on one fact: [`Vector`] is private, and is used only once [`kernel`] has found that
//! the processor has the instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, Mul, Sub};

use super::flight::{Course, Flight};
use super::pack::{LANES, Pack};

type Kernel = fn(&Course, u64, &dyn Fn() -> bool) -> Option<Flight>;

pub(super) fn kernel() -> Option<Kernel> {
    #[target_feature(enable = "avx")]
    fn compiled(course: &Course, number: u64, give_up: &dyn Fn() -> bool) -> Option<Flight> {
        course.fly_with::<Vector>(number, give_up)
    }
    is_x86_feature_detected!("avx").then_some(|course, number, give_up| unsafe { compiled(course, number, give_up) })
}

#[derive(Clone, Copy)]
struct Vector(__m256);

impl Pack for Vector {
    #[inline(always)]
    fn new(lanes: [f32; LANES]) -> Self {
        Self(unsafe { transmute::<[f32; LANES], __m256>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [f32; LANES] {
        unsafe { transmute::<__m256, [f32; LANES]>(self.0) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn only_where(self, more: Self, less: Self) -> Self {
        Self(unsafe { _mm256_and_ps(self.0, _mm256_cmp_ps::<_CMP_GT_OQ>(more.0, less.0)) })
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident = $instruction:ident),*) => {$(
        impl $name for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    )*};
}

operators!(Add::add = _mm256_add_ps, Sub::sub = _mm256_sub_ps, Mul::mul = _mm256_mul_ps);
