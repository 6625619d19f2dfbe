//! A move, and the reasons for which one is refused.

use cozy_chess::Square;

use crate::{Role, Side, Variant};

/// A move as players see it: castling is the king's two steps, and a Bia's promotion is to `Role::Queen`.
///
/// ```
/// use chatur_rules::{Game, Move, Role, Square, Variant};
///
/// let game = Game::from_fen(Variant::Chess, "4k3/8/8/8/8/8/8/4K2R w K")?;
/// let castling = Move { from: Square::E1, to: Square::G1, promotion: None };
/// assert_eq!(game.position().san(castling)?, "O-O");
///
/// let promotion = Move { from: Square::A5, to: Square::A6, promotion: Some(Role::Queen) };
/// assert_eq!(promotion.to_uci(Variant::Makruk), "a5a6m");
/// assert_eq!(Move::from_uci("a5a6m"), Some(promotion));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Move {
    /// Reads `e2e4`, `e7e8q` or `a5a6m`, without asking whether the move is legal.
    pub fn from_uci(text: &str) -> Option<Move> {
        let from = text.get(0..2)?.parse().ok()?;
        let to = text.get(2..4)?.parse().ok()?;
        let promotion = match text.get(4..)? {
            "" => None,
            "q" | "m" => Some(Role::Queen),
            "r" => Some(Role::Rook),
            "b" => Some(Role::Bishop),
            "n" => Some(Role::Knight),
            _ => return None,
        };
        Some(Move { from, to, promotion })
    }

    pub fn to_uci(self, variant: Variant) -> String {
        let mut text = format!("{}{}", self.from, self.to);
        text.extend(self.promotion.map(|role| variant.letter(role).to_ascii_lowercase()));
        text
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum IllegalMove {
    EmptySquare(Square),
    WrongTurn(Side),
    OutOfReach { piece: &'static str, from: Square, to: Square },
    KingInCheck,
    CannotCastle,
    NeedsPromotion(String),
    WrongPromotion,
    PassInCheck,
}
