//! The generator, beside the plainest one that gives legal positions.

use std::io::Write;

use chatur_rules::memory::{self, Setting};
use chatur_rules::{Piece, Placement, Position, Role, Setup, Side, Square, Variant};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Times, verdict};

/// The baseline is slow at high counts, so it gets this share of the deals.
const BASELINE_DIVISOR: u32 = 20;
/// Each position is dealt this often and its best time kept, so that the most is a hard deal and not a pause
/// by the system.
const REPEATS: u32 = 3;
const TARGET_MS: f64 = 1.0;

/// Throws part of a set on the board until the result is legal, with no care for bishops or an even split.
fn scatter_until_legal(count: u32, rng: &mut ChaCha8Rng) -> Position {
    let mut set: Vec<Piece> =
        Position::start(Variant::Chess).placement().pieces().map(|(_, piece)| piece).collect();
    set.shuffle(rng);
    set.sort_by_key(|piece| piece.role != Role::King);
    let mut squares = Square::ALL;
    loop {
        squares.shuffle(rng);
        let mut placement = Placement::EMPTY;
        for (&square, &piece) in squares.iter().zip(&set[..count as usize]) {
            placement[square] = Some(piece);
        }
        if let Ok(position) = Setup::new(Variant::Chess, placement, Side::White).validate() {
            return position;
        }
    }
}

pub(crate) fn report(output: &mut impl Write, deals: u32) -> anyhow::Result<()> {
    writeln!(output, "Microseconds to deal a position: median and most of {deals} at each count")?;
    writeln!(output, "  pieces {:>18}{:>18}{:>22}", "chess", "makruk", "baseline: scatter")?;
    let (mut slowest, mut fallbacks) = (0.0f64, 0);
    for count in Setting::PIECES {
        write!(output, "  {count:>6} ")?;
        for variant in Variant::ALL {
            let times = time_seeds(deals, |rng| {
                fallbacks += u32::from(memory::deal(variant, count, rng)?.trimmed);
                Ok(())
            })?;
            slowest = slowest.max(times.percentile(100));
            write!(output, "{}", microseconds(&times))?;
        }
        let baseline =
            time_seeds(deals.div_ceil(BASELINE_DIVISOR), |rng| Ok(scatter_until_legal(count, rng)))?;
        writeln!(output, "    {}", microseconds(&baseline))?;
    }
    writeln!(output, "  {} fallbacks in all", fallbacks / REPEATS)?;
    Ok(writeln!(output, "  {}", verdict("slowest deal", slowest, TARGET_MS))?)
}

fn time_seeds<T>(
    seeds: u32,
    mut deal: impl FnMut(&mut ChaCha8Rng) -> anyhow::Result<T>,
) -> anyhow::Result<Times> {
    let best_times = (0..seeds).map(|seed| {
        let same_deals = (0..REPEATS).map(|_| ChaCha8Rng::seed_from_u64(seed.into()));
        Ok(Times::of(same_deals, |mut rng| deal(&mut rng))?.percentile(0))
    });
    Ok(Times::sorted(best_times.collect::<anyhow::Result<_>>()?))
}

fn microseconds(times: &Times) -> String {
    format!("{:9.1}{:9.1}", 1000.0 * times.percentile(50), 1000.0 * times.percentile(100))
}
