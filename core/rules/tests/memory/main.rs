//! The memory trainer's rules.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod positions;
mod scores;
mod suggestions;
