//! The network's output, the sum of each neuron's SCReLU times its weight, for each kind of processor.

#![allow(unsafe_code, reason = "vector loads take raw pointers")]

use super::nnue::{HIDDEN_ONE, Layer};
use crate::value::noise;

#[inline(always)]
pub(super) fn scalar(neurons: &Layer, weights: &Layer) -> i32 {
    let product = |(&neuron, &weight): (&i16, &i16)| {
        let clipped = neuron.clamp(0, HIDDEN_ONE);
        i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped)
    };
    neurons.0.iter().zip(&weights.0).map(product).sum()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn avx2(neurons: &Layer, weights: &Layer) -> i32 {
    use std::arch::x86_64::*;

    let mut sums = _mm256_setzero_si256();
    for (neurons, weights) in neurons.0.as_chunks::<16>().0.iter().zip(weights.0.as_chunks::<16>().0) {
        // SAFETY: each chunk is 16 numbers of 16 bits, which is what one load reads.
        let (neurons, weights) = unsafe {
            (_mm256_loadu_si256(neurons.as_ptr().cast()), _mm256_loadu_si256(weights.as_ptr().cast()))
        };
        let clipped = _mm256_min_epi16(
            _mm256_max_epi16(neurons, _mm256_setzero_si256()),
            _mm256_set1_epi16(HIDDEN_ONE),
        );
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weights), clipped));
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(two) + _mm_extract_epi32::<1>(two)
}

#[cfg(target_arch = "aarch64")]
#[inline(always)]
fn neon(neurons: &Layer, weights: &Layer) -> i32 {
    use std::arch::aarch64::*;

    // SAFETY: every aarch64 target of Rust's standard library has NEON, and each chunk is 8 numbers of
    // 16 bits, which is what one load reads.
    unsafe {
        let mut sums = vdupq_n_s32(0);
        for (neurons, weights) in neurons.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
            let clipped =
                vminq_s16(vmaxq_s16(vld1q_s16(neurons.as_ptr()), vdupq_n_s16(0)), vdupq_n_s16(HIDDEN_ONE));
            let weighted = vmulq_s16(clipped, vld1q_s16(weights.as_ptr()));
            sums = vmlal_high_s16(
                vmlal_s16(sums, vget_low_s16(weighted), vget_low_s16(clipped)),
                weighted,
                clipped,
            );
        }
        vaddvq_s32(sums)
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
fn simd128(neurons: &Layer, weights: &Layer) -> i32 {
    use std::arch::wasm32::*;

    let mut sums = i32x4_splat(0);
    for (neurons, weights) in neurons.0.as_chunks::<8>().0.iter().zip(weights.0.as_chunks::<8>().0) {
        // SAFETY: each chunk is 8 numbers of 16 bits, which is what one load reads.
        let (neurons, weights) =
            unsafe { (v128_load(neurons.as_ptr().cast()), v128_load(weights.as_ptr().cast())) };
        let clipped = i16x8_min(i16x8_max(neurons, i16x8_splat(0)), i16x8_splat(HIDDEN_ONE));
        sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(clipped, weights), clipped));
    }
    let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
    i32x4_extract_lane::<0>(two) + i32x4_extract_lane::<1>(two)
}

/// By the vector kernel that every processor of this target can run, if there is one.
#[inline(always)]
#[allow(unreachable_code, unused_variables, reason = "a target has one of the three lines")]
pub(super) fn built_in(neurons: &Layer, weights: &Layer) -> Option<i32> {
    #[cfg(target_arch = "aarch64")]
    return Some(neon(neurons, weights));
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return Some(simd128(neurons, weights));
    None
}

/// What this processor's vector kernel, if it has one, and the scalar kernel make of the same made-up layers.
///
/// It is outside the tests because WebAssembly runs none of them.
pub fn kernels(seed: u64) -> Option<[i32; 2]> {
    let layer =
        |seed: u64, reach| Layer(std::array::from_fn(|at| noise(seed << 8 | at as u64, reach) as i16));
    let (neurons, weights) =
        (layer(seed, if seed.is_multiple_of(2) { 300 } else { 32_767 }), layer(!seed, 127));
    let vector = built_in(&neurons, &weights);
    #[cfg(target_arch = "x86_64")]
    let vector = vector.or(Avx2::detect().map(|avx2| avx2.activate(&neurons, &weights)));
    Some([vector?, scalar(&neurons, &weights)])
}

/// Proof that this processor has what the fast evaluation is compiled for.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub(crate) fn detect() -> Option<Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Avx2(()))
    }

    /// Runs `work` with these instructions, as far as it is inlined here.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: an `Avx2` exists only once `detect` has found every one of the features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    pub(super) fn activate(self, neurons: &Layer, weights: &Layer) -> i32 {
        // SAFETY: as above.
        unsafe { avx2(neurons, weights) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_kernel_equals_the_scalar_one() {
        assert!(kernels(0).is_some() || !cfg!(target_arch = "aarch64"));
        for [vector, scalar] in (0..2_000).filter_map(kernels) {
            assert_eq!(vector, scalar);
        }
    }
}
