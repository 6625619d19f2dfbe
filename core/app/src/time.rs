//! What follows from the host's clocks.

use std::time::Duration;

use chrono::{DateTime, NaiveDate};

use crate::host::{BoxFuture, Time};

impl dyn Time + '_ {
    pub(crate) fn since(&self, earlier_uptime: Duration) -> Duration {
        self.uptime().saturating_sub(earlier_uptime)
    }

    pub(crate) fn after(&self, wait: Duration) -> BoxFuture<'static, ()> {
        self.timer(self.uptime().saturating_add(wait))
    }

    /// `None` if `work` takes longer than `limit`, and then it is dropped.
    pub(crate) async fn within<T>(&self, limit: Duration, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            result = work => Some(result),
            () = self.after(limit) => None,
        }
    }

    /// By the player's own calendar.
    pub(crate) fn date_at(&self, at_ms: i64) -> Option<NaiveDate> {
        let local_ms = at_ms.checked_add(i64::from(self.utc_offset(at_ms)) * 1000)?;
        Some(DateTime::from_timestamp_millis(local_ms)?.date_naive())
    }
}
