//! Reviews and their puzzles in a backup, where each names its game by its `uid`.

use chatur_rules::{Move, Side};
use rusqlite::types::Value;

use crate::games::GAME_KEYS;
use crate::store::section::{LAST_TIME, Section, is_json, is_named, is_text, up_to};

pub(super) const REVIEWS: Section = Section {
    name: "review",
    rows: || {
        format!(
            "(SELECT game_id AS rowid, uid AS game, reviews.actions, verdicts
              FROM reviews CROSS JOIN {GAME_KEYS} ON id = game_id WHERE is_kept)"
        )
    },
    private: false,
    columns: &[("game", is_text), ("actions", is_json), ("verdicts", is_json)],
    merge: |db, entry| {
        // A review gives way only to one of the game as it stands now.
        let sql = format!(
            "INSERT INTO reviews (game_id, actions, verdicts)
             SELECT id, :actions, :verdicts FROM {GAME_KEYS} WHERE uid = :game
             ON CONFLICT DO UPDATE SET actions = :actions, verdicts = :verdicts
             WHERE actions != :actions AND :actions = (SELECT actions FROM {GAME_KEYS} WHERE uid = :game)"
        );
        entry.run(db, &sql)
    },
};

pub(super) const PUZZLES: Section = Section {
    name: "puzzle",
    rows: || {
        format!(
            "(SELECT puzzle.id AS rowid, uid AS game, fen, side, played, best, streak, due_at
              FROM review_puzzles AS puzzle CROSS JOIN {GAME_KEYS} AS known ON known.id = game_id WHERE is_kept)"
        )
    },
    private: false,
    columns: &[
        ("game", is_text),
        ("fen", is_text),
        ("side", is_named::<Side>),
        ("played", is_move),
        ("best", is_move),
        ("streak", up_to::<{ u32::MAX as i64 }>),
        ("due_at", up_to::<LAST_TIME>),
    ],
    merge: |db, entry| {
        // A puzzle from before the game went another way follows its moves to the copy, with its schedule.
        let follow = format!(
            "UPDATE OR IGNORE review_puzzles SET game_id = (SELECT id FROM {GAME_KEYS} WHERE uid = :game)
             WHERE game_id = (SELECT id FROM {GAME_KEYS} WHERE uid = :parted_from)
             AND fen = :fen AND played = :played"
        );
        entry.run(db, &follow)?;
        let sql = format!(
            "INSERT INTO review_puzzles (game_id, fen, side, played, best, streak, due_at)
             SELECT id, :fen, :side, :played, :best, :streak, :due_at FROM {GAME_KEYS} WHERE uid = :game
             ON CONFLICT DO NOTHING"
        );
        entry.run(db, &sql)
    },
};

fn is_move(value: &Value) -> bool {
    matches!(value, Value::Text(text) if Move::from_uci(text).is_some())
}
