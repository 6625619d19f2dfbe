//! Why this feature says no.

use crate::error::{Fact, refusals};

refusals! {
    pub(super) enum Refusal as "GamesRefusal" {
        #[error("That game is not on this device.")]
        NotFound => NoSuchGame,
        #[error("That game cannot be opened here: {cause}.")]
        WrongGame => GameUnreadable { cause: Fact },
        #[error("The saved data is damaged: {action}: {cause}.")]
        Damaged => StoredActionIllegal { action: String, cause: Fact },
        #[error("That is a game of card chess.")]
        WrongGame => GameIsCardChess,
        #[error("\"{text}\" cannot be played: {cause}.")]
        Illegal => TypedMoveRefused { text: String, cause: Fact },
        #[error("The request is not valid: \"{text}\" is not a move such as e2e4.")]
        BadRequest => NotAMove { text: String },
        #[error("A name can have at most {most} characters.")]
        BadOptions => NameTooLong { most: usize },
    }
}
