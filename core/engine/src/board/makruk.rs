//! Makruk for the search.

use chatur_rules::Variant;
use chatur_rules::makruk::{self, Count, khon_moves, met_moves, promotion_rank};
use cozy_chess::{
    BitBoard, Color, Move, Piece, Square, get_king_moves, get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use super::Board;

impl Board for makruk::Board {
    const VARIANT: Variant = Variant::Makruk;
    const VALUES: [i32; Piece::NUM] = [100, 340, 270, 560, 170, 0];
    const PROMOTIONS: &[Piece] = &[Piece::Queen];

    #[inline(always)]
    fn pieces(&self, piece: Piece) -> BitBoard {
        self.pieces(piece)
    }

    #[inline(always)]
    fn colors(&self, color: Color) -> BitBoard {
        self.colors(color)
    }

    #[inline(always)]
    fn turn(&self) -> Color {
        self.side_to_move()
    }

    #[inline(always)]
    fn checkers(&self) -> BitBoard {
        self.checkers()
    }

    #[inline(always)]
    fn pinned(&self) -> BitBoard {
        self.pinned()
    }

    #[inline(always)]
    fn castling_rooks(&self, _: Color) -> BitBoard {
        BitBoard::EMPTY
    }

    #[inline(always)]
    fn en_passant_target(&self) -> Option<Square> {
        None
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        self.hash()
    }

    #[inline(always)]
    fn piece_on(&self, square: Square) -> Option<Piece> {
        self.piece_on(square)
    }

    #[inline(always)]
    fn attacks(piece: Piece, color: Color, from: Square, occupied: BitBoard) -> BitBoard {
        match piece {
            Piece::Pawn => get_pawn_attacks(from, color),
            Piece::Knight => get_knight_moves(from),
            Piece::Bishop => khon_moves(from, color),
            Piece::Rook => get_rook_moves(from, occupied),
            Piece::Queen => met_moves(from),
            Piece::King => get_king_moves(from),
        }
    }

    #[inline]
    fn attackers(&self, square: Square, occupied: BitBoard) -> BitBoard {
        (self.attackers(square, Color::White, occupied) | self.attackers(square, Color::Black, occupied))
            & occupied
    }

    #[inline(always)]
    fn promotion_squares(color: Color) -> BitBoard {
        promotion_rank(color).bitboard()
    }

    #[inline(always)]
    fn generate(&self, mask: BitBoard, visit: impl FnMut(Piece, Square, BitBoard)) {
        self.generate_targets(mask, visit);
    }

    #[inline]
    fn is_legal(&self, candidate: Move) -> bool {
        self.is_legal(candidate)
    }

    #[inline(always)]
    fn play(&mut self, piece: Piece, legal: Move) {
        self.play_piece(piece, legal);
    }

    #[inline(always)]
    fn count_moves(&self) -> u32 {
        self.count_moves()
    }

    fn after_null_move(&self) -> Option<Self> {
        self.null_move()
    }

    #[inline]
    fn is_dead(&self) -> bool {
        self.occupied() == self.pieces(Piece::King)
    }

    #[inline]
    fn lone_king_count(&self) -> Option<Count> {
        Count::lone_king(self)
    }
}
