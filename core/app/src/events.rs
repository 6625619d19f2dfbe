//! News that the core sends without being asked, such as the computer's move.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

pub(crate) trait Event: Serialize + TS + 'static {
    const NAME: &'static str;
}

type Listener = Mutex<Box<dyn Fn(&str) + Send>>;

/// Keeps a listener subscribed.
#[must_use = "dropping a subscription ends it"]
pub struct Subscription {
    _listener: Arc<Listener>,
}

#[derive(Default)]
pub(crate) struct Events {
    listeners: Mutex<Vec<Weak<Listener>>>,
}

#[derive(Serialize)]
struct Envelope<'a, E> {
    name: &'static str,
    payload: &'a E,
}

impl Events {
    pub(crate) fn subscribe(&self, listener: impl Fn(&str) + Send + 'static) -> Subscription {
        let listener: Arc<Listener> = Arc::new(Mutex::new(Box::new(listener)));
        self.listeners.lock().push(Arc::downgrade(&listener));
        Subscription { _listener: listener }
    }

    pub(crate) fn emit<E: Event>(&self, payload: &E) {
        match serde_json::to_string(&Envelope { name: E::NAME, payload }) {
            Ok(json) => self
                .listeners
                .lock()
                .retain(|weak| weak.upgrade().map(|listener| listener.lock()(&json)).is_some()),
            Err(error) => tracing::error!(event = E::NAME, %error, "an event has no JSON form"),
        }
    }
}
