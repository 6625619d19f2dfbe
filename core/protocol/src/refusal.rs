//! Why the server said no.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(rename = "RoomsRefusal")]
pub struct Refusal {
    /// For programs.
    pub code: RefusalCode,
    /// In English, and often more exact.
    pub message: String,
}

impl From<RefusalCode> for Refusal {
    fn from(code: RefusalCode) -> Refusal {
        Refusal { code, message: code.to_string() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsRefusalCode")]
#[non_exhaustive]
pub enum RefusalCode {
    #[error("the message could not be read")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,
    #[error("too many messages; wait a moment")]
    TooFast,
    #[error("the client does not read what it is sent")]
    TooSlow,
    #[error("the client has been silent for too long")]
    Silent,
    #[error("the server speaks another version of the protocol")]
    WrongVersion,
    #[error("the server could not use its database, and nothing has changed; try again")]
    Storage,
    #[error("the server is full")]
    ServerFull,
    #[error("the server is shutting down")]
    ShuttingDown,
    #[error("this account has connected from somewhere else")]
    Replaced,

    #[error("sign in first")]
    NotSignedIn,
    #[error("this device already has an account here")]
    AlreadySignedIn,
    #[error("this nickname cannot be used")]
    BadNickname,
    #[error("this nickname is taken")]
    NicknameTaken,
    #[error("too many new accounts from this address; try again later")]
    TooManyAccounts,
    #[error("the code is wrong")]
    WrongCode,
    #[error("too many wrong codes; try again later")]
    TooManyGuesses,

    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("that player is you")]
    Yourself,
    #[error("one of you has blocked the other")]
    Blocked,
    #[error("the list of friends, requests and blocked players is full")]
    TooManyContacts,
    #[error("too many invitations and friend requests; try again later")]
    TooManyInvitations,

    #[error("a room cannot have these settings")]
    BadSettings,
    #[error("too many new rooms; try again later")]
    TooManyRooms,
    #[error("the room is gone")]
    NoSuchRoom,
    #[error("the room is full")]
    RoomFull,
    #[error("the room is private, and takes an invitation or its code")]
    PrivateRoom,
    #[error("your rating is below what the room asks for")]
    RatingTooLow,
    #[error("leave the room that you are in first")]
    AlreadyInRoom,
    #[error("you are in no room")]
    NotInRoom,
    #[error("only the room's creator can do that")]
    NotCreator,
    #[error("that seat cannot be used so")]
    BadSeat,
    #[error("the room still has a free seat")]
    RoomNotFull,
    #[error("the seats have changed; look again")]
    LineupChanged,
    #[error("not everyone is ready")]
    NotReady,
    #[error("the game has already started")]
    AlreadyStarted,
    #[error("a rematch needs a finished game and all its players")]
    NoRematch,

    #[error("finish or leave your game first")]
    InGame,
    #[error("you have no such game")]
    NoSuchGame,
    #[error("the game is over")]
    GameOver,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the rules do not allow that")]
    Illegal,
    #[error("the action is out of sequence; sync and try again")]
    OutOfSync,

    /// A code from a later release. No server sends this one.
    #[error("the request was refused")]
    #[serde(other)]
    Unknown,
}
