//! What captures come to, counted with legal moves, so that a pinned piece defends nothing.

use cozy_chess::{BitBoard, Square};

use crate::{Move, Position, Role, Side};

/// How far `side` is ahead in material.
pub(super) fn lead(position: &Position, side: Side) -> i32 {
    position.material(side) - position.material(!side)
}

/// Where the piece on `from` could capture, checks aside.
pub(super) fn attacks(position: &Position, from: Square) -> BitBoard {
    let piece = position.piece_at(from);
    piece.map_or(BitBoard::EMPTY, |piece| position.variant().attacks(piece, from, position.occupied()))
}

/// The pieces of `side` that bear on `square`, checks aside.
pub(super) fn attackers(position: &Position, side: Side, square: Square) -> BitBoard {
    position.side_pieces(side).into_iter().filter(|&from| attacks(position, from).has(square)).collect()
}

/// What the mover gains by `played`, once both sides have taken on its square for as long as that pays.
pub(super) fn exchange(position: &Position, played: Move) -> i32 {
    let (side, after) = (position.turn(), position.play_unchecked(played));
    lead(&after, side) - lead(position, side) - best_on(&after, played.to)
}

/// The most that the side to move gains by taking on `square`, which it need not do.
pub(super) fn best_on(position: &Position, square: Square) -> i32 {
    let mut captures = Vec::new();
    position.for_each_move(attackers(position, position.turn(), square), |played| {
        if played.to == square && played.promotion.is_none_or(|role| role == Role::Queen) {
            captures.push(played);
        }
    });
    let worth =
        |played: &Move| position.piece_at(played.from).map(|piece| position.variant().value(piece.role));
    captures.into_iter().min_by_key(worth).map_or(0, |played| exchange(position, played).max(0))
}

/// The most that the side to move gains by any one exchange or promotion.
pub(super) fn best_anywhere(position: &Position) -> i32 {
    let is_gainful = |played: &Move| position.captured(*played).is_some() || played.promotion.is_some();
    let gains =
        position.legal_moves().into_iter().filter(is_gainful).map(|played| exchange(position, played));
    gains.fold(0, i32::max)
}

/// A move that the other side has ready.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Threat {
    pub play: Move,
    /// Otherwise it takes a piece, and comes out of the exchange ahead.
    pub is_mate: bool,
}

/// What the side to move would suffer if it passed: a mate, and the best capture of each piece. None in check.
pub fn threats(position: &Position) -> Vec<Threat> {
    let Ok(passed) = position.pass() else { return Vec::new() };
    let moves = passed.legal_moves();
    let mate = moves.iter().find(|&&play| passed.play_unchecked(play).is_checkmate());
    let captures = position.side_pieces(position.turn()).into_iter().filter_map(|square| {
        let onto = moves.iter().filter(|play| play.to == square).map(|&play| (exchange(&passed, play), play));
        let (_, play) = onto.filter(|&(gain, _)| gain >= 100).max_by_key(|&(gain, _)| gain)?;
        Some(Threat { play, is_mate: false }).filter(|_| mate.is_none_or(|mate| mate.to != square))
    });
    mate.map(|&play| Threat { play, is_mate: true }).into_iter().chain(captures).collect()
}
