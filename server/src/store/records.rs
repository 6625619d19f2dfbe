//! Finished games.

use chatur_rules::cards::Seat;
use rusqlite::{Connection, Row};

use super::games::seats;
use super::{Charter, Fault, Sql, Step, Store, StoredSeat, json_at};
use crate::limits::{PAGE_SIZE, UNSAVED_GAMES};
use crate::page;
use crate::protocol::{
    CardRecord, GameId, GameRecord, GameSummary, Name, Occupant, Page, Participant, PlayerId, RefusalCode,
    RefusalReason, Terms,
};

const SUMMARY: &str = "games.id, room, ending, started_at, ended_at";

impl Store {
    pub(crate) async fn finished_games(
        &self,
        player: PlayerId,
        offset: u32,
    ) -> Result<Page<(GameSummary, Terms)>, RefusalReason> {
        const GAMES: &str = "FROM seats JOIN games ON games.id = game
                             WHERE player = ? AND ended_at IS NOT NULL AND variant IS NOT NULL";
        let work = move |db: &Connection| {
            let total = db.count(&format!("SELECT count(*) {GAMES}"), [player.0])?;
            let sql = format!("SELECT {SUMMARY} {GAMES} ORDER BY seats.rowid DESC LIMIT ? OFFSET ?");
            let games = db.all(&sql, (player.0, PAGE_SIZE, offset), |row| summary(db, row))?;
            Ok(page::new(games, offset, total))
        };
        self.reader.run(work).await
    }

    pub(crate) async fn record(&self, game: GameId) -> Result<(GameRecord, Terms), RefusalReason> {
        let work = move |db: &Connection| {
            let sql = format!(
                "SELECT {SUMMARY}, steps FROM games WHERE id = ? AND ended_at IS NOT NULL AND variant IS NOT NULL"
            );
            let mut found = db.all(&sql, [game.0], |row| {
                let steps: Vec<Step> = json_at(row, 5)?;
                let (summary, terms) = summary(db, row)?;
                let move_clocks_ms = steps.iter().filter_map(|step| step.clock_ms).collect();
                let actions = steps.into_iter().map(|step| step.action).collect();
                Ok((GameRecord { summary, actions, move_clocks_ms }, terms))
            })?;
            Ok(found.pop().ok_or(RefusalReason::NoSuchFinishedGame)?)
        };
        self.reader.run(work).await
    }

    /// It shows every card, so it is only for those who played, and only afterwards.
    pub(crate) async fn card_record(
        &self,
        id: GameId,
        player: PlayerId,
    ) -> Result<CardRecord, RefusalReason> {
        let work = move |db: &Connection| {
            let sql =
                "SELECT room, steps, started_at, ended_at, seat FROM seats JOIN games ON games.id = game
                       WHERE game = ? AND player = ? AND ended_at IS NOT NULL AND variant IS NULL";
            let mut found = db.all(sql, (id.0, player.0), |row| {
                Ok(CardRecord {
                    id,
                    record: json_at(row, 1)?,
                    occupants: seats(db, id, &json_at(row, 0)?)?.into_iter().map(occupant).collect(),
                    your_seat: *Seat::ALL
                        .get(usize::from(row.get::<_, u8>(4)?))
                        .ok_or(RefusalCode::NoSuchGame)?,
                    started_at: row.get(2)?,
                    ended_at: row.get(3)?,
                })
            })?;
            Ok(found.pop().ok_or(RefusalCode::NoSuchGame)?)
        };
        self.reader.run(work).await
    }

    /// Games of chess and Makruk, and games of card chess.
    pub(crate) async fn unsaved_games(
        &self,
        player: PlayerId,
    ) -> Result<(Vec<GameId>, Vec<GameId>), RefusalReason> {
        let sql = "SELECT game FROM seats JOIN games ON games.id = game
                   WHERE player = ? AND unsaved AND (variant IS NULL) = ? ORDER BY seats.rowid LIMIT ?";
        let work = move |db: &Connection| {
            let list =
                |cards: bool| db.all(sql, (player.0, cards, UNSAVED_GAMES), |row| Ok(GameId(row.get(0)?)));
            Ok((list(false)?, list(true)?))
        };
        self.reader.run(work).await
    }

    pub(crate) async fn mark_saved(&self, player: PlayerId, game: GameId) -> Result<(), RefusalReason> {
        let sql = "UPDATE seats SET unsaved = 0 WHERE game = ? AND player = ? AND unsaved";
        self.writer.run(move |db| db.run(sql, (game.0, player.0)).map(drop)).await
    }
}

fn occupant(seat: StoredSeat) -> Occupant {
    match (seat.player, seat.computer) {
        (Some(Name { id, nickname }), _) => Occupant::Player { id, nickname, rating: None },
        (None, Some(level)) => Occupant::Computer { level },
        (None, None) => Occupant::Empty,
    }
}

fn summary(db: &Connection, row: &Row) -> Result<(GameSummary, Terms), Fault> {
    let id = GameId(row.get(0)?);
    let charter @ Charter { settings, .. } = &json_at(row, 1)?;
    let sql = "SELECT player, nickname, rating FROM seats LEFT JOIN players ON players.id = player
               WHERE game = ? ORDER BY seat";
    let sides = db.all(sql, [id.0], |seat| {
        let (player, nickname, rating): (Option<u32>, Option<String>, _) = seat.try_into()?;
        let player = player.zip(nickname).map(|(id, nickname)| Name { id: PlayerId(id), nickname });
        Ok(Participant { player, rating })
    })?;
    let (Some(variant), Ok([white, black])) = (settings.game.variant(), <[_; 2]>::try_from(sides)) else {
        return Err(RefusalCode::NoSuchGame.into());
    };
    let (ending, started_at, ended_at) = (json_at(row, 2)?, row.get(3)?, row.get(4)?);
    Ok((
        GameSummary { id, variant, time: settings.time, white, black, ending, started_at, ended_at },
        charter.terms(),
    ))
}
