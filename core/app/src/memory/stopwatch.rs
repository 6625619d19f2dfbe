//! Time that cannot be set back, and that goes on while the device sleeps.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    started: Duration,
}

impl Stopwatch {
    pub(super) fn start() -> Stopwatch {
        Stopwatch { started: now() }
    }

    pub(super) fn elapsed_ms(self) -> i64 {
        now().saturating_sub(self.started).as_millis() as i64
    }
}

/// On these systems `Instant` stands still during sleep, so locking the phone would stop the solve clock.
#[cfg(unix)]
fn now() -> Duration {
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
fn now() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed()
}
