//! The names in imported games, and which side of them is the player's.

use chatur_rules::Side;

use crate::Result;
use crate::store::Db;

const IMPORTED: &str = "mode = 'imported' AND ifnull(deleted_at, 0) = 0";

/// Each name with its number of games, the most first.
pub(crate) fn most_named(db: &Db) -> Result<Vec<(String, u32)>> {
    let mut select = db.prepare(&format!(
        "SELECT name, count(*) FROM (SELECT white AS name FROM games WHERE {IMPORTED}
                                     UNION ALL SELECT black FROM games WHERE {IMPORTED})
         WHERE name NOT NULL GROUP BY name ORDER BY count(*) DESC, name"
    ))?;
    Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Makes the imported games of `name` the player's own, or nobody's. Deleted ones too, as they may come back.
pub(crate) fn claim(db: &Db, name: &str, is_own: bool) -> Result<()> {
    for side in Side::ALL.map(Side::id) {
        let (from, to) = if is_own { (None, Some(side)) } else { (Some(side), None) };
        let update =
            format!("UPDATE games SET side = ?3 WHERE mode = 'imported' AND {side} = ?1 AND side IS ?2");
        db.execute(&update, (name, from, to))?;
    }
    Ok(())
}
