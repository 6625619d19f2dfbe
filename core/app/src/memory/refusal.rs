//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "MemoryRefusal" {
        #[error("The request is not valid: \"{text}\" is not a square.")]
        BadRequest => NotASquare { text: String },
        #[error("The position is still on show, so it cannot be rebuilt yet.")]
        Illegal => StillOnShow,
        #[error("That round is not in the history.")]
        NotFound => NoSuchRound,
        #[error("You missed nothing in that round.")]
        Illegal => NothingMissed,
        #[error("You have played today's position. A new one comes tomorrow.")]
        DailyDone => DailyDone,
    }
}
