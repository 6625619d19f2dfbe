//! What a line of play wins, and by which tactic. Puzzles, reviews, hints and the coach all ask here.
//!
//! Nothing is searched: the caller brings a line of best play, and a motif is named only if that line carries it out.
//! This module is for Chatur's own crates, and is free to change.

mod aim;
mod exchange;
mod fault;
mod line;
mod motifs;
mod theme;

pub use aim::Aim;
pub use exchange::{Threat, threats};
pub use fault::{Fault, Outlook};
pub use line::{Gain, Tactic};
pub use motifs::{Motif, Target};
pub use theme::{GamePhase, Theme};
