//! What the reviews of many games add up to. A game counts as reviewed if it has a digest.

use std::collections::BTreeMap;

use chatur_rules::tactics::{GamePhase, Theme};
use chatur_rules::{PerSide, Side, Variant};
use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};

use super::report::Report;
use crate::advice::Judgement;
use crate::games::facts::{self, OWN_GAMES};
use crate::games::{GameId, GameKind};
use crate::library::StoredGame;
use crate::store::{Db, Json, Name};
use crate::{Core, Result};

const REVIEWS_IN_A_BATCH: u32 = 100;

/// Of one side. What it lost at its turning points is in points of its chance.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Digest {
    pub accuracy: Option<u8>,
    pub blunders: u32,
    pub phases: BTreeMap<GamePhase, u32>,
    pub themes: BTreeMap<Theme, u32>,
}

impl Digest {
    fn new(report: &Report, side: Side) -> Digest {
        let mut digest = Digest { accuracy: report.accuracy[side], ..Digest::default() };
        for point in report.turning_points.iter().filter(|point| point.side == side) {
            let loss = point.loss.round() as u32;
            digest.blunders += u32::from(point.judgement == Judgement::Blunder);
            *digest.phases.entry(point.phase).or_default() += loss;
            if let Some(theme) = point.why.as_ref().and_then(|why| why.theme()) {
                *digest.themes.entry(theme).or_default() += loss;
            }
        }
        digest
    }
}

/// Brings the games' facts and the digests up to date, as far as anything can be written.
pub(crate) fn catch_up(core: &Core) -> Result<()> {
    facts::catch_up(core)?;
    let select =
        format!("SELECT game_id FROM review_digests WHERE digest IS NULL LIMIT {REVIEWS_IN_A_BATCH}");
    loop {
        let due: Vec<GameId> = core.store.read(|db| {
            Ok(db.prepare_cached(&select)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
        })?;
        if due.is_empty() {
            return Ok(());
        }
        match core.store.write(|db| due.iter().try_for_each(|&id| work_out(db, id))) {
            Err(error) if error.is_passing() => return Ok(()),
            outcome => outcome?,
        }
    }
}

fn work_out(db: &Db, id: GameId) -> Result<()> {
    // A game that has gone on since, or cannot be read, is as good as not reviewed.
    match StoredGame::load_even_deleted(db, id).and_then(|game| Report::load(db, &game)) {
        Ok(Some(report)) => {
            let digests = PerSide::from_fn(|side| Digest::new(&report, side));
            db.prepare_cached("UPDATE review_digests SET digest = ?2 WHERE game_id = ?1")?
                .execute((id, Json(digests)))?
        }
        _ => db.prepare_cached("DELETE FROM review_digests WHERE game_id = ?1")?.execute([id])?,
    };
    Ok(())
}

pub(crate) fn count(db: &Db, variant: Variant) -> Result<u32> {
    let select = format!(
        "SELECT count(*) FROM review_digests CROSS JOIN {OWN_GAMES} USING (game_id) WHERE kind = ?1 AND digest NOT NULL"
    );
    Ok(db.query_row(&select, [Name(GameKind::from(variant))], |row| row.get(0))?)
}

/// Of the player's own side in their latest reviewed games, the latest first.
pub(crate) fn latest(db: &Db, variant: Variant, games: u32) -> Result<Vec<Digest>> {
    let select = format!(
        "SELECT digest -> side FROM {OWN_GAMES} CROSS JOIN review_digests USING (game_id)
         WHERE kind = ?1 AND digest NOT NULL ORDER BY played_at DESC, game_id DESC LIMIT {games}"
    );
    let mut select = db.prepare_cached(&select)?;
    let read = |row: &Row<'_>| Ok(row.get::<_, Json<Digest>>(0)?.0);
    Ok(select.query_map([Name(GameKind::from(variant))], read)?.collect::<Result<_, _>>()?)
}

/// The player's latest game with no review, other than those `passed_over`, and how many such games there are.
pub(super) fn unreviewed(db: &Db, variant: Variant, passed_over: &[GameId]) -> Result<Option<(GameId, u32)>> {
    let select = format!(
        "SELECT game_id, count(*), max(played_at) FROM {OWN_GAMES} WHERE kind = ?1
         AND game_id NOT IN (SELECT game_id FROM review_digests) AND game_id NOT IN (SELECT value FROM json_each(?2))
         HAVING count(*) > 0"
    );
    let values = (Name(GameKind::from(variant)), Json(passed_over));
    Ok(db.query_row(&select, values, |row| Ok((row.get(0)?, row.get(1)?))).optional()?)
}
