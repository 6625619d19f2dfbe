//! Which automatic backups stay, and which of them to recover from.

use std::collections::HashSet;
use std::io::BufRead;

use crate::{games, memory};

pub(super) const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const DAYS_KEPT: usize = 3;
/// A backup with less than this share of another's games, rounds or bytes cannot take its place.
const ENOUGH_PERCENT: u64 = 80;

#[derive(Clone, Copy, Default)]
pub(super) struct Holdings {
    games: u64,
    rounds: u64,
    bytes: u64,
}

impl Holdings {
    /// As far as the backup can be read.
    pub(super) fn of(backup: impl BufRead) -> Holdings {
        let [game, round] =
            [games::SECTION.name, memory::SECTION.name].map(|name| format!("{{\"type\":\"{name}\""));
        let mut holdings = Holdings::default();
        for line in backup.split(b'\n').map_while(Result::ok) {
            holdings.games += u64::from(line.starts_with(game.as_bytes()));
            holdings.rounds += u64::from(line.starts_with(round.as_bytes()));
            holdings.bytes += line.len() as u64;
        }
        holdings
    }

    fn can_replace(self, old: Holdings) -> bool {
        [(self.games, old.games), (self.rounds, old.rounds), (self.bytes, old.bytes)]
            .into_iter()
            .all(|(new, old)| 100 * new >= ENOUGH_PERCENT * old)
    }
}

/// Of the backups' times, newest first, those that may hold the latest of what a damage took: the last
/// before it, and any dated in the future, whose true age is unknown.
pub(super) fn before_damage(times: &[i64], damage: i64, now: i64) -> Vec<i64> {
    let last = times.iter().find(|&&time| time < damage.min(now));
    last.into_iter().chain(times.iter().filter(|&&time| time > now)).copied().collect()
}

/// Of the backups' times, newest first, those that may go now that `newest` has been made.
///
/// What stays is the last of each of the latest days, the last before each damage, and any that holds much more
/// than each later one. One dated in the future stays too, and never counts as later.
pub(super) fn outdated(
    times: &[i64],
    newest: i64,
    damages: &[i64],
    holdings: impl Fn(i64) -> Holdings,
) -> Vec<i64> {
    let precious: Vec<_> = damages.iter().flat_map(|&damage| before_damage(times, damage, newest)).collect();
    let (mut days, mut kept, mut outdated) = (HashSet::new(), Vec::new(), Vec::new());
    for &time in times.iter().filter(|&&time| time <= newest) {
        let is_last_of_its_day = days.len() < DAYS_KEPT && days.insert(time / DAY_MS);
        let is_replaced = || {
            let old = holdings(time);
            kept.iter().any(|&later| holdings(later).can_replace(old))
        };
        if is_last_of_its_day || precious.contains(&time) || !is_replaced() {
            kept.push(time);
        } else {
            outdated.push(time);
        }
    }
    outdated
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR_MS: i64 = DAY_MS / 24;

    /// The backups as their hours and numbers of games. The newest was made at hour 100.
    fn outdated_hours(backups: &[(i64, u64)], damages: &[i64]) -> Vec<i64> {
        let times: Vec<_> = backups.iter().map(|(hour, _)| hour * HOUR_MS).collect();
        let holdings = |time| {
            let (_, games) = backups.iter().find(|(hour, _)| hour * HOUR_MS == time).unwrap();
            Holdings { games: *games, ..Holdings::default() }
        };
        outdated(&times, 100 * HOUR_MS, damages, holdings).iter().map(|time| time / HOUR_MS).collect()
    }

    #[test]
    fn three_days_are_kept_and_the_last_before_a_damage() {
        let backups = [100, 99, 98, 75, 74, 30, 5].map(|hour| (hour, 15));
        assert_eq!(outdated_hours(&backups, &[]), [99, 98, 74, 5]);
        assert_eq!(outdated_hours(&backups, &[98 * HOUR_MS + 1, 6 * HOUR_MS]), [99, 74]);
    }

    #[test]
    fn none_goes_for_one_that_holds_much_less() {
        assert_eq!(outdated_hours(&[(100, 3), (99, 15), (98, 16), (75, 3), (30, 3), (5, 40)], &[]), [98]);
    }

    #[test]
    fn none_goes_for_one_dated_in_the_future() {
        let backups = [(900, 50), (800, 50), (700, 50), (100, 15), (99, 15), (98, 50), (75, 15), (30, 15)];
        assert_eq!(outdated_hours(&backups, &[]), [99]);
    }
}
