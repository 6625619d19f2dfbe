//! Two connections that play one game, and check that each move arrives as it was sent.

use std::net::SocketAddr;

use anyhow::{Context, bail, ensure};
use chatur_server::protocol::{
    Access, ClientMessage, Event, GameId, GameKind, PATH, Request, Room, Secret, ServerMessage, Settings,
    TimeControl, VERSION,
};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::relay::BUFFER_BYTES;

const SETTINGS: Settings = Settings {
    game: GameKind::Chess,
    access: Access::Open,
    time: TimeControl::Ten,
    min_rating: 0,
    partners_show_cards: false,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    Rooms,
    Relay,
}

pub(crate) struct Pair {
    dialect: Dialect,
    game: GameId,
    /// Whoever is to move comes first.
    players: [Player; 2],
    plies: u32,
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    room: Option<Room>,
}

impl Pair {
    pub(crate) async fn open(address: SocketAddr, dialect: Dialect, number: u32) -> anyhow::Result<Pair> {
        let path = if dialect == Dialect::Rooms { PATH.to_owned() } else { format!("/{number}") };
        let mut players = [Player::connect(address, &path).await?, Player::connect(address, &path).await?];
        let game = match dialect {
            Dialect::Rooms => start_game(&mut players, number).await?,
            Dialect::Relay => GameId(number.into()),
        };
        Ok(Pair { dialect, game, players, plies: 0 })
    }

    /// Reads both sockets meanwhile, which answers the server's pings.
    pub(crate) async fn idle<T>(&mut self, until: impl Future<Output = T>) -> anyhow::Result<T> {
        let ([one, other], mut until) = (&mut self.players, std::pin::pin!(until));
        loop {
            tokio::select! {
                value = &mut until => return Ok(value),
                text = one.read() => text?,
                text = other.read() => text?,
            };
        }
    }

    /// Plays a move, and returns when the opponent had it.
    pub(crate) async fn play(&mut self, uci: &str) -> anyhow::Result<Instant> {
        let [mover, opponent] = &mut self.players;
        let sent =
            mover.send(Request::Move { game: self.game, seq: self.plies / 2, uci: uci.into() }).await?;
        let arrived = match self.dialect {
            Dialect::Rooms => {
                tokio::try_join!(opponent.see_move(self.plies, uci), mover.acknowledgement())?.0
            }
            Dialect::Relay => {
                ensure!(opponent.read().await? == sent, "the relay changed a move");
                Instant::now()
            }
        };
        self.players.swap(0, 1);
        self.plies += 1;
        Ok(arrived)
    }
}

async fn start_game(players: &mut [Player; 2], number: u32) -> anyhow::Result<GameId> {
    for (player, side) in players.iter_mut().zip(["White", "Black"]) {
        player.ask(Request::Hello { version: VERSION, secret: Secret::random() }).await?;
        player.ask(Request::Register { nickname: format!("{side} {number}") }).await?;
    }
    let [white, black] = players;
    white.ask(Request::CreateRoom { settings: SETTINGS }).await?;
    black.ask(Request::Join { room: white.room()?.id }).await?;
    let ready = Request::Ready { ready: true, lineup: black.room()?.lineup };
    black.ask(ready.clone()).await?;
    white.ask(ready).await?;
    white.ask(Request::Start).await?;
    white.room()?.game.context("no game has started")
}

impl Player {
    async fn connect(address: SocketAddr, path: &str) -> anyhow::Result<Player> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(BUFFER_BYTES);
        let (socket, _) =
            client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?;
        Ok(Player { socket, room: None })
    }

    fn room(&self) -> anyhow::Result<&Room> {
        self.room.as_ref().context("the player is in no room")
    }

    async fn send(&mut self, request: Request) -> anyhow::Result<Utf8Bytes> {
        let text = Utf8Bytes::from(serde_json::to_string(&ClientMessage { id: 0, request })?);
        self.socket.send(Message::Text(text.clone())).await?;
        Ok(text)
    }

    async fn read(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.socket.next().await.context("the server hung up")?? {
                return Ok(text);
            }
        }
    }

    /// The next event, or none for a reply.
    async fn receive(&mut self) -> anyhow::Result<Option<Event>> {
        match serde_json::from_str(&self.read().await?)? {
            ServerMessage::Event { event } => Ok(Some(event)),
            ServerMessage::Reply { .. } => Ok(None),
            ServerMessage::Refused { refusal, .. } | ServerMessage::Closing { refusal } => bail!(refusal),
        }
    }

    async fn ask(&mut self, request: Request) -> anyhow::Result<()> {
        self.send(request).await?;
        self.acknowledgement().await
    }

    async fn acknowledgement(&mut self) -> anyhow::Result<()> {
        while let Some(event) = self.receive().await? {
            if let Event::Room { room } = event {
                self.room = Some(room);
            }
        }
        Ok(())
    }

    async fn see_move(&mut self, index: u32, uci: &str) -> anyhow::Result<Instant> {
        loop {
            if let Some(Event::Acted { acted }) = self.receive().await? {
                ensure!(acted.index == index && acted.action == uci, "{uci} arrived as {acted:?}");
                return Ok(Instant::now());
            }
        }
    }
}
