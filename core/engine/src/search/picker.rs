//! Staged move ordering: best first, with each kind generated only when the ones before it did not suffice.

use cozy_chess::{BitBoard, Move, Piece, Square};

use super::history::{History, PieceTo, Setting};
use super::tuning::Tuning;
use super::{generate, see};
use crate::board::Board;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) play: Move,
    pub(super) piece: Piece,
}

/// A move with its place in the order above it, so that the greatest number is the best move, and no two are equal.
type Key = u32;

/// What moves, and what it becomes, by the four bits that a key has for it.
const KINDS: [(Piece, Option<Piece>); 16] = {
    let (mut kinds, mut piece) = ([(Piece::Pawn, None); _], 0);
    while piece < Piece::NUM {
        kinds[piece].0 = Piece::ALL[piece];
        kinds[8 + piece].1 = Some(Piece::ALL[piece]);
        piece += 1;
    }
    kinds
};

#[inline(always)]
fn key(piece: Piece, play: Move, order: i32) -> Key {
    let kind = play.promotion.map_or(piece as u32, |new| 8 + new as u32);
    // No order comes near the 131,072 either way that this has room for.
    ((order / 4 + (1 << 15)) as u32) << 16 | kind << 12 | (play.from as u32) << 6 | play.to as u32
}

#[inline(always)]
fn candidate(key: Key) -> Candidate {
    let (piece, promotion) = KINDS[key as usize >> 12 & 15];
    let (from, to) = (Square::ALL[key as usize >> 6 & 63], Square::ALL[key as usize & 63]);
    Candidate { play: Move { from, to, promotion }, piece }
}

/// Keys are compared this many at a time, which a processor does at once.
const CHUNK: usize = 8;
/// Room for the moves of any set-up and a chunk more. A power of two, so that a mask can stand in for a bounds check.
const MOST_MOVES: usize = 512;

/// The moves of every node on the line being searched.
#[derive(Default)]
pub(super) struct MoveList(Vec<Key>);

impl MoveList {
    #[inline(always)]
    fn room(&mut self, start: usize) -> &mut [Key; MOST_MOVES] {
        if self.0.len() < start + MOST_MOVES {
            self.0.resize(start + 2 * MOST_MOVES, 0);
        }
        &mut self.0[start..].as_chunks_mut().0[0]
    }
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
/// On the scale of the history's scores.
const KILLER_ORDER: i32 = 40_000;

pub(super) struct MovePicker {
    stage: Stage,
    tt_move: Option<Move>,
    killer: Option<Move>,
    /// The stage's moves are in `start..end` of the list, in no order. So many are left, and all are below `last`.
    start: usize,
    end: usize,
    left: usize,
    last: Key,
    /// Captures that lose material wait here, behind the others.
    bad: std::ops::Range<usize>,
    pub(super) least_see: i32,
    pub(super) skips_quiets: bool,
    pub(super) skips_bad_captures: bool,
}

impl MovePicker {
    /// The shared list is this picker's from `start` on.
    #[inline(always)]
    pub(super) fn new(start: usize, tt_move: Option<Move>, killer: Option<Move>) -> MovePicker {
        MovePicker {
            stage: Stage::TtMove,
            tt_move,
            killer,
            start,
            end: start,
            left: 0,
            last: 0,
            bad: start..start,
            least_see: GOOD_CAPTURE_SEE,
            skips_quiets: false,
            skips_bad_captures: false,
        }
    }

    /// Where the next ply's part of the list starts.
    #[inline(always)]
    pub(super) fn end(&self) -> usize {
        self.end.max(self.bad.end)
    }

    /// `setting` is not looked at while quiet moves are skipped.
    #[inline(always)]
    pub(super) fn next<B: Board>(
        &mut self,
        board: &B,
        (history, setting, tuning): (&History, &Setting, &Tuning),
        list: &mut MoveList,
    ) -> Option<Candidate> {
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::ListCaptures;
                    if let Some(play) = self.tt_move.filter(|&play| board.is_legal(play)) {
                        return Some(Candidate { play, piece: board.piece_on(play.from)? });
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(board, history, list);
                    (self.stage, self.bad) = (Stage::GoodCaptures, self.end..self.end);
                }
                Stage::GoodCaptures => match self.take_best(list) {
                    Some(capture) if see::at_least(board, capture.piece, capture.play, self.least_see) => {
                        return Some(capture);
                    }
                    Some(_) => {
                        list.room(self.bad.end)[0] = self.last;
                        self.bad.end += 1;
                    }
                    None => {
                        if !self.skips_quiets {
                            self.list_quiets(board, (history, setting, tuning), list);
                        }
                        self.stage = Stage::Quiets;
                    }
                },
                Stage::Quiets => match (!self.skips_quiets)
                    .then(
                        #[inline(always)]
                        || self.take_best(list),
                    )
                    .flatten()
                {
                    None => self.stage = Stage::BadCaptures,
                    quiet => return quiet,
                },
                Stage::BadCaptures if self.skips_bad_captures => return None,
                Stage::BadCaptures => return Some(candidate(list.0[self.bad.next()?])),
            }
        }
    }

    #[inline(always)]
    fn list_captures<B: Board>(&mut self, board: &B, history: &History, list: &mut MoveList) {
        let (keys, mut length) = (list.room(self.start), 0);
        generate::noisy(
            board,
            #[inline(always)]
            |piece, play| {
                let value = |piece: Option<Piece>| piece.map_or(0, |piece| B::VALUES[piece as usize]);
                let victim = board.victim(piece, play);
                let capture_history = history.capture(PieceTo::new(board.turn(), piece, play.to), victim);
                let order = VICTIM_WEIGHT * (value(victim) + value(play.promotion)) - value(Some(piece));
                keys[length % MOST_MOVES] = key(piece, play, order + capture_history / 2);
                length += 1;
            },
        );
        self.begin_stage(self.start, keys, length);
    }

    #[inline(always)]
    fn list_quiets<B: Board>(
        &mut self,
        board: &B,
        (history, setting, tuning): (&History, &Setting, &Tuning),
        list: &mut MoveList,
    ) {
        let (keys, mut length, scores) = (list.room(self.bad.end), 0, history.quiets(setting));
        let killer =
            self.killer.map_or([BitBoard::EMPTY; 2], |killer| [killer.from, killer.to].map(Square::bitboard));
        generate::quiet(
            board,
            setting.threats.all,
            #[inline(always)]
            |piece, from, targets| {
                let perils = setting.threats.perils(piece);
                let checks = board.checking_squares(piece) & !perils;
                let killers = if killer[0].has(from) { killer[1] } else { BitBoard::EMPTY };
                for to in targets {
                    let play = generate::plain(from, to);
                    let order = scores.of(piece, play)
                        + KILLER_ORDER * i32::from(killers.has(to))
                        + tuning.check_order * i32::from(checks.has(to))
                        + tuning.escape_order * (i32::from(perils.has(from)) - i32::from(perils.has(to)));
                    keys[length % MOST_MOVES] = key(piece, play, order);
                    length += 1;
                }
            },
        );
        self.begin_stage(self.bad.end, keys, length);
    }

    #[inline(always)]
    fn begin_stage(&mut self, start: usize, keys: &mut [Key; MOST_MOVES], length: usize) {
        keys[length..][..CHUNK].fill(0);
        (self.start, self.end, self.left, self.last) =
            (start, start + length.next_multiple_of(CHUNK), length, Key::MAX);
    }

    #[inline(always)]
    fn take_best(&mut self, list: &MoveList) -> Option<Candidate> {
        loop {
            self.left = self.left.checked_sub(1)?;
            // The keys below the last wrap round to the top, and keep their order.
            let mut best = [0; CHUNK];
            for chunk in list.0[self.start..self.end].as_chunks::<CHUNK>().0 {
                for at in 0..CHUNK {
                    best[at] = chunk[at].wrapping_sub(self.last).max(best[at]);
                }
            }
            let [a, b, c, d, e, f, g, h] = best;
            self.last = a.max(b).max(c).max(d).max(e).max(f).max(g).max(h).wrapping_add(self.last);
            let next = candidate(self.last);
            if Some(next.play) != self.tt_move {
                return Some(next);
            }
        }
    }
}
