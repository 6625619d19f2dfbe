//! Watching games.

use chatur_rules::{Declaration, Reason, Side};
use chatur_server::protocol::*;

use crate::client::{CARDS, CHESS, Client, blitz, play, start};
use crate::{Site, fetch, rated};

async fn open_games(player: &mut Client) -> Vec<OpenGame> {
    fetch!(player, Request::OpenGames { offset: 0 }, OpenGames.page).items
}

fn watched(client: &Client) -> &WatchedGame {
    client.seen.watched.as_ref().unwrap()
}

#[tokio::test]
async fn a_watcher_follows_a_game_to_its_end_and_into_the_rematch() {
    let site = Site::new().await;
    let (mut white, mut black) = site.quick_game(blitz()).await;
    play(&mut white, &mut black, "f2f3 e7e5").await;
    let mut kit = site.player("Kit").await;
    let [game] = &open_games(&mut kit).await[..] else { panic!() };
    assert_eq!(game.players.each_ref().map(|(name, _)| name.id), [white.id(), black.id()]);
    tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    kit.ok(Request::Watch { room: game.room }).await;
    assert_eq!(watched(&kit).actions, ["f2f3", "e7e5"]);
    assert!(watched(&kit).clocks.unwrap().white_ms + 100 <= black.seen.game().clocks.unwrap().white_ms);
    kit.refused(Request::Move { game: game.id, seq: 1, uci: "g2g4".into() }, RefusalCode::NoSuchGame).await;
    kit.refused(Request::Say { phrase: Phrase::Hello }, RefusalCode::NotInRoom).await;

    play(&mut white, &mut black, "g2g4 d8h4").await;
    kit.until(|seen| seen.watched.as_ref().unwrap().ending.is_some()).await;
    assert_eq!(watched(&kit).ending, Some(rated(Some(Side::Black), Reason::Checkmate, -162, 162)));
    assert_eq!((watched(&kit).actions.len(), open_games(&mut kit).await.len()), (4, 0));

    for player in [&mut white, &mut black] {
        player.ok(Request::Rematch { wanted: true }).await;
    }
    kit.until(|seen| seen.watched.as_ref().unwrap().about.players[0].0.id == black.id()).await;
    kit.ok(Request::Unwatch).await;
    play(&mut black, &mut white, "e2e4").await;
    assert_eq!(open_games(&mut kit).await.len(), 1);
    assert!(watched(&kit).actions.is_empty());
}

#[tokio::test]
async fn private_rooms_cards_and_those_who_block_are_not_watched() {
    let site = Site::with(|limits| limits.watchers_per_game = 1).await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let (mut kit, mut dealer) = (site.player("Kit").await, site.player("Dealer").await);
    start(&mut [&mut dealer], CARDS).await;
    kit.refused(Request::Watch { room: dealer.seen.room().id }, RefusalCode::NoSuchRoom).await;
    let room = white.seen.room().id;
    dealer.ok(Request::Watch { room }).await;
    kit.refused(Request::Watch { room }, RefusalCode::RoomFull).await;
    // A watch ends with its connection.
    let mut dealer = site.sign_in(dealer.vanish()).await;
    kit.ok(Request::Watch { room }).await;
    black.ok(Request::Block { player: dealer.id() }).await;
    assert_eq!(open_games(&mut dealer).await, []);
    dealer.refused(Request::Watch { room }, RefusalCode::NoSuchRoom).await;

    white.declare(Declaration::Resign).await;
    white.ok(Request::Challenge { game: blitz(), player: Some(black.id()) }).await;
    black.ok(Request::Join { room: white.seen.room().id }).await;
    assert_eq!((black.seen.room().phase, open_games(&mut kit).await), (Phase::Playing, vec![]));
    kit.refused(Request::Watch { room: black.seen.room().id }, RefusalCode::NoSuchRoom).await;
}

#[tokio::test]
async fn a_watcher_who_reads_nothing_holds_up_nobody() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(Settings { time: TimeControl::Sixty, ..CHESS }).await;
    let (mut deaf, mut kit) = (site.player("Deaf").await, site.player("Kit").await);
    let room = white.seen.room().id;
    kit.ok(Request::Watch { room }).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    // Each of these is answered with the whole game, until its buffers are full.
    for _ in 0..3_000 {
        deaf.send(Request::Watch { room }).await;
    }
    play(&mut white, &mut black, "g1f3 b8c6 f1b5 a7a6").await;
    kit.until(|seen| seen.watched.as_ref().unwrap().actions.len() == 6).await;
}
