//! The system's clocks.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, Local};
use tokio::runtime::Handle;

use crate::host::{BoxFuture, Time};

pub(super) struct SystemClock {
    started: Instant,
    runtime: Handle,
}

impl SystemClock {
    pub(super) fn new(runtime: Handle) -> SystemClock {
        SystemClock { started: Instant::now(), runtime }
    }
}

impl Time for SystemClock {
    fn now_ms(&self) -> i64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as i64)
    }

    fn utc_offset(&self, at_ms: i64) -> i32 {
        let moment = DateTime::from_timestamp_millis(at_ms).unwrap_or_default();
        moment.with_timezone(&Local).offset().local_minus_utc()
    }

    fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    /// On these systems `Instant` stands still during sleep.
    #[cfg(unix)]
    fn uptime_with_sleep(&self) -> Duration {
        use rustix::time::{ClockId, clock_gettime};

        #[cfg(any(target_os = "linux", target_os = "android"))]
        const CLOCK: ClockId = ClockId::Boottime;
        // Apple's monotonic clock counts sleep. `Instant` uses its uptime clock, which does not.
        #[cfg(not(any(target_os = "linux", target_os = "android")))]
        const CLOCK: ClockId = ClockId::Monotonic;

        Duration::try_from(clock_gettime(CLOCK)).unwrap_or_default()
    }

    /// On Windows `Instant` reads the performance counter, which counts sleep.
    #[cfg(not(unix))]
    fn uptime_with_sleep(&self) -> Duration {
        self.uptime()
    }

    fn timer(&self, at: Duration) -> BoxFuture<'static, ()> {
        let _within = self.runtime.enter();
        Box::pin(tokio::time::sleep(at.saturating_sub(self.uptime())))
    }
}
