//! What earlier parts of the search taught: which moves tend to be good, and how the evaluation errs.

use cozy_chess::{Color, Move, Piece, Square};

use crate::board::Board;
use crate::value::scramble;

/// A coloured piece arriving on a square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Arrival(u16);

impl Arrival {
    const NUM: usize = 1 + Color::NUM * Piece::NUM * Square::NUM;
    /// Before the root, or a pass.
    pub(super) const NONE: Arrival = Arrival(0);

    #[inline(always)]
    pub(super) fn new(color: Color, piece: Piece, to: Square) -> Arrival {
        Arrival((1 + (color as usize * Piece::NUM + piece as usize) * Square::NUM + to as usize) as u16)
    }
}

/// The last two moves, latest first.
pub(super) type Context = [Arrival; 2];

const MOVE_LIMIT: i32 = 8_192;
const CORRECTION_LIMIT: i32 = 1_024;
const CORRECTION_BITS: u32 = 13;
/// The sum of the corrections, divided by this, is in centipawns.
const CORRECTION_GRAIN: i32 = 28;

pub(crate) struct History {
    quiet: Vec<[i16; Square::NUM]>,
    following: Vec<[i16; Arrival::NUM]>,
    captures: Vec<[i16; Piece::NUM]>,
    corrections: Vec<i16>,
}

impl History {
    pub(crate) fn new() -> History {
        History {
            quiet: vec![[0; _]; Color::NUM * Square::NUM],
            following: vec![[0; _]; Arrival::NUM],
            captures: vec![[0; _]; Arrival::NUM],
            corrections: vec![0; Color::NUM << CORRECTION_BITS],
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&self, color: Color, piece: Piece, quiet: Move, context: Context) -> i32 {
        let arrival = Arrival::new(color, piece, quiet.to).0 as usize;
        i32::from(self.quiet[color as usize * Square::NUM + quiet.from as usize][quiet.to as usize])
            + i32::from(self.following[context[0].0 as usize][arrival])
            + i32::from(self.following[context[1].0 as usize][arrival])
    }

    pub(super) fn reward_quiet(
        &mut self,
        color: Color,
        piece: Piece,
        quiet: Move,
        context: Context,
        bonus: i32,
    ) {
        let row = color as usize * Square::NUM + quiet.from as usize;
        nudge(&mut self.quiet[row][quiet.to as usize], bonus, MOVE_LIMIT);
        self.reward_arrival(Arrival::new(color, piece, quiet.to), context, bonus);
    }

    pub(super) fn reward_arrival(&mut self, arrival: Arrival, context: Context, bonus: i32) {
        for earlier in context.into_iter().filter(|&earlier| earlier != Arrival::NONE) {
            nudge(&mut self.following[earlier.0 as usize][arrival.0 as usize], bonus, MOVE_LIMIT);
        }
    }

    #[inline(always)]
    pub(super) fn capture(&self, arrival: Arrival, victim: Piece) -> i32 {
        self.captures[arrival.0 as usize][victim as usize].into()
    }

    pub(super) fn reward_capture(&mut self, arrival: Arrival, victim: Piece, bonus: i32) {
        nudge(&mut self.captures[arrival.0 as usize][victim as usize], bonus, MOVE_LIMIT);
    }

    /// By how much searches of similar positions came out above their evaluation.
    #[inline(always)]
    pub(super) fn correction(&self, board: &impl Board) -> i32 {
        let sum: i32 =
            correction_slots(board).into_iter().map(|slot| i32::from(self.corrections[slot])).sum();
        sum / CORRECTION_GRAIN
    }

    pub(super) fn correct(&mut self, board: &impl Board, error: i32, depth: i32) {
        let bonus = (error * depth / 4).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
        for slot in correction_slots(board) {
            nudge(&mut self.corrections[slot], bonus, CORRECTION_LIMIT);
        }
    }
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
fn nudge(score: &mut i16, bonus: i32, limit: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / limit) as i16;
}
