use chatur_rules::{Declaration, Variant};
use chatur_server::protocol::*;

use crate::client::{CHESS, Client, play, start};
use crate::{Site, fetch};

async fn relations(client: &mut Client) -> Vec<Relation> {
    client.now().await.contacts.iter().map(|contact| contact.relation).collect()
}

async fn search(client: &mut Client, text: &str, online_only: bool, offset: u32) -> Page<Player> {
    fetch!(client, Request::Players { search: text.into(), online_only, offset }, Players.page)
}

#[tokio::test]
async fn friends_ask_accept_and_see_each_other_come_and_go() {
    let site = Site::new().await;
    let (mut ann, mut bob, mut cat) =
        (site.player("Ann").await, site.player("Bob").await, site.player("Cat").await);
    ann.refused(Request::AddFriend { player: ann.id() }, RefusalCode::Yourself).await;
    ann.refused(Request::AddFriend { player: PlayerId(999) }, RefusalCode::NoSuchPlayer).await;
    // Asking twice is not accepting.
    ann.ok(Request::AddFriend { player: bob.id() }).await;
    ann.ok(Request::AddFriend { player: bob.id() }).await;
    assert_eq!(relations(&mut ann).await, [Relation::RequestSent]);
    assert_eq!(relations(&mut bob).await, [Relation::RequestReceived]);
    bob.ok(Request::AddFriend { player: ann.id() }).await;
    assert_eq!(relations(&mut ann).await, [Relation::Friend]);
    assert_eq!(ann.seen.contacts[0].presence, Presence::Online);

    start(&mut [&mut bob, &mut cat], CHESS).await;
    ann.until(|seen| seen.contacts[0].presence == Presence::Playing).await;
    let secret = bob.vanish();
    ann.until(|seen| seen.contacts[0].presence == Presence::Offline).await;
    let mut bob = site.sign_in(secret).await;
    assert_eq!(ann.now().await.contacts[0].presence, Presence::Playing);
    bob.leave().await;
    assert_eq!(ann.now().await.contacts[0].presence, Presence::Online);

    bob.ok(Request::RemoveFriend { player: ann.id() }).await;
    assert_eq!(relations(&mut ann).await, []);
}

#[tokio::test]
async fn blocking_keeps_two_players_apart_in_both_directions() {
    let site = Site::new().await;
    let (mut ann, mut pest) = (site.player("Ann").await, site.player("Pest").await);
    let room = pest.create(CHESS).await;
    pest.ok(Request::AddFriend { player: ann.id() }).await;
    pest.ok(Request::Invite { player: ann.id() }).await;
    ann.ok(Request::Block { player: pest.id() }).await;
    assert_eq!(relations(&mut ann).await, [Relation::Blocked]);
    assert_eq!(relations(&mut pest).await, []);
    assert!(ann.seen.invitations.is_empty());

    // Nothing that the blocked player does lifts the block.
    pest.ok(Request::RemoveFriend { player: ann.id() }).await;
    pest.ok(Request::Unblock { player: ann.id() }).await;
    pest.refused(Request::AddFriend { player: ann.id() }, RefusalCode::Blocked).await;
    pest.refused(Request::Invite { player: ann.id() }, RefusalCode::Blocked).await;
    ann.refused(Request::Join { room }, RefusalCode::Blocked).await;
    pest.leave().await;
    let room = ann.create(CHESS).await;
    assert_eq!(
        fetch!(pest, Request::Lobby { filter: LobbyFilter::default(), offset: 0 }, Lobby.page).total,
        0
    );
    pest.refused(Request::Join { room }, RefusalCode::Blocked).await;

    ann.ok(Request::Unblock { player: pest.id() }).await;
    pest.ok(Request::Join { room }).await;
}

#[tokio::test]
async fn players_and_the_lobby_come_in_pages() {
    let site = Site::new().await;
    let mut seeker = site.player("Seeker").await;
    let (mut hosts, mut rooms) = (Vec::new(), Vec::new());
    for number in 0..27 {
        let mut host = site.player(&format!("Host {number:02}")).await;
        rooms.insert(0, host.create(CHESS).await);
        hosts.push(host);
    }
    let first = search(&mut seeker, "", false, 0).await;
    assert_eq!((first.items.len(), first.total, first.next), (25, 27, Some(25)));
    let last = search(&mut seeker, "hOST", false, 25).await;
    assert_eq!((last.items[1].nickname.as_str(), last.next), ("Host 26", None));
    assert_eq!(search(&mut seeker, "", false, u32::MAX).await.items, []);
    assert_eq!(search(&mut seeker, "st 1", false, 0).await.total, 10);

    let mut listed = Vec::new();
    for offset in [0, 25] {
        let page = fetch!(seeker, Request::Lobby { filter: LobbyFilter::default(), offset }, Lobby.page);
        listed.extend(page.items.iter().map(|listing| listing.id));
    }
    assert_eq!(listed, rooms);

    hosts.truncate(3);
    while site.server.players_online() > 4 {
        seeker.now().await;
    }
    assert_eq!(search(&mut seeker, "", true, 0).await.total, 3);
}

#[tokio::test]
async fn the_leaderboard_and_profiles_follow_rated_games() {
    let site = Site::new().await;
    let (mut wan, mut bo) = site.duel(CHESS).await;
    play(&mut wan, &mut bo, "e2e4 e7e5").await;
    wan.declare(Declaration::Resign).await;
    start(&mut [&mut wan, &mut bo], CHESS).await;
    play(&mut wan, &mut bo, "d2d4 d7d5").await;
    wan.declare(Declaration::OfferDraw).await;
    bo.declare(Declaration::AcceptDraw).await;

    let mut visitor = site.player("Visitor").await;
    let profile = fetch!(visitor, Request::Profile { player: bo.id() }, Profile.profile);
    let graph: Vec<_> = profile.chess_history.iter().map(|point| (point.rating, point.change)).collect();
    assert_eq!(graph, [(1662, 162), (1577, -85)]);
    assert_eq!(profile.makruk_history, []);
    let chess = profile.player.ratings.chess;
    assert_eq!((chess.value, chess.wins, chess.draws, chess.losses), (1577, 1, 1, 0));

    let leaders = |variant| Request::Leaderboard { variant, offset: 0 };
    let Reply::Leaderboard { page, your_rank } = wan.ok(leaders(Variant::Chess)).await else { panic!() };
    let ranks: Vec<_> = page.items.iter().map(|line| (line.rank, line.player.nickname.as_str())).collect();
    assert_eq!((ranks, your_rank), (vec![(1, "Bo"), (2, "Wan")], Some(2)));
    assert_eq!(fetch!(visitor, leaders(Variant::Chess), Leaderboard.your_rank), None);
    assert_eq!(fetch!(wan, leaders(Variant::Makruk), Leaderboard.page).total, 0);

    let games = fetch!(visitor, Request::Games { player: bo.id(), offset: 0 }, Games.page).items;
    assert_eq!(games.iter().map(|game| game.black.rating).collect::<Vec<_>>(), [1662, 1500]);
}
