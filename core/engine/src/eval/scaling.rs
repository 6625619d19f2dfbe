//! Endgame scaling: drawish endings, in which a lead is worth less than it looks.

use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};

use super::terms::{file_fill, material};
use crate::board::{Board, distance};

pub(super) const FULL_CHANCES: i32 = 16;
const DEAD_DRAW: i32 = 1;
const MAKRUK_WITHOUT_MATING_FORCE: i32 = 2;
/// With no pawn left, a lead of a minor piece seldom wins.
const PAWNLESS_SMALL_LEAD: i32 = 4;

/// How much of its advantage the leader keeps, up to [`FULL_CHANCES`].
#[inline(always)]
pub(super) fn scale_factor<B: Board>(board: &B, leader: Color) -> i32 {
    if B::IS_MAKRUK {
        return if can_force_mate(board, leader) { FULL_CHANCES } else { MAKRUK_WITHOUT_MATING_FORCE };
    }
    let (pawns, bishops) = (board.of(leader, Piece::Pawn), board.pieces(Piece::Bishop));
    if pawns.is_empty() {
        if !can_force_mate(board, leader) {
            return DEAD_DRAW;
        }
        let their_officers = material(board, !leader) - 100 * board.of(!leader, Piece::Pawn).len() as i32;
        if material(board, leader) - their_officers <= B::VALUES[Piece::Bishop as usize] {
            return PAWNLESS_SMALL_LEAD;
        }
    } else if board.officers(leader).is_subset(bishops) && is_wrong_rook_pawn(board, leader) {
        return DEAD_DRAW;
    }
    let one_each = Color::ALL.into_iter().all(|color| board.officers(color).len() == 1);
    let opposite_bishops = one_each && bishops.len() == 2 && (bishops & BitBoard::DARK_SQUARES).len() == 1;
    if opposite_bishops { FULL_CHANCES / 2 } else { FULL_CHANCES }
}

/// Rook pawns cannot drive a king from their corner, nor can a bishop of the other colour.
#[inline(always)]
fn is_wrong_rook_pawn<B: Board>(board: &B, leader: Color) -> bool {
    [File::A, File::H].into_iter().any(|file| {
        let corner = Square::new(file, Rank::Eighth.relative_to(leader));
        board.of(leader, Piece::Pawn).is_subset(file.bitboard())
            && board.officers(leader).is_disjoint(same_colour(corner.bitboard()))
            && distance(board.king(!leader), corner) <= 1
    })
}

/// All squares of the colour of `square`.
#[inline(always)]
pub(super) fn same_colour(square: BitBoard) -> BitBoard {
    if square.is_subset(BitBoard::DARK_SQUARES) { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES }
}

/// Whether these pieces mate a lone king from an ordinary position. A Bia counts as the Met it will be.
#[inline(always)]
pub(super) fn can_force_mate<B: Board>(board: &B, color: Color) -> bool {
    let [pawns, knights, bishops, rooks, queens, _] = Piece::ALL.map(|piece| board.of(color, piece));
    let on_both_colours = |pieces: BitBoard| !pieces.is_subset(same_colour(pieces));
    if !rooks.is_empty() {
        return true;
    }
    let all = (pawns | knights | bishops | queens).len();
    if !B::IS_MAKRUK {
        !(pawns | queens).is_empty()
            || on_both_colours(bishops)
            || (!knights.is_empty() && (all > 2 || !bishops.is_empty()))
    } else if !bishops.is_empty() {
        all >= 2
    } else {
        // With nothing left to take, a Bia stays on its file, and so the colour of its Met is settled.
        let can_change_file = !pawns.is_empty() && !board.colors(!color).0.is_power_of_two();
        let mets = queens | (file_fill(pawns) & B::promotion_squares(color));
        all >= 3 && (!knights.is_empty() || can_change_file || on_both_colours(mets))
    }
}
