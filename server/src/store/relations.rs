//! Friends, friend requests and blocking.

use std::collections::HashSet;

use rusqlite::Connection;

use super::players::account;
use super::{Account, Fault, Sql, Store};
use crate::Limits;
use crate::protocol::{PlayerId, RefusalCode, RefusalReason, Relation};

const REQUEST: &str = "request";
const FRIEND: &str = "friend";
const BLOCK: &str = "block";

impl Store {
    /// Friends, requests in both directions, and those whom the player has blocked.
    pub(crate) async fn contacts(&self, me: PlayerId) -> Result<Vec<Account>, RefusalReason> {
        let sql = "SELECT id FROM players WHERE id IN (
                       SELECT other FROM relations WHERE player = ?1
                       UNION SELECT player FROM relations WHERE other = ?1 AND kind = 'request'
                   ) ORDER BY folded";
        self.reader.run(move |db| db.all(sql, [me.0], |row| account(db, me, PlayerId(row.get(0)?)))).await
    }

    /// Those whom the player has blocked, or is blocked by.
    pub(crate) async fn barred(&self, me: PlayerId) -> Result<HashSet<PlayerId>, RefusalReason> {
        let sql = "SELECT other FROM relations WHERE player = ?1 AND kind = 'block'
                   UNION SELECT player FROM relations WHERE other = ?1 AND kind = 'block'";
        self.reader.run(move |db| Ok(db.column(sql, [me.0])?.into_iter().map(PlayerId).collect())).await
    }

    /// Sends a request, or accepts the other's.
    pub(crate) async fn add_friend(
        &self,
        me: PlayerId,
        other: PlayerId,
        limits: &Limits,
    ) -> Result<(), RefusalReason> {
        let (most_contacts, most_requests) = (limits.contacts, limits.invitations_per_player);
        let work = move |db: &Connection| {
            require_other(db, me, other)?;
            match (kind(db, me, other)?.as_deref(), kind(db, other, me)?.as_deref()) {
                (Some(BLOCK), _) | (_, Some(BLOCK)) => Err(RefusalCode::Blocked.into()),
                (Some(_), _) => Ok(()),
                (None, Some(_)) => {
                    set(db, me, other, FRIEND)?;
                    set(db, other, me, FRIEND)?;
                    require_space(db, me, most_contacts)
                }
                (None, None) => {
                    let sql = "SELECT count(*) FROM relations WHERE other = ? AND kind = 'request'";
                    if db.count(sql, [other.0])? >= most_requests {
                        return Err(RefusalReason::FriendRequestsFull.into());
                    }
                    set(db, me, other, REQUEST)?;
                    require_space(db, me, most_contacts)
                }
            }
        };
        self.writer.run(work).await
    }

    /// True if there was a friendship or request to end.
    pub(crate) async fn remove_friend(&self, me: PlayerId, other: PlayerId) -> Result<bool, RefusalReason> {
        self.writer.run(move |db| part(db, me, other)).await
    }

    /// True if that ended a friendship or request.
    pub(crate) async fn block(
        &self,
        me: PlayerId,
        other: PlayerId,
        limits: &Limits,
    ) -> Result<bool, RefusalReason> {
        let most_contacts = limits.contacts;
        let work = move |db: &Connection| {
            require_other(db, me, other)?;
            let parted = part(db, me, other)?;
            set(db, me, other, BLOCK)?;
            require_space(db, me, most_contacts)?;
            Ok(parted)
        };
        self.writer.run(work).await
    }

    pub(crate) async fn unblock(&self, me: PlayerId, other: PlayerId) -> Result<(), RefusalReason> {
        let sql = "DELETE FROM relations WHERE player = ? AND other = ? AND kind = 'block'";
        self.writer.run(move |db| db.run(sql, (me.0, other.0)).map(drop)).await
    }
}

pub(super) fn relation(db: &Connection, viewer: PlayerId, player: PlayerId) -> Result<Relation, Fault> {
    if viewer == player {
        return Ok(Relation::You);
    }
    Ok(match (kind(db, viewer, player)?.as_deref(), kind(db, player, viewer)?.as_deref()) {
        (Some(BLOCK), _) => Relation::Blocked,
        (Some(FRIEND), _) => Relation::Friend,
        (Some(REQUEST), _) => Relation::RequestSent,
        (_, Some(REQUEST)) => Relation::RequestReceived,
        _ => Relation::Stranger,
    })
}

fn kind(db: &Connection, player: PlayerId, other: PlayerId) -> Result<Option<String>, Fault> {
    Ok(db.column("SELECT kind FROM relations WHERE player = ? AND other = ?", (player.0, other.0))?.pop())
}

fn set(db: &Connection, player: PlayerId, other: PlayerId, kind: &str) -> Result<(), Fault> {
    db.run("REPLACE INTO relations (player, other, kind) VALUES (?, ?, ?)", (player.0, other.0, kind))
        .map(drop)
}

/// Ends the friendship or request between two players, whoever began it.
fn part(db: &Connection, one: PlayerId, other: PlayerId) -> Result<bool, Fault> {
    let sql = "DELETE FROM relations WHERE player IN (?1, ?2) AND other IN (?1, ?2) AND kind != 'block'";
    Ok(db.run(sql, (one.0, other.0))? > 0)
}

fn require_other(db: &Connection, me: PlayerId, other: PlayerId) -> Result<(), Fault> {
    if me == other { Err(RefusalCode::Yourself.into()) } else { account(db, me, other).map(drop) }
}

/// Checked after the change, which a refusal undoes.
fn require_space(db: &Connection, player: PlayerId, most: u32) -> Result<(), Fault> {
    let contacts = db.count("SELECT count(*) FROM relations WHERE player = ?", [player.0])?;
    if contacts > most { Err(RefusalCode::TooManyContacts.into()) } else { Ok(()) }
}
