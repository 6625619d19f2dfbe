//! All that players can say to each other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each player reads it in their own language. There is no free text, and so nothing to moderate.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsPhrase")]
#[non_exhaustive]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    WellPlayed,
    GoodGame,
    Thanks,
}
