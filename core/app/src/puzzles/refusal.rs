//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "PuzzleRefusal" {
        #[error("This version of Chatur does not have that puzzle.")]
        NotFound => NoSuchPuzzle,
        #[error("The puzzles have not been downloaded yet. Connect to the internet once, and try again.")]
        Offline => PuzzlesNotLoaded,
    }
}
