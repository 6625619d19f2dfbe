//! Every limit and waiting time of the server, with its default.

use std::time::Duration;

use chatur_rules::excerpt;

use crate::protocol::{Patience, Settings};

/// Items on a page of the lobby, the players, the leaderboard or a player's games.
pub(crate) const PAGE_SIZE: u32 = 25;
/// Points in a rating graph.
pub(crate) const HISTORY_POINTS: u32 = 200;
/// Games named in one `UnsavedGames` event.
pub(crate) const UNSAVED_GAMES: u32 = 25;
pub(crate) const MOST_INCREMENT_SECONDS: u32 = 60;
pub(crate) const NICKNAME_CHARS: std::ops::RangeInclusive<usize> = 2..=20;
pub(crate) const SECRET_CHARS: std::ops::RangeInclusive<usize> = 32..=128;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no limit named \"{0}\"")]
pub struct UnknownLimit(String);

macro_rules! limits {
    ($(#[doc = $meaning:literal] $name:ident = $default:expr,)*) => {
        /// What the server allows. Start from `Limits::default()` and change what should differ.
        #[derive(Debug, Clone, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Limits {
            $(#[doc = $meaning] pub $name: u32,)*
        }

        impl Default for Limits {
            fn default() -> Limits {
                Limits { $($name: $default,)* }
            }
        }

        impl Limits {
            /// Each limit's name, value and meaning.
            pub fn list(&self) -> Vec<(&'static str, u32, &'static str)> {
                vec![$((stringify!($name), self.$name, $meaning.trim()),)*]
            }

            /// Sets a limit by the name of its field.
            pub fn set(&mut self, name: &str, value: u32) -> Result<(), UnknownLimit> {
                match name {
                    $(stringify!($name) => self.$name = value,)*
                    _ => return Err(UnknownLimit(excerpt(name))),
                }
                Ok(())
            }
        }
    };
}

limits! {
    /// Connections in all
    connections = 12_000,
    /// Connections from one address
    connections_per_address = 400,
    /// Bytes in a message from a client
    message_bytes = 2048,
    /// Messages a second on one connection, on average
    messages_per_second = 20,
    /// Messages at once on one connection; as many again beyond the rate close it
    message_burst = 100,
    /// Bytes waiting for a client to read them, beyond which it is disconnected
    unread_bytes = 262_144,
    /// New accounts an hour from one address
    accounts_per_hour = 300,
    /// Wrong room codes an hour from one account
    guesses_per_hour = 10,
    /// Wrong room and recovery codes an hour from one address
    guesses_per_address_per_hour = 1_200,
    /// Rooms in all
    rooms = 10_000,
    /// New rooms an hour from one account, which sits in one room at a time
    rooms_per_hour = 60,
    /// Invitations and friend requests an hour from one account
    invitations_per_hour = 60,
    /// Unanswered invitations to one room
    invitations_per_room = 10,
    /// Unanswered invitations, and unanswered friend requests, to one player
    invitations_per_player = 20,
    /// Friends, sent requests and blocked players of one account
    contacts = 200,
    /// Declarations by one player in one game, apart from those that end it
    declarations_per_game = 100,
    /// Moves by each side in one game, beyond which it is called off
    moves_per_game = 2_000,
    /// Time from connecting to saying hello
    hello_ms = 10_000,
    /// Silence after which a client counts as disconnected; it is pinged after a third of this
    silence_ms = Patience::USUAL.silence_ms,
    /// The length of a minute on a game's clock
    minute_ms = 60_000,
    /// Grace for a disconnected player in a 5-minute game
    grace_5_ms = Patience::USUAL.grace_5_ms,
    /// Grace in a 10-minute game
    grace_10_ms = Patience::USUAL.grace_10_ms,
    /// Grace in a 30-minute game
    grace_30_ms = Patience::USUAL.grace_30_ms,
    /// Grace in a 60-minute game
    grace_60_ms = Patience::USUAL.grace_60_ms,
    /// Grace in a game with no time limit
    grace_unlimited_ms = Patience::USUAL.grace_unlimited_ms,
    /// Grace in card chess, after which the computer takes the seat
    grace_cards_ms = Patience::USUAL.grace_cards_ms,
    /// Grace in a room before and after its game
    grace_room_ms = 300_000,
    /// Time for one move in a game with no time limit, after which it is lost on time
    turn_unlimited_ms = 3_600_000,
    /// Time for one turn in card chess, after which the computer takes the seat
    turn_cards_ms = 600_000,
    /// Players who all vanish within this time, and stay away as long, have lost the server and not left
    outage_ms = 15_000,
    /// How long a game waits for its first player to come back after a restart or an outage
    resume_ms = 86_400_000,
    /// The least time that the computer takes over a turn, so that players can follow it
    computer_pace_ms = 900,
    /// Network delay that is credited to one move
    lag_ms = 750,
    /// Time for each side's first move in a quick game or a challenge, after which it is called off
    first_move_ms = 30_000,
    /// Grace for a disconnected player while a challenge waits
    grace_challenge_ms = 1_800_000,
    /// Rating points by which a new seek's opponent may differ
    seek_range = 150,
    /// Rating points by which that range widens each second
    seek_widening = 25,
    /// Phrases a minute from one account
    phrases_per_minute = 4,
    /// Watchers of one game
    watchers_per_game = 2_000,
}

impl Limits {
    /// How long a player may stay disconnected during a game.
    pub fn grace(&self, settings: Settings) -> Duration {
        let mut patience = Patience::USUAL;
        patience.grace_5_ms = self.grace_5_ms;
        patience.grace_10_ms = self.grace_10_ms;
        patience.grace_30_ms = self.grace_30_ms;
        patience.grace_60_ms = self.grace_60_ms;
        patience.grace_unlimited_ms = self.grace_unlimited_ms;
        patience.grace_cards_ms = self.grace_cards_ms;
        patience.grace(settings)
    }
}

pub(crate) fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}
