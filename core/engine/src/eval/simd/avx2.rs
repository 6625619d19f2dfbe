//! The kernel for x86 processors since 2013, chosen when the program runs.

#![allow(clippy::undocumented_unsafe_blocks, reason = "each rests on the proof that an `Avx2` is")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernel, Vector};
use crate::eval::nnue::{HIDDEN_ONE, TERM_BITS};

/// Proof that this processor has what the fast code is compiled for.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    /// Runs `work` with these instructions, as far as it is inlined here.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { with_features(work) }
    }
}

impl Kernel for Avx2 {
    type Lanes = __m256i;
    type Sums = __m256i;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Lanes {
        unsafe { transmute::<Vector, __m256i>(*vector) }
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Vector {
        unsafe { transmute::<__m256i, Vector>(lanes) }
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        unsafe { _mm256_add_epi16(a, b) }
    }

    #[inline(always)]
    fn sub(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        unsafe { _mm256_sub_epi16(a, b) }
    }

    #[inline(always)]
    fn times(self, lanes: Self::Lanes, factor: i16) -> Self::Lanes {
        unsafe { _mm256_mullo_epi16(lanes, _mm256_set1_epi16(factor)) }
    }

    #[inline(always)]
    fn swap_halves(self, lanes: Self::Lanes) -> Self::Lanes {
        unsafe { _mm256_permute2x128_si256::<1>(lanes, lanes) }
    }

    #[inline(always)]
    fn coarsen(self, lanes: Self::Lanes) -> Self::Lanes {
        unsafe { _mm256_srai_epi16::<{ TERM_BITS as i32 }>(lanes) }
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        self.zero()
    }

    #[inline(always)]
    fn dot(self, sums: Self::Sums, a: Self::Lanes, b: Self::Lanes) -> Self::Sums {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)) }
    }

    #[inline(always)]
    fn activate(self, sums: Self::Sums, neurons: Self::Lanes, weights: Self::Lanes) -> Self::Sums {
        unsafe {
            let clipped =
                _mm256_min_epi16(_mm256_max_epi16(neurons, self.zero()), _mm256_set1_epi16(HIDDEN_ONE));
            self.dot(sums, _mm256_mullo_epi16(clipped, weights), clipped)
        }
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        unsafe {
            let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
        }
    }
}
