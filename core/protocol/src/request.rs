//! What a client may ask.

use chatur_engine::cards::Level;
use chatur_rules::{Declaration, Variant, cards};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, LobbyFilter, Phrase, PlayerId, QuickGame, RoomId, RoomOptions, Secret, Settings};

/// One text frame from a client, such as `{"id":7,"type":"start"}`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ClientMessage {
    /// Any number. It comes back with the answer.
    pub id: u32,
    #[serde(flatten)]
    pub request: Request,
}

/// Each is answered with `Reply::Done` unless it says otherwise.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RoomsRequest")]
#[non_exhaustive]
pub enum Request {
    /// The first request. Signs in if the secret is known. Answered with `Welcome`.
    Hello {
        version: u32,
        secret: Secret,
    },
    /// Makes an account for the secret in `Hello`, and signs in. Answered with `RecoveryCode`.
    Register {
        nickname: String,
    },
    /// Moves an account to the secret in `Hello`, and signs in. Answered with a new `RecoveryCode`.
    Recover {
        code: String,
    },
    /// Answered with `RecoveryCode`. The one before stops working.
    NewRecoveryCode,
    /// Refused during a game. Afterwards the connection is as after a `Hello` with an unknown secret.
    DeleteAccount,
    /// For a client that wants to know whether the connection is alive.
    Ping,
    /// Sends again all the events that signing in sends.
    Sync,

    /// Everyone else whose nickname contains the text, by nickname. Answered with `Players`.
    Players {
        #[serde(default)]
        search: String,
        #[serde(default)]
        online_only: bool,
        #[serde(default)]
        offset: u32,
    },
    /// Answered with `Leaderboard`.
    Leaderboard {
        variant: Variant,
        #[serde(default)]
        offset: u32,
    },
    /// Answered with `Profile`.
    Profile {
        player: PlayerId,
    },
    /// Asks to be friends, or accepts the player's request.
    AddFriend {
        player: PlayerId,
    },
    /// Ends a friendship, withdraws a request or declines one.
    RemoveFriend {
        player: PlayerId,
    },
    Block {
        player: PlayerId,
    },
    Unblock {
        player: PlayerId,
    },

    /// Rooms with a free seat, newest first. Answered with `Lobby`, and later one `LobbyChanged` event.
    Lobby {
        #[serde(default)]
        filter: LobbyFilter,
        #[serde(default)]
        offset: u32,
    },
    CreateRoom {
        settings: Settings,
    },
    /// Enters an open room, or one to which the player is invited.
    Join {
        room: RoomId,
    },
    JoinByCode {
        code: String,
    },
    /// During a game this abandons it. Naming the room keeps a late resend from hitting another.
    Leave {
        room: RoomId,
    },
    /// Creator only.
    Invite {
        player: PlayerId,
    },
    /// Creator only.
    CancelInvitation {
        player: PlayerId,
    },
    DeclineInvitation {
        room: RoomId,
    },
    /// Creator only, in a full room. `order[n]` is the present seat of whoever is to sit in seat `n`.
    OrderSeats {
        order: Vec<u8>,
    },
    /// Creator only, in card chess.
    SeatComputer {
        seat: u8,
        level: Level,
    },
    /// Creator only. Removes the computer or another player.
    ClearSeat {
        seat: u8,
    },
    Ready {
        ready: bool,
        lineup: u32,
    },
    /// Creator only, when all are ready.
    Start,
    /// The next game starts, with the seats moved on by one, as soon as everyone wants it.
    Rematch {
        wanted: bool,
    },

    /// `seq` counts the sender's own moves and declarations from 0, which makes a resend harmless.
    Move {
        game: GameId,
        seq: u32,
        uci: String,
    },
    Declare {
        game: GameId,
        seq: u32,
        declaration: Declaration,
    },
    /// A turn or a declaration in card chess, with `seq` as for `Move`.
    CardAction {
        game: GameId,
        seq: u32,
        action: cards::Action,
    },
    /// Shows the partner, and nobody else, a move for their next turn. None takes it back.
    Suggest {
        game: GameId,
        #[ts(type = "string | null")]
        suggestion: Option<cards::Move>,
    },

    /// A player's finished games of chess and Makruk, newest first. Answered with `Games`.
    Games {
        player: PlayerId,
        #[serde(default)]
        offset: u32,
    },
    /// Answered with `Record`.
    Record {
        game: GameId,
    },
    /// Answered with `CardRecord`.
    CardRecord {
        game: GameId,
    },
    /// The client has put this game in its library, so `UnsavedGames` need not name it again.
    Saved {
        game: GameId,
    },

    /// Seeks an opponent, in place of any earlier seek. Its events come after the reply: `Seeking` while it
    /// waits, and then `Room` and `Game`. It ends with the connection, or with taking a seat.
    QuickGame(QuickGame),
    /// `Done` means that the seek never became a game. If it did, this is refused with `AlreadyStarted`.
    CancelSeek,
    /// Answered with `Pools`.
    Pools,
    /// Opens a room that is not listed, for this player or else for whoever has its code.
    Challenge {
        game: QuickGame,
        #[serde(default)]
        player: Option<PlayerId>,
    },
    /// A request of its own, so that a server of revision 0 refuses it and does not drop the options.
    CreateRoomWith {
        settings: Settings,
        options: RoomOptions,
    },
    /// To the others in the room, once a game has begun.
    Say {
        phrase: Phrase,
    },
    /// Games in progress in open rooms, the highest ratings first. Answered with `OpenGames`.
    OpenGames {
        #[serde(default)]
        offset: u32,
    },
    /// Follows a room's game and its rematches, in place of any other.
    Watch {
        room: RoomId,
    },
    Unwatch,
}
