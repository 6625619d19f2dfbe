//! A stored game, and who sits at it.

use chatur_engine::cards::{Level, Objection, answer_draw_offer};
use chatur_rules::cards::{Action, Ending, Game, Move, Record, Seat, Setup, Team};
use chatur_rules::{Reason, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::{Seen, guide};
use crate::games::{self, GameId, GameKind, GameResult, Header, Mode};
use crate::search::Seated;
use crate::store::{Db, new_uid};
use crate::{Error, Result};

/// For each seat in turn order, the computer's level, or `None` for a person.
pub(super) type Players = [Option<Level>; 4];

/// For each seat in turn order, the name that its person gave here, or their nickname online.
pub(super) type Names = [Option<String>; 4];

/// The `record` column.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    record: Record,
    #[serde(default)]
    local: Local,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct Local {
    pub(super) players: Players,
    pub(super) guided: bool,
    /// The computers hardly pause between their moves.
    pub(super) quick: bool,
    pub(super) names: Names,
    /// In a game that was played online, this device's seat.
    pub(super) online_seat: Option<Seat>,
    /// Counts what people did. The computers' turns leave it alone, or they would overtake a tap on Undo.
    pub(super) revision: u32,
    /// Computers that will wait for their partner's suggestion on their next turn.
    pub(super) waiting: Vec<Seat>,
    pub(super) remark: Option<Remark>,
    /// With the turn's number it seeds the computers, so after an undo the same move gets the same answers.
    pub(super) seed: u32,
}

/// What a computer said to its partner's suggestion.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "CardsRemark")]
pub(super) struct Remark {
    seat: Seat,
    /// `None` if it followed.
    objection: Option<Objection>,
}

pub(super) struct LocalGame {
    pub(super) id: GameId,
    pub(super) game: Game,
    pub(super) local: Local,
    pub(super) mode: Mode,
}

impl LocalGame {
    pub(super) fn create(db: &Db, game: &Game, local: Local) -> Result<GameId> {
        let local = Local { seed: rand::random(), ..local };
        let table = LocalGame { id: 0, game: game.clone(), local, mode: Mode::Local };
        let mut header =
            header(game, if table.only_person().is_some() { Mode::Computer } else { Mode::Local });
        if let Some(person) = table.only_person() {
            header.side = Some(side_of(person));
            let strongest = person.opponents().into_iter().filter_map(|seat| table.level(seat)).max();
            header.level = strongest.map(|level| level as u8 + 1);
        }
        // A list has no word for one team without names beside one with them.
        if let [Some(light), Some(dark)] = team_names(&table.local.names) {
            (header.white, header.black) = (Some(light), Some(dark));
        }
        let id = games::insert(db, &new_uid(), &header, &table.stored())?;
        id.ok_or_else(|| Error::internal("a new game's id was taken"))
    }

    pub(super) fn load(db: &Db, id: GameId) -> Result<LocalGame> {
        let (summary, Stored { record, local }) = games::load(db, id)?;
        let game = Game::from_record(&record).map_err(Error::damaged)?;
        Ok(LocalGame { id, game, local, mode: summary.header.mode })
    }

    /// The game, if it can be played here and is still as the player saw it.
    pub(super) fn load_seen(db: &Db, seen: Seen) -> Result<LocalGame> {
        let table = LocalGame::load(db, seen.id)?;
        if !table.is_local() {
            return Err(Refusal::PlayedOnline.into());
        }
        if table.local.revision == seen.revision { Ok(table) } else { Err(Error::stale()) }
    }

    pub(super) fn save(&self, db: &Db) -> Result<()> {
        games::update(db, self.id, &header(&self.game, self.mode), &self.stored())
    }

    fn stored(&self) -> Stored {
        Stored { record: self.game.record().clone(), local: self.local.clone() }
    }

    pub(super) fn seen(&self) -> Seen {
        Seen { id: self.id, revision: self.local.revision }
    }

    pub(super) fn is_local(&self) -> bool {
        matches!(self.mode, Mode::Computer | Mode::Local)
    }

    pub(super) fn level(&self, seat: Seat) -> Option<Level> {
        self.local.players[seat as usize]
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.level(seat).is_none()
    }

    pub(super) fn only_person(&self) -> Option<Seat> {
        let mut people = Seat::ALL.into_iter().filter(|&seat| self.is_person(seat));
        people.next().filter(|_| people.next().is_none())
    }

    /// All that the computer in `seat` knows, unless a person sits there.
    pub(super) fn computer(&self, seat: Seat) -> Option<Seated> {
        let seed = u64::from(self.local.seed) << 32 | self.game.turns().len() as u64;
        Some(Seated { level: self.level(seat)?, view: Box::new(self.game.view(Some(seat))), seed })
    }

    /// Whose turn it is, unless the game is over.
    pub(super) fn to_move(&self) -> Option<Seat> {
        Some(self.game.turn()).filter(|_| self.is_local() && self.game.outcome().is_none())
    }

    /// The computer that is to move, and is waiting for a suggestion.
    pub(super) fn listener(&self) -> Option<Seat> {
        self.to_move().filter(|seat| self.local.waiting.contains(seat))
    }

    /// The person whom the game is waiting for: to move, or to suggest a move to their computer partner.
    pub(super) fn awaited(&self) -> Option<Seat> {
        self.listener().map(Seat::partner).or(self.to_move()).filter(|&seat| self.is_person(seat))
    }

    pub(super) fn act(&mut self, seat: Seat, action: Action) -> Result<()> {
        self.game.apply(seat, action, &mut rand::rng())?;
        if matches!(action, Action::Play { .. }) {
            self.local.waiting.retain(|&waiting| waiting != seat);
            // An answer stays up until the person whom it was for has played.
            self.local.remark = self.local.remark.filter(|remark| remark.seat != seat.partner());
        }
        Ok(())
    }

    pub(super) fn act_as_person(&mut self, seat: Seat, action: Action) -> Result<()> {
        if !self.is_person(seat) {
            return Err(Refusal::ComputersSeat.into());
        }
        if let (Action::Play { played, .. }, Some(lesson)) = (action, self.scripted_move())
            && played != lesson
        {
            return Err(Refusal::NotTheGuidedMove.into());
        }
        self.act(seat, action)?;
        if let Some((computer, answer)) = answer_draw_offer(&self.game, |seat| !self.is_person(seat)) {
            self.act(computer, answer)?;
        }
        Ok(())
    }

    /// In the guided game, the move that comes next.
    pub(super) fn scripted_move(&self) -> Option<Move> {
        guide::next_move(&self.game).filter(|_| self.local.guided)
    }

    pub(super) fn ask_to_wait(&mut self, seat: Seat, wait: bool) -> Result<()> {
        if self.is_person(seat) || !self.is_person(seat.partner()) || self.local.guided {
            return Err(Refusal::NotYourComputer.into());
        }
        self.local.waiting.retain(|&waiting| waiting != seat);
        self.local.waiting.extend(wait.then_some(seat));
        Ok(())
    }

    pub(super) fn answer_suggestion(&mut self, action: Action, objection: Option<Objection>) -> Result<()> {
        let seat = self.game.turn();
        self.act(seat, action)?;
        self.local.remark = Some(Remark { seat, objection });
        Ok(())
    }

    /// How many actions an undo keeps: all before the person's last move, or before they ended the game.
    pub(super) fn undo_point(&self) -> Option<usize> {
        let person = self.only_person()?;
        let ending = self.game.outcome().map(|outcome| outcome.reason);
        let declared = matches!(ending, Some(Ending::Resignation | Ending::Agreement));
        let mut actions = self.game.record().actions.iter();
        actions.rposition(|entry| {
            entry.seat == person && (declared || matches!(entry.action, Action::Play { .. }))
        })
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if self.only_person().is_none() {
            return Err(Refusal::UndoNeedsOnePerson.into());
        }
        let kept = self.undo_point().ok_or(Refusal::NoMoveToTakeBack)?;
        self.game = self.game.rewound(kept);
        self.local.remark = None;
        Ok(())
    }
}

/// Adds a game that was played online to the library. `None` if the library already has this `uid`.
pub(crate) fn store_finished(
    db: &Db,
    uid: &str,
    record: &Record,
    names: Names,
    own_seat: Seat,
) -> Result<Option<GameId>> {
    let game = Game::from_record(record).map_err(Error::damaged)?;
    let mut header = header(&game, Mode::Online);
    header.result.get_or_insert(GameResult::Unknown);
    header.side = Some(side_of(own_seat));
    [header.white, header.black] = team_names(&names);
    let local = Local { names, online_seat: Some(own_seat), ..Local::default() };
    games::insert(db, uid, &header, &Stored { record: record.clone(), local })
}

fn team_names(names: &Names) -> [Option<String>; 2] {
    [Seat::Yellow, Seat::Green].map(|seat| {
        let team: Vec<_> =
            [seat, seat.partner()].iter().filter_map(|&it| names[it as usize].clone()).collect();
        (!team.is_empty()).then(|| team.join(" & "))
    })
}

fn side_of(seat: Seat) -> Side {
    if seat.team() == Team::Light { Side::White } else { Side::Black }
}

/// What the lists of games show of a card chess game, wherever it was played.
fn header(game: &Game, mode: Mode) -> Header {
    let pieces = Setup::from(*game.position()).board.into_iter().map(|(square, piece)| piece + &square);
    Header {
        result: game.outcome().map(|outcome| match outcome.winner {
            Some(Team::Light) => GameResult::WhiteWins,
            Some(Team::Dark) => GameResult::BlackWins,
            None => GameResult::Draw,
        }),
        reason: game.outcome().map(|outcome| match outcome.reason {
            Ending::Checkmate => Reason::Checkmate,
            Ending::Resignation => Reason::Resignation,
            Ending::Agreement => Reason::Agreement,
            Ending::QuietTurns => Reason::FiftyMoves,
        }),
        plies: game.turns().len() as u32,
        picture: pieces.collect::<Vec<_>>().join(" "),
        ..Header::new(GameKind::Cards, mode)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::App;

    #[test]
    fn an_online_game_is_stored_once_and_can_only_be_replayed() {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path()).unwrap();
        let mut game = Game::new(false, &mut rand::rng());
        game.apply(Seat::Yellow, Action::Resign, &mut rand::rng()).unwrap();
        let store = || {
            let names = [Some("Ann"), Some("Bo"), Some("Cy"), None].map(|name| name.map(String::from));
            app.core.store.write(|db| store_finished(db, "online-1", game.record(), names, Seat::Green))
        };
        let id = store().unwrap().unwrap();
        assert_eq!(store().unwrap(), None);

        let call = |name, arguments: Value| app.call(name, &arguments.to_string());
        let replay: Value = serde_json::from_str(&call("cards.replay", json!({"id": id})).unwrap()).unwrap();
        assert_eq!((&replay["names"], &replay["own"]), (&json!(["Ann", "Bo", "Cy", null]), &json!("green")));
        assert_eq!(call("cards.undo", json!({"id": id, "revision": 0})).unwrap_err().code(), "wrong-game");
        let (summary, _) = app.core.store.read(|db| games::load::<Value>(db, id)).unwrap();
        let Header { white, side, result, .. } = summary.header;
        assert_eq!(white.as_deref(), Some("Ann & Cy"));
        assert_eq!((side, result), (Some(Side::Black), Some(GameResult::BlackWins)));
    }
}
