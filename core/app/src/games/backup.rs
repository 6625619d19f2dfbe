//! How a backup's game joins the device's. Restoring never takes a move away or leaves one out.
//!
//! Of two states of one game, the longer stands for both if it goes on from the other. If the two have parted
//! ways, the backup's is added as a copy, whose `uid` is the game's own with `@` and a number after it.

use chatur_rules::{Reason, Side};
use rusqlite::Connection;

use super::{GameKind, GameResult, Mode};
use crate::store::Entry;
use crate::store::section::{LAST_TIME, Section, is_json, is_named, is_null, is_text, up_to};

pub(crate) const SECTION: Section = Section {
    name: "game",
    // A damaged database is read through this too, and its indexes are no more to be trusted than the rest.
    rows: || "(SELECT rowid AS rowid, * FROM games NOT INDEXED WHERE deleted_at IS NULL)".into(),
    private: false,
    columns: &[
        ("uid", is_text),
        ("kind", is_named::<GameKind>),
        ("mode", is_named::<Mode>),
        ("level", |level| is_null(level) || up_to::<255>(level)),
        ("side", |side| is_null(side) || is_named::<Side>(side)),
        ("white", |name| is_null(name) || is_text(name)),
        ("black", |name| is_null(name) || is_text(name)),
        ("result", |result| is_null(result) || is_named::<GameResult>(result)),
        ("reason", |reason| is_null(reason) || is_named::<Reason>(reason)),
        ("plies", up_to::<{ u32::MAX as i64 }>),
        ("picture", is_text),
        ("created_at", up_to::<LAST_TIME>),
        ("updated_at", up_to::<LAST_TIME>),
        ("record", is_json),
    ],
    merge,
};

const COPY_MARK: char = '@';

/// The game or the copy of it that has the same moves, or else one that has not parted from them. Two lines of
/// one backup are two games unless their moves are the same, so a row that this restore added is passed over.
const FIND: &str = "
    WITH states AS (
      SELECT id, uid, deleted_at, iif(json_valid(record), record -> 'actions') AS ours, :record -> 'actions' AS theirs,
             record = :record AS is_identical
      FROM games WHERE uid = :stem OR uid BETWEEN :stem || '@' AND :stem || '@:'
    )
    SELECT uid FROM states
    WHERE is_identical OR ours = theirs OR ((uid = :uid OR id <= :last_id_before)
          AND (instr(ours, rtrim(theirs, ']')) = 1 OR instr(theirs, rtrim(ours, ']')) = 1))
    ORDER BY ours IS NOT theirs, deleted_at NOT NULL, uid != :uid, id LIMIT 1";

const ADD: &str = "
    INSERT INTO games (uid, kind, mode, level, side, white, black, result, reason, plies, picture,
                       created_at, updated_at, record)
    VALUES (:uid, :kind, :mode, :level, :side, :white, :black, :result, :reason, :plies, :picture,
            :created_at, :updated_at, :record)
    ON CONFLICT (uid) DO NOTHING";

/// With the same moves, the later state has the right clocks. A backup that only fills gaps in newer data
/// leaves an undo standing.
const CONTINUE: &str = "
    UPDATE games SET result = :result, reason = :reason, plies = :plies, picture = :picture,
                     updated_at = max(updated_at, :updated_at), record = :record
    WHERE uid = :uid AND record != :record
    AND CASE sign(json_array_length(:record, '$.actions') - json_array_length(record, '$.actions'))
        WHEN 1 THEN :overwrite OR updated_at < :updated_at WHEN 0 THEN updated_at < :updated_at END";

/// An imported game that the backup knows to be the player's own.
const CLAIM: &str = "UPDATE games SET side = :side WHERE uid = :uid AND mode = 'imported' AND side IS NULL AND :side NOT NULL";

const UNDELETE: &str = "UPDATE games SET deleted_at = NULL WHERE uid = :uid AND deleted_at IS NOT NULL";

/// Leaves the entry's `uid` as that of the row which now holds the game.
fn merge(db: &Connection, entry: &mut Entry) -> rusqlite::Result<bool> {
    let stem = entry.text("uid").and_then(|uid| uid.split(COPY_MARK).next()).unwrap_or_default().to_owned();
    entry.set("stem", stem.clone());
    if let Some(uid) = entry.find(db, FIND)? {
        entry.set("uid", uid);
        return Ok(entry.run(db, CONTINUE)? | entry.run(db, CLAIM)? | entry.run(db, UNDELETE)?);
    }
    let mut number = entry.number("updated_at").unwrap_or_default();
    while !entry.run(db, ADD)? {
        entry.set("uid", format!("{stem}{COPY_MARK}{number}"));
        number += 1;
    }
    Ok(true)
}
