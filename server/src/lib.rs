//! Chatur's room server. Its messages are those of [`protocol`].
//!
//! ```
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! use chatur_server::{Config, Server};
//!
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?, folder.path())).await?;
//! assert_ne!(server.address().port(), 0);
//! server.shut_down().await;
//! # Ok(()) }
//! ```
//!
//! Inside, `net` owns the sockets, a `session` answers one connection's requests in turn, each `room` is
//! a task of its own, the `hub` knows who and what is where, pairs seeks and serves watchers,
//! and only `store` knows SQL.

mod codes;
mod hub;
mod limits;
mod net;
mod nickname;
mod page;
pub mod protocol;
mod rating;
mod room;
mod server;
mod session;
mod store;
mod throttle;
mod time;

pub use limits::{Limits, UnknownLimit};
pub use server::{Config, Server, StartError};
#[cfg(feature = "operator")]
pub use store::{ModerationError, PlayerEntry, Roster};
