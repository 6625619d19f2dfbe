//! What can be wrong with a file, or with one game in it.

use std::{fmt, io};

use super::limits;
use crate::{FenError, IllegalAction, MoveTextError, ParseActionError};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PgnError {
    /// The reader goes on with the next game. Every other error is its last item.
    #[error(transparent)]
    Game(#[from] BadGame),
    #[error("no game was found")]
    NoGames,
    #[error("this is {0}, not PGN text")]
    NotText(&'static str),
    #[error("reading failed: {0}")]
    Read(io::Error),
}

impl PgnError {
    /// What [`PgnError::NotText`] calls the app's own backup file.
    pub const BACKUP: &str = "a Chatur backup";
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct BadGame {
    /// Counted from 1, like the line.
    pub game: u64,
    pub line: u64,
    /// The move at fault or the last one before the fault, such as `12... Nf6`.
    pub at_move: Option<String>,
    pub fault: Fault,
}

impl fmt::Display for BadGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, line {}", self.game, self.line)?;
        if let Some(at_move) = &self.at_move {
            write!(f, ", move {at_move}")?;
        }
        write!(f, ": {}", self.fault)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Move(#[from] MoveTextError),
    #[error("chess has no such piece; a Makruk game needs the tag [Variant \"Makruk\"]")]
    MakrukWithoutTag,
    #[error("the game is already over")]
    AfterTheEnd,
    #[error("the variant \"{0}\" is not supported; only chess and Makruk are")]
    Variant(String),
    #[error("the FEN tag is wrong: {0}")]
    Fen(#[from] FenError),
    #[error("the moves start at number {0}, with no FEN tag to give the position")]
    LateStart(u32),
    #[error("{0} is not a tag of the form [Name \"value\"]")]
    Tag(String),
    #[error(transparent)]
    UnknownDeclaration(#[from] ParseActionError),
    #[error("{0} is not allowed: {1}")]
    Declaration(String, IllegalAction),
    #[error("\"{0}\" is not a glyph from $0 to $255")]
    Glyph(String),
    #[error("the comment that starts here is never closed with \"}}\"")]
    OpenComment,
    #[error("the variation that starts here is never closed with \")\"")]
    OpenVariation,
    #[error("\"{0}\" closes nothing")]
    StrayBracket(char),
    #[error("a variation must follow the move that it replaces")]
    EarlyVariation,
    #[error("the game is over the limit of {} MiB", limits::GAME_BYTES >> 20)]
    GameTooLarge,
    #[error("a comment is over the limit of {} MiB", limits::COMMENT_BYTES >> 20)]
    CommentTooLarge,
    #[error("a tag is over the limit of {} KiB", limits::TAG_BYTES >> 10)]
    TagTooLarge,
    #[error("the game is over the limit of {} tags", limits::TAGS)]
    TooManyTags,
    #[error("the game and its variations are over the limit of {} plies", limits::PLIES)]
    TooManyPlies,
    #[error("a line of play is over the limit of {} plies", limits::PLIES_IN_A_LINE)]
    LineTooLong,
    #[error("variations are nested deeper than the limit of {}", limits::NESTING)]
    TooDeep,
    #[error("the piece letters fit more than one game; write them in English, or add a Variant tag")]
    AmbiguousLetters,
    #[error("\"{0}\" looks like moves, but no game starts there")]
    StrayMoves(String),
}
