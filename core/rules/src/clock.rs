//! A game clock with increments. It is told the time, and has none of its own.

use std::time::Duration;

use crate::{PerSide, Side};

/// The time that each side has left. Every `now` is the time since one origin, which the caller chooses.
///
/// ```
/// use std::time::Duration;
///
/// use chatur_rules::{Clock, PerSide, Side};
///
/// let seconds = Duration::from_secs;
/// let mut clock = Clock::new(PerSide::from_fn(|_| seconds(180)), seconds(2));
/// clock.start(Side::White, seconds(0));
///
/// // White thinks for ten seconds, and gets two back.
/// clock.press(Side::White, seconds(10));
/// assert_eq!(clock.left(Side::White, seconds(15)), seconds(172));
/// assert_eq!(clock.left(Side::Black, seconds(15)), seconds(175));
///
/// // The clock ends no game. It tells its keeper when to.
/// assert_eq!(clock.flag(), Some((seconds(190), Side::Black)));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    /// As it was when the clock last started or stopped.
    left: PerSide<Duration>,
    increment: Duration,
    /// Whose time is running, and since when.
    running: Option<(Side, Duration)>,
}

impl Clock {
    /// A clock that stands still.
    pub fn new(left: PerSide<Duration>, increment: Duration) -> Clock {
        Clock { left, increment, running: None }
    }

    /// Zero once the side's time is up.
    pub fn left(&self, side: Side, now: Duration) -> Duration {
        match self.running {
            Some((runner, since)) if runner == side => {
                self.left[side].saturating_sub(now.saturating_sub(since))
            }
            _ => self.left[side],
        }
    }

    /// What each move earns.
    pub fn increment(&self) -> Duration {
        self.increment
    }

    /// Whose time is running.
    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// Runs this side's time, in place of any that was running. Nobody earns an increment.
    pub fn start(&mut self, side: Side, now: Duration) {
        self.stop(now);
        self.running = Some((side, now));
    }

    pub fn stop(&mut self, now: Duration) {
        self.left = PerSide::from_fn(|side| self.left(side, now));
        self.running = None;
    }

    /// `side` has moved, and the other side's time runs. A move earns the increment only if the mover's
    /// time was running and not yet up.
    pub fn press(&mut self, side: Side, now: Duration) {
        let was_running = self.running() == Some(side);
        self.stop(now);
        if was_running && !self.left[side].is_zero() {
            self.left[side] = self.left[side].saturating_add(self.increment);
        }
        self.start(!side, now);
    }

    /// When the running side's time will be up.
    pub fn flag(&self) -> Option<(Duration, Side)> {
        self.running.map(|(side, since)| (since.saturating_add(self.left[side]), side))
    }
}
