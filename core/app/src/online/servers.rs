//! The saved servers, each with its secret and whatever must outlive the app.

use std::collections::BTreeMap;
use std::sync::Arc;

use chatur_protocol::Secret;
use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::fair_play;
use super::link::Link;
use super::pending::Pending;
use crate::api::NoArgs;
use crate::store::section::{LAST_TIME, Section, is_null, is_text, up_to};
use crate::store::{Db, Json, preferences};
use crate::{Core, Result};

/// Stands in for the address of the server inside this app, which changes with the network.
/// No typed address reads as this.
pub(super) const THIS_DEVICE: &str = "this device";

const REVISIONS_KEY: &str = "device.serverRevisions";

pub(super) const SECTION: Section = Section {
    name: "account",
    rows: || "online_servers".into(),
    private: true,
    columns: &[
        ("address", is_text),
        ("secret", is_text),
        ("nickname", |name| is_null(name) || is_text(name)),
        ("used_at", up_to::<LAST_TIME>),
    ],
    merge: |db, entry| {
        let sql = "INSERT INTO online_servers (address, secret, nickname, used_at)
                   VALUES (:address, :secret, :nickname, :used_at) ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};

#[derive(Serialize, TS)]
#[ts(rename = "OnlineServer")]
pub(super) struct SavedServer {
    /// `None` for the server on this device.
    address: Option<String>,
    nickname: Option<String>,
    /// The player was in a room there when last connected.
    seated: bool,
    /// The server's, of the protocol, when last connected.
    revision: Option<u32>,
}

type Revisions = BTreeMap<String, u32>;

/// What the device knows of a server before it connects.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Kept {
    pub(super) nickname: Option<String>,
    pub(super) seated: bool,
    pub(super) pending: Option<Pending>,
    /// Until then a game may be going on there.
    pub(super) live_until: Option<i64>,
}

/// The latest first.
pub(super) fn list(core: &Arc<Core>, _: NoArgs) -> Result<Vec<SavedServer>> {
    core.store.read(|db| {
        let revisions: Revisions = preferences::get(db, REVISIONS_KEY)?;
        let read = |row: &Row<'_>| {
            let key: String = row.get(0)?;
            let (revision, address) =
                (revisions.get(&key).copied(), Some(key).filter(|key| key != THIS_DEVICE));
            Ok(SavedServer { address, nickname: row.get(1)?, seated: row.get(2)?, revision })
        };
        let mut select =
            db.prepare_cached("SELECT address, nickname, seated FROM online_servers ORDER BY used_at DESC")?;
        Ok(select.query_map([], read)?.collect::<Result<_, _>>()?)
    })
}

/// A server that is not saved gets a new secret, which [`remember`] keeps once the server has answered.
pub(super) fn load(db: &Db, key: &str) -> Result<(Secret, Kept)> {
    let live_until = fair_play::load(db, key)?;
    let read = |row: &Row<'_>| {
        // An action that cannot be read is given up, as the player can simply make it again.
        let pending = row.get::<_, Json<Pending>>(3).ok().map(|json| json.0);
        Ok((Secret(row.get(0)?), Kept { nickname: row.get(1)?, seated: row.get(2)?, pending, live_until }))
    };
    let sql = "SELECT secret, nickname, seated, pending FROM online_servers WHERE address = ?1";
    Ok(db.query_row(sql, [key], read).optional()?.unwrap_or_else(|| (Secret::random(), Kept::default())))
}

pub(super) fn remember(db: &Db, key: &str, secret: &Secret, revision: u32) -> Result<()> {
    db.execute(
        "INSERT INTO online_servers (address, secret, used_at) VALUES (?1, ?2, ?3)
         ON CONFLICT (address) DO UPDATE SET used_at = ?3",
        (key, &secret.0, db.time().now_ms()),
    )?;
    set_revision(db, key, Some(revision))
}

fn set_revision(db: &Db, key: &str, revision: Option<u32>) -> Result<()> {
    let mut revisions: Revisions = preferences::get(db, REVISIONS_KEY)?;
    revisions.remove(key);
    revisions.extend(revision.map(|revision| (key.to_owned(), revision)));
    preferences::set(db, REVISIONS_KEY, &revisions)
}

pub(super) fn keep(db: &Db, key: &str, kept: &Kept) -> Result<()> {
    db.prepare_cached(
        "UPDATE online_servers SET nickname = ?2, seated = ?3, pending = ?4 WHERE address = ?1",
    )?
    .execute((key, &kept.nickname, kept.seated, kept.pending.as_ref().map(Json)))?;
    fair_play::keep(db, key, kept.live_until)
}

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineServerRef")]
pub(super) struct ServerRef {
    address: String,
}

pub(super) fn forget(core: &Arc<Core>, ServerRef { address }: ServerRef) -> Result<()> {
    refuse_in_use(core, &address)?;
    core.store.write(|db| {
        db.execute("DELETE FROM online_servers WHERE address = ?1", [&address])?;
        set_revision(db, &address, None)
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineReaddress")]
pub(super) struct Readdress {
    address: String,
    /// An address or a link.
    to: String,
}

/// Keeps the account on a server that has moved, as a friend's phone does from one network to the next.
pub(super) fn readdress(core: &Arc<Core>, Readdress { address, to }: Readdress) -> Result<()> {
    let to = Link::parse(&to)?.server.to_string();
    refuse_in_use(core, &address)?;
    refuse_in_use(core, &to)?;
    core.store.write(|db| {
        db.execute(
            "DELETE FROM online_servers WHERE address = ?2 AND ?1 != ?2 AND nickname IS NULL",
            (&address, &to),
        )?;
        match db
            .execute("UPDATE OR IGNORE online_servers SET address = ?2 WHERE address = ?1", (&address, &to))?
        {
            0 => Err(Refusal::AddressTaken.into()),
            _ => set_revision(db, &address, None),
        }
    })
}

fn refuse_in_use(core: &Core, key: &str) -> Result<()> {
    match core.online.session() {
        Some(session) if session.key == key => Err(Refusal::ServerInUse.into()),
        _ => Ok(()),
    }
}
