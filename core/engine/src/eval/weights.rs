//! The trained numbers of each game, built into the program.

use std::sync::OnceLock;

use chatur_rules::Variant;

use super::nnue::{HIDDEN, INPUTS, Layer};
use super::terms::TERMS;

/// Room for every term, and a power of two so that a mask can stand in for a bounds check.
pub(super) const TERM_SLOTS: usize = TERMS.next_power_of_two();
/// A file holds this many little-endian 16-bit numbers, in the order of the fields below.
pub const WEIGHT_COUNT: usize = 2 * TERMS + (INPUTS + 3) * HIDDEN;
/// A term's weight is in this many parts of a centipawn.
pub const TERM_GRAIN: i32 = 4;

pub(super) struct Weights {
    /// The middlegame weight in the low half and the endgame weight in the high half, to be added in one go.
    pub(super) terms: [i64; TERM_SLOTS],
    pub(super) inputs: Vec<Layer>,
    pub(super) bias: Layer,
    /// For the hidden layer of the side to move, and of the other.
    pub(super) outputs: [Layer; 2],
}

type File = [u8; 2 * WEIGHT_COUNT];

/// In the order of [`Variant::ALL`].
const BUILT_IN: [&File; 2] =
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
        let mut next = || numbers.next().unwrap_or(0);
        let mut terms = [0; TERM_SLOTS];
        terms[..TERMS].fill_with(|| i64::from(next()) + (i64::from(next()) << 32));
        let mut layer = || Layer(std::array::from_fn(|_| next()));
        Weights {
            terms,
            inputs: (0..INPUTS).map(|_| layer()).collect(),
            bias: layer(),
            outputs: [layer(), layer()],
        }
    }
}
