//! A feature's part of a backup: what it holds of a table, what a value must be to come back in, and how it
//! joins what is there.

use rusqlite::Connection;
use rusqlite::types::{FromSql, Value};
use serde::de::{DeserializeOwned, IgnoredAny};

use super::{Entry, Name};

/// The end of the year 9999, in milliseconds since 1970.
pub(crate) const LAST_TIME: i64 = 253_402_300_799_999;
/// For anything but a record, a review or a setting.
const LONGEST_TEXT: usize = 2048;

pub(crate) struct Section {
    /// The `type` of its entries.
    pub(crate) name: &'static str,
    /// A table or a query that has the columns and a `rowid`.
    pub(crate) rows: fn() -> String,
    /// It holds secrets, so it is only in the backups that stay on the device.
    pub(crate) private: bool,
    pub(crate) columns: &'static [(&'static str, Check)],
    /// Returns whether anything changed.
    pub(crate) merge: fn(&Connection, &mut Entry) -> rusqlite::Result<bool>,
}

/// One row with a value that the app cannot read would spoil every list that it is in.
type Check = fn(&Value) -> bool;

pub(crate) fn is_null(value: &Value) -> bool {
    *value == Value::Null
}

pub(crate) fn up_to<const MOST: i64>(value: &Value) -> bool {
    matches!(value, Value::Integer(number) if (0..=MOST).contains(number))
}

pub(crate) fn is_text(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.len() <= LONGEST_TEXT)
}

pub(crate) fn is_json(value: &Value) -> bool {
    matches!(value, Value::Text(text) if serde_json::from_str::<IgnoredAny>(text).is_ok())
}

pub(crate) fn is_named<T: DeserializeOwned>(value: &Value) -> bool {
    Name::<T>::column_result(value.into()).is_ok()
}
