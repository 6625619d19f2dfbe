//! Measuring a connection's round trip with WebSocket pings, which every client answers unasked.
//!
//! The server alone reads the time. A client can answer late, but what that earns it is bounded by `lag_ms`.

use std::time::Duration;

use axum::extract::ws::Message;
use tokio::time::Instant;

/// The least time between the pings that ride along with messages.
const SPACING: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Probe {
    /// The last ping's payload.
    number: u32,
    sent_at: Option<Instant>,
    is_awaited: bool,
}

impl Probe {
    pub(super) fn is_due(&self) -> bool {
        !self.is_awaited && self.sent_at.is_none_or(|at| at.elapsed() >= SPACING)
    }

    pub(super) fn ping(&mut self) -> Message {
        *self =
            Probe { number: self.number.wrapping_add(1), sent_at: Some(Instant::now()), is_awaited: true };
        Message::Ping(self.number.to_be_bytes().to_vec().into())
    }

    /// None unless this is the first answer to the last ping.
    pub(super) fn round_trip(&mut self, frame: &Message) -> Option<Duration> {
        if !self.is_awaited
            || !matches!(frame, Message::Pong(payload) if **payload == self.number.to_be_bytes())
        {
            return None;
        }
        self.is_awaited = false;
        self.sent_at.map(|at| at.elapsed())
    }
}
