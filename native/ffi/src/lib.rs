//! Chatur's core for Kotlin and Swift.
//!
//! The home-screen widgets use [`memory_glance`]. [`Core`] gives native code all that the web view has.

use std::path::Path;
use std::sync::Arc;

use chatur_app::App;
use serde::Deserialize;

uniffi::setup_scaffolding!();

/// Why a command was refused. A refused command has changed nothing.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum CoreError {
    // Kotlin's exceptions already have a `message`.
    #[error("{reason}")]
    Refused { code: String, reason: String },
}

impl From<chatur_app::Error> for CoreError {
    fn from(error: chatur_app::Error) -> CoreError {
        CoreError::Refused { code: error.code().to_owned(), reason: error.to_string() }
    }
}

/// One player's app. Closing it stops its searches and clocks, so never open one beside the running app.
#[derive(uniffi::Object)]
pub struct Core {
    app: App,
}

/// Receives each event as JSON, on the core's threads. It must return at once and must not call the core.
#[uniffi::export(callback_interface)]
pub trait Listener: Send + Sync {
    fn on_event(&self, json: String);
}

/// Keeps a listener subscribed until it is closed.
#[derive(uniffi::Object)]
pub struct Subscription {
    _inner: chatur_app::Subscription,
}

#[uniffi::export]
impl Core {
    /// Opens the player's data in `folder`, creating or upgrading it as needed.
    #[uniffi::constructor]
    pub fn new(folder: String) -> Result<Core, CoreError> {
        Ok(Core { app: App::open(Path::new(&folder))? })
    }

    /// Runs a command on JSON arguments and returns its JSON reply. It may block on the disk or a search.
    pub fn call(&self, command: String, arguments: String) -> Result<String, CoreError> {
        Ok(self.app.call(&command, &arguments)?)
    }

    pub fn subscribe(&self, listener: Box<dyn Listener>) -> Arc<Subscription> {
        Arc::new(Subscription { _inner: self.app.subscribe(move |json| listener.on_event(json.to_owned())) })
    }
}

/// What a widget shows of the memory trainer.
#[derive(Debug, Default, PartialEq, Eq, Deserialize, uniffi::Record)]
#[serde(rename_all = "camelCase")]
pub struct MemoryGlance {
    /// In days.
    pub streak: u32,
    pub best: Option<MemoryBest>,
    pub daily_done: bool,
}

/// The round with the most pieces put back correctly.
#[derive(Debug, PartialEq, Eq, Deserialize, uniffi::Record)]
pub struct MemoryBest {
    pub correct: u32,
    pub total: u32,
}

/// Reads the data in `folder`, without disturbing an app that has it open.
#[uniffi::export]
pub fn memory_glance(folder: String) -> Result<MemoryGlance, CoreError> {
    let folder = Path::new(&folder);
    // On iOS the app moves its data here when it next starts, unless something is in the way.
    if !folder.exists() {
        return Ok(MemoryGlance::default());
    }
    serde_json::from_str(&App::memory_glance(folder)?)
        .map_err(|error| CoreError::Refused { code: "internal".to_owned(), reason: error.to_string() })
}
