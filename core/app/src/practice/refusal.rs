//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "PracticeRefusal" {
        #[error("There is no such practice position.")]
        NotFound => NoSuchExercise,
    }
}
