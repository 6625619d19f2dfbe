//! The search for `go mate`. It tries every move, so it finds the quiet mates and zugzwangs that pruning hides.

use cozy_chess::{BitBoard, Move, Piece};

use super::history::PieceTo;
use super::transposition::{Bound, Entry};
use super::{Node, Searcher};
use crate::board::Board;
use crate::value::scramble;

pub(super) enum Proof {
    /// A shortest mate, with the longest defence.
    Mate(Vec<Move>),
    NoMate,
    /// The nodes or the time ran out. What was proved on the way stays in the TT.
    Unfinished,
}

struct OutOfNodes;

/// Its first move, and its length in moves.
type Mate = ((Piece, Move), u8);

impl<B: Board> Searcher<'_, B> {
    /// Looks for a mate in `most` moves or fewer that starts with one of `first`, in about so many `nodes`.
    pub(super) fn prove_mate(
        &mut self,
        root: &Node<B>,
        first: &[(Piece, Move)],
        most: u8,
        nodes: u64,
    ) -> Proof {
        let mut prover = Prover { last_node: self.nodes.saturating_add(nodes), searcher: self };
        prover
            .line(root, first, most)
            .map_or(Proof::Unfinished, |line| if line.is_empty() { Proof::NoMate } else { Proof::Mate(line) })
    }
}

struct Prover<'s, 'a, B> {
    searcher: &'s mut Searcher<'a, B>,
    last_node: u64,
}

impl<B: Board> Prover<'_, '_, B> {
    fn line(&mut self, root: &Node<B>, first: &[(Piece, Move)], most: u8) -> Result<Vec<Move>, OutOfNodes> {
        let (mut line, mut node) = (Vec::new(), root.clone());
        let mut next = self.shortest(root, first, most)?;
        // Once there is a mate, it must not be lost for want of the nodes to spell it out.
        self.last_node = u64::MAX;
        while let Some(((piece, play), length)) = next.take() {
            line.push(play);
            let (after, mut longest) = (node.after(piece, play), None);
            for (piece, reply) in moves(&after.board) {
                let position = after.after(piece, reply);
                let mate = self.shortest(&position, &moves(&position.board), length - 1)?;
                if mate.map(|(_, length)| length) > next.map(|(_, length)| length) {
                    (next, node, longest) = (mate, position, Some(reply));
                }
            }
            line.extend(longest);
        }
        Ok(line)
    }

    fn shortest(
        &mut self,
        node: &Node<B>,
        moves: &[(Piece, Move)],
        most: u8,
    ) -> Result<Option<Mate>, OutOfNodes> {
        for length in 1..=most {
            if let Some(first) = self.mating_move(node, moves, length)? {
                return Ok(Some((first, length)));
            }
        }
        Ok(None)
    }

    fn mating_move(
        &mut self,
        node: &Node<B>,
        moves: &[(Piece, Move)],
        length: u8,
    ) -> Result<Option<(Piece, Move)>, OutOfNodes> {
        // Checks go first, and only a check can be the last move.
        for is_check in [true, false].into_iter().take(length.into()) {
            for &(piece, play) in moves {
                let child = node.after(piece, play);
                if child.board.in_check() == is_check && self.is_lost(&child, length - 1)? {
                    return Ok(Some((piece, play)));
                }
            }
        }
        Ok(None)
    }

    /// Whether the side to move is mated, or will be within `length` more moves of the other's.
    fn is_lost(&mut self, node: &Node<B>, length: u8) -> Result<bool, OutOfNodes> {
        self.searcher.descend(node, PieceTo::NONE, None, 0);
        self.searcher.ascend();
        if self.searcher.halted || self.searcher.nodes >= self.last_node {
            return Err(OutOfNodes);
        }
        let mut replies = moves(&node.board);
        if replies.is_empty() || length == 0 || self.is_drawn(node) {
            return Ok(replies.is_empty() && node.board.in_check());
        }
        // The limit of a count is part of the key, so that what is proved holds on whatever path it is met.
        let limit = node.plies_left().map_or(u32::MAX, |plies| plies.min(2 * u32::from(length)));
        let key =
            node.board.key() ^ self.searcher.salt ^ scramble(!(u64::from(limit) << 8 | u64::from(length)));
        let (place, entry) = self.searcher.tt.probe(key, 0);
        if let Some(entry) = entry {
            return Ok(entry.value < 0);
        }
        // The reply that saved the last such position often saves this one.
        let killer = self.searcher.stack[usize::from(length)].killer;
        replies.sort_by_key(|&(_, reply)| (Some(reply) != killer, !node.board.occupied().has(reply.to)));
        let mut is_lost = true;
        for (piece, reply) in replies {
            let next = node.after(piece, reply);
            if self.is_drawn(&next) || self.mating_move(&next, &moves(&next.board), length)?.is_none() {
                (is_lost, self.searcher.stack[usize::from(length)].killer) = (false, Some(reply));
                break;
            }
        }
        let value = -i32::from(is_lost);
        place.store(0, Entry { value, depth: length.into(), bound: Bound::Exact, ..Entry::of_evaluation(0) });
        Ok(is_lost)
    }

    /// A shortest mate repeats nothing of its own, so only the game's earlier positions can draw it.
    fn is_drawn(&self, node: &Node<B>) -> bool {
        let key = node.board.key();
        node.plies_left() == Some(0)
            || self.searcher.keys.iter().filter(|&&earlier| earlier == key).count() >= 2
    }
}

fn moves(board: &impl Board) -> Vec<(Piece, Move)> {
    let mut moves = Vec::with_capacity(64);
    board.for_each_move(BitBoard::FULL, |piece, play| moves.push((piece, play)));
    moves
}
