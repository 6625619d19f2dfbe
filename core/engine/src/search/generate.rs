//! The legal moves in two halves, as most nodes need only the first: captures and promotions, and the quiet rest.

use cozy_chess::{
    BitBoard, Color, Move, Piece, Rank, Square, get_between_rays, get_king_moves, get_line_rays,
    get_pawn_attacks,
};

use crate::board::{Board, east, forward, west};

/// What checks and pins leave to the pieces other than the king.
struct Freedom {
    targets: BitBoard,
    pinned: BitBoard,
    king: Square,
}

impl Freedom {
    #[inline(always)]
    fn of(board: &impl Board) -> Freedom {
        let (king, checkers) = (board.king(board.turn()), board.checkers());
        let targets = match checkers.next_square() {
            None => BitBoard::FULL,
            Some(checker) if checkers == checker.bitboard() => get_between_rays(king, checker) | checkers,
            Some(_) => BitBoard::EMPTY,
        };
        Freedom { targets, pinned: board.pinned(), king }
    }

    #[inline(always)]
    fn from(&self, from: Square) -> BitBoard {
        if self.pinned.has(from) { self.targets & get_line_rays(self.king, from) } else { self.targets }
    }

    /// Visits the moves of pawns that reach `targets` by going `ranks` ahead and `files` to the east.
    #[inline(always)]
    fn pawns(
        &self,
        us: Color,
        targets: BitBoard,
        (ranks, files): (i32, i32),
        mut visit: impl FnMut(Square, Square),
    ) {
        let step = files + if us == Color::White { 8 * ranks } else { -8 * ranks };
        for to in targets & self.targets {
            let from = Square::ALL[(to as i32 - step) as usize & 63];
            if self.from(from).has(to) {
                visit(from, to);
            }
        }
    }

    #[inline(always)]
    fn officers<B: Board>(&self, board: &B, mask: BitBoard, mut visit: impl FnMut(Piece, Square, BitBoard)) {
        let us = board.turn();
        // Spelt out, so that each kind of piece is compiled apart.
        macro_rules! each {
            ($($piece:expr),*) => {$(
                for from in board.of(us, $piece) {
                    visit($piece, from, B::attacks($piece, us, from, board.occupied()) & mask & self.from(from));
                }
            )*};
        }
        each!(Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen);
    }
}

#[inline(always)]
pub(super) fn noisy<B: Board>(board: &B, mut visit: impl FnMut(Piece, Move)) {
    let (us, freedom) = (board.turn(), Freedom::of(board));
    let (enemies, last_rank) = (board.colors(!us), B::promotion_squares(us));
    let ahead = forward(board.of(us, Piece::Pawn), us);
    let steps = ahead & last_rank & !board.occupied();
    if !((west(ahead) | east(ahead)) & enemies | steps).is_empty() {
        for (targets, files) in [(west(ahead) & enemies, -1), (east(ahead) & enemies, 1), (steps, 0)] {
            freedom.pawns(
                us,
                targets,
                (1, files),
                #[inline(always)]
                |from, to| {
                    if last_rank.has(to) {
                        for &new in B::PROMOTIONS {
                            visit(Piece::Pawn, Move { from, to, promotion: Some(new) });
                        }
                    } else {
                        visit(Piece::Pawn, plain(from, to));
                    }
                },
            );
        }
    }
    freedom.officers(
        board,
        enemies,
        #[inline(always)]
        |piece, from, targets| {
            for to in targets {
                visit(piece, plain(from, to));
            }
        },
    );
    for to in get_king_moves(freedom.king) & enemies {
        if board.attackers(to, board.occupied() ^ freedom.king.bitboard()).is_disjoint(enemies) {
            visit(Piece::King, plain(freedom.king, to));
        }
    }
    if let Some(to) = board.en_passant_target() {
        for from in get_pawn_attacks(to, !us) & board.of(us, Piece::Pawn) {
            if board.is_legal(plain(from, to)) {
                visit(Piece::Pawn, plain(from, to));
            }
        }
    }
}

/// `attacked` is [`Threats::all`](super::threats::Threats::all).
#[inline(always)]
#[allow(clippy::redundant_closure, reason = "a reference to the closure would not be inlined")]
pub(super) fn quiet<B: Board>(board: &B, attacked: BitBoard, mut visit: impl FnMut(Piece, Square, BitBoard)) {
    let (us, freedom, empty) = (board.turn(), Freedom::of(board), !board.occupied());
    let steps = forward(board.of(us, Piece::Pawn), us) & empty & !B::promotion_squares(us);
    freedom.pawns(
        us,
        steps,
        (1, 0),
        #[inline(always)]
        |from, to| visit(Piece::Pawn, from, to.bitboard()),
    );
    if !B::IS_MAKRUK {
        let leaps = forward(steps & Rank::Third.relative_to(us).bitboard(), us) & empty;
        freedom.pawns(
            us,
            leaps,
            (2, 0),
            #[inline(always)]
            |from, to| visit(Piece::Pawn, from, to.bitboard()),
        );
    }
    freedom.officers(
        board,
        empty,
        #[inline(always)]
        |piece, from, targets| visit(piece, from, targets),
    );
    let mut targets = get_king_moves(freedom.king) & empty & !attacked;
    for rook in board.castling_rooks(us) {
        if get_between_rays(freedom.king, rook).is_subset(empty) && board.is_legal(plain(freedom.king, rook))
        {
            targets |= rook.bitboard();
        }
    }
    visit(Piece::King, freedom.king, targets);
}

#[inline(always)]
pub(super) fn plain(from: Square, to: Square) -> Move {
    Move { from, to, promotion: None }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chatur_rules::{Game, Variant};

    use super::*;
    use crate::search::is_quiet;
    use crate::search::threats::Threats;

    fn check<B: Board>(board: &B, depth: u32) {
        let (mut listed, mut legal) = (Vec::new(), HashSet::new());
        noisy(board, |piece, play| listed.push((piece, play, false)));
        quiet(board, Threats::of(board).all, |piece, from, targets| {
            listed.extend(targets.into_iter().map(|to| (piece, plain(from, to), true)));
        });
        board.for_each_move(BitBoard::FULL, |piece, play| {
            legal.insert((piece, play, is_quiet(board, piece, play)));
        });
        assert_eq!(listed.len(), legal.len());
        assert_eq!(listed.iter().copied().collect::<HashSet<_>>(), legal);
        for (piece, play, _) in listed.into_iter().filter(|_| depth > 0) {
            let mut next = board.clone();
            next.play(piece, play);
            check(&next, depth - 1);
        }
    }

    #[test]
    fn the_two_halves_are_the_moves_that_the_rules_allow() {
        for (variant, fen, depth) in [
            (Variant::Chess, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", 2),
            (Variant::Chess, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq", 3),
            (Variant::Chess, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", 4),
            (Variant::Makruk, "r3k3/3sm3/2p1p3/1P1P1n1R/2p1p1N1/3PS3/3M3r/R2K4 w", 3),
        ] {
            match Game::from_fen(variant, fen).unwrap().position().board() {
                chatur_rules::Board::Chess(board) => check(board, depth),
                chatur_rules::Board::Makruk(board) => check(board, depth),
            }
        }
    }
}
