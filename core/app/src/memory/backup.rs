//! Finished rounds in a backup.

use chatur_rules::Variant;
use chatur_rules::memory::Level;

use super::round::Source;
use super::training::Drill;
use crate::store::section::{LAST_TIME, Section, is_named, is_null, is_text, up_to};

const LAST_DAY: i64 = LAST_TIME / 86_400_000;

pub(crate) const SECTION: Section = Section {
    name: "round",
    rows: || "memory_rounds".into(),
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

pub(super) const DRILLS: Section = Section {
    name: "drill",
    rows: || "memory_training".into(),
    private: false,
    columns: &[
        ("uid", is_text),
        ("drill", is_named::<Drill>),
        ("given", |given| is_null(given) || is_text(given)),
    ],
    merge: |db, entry| {
        let sql = "INSERT INTO memory_training (uid, drill, given) VALUES (:uid, :drill, :given) ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};
