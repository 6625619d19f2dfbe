//! Why this feature says no.

use chatur_rules::Term;

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "PlayRefusal" {
        #[error("The request is not valid: levels go from 1 to {most}.")]
        BadRequest => LevelOutOfRange { most: u8 },
        #[error("The request is not valid: a clock has {least} to {most} seconds, and an increment at most {increment}.")]
        BadRequest => ClockOutOfRange { least: u32, most: u32, increment: u32 },
        #[error("The game is already over in that position.")]
        BadPosition => StartIsOver,
        #[error("That game was not played on this device. Open it in the library.")]
        WrongGame => NotPlayedHere,
        #[error("That is not allowed: the computer plays {side}.")]
        Illegal => ComputersSide { side: Term },
        #[error("There is nothing to undo.")]
        Illegal => NothingToUndo,
        #[error("There is nothing to redo.")]
        Illegal => NothingToRedo,
        #[error("There is no hint, as the game is over.")]
        Illegal => NoHint,
    }
}
