//! Whether an online game is going on, which the device must know even with no connection to it.

use std::collections::BTreeMap;

use chatur_protocol::{Patience, Settings};

use super::Refusal;
use super::servers::THIS_DEVICE;
use crate::store::{Db, preferences};
use crate::{Core, Result};

const KEY: &str = "device.liveGames";
/// The time is rounded up to this, so that it need be stored only this often.
const STEP_MS: i64 = 30_000;

/// For each server, the time by which its game will have ended without the player.
type LiveGames = BTreeMap<String, i64>;

/// When a game that is going on now would be over, if the player vanished and the server has the usual limits.
pub(super) fn abandoned_by(settings: Settings, now_ms: i64) -> i64 {
    let grace_ms = Patience::USUAL.grace(settings).as_millis() as i64;
    (now_ms / STEP_MS + 1) * STEP_MS + i64::from(Patience::USUAL.silence_ms) + grace_ms
}

pub(super) fn load(db: &Db, server: &str) -> Result<Option<i64>> {
    Ok(preferences::get::<LiveGames>(db, KEY)?.remove(server))
}

pub(super) fn keep(db: &Db, server: &str, until: Option<i64>) -> Result<()> {
    let mut games: LiveGames = preferences::get(db, KEY)?;
    games.retain(|other, until| other != server && is_ahead(*until, db.time().now_ms()));
    // A hosted game stops with its server, so it never goes on without the player.
    games.extend(until.filter(|_| server != THIS_DEVICE).map(|until| (server.to_owned(), until)));
    preferences::set(db, KEY, &games)
}

/// The caller must not hold the store.
pub(super) fn refuse_during_game(core: &Core) -> Result<()> {
    if is_game_on(core)? {
        return Err(Refusal::EngineOff.into());
    }
    Ok(())
}

fn is_game_on(core: &Core) -> Result<bool> {
    let mut games: LiveGames = core.store.read(|db| preferences::get(db, KEY))?;
    if let Some(session) = core.online.session() {
        // The connection knows better than what could be stored of it.
        games.insert(session.key.clone(), session.mirror.lock().kept.live_until.unwrap_or_default());
    }
    Ok(games.into_values().any(|until| is_ahead(until, core.time().now_ms())))
}

/// A time beyond the longest grace comes from a date that has since been set back.
pub(super) fn is_ahead(until: i64, now_ms: i64) -> bool {
    let longest = 2 * i64::from(Patience::USUAL.grace_unlimited_ms);
    (1..=longest).contains(&until.saturating_sub(now_ms))
}
