//! The efficiently updatable network (NNUE): each side's perspective of the board, one hidden layer, one output.

use cozy_chess::{BitBoard, Color, Piece, Square};

use super::simd::{Kernel, LANES, Vector};
use super::weights::Weights;
use crate::board::Board;

pub const INPUTS: usize = Color::NUM * Piece::NUM * Square::NUM;
pub const HIDDEN: usize = 128;
pub const BUCKETS: usize = 8;
/// What stands for 1 in the hidden layer, where a neuron is clipped to 0..=1 and squared (SCReLU).
pub const HIDDEN_ONE: i16 = 255;
/// Centipawns for an output weight of 1. Weights stay within 127, so a neuron times its weight fits 16 bits.
pub const OUTPUT_GRAIN: i32 = 2;
/// Many terms are added up, so their weights have this many bits more than the hidden layer's.
pub const TERM_BITS: u32 = 3;
/// The terms' sums times their direct weights make a centipawn at this much.
pub const DIRECT_GRAIN: i32 = 1 << 10;

pub(super) type Layer = [Vector; HIDDEN / LANES];

/// What turns a square into the one that `color` would see as White with its king on the left half.
#[inline(always)]
pub(super) fn orientation(board: &impl Board, color: Color) -> usize {
    56 * color as usize + 7 * (board.king(color).file() as usize / 4)
}

/// The input that a piece switches on from a `perspective` whose [`orientation`] is `flip`.
#[inline(always)]
pub(super) fn input(perspective: Color, flip: usize, color: Color, piece: Piece, square: Square) -> usize {
    (usize::from(color != perspective) * Piece::NUM + piece as usize) * Square::NUM + (square as usize ^ flip)
}

/// Which output weights a board has: by its number of pieces, and in Makruk by whether a count can run.
#[inline(always)]
pub(super) fn bucket<B: Board>(board: &B) -> usize {
    let pieces = board.occupied().len() as usize;
    if !B::IS_MAKRUK {
        (pieces.clamp(3, 31) - 3) / 4
    } else if board.pieces(Piece::Pawn).is_empty() {
        usize::from(pieces > 7)
    } else {
        (pieces.clamp(7, 32) + 3) / 5
    }
}

/// Both hidden layers for the pieces last seen. Successive boards differ by a few, so only those are redone.
#[derive(Clone)]
struct Accumulator {
    layers: [Layer; Color::NUM],
    occupied: BitBoard,
    /// A piece's colour and the three bits of its kind, a bitboard for each.
    planes: [BitBoard; 4],
}

pub(super) struct Nnue {
    /// One for each pair of board halves that the kings stand on, as crossing over mirrors the whole view.
    accumulators: [Accumulator; 4],
}

impl Nnue {
    pub(super) fn new(weights: &Weights) -> Nnue {
        let empty = Accumulator {
            layers: [weights.bias; _],
            occupied: BitBoard::EMPTY,
            planes: [BitBoard::EMPTY; _],
        };
        Nnue { accumulators: std::array::from_fn(|_| empty.clone()) }
    }

    /// Centipawns for the side to move, beyond the pieces' customary values.
    ///
    /// `terms` are the sums of White's terms and of Black's. A sum's first half is for its own side's view, and its
    /// second half for the other's. They go into the first neurons, and also straight to the output.
    #[inline(always)]
    pub(super) fn evaluate<K: Kernel>(
        &mut self,
        kernel: K,
        board: &impl Board,
        weights: &Weights,
        terms: [K::Lanes; Color::NUM],
    ) -> i32 {
        let layers = self.update(kernel, board, weights);
        let (us, output) = (board.turn(), &weights.outputs[bucket(board)]);
        let white = kernel.add(terms[0], kernel.swap_halves(terms[1]));
        let black = kernel.swap_halves(white);
        let (ours, theirs) = if us == Color::White { (white, black) } else { (black, white) };
        let mut sums = kernel.no_sums();
        for (view, layer, row) in [(ours, us, 0), (theirs, !us, 1)] {
            let (layer, row) = (&layers[layer as usize], &output.hidden[row]);
            let first = kernel.add(kernel.load(&layer[0]), kernel.coarsen(view));
            sums = kernel.activate(sums, first, kernel.load(&row[0]));
            for at in 1..layer.len() {
                sums = kernel.activate(sums, kernel.load(&layer[at]), kernel.load(&row[at]));
            }
        }
        let direct = kernel.total(kernel.dot(kernel.no_sums(), ours, kernel.load(&output.direct)));
        kernel.total(sums) / (i32::from(HIDDEN_ONE).pow(2) / OUTPUT_GRAIN)
            + direct / DIRECT_GRAIN
            + output.bias
    }

    #[inline(always)]
    fn update<K: Kernel>(
        &mut self,
        kernel: K,
        board: &impl Board,
        weights: &Weights,
    ) -> &[Layer; Color::NUM] {
        let flips = [orientation(board, Color::White), orientation(board, Color::Black)];
        let accumulator = &mut self.accumulators[(flips[0] & 1) | (flips[1] & 2)];
        let (planes, occupied) = (planes(board), board.occupied());
        let changed = (0..4)
            .fold(occupied ^ accumulator.occupied, |all, bit| all | (planes[bit] ^ accumulator.planes[bit]));
        let (gone, come) = (changed & accumulator.occupied, changed & occupied);
        // One perspective at a time, so that its whole layer stays in registers.
        for perspective in Color::ALL {
            let row = |planes: &[BitBoard; 4], square: Square| {
                let bit = |plane: usize| (planes[plane].0 >> square as u32) as usize & 1;
                let (piece, color) =
                    (Piece::ALL[(bit(0) | bit(1) << 1 | bit(2) << 2).min(5)], Color::ALL[bit(3)]);
                &weights.inputs[input(perspective, flips[perspective as usize] & 63, color, piece, square)]
            };
            let stored = &mut accumulator.layers[perspective as usize];
            let mut layer = [kernel.zero(); HIDDEN / LANES];
            for at in 0..layer.len() {
                layer[at] = kernel.load(&stored[at]);
            }
            for square in gone {
                for (neurons, weights) in layer.iter_mut().zip(row(&accumulator.planes, square)) {
                    *neurons = kernel.sub(*neurons, kernel.load(weights));
                }
            }
            for square in come {
                for (neurons, weights) in layer.iter_mut().zip(row(&planes, square)) {
                    *neurons = kernel.add(*neurons, kernel.load(weights));
                }
            }
            for at in 0..layer.len() {
                stored[at] = kernel.store(layer[at]);
            }
        }
        (accumulator.occupied, accumulator.planes) = (occupied, planes);
        &accumulator.layers
    }
}

#[inline(always)]
fn planes(board: &impl Board) -> [BitBoard; 4] {
    let [_, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece));
    [knights | rooks | kings, bishops | rooks, queens | kings, board.colors(Color::Black)]
}
