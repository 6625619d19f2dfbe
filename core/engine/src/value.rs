//! The scale on which the search compares positions: centipawns, with mates at the far ends.

/// The longest line that the search follows.
pub(crate) const MAX_PLY: usize = 120;
pub(crate) const DRAW: i32 = 0;
/// Mate on the board. Each ply until it takes one off.
pub(crate) const MATE: i32 = 30_000;
pub(crate) const INFINITE: i32 = MATE + 1;
/// Every mate is worth more than this, and no evaluation is.
pub(crate) const BEST_EVALUATION: i32 = MATE - 1_000;

pub(crate) fn is_mate(value: i32) -> bool {
    value.abs() > BEST_EVALUATION
}

pub(crate) fn is_loss(value: i32) -> bool {
    value < -BEST_EVALUATION
}

pub(crate) fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// Spreads the bits of a number evenly, the same way on every processor.
pub(crate) fn scramble(bits: u64) -> u64 {
    let product = u128::from(bits ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
    ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

/// A number from `-reach` to `reach` that depends only on `bits`.
pub(crate) fn noise(bits: u64, reach: i32) -> i32 {
    (((scramble(bits) >> 32) * (2 * reach as u64 + 1)) >> 32) as i32 - reach
}
