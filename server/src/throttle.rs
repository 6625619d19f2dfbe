//! Rate limits, as token buckets.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Instant;

use parking_lot::Mutex;

use crate::protocol::{RefusalCode, RefusalReason};

const SECONDS_PER_MINUTE: f64 = 60.0;
const SECONDS_PER_HOUR: f64 = 3600.0;

#[derive(Clone)]
pub(crate) struct Bucket {
    size: f64,
    per_second: f64,
    tokens: f64,
    filled_at: Instant,
}

impl Bucket {
    pub(crate) fn new(size: u32, per_second: f64) -> Bucket {
        Bucket { size: size.into(), per_second, tokens: size.into(), filled_at: Instant::now() }
    }

    pub(crate) fn take(&mut self) -> bool {
        self.fill();
        let allowed = self.tokens >= 1.0;
        if allowed {
            self.tokens -= 1.0;
        }
        allowed
    }

    fn fill(&mut self) {
        let now = Instant::now();
        let earned = now.duration_since(self.filled_at).as_secs_f64() * self.per_second;
        self.tokens = (self.tokens + earned).min(self.size);
        self.filled_at = now;
    }
}

/// An allowance for each account or address.
pub(crate) struct Throttle<K> {
    full: Bucket,
    refusal: RefusalReason,
    buckets: Mutex<HashMap<K, Bucket>>,
}

impl<K: Eq + Hash> Throttle<K> {
    pub(crate) fn per_hour(allowance: u32, refusal: RefusalCode) -> Throttle<K> {
        let full = Bucket::new(allowance, f64::from(allowance) / SECONDS_PER_HOUR);
        Throttle { full, refusal: refusal.into(), buckets: Mutex::default() }
    }

    pub(crate) fn per_minute(allowance: u32, refusal: RefusalReason) -> Throttle<K> {
        let full = Bucket::new(allowance, f64::from(allowance) / SECONDS_PER_MINUTE);
        Throttle { full, refusal, buckets: Mutex::default() }
    }

    pub(crate) fn take(&self, key: K) -> Result<(), RefusalReason> {
        let allowed = self.buckets.lock().entry(key).or_insert_with(|| self.full.clone()).take();
        if allowed { Ok(()) } else { Err(self.refusal.clone()) }
    }

    /// For an attempt that turned out not to count. Paying first keeps parallel attempts within the limit.
    pub(crate) fn give_back(&self, key: K) {
        if let Some(bucket) = self.buckets.lock().get_mut(&key) {
            bucket.tokens += 1.0;
        }
    }

    /// Forgets those who have their whole allowance again.
    pub(crate) fn prune(&self) {
        self.buckets.lock().retain(|_, bucket| {
            bucket.fill();
            bucket.tokens < bucket.size
        });
    }
}
