//! The messages between a client and the room server. `docs/rooms-protocol.md` explains them.
//!
//! A client sends a [`ClientMessage`] and gets exactly one reply or refusal with the same id. Whatever it
//! must keep up to date (its account, contacts, invitations, room and game) arrives as [`Event`]s. Read
//! each of the server's frames as a [`ServerFrame`], which has what travels beside a message too.

mod cards;
mod frame;
mod game;
mod hosting;
mod ids;
mod message;
mod patience;
mod phrase;
mod player;
mod reason;
mod refusal;
mod request;
mod room;
mod terms;
mod watch;

pub use cards::{CardRecord, LiveCards};
pub use frame::{ClientFrame, ServerFrame};
pub use game::{Acted, Clocks, Ending, GameRecord, GameSummary, LiveGame, Participant};
pub use hosting::HostingReason;
pub use ids::{GameId, PlayerId, RoomId, Secret};
pub use message::{Event, Page, Reply, ServerMessage};
pub use patience::Patience;
pub use phrase::Phrase;
pub use player::{Name, Player, Presence, Profile, Rating, RatingPoint, Ratings, Relation, Stakes, Standing};
pub use reason::RefusalReason;
pub use refusal::{Refusal, RefusalCode};
pub use request::{ClientMessage, Request};
pub use room::{
    Access, GameKind, Invitation, Listing, LobbyFilter, Occupant, Phase, Room, RoomExit, Seat, Settings,
    TimeControl, TurnLimit,
};
pub use terms::{Pool, QuickGame, RoomKind, RoomOptions, Terms};
pub use watch::{OpenGame, WatchedAction, WatchedGame};

/// The protocol's version. New messages, fields and refusal codes do not change it.
pub const VERSION: u32 = 1;

/// How far the protocol has grown within its version. Each side names its own, and one that names none has 0.
///
/// Revision 1 has quick games, challenges, [`RoomOptions`], watching and phrases.
pub const REVISION: u32 = 1;

/// Where on the server the WebSocket is.
pub const PATH: &str = "/ws";

/// The port of a server whose address names none.
pub const DEFAULT_PORT: u16 = 7878;
