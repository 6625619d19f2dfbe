//! Players who wait for a quick game, and pairing them.
//!
//! A pair leaves its pool and takes its seats under one lock. So a seek that is no longer there to be
//! withdrawn has its room already, and one that is withdrawn never gets one.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::Hub;
use crate::net::Outbox;
use crate::protocol::{Event, Name, PlayerId, Pool, QuickGame};
use crate::rating::Skill;
use crate::{Limits, room};

pub(crate) struct Seek {
    pub(crate) name: Name,
    pub(crate) skill: Skill,
    pub(crate) outbox: Outbox,
    /// Those whom the player has blocked, or is blocked by.
    pub(crate) barred: HashSet<PlayerId>,
    pub(crate) since: Duration,
}

#[derive(Default)]
pub(crate) struct Seeks(Mutex<HashMap<QuickGame, Queue>>);

/// It stays short however many seek, since it holds only those who suit nobody else in it.
#[derive(Default)]
struct Queue {
    /// The oldest first.
    seeks: Vec<Seek>,
    /// Its seekers have not been told its length since that changed.
    has_changed: bool,
}

impl Seeks {
    pub(crate) fn enter(&self, hub: &Arc<Hub>, game: QuickGame, seek: Seek) {
        let mut queues = self.0.lock();
        let queue = queues.entry(game).or_default();
        let (outbox, last) = (seek.outbox.clone(), queue.seeks.len());
        queue.seeks.push(seek);
        queue.has_changed = true;
        if !queue.pair(hub, game, last) {
            outbox.event(Event::Seeking { pool: queue.pool(game) });
        }
    }

    /// False if the seek has been paired.
    pub(crate) fn withdraw(&self, game: QuickGame, player: PlayerId) -> bool {
        let mut queues = self.0.lock();
        let queue = queues.entry(game).or_default();
        let Some(place) = queue.seeks.iter().position(|seek| seek.name.id == player) else { return false };
        queue.seeks.remove(place);
        queue.has_changed = true;
        true
    }

    /// Changes a player's seek, if one waits. False if none does.
    pub(crate) fn amend(&self, player: PlayerId, change: impl FnOnce(&mut Seek)) -> bool {
        let mut queues = self.0.lock();
        let mut seeks = queues.values_mut().flat_map(|queue| &mut queue.seeks);
        seeks.find(|seek| seek.name.id == player).map(change).is_some()
    }

    pub(crate) fn pools(&self) -> Vec<Pool> {
        self.0.lock().iter().map(|(&game, queue)| queue.pool(game)).filter(|pool| pool.waiting > 0).collect()
    }

    /// Pairs those whose ranges have come to meet, the longest waiting first, and tells the rest how many wait.
    pub(super) fn widen(&self, hub: &Arc<Hub>) {
        for (&game, queue) in self.0.lock().iter_mut() {
            let mut place = 0;
            while place < queue.seeks.len() {
                if !queue.pair(hub, game, place) {
                    place += 1;
                }
            }
            if std::mem::take(&mut queue.has_changed) {
                hub.directory.note_lobby_change();
                queue
                    .seeks
                    .iter()
                    .for_each(|seek| seek.outbox.event(Event::Seeking { pool: queue.pool(game) }));
            }
        }
    }
}

impl Queue {
    fn pool(&self, game: QuickGame) -> Pool {
        Pool::new(game, self.seeks.len() as u32)
    }

    /// Seats the seek in this place with the nearest in rating that suits it, if there is one and a room for them.
    fn pair(&mut self, hub: &Arc<Hub>, game: QuickGame, place: usize) -> bool {
        let (seek, now) = (&self.seeks[place], hub.uptime.now());
        let suits =
            |other: &Seek| seek.accepts(other, now, &hub.limits) && other.accepts(seek, now, &hub.limits);
        let others = self.seeks.iter().enumerate().filter(|&(at, other)| at != place && suits(other));
        let Some((found, other)) = others.min_by_key(|(_, other)| seek.gap(other)) else { return false };
        if room::pair(hub, game, [seek, other]).is_err() {
            return false;
        }
        self.seeks.remove(place.max(found));
        self.seeks.remove(place.min(found));
        self.has_changed = true;
        true
    }
}

impl Seek {
    fn gap(&self, other: &Seek) -> u32 {
        self.skill.rating.abs_diff(other.skill.rating)
    }

    /// The range has no end, as on a small server any opponent is better than none.
    fn accepts(&self, other: &Seek, now: Duration, limits: &Limits) -> bool {
        let widened = now.saturating_sub(self.since).as_secs_f64() * f64::from(limits.seek_widening);
        f64::from(self.gap(other)) <= f64::from(limits.seek_range) + widened
            && !self.barred.contains(&other.name.id)
    }
}
