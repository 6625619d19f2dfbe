//! The room client against a real server, on loopback.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod accounts;
mod fair_play;
mod faults;
mod games;
mod network;
mod player;
mod quick;
#[path = "../support/mod.rs"]
mod support;
