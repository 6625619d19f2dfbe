//! Who pays when a game does not go on: the player who is away or idle, and never one whom the server failed.

use std::time::Duration;

use chatur_rules::Side::{Black, White};
use chatur_rules::{Declaration, Reason};
use chatur_server::protocol::*;
use tokio::time::sleep;

use crate::client::{CARDS, CHESS, play, start};
use crate::{Site, rated};

const UNLIMITED: Settings = Settings { time: TimeControl::Unlimited, ..CHESS };

#[tokio::test]
async fn a_players_own_reconnect_does_not_excuse_an_opponent_who_has_gone() {
    let site = Site::with(|limits| limits.grace_5_ms = 4000).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    drop(black);
    white.until(|seen| !seen.room().seats[1].connected).await;
    let secret = white.vanish();
    while site.server.players_online() > 0 {
        sleep(Duration::from_millis(5)).await;
    }
    let mut white = site.sign_in(secret).await;
    assert_eq!(white.ending().await, rated(Some(White), Reason::Abandonment, 162, -324));
}

#[tokio::test]
async fn a_player_heard_after_the_other_went_proves_that_there_was_no_outage() {
    let site = Site::with(|limits| limits.grace_5_ms = 3500).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    drop(black);
    white.until(|seen| !seen.room().seats[1].connected).await;
    sleep(Duration::from_millis(2200)).await;
    white.now().await;
    let secret = white.vanish();
    sleep(Duration::from_millis(2000)).await;
    assert_eq!(site.sign_in(secret).await.ending().await, rated(Some(White), Reason::Abandonment, 162, -324));
}

#[tokio::test]
async fn after_a_restart_leaving_an_absent_opponent_is_free_until_they_are_back() {
    for is_back in [false, true] {
        let site = Site::new().await;
        let (mut white, mut black) = site.duel(CHESS).await;
        play(&mut white, &mut black, "e2e4 e7e5").await;
        let (white, black) = (white.vanish(), black.vanish());
        let site = site.restart().await;
        let mut white = site.sign_in(white).await;
        let _black = if is_back { Some(site.sign_in(black).await) } else { None };
        let cost = if is_back { -324 } else { 0 };
        assert_eq!(white.now().await.room().leave_cost, cost);
        white.leave().await;
        assert_eq!(white.me().ratings.chess.value, 1500 + cost);
    }
}

#[tokio::test]
async fn the_clock_stands_while_a_move_cannot_be_stored() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    let full = "CREATE TRIGGER fault BEFORE INSERT ON journal BEGIN SELECT RAISE(ROLLBACK, 'disk'); END";
    site.database().execute_batch(full).unwrap();
    black.refused(black.declaring(Declaration::OfferDraw), RefusalCode::Storage).await;
    assert_eq!(black.seen.game().clocks.unwrap().running, Some(White));
    white.refused(white.moving("g1f3"), RefusalCode::Storage).await;
    let stopped = black.now().await.game().clocks.unwrap();
    assert_eq!(stopped.running, None);

    sleep(Duration::from_millis(50)).await;
    site.database().execute_batch("DROP TRIGGER fault").unwrap();
    white.ok(white.moving("g1f3")).await;
    let clocks = white.seen.game().clocks.unwrap();
    assert_eq!((clocks.white_ms, clocks.running), (stopped.white_ms, Some(Black)));
}

#[tokio::test]
async fn a_player_who_never_moves_in_an_unlimited_game_is_warned_and_loses_on_time() {
    let site = Site::with(|limits| limits.turn_unlimited_ms = 2400).await;
    let (mut white, mut black) = site.duel(UNLIMITED).await;
    assert_eq!(white.seen.turn_limit, Some(TurnLimit::new(2400, None)));
    play(&mut white, &mut black, "e2e4 e7e5 g1f3").await;
    let is_black_warned =
        |seen: &crate::client::Seen| matches!(seen.turn_limit.and_then(|limit| limit.overdue), Some((1, _)));
    assert!(white.until(is_black_warned).await.game().ending.is_none());
    assert_eq!(white.ending().await, rated(Some(White), Reason::Timeout, 162, -162));
}

#[tokio::test]
async fn the_computer_takes_an_idle_seat_in_card_chess_but_not_the_last_persons() {
    let site = Site::with(|limits| limits.turn_cards_ms = 200).await;
    let (mut idle, mut other) = (site.player("Idle").await, site.player("Other").await);
    start(&mut [&mut idle, &mut other], CARDS).await;
    other.until(|seen| seen.room().seats[0].left && seen.cards().view.turns_played == 1).await;
    sleep(Duration::from_millis(500)).await;
    assert!(other.now().await.room.is_some() && idle.now().await.room.is_none());
}

#[tokio::test]
async fn whoever_has_seen_an_ending_has_all_that_follows_from_it() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    white.ok(Request::AddFriend { player: black.id() }).await;
    black.ok(Request::AddFriend { player: white.id() }).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    black.send(black.declaring(Declaration::Resign)).await;
    white.ending().await;
    assert_eq!([white.me(), &white.seen.contacts[0]].map(|one| one.ratings.chess.value), [1662, 1338]);
    let game = white.seen.game().id;
    assert_eq!(white.now().await.unsaved, [game]);
}
