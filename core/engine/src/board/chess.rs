//! Chess for the search. Castling is the king taking its own rook.

use chatur_rules::Variant;
use chatur_rules::makruk::Count;
use cozy_chess::{
    BitBoard, Color, File, Move, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};

use super::{Board, east, forward, west};

impl Board for cozy_chess::Board {
    const VARIANT: Variant = Variant::Chess;
    const VALUES: [i32; Piece::NUM] = [100, 320, 320, 500, 950, 0];
    const PROMOTIONS: &[Piece] = &[Piece::Queen, Piece::Knight, Piece::Rook, Piece::Bishop];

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
    fn castling_rooks(&self, color: Color) -> BitBoard {
        let (rights, on) =
            (self.castle_rights(color), |file: Option<File>| file.map_or(BitBoard::EMPTY, File::bitboard));
        (on(rights.short) | on(rights.long)) & Rank::First.relative_to(color).bitboard()
    }

    #[inline(always)]
    fn en_passant_target(&self) -> Option<Square> {
        self.en_passant().map(|file| Square::new(file, Rank::Sixth.relative_to(self.turn())))
    }

    #[inline]
    fn key(&self) -> u64 {
        let Some(to) = self.en_passant_target() else {
            return self.hash();
        };
        let us = self.turn();
        let mut takers = (get_pawn_attacks(to, !us) & self.of(us, Piece::Pawn)).into_iter();
        let can_take = takers.any(|from| self.is_legal(Move { from, to, promotion: None }));
        if can_take { self.hash() } else { self.hash_without_ep() }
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
            Piece::Bishop => get_bishop_moves(from, occupied),
            Piece::Rook => get_rook_moves(from, occupied),
            Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
            Piece::King => get_king_moves(from),
        }
    }

    #[inline]
    fn attackers(&self, square: Square, occupied: BitBoard) -> BitBoard {
        let queens = self.pieces(Piece::Queen);
        let all = (get_pawn_attacks(square, Color::Black) & self.of(Color::White, Piece::Pawn))
            | (get_pawn_attacks(square, Color::White) & self.of(Color::Black, Piece::Pawn))
            | (get_knight_moves(square) & self.pieces(Piece::Knight))
            | (get_bishop_moves(square, occupied) & (self.pieces(Piece::Bishop) | queens))
            | (get_rook_moves(square, occupied) & (self.pieces(Piece::Rook) | queens))
            | (get_king_moves(square) & self.pieces(Piece::King));
        all & occupied
    }

    #[inline(always)]
    fn promotion_squares(color: Color) -> BitBoard {
        Rank::Eighth.relative_to(color).bitboard()
    }

    #[inline(always)]
    fn generate(&self, mask: BitBoard, mut visit: impl FnMut(Piece, Square, BitBoard)) {
        self.generate_moves(|moves| {
            visit(moves.piece, moves.from, moves.to & mask);
            false
        });
    }

    #[inline]
    fn is_legal(&self, candidate: Move) -> bool {
        self.is_legal(candidate)
    }

    #[inline]
    fn play(&mut self, _: Piece, legal: Move) {
        self.play_unchecked(legal);
    }

    /// Only the moves that can be illegal are generated. The rest are counted as sets.
    #[inline(always)]
    fn count_moves(&self) -> u32 {
        let (us, occupied) = (self.turn(), self.occupied());
        let mut free = self.colors(us) & !(self.pinned() | self.pieces(Piece::King));
        if self.in_check() {
            free = BitBoard::EMPTY;
        } else if self.en_passant().is_some() {
            free &= !Rank::Fifth.relative_to(us).bitboard();
        }
        let mut count = count_pawn_moves(free & self.pieces(Piece::Pawn), us, occupied, self.colors(!us));
        for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            for from in free & self.pieces(piece) {
                count += (Self::attacks(piece, us, from, occupied) & !self.colors(us)).len();
            }
        }
        self.generate_moves_for(!free, |moves| {
            count += moves.len() as u32;
            false
        });
        count
    }

    fn after_null_move(&self) -> Option<Self> {
        self.null_move()
    }

    #[inline]
    fn is_dead(&self) -> bool {
        let (others, bishops) = (self.occupied() ^ self.pieces(Piece::King), self.pieces(Piece::Bishop));
        if others == bishops {
            bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES)
        } else {
            others == self.pieces(Piece::Knight) && others.0.is_power_of_two()
        }
    }

    fn lone_king_count(&self) -> Option<Count> {
        None
    }
}

/// Without en passant, and for pawns that are not pinned.
#[inline(always)]
fn count_pawn_moves(pawns: BitBoard, us: Color, occupied: BitBoard, enemies: BitBoard) -> u32 {
    let (ahead, last_rank) = (forward(pawns, us), Rank::Eighth.relative_to(us).bitboard());
    let steps = ahead & !occupied;
    let leaps = forward(steps & Rank::Third.relative_to(us).bitboard(), us) & !occupied;
    // A step to the last rank is four moves, one for each piece that the pawn may become.
    let moves = |targets: BitBoard| targets.len() + 3 * (targets & last_rank).len();
    leaps.len() + moves(steps) + moves(west(ahead) & enemies) + moves(east(ahead) & enemies)
}
