//! Starting a round.

use std::sync::Arc;

use chatur_rules::memory::{self, Level, Setting};
use chatur_rules::{Game, Setup, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::calendar::{self, Day};
use super::play::{self, Clock};
use super::round::{Round, RoundView, Source};
use super::rounds;
use crate::store::{Db, preferences};
use crate::{Core, Result};

const CHOICES_KEY: &str = "memory.choices";

/// What the set-up screen remembers.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "MemoryChoices")]
pub(super) struct Choices {
    pub(super) variant: Variant,
    setting: Setting,
}

impl Default for Choices {
    fn default() -> Choices {
        Choices { variant: Variant::Chess, setting: Level::Easy.setting() }
    }
}

impl Choices {
    pub(super) fn load(db: &Db) -> Result<Choices> {
        preferences::get(db, CHOICES_KEY)
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "source", rename_all = "kebab-case")]
#[ts(rename = "MemoryStartRequest")]
pub(super) enum StartRequest {
    Dealt { variant: Variant, setting: Setting },
    Daily,
    Position { variant: Variant, fen: String, seconds: u32 },
}

pub(super) fn start(core: &Arc<Core>, request: StartRequest) -> Result<RoundView> {
    begin(core, &new_round(request, calendar::today(core.time()))?)
}

/// Replaces the round in progress, unless that is the daily round asked for.
pub(super) fn begin(core: &Core, round: &Round) -> Result<RoundView> {
    let mut clock = core.memory.clock.lock();
    let earlier = core.store.read(|db| play::load(db, clock.as_ref()))?;
    let is_same_daily = |earlier: &&Round| {
        earlier.source == Source::Daily && round.source == Source::Daily && earlier.day == round.day
    };
    if let Some(daily) = earlier.as_ref().filter(is_same_daily) {
        return Ok(daily.view());
    }
    core.store.write(|db| replace(db, earlier, round))?;
    *clock = Some(Clock { uid: round.uid.clone(), painted_at: None });
    Ok(round.view())
}

fn new_round(request: StartRequest, today: Day) -> Result<Round> {
    let (source, target, setting) = match request {
        StartRequest::Dealt { variant, setting } => {
            let setting = Setting::new(setting.pieces, setting.seconds)?;
            (Source::Dealt, memory::deal(variant, setting.pieces, &mut rand::rng())?.setup, setting)
        }
        StartRequest::Daily => (Source::Daily, memory::daily(today), Setting::DAILY),
        StartRequest::Position { variant, fen, seconds } => {
            let (target, pieces) = read_position(variant, &fen)?;
            (Source::Position, target, Setting::new(pieces, seconds)?)
        }
    };
    Ok(Round::new(source, &target, setting, today))
}

fn replace(db: &Db, earlier: Option<Round>, round: &Round) -> Result<()> {
    if round.source == Source::Daily && calendar::daily_round(db, round.day)?.is_some() {
        return Err(Refusal::DailyDone.into());
    }
    if let Some(mut unfinished) = earlier.filter(Round::is_worth_keeping) {
        // It was never submitted, so it has no solve time to be ranked by.
        unfinished.lose_clock();
        rounds::finish(db, &unfinished)?;
    }
    if round.source == Source::Dealt {
        preferences::set(db, CHOICES_KEY, &Choices { variant: round.variant, setting: round.setting })?;
    }
    round.save(db)
}

fn read_position(variant: Variant, fen: &str) -> Result<(Setup, u32)> {
    let game = Game::from_fen(variant, fen)?;
    Ok((game.position().to_setup(), game.position().occupied().len()))
}

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryMeasureRequest")]
pub(super) struct MeasureRequest {
    variant: Variant,
    fen: String,
}

/// A chosen position's piece count, and a viewing time to offer for it.
pub(super) fn measure(_: &Arc<Core>, MeasureRequest { variant, fen }: MeasureRequest) -> Result<Setting> {
    let (_, pieces) = read_position(variant, &fen)?;
    Ok(Setting::new(pieces, easy_look(pieces))?)
}

/// A second a piece, and no less than the easiest level has.
pub(super) fn easy_look(pieces: u32) -> u32 {
    pieces.clamp(Level::Easy.setting().seconds, *Setting::SECONDS.end())
}
