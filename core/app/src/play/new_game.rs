//! Starting a game, and the choices that are remembered for the next.

use std::ops::RangeInclusive;
use std::sync::Arc;

use chatur_engine::{Level, Style};
use chatur_rules::{Game, PerSide, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::LocalGame;
use super::Refusal;
use super::local_game::Terms;
use super::odds::Odds;
use crate::games::players::tidy_name;
use crate::games::results::{self, trend};
use crate::games::{self, GameId, Header, Mode, TimeControl};
use crate::store::preferences;
use crate::{Core, Result, search};

const FIRST_LEVEL: u8 = 2;
/// The coach is on against this many of the weakest opponents, unless the player has said otherwise.
const COACHED_OPPONENTS: usize = 4;
const CLOCK_SECONDS: RangeInclusive<u32> = 1..=3 * 60 * 60;
const MAX_INCREMENT_SECONDS: u32 = 180;

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayOptions")]
struct Options {
    two_people: bool,
    level: u8,
    /// `None` draws lots.
    side: Option<Side>,
    time_control: Option<TimeControl>,
    /// Left out, there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    coach: Option<Coach>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    odds: Option<Odds>,
    /// Of two people. Either may be blank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    names: Option<PerSide<String>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PlayCoach")]
enum Coach {
    On,
    Off,
    /// On against the first opponents.
    Usual,
}

fn is_usually_coached(level: u8) -> bool {
    Level::all().take(COACHED_OPPONENTS).any(|weak| weak.number() == level)
}

impl Default for Options {
    fn default() -> Options {
        Options {
            two_people: false,
            level: FIRST_LEVEL,
            side: Some(Side::White),
            time_control: None,
            coach: None,
            odds: None,
            names: None,
        }
    }
}

impl Options {
    fn is_coached_against(&self, level: Option<u8>) -> bool {
        let is_usual = self.coach == Some(Coach::Usual) && level.is_some_and(is_usually_coached);
        is_usual || self.coach == Some(Coach::On)
    }

    fn check(&self) -> Result<()> {
        if Level::new(self.level).is_none() {
            return Err(Refusal::LevelOutOfRange { most: Level::MAX.number() }.into());
        }
        let fits = |control: TimeControl| {
            CLOCK_SECONDS.contains(&control.initial_seconds)
                && control.increment_seconds <= MAX_INCREMENT_SECONDS
        };
        if !self.time_control.is_none_or(fits) {
            let (least, most) = CLOCK_SECONDS.into_inner();
            return Err(Refusal::ClockOutOfRange { least, most, increment: MAX_INCREMENT_SECONDS }.into());
        }
        Ok(())
    }
}

fn options_key(variant: Variant) -> String {
    format!("play.{variant}")
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayChoicesRequest")]
pub(super) struct ChoicesRequest {
    variant: Variant,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayChoices")]
pub(super) struct Choices {
    last: Options,
    top_level: u8,
    /// Of the levels from 1 to the top one.
    suggested_level: Option<u8>,
    /// The weakest first, with those between two levels.
    opponents: Vec<Opponent>,
    /// The level of the one that is nearest to the player's rating.
    suggested_opponent: Option<u8>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayOpponent")]
struct Opponent {
    level: u8,
    rating: u16,
    style: Style,
    is_usually_coached: bool,
}

pub(super) fn choices(core: &Arc<Core>, ChoicesRequest { variant }: ChoicesRequest) -> Result<Choices> {
    core.store.read(|db| {
        let last = preferences::get(db, &options_key(variant))?;
        let opponent = |level: Level| Opponent {
            level: level.number(),
            rating: level.rating(variant),
            style: level.style(),
            is_usually_coached: is_usually_coached(level.number()),
        };
        let trend = trend(db, variant)?;
        Ok(Choices {
            last,
            top_level: Level::MAX.number(),
            suggested_level: trend.map(|trend| trend.suggest().number()),
            opponents: Level::all().map(opponent).collect(),
            suggested_opponent: results::opponent_for(&results::rating(db, variant)?, variant)
                .map(Level::number),
        })
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayNewGame")]
pub(super) struct NewGame {
    variant: Variant,
    #[serde(flatten)]
    options: Options,
    /// The position to start from, in place of the usual one.
    #[ts(optional)]
    fen: Option<String>,
}

pub(super) fn start(core: &Arc<Core>, NewGame { variant, options, fen }: NewGame) -> Result<GameId> {
    options.check()?;
    let mut header =
        Header::new(variant.into(), if options.two_people { Mode::Local } else { Mode::Computer });
    if !options.two_people {
        search::check_allowed(core)?;
        header.level = Some(options.level);
        header.side = options.side.or(Some(if rand::random() { Side::White } else { Side::Black }));
    } else if let Some(names) = &options.names {
        header.white = tidy_name(Some(&names.white))?;
        header.black = tidy_name(Some(&names.black))?;
    }
    let start = match (fen, options.odds) {
        (Some(fen), _) => Game::from_fen(variant, &fen)?,
        (None, Some(mut odds)) => {
            odds.side = header.side.map_or(odds.side, |person| !person);
            odds.start(variant)?
        }
        (None, None) => Game::new(variant),
    };
    let coached = options.is_coached_against(header.level);
    let terms = Terms { time_control: options.time_control, coached, ..Terms::default() };
    core.store.write(|db| {
        preferences::set(db, &options_key(variant), &options)?;
        LocalGame::create(db, header, &start, terms)
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayRematch")]
pub(super) struct Rematch {
    id: GameId,
    /// Another of the computer's levels, which becomes the remembered one.
    #[ts(optional)]
    level: Option<u8>,
}

/// The same game again. Sides are swapped, except in a position that was set up to be played from one.
pub(super) fn rematch(core: &Arc<Core>, Rematch { id, level }: Rematch) -> Result<GameId> {
    core.store.write(|db| {
        let game = LocalGame::load(db, id)?;
        if game.header.mode == Mode::Practice {
            // Nothing should lead back to an attempt that was started again.
            games::call_off(db, id)?;
        }
        let (start, mut header) = (&game.timeline.start, game.header.clone());
        let mut terms = Terms { earlier_score: game.score(), ..game.terms() };
        if game.has_usual_start() {
            header.side = header.side.map(|side| !side);
            (header.white, header.black) = (header.black, header.white);
            terms.earlier_score = game.score().map(|score| PerSide::from_fn(|side| score[!side]));
        }
        if let (Some(level), Mode::Computer) = (level, header.mode) {
            let key = options_key(start.variant());
            let options = Options { level, ..preferences::get(db, &key)? };
            options.check()?;
            preferences::set(db, &key, &options)?;
            header.level = Some(level);
            terms.coached = options.is_coached_against(header.level);
        }
        LocalGame::create(db, header, start, terms)
    })
}
