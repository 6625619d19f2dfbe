//! Why this feature says no.

use crate::error::{Fact, refusals};

refusals! {
    pub(super) enum Refusal as "LibraryRefusal" {
        #[error("The request is not valid: \"{text}\" is not the name of an encoding.")]
        BadRequest => UnknownEncoding { text: String },
        #[error("Nothing was imported: {cause}.")]
        BadFile => NothingImported { cause: Fact },
        #[error("This is a Chatur backup. Restore it under Your data.")]
        BadFile => ImportIsBackup,
        #[error("This import was stopped by another one. The games read so far are in the library.")]
        Stale => ImportReplaced,
        #[error("Nothing was saved: a variation needs a move of the game to stand beside.")]
        Illegal => VariationHasNoPlace,
        #[error("Nothing was saved: a game has room for {lines} variations, of {plies} half-moves each.")]
        BadRequest => TooManyNotes { lines: usize, plies: usize },
        #[error("Nothing was saved: a comment has at most {most} characters.")]
        BadRequest => CommentTooLong { most: usize },
    }
}
