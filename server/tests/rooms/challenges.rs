//! Challenges, a room's options, phrases, and what a client of the first release gets of them.

use chatur_rules::{Side, Variant};
use chatur_server::protocol::*;

use crate::client::{CARDS, CHESS, Client, blitz, by_colour, play, start};
use crate::{Site, fetch};

fn with(settings: Settings, change: impl FnOnce(&mut RoomOptions)) -> Request {
    let mut options = RoomOptions::default();
    change(&mut options);
    Request::CreateRoomWith { settings, options }
}

fn challenge(player: Option<&Client>) -> Request {
    Request::Challenge { game: blitz(), player: player.map(Client::id) }
}

async fn lobby(player: &mut Client) -> u32 {
    fetch!(player, Request::Lobby { filter: LobbyFilter::default(), offset: 0 }, Lobby.page).total
}

async fn first_release(site: &Site, nickname: &str) -> Client {
    let mut client = Client::connect(site.address()).await;
    client.is_first_release = true;
    client.hello().await;
    client.ok(Request::Register { nickname: nickname.into() }).await;
    client
}

#[tokio::test]
async fn a_challenge_is_unlisted_and_starts_when_accepted_or_ends_when_declined() {
    let site = Site::new().await;
    let (mut wan, mut bo, mut kit) =
        (site.player("Wan").await, site.player("Bo").await, site.player("Kit").await);
    wan.ok(challenge(Some(&bo))).await;
    let room = bo.now().await.invitations[0].id;
    assert_eq!(bo.seen.terms, [blitz().terms(RoomKind::Challenge)]);
    assert_eq!(lobby(&mut kit).await, 0);
    kit.refused(Request::Join { room }, RefusalCode::PrivateRoom).await;
    kit.ok(Request::DeclineInvitation { room }).await;
    assert!(wan.now().await.room.is_some());
    bo.ok(Request::DeclineInvitation { room }).await;
    assert_eq!((wan.now().await.exit, bo.now().await.invitations.len()), (Some(RoomExit::Closed), 0));

    kit.ok(Request::Block { player: wan.id() }).await;
    wan.refused(challenge(Some(&kit)), RefusalCode::Blocked).await;
    wan.refused(challenge(Some(&wan)), RefusalCode::Yourself).await;
    wan.ok(challenge(Some(&bo))).await;
    bo.ok(Request::Join { room: wan.seen.room().id }).await;
    assert_eq!(bo.seen.room().phase, Phase::Playing);
    let (mut white, mut black) = by_colour(wan, bo).await;
    play(&mut white, &mut black, "e2e4 e7e5").await;
}

#[tokio::test]
async fn a_link_waits_for_a_challenger_who_is_away() {
    let site = Site::with(|limits| limits.grace_room_ms = 1).await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    wan.ok(challenge(None)).await;
    let (code, secret) = (wan.seen.room().code.clone(), wan.vanish());
    while site.server.players_online() > 1 {
        bo.now().await;
    }
    bo.ok(Request::JoinByCode { code }).await;
    assert_eq!(bo.seen.room().phase, Phase::Waiting);
    let (white, _black) = by_colour(site.sign_in(secret).await, bo).await;
    assert_eq!(white.seen.game().clocks.unwrap().running, Some(Side::White));
}

#[tokio::test]
async fn a_room_takes_an_increment_a_casual_game_and_random_colours() {
    let site = Site::new().await;
    let (mut wan, mut bo) = (site.player("Wan").await, site.player("Bo").await);
    let unlimited = Settings { time: TimeControl::Unlimited, ..CHESS };
    for request in [
        with(CHESS, |options| options.increment_seconds = 61),
        with(unlimited, |options| options.increment_seconds = 1),
        with(CARDS, |options| options.random_colours = true),
    ] {
        wan.refused(request, RefusalCode::BadSettings).await;
    }
    let mut sides = Vec::new();
    while !Side::ALL.iter().all(|side| sides.contains(side)) {
        wan.ok(with(CHESS, |it| (it.increment_seconds, it.rated, it.random_colours) = (5, false, true)))
            .await;
        assert_eq!(lobby(&mut bo).await, 1);
        let terms = bo.seen.terms[0];
        assert_eq!((terms.minutes, terms.increment_seconds, terms.rated), (Some(5), 5, false));
        bo.ok(Request::Join { room: wan.seen.room().id }).await;
        wan.ready().await;
        bo.ready().await;
        wan.ok(Request::Start).await;
        assert_eq!(wan.seen.turn_limit, None);
        sides.push(wan.seen.game().your_side);
        wan.leave().await;
    }
}

#[tokio::test]
async fn phrases_are_limited_and_stop_at_a_block() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    let say = |phrase| Request::Say { phrase };
    white.ok(say(Phrase::GoodLuck)).await;
    black.ok(say(Phrase::Thanks)).await;
    assert_eq!(white.now().await.said, [(0, Phrase::GoodLuck), (1, Phrase::Thanks)]);
    black.ok(Request::Block { player: white.id() }).await;
    for _ in 0..3 {
        white.ok(say(Phrase::Hello)).await;
    }
    white.refused(say(Phrase::Hello), RefusalCode::TooFast).await;
    assert_eq!(black.now().await.said.len(), 2);
}

#[tokio::test]
async fn the_first_release_is_shown_no_room_that_its_settings_would_misdescribe() {
    let site = Site::new().await;
    let (mut old, mut wan) = (first_release(&site, "Old").await, site.player("Wan").await);
    for request in
        [with(CHESS, |options| options.increment_seconds = 3), with(CHESS, |options| options.rated = false)]
    {
        wan.ok(request).await;
        assert_eq!((lobby(&mut old).await, lobby(&mut wan).await), (0, 1));
        old.refused(Request::JoinByCode { code: wan.seen.room().code.clone() }, RefusalCode::WrongVersion)
            .await;
        wan.refused(Request::Invite { player: old.id() }, RefusalCode::WrongVersion).await;
        wan.leave().await;
    }
    wan.refused(challenge(Some(&old)), RefusalCode::WrongVersion).await;
    assert!(wan.seen.room.is_none());

    wan.ok(Request::Challenge { game: QuickGame::new(Variant::Chess, 10, 0, true), player: Some(old.id()) })
        .await;
    assert_eq!(old.now().await.invitations[0].settings.time, TimeControl::Ten);
    wan.leave().await;
    start(&mut [&mut wan, &mut old], CHESS).await;
    wan.ok(Request::Say { phrase: Phrase::Hello }).await;
    assert_eq!((wan.seen.said.len(), old.now().await.said.len()), (1, 0));
}
