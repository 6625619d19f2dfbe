//! A room server's refusal, with a reason that the screens can put into words.

use chatur_protocol::{Refusal, RefusalCode, RefusalReason};
use serde::Serialize;
use ts_rs::TS;

use super::socket::Trouble;

#[derive(Serialize, TS)]
#[ts(rename = "RoomsRefusal")]
pub(super) struct ServerRefusal {
    pub(super) code: RefusalCode,
    message: String,
    reason: ServerReason,
}

#[derive(Serialize, TS)]
#[serde(tag = "key", rename_all = "kebab-case")]
#[ts(rename = "OnlineServerReason")]
pub(super) enum ServerReason {
    /// A server of another release gave no reason that is known here. What its code means can be translated, and
    /// its own words say the rest.
    ServerExplained { cause: RefusalReason, detail: String },
    #[serde(untagged)]
    Known(RefusalReason),
}

impl ServerRefusal {
    pub(super) fn new(Refusal { code, message }: Refusal, reason: Option<RefusalReason>) -> ServerRefusal {
        let reason = match reason {
            Some(reason) => ServerReason::Known(reason),
            None if message == code.to_string() => ServerReason::Known(code.into()),
            None => ServerReason::ServerExplained { cause: code.into(), detail: message.clone() },
        };
        ServerRefusal { code, message, reason }
    }

    /// For a refusal of the connection's first request.
    pub(super) fn trouble(&self) -> Trouble {
        Trouble::new(
            self.code,
            if let ServerReason::Known(reason) = &self.reason { Some(reason) } else { None },
        )
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_value};

    use super::*;

    #[test]
    fn a_server_that_sends_no_reason_is_explained_by_its_code_and_its_words() {
        let reason = |refusal| to_value(ServerRefusal::new(refusal, None)).unwrap()["reason"].take();
        assert_eq!(reason(RefusalCode::RoomFull.into()), json!({"key": "room-full"}));
        assert_eq!(
            reason(Refusal { code: RefusalCode::BadNickname, message: "too rude".into() }),
            json!({"key": "server-explained", "cause": {"key": "bad-nickname"}, "detail": "too rude"})
        );
    }
}
