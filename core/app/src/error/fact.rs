//! What a refusal says that it was caused by.

use std::{fmt, io};

use chatur_protocol::HostingReason;
use chatur_rules::memory::SettingError;
use chatur_rules::pgn::PgnError;
use chatur_rules::{Cause, FenError, IllegalAction, MoveTextError, ParseActionError, PlacementError, cards};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS, thiserror::Error)]
#[serde(untagged)]
#[ts(rename = "RefusalFact")]
pub(crate) enum Fact {
    #[error("{0}")]
    Rules(Box<Cause>),
    #[error("{0}")]
    Hosting(HostingReason),
    /// A library's or the system's own words, or a note for a programmer. It is shown untranslated.
    #[error("{0}")]
    Text(String),
}

macro_rules! facts {
    (rules: $($rules:ty),*; text: $($text:ty),*;) => {
        $(impl From<$rules> for Fact {
            fn from(error: $rules) -> Fact {
                Fact::Rules(Box::new(Cause::from(&error)))
            }
        })*
        $(impl From<$text> for Fact {
            fn from(text: $text) -> Fact {
                Fact::Text(text.to_string())
            }
        })*
    };
}

facts! {
    rules: FenError, IllegalAction, MoveTextError, ParseActionError, PgnError, PlacementError, SettingError,
        cards::IllegalAction, cards::RecordError;
    text: &str, String, fmt::Arguments<'_>, io::Error, base64::DecodeError, qrcode::types::QrError,
        rusqlite::Error, rusqlite_migration::Error, serde_json::Error;
}
