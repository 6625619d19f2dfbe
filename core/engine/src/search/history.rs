//! History heuristics: which moves tend to be good, and how the evaluation errs.

use cozy_chess::{Color, Move, Piece, Square};

use super::threats::Threats;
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

/// What a quiet move's history depends on, besides the move.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub(super) turn: Color,
    pub(super) previous_moves: PreviousMoves,
    pub(super) threats: Threats,
}

impl Setting {
    /// For a node that lists no quiet moves.
    pub(super) const NONE: Setting =
        Setting { turn: Color::White, previous_moves: [PieceTo::NONE; _], threats: Threats::NONE };
}

/// A quiet move's place in the butterfly history.
#[derive(Clone, Copy)]
pub(super) struct Butterfly(u16);

impl Butterfly {
    const NUM: usize = Color::NUM * Square::NUM * 4 * Square::NUM;

    #[inline(always)]
    pub(super) fn new(setting: &Setting, quiet: Move) -> Butterfly {
        let attacked = |square| usize::from(setting.threats.all.has(square));
        let row = ((setting.turn as usize * Square::NUM + quiet.from as usize) * 2 + attacked(quiet.from))
            * Square::NUM;
        Butterfly(((row + quiet.to as usize) * 2 + attacked(quiet.to)) as u16)
    }
}

const BONUS_OFFSET: i32 = 60;
const MAX_BONUS: i32 = 1_600;
const HISTORY_LIMIT: i32 = 8_192;
const CORRECTION_LIMIT: i32 = 1_024;
const CORRECTION_BITS: u32 = 13;

pub(crate) struct History {
    /// Butterfly history: quiet moves by colour, origin and target, and by whether those are attacked.
    butterfly: Box<[i16; Butterfly::NUM]>,
    /// Continuation history: quiet moves by the move one ply before, and by the move two plies before.
    continuation: Vec<[i16; PieceTo::NUM]>,
    /// Capture history: by the piece, its target and its victim.
    captures: Vec<[i16; Piece::NUM]>,
    /// Correction history: the static evaluation's error, by [`Likeness`].
    corrections: Box<[i16; Color::NUM << CORRECTION_BITS]>,
}

/// The histories of one node's quiet moves.
pub(super) struct Quiets<'a> {
    setting: &'a Setting,
    butterfly: &'a [i16; Butterfly::NUM],
    continuations: [&'a [i16; PieceTo::NUM]; 2],
}

impl Quiets<'_> {
    #[inline(always)]
    pub(super) fn of(&self, piece: Piece, quiet: Move) -> i32 {
        let piece_to = PieceTo::new(self.setting.turn, piece, quiet.to).0 as usize;
        i32::from(self.butterfly[Butterfly::new(self.setting, quiet).0 as usize])
            + i32::from(self.continuations[0][piece_to])
            + i32::from(self.continuations[1][piece_to])
    }
}

impl History {
    pub(crate) fn new() -> History {
        History {
            butterfly: Box::new([0; _]),
            continuation: vec![[0; _]; PieceTo::NUM],
            captures: vec![[0; _]; PieceTo::NUM],
            corrections: Box::new([0; _]),
        }
    }

    #[inline(always)]
    pub(super) fn quiets<'a>(&'a self, setting: &'a Setting) -> Quiets<'a> {
        let [last, earlier] = setting.previous_moves;
        let continuations = [&self.continuation[last.0 as usize], &self.continuation[earlier.0 as usize]];
        Quiets { setting, butterfly: &self.butterfly, continuations }
    }

    #[inline(always)]
    pub(super) fn update_butterfly(&mut self, quiet: Butterfly, bonus: i32) {
        apply_gravity(&mut self.butterfly[quiet.0 as usize % Butterfly::NUM], bonus, HISTORY_LIMIT);
    }

    #[inline(always)]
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
    pub(super) fn capture(&self, piece_to: PieceTo, victim: Option<Piece>) -> i32 {
        self.captures[piece_to.0 as usize][victim.unwrap_or(Piece::King) as usize].into()
    }

    #[inline(always)]
    pub(super) fn update_capture(&mut self, piece_to: PieceTo, victim: Option<Piece>, bonus: i32) {
        let score = &mut self.captures[piece_to.0 as usize][victim.unwrap_or(Piece::King) as usize];
        apply_gravity(score, bonus, HISTORY_LIMIT);
    }

    /// Grows with how far searches of similar positions came out above their evaluation.
    #[inline(always)]
    pub(super) fn correction(&self, likeness: Likeness) -> i32 {
        likeness.0.into_iter().map(|slot| i32::from(self.corrections[slot])).sum()
    }

    #[inline(always)]
    pub(super) fn update_correction(&mut self, likeness: Likeness, error: i32, depth: i32) {
        let bonus = (error * depth / 4).clamp(-CORRECTION_LIMIT / 4, CORRECTION_LIMIT / 4);
        for slot in likeness.0 {
            apply_gravity(&mut self.corrections[slot], bonus, CORRECTION_LIMIT);
        }
    }
}

/// The deeper the search that judged a move, the more it says about it.
#[inline(always)]
pub(super) fn history_bonus(per_ply: i32, depth: i32) -> i32 {
    (per_ply * depth - BONUS_OFFSET).min(MAX_BONUS)
}

/// Positions are similar when they share their pawns, the other pieces of one colour, or their last two moves.
#[derive(Clone, Copy)]
pub(super) struct Likeness([usize; 4]);

impl Likeness {
    #[inline(always)]
    pub(super) fn of(board: &impl Board, [last, earlier]: PreviousMoves) -> Likeness {
        let pawns = board.pieces(Piece::Pawn);
        let structure = pawns.0.rotate_left(29).wrapping_add(board.of(Color::White, Piece::Pawn).0);
        let (white, black) = (board.colors(Color::White) & !pawns, board.colors(Color::Black) & !pawns);
        let slot =
            |bits| (scramble(bits) >> (64 - CORRECTION_BITS)) as usize * Color::NUM + board.turn() as usize;
        Likeness([
            slot(structure),
            slot(white.0),
            slot(!black.0),
            slot(u64::from(last.0) << 16 | u64::from(earlier.0)),
        ])
    }
}

/// Moves a score towards a limit, the more slowly the nearer it is, so that old lessons fade.
#[inline(always)]
fn apply_gravity(score: &mut i16, bonus: i32, limit: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / limit) as i16;
}
