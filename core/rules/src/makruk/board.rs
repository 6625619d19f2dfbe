//! Makruk's bitboards and legal moves, in the shape of `cozy_chess::Board` so that one search serves both.

use cozy_chess::{
    BitBoard, Color, Move, Piece, Square, get_between_rays, get_king_moves, get_knight_moves, get_line_rays,
    get_pawn_attacks, get_rook_moves, get_rook_rays,
};

use super::steps::{forward, khon_moves, met_moves, promotion_rank, sideways, step_forward};
use crate::Placement;

/// A legal Makruk position, cheap to copy. A flipped Bia is a Met (`Piece::Queen`) here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board {
    pieces: [BitBoard; Piece::NUM],
    colors: [BitBoard; Color::NUM],
    checkers: BitBoard,
    pinned: BitBoard,
    hash: u64,
    turn: Color,
}

impl Board {
    /// The caller has checked that each side has exactly one king.
    pub(crate) fn new(placement: &Placement, turn: Color) -> Board {
        let mut board = Board {
            pieces: [BitBoard::EMPTY; Piece::NUM],
            colors: [BitBoard::EMPTY; Color::NUM],
            checkers: BitBoard::EMPTY,
            pinned: BitBoard::EMPTY,
            hash: if turn == Color::Black { BLACK_TO_MOVE } else { 0 },
            turn,
        };
        for (square, piece) in placement.pieces() {
            board.toggle(piece.side.into(), piece.role.into(), square);
        }
        board.find_checks_and_pins();
        board
    }

    #[inline]
    pub fn pieces(&self, piece: Piece) -> BitBoard {
        self.pieces[piece as usize]
    }

    #[inline]
    pub fn colors(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    #[inline]
    pub(crate) fn colored_pieces(&self, color: Color, piece: Piece) -> BitBoard {
        self.colors(color) & self.pieces(piece)
    }

    #[inline]
    pub fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    #[inline]
    pub fn side_to_move(&self) -> Color {
        self.turn
    }

    #[inline]
    pub fn checkers(&self) -> BitBoard {
        self.checkers
    }

    /// What stands alone between the king of the side to move and an enemy Ruea.
    #[inline]
    pub fn pinned(&self) -> BitBoard {
        self.pinned
    }

    /// Equal for positions that are the same under the repetition rule.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub fn king(&self, color: Color) -> Square {
        // Each side has a king, so the mask changes nothing. It spares the bounds check.
        Square::ALL[self.colored_pieces(color, Piece::King).0.trailing_zeros() as usize & 63]
    }

    #[inline]
    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        // At most one term is not zero, and a sum has no branch to mispredict.
        let on = |piece: Piece| (self.pieces(piece).0 >> square as u32) as usize & 1;
        let number: usize = Piece::ALL.into_iter().map(|piece| on(piece) * (piece as usize + 1)).sum();
        Piece::try_index(number.wrapping_sub(1))
    }

    /// The pieces of `color` that attack `square`, with `occupied` as what blocks a Ruea.
    #[inline]
    pub fn attackers(&self, square: Square, color: Color, occupied: BitBoard) -> BitBoard {
        let kings = get_king_moves(square) & self.pieces(Piece::King);
        let rooks = get_rook_moves(square, occupied) & self.pieces(Piece::Rook);
        (self.stepping_attackers(square, color) | kings | rooks) & self.colors(color)
    }

    /// Pieces that would attack `square` if they were of `color`, kings and Ruea aside.
    #[inline(always)]
    fn stepping_attackers(&self, square: Square, color: Color) -> BitBoard {
        (get_pawn_attacks(square, !color) & self.pieces(Piece::Pawn))
            | (get_knight_moves(square) & self.pieces(Piece::Knight))
            | (khon_moves(square, !color) & self.pieces(Piece::Bishop))
            | (met_moves(square) & self.pieces(Piece::Queen))
    }

    /// The squares on which the king of the side to move would stand in check.
    #[inline(always)]
    fn danger(&self) -> BitBoard {
        let them = !self.turn;
        let theirs = |piece| self.colored_pieces(them, piece);
        let diagonal = theirs(Piece::Bishop) | theirs(Piece::Queen);
        let [left, right] =
            sideways(forward(diagonal | theirs(Piece::Pawn), them) | forward(diagonal, self.turn));
        let mut danger =
            left | right | forward(theirs(Piece::Bishop), them) | get_king_moves(self.king(them));
        for from in theirs(Piece::Knight) {
            danger |= get_knight_moves(from);
        }
        let blockers = self.occupied() ^ self.colored_pieces(self.turn, Piece::King);
        for from in theirs(Piece::Rook) {
            danger |= get_rook_moves(from, blockers);
        }
        danger
    }

    /// The number of legal moves. One-step pieces are counted all at once, a direction at a time.
    #[inline(always)]
    pub fn count_moves(&self) -> u32 {
        let (us, occupied) = (self.turn, self.occupied());
        if !(self.checkers | (self.pinned & self.colors(us))).is_empty() {
            return self.count_moves_one_by_one();
        }
        let (ours, open) = (|piece| self.colored_pieces(us, piece), !self.colors(us));
        let (pushed, diagonal) = (forward(ours(Piece::Pawn), us), ours(Piece::Bishop) | ours(Piece::Queen));
        let mut count = (get_king_moves(self.king(us)) & open & !self.danger()).len()
            + (pushed & !occupied).len()
            + (forward(ours(Piece::Bishop), us) & open).len();
        for (takes, slid) in sideways(pushed).into_iter().zip(sideways(diagonal)) {
            count += (takes & self.colors(!us)).len()
                + (forward(slid, Color::White) & open).len()
                + (forward(slid, Color::Black) & open).len();
        }
        for from in ours(Piece::Knight) {
            count += (get_knight_moves(from) & open).len();
        }
        for from in ours(Piece::Rook) {
            count += (get_rook_moves(from, occupied) & open).len();
        }
        count
    }

    /// Takes a copy, so that the usual case can keep the board in registers.
    #[cold]
    fn count_moves_one_by_one(self) -> u32 {
        let mut count = 0;
        self.generate_targets(BitBoard::FULL, |_, _, targets| count += targets.len());
        count
    }

    /// Calls `visit` with each piece, its square and its legal targets within `mask`, which may be none.
    #[inline(always)]
    pub fn generate_targets(&self, mask: BitBoard, mut visit: impl FnMut(Piece, Square, BitBoard)) {
        let (us, occupied) = (self.turn, self.occupied());
        let king = self.king(us);
        let open = mask & !self.colors(us);

        let steps = get_king_moves(king) & open;
        visit(Piece::King, king, if steps.is_empty() { steps } else { steps & !self.danger() });

        let allowed = match self.checkers.next_square() {
            None => open,
            Some(checker) if self.checkers == checker.bitboard() => {
                open & (get_between_rays(king, checker) | self.checkers)
            }
            Some(_) => return,
        };
        let allowed =
            |from| if self.pinned.has(from) { allowed & get_line_rays(king, from) } else { allowed };
        for from in self.colored_pieces(us, Piece::Pawn) {
            let captures = get_pawn_attacks(from, us) & self.colors(!us);
            visit(Piece::Pawn, from, (captures | (step_forward(from, us) & !occupied)) & allowed(from));
        }
        for from in self.colored_pieces(us, Piece::Knight) {
            visit(Piece::Knight, from, get_knight_moves(from) & allowed(from));
        }
        for from in self.colored_pieces(us, Piece::Bishop) {
            visit(Piece::Bishop, from, khon_moves(from, us) & allowed(from));
        }
        for from in self.colored_pieces(us, Piece::Queen) {
            visit(Piece::Queen, from, met_moves(from) & allowed(from));
        }
        for from in self.colored_pieces(us, Piece::Rook) {
            visit(Piece::Rook, from, get_rook_moves(from, occupied) & allowed(from));
        }
    }

    /// The move of the side to move's `piece`, with the promotion that it brings.
    #[inline]
    pub(crate) fn complete_move(&self, piece: Piece, from: Square, to: Square) -> Move {
        let promotes = piece == Piece::Pawn && to.rank() == promotion_rank(self.turn);
        Move { from, to, promotion: promotes.then_some(Piece::Queen) }
    }

    /// Judges any move, however malformed, without generating the others.
    #[inline]
    pub fn is_legal(&self, candidate: Move) -> bool {
        let (us, occupied, Move { from, to, .. }) = (self.turn, self.occupied(), candidate);
        let Some(piece) = self.piece_on(from).filter(|_| self.colors(us).has(from)) else {
            return false;
        };
        let reach = match piece {
            Piece::Pawn => {
                (get_pawn_attacks(from, us) & self.colors(!us)) | (step_forward(from, us) & !occupied)
            }
            Piece::Knight => get_knight_moves(from),
            Piece::Bishop => khon_moves(from, us),
            Piece::Rook => get_rook_moves(from, occupied),
            Piece::Queen => met_moves(from),
            Piece::King => get_king_moves(from),
        };
        let king = if piece == Piece::King { to } else { self.king(us) };
        let blockers = (occupied ^ from.bitboard()) | to.bitboard();
        (reach & !self.colors(us)).has(to)
            && candidate == self.complete_move(piece, from, to)
            && self.attackers(king, !us, blockers).is_subset(to.bitboard())
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub fn play_unchecked(&mut self, played: Move) {
        self.play_piece(self.piece_on(played.from).unwrap_or(Piece::King), played);
    }

    /// The same, when the piece that moves is known too.
    #[inline(always)]
    pub fn play_piece(&mut self, piece: Piece, played: Move) {
        let us = self.turn;
        if self.colors(!us).has(played.to)
            && let Some(victim) = self.piece_on(played.to)
        {
            self.toggle(!us, victim, played.to);
        }
        self.toggle(us, piece, played.from);
        self.toggle(us, played.promotion.unwrap_or(piece), played.to);
        self.end_turn();
    }

    /// The same position with the other side to move, unless the side to move is in check.
    #[inline]
    pub fn null_move(&self) -> Option<Board> {
        self.checkers.is_empty().then(|| {
            let mut board = *self;
            board.end_turn();
            board
        })
    }

    #[inline(always)]
    fn toggle(&mut self, color: Color, piece: Piece, square: Square) {
        self.pieces[piece as usize] ^= square.bitboard();
        self.colors[color as usize] ^= square.bitboard();
        self.hash ^=
            PIECE_KEYS[(color as usize * Piece::NUM + piece as usize) * Square::NUM + square as usize];
    }

    #[inline(always)]
    fn end_turn(&mut self) {
        self.turn = !self.turn;
        self.hash ^= BLACK_TO_MOVE;
        self.find_checks_and_pins();
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self) {
        let (king, them) = (self.king(self.turn), !self.turn);
        self.checkers = self.stepping_attackers(king, them) & self.colors(them);
        self.pinned = BitBoard::EMPTY;
        for rook in get_rook_rays(king) & self.colored_pieces(them, Piece::Rook) {
            let between = get_between_rays(king, rook) & self.occupied();
            if between.is_empty() {
                self.checkers |= rook.bitboard();
            } else if between.0.is_power_of_two() {
                self.pinned |= between;
            }
        }
    }
}

const KEY_COUNT: usize = Color::NUM * Piece::NUM * Square::NUM;
const BLACK_TO_MOVE: u64 = hash_key(KEY_COUNT);

static PIECE_KEYS: [u64; KEY_COUNT] = {
    let mut keys = [0; KEY_COUNT];
    let mut index = 0;
    while index < KEY_COUNT {
        keys[index] = hash_key(index);
        index += 1;
    }
    keys
};

/// SplitMix64, which can run at compile time and so gives every build the same keys.
const fn hash_key(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
