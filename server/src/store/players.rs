//! Looking players up: one, a search, the leaderboard, a rating history.

use chatur_rules::Variant;
use rusqlite::Connection;

use super::relations::relation;
use super::{Fault, Sql, Store};
use crate::limits::{HISTORY_POINTS, PAGE_SIZE};
use crate::page;
use crate::protocol::{GameKind, Name, Page, PlayerId, RatingPoint, RefusalCode, RefusalReason, Relation};
use crate::rating::Skill;
use crate::{nickname, time};

/// A player, as of now and as seen by whoever asked.
#[derive(Debug, Clone)]
pub(crate) struct Account {
    pub(crate) name: Name,
    pub(crate) joined_at: i64,
    pub(crate) chess: Skill,
    pub(crate) makruk: Skill,
    pub(crate) relation: Relation,
}

impl Account {
    /// In card chess, which is unrated, everyone counts as a newcomer.
    pub(crate) fn skill(&self, game: GameKind) -> Skill {
        match game {
            GameKind::Chess => self.chess,
            GameKind::Makruk => self.makruk,
            GameKind::Cards => Skill::default(),
        }
    }
}

pub(crate) struct Search {
    pub(crate) text: String,
    /// Look among these only.
    pub(crate) among: Option<Vec<PlayerId>>,
    pub(crate) offset: u32,
}

impl Store {
    pub(crate) async fn account(&self, viewer: PlayerId, player: PlayerId) -> Result<Account, RefusalReason> {
        self.reader.run(move |db| account(db, viewer, player)).await
    }

    pub(crate) async fn search(
        &self,
        viewer: PlayerId,
        search: Search,
    ) -> Result<Page<Account>, RefusalReason> {
        const MATCHES: &str =
            "FROM players WHERE id != ?1 AND instr(folded, ?2) AND id NOT IN (SELECT player FROM bans)
                               AND (?3 IS NULL OR id IN (SELECT value FROM json_each(?3)))";
        let work = move |db: &Connection| {
            let text = nickname::fold(&search.text);
            let among = search.among.as_ref().map(serde_json::to_string).transpose()?;
            let total = db.count(&format!("SELECT count(*) {MATCHES}"), (viewer.0, &text, &among))?;
            // Names that begin with the text come first.
            let found = db.all(
                &format!("SELECT id {MATCHES} ORDER BY instr(folded, ?2) > 1, folded LIMIT ?4 OFFSET ?5"),
                (viewer.0, &text, &among, PAGE_SIZE, search.offset),
                |row| account(db, viewer, PlayerId(row.get(0)?)),
            )?;
            Ok(page::new(found, search.offset, total))
        };
        self.reader.run(work).await
    }

    /// A page of ranks and players, and the viewer's own rank.
    pub(crate) async fn leaderboard(
        &self,
        viewer: PlayerId,
        variant: Variant,
        offset: u32,
    ) -> Result<(Page<(u32, Account)>, Option<u32>), RefusalReason> {
        const RANKED: &str = "FROM ratings WHERE variant = ? AND player NOT IN (SELECT player FROM bans)";
        let work = move |db: &Connection| {
            let rank = |rating: i32| {
                db.count(&format!("SELECT count(*) + 1 {RANKED} AND rating > ?"), (variant.id(), rating))
            };
            let total = db.count(&format!("SELECT count(*) {RANKED}"), [variant.id()])?;
            let ranked = db.all(
                &format!("SELECT player, rating {RANKED} ORDER BY rating DESC, player LIMIT ? OFFSET ?"),
                (variant.id(), PAGE_SIZE, offset),
                |row| Ok((rank(row.get(1)?)?, account(db, viewer, PlayerId(row.get(0)?))?)),
            )?;
            let own_rank = skill(db, viewer, variant)?.map(|own| rank(own.rating)).transpose()?;
            Ok((page::new(ranked, offset, total), own_rank))
        };
        self.reader.run(work).await
    }

    pub(crate) async fn history(
        &self,
        player: PlayerId,
        variant: Variant,
    ) -> Result<Vec<RatingPoint>, RefusalReason> {
        let work = move |db: &Connection| {
            let mut points = db.all(
                "SELECT ended_at, rating + change, change FROM seats JOIN games ON games.id = game
                 WHERE player = ? AND variant = ? AND change IS NOT NULL ORDER BY seats.rowid DESC LIMIT ?",
                (player.0, variant.id(), HISTORY_POINTS),
                |row| Ok(RatingPoint { at: row.get(0)?, rating: row.get(1)?, change: row.get(2)? }),
            )?;
            points.reverse();
            Ok(points)
        };
        self.reader.run(work).await
    }
}

pub(super) fn account(db: &Connection, viewer: PlayerId, id: PlayerId) -> Result<Account, Fault> {
    let mut found = db.all("SELECT nickname, joined_at FROM players WHERE id = ?", [id.0], |row| {
        Ok(Account {
            name: Name { id, nickname: row.get(0)? },
            joined_at: row.get(1)?,
            chess: skill(db, id, Variant::Chess)?.unwrap_or_default(),
            makruk: skill(db, id, Variant::Makruk)?.unwrap_or_default(),
            relation: relation(db, viewer, id)?,
        })
    })?;
    Ok(found.pop().ok_or(RefusalCode::NoSuchPlayer)?)
}

fn skill(db: &Connection, player: PlayerId, variant: Variant) -> Result<Option<Skill>, Fault> {
    let mut found = db.all(
        "SELECT rating, deviation, wins, draws, losses, rated_at FROM ratings WHERE player = ? AND variant = ?",
        (player.0, variant.id()),
        |row| {
            let (rating, deviation, wins, draws, losses, rated_at): (_, _, _, _, _, i64) = row.try_into()?;
            Ok(Skill { rating, deviation, wins, draws, losses }.after_time_away(time::date() - rated_at))
        },
    )?;
    Ok(found.pop())
}
