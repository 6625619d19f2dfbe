//! Writing a backup in parts, so that neither memory nor the store is held for long.

use std::sync::Arc;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{END, HEADER, VERSION};
use crate::store::section::Section;
use crate::{Core, Result};

/// A part ends with the row that takes it past this size.
const PART_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS)]
#[ts(rename = "BackupCursor")]
pub(super) struct Cursor {
    section: usize,
    after: i64,
}

#[derive(Deserialize, TS)]
#[ts(rename = "BackupPartRequest")]
pub(super) struct PartRequest {
    /// The `next` of the previous part, or null for the first.
    from: Option<Cursor>,
}

#[derive(Serialize, TS)]
#[ts(rename = "BackupPart")]
pub(super) struct Part {
    pub(super) text: String,
    /// Null after the last part.
    pub(super) next: Option<Cursor>,
}

pub(super) fn next_part(core: &Arc<Core>, PartRequest { from }: PartRequest) -> Result<Part> {
    part(core, from, false)
}

/// Gives `out` each part of the backup that a player saves.
pub(crate) fn write_backup(core: &Core, out: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let mut from = None;
    loop {
        let Part { text, next } = part(core, from, false)?;
        out(&text)?;
        if next.is_none() {
            return Ok(());
        }
        from = next;
    }
}

pub(super) fn part(core: &Core, from: Option<Cursor>, with_private: bool) -> Result<Part> {
    let mut text = if from.is_none() { header(core) } else { String::new() };
    let mut cursor = from.unwrap_or_default();
    while let Some(section) = core.api.sections.get(cursor.section) {
        if with_private || !section.private {
            let is_whole =
                core.store.read(|db| Ok(write_rows(db, section, &mut cursor.after, &mut text)?))?;
            if !is_whole {
                return Ok(Part { text, next: Some(cursor) });
            }
        }
        cursor = Cursor { section: cursor.section + 1, after: 0 };
    }
    Ok(Part { text: format!("{text}{{\"type\":\"{END}\"}}\n"), next: None })
}

pub(super) fn header(core: &Core) -> String {
    format!("{{\"type\":\"{HEADER}\",\"version\":{VERSION},\"made_at\":{}}}\n", core.time().now_ms())
}

/// Appends the rows beyond `after`, and moves it on with each, so that those before a fault are kept.
/// Returns whether that was all of them.
pub(super) fn write_rows(
    db: &Connection,
    section: &Section,
    after: &mut i64,
    text: &mut String,
) -> rusqlite::Result<bool> {
    let (name, rows) = (section.name, (section.rows)());
    let fields: String =
        section.columns.iter().map(|(column, _)| format!(", '{column}', {column}")).collect();
    let mut select = db.prepare_cached(&format!(
        "SELECT rowid, json_object('type', '{name}'{fields}) FROM {rows} WHERE rowid > ?1 ORDER BY rowid"
    ))?;
    let mut rows = select.query([*after])?;
    while let Some(row) = rows.next()? {
        *after = row.get::<_, i64>(0)?.max(*after);
        text.push_str(&String::from_utf8_lossy(row.get_ref(1)?.as_bytes()?));
        text.push('\n');
        if text.len() >= PART_BYTES {
            return Ok(false);
        }
    }
    Ok(true)
}
