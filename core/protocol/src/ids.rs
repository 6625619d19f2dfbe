//! Identifiers, and the secret that stands for a device.

use std::fmt;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const SECRET_LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// Just over 256 bits.
const SECRET_LENGTH: usize = 52;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsPlayerId")]
pub struct PlayerId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsRoomId")]
pub struct RoomId(pub u32);

/// Random, so that a server that starts afresh repeats none, and small enough for a JavaScript number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsGameId")]
pub struct GameId(#[ts(type = "number")] pub i64);

/// What a device proves itself with. It makes one for each server, and the server keeps only the hash.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsSecret")]
pub struct Secret(pub String);

impl Secret {
    pub fn random() -> Secret {
        let mut rng = rand::rng();
        let letters = (0..SECRET_LENGTH).filter_map(|_| SECRET_LETTERS.choose(&mut rng));
        Secret(letters.map(|&letter| char::from(letter)).collect())
    }
}

/// Keeps secrets out of logs.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
