//! The board, the turn and the tokens. No colour has two pieces of a kind, so each piece has a name.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Move, PerTeam, Seat, Setup};
use crate::{BitBoard, Role, Square};

pub(super) const TOKENS: u8 = 5;

/// Starting squares by seat and role.
const HOMES: [[Square; 6]; 4] = {
    use Square::*;
    [[F1, G1, D1, E1, C1, B1], [C8, B8, E8, D8, F8, G8], [A6, A7, A4, A5, A3, A2], [H3, H2, H5, H4, H6, H7]]
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "CardsPiece")]
pub struct Piece {
    pub seat: Seat,
    pub role: Role,
}

impl Piece {
    /// Where it starts, and where it re-enters.
    #[inline]
    pub fn home(self) -> Square {
        HOMES[self.seat as usize][self.role as usize]
    }

    /// All 24, by seat and then from pawn to king.
    pub fn all() -> impl Iterator<Item = Piece> {
        Seat::ALL.into_iter().flat_map(|seat| Role::ALL.map(|role| Piece { seat, role }))
    }
}

/// A valid arrangement: all four kings are on the board. It is serialised as a [`Setup`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Setup", try_from = "Setup")]
pub struct Position {
    squares: [[Option<Square>; 6]; 4],
    by_seat: [BitBoard; 4],
    turn: Seat,
    tokens: PerTeam<u8>,
}

impl Position {
    pub fn start() -> Position {
        let mut position = Position::empty(Seat::Yellow, PerTeam { light: TOKENS, dark: TOKENS });
        Piece::all().for_each(|piece| position.put(piece, piece.home()));
        position
    }

    pub(super) fn empty(turn: Seat, tokens: PerTeam<u8>) -> Position {
        Position { squares: [[None; 6]; 4], by_seat: [BitBoard::EMPTY; 4], turn, tokens }
    }

    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn
    }

    #[inline]
    pub fn tokens(&self) -> PerTeam<u8> {
        self.tokens
    }

    /// `None` while the piece is captured.
    #[inline]
    pub fn square_of(&self, seat: Seat, role: Role) -> Option<Square> {
        self.squares[seat as usize][role as usize]
    }

    #[inline]
    pub fn king(&self, seat: Seat) -> Square {
        self.square_of(seat, Role::King).expect("kings are never captured")
    }

    #[inline]
    pub fn pieces(&self, seat: Seat) -> BitBoard {
        self.by_seat[seat as usize]
    }

    #[inline]
    pub fn occupied(&self) -> BitBoard {
        self.by_seat[0] | self.by_seat[1] | self.by_seat[2] | self.by_seat[3]
    }

    #[inline]
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let seat = Seat::ALL.into_iter().find(|&seat| self.pieces(seat).has(square))?;
        let role = Role::ALL.into_iter().find(|&role| self.square_of(seat, role) == Some(square))?;
        Some(Piece { seat, role })
    }

    /// The kind of piece that a move takes up. A pass has none.
    pub fn mover(&self, played: Move) -> Option<Role> {
        match played {
            Move::Step { from, .. } => self.piece_on(from).map(|piece| piece.role),
            Move::Enter { role, .. } => Some(role),
            Move::Pass => None,
        }
    }

    /// The move that brings a piece of the player to move to `to`: a re-entry if it is captured.
    pub fn move_of(&self, role: Role, to: Square) -> Move {
        self.square_of(self.turn, role).map_or(Move::Enter { role, to }, |from| Move::Step { from, to })
    }

    /// Moves or re-enters a piece and returns what it captured. `to` must be among its [`Self::targets`].
    #[inline]
    pub fn play_unchecked(&mut self, role: Role, to: Square) -> Option<Piece> {
        let piece = Piece { seat: self.turn, role };
        let captured = self.piece_on(to);
        if let Some(captured) = captured {
            self.lift(captured);
        }
        if self.lift(piece).is_none() {
            self.tokens[piece.seat.team()] -= 1;
        }
        self.put(piece, to);
        self.pass_unchecked();
        captured
    }

    /// Hands the turn on, whether or not the player could have moved.
    #[inline]
    pub fn pass_unchecked(&mut self) {
        self.turn = self.turn.next();
    }

    #[inline]
    pub(super) fn put(&mut self, piece: Piece, square: Square) {
        self.squares[piece.seat as usize][piece.role as usize] = Some(square);
        self.by_seat[piece.seat as usize] |= square.bitboard();
    }

    #[inline]
    fn lift(&mut self, piece: Piece) -> Option<Square> {
        let square = self.squares[piece.seat as usize][piece.role as usize].take()?;
        self.by_seat[piece.seat as usize] ^= square.bitboard();
        Some(square)
    }
}
