//! What is kept of each game, and the figures of a match.

use std::fmt;
use std::time::Duration;

use chatur_rules::cards::{Game, Lack, Move, Team, Turn};
use serde::{Deserialize, Serialize};

use crate::players::Player;

/// The time that the top level is allowed for a turn.
const TURN_BUDGET: Duration = Duration::from_millis(200);
/// Standard errors to either side of a 95% interval.
const SPREAD: f64 = 1.96;

/// One player's processor time in one game.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Thinking {
    turns: u32,
    total: Duration,
    longest: Duration,
    over_budget: u32,
}

impl Thinking {
    pub(crate) fn add(&mut self, time: Duration) {
        self.turns += 1;
        self.total += time;
        self.longest = self.longest.max(time);
        self.over_budget += u32::from(time > TURN_BUDGET);
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Played {
    /// The team of the pairing's first player.
    first_team: Team,
    winner: Option<Team>,
    turns: usize,
    /// Another card would have answered the mate.
    mate_by_cards: bool,
    passes: usize,
    entries: usize,
    partner_captures: usize,
    thinking: [Thinking; 2],
}

impl Played {
    pub(crate) fn new(game: &Game, first_team: Team, thinking: [Thinking; 2]) -> Played {
        let count = |wanted: fn(&&Turn) -> bool| game.turns().iter().filter(wanted).count();
        Played {
            first_team,
            winner: game.outcome().and_then(|outcome| outcome.winner),
            turns: game.turns().len(),
            mate_by_cards: game.view(None).missed_defences.iter().any(|missed| missed.lack == Lack::Card),
            passes: count(|turn| turn.played == Move::Pass),
            entries: count(|turn| matches!(turn.played, Move::Enter { .. })),
            partner_captures: count(|turn| turn.captured.is_some_and(|it| it.seat == turn.seat.partner())),
            thinking,
        }
    }

    fn points(&self, team: Team) -> f64 {
        self.winner.map_or(0.5, |winner| f64::from(winner == team))
    }
}

pub(crate) struct Report {
    pub(crate) players: [Player; 2],
    pub(crate) games: Vec<Played>,
}

impl Report {
    fn mean(&self, of: impl Fn(&Played) -> f64) -> f64 {
        self.games.iter().map(of).sum::<f64>() / self.games.len() as f64
    }

    fn share(&self, of: impl Fn(&Played) -> f64) -> String {
        with_interval(self.mean(of), self.games.len() as f64)
    }

    fn write_thinking(&self, f: &mut fmt::Formatter<'_>, index: usize) -> fmt::Result {
        let times = || self.games.iter().map(|game| game.thinking[index]);
        let turns: u32 = times().map(|time| time.turns).sum();
        let mean = times().map(|time| time.total).sum::<Duration>() / turns.max(1);
        let longest = times().map(|time| time.longest).max().unwrap_or_default();
        let over: u32 = times().map(|time| time.over_budget).sum();
        write!(f, "  {:?} thinks for {mean:.1?} a turn, {longest:.1?} at most", self.players[index])?;
        writeln!(f, "; {over} of {turns} turns over {TURN_BUDGET:?}")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], games) = (self.players, self.games.len());
        let wins = self.games.iter().filter(|game| game.winner == Some(game.first_team)).count();
        let draws = self.games.iter().filter(|game| game.winner.is_none()).count();
        let (score, losses) = (self.share(|game| game.points(game.first_team)), games - wins - draws);
        writeln!(f, "{first:?} against {second:?}: {score} in {games} games, +{wins} ={draws} -{losses}")?;

        let mut lengths: Vec<_> = self.games.iter().map(|game| game.turns).collect();
        lengths.sort_unstable();
        let [short, median, long] = [1, 5, 9].map(|tenths| lengths[games * tenths / 10]);
        writeln!(f, "  turns: median {median}, 10th to 90th percentile {short} to {long}")?;
        writeln!(f, "  light scores {}", self.share(|game| game.points(Team::Light)))?;
        writeln!(f, "  drawn {}", self.share(|game| game.winner.is_none().into()))?;
        writeln!(f, "  mated for want of a card {}", self.share(|game| game.mate_by_cards.into()))?;
        writeln!(
            f,
            "  a game has {:.1} re-entries, {:.2} captures of a partner's piece and {:.2} passes",
            self.mean(|game| game.entries as f64),
            self.mean(|game| game.partner_captures as f64),
            self.mean(|game| game.passes as f64),
        )?;
        (0..2).try_for_each(|index| self.write_thinking(f, index))
    }
}

/// A share with Wilson's 95% interval, which unlike the usual one holds up near 100%.
fn with_interval(share: f64, games: f64) -> String {
    let pull = SPREAD * SPREAD / games;
    let margin = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
    let [low, high] = [-margin, margin].map(|side| (share + pull / 2.0 + side).max(0.0) / (1.0 + pull));
    format!("{:.1}% ({:.1} to {:.1})", 100.0 * share, 100.0 * low, 100.0 * high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_sweep_is_not_taken_for_certainty() {
        assert_eq!(with_interval(1.0, 400.0), "100.0% (99.0 to 100.0)");
        assert_eq!(with_interval(0.5, 100.0), "50.0% (40.4 to 59.6)");
    }
}
