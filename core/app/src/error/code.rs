//! The kinds of refusal, by which programs decide what to do next.

use serde::Serialize;
use ts_rs::TS;

macro_rules! codes {
    ($($code:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
        #[ts(rename = "RefusalCode")]
        pub(crate) enum Code {
            $(#[serde(rename = $name)] $code,)*
        }

        impl Code {
            pub(super) fn name(self) -> &'static str {
                match self {
                    $(Code::$code => $name,)*
                }
            }
        }
    };
}

codes! {
    AddressTaken = "address-taken",
    BadAddress = "bad-address",
    BadFile = "bad-file",
    BadOptions = "bad-options",
    BadPosition = "bad-position",
    BadRequest = "bad-request",
    Busy = "busy",
    CannotHost = "cannot-host",
    DailyDone = "daily-done",
    Damaged = "damaged",
    DiskFull = "disk-full",
    Illegal = "illegal",
    InProgress = "in-progress",
    InUse = "in-use",
    Internal = "internal",
    NewerVersion = "newer-version",
    NotFound = "not-found",
    NotReviewed = "not-reviewed",
    Offline = "offline",
    OnlineGame = "online-game",
    ReadOnly = "read-only",
    Sending = "sending",
    Stale = "stale",
    Storage = "storage",
    UnknownCommand = "unknown-command",
    WrongGame = "wrong-game",
}
