//! A row of the `games` table as PGN.

use chatur_engine::Level;
use chatur_rules::pgn::{self, NodeId, PgnGame, Reader};
use chatur_rules::{Action, Game, Reason, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::notes;
use crate::games::{self, GameId, Header, Mode, Record, Summary};
use crate::store::Db;
use crate::{Error, Result};

/// Marks a practice game in an export, and makes it one again when it is imported.
pub(super) const PRACTICE_TAG: &str = "Practice";
pub(super) const COACHED_TAG: &str = "Coached";
/// The `uid` of a game that was played here, by which its export is known again.
pub(super) const ID_TAG: &str = "ChaturId";

/// The `record` column. Only imported games have more than the record itself.
#[derive(Serialize, Deserialize)]
pub(super) struct FullRecord {
    #[serde(flatten)]
    pub(super) record: Record,
    /// With every tag, comment and variation.
    pub(super) pgn: Option<String>,
    pub(super) event: Option<String>,
    pub(super) date: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) coached: bool,
}

/// A game of chess or Makruk in the library.
pub(crate) struct StoredGame {
    pub(crate) summary: Summary,
    uid: String,
    started_on: Option<NaiveDate>,
    full: FullRecord,
    /// The player's own lines, each with its comment.
    notes: Vec<(String, String)>,
}

/// A game with the player's own variations, and their comments kept apart.
pub(crate) struct Annotated {
    pub(crate) game: PgnGame,
    /// The nodes from this one on are the player's own.
    pub(crate) first_own: NodeId,
    pub(crate) comments: Vec<(NodeId, String)>,
}

impl StoredGame {
    pub(crate) fn load(db: &Db, id: GameId) -> Result<StoredGame> {
        StoredGame::new(db, games::load(db, id)?)
    }

    pub(crate) fn load_even_deleted(db: &Db, id: GameId) -> Result<StoredGame> {
        StoredGame::new(db, games::load_even_deleted(db, id)?)
    }

    fn new(db: &Db, (summary, json): (Summary, serde_json::Value)) -> Result<StoredGame> {
        summary.header.kind.variant()?;
        let uid = games::uid_of(db, summary.id)?;
        let started_on = db.time().date_at(summary.created_at);
        Ok(StoredGame {
            notes: notes::load(db, summary.id)?,
            summary,
            uid,
            started_on,
            full: serde_json::from_value(json).map_err(Error::damaged)?,
        })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.full.record
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.full.pgn.is_some()
    }

    pub(crate) fn is_coached(&self) -> bool {
        self.full.coached
    }

    pub(super) fn into_text(self) -> Result<String> {
        match self.full.pgn {
            Some(text) if self.notes.is_empty() => Ok(text),
            _ => Ok(self.with_notes()?.to_pgn()),
        }
    }

    pub(super) fn with_notes(&self) -> Result<PgnGame> {
        let Annotated { mut game, comments, .. } = self.annotated()?;
        comments.iter().for_each(|(node, text)| game.add_comment(*node, text));
        Ok(game)
    }

    pub(crate) fn annotated(&self) -> Result<Annotated> {
        let mut game = self.as_played()?;
        let (first_own, mut comments) = (game.nodes().len(), Vec::new());
        for (line, comment) in &self.notes {
            // A line has no place while every move of the game is taken back, and shows again once it has.
            let node = notes::add_line(&mut game, line).ok();
            comments.extend(node.filter(|_| !comment.is_empty()).map(|node| (node, comment.clone())));
        }
        Ok(Annotated { game, first_own, comments })
    }

    /// Or as its file had it.
    pub(crate) fn as_played(&self) -> Result<PgnGame> {
        if let Some(text) = &self.full.pgn {
            let first = Reader::new(text.as_bytes()).next().unwrap_or(Err(pgn::PgnError::NoGames));
            return first.map_err(Error::damaged);
        }
        let Record { start, actions, .. } = self.record();
        let start = Game::from_fen(self.summary.header.kind.variant()?, start).map_err(Error::damaged)?;
        let actions: Result<Vec<Action>, _> = actions.iter().map(|text| text.parse()).collect();
        let mut game =
            PgnGame::from_actions(start, &actions.map_err(Error::damaged)?).map_err(Error::damaged)?;
        self.add_tags(&mut game);
        Ok(game)
    }

    fn add_tags(&self, game: &mut PgnGame) {
        let header = &self.summary.header;
        let event = match header.mode {
            Mode::Computer => "Game against the computer",
            Mode::Local => "Game on one device",
            Mode::Online => "Online game",
            Mode::Practice => "Practice",
            Mode::Imported => "?",
        };
        game.set_tag("Event", event);
        game.set_tag("Site", "Chatur");
        if let Some(started) = self.started_on {
            game.set_tag("Date", &started.to_string().replace('-', "."));
        }
        game.set_tag("Round", "-");
        game.set_tag("White", &player_name(header, Side::White));
        game.set_tag("Black", &player_name(header, Side::Black));
        if header.mode == Mode::Practice {
            game.set_tag(PRACTICE_TAG, "1");
        }
        if self.is_coached() {
            game.set_tag(COACHED_TAG, "1");
        }
        if let Some(clock) = self.record().time_control {
            game.set_tag("TimeControl", &format!("{}+{}", clock.initial_seconds, clock.increment_seconds));
        }
        let termination = match header.reason {
            Some(Reason::Timeout) => "time forfeit",
            Some(Reason::Abandonment) => "abandoned",
            Some(_) => "normal",
            None => "unterminated",
        };
        game.set_tag("Termination", termination);
        game.set_tag(ID_TAG, &self.uid);
    }
}

fn player_name(header: &Header, side: Side) -> String {
    let given = if side == Side::White { &header.white } else { &header.black };
    given.clone().unwrap_or_else(|| match (header.side, header.level) {
        (Some(own), _) if own == side => "Player".to_owned(),
        (Some(_), Some(number)) => {
            format!(
                "Chatur level {}",
                Level::new(number).map_or(number.to_string(), |level| level.to_string())
            )
        }
        (Some(_), None) if header.mode == Mode::Practice => "Chatur".to_owned(),
        _ => side.to_string(),
    })
}
