//! The one error that commands return.

use std::fmt::Display;

use chatur_rules::{FenError, IllegalAction};
use rusqlite::ErrorCode;
use serde::Serialize;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command was refused. A refused command has changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: &'static str,
    message: String,
}

impl Error {
    /// `code` is a kebab-case name for programs. `message` is a whole sentence for the player.
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Error {
        Error { code, message: message.into() }
    }

    /// Arguments that the app's own screens would never send.
    pub(crate) fn bad_request(cause: impl Display) -> Error {
        Error::new("bad-request", format!("The request is not valid: {cause}."))
    }

    /// A command meant for a state that has since changed, such as the second half of a double tap.
    pub(crate) fn stale() -> Error {
        Error::new("stale", "The game has moved on since then, so nothing was changed.")
    }

    /// Stored data that cannot be understood.
    pub(crate) fn damaged(cause: impl Display) -> Error {
        Error::new("damaged", format!("The saved data is damaged: {cause}."))
    }

    pub(crate) fn disk_full() -> Error {
        Error::new("disk-full", "Nothing was saved: the storage is full. Free some space and try again.")
    }

    pub(crate) fn is_disk_full(&self) -> bool {
        self.code == "disk-full"
    }

    pub(crate) fn read_only() -> Error {
        Error::new("read-only", "Nothing was saved: Chatur may not write to its data folder.")
    }

    pub(crate) fn storage(cause: impl Display) -> Error {
        Error::new("storage", format!("Chatur could not use its storage: {cause}."))
    }

    /// Whether the game that the work was for has changed or gone.
    pub(crate) fn is_overtaken(&self) -> bool {
        matches!(self.code, "stale" | "not-found")
    }

    /// Whether the same work may succeed later.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self.code, "disk-full" | "read-only" | "busy" | "storage" | "online-game")
    }

    pub(crate) fn internal(cause: impl Display) -> Error {
        Error::new("internal", format!("Something went wrong inside Chatur: {cause}. Your games are safe."))
    }

    /// A stable name for the kind of refusal, such as `illegal`, `stale` or `disk-full`.
    pub fn code(&self) -> &'static str {
        self.code
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Error::disk_full(),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Error::read_only()
            }
            Some(ErrorCode::DatabaseBusy) => {
                Error::new("busy", "Nothing was saved: another program is using Chatur's data. Try again.")
            }
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::damaged(error),
            // A full disk shows like this when it is the log's index that cannot grow.
            _ if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) => {
                Error::disk_full()
            }
            _ => Error::storage(error),
        }
    }
}

impl From<IllegalAction> for Error {
    fn from(error: IllegalAction) -> Error {
        Error::new("illegal", format!("That is not allowed: {error}."))
    }
}

impl From<FenError> for Error {
    fn from(error: FenError) -> Error {
        Error::new("bad-position", format!("That position cannot be used: {error}."))
    }
}
