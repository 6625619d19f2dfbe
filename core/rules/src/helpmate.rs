//! Whether any sequence of legal moves lets a side mate. If none does, the other side cannot lose on time.

use std::collections::{HashSet, VecDeque};

use crate::{BitBoard, Position, Role, Side, Variant};

/// Enough for two kings and two bishops behind a wall of pawns.
const MOST_BEHIND_A_WALL: usize = 300_000;
/// It takes this many blocked pairs of pawns to shut a king in.
const WALL: u32 = 3;
/// Without a wall only a forced line can be dead, and that is short.
const MOST_IN_THE_OPEN: usize = 2_000;
/// A position with more ways than this to move pawns and take pieces is alive, and is given up early.
const MOST_STRUCTURES: usize = 200;

/// False only if every position within reach has been seen. Past the limits a mate is taken to be possible.
pub(crate) fn may_exist(start: &Position, winner: Side) -> bool {
    // Makruk's rule is simpler: anything but a lone king wins on time.
    if start.variant() == Variant::Makruk {
        return start.can_mate(winner);
    }
    let [white, black] = Side::ALL.map(|side| start.pieces(side, Role::Pawn).0);
    let most =
        if ((white << 8) & black).count_ones() >= WALL { MOST_BEHIND_A_WALL } else { MOST_IN_THE_OPEN };
    let (mut seen, mut structures) = (HashSet::from([start.key()]), HashSet::new());
    let mut waiting = VecDeque::from([start.clone()]);
    while let Some(position) = waiting.pop_front() {
        if !position.can_mate(winner) {
            continue;
        }
        if position.turn() != winner && position.is_checkmate() {
            return true;
        }
        position.for_each_move(BitBoard::FULL, |played| {
            let next = position.play_unchecked(played);
            if seen.insert(next.key()) {
                if next.quiet_plies() == 0 {
                    structures
                        .insert(Side::ALL.map(|side| (next.pieces(side, Role::Pawn).0, next.material(side))));
                }
                waiting.push_back(next);
            }
        });
        if seen.len() > most || structures.len() > MOST_STRUCTURES {
            return true;
        }
    }
    false
}
