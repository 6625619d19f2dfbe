//! What the search needs of a board, so that one search serves both games at full speed.

mod chess;
mod makruk;

use chatur_rules::Variant;
use chatur_rules::makruk::Count;
use cozy_chess::{BitBoard, Color, File, Move, Piece, Square};

pub(crate) trait Board: Clone + Send + Sync {
    const VARIANT: Variant;
    const IS_MAKRUK: bool = matches!(Self::VARIANT, Variant::Makruk);
    /// What each piece is worth in an exchange.
    const VALUES: [i32; Piece::NUM];
    /// What a pawn may become, best first.
    const PROMOTIONS: &[Piece];

    fn pieces(&self, piece: Piece) -> BitBoard;
    fn colors(&self, color: Color) -> BitBoard;
    fn turn(&self) -> Color;
    fn checkers(&self) -> BitBoard;
    /// What stands alone between the king of the side to move and a piece that would give check.
    fn pinned(&self) -> BitBoard;
    /// The rooks with which a side still has the right to castle.
    fn castling_rooks(&self, color: Color) -> BitBoard;
    /// Where a pawn that has just made a double step could be taken in passing.
    fn en_passant_target(&self) -> Option<Square>;
    /// Equal for positions that are the same under the repetition rule.
    fn key(&self) -> u64;
    fn piece_on(&self, square: Square) -> Option<Piece>;
    fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard;
    /// The pieces of both colours that attack `square`, of those in `occupied`.
    fn attackers(&self, square: Square, occupied: BitBoard) -> BitBoard;
    fn promotion_squares(color: Color) -> BitBoard;
    /// Calls `visit` with pieces, their squares and their legal targets within `mask`.
    fn generate(&self, mask: BitBoard, visit: impl FnMut(Piece, Square, BitBoard));
    fn is_legal(&self, candidate: Move) -> bool;
    fn play(&mut self, piece: Piece, legal: Move);
    fn count_moves(&self) -> u32;
    fn after_null_move(&self) -> Option<Self>;
    /// Whether too little is left for either side to mate.
    fn is_dead(&self) -> bool;
    /// The lone-king count as it would start here.
    fn lone_king_count(&self) -> Option<Count>;

    #[inline(always)]
    fn in_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    #[inline(always)]
    fn occupied(&self) -> BitBoard {
        self.colors(Color::White) | self.colors(Color::Black)
    }

    #[inline(always)]
    fn of(&self, color: Color, piece: Piece) -> BitBoard {
        self.colors(color) & self.pieces(piece)
    }

    #[inline(always)]
    fn king(&self, color: Color) -> Square {
        Square::ALL[self.of(color, Piece::King).0.trailing_zeros() as usize & 63]
    }

    /// Everything of one colour but its king and pawns.
    #[inline(always)]
    fn officers(&self, color: Color) -> BitBoard {
        self.colors(color) & !(self.pieces(Piece::King) | self.pieces(Piece::Pawn))
    }

    /// What any of `pieces`, all of one kind, attacks.
    #[inline(always)]
    fn attacks_of_all(piece: Piece, color: Color, pieces: BitBoard, occupied: BitBoard) -> BitBoard {
        if Self::IS_MAKRUK && matches!(piece, Piece::Bishop | Piece::Queen) {
            let ahead = if piece == Piece::Bishop { forward(pieces, color) } else { BitBoard::EMPTY };
            return ahead | pawn_attacks(pieces, color) | pawn_attacks(pieces, !color);
        }
        let mut all = BitBoard::EMPTY;
        for from in pieces {
            all |= Self::attacks(piece, color, from, occupied);
        }
        all
    }

    /// Where a piece of the side to move would itself give check.
    #[inline(always)]
    fn checking_squares(&self, piece: Piece) -> BitBoard {
        Self::attacks(piece, !self.turn(), self.king(!self.turn()), self.occupied())
    }

    /// The piece that a legal move of `piece` takes.
    #[inline(always)]
    fn victim(&self, piece: Piece, legal: Move) -> Option<Piece> {
        if self.colors(!self.turn()).has(legal.to) {
            self.piece_on(legal.to)
        } else {
            let en_passant = !Self::IS_MAKRUK && piece == Piece::Pawn && legal.from.file() != legal.to.file();
            en_passant.then_some(Piece::Pawn)
        }
    }

    /// Calls `visit` with each legal move whose target is in `mask`.
    #[inline(always)]
    fn for_each_move(&self, mask: BitBoard, mut visit: impl FnMut(Piece, Move)) {
        let last_rank = Self::promotion_squares(self.turn());
        self.generate(
            mask,
            #[inline(always)]
            |piece, from, targets| {
                for to in targets {
                    if piece == Piece::Pawn && last_rank.has(to) {
                        for &promotion in Self::PROMOTIONS {
                            visit(piece, Move { from, to, promotion: Some(promotion) });
                        }
                    } else {
                        visit(piece, Move { from, to, promotion: None });
                    }
                }
            },
        );
    }

    /// Plays a legal move of whichever piece stands on its square.
    fn advance(&mut self, legal: Move) {
        if let Some(piece) = self.piece_on(legal.from) {
            self.play(piece, legal);
        }
    }

    fn has_move(&self) -> bool {
        let mut all = BitBoard::EMPTY;
        self.generate(BitBoard::FULL, |_, _, targets| all |= targets);
        !all.is_empty()
    }
}

/// King's steps between two squares.
#[inline(always)]
pub(crate) fn distance(a: Square, b: Square) -> usize {
    (a.file() as usize).abs_diff(b.file() as usize).max((a.rank() as usize).abs_diff(b.rank() as usize))
}

#[inline(always)]
pub(crate) fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline(always)]
pub(crate) fn west(squares: BitBoard) -> BitBoard {
    BitBoard((squares & !File::A.bitboard()).0 >> 1)
}

#[inline(always)]
pub(crate) fn east(squares: BitBoard) -> BitBoard {
    BitBoard((squares & !File::H.bitboard()).0 << 1)
}

#[inline(always)]
pub(crate) fn beside(squares: BitBoard) -> BitBoard {
    west(squares) | east(squares)
}

#[inline(always)]
pub(crate) fn pawn_attacks(pawns: BitBoard, color: Color) -> BitBoard {
    beside(forward(pawns, color))
}

#[inline(always)]
pub(crate) fn knight_attacks(knights: BitBoard) -> BitBoard {
    let (near, far) = (beside(knights).0, (west(west(knights)) | east(east(knights))).0);
    BitBoard(near << 16 | near >> 16 | far << 8 | far >> 8)
}
