//! The history as CSV. It comes in parts, so that a long one never holds up other commands.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, SecondsFormat};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::rounds::{Cursor, Finished, History, RoundId};
use crate::{Core, Result};

const ROUNDS_A_PART: usize = 2000;
const HEADER: &str = "finished,source,game,level,pieces,seconds_allowed,correct,wrong,accuracy,view_ms,solve_ms,original,answer,day\r\n";
/// A spreadsheet runs a cell that starts with one of these as a formula, and some take the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Serialize, TS)]
#[ts(rename = "MemoryExportPart")]
pub(super) struct Part {
    text: String,
    next: Option<RoundId>,
}

pub(super) fn next_part(core: &Arc<Core>, Cursor { before }: Cursor) -> Result<Part> {
    let History { rounds, next } = core.store.read(|db| History::read(db, before, ROUNDS_A_PART))?;
    let mut text = if before.is_none() { HEADER.to_owned() } else { String::new() };
    text.extend(rounds.iter().map(line));
    Ok(Part { text, next })
}

/// Gives `out` each part in turn.
pub(crate) fn write_history(core: &Arc<Core>, out: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let mut before = None;
    loop {
        let Part { text, next } = next_part(core, Cursor { before })?;
        out(&text)?;
        if next.is_none() {
            return Ok(());
        }
        before = next;
    }
}

fn line(round: &Finished) -> String {
    let finished = DateTime::from_timestamp_millis(round.finished_at);
    let values = [
        json!(finished.map(|time| time.to_rfc3339_opts(SecondsFormat::Secs, true))),
        json!(round.source),
        json!(round.variant),
        json!(round.level),
        json!(round.setting.pieces),
        json!(round.setting.seconds),
        json!(round.correct),
        json!(round.wrong),
        json!(round.accuracy),
        json!(round.view_ms),
        json!(round.solve_ms),
        json!(round.target),
        json!(round.answer),
        json!(NaiveDate::from_epoch_days(round.day).map(|date| date.to_string())),
    ];
    values.map(cell).join(",") + "\r\n"
}

/// The app writes no text that a spreadsheet would run, but a restored backup may hold anything.
fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let is_risky = text.starts_with(FORMULA_STARTS)
                || text.starts_with(|c: char| c.is_whitespace() || c.is_control());
            let guard = if is_risky { "'" } else { "" };
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        }
        number => number.to_string(),
    }
}
