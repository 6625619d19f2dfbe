//! What the server sends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Acted, CardRecord, GameId, GameRecord, GameSummary, Listing, LiveCards, LiveGame, OpenGame, Phrase,
    Player, PlayerId, Pool, Presence, Profile, Refusal, Room, RoomExit, Standing, WatchedAction, WatchedGame,
};

/// One text frame from the server. The events that a request causes come before its reply.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
    Reply {
        id: u32,
        reply: Reply,
    },
    /// The request changed nothing. There is no id if none could be read.
    Refused {
        id: Option<u32>,
        refusal: Refusal,
    },
    Event {
        event: Event,
    },
    /// The last message before the server closes the connection.
    Closing {
        refusal: Refusal,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RoomsReply")]
#[non_exhaustive]
pub enum Reply {
    Done,
    /// No player means that the secret is unknown, so `Register` or `Recover` comes next.
    Welcome {
        version: u32,
        player: Option<PlayerId>,
    },
    /// Shown once: the server keeps only its hash.
    RecoveryCode {
        code: String,
    },
    Players {
        page: Page<Player>,
    },
    /// `your_rank` is none until the receiver has played a rated game.
    Leaderboard {
        page: Page<Standing>,
        your_rank: Option<u32>,
    },
    Profile {
        profile: Profile,
    },
    Lobby {
        page: Page<Listing>,
    },
    Games {
        page: Page<GameSummary>,
    },
    Record {
        record: GameRecord,
    },
    CardRecord {
        record: Box<CardRecord>,
    },
    /// Only those in which someone waits.
    Pools {
        pools: Vec<Pool>,
    },
    OpenGames {
        page: Page<OpenGame>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RoomsEvent")]
#[non_exhaustive]
pub enum Event {
    /// The receiver's own account, on signing in and after each rated game.
    Account {
        player: Player,
    },
    /// All friends, requests in both directions, and blocked players.
    Contacts {
        players: Vec<Player>,
    },
    /// A friend came, went, or began or ended a game.
    Presence {
        player: PlayerId,
        presence: Presence,
    },
    /// All rooms to which the receiver is invited.
    Invitations {
        rooms: Vec<Listing>,
    },
    /// The lobby may differ from the page last sent.
    LobbyChanged,
    Room {
        room: Room,
    },
    NoRoom {
        reason: RoomExit,
    },
    /// On starting, on signing in, when the clocks stop or start again, and in place of the last `Acted`.
    Game {
        game: LiveGame,
    },
    Acted {
        acted: Acted,
    },
    /// On starting, on signing in, and after every action and suggestion.
    CardGame {
        game: Box<LiveCards>,
    },
    /// Finished games that the client has not called `Saved`, oldest first: on signing in, and as each
    /// ends. Fetch `games` with `Record` and `card_games` with `CardRecord`.
    UnsavedGames {
        games: Vec<GameId>,
        card_games: Vec<GameId>,
    },
    /// The receiver's seek waits, or the number who wait with it has changed. A `Room` event ends it.
    Seeking {
        pool: Pool,
    },
    /// The receiver's seek is withdrawn.
    NoSeek,
    /// The sender gets it too.
    Said {
        seat: u8,
        phrase: Phrase,
    },
    /// On `Watch`, when the clocks stop or start again, at the end, and when a rematch begins.
    Watched {
        game: Box<WatchedGame>,
    },
    WatchedAction {
        acted: WatchedAction,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsPage")]
pub struct Page<T> {
    pub items: Vec<T>,
    /// The length of the whole list.
    pub total: u32,
    /// The offset of the next page, if there is one.
    pub next: Option<u32>,
}
