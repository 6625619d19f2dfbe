//! The named tactics. Each is a move of the winner, together with what the next ones make of it.

use cozy_chess::{BitBoard, Square};

use super::Theme;
use super::exchange::{attackers, attacks, best_on, exchange};
use crate::{Move, Piece, Position, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Target {
    pub piece: Piece,
    pub square: Square,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Motif {
    pub theme: Theme,
    /// The move that makes it, as an index into the line.
    pub ply: usize,
    /// The piece that it turns on, as it stands before that move: the one that is won, pinned or drawn away.
    pub target: Target,
}

/// Gives the square of the motif's target.
type Finder = fn(&Turn<'_>) -> Option<Square>;

/// `positions` are those before each of the `moves`, and after the last.
pub(super) fn find(positions: &[Position], moves: &[Move]) -> Vec<Motif> {
    let finders: [(Theme, Finder); 9] = [
        (Theme::Fork, fork),
        (Theme::Skewer, skewer),
        (Theme::DiscoveredAttack, discovered_attack),
        (Theme::Pin, pin),
        (Theme::TrappedPiece, trapped_piece),
        (Theme::RemovingTheDefender, removing_the_defender),
        (Theme::Deflection, deflection),
        (Theme::Promotion, |turn| turn.played().promotion.map(|_| turn.played().from)),
        (Theme::HangingPiece, hanging_piece),
    ];
    let at = |ply: usize| {
        let turn = Turn { positions: &positions[ply..], moves: &moves[ply..], is_first: ply == 0 };
        finders.into_iter().filter_map(move |(theme, finder)| {
            let square = finder(&turn)?;
            Some(Motif { theme, ply, target: Target { piece: turn.before().piece_at(square)?, square } })
        })
    };
    (0..moves.len()).step_by(2).flat_map(at).collect()
}

/// The rest of a line, from one of the winner's moves.
struct Turn<'a> {
    positions: &'a [Position],
    moves: &'a [Move],
    is_first: bool,
}

impl Turn<'_> {
    fn before(&self) -> &Position {
        &self.positions[0]
    }

    fn after(&self) -> &Position {
        &self.positions[1]
    }

    fn played(&self) -> Move {
        self.moves[0]
    }

    /// The answer, and the winner's next move.
    fn sequel(&self) -> Option<(Move, Move)> {
        self.moves.get(1).copied().zip(self.moves.get(2).copied())
    }

    fn enemies(&self) -> BitBoard {
        self.after().side_pieces(self.after().turn())
    }

    /// Whether the winner's next move mates, or takes something and keeps more than it gives.
    fn next_pays(&self) -> bool {
        self.sequel().is_some_and(|(_, next)| {
            self.positions[3].is_checkmate() || exchange(&self.positions[2], next) > 0
        })
    }

    /// Whether the winner's next move takes the piece that stands on `square` now.
    fn next_takes(&self, square: Square) -> bool {
        let stays = |(reply, next): (Move, Move)| next.to == square && reply.from != square;
        self.enemies().has(square) && self.sequel().is_some_and(stays) && self.next_pays()
    }

    /// Whether the piece on `square` would be worth taking from `from`.
    fn is_prey(&self, from: Square, square: Square) -> bool {
        let after = self.after();
        worth(after, square) > worth(after, from) || attackers(after, after.turn(), square).is_empty()
    }
}

/// With the king above all.
fn worth(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(0, |piece| match piece.role {
        Role::King => i32::MAX,
        role => position.variant().value(role),
    })
}

/// The piece that the one on `from` would reach, were it not for the one on `front`.
fn behind(position: &Position, from: Square, front: Square) -> Option<Square> {
    let through =
        position.variant().attacks(position.piece_at(from)?, from, position.occupied() ^ front.bitboard());
    (through & !attacks(position, from) & position.occupied()).next_square()
}

/// The piece that pins the one on `square` to something worth more than either, and that something.
fn pinner(position: &Position, square: Square) -> Option<(Square, Square)> {
    let side = position.piece_at(square)?.side;
    attackers(position, !side, square).into_iter().find_map(|from| {
        let back = behind(position, from, square).filter(|&back| position.side_pieces(side).has(back))?;
        let is_exposed =
            worth(position, back) > worth(position, from) || attackers(position, side, back).is_empty();
        (worth(position, back) > worth(position, square) && is_exposed).then_some((from, back))
    })
}

fn hanging_piece(turn: &Turn<'_>) -> Option<Square> {
    let played = turn.played();
    let is_all = turn.is_first && turn.moves.len() == 1 && !turn.after().is_checkmate();
    (is_all && turn.before().occupied().has(played.to)).then_some(played.to)
}

fn fork(turn: &Turn<'_>) -> Option<Square> {
    let ((_, next), from) = (turn.sequel()?, turn.played().to);
    let hit = attacks(turn.after(), from) & turn.enemies();
    let is_piece = |square| turn.after().piece_at(square).is_some_and(|piece| piece.role != Role::Pawn);
    let has_another =
        hit.into_iter().any(|other| other != next.to && is_piece(other) && turn.is_prey(from, other));
    let is_won = next.from == from && hit.has(next.to) && turn.next_takes(next.to);
    (is_won && has_another && turn.is_prey(from, next.to)).then_some(next.to)
}

fn skewer(turn: &Turn<'_>) -> Option<Square> {
    let ((reply, next), from, after) = (turn.sequel()?, turn.played().to, turn.after());
    let is_behind = attacks(after, from).has(reply.from) && behind(after, from, reply.from) == Some(next.to);
    let must_move = worth(after, reply.from) >= worth(after, next.to) && turn.is_prey(from, reply.from);
    (next.from == from && is_behind && must_move && turn.next_takes(next.to)).then_some(next.to)
}

fn discovered_attack(turn: &Turn<'_>) -> Option<Square> {
    let (played, before, after) = (turn.played(), turn.before(), turn.after());
    if before.is_castling(played) {
        return None;
    }
    attackers(before, before.turn(), played.from).into_iter().find_map(|from| {
        let square = behind(before, from, played.from)?;
        if !(attacks(after, from) & turn.enemies()).has(square) {
            return None;
        }
        let is_check = square == after.king(after.turn());
        let is_used = match turn.sequel() {
            None => is_check,
            Some((_, next)) if next.from == from => turn.next_takes(square) && next.to == square,
            Some((_, next)) => {
                let is_second_threat = next.from == played.to && turn.next_takes(next.to);
                let is_mate = turn.positions[3].is_checkmate();
                (is_second_threat && turn.is_prey(from, square)) || (is_check && is_mate)
            }
        };
        is_used.then_some(square)
    })
}

fn pin(turn: &Turn<'_>) -> Option<Square> {
    let (played, after) = (turn.played(), turn.after());
    // A piece that is pinned, or attacked while it is, and then taken.
    let won = (attacks(after, played.to) & turn.enemies()).into_iter().find(|&square| {
        pinner(after, square).is_some_and(|(from, back)| {
            let takes_pinner = |(reply, next): (Move, Move)| {
                reply.from == square && next.to == reply.to && after.king(after.turn()) == back
            };
            let is_new = from == played.to || worth(after, played.to) < worth(after, square);
            is_new
                && (turn.next_takes(square) || (turn.sequel().is_some_and(takes_pinner) && turn.next_pays()))
        })
    });
    // A defender that may not take back.
    let gains = turn.before().occupied().has(played.to) || after.is_checkmate();
    let idle = attackers(after, after.turn(), played.to).into_iter().find(|&square| {
        let is_pinned = pinner(after, square)
            .is_some_and(|(from, back)| from != played.to && back == after.king(after.turn()));
        gains && is_pinned && turn.moves.len() == 1 && best_on(after, played.to) == 0
    });
    won.or(idle)
}

fn trapped_piece(turn: &Turn<'_>) -> Option<Square> {
    let ((reply, next), after) = (turn.sequel()?, turn.after());
    let square = if next.to == reply.to { reply.from } else { next.to };
    let piece = after.piece_at(square).filter(|piece| !matches!(piece.role, Role::Pawn | Role::King))?;
    let is_chased = attacks(after, turn.played().to).has(square) && turn.is_prey(turn.played().to, square);
    if piece.side != after.turn() || after.in_check() || !is_chased || pinner(after, square).is_some() {
        return None;
    }
    let mut has_way_out = false;
    after.for_each_move(square.bitboard(), |flight| has_way_out |= exchange(after, flight) >= 0);
    (!has_way_out && turn.next_pays()).then_some(square)
}

fn removing_the_defender(turn: &Turn<'_>) -> Option<Square> {
    let ((_, next), played, before) = (turn.sequel()?, turn.played(), turn.before());
    let was_defender = before.occupied().has(played.to) && attacks(before, played.to).has(next.to);
    (was_defender && next.from != played.to && was_premature(turn, next) && turn.next_pays())
        .then_some(played.to)
}

fn deflection(turn: &Turn<'_>) -> Option<Square> {
    let ((reply, next), played, after) = (turn.sequel()?, turn.played(), turn.after());
    let is_forced = reply.to == played.to || attacks(after, played.to).has(reply.from) || after.in_check();
    let has_left = attacks(turn.before(), reply.from).has(next.to)
        && !attacks(&turn.positions[3], reply.to).has(next.to)
        && next.to != reply.to;
    (is_forced && has_left && next.from != played.to && was_premature(turn, next) && turn.next_pays())
        .then_some(reply.from)
}

/// Whether `next` could have been played at once, and would have done less.
fn was_premature(turn: &Turn<'_>, next: Move) -> bool {
    let before = turn.before();
    let is_better_now =
        || turn.positions[3].is_checkmate() || exchange(before, next) < exchange(&turn.positions[2], next);
    before.is_legal(next) && is_better_now()
}
