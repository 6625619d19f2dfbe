//! A client over a real WebSocket, which keeps what the events tell it. The command's tests use it too.

use std::net::SocketAddr;
use std::time::Duration;

use chatur_rules::{Declaration, Side, Variant};
use chatur_server::protocol::*;
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) const CHESS: Settings = Settings {
    game: GameKind::Chess,
    access: Access::Open,
    time: TimeControl::Five,
    min_rating: 0,
    partners_show_cards: false,
};
pub(crate) const CARDS: Settings = Settings { game: GameKind::Cards, time: TimeControl::Unlimited, ..CHESS };

pub(crate) fn blitz() -> QuickGame {
    QuickGame::new(Variant::Chess, 3, 2, true)
}

pub(crate) struct Client {
    pub(crate) socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub(crate) secret: Secret,
    pub(crate) seen: Seen,
    /// It names no revision.
    pub(crate) is_first_release: bool,
    last_id: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Seen {
    pub(crate) account: Option<Player>,
    pub(crate) contacts: Vec<Player>,
    pub(crate) invitations: Vec<Listing>,
    pub(crate) lobby_changes: u32,
    pub(crate) room: Option<Room>,
    pub(crate) turn_limit: Option<TurnLimit>,
    pub(crate) exit: Option<RoomExit>,
    pub(crate) game: Option<LiveGame>,
    pub(crate) cards: Option<LiveCards>,
    pub(crate) unsaved: Vec<GameId>,
    /// Of the last message that had any.
    pub(crate) terms: Vec<Terms>,
    pub(crate) seek: Option<Pool>,
    pub(crate) said: Vec<(u8, Phrase)>,
    pub(crate) watched: Option<WatchedGame>,
}

impl Seen {
    pub(crate) fn room(&self) -> &Room {
        self.room.as_ref().expect("in a room")
    }

    pub(crate) fn game(&self) -> &LiveGame {
        self.game.as_ref().expect("in a game")
    }

    pub(crate) fn cards(&self) -> &LiveCards {
        self.cards.as_ref().expect("in a game of card chess")
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Account { player } => self.account = Some(player),
            Event::Contacts { players } => self.contacts = players,
            Event::Presence { player, presence } => {
                self.contacts
                    .iter_mut()
                    .filter(|one| one.id == player)
                    .for_each(|one| one.presence = presence);
            }
            Event::Invitations { rooms } => self.invitations = rooms,
            Event::LobbyChanged => self.lobby_changes += 1,
            Event::Room { room } => (self.room, self.seek) = (Some(room), None),
            Event::NoRoom { reason } => (self.room, self.exit) = (None, Some(reason)),
            Event::Game { game } => self.game = Some(game),
            Event::Acted { acted } => {
                let game = self.game.as_mut().expect("a game comes before its actions");
                assert_eq!(
                    (acted.game, acted.index as usize),
                    (game.id, game.actions.len()),
                    "a gap or a repeat"
                );
                game.actions.push(acted.action);
                (game.fen, game.next_seq) = (acted.fen, acted.next_seq);
                (game.declarations, game.clocks) = (acted.declarations, acted.clocks);
            }
            Event::CardGame { game } => self.cards = Some(*game),
            Event::UnsavedGames { games, card_games } => {
                self.unsaved.extend(games.into_iter().chain(card_games))
            }
            Event::Seeking { pool } => self.seek = Some(pool),
            Event::NoSeek => self.seek = None,
            Event::Said { seat, phrase } => self.said.push((seat, phrase)),
            Event::Watched { game } => self.watched = Some(*game),
            Event::WatchedAction { acted } => {
                let game = self.watched.as_mut().expect("a game comes before its actions");
                assert_eq!((acted.game, acted.index as usize), (game.about.id, game.actions.len()));
                game.actions.push(acted.action);
                game.clocks = acted.clocks;
            }
            other => panic!("the tests do not know {other:?}"),
        }
    }
}

impl Client {
    pub(crate) async fn connect(address: SocketAddr) -> Client {
        Client::connect_as(address, None).await
    }

    /// Connects with an `X-Forwarded-For` header, as a proxy would.
    pub(crate) async fn connect_as(address: SocketAddr, forwarded_for: Option<&str>) -> Client {
        let mut request = format!("ws://{address}{PATH}").into_client_request().expect("a valid address");
        if let Some(list) = forwarded_for {
            request.headers_mut().insert("x-forwarded-for", list.parse().expect("a valid header"));
        }
        let (socket, _) = connect_async_with_config(request, None, true).await.expect("the server listens");
        Client {
            socket,
            secret: Secret::random(),
            seen: Seen::default(),
            is_first_release: false,
            last_id: 0,
        }
    }

    pub(crate) async fn sign_in(address: SocketAddr, secret: Secret) -> Client {
        let mut client = Client { secret, ..Client::connect(address).await };
        client.hello().await;
        client
    }

    pub(crate) async fn register(address: SocketAddr, nickname: &str) -> Client {
        let mut client = Client::sign_in(address, Secret::random()).await;
        client.ok(Request::Register { nickname: nickname.into() }).await;
        client
    }

    pub(crate) async fn hello(&mut self) {
        self.ok(Request::Hello { version: VERSION, secret: self.secret.clone() }).await;
    }

    /// Drops the socket without a word, and keeps only what a device would.
    pub(crate) fn vanish(self) -> Secret {
        self.secret
    }

    pub(crate) fn me(&self) -> &Player {
        self.seen.account.as_ref().expect("signed in")
    }

    pub(crate) fn id(&self) -> PlayerId {
        self.me().id
    }

    pub(crate) async fn send(&mut self, request: Request) {
        self.last_id += 1;
        let mut frame = ClientFrame::from(ClientMessage { id: self.last_id, request });
        frame.revision.take_if(|_| self.is_first_release);
        let text = serde_json::to_string(&frame).expect("JSON");
        self.socket.send(Message::text(text)).await.expect("the socket is open");
    }

    pub(crate) async fn receive(&mut self) -> ServerMessage {
        // The server's pings must not keep a failing test waiting for ever.
        let deadline = tokio::time::Instant::now() + PATIENCE;
        loop {
            let Ok(frame) = tokio::time::timeout_at(deadline, self.socket.next()).await else {
                panic!("nothing more came after {:#?}", self.seen)
            };
            if let Message::Text(text) = frame.expect("the socket is open").expect("a valid frame") {
                let ServerFrame { message, turn_limit, terms, .. } =
                    serde_json::from_str(&text).expect("a message of the protocol");
                if let ServerMessage::Event { event: Event::Room { .. } } = message {
                    self.seen.turn_limit = turn_limit;
                }
                if !terms.is_empty() {
                    self.seen.terms = terms;
                }
                if let ServerMessage::Event { event } = &message {
                    self.seen.note(event.clone());
                }
                return message;
            }
        }
    }

    /// The next message that is not an event.
    pub(crate) async fn verdict(&mut self) -> ServerMessage {
        loop {
            match self.receive().await {
                ServerMessage::Event { .. } => {}
                other => return other,
            }
        }
    }

    pub(crate) async fn answer(&mut self) -> Result<Reply, Refusal> {
        match self.verdict().await {
            ServerMessage::Reply { id, reply } if id == self.last_id => Ok(reply),
            ServerMessage::Refused { id, refusal } if id == Some(self.last_id) => Err(refusal),
            other => panic!("unexpected {other:?}"),
        }
    }

    pub(crate) async fn ask(&mut self, request: Request) -> Result<Reply, Refusal> {
        self.send(request).await;
        self.answer().await
    }

    pub(crate) async fn ok(&mut self, request: Request) -> Reply {
        self.ask(request.clone()).await.unwrap_or_else(|refusal| panic!("{request:?} got {refusal:?}"))
    }

    pub(crate) async fn refused(&mut self, request: Request, code: RefusalCode) {
        assert_eq!(self.ask(request.clone()).await.map_err(|refusal| refusal.code), Err(code), "{request:?}");
    }

    /// Why the server closes the connection.
    pub(crate) async fn closing(&mut self) -> RefusalCode {
        loop {
            if let ServerMessage::Closing { refusal } = self.verdict().await {
                return refusal.code;
            }
        }
    }

    /// Reads all that the server has sent so far.
    pub(crate) async fn now(&mut self) -> &Seen {
        self.ok(Request::Ping).await;
        &self.seen
    }

    pub(crate) async fn until(&mut self, condition: impl Fn(&Seen) -> bool) -> &Seen {
        while !condition(&self.seen) {
            self.receive().await;
        }
        &self.seen
    }

    pub(crate) async fn ending(&mut self) -> Ending {
        self.until(|seen| seen.game().ending.is_some()).await.game().ending.expect("just seen")
    }

    pub(crate) async fn create(&mut self, settings: Settings) -> RoomId {
        self.ok(Request::CreateRoom { settings }).await;
        self.seen.room().id
    }

    pub(crate) async fn ready(&mut self) {
        let lineup = self.now().await.room().lineup;
        self.ok(Request::Ready { ready: true, lineup }).await;
    }

    pub(crate) async fn leave(&mut self) {
        self.ok(Request::Leave { room: self.seen.room().id }).await;
    }

    pub(crate) fn moving(&self, uci: &str) -> Request {
        Request::Move { game: self.seen.game().id, seq: self.seen.game().next_seq, uci: uci.into() }
    }

    pub(crate) fn declaring(&self, declaration: Declaration) -> Request {
        Request::Declare { game: self.seen.game().id, seq: self.seen.game().next_seq, declaration }
    }

    pub(crate) fn dealing(&self, action: chatur_rules::cards::Action) -> Request {
        Request::CardAction { game: self.seen.cards().id, seq: self.seen.cards().next_seq, action }
    }

    pub(crate) async fn declare(&mut self, declaration: Declaration) {
        self.ok(self.declaring(declaration)).await;
    }
}

/// The first of the players creates a room and the others join it. Then all get ready and it starts.
pub(crate) async fn start(players: &mut [&mut Client], settings: Settings) {
    let room = players[0].create(settings).await;
    for guest in &mut players[1..] {
        guest.ok(Request::Join { room }).await;
    }
    for seat in players.len()..settings.game.seats() {
        let level = chatur_engine::cards::Level::Beginner;
        players[0].ok(Request::SeatComputer { seat: seat as u8, level }).await;
    }
    for player in &mut *players {
        player.ready().await;
    }
    players[0].ok(Request::Start).await;
    for player in players {
        player.now().await;
    }
}

/// Both seek. They are White and Black, in the order in which the colours were drawn.
pub(crate) async fn pair(mut one: Client, mut other: Client, game: QuickGame) -> (Client, Client) {
    for player in [&mut one, &mut other] {
        player.seen.game = None;
        player.ok(Request::QuickGame(game)).await;
    }
    by_colour(one, other).await
}

pub(crate) async fn by_colour(mut one: Client, mut other: Client) -> (Client, Client) {
    for player in [&mut one, &mut other] {
        player.until(|seen| seen.game.is_some()).await;
    }
    if one.seen.game().your_side == Side::White { (one, other) } else { (other, one) }
}

/// Plays moves in turn, the first by `first`.
pub(crate) async fn play(first: &mut Client, second: &mut Client, moves: &str) {
    for (number, uci) in moves.split(' ').enumerate() {
        let mover = if number % 2 == 0 { &mut *first } else { &mut *second };
        mover.ok(mover.moving(uci)).await;
    }
    first.now().await;
    second.now().await;
}
