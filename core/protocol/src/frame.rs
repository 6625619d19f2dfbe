//! A server's message together with the reason that a refusal carries beside it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use super::{RefusalReason, ServerMessage};

/// All of one text frame from the server. `reason` is one more field of the message's own object.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ServerFrame {
    #[serde(flatten)]
    pub message: ServerMessage,
    /// Only with `Refused` and `Closing`. None if the server sent none, or one that this release cannot read.
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub reason: Option<RefusalReason>,
}

impl ServerFrame {
    pub fn new(message: ServerMessage, reason: Option<RefusalReason>) -> ServerFrame {
        ServerFrame { message, reason }
    }
}

/// A later release's reason must not cost a client the refusal itself.
fn if_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<RefusalReason>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Sent {
        Known(RefusalReason),
        Unknown(IgnoredAny),
    }
    Ok(match Sent::deserialize(deserializer)? {
        Sent::Known(reason) => Some(reason),
        Sent::Unknown(_) => None,
    })
}
