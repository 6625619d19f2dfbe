//! The messages waiting for one client. Sending never waits, so a slow reader holds nobody up.

use std::sync::Arc;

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
        }))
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
    fn push(&self, texts: impl IntoIterator<Item = String>) {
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

pub(super) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's types all have a JSON form")
}
