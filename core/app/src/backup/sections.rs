//! What a backup holds of each table, what a value must be to come back in, and how it joins what is there.

use chatur_rules::memory::Level;
use chatur_rules::{Move, Reason, Side, Variant};
use rusqlite::Connection;
use rusqlite::types::{FromSql, Value};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::entry::Entry;
use crate::games::{GameKind, GameResult, Mode};
use crate::memory::Source;
use crate::store::Name;

/// The end of the year 9999, in milliseconds since 1970.
const LAST_TIME: i64 = 253_402_300_799_999;
const LAST_DAY: i64 = LAST_TIME / 86_400_000;
/// For anything but a record, a review or a setting.
const LONGEST_TEXT: usize = 2048;

pub(super) struct Section {
    /// The `type` of its entries.
    pub(super) name: &'static str,
    /// A table or a query that has the columns and a `rowid`.
    pub(super) rows: &'static str,
    /// It holds secrets, so it is only in the backups that stay on the device.
    pub(super) private: bool,
    pub(super) columns: &'static [(&'static str, Check)],
    /// Returns whether anything changed.
    pub(super) merge: fn(&Connection, &mut Entry) -> rusqlite::Result<bool>,
}

/// One row with a value that the app cannot read would spoil every list that it is in.
type Check = fn(&Value) -> bool;

/// In the order of the file. Reviews and puzzles follow the games that they belong to.
pub(super) const SECTIONS: &[Section] = &[SETTINGS, PROGRESS, GAMES, REVIEWS, PUZZLES, ROUNDS, ACCOUNTS];

pub(super) const SETTINGS: Section = Section {
    name: "setting",
    rows: "(SELECT rowid AS rowid, * FROM preferences WHERE key != 'resume' AND key NOT GLOB 'device.*')",
    private: false,
    columns: &[("key", is_shared_key), ("value", is_json)],
    merge: |db, entry| {
        let sql = "INSERT INTO preferences (key, value) VALUES (:key, :value)
                   ON CONFLICT DO UPDATE SET value = :value WHERE :overwrite AND value != :value";
        entry.run(db, sql)
    },
};

const PROGRESS: Section = Section {
    name: "progress",
    rows: "practice_progress",
    private: false,
    columns: &[("key", is_text), ("completed_at", up_to::<LAST_TIME>)],
    merge: |db, entry| {
        let sql = "INSERT INTO practice_progress (key, completed_at) VALUES (:key, :completed_at)
                   ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};

pub(super) const GAMES: Section = Section {
    name: "game",
    rows: "(SELECT rowid AS rowid, * FROM games NOT INDEXED WHERE deleted_at IS NULL)",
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
    merge: super::games::merge,
};

const REVIEWS: Section = Section {
    name: "review",
    rows: "(SELECT game_id AS rowid, uid AS game, actions, verdicts
            FROM reviews CROSS JOIN games ON id = game_id WHERE deleted_at IS NULL)",
    private: false,
    columns: &[("game", is_text), ("actions", is_json), ("verdicts", is_json)],
    merge: |db, entry| {
        // A review gives way only to one of the game as it stands now.
        let sql = "INSERT INTO reviews (game_id, actions, verdicts)
                   SELECT id, :actions, :verdicts FROM games WHERE uid = :game
                   ON CONFLICT DO UPDATE SET actions = :actions, verdicts = :verdicts
                   WHERE actions != :actions AND :actions =
                         (SELECT record -> 'actions' FROM games WHERE uid = :game AND json_valid(record))";
        entry.run(db, sql)
    },
};

const PUZZLES: Section = Section {
    name: "puzzle",
    rows: "(SELECT puzzle.id AS rowid, uid AS game, fen, puzzle.side, played, best, streak, due_at
            FROM review_puzzles AS puzzle CROSS JOIN games ON games.id = game_id WHERE deleted_at IS NULL)",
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
        let follow = "UPDATE OR IGNORE review_puzzles SET game_id = (SELECT id FROM games WHERE uid = :game)
                      WHERE game_id = (SELECT id FROM games WHERE uid = :parted_from)
                      AND fen = :fen AND played = :played";
        entry.run(db, follow)?;
        let sql = "INSERT INTO review_puzzles (game_id, fen, side, played, best, streak, due_at)
                   SELECT id, :fen, :side, :played, :best, :streak, :due_at FROM games WHERE uid = :game
                   ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};

pub(super) const ROUNDS: Section = Section {
    name: "round",
    rows: "memory_rounds",
    private: false,
    columns: &[
        ("uid", is_text),
        ("source", is_named::<Source>),
        ("variant", is_named::<Variant>),
        ("level", |level| is_null(level) || is_named::<Level>(level)),
        ("pieces", up_to::<64>),
        ("seconds", up_to::<86_400>),
        ("target", is_text),
        ("answer", is_text),
        ("correct", up_to::<64>),
        ("wrong", up_to::<128>),
        ("accuracy", up_to::<100>),
        ("view_ms", |time| is_null(time) || up_to::<LAST_TIME>(time)),
        ("solve_ms", |time| is_null(time) || up_to::<LAST_TIME>(time)),
        ("day", up_to::<LAST_DAY>),
        ("finished_at", up_to::<LAST_TIME>),
    ],
    merge: |db, entry| {
        let sql = "INSERT INTO memory_rounds (uid, source, variant, level, pieces, seconds, target, answer,
                                              correct, wrong, accuracy, view_ms, solve_ms, day, finished_at)
                   VALUES (:uid, :source, :variant, :level, :pieces, :seconds, :target, :answer,
                           :correct, :wrong, :accuracy, :view_ms, :solve_ms, :day, :finished_at)
                   ON CONFLICT (uid) DO NOTHING";
        entry.run(db, sql)
    },
};

const ACCOUNTS: Section = Section {
    name: "account",
    rows: "online_servers",
    private: true,
    columns: &[
        ("address", is_text),
        ("secret", is_text),
        ("nickname", |name| is_null(name) || is_text(name)),
        ("used_at", up_to::<LAST_TIME>),
    ],
    merge: |db, entry| {
        let sql = "INSERT INTO online_servers (address, secret, nickname, used_at)
                   VALUES (:address, :secret, :nickname, :used_at) ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};

fn is_null(value: &Value) -> bool {
    *value == Value::Null
}

fn up_to<const MOST: i64>(value: &Value) -> bool {
    matches!(value, Value::Integer(number) if (0..=MOST).contains(number))
}

fn is_text(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.len() <= LONGEST_TEXT)
}

fn is_shared_key(value: &Value) -> bool {
    is_text(value) && !matches!(value, Value::Text(key) if key == "resume" || key.starts_with("device."))
}

fn is_move(value: &Value) -> bool {
    matches!(value, Value::Text(text) if Move::from_uci(text).is_some())
}

fn is_json(value: &Value) -> bool {
    matches!(value, Value::Text(text) if serde_json::from_str::<IgnoredAny>(text).is_ok())
}

fn is_named<T: DeserializeOwned>(value: &Value) -> bool {
    Name::<T>::column_result(value.into()).is_ok()
}
