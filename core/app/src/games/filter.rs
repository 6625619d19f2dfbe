//! Which games a list, an export or a deletion is about.

use chatur_rules::Side;
use rusqlite::ToSql;
use serde::Deserialize;
use serde_json::json;
use ts_rs::TS;

use super::titles::Titles;
use super::{GameId, GameKind, Mode};
use crate::store::Name;

/// Both as the index spells them, or the index would not be used.
const KEPT: &str = "ifnull(deleted_at, 0) = 0";
const EVENT: &str = "iif(json_valid(record), record ->> 'event', NULL)";
/// Longer than any name.
const LONGEST_SEARCH: usize = 100;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "LibraryOutcome")]
enum Outcome {
    /// By this device's player, as is `Lost`.
    Won,
    Lost,
    Drawn,
    WhiteWon,
    BlackWon,
    InProgress,
}

/// A misspelt field is refused, as without it a deletion would take every game.
#[derive(Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "LibraryFilter", optional_fields)]
pub(crate) struct Filter {
    id: Option<GameId>,
    kind: Option<GameKind>,
    mode: Option<Mode>,
    level: Option<u8>,
    side: Option<Side>,
    outcome: Option<Outcome>,
    /// Words that must each be in a player's name, the event's, the opening's, or the game's title.
    search: Option<String>,
    /// The titles on the screen, for the search. By default they are the English ones.
    titles: Option<Titles>,
    /// The opening's name, up to any colon.
    opening: Option<String>,
    /// Deleted games, in place of the others.
    deleted: Option<bool>,
}

/// A condition on the `games` table, and the values of its parameters.
pub(super) struct Condition {
    pub sql: String,
    pub values: Vec<Box<dyn ToSql>>,
    /// Newest first, but the games of one import in the order of their file.
    pub order: &'static str,
}

impl Filter {
    pub(crate) fn reads_facts(&self) -> bool {
        self.opening.is_some() || self.search.as_ref().is_some_and(|search| !search.trim().is_empty())
    }

    pub(super) fn condition(&self) -> Condition {
        let (sql, order) = match self.deleted {
            Some(true) => ("deleted_at > 0", "deleted_at DESC, updated_at DESC, id"),
            _ => (KEPT, "updated_at DESC, id"),
        };
        let mut condition = Condition { sql: sql.to_owned(), values: Vec::new(), order };
        condition.equal("id", self.id);
        condition.equal("kind", self.kind.map(Name));
        condition.equal("mode", self.mode.map(Name));
        condition.equal("level", self.level);
        condition.equal("side", self.side.map(Name));
        let family = "(SELECT substr(opening, 1, instr(opening || ':', ':') - 1) FROM game_facts WHERE game_id = games.id)";
        condition.equal(family, self.opening.clone());
        if let Some(outcome) = self.outcome {
            condition.and(outcome.sql());
        }
        let search: String = self.search.iter().flat_map(|text| text.chars()).take(LONGEST_SEARCH).collect();
        if !search.trim().is_empty() {
            condition.has_words(search, self.titles.clone().unwrap_or_default());
        }
        condition
    }
}

impl Condition {
    fn and(&mut self, sql: &str) {
        self.sql.extend([" AND ", sql]);
    }

    fn equal(&mut self, column: &str, value: Option<impl ToSql + 'static>) {
        if let Some(value) = value {
            self.values.push(Box::new(value));
            self.and(&format!("{column} = ?{}", self.values.len()));
        }
    }

    fn has_words(&mut self, search: String, Titles { computer, opponents, card_levels, untitled }: Titles) {
        let mut bind = |value: String| {
            self.values.push(Box::new(value));
            format!("?{}", self.values.len())
        };
        let [search, computer] = [search, computer].map(&mut bind);
        let [opponents, card_levels, untitled] =
            [json!(opponents), json!(card_levels), json!(untitled)].map(|json| bind(json.to_string()));
        self.and(&format!(
            "has_words({search}, white, black, {EVENT}, (SELECT opening FROM game_facts WHERE game_id = games.id), CASE
               WHEN level > 0 AND kind = 'cards' THEN {card_levels} ->> (level - 1)
               WHEN level > 0 THEN replace({computer}, '#', iif(level > 100, (level - 100) / 10.0, level))
                 || coalesce(' ' || ({opponents} ->> ('$.\"' || level || '\"')), '')
               WHEN coalesce(white, black) IS NULL THEN {untitled} ->> mode END)"
        ));
    }

    pub(super) fn params(&self) -> impl rusqlite::Params {
        rusqlite::params_from_iter(&self.values)
    }
}

pub(super) const WON: &str = "result = CASE side WHEN 'white' THEN '1-0' WHEN 'black' THEN '0-1' END";
pub(super) const LOST: &str = "result = CASE side WHEN 'white' THEN '0-1' WHEN 'black' THEN '1-0' END";
pub(super) const DRAWN: &str = "result = '1/2-1/2'";

impl Outcome {
    fn sql(self) -> &'static str {
        match self {
            Outcome::Won => WON,
            Outcome::Lost => LOST,
            Outcome::Drawn => DRAWN,
            Outcome::WhiteWon => "result = '1-0'",
            Outcome::BlackWon => "result = '0-1'",
            Outcome::InProgress => "result IS NULL",
        }
    }
}
