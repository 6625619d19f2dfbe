//! What can be wrong with a file, or with one game in it.

use std::io;

use crate::{FenError, IllegalAction, MoveTextError, ParseActionError, Term};

#[derive(Debug, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum PgnError {
    /// The reader goes on with the next game. Every other error is its last item.
    #[error(transparent)]
    Game(#[from] BadGame),
    NoGames,
    NotText(&'static str),
    Read(io::Error),
}

impl PgnError {
    /// What [`PgnError::NotText`] calls the app's own backup file.
    pub const BACKUP: &str = Term::FileBackup.english();

    /// Whether the file is the app's own backup, which is restored and not imported.
    pub fn is_backup(&self) -> bool {
        matches!(self, PgnError::NotText(PgnError::BACKUP))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
pub struct BadGame {
    /// Counted from 1, like the line.
    pub game: u64,
    pub line: u64,
    /// The move at fault or the last one before the fault, such as `12... Nf6`.
    pub at_move: Option<String>,
    pub fault: Fault,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Move(#[from] MoveTextError),
    MakrukWithoutTag,
    AfterTheEnd,
    Variant(String),
    Fen(#[from] FenError),
    LateStart(u32),
    Tag(String),
    #[error(transparent)]
    UnknownDeclaration(#[from] ParseActionError),
    Declaration(String, IllegalAction),
    Glyph(String),
    OpenComment,
    OpenVariation,
    StrayBracket(char),
    EarlyVariation,
    GameTooLarge,
    CommentTooLarge,
    TagTooLarge,
    TooManyTags,
    TooManyPlies,
    LineTooLong,
    TooDeep,
    AmbiguousLetters,
    StrayMoves(String),
}
