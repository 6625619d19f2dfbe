//! A game from a file on its way into the library, which may have it already.

use chatur_rules::pgn::{self, PgnGame, Step};

use super::stored::{COACHED_TAG, FullRecord, ID_TAG, PRACTICE_TAG, StoredGame};
use crate::games::{self, GameId, GameResult, Header, Mode, Record};
use crate::store::Db;
use crate::{Error, Result};

/// Lists show no more of a name. The PGN keeps all of it.
pub(super) const LONGEST_NAME: usize = 100;

#[derive(PartialEq)]
pub(super) enum Arrival {
    New,
    /// It was among the deleted games, and is back.
    Restored,
    Known,
}

pub(super) struct Imported {
    /// Follows from the game's clean PGN, so that importing it twice adds it once.
    uid: String,
    /// The id that it has if it was imported while extra tags were written in the file's order.
    unsorted_uid: String,
    played_as: Option<String>,
    /// The size of its PGN.
    pub bytes: usize,
    pub header: Header,
    full: FullRecord,
}

impl Imported {
    pub(super) fn new(game: &PgnGame) -> Imported {
        let variant = game.start().variant();
        let name = |tag| game.tag(tag).map(|value| value.chars().take(LONGEST_NAME).collect::<String>());
        let mode = if game.tag(PRACTICE_TAG) == Some("1") { Mode::Practice } else { Mode::Imported };
        let mut header =
            Header { white: name("White"), black: name("Black"), ..Header::new(variant.into(), mode) };
        header.follow(&game.end(), game.main_line().count() - 1);
        let result = Some(match game.result() {
            pgn::GameResult::WhiteWins => GameResult::WhiteWins,
            pgn::GameResult::BlackWins => GameResult::BlackWins,
            pgn::GameResult::Draw => GameResult::Draw,
            pgn::GameResult::Unknown => GameResult::Unknown,
        });
        // The file knows what the board cannot show, such as a resignation in a repeated position.
        if header.result != result {
            (header.result, header.reason) = (result, None);
        }
        let mut actions = Vec::new();
        for node in game.main_line().map(|node| &game.nodes()[node]) {
            actions.extend(node.step.map(|step: Step| step.to_text(variant)));
            actions.extend(node.declarations.iter().map(|action| action.to_text(variant)));
        }
        let (record, text) = (Record { start: game.start_fen(), actions, time_control: None }, game.to_pgn());
        let unsorted = game.unsorted_tags();
        Imported {
            uid: fingerprint(&text),
            unsorted_uid: fingerprint(&format!("{unsorted}{}", &text[unsorted.len()..])),
            played_as: name(ID_TAG),
            bytes: text.len(),
            header,
            full: FullRecord {
                record,
                pgn: Some(text),
                event: name("Event"),
                date: name("Date"),
                coached: game.tag(COACHED_TAG) == Some("1"),
            },
        }
    }

    /// With one time, `at`, for a whole file, its games are listed in their own order.
    pub(super) fn add(&self, db: &Db, at: i64) -> Result<(GameId, Arrival)> {
        let (id, arrival) = match self.find(db)? {
            Some((id, false)) => return Ok((id, Arrival::Known)),
            Some((id, true)) => (id, Arrival::Restored),
            None => (
                games::insert(db, &self.uid, &self.header, &self.full)?.ok_or_else(Error::stale)?,
                Arrival::New,
            ),
        };
        // A game that was played here keeps its own day.
        games::bring_back(db, id, at, self.played_as.as_deref())?;
        Ok((id, arrival))
    }

    /// The row that holds this game, and whether it is deleted. One that is not comes first.
    fn find(&self, db: &Db) -> Result<Option<(GameId, bool)>> {
        let row = |uid: &str| games::find(db, uid);
        // An export that comes back unchanged is the game that was played here. With notes added elsewhere it is another.
        let is_unchanged = |&(id, _): &(GameId, bool)| {
            let is_this =
                |text: Result<PgnGame>| text.is_ok_and(|game| fingerprint(&game.to_pgn()) == self.uid);
            StoredGame::load_even_deleted(db, id)
                .is_ok_and(|game| is_this(game.as_played()) || is_this(game.with_notes()))
        };
        let played = self.played_as.as_deref().map(row).transpose()?.flatten().filter(is_unchanged);
        let rows = [played, row(&self.uid)?, row(&self.unsorted_uid)?];
        Ok(rows.into_iter().flatten().min_by_key(|&(_, is_deleted)| is_deleted))
    }
}

/// 128-bit FNV-1a. Stored ids depend on it, so it must never change.
fn fingerprint(text: &str) -> String {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    format!("{:032x}", text.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
}
