//! What chess needs beyond `cozy_chess`: castling as players write it, and what material can mate.

use cozy_chess::{BitBoard, Board, Color, File, Piece, Rank, Square, get_pawn_attacks};

use crate::Move;

/// The library writes castling as the king taking its own rook.
pub(crate) fn to_board_move(board: &Board, played: Move) -> cozy_chess::Move {
    let to = match played.to.file() {
        File::G if is_castling(board, played) => Square::new(File::H, played.to.rank()),
        File::C if is_castling(board, played) => Square::new(File::A, played.to.rank()),
        _ => played.to,
    };
    cozy_chess::Move { from: played.from, to, promotion: played.promotion.map(Into::into) }
}

pub(crate) fn from_board_move(board: &Board, played: cozy_chess::Move) -> Move {
    let to = match played.to.file() {
        _ if !board.colors(board.side_to_move()).has(played.to) => played.to,
        File::H => Square::new(File::G, played.to.rank()),
        _ => Square::new(File::C, played.to.rank()),
    };
    Move { from: played.from, to, promotion: played.promotion.map(Into::into) }
}

/// Whether this is the king's two steps from its starting square, allowed or not.
pub(crate) fn is_castling(board: &Board, played: Move) -> bool {
    let home = Square::new(File::E, Rank::First.relative_to(board.side_to_move()));
    played.from == home
        && board.king(board.side_to_move()) == home
        && played.to.rank() == home.rank()
        && matches!(played.to.file(), File::C | File::G)
}

/// The en passant square, only if the capture is legal. Otherwise it does not tell two positions apart.
pub(crate) fn en_passant_square(board: &Board) -> Option<Square> {
    let us = board.side_to_move();
    let to = Square::new(board.en_passant()?, Rank::Sixth.relative_to(us));
    let mut takers = (get_pawn_attacks(to, !us) & board.colored_pieces(us, Piece::Pawn)).into_iter();
    takers.any(|from| board.is_legal(cozy_chess::Move { from, to, promotion: None })).then_some(to)
}

/// Whether the material allows `color` a mate, given all the help that the other side could give.
pub(crate) fn can_mate(board: &Board, color: Color) -> bool {
    let ours = board.colors(color) & !board.pieces(Piece::King);
    let theirs = board.colors(!color) & !board.pieces(Piece::King);
    let (knights, bishops) = (board.pieces(Piece::Knight), board.pieces(Piece::Bishop));
    if ours.is_empty() {
        false
    } else if ours.len() == 1 && ours.is_subset(knights) {
        // The king must be hemmed in by its own piece, and a queen there would take the knight.
        !theirs.is_subset(board.pieces(Piece::Queen))
    } else if ours.is_subset(bishops) {
        // Likewise, and a rook or queen there would block the check.
        let one_colour =
            bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
        !one_colour || !theirs.is_disjoint(knights | board.pieces(Piece::Pawn))
    } else {
        true
    }
}
