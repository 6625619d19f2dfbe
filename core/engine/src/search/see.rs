//! Static exchange evaluation (SEE): what a move wins after every capture on its square that pays.

use cozy_chess::{Move, Piece};

use crate::board::Board;

/// Whether the exchange that a legal move of `piece` begins gains `threshold` or more. Pins are ignored.
pub(super) fn at_least<B: Board>(board: &B, piece: Piece, legal: Move, threshold: i32) -> bool {
    let value = |piece: Piece| B::VALUES[piece as usize];
    let mut standing = legal.promotion.unwrap_or(piece);
    // What the side that captured last has to spare.
    let mut spare = board.victim(piece, legal).map_or(0, value) + value(standing) - value(piece) - threshold;
    if spare < 0 {
        return false;
    }
    let cheapest_first = if B::IS_MAKRUK {
        [Piece::Pawn, Piece::Queen, Piece::Bishop, Piece::Knight, Piece::Rook, Piece::King]
    } else {
        Piece::ALL
    };
    let mut occupied = board.occupied() ^ legal.from.bitboard();
    let mut last = board.turn();
    while spare < value(standing) {
        let attackers = board.attackers(legal.to, occupied);
        let replies = attackers & board.colors(!last);
        let Some((taker, from)) = cheapest_first
            .into_iter()
            .find_map(|taker| Some((taker, (replies & board.pieces(taker)).next_square()?)))
        else {
            break;
        };
        if taker == Piece::King && attackers != replies {
            break;
        }
        occupied ^= from.bitboard();
        (spare, standing, last) = (value(standing) - spare - 1, taker, !last);
    }
    last == board.turn()
}
