//! The two counts that bound a Makruk ending.

use cozy_chess::Piece;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Board;
use crate::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum CountKind {
    /// Started and stopped at will by a player who is behind.
    Board,
    /// Starts by itself when a side has only its king.
    LoneKing,
}

/// A running count. Only the counting side's moves are counted, and its next one is `value + 1`.
///
/// ```
/// use chatur_rules::makruk::{Count, CountKind};
/// use chatur_rules::{Game, Side, Variant};
///
/// // White takes Black's last piece, and the lone king's count starts by itself.
/// let mut game = Game::from_fen(Variant::Makruk, "4k3/8/8/8/n7/8/8/R2K3R w")?;
/// game.apply("a1a4".parse()?)?;
///
/// // It starts at the number of pieces on the board, and against two Ruas it runs to 8.
/// let count = game.count().ok_or("no count")?;
/// assert_eq!(count, Count { kind: CountKind::LoneKing, side: Side::Black, value: 4, limit: 8 });
/// assert_eq!(count.chaser_moves_left(game.turn()), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Count {
    pub kind: CountKind,
    pub side: Side,
    pub value: u8,
    pub limit: u8,
}

/// The lone king's limit is the first of these that the chaser's pieces fit.
const LONE_KING_LIMITS: [(Piece, u32, u8); 5] = [
    (Piece::Rook, 2, 8),
    (Piece::Rook, 1, 16),
    (Piece::Bishop, 2, 22),
    (Piece::Knight, 2, 32),
    (Piece::Bishop, 1, 44),
];

impl Count {
    /// The limit of the board count, and of a lone king against the weakest pieces.
    pub const LONGEST: u8 = 64;

    /// Whether the board allows any count: no unpromoted pawn is left.
    #[inline]
    pub(crate) fn is_possible(board: &Board) -> bool {
        board.pieces(Piece::Pawn).is_empty()
    }

    /// A board count that `side` has just started.
    pub fn board(side: Side) -> Count {
        Count { kind: CountKind::Board, side, value: 0, limit: Count::LONGEST }
    }

    /// The lone-king count as it would start on this board, if the board calls for one.
    #[inline]
    pub fn lone_king(board: &Board) -> Option<Count> {
        if !Count::is_possible(board) {
            return None;
        }
        let side = Side::ALL.into_iter().find(|&side| board.colors(side.into()).0.is_power_of_two())?;
        let limit = LONE_KING_LIMITS
            .into_iter()
            .find(|&(piece, least, _)| board.pieces(piece).len() >= least)
            .map_or(Count::LONGEST, |(_, _, limit)| limit);
        Some(Count { kind: CountKind::LoneKing, side, value: board.occupied().len() as u8, limit })
    }

    pub(crate) fn is_limit(limit: u8) -> bool {
        limit == Count::LONGEST || LONE_KING_LIMITS.iter().any(|&(_, _, known)| known == limit)
    }

    /// The moves in which the chaser can still mate, its last reply included.
    #[inline]
    pub fn chaser_moves_left(self, turn: Side) -> u8 {
        (self.limit + u8::from(turn != self.side)).saturating_sub(self.value)
    }
}
