//! Static exchange evaluation (SEE): what a move wins after every capture on its square that pays.

use cozy_chess::{Move, Piece};

use crate::board::Board;

/// Whether the exchange that a legal move of `piece` begins gains `threshold` or more. Pins are ignored.
#[inline(always)]
pub(super) fn at_least<B: Board>(board: &B, piece: Piece, legal: Move, threshold: i32) -> bool {
    let value = |piece: Piece| B::VALUES[piece as usize];
    let mut standing = legal.promotion.unwrap_or(piece);
    // What the side that captured last has to spare.
    let mut spare = board.victim(piece, legal).map_or(0, value) + value(standing) - value(piece) - threshold;
    if spare < 0 {
        return false;
    }
    let dearest_first = if B::IS_MAKRUK {
        [Piece::Rook, Piece::Knight, Piece::Bishop, Piece::Queen, Piece::Pawn]
    } else {
        [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight, Piece::Pawn]
    };
    let mut occupied = board.occupied() ^ legal.from.bitboard();
    let mut last = board.turn();
    while spare < value(standing) {
        let attackers = board.attackers(legal.to, occupied);
        let replies = attackers & board.colors(!last);
        let (mut taker, mut takers) = (Piece::King, replies);
        // The cheapest comes last and so wins, with no branch to mispredict.
        for &piece in &dearest_first {
            let such = replies & board.pieces(piece);
            (taker, takers) = if such.is_empty() { (taker, takers) } else { (piece, such) };
        }
        let Some(from) = takers.next_square() else { break };
        if taker == Piece::King && attackers != replies {
            break;
        }
        occupied ^= from.bitboard();
        (spare, standing, last) = (value(standing) - spare - 1, taker, !last);
    }
    last == board.turn()
}
