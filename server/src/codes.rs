//! Random codes and identifiers, and the hashes that are stored in their place.

use rand::RngExt;
use sha2::{Digest, Sha256};

use crate::protocol::{GameId, RoomId};

/// Without 0, 1, I, L and O, which are misread.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const ROOM_CODE_LENGTH: usize = 6;
const RECOVERY_GROUPS: usize = 5;
const RECOVERY_GROUP_LENGTH: usize = 4;
/// JavaScript's numbers are exact below this.
const GAME_ID_END: i64 = 1 << 53;

pub(crate) type Hash = [u8; 32];

/// A fast hash is enough, because what it hides is random and far too long to search for.
pub(crate) fn hash(text: &str) -> Hash {
    Sha256::digest(text.as_bytes()).into()
}

pub(crate) fn room_code() -> String {
    random_text(ROOM_CODE_LENGTH)
}

pub(crate) fn recovery_code() -> String {
    [RECOVERY_GROUP_LENGTH; RECOVERY_GROUPS].map(random_text).join("-")
}

/// A code as it is compared, whatever case, spaces and dashes it was typed with.
pub(crate) fn normalise(typed: &str) -> String {
    typed.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_uppercase()).collect()
}

pub(crate) fn room_id() -> RoomId {
    RoomId(rand::rng().random())
}

pub(crate) fn game_id() -> GameId {
    GameId(rand::rng().random_range(1..GAME_ID_END))
}

fn random_text(length: usize) -> String {
    let mut rng = rand::rng();
    (0..length).map(|_| char::from(ALPHABET[rng.random_range(0..ALPHABET.len())])).collect()
}
