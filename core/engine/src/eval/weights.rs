//! The trained numbers of each game, built into the program.

use std::sync::OnceLock;

use chatur_rules::Variant;

use super::nnue::{BUCKETS, HIDDEN, INPUTS, Layer};
use super::simd::{LANES, Vector};
use super::terms::TERMS;

/// Room for every term, and a power of two so that a mask can stand in for a bounds check.
pub(super) const TERM_SLOTS: usize = TERMS.next_power_of_two();
/// A file holds this many little-endian 16-bit numbers, in the order of the fields below.
pub const WEIGHT_COUNT: usize = TERMS * LANES + (INPUTS + 1) * HIDDEN + BUCKETS * (2 * HIDDEN + 2 * LANES);

pub(super) struct Weights {
    pub(super) terms: Box<[Vector; TERM_SLOTS]>,
    pub(super) inputs: Box<[Layer; INPUTS]>,
    pub(super) bias: Layer,
    pub(super) outputs: [Output; BUCKETS],
}

pub(super) struct Output {
    /// For the hidden layer of the side to move, and of the other.
    pub(super) hidden: [Layer; 2],
    /// For the terms' sums.
    pub(super) direct: Vector,
    /// In centipawns. The file pads it to a vector's length.
    pub(super) bias: i32,
}

type File = [u8; 2 * WEIGHT_COUNT];

/// In the order of [`Variant::ALL`].
static BUILT_IN: [&File; 2] =
    [include_bytes!("../../weights/chess.bin"), include_bytes!("../../weights/makruk.bin")];
static IN_USE: [OnceLock<Weights>; 2] = [OnceLock::new(), OnceLock::new()];

/// Has this process evaluate with another weight file. False if its size is wrong or a search has begun.
pub fn use_weights(variant: Variant, file: &[u8]) -> bool {
    let Ok(file) = file.try_into() else { return false };
    IN_USE[variant as usize].set(Weights::read(file)).is_ok()
}

impl Weights {
    pub(super) fn of(variant: Variant) -> &'static Weights {
        IN_USE[variant as usize].get_or_init(|| Weights::read(BUILT_IN[variant as usize]))
    }

    fn read(file: &File) -> Weights {
        let mut numbers = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        let next = &mut || Vector(std::array::from_fn(|_| numbers.next().unwrap_or(0)));
        fn layer(next: &mut impl FnMut() -> Vector) -> Layer {
            std::array::from_fn(|_| next())
        }
        Weights {
            terms: boxed(|term| if term < TERMS { next() } else { Vector([0; _]) }),
            inputs: boxed(|_| layer(next)),
            bias: layer(next),
            outputs: std::array::from_fn(|_| Output {
                hidden: [layer(next), layer(next)],
                direct: next(),
                bias: next().0[0].into(),
            }),
        }
    }
}

/// Filled where it lies, as it would not fit a small stack.
fn boxed<T, const LENGTH: usize>(item: impl FnMut(usize) -> T) -> Box<[T; LENGTH]> {
    (0..LENGTH).map(item).collect::<Box<[T]>>().try_into().unwrap_or_else(|_| unreachable!("it is that long"))
}
