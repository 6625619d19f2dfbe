//! The kernel for phones.

#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "every aarch64 target of the standard library has NEON"
)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Kernel, Vector};
use crate::eval::nnue::{HIDDEN_ONE, TERM_BITS};

#[derive(Clone, Copy)]
pub(in crate::eval) struct Neon;

impl Kernel for Neon {
    type Lanes = [int16x8_t; 2];
    type Sums = [int32x4_t; 2];

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Lanes {
        unsafe { transmute::<Vector, Self::Lanes>(*vector) }
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Vector {
        unsafe { transmute::<Self::Lanes, Vector>(lanes) }
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        unsafe { [vaddq_s16(a[0], b[0]), vaddq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn sub(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        unsafe { [vsubq_s16(a[0], b[0]), vsubq_s16(a[1], b[1])] }
    }

    #[inline(always)]
    fn times(self, lanes: Self::Lanes, factor: i16) -> Self::Lanes {
        unsafe { [vmulq_n_s16(lanes[0], factor), vmulq_n_s16(lanes[1], factor)] }
    }

    #[inline(always)]
    fn swap_halves(self, lanes: Self::Lanes) -> Self::Lanes {
        [lanes[1], lanes[0]]
    }

    #[inline(always)]
    fn coarsen(self, lanes: Self::Lanes) -> Self::Lanes {
        lanes.map(|half| unsafe { vshrq_n_s16::<{ TERM_BITS as i32 }>(half) })
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        unsafe { [vdupq_n_s32(0); 2] }
    }

    #[inline(always)]
    fn dot(self, sums: Self::Sums, a: Self::Lanes, b: Self::Lanes) -> Self::Sums {
        // Two sums, so that each multiplication need not wait for the one before.
        [0, 1].map(|half| unsafe {
            let low = vmlal_s16(sums[half], vget_low_s16(a[half]), vget_low_s16(b[half]));
            vmlal_high_s16(low, a[half], b[half])
        })
    }

    #[inline(always)]
    fn activate(self, sums: Self::Sums, neurons: Self::Lanes, weights: Self::Lanes) -> Self::Sums {
        unsafe {
            let clipped =
                neurons.map(|half| vminq_s16(vmaxq_s16(half, vdupq_n_s16(0)), vdupq_n_s16(HIDDEN_ONE)));
            self.dot(sums, [vmulq_s16(clipped[0], weights[0]), vmulq_s16(clipped[1], weights[1])], clipped)
        }
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        unsafe { vaddvq_s32(vaddq_s32(sums[0], sums[1])) }
    }
}
