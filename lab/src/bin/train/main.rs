//! Fits the evaluation's terms, and its network, to self-play data.

mod model;

use std::f32::consts::PI;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, mem};

use anyhow::{Context, ensure};
use chatur_engine::training::{Features, WEIGHT_COUNT};
use chatur_lab::{Sample, progress, seeded};
use chatur_rules::{Position, Variant};
use clap::Parser;
use rand::seq::SliceRandom;

use model::{MATERIAL, Model, NETWORK_LIMIT, TERM_WEIGHTS};

const BATCH: usize = 2_048;
/// One game in this many is held out. Whole games, since the positions of one are much alike.
const HELD_OUT: u32 = 25;

/// Train the weights of one game from the files that selfplay wrote.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// Where to write the weights
    output: PathBuf,
    /// Training data
    #[arg(required = true)]
    data: Vec<PathBuf>,
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// Go on from these weights, and not from nothing
    #[arg(long, conflicts_with = "terms_only")]
    from: Option<PathBuf>,
    /// Tune only the terms, and leave the network silent
    #[arg(long)]
    terms_only: bool,
    /// How much of the target comes from the rest of the game, and not from the position's own search
    #[arg(long, default_value_t = 0.5)]
    hindsight: f32,
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly the network's weights are pulled towards zero
    #[arg(long, default_value_t = 0.3)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A position and the result to expect from it.
type Example = (Position, f32);

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let (mut training, held_out) = load(&args)?;
    ensure!(training.len() >= BATCH && !held_out.is_empty(), "there are too few positions to train on");
    let mut rng = seeded(args.seed, 0);
    let mut model = match &args.from {
        None => Model::new(args.game, !args.terms_only, &mut rng),
        Some(path) => {
            let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            let model = Model::from_bytes(&file);
            model.with_context(|| format!("{} is not a weight file", path.display()))?.awake(&mut rng)
        }
    };
    writeln!(io::stdout(), "at the start: held out {:.6}", mean_error(&model, &held_out))?;
    let (mut optimiser, mut features) = (Adam::new(), Features::default());
    let steps = args.epochs * (training.len() / BATCH);
    let bar = progress(0, steps as u64);
    for epoch in 1..=args.epochs {
        training.shuffle(&mut rng);
        let mut error = 0.0;
        for batch in training.chunks_exact(BATCH) {
            for (position, target) in batch {
                features.read(position);
                error += f64::from(model.error(&features, *target, Some(&mut optimiser.gradient)));
            }
            let rate = args.rate * (0.505 + 0.495 * (PI * bar.position() as f32 / steps as f32).cos());
            optimiser.step(&mut model.weights, rate, args.decay);
            bar.inc(1);
        }
        let (seen, unseen) = (error / training.len() as f64, mean_error(&model, &held_out));
        bar.suspend(|| writeln!(io::stdout(), "epoch {epoch}: error {seen:.6}, held out {unseen:.6}"))?;
    }
    bar.finish();
    fs::write(&args.output, model.to_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

/// The examples to train on, and those held out.
fn load(args: &Args) -> anyhow::Result<(Vec<Example>, Vec<Example>)> {
    let (mut training, mut held_out, mut features) = (Vec::new(), Vec::new(), Features::default());
    for path in &args.data {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        for sample in bytes.as_chunks().0.iter().map(Sample::from_bytes) {
            let position = sample
                .position(args.game)
                .with_context(|| format!("{} is not {} data", path.display(), args.game))?;
            let target = sample.searched + args.hindsight * (sample.hindsight - sample.searched);
            if features.read(&position) {
                if sample.game % HELD_OUT == 0 { &mut held_out } else { &mut training }
                    .push((position, target));
            }
        }
    }
    Ok((training, held_out))
}

fn mean_error(model: &Model, examples: &[Example]) -> f64 {
    let mut features = Features::default();
    let errors = examples.iter().map(|(position, target)| {
        features.read(position);
        f64::from(model.error(&features, *target, None))
    });
    errors.sum::<f64>() / examples.len() as f64
}

/// Adam with decoupled weight decay.
struct Adam {
    gradient: Vec<f32>,
    /// Running means of each weight's slope and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    const MOMENTUM: f32 = 0.9;
    const MEMORY: f32 = 0.999;
    /// Keeps a weight that few positions use from taking full steps on their word alone.
    const DAMPING: f32 = 0.003;
    const TERM_DECAY: f32 = 0.1;

    fn new() -> Adam {
        Adam { gradient: vec![0.0; WEIGHT_COUNT], moments: vec![(0.0, 0.0); WEIGHT_COUNT], steps: 0 }
    }

    /// Applies the gradient and clears it.
    fn step(&mut self, weights: &mut [f32], rate: f32, network_decay: f32) {
        self.steps += 1;
        let warmth = 1.0 - Adam::MEMORY.powi(self.steps);
        let parts = [
            (MATERIAL, 0.0, f32::MAX),
            (MATERIAL.end..TERM_WEIGHTS.end, Adam::TERM_DECAY, f32::MAX),
            (TERM_WEIGHTS.end..WEIGHT_COUNT, network_decay, NETWORK_LIMIT),
        ];
        for (range, decay, limit) in parts {
            let state = self.gradient[range.clone()].iter_mut().zip(&mut self.moments[range.clone()]);
            for (weight, (slope, (mean, square))) in weights[range].iter_mut().zip(state) {
                // The tiny addend keeps unused weights clear of subnormal numbers, which are slow.
                let slope = mem::take(slope) + 1e-12;
                *mean += (1.0 - Adam::MOMENTUM) * (slope - *mean);
                *square += (1.0 - Adam::MEMORY) * (slope * slope - *square);
                let change = *mean / ((*square / warmth).sqrt() + Adam::DAMPING) + decay * *weight;
                *weight = (*weight - rate * change).clamp(-limit, limit);
            }
        }
    }
}
