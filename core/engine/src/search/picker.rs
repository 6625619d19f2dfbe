//! Staged move ordering: best first, with each kind generated only when the ones before it did not suffice.

use cozy_chess::{BitBoard, Move, Piece};

use super::history::{History, PieceTo, PreviousMoves};
use super::see;
use crate::board::Board;
use crate::eval::pawn_attacks;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) play: Move,
    pub(super) piece: Piece,
    order: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    ListCaptures,
    GoodCaptures,
    Quiets,
    BadCaptures,
}

/// A capture is a good one when its SEE is this or more.
const GOOD_CAPTURE_SEE: i32 = -20;
/// MVV-LVA: the most valuable victim goes first, and the least valuable attacker settles a tie.
const VICTIM_WEIGHT: i32 = 16;
/// Enough for the index of any move in one node's list.
const INDEX_BITS: u32 = 9;
const KILLER_ORDER: i32 = 1 << 20;
/// On the scale of the history's scores.
const CHECK_ORDER: i32 = 8_000;
const PAWN_THREAT_ORDER: i32 = 12_000;

/// The moves live at the end of a list that all plies share, which spares each node an allocation.
pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    previous_moves: PreviousMoves,
    /// Captures that lose material wait in `first_bad..end_of_bad`, where tried moves were.
    first_bad: usize,
    end_of_bad: usize,
    next: usize,
    end: usize,
    pub(super) skips_quiets: bool,
    pub(super) skips_bad_captures: bool,
}

impl MovePicker {
    /// The shared list is this picker's from `start` on.
    pub(super) fn new(
        start: usize,
        tt_move: Option<Move>,
        killer: Option<Move>,
        previous_moves: PreviousMoves,
    ) -> MovePicker {
        MovePicker {
            stage: Stage::TtMove,
            tt_move,
            killer,
            previous_moves,
            first_bad: start,
            end_of_bad: start,
            next: start,
            end: start,
            skips_quiets: false,
            skips_bad_captures: false,
        }
    }

    /// Where the next ply's part of the list starts.
    pub(super) fn end(&self) -> usize {
        self.end
    }

    #[inline]
    pub(super) fn next<B: Board>(
        &mut self,
        board: &B,
        history: &History,
        list: &mut Vec<Candidate>,
    ) -> Option<Candidate> {
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::ListCaptures;
                    if let Some(play) = self.tt_move.filter(|&play| board.is_legal(play)) {
                        return Some(Candidate { play, piece: board.piece_on(play.from)?, order: 0 });
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(board, history, list);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best(list) {
                    Some(capture) if see::at_least(board, capture.piece, capture.play, GOOD_CAPTURE_SEE) => {
                        return Some(capture);
                    }
                    Some(capture) => {
                        list[self.end_of_bad] = capture;
                        self.end_of_bad += 1;
                    }
                    None => {
                        if !self.skips_quiets {
                            self.list_quiets(board, history, list);
                        }
                        self.stage = Stage::Quiets;
                    }
                },
                Stage::Quiets if !self.skips_quiets && self.next < self.end => return self.take_best(list),
                Stage::Quiets => self.stage = Stage::BadCaptures,
                Stage::BadCaptures if self.skips_bad_captures || self.first_bad == self.end_of_bad => {
                    return None;
                }
                Stage::BadCaptures => {
                    self.first_bad += 1;
                    return Some(list[self.first_bad - 1]);
                }
            }
        }
    }

    fn list_captures<B: Board>(&mut self, board: &B, history: &History, list: &mut Vec<Candidate>) {
        let us = board.turn();
        let mask = if B::IS_MAKRUK { board.colors(!us) | B::promotion_squares(us) } else { BitBoard::FULL };
        list.truncate(self.end);
        let mut add = |piece, play: Move| {
            if Some(play) != self.tt_move {
                let value = |piece: Option<Piece>| piece.map_or(0, |piece| B::VALUES[piece as usize]);
                let victim = board.victim(piece, play);
                let capture_history =
                    history.capture(PieceTo::new(us, piece, play.to), victim.unwrap_or(Piece::King));
                let order = VICTIM_WEIGHT * (value(victim) + value(play.promotion)) - value(Some(piece))
                    + capture_history / 2;
                list.push(Candidate { play, piece, order });
            }
        };
        board.generate(
            mask,
            #[inline(always)]
            |piece, from, targets| {
                for to in targets & noisy_targets(board, piece, from) {
                    if piece == Piece::Pawn && B::promotion_squares(us).has(to) {
                        B::PROMOTIONS
                            .iter()
                            .for_each(|&new| add(piece, Move { from, to, promotion: Some(new) }));
                    } else {
                        add(piece, Move { from, to, promotion: None });
                    }
                }
            },
        );
        self.end = list.len();
    }

    fn list_quiets<B: Board>(&mut self, board: &B, history: &History, list: &mut Vec<Candidate>) {
        let us = board.turn();
        let by_pawns = pawn_attacks(board.of(!us, Piece::Pawn), !us);
        list.truncate(self.end);
        board.generate(
            !board.colors(!us),
            #[inline(always)]
            |piece, from, targets| {
                let perils = if piece == Piece::Pawn { BitBoard::EMPTY } else { by_pawns };
                let checks = board.checking_squares(piece) & !perils;
                for to in targets & !noisy_targets(board, piece, from) {
                    let play = Move { from, to, promotion: None };
                    if Some(play) != self.tt_move {
                        let killer = if Some(play) == self.killer { KILLER_ORDER } else { 0 };
                        let escape = i32::from(perils.has(from)) - i32::from(perils.has(to));
                        let tactics = CHECK_ORDER * i32::from(checks.has(to)) + PAWN_THREAT_ORDER * escape;
                        let order = killer + tactics + history.quiet(us, piece, play, self.previous_moves);
                        list.push(Candidate { play, piece, order });
                    }
                }
            },
        );
        self.end = list.len();
    }

    #[inline(always)]
    fn take_best(&mut self, list: &mut [Candidate]) -> Option<Candidate> {
        let rest = &mut list[self.next..self.end];
        // With the index in the low bits, one branchless maximum finds both.
        let best =
            rest.iter().zip(0..).map(|(candidate, index)| candidate.order << INDEX_BITS | index).max()?;
        rest.swap(0, best as usize & ((1 << INDEX_BITS) - 1));
        self.next += 1;
        Some(rest[0])
    }
}

/// The targets on which a piece's move would be a capture or a promotion.
#[inline(always)]
fn noisy_targets<B: Board>(board: &B, piece: Piece, from: cozy_chess::Square) -> BitBoard {
    match piece {
        Piece::Pawn => !from.file().bitboard() | B::promotion_squares(board.turn()),
        _ => board.colors(!board.turn()),
    }
}
