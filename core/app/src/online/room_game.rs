//! The game in the player's room, as the server last told it.

use std::time::Instant;

use chatur_rules::{Declaration, Game, PerSide, Side};
use chatur_server::protocol::{Acted, Clocks, Ending, GameId, LiveCards, LiveGame};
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
    clocks: Option<Clocks>,
    /// When the clocks stood so.
    heard_at: Instant,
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

    pub(super) fn view(&self) -> TableView {
        match self {
            RoomGame::Board(game) => TableView::Board { board: game.view().into() },
            RoomGame::Cards(game) => TableView::Cards { cards: CardsView::new(game).into() },
        }
    }
}

impl BoardGame {
    pub(super) fn new(live: LiveGame) -> Result<BoardGame, OutOfStep> {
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
            clocks,
            heard_at: Instant::now(),
            ending,
        };
        actions.iter().try_for_each(|action| game.play(action))?;
        Ok(game)
    }

    pub(super) fn follow(&mut self, acted: Acted) -> Result<(), OutOfStep> {
        if acted.game != self.id || acted.index as usize != self.timeline.steps.len() {
            return Err(OutOfStep);
        }
        self.play(&acted.action)?;
        (self.next_seq, self.declarations) = (acted.next_seq, acted.declarations);
        (self.clocks, self.heard_at) = (acted.clocks, Instant::now());
        Ok(())
    }

    pub(super) fn stop_clock(&mut self) {
        self.clocks = self.clocks.map(|clocks| {
            let left = self.clock(clocks).left;
            Clocks { white_ms: left.white as u32, black_ms: left.black as u32, running: None }
        });
    }

    fn play(&mut self, action: &str) -> Result<(), OutOfStep> {
        self.timeline.push(action.parse().map_err(|_| OutOfStep)?).map_err(|_| OutOfStep)
    }

    fn view(&self) -> BoardView {
        BoardView {
            id: self.id,
            side: self.side,
            next_seq: self.next_seq,
            game: GameView::new(&self.timeline),
            declarations: self.declarations.clone(),
            clock: self.clocks.map(|clocks| self.clock(clocks)),
            ending: self.ending,
        }
    }

    fn clock(&self, Clocks { white_ms, black_ms, running }: Clocks) -> ClockView {
        let mut left = PerSide { white: u64::from(white_ms), black: u64::from(black_ms) };
        if let Some(side) = running {
            left[side] = left[side].saturating_sub(self.heard_at.elapsed().as_millis() as u64);
        }
        ClockView { left, running }
    }
}
