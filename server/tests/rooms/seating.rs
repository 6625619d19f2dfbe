use chatur_engine::cards::Level;
use chatur_rules::Side;
use chatur_server::protocol::RefusalCode::*;
use chatur_server::protocol::*;

use crate::client::{CARDS, CHESS, Client};
use crate::{Site, fetch};

const PRIVATE: Settings = Settings { access: Access::Private, ..CHESS };

async fn lobby(client: &mut Client, filter: LobbyFilter) -> Vec<String> {
    let page = fetch!(client, Request::Lobby { filter, offset: 0 }, Lobby.page);
    page.items.into_iter().map(|listing| listing.creator.nickname).collect()
}

#[tokio::test]
async fn the_lobby_lists_free_rooms_by_any_of_their_settings() {
    let site = Site::new().await;
    let mut hosts = Vec::new();
    for (name, settings) in [
        ("open", CHESS),
        ("private", PRIVATE),
        ("strong", Settings { min_rating: 2000, time: TimeControl::Thirty, ..CHESS }),
        ("makruk", Settings { game: GameKind::Makruk, time: TimeControl::Thirty, ..PRIVATE }),
    ] {
        hosts.push(site.player(name).await);
        hosts.last_mut().unwrap().create(settings).await;
    }
    let (mut me, any) = (site.player("Me").await, LobbyFilter::default());
    let page = fetch!(me, Request::Lobby { filter: any, offset: 0 }, Lobby.page);
    let needs: Vec<_> = page.items.iter().map(|listing| listing.invitation).collect();
    assert_eq!(needs, [Invitation::OrCode, Invitation::Needed, Invitation::OrCode, Invitation::NotNeeded]);
    let (private, thirty) = (Some(Access::Private), Some(TimeControl::Thirty));
    assert_eq!(lobby(&mut me, LobbyFilter { access: private, ..any }).await, ["makruk", "private"]);
    assert_eq!(lobby(&mut me, LobbyFilter { time: thirty, ..any }).await, ["makruk", "strong"]);
    assert_eq!(lobby(&mut me, LobbyFilter { min_rating: Some(2000), ..any }).await, ["strong"]);
    assert_eq!(lobby(&mut me, LobbyFilter { game: Some(GameKind::Makruk), ..any }).await, ["makruk"]);
    assert_eq!(lobby(&mut me, LobbyFilter { access: private, time: thirty, ..any }).await, ["makruk"]);

    let heard = me.seen.lobby_changes;
    let mut guest = site.player("Guest").await;
    guest.ok(Request::Join { room: hosts[0].seen.room().id }).await;
    me.until(|seen| seen.lobby_changes > heard).await;
    assert_eq!(lobby(&mut me, any).await, ["makruk", "strong", "private"]);
}

#[tokio::test]
async fn a_private_room_takes_its_code_which_does_not_waive_the_rating() {
    let site = Site::new().await;
    let (mut host, mut guest) = (site.player("Host").await, site.player("Guest").await);
    let room = host.create(Settings { min_rating: 2000, ..PRIVATE }).await;
    guest.refused(Request::JoinByCode { code: host.seen.room().code.clone() }, RatingTooLow).await;
    host.leave().await;
    guest.refused(Request::Join { room }, NoSuchRoom).await;

    let room = host.create(Settings { min_rating: 1500, ..PRIVATE }).await;
    guest.refused(Request::Join { room }, PrivateRoom).await;
    guest.refused(Request::JoinByCode { code: String::new() }, WrongCode).await;
    guest.ok(Request::JoinByCode { code: format!(" {} ", host.seen.room().code.to_lowercase()) }).await;
    assert_eq!((guest.seen.room().id, guest.seen.room().your_seat), (room, 1));
}

#[tokio::test]
async fn an_invitation_overrides_every_condition_while_it_stands() {
    let site = Site::new().await;
    let (mut host, guest) = (site.player("Host").await, site.player("Guest").await);
    let (player, secret) = (guest.id(), guest.vanish());
    let room = host.create(Settings { min_rating: 2500, ..PRIVATE }).await;
    host.ok(Request::Invite { player }).await;

    let mut guest = site.sign_in(secret).await;
    assert_eq!(guest.seen.invitations[0].id, room);
    guest.ok(Request::DeclineInvitation { room }).await;
    assert_eq!(host.now().await.room().invited, []);
    guest.refused(Request::Join { room }, RatingTooLow).await;
    host.ok(Request::Invite { player }).await;
    host.ok(Request::CancelInvitation { player }).await;
    guest.refused(Request::Join { room }, RatingTooLow).await;

    host.ok(Request::Invite { player }).await;
    site.player("Other").await.refused(Request::Join { room }, RatingTooLow).await;
    guest.ok(Request::Join { room }).await;
    assert_eq!(guest.seen.invitations, []);
}

#[tokio::test]
async fn only_the_creator_orders_the_seats_and_starts_when_all_are_ready() {
    let site = Site::new().await;
    let (mut host, mut guest) = (site.player("Host").await, site.player("Guest").await);
    let (room, swap) = (host.create(CHESS).await, Request::OrderSeats { order: vec![1, 0] });
    host.refused(swap.clone(), RoomNotFull).await;
    host.refused(Request::SeatComputer { seat: 1, level: Level::Casual }, BadSeat).await;
    guest.refused(Request::Start, NotInRoom).await;
    guest.ok(Request::Join { room }).await;
    assert_eq!(host.now().await.room().your_seat, 0);
    host.ready().await;
    host.refused(Request::Start, NotReady).await;
    guest.ready().await;
    let player = host.id();
    for order in [Request::Start, swap.clone(), Request::ClearSeat { seat: 0 }, Request::Invite { player }] {
        guest.refused(order, NotCreator).await;
    }
    for order in [vec![], vec![0, 0], vec![0, 2], vec![0, 1, 1]] {
        host.refused(Request::OrderSeats { order }, BadSeat).await;
    }

    let lineup = guest.seen.room().lineup;
    host.ok(swap.clone()).await;
    assert!(host.seen.room().seats.iter().all(|seat| !seat.ready));
    guest.refused(Request::Ready { ready: true, lineup }, LineupChanged).await;
    host.ready().await;
    guest.ready().await;
    host.ok(Request::Start).await;
    assert_eq!((host.seen.game().your_side, guest.now().await.game().your_side), (Side::Black, Side::White));
    for order in [swap, Request::Start, Request::ClearSeat { seat: 0 }] {
        host.refused(order, AlreadyStarted).await;
    }
}

#[tokio::test]
async fn seats_are_freed_by_removal_absence_and_the_creator_leaving() {
    let site = Site::with(|limits| limits.grace_room_ms = 50).await;
    let (mut host, mut guest) = (site.player("Host").await, site.player("Guest").await);
    let room = host.create(CHESS).await;
    host.refused(Request::CreateRoom { settings: CHESS }, AlreadyInRoom).await;
    guest.ok(Request::Join { room }).await;
    host.ok(Request::OrderSeats { order: vec![1, 0] }).await;
    host.refused(Request::ClearSeat { seat: 1 }, BadSeat).await;
    host.refused(Request::ClearSeat { seat: 200 }, BadSeat).await;
    host.ok(Request::ClearSeat { seat: 0 }).await;
    assert_eq!(guest.now().await.exit, Some(RoomExit::Removed));

    guest.ok(Request::Join { room }).await;
    assert_eq!(host.now().await.room().your_seat, 0);
    let secret = guest.vanish();
    host.until(|seen| seen.room().seats[1].occupant == Occupant::Empty).await;

    let mut guest = site.sign_in(secret).await;
    guest.ok(Request::Join { room }).await;
    host.ok(Request::Leave { room: RoomId(room.0 ^ 1) }).await;
    assert!(host.seen.room.is_some());
    host.leave().await;
    assert_eq!(guest.now().await.exit, Some(RoomExit::Closed));
    guest.create(CHESS).await;
}

#[tokio::test]
async fn settings_outside_the_choices_are_refused() {
    let site = Site::new().await;
    let mut host = site.player("Host").await;
    for settings in [
        Settings { min_rating: 1234, ..CHESS },
        Settings { partners_show_cards: true, ..CHESS },
        Settings { time: TimeControl::Five, ..CARDS },
        Settings { min_rating: 500, ..CARDS },
    ] {
        host.refused(Request::CreateRoom { settings }, BadSettings).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_race_for_the_last_seat_has_one_winner_and_one_clear_refusal() {
    let site = Site::new().await;
    let (mut host, mut one, mut two) =
        (site.player("Host").await, site.player("One").await, site.player("Two").await);
    let room = host.create(CHESS).await;
    for _ in 0..25 {
        let (first, second) = tokio::join!(one.ask(Request::Join { room }), two.ask(Request::Join { room }));
        let (winner, loser, lost) =
            if first.is_ok() { (&mut one, &two, second) } else { (&mut two, &one, first) };
        assert_eq!(lost.map_err(|refusal| refusal.code), Err(RoomFull));
        assert_eq!((winner.seen.room().your_seat, &loser.seen.room), (1, &None));
        winner.leave().await;
    }
}

#[tokio::test]
async fn a_refused_request_for_another_seat_keeps_the_finished_room() {
    let site = Site::new().await;
    let (mut white, _black) = site.duel(CHESS).await;
    white.declare(chatur_rules::Declaration::Resign).await;
    let mut host = site.player("Host").await;
    let room = host.create(Settings { access: Access::Private, ..CHESS }).await;
    white.refused(Request::Join { room }, PrivateRoom).await;
    white.refused(Request::CreateRoom { settings: Settings { min_rating: 7, ..CHESS } }, BadSettings).await;
    assert_eq!(white.seen.room().phase, Phase::Finished);
    white.ok(Request::JoinByCode { code: host.seen.room().code.clone() }).await;
    assert_eq!(white.seen.room().id, room);
}
