//! Making, finding, moving and deleting accounts.

use rusqlite::Connection;

use super::{Fault, Sql, Store};
use crate::codes::Hash;
use crate::protocol::{PlayerId, RefusalCode, RefusalReason};
use crate::{nickname, time};

impl Store {
    /// Refused if the owner is banned.
    pub(crate) async fn owner_of(&self, secret: Hash) -> Result<Option<PlayerId>, RefusalReason> {
        self.reader.run(move |db| owner_of(db, secret)).await
    }

    pub(crate) async fn register(
        &self,
        name: String,
        secret: Hash,
        recovery: Hash,
    ) -> Result<PlayerId, RefusalReason> {
        let work = move |db: &Connection| {
            require_unused(db, secret)?;
            let ids = db.column(
                "INSERT INTO players (nickname, folded, secret_hash, recovery_hash, joined_at)
                 VALUES (?, ?, ?, ?, ?) ON CONFLICT (folded) DO NOTHING RETURNING id",
                (&name, nickname::fold(&name), secret, recovery, time::date()),
            )?;
            Ok(PlayerId(*ids.first().ok_or(RefusalCode::NicknameTaken)?))
        };
        self.writer.run(work).await
    }

    /// Gives the account with this recovery code a new secret and a new code.
    pub(crate) async fn recover(
        &self,
        code: Hash,
        secret: Hash,
        next_code: Hash,
    ) -> Result<PlayerId, RefusalReason> {
        let work = move |db: &Connection| {
            require_unused(db, secret)?;
            let ids = db.column(
                "UPDATE players SET secret_hash = ?, recovery_hash = ? WHERE recovery_hash = ? RETURNING id",
                (secret, next_code, code),
            )?;
            unless_banned(db, *ids.first().ok_or(RefusalCode::WrongCode)?)
        };
        self.writer.run(work).await
    }

    /// Goes by the secret, so that a device whose account has just moved can no longer do it.
    pub(crate) async fn set_recovery_code(&self, secret: Hash, code: Hash) -> Result<(), RefusalReason> {
        let sql = "UPDATE players SET recovery_hash = ? WHERE secret_hash = ?";
        self.writer.run(move |db| require_account(db.run(sql, (code, secret))?)).await
    }

    /// Games stay in the opponents' records, without the name. Returns those whose contacts have changed.
    pub(crate) async fn delete_account(
        &self,
        player: PlayerId,
        secret: Hash,
    ) -> Result<Vec<PlayerId>, RefusalReason> {
        let work = move |db: &Connection| {
            let others = db.column(
                "SELECT other FROM relations WHERE player = ?1 UNION SELECT player FROM relations WHERE other = ?1",
                [player.0],
            )?;
            require_account(db.run("DELETE FROM players WHERE secret_hash = ?", [secret])?)?;
            Ok(others.into_iter().map(PlayerId).collect())
        };
        self.writer.run(work).await
    }
}

fn owner_of(db: &Connection, secret: Hash) -> Result<Option<PlayerId>, Fault> {
    let owner = db.column("SELECT id FROM players WHERE secret_hash = ?", [secret])?.pop();
    owner.map(|id| unless_banned(db, id)).transpose()
}

fn unless_banned(db: &Connection, player: u32) -> Result<PlayerId, Fault> {
    let bans = db.count("SELECT count(*) FROM bans WHERE player = ?", [player])?;
    if bans > 0 { Err(RefusalReason::AccountBanned.into()) } else { Ok(PlayerId(player)) }
}

fn require_unused(db: &Connection, secret: Hash) -> Result<(), Fault> {
    owner_of(db, secret)?.map_or(Ok(()), |_| Err(RefusalCode::AlreadySignedIn.into()))
}

fn require_account(rows_changed: usize) -> Result<(), Fault> {
    if rows_changed == 0 { Err(RefusalCode::NotSignedIn.into()) } else { Ok(()) }
}
