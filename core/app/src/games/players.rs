//! Players' names: those typed on this device, and those in imported games, of which one side may be the player's.

use chatur_rules::Side;

use super::Refusal;
use crate::Result;
use crate::store::Db;

const IMPORTED: &str = "mode = 'imported' AND ifnull(deleted_at, 0) = 0";

const LONGEST_NAME: usize = 24;

/// A name as someone typed it, on one line and trimmed. A blank one is no name.
pub(crate) fn tidy_name(typed: Option<&str>) -> Result<Option<String>> {
    let words = typed.unwrap_or_default().split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > LONGEST_NAME {
        return Err(Refusal::NameTooLong { most: LONGEST_NAME }.into());
    }
    Ok((!name.is_empty()).then_some(name))
}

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
