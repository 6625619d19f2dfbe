//! History heuristics: which moves tend to be good, and how the evaluation errs.

use cozy_chess::{Color, Move, Piece, Square};

use crate::board::Board;
use crate::value::scramble;

/// A coloured piece arriving on a square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    const NUM: usize = 1 + Color::NUM * Piece::NUM * Square::NUM;
    /// Before the root, or a null move.
    pub(super) const NONE: PieceTo = PieceTo(0);

    #[inline(always)]
    pub(super) fn new(color: Color, piece: Piece, to: Square) -> PieceTo {
        PieceTo((1 + (color as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize) as u16)
    }
}

/// The last two moves, latest first.
pub(super) type PreviousMoves = [PieceTo; 2];

const BONUS_PER_PLY: i32 = 160;
const BONUS_OFFSET: i32 = 60;
const MAX_BONUS: i32 = 1_400;
const HISTORY_LIMIT: i32 = 8_192;
const CORRECTION_LIMIT: i32 = 1_024;
const CORRECTION_BITS: u32 = 13;
/// The sum of the corrections, divided by this, is in centipawns.
const CORRECTION_GRAIN: i32 = 28;

pub(crate) struct History {
    /// Butterfly history: quiet moves by colour, origin and target.
    butterfly: Vec<[i16; Square::NUM]>,
    /// Continuation history: quiet moves by the move one ply before, and by the move two plies before.
    continuation: Vec<[i16; PieceTo::NUM]>,
    /// Capture history: by the piece, its target and its victim.
    captures: Vec<[i16; Piece::NUM]>,
    /// Correction history: the static evaluation's error, by [`correction_slots`].
    corrections: Vec<i16>,
}

impl History {
    pub(crate) fn new() -> History {
        History {
            butterfly: vec![[0; _]; Color::NUM * Square::NUM],
            continuation: vec![[0; _]; PieceTo::NUM],
            captures: vec![[0; _]; PieceTo::NUM],
            corrections: vec![0; Color::NUM << CORRECTION_BITS],
        }
    }

    #[inline(always)]
    pub(super) fn quiet(
        &self,
        color: Color,
        piece: Piece,
        quiet: Move,
        previous_moves: PreviousMoves,
    ) -> i32 {
        let piece_to = PieceTo::new(color, piece, quiet.to).0 as usize;
        i32::from(self.butterfly[color as usize * Square::NUM + quiet.from as usize][quiet.to as usize])
            + i32::from(self.continuation[previous_moves[0].0 as usize][piece_to])
            + i32::from(self.continuation[previous_moves[1].0 as usize][piece_to])
    }

    pub(super) fn update_quiet(
        &mut self,
        color: Color,
        piece: Piece,
        quiet: Move,
        previous_moves: PreviousMoves,
        bonus: i32,
    ) {
        let row = color as usize * Square::NUM + quiet.from as usize;
        apply_gravity(&mut self.butterfly[row][quiet.to as usize], bonus, HISTORY_LIMIT);
        self.update_continuation(PieceTo::new(color, piece, quiet.to), previous_moves, bonus);
    }

    pub(super) fn update_continuation(
        &mut self,
        piece_to: PieceTo,
        previous_moves: PreviousMoves,
        bonus: i32,
    ) {
        for earlier in previous_moves.into_iter().filter(|&earlier| earlier != PieceTo::NONE) {
            apply_gravity(
                &mut self.continuation[earlier.0 as usize][piece_to.0 as usize],
                bonus,
                HISTORY_LIMIT,
            );
        }
    }

    #[inline(always)]
    pub(super) fn capture(&self, piece_to: PieceTo, victim: Piece) -> i32 {
        self.captures[piece_to.0 as usize][victim as usize].into()
    }

    pub(super) fn update_capture(&mut self, piece_to: PieceTo, victim: Piece, bonus: i32) {
        apply_gravity(&mut self.captures[piece_to.0 as usize][victim as usize], bonus, HISTORY_LIMIT);
    }

    /// By how much searches of similar positions came out above their evaluation.
    #[inline(always)]
    pub(super) fn correction(&self, board: &impl Board) -> i32 {
        let sum: i32 =
            correction_slots(board).into_iter().map(|slot| i32::from(self.corrections[slot])).sum();
        sum / CORRECTION_GRAIN
    }

    pub(super) fn update_correction(&mut self, board: &impl Board, error: i32, depth: i32) {
        let bonus = (error * depth / 4).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
        for slot in correction_slots(board) {
            apply_gravity(&mut self.corrections[slot], bonus, CORRECTION_LIMIT);
        }
    }
}

/// The deeper the search that found a cutoff, the more it says about the move.
pub(super) fn history_bonus(depth: i32) -> i32 {
    (BONUS_PER_PLY * depth - BONUS_OFFSET).min(MAX_BONUS)
}

/// Positions are similar when they share their pawns, or the other pieces of one colour.
#[inline(always)]
fn correction_slots(board: &impl Board) -> [usize; 3] {
    let pawns = board.pieces(Piece::Pawn);
    let structure = pawns.0.rotate_left(29).wrapping_add(board.of(Color::White, Piece::Pawn).0);
    let [white, black] = Color::ALL.map(|color| (board.colors(color) & !pawns).0);
    [structure, white, !black]
        .map(|bits| (scramble(bits) >> (64 - CORRECTION_BITS)) as usize * Color::NUM + board.turn() as usize)
}

/// Moves a score towards a limit, the more slowly the nearer it is, so that old lessons fade.
#[inline(always)]
fn apply_gravity(score: &mut i16, bonus: i32, limit: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / limit) as i16;
}
