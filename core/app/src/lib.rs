//! Everything that Chatur does for one player, behind one list of commands.
//!
//! The Tauri shell and `chatur web` pass a command's name and JSON to [`App::call`], and forward the
//! events of [`App::subscribe`]. `ui/src/core/generated.ts` lists both, with their types.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! let app = chatur_app::App::open(folder.path())?;
//! assert_eq!(app.call("games.inProgress", "{}")?, "[]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod backup;
#[cfg(test)]
mod bindings;
mod cards;
mod counting;
mod error;
mod events;
mod games;
mod gate;
mod library;
mod lifecycle;
mod memory;
mod online;
mod play;
mod practice;
mod review;
mod settings;
mod startup;
mod store;
mod task;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use error::Error;
pub use events::Subscription;

use api::Api;
use error::Result;
use events::Events;
use store::Store;

/// The name under which each platform keeps the app's data. The shell's configuration repeats it.
const IDENTIFIER: &str = "app.chatur.games";

/// One player's app, open on one data folder. Dropping it stops its searches and clocks.
pub struct App {
    core: Arc<Core>,
}

/// What the commands of every feature work on.
struct Core {
    api: Api,
    store: Store,
    events: Events,
    folder: PathBuf,
    backup: backup::State,
    cards: cards::State,
    library: library::State,
    lifecycle: lifecycle::State,
    memory: memory::State,
    online: online::State,
    play: play::State,
    review: review::State,
}

impl Core {
    fn open(folder: &Path) -> Result<Arc<Core>> {
        let core = Core {
            api: register_features(),
            store: Store::open(folder)?,
            events: Events::default(),
            folder: folder.to_owned(),
            backup: Default::default(),
            cards: Default::default(),
            library: Default::default(),
            lifecycle: Default::default(),
            memory: Default::default(),
            online: Default::default(),
            play: Default::default(),
            review: Default::default(),
        };
        Ok(Arc::new(core))
    }
}

/// Each may use only those before it. A backup's sections come in this order too.
fn register_features() -> Api {
    let mut api = Api::default();
    lifecycle::register(&mut api);
    settings::register(&mut api);
    practice::register(&mut api);
    games::register(&mut api);
    play::register(&mut api);
    cards::register(&mut api);
    library::register(&mut api);
    review::register(&mut api);
    memory::register(&mut api);
    online::register(&mut api);
    backup::register(&mut api);
    startup::register(&mut api);
    api
}

impl App {
    /// The most JSON that one command takes. Files come in parts, so none needs more.
    pub const MAX_ARGUMENT_BYTES: usize = 4 << 20;

    /// Where this desktop platform keeps the app's data. On a phone the shell knows.
    pub fn default_folder() -> Option<PathBuf> {
        directories::BaseDirs::new().map(|folders| folders.data_dir().join(IDENTIFIER))
    }

    /// Opens the player's data in `folder`, creating or upgrading it as needed.
    pub fn open(folder: &Path) -> Result<App> {
        Ok(App { core: Core::open(folder)? })
    }

    /// The reply of `memory.glance`, for a home-screen widget. It disturbs no app that is running on `folder`.
    pub fn memory_glance(folder: &Path) -> Result<String> {
        let core = Core::open(folder)?;
        core.api.call(&core, "memory.glance", "{}")
    }

    /// Runs a command on JSON arguments and returns its JSON reply. It may block on the disk or a search.
    pub fn call(&self, command: &str, arguments: &str) -> Result<String> {
        self.core.api.call(&self.core, command, arguments)
    }

    /// Calls `listener` with each event as JSON, `{"name": ..., "payload": ...}`, until the result is
    /// dropped. The listener must return at once and must not call the app.
    pub fn subscribe(&self, listener: impl Fn(&str) + Send + 'static) -> Subscription {
        self.core.events.subscribe(listener)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        lifecycle::close(&self.core);
    }
}
