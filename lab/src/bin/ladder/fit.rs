//! The ratings that make the results likeliest.
//!
//! Two levels of one engine share their blind spots, so the better one wins more often than it would against another
//! engine of the same rating. That stretch is fitted too, as far down as the levels meet a rated rival.

use std::f64::consts::LN_10;

const ROUNDS: usize = 4_000;
const POINTS_PER_LOGIT: f64 = 400.0 / LN_10;

#[derive(Clone, Copy)]
pub(crate) enum Rival {
    Rung(usize),
    Rated(f64),
}

#[derive(Clone, Copy)]
pub(crate) struct Match {
    pub(crate) rung: usize,
    pub(crate) rival: Rival,
    pub(crate) score: f64,
    pub(crate) games: f64,
}

/// The ratings and the stretch. With no rated rival, the first rung has `first`.
pub(crate) fn fit(matches: &[Match], rungs: usize, first: f64) -> (Vec<f64>, f64) {
    let anchored = matches.iter().filter(|it| matches!(it.rival, Rival::Rated(_))).map(|it| it.rung).min();
    let Some(lowest) = anchored else {
        let (ratings, _) = fit_with(matches, rungs, |_| 1.0);
        return (ratings.iter().map(|rating| rating - ratings[0] + first).collect(), 1.0);
    };
    let fits = (20..=50).map(|twentieths| {
        let stretch = f64::from(twentieths) / 20.0;
        (fit_with(matches, rungs, |rung| if rung > lowest { stretch } else { 1.0 }), stretch)
    });
    fits.max_by(|a, b| a.0.1.total_cmp(&b.0.1))
        .map(|((ratings, _), stretch)| (ratings, stretch))
        .unwrap_or_default()
}

/// The ratings and their log-likelihood, by Newton's steps on one rating at a time.
fn fit_with(matches: &[Match], rungs: usize, stretch_at: impl Fn(usize) -> f64) -> (Vec<f64>, f64) {
    let mut ratings = vec![1_800.0; rungs];
    // The expected score, the real one with a draw added so that a clean sweep has a rating, and the stretch.
    let judge = |ratings: &[f64], &Match { rung, rival, score, games }: &Match| {
        let (other, stretch) = match rival {
            Rival::Rung(other) => (ratings[other], stretch_at(rung)),
            Rival::Rated(rating) => (rating, 1.0),
        };
        let expected = 1.0 / (1.0 + (stretch * (other - ratings[rung]) / POINTS_PER_LOGIT).exp());
        (expected, (score * games + 0.5) / (games + 1.0), stretch)
    };
    for rung in (0..ROUNDS).flat_map(|_| 0..rungs) {
        let (mut slope, mut curve) = (0.0, 0.0);
        for it in matches {
            let sign = f64::from(it.rung == rung)
                - f64::from(matches!(it.rival, Rival::Rung(other) if other == rung));
            if sign != 0.0 {
                let (expected, score, stretch) = judge(&ratings, it);
                slope += sign * it.games * stretch * (score - expected);
                curve += it.games * stretch * stretch * expected * (1.0 - expected);
            }
        }
        ratings[rung] += POINTS_PER_LOGIT * (slope / curve).clamp(-0.5, 0.5);
    }
    let likelihood = matches.iter().map(|it| {
        let (expected, score, _) = judge(&ratings, it);
        it.games * (score * expected.ln() + (1.0 - score) * (1.0 - expected).ln())
    });
    let likelihood = likelihood.sum();
    (ratings, likelihood)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rated_rivals_set_the_scale_and_the_rungs_below_hang_from_it() {
        // Three points in four are 191 points.
        let step = |rung: usize| Match { rung, rival: Rival::Rung(rung - 1), score: 0.75, games: 1e5 };
        let level_with = |rung, rating| Match { rung, rival: Rival::Rated(rating), score: 0.5, games: 1e5 };
        let rounded = |(ratings, stretch): (Vec<f64>, f64)| {
            (ratings.iter().map(|it| it.round() as i32).collect(), stretch)
        };
        assert_eq!(rounded(fit(&[step(1), step(2)], 3, 500.0)), (vec![500, 691, 882], 1.0));
        let matches = [step(1), step(2), step(3), level_with(1, 1_000.0), level_with(3, 1_190.8)];
        assert_eq!(rounded(fit(&matches, 4, 500.0)), (vec![809, 1_000, 1_095, 1_191], 2.0));
    }
}
