//! The host on phones and desktops: threads, real files and real sockets.

mod folder;
mod network;
mod process_locks;
mod puzzles;
mod room_server;
mod searcher;
mod time;
#[cfg(feature = "bundled")]
mod tls;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};

use chatur_rules::Variant;
pub use puzzles::all_puzzles;

use super::{BoxFuture, Folder, Host, Network, Searcher, Time};
use crate::{App, Core, Error, Result};

/// The name under which each platform keeps the app's data. The shell's configuration repeats it.
const IDENTIFIER: &str = "app.chatur.games";
/// A search recurses deeper than the small stacks that phones give a thread by default.
const STACK_BYTES: usize = 16 << 20;

pub struct Native {
    /// Its one worker wakes timers and sockets. Each task and search has a thread of its own, so none waits for
    /// another's disk.
    runtime: Option<Runtime>,
    threads: Handle,
    time: time::SystemClock,
    folder: folder::Disk,
}

impl Native {
    pub fn new(folder: &Path) -> Result<Native> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("chatur")
            .thread_stack_size(STACK_BYTES)
            .enable_all()
            .build()
            .map_err(Error::internal)?;
        let threads = runtime.handle().clone();
        Ok(Native {
            runtime: Some(runtime),
            time: time::SystemClock::new(threads.clone()),
            threads,
            folder: folder::Disk(folder.to_owned()),
        })
    }
}

impl Host for Native {
    fn time(&self) -> &dyn Time {
        &self.time
    }

    fn run(&self, task: BoxFuture<'static, ()>) {
        self.threads.spawn_blocking(|| pollster::block_on(task));
    }

    fn searcher(&self) -> Box<dyn Searcher> {
        Box::new(searcher::OnThreads::new(self.threads.clone()))
    }

    fn puzzles(&self, variant: Variant) -> BoxFuture<'static, Option<&'static str>> {
        Box::pin(std::future::ready(Some(puzzles::text(variant))))
    }

    fn folder(&self) -> &dyn Folder {
        &self.folder
    }

    fn network(&self) -> &dyn Network {
        &network::Tcp
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // This may be one of the runtime's own threads, so it cannot wait for them.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl App {
    /// Where this desktop platform keeps the app's data. On a phone the shell knows.
    pub fn default_folder() -> Option<PathBuf> {
        directories::BaseDirs::new().map(|folders| folders.data_dir().join(IDENTIFIER))
    }

    /// Opens the player's data in `folder`, creating or upgrading it as needed.
    pub fn open(folder: &Path) -> Result<App> {
        App::on_host(Arc::new(Native::new(folder)?))
    }

    /// The reply of `memory.glance`, for a home-screen widget. It disturbs no app that is running on `folder`.
    pub fn memory_glance(folder: &Path) -> Result<String> {
        let core = Core::open(Arc::new(Native::new(folder)?))?;
        pollster::block_on(core.api.call(&core, "memory.glance", "{}"))
    }

    /// Runs a command on JSON arguments and returns its JSON reply. It may block on the disk or a search.
    pub fn call(&self, command: &str, arguments: &str) -> Result<String> {
        pollster::block_on(self.call_async(command, arguments))
    }
}
