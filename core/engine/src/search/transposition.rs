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
    pub(super) was_pv: bool,
}

const MOVE_BITS: u64 = (1 << 15) - 1;

impl Entry {
    #[inline(always)]
    pub(super) fn of_evaluation(raw_eval: i32) -> Entry {
        Entry { best: None, value: 0, raw_eval, depth: 0, bound: Bound::None, was_pv: false }
    }

    #[inline(always)]
    pub(super) fn is_searched(&self) -> bool {
        self.bound != Bound::None
    }

    /// The value in place of an evaluation that it shows to be wrong.
    #[inline(always)]
    pub(super) fn refine(&self, evaluation: i32) -> i32 {
        let is_better = !is_mate(self.value) && (self.at_least(evaluation) || self.at_most(evaluation));
        if is_better { self.value } else { evaluation }
    }

    /// Whether the true value is known to be `threshold` or more.
    #[inline(always)]
    pub(super) fn at_least(&self, threshold: i32) -> bool {
        matches!(self.bound, Bound::Lower | Bound::Exact) && self.value >= threshold
    }

    #[inline(always)]
    pub(super) fn at_most(&self, threshold: i32) -> bool {
        matches!(self.bound, Bound::Upper | Bound::Exact) && self.value <= threshold
    }

    #[inline(always)]
    fn pack(self, generation: u8) -> u64 {
        let best = self.best.map_or(0, |best| {
            best.from as u64 | (best.to as u64) << 6 | best.promotion.map_or(0, |piece| piece as u64) << 12
        });
        best | u64::from(self.was_pv) << 15
            | u64::from(self.value as u16) << 16
            | u64::from(self.raw_eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | (self.bound as u64) << 56
            | u64::from(generation) << 58
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Entry {
        let field = |shift: u32, mask: u64| (bits >> shift & mask) as usize;
        let best = (bits & MOVE_BITS != 0).then(|| Move {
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
            was_pv: field(15, 1) == 1,
        }
    }
}

/// The key is stored mixed with the data, so a slot that two threads wrote at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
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
    pub(crate) fn new(kilobytes: usize) -> TranspositionTable {
        let mut length = kilobytes.max(1).saturating_mul(1 << 10) / size_of::<Bucket>();
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(blocks::capacity::<Bucket>(length)).is_err() {
            while length > 1 && buckets.try_reserve_exact(length).is_err() {
                length /= 2;
            }
        }
        blocks::ask_for_huge_pages(&buckets.spare_capacity_mut()[..length]);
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

    /// Starts to fetch a position's bucket, which takes longer than making the move does.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        blocks::prefetch(self.bucket(key));
    }

    /// What is known of a position, and where more about it would go.
    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> (Place<'_>, Option<Entry>) {
        let (bucket, generation) = (self.bucket(key), self.generation);
        // The position's own slot, or else the one least worth keeping. The index rides in the low bits.
        let mut least = i32::MAX;
        for (index, slot) in bucket.iter().enumerate() {
            let data = slot.data.load(Relaxed);
            let age = (generation + GENERATIONS - (data >> 58) as u8) % GENERATIONS;
            let worth = i32::from((data >> 48) as u8) + i32::from(data != 0) * 512
                - DEPTH_PER_GENERATION * i32::from(age);
            least = least
                .min((worth - i32::from(slot.check.load(Relaxed) ^ data == key) * 4_096) << 2 | index as i32);
        }
        let slot = &bucket[least as usize & 3];
        let place = Place { slot, key, generation };
        let entry = place.read().map(Entry::unpack);
        (place, entry.map(|entry| Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry }))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    slot: &'a Slot,
    key: u64,
    generation: u8,
}

impl Place<'_> {
    #[inline(always)]
    fn read(self) -> Option<u64> {
        let data = self.slot.data.load(Relaxed);
        (self.slot.check.load(Relaxed) ^ data == self.key).then_some(data)
    }

    #[inline(always)]
    pub(super) fn store(self, ply: usize, entry: Entry) {
        let mut data = Entry { value: shift_mate(entry.value, ply as i32), ..entry }.pack(self.generation);
        if let Some(old) = self.read() {
            let is_deeper = entry.depth + KEEP_DEEPER_BY <= Entry::unpack(old).depth;
            if is_deeper && entry.bound != Bound::Exact && (old >> 58) as u8 == self.generation {
                return;
            }
            if entry.best.is_none() {
                data |= old & MOVE_BITS;
            }
        }
        self.slot.data.store(data, Relaxed);
        self.slot.check.store(self.key ^ data, Relaxed);
    }
}

/// The search counts a mate's plies from the root, and the table from the position itself.
#[inline(always)]
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}
