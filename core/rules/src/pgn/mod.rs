//! PGN for chess and Makruk. Reading is lenient and streams; writing is strict.
//!
//! ```
//! use chatur_rules::pgn::Reader;
//!
//! let file = "My games\r\n1.e4 e5 2.♘f3! {Develops.} (2.f4) 1-0";
//! for game in Reader::new(file.as_bytes()) {
//!     assert!(game?.to_pgn().ends_with("1. e4 e5 2. Nf3 $1 {Develops.} (2. f4) 1-0\n\n"));
//! }
//! # Ok::<(), chatur_rules::pgn::PgnError>(())
//! ```
//!
//! Bytes become text in `decode`, text becomes tokens in `scan`, `read` tells where each game starts and
//! ends, `build` checks its moves, and `readings` tries other `letters` for the pieces if they fail.

mod build;
mod charset;
mod decode;
mod error;
mod game;
mod letters;
mod limits;
mod read;
mod readings;
mod scan;
mod set_up;
mod tags;
mod titles;
mod words;
mod write;

pub use charset::AssumedEncoding;
pub use error::{BadGame, Fault, PgnError};
pub use game::{GameResult, Node, NodeId, PgnGame, Step};
pub use read::Reader;
pub use set_up::find_fen;
pub use words::glyph_symbol;
pub(crate) use words::is_dash;
