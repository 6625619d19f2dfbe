//! A chess clock. It is told the time, and has none of its own.

use std::time::Duration;

use chatur_rules::Side;

use crate::protocol::Clocks;
use crate::time::as_ms;

pub(super) struct Clock {
    left: [Duration; 2],
    /// Whose time is running, and since when.
    running: Option<(Side, Duration)>,
}

impl Clock {
    pub(super) fn new(each: Duration) -> Clock {
        Clock { left: [each; 2], running: None }
    }

    pub(super) fn left(&self, side: Side, now: Duration) -> Duration {
        let used =
            self.running.filter(|&(runner, _)| runner == side).map(|(_, since)| now.saturating_sub(since));
        self.left[side as usize].saturating_sub(used.unwrap_or_default())
    }

    pub(super) fn set(&mut self, side: Side, left: Duration) {
        self.left[side as usize] = left;
    }

    pub(super) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(super) fn start(&mut self, side: Side, now: Duration) {
        self.stop(now);
        self.running = Some((side, now));
    }

    pub(super) fn stop(&mut self, now: Duration) {
        self.left = Side::ALL.map(|side| self.left(side, now));
        self.running = None;
    }

    /// When the running side's time will be up.
    pub(super) fn flag(&self) -> Option<(Duration, Side)> {
        self.running.map(|(side, since)| (since + self.left[side as usize], side))
    }

    pub(super) fn view(&self, now: Duration) -> Clocks {
        let [white_ms, black_ms] = Side::ALL.map(|side| as_ms(self.left(side, now)));
        Clocks { white_ms, black_ms, running: self.running.map(|(side, _)| side) }
    }
}
