//! Games in progress: beginning them, adding to them, ending them, and finding them after a restart.

use std::collections::HashMap;

use chatur_engine::cards::Level;
use chatur_rules::Variant;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::players::account;
use super::{Fault, Sql, Store, json_at};
use crate::protocol::{GameId, Name, PlayerId, RefusalCode, RefusalReason, RoomId, Settings, Terms};
use crate::rating::Skill;
use crate::time;

/// What never changes about a room.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Charter {
    pub(crate) id: RoomId,
    pub(crate) code: String,
    pub(crate) creator: PlayerId,
    pub(crate) settings: Settings,
    /// None in a room that format 1 stored.
    pub(crate) terms: Option<Terms>,
}

impl Charter {
    pub(crate) fn terms(&self) -> Terms {
        self.terms.unwrap_or_else(|| self.settings.into())
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct StoredSeat {
    pub(crate) player: Option<Name>,
    /// The computer's level, if it plays the seat.
    pub(crate) computer: Option<Level>,
    pub(crate) skill: Skill,
}

/// One action of chess or Makruk.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) action: String,
    /// The mover's time left, with the increment, for a move in a game with clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock_ms: Option<u32>,
}

/// Stands for a step in the journal, and is handed back to clear it when the game ends.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Receipt(i64);

pub(crate) struct StoredGame {
    pub(crate) id: GameId,
    pub(crate) charter: Charter,
    pub(crate) seats: Vec<StoredSeat>,
    /// As JSON, in order.
    pub(crate) steps: Vec<String>,
    pub(crate) receipts: Vec<Receipt>,
}

/// All that the end of a game changes.
pub(crate) struct Conclusion<Ending, Steps> {
    pub(crate) game: GameId,
    pub(crate) ending: Ending,
    /// The whole game, which takes the place of its steps in the journal.
    pub(crate) steps: Steps,
    pub(crate) receipts: Vec<Receipt>,
    /// Whether its players should be reminded of it until they have it in their libraries.
    pub(crate) worth_saving: bool,
    /// For a rated game, each player's new standing.
    pub(crate) ratings: Option<(Variant, [(PlayerId, Skill); 2])>,
}

impl Store {
    /// Stores a new game, with what was dealt if it has cards.
    pub(crate) async fn begin(
        &self,
        game: GameId,
        charter: Charter,
        seats: Vec<StoredSeat>,
        deal: Option<impl Serialize + Send + 'static>,
    ) -> Result<Vec<Receipt>, RefusalReason> {
        let work = move |db: &Connection| {
            let variant = charter.settings.game.variant().map(Variant::id);
            db.run(
                "INSERT INTO games (id, variant, room, started_at) VALUES (?, ?, ?, ?)",
                (game.0, variant, serde_json::to_string(&charter)?, time::date()),
            )?;
            for (number, StoredSeat { player, computer, skill }) in (0u8..).zip(seats) {
                let computer = computer.as_ref().map(serde_json::to_string).transpose()?;
                db.run(
                    "INSERT INTO seats (game, seat, player, computer, rating, deviation) VALUES (?, ?, ?, ?, ?, ?)",
                    (game.0, number, player.map(|name| name.id.0), computer, skill.rating, skill.deviation),
                )?;
            }
            deal.iter().map(|deal| append(db, game, deal)).collect()
        };
        self.writer.run(work).await
    }

    pub(crate) async fn append(
        &self,
        game: GameId,
        step: impl Serialize + Send + 'static,
    ) -> Result<Receipt, RefusalReason> {
        self.writer.run(move |db| append(db, game, &step)).await
    }

    pub(crate) async fn hand_to_computer(
        &self,
        game: GameId,
        seat: u8,
        level: Level,
    ) -> Result<(), RefusalReason> {
        let sql = "UPDATE seats SET computer = ? WHERE game = ? AND seat = ?";
        self.writer.run(move |db| db.run(sql, (serde_json::to_string(&level)?, game.0, seat)).map(drop)).await
    }

    /// The last action, the result and both ratings, in one transaction that can succeed only once.
    pub(crate) async fn conclude(
        &self,
        conclusion: Conclusion<impl Serialize + Send + 'static, impl Serialize + Send + 'static>,
    ) -> Result<(), RefusalReason> {
        let Conclusion { game, ending, steps, receipts, worth_saving, ratings } = conclusion;
        let work = move |db: &Connection| {
            let ended = db.run(
                "UPDATE games SET ended_at = ?, ending = ?, steps = ? WHERE id = ? AND ended_at IS NULL",
                (time::date(), serde_json::to_string(&ending)?, serde_json::to_string(&steps)?, game.0),
            )?;
            if ended == 0 {
                return Err(RefusalCode::GameOver.into());
            }
            db.run("UPDATE seats SET unsaved = ? WHERE game = ?", (worth_saving, game.0))?;
            if let Some((variant, players)) = ratings {
                players.into_iter().try_for_each(|(player, skill)| rate(db, game, player, variant, skill))?;
            }
            clear(db, &receipts)
        };
        self.writer.run(work).await
    }

    /// Ends a game of which no record is kept.
    pub(crate) async fn discard(&self, game: GameId, receipts: Vec<Receipt>) -> Result<(), RefusalReason> {
        let work = move |db: &Connection| {
            db.run("DELETE FROM games WHERE id = ?", [game.0])?;
            clear(db, &receipts)
        };
        self.writer.run(work).await
    }

    /// Newest first. A game that cannot be read is reported and left out, so that the others go on.
    pub(crate) async fn games_in_progress(&self) -> Result<Vec<StoredGame>, RefusalReason> {
        let work = |db: &Connection| {
            let mut journal = HashMap::<i64, Vec<(String, Receipt)>>::new();
            db.all("SELECT game, step, id FROM journal ORDER BY id", [], |row| {
                journal.entry(row.get(0)?).or_default().push((row.get(1)?, Receipt(row.get(2)?)));
                Ok(())
            })?;
            let sql = "SELECT id, room FROM games WHERE ended_at IS NULL ORDER BY started_at DESC";
            let games = db.all(sql, [], |row| {
                let id = GameId(row.get(0)?);
                let Ok(charter) = json_at(row, 1) else {
                    tracing::error!("game {} cannot be resumed: its room is unreadable", id.0);
                    return Ok(None);
                };
                let (steps, receipts) = journal.remove(&id.0).unwrap_or_default().into_iter().unzip();
                Ok(Some(StoredGame { id, seats: seats(db, id, &charter)?, charter, steps, receipts }))
            })?;
            Ok(games.into_iter().flatten().collect())
        };
        self.reader.run(work).await
    }
}

fn append(db: &Connection, game: GameId, step: &impl Serialize) -> Result<Receipt, Fault> {
    db.run("INSERT INTO journal (game, step) VALUES (?, ?)", (game.0, serde_json::to_string(step)?))?;
    Ok(Receipt(db.last_insert_rowid()))
}

fn rate(
    db: &Connection,
    game: GameId,
    player: PlayerId,
    variant: Variant,
    skill: Skill,
) -> Result<(), Fault> {
    let Skill { rating, deviation, wins, draws, losses } = skill;
    db.run("UPDATE seats SET change = ? - rating WHERE game = ? AND player = ?", (rating, game.0, player.0))?;
    db.run(
        "REPLACE INTO ratings (player, variant, rating, deviation, wins, draws, losses, rated_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (player.0, variant.id(), rating, deviation, wins, draws, losses, time::date()),
    )?;
    Ok(())
}

fn clear(db: &Connection, receipts: &[Receipt]) -> Result<(), Fault> {
    receipts.iter().try_for_each(|receipt| db.run("DELETE FROM journal WHERE id = ?", [receipt.0]).map(drop))
}

pub(super) fn seats(db: &Connection, game: GameId, charter: &Charter) -> Result<Vec<StoredSeat>, Fault> {
    let sql = "SELECT player, computer, rating, deviation FROM seats WHERE game = ? ORDER BY seat";
    db.all(sql, [game.0], |row| {
        let (player, computer, rating, deviation): (Option<u32>, Option<String>, _, _) = row.try_into()?;
        let computer = computer.as_deref().map(serde_json::from_str).transpose()?;
        let account = player.map(PlayerId).map(|id| account(db, id, id)).transpose()?;
        let today = account.as_ref().map(|account| account.skill(charter.settings.game)).unwrap_or_default();
        // The stakes that the players saw came from the deviation as it was then.
        let skill = Skill { rating, deviation, ..today };
        Ok(StoredSeat { player: account.map(|account| account.name), computer, skill })
    })
}
