//! `chatur rooms` as a real process, which is killed and frozen in the middle of games.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "the server's own tests use the rest")]
#[path = "../../../server/tests/rooms/client.rs"]
mod client;
mod owner;

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use chatur_rules::Side;
use chatur_server::protocol::{Clocks, Ending, RefusalCode, Reply, Request};
use tokio::time::sleep;

use crate::client::{CARDS, CHESS, Client, play, start};

struct Process {
    child: Child,
    address: SocketAddr,
}

impl Process {
    fn start(data: &Path, arguments: &[&str]) -> Process {
        let mut child = rooms(data)
            .args(["--listen", "127.0.0.1:0"])
            .args(arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let address = url.strip_prefix("ws://").and_then(|rest| rest.strip_suffix("/ws\n")).unwrap();
        Process { child, address: address.parse().unwrap() }
    }

    async fn duel(&self) -> (Client, Client) {
        let mut white = Client::register(self.address, "Wan").await;
        let mut black = Client::register(self.address, "Bo").await;
        start(&mut [&mut white, &mut black], CHESS).await;
        (white, black)
    }

    #[cfg(unix)]
    fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }
}

/// On Unix this is `kill -9`.
impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn rooms(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chatur"));
    command.arg("rooms").arg("--data").arg(data);
    command
}

#[tokio::test]
async fn a_killed_server_resumes_every_game_and_charges_no_clock() {
    let data = tempfile::tempdir().unwrap();
    let server = Process::start(data.path(), &[]);
    let (mut white, mut black) = server.duel().await;
    let mut dealer = Client::register(server.address, "Dealer").await;
    start(&mut [&mut dealer], CARDS).await;
    sleep(Duration::from_millis(100)).await;
    play(&mut white, &mut black, "f2f3 e7e5").await;
    let before = white.seen.game().clocks.unwrap();
    // This one may or may not get through before the end.
    let in_flight = white.moving("g2g4");
    white.send(in_flight.clone()).await;
    drop(server);
    sleep(Duration::from_millis(500)).await;

    let server = Process::start(data.path(), &[]);
    assert_eq!(Client::sign_in(server.address, dealer.secret).await.seen.cards, dealer.seen.cards);
    let mut white = Client::sign_in(server.address, white.vanish()).await;
    white.ok(in_flight).await;
    assert_eq!(white.seen.game().actions, ["f2f3", "e7e5", "g2g4"]);
    sleep(Duration::from_millis(100)).await;
    white.ok(Request::Sync).await;
    let after = white.seen.game().clocks.unwrap();
    assert_eq!(after, Clocks { white_ms: after.white_ms, running: None, ..before });
    assert!(after.white_ms <= 299_900, "time that was used before the kill stays used");

    let mut black = Client::sign_in(server.address, black.vanish()).await;
    assert_eq!(white.now().await.game().clocks.unwrap().running, Some(Side::Black));
    let (game, mate) = (black.seen.game().id, black.moving("d8h4"));
    black.ok(mate.clone()).await;
    drop(server);

    let server = Process::start(data.path(), &[]);
    let mut black = Client::sign_in(server.address, black.vanish()).await;
    black.ok(mate).await;
    let Reply::Record { record } = black.ok(Request::Record { game }).await else { panic!() };
    assert!(matches!(record.summary.ending, Ending::Rated { white_change: -162, black_change: 162, .. }));
    let white = Client::sign_in(server.address, white.vanish()).await;
    assert_eq!([white, black].map(|player| player.me().ratings.chess.value), [1338, 1662]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_frozen_server_charges_little_and_a_terminated_one_says_goodbye() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Process::start(data.path(), &[]);
    let began = Instant::now();
    let (mut white, black) = server.duel().await;
    server.signal("STOP");
    sleep(Duration::from_millis(3500)).await;
    server.signal("CONT");
    white.ok(white.moving("e2e4")).await;
    let charged = Duration::from_millis((300_000 - white.seen.game().clocks.unwrap().white_ms).into());
    assert!(charged + Duration::from_secs(1) < began.elapsed(), "{charged:?}");

    drop(black);
    server.signal("TERM");
    assert_eq!(white.closing().await, RefusalCode::ShuttingDown);
    drop(white);
    assert!(server.child.wait().unwrap().success());
}

#[tokio::test]
async fn it_needs_no_set_up_answers_for_its_health_and_takes_limits() {
    let data = tempfile::tempdir().unwrap();
    let server =
        Process::start(&data.path().join("new/folder"), &["--limit", "rooms=0", "--local-network-only"]);
    let (mut http, mut response) = (TcpStream::connect(server.address).unwrap(), String::new());
    http.write_all(b"GET /health HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n").unwrap();
    http.read_to_string(&mut response).unwrap();
    assert!(response.starts_with("HTTP/1.1 200"), "{response}");
    let mut host = Client::register(server.address, "Host").await;
    host.refused(Request::CreateRoom { settings: CHESS }, RefusalCode::ServerFull).await;
}

#[test]
fn what_cannot_be_done_is_refused_in_one_clear_message() {
    let (used, free) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Process::start(used.path(), &[]);
    let (taken, site) = (server.address.to_string(), built_site());
    for (data, arguments, status, message) in [
        (&used, ["--listen", "127.0.0.1:0"], 1, "another room server is using"),
        (&free, ["--listen", &taken], 1, "cannot listen on 127.0.0.1"),
        (&free, ["--listen", "127.0.0.1:99999"], 2, "expected an address"),
        (&free, ["--limit", "speed=1"], 2, "there is no limit named \"speed\""),
        (&free, ["--limit", "rooms=-1"], 2, "expected a whole number"),
        (&free, ["--site", "no-such-folder"], 1, "cannot serve no-such-folder"),
        (&free, ["--site", "src"], 1, "src has no index.html"),
        (&site, ["--site", site.path().to_str().unwrap()], 1, "the data folder lies inside"),
    ] {
        let output = rooms(data.path()).args(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(message), "{arguments:?}: {said}");
    }
}

fn built_site() -> tempfile::TempDir {
    let site = tempfile::tempdir().unwrap();
    fs::create_dir(site.path().join("assets")).unwrap();
    for (name, text) in
        [("index.html", "page"), ("sw.js", ""), ("assets/a.js", "plain"), ("assets/a.js.gz", "packed")]
    {
        fs::write(site.path().join(name), text).unwrap();
    }
    site
}

fn request(address: SocketAddr, path: &str) -> TcpStream {
    let mut http = TcpStream::connect(address).unwrap();
    let headers = "Host: localhost\r\nAccept-Encoding: gzip\r\nConnection: close";
    write!(http, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    http
}

#[tokio::test]
async fn it_serves_a_site_beside_its_rooms_and_nothing_else() {
    let (site, data) = (built_site(), tempfile::tempdir().unwrap());
    let server = Process::start(data.path(), &["--site", site.path().to_str().unwrap()]);
    let database = format!("/../{}/rooms.sqlite", data.path().file_name().unwrap().display());
    for (path, parts) in [
        ("/", ["200 OK", "no-cache", "\npage"]),
        ("/assets/a.js", ["content-encoding: gzip", "immutable", "\npacked"]),
        ("/assets/b.js", ["404", "no-cache", "nosniff"]),
        (&database, ["404", "no-cache", "content-length: 0"]),
        ("/health", ["200 OK", "text/plain", "\nok"]),
    ] {
        let response = io::read_to_string(request(server.address, path)).unwrap();
        assert!(parts.iter().all(|part| response.contains(part)), "{path}: {response}");
    }
    server.duel().await;
}

#[test]
fn a_download_may_outlast_the_time_for_a_hello_while_it_moves() {
    const PART: usize = 1 << 20;
    let (site, data) = (built_site(), tempfile::tempdir().unwrap());
    fs::write(site.path().join("large"), vec![0; 40 * PART]).unwrap();
    let server =
        Process::start(data.path(), &["--site", site.path().to_str().unwrap(), "--limit", "hello_ms=2000"]);
    let (mut http, mut part) = (request(server.address, "/large"), vec![0; PART]);
    for _ in 0..40 {
        http.read_exact(&mut part).unwrap();
        std::thread::sleep(Duration::from_millis(90));
    }
}
