//! The kernel for any processor, which the others are tested against.

use std::array::from_fn;

use super::{Kernel, LANES, Vector};
use crate::eval::nnue::{HIDDEN_ONE, TERM_BITS};

#[derive(Clone, Copy)]
pub(in crate::eval) struct Scalar;

impl Kernel for Scalar {
    type Lanes = [i16; LANES];
    type Sums = i32;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Lanes {
        vector.0
    }

    #[inline(always)]
    fn store(self, lanes: Self::Lanes) -> Vector {
        Vector(lanes)
    }

    #[inline(always)]
    fn add(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        from_fn(|at| a[at].wrapping_add(b[at]))
    }

    #[inline(always)]
    fn sub(self, a: Self::Lanes, b: Self::Lanes) -> Self::Lanes {
        from_fn(|at| a[at].wrapping_sub(b[at]))
    }

    #[inline(always)]
    fn times(self, lanes: Self::Lanes, factor: i16) -> Self::Lanes {
        lanes.map(|lane| lane.wrapping_mul(factor))
    }

    #[inline(always)]
    fn swap_halves(self, lanes: Self::Lanes) -> Self::Lanes {
        from_fn(|at| lanes[(at + LANES / 2) % LANES])
    }

    #[inline(always)]
    fn coarsen(self, lanes: Self::Lanes) -> Self::Lanes {
        lanes.map(|lane| lane >> TERM_BITS)
    }

    #[inline(always)]
    fn no_sums(self) -> Self::Sums {
        0
    }

    #[inline(always)]
    fn dot(self, sums: Self::Sums, a: Self::Lanes, b: Self::Lanes) -> Self::Sums {
        (0..LANES).fold(sums, |sum, at| sum.wrapping_add(i32::from(a[at]) * i32::from(b[at])))
    }

    #[inline(always)]
    fn activate(self, sums: Self::Sums, neurons: Self::Lanes, weights: Self::Lanes) -> Self::Sums {
        let clipped = neurons.map(|neuron| neuron.clamp(0, HIDDEN_ONE));
        self.dot(sums, from_fn(|at| clipped[at].wrapping_mul(weights[at])), clipped)
    }

    #[inline(always)]
    fn total(self, sums: Self::Sums) -> i32 {
        sums
    }
}
