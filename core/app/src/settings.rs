//! What the player can choose on the settings screen.

use std::sync::Arc;

use chatur_rules::{Notation, Variant};
use rusqlite::types::Value;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::Api;
use crate::store::section::{Section, is_json, is_text};
use crate::store::{Db, preferences};
use crate::{Core, Result};

pub(crate) const KEY: &str = "settings";

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Language {
    En,
    Th,
    Fil,
    Es,
    Hi,
    Hr,
}

impl Language {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Th => "th",
            Language::Fil => "fil",
            Language::Es => "es",
            Language::Hi => "hi",
            Language::Hr => "hr",
        }
    }
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum MakrukPieces {
    Thai,
    ChessShaped,
}

/// A field missing from what was stored takes its default, so adding one needs no migration.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    theme: Theme,
    sound: bool,
    haptics: bool,
    coordinates: bool,
    confirm_chess: bool,
    confirm_makruk: bool,
    confirm_cards: bool,
    premoves: bool,
    /// Whether a coached game marks what is threatened. Left out, it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    threats: Option<bool>,
    makruk_pieces: MakrukPieces,
    notation: Notation,
    #[serde(flatten)]
    extras: Extras,
}

/// Each is left out until the player has chosen it. Boards and sets go by the UI's names, as it alone knows them.
#[derive(Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[ts(optional_fields)]
struct Extras {
    #[serde(skip_serializing_if = "Option::is_none")]
    chess_board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    makruk_board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chess_set: Option<String>,
    /// Which Thai set, unless `makrukPieces` asks for chess-shaped ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    makruk_set: Option<String>,
    /// Without it, `san` is only the default, and gives way to Thai when the app is in Thai.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation_chosen: Option<bool>,
    /// Two people sit on opposite sides of the device.
    #[serde(skip_serializing_if = "Option::is_none")]
    face_to_face: Option<bool>,
    /// Screens that have both games open on this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_game: Option<Variant>,
    /// Quick games and challenges are not rated.
    #[serde(skip_serializing_if = "Option::is_none")]
    casual_games: Option<bool>,
    /// What opponents say is not shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    mute_phrases: Option<bool>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::System,
            sound: true,
            haptics: true,
            coordinates: true,
            confirm_chess: false,
            confirm_makruk: true,
            confirm_cards: true,
            premoves: true,
            threats: None,
            makruk_pieces: MakrukPieces::Thai,
            notation: Notation::San,
            extras: Extras::default(),
        }
    }
}

/// With the settings go the choices that each screen remembers.
pub(crate) const SECTION: Section = Section {
    name: "setting",
    rows: || {
        "(SELECT rowid AS rowid, * FROM preferences WHERE key != 'resume' AND key NOT GLOB 'device.*')".into()
    },
    private: false,
    columns: &[("key", is_shared_key), ("value", is_json)],
    merge: |db, entry| {
        let sql = "INSERT INTO preferences (key, value) VALUES (:key, :value)
                   ON CONFLICT DO UPDATE SET value = :value WHERE :overwrite AND value != :value";
        entry.run(db, sql)
    },
};

fn is_shared_key(value: &Value) -> bool {
    is_text(value) && !matches!(value, Value::Text(key) if key == "resume" || key.starts_with("device."))
}

pub(crate) fn register(api: &mut Api) {
    api.back_up(&SECTION);
    api.command("settings.save", save);
}

pub(crate) fn load(db: &Db) -> Result<Settings> {
    preferences::get(db, KEY)
}

fn save(core: &Arc<Core>, settings: Settings) -> Result<Settings> {
    core.store.write(|db| preferences::set(db, KEY, &settings))?;
    Ok(settings)
}
