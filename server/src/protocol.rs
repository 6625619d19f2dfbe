//! The messages between a client and the room server. A client needs only their own crate, `chatur-protocol`.

pub use chatur_protocol::*;
