//! Pages of the list of games.

use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::facts::Outline;
use super::filter::{Condition, Filter};
use super::{GameId, Summary};
use crate::Result;
use crate::store::Db;

const LONGEST_PAGE: u32 = 200;

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryPageRequest")]
pub(crate) struct PageRequest {
    pub filter: Filter,
    offset: u32,
    limit: u32,
}

#[derive(Serialize, TS)]
#[ts(rename = "LibraryPage")]
pub(crate) struct Page {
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
    opening: Option<&'static str>,
    coached: bool,
}

pub(crate) fn page(db: &Db, PageRequest { filter, offset, limit }: PageRequest) -> Result<Page> {
    let condition = filter.condition();
    let Condition { sql, order, .. } = &condition;
    // The inner query skips rows in the index alone, which is what keeps a far page quick.
    let select = format!(
        "SELECT {}, record FROM games
         WHERE id IN (SELECT id FROM games WHERE {sql} ORDER BY {order} LIMIT {} OFFSET {offset})
         ORDER BY {order}",
        Summary::COLUMNS,
        limit.min(LONGEST_PAGE),
    );
    let entry = |row: &Row<'_>| {
        let (summary, outline) =
            (Summary::from_row(row)?, Outline::read(row.get_ref("record")?.as_str().unwrap_or_default()));
        let opening = outline.opening(summary.header.kind, summary.header.side);
        Ok(Entry { summary, opening, event: outline.event, date: outline.date, coached: outline.coached })
    };
    let count = format!("SELECT count(*) FROM games WHERE {sql}");
    let total = db.query_row(&count, condition.params(), |row| row.get(0))?;
    let games = db.prepare(&select)?.query_map(condition.params(), entry)?.collect::<Result<_, _>>()?;
    Ok(Page { total, games })
}

/// Every game that the filter lets through, in the order of the list.
pub(crate) fn ids(db: &Db, filter: &Filter) -> Result<Vec<GameId>> {
    let condition = filter.condition();
    let Condition { sql, order, .. } = &condition;
    let mut select = db.prepare(&format!("SELECT id FROM games WHERE {sql} ORDER BY {order}"))?;
    Ok(select.query_map(condition.params(), |row| row.get(0))?.collect::<Result<_, _>>()?)
}
