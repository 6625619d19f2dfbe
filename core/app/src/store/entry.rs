//! One line of a backup: a flat JSON object. Nothing nested is read, so no line can take much memory.

use std::fmt;

use rusqlite::types::Value;
use rusqlite::{CachedStatement, Connection};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

const MOST_FIELDS: usize = 64;

pub(crate) struct Entry(Vec<(String, Value)>);

impl Entry {
    pub(crate) fn parse(line: &[u8]) -> Option<Entry> {
        serde_json::from_slice(line).ok()
    }

    /// A missing field is null.
    pub(crate) fn get(&self, name: &str) -> &Value {
        self.0.iter().rfind(|(key, _)| key == name).map_or(&Value::Null, |(_, value)| value)
    }

    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        if let Value::Text(text) = self.get(name) { Some(text) } else { None }
    }

    pub(crate) fn number(&self, name: &str) -> Option<i64> {
        if let Value::Integer(number) = self.get(name) { Some(*number) } else { None }
    }

    pub(crate) fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.0.push((name.to_owned(), value.into()));
    }

    /// Runs `sql` with each `:name` bound to that field. Returns whether it changed a row.
    pub(crate) fn run(&self, db: &Connection, sql: &str) -> rusqlite::Result<bool> {
        Ok(self.bind(db, sql)?.raw_execute()? > 0)
    }

    /// The first value that `sql` selects, with its parameters bound in the same way.
    pub(crate) fn find(&self, db: &Connection, sql: &str) -> rusqlite::Result<Option<String>> {
        self.bind(db, sql)?.raw_query().next()?.map(|row| row.get(0)).transpose()
    }

    fn bind<'db>(&self, db: &'db Connection, sql: &str) -> rusqlite::Result<CachedStatement<'db>> {
        let mut statement = db.prepare_cached(sql)?;
        for index in 1..=statement.parameter_count() {
            let value = self.get(statement.parameter_name(index).unwrap_or_default().trim_start_matches(':'));
            statement.raw_bind_parameter(index, value)?;
        }
        Ok(statement)
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Entry, D::Error> {
        deserializer.deserialize_map(Entry(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entry {
    type Value = Entry;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a flat object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Entry, A::Error> {
        while let Some((name, Field(value))) = fields.next_entry()? {
            if self.0.len() == MOST_FIELDS {
                return Err(Error::invalid_length(MOST_FIELDS + 1, &self));
            }
            self.0.push((name, value));
        }
        Ok(self)
    }
}

struct Field(Value);

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
        deserializer.deserialize_any(FieldVisitor).map(Field)
    }
}

struct FieldVisitor;

impl Visitor<'_> for FieldVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("text, a whole number or null")
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Value, E> {
        i64::try_from(number).map(Value::from).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(text.to_owned().into())
    }
}
