//! Fits the evaluation's network to self-play data.

mod adam;
mod data;
mod model;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::{fs, mem, thread};

use anyhow::{Context, ensure};
use chatur_lab::{progress, seeded};
use chatur_rules::Variant;
use clap::Parser;
use rand::seq::SliceRandom;

use adam::Adam;
use data::{Batch, Blend, Data};
use model::Model;

/// The rate rises over the first steps, until Adam knows the size of the slopes.
const WARM_UP_STEPS: f32 = 30.0;

/// Train the weights of one game from the files that selfplay wrote.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// Where to write the weights
    output: PathBuf,
    /// Training data. With none, the weights know only the pieces' customary values
    data: Vec<PathBuf>,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// Go on from these weights, and not from nothing
    #[arg(long)]
    from: Option<PathBuf>,
    #[command(flatten)]
    blend: Blend,
    /// The first learning rate. It falls evenly to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly the weights are pulled towards zero. Few positions need more
    #[arg(long, default_value_t = 0.3)]
    decay: f32,
    /// Each takes one batch a step
    #[arg(long, default_value = "2")]
    threads: NonZero<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let model = if args.data.is_empty() { Model::zero() } else { train(&args)? };
    fs::write(&args.output, model.to_bytes())
        .with_context(|| format!("cannot write {}", args.output.display()))
}

fn train(args: &Args) -> anyhow::Result<Model> {
    let mut rng = seeded(args.seed, 0);
    let mut model = match &args.from {
        None => Model::random(&mut rng),
        Some(path) => {
            let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
            Model::from_bytes(&file).with_context(|| format!("{} is not a weight file", path.display()))?
        }
    };
    let Data { mut training, held_out } = Data::load(args.game, &args.data, args.blend, &mut rng)?;
    let (examples, threads) = (training.iter().map(Batch::len).sum::<usize>(), args.threads.get());
    ensure!(training.len() >= threads && held_out.len() > 0, "there are too few positions to train on");
    let unseen = |model: &Model| total_error(model, &held_out, None) / held_out.len() as f64;
    writeln!(io::stdout(), "{examples} examples, held out {:.6}", unseen(&model))?;
    let (mut optimiser, mut gradients) = (Adam::new(), vec![Model::zero(); threads]);
    let steps = (args.epochs * training.len().div_ceil(threads)) as u64;
    let bar = progress(0, steps);
    for epoch in 1..=args.epochs {
        training.shuffle(&mut rng);
        let mut error = 0.0;
        for batches in training.chunks(threads) {
            error += add_up_slopes(&model, batches, &mut gradients);
            let step = bar.position() as f32;
            let rate = args.rate * (1.0 - step / steps as f32) * ((step + 1.0) / WARM_UP_STEPS).min(1.0);
            optimiser.step(&mut model, &mut gradients[0], rate, args.decay);
            bar.inc(1);
        }
        let (seen, unseen) = (error / examples as f64, unseen(&model));
        bar.suspend(|| writeln!(io::stdout(), "epoch {epoch}: error {seen:.6}, held out {unseen:.6}"))?;
    }
    bar.finish();
    Ok(model)
}

/// Works through each batch on a thread of its own, and leaves the sum of all slopes in the first gradient.
fn add_up_slopes(model: &Model, batches: &[Batch], gradients: &mut [Model]) -> f64 {
    let ([batch, other_batches @ ..], [sum, others @ ..]) = (batches, gradients) else { return 0.0 };
    let mut errors = vec![0.0; other_batches.len()];
    let error = thread::scope(|scope| {
        for ((batch, gradient), error) in other_batches.iter().zip(others.iter_mut()).zip(&mut errors) {
            scope.spawn(move || *error = total_error(model, batch, Some(gradient)));
        }
        total_error(model, batch, Some(sum))
    });
    for other in others {
        for (sum, slopes) in sum.0.iter_mut().zip(&mut other.0) {
            *sum += mem::take(slopes);
        }
    }
    error + errors.iter().sum::<f64>()
}

fn total_error(model: &Model, batch: &Batch, mut gradient: Option<&mut Model>) -> f64 {
    batch.examples().map(|example| f64::from(model.error(&example, gradient.as_deref_mut()))).sum()
}
