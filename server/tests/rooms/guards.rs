//! The limits, and what a faulty client can and cannot do to others.

use chatur_server::Limits;
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::*;
use futures_util::SinkExt;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::Site;
use crate::client::{CHESS, Client, play};

async fn refusal_of(client: &mut Client, frame: Message) -> (Option<u32>, RefusalCode) {
    client.socket.send(frame).await.unwrap();
    match client.verdict().await {
        ServerMessage::Refused { id, refusal } => (id, refusal.code),
        other => panic!("unexpected {other:?}"),
    }
}

#[tokio::test]
async fn a_malformed_message_is_refused_and_the_game_goes_on() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    for (text, id) in [
        ("", None),
        ("not json", None),
        ("null", None),
        (&"[".repeat(2000), None),
        (r#"{"type":"ping"}"#, None),
        (r#"{"id":-1,"type":"ping"}"#, None),
        (r#"{"id":5}"#, Some(5)),
        (r#"{"id":6,"type":"fly"}"#, Some(6)),
        (r#"{"id":7,"type":"move","game":1}"#, Some(7)),
        (r#"{"id":8,"type":"clear-seat","seat":1e99}"#, Some(8)),
        (r#"{"id":9,"type":"declare","game":1,"seq":0,"declaration":"timeout"}"#, Some(9)),
        (
            r#"{"id":10,"type":"card-action","game":1,"seq":0,"action":{"type":"play","move":"pass","slot":7}}"#,
            Some(10),
        ),
    ] {
        assert_eq!(refusal_of(&mut white, Message::text(text)).await, (id, Malformed), "{text}");
    }
    assert_eq!(refusal_of(&mut white, Message::binary(vec![0xff])).await, (None, Malformed));
    play(&mut white, &mut black, "e2e4 e7e5").await;
}

#[tokio::test]
async fn a_large_message_is_refused_and_a_huge_one_ends_the_connection() {
    let site = Site::new().await;
    let mut client = site.player("Wordy").await;
    let search = |length| Request::Players { search: "x".repeat(length), online_only: false, offset: 0 };
    client.ok(search(1900)).await;
    client.refused(search(2100), TooLarge).await;
    client.send(search(20_000)).await;
    assert_eq!(client.closing().await, TooLarge);
}

#[tokio::test]
async fn a_flood_is_refused_and_then_cut_off() {
    let site = Site::with(|limits| (limits.message_burst, limits.messages_per_second) = (5, 0)).await;
    let mut flooder = site.stranger().await;
    for _ in 0..4 {
        flooder.ok(Request::Ping).await;
    }
    for _ in 0..5 {
        flooder.refused(Request::Ping, TooFast).await;
    }
    flooder.send(Request::Ping).await;
    assert_eq!(flooder.closing().await, TooFast);
    site.player("Calm").await.ok(Request::Ping).await;
}

#[tokio::test]
async fn a_client_that_does_not_read_is_dropped_and_holds_nobody_up() {
    let site = Site::with(|limits| (limits.unread_bytes, limits.silence_ms) = (16_384, 600_000)).await;
    let (mut host, mut deaf) = (site.player("Host").await, site.player("Deaf").await);
    deaf.ok(Request::Join { room: host.create(CHESS).await }).await;
    let mut rounds = 0;
    while host.seen.room().seats[1].connected || rounds == 0 {
        host.ok(Request::Ready { ready: false, lineup: 0 }).await;
        rounds += 1;
        assert!(rounds < 10_000, "the server keeps all that the client does not read");
    }
    assert_eq!(site.sign_in(deaf.vanish()).await.seen.room().your_seat, 1);
}

#[tokio::test]
async fn new_accounts_are_limited_by_address_and_only_a_proxy_may_name_it() {
    async fn register(site: &Site, forwarded_for: &str, nickname: &str) -> Option<RefusalCode> {
        let mut client = Client::connect_as(site.address(), Some(forwarded_for)).await;
        client.hello().await;
        client.ask(Request::Register { nickname: nickname.into() }).await.err().map(|refusal| refusal.code)
    }
    let direct = Site::with(|limits| limits.accounts_per_hour = 2).await;
    assert_eq!(register(&direct, "192.0.2.1", "One").await, None);
    assert_eq!(register(&direct, "192.0.2.1", "One").await, Some(NicknameTaken));
    assert_eq!(register(&direct, "192.0.2.2", "Two").await, None);
    assert_eq!(register(&direct, "192.0.2.3", "Three").await, Some(TooManyAccounts));

    let proxied =
        Site::configured(|config| (config.behind_proxy, config.limits.accounts_per_hour) = (true, 1)).await;
    assert_eq!(register(&proxied, "192.0.2.1", "One").await, None);
    assert_eq!(register(&proxied, "192.0.2.9, 192.0.2.1", "Two").await, Some(TooManyAccounts));
    assert_eq!(register(&proxied, "2001:db8::1", "Two").await, None);
    assert_eq!(register(&proxied, "2001:db8::2", "Three").await, Some(TooManyAccounts));
}

#[tokio::test]
async fn guesses_at_codes_are_limited_by_account_and_by_address() {
    let site =
        Site::with(|limits| (limits.guesses_per_hour, limits.guesses_per_address_per_hour) = (2, 3)).await;
    let (mut host, mut one, mut two) =
        (site.player("Host").await, site.player("One").await, site.player("Two").await);
    host.create(Settings { access: Access::Private, ..CHESS }).await;
    let right = Request::JoinByCode { code: host.seen.room().code.clone() };
    let wrong = Request::JoinByCode { code: "000000".into() };
    for _ in 0..4 {
        one.ok(right.clone()).await;
        one.leave().await;
    }
    one.refused(wrong.clone(), WrongCode).await;
    one.refused(wrong.clone(), WrongCode).await;
    one.refused(right.clone(), TooManyGuesses).await;
    two.refused(wrong, WrongCode).await;
    two.refused(right, TooManyGuesses).await;
    site.stranger().await.refused(Request::Recover { code: "guess".into() }, TooManyGuesses).await;
}

#[tokio::test]
async fn rooms_are_limited_by_account_and_in_all() {
    let site = Site::with(|limits| (limits.rooms_per_hour, limits.rooms) = (2, 1)).await;
    let (mut one, mut two) = (site.player("One").await, site.player("Two").await);
    for _ in 0..2 {
        one.create(CHESS).await;
        one.leave().await;
    }
    one.refused(Request::CreateRoom { settings: CHESS }, TooManyRooms).await;
    two.create(CHESS).await;
    site.player("Three").await.refused(Request::CreateRoom { settings: CHESS }, ServerFull).await;
}

#[tokio::test]
async fn invitations_and_friend_requests_are_limited() {
    let site = Site::with(|limits| {
        (limits.invitations_per_room, limits.invitations_per_player) = (1, 1);
        (limits.invitations_per_hour, limits.contacts) = (3, 1);
    })
    .await;
    let (mut host, mut rival) = (site.player("Host").await, site.player("Rival").await);
    let (ann, bob) = (site.player("Ann").await.id(), site.player("Bob").await.id());
    host.create(CHESS).await;
    rival.create(CHESS).await;
    host.ok(Request::Invite { player: ann }).await;
    host.refused(Request::Invite { player: bob }, TooManyInvitations).await;
    rival.refused(Request::Invite { player: ann }, TooManyInvitations).await;
    host.ok(Request::AddFriend { player: ann }).await;
    rival.refused(Request::AddFriend { player: ann }, TooManyInvitations).await;
    rival.ok(Request::AddFriend { player: bob }).await;
    rival.refused(Request::Block { player: ann }, TooManyContacts).await;

    host.ok(Request::CancelInvitation { player: ann }).await;
    host.ok(Request::Invite { player: bob }).await;
    host.ok(Request::CancelInvitation { player: bob }).await;
    host.refused(Request::Invite { player: ann }, TooManyInvitations).await;
}

#[tokio::test]
async fn connections_are_limited_in_all_and_by_address() {
    let changes: [fn(&mut Limits); 2] = [|all| all.connections = 1, |all| all.connections_per_address = 1];
    for change in changes {
        let site = Site::with(change).await;
        let mut first = site.player("First").await;
        assert_eq!(Client::connect(site.address()).await.closing().await, ServerFull);
        first.ok(Request::Ping).await;
    }
}

#[tokio::test]
async fn a_connection_that_never_says_hello_is_closed() {
    let site = Site::with(|limits| limits.hello_ms = 1500).await;
    let mut greeted = site.player("Greeted").await;
    let mut unfinished = TcpStream::connect(site.address()).await.unwrap();
    unfinished.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\n").await.unwrap();
    assert_eq!(Client::connect(site.address()).await.closing().await, Silent);
    let closed = tokio::time::timeout(std::time::Duration::from_secs(20), unfinished.read(&mut [0])).await;
    assert_eq!(closed.unwrap().unwrap_or(0), 0);
    greeted.ok(Request::Ping).await;
}

#[test]
fn the_manual_states_every_limit_with_its_default() {
    let rows: Vec<Vec<String>> = include_str!("../../../docs/hosting.md")
        .lines()
        .map(|line| line.split('|').map(|cell| cell.trim().replace(['`', ','], "")).collect())
        .collect();
    for (name, value, _) in Limits::default().list() {
        let is_stated =
            |row: &Vec<String>| row.get(1..3).is_some_and(|cells| cells == [name, &value.to_string()]);
        assert!(rows.iter().any(is_stated), "{name} = {value}");
    }
}

#[tokio::test]
async fn the_defaults_serve_a_hundred_careless_people_behind_one_address() {
    let site = Site::new().await;
    let (mut teacher, mut class) = (site.player("Teacher").await, Vec::new());
    teacher.create(CHESS).await;
    for number in 0..100 {
        let mut pupil = site.player(&format!("Pupil {number}")).await;
        for _ in 0..5 {
            pupil.refused(Request::JoinByCode { code: "000000".into() }, WrongCode).await;
        }
        class.push(pupil);
    }
    class[99].ok(Request::JoinByCode { code: teacher.seen.room().code.clone() }).await;
}
