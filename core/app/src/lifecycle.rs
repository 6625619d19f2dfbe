//! The app starting, going to the background and closing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::events::Event;
use crate::settings::{self, Settings};
use crate::store::preferences;
use crate::{Core, Error, Result, backup};

const RESUME_KEY: &str = "resume";
const MAX_PATH_BYTES: usize = 500;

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
    code: &'static str,
    message: String,
}

impl Event for Fault {
    const NAME: &'static str = "app.fault";
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { code: error.code(), message: error.to_string() }
    }
}

pub(crate) fn register(api: &mut Api) {
    api.command("app.start", start);
    api.command("app.setVisible", |core, visibility: Visibility| {
        let (is_hiding, outcome) = (!visibility.visible, set_visible(core, visibility));
        if is_hiding {
            // A phone ends a hidden app without warning, and a log that is left lying may be lost.
            core.store.checkpoint();
        }
        outcome
    });
    api.command("app.setResume", set_resume);
    api.event::<Fault>();
}

#[derive(Serialize, TS)]
struct Startup {
    version: &'static str,
    settings: Settings,
    /// The screen of the game that was open when the app last ended.
    resume: Option<String>,
    /// A damaged database was set aside, and the player has yet to say what to do about it.
    damaged: bool,
}

fn start(core: &Arc<Core>, _: NoArgs) -> Result<Startup> {
    let damaged = backup::on_start(core)?;
    set_visible(core, Visibility { visible: true })?;
    core.store.read(|db| {
        let resume = preferences::get(db, RESUME_KEY)?;
        Ok(Startup { version: env!("CARGO_PKG_VERSION"), settings: settings::load(db)?, resume, damaged })
    })
}

#[derive(Deserialize, TS)]
struct Visibility {
    visible: bool,
}

fn set_visible(core: &Arc<Core>, Visibility { visible }: Visibility) -> Result<()> {
    let was_hidden = core.lifecycle.hidden.swap(!visible, Ordering::SeqCst);
    match (was_hidden, visible) {
        (true, true) => enter(core, Phase::Visible),
        (false, false) => enter(core, Phase::Hidden),
        _ => Ok(()),
    }
}

#[derive(Deserialize, TS)]
struct Resume {
    path: Option<String>,
}

fn set_resume(core: &Arc<Core>, Resume { path }: Resume) -> Result<()> {
    if path.as_ref().is_some_and(|path| path.len() > MAX_PATH_BYTES) {
        return Err(Error::bad_request("the path is too long"));
    }
    core.store.write(|db| preferences::set(db, RESUME_KEY, &path))
}

pub(crate) fn close(core: &Arc<Core>) {
    let hidden = set_visible(core, Visibility { visible: false });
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
