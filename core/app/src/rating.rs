//! A Glicko rating against opponents whose own stand still: the computer's levels, or puzzles.
//!
//! It is never stored, but follows from the results. So it is right again after an undo, a deletion or a restore.

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, expected_score, glicko};
use ts_rs::TS;

const FIRST: GlickoRating = GlickoRating { rating: 1_000.0, deviation: 350.0 };
const OPPONENT_DEVIATION: f64 = 60.0;
/// The doubt that each result adds. With it, an even game moves a settled rating by about 14 points.
const DRIFT: GlickoConfig = GlickoConfig { c: 14.0 };
const PROVISIONAL_DEVIATION: f64 = 110.0;
const LOWEST: f64 = 100.0;
const MOST_IN_A_GRAPH: usize = 50;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OwnRating")]
pub(crate) struct Rating {
    pub value: u16,
    pub is_provisional: bool,
    /// As it stood after each of the latest results, the earliest first.
    pub history: Vec<u16>,
    #[serde(skip)]
    exact: GlickoRating,
}

fn opponent(rating: u16) -> GlickoRating {
    GlickoRating { rating: rating.into(), deviation: OPPONENT_DEVIATION }
}

impl Rating {
    /// After each opponent's rating and the player's result against it, in order.
    pub(crate) fn after(results: impl IntoIterator<Item = (u16, Outcomes)>) -> Rating {
        let (mut exact, mut history) = (FIRST, Vec::new());
        for (rating, outcome) in results {
            exact = glicko(&exact, &opponent(rating), &outcome, &DRIFT).0;
            exact.rating = exact.rating.max(LOWEST);
            history.push(exact.rating.round() as u16);
        }
        history.drain(..history.len().saturating_sub(MOST_IN_A_GRAPH));
        let is_provisional = exact.deviation > PROVISIONAL_DEVIATION;
        Rating { value: exact.rating.round() as u16, is_provisional, history, exact }
    }

    /// What the latest result added.
    pub(crate) fn last_change(&self) -> i32 {
        let before = self.history.iter().nth_back(1).map_or(FIRST.rating as i32, |&value| value.into());
        i32::from(self.value) - before
    }

    /// From 0 to 1.
    pub(crate) fn chance_against(&self, rating: u16) -> f64 {
        expected_score(&self.exact, &opponent(rating)).0
    }
}
