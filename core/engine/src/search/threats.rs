//! The squares that the side not to move attacks.

use cozy_chess::{BitBoard, Move, Piece, get_king_moves};

use crate::board::{Board, knight_attacks, pawn_attacks};

#[derive(Clone, Copy)]
pub(super) struct Threats {
    /// For each piece, the squares that a clearly cheaper one attacks.
    by_cheaper: [BitBoard; Piece::NUM],
    /// The king shields nothing, so it can stand on none of these.
    pub(super) all: BitBoard,
}

impl Threats {
    pub(super) const NONE: Threats = Threats { by_cheaper: [BitBoard::EMPTY; _], all: BitBoard::EMPTY };

    #[inline(always)]
    pub(super) fn of<B: Board>(board: &B) -> Threats {
        let (them, occupied) = (!board.turn(), board.occupied() ^ board.of(board.turn(), Piece::King));
        let by = |piece| B::attacks_of_all(piece, them, board.of(them, piece), occupied);
        let pawns = pawn_attacks(board.of(them, Piece::Pawn), them);
        let (minors, rooks, queens) = (
            pawns | knight_attacks(board.of(them, Piece::Knight)) | by(Piece::Bishop),
            by(Piece::Rook),
            by(Piece::Queen),
        );
        let none = BitBoard::EMPTY;
        let by_cheaper = if B::IS_MAKRUK {
            [none, pawns | queens, pawns | queens, minors | queens, pawns, none]
        } else {
            [none, pawns, pawns, minors, minors | rooks, none]
        };
        Threats { by_cheaper, all: minors | rooks | queens | get_king_moves(board.king(them)) }
    }

    #[inline(always)]
    pub(super) fn perils(&self, piece: Piece) -> BitBoard {
        self.by_cheaper[piece as usize]
    }

    /// Whether the piece cannot be taken after the move, even along the line that it has left.
    #[inline(always)]
    pub(super) fn spare(&self, play: Move) -> bool {
        self.all.is_disjoint(play.from.bitboard() | play.to.bitboard())
    }
}
