//! Finished games on their way to the library. The server names each until it is told that it is saved.

use std::collections::{HashSet, VecDeque};

use chatur_protocol::{
    self as protocol, CardRecord, Ending, GameRecord, Occupant, Participant, PlayerId, Reply, Request, Terms,
};
use chatur_rules::Side;

use super::client::Session;
use super::view::{self, News};
use crate::games::{self, GameKind, GameResult, Header, Mode, Record, TimeControl};
use crate::lifecycle::Fault;
use crate::store::Db;
use crate::{Core, Result, cards};

const SECONDS_PER_MINUTE: u32 = 60;

/// One connection's work. A game that cannot be saved is tried again on the next.
#[derive(Default)]
pub(super) struct Archive {
    waiting: VecDeque<(protocol::GameId, Request)>,
    seen: HashSet<protocol::GameId>,
    wants_more: bool,
}

impl Archive {
    pub(super) fn expect(&mut self, games: Vec<protocol::GameId>, card_games: Vec<protocol::GameId>) {
        let boards = games.into_iter().map(|game| (game, Request::Record { game }));
        let cards = card_games.into_iter().map(|game| (game, Request::CardRecord { game }));
        let before = self.waiting.len();
        self.waiting.extend(boards.chain(cards).filter(|(game, _)| self.seen.insert(*game)));
        // The server names only so many at a time, so behind several there may be more.
        self.wants_more |= self.waiting.len() > before + 1;
    }

    pub(super) fn next(&self) -> Option<(protocol::GameId, Request)> {
        self.waiting.front().cloned()
    }

    pub(super) fn take_wish_for_more(&mut self) -> bool {
        std::mem::take(&mut self.wants_more)
    }

    /// Returns whether the game is now in the library.
    pub(super) fn shelve(
        &mut self,
        core: &Core,
        session: &Session,
        game: protocol::GameId,
        reply: Option<Reply>,
        terms: Option<Terms>,
    ) -> bool {
        self.waiting.retain(|(waiting, _)| *waiting != game);
        let mirror = session.mirror.lock();
        let me = mirror.account.as_ref().map(|account| account.id);
        let is_on_table = mirror.table.as_ref().is_some_and(|table| table.id() == game);
        drop(mirror);
        let stored = match reply {
            Some(Reply::Record { record }) => core.store.write(|db| store_board(db, record, terms, me)),
            Some(Reply::CardRecord { record }) => core.store.write(|db| store_cards(db, &record)),
            _ => return false,
        };
        match &stored {
            Ok(_) if is_on_table => drop(view::publish(core)),
            Ok(Some((id, kind))) => core.events.emit(&News::Saved { id: *id, kind: *kind }),
            Ok(None) => {}
            Err(error) => core.events.emit(&Fault::from(error.clone())),
        }
        stored.is_ok()
    }
}

/// The same on every device, so that neither a resend nor a restored backup adds a game twice.
fn uid(game: protocol::GameId) -> String {
    format!("online-{}", game.0)
}

pub(super) fn find(core: &Core, game: protocol::GameId) -> Option<games::GameId> {
    let (id, is_deleted) = core.store.read(|db| games::find(db, &uid(game))).ok()??;
    (!is_deleted).then_some(id)
}

/// `None` if the library had it already.
type Stored = Option<(games::GameId, GameKind)>;

fn store_board(
    db: &Db,
    GameRecord { summary, actions, .. }: GameRecord,
    terms: Option<Terms>,
    me: Option<PlayerId>,
) -> Result<Stored> {
    let (minutes, increment_seconds) =
        terms.map_or((summary.time.minutes(), 0), |terms| (terms.minutes, terms.increment_seconds));
    let clock = |minutes: u32| TimeControl {
        initial_seconds: minutes.saturating_mul(SECONDS_PER_MINUTE),
        increment_seconds,
    };
    let start = summary.variant.start_fen().to_owned();
    let record = Record { start, actions, time_control: minutes.map(clock) };
    let timeline = record.replay(summary.variant)?;
    let mut header = Header::new(summary.variant.into(), Mode::Online);
    header.follow(timeline.current(), timeline.plies());
    if header.result.is_none() || !matches!(summary.ending, Ending::Rated { .. }) {
        (header.result, header.reason) = (Some(GameResult::Unknown), None);
    }
    let is_me = |side: &Participant| side.player.as_ref().is_some_and(|player| Some(player.id) == me);
    header.side = Some(if is_me(&summary.white) { Side::White } else { Side::Black });
    [header.white, header.black] =
        [summary.white, summary.black].map(|side| side.player.map(|player| player.nickname));
    let id = games::insert(db, &uid(summary.id), &header, &record)?;
    date(db, id, summary.started_at, summary.ended_at)?;
    Ok(id.map(|id| (id, header.kind)))
}

fn store_cards(db: &Db, game: &CardRecord) -> Result<Stored> {
    let names = std::array::from_fn(|seat| match game.occupants.get(seat) {
        Some(Occupant::Player { nickname, .. }) => Some(nickname.clone()),
        _ => None,
    });
    let id = cards::store_finished(db, &uid(game.id), &game.record, names, game.your_seat)?;
    date(db, id, game.started_at, game.ended_at)?;
    Ok(id.map(|id| (id, GameKind::Cards)))
}

/// A game that ended in the player's absence belongs to its own day, and not to the day it arrived.
fn date(db: &Db, id: Option<games::GameId>, started_at: i64, ended_at: i64) -> Result<()> {
    id.map_or(Ok(()), |id| games::set_times(db, id, started_at, ended_at))
}
