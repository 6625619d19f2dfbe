//! The messages waiting for one client. Sending never waits, so a slow reader holds nobody up.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;
use serde::Serialize;
use tokio::sync::Notify;

use crate::protocol::{RefusalCode, RefusalReason, ServerFrame};

#[derive(Clone)]
pub(crate) struct Outbox(Arc<Shared>);

struct Shared {
    most_bytes: usize,
    queue: Mutex<Queue>,
    changed: Notify,
    revision: AtomicU32,
    round_trip_ms: AtomicU32,
}

#[derive(Default)]
struct Queue {
    messages: Vec<String>,
    bytes: usize,
    closing: Option<RefusalReason>,
}

impl Outbox {
    pub(super) fn new(most_bytes: u32) -> Outbox {
        Outbox(Arc::new(Shared {
            most_bytes: most_bytes as usize,
            queue: Mutex::default(),
            changed: Notify::new(),
            revision: AtomicU32::new(0),
            round_trip_ms: AtomicU32::new(0),
        }))
    }

    /// Whether the client is of revision 0, which knows neither terms nor phrases.
    pub(crate) fn is_first_release(&self) -> bool {
        self.0.revision.load(Ordering::Relaxed) == 0
    }

    pub(crate) fn set_revision(&self, revision: u32) {
        self.0.revision.store(revision, Ordering::Relaxed);
    }

    /// As last measured.
    pub(crate) fn round_trip_ms(&self) -> u32 {
        self.0.round_trip_ms.load(Ordering::Relaxed)
    }

    pub(super) fn set_round_trip_ms(&self, ms: u32) {
        self.0.round_trip_ms.store(ms, Ordering::Relaxed);
    }

    pub(crate) fn event(&self, event: impl Into<ServerFrame>) {
        self.send(&event.into());
    }

    /// Nothing else can come between these.
    pub(crate) fn events(&self, events: impl IntoIterator<Item = impl Into<ServerFrame>>) {
        let texts: Vec<_> = events.into_iter().map(|event| encode(&event.into())).collect();
        self.push(texts);
    }

    pub(super) fn send(&self, message: &impl Serialize) {
        self.push([encode(message)]);
    }

    /// A client that has fallen too far behind is dropped. It loses nothing, since signing in resyncs.
    pub(crate) fn push(&self, texts: impl IntoIterator<Item = String>) {
        let mut queue = self.0.queue.lock();
        if queue.closing.is_some() {
            return;
        }
        if queue.bytes > self.0.most_bytes {
            *queue = Queue { closing: Some(RefusalCode::TooSlow.into()), ..Queue::default() };
        } else {
            for text in texts {
                queue.bytes += text.len();
                queue.messages.push(text);
            }
        }
        self.0.changed.notify_one();
    }

    /// Asks the connection to end. The first reason stands.
    pub(crate) fn close(&self, reason: impl Into<RefusalReason>) {
        self.0.queue.lock().closing.get_or_insert_with(|| reason.into());
        self.0.changed.notify_one();
    }

    pub(crate) fn is(&self, other: &Outbox) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub(super) fn take(&self) -> Vec<String> {
        let mut queue = self.0.queue.lock();
        queue.bytes = 0;
        std::mem::take(&mut queue.messages)
    }

    pub(super) fn closing(&self) -> Option<RefusalReason> {
        self.0.queue.lock().closing.clone()
    }

    /// Waits for something to write.
    pub(super) async fn filled(&self) {
        self.wait_for(|queue| !queue.messages.is_empty() || queue.closing.is_some()).await;
    }

    pub(super) async fn closed(&self) {
        self.wait_for(|queue| queue.closing.is_some()).await;
    }

    async fn wait_for(&self, condition: fn(&Queue) -> bool) {
        while !condition(&self.0.queue.lock()) {
            self.0.changed.notified().await;
        }
    }
}

pub(crate) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's types all have a JSON form")
}
