//! Why this feature says no.

use crate::error::refusals;

refusals! {
    pub(super) enum Refusal as "BackupRefusal" {
        #[error("That file is not a Chatur backup. To add games from a PGN file, use the library.")]
        BadFile => NotABackup,
        #[error("That file is UTF-16 text. Save it as UTF-8, and try again.")]
        BadFile => BackupInUtf16,
        #[error("That backup was made by a newer Chatur. Update the app to restore it.")]
        NewerVersion => BackupTooNew,
        #[error("That automatic backup can no longer be read.")]
        NotFound => BackupUnreadable,
    }
}
