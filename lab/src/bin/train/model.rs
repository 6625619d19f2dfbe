//! The evaluation in floating point, with its gradient.

use std::array::from_fn;
use std::ops::Range;

use chatur_engine::training::{
    BUCKETS, DIRECT_GRAIN, HIDDEN, HIDDEN_ONE, INPUTS, LANES, OUTPUT_GRAIN, TERM_BITS, TERMS, WEIGHT_COUNT,
};
use chatur_lab::win_chance;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::data::{Example, Term};

/// Centipawns for an output of 1, chosen so that one learning rate suits most kinds of weight.
const UNIT: f32 = 200.0;
/// The terms' sums are small beside the neurons, and count this many times over at the output.
const DIRECT_GAIN: f32 = 4.0;

/// Vectors to a hidden layer.
const WIDTH: usize = HIDDEN / LANES;
/// Where each kind of vector starts, here as in the engine's file. The bias is the layer after the inputs'.
const INPUT_START: usize = TERMS;
const OUTPUT_START: usize = INPUT_START + (INPUTS + 1) * WIDTH;
/// A bucket has both hidden layers' weights, then the direct ones, and then its bias.
const DIRECT: usize = 2 * WIDTH;
const BIAS: usize = DIRECT + 1;
const BUCKET_LENGTH: usize = BIAS + 1;
const VECTORS: usize = WEIGHT_COUNT / LANES;

pub(crate) type Vector = wide::f32x16;
type Layer = [Vector; WIDTH];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Term,
    Input,
    Output,
    Direct,
    Bias,
}

impl Kind {
    pub(crate) fn of(vector: usize) -> Kind {
        match vector {
            ..INPUT_START => Kind::Term,
            INPUT_START..OUTPUT_START => Kind::Input,
            _ if (vector - OUTPUT_START) % BUCKET_LENGTH == DIRECT => Kind::Direct,
            _ if (vector - OUTPUT_START) % BUCKET_LENGTH == BIAS => Kind::Bias,
            _ => Kind::Output,
        }
    }

    /// What a weight of 1 is in the engine's file.
    fn scale(self) -> f32 {
        match self {
            Kind::Term => f32::from(HIDDEN_ONE << TERM_BITS),
            Kind::Input => f32::from(HIDDEN_ONE),
            Kind::Output => UNIT / OUTPUT_GRAIN as f32,
            Kind::Direct => UNIT * DIRECT_GAIN * DIRECT_GRAIN as f32 / Kind::Term.scale(),
            Kind::Bias => UNIT,
        }
    }

    /// Within this, the engine's sums and products fit their bits.
    pub(crate) fn limit(self) -> f32 {
        if self == Kind::Output { 127.0 / self.scale() } else { 2.0 }
    }
}

/// The weights, or anything else of their shape.
#[derive(Clone)]
pub(crate) struct Model(pub(crate) Vec<Vector>);

impl Model {
    /// It leaves the engine with the pieces' customary values.
    pub(crate) fn zero() -> Model {
        Model(vec![Vector::ZERO; VECTORS])
    }

    pub(crate) fn random(rng: &mut ChaCha8Rng) -> Model {
        let mut model = Model::zero();
        let mut draw = |reach: f32| Vector::from_array(from_fn(|_| rng.random_range(-reach..reach)));
        model.0[INPUT_START..OUTPUT_START].fill_with(|| draw(0.04));
        model.0[row(INPUTS)].fill(Vector::splat(0.2));
        // What is good for one side starts as bad for the other, and alike in every bucket.
        let (hidden, direct): (Layer, _) = (from_fn(|_| draw(0.1)), draw(0.4));
        for bucket in model.0[OUTPUT_START..].as_chunks_mut::<BUCKET_LENGTH>().0 {
            for (at, weights) in hidden.into_iter().enumerate() {
                (bucket[at], bucket[WIDTH + at]) = (weights, -weights);
            }
            bucket[DIRECT] = direct - swap_halves(direct);
        }
        model
    }

    /// `None` unless this is the engine's weight file.
    pub(crate) fn from_bytes(file: &[u8]) -> Option<Model> {
        let vectors = file.as_chunks().0.as_chunks::<LANES>().0.iter().enumerate().map(|(index, lanes)| {
            Vector::from_array(
                lanes.map(|bytes| f32::from(i16::from_le_bytes(bytes)) / Kind::of(index).scale()),
            )
        });
        (file.len() == 2 * WEIGHT_COUNT).then(|| Model(vectors.collect()))
    }

    /// The engine's weight file.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let whole = self.0.iter().enumerate().flat_map(|(index, vector)| {
            vector.to_array().map(|weight| (weight * Kind::of(index).scale()).round() as i16)
        });
        whole.flat_map(i16::to_le_bytes).collect()
    }

    /// The squared error of the expected result. With `gradient`, adds the error's slope for each weight.
    pub(crate) fn error(&self, example: &Example<'_>, gradient: Option<&mut Model>) -> f32 {
        let (value, terms, layers) = self.forward(example);
        let kept = example.kept[usize::from(value <= 0.0)];
        let predicted = win_chance(value * kept);
        if let Some(gradient) = gradient {
            // Up to a constant factor, which the optimiser ignores.
            let slope = (predicted - example.target) * predicted * (1.0 - predicted) * kept;
            self.backward(example, slope, terms, &layers, gradient);
        }
        (predicted - example.target).powi(2)
    }

    /// The centipawns, the terms' sums, and both hidden layers, clipped but not yet squared.
    #[inline(always)]
    fn forward(&self, example: &Example<'_>) -> (f32, Vector, [Layer; 2]) {
        let sum = |terms: &[Term]| {
            let unpacked = terms.iter().map(|term| term.unpack());
            unpacked.fold(Vector::ZERO, |sum, (term, times)| sum + self.0[term] * times)
        };
        let terms = sum(example.terms[0]) + swap_halves(sum(example.terms[1]));
        let bucket = &self.0[bucket(example)];
        let mut output = terms * bucket[DIRECT] * DIRECT_GAIN;
        let mut layers = [[Vector::ZERO; WIDTH]; 2];
        for (side, view) in [terms, swap_halves(terms)].into_iter().enumerate() {
            let mut layer = [Vector::ZERO; WIDTH];
            layer[0] = view;
            add(&mut layer, &self.0[row(INPUTS)]);
            for inputs in example.inputs {
                add(&mut layer, &self.0[row(inputs[side].into())]);
            }
            for (at, neurons) in layer.into_iter().enumerate() {
                let clipped = neurons.fast_clamp(Vector::ZERO, Vector::ONE);
                output += clipped * clipped * bucket[side * WIDTH + at];
                layers[side][at] = clipped;
            }
        }
        (example.material + UNIT * (output.reduce_add() + bucket[BIAS].to_array()[0]), terms, layers)
    }

    #[inline(always)]
    fn backward(
        &self,
        example: &Example<'_>,
        slope: f32,
        terms: Vector,
        layers: &[Layer; 2],
        gradient: &mut Model,
    ) {
        let (first, weights) = (bucket(example).start, &self.0[bucket(example)]);
        gradient.0[first + BIAS].as_mut_array()[0] += slope;
        gradient.0[first + DIRECT] += terms * (slope * DIRECT_GAIN);
        let mut for_terms = weights[DIRECT] * (slope * DIRECT_GAIN);
        for (side, layer) in layers.iter().enumerate() {
            let mut slopes = [Vector::ZERO; WIDTH];
            for (at, &neurons) in layer.iter().enumerate() {
                gradient.0[first + side * WIDTH + at] += neurons * neurons * slope;
                slopes[at] =
                    (neurons * weights[side * WIDTH + at] * (2.0 * slope)) & neurons.simd_lt(Vector::ONE);
            }
            for_terms += if side == 0 { slopes[0] } else { swap_halves(slopes[0]) };
            add(&mut gradient.0[row(INPUTS)], &slopes);
            for inputs in example.inputs {
                add(&mut gradient.0[row(inputs[side].into())], &slopes);
            }
        }
        for (terms, slopes) in example.terms.into_iter().zip([for_terms, swap_halves(for_terms)]) {
            for (term, times) in terms.iter().map(|term| term.unpack()) {
                gradient.0[term] += slopes * times;
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut [Vector], layer: &[Vector]) {
    sums[..WIDTH].iter_mut().zip(&layer[..WIDTH]).for_each(|(sum, &addend)| *sum += addend);
}

#[inline(always)]
fn swap_halves(vector: Vector) -> Vector {
    let lanes = vector.to_array();
    Vector::from_array(from_fn(|at| lanes[(at + LANES / 2) % LANES]))
}

#[inline(always)]
fn row(input: usize) -> Range<usize> {
    INPUT_START + input * WIDTH..INPUT_START + input * WIDTH + WIDTH
}

#[inline(always)]
fn bucket(example: &Example<'_>) -> Range<usize> {
    let start = OUTPUT_START + example.bucket % BUCKETS * BUCKET_LENGTH;
    start..start + BUCKET_LENGTH
}

#[cfg(test)]
mod tests {
    use chatur_engine::training::{Features, evaluate};
    use chatur_rules::{Action, Game, Variant};

    use super::*;
    use crate::data::Batch;

    fn batch_of(game: &Game) -> Option<Batch> {
        let (mut features, mut batch) = (Features::default(), Batch::default());
        features.read(game).then(|| batch.push(&features, 0.1))?;
        Some(batch)
    }

    #[test]
    fn the_gradient_matches_the_change_in_the_error() {
        let game = Game::from_fen(Variant::Makruk, "3sk3/2r5/4p1n1/8/2P5/3S4/4M3/R2K4 b").unwrap();
        let (batch, mut gradient) = (batch_of(&game).unwrap(), Model::zero());
        let example = batch.examples().next().unwrap();
        let mut model = Model::random(&mut chatur_lab::seeded(1, 0));
        model.0[..TERMS].fill(Vector::from_array(from_fn(|lane| lane as f32 / 9_000.0)));
        model.error(&example, Some(&mut gradient));
        let ratio = |index: usize| {
            let [below, above] = [-0.01, 0.01].map(|step| {
                let mut moved = model.clone();
                moved.0[index].as_mut_array()[0] += step;
                moved.error(&example, None)
            });
            (above - below) / gradient.0[index].to_array()[0]
        };
        let (first, [ours, theirs]) =
            (bucket(&example).start, example.terms.map(|terms| terms[0].unpack().0));
        for index in [ours, theirs, row(example.inputs[0][1].into()).start, first + 1, first + DIRECT] {
            assert!((ratio(index) / ratio(first + BIAS) - 1.0).abs() < 0.05, "vector {index}");
        }
    }

    #[test]
    fn the_engine_evaluates_as_the_model_does() {
        let files: [&[u8]; 2] = [
            include_bytes!("../../../../core/engine/weights/chess.bin"),
            include_bytes!("../../../../core/engine/weights/makruk.bin"),
        ];
        for (variant, file) in Variant::ALL.into_iter().zip(files) {
            let model = Model::from_bytes(file).unwrap();
            assert_eq!(model.to_bytes(), file);
            let (mut game, mut rng) = (Game::new(variant), chatur_lab::seeded(1, 0));
            while let Some((batch, played)) = batch_of(&game).zip(chatur_lab::random_move(&game, &mut rng)) {
                let example = batch.examples().next().unwrap();
                let value = model.forward(&example).0;
                let expected = value * example.kept[usize::from(value <= 0.0)];
                let gap = (evaluate(&game) as f32 - expected).abs();
                assert!(gap < 12.0, "{gap} apart in {}", game.fen());
                game.apply(Action::Move(played)).unwrap();
            }
        }
    }
}
