//! Glicko ratings, with each game as a rating period of its own.

use chatur_rules::{Outcome, Reason, Side};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko_rating_period};

use crate::protocol::{Rating, Stakes};

const FIRST_RATING: i32 = 1500;
const FIRST_DEVIATION: f64 = 350.0;
/// Without a floor, the rating of someone who plays all day would stop following their strength.
const LEAST_DEVIATION: f64 = 30.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
/// The days away in which the least deviation grows back to the first.
const DAYS_TO_FORGET: f64 = 3.0 * 365.0;
const MS_PER_DAY: f64 = 86_400_000.0;
const ABANDON_FACTOR: i32 = 2;

/// A player's standing in one game. The rating is whole, so the change that is shown is the change made.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Skill {
    pub(crate) rating: i32,
    pub(crate) deviation: f64,
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Default for Skill {
    fn default() -> Skill {
        Skill { rating: FIRST_RATING, deviation: FIRST_DEVIATION, wins: 0, draws: 0, losses: 0 }
    }
}

impl Skill {
    pub(crate) fn after_time_away(self, ms: i64) -> Skill {
        let per_day = (FIRST_DEVIATION.powi(2) - LEAST_DEVIATION.powi(2)) / DAYS_TO_FORGET;
        let variance = self.deviation.powi(2) + per_day * ms.max(0) as f64 / MS_PER_DAY;
        Skill { deviation: variance.sqrt().min(FIRST_DEVIATION), ..self }
    }

    /// A room that asks for 0 asks for nothing.
    pub(crate) fn meets(self, min_rating: i32) -> bool {
        min_rating == 0 || self.rating >= min_rating
    }

    pub(crate) fn stakes(self, opponent: Skill) -> Stakes {
        let change = |result| self.rate(&[(opponent, result)]).rating.round() as i32 - self.rating;
        let loss = change(Outcomes::LOSS);
        Stakes {
            win: change(Outcomes::WIN),
            draw: change(Outcomes::DRAW),
            loss,
            abandon: ABANDON_FACTOR * loss,
        }
    }

    pub(crate) fn after_game(mut self, opponent: Skill, side: Side, outcome: Outcome) -> Skill {
        let stakes = self.stakes(opponent);
        // The new deviation is the same whatever the result.
        self.deviation = self.rate(&[(opponent, Outcomes::DRAW)]).deviation.max(LEAST_DEVIATION);
        let (change, tally) = match outcome.winner {
            None => (stakes.draw, &mut self.draws),
            Some(winner) if winner == side => (stakes.win, &mut self.wins),
            Some(_) if outcome.reason == Reason::Abandonment => (stakes.abandon, &mut self.losses),
            Some(_) => (stakes.loss, &mut self.losses),
        };
        *tally += 1;
        self.rating += change;
        self
    }

    pub(crate) fn view(self) -> Rating {
        Rating {
            value: self.rating,
            deviation: self.deviation.round() as u32,
            provisional: self.deviation > PROVISIONAL_DEVIATION,
            wins: self.wins,
            draws: self.draws,
            losses: self.losses,
        }
    }

    fn rate(self, period: &[(Skill, Outcomes)]) -> GlickoRating {
        let glicko = |skill: Skill| GlickoRating { rating: skill.rating.into(), deviation: skill.deviation };
        let results: Vec<_> = period.iter().map(|&(opponent, result)| (glicko(opponent), result)).collect();
        // The deviation grows with time, in `after_time_away`, and not with each period.
        glicko_rating_period(&glicko(self), &results, &GlickoConfig { c: 0.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(rating: i32, deviation: f64) -> Skill {
        Skill { rating, deviation, ..Skill::default() }
    }

    #[test]
    fn glickmans_example() {
        let period = [
            (skill(1400, 30.0), Outcomes::WIN),
            (skill(1550, 100.0), Outcomes::LOSS),
            (skill(1700, 300.0), Outcomes::LOSS),
        ];
        let after = skill(1500, 200.0).rate(&period);
        assert_eq!(format!("{:.0} {:.1}", after.rating, after.deviation), "1464 151.4");
    }

    #[test]
    fn a_draw_costs_the_stronger_player_less_than_a_defeat() {
        let (strong, weak) = (skill(2000, 80.0), skill(1350, 80.0));
        let stakes = strong.stakes(weak);
        assert!(stakes.loss < stakes.draw && stakes.draw < 0, "{stakes:?}");
        assert!(weak.stakes(strong).draw > 0);
    }

    #[test]
    fn the_deviation_grows_back_with_time_and_stays_in_bounds() {
        let after = |days: i64| skill(1800, 30.0).after_time_away(days * 86_400_000).view().deviation;
        assert_eq!([-5, 0, 30, 365, 1095, 5000].map(after), [30, 30, 65, 204, 350, 350]);
        let draw = Outcome { winner: None, reason: Reason::Agreement };
        let veteran = skill(1800, LEAST_DEVIATION);
        assert_eq!(veteran.after_game(veteran, Side::White, draw).deviation, LEAST_DEVIATION);
    }
}
