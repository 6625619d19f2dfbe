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

pub(super) fn name_of(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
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
#[error("\"{0}\" is not a move such as b1c2, Q@c1 or pass")]
pub struct ParseMoveError(String);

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
#[non_exhaustive]
pub enum IllegalAction {
    #[error("the game is over")]
    GameOver,
    #[error("it is {0}'s turn")]
    WrongTurn(Seat),
    #[error("there is no piece on {0}")]
    EmptySquare(Square),
    #[error("the piece on {0} is {1}'s, and a player moves only their own colour")]
    NotYours(Square, Seat),
    #[error("the {} on {from} cannot move to {to}", name_of(*role))]
    OutOfReach { role: Role, from: Square, to: Square },
    #[error("your own piece stands on {0}")]
    OwnPiece(Square),
    #[error("a king stands on {0}, and kings are never captured")]
    KingInTheWay(Square),
    #[error("your king would be in check")]
    KingInCheck,
    #[error("a {card} card does not move the {}", name_of(*role))]
    WrongCard { card: Card, role: Role },
    #[error("your {} has not been captured", name_of(*.0))]
    NotCaptured(Role),
    #[error("your {} re-enters on {home}", name_of(*role))]
    NotHome { role: Role, home: Square },
    #[error("your team has no re-entry token left")]
    NoToken,
    #[error("a player may pass only when they have no legal move")]
    CannotPass,
    #[error("a draw offer is already waiting for an answer")]
    OfferPending,
    #[error("the other team has not offered a draw")]
    NoOffer,
}
