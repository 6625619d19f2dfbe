//! What a player can do, and the reasons for which it is refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Seat, Slot};
use crate::{Role, Square, Variant, excerpt};

/// What a turn does on the board. It is written `b1c2`, `Q@c1` or `pass`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    Step { from: Square, to: Square },
    Enter { role: Role, to: Square },
    Pass,
}

impl Move {
    pub fn origin(self) -> Option<Square> {
        match self {
            Move::Step { from, .. } => Some(from),
            Move::Enter { .. } | Move::Pass => None,
        }
    }

    pub fn target(self) -> Option<Square> {
        match self {
            Move::Step { to, .. } | Move::Enter { to, .. } => Some(to),
            Move::Pass => None,
        }
    }

    fn read(text: &str) -> Option<Move> {
        if text == "pass" {
            return Some(Move::Pass);
        }
        let to = text.get(2..)?.parse().ok()?;
        match text.get(..2)?.as_bytes() {
            &[letter, b'@'] => Some(Move::Enter { role: role_of(letter.into())?, to }),
            _ => Some(Move::Step { from: text.get(..2)?.parse().ok()?, to }),
        }
    }
}

pub(super) fn letter_of(role: Role) -> char {
    Variant::Chess.letter(role).to_ascii_uppercase()
}

pub(super) fn role_of(letter: char) -> Option<Role> {
    Role::ALL.into_iter().find(|&role| letter_of(role) == letter)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Step { from, to } => write!(f, "{from}{to}"),
            Move::Enter { role, to } => write!(f, "{}@{to}", letter_of(role)),
            Move::Pass => f.write_str("pass"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
pub struct ParseMoveError(pub(crate) String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        Move::read(text).ok_or_else(|| ParseMoveError(excerpt(text)))
    }
}

impl TryFrom<String> for Move {
    type Error = ParseMoveError;

    fn try_from(text: String) -> Result<Move, ParseMoveError> {
        text.parse()
    }
}

impl From<Move> for String {
    fn from(played: Move) -> String {
        played.to_string()
    }
}

/// Everything that a seat can do. Only `Play` takes a turn; the rest speak for the whole team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "CardsAction")]
pub enum Action {
    Play {
        #[serde(rename = "move")]
        #[ts(type = "string")]
        played: Move,
        slot: Slot,
    },
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Resign,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum IllegalAction {
    GameOver,
    WrongTurn(Seat),
    EmptySquare(Square),
    NotYours(Square, Seat),
    OutOfReach { role: Role, from: Square, to: Square },
    OwnPiece(Square),
    KingInTheWay(Square),
    KingInCheck,
    WrongCard { card: Card, role: Role },
    NotCaptured(Role),
    NotHome { role: Role, home: Square },
    NoToken,
    CannotPass,
    OfferPending,
    NoOffer,
}
