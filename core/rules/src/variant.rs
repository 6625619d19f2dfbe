//! What tells chess from Makruk: names, letters, the start, and how far pieces reach.

use std::fmt;
use std::str::FromStr;

use cozy_chess::{BitBoard, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Piece, Role, Term, excerpt, makruk};

/// The two-player games.
///
/// ```
/// use chatur_rules::{BitBoard, Piece, Role, Side, Square, Variant};
///
/// // The games share their roles, but a Met is far weaker than the queen whose place it takes.
/// let queen = Piece::new(Side::White, Role::Queen);
/// let reach = |variant: Variant| variant.attacks(queen, Square::D4, BitBoard::EMPTY).len();
/// assert_eq!((reach(Variant::Chess), reach(Variant::Makruk)), (27, 4));
/// assert_eq!("makruk".parse::<Variant>()?.letter(Role::Queen), 'M');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Chess,
    Makruk,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
pub struct UnknownVariant(pub(crate) String);

impl Variant {
    pub const ALL: [Variant; 2] = [Variant::Chess, Variant::Makruk];

    /// `chess` or `makruk`.
    pub fn id(self) -> &'static str {
        match self {
            Variant::Chess => "chess",
            Variant::Makruk => "makruk",
        }
    }

    pub fn start_fen(self) -> &'static str {
        match self {
            Variant::Chess => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
            Variant::Makruk => "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1",
        }
    }

    /// The upper-case letter of a role in FEN and SAN.
    pub fn letter(self, role: Role) -> char {
        let letters = match self {
            Variant::Chess => ['P', 'N', 'B', 'R', 'Q', 'K'],
            Variant::Makruk => ['P', 'N', 'S', 'R', 'M', 'K'],
        };
        letters[role as usize]
    }

    /// The role of a letter in either case. Some sites write Makruk with chess letters, so both are read.
    pub fn role(self, letter: char) -> Option<Role> {
        let letter = letter.to_ascii_uppercase();
        Role::ALL
            .into_iter()
            .find(|&role| self.letter(role) == letter || Variant::Chess.letter(role) == letter)
    }

    /// A role's English name, for messages.
    pub(crate) fn role_name(self, role: Role) -> &'static str {
        Term::piece(self, role).english()
    }

    /// The worth that players reckon with, in hundredths of a pawn. The king has none.
    pub fn value(self, role: Role) -> i32 {
        let values = match self {
            Variant::Chess => [100, 300, 300, 500, 900, 0],
            Variant::Makruk => [100, 300, 250, 500, 200, 0],
        };
        values[role as usize]
    }

    /// The squares on which `piece` could capture from `square`.
    pub fn attacks(self, piece: Piece, square: Square, occupied: BitBoard) -> BitBoard {
        let color = piece.side.into();
        match (self, piece.role) {
            (_, Role::Pawn) => cozy_chess::get_pawn_attacks(square, color),
            (_, Role::Knight) => cozy_chess::get_knight_moves(square),
            (_, Role::Rook) => cozy_chess::get_rook_moves(square, occupied),
            (_, Role::King) => cozy_chess::get_king_moves(square),
            (Variant::Chess, Role::Bishop) => cozy_chess::get_bishop_moves(square, occupied),
            (Variant::Chess, Role::Queen) => {
                cozy_chess::get_bishop_moves(square, occupied) | cozy_chess::get_rook_moves(square, occupied)
            }
            (Variant::Makruk, Role::Bishop) => makruk::khon_moves(square, color),
            (Variant::Makruk, Role::Queen) => makruk::met_moves(square),
        }
    }

    /// The squares to which a pawn could advance without capturing.
    pub(crate) fn pawn_pushes(self, piece: Piece, square: Square, occupied: BitBoard) -> BitBoard {
        match self {
            Variant::Chess => cozy_chess::get_pawn_quiets(square, piece.side.into(), occupied),
            Variant::Makruk => makruk::step_forward(square, piece.side.into()) & !occupied,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Variant, UnknownVariant> {
        Variant::ALL
            .into_iter()
            .find(|variant| variant.id().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownVariant(excerpt(name)))
    }
}
