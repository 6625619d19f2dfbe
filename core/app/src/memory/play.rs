//! The commands that take a round from its viewing to its result.

use std::sync::Arc;
use std::time::Duration;

use chatur_rules::{Piece, excerpt};
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use super::Refusal;
use super::round::{Round, RoundView, Stage};
use super::rounds::{self, RoundId};
use crate::api::NoArgs;
use crate::host::Time;
use crate::lifecycle::Phase;
use crate::store::Db;
use crate::{Core, Error, Result};

#[derive(Default)]
pub(crate) struct State {
    /// Locked before the store, and changed only once the store has been.
    pub(super) clock: Mutex<Option<Clock>>,
}

/// The clock of the round that this process began. It is never stored, as a restart may reset it.
pub(super) struct Clock {
    pub(super) uid: String,
    /// By a time that cannot be set back, and that goes on while the device sleeps.
    pub(super) painted_at: Option<Duration>,
}

impl Clock {
    fn elapsed_ms(&self, time: &dyn Time) -> Option<i64> {
        Some(time.uptime_with_sleep().saturating_sub(self.painted_at?).as_millis() as i64)
    }
}

/// The round in progress, as of now.
pub(super) fn load(db: &Db, clock: Option<&Clock>) -> Result<Option<Round>> {
    let Some(mut round) = Round::load(db)? else { return Ok(None) };
    match clock.filter(|clock| clock.uid == round.uid) {
        Some(clock) => round.catch_up(clock.elapsed_ms(db.time())),
        None => round.lose_clock(),
    }
    Ok(Some(round))
}

fn load_named(db: &Db, clock: Option<&Clock>, uid: &str) -> Result<Round> {
    load(db, clock)?.filter(|round| round.uid == uid).ok_or_else(Error::stale)
}

fn change(core: &Core, uid: &str, step: impl FnOnce(&mut Round) -> Result<()>) -> Result<RoundView> {
    let clock = core.memory.clock.lock();
    core.store.write(|db| {
        let mut round = load_named(db, clock.as_ref(), uid)?;
        step(&mut round)?;
        round.save(db)?;
        Ok(round.view())
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryRoundRef")]
pub(super) struct RoundRef {
    uid: String,
}

pub(super) fn current(core: &Arc<Core>, _: NoArgs) -> Result<Option<RoundView>> {
    let clock = core.memory.clock.lock();
    core.store.read(|db| Ok(load(db, clock.as_ref())?.as_ref().map(Round::view)))
}

/// The position has been painted, which starts the viewing. Saying so again changes nothing.
pub(super) fn shown(core: &Arc<Core>, RoundRef { uid }: RoundRef) -> Result<RoundView> {
    let painted_at = Some(core.time().uptime_with_sleep());
    let mut clock = core.memory.clock.lock();
    let mut round = core.store.read(|db| load_named(db, clock.as_ref(), &uid))?;
    if round.stage == Stage::Ready {
        round.begin_viewing();
        core.store.write(|db| round.save(db))?;
        let started = Clock { uid, painted_at };
        round.catch_up(started.elapsed_ms(core.time()));
        *clock = Some(started);
    }
    Ok(round.view())
}

/// The board has emptied: the time is up, or the player skipped the rest or left the screen.
pub(super) fn hide(core: &Arc<Core>, RoundRef { uid }: RoundRef) -> Result<RoundView> {
    change(core, &uid, |round| {
        round.end_viewing();
        Ok(())
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryPlaceRequest")]
pub(super) struct PlaceRequest {
    uid: String,
    square: String,
    /// Null empties the square.
    piece: Option<Piece>,
}

pub(super) fn place(
    core: &Arc<Core>,
    PlaceRequest { uid, square, piece }: PlaceRequest,
) -> Result<RoundView> {
    let square = square.parse().map_err(|_| Refusal::NotASquare { text: excerpt(&square) })?;
    change(core, &uid, |round| round.place(square, piece))
}

pub(super) fn submit(core: &Arc<Core>, RoundRef { uid }: RoundRef) -> Result<RoundId> {
    let clock = core.memory.clock.lock();
    core.store.write(|db| {
        let round = load_named(db, clock.as_ref(), &uid)?;
        round.require_rebuild()?;
        rounds::finish(db, &round)
    })
}

/// Leaving the app ends the viewing. Only the process that holds the clock acts, so a widget that opens
/// and closes the same data leaves the round alone.
pub(super) fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    let clock = core.memory.clock.lock();
    let (Phase::Hidden, Some(Clock { uid, .. })) = (phase, clock.as_ref()) else { return Ok(()) };
    core.store.write(|db| match load(db, clock.as_ref())? {
        Some(mut round) if round.uid == *uid => {
            round.end_viewing();
            round.save(db)
        }
        _ => Ok(()),
    })
}
