//! Unranked drills that teach grouping: positions from real play, a climb, and a second try at what was missed.
//!
//! Their rounds have the source `position`, so that a program which knows no drill still reads them.

use std::sync::Arc;

use chatur_rules::memory::{self, Band, Level, Setting};
use chatur_rules::{Placement, Setup, Side, Variant};
use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::round::{self, Round, RoundView, Source};
use super::rounds::{self, RoundId};
use super::{Refusal, calendar, start};
use crate::store::{Db, Name};
use crate::{Core, Error, Result, puzzles};

/// With fewer there is nothing to group.
const FEWEST_REAL: u32 = Level::Medium.setting().pieces;
const FIRST_STEP: u32 = 3;
const SECONDS_A_MISS: u32 = 2;
const SHORTEST_SECOND_LOOK: u32 = 4;
const PERFECT: u32 = Band::Perfect.least_accuracy();

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryDrill")]
pub(super) enum Drill {
    Real,
    Climb,
    SecondTry,
}

#[derive(Deserialize, TS)]
#[serde(tag = "drill", rename_all = "kebab-case")]
#[ts(rename = "MemoryTrainRequest")]
pub(super) enum Request {
    /// The position has as near to that many pieces as any puzzle has.
    Real {
        variant: Variant,
        setting: Setting,
    },
    Climb {
        variant: Variant,
    },
    SecondTry {
        id: RoundId,
    },
}

pub(super) async fn train(core: Arc<Core>, request: Request) -> Result<RoundView> {
    let (drill, target, seconds, given) = match request {
        Request::Real { variant, setting } => {
            let Setting { pieces, seconds } = Setting::new(setting.pieces, setting.seconds)?;
            let fen = puzzles::position_of_size(&core, variant, pieces.max(FEWEST_REAL)).await?;
            (Drill::Real, Setup::from_fen(variant, fen).map_err(Error::internal)?, seconds, None)
        }
        Request::Climb { variant } => {
            let pieces = core.store.read(|db| climb(db, variant))?.next;
            (
                Drill::Climb,
                memory::deal(variant, pieces, &mut rand::rng())?.setup,
                start::easy_look(pieces),
                None,
            )
        }
        Request::SecondTry { id } => {
            let (missed, given) = core.store.read(|db| split_misses(db, id))?;
            let seconds =
                (SECONDS_A_MISS * size(&missed)).clamp(SHORTEST_SECOND_LOOK, *Setting::SECONDS.end());
            (Drill::SecondTry, missed, seconds, Some(given))
        }
    };
    let setting = Setting { pieces: size(&target), seconds };
    let mut round = Round::new(Source::Position, &target, setting, calendar::today(core.time()));
    (round.drill, round.given) = (Some(drill), given);
    start::begin(&core, &round)
}

fn size(setup: &Setup) -> u32 {
    setup.placement.pieces().count() as u32
}

/// The pieces that a round missed, and all the others as a FEN's placement field.
fn split_misses(db: &Db, id: RoundId) -> Result<(Setup, String)> {
    let round = rounds::get(db, id)?;
    let (target, answer) = round::read_boards(round.variant, &round.target, &round.answer)?;
    let (mut missed, mut given) =
        (Placement::EMPTY, round::read_given(round.variant, round.given.as_deref())?);
    for (square, piece) in target.pieces() {
        let part = if answer[square] == Some(piece) { &mut given } else { &mut missed };
        part[square] = Some(piece);
    }
    if missed == Placement::EMPTY {
        return Err(Refusal::NothingMissed.into());
    }
    Ok((Setup::new(round.variant, missed, Side::White), given.to_field(round.variant)))
}

/// Where the player stands on the climb, in pieces.
#[derive(Serialize, TS)]
#[ts(rename = "MemoryClimb")]
pub(super) struct Climb {
    variant: Variant,
    next: u32,
    /// The most in a perfect round.
    highest: Option<u32>,
}

fn climb_rounds(db: &Db, variant: Variant) -> Result<Vec<(u32, bool)>> {
    // CROSS JOIN keeps SQLite from walking the far longer history.
    let mut select = db.prepare_cached(
        "SELECT pieces, accuracy FROM memory_training CROSS JOIN memory_rounds USING (uid)
         WHERE drill = ?1 AND variant = ?2 ORDER BY finished_at, id",
    )?;
    let read = |row: &Row<'_>| Ok((row.get(0)?, row.get::<_, u32>(1)? == PERFECT));
    Ok(select.query_map((Name(Drill::Climb), Name(variant)), read)?.collect::<Result<_, _>>()?)
}

/// A perfect round adds a piece. Two misses in a row at one count take one off.
pub(super) fn climb(db: &Db, variant: Variant) -> Result<Climb> {
    let rounds = climb_rounds(db, variant)?;
    let next = match rounds[..] {
        [] => FIRST_STEP,
        [.., (pieces, true)] => pieces + 1,
        [.., (before, false), (pieces, false)] if before == pieces => pieces.saturating_sub(1),
        [.., (pieces, false)] => pieces,
    };
    let highest = rounds.iter().filter_map(|&(pieces, is_perfect)| is_perfect.then_some(pieces)).max();
    Ok(Climb { variant, next: next.clamp(FIRST_STEP, *Setting::PIECES.end()), highest })
}

pub(super) fn climbs(db: &Db) -> Result<Vec<Climb>> {
    Variant::ALL.into_iter().map(|variant| climb(db, variant)).collect()
}
