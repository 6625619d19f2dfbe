//! What the server counts for its metrics.

use std::time::Duration;

use crate::limits::millis;
use crate::protocol::RefusalCode;

/// The upper bounds of a histogram's buckets.
pub(crate) const STORE_BOUNDS_MS: [u32; 8] = [1, 2, 5, 10, 20, 50, 200, 1000];

#[derive(Clone, Default)]
pub(crate) struct Tally {
    pub(crate) watchers: u64,
    pub(crate) games_started: u64,
    pub(crate) games_ended: u64,
    pub(crate) refusals: u64,
    pub(crate) storage_refusals: u64,
    /// By how long each took to store, with a last bucket for those beyond every bound.
    pub(crate) moves: [u64; STORE_BOUNDS_MS.len() + 1],
    pub(crate) storing: Duration,
}

impl Tally {
    pub(crate) fn count_refusal(&mut self, code: RefusalCode) {
        self.refusals += 1;
        self.storage_refusals += u64::from(code == RefusalCode::Storage);
    }

    pub(crate) fn count_move(&mut self, storing: Duration) {
        self.moves[STORE_BOUNDS_MS.partition_point(|&bound| millis(bound) < storing)] += 1;
        self.storing += storing;
    }
}
