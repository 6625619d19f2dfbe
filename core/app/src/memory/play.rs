//! The commands that take a round from its viewing to its result.

use std::sync::Arc;

use chatur_rules::{Piece, excerpt};
use parking_lot::Mutex;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::round::{Round, RoundView, Stage};
use super::rounds::{self, RoundId};
use super::stopwatch::Stopwatch;
use crate::api::NoArgs;
use crate::lifecycle::Phase;
use crate::{Core, Error, Result};

#[derive(Default)]
pub(crate) struct State {
    /// Locked before the store, and changed only once the store has been.
    pub(super) clock: Mutex<Option<Clock>>,
}

/// The clock of the round that this process began. It is never stored, as a restart may reset it.
pub(super) struct Clock {
    pub(super) uid: String,
    pub(super) since_painted: Option<Stopwatch>,
}

/// The round in progress, as of now.
pub(super) fn load(db: &Connection, clock: Option<&Clock>) -> Result<Option<Round>> {
    let Some(mut round) = Round::load(db)? else { return Ok(None) };
    match clock.filter(|clock| clock.uid == round.uid) {
        Some(clock) => round.catch_up(clock.since_painted.map(Stopwatch::elapsed_ms)),
        None => round.lose_clock(),
    }
    Ok(Some(round))
}

fn load_named(db: &Connection, clock: Option<&Clock>, uid: &str) -> Result<Round> {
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
    let stopwatch = Stopwatch::start();
    let mut clock = core.memory.clock.lock();
    let mut round = core.store.read(|db| load_named(db, clock.as_ref(), &uid))?;
    if round.stage == Stage::Ready {
        round.begin_viewing();
        core.store.write(|db| round.save(db))?;
        *clock = Some(Clock { uid, since_painted: Some(stopwatch) });
        round.catch_up(Some(stopwatch.elapsed_ms()));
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
    let not_a_square = |_| Error::bad_request(format_args!("\"{}\" is not a square", excerpt(&square)));
    let square = square.parse().map_err(not_a_square)?;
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
