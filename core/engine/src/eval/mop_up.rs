//! Mop-up evaluation. Against a lone king only one thing matters: how near the mate is.

use cozy_chess::{BitBoard, Color, Piece, Square};

use super::scaling::{can_force_mate, same_colour};
use super::terms::material;
use crate::board::{Board, beside, distance};

/// What a mate that is sure but still far off is worth, apart from the pieces.
const WON: i32 = 900;
/// The [`disorder`] of a lone king that is free in the middle of the board.
const FULL_DISORDER: i32 = 400;

/// The side that has only a king to beat. In chess, pawns alone must first show that they can promote.
#[inline(always)]
pub(super) fn chaser<B: Board>(board: &B) -> Option<Color> {
    let chaser = Color::ALL.into_iter().find(|&color| board.colors(!color).0.is_power_of_two())?;
    let has_heavy_piece = !(board.pieces(Piece::Rook) | board.pieces(Piece::Queen)).is_empty();
    (B::IS_MAKRUK || has_heavy_piece || board.pieces(Piece::Pawn).is_empty()).then_some(chaser)
}

/// For the chaser.
pub(super) fn evaluate<B: Board>(board: &B, chaser: Color) -> i32 {
    let order = FULL_DISORDER - disorder(board, chaser);
    if can_force_mate(board, chaser) {
        WON + order + material(board, chaser) / if B::IS_MAKRUK { 4 } else { 1 }
    } else {
        // Next to nothing, but enough to keep the pieces and to keep trying.
        (order.max(0) + material(board, chaser)) / 90
    }
}

/// Scales an evaluation by the chance that the mate comes within the count.
pub(super) fn fade<B: Board>(board: &B, chaser: Color, moves_left: i32, evaluation: i32) -> i32 {
    const CERTAIN: i32 = 256;
    let longest = longest_mate(board, chaser);
    let needed = CERTAIN + CERTAIN * longest * disorder(board, chaser) / FULL_DISORDER;
    let spare = CERTAIN * moves_left - needed;
    let chance = (CERTAIN / 2 + spare * 3 / (longest + 4)).clamp(CERTAIN / 20, CERTAIN);
    evaluation * chance / CERTAIN
}

/// Roughly how many moves a Makruk force needs from its worst positions.
fn longest_mate<B: Board>(board: &B, chaser: Color) -> i32 {
    let helpers = board.officers(chaser).len() as i32 - 1;
    match (board.pieces(Piece::Rook).len(), board.pieces(Piece::Bishop).len()) {
        (2.., _) => 6,
        (1, _) => (15 - 2 * helpers).max(9),
        (0, 0) => (46 - 6 * helpers).max(18),
        (0, _) => (38 - 6 * helpers).max(16),
    }
}

/// How far the position is from a mate: 0 with the lone king shut in a corner and everything close by.
fn disorder<B: Board>(board: &B, chaser: Color) -> i32 {
    let prey = board.king(!chaser);
    let occupied = board.occupied() ^ prey.bitboard();
    let (mut fence, mut straggle, mut walkers) = (BitBoard::EMPTY, 0, 0);
    for piece in Piece::ALL {
        for square in board.of(chaser, piece) {
            fence |= B::attacks(piece, chaser, square, occupied);
            if piece == Piece::Knight || (B::IS_MAKRUK && matches!(piece, Piece::Bishop | Piece::Queen)) {
                straggle += distance(square, prey).max(2) as i32 - 2;
                walkers += 1;
            }
        }
    }
    let to_corner = mating_corners(board, chaser).into_iter().map(|corner| steps(prey, corner)).min();
    let to_edge = [prey.file() as i32, prey.rank() as i32].map(|line| line.min(7 - line));
    let to_king = steps(prey, board.king(chaser)) + distance(prey, board.king(chaser)) as i32 - 4;
    20 * to_corner.unwrap_or(0)
        + 16 * to_edge[0].min(to_edge[1])
        + 9 * to_king
        + 24 * straggle / (walkers + 1)
        + 2 * room(prey, fence).len() as i32
}

/// Pieces that keep to one colour mate only in a corner where they can give check.
fn mating_corners<B: Board>(board: &B, chaser: Color) -> BitBoard {
    let bound = board.pieces(if B::IS_MAKRUK { Piece::Queen } else { Piece::Bishop });
    let others = board.officers(chaser) & !(bound | board.pieces(Piece::Knight));
    if others.is_empty() && !bound.is_empty() && bound.is_subset(same_colour(bound)) {
        BitBoard::CORNERS & same_colour(bound)
    } else {
        BitBoard::CORNERS
    }
}

/// Every square that a king could walk to if nothing else moved.
fn room(king: Square, fence: BitBoard) -> BitBoard {
    let mut room = king.bitboard();
    loop {
        let wider = room | (around(room) & !fence);
        if wider == room {
            return room;
        }
        room = wider;
    }
}

/// The squares a king's step from any of `squares`.
#[inline(always)]
pub(crate) fn around(squares: BitBoard) -> BitBoard {
    let row = (squares | beside(squares)).0;
    beside(squares) | BitBoard(row << 8 | row >> 8)
}

fn steps(a: Square, b: Square) -> i32 {
    (a.file() as i32 - b.file() as i32).abs() + (a.rank() as i32 - b.rank() as i32).abs()
}
