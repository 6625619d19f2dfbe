//! The evaluation in floating point, with its gradient.

use std::ops::Range;

use chatur_engine::training::{
    FULL_CHANCES, FULL_PHASE, Features, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_GRAIN, TERM_GRAIN, TERMS,
    WEIGHT_COUNT,
};
use chatur_lab::win_chance;
use chatur_rules::{Role, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// Where each kind of weight lies, here as in the engine's file. The bias is the row after the inputs.
pub(crate) const MATERIAL: Range<usize> = 0..2 * Role::ALL.len();
pub(crate) const TERM_WEIGHTS: Range<usize> = 0..2 * TERMS;
pub(crate) const HIDDEN_WEIGHTS: Range<usize> = TERM_WEIGHTS.end..WEIGHT_COUNT - 2 * HIDDEN;
pub(crate) const OUTPUT_WEIGHTS: Range<usize> = HIDDEN_WEIGHTS.end..WEIGHT_COUNT;

/// Centipawns for a weight of 1, chosen so that one learning rate suits every kind.
const TERM_UNIT: f32 = 100.0;
const OUTPUT_UNIT: f32 = 200.0;
/// No weight of the network may pass this, or the engine's 16-bit arithmetic could overflow.
pub(crate) const NETWORK_LIMIT: f32 = 127.0 * OUTPUT_GRAIN as f32 / OUTPUT_UNIT;

type Layer = [f32; HIDDEN];

#[derive(Clone)]
pub(crate) struct Model {
    pub(crate) weights: Vec<f32>,
    has_network: bool,
}

impl Model {
    /// Knows the pieces' customary values and nothing else.
    pub(crate) fn new(variant: Variant, has_network: bool, rng: &mut ChaCha8Rng) -> Model {
        let mut weights = vec![0.0; WEIGHT_COUNT];
        for (pair, role) in weights[MATERIAL].chunks_mut(2).zip(Role::ALL) {
            pair.fill(variant.value(role) as f32 / TERM_UNIT);
        }
        let model = Model { weights, has_network };
        if has_network { model.awake(rng) } else { model }
    }

    /// A silent network has no slope to learn by, so it is given small random weights.
    pub(crate) fn awake(mut self, rng: &mut ChaCha8Rng) -> Model {
        if self.weights[OUTPUT_WEIGHTS].iter().all(|&weight| weight == 0.0) {
            self.weights[TERM_WEIGHTS.end..].fill_with(|| rng.random_range(-0.05..0.05));
            self.weights[row(INPUTS)].fill(0.3);
        }
        self
    }

    /// `None` unless this is the engine's weight file.
    pub(crate) fn from_bytes(file: &[u8]) -> Option<Model> {
        let whole = file.as_chunks().0.iter().map(|&bytes| f32::from(i16::from_le_bytes(bytes)));
        let weights = whole.enumerate().map(|(index, weight)| weight / scale(index)).collect();
        (file.len() == 2 * WEIGHT_COUNT).then_some(Model { weights, has_network: true })
    }

    /// The engine's weight file.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let whole =
            self.weights.iter().enumerate().map(|(index, weight)| (weight * scale(index)).round() as i16);
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// The squared error of the expected result. With `gradient`, adds the error's slope for each weight.
    pub(crate) fn error(&self, features: &Features, target: f32, gradient: Option<&mut [f32]>) -> f32 {
        let opening = features.phase as f32 / FULL_PHASE as f32;
        let layers = self.has_network.then(|| [0, 1].map(|side| self.layer(&features.inputs[side])));
        let value = self.terms(features, opening) + layers.as_ref().map_or(0.0, |layers| self.output(layers));
        let kept = features.chances[usize::from(value <= 0.0)] as f32 / FULL_CHANCES as f32;
        let predicted = win_chance(value * kept);
        if let Some(gradient) = gradient {
            // Up to a constant factor, which the optimiser ignores.
            let slope = (predicted - target) * predicted * (1.0 - predicted) * kept;
            for (terms, sign) in features.terms.iter().zip([slope, -slope]) {
                for &(term, times) in terms {
                    let pair = &mut gradient[2 * usize::from(term)..][..2];
                    pair[0] += sign * f32::from(times) * opening;
                    pair[1] += sign * f32::from(times) * (1.0 - opening);
                }
            }
            if let Some(layers) = &layers {
                self.add_network_slopes(features, layers, slope * OUTPUT_UNIT / TERM_UNIT, gradient);
            }
        }
        (predicted - target).powi(2)
    }

    fn terms(&self, features: &Features, opening: f32) -> f32 {
        let [ours, theirs] = features.terms.each_ref().map(|terms| {
            terms.iter().fold(0.0, |sum, &(term, times)| {
                let pair = &self.weights[2 * usize::from(term)..][..2];
                sum + f32::from(times) * (pair[1] + opening * (pair[0] - pair[1]))
            })
        });
        (ours - theirs) * TERM_UNIT
    }

    /// The hidden layer for one side's view, clipped but not yet squared.
    fn layer(&self, inputs: &[u16]) -> Layer {
        let mut layer = [0.0f32; HIDDEN];
        for input in with_bias(inputs) {
            add(&mut layer, &self.weights[row(input)]);
        }
        layer.map(|neuron| neuron.clamp(0.0, 1.0))
    }

    fn output(&self, layers: &[Layer; 2]) -> f32 {
        let pairs = layers.as_flattened().iter().zip(&self.weights[OUTPUT_WEIGHTS]);
        pairs.map(|(neuron, weight)| neuron * neuron * weight).sum::<f32>() * OUTPUT_UNIT
    }

    fn add_network_slopes(&self, features: &Features, layers: &[Layer; 2], slope: f32, gradient: &mut [f32]) {
        for (side, layer) in layers.iter().enumerate() {
            let outputs = OUTPUT_WEIGHTS.start + side * HIDDEN..OUTPUT_WEIGHTS.start + (side + 1) * HIDDEN;
            add(&mut gradient[outputs.clone()], &layer.map(|neuron| slope * neuron * neuron));
            let weights = &self.weights[outputs];
            let slopes: Layer = std::array::from_fn(|at| {
                if layer[at] < 1.0 { 2.0 * slope * layer[at] * weights[at] } else { 0.0 }
            });
            for input in with_bias(&features.inputs[side]) {
                add(&mut gradient[row(input)], &slopes);
            }
        }
    }
}

/// What a weight of 1 is in the engine's file.
fn scale(index: usize) -> f32 {
    match index {
        _ if TERM_WEIGHTS.contains(&index) => TERM_UNIT * TERM_GRAIN as f32,
        _ if HIDDEN_WEIGHTS.contains(&index) => f32::from(HIDDEN_ONE),
        _ => OUTPUT_UNIT / OUTPUT_GRAIN as f32,
    }
}

fn with_bias(inputs: &[u16]) -> impl Iterator<Item = usize> {
    inputs.iter().map(|&input| usize::from(input)).chain([INPUTS])
}

fn row(input: usize) -> Range<usize> {
    let start = HIDDEN_WEIGHTS.start + input * HIDDEN;
    start..start + HIDDEN
}

#[inline(always)]
fn add(sums: &mut [f32], values: &[f32]) {
    sums[..HIDDEN].iter_mut().zip(&values[..HIDDEN]).for_each(|(sum, value)| *sum += value);
}

#[cfg(test)]
mod tests {
    use chatur_rules::Game;

    use super::*;

    #[test]
    fn the_gradient_matches_the_change_in_the_error() {
        let game = Game::from_fen(Variant::Makruk, "3sk3/2r5/4p1n1/8/2P5/3S4/4M3/R2K4 b").unwrap();
        let (mut features, mut gradient) = (Features::default(), vec![0.0; WEIGHT_COUNT]);
        assert!(features.read(game.position()));
        let model = Model::new(Variant::Makruk, true, &mut chatur_lab::seeded(1, 0));
        model.error(&features, 0.1, Some(&mut gradient));
        let ratio = |index: usize| {
            let [below, above] = [-0.02, 0.02].map(|step| {
                let mut moved = model.clone();
                moved.weights[index] += step;
                moved.error(&features, 0.1, None)
            });
            (above - below) / gradient[index]
        };
        let knight = MATERIAL.start + 2 * Role::Knight as usize;
        for index in [knight + 1, row(features.inputs[1][0].into()).start, OUTPUT_WEIGHTS.start + 3] {
            assert!((ratio(index) / ratio(knight) - 1.0).abs() < 0.05, "weight {index}");
        }
    }
}
