//! A game that the player watches, and keeping the engine off its position until it ends.
//!
//! While it is on the screen the engine is off altogether. Afterwards only the position last seen is refused,
//! so that a glance at a long game does not cost an hour without the computer.

use std::time::Duration;

use chatur_protocol::{Acted, GameId, LiveGame, OpenGame, Terms, WatchedAction, WatchedGame};
use chatur_rules::{Game, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::fair_play::is_ahead;
use super::mirror::OutOfStep;
use super::room_game::{BoardGame, BoardView};
use crate::store::{Db, preferences};
use crate::{Core, Result};

const KEY: &str = "device.watchedGames";
/// Earlier positions come up in everybody's games.
const FIRST_KEPT_MOVE: u32 = 4;
/// With no word of its end, a game is taken to last this long beyond its clocks, and never above an hour.
const MOVES_TO_COME: u32 = 60;
const LONGEST_MS: u32 = 3_600_000;

pub(super) struct Watched {
    about: OpenGame,
    board: BoardGame,
    final_actions: Vec<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "OnlineWatched")]
pub(super) struct WatchedView {
    about: OpenGame,
    board: BoardView,
    /// For the analysis board, and so empty until the game is over.
    actions: Vec<String>,
}

/// What the device remembers of a watched game that was still going on.
#[derive(Serialize, Deserialize)]
struct Glimpse {
    server: String,
    game: GameId,
    position: String,
    until: i64,
}

impl Watched {
    pub(super) fn new(game: WatchedGame, now: Duration) -> Result<Watched, OutOfStep> {
        let WatchedGame { about, actions, clocks, ending, .. } = game;
        let (id, variant, (fen, next_seq, declarations)) = (about.id, about.variant, Default::default());
        let final_actions = if ending.is_some() { actions.clone() } else { Vec::new() };
        let live = LiveGame {
            id,
            variant,
            your_side: Side::White,
            actions,
            fen,
            next_seq,
            declarations,
            clocks,
            ending,
        };
        Ok(Watched { about, board: BoardGame::new(live, now)?, final_actions })
    }

    pub(super) fn follow(&mut self, acted: WatchedAction, now: Duration) -> Result<(), OutOfStep> {
        let (WatchedAction { game, index, action, clocks, .. }, (fen, next_seq, declarations)) =
            (acted, Default::default());
        self.board.follow(Acted { game, index, action, fen, next_seq, declarations, clocks }, now)
    }

    pub(super) fn is_live(&self) -> bool {
        !self.board.is_over()
    }

    pub(super) fn view(&self, now: Duration) -> WatchedView {
        WatchedView {
            about: self.about.clone(),
            board: self.board.view(now),
            actions: self.final_actions.clone(),
        }
    }

    pub(super) fn remember(&self, db: &Db, server: &str) -> Result<()> {
        let (game, Terms { minutes, increment_seconds, .. }) =
            (self.board.timeline.current(), self.about.terms);
        let seconds = |minutes: u32| {
            minutes.saturating_mul(60).saturating_add(increment_seconds.saturating_mul(MOVES_TO_COME))
        };
        let lasts =
            minutes.map_or(LONGEST_MS, |minutes| seconds(minutes).saturating_mul(2_000).min(LONGEST_MS));
        let glimpse = (self.is_live() && game.position().move_number() >= FIRST_KEPT_MOVE).then(|| Glimpse {
            server: server.to_owned(),
            game: self.about.id,
            position: position(game),
            until: db.time().now_ms() + i64::from(lasts),
        });
        replace(db, self.about.id, glimpse)
    }
}

/// The pieces and the side to move, which is all that someone who sets it up again need get right.
fn position(game: &Game) -> String {
    game.fen().split(' ').take(2).collect()
}

fn glimpses(db: &Db) -> Result<Vec<Glimpse>> {
    let all: Vec<Glimpse> = preferences::get(db, KEY)?;
    Ok(all.into_iter().filter(|glimpse| is_ahead(glimpse.until, db.time().now_ms())).collect())
}

fn replace(db: &Db, game: GameId, glimpse: Option<Glimpse>) -> Result<()> {
    let others = glimpses(db)?.into_iter().filter(|other| other.game != game);
    preferences::set(db, KEY, &others.chain(glimpse).collect::<Vec<_>>())
}

/// The games on this server whose end the device waits to hear of.
pub(super) fn unfinished(db: &Db, server: &str) -> Result<Vec<GameId>> {
    Ok(glimpses(db)?.iter().filter(|glimpse| glimpse.server == server).map(|glimpse| glimpse.game).collect())
}

pub(super) fn forget(db: &Db, game: GameId) -> Result<()> {
    replace(db, game, None)
}

/// The caller must not hold the store.
pub(super) fn refuse_watched(core: &Core, searched: Option<&Game>) -> Result<()> {
    let session = core.online.session();
    let is_watching =
        session.is_some_and(|session| session.mirror.lock().watched.as_ref().is_some_and(Watched::is_live));
    let seen = core.store.read(glimpses)?;
    if is_watching
        || searched.is_some_and(|game| seen.iter().any(|glimpse| glimpse.position == position(game)))
    {
        return Err(Refusal::GameWatched.into());
    }
    Ok(())
}
