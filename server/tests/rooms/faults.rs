//! Lost connections, lost answers, restarts and a failing disk. `cli/tests/rooms.rs` kills a real process.

use std::time::Duration;

use chatur_rules::Side::{Black, White};
use chatur_rules::{Declaration, Reason};
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::*;
use chatur_server::{Server, StartError};
use tokio::time::{sleep, timeout};

use crate::client::{CHESS, play, start};
use crate::{Site, fetch, rated};

#[tokio::test]
async fn a_move_that_is_sent_again_is_applied_once() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let (game, opening) = (white.seen.game().id, white.moving("g1f3"));
    white.send(opening.clone()).await;
    black.until(|seen| seen.game().actions.len() == 1).await;
    let mut white = site.sign_in(white.vanish()).await;
    white.ok(opening.clone()).await;
    // Now the very same move is legal again, and still it must not be played.
    play(&mut black, &mut white, "g8f6 f3g1 f6g8").await;
    white.ok(opening).await;
    white.refused(Request::Move { game, seq: 0, uci: "e2e4".into() }, OutOfSync).await;
    white.refused(Request::Move { game, seq: 3, uci: "e2e4".into() }, OutOfSync).await;
    assert_eq!(black.now().await.game().actions, ["g1f3", "g8f6", "f3g1", "f6g8"]);
}

#[tokio::test]
async fn a_mate_that_is_sent_again_after_a_restart_is_rated_once() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "f2f3 e7e5 g2g4").await;
    let mate = black.moving("d8h4");
    black.ok(mate.clone()).await;
    black.ok(mate.clone()).await;
    let (too_late, secret) = (black.moving("a7a6"), black.vanish());
    drop(white);

    let site = site.restart().await;
    let mut black = site.sign_in(secret).await;
    black.ok(mate).await;
    black.refused(too_late, GameOver).await;
    black.ok(Request::Sync).await;
    let chess = black.me().ratings.chess;
    assert_eq!((chess.value, chess.wins, &black.seen.room), (1662, 1, &None));
}

#[tokio::test]
async fn coming_back_within_the_grace_brings_the_whole_game() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let secret = black.vanish();
    let away = white.until(|seen| !seen.room().seats[1].connected).await.room().seats[1].grace_ms;
    assert!((30_000..=60_000).contains(&away.unwrap()));
    white.ok(white.moving("g1f3")).await;
    white.declare(Declaration::OfferDraw).await;

    let black = site.sign_in(secret).await;
    let game = black.seen.game();
    assert_eq!(game.actions, ["e2e4", "e7e5", "g1f3", "white:offer-draw"]);
    assert_eq!((game.next_seq, game.clocks.unwrap().running), (1, Some(Black)));
    assert_eq!(white.now().await.room().seats[1].grace_ms, None);
}

#[tokio::test]
async fn a_new_network_takes_over_from_a_socket_that_never_closed() {
    let site = Site::with(|limits| limits.grace_5_ms = 0).await;
    let (mut stale, mut black) = site.duel(CHESS).await;
    let mut fresh = site.sign_in(stale.secret.clone()).await;
    assert_eq!(stale.closing().await, Replaced);
    drop(stale);
    play(&mut fresh, &mut black, "e2e4 e7e5").await;
    assert_eq!(black.seen.game().ending, None);
}

#[tokio::test]
async fn staying_away_past_the_grace_is_abandoning_and_the_game_can_be_fetched_later() {
    let site = Site::with(|limits| (limits.grace_10_ms, limits.grace_room_ms) = (100, 0)).await;
    let (mut white, mut black) = site.duel(Settings { time: TimeControl::Ten, ..CHESS }).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let (game, secret) = (black.seen.game().id, black.vanish());
    let ending = rated(Some(White), Reason::Abandonment, 162, -324);
    assert_eq!(white.ending().await, ending);
    white.until(|seen| seen.room().seats[1].left).await;

    let mut black = site.sign_in(secret).await;
    assert_eq!((black.me().ratings.chess.value, &black.seen.unsaved), (1176, &vec![game]));
    let record = fetch!(black, Request::Record { game }, Record.record);
    assert_eq!((record.summary.ending, record.actions[2].as_str()), (ending, "black:abandon"));
    black.ok(Request::Saved { game }).await;
    assert_eq!(site.sign_in(black.vanish()).await.seen.unsaved, []);
    assert_eq!(site.sign_in(white.vanish()).await.seen.unsaved, [game]);
}

#[tokio::test]
async fn a_player_who_falls_silent_counts_as_disconnected_while_one_who_answers_pings_does_not() {
    let site = Site::with(|limits| limits.silence_ms = 3000).await;
    let (mut white, _silent) = site.duel(CHESS).await;
    white.until(|seen| !seen.room().seats[1].connected).await;
    assert!(white.now().await.room().seats[0].connected);
}

#[tokio::test]
async fn losing_both_players_at_once_stops_the_clock_and_costs_neither() {
    let site = Site::with(|limits| limits.grace_5_ms = 1500).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let (white, _) = (white.vanish(), black.vanish());
    sleep(Duration::from_millis(1800)).await;

    let mut white = site.sign_in(white).await;
    assert_eq!((white.seen.game().ending, white.seen.game().clocks.unwrap().running), (None, None));
    assert_eq!(white.ending().await, Ending::Interrupted);
    let game = white.seen.game().id;
    assert_eq!(white.now().await.unsaved, [game]);
    assert_eq!(white.me().ratings.chess.value, 1500);
}

#[tokio::test]
async fn a_game_to_which_nobody_returns_after_a_restart_is_called_off() {
    let site = Site::with(|limits| limits.resume_ms = 0).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let game = white.seen.game().id;
    let (site, heard) = tokio::join!(site.restart(), async move { (white.closing().await, white.vanish()) });
    assert_eq!(heard.0, ShuttingDown);
    let mut white = site.sign_in(heard.1).await;
    assert_eq!(fetch!(white, Request::Record { game }, Record.record).summary.ending, Ending::Interrupted);
}

#[tokio::test]
async fn a_move_is_neither_acknowledged_nor_shown_until_it_is_stored() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let database = site.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    white.send(white.moving("e2e4")).await;
    assert!(timeout(Duration::from_millis(300), white.receive()).await.is_err());
    assert!(black.now().await.game().actions.is_empty());
    database.execute_batch("COMMIT").unwrap();
    assert_eq!(white.answer().await, Ok(Reply::Done));
    let step: String = database.query_row("SELECT step FROM journal", [], |row| row.get(0)).unwrap();
    assert!(step.contains("e2e4"));
}

#[tokio::test]
async fn a_failed_write_changes_nothing_and_can_be_tried_again() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let database = site.database();
    let fail = |when: &str, how: &str| {
        let sql =
            format!("CREATE TRIGGER fault BEFORE INSERT ON {when} BEGIN SELECT RAISE({how}, 'disk'); END");
        database.execute_batch(&sql).unwrap();
    };
    fail("journal", "ROLLBACK");
    white.refused(white.moving("f2f3"), Storage).await;
    database.execute_batch("DROP TRIGGER fault").unwrap();
    play(&mut white, &mut black, "f2f3 e7e5 g2g4").await;

    // The second of the two ratings fails, after the result and the first have been written.
    fail("ratings WHEN (SELECT count(*) FROM ratings) = 1", "ABORT");
    black.refused(black.moving("d8h4"), Storage).await;
    let count = |from: &str| -> u32 {
        database.query_row(&format!("SELECT count(*) FROM {from}"), [], |row| row.get(0)).unwrap()
    };
    assert_eq!(["ratings", "games WHERE ended_at", "journal"].map(count), [0, 0, 3]);
    assert_eq!(white.now().await.game().ending, None);
    database.execute_batch("DROP TRIGGER fault").unwrap();
    black.ok(black.moving("d8h4")).await;
    assert_eq!(["ratings", "games WHERE ended_at", "journal"].map(count), [2, 1, 0]);
}

#[tokio::test]
async fn a_damaged_game_does_not_keep_the_others_from_resuming() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let (mut one, mut two) = (site.player("One").await, site.player("Two").await);
    start(&mut [&mut one, &mut two], CHESS).await;
    play(&mut white, &mut black, "e2e4").await;
    play(&mut one, &mut two, "d2d4").await;
    site.database().execute_batch("UPDATE journal SET step = replace(step, 'd2d4', 'd2d8')").unwrap();
    let [white, _, one, _] = [white, black, one, two].map(|client| client.vanish());

    let site = site.restart().await;
    assert_eq!(site.sign_in(white).await.seen.game().actions, ["e2e4"]);
    site.sign_in(one).await.create(CHESS).await;
}

#[tokio::test]
async fn a_port_or_folder_that_cannot_be_used_is_named() {
    let site = Site::new().await;
    assert!(matches!(Server::start(site.config.clone()).await, Err(StartError::DataInUse(_))));

    let (folder, mut config) = (tempfile::tempdir().unwrap(), site.config.clone());
    (config.listen, config.data) = (site.address(), folder.path().into());
    assert!(matches!(Server::start(config.clone()).await, Err(StartError::Listen { .. })));

    let database = folder.path().join("rooms.sqlite");
    std::fs::write(&database, "a letter that someone saved under the wrong name").unwrap();
    assert!(matches!(Server::start(config).await, Err(StartError::Data { path, .. }) if path == database));
    assert!(std::fs::read_to_string(database).unwrap().starts_with("a letter"));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let site = Site::new().await;
    site.database().pragma_update(None, "user_version", 1000).unwrap();
    site.server.shut_down().await;
    let bytes = || std::fs::read(site.folder.path().join("rooms.sqlite")).unwrap();
    let before = bytes();
    let refusal = Server::start(site.config).await.err().unwrap().to_string();
    assert!(refusal.contains("a newer version"), "{refusal}");
    assert!(bytes() == before);
}
