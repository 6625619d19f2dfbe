//! Pages of the list of games.

use std::sync::Arc;

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::filter::{Condition, EVENT, Filter};
use crate::games::Summary;
use crate::{Core, Result};

const LONGEST_PAGE: u32 = 200;

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryPageRequest")]
pub(super) struct PageRequest {
    filter: Filter,
    offset: u32,
    limit: u32,
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryPage")]
pub(super) struct Page {
    /// How many games the filter lets through.
    total: u32,
    games: Vec<Entry>,
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryEntry")]
struct Entry {
    #[serde(flatten)]
    summary: Summary,
    /// From the tags of an imported game, like the date.
    event: Option<String>,
    date: Option<String>,
}

pub(super) fn page(core: &Arc<Core>, PageRequest { filter, offset, limit }: PageRequest) -> Result<Page> {
    let condition = filter.condition();
    let Condition { sql, order, .. } = &condition;
    // The inner query skips rows in the index alone, which is what keeps a far page quick.
    let select = format!(
        "SELECT {}, {EVENT} AS event, iif(json_valid(record), record ->> 'date', NULL) AS date FROM games
         WHERE id IN (SELECT id FROM games WHERE {sql} ORDER BY {order} LIMIT {} OFFSET {offset})
         ORDER BY {order}",
        Summary::COLUMNS,
        limit.min(LONGEST_PAGE),
    );
    let entry = |row: &Row<'_>| {
        Ok(Entry { summary: Summary::from_row(row)?, event: row.get("event")?, date: row.get("date")? })
    };
    core.store.read(|db| {
        let count = format!("SELECT count(*) FROM games WHERE {sql}");
        let total = db.query_row(&count, condition.params(), |row| row.get(0))?;
        let games = db.prepare(&select)?.query_map(condition.params(), entry)?.collect::<Result<_, _>>()?;
        Ok(Page { total, games })
    })
}
