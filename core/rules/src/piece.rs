//! Sides and pieces.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One of the two players of chess or Makruk.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const ALL: [Side; 2] = [Side::White, Side::Black];

    /// `white` or `black`.
    pub fn id(self) -> &'static str {
        match self {
            Side::White => "white",
            Side::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Side::White => "White",
            Side::Black => "Black",
        })
    }
}

impl From<cozy_chess::Color> for Side {
    fn from(color: cozy_chess::Color) -> Side {
        Side::ALL[color as usize]
    }
}

impl From<Side> for cozy_chess::Color {
    fn from(side: Side) -> Self {
        Self::ALL[side as usize]
    }
}

/// One value for each side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PerSide<T> {
    pub white: T,
    pub black: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        PerSide { white: value(Side::White), black: value(Side::Black) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::White => &self.white,
            Side::Black => &self.black,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}

/// A kind of piece. Makruk's go by their chess counterparts: the Khon is `Bishop`, the Met `Queen`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
}

impl From<cozy_chess::Piece> for Role {
    fn from(piece: cozy_chess::Piece) -> Role {
        Role::ALL[piece as usize]
    }
}

impl From<Role> for cozy_chess::Piece {
    fn from(role: Role) -> Self {
        Self::ALL[role as usize]
    }
}

/// A piece on a chess or Makruk board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
    /// A flipped Bia, which moves as a Met but is never drawn as one. Always false in chess.
    pub promoted: bool,
}

impl Piece {
    pub const fn new(side: Side, role: Role) -> Piece {
        Piece { side, role, promoted: false }
    }
}
