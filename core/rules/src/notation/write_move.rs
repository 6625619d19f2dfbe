//! Writes a move in SAN or in Thai notation.

use cozy_chess::{BitBoard, File, Rank};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::thai;
use crate::{IllegalMove, Move, Piece, Position, Role, Variant};

/// How Makruk moves are written. Chess is always in SAN.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    #[default]
    San,
    Thai,
}

impl Position {
    /// A move in standard algebraic notation, such as `Nbd2`, `O-O` or `a6=M+`.
    pub fn san(&self, played: Move) -> Result<String, IllegalMove> {
        self.write_move(played, Notation::San)
    }

    pub fn write_move(&self, played: Move, notation: Notation) -> Result<String, IllegalMove> {
        let after = self.play(played)?;
        Ok(self.write_legal_move(played, &after, notation))
    }

    /// For a caller that has already played the move, and so knows it to be legal.
    pub(crate) fn write_legal_move(&self, played: Move, after: &Position, notation: Notation) -> String {
        let piece = self.piece_at(played.from).expect("a legal move starts on a piece");
        let mut text = if notation == Notation::Thai && self.variant() == Variant::Makruk {
            self.thai_body(piece, played)
        } else {
            self.san_body(piece, played)
        };
        if after.in_check() {
            text.push(if after.has_legal_move() { '+' } else { '#' });
        }
        text
    }

    fn san_body(&self, piece: Piece, played: Move) -> String {
        if self.is_castling(played) {
            return if played.to.file() == File::G { "O-O" } else { "O-O-O" }.to_owned();
        }
        let mut text = String::with_capacity(8);
        let (file, rank) = self.origin_needed(piece, played);
        if piece.role != Role::Pawn {
            text.push(self.variant().letter(piece.role));
        }
        text.extend(file.map(char::from).into_iter().chain(rank.map(char::from)));
        if self.captured(played).is_some() {
            text.push('x');
        }
        text.extend([char::from(played.to.file()), char::from(played.to.rank())]);
        if let Some(role) = played.promotion {
            text.extend(['=', self.variant().letter(role)]);
        }
        text
    }

    fn thai_body(&self, piece: Piece, played: Move) -> String {
        let mut text = thai::piece_letter(piece).to_owned();
        let (file, rank) = self.origin_needed(piece, played);
        text.extend(file.map(|file| thai::FILES[file as usize]));
        text.extend(rank.map(|rank| thai::RANKS[rank as usize]));
        text.push(if self.captured(played).is_some() { 'x' } else { '-' });
        text.extend([thai::FILES[played.to.file() as usize], thai::RANKS[played.to.rank() as usize]]);
        if played.promotion.is_some() {
            text.extend(["=", thai::FLIPPED_BIA]);
        }
        text
    }

    /// As much of the starting square as tells this move from another of the same kind of piece.
    fn origin_needed(&self, piece: Piece, Move { from, to, .. }: Move) -> (Option<File>, Option<Rank>) {
        if piece.role == Role::Pawn {
            return ((from.file() != to.file()).then_some(from.file()), None);
        }
        let mut rivals = BitBoard::EMPTY;
        self.for_each_move(self.pieces(piece.side, piece.role) ^ from.bitboard(), |other| {
            if other.to == to {
                rivals |= other.from.bitboard();
            }
        });
        if rivals.is_empty() {
            (None, None)
        } else if rivals.is_disjoint(from.file().bitboard()) {
            (Some(from.file()), None)
        } else if rivals.is_disjoint(from.rank().bitboard()) {
            (None, Some(from.rank()))
        } else {
            (Some(from.file()), Some(from.rank()))
        }
    }
}
