//! The statistics of a match. Two games on one opening are not independent, so the unit is the pair.

use std::fmt;

/// Standard errors to either side of a 95% interval.
const SPREAD: f64 = 1.96;
/// A sequential test ends when its log-likelihood ratio passes this, for errors of 5% each way.
pub(crate) const DECISIVE_RATIO: f64 = 2.944;
/// A few equal results have no variance, and would pass for certainty. So one imagined pair, spread
/// over the five results, is added when the variance is estimated.
const IMAGINED_PAIRS: f64 = 0.2;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// Pairs by the first engine's half points in them, from 0 to 4.
    pairs: [u32; 5],
    /// Its losses, draws and wins.
    games: [u32; 3],
}

impl Tally {
    /// From the first engine's half points in each game. A game without its partner is left out.
    pub(crate) fn new(half_points: &[usize]) -> Tally {
        let mut tally = Tally::default();
        for &[one, other] in half_points.as_chunks().0 {
            tally.pairs[one + other] += 1;
            tally.games[one] += 1;
            tally.games[other] += 1;
        }
        tally
    }

    /// The first engine's score from 0 to 1, and the variance of that estimate.
    fn score(&self) -> (f64, f64) {
        let results = || (0..).map(|half_points| f64::from(half_points) / 4.0).zip(self.pairs.map(f64::from));
        let pairs = f64::from(self.pairs.iter().sum::<u32>().max(1));
        let mean = results().map(|(score, count)| score * count).sum::<f64>() / pairs;
        let squares: f64 =
            results().map(|(score, count)| (score - mean).powi(2) * (count + IMAGINED_PAIRS)).sum();
        (mean, squares / pairs / pairs)
    }

    /// How much likelier the results are if the first engine is `gain` Elo stronger than if it is equal.
    pub(crate) fn log_likelihood_ratio(&self, gain: f64) -> f64 {
        let (mean, variance) = self.score();
        let better = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
        ((mean - 0.5).powi(2) - (mean - better).powi(2)) / (2.0 * variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([losses, draws, wins], (mean, variance)) = (self.games, self.score());
        let margin = SPREAD * variance.sqrt();
        let [low, elo, high] = [mean - margin, mean, mean + margin].map(|score| {
            let score = score.clamp(0.0, 1.0);
            400.0 * (score / (1.0 - score)).log10()
        });
        write!(f, "{} games, +{wins} ={draws} -{losses}, ", wins + draws + losses)?;
        write!(f, "{:.1}% ± {:.1}%, Elo {elo:+.0} ({low:+.0} to {high:+.0})", 100.0 * mean, 100.0 * margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let tally = Tally::new(&[2, 2, 1, 1].repeat(50));
        assert_eq!(tally.to_string(), "200 games, +100 =100 -0, 75.0% ± 5.0%, Elo +191 (+147 to +241)");
    }

    #[test]
    fn the_sequential_test_needs_evidence_either_way() {
        let ratio = |games: &[usize], times| Tally::new(&games.repeat(times)).log_likelihood_ratio(20.0);
        assert!(ratio(&[2, 2], 2).abs() < DECISIVE_RATIO);
        assert!(ratio(&[2, 1, 1, 1], 40) > DECISIVE_RATIO);
        assert!(ratio(&[2, 1, 0, 1], 400) < -DECISIVE_RATIO);
    }
}
