//! The optimiser: Adam with decoupled weight decay.

use std::mem;

use crate::model::{Kind, Model, Vector};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
/// Keeps a weight that few positions use from taking full steps on their word alone.
const DAMPING: f32 = 0.001;
/// A position has many terms, and they reach the output directly, so they take smaller steps.
const TERM_STEP: f32 = 0.15;
const TERM_DECAY: f32 = 0.2;

pub(crate) struct Adam {
    /// Running means of each weight's slope and of its square.
    means: Model,
    squares: Model,
    steps: i32,
}

impl Adam {
    pub(crate) fn new() -> Adam {
        Adam { means: Model::zero(), squares: Model::zero(), steps: 0 }
    }

    /// Applies the gradient and clears it.
    pub(crate) fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32, decay: f32) {
        self.steps += 1;
        let warmth = 1.0 / (1.0 - MEMORY.powi(self.steps));
        for (index, (weights, slopes)) in model.0.iter_mut().zip(&mut gradient.0).enumerate() {
            let kind = Kind::of(index);
            let (step, decay) = match kind {
                Kind::Term => (TERM_STEP, decay * TERM_DECAY),
                Kind::Input | Kind::Output => (1.0, decay),
                Kind::Direct | Kind::Bias => (1.0, 0.0),
            };
            let (means, squares) = (&mut self.means.0[index], &mut self.squares.0[index]);
            // The tiny addend keeps unused weights clear of subnormal numbers, which are slow.
            let slopes = mem::take(slopes) + 1e-12;
            *means += (slopes - *means) * (1.0 - MOMENTUM);
            *squares += (slopes * slopes - *squares) * (1.0 - MEMORY);
            let change = *means / ((*squares * warmth).sqrt() + DAMPING);
            let limit = Vector::splat(kind.limit());
            *weights = (*weights * (1.0 - rate * decay) - change * (rate * step)).fast_clamp(-limit, limit);
        }
    }
}
