//! The game in the player's room, as the server last told it.

use std::time::Duration;

use chatur_protocol::{Acted, Clocks, Ending, GameId, LiveCards, LiveGame};
use chatur_rules::{Clock, Declaration, Game, PerSide, Side};
use serde::Serialize;
use ts_rs::TS;

use super::card_table::CardsView;
use super::mirror::OutOfStep;
use crate::games::{ClockView, GameView, Timeline};

pub(super) enum RoomGame {
    Board(Box<BoardGame>),
    Cards(Box<LiveCards>),
}

/// Chess or Makruk.
pub(super) struct BoardGame {
    id: GameId,
    pub(super) side: Side,
    pub(super) timeline: Timeline,
    next_seq: u32,
    declarations: Vec<Declaration>,
    clock: Option<Clock>,
    ending: Option<Ending>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OnlineTable")]
pub(super) enum TableView {
    Board { board: Box<BoardView> },
    Cards { cards: Box<CardsView> },
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OnlineBoard")]
pub(super) struct BoardView {
    id: GameId,
    side: Side,
    next_seq: u32,
    game: GameView,
    /// What the server would take from the player, which past its limit is less than the rules allow.
    declarations: Vec<Declaration>,
    clock: Option<ClockView>,
    ending: Option<Ending>,
}

impl RoomGame {
    pub(super) fn id(&self) -> GameId {
        match self {
            RoomGame::Board(game) => game.id,
            RoomGame::Cards(game) => game.id,
        }
    }

    /// The number of the player's next action, unless the game is over.
    pub(super) fn awaits(&self) -> Option<(GameId, u32)> {
        match self {
            RoomGame::Board(game) => game.ending.is_none().then_some((game.id, game.next_seq)),
            RoomGame::Cards(game) => game.view.outcome.is_none().then_some((game.id, game.next_seq)),
        }
    }

    pub(super) fn view(&self, now: Duration) -> TableView {
        match self {
            RoomGame::Board(game) => TableView::Board { board: game.view(now).into() },
            RoomGame::Cards(game) => TableView::Cards { cards: CardsView::new(game).into() },
        }
    }
}

impl BoardGame {
    pub(super) fn new(live: LiveGame, now: Duration) -> Result<BoardGame, OutOfStep> {
        let LiveGame {
            id, variant, your_side: side, actions, next_seq, declarations, clocks, ending, ..
        } = live;
        let timeline = Timeline::new(Game::new(variant));
        let mut game = BoardGame {
            id,
            side,
            timeline,
            next_seq,
            declarations,
            clock: clocks.map(|clocks| heard(clocks, now)),
            ending,
        };
        actions.iter().try_for_each(|action| game.play(action))?;
        Ok(game)
    }

    pub(super) fn follow(&mut self, acted: Acted, now: Duration) -> Result<(), OutOfStep> {
        if acted.game != self.id || acted.index as usize != self.timeline.steps.len() {
            return Err(OutOfStep);
        }
        self.play(&acted.action)?;
        (self.next_seq, self.declarations) = (acted.next_seq, acted.declarations);
        self.clock = acted.clocks.map(|clocks| heard(clocks, now));
        Ok(())
    }

    pub(super) fn stop_clock(&mut self, now: Duration) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }

    fn play(&mut self, action: &str) -> Result<(), OutOfStep> {
        self.timeline.push(action.parse().map_err(|_| OutOfStep)?).map_err(|_| OutOfStep)
    }

    pub(super) fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn view(&self, now: Duration) -> BoardView {
        BoardView {
            id: self.id,
            side: self.side,
            next_seq: self.next_seq,
            game: GameView::new(&self.timeline),
            declarations: self.declarations.clone(),
            clock: self.clock.map(|clock| ClockView::new(&clock, now)),
            ending: self.ending,
        }
    }
}

/// The server's clock, going on from the moment when it was heard. Any increment is in the next that it sends.
fn heard(Clocks { white_ms, black_ms, running }: Clocks, now: Duration) -> Clock {
    let [white, black] = [white_ms, black_ms].map(|left| Duration::from_millis(left.into()));
    let mut clock = Clock::new(PerSide { white, black }, Duration::ZERO);
    if let Some(side) = running {
        clock.start(side, now);
    }
    clock
}
