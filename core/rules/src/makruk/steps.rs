//! Where the one-step pieces go.

use cozy_chess::{BitBoard, Color, File, Rank, Square, get_bishop_rays, get_king_moves};

static MET_MOVES: [BitBoard; Square::NUM] = {
    let mut table = [BitBoard::EMPTY; Square::NUM];
    let mut index = 0;
    while index < Square::NUM {
        let square = Square::ALL[index];
        table[index] = BitBoard(get_king_moves(square).0 & get_bishop_rays(square).0);
        index += 1;
    }
    table
};

#[inline]
pub fn met_moves(square: Square) -> BitBoard {
    MET_MOVES[square as usize]
}

#[inline]
pub fn khon_moves(square: Square, color: Color) -> BitBoard {
    met_moves(square) | step_forward(square, color)
}

/// The square straight ahead, or none on the last rank.
#[inline]
pub(crate) fn step_forward(square: Square, color: Color) -> BitBoard {
    forward(square.bitboard(), color)
}

/// Every one of `squares` moved a step ahead.
#[inline(always)]
pub(super) fn forward(squares: BitBoard, color: Color) -> BitBoard {
    BitBoard(if color == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

/// Every one of `squares` moved a file to the left, and to the right.
#[inline(always)]
pub(super) fn sideways(squares: BitBoard) -> [BitBoard; 2] {
    [BitBoard((squares & !File::A.bitboard()).0 >> 1), BitBoard((squares & !File::H.bitboard()).0 << 1)]
}

/// The rank on which a Bia is flipped.
#[inline]
pub fn promotion_rank(color: Color) -> Rank {
    Rank::Sixth.relative_to(color)
}
