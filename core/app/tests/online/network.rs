//! A room server, and a stretch of network in front of it that can be made to fail.

use std::net::{Ipv4Addr, SocketAddr};

use chatur_server::{Config, Server};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;

pub(crate) struct Rooms {
    server: Server,
    runtime: Runtime,
    folder: TempDir,
}

impl Rooms {
    pub(crate) fn start() -> Rooms {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new((Ipv4Addr::LOCALHOST, 0).into(), folder.path());
        config.limits.computer_pace_ms = 0;
        config.limits.messages_per_second = 10_000;
        Rooms { server: runtime.block_on(Server::start(config)).unwrap(), runtime, folder }
    }

    pub(crate) fn address(&self) -> String {
        self.server.address().to_string()
    }

    pub(crate) fn run_sql(&self, sql: &str) {
        rusqlite::Connection::open(self.folder.path().join("rooms.sqlite"))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
    }

    pub(crate) fn players_online(&self) -> usize {
        self.server.players_online()
    }

    /// Another way to this server.
    pub(crate) fn route(&self) -> Route {
        let listener = self.runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))).unwrap();
        let (state, watched) = watch::channel(State::Open);
        let (address, server) = (listener.local_addr().unwrap().to_string(), self.server.address());
        self.runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, server, watched.clone()));
            }
        });
        Route { address, state }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum State {
    Open,
    /// Connections end, and new ones end at once.
    Cut,
    /// What the client sends arrives, but nothing comes back, and nobody is told.
    Deaf,
}

pub(crate) struct Route {
    pub(crate) address: String,
    state: watch::Sender<State>,
}

impl Route {
    pub(crate) fn set(&self, state: State) {
        self.state.send_replace(state);
    }
}

async fn carry(mut client: TcpStream, server: SocketAddr, mut state: watch::Receiver<State>) {
    let Ok(mut server) = TcpStream::connect(server).await else { return };
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), server.split());
    let now = state.clone();
    let answers = async {
        let (mut bytes, mut is_deaf) = ([0; 4096], false);
        while let Ok(length @ 1..) = from_server.read(&mut bytes).await {
            // A stream with a hole in it is of no more use, so it stays deaf.
            is_deaf |= *now.borrow() == State::Deaf;
            if !is_deaf && to_client.write_all(&bytes[..length]).await.is_err() {
                return;
            }
        }
    };
    tokio::select! {
        biased;
        () = async { drop(state.wait_for(|&state| state == State::Cut).await) } => {}
        _ = copy(&mut from_client, &mut to_server) => {}
        () = answers => {}
    }
}
