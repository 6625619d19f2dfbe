//! Refusals between releases that know different reasons.

use chatur_protocol::{Refusal, RefusalCode, RefusalReason, ServerFrame, ServerMessage};
use chatur_rules::{Cause, Term};
use serde_json::{Value, from_str, json, to_value};

fn refused() -> Value {
    json!({"type": "refused", "id": 7, "refusal": {"code": "not-your-turn", "message": "it is red's turn"}})
}

fn message() -> ServerMessage {
    let refusal = Refusal { code: RefusalCode::NotYourTurn, message: "it is red's turn".into() };
    ServerMessage::Refused { id: Some(7), refusal }
}

#[test]
fn a_reason_is_one_more_field_which_an_older_client_ignores() {
    let reason = RefusalReason::OutOfTurn { cause: Box::new(Cause::WrongTurn { player: Term::Red }) };
    let frame =
        ServerFrame::new(ServerMessage::Refused { id: Some(7), refusal: (&reason).into() }, Some(reason));
    let mut sent = refused();
    sent["reason"] = json!({"key": "out-of-turn", "cause": {"key": "wrong-turn", "player": {"key": "red"}}});
    assert_eq!(to_value(&frame).unwrap(), sent);
    assert_eq!(from_str::<ServerFrame>(&sent.to_string()).unwrap(), frame);
    assert_eq!(from_str::<ServerMessage>(&sent.to_string()).unwrap(), message());
}

#[test]
fn a_refusal_without_a_reason_reads() {
    let frame: ServerFrame = from_str(&refused().to_string()).unwrap();
    assert_eq!(frame, ServerFrame::new(message(), None));
    assert_eq!(to_value(&frame).unwrap(), refused());
}

#[test]
fn an_unknown_reason_reads_as_none() {
    for reason in [
        json!({"key": "from-a-later-release", "fact": 1}),
        json!({"key": "out-of-turn", "cause": {"key": "from-a-later-release"}}),
        json!({"key": "nickname-length", "least": "two"}),
        json!({}),
        json!("room-full"),
        json!(7),
        Value::Null,
    ] {
        let mut sent = refused();
        sent["reason"] = reason;
        assert_eq!(from_str::<ServerFrame>(&sent.to_string()).unwrap(), ServerFrame::new(message(), None));
    }
}

#[test]
fn an_event_keeps_a_reason_of_its_own() {
    let sent = json!({"type": "event", "event": {"type": "no-room", "reason": "left"}});
    let frame: ServerFrame = from_str(&sent.to_string()).unwrap();
    assert_eq!((to_value(&frame).unwrap(), frame.reason), (sent, None));
}
