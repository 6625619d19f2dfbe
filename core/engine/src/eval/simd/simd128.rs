//! The kernel for browsers.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Kernel, Vector};
use crate::eval::nnue::{HIDDEN_ONE, TERM_BITS};

#[derive(Clone, Copy)]
pub(in crate::eval) struct Simd128;

impl Kernel for Simd128 {
    type Lanes = [v128; 2];
    type Sums = v128;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Lanes {
        // SAFETY: both are 32 bytes, and any bytes are valid in either.
        unsafe { transmute::<Vector, Self::Lanes>(*vector) }
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Vector {
        // SAFETY: as above.
        unsafe { transmute::<Self::Lanes, Vector>(lanes) }
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [i16x8_add(a[0], b[0]), i16x8_add(a[1], b[1])]
    }

    #[inline(always)]
    fn sub(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        [i16x8_sub(a[0], b[0]), i16x8_sub(a[1], b[1])]
    }

    #[inline(always)]
    fn times(self, lanes: Self::Lanes, factor: i16) -> Self::Lanes {
        [i16x8_mul(lanes[0], i16x8_splat(factor)), i16x8_mul(lanes[1], i16x8_splat(factor))]
    }

    #[inline(always)]
    fn swap_halves(self, lanes: Self::Lanes) -> Self::Lanes {
        [lanes[1], lanes[0]]
    }

    #[inline(always)]
    fn coarsen(self, lanes: Self::Lanes) -> Self::Lanes {
        [i16x8_shr(lanes[0], TERM_BITS), i16x8_shr(lanes[1], TERM_BITS)]
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        i32x4_splat(0)
    }

    #[inline(always)]
    fn dot(self, sums: Self::Sums, a: Self::Lanes, b: Self::Lanes) -> Self::Sums {
        i32x4_add(sums, i32x4_add(i32x4_dot_i16x8(a[0], b[0]), i32x4_dot_i16x8(a[1], b[1])))
    }

    #[inline(always)]
    fn activate(self, sums: Self::Sums, neurons: Self::Lanes, weights: Self::Lanes) -> Self::Sums {
        let clip = |half| i16x8_min(i16x8_max(half, i16x8_splat(0)), i16x8_splat(HIDDEN_ONE));
        let clipped = [clip(neurons[0]), clip(neurons[1])];
        self.dot(sums, [i16x8_mul(clipped[0], weights[0]), i16x8_mul(clipped[1], weights[1])], clipped)
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}
