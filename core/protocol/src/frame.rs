//! A message together with what travels beside it, since its own types cannot gain fields.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use super::{ClientMessage, Event, REVISION, RefusalReason, Request, ServerMessage, Terms, TurnLimit};

/// All of one text frame from a client.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClientFrame {
    #[serde(flatten)]
    pub message: ClientMessage,
    /// Only with `Request::Hello`: the client's [`REVISION`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

impl From<ClientMessage> for ClientFrame {
    fn from(message: ClientMessage) -> ClientFrame {
        ClientFrame {
            revision: matches!(message.request, Request::Hello { .. }).then_some(REVISION),
            message,
        }
    }
}

/// All of one text frame from the server. Its other fields are further fields of the message's own object.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ServerFrame {
    #[serde(flatten)]
    pub message: ServerMessage,
    /// Only with `Refused` and `Closing`. None if the server sent none, or one that this release cannot read.
    #[serde(default, deserialize_with = "if_known", skip_serializing_if = "Option::is_none")]
    pub reason: Option<RefusalReason>,
    /// Only with `Event::Room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_limit: Option<TurnLimit>,
    /// Only with `Reply::Welcome`: the server's address also gives a browser the web app.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_site: bool,
    /// Only with `Reply::Welcome`: the server's [`REVISION`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// One for each `Room`, `Listing` or `GameSummary` in the message, in their order. Empty from revision 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<Terms>,
}

impl ServerFrame {
    pub fn new(message: ServerMessage, reason: Option<RefusalReason>) -> ServerFrame {
        ServerFrame { message, reason, turn_limit: None, has_site: false, revision: None, terms: Vec::new() }
    }
}

impl From<Event> for ServerFrame {
    fn from(event: Event) -> ServerFrame {
        ServerFrame::new(ServerMessage::Event { event }, None)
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
