//! What a server's owner does: listing, renaming and banning players, and reading the metrics.

use std::io;
use std::net::TcpListener;
use std::path::Path;

use chatur_rules::{Reason, Side, Variant};
use chatur_server::protocol::{Ending, Occupant, RefusalCode, Reply, Request, Secret, VERSION};

use crate::client::{Client, blitz, play};
use crate::{Process, request, rooms};

/// What the command prints, or else why it refuses.
fn run(data: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = rooms(data).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) => Err(text(output.stderr)),
        other => panic!("{other:?}: {}", text(output.stderr)),
    }
}

#[tokio::test]
async fn a_running_server_follows_a_rename_and_a_ban() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), &[]);
    let (mut white, mut black) = server.duel().await;
    let Reply::RecoveryCode { code } = white.ok(Request::NewRecoveryCode).await else { panic!() };
    play(&mut white, &mut black, "e2e4 e7e5").await;

    assert_eq!(run(data.path(), &["rename", "WAN", " มะลิ  2 "]).unwrap(), "WAN is now มะลิ 2\n");
    black.until(|seen| matches!(&seen.room().seats[0].occupant, Occupant::Player { nickname, .. } if nickname == "มะลิ 2")).await;
    assert_eq!(white.now().await.account.as_ref().unwrap().nickname, "มะลิ 2");

    run(data.path(), &["ban", "มะลิ 2"]).unwrap();
    assert_eq!(white.closing().await, RefusalCode::Blocked);
    let Ending::Rated { outcome, .. } = black.ending().await else { panic!() };
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Black), Reason::Abandonment));
    let ranking = black.ok(Request::Leaderboard { variant: Variant::Chess, offset: 0 }).await;
    assert!(matches!(ranking, Reply::Leaderboard { page, .. } if page.total == 1));
    let (secret, mut again) = (white.vanish(), Client::connect(server.address).await);
    again.refused(Request::Hello { version: VERSION, secret: secret.clone() }, RefusalCode::Blocked).await;
    Client::sign_in(server.address, Secret::random())
        .await
        .refused(Request::Recover { code }, RefusalCode::Blocked)
        .await;

    let list = run(data.path(), &["players"]).unwrap();
    let rows: Vec<Vec<_>> = list.lines().skip(1).map(|line| line.split_whitespace().collect()).collect();
    assert_eq!([&rows[0][..4], &rows[0][5..]], [&["2", "1662", "1500", "1"][..], &["active", "Bo"]]);
    assert_eq!([&rows[1][..4], &rows[1][5..]], [&["1", "1176", "1500", "1"][..], &["banned", "มะลิ", "2"]]);
    assert_eq!(run(data.path(), &["players", "bO"]).unwrap().lines().count(), 2);

    run(data.path(), &["unban", "มะลิ 2"]).unwrap();
    assert_eq!(Client::sign_in(server.address, secret).await.me().ratings.chess.value, 1176);
}

#[test]
fn moderation_names_what_is_wrong_and_opens_an_older_database() {
    let data = tempfile::tempdir().unwrap();
    assert!(run(data.path(), &["players"]).unwrap_err().contains("there is no room server's database"));
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
    let released = include_bytes!("../../../server/tests/formats/1.sqlite");
    std::fs::write(data.path().join("rooms.sqlite"), released).unwrap();
    let before = run(data.path(), &["players"]).unwrap();
    for (arguments, cause) in [
        (&["ban", "Nobody"][..], "no player is called \"Nobody\""),
        (&["rename", "มะลิ", "ben"], "this nickname is taken"),
        (&["rename", "มะลิ", "x"], "2 to 20 characters"),
    ] {
        assert!(run(data.path(), arguments).unwrap_err().contains(cause), "{arguments:?}");
    }
    assert!(before.contains("1338") && run(data.path(), &["players"]).unwrap() == before, "{before}");
}

#[tokio::test]
async fn the_metrics_have_an_address_of_their_own() {
    let (data, address) =
        (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let server = Process::start(data.path(), &["--metrics", &address.port().to_string()]);
    let (mut white, mut black) = server.duel().await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let mut kit = Client::register(server.address, "Kit").await;
    kit.ok(Request::Watch { room: white.seen.room().id }).await;
    kit.ok(Request::QuickGame(blitz())).await;
    kit.refused(Request::Start, RefusalCode::NotInRoom).await;

    let text = io::read_to_string(request(address, "/metrics")).unwrap();
    for line in [
        "connections 3",
        "players_playing 2",
        "seeks 1",
        "watchers 1",
        "games_started_total 1",
        "refusals_total 1",
        "move_store_seconds_bucket{le=\"+Inf\"} 2",
    ] {
        assert!(text.contains(&format!("\nchatur_{line}\n")), "{line} in {text}");
    }
    assert!(io::read_to_string(request(server.address, "/metrics")).unwrap().starts_with("HTTP/1.1 404"));
}
