//! News that the core sends without being asked, such as the computer's move.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

pub(crate) trait Event: Serialize + TS + 'static {
    const NAME: &'static str;
}

/// How much of a game's history a view holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Whole,
    /// Only what the change has added, for whoever has the view from before it.
    Brief,
}

type Hear = Box<dyn Fn(&str) + Send>;

struct Listener {
    detail: Detail,
    hear: Mutex<Hear>,
}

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
    pub(crate) fn subscribe(&self, detail: Detail, listener: impl Fn(&str) + Send + 'static) -> Subscription {
        let listener = Arc::new(Listener { detail, hear: Mutex::new(Box::new(listener)) });
        self.listeners.lock().push(Arc::downgrade(&listener));
        Subscription { _listener: listener }
    }

    pub(crate) fn emit<E: Event>(&self, payload: &E) {
        self.send(|_| to_json(payload));
    }

    /// Makes the event only in the forms that someone listens for.
    pub(crate) fn emit_in_detail<E: Event>(&self, payload: impl Fn(Detail) -> E) {
        self.send(|detail| to_json(&payload(detail)));
    }

    fn send(&self, json: impl Fn(Detail) -> Option<String>) {
        let mut listeners = self.listeners.lock();
        listeners.retain(|listener| listener.strong_count() > 0);
        let mut forms = [None, None];
        for listener in listeners.iter().filter_map(Weak::upgrade) {
            if let Some(json) = forms[listener.detail as usize].get_or_insert_with(|| json(listener.detail)) {
                listener.hear.lock()(json);
            }
        }
    }
}

fn to_json<E: Event>(payload: &E) -> Option<String> {
    let json = serde_json::to_string(&Envelope { name: E::NAME, payload });
    json.inspect_err(|error| tracing::error!(event = E::NAME, %error, "an event has no JSON form")).ok()
}
