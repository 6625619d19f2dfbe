//! Retrograde analysis: backwards from the mates, one move a round.

use cozy_chess::{BitBoard, Color, Square, get_between_rays, get_king_moves};

use super::layout::{Formation, Layout};
use crate::blocks;
use crate::board::Board;
use crate::eval::around;

/// Each vector has an entry for each formation.
pub(super) struct Retrograde {
    /// The squares on which the lone king is lost with the chaser to move. Those on which it is lost with the move
    /// are read from the distances, to save memory.
    won: Vec<u64>,
    /// Whether this round has given some square a distance.
    has_newly_lost: Vec<bool>,
    /// Whether `won` has grown since the formation was last examined.
    touched: Vec<bool>,
    /// A round examines every formation and then retracts from every one; this counts both.
    step: usize,
    round: u8,
    round_found_any: bool,
}

impl Retrograde {
    pub(super) fn new(formations: usize) -> Retrograde {
        Retrograde {
            won: blocks::zeroed(formations),
            has_newly_lost: vec![false; formations],
            touched: vec![true; formations],
            step: 0,
            round: 1,
            round_found_any: false,
        }
    }

    /// Takes up to `steps` steps, and returns whether the ending is solved.
    pub(super) fn advance<B: Board>(&mut self, layout: &Layout, distances: &mut [u8], steps: usize) -> bool {
        let formations = layout.len();
        let end = (self.step + steps).min(2 * formations);
        for step in self.step..end {
            match step.checked_sub(formations) {
                None if self.touched[step] => {
                    self.touched[step] = false;
                    self.examine::<B>(layout, step, distances);
                }
                Some(index) if self.has_newly_lost[index] => self.retract::<B>(layout, index, distances),
                _ => {}
            }
        }
        self.step = end;
        if end < 2 * formations {
            return false;
        }
        let is_solved = !self.round_found_any;
        self.step = 0;
        self.round += 1;
        self.round_found_any = false;
        is_solved
    }

    /// Finds the squares on which a lone king to move has no way out any more.
    fn examine<B: Board>(&mut self, layout: &Layout, index: usize, distances: &mut [u8]) {
        let Some(formation) = layout.formation(index) else { return };
        let (fence, king) = (layout.force.fence::<B>(formation), formation.king);
        let steps = !(fence | king.bitboard());
        let mut refuges = steps & !BitBoard(self.won[index]);
        for (slot, _, square) in layout.force.standing(formation).filter(|&(_, _, square)| steps.has(square))
        {
            let won_without_it = BitBoard(self.won[layout.index(formation.with(slot, king))]);
            refuges &= !(won_without_it & square.bitboard());
        }
        let can_stand = !(formation.occupied() | get_king_moves(king));
        let not_stalemated = fence | around(steps);
        let found = can_stand & not_stalemated & !around(refuges) & squares_at(distances, index, 0);
        for square in found {
            distances[index * Square::NUM + square as usize] = self.round;
        }
        self.has_newly_lost[index] = !found.is_empty();
        self.round_found_any |= !found.is_empty();
    }

    /// Takes back each move of the chaser that could have led to a newly lost position.
    fn retract<B: Board>(&mut self, layout: &Layout, index: usize, distances: &[u8]) {
        let lost = squares_at(distances, index, self.round);
        self.has_newly_lost[index] = false;
        let Some(formation) = layout.formation(index) else { return };
        let occupied = formation.occupied();
        for from in get_king_moves(formation.king) & !occupied {
            for way in layout.ways_home(from) {
                self.win(layout, way.formation(formation.with_king(from)), way.squares(lost));
            }
        }
        for (slot, piece, to) in layout.force.standing(formation) {
            // A piece came from where one of the other colour could go.
            for from in B::attacks(piece, Color::Black, to, occupied) & !occupied {
                self.win(layout, formation.with(slot, from), lost & !get_between_rays(from, to));
            }
        }
    }

    #[inline(always)]
    fn win(&mut self, layout: &Layout, formation: Formation, squares: BitBoard) {
        let index = layout.index(formation);
        // Squares in check slip in here. They do no harm, since a king cannot step onto them anyway.
        let fresh = squares & !(BitBoard(self.won[index]) | formation.occupied());
        self.won[index] |= fresh.0;
        self.touched[index] |= !fresh.is_empty();
        // The lone king may also get here by taking a piece.
        for (slot, piece) in layout.force.pieces.into_iter().enumerate() {
            if piece.is_some() && formation.pieces[slot] == formation.king {
                for square in fresh {
                    self.touched[layout.index(formation.with(slot, square))] = true;
                }
            }
        }
    }
}

/// The squares of a formation that have this distance. It compares a rank at a time.
#[inline(always)]
fn squares_at(distances: &[u8], index: usize, distance: u8) -> BitBoard {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    /// Moves the highest bit of each byte into the highest byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let (ranks, _) = distances[index * Square::NUM..][..Square::NUM].as_chunks();
    BitBoard(ranks.iter().rev().fold(0, |squares, &rank| {
        let differences = u64::from_le_bytes(rank) ^ u64::from_le_bytes([distance; 8]);
        let equal = !(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
        squares << 8 | equal.wrapping_mul(GATHER) >> 56
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squares_at_a_distance_are_those_that_have_it() {
        let distances: Vec<u8> = (0..64 * 64_u32).map(|at| (at * at / 7 % 5 * 64).min(255) as u8).collect();
        for (index, distance) in (0..64).flat_map(|index| [0, 1, 64, 128, 255].map(|it| (index, it))) {
            let have_it = |square: &Square| distances[index * 64 + *square as usize] == distance;
            assert_eq!(
                squares_at(&distances, index, distance),
                Square::ALL.into_iter().filter(have_it).collect()
            );
        }
    }
}
