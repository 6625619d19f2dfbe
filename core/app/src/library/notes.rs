//! Variations and comments that the player saves to a game.

use std::sync::Arc;

use chatur_rules::pgn::{NodeId, PgnGame, Step};
use chatur_rules::{Action, Declaration, Game, Variant};
use rusqlite::types::Value;
use serde::Deserialize;
use ts_rs::TS;

use super::imported::Imported;
use super::{Refusal, StoredGame};
use crate::games::{GAME_KEYS, GameId};
use crate::store::Db;
use crate::store::section::{LAST_TIME, Section, is_text, up_to};
use crate::{Core, Error, Result};

const LONGEST_COMMENT: usize = 2_000;
/// In actions.
const LONGEST_LINE: usize = 1_000;
const MOST_LINES: usize = 1_000;
const PASS: &str = "--";

pub(super) const SECTION: Section = Section {
    name: "note",
    rows: || {
        format!(
            "(SELECT note.id AS rowid, uid AS game, line, comment, saved_at
              FROM game_notes AS note CROSS JOIN {GAME_KEYS} AS known ON known.id = game_id WHERE is_kept)"
        )
    },
    private: false,
    columns: &[
        ("game", is_text),
        ("line", |line| matches!(line, Value::Text(text) if text.split(' ').count() <= LONGEST_LINE)),
        (
            "comment",
            |comment| matches!(comment, Value::Text(text) if text.chars().count() <= LONGEST_COMMENT),
        ),
        ("saved_at", up_to::<LAST_TIME>),
    ],
    merge: |db, entry| {
        let sql = format!(
            "INSERT INTO game_notes (game_id, line, comment, saved_at)
             SELECT id, :line, :comment, :saved_at FROM {GAME_KEYS} WHERE uid = :game
             ON CONFLICT DO UPDATE SET comment = :comment, saved_at = :saved_at
             WHERE :comment != '' AND (saved_at < :saved_at OR comment = '')"
        );
        entry.run(db, &sql)
    },
};

/// Each line with its comment, in the order in which they were made.
pub(super) fn load(db: &Db, id: GameId) -> Result<Vec<(String, String)>> {
    let mut select =
        db.prepare_cached("SELECT line, comment FROM game_notes WHERE game_id = ?1 ORDER BY id")?;
    Ok(select.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

/// Returns the line's last node.
pub(super) fn add_line(game: &mut PgnGame, line: &str) -> Result<NodeId> {
    let (mut at_start, mut turns) = (Vec::new(), Vec::<(Step, Vec<Action>)>::new());
    for text in line.split_whitespace() {
        match (text != PASS).then(|| text.parse()).transpose().map_err(Error::bad_request)? {
            None => turns.push((Step::Pass, Vec::new())),
            Some(Action::Move(played)) => turns.push((Step::Move(played), Vec::new())),
            Some(said @ Action::Declare(_, Declaration::StartCount | Declaration::StopCount)) => {
                turns.last_mut().map_or(&mut at_start, |(_, after)| after).push(said);
            }
            Some(_) => return Err(Error::bad_request("a variation has only moves and counts")),
        }
    }
    let is_open = game.main_line().nth(1).is_some() || turns.is_empty();
    if !is_open || at_start.iter().any(|said| !game.nodes()[0].declarations.contains(said)) {
        return Err(Refusal::VariationHasNoPlace.into());
    }
    Ok(game.add_line(&turns)?)
}

/// With no `comment`, any that the line has stays.
fn keep(
    db: &Db,
    (id, game): (GameId, &mut PgnGame),
    actions: &[String],
    comment: Option<&str>,
) -> Result<()> {
    let line = actions.join(" ");
    let lines: i64 = db.query_row(
        "SELECT count(*) FROM game_notes WHERE game_id = ?1 AND line != ?2",
        (id, &line),
        |row| row.get(0),
    )?;
    if line.split(' ').count() > LONGEST_LINE || lines >= MOST_LINES as i64 {
        return Err(Refusal::TooManyNotes { lines: MOST_LINES, plies: LONGEST_LINE }.into());
    }
    if comment.is_some_and(|text| text.chars().count() > LONGEST_COMMENT) {
        return Err(Refusal::CommentTooLong { most: LONGEST_COMMENT }.into());
    }
    add_line(game, &line)?;
    let mut upsert = db.prepare_cached(
        "INSERT INTO game_notes (game_id, line, comment, saved_at) VALUES (?1, ?2, ifnull(?3, ''), ?4)
         ON CONFLICT DO UPDATE SET comment = ?3, saved_at = ?4 WHERE ?3 NOT NULL",
    )?;
    upsert.execute((id, line, comment.map(str::trim), db.time().now_ms()))?;
    Ok(())
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryNote")]
struct Note {
    /// The actions from the game's start.
    line: Vec<String>,
    /// On its last move. An empty one takes the player's comment away.
    #[ts(optional)]
    comment: Option<String>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryNotes")]
pub(super) struct Notes {
    id: GameId,
    notes: Vec<Note>,
}

pub(super) fn save(core: &Arc<Core>, Notes { id, notes }: Notes) -> Result<()> {
    core.store.write(|db| keep_all(db, id, &notes))
}

fn keep_all(db: &Db, id: GameId, notes: &[Note]) -> Result<()> {
    let mut game = StoredGame::load(db, id)?.as_played()?;
    notes.iter().try_for_each(|note| keep(db, (id, &mut game), &note.line, note.comment.as_deref()))
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryLine")]
pub(super) struct Line {
    id: GameId,
    line: Vec<String>,
}

/// Takes away the player's own variation from the line's last move on.
pub(super) fn remove(core: &Arc<Core>, Line { id, line }: Line) -> Result<()> {
    core.store.write(|db| {
        let mut game = StoredGame::load(db, id)?.as_played()?;
        let (given, text) = (game.nodes().len(), line.join(" "));
        let is_own = add_line(&mut game, &text)? >= given;
        let delete = "DELETE FROM game_notes WHERE game_id = ?1 AND (instr(line, ?2 || ' ') = 1 OR (line = ?2 AND ?3))";
        db.execute(delete, (id, &text, is_own))?;
        // The moves before it may have been known only from the lines that have just gone.
        let last_move = line.iter().rposition(|action| !action.contains(':')).unwrap_or(0);
        keep(db, (id, &mut game), &line[..last_move], None)
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryAnalysis")]
pub(super) struct Analysis {
    variant: Variant,
    start: String,
    /// Becomes the game itself.
    actions: Vec<String>,
    notes: Vec<Note>,
}

/// Makes a game of what is on the analysis board.
pub(super) fn save_analysis(
    core: &Arc<Core>,
    Analysis { variant, start, actions, notes }: Analysis,
) -> Result<GameId> {
    if actions.len() > LONGEST_LINE {
        return Err(Refusal::TooManyNotes { lines: MOST_LINES, plies: LONGEST_LINE }.into());
    }
    let actions: Result<Vec<Action>, _> = actions.iter().map(|text| text.parse()).collect();
    let mut game =
        PgnGame::from_actions(Game::from_fen(variant, &start)?, &actions.map_err(Error::bad_request)?)?;
    let now = core.time().now_ms();
    game.set_tag("Event", "Analysis");
    game.set_tag("Date", &core.time().date_at(now).unwrap_or_default().to_string().replace('-', "."));
    core.store.write(|db| {
        let (id, _) = Imported::new(&game).add(db, now)?;
        keep_all(db, id, &notes).map(|()| id)
    })
}
