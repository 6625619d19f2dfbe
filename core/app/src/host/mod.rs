//! All that differs between platforms: the time, timers, searches, the data folder and the network.
//!
//! Features ask a [`Host`] for these, so the same code runs on threads, in a browser's workers and under a
//! test's clock. This module is for Chatur's own faces, and is free to change.

mod folder;
#[cfg(not(target_family = "wasm"))]
mod native;
mod network;

use std::time::Duration;

pub use chatur_rules::Variant;
pub use folder::{Access, File, Folder, Lock};
pub use futures_util::future::BoxFuture;
pub use futures_util::stream::BoxStream;
#[cfg(not(target_family = "wasm"))]
pub use native::{Native, all_puzzles};
pub use network::{Network, RoomServer, ServeError, Socket, SocketError};

pub trait Host: Send + Sync {
    fn time(&self) -> &dyn Time;

    /// Polls `task` to its end. A task may wait for the disk, and never searches.
    fn run(&self, task: BoxFuture<'static, ()>);

    /// A [`Worker`](crate::Worker) somewhere out of the commands' way.
    fn searcher(&self) -> Box<dyn Searcher>;

    fn folder(&self) -> &dyn Folder;

    fn network(&self) -> &dyn Network;

    /// The text of `puzzles/chess.tsv` or `makruk.tsv`, unless it cannot be had now.
    fn puzzles(&self, variant: Variant) -> BoxFuture<'static, Option<&'static str>>;

    /// Whether only encrypted sockets can be opened, as from a page that came by HTTPS.
    fn needs_tls(&self) -> bool {
        false
    }
}

pub trait Time: Send + Sync {
    /// Milliseconds since 1970, as every stored time is. The player can set it to anything.
    fn now_ms(&self) -> i64;

    /// How many seconds the player's time zone was ahead of UTC at that time.
    fn utc_offset(&self, at_ms: i64) -> i32;

    /// Never goes back, and may stand still while the device sleeps. Game clocks follow it.
    fn uptime(&self) -> Duration;

    /// The same, but counting sleep, or locking the phone would stop the memory trainer's clock.
    fn uptime_with_sleep(&self) -> Duration;

    /// Ready once [`Time::uptime`] has reached `at`.
    fn timer(&self, at: Duration) -> BoxFuture<'static, ()>;
}

/// It keeps its engine's tables from one search to the next, until it is dropped.
pub trait Searcher: Send + Sync {
    /// All that the worker says to `request`, in order. Dropping the stream cancels the search.
    fn search(&self, request: String) -> BoxStream<'static, String>;
}
