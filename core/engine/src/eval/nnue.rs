//! A small efficiently updatable network (NNUE) that adds what the terms miss: each side's perspective of
//! the board, one hidden layer, one output.

use cozy_chess::{BitBoard, Color, Piece, Square};

use super::terms::orientation;
use super::weights::Weights;
use crate::board::Board;

pub const INPUTS: usize = Color::NUM * Piece::NUM * Square::NUM;
pub const HIDDEN: usize = 32;
/// What stands for 1 in the hidden layer, where a neuron is clipped to 0..=1 and squared (SCReLU).
pub const HIDDEN_ONE: i16 = 255;
/// Centipawns for an output weight of 1. Weights stay within 127, so a neuron times its weight fits 16 bits.
pub const OUTPUT_GRAIN: i32 = 2;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Layer(pub(super) [i16; HIDDEN]);

/// The input that a piece switches on from a `perspective` whose [`orientation`] is `flip`.
#[inline(always)]
pub(super) fn input(perspective: Color, flip: usize, color: Color, piece: Piece, square: Square) -> usize {
    (usize::from(color != perspective) * Piece::NUM + piece as usize) * Square::NUM + (square as usize ^ flip)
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

    /// Centipawns for the side to move. `activate` is one of the kernels in [`super::simd`].
    #[inline(always)]
    pub(super) fn evaluate(
        &mut self,
        board: &impl Board,
        weights: &Weights,
        activate: impl Fn(&Layer, &Layer) -> i32,
    ) -> i32 {
        let flips = [orientation(board, Color::White), orientation(board, Color::Black)];
        let accumulator = &mut self.accumulators[(flips[0] & 1) | (flips[1] & 2)];
        let (planes, occupied) = (planes(board), board.occupied());
        let changed = (0..4)
            .fold(occupied ^ accumulator.occupied, |all, bit| all | (planes[bit] ^ accumulator.planes[bit]));
        let mut layers = accumulator.layers;
        for square in changed & accumulator.occupied {
            update_feature(&mut layers, weights, flips, &accumulator.planes, square, i16::wrapping_sub);
        }
        for square in changed & occupied {
            update_feature(&mut layers, weights, flips, &planes, square, i16::wrapping_add);
        }
        *accumulator = Accumulator { layers, occupied, planes };

        let us = board.turn();
        let sum = activate(&accumulator.layers[us as usize], &weights.outputs[0])
            + activate(&accumulator.layers[!us as usize], &weights.outputs[1]);
        sum / (i32::from(HIDDEN_ONE).pow(2) / OUTPUT_GRAIN)
    }
}

#[inline(always)]
fn planes(board: &impl Board) -> [BitBoard; 4] {
    let [_, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece));
    [knights | rooks | kings, bishops | rooks, queens | kings, board.colors(Color::Black)]
}

/// Adds the piece that `planes` has on `square` to both layers, or takes it off.
#[inline(always)]
fn update_feature(
    layers: &mut [Layer; Color::NUM],
    weights: &Weights,
    flips: [usize; Color::NUM],
    planes: &[BitBoard; 4],
    square: Square,
    combine: impl Fn(i16, i16) -> i16,
) {
    let bit = |plane: usize| (planes[plane].0 >> square as u32) as usize & 1;
    let (piece, color) = (Piece::ALL[(bit(0) | bit(1) << 1 | bit(2) << 2).min(5)], Color::ALL[bit(3)]);
    for perspective in Color::ALL {
        let row = &weights.inputs[input(perspective, flips[perspective as usize], color, piece, square)];
        for (neuron, &weight) in layers[perspective as usize].0.iter_mut().zip(&row.0) {
            *neuron = combine(*neuron, weight);
        }
    }
}
