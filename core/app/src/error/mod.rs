//! The one error that commands return. Each feature lists its own reasons for it with [`refusals!`].

mod code;
mod fact;
mod refusal;

use std::fmt::Display;

use chatur_rules::{Cause, FenError, IllegalAction, Term, cards};
use rusqlite::ErrorCode;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

pub(crate) use code::Code;
pub(crate) use fact::Fact;
pub(crate) use refusal::Refusal;

use crate::api::Api;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command was refused. A refused command has changed nothing.
///
/// As JSON it has a `code`, an English `message`, and a `reason`: the key of its sentence, with the facts that
/// fill it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    code: Code,
    message: String,
    reason: Reason,
}

/// Any feature's reason, as JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "AnyReason", type = "RefusalReason")]
pub(crate) struct Reason(Value);

/// Declares a feature's reasons. Each row is a whole sentence, its [`Code`], and a name with the sentence's facts.
///
/// The name, in kebab case, is the sentence's key in `ui/src/locales/*/refusals-app.json`. Once it is released, a
/// reason keeps its name, its facts and its code.
macro_rules! refusals {
    ($visibility:vis enum $name:ident as $typescript:literal {
        $(#[$sentence:meta] $code:ident => $reason:ident $({ $($facts:tt)* })?,)*
    }) => {
        #[derive(Debug, serde::Serialize, ts_rs::TS, thiserror::Error)]
        #[serde(tag = "key", rename_all = "kebab-case", rename_all_fields = "camelCase")]
        #[ts(rename = $typescript)]
        $visibility enum $name {
            $(#[$sentence] $reason $({ $($facts)* })?,)*
        }

        impl From<$name> for $crate::Error {
            fn from(refusal: $name) -> $crate::Error {
                let code = match refusal {
                    $($name::$reason { .. } => $crate::error::Code::$code,)*
                };
                $crate::Error::new(code, &refusal)
            }
        }
    };
}
pub(crate) use refusals;

pub(crate) fn register(api: &mut Api) {
    api.refusals::<Refusal>();
    api.refusals::<Cause>();
    api.refusals::<Term>();
}

impl Error {
    /// For [`refusals!`] alone.
    pub(crate) fn new(code: Code, refusal: &(impl Display + Serialize)) -> Error {
        let reason = Reason(serde_json::to_value(refusal).unwrap_or_default());
        Error { code, message: refusal.to_string(), reason }
    }

    /// Arguments that the app's own screens would never send.
    pub(crate) fn bad_request(cause: impl Into<Fact>) -> Error {
        Refusal::BadRequest { cause: cause.into() }.into()
    }

    /// A command meant for a state that has since changed, such as the second half of a double tap.
    pub(crate) fn stale() -> Error {
        Refusal::GameMovedOn.into()
    }

    /// Stored data that cannot be understood.
    pub(crate) fn damaged(cause: impl Into<Fact>) -> Error {
        Refusal::DataDamaged { cause: cause.into() }.into()
    }

    pub(crate) fn internal(cause: impl Into<Fact>) -> Error {
        Refusal::InternalFault { cause: cause.into() }.into()
    }

    pub(crate) fn kind(&self) -> Code {
        self.code
    }

    pub(crate) fn reason(&self) -> &Reason {
        &self.reason
    }

    /// Whether the game that the work was for has changed or gone.
    pub(crate) fn is_overtaken(&self) -> bool {
        matches!(self.code, Code::Stale | Code::NotFound)
    }

    /// Whether the same work may succeed later.
    pub(crate) fn is_passing(&self) -> bool {
        matches!(self.code, Code::DiskFull | Code::ReadOnly | Code::Busy | Code::Storage | Code::OnlineGame)
    }

    /// A stable name for the kind of refusal, such as `illegal`, `stale` or `disk-full`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        use ErrorCode::{
            CannotOpen, DatabaseBusy, DatabaseCorrupt, DiskFull, NotADatabase, PermissionDenied, ReadOnly,
        };
        Error::from(match error.sqlite_error_code() {
            Some(DiskFull) => Refusal::DiskFull,
            Some(ReadOnly | CannotOpen | PermissionDenied) => Refusal::FolderReadOnly,
            Some(DatabaseBusy) => Refusal::DataBusy,
            Some(DatabaseCorrupt | NotADatabase) => Refusal::DataDamaged { cause: error.into() },
            // A full disk shows like this when it is the log's index that cannot grow.
            _ if error.sqlite_extended_error_code() == Some(rusqlite::ffi::SQLITE_IOERR_SHMSIZE) => {
                Refusal::DiskFull
            }
            _ => Refusal::StorageFailed { cause: error.into() },
        })
    }
}

impl From<IllegalAction> for Error {
    fn from(error: IllegalAction) -> Error {
        Refusal::NotAllowed { cause: error.into() }.into()
    }
}

impl From<cards::IllegalAction> for Error {
    fn from(error: cards::IllegalAction) -> Error {
        Refusal::NotAllowed { cause: error.into() }.into()
    }
}

impl From<FenError> for Error {
    fn from(error: FenError) -> Error {
        Refusal::PositionUnusable { cause: error.into() }.into()
    }
}
