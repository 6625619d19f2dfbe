//! What a server's owner does to its players, from another process, whether or not the server runs.

use std::path::{Path, PathBuf};

use chatur_rules::{Variant, excerpt};
use rusqlite::{Connection, TransactionBehavior};

use super::{DATABASE, Fault, MIGRATIONS, Sql, Store, connect_migrated, lock, unusable, version};
use crate::protocol::{Name, PlayerId, RefusalCode, RefusalReason};
use crate::rating::Skill;
use crate::{StartError, nickname, time};

/// The players in a server's data folder. A running server follows each change within a second.
pub struct Roster(Connection);

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerEntry {
    pub name: Name,
    pub chess_rating: i32,
    pub makruk_rating: i32,
    pub games: u32,
    /// As `2026-01-31`, in UTC.
    pub joined: String,
    pub is_banned: bool,
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModerationError {
    #[error("there is no room server's database in {}", .0.display())]
    NoDatabase(PathBuf),
    #[error(transparent)]
    Unusable(#[from] StartError),
    #[error("no player is called \"{0}\"")]
    NoSuchPlayer(String),
    #[error(transparent)]
    Nickname(#[from] RefusalReason),
    #[error("the database failed: {0}")]
    Database(String),
}

impl From<Fault> for ModerationError {
    fn from(fault: Fault) -> ModerationError {
        match fault {
            Fault::Refused(reason) => reason.into(),
            fault => ModerationError::Database(fault.to_string()),
        }
    }
}

impl Roster {
    pub fn open(folder: &Path) -> Result<Roster, ModerationError> {
        let path = folder.join(DATABASE);
        if !path.is_file() {
            return Err(ModerationError::NoDatabase(folder.to_owned()));
        }
        // A database must not be migrated under an older server that still runs.
        let is_older = version(&path).map_err(|cause| unusable(&path, cause))? < MIGRATIONS.len() as i64;
        let _lock = is_older.then(|| lock(folder)).transpose()?;
        Ok(Roster(connect_migrated(&path)?))
    }

    /// Those whose nickname contains the text, by nickname.
    pub fn list(&self, text: &str) -> Result<Vec<PlayerEntry>, ModerationError> {
        let sql = "SELECT id, nickname,
                          coalesce((SELECT rating FROM ratings WHERE player = id AND variant = ?1), ?3),
                          coalesce((SELECT rating FROM ratings WHERE player = id AND variant = ?2), ?3),
                          (SELECT count(*) FROM seats WHERE player = id),
                          date(joined_at / 1000, 'unixepoch'), id IN (SELECT player FROM bans)
                   FROM players WHERE instr(folded, ?4) ORDER BY folded";
        let values =
            (Variant::Chess.id(), Variant::Makruk.id(), Skill::default().rating, nickname::fold(text));
        Ok(self.0.all(sql, values, |row| {
            let (id, nickname, chess_rating, makruk_rating, games, joined, is_banned) = row.try_into()?;
            let name = Name { id: PlayerId(id), nickname };
            Ok(PlayerEntry { name, chess_rating, makruk_rating, games, joined, is_banned })
        })?)
    }

    /// Gives the new nickname, with its spaces tidied.
    pub fn rename(&mut self, player: &str, to: &str) -> Result<String, ModerationError> {
        let name = nickname::check(to)?;
        self.change(player, |db, id| {
            let sql = "UPDATE OR IGNORE players SET nickname = ?, folded = ? WHERE id = ?";
            let renamed = db.run(sql, (&name, nickname::fold(&name), id))?;
            if renamed == 0 { Err(RefusalCode::NicknameTaken.into()) } else { Ok(()) }
        })?;
        Ok(name)
    }

    pub fn ban(&mut self, player: &str) -> Result<(), ModerationError> {
        let sql = "INSERT OR IGNORE INTO bans (player, at) VALUES (?, ?)";
        self.change(player, |db, id| db.run(sql, (id, time::date())).map(drop))
    }

    pub fn unban(&mut self, player: &str) -> Result<(), ModerationError> {
        self.change(player, |db, id| db.run("DELETE FROM bans WHERE player = ?", [id]).map(drop))
    }

    fn change(
        &mut self,
        player: &str,
        work: impl FnOnce(&Connection, u32) -> Result<(), Fault>,
    ) -> Result<(), ModerationError> {
        let db = self.0.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Fault::from)?;
        let found = db.column("SELECT id FROM players WHERE folded = ?", [nickname::fold(player)])?.pop();
        let id = found.ok_or_else(|| ModerationError::NoSuchPlayer(excerpt(player)))?;
        work(&db, id)?;
        db.run("INSERT INTO moderated (player) VALUES (?)", [id])?;
        Ok(db.commit().map_err(Fault::from)?)
    }
}

impl Store {
    /// The entries after this one: each with its number, its player, and whether they are banned now.
    pub(crate) async fn moderated_after(
        &self,
        entry: i64,
    ) -> Result<Vec<(i64, PlayerId, bool)>, RefusalReason> {
        let sql =
            "SELECT id, player, player IN (SELECT player FROM bans) FROM moderated WHERE id > ? ORDER BY id";
        let work = move |db: &Connection| {
            db.all(sql, [entry], |row| Ok((row.get(0)?, PlayerId(row.get(1)?), row.get(2)?)))
        };
        self.reader.run(work).await
    }
}
