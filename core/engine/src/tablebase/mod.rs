//! Endgame tablebases: exact distances to mate for a lone king against a few pieces, worked out on demand.
//!
//! A *formation* is where the chaser's pieces stand. One bitboard holds a fact about a formation for all
//! 64 squares of the lone king at once, which is why a whole ending takes a fraction of a second.

mod layout;
mod retrograde;

use cozy_chess::{BitBoard, Move, Square};

pub(crate) use layout::Force;
use layout::{Formation, Layout, chaser};
use retrograde::Retrograde;

use crate::blocks;
use crate::board::Board;

/// Formations handled between two asks whether to go on.
const STEPS_PER_POLL: usize = 2_048;

/// One ending, solved as far as there has been time for. What it says is exact at every stage.
pub(crate) struct Tablebase {
    layout: Layout,
    /// For each formation and square of a lone king to move: 1 + the moves until it is mated, or 0.
    distances: Vec<u8>,
    /// None once everything is known.
    work: Option<Retrograde>,
}

impl Tablebase {
    pub(crate) fn new(force: Force) -> Tablebase {
        let layout = Layout::new(force);
        Tablebase {
            distances: blocks::zeroed(layout.len() * Square::NUM),
            work: Some(Retrograde::new(layout.len())),
            layout,
        }
    }

    pub(crate) fn force(&self) -> Force {
        self.layout.force
    }

    /// Solves on until it is done or `must_pause` says so. A later call takes up where this one left off.
    pub(crate) fn advance<B: Board>(&mut self, must_pause: impl Fn() -> bool) {
        while let Some(work) = &mut self.work
            && !must_pause()
        {
            let is_solved = work.advance::<B>(&self.layout, &mut self.distances, STEPS_PER_POLL);
            if is_solved {
                self.work = None;
            }
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.work.is_none()
    }

    /// Plies until a lone king to move is mated.
    fn probe<B: Board>(&self, board: &B) -> Option<u32> {
        let (chaser, king) = (!board.turn(), board.king(!board.turn()));
        let mut unplaced = board.officers(chaser);
        let pieces = self.force().pieces.map(|piece| {
            let square =
                piece.and_then(|piece| (unplaced & board.pieces(piece)).next_square()).unwrap_or(king);
            unplaced &= !square.bitboard();
            square.relative_to(chaser)
        });
        let formation = Formation { king: king.relative_to(chaser), pieces };
        let way = self.layout.ways_home(formation.king).first()?;
        let prey = way.square(board.king(!chaser).relative_to(chaser));
        let distance =
            self.distances[self.layout.index(way.formation(formation)) * Square::NUM + prey as usize];
        distance.checked_sub(1).map(|moves| 2 * u32::from(moves))
    }

    /// Plies until mate with either side to move, if that is forced and known by now.
    pub(crate) fn plies_to_mate<B: Board>(&self, board: &B) -> Option<u32> {
        if chaser(board)? == board.turn() {
            self.best_move(board).map(|(_, plies)| plies + 1)
        } else {
            self.probe(board)
        }
    }

    /// The best move of either side towards a mate that is known, with the plies that then remain.
    pub(crate) fn best_move<B: Board>(&self, board: &B) -> Option<(Move, u32)> {
        let is_chasing = chaser(board)? == board.turn();
        let mut best = None;
        board.for_each_move(BitBoard::FULL, |piece, play| {
            let mut next = board.clone();
            next.play(piece, play);
            let plies = self.plies_to_mate(&next);
            if let Some(plies) = plies
                && best.is_none_or(|(_, other)| if is_chasing { plies < other } else { plies > other })
            {
                best = Some((play, plies));
            }
        });
        best
    }
}

#[cfg(test)]
mod tests {
    use chatur_rules::{Game, Variant};

    use super::*;

    fn longest_mate<B: Board>(board: &B) -> u8 {
        let mut tablebase = Tablebase::new(Force::of(board).unwrap());
        tablebase.advance::<B>(|| false);
        tablebase.distances.iter().max().unwrap() - 1
    }

    /// The long-known figures for chess. A lone king to move is mated in as many moves as the chaser needs.
    #[test]
    fn the_longest_mates_are_the_known_ones() {
        for (pieces, moves) in [("Q7", 10), ("R7", 16), ("BB6", 19), ("BN6", 33), ("RR6", 16)] {
            let game = Game::from_fen(Variant::Chess, &format!("7k/8/8/8/8/8/{pieces}/K7 b")).unwrap();
            let chatur_rules::Board::Chess(board) = game.position().board() else { unreachable!() };
            assert_eq!(longest_mate(board), moves, "{pieces}");
        }
    }
}
