//! Times the memory trainer: dealing positions, and its screens over a long history.

mod dealing;
mod screens;

use std::fmt;
use std::io::{self, Write};
use std::time::Instant;

use clap::Parser;

#[derive(Parser)]
struct Args {
    /// Positions to deal at each piece count
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..))]
    deals: u32,
    /// The sizes of history to try
    #[arg(long, default_values_t = [100_000, 1_000_000], value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Vec<u32>,
}

/// Milliseconds, sorted.
struct Times(Vec<f64>);

impl Times {
    fn of<Input, Output>(
        inputs: impl IntoIterator<Item = Input>,
        mut work: impl FnMut(Input) -> anyhow::Result<Output>,
    ) -> anyhow::Result<Times> {
        let mut times = Vec::new();
        for input in inputs {
            let start = Instant::now();
            std::hint::black_box(work(input)?);
            times.push(start.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(Times::sorted(times))
    }

    fn sorted(mut times: Vec<f64>) -> Times {
        times.sort_by(f64::total_cmp);
        Times(times)
    }

    fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(f, "median {median:8.3}  p99 {high:8.3}  max {most:8.3} ms")
    }
}

fn verdict(what: &str, measured_ms: f64, target_ms: f64) -> String {
    let outcome = if measured_ms <= target_ms { "met" } else { "MISSED" };
    format!("{what}: {measured_ms:.3} ms against a target of {target_ms} ms: {outcome}")
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let output = &mut io::stdout().lock();
    dealing::report(output, args.deals)?;
    for rounds in args.rounds {
        writeln!(output)?;
        screens::report(output, rounds)?;
    }
    Ok(())
}
