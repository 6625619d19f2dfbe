//! The network's arithmetic, for each kind of processor. Every kernel gives the same numbers, and wraps alike.

#![allow(unsafe_code, reason = "vector instructions and registers")]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
/// The best kernel that every processor of this target can run.
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon as BuiltIn;
#[cfg(not(any(target_arch = "aarch64", all(target_arch = "wasm32", target_feature = "simd128"))))]
pub(super) use scalar::Scalar as BuiltIn;
pub(super) use scalar::Scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use simd128::Simd128 as BuiltIn;

use crate::value::noise;

pub const LANES: usize = 16;

/// Lanes in memory.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(super) struct Vector(pub(super) [i16; LANES]);

pub(super) trait Kernel: Copy {
    /// A [`Vector`] in registers.
    type Lanes: Copy;
    /// Partial sums of 32 bits.
    type Sums: Copy;

    fn load(self, vector: &Vector) -> Self::Lanes;
    fn store(self, lanes: Self::Lanes) -> Vector;
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;
    fn sub(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes;
    fn times(self, lanes: Self::Lanes, factor: i16) -> Self::Lanes;
    fn swap_halves(self, lanes: Self::Lanes) -> Self::Lanes;
    /// Drops the terms' extra bits.
    fn coarsen(self, lanes: Self::Lanes) -> Self::Lanes;
    fn no_sums(self) -> Self::Sums;
    /// Adds each lane's product to `sums`.
    fn dot(self, sums: Self::Sums, a: Self::Lanes, b: Self::Lanes) -> Self::Sums;
    /// Adds each neuron's SCReLU times its weight to `sums`.
    fn activate(self, sums: Self::Sums, neurons: Self::Lanes, weights: Self::Lanes) -> Self::Sums;
    fn total(self, sums: Self::Sums) -> i32;

    #[inline(always)]
    fn zero(self) -> Self::Lanes {
        self.load(&Vector([0; _]))
    }
}

/// What this processor can do beyond all others of its target.
#[derive(Clone, Copy)]
pub(crate) struct Processor {
    #[cfg(target_arch = "x86_64")]
    pub(super) avx2: Option<Avx2>,
}

impl Processor {
    pub(crate) fn detect() -> Processor {
        Processor {
            #[cfg(target_arch = "x86_64")]
            avx2: Avx2::detect(),
        }
    }

    /// Runs `work` with the best instructions at hand, as far as it is inlined here.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(all(target_arch = "x86_64", not(target_feature = "avx2")))]
        return match self.avx2 {
            Some(avx2) => avx2.run(work),
            None => plainly(work),
        };
        #[cfg(any(not(target_arch = "x86_64"), target_feature = "avx2"))]
        work()
    }
}

/// Apart, so that the fast way does not pay for this one's stack frame.
#[cfg(all(target_arch = "x86_64", not(target_feature = "avx2")))]
#[inline(never)]
fn plainly<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// What this processor's vector kernel, if it has one, and the scalar kernel make of the same made-up numbers.
///
/// It is outside the tests because WebAssembly runs none of them.
pub fn kernels(seed: u64) -> Option<[i32; 2]> {
    #[cfg(target_arch = "x86_64")]
    let kernel = Avx2::detect()?;
    #[cfg(not(target_arch = "x86_64"))]
    let kernel =
        (std::any::TypeId::of::<BuiltIn>() != std::any::TypeId::of::<Scalar>()).then_some(BuiltIn)?;
    Some([exercise(kernel, seed), exercise(Scalar, seed)])
}

fn exercise(kernel: impl Kernel, seed: u64) -> i32 {
    let lanes = |name: u64, reach| {
        kernel.load(&Vector(std::array::from_fn(|at| noise(seed << 8 | name << 4 | at as u64, reach) as i16)))
    };
    let reach = if seed.is_multiple_of(2) { 300 } else { 32_767 };
    let terms = kernel.swap_halves(kernel.times(lanes(0, reach), (seed % 30) as i16));
    let neurons =
        kernel.store(kernel.sub(kernel.add(lanes(1, reach), kernel.coarsen(terms)), lanes(2, reach)));
    let sums = kernel.activate(kernel.no_sums(), kernel.load(&neurons), lanes(3, 127));
    kernel.total(kernel.dot(sums, terms, lanes(4, reach)))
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
