//! The room server, over real WebSockets on loopback and a real SQLite file.
#![allow(clippy::unwrap_used)]

mod absence;
mod accounts;
mod cards;
mod challenges;
mod client;
mod clocks;
mod faults;
mod formats;
mod games;
mod guards;
mod people;
mod quick;
mod reasons;
mod seating;
mod watching;

use std::net::SocketAddr;

use chatur_rules::{Outcome, Reason, Side};
use chatur_server::protocol::{Ending, QuickGame, Secret, Settings};
use chatur_server::{Config, Limits, Server};
use tempfile::TempDir;

use crate::client::{Client, pair, start};

/// Sends a request and takes one field out of the reply that it must get.
macro_rules! fetch {
    ($client:expr, $request:expr, $reply:ident . $field:ident) => {
        match $client.ok($request).await {
            Reply::$reply { $field, .. } => $field,
            other => panic!("unexpected {other:?}"),
        }
    };
}
pub(crate) use fetch;

struct Site {
    server: Server,
    config: Config,
    folder: TempDir,
}

impl Site {
    async fn new() -> Site {
        Site::with(|_| ()).await
    }

    async fn with(change: impl FnOnce(&mut Limits)) -> Site {
        Site::configured(|config| change(&mut config.limits)).await
    }

    async fn configured(change: impl FnOnce(&mut Config)) -> Site {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(([127, 0, 0, 1], 0).into(), folder.path());
        // Tests play faster than people do.
        (config.limits.message_burst, config.limits.computer_pace_ms) = (100_000, 0);
        change(&mut config);
        Site { server: Server::start(config.clone()).await.unwrap(), config, folder }
    }

    async fn restart(self) -> Site {
        self.server.shut_down().await;
        Site { server: Server::start(self.config.clone()).await.unwrap(), ..self }
    }

    fn address(&self) -> SocketAddr {
        self.server.address()
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("rooms.sqlite")).unwrap()
    }

    async fn player(&self, nickname: &str) -> Client {
        Client::register(self.address(), nickname).await
    }

    async fn sign_in(&self, secret: Secret) -> Client {
        Client::sign_in(self.address(), secret).await
    }

    /// A connection that has said hello with a new secret.
    async fn stranger(&self) -> Client {
        self.sign_in(Secret::random()).await
    }

    /// A player whose rating is as given, and no longer provisional.
    async fn rated_player(&self, nickname: &str, rating: i32) -> Client {
        let player = self.player(nickname).await;
        let sql = "INSERT INTO ratings VALUES (?, 'chess', ?, 60, 9, 0, 9, unixepoch() * 1000)";
        self.database().execute(sql, (player.id().0, rating)).unwrap();
        player
    }

    async fn quick_game(&self, game: QuickGame) -> (Client, Client) {
        pair(self.player("Wan").await, self.player("Bo").await, game).await
    }

    /// White and Black in a game that has just started.
    async fn duel(&self, settings: Settings) -> (Client, Client) {
        let (mut white, mut black) = (self.player("Wan").await, self.player("Bo").await);
        start(&mut [&mut white, &mut black], settings).await;
        (white, black)
    }
}

fn rated(winner: Option<Side>, reason: Reason, white_change: i32, black_change: i32) -> Ending {
    Ending::Rated { outcome: Outcome { winner, reason }, white_change, black_change }
}
