//! Seeking, pairing and cancelling.

use chatur_rules::{Declaration, Reason, Side, Variant};
use chatur_server::protocol::*;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{CHESS, Client, blitz, by_colour, pair, play};
use crate::{Site, fetch, rated};

async fn seek(player: &mut Client) {
    player.ok(Request::QuickGame(blitz())).await;
}

async fn opponent(player: &mut Client) -> String {
    let room = player.until(|seen| seen.game.is_some()).await.room();
    let Occupant::Player { nickname, .. } = &room.seats[1 - usize::from(room.your_seat)].occupant else {
        panic!()
    };
    nickname.clone()
}

#[tokio::test]
async fn a_seek_is_answered_and_then_becomes_a_rated_game() {
    let site = Site::new().await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    seek(&mut wan).await;
    assert_eq!(wan.now().await.seek, Some(Pool::new(blitz(), 1)));
    assert_eq!(fetch!(bo, Request::Pools, Pools.pools), [Pool::new(blitz(), 1)]);

    let text = r#"{"id":9,"type":"quick-game","game":"chess","minutes":3,"incrementSeconds":2,"rated":true}"#;
    bo.socket.send(Message::text(text)).await.unwrap();
    assert_eq!(bo.receive().await, ServerMessage::Reply { id: 9, reply: Reply::Done });
    assert!(
        matches!(bo.receive().await, ServerMessage::Event { event: Event::Room { room } } if room.phase == Phase::Playing)
    );
    assert!(matches!(bo.receive().await, ServerMessage::Event { event: Event::Game { .. } }));
    assert_eq!(bo.seen.terms, [blitz().terms(RoomKind::Quick)]);
    assert_eq!(bo.seen.game().clocks.unwrap().black_ms, 180_000);
    assert_eq!(fetch!(bo, Request::Pools, Pools.pools), []);

    let (mut white, mut black) = by_colour(wan, bo).await;
    play(&mut white, &mut black, "f2f3 e7e5 g2g4 d8h4").await;
    assert_eq!(white.ending().await, rated(Some(Side::Black), Reason::Checkmate, -162, 162));
    white.seen.terms.clear();
    white.ok(Request::Games { player: white.id(), offset: 0 }).await;
    assert_eq!(white.seen.terms, [blitz().terms(RoomKind::Quick)]);
}

#[tokio::test]
async fn only_the_same_game_time_and_stakes_are_paired() {
    let site = Site::new().await;
    let others = [(Variant::Makruk, 3, 2, true), (Variant::Chess, 5, 3, true), (Variant::Chess, 3, 2, false)];
    let mut players = vec![site.player("Wan").await];
    seek(&mut players[0]).await;
    for (number, (game, minutes, increment, is_rated)) in others.into_iter().enumerate() {
        let mut player = site.player(&format!("Other {number}")).await;
        player.ok(Request::QuickGame(QuickGame::new(game, minutes, increment, is_rated))).await;
        assert_eq!(player.now().await.seek.unwrap().waiting, 1);
        players.push(player);
    }
    for (minutes, increment) in [(3, 0), (0, 0), (u32::MAX, u32::MAX)] {
        let game = QuickGame::new(Variant::Chess, minutes, increment, true);
        players[0].refused(Request::QuickGame(game), RefusalCode::BadSettings).await;
    }
    assert_eq!(fetch!(players[0], Request::Pools, Pools.pools).len(), 4);
}

#[tokio::test]
async fn the_nearest_rating_within_range_is_paired() {
    let site = Site::with(|limits| limits.seek_widening = 0).await;
    let mut waiting = Vec::new();
    for (nickname, rating) in [("Far", 2100), ("Low", 1380), ("Near", 1560)] {
        waiting.push(site.rated_player(nickname, rating).await);
        seek(waiting.last_mut().unwrap()).await;
    }
    waiting[0].until(|seen| seen.seek.is_some_and(|pool| pool.waiting == 3)).await;
    let mut new = site.player("New").await;
    seek(&mut new).await;
    assert_eq!(opponent(&mut new).await, "Near");
    waiting[0].until(|seen| seen.seek.is_some_and(|pool| pool.waiting == 2)).await;
}

#[tokio::test]
async fn the_range_widens_but_never_over_a_block() {
    let site = Site::with(|limits| limits.seek_widening = 1_000).await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    // Wan's seek is older than the block, and so does not know of it.
    seek(&mut wan).await;
    bo.ok(Request::Block { player: wan.id() }).await;
    seek(&mut bo).await;
    let mut master = site.rated_player("Master", 2400).await;
    seek(&mut master).await;
    assert_eq!(master.until(|seen| seen.seek.is_some()).await.seek.unwrap().waiting, 3);
    assert_eq!(opponent(&mut master).await, "Wan");

    // A block counts at once for a seek that waits, and so does its end.
    let mut kit = site.player("Kit").await;
    bo.ok(Request::Block { player: kit.id() }).await;
    seek(&mut kit).await;
    assert_eq!(kit.now().await.seek.unwrap().waiting, 2);
    bo.ok(Request::Unblock { player: kit.id() }).await;
    assert_eq!(opponent(&mut kit).await, "Bo");
}

#[tokio::test]
async fn a_seek_ends_with_its_connection_or_a_seat() {
    let site = Site::new().await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    seek(&mut wan).await;
    let mut wan = site.sign_in(wan.vanish()).await;
    assert_eq!(fetch!(wan, Request::Pools, Pools.pools), []);

    let private = bo.create(Settings { access: Access::Private, ..CHESS }).await;
    bo.refused(Request::QuickGame(blitz()), RefusalCode::AlreadyInRoom).await;
    seek(&mut wan).await;
    wan.refused(Request::Join { room: private }, RefusalCode::PrivateRoom).await;
    assert!(wan.seen.seek.is_some());
    wan.ok(Request::JoinByCode { code: bo.seen.room().code.clone() }).await;
    assert_eq!(fetch!(wan, Request::Pools, Pools.pools), []);

    wan.leave().await;
    seek(&mut wan).await;
    wan.ok(Request::DeleteAccount).await;
    assert_eq!(fetch!(bo, Request::Pools, Pools.pools), []);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_cancel_that_races_a_pairing_gives_one_of_the_two_and_colours_are_drawn() {
    let site = Site::with(|limits| limits.rooms_per_hour = 1_000).await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    let (mut cancelled, mut games, mut as_white) = (0, 0, 0);
    for round in 0..120 {
        (wan.seen.game, bo.seen.game) = (None, None);
        seek(&mut wan).await;
        // From well before Bo's seek to well after it.
        let is_early = round % 10 == 0;
        if !is_early {
            bo.send(Request::QuickGame(blitz())).await;
        }
        if round % 2 == 1 {
            bo.answer().await.unwrap();
        }
        let answer = wan.ask(Request::CancelSeek).await;
        if is_early {
            seek(&mut bo).await;
        } else if round % 2 == 0 {
            bo.answer().await.unwrap();
        }
        if let Err(refusal) = answer {
            assert_eq!((refusal.code, wan.seen.room().phase), (RefusalCode::AlreadyStarted, Phase::Playing));
            assert_eq!(opponent(&mut bo).await, "Wan");
            (games, as_white) = (games + 1, as_white + u32::from(wan.seen.game().your_side == Side::White));
            wan.leave().await;
            bo.leave().await;
        } else {
            bo.ok(Request::CancelSeek).await;
            assert!(wan.now().await.game.is_none() && bo.seen.game.is_none());
            cancelled += 1;
        }
    }
    assert!(cancelled > 0 && 0 < as_white && as_white < games, "{cancelled} {as_white} {games}");
}

#[tokio::test]
async fn a_first_move_that_never_comes_calls_the_game_off() {
    let site = Site::with(|limits| limits.first_move_ms = 1_500).await;
    let (mut white, mut black) = site.quick_game(blitz()).await;
    assert_eq!(
        black.seen.turn_limit.map(|limit| (limit.limit_ms, limit.overdue.unwrap().0)),
        Some((1_500, 0))
    );
    assert_eq!(black.ending().await, Ending::NeverMoved);
    white.ending().await;

    let (mut white, mut black) = pair(white, black, blitz()).await;
    play(&mut white, &mut black, "e2e4").await;
    assert_eq!(white.now().await.turn_limit.unwrap().overdue.unwrap().0, 1);
    assert_eq!(white.ending().await, Ending::NeverMoved);
    black.ending().await;

    let (mut white, mut black) = pair(white, black, blitz()).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
    assert_eq!(white.seen.turn_limit, None);
    tokio::time::sleep(std::time::Duration::from_millis(1_700)).await;
    white.declare(Declaration::Resign).await;
    assert_eq!(white.ending().await, rated(Some(Side::Black), Reason::Resignation, -162, 162));
}

#[tokio::test]
async fn a_casual_game_changes_no_rating_even_when_abandoned() {
    let site = Site::new().await;
    let (mut white, mut black) = site.quick_game(QuickGame::new(Variant::Makruk, 10, 0, false)).await;
    play(&mut white, &mut black, "e3e4 d6d5").await;
    assert_eq!((white.seen.room().leave_cost, white.seen.room().seats[0].stakes), (0, None));
    white.leave().await;
    assert_eq!(black.ending().await, rated(Some(Side::Black), Reason::Abandonment, 0, 0));
    assert_eq!(black.now().await.unsaved.len(), 1);
    let profile = fetch!(black, Request::Profile { player: black.id() }, Profile.profile);
    assert_eq!((profile.player.ratings.makruk.wins, profile.makruk_history.len()), (0, 0));
    assert_eq!(
        fetch!(black, Request::Leaderboard { variant: Variant::Makruk, offset: 0 }, Leaderboard.page).total,
        0
    );
}

#[tokio::test]
async fn a_pair_whose_game_cannot_be_stored_waits_for_it() {
    let site = Site::new().await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    let full = "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT raise(FAIL, 'full'); END";
    site.database().execute_batch(full).unwrap();
    seek(&mut wan).await;
    seek(&mut bo).await;
    assert_eq!(wan.until(|seen| seen.room.is_some()).await.room().phase, Phase::Waiting);
    site.database().execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(opponent(&mut wan).await, "Bo");
}
