//! Results against the computer, and the rating and the opponent that follow from them.

use std::cmp::Ordering;

use chatur_engine::Level;
use chatur_rules::Variant;
use rusqlite::Row;
use serde::Serialize;
use skillratings::Outcomes;
use ts_rs::TS;

use super::filter::{DRAWN, LOST, WON};
use super::{GameId, GameKind, Summary};
use crate::Result;
use crate::rating::Rating;
use crate::store::{Db, Name};

/// A suggestion follows this many of the latest games at one level.
const RECENT_GAMES: u32 = 5;
/// The lead of wins over losses, or of losses over wins, that moves it.
const CLEAR_LEAD: i32 = 2;
/// The rating follows this many of the latest games. Earlier ones would no longer move it.
const RATED_GAMES: u32 = 300;
/// One game says too little to choose an opponent by.
const FEWEST_RATED_GAMES: usize = 2;

/// The finished games against the computer. They have their own index, so imported games cost nothing here.
const FINISHED: &str = "games WHERE mode = 'computer' AND deleted_at IS NULL AND result != '*'";

/// A condition that leaves out guided and coached games, and those from a set-up position, as their results say
/// nothing of the level. Only the record tells them apart, and one that cannot be read still counts.
fn fairly_started() -> String {
    let [chess, makruk] = [Variant::Chess, Variant::Makruk].map(Variant::start_fen);
    format!(
        "CASE WHEN NOT json_valid(record) THEN FALSE
              WHEN kind = 'cards' THEN record ->> '$.local.guided'
              ELSE record ->> 'start' NOT IN ('{chess}', '{makruk}') OR record ->> 'coached' END IS NOT TRUE"
    )
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryLevelResults")]
pub(crate) struct LevelResults {
    kind: GameKind,
    level: u8,
    won: u32,
    drawn: u32,
    lost: u32,
}

pub(crate) fn by_level(db: &Db) -> Result<Vec<LevelResults>> {
    let fair = fairly_started();
    let select = format!(
        "SELECT kind, level, count(*) FILTER (WHERE {WON}), count(*) FILTER (WHERE {DRAWN}),
                count(*) FILTER (WHERE {LOST})
         FROM {FINISHED} AND level NOT NULL AND {fair} GROUP BY kind, level ORDER BY kind, level"
    );
    let results = |row: &Row<'_>| {
        let kind = row.get::<_, Name<_>>(0)?.0;
        Ok(LevelResults { kind, level: row.get(1)?, won: row.get(2)?, drawn: row.get(3)?, lost: row.get(4)? })
    };
    let mut rows: Vec<_> = db.prepare_cached(&select)?.query_map([], results)?.collect::<Result<_, _>>()?;
    for of_kind in rows.chunk_by_mut(|one, other| one.kind == other.kind) {
        of_kind.sort_by_key(|row| Level::new(row.level));
    }
    Ok(rows)
}

/// The computer's levels that there are games against, for the filter to offer.
pub(crate) fn levels(db: &Db) -> Result<Vec<u8>> {
    let select = "SELECT DISTINCT level FROM games
                  WHERE mode = 'computer' AND deleted_at IS NULL AND level NOT NULL ORDER BY level";
    let mut levels: Vec<_> =
        db.prepare_cached(select)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    levels.sort_by_key(|&level| Level::new(level));
    Ok(levels)
}

/// The level last played, and which way the recent games there point if they were one-sided.
#[derive(Clone, Copy)]
pub(crate) struct Trend {
    level: Level,
    way: Ordering,
}

impl Trend {
    /// The same whole level, or the next one up or down.
    pub(crate) fn suggest(self) -> Level {
        let mut ladder = Level::all().filter(|level| level.is_whole());
        let next = match self.way {
            Ordering::Greater => ladder.find(|&level| level > self.level),
            Ordering::Less => ladder.rfind(|&level| level < self.level),
            Ordering::Equal => ladder.rfind(|&level| level <= self.level),
        };
        next.unwrap_or(self.level)
    }
}

pub(crate) fn trend(db: &Db, variant: Variant) -> Result<Option<Trend>> {
    // The inner LIMIT has SQLite sort from the index first, so that it reads only the latest few records.
    let latest = format!(
        "SELECT latest.level, latest.lead FROM (
           SELECT id, level, ({WON}) - ({LOST}) AS lead FROM {FINISHED} AND kind = ?1 AND level NOT NULL
           AND level = coalesce(?2, level) ORDER BY updated_at DESC, id DESC LIMIT -1
         ) AS latest WHERE (SELECT {} FROM games WHERE id = latest.id) LIMIT ?3",
        fairly_started()
    );
    let mut select = db.prepare_cached(&latest)?;
    let mut latest = |level: Option<u8>, games: u32| -> rusqlite::Result<Vec<(u8, i32)>> {
        select.query_map((Name(GameKind::from(variant)), level, games), |row| row.try_into())?.collect()
    };
    let Some((level, _)) = latest(None, 1)?.pop() else { return Ok(None) };
    let recent = latest(Some(level), RECENT_GAMES)?;
    let lead: i32 = recent.iter().map(|(_, lead)| lead).sum();
    let trend = Trend { level: Level::new(level).unwrap_or(Level::MAX), way: (lead / CLEAR_LEAD).cmp(&0) };
    Ok((recent.len() as i32 >= CLEAR_LEAD).then_some(trend))
}

pub(crate) fn rating(db: &Db, variant: Variant) -> Result<Rating> {
    Ok(rating_until(db, variant, i64::MAX, GameId::MAX)?.0)
}

/// The rating as this game left it, if the game was rated.
pub(crate) fn rating_after(db: &Db, game: &Summary) -> Result<Option<Rating>> {
    let (rating, last) = rating_until(db, game.header.kind.variant()?, game.updated_at, game.id)?;
    Ok((last == Some(game.id)).then_some(rating))
}

/// With the last game that it counts.
fn rating_until(db: &Db, variant: Variant, time: i64, id: GameId) -> Result<(Rating, Option<GameId>)> {
    let mut select = db.prepare_cached(&format!(
        "SELECT id, level, ({WON}) - ({LOST}) FROM {FINISHED} AND kind = ?1 AND level NOT NULL AND side NOT NULL
         AND (+updated_at, id) <= (?2, ?3) AND {} ORDER BY updated_at DESC, id DESC LIMIT {RATED_GAMES}",
        fairly_started()
    ))?;
    let values = (Name(GameKind::from(variant)), time, id);
    let games: Vec<(GameId, u8, i32)> =
        select.query_map(values, |row| row.try_into())?.collect::<Result<_, _>>()?;
    let last = games.first().map(|&(id, ..)| id);
    let result = |(_, level, lead): (GameId, u8, i32)| {
        let outcome = match lead.cmp(&0) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        (Level::new(level).unwrap_or(Level::MAX).rating(variant), outcome)
    };
    Ok((Rating::after(games.into_iter().rev().map(result)), last))
}

/// The opponent nearest to a rating.
pub(crate) fn opponent_for(rating: &Rating, variant: Variant) -> Option<Level> {
    let nearest = Level::all().min_by_key(|level| level.rating(variant).abs_diff(rating.value));
    nearest.filter(|_| rating.history.len() >= FEWEST_RATED_GAMES)
}
