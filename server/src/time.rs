//! The two kinds of time: dates for the record, and uptime for clocks and grace periods.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

/// A gap between ticks counts for no more than this. The rest of it was downtime.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// Milliseconds since 1970.
pub(crate) fn date() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

pub(crate) fn as_ms(duration: Duration) -> u32 {
    u32::try_from(duration.as_millis()).unwrap_or(u32::MAX)
}

/// The time for which the server has been running. It stands still while the process is frozen, as a
/// hosting phone's is in the background, so that no player's clock pays for that.
pub(crate) struct Uptime(Mutex<LastTick>);

struct LastTick {
    at: Instant,
    uptime: Duration,
}

impl LastTick {
    fn uptime_at(&self, now: Instant) -> Duration {
        self.uptime + now.duration_since(self.at).min(LONGEST_GAP)
    }
}

impl Uptime {
    pub(crate) fn new() -> Uptime {
        Uptime(Mutex::new(LastTick { at: Instant::now(), uptime: Duration::ZERO }))
    }

    pub(crate) fn now(&self) -> Duration {
        self.0.lock().uptime_at(Instant::now())
    }

    /// Must be called several times a second.
    pub(crate) fn tick(&self) {
        let mut last = self.0.lock();
        let at = Instant::now();
        *last = LastTick { at, uptime: last.uptime_at(at) };
    }

    /// Waits until the uptime reaches the deadline, and for ever if there is none.
    pub(crate) async fn reach(&self, deadline: Option<Duration>) {
        let Some(deadline) = deadline else { return std::future::pending().await };
        while let Some(left) = deadline.checked_sub(self.now()).filter(|left| !left.is_zero()) {
            tokio::time::sleep(left).await;
        }
    }
}
