//! How a backup's game joins the device's. Restoring never takes a move away or leaves one out.
//!
//! Of two states of one game, the longer stands for both if it goes on from the other. If the two have parted
//! ways, the backup's is added as a copy, whose `uid` is the game's own with `@` and a number after it.

use rusqlite::Connection;

use super::entry::Entry;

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

const UNDELETE: &str = "UPDATE games SET deleted_at = NULL WHERE uid = :uid AND deleted_at IS NOT NULL";

/// Leaves the entry's `uid` as that of the row which now holds the game.
pub(super) fn merge(db: &Connection, entry: &mut Entry) -> rusqlite::Result<bool> {
    let stem = entry.text("uid").and_then(|uid| uid.split(COPY_MARK).next()).unwrap_or_default().to_owned();
    entry.set("stem", stem.clone());
    if let Some(uid) = entry.find(db, FIND)? {
        entry.set("uid", uid);
        return Ok(entry.run(db, CONTINUE)? | entry.run(db, UNDELETE)?);
    }
    let mut number = entry.number("updated_at").unwrap_or_default();
    while !entry.run(db, ADD)? {
        entry.set("uid", format!("{stem}{COPY_MARK}{number}"));
        number += 1;
    }
    Ok(true)
}
