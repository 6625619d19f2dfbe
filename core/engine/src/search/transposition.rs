//! The transposition table (TT), shared by all threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cozy_chess::{Move, Piece, Square};

use crate::blocks;
use crate::value::is_mate;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Move>,
    pub(super) value: i32,
    pub(super) raw_eval: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

impl Entry {
    /// Whether the true value is known to be `threshold` or more.
    pub(super) fn at_least(&self, threshold: i32) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact) && self.value >= threshold
    }

    pub(super) fn at_most(&self, threshold: i32) -> bool {
        matches!(self.bound, Bound::Upper | Bound::Exact) && self.value <= threshold
    }

    fn pack(self, generation: u8) -> u64 {
        let best = self.best.map_or(0, |best| {
            best.from as u64 | (best.to as u64) << 6 | best.promotion.map_or(0, |piece| piece as u64) << 12
        });
        best | u64::from(self.value as u16) << 16
            | u64::from(self.raw_eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(generation) << 58
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Entry {
        let field = |shift: u32, mask: u64| (bits >> shift & mask) as usize;
        let best = (bits as u16 != 0).then(|| Move {
            from: Square::ALL[field(0, 63)],
            to: Square::ALL[field(6, 63)],
            promotion: Piece::try_index(field(12, 7)).filter(|&piece| piece != Piece::Pawn),
        });
        Entry {
            best,
            value: i32::from((bits >> 16) as i16),
            raw_eval: i32::from((bits >> 32) as i16),
            depth: field(48, 255) as i32,
            bound: [Bound::None, Bound::Lower, Bound::Upper, Bound::Exact][field(56, 3)],
        }
    }
}

/// The key is stored mixed with the data, so a slot that two threads wrote at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// As many as the six spare bits of an entry can tell apart.
const GENERATIONS: u8 = 64;
/// In the choice of an entry to replace, each search since it was stored costs it this many plies.
const DEPTH_PER_GENERATION: i32 = 4;
/// A bound does not replace what this search found for the same position this much deeper.
const KEEP_DEEPER_BY: i32 = 4;

pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    generation: u8,
}

impl TranspositionTable {
    /// Settles for less, down to one bucket, when the memory is not to be had.
    pub(crate) fn new(megabytes: usize) -> TranspositionTable {
        let mut length = (megabytes.max(1).saturating_mul(1 << 20)) / size_of::<Bucket>();
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(blocks::capacity::<Bucket>(length)).is_err() {
            while length > 1 && buckets.try_reserve_exact(length).is_err() {
                length /= 2;
            }
        }
        buckets.resize_with(length, Bucket::default);
        TranspositionTable { buckets, generation: 0 }
    }

    /// Makes what is stored so far the first to be replaced.
    pub(crate) fn next_generation(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = Entry::unpack(self.bucket(key).iter().find_map(|slot| slot.read(key))?);
        Some(Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut slot, mut least_worth) = (&bucket[0], i32::MAX);
        for candidate in bucket {
            let data = candidate.data.load(Relaxed);
            let (old, age) =
                (Entry::unpack(data), (self.generation + GENERATIONS - (data >> 58) as u8) % GENERATIONS);
            if candidate.check.load(Relaxed) ^ data == key {
                if age == 0 && entry.bound != Bound::Exact && entry.depth + KEEP_DEEPER_BY <= old.depth {
                    return;
                }
                entry.best = entry.best.or(old.best);
                slot = candidate;
                break;
            }
            let worth = if data == 0 { i32::MIN } else { old.depth - DEPTH_PER_GENERATION * i32::from(age) };
            if worth < least_worth {
                (slot, least_worth) = (candidate, worth);
            }
        }
        let data = Entry { value: shift_mate(entry.value, ply as i32), ..entry }.pack(self.generation);
        slot.data.store(data, Relaxed);
        slot.check.store(key ^ data, Relaxed);
    }
}

/// The search counts a mate's plies from the root, and the table from the position itself.
#[inline(always)]
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}
