//! A position as it is written in JSON, and its validation.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use ts_rs::TS;

use super::action::{letter_of, role_of};
use super::position::TOKENS;
use super::{PerTeam, Piece, Position, Seat};
use crate::{Role, Square, excerpt};

/// `{"board": {"b1": "yK", ...}, "turn": "yellow", "tokens": {"light": 5, "dark": 5}}`.
/// A piece that is missing from the board is captured.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsPosition")]
pub struct Setup {
    /// Squares and what stands on them. A list, so that a square named twice is noticed.
    #[serde(serialize_with = "write_board", deserialize_with = "read_board")]
    #[ts(type = "Record<string, string>")]
    pub board: Vec<(String, String)>,
    pub turn: Seat,
    pub tokens: PerTeam<u8>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("\"{0}\" is not a square from a1 to h8")]
    Square(String),
    #[error("\"{0}\" is not a piece: write a colour (y, g, r, b) and a kind (K, Q, R, B, N, P), as in yK")]
    Piece(String),
    #[error("two pieces stand on {0}")]
    SquareTwice(Square),
    #[error("{} has more than one {}", .0.seat, crate::Variant::Chess.role_name(.0.role))]
    PieceTwice(Piece),
    #[error("{0} has no king")]
    NoKing(Seat),
    #[error("a team has at most {TOKENS} tokens, not {0}")]
    Tokens(u8),
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: Setup) -> Result<Position, SetupError> {
        let most_tokens = setup.tokens.light.max(setup.tokens.dark);
        if most_tokens > TOKENS {
            return Err(SetupError::Tokens(most_tokens));
        }
        let mut position = Position::empty(setup.turn, setup.tokens);
        for (square, piece) in &setup.board {
            let square: Square = square.parse().map_err(|_| SetupError::Square(excerpt(square)))?;
            let piece = read_piece(piece).ok_or_else(|| SetupError::Piece(excerpt(piece)))?;
            if position.occupied().has(square) {
                return Err(SetupError::SquareTwice(square));
            }
            if position.square_of(piece.seat, piece.role).is_some() {
                return Err(SetupError::PieceTwice(piece));
            }
            position.put(piece, square);
        }
        let kingless = Seat::ALL.into_iter().find(|&seat| position.square_of(seat, Role::King).is_none());
        kingless.map_or(Ok(position), |seat| Err(SetupError::NoKing(seat)))
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Setup {
        let entry = |Piece { seat, role }| {
            let square = position.square_of(seat, role)?;
            Some((square.to_string(), format!("{}{}", &seat.id()[..1], letter_of(role))))
        };
        let board = Piece::all().filter_map(entry).collect();
        Setup { board, turn: position.turn(), tokens: position.tokens() }
    }
}

fn read_piece(text: &str) -> Option<Piece> {
    let &[colour, kind] = text.as_bytes() else { return None };
    let seat = Seat::ALL.into_iter().find(|seat| seat.id().as_bytes()[0] == colour)?;
    Some(Piece { seat, role: role_of(kind.into())? })
}

fn write_board<S: Serializer>(board: &[(String, String)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(board.iter().map(|(square, piece)| (square, piece)))
}

fn read_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, String)>, D::Error> {
    struct Entries;

    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, String)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(r#"a board such as {"b1": "yK"}"#)
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    deserializer.deserialize_map(Entries)
}
