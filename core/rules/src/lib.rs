//! The rules of Chatur's games. Pure: no I/O or thread, and time and randomness are passed in.
//!
//! Chess and Makruk share one set of types. A [`Setup`] is any arrangement of pieces, a [`Position`]
//! is one that passed validation, and a [`Game`] adds the history that ends games.
//!
//! ```
//! use chatur_rules::{Game, Reason, Variant};
//!
//! let mut game = Game::new(Variant::Chess);
//! for action in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     game.apply(action.parse()?)?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.reason), Some(Reason::Checkmate));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
pub mod cards;
mod cause;
mod chess;
mod clock;
mod game;
mod helpmate;
pub mod makruk;
pub mod memory;
mod moves;
mod notation;
mod outcome;
pub mod pgn;
mod piece;
mod placement;
mod position;
mod setup;
#[doc(hidden)]
pub mod tactics;
mod trail;
mod variant;

pub use action::{Action, Declaration, ParseActionError};
pub use cause::{Cause, Phrase, Term};
pub use clock::Clock;
pub use cozy_chess::{BitBoard, File, Rank, Square};
pub use game::{Game, IllegalAction};
pub use moves::{IllegalMove, Move};
pub use notation::{FenError, MoveTextError, Notation, excerpt};
pub use outcome::{Outcome, Reason};
pub use piece::{PerSide, Piece, Role, Side};
pub use placement::{Placement, PlacementError};
pub use position::{Board, Position};
pub use setup::{Castling, Setup, SetupError};
pub use variant::{UnknownVariant, Variant};
