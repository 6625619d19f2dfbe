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

// The unit tests share their support with those in `tests`.
#[cfg(test)]
extern crate self as chatur_app;

mod advice;
mod api;
mod backup;
#[cfg(test)]
mod bindings;
mod cards;
mod error;
mod events;
mod flipped;
mod games;
#[doc(hidden)]
pub mod host;
mod library;
mod lifecycle;
mod memory;
mod online;
mod openings;
mod outbox;
mod play;
mod practice;
mod progress;
mod puzzles;
mod rating;
mod retry;
mod review;
mod search;
mod settings;
mod startup;
mod store;
mod task;
mod time;

use std::sync::Arc;

pub use error::Error;
pub use events::Subscription;
#[doc(hidden)]
pub use search::Worker;

use api::Api;
use error::Result;
use events::{Detail, Events};
use host::{Folder, Host, Time};
use store::Store;

/// One player's app, open on one data folder. Dropping it stops its searches and clocks.
pub struct App {
    core: Arc<Core>,
}

/// What the commands of every feature work on.
struct Core {
    api: Api,
    store: Store,
    events: Events,
    host: Arc<dyn Host>,
    backup: backup::State,
    cards: cards::State,
    library: library::State,
    lifecycle: lifecycle::State,
    memory: memory::State,
    online: online::State,
    outbox: outbox::State,
    play: play::State,
    puzzles: puzzles::State,
    review: review::State,
}

impl Core {
    fn open(host: Arc<dyn Host>) -> Result<Arc<Core>> {
        let core = Core {
            api: register_features(),
            store: Store::open(Arc::clone(&host))?,
            events: Events::default(),
            host,
            backup: Default::default(),
            cards: Default::default(),
            library: Default::default(),
            lifecycle: Default::default(),
            memory: Default::default(),
            online: Default::default(),
            outbox: Default::default(),
            play: Default::default(),
            puzzles: Default::default(),
            review: Default::default(),
        };
        Ok(Arc::new(core))
    }

    fn time(&self) -> &dyn Time {
        self.host.time()
    }

    fn folder(&self) -> &dyn Folder {
        self.host.folder()
    }
}

/// Each may use only those before it. A backup's sections come in this order too.
fn register_features() -> Api {
    let mut api = Api::default();
    error::register(&mut api);
    lifecycle::register(&mut api);
    settings::register(&mut api);
    flipped::register(&mut api);
    practice::register(&mut api);
    games::register(&mut api);
    play::register(&mut api);
    cards::register(&mut api);
    library::register(&mut api);
    puzzles::register(&mut api);
    review::register(&mut api);
    progress::register(&mut api);
    memory::register(&mut api);
    online::register(&mut api);
    backup::register(&mut api);
    outbox::register(&mut api);
    startup::register(&mut api);
    api
}

impl App {
    /// The most JSON that one command takes. Files come in parts, so none needs more.
    pub const MAX_ARGUMENT_BYTES: usize = 4 << 20;

    /// Opens the player's data in the host's folder.
    #[doc(hidden)]
    pub fn on_host(host: Arc<dyn Host>) -> Result<App> {
        Ok(App { core: Core::open(host)? })
    }

    /// `call`, for a face that cannot block while a command waits for a search or a server.
    #[doc(hidden)]
    pub async fn call_async(&self, command: &str, arguments: &str) -> Result<String> {
        self.core.api.call(&self.core, command, arguments).await
    }

    /// Calls `listener` with each event as JSON, `{"name": ..., "payload": ...}`, until the result is
    /// dropped. The listener must return at once and must not call the app.
    pub fn subscribe(&self, listener: impl Fn(&str) + Send + 'static) -> Subscription {
        self.core.events.subscribe(Detail::Whole, listener)
    }

    /// As [`App::subscribe`], but `play.changed` may leave out the history that an earlier view had. Its `since`
    /// then says how much.
    pub fn subscribe_brief(&self, listener: impl Fn(&str) + Send + 'static) -> Subscription {
        self.core.events.subscribe(Detail::Brief, listener)
    }
}

impl Drop for App {
    fn drop(&mut self) {
        lifecycle::close(&self.core);
    }
}
