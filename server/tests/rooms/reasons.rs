//! The reasons that go with refusals, as they are on the wire.

use chatur_server::protocol::*;
use chatur_server::{Config, Server};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::time::{Duration, timeout};

use crate::Site;
use crate::client::{CHESS, Client};

/// The next frame that holds a refusal.
async fn refusal(client: &mut Client) -> Value {
    loop {
        let frame = timeout(Duration::from_secs(30), client.socket.next()).await.unwrap().unwrap().unwrap();
        let sent: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        if sent.get("refusal").is_some() {
            return sent;
        }
    }
}

#[tokio::test]
async fn a_refusal_carries_its_code_message_and_reason() {
    let site = Site::new().await;
    let mut stranger = site.stranger().await;
    stranger.send(Request::Register { nickname: "x".into() }).await;
    let expected = json!({
        "type": "refused",
        "id": 2,
        "refusal": {"code": "bad-nickname", "message": "a nickname has 2 to 20 characters"},
        "reason": {"key": "nickname-length", "least": 2, "most": 20},
    });
    assert_eq!(refusal(&mut stranger).await, expected);

    let (mut white, _black) = site.duel(CHESS).await;
    white.send(white.moving("g1g3")).await;
    let sent = refusal(&mut white).await;
    assert_eq!(sent["refusal"], json!({"code": "illegal", "message": "the knight on g1 cannot move to g3"}));
    let cause = json!({"key": "piece-out-of-reach", "piece": {"key": "knight"}, "from": "g1", "to": "g3"});
    assert_eq!(sent["reason"], json!({"key": "against-rules", "cause": cause}));
}

#[tokio::test]
async fn closing_carries_a_reason() {
    let site = Site::new().await;
    let mut first = site.player("Mali").await;
    let _second = site.sign_in(first.secret.clone()).await;
    let expected = json!({
        "type": "closing",
        "refusal": {"code": "replaced", "message": "this account has connected from somewhere else"},
        "reason": {"key": "connection-replaced"},
    });
    assert_eq!(refusal(&mut first).await, expected);
}

#[tokio::test]
async fn a_host_learns_that_the_database_is_too_new() {
    let folder = tempfile::tempdir().unwrap();
    let database = rusqlite::Connection::open(folder.path().join("rooms.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 999).unwrap();
    let error = Server::start(Config::new(([127, 0, 0, 1], 0).into(), folder.path())).await.err().unwrap();
    assert!(matches!(error.reason(), HostingReason::HostDataTooNew { .. }), "{error}");
    assert_eq!(error.reason().to_string(), error.to_string());
}
