//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "ReviewRefusal" {
        #[error("An online game can be reviewed once it is over.")]
        InProgress => ReviewTooEarly,
        #[error("Review the game first.")]
        NotReviewed => NotReviewed,
        #[error("That puzzle's game is no longer in the library.")]
        NotFound => PuzzleGone,
    }
}
