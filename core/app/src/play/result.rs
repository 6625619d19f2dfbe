//! What a finished game against the computer did to the rating, and whom to play next.

use std::sync::Arc;

use chatur_engine::Level;
use serde::Serialize;
use serde::de::IgnoredAny;
use ts_rs::TS;

use super::{GameRef, LocalGame};
use crate::games::{self, Mode, results};
use crate::store::Db;
use crate::{Core, Result};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayResult")]
pub(super) struct Aftermath {
    /// Null unless the game was rated.
    rating: Option<RatingChange>,
    next_opponent: Option<NextOpponent>,
    /// Whether a rematch would.
    swaps_sides: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PlayRatingChange")]
struct RatingChange {
    value: u16,
    change: i32,
    is_provisional: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "PlayNextOpponent")]
struct NextOpponent {
    level: u8,
    rating: u16,
}

pub(super) fn show(core: &Arc<Core>, GameRef { id }: GameRef) -> Result<Aftermath> {
    core.store.read(|db| {
        let game = LocalGame::load(db, id)?;
        let (summary, IgnoredAny) = games::load(db, id)?;
        let variant = game.current().variant();
        Ok(Aftermath {
            rating: results::rating_after(db, &summary)?.map(|rating| RatingChange {
                value: rating.value,
                change: rating.last_change(),
                is_provisional: rating.is_provisional,
            }),
            swaps_sides: game.has_usual_start(),
            next_opponent: next_opponent(db, &game)?
                .map(|level| NextOpponent { level: level.number(), rating: level.rating(variant) }),
        })
    })
}

/// The one that the rating suggests, but always a stronger one after a win and a weaker one after a loss.
fn next_opponent(db: &Db, game: &LocalGame) -> Result<Option<Level>> {
    let variant = game.current().variant();
    let is_usual = game.header.mode == Mode::Computer && game.has_usual_start();
    let (true, Some(played), Some(outcome)) =
        (is_usual, game.header.level.and_then(Level::new), game.current().outcome())
    else {
        return Ok(None);
    };
    let suggested = results::opponent_for(&results::rating(db, variant)?, variant);
    let mut ladder = Level::all();
    Ok(match outcome.winner.map(|winner| Some(winner) == game.header.side) {
        Some(true) => suggested.filter(|&level| level > played).or(ladder.find(|&level| level > played)),
        Some(false) => suggested.filter(|&level| level < played).or(ladder.rfind(|&level| level < played)),
        None => suggested.filter(|&level| level != played),
    })
}
