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
//! A bad game is reported with its place, and the [`Reader`] goes on with the next:
//!
//! ```
//! use chatur_rules::pgn::{PgnError, Reader};
//!
//! let file = r#"[White "Anan"]
//!
//! 1. e4 e5 2. Ke3 *
//!
//! [White "Mali"]
//!
//! 1. f3 e5 2. g4 Qh4# 0-1"#;
//! let mut games = Reader::new(file.as_bytes());
//! assert!(matches!(games.next(), Some(Err(PgnError::Game(bad))) if bad.line == 3));
//!
//! let game = games.next().ok_or("no second game")??;
//! assert_eq!(game.tag("White"), Some("Mali"));
//! assert!(game.end().position().is_checkmate());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game that was played here is written from its start and its actions:
//!
//! ```
//! use chatur_rules::pgn::PgnGame;
//! use chatur_rules::{Game, Variant};
//!
//! let actions = ["e3e4".parse()?, "d6d5".parse()?, "e4d5".parse()?];
//! let mut game = PgnGame::from_actions(Game::new(Variant::Makruk), &actions)?;
//! game.set_tag("White", "Mali");
//!
//! let text = game.to_pgn();
//! assert!(text.contains(r#"[White "Mali"]"#) && text.contains(r#"[Variant "Makruk"]"#));
//! assert!(text.ends_with("1. e4 d5 2. exd5 *\n\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Bytes become text in `decode`, text becomes tokens in `scan`, `read` tells where each game starts and
//! ends, `build` checks its moves, and `readings` tries other `letters` for the pieces if they fail.

mod annotate;
mod build;
mod cause;
mod charset;
mod decode;
mod error;
mod game;
mod letters;
mod limits;
mod push;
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
pub use push::PushReader;
pub use read::Reader;
pub use set_up::find_fen;
pub use words::glyph_symbol;
pub(crate) use words::is_dash;
