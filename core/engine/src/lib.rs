//! Chatur's computer players: one search for chess and Makruk, and the card chess player.
//!
//! ```
//! use chatur_engine::{Engine, Limits, Score, Stop};
//! use chatur_rules::{Game, Variant};
//!
//! let game = Game::from_fen(Variant::Makruk, "4k3/R7/4K3/8/8/8/8/8 w")?;
//! let limits = Limits { depth: Some(4), ..Limits::default() };
//! let analysis = Engine::new(1).analyse(&game, &limits, &Stop::default(), |_| {});
//! assert_eq!(analysis.lines[0].score, Score::Mate(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
#[doc(hidden)]
pub mod bench;
mod blocks;
mod board;
pub mod cards;
mod engine;
mod eval;
mod limits;
mod perft;
mod player;
mod search;
mod tablebase;
mod value;

pub use analysis::{Analysis, Line, Score};
pub use engine::Engine;
pub use eval::Style;
#[doc(hidden)]
pub use eval::training;
pub use limits::{Limits, Stop, TimeLeft};
pub use perft::perft;
pub use player::{Level, Opponent, count_as_in_uci};
