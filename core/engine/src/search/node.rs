//! A board with the part of its history that can end the game.

use chatur_rules::Game;
use chatur_rules::makruk::{Count, CountKind};
use cozy_chess::{Move, Piece};

use crate::board::Board;
use crate::value::scramble;

const FIFTY_MOVES_IN_PLIES: u32 = 100;
/// With fewer plies than this left before a draw, a position's value depends on their number.
const DRAW_IN_SIGHT: u32 = 24;

#[derive(Clone)]
pub(crate) struct Node<B> {
    pub(crate) board: B,
    pub(crate) count: Option<Count>,
    /// Plies since a capture or a pawn move.
    pub(crate) quiet_plies: u32,
    /// How far back an equal position could lie.
    pub(crate) reversible_plies: u32,
}

impl<B: Board> Node<B> {
    pub(crate) fn new(board: &B, game: &Game) -> Node<B> {
        Node {
            board: board.clone(),
            count: game.count(),
            quiet_plies: game.position().quiet_plies(),
            reversible_plies: game.earlier_keys().count() as u32,
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, piece: Piece, legal: Move) -> Node<B> {
        let mut next = self.clone();
        next.play(piece, legal);
        next
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, piece: Piece, legal: Move) {
        let is_irreversible = piece == Piece::Pawn || self.board.colors(!self.board.turn()).has(legal.to);
        self.board.play(piece, legal);
        self.count_ply();
        if is_irreversible {
            (self.quiet_plies, self.reversible_plies) = (0, 0);
            if B::IS_MAKRUK && self.board.pieces(Piece::Pawn).is_empty() {
                self.start_lone_king_count();
            }
        }
    }

    pub(crate) fn after_null_move(&self) -> Option<Node<B>> {
        let mut next = Node { board: self.board.after_null_move()?, ..*self };
        next.count_ply();
        next.reversible_plies = 0;
        Some(next)
    }

    #[inline(always)]
    fn count_ply(&mut self) {
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        self.reversible_plies += 1;
        if B::IS_MAKRUK
            && let Some(count) = &mut self.count
        {
            count.value = count.value.saturating_add(u8::from(self.board.turn() != count.side.into()));
        }
    }

    fn start_lone_king_count(&mut self) {
        let replaceable = self.count.is_none_or(|count| count.kind == CountKind::Board);
        if replaceable
            && self.plies_left() != Some(0)
            && let Some(count) = self.board.lone_king_count()
        {
            // A count that starts at its limit leaves no last reply.
            let value = if count.value >= count.limit { u8::MAX } else { count.value };
            self.count = Some(Count { value, ..count });
        }
    }

    /// Plies until a count or the fifty-move rule draws, if nothing resets it.
    #[inline(always)]
    pub(crate) fn plies_left(&self) -> Option<u32> {
        if !B::IS_MAKRUK {
            return Some(FIFTY_MOVES_IN_PLIES.saturating_sub(self.quiet_plies));
        }
        let (count, turn) = (self.count?, self.board.turn().into());
        let moves = u32::from(count.chaser_moves_left(turn));
        Some((2 * moves).saturating_sub(u32::from(turn != count.side)))
    }

    /// The board's Zobrist key, told apart by the plies left once they are few enough to matter.
    #[inline(always)]
    pub(crate) fn tt_key(&self) -> u64 {
        match self.plies_left() {
            Some(plies) if plies < DRAW_IN_SIGHT => self.board.key() ^ scramble(plies.into()),
            _ => self.board.key(),
        }
    }
}
