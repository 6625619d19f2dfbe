//! An opponent's taste: what it likes better than it should.

use cozy_chess::{BitBoard, Color, Piece, Rank};
use serde::Serialize;
use ts_rs::TS;

use super::around;
use crate::board::{Board, pawn_attacks};

/// How an opponent likes to play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OpponentStyle")]
#[non_exhaustive]
pub enum Style {
    /// Plays what it thinks best.
    #[default]
    Balanced,
    /// Goes for the king, and keeps the pieces for it.
    Attacking,
    /// Keeps its pieces at home and defended, and its king covered.
    Solid,
    /// Exchanges whatever it can.
    Trading,
}

/// With fewer pieces than this there is only the ending to play, and taste would get in its way.
const FEWEST_PIECES: u32 = 11;

impl Style {
    /// Centipawns for `us`. They are about nothing at the start, so that a draw stays as good as a level game.
    #[inline(never)]
    pub(crate) fn liking<B: Board>(self, board: &B, us: Color) -> i32 {
        let count = |squares: BitBoard| squares.len() as i32;
        let officers = count(board.officers(us)).max(count(board.officers(!us)));
        let traded = (7 - officers).max(0);
        if self == Style::Trading {
            return 28 * traded + 2 * (32 - count(board.occupied()));
        }
        if self == Style::Balanced || board.occupied().len() < FEWEST_PIECES {
            return 0;
        }
        let near = |color| around(board.of(color, Piece::King));
        let our_half =
            (0..4).fold(BitBoard::EMPTY, |half, rank| half | Rank::ALL[rank].relative_to(us).bitboard());
        let abroad = count(board.colors(us) & !our_half);
        if self == Style::Attacking {
            let besiegers = count(board.colors(us) & around(around(near(!us))));
            14 * count(attacks(board, us) & near(!us)) + 12 * besiegers + 6 * abroad - 12 * traded
        } else {
            let loose = board.colors(us) & !board.of(us, Piece::King) & !(attacks(board, us) | near(us));
            let guards = count(board.colors(us) & around(near(us)));
            6 * (guards - 7) - 10 * count(attacks(board, !us) & near(us)) - 8 * count(loose) - 22 * abroad
        }
    }
}

/// By anything but the king.
fn attacks<B: Board>(board: &B, color: Color) -> BitBoard {
    let officers = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen].into_iter();
    officers.fold(pawn_attacks(board.of(color, Piece::Pawn), color), |all, piece| {
        all | B::attacks_of_all(piece, color, board.of(color, piece), board.occupied())
    })
}
