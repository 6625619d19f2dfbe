//! The app going to the background, coming back and closing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::Api;
use crate::error::{Code, Reason};
use crate::events::Event;
use crate::{Core, Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    Visible,
    /// In the background, where searches and offline clocks stop.
    Hidden,
    /// Follows `Hidden`. Whatever still runs must end.
    Closed,
}

#[derive(Default)]
pub(crate) struct State {
    hidden: AtomicBool,
}

impl State {
    pub(crate) fn is_visible(&self) -> bool {
        !self.hidden.load(Ordering::SeqCst)
    }
}

/// Background work failed, and no command is there to return the error.
#[derive(Serialize, TS)]
pub(crate) struct Fault {
    code: Code,
    message: String,
    reason: Reason,
}

impl Event for Fault {
    const NAME: &'static str = "app.fault";
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { code: error.kind(), message: error.to_string(), reason: error.reason().clone() }
    }
}

pub(crate) fn register(api: &mut Api) {
    api.command("app.setVisible", |core, Visibility { visible }| {
        let outcome = set_visible(core, visible);
        if !visible {
            // A phone ends a hidden app without warning, and a log that is left lying may be lost.
            core.store.checkpoint();
        }
        outcome
    });
    api.event::<Fault>();
}

#[derive(Deserialize, TS)]
struct Visibility {
    visible: bool,
}

pub(crate) fn set_visible(core: &Arc<Core>, visible: bool) -> Result<()> {
    let was_hidden = core.lifecycle.hidden.swap(!visible, Ordering::SeqCst);
    match (was_hidden, visible) {
        (true, true) => enter(core, Phase::Visible),
        (false, false) => enter(core, Phase::Hidden),
        _ => Ok(()),
    }
}

pub(crate) fn close(core: &Arc<Core>) {
    let hidden = set_visible(core, false);
    if let Err(error) = hidden.and(enter(core, Phase::Closed)) {
        tracing::warn!(%error, "closing did not go cleanly");
    }
    if core.store.has_written() {
        core.store.checkpoint();
    }
}

/// Tells every feature, even after one has failed.
fn enter(core: &Arc<Core>, phase: Phase) -> Result<()> {
    let outcomes: Vec<_> = core.api.phase_hooks.iter().map(|hook| hook(core, phase)).collect();
    outcomes.into_iter().collect()
}
