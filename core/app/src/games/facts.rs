//! Each game's opening and first positions, and how the player's own games went.
//!
//! Triggers note which games have changed, and whoever is about to read the facts calls [`catch_up`] first.

use std::collections::HashMap;

use chatur_rules::{Action, Game, Move, Position, Side, Variant};
use chrono::NaiveDate;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, GameKind, GameResult, Mode};
use crate::store::{Db, Name};
use crate::{Core, Result, openings};

/// A subquery of the player's own finished games: `game_id`, `kind`, `side`, `opening`, `result` and `played_at`.
pub(crate) const OWN_GAMES: &str = "(SELECT * FROM game_facts WHERE side NOT NULL
    AND game_id NOT IN (SELECT id FROM games WHERE deleted_at NOT NULL))";
/// Other commands wait for a batch.
const GAMES_IN_A_BATCH: usize = 1_000;
/// The explorer knows the player's games this far.
const PLIES_KEPT: usize = 30;
const KEY_BYTES: usize = 6;

/// What is read of a record. Card chess's has another shape, and gives none.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Outline {
    start: String,
    actions: Vec<String>,
    pub(super) event: Option<String>,
    pub(super) date: Option<String>,
    pub(super) coached: bool,
}

impl Outline {
    pub(super) fn read(record: &str) -> Outline {
        serde_json::from_str(record).unwrap_or_default()
    }

    /// The first moves, and the positions around them.
    fn first_moves(&self, kind: GameKind) -> Option<(Vec<Move>, Vec<Position>)> {
        let start = Game::from_fen(kind.variant().ok()?, &self.start).ok()?;
        let (mut moves, mut positions) = (Vec::new(), vec![start.position().clone()]);
        for action in self.actions.iter().map_while(|text| text.parse().ok()).take(openings::MOST_PLIES) {
            if let Action::Move(played) = action {
                positions.push(positions.last()?.play(played).ok()?);
                moves.push(played);
            }
        }
        Some((moves, positions))
    }

    pub(super) fn opening(&self, kind: GameKind, side: Option<Side>) -> Option<&'static str> {
        openings::name_of(&self.first_moves(kind)?.1, side)
    }
}

/// Where nothing can be written, the facts stay as they are.
pub(crate) fn catch_up(core: &Core) -> Result<()> {
    let is_behind = |db: &Db| Ok(db.prepare_cached("SELECT 1 FROM stale_games")?.exists([])?);
    while core.store.read(is_behind)? {
        match core.store.write(catch_up_some) {
            Err(error) if error.is_passing() => break,
            outcome => outcome?,
        }
    }
    Ok(())
}

pub(crate) fn catch_up_some(db: &Db) -> Result<()> {
    let mut take = db.prepare_cached(&format!(
        "DELETE FROM stale_games WHERE game_id IN (SELECT game_id FROM stale_games LIMIT {GAMES_IN_A_BATCH})
         RETURNING game_id"
    ))?;
    let ids: Vec<GameId> = take.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    ids.into_iter().try_for_each(|id| work_out(db, id))
}

fn work_out(db: &Db, id: GameId) -> Result<()> {
    type Stored = (Name<GameKind>, Name<Mode>, Option<Name<Side>>, Option<Name<GameResult>>, i64, String);
    let mut select =
        db.prepare_cached("SELECT kind, mode, side, result, updated_at, record FROM games WHERE id = ?1")?;
    // A row that cannot be read has no facts, and must not keep the others from theirs.
    let Some(Ok((Name(kind), Name(mode), side, result, updated_at, record))) =
        select.query([id])?.next()?.map(Stored::try_from)
    else {
        return Ok(());
    };
    let (outline, side) = (Outline::read(&record), side.map(|side| side.0));
    let Some((moves, positions)) = outline.first_moves(kind) else { return Ok(()) };
    let is_own = side.is_some()
        && mode != Mode::Practice
        && result.as_ref().is_some_and(|result| result.0 != GameResult::Unknown)
        && outline.start == positions[0].variant().start_fen();
    let day = outline
        .date
        .and_then(|date| NaiveDate::parse_from_str(&date, "%Y.%m.%d").ok()?.and_hms_opt(12, 0, 0));
    let entries = positions.iter().zip(moves).take(PLIES_KEPT);
    let packed: Vec<u8> =
        entries.flat_map(|(position, played)| key_of(position).into_iter().chain(pack(played))).collect();
    db.prepare_cached("INSERT OR REPLACE INTO game_facts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)")?.execute(
        params![
            id,
            Name(kind),
            openings::name_of(&positions, side),
            side.filter(|_| is_own).map(Name),
            result.filter(|_| is_own),
            is_own.then(|| day.map_or(updated_at, |noon| noon.and_utc().timestamp_millis())),
            is_own.then_some(packed),
        ],
    )?;
    Ok(())
}

fn key_of(position: &Position) -> Vec<u8> {
    position.key().to_le_bytes()[..KEY_BYTES].to_vec()
}

/// An underpromotion in the opening is counted with the queen's.
fn pack(played: Move) -> [u8; 2] {
    [played.from as u8, played.to as u8]
}

/// From the player's side.
#[derive(Clone, Copy, Default, Serialize, TS)]
#[ts(rename = "OwnResults")]
pub(crate) struct Tally {
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, side: Side, result: GameResult, games: u32) {
        *match (result, side) {
            (GameResult::WhiteWins, Side::White) | (GameResult::BlackWins, Side::Black) => &mut self.won,
            (GameResult::WhiteWins | GameResult::BlackWins, _) => &mut self.lost,
            _ => &mut self.drawn,
        } += games;
    }

    pub(crate) fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }
}

/// The player's side, the opening, the result, and how many games had all three.
type OpeningResult = (Side, Option<String>, GameResult, u32);

pub(crate) fn by_opening(db: &Db, variant: Variant) -> Result<Vec<OpeningResult>> {
    let mut select = db.prepare_cached(&format!(
        "SELECT side, opening, result, count(*) FROM {OWN_GAMES} WHERE kind = ?1 GROUP BY side, opening, result"
    ))?;
    let read = |row: &Row<'_>| {
        let (Name(side), opening, Name(result), games) = row.try_into()?;
        Ok((side, opening, result, games))
    };
    Ok(select.query_map([Name(GameKind::from(variant))], read)?.collect::<Result<_, _>>()?)
}

/// How the player's games as `side` went after each move that was made in `position`.
pub(crate) fn by_move(db: &Db, position: &Position, side: Side) -> Result<Vec<(Move, Tally)>> {
    let key = key_of(position);
    // The plus signs keep SQLite off the index, as nearly every row must be read anyway.
    let mut select = db.prepare_cached(&format!(
        "SELECT result, positions FROM {OWN_GAMES} WHERE +kind = ?1 AND +side = ?2 AND instr(positions, ?3)"
    ))?;
    let mut rows = select.query((Name(GameKind::from(position.variant())), Name(side), &key))?;
    let mut tallies = HashMap::<Vec<u8>, Tally>::new();
    while let Some(row) = rows.next()? {
        let (Name(result), positions): (_, Vec<u8>) = row.try_into()?;
        if let Some(played) = positions.chunks(KEY_BYTES + 2).find_map(|entry| entry.strip_prefix(&*key)) {
            tallies.entry(played.to_vec()).or_default().add(side, result, 1);
        }
    }
    // Backwards, as the rules list a promotion to a queen last.
    let legal = position.legal_moves().into_iter().rev();
    Ok(legal.filter_map(|played| Some((played, tallies.remove(&pack(played)[..])?))).collect())
}
