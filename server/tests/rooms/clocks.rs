//! Increments, and the credit for network delay, through a proxy that holds every byte back.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use chatur_rules::{Reason, Side};
use chatur_server::protocol::*;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{sleep, sleep_until};

use crate::Site;
use crate::client::{CHESS, Client, blitz, play, start};

/// Each way.
const DELAY: Duration = Duration::from_millis(300);

async fn slow_way_to(server: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind(("127.0.0.1", 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        let (client, server) =
            (listener.accept().await.unwrap().0, TcpStream::connect(server).await.unwrap());
        for stream in [&client, &server] {
            stream.set_nodelay(true).unwrap();
        }
        let ((from_client, to_client), (from_server, to_server)) = (client.into_split(), server.into_split());
        tokio::join!(hold_back(from_client, to_server), hold_back(from_server, to_client));
    });
    address
}

async fn hold_back(mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
    let (sent, mut under_way) = mpsc::unbounded_channel();
    let read = async move {
        let mut bytes = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut bytes).await {
            sent.send((Instant::now() + DELAY, bytes[..length].to_vec())).unwrap();
        }
    };
    let write = async {
        while let Some((due, bytes)) = under_way.recv().await {
            sleep_until(due.into()).await;
            let _ = to.write_all(&bytes).await;
        }
    };
    tokio::join!(read, write);
}

/// Wan plays White from next door, and Bo plays Black through the proxy.
async fn distant_game(site: &Site) -> (Client, Client) {
    let mut black = Client::register(slow_way_to(site.address()).await, "Bo").await;
    let mut white = site.player("Wan").await;
    start(&mut [&mut white, &mut black], CHESS).await;
    (white, black)
}

/// Black answers each move as soon as it arrives. Gives what that cost Black, and the time that passed meanwhile.
async fn reply_at_once(white: &mut Client, black: &mut Client, moves: &[(&str, &str)]) -> (u32, u32) {
    let left = |black: &Client| black.seen.game().clocks.unwrap().black_ms;
    let (before, mut passed) = (left(black), Duration::ZERO);
    for (first, reply) in moves {
        let (began, made) = (Instant::now(), white.seen.game().actions.len());
        white.ok(white.moving(first)).await;
        black.until(|seen| seen.game().actions.len() > made).await;
        black.send(black.moving(reply)).await;
        white.until(|seen| seen.game().actions.len() == made + 2).await;
        passed += began.elapsed();
        black.answer().await.unwrap();
    }
    (before - left(black), passed.as_millis() as u32)
}

const OPENING: [(&str, &str); 4] = [("e2e4", "e7e5"), ("g1f3", "b8c6"), ("f1b5", "a7a6"), ("b5a4", "g8f6")];

#[tokio::test]
async fn the_round_trip_is_not_charged() {
    let site = Site::new().await;
    let (mut white, mut black) = distant_game(&site).await;
    let (charged, passed) = reply_at_once(&mut white, &mut black, &OPENING).await;
    // A busy machine adds to both alike.
    assert!(charged + 4 * 600 <= passed + 8, "{charged} of {passed} ms");
}

#[tokio::test]
async fn no_delay_earns_more_than_the_bound() {
    let site = Site::with(|limits| limits.lag_ms = 100).await;
    let (mut white, mut black) = distant_game(&site).await;
    let (charged, _) = reply_at_once(&mut white, &mut black, &OPENING).await;
    assert!(charged >= 4 * 500, "{charged} ms");
}

#[tokio::test]
async fn a_client_that_answers_pings_late_gains_no_time_and_pays_beyond_the_bound() {
    let site = Site::new().await;
    let (mut white, mut black) = site.duel(CHESS).await;
    // Once a ping is due again, it goes with White's move, and lies unread while Black thinks.
    sleep(Duration::from_millis(3_100)).await;
    white.ok(white.moving("e2e4")).await;
    sleep(Duration::from_millis(1_500)).await;
    black.now().await;
    play(&mut black, &mut white, "e7e5").await;
    let left = black.seen.game().clocks.unwrap().black_ms;
    assert!(left <= 300_000 - (1_500 - 750), "{left}");
    play(&mut white, &mut black, "g1f3 b8c6").await;
    assert!(black.seen.game().clocks.unwrap().black_ms <= left);
}

#[tokio::test]
async fn a_move_made_in_time_beats_the_flag_and_silence_does_not() {
    // Five minutes last half a second, which is less than Black's round trip.
    let site = Site::with(|limits| (limits.minute_ms, limits.lag_ms) = (100, 5_000)).await;
    let mut black = Client::register(slow_way_to(site.address()).await, "Bo").await;
    let mut white = site.player("Wan").await;
    black.ok(Request::Join { room: white.create(CHESS).await }).await;
    black.ready().await;
    white.ready().await;
    white.ok(Request::Start).await;
    white.ok(white.moving("e2e4")).await;
    black.until(|seen| seen.game.as_ref().is_some_and(|game| !game.actions.is_empty())).await;
    black.send(black.moving("e7e5")).await;
    white.until(|seen| seen.game().actions.len() == 2).await;
    assert_eq!(white.seen.game().actions[1], "e7e5");
    white.ok(white.moving("g1f3")).await;
    let Ending::Rated { outcome, .. } = white.ending().await else { panic!() };
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::White), Reason::Timeout));
}

#[tokio::test]
async fn each_move_earns_the_increment_once_even_while_the_clocks_stand() {
    let site = Site::new().await;
    let (mut white, mut black) = site.quick_game(blitz()).await;
    let first = white.moving("e2e4");
    play(&mut white, &mut black, "e2e4 e7e5").await;
    white.ok(first).await;
    let (secret, before) = (white.vanish(), black.seen.game().clocks.unwrap());
    assert!((180_001..=182_000).contains(&before.black_ms), "{before:?}");

    let site = site.restart().await;
    let mut white = site.sign_in(secret).await;
    let resumed = white.seen.game().clocks.unwrap();
    assert_eq!((resumed.black_ms, resumed.running), (before.black_ms, None));
    assert!((before.white_ms..=182_000).contains(&resumed.white_ms), "{resumed:?}");
    white.ok(white.moving("g1f3")).await;
    assert_eq!(white.seen.game().clocks.unwrap().white_ms, resumed.white_ms + 2_000);
}
