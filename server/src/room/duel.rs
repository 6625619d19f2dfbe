//! A game of chess or Makruk. Each change is stored first and made in memory after.

use std::time::Duration;

use chatur_rules::{Action, Cause, Clock, Declaration, Game, Move, Outcome, PerSide, Side};

use super::resend::{actions_by, is_new};
use crate::Limits;
use crate::hub::Hub;
use crate::limits::millis;
use crate::protocol::{Acted, Clocks, Ending, GameId, LiveGame, PlayerId, RefusalCode, RefusalReason};
use crate::rating::Skill;
use crate::store::{Charter, Conclusion, Receipt, Step, StoredSeat};
use crate::time::as_ms;

const SECONDS_PER_MINUTE: u32 = 60;

/// What a player may do. Whose deed it is follows from who sent it, and is never theirs to say.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Deed {
    Move(Move),
    Declare(Declaration),
}

impl Deed {
    pub(super) fn by(self, side: Side) -> Action {
        match self {
            Deed::Move(played) => Action::Move(played),
            Deed::Declare(declaration) => Action::Declare(side, declaration),
        }
    }
}

pub(super) struct Duel {
    pub(super) id: GameId,
    game: Game,
    /// White and Black, as they stood before the game until it is rated, and then as they stand after.
    players: [(PlayerId, Skill); 2],
    is_rated: bool,
    clock: Option<Clock>,
    actions: Vec<Action>,
    steps: Vec<Step>,
    receipts: Vec<Receipt>,
    ending: Option<Ending>,
}

impl Duel {
    /// None unless the settings are for chess or Makruk and the seats hold two players.
    pub(super) fn new(id: GameId, charter: &Charter, seats: &[StoredSeat], limits: &Limits) -> Option<Duel> {
        let [white, black] = seats else { return None };
        let player = |seat: &StoredSeat| Some((seat.player.as_ref()?.id, seat.skill));
        let (terms, minute) = (charter.terms(), millis(limits.minute_ms));
        let increment = minute * terms.increment_seconds / SECONDS_PER_MINUTE;
        Some(Duel {
            id,
            game: Game::new(charter.settings.game.variant()?),
            players: [player(white)?, player(black)?],
            is_rated: terms.rated,
            clock: terms.minutes.map(|minutes| Clock::new(PerSide::from_fn(|_| minute * minutes), increment)),
            actions: Vec::new(),
            steps: Vec::new(),
            receipts: Vec::new(),
            ending: None,
        })
    }

    /// Plays stored steps again. Each clock shows what it did after its last move.
    pub(super) fn replay(mut self, steps: &[String], receipts: Vec<Receipt>) -> Option<Duel> {
        for step in steps {
            let step: Step = serde_json::from_str(step).ok()?;
            let action = step.action.parse().ok()?;
            self.set_time(self.game.turn(), step.clock_ms);
            self.game.apply(action).ok()?;
            self.actions.push(action);
            self.steps.push(step);
        }
        self.game.outcome().is_none().then_some(Duel { receipts, ..self })
    }

    /// The clock must be stopped.
    fn set_time(&mut self, side: Side, ms: Option<u32>) {
        if let Some((clock, ms)) = self.clock.as_mut().zip(ms) {
            let mut left = PerSide::from_fn(|side| clock.left(side, Duration::ZERO));
            left[side] = millis(ms);
            *clock = Clock::new(left, clock.increment());
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub(super) fn turn(&self) -> Side {
        self.game.turn()
    }

    /// Until then the game is not rated, however it ends.
    pub(super) fn both_moved(&self) -> bool {
        self.game.position().move_number() > 1
    }

    pub(super) fn skills(&self) -> [Skill; 2] {
        self.players.map(|(_, skill)| skill)
    }

    pub(super) fn flag(&self) -> Option<(Duration, Side)> {
        self.clock.as_ref()?.flag()
    }

    /// True if that started or stopped it.
    pub(super) fn set_clock_going(&mut self, going: bool, now: Duration) -> bool {
        let going = going && !self.is_over();
        let Some(clock) = self.clock.as_mut().filter(|clock| clock.running().is_some() != going) else {
            return false;
        };
        if going {
            clock.start(self.game.turn(), now);
        } else {
            clock.stop(now);
        }
        true
    }

    /// Does a player's deed, of whose time `lag` went to the network. False if it had been done already.
    pub(super) async fn play(
        &mut self,
        hub: &Hub,
        side: Side,
        seq: u32,
        deed: Deed,
        lag: Duration,
    ) -> Result<bool, RefusalReason> {
        let action = deed.by(side);
        if !is_new(actions_by(side, &self.actions), seq, &action)? {
            return Ok(false);
        }
        if self.is_over() || self.flag().is_some_and(|(at, _)| at + lag <= hub.uptime.now()) {
            return Err(RefusalCode::GameOver.into());
        }
        match deed {
            Deed::Move(_) if side != self.game.turn() => return Err(RefusalCode::NotYourTurn.into()),
            Deed::Move(_) if self.game.position().move_number() > hub.limits.moves_per_game => {
                self.call_off(hub).await?;
                return Ok(true);
            }
            Deed::Declare(declaration) if !self.may_declare(side, declaration, &hub.limits) => {
                return Err(RefusalReason::TooManyDeclarations);
            }
            Deed::Move(_) | Deed::Declare(_) => {}
        }
        self.apply(hub, action, lag).await?;
        Ok(true)
    }

    fn may_declare(&self, side: Side, declaration: Declaration, limits: &Limits) -> bool {
        let made =
            actions_by(side, &self.actions).filter(|action| !matches!(action, Action::Move(_))).count();
        made < limits.declarations_per_game as usize
            || matches!(declaration, Declaration::Resign | Declaration::AcceptDraw | Declaration::AcceptCount)
    }

    pub(super) async fn apply(
        &mut self,
        hub: &Hub,
        action: Action,
        lag: Duration,
    ) -> Result<(), RefusalReason> {
        let (received, mover, is_move) =
            (hub.uptime.now(), self.game.turn(), matches!(action, Action::Move(_)));
        let mut game = self.game.clone();
        game.apply(action)
            .map_err(|why| RefusalReason::AgainstRules { cause: Box::new(Cause::from(&why)) })?;
        // The credit is never more than the move took, as a clock does not run backwards from its start.
        let left = |clock: &Clock| clock.left(mover, received.saturating_sub(lag)) + clock.increment();
        let clock_ms = self.clock.as_ref().filter(|_| is_move).map(|clock| as_ms(left(clock)));
        let step = Step { action: action.to_text(game.variant()), clock_ms };
        let stored = match game.outcome() {
            None => self.append(hub, step.clone()).await,
            Some(outcome) => self.conclude(hub, Some((outcome, &step)), received).await,
        };
        if stored.is_ok() {
            self.game = game;
            self.actions.push(action);
            self.steps.push(step);
        }
        // The time that storing took is charged to neither player.
        if is_move {
            let (was_going, now) = (self.set_clock_going(false, received), hub.uptime.now());
            self.set_time(mover, clock_ms.filter(|_| stored.is_ok()));
            self.set_clock_going(was_going, now);
            hub.tally.lock().count_move(now - received);
        }
        stored
    }

    async fn append(&mut self, hub: &Hub, step: Step) -> Result<(), RefusalReason> {
        let receipt = hub.store.append(self.id, step).await?;
        self.receipts.push(receipt);
        Ok(())
    }

    pub(super) async fn call_off(&mut self, hub: &Hub) -> Result<(), RefusalReason> {
        self.conclude(hub, None, hub.uptime.now()).await
    }

    async fn conclude(
        &mut self,
        hub: &Hub,
        last: Option<(Outcome, &Step)>,
        at: Duration,
    ) -> Result<(), RefusalReason> {
        let (ending, players) = match last {
            Some((outcome, _)) if self.both_moved() => self.rate(outcome),
            Some(_) => (Ending::NeverMoved, self.players),
            None => (Ending::Interrupted, self.players),
        };
        let conclusion = Conclusion {
            game: self.id,
            ending,
            steps: self.steps.iter().chain(last.map(|(_, step)| step)).cloned().collect::<Vec<_>>(),
            receipts: self.receipts.clone(),
            worth_saving: self.both_moved(),
            ratings: (self.is_rated && matches!(ending, Ending::Rated { .. }))
                .then_some((self.game.variant(), players)),
        };
        hub.store.conclude(conclusion).await?;
        (self.ending, self.players) = (Some(ending), players);
        self.set_clock_going(false, at);
        Ok(())
    }

    fn rate(&self, outcome: Outcome) -> (Ending, [(PlayerId, Skill); 2]) {
        if !self.is_rated {
            return (Ending::Rated { outcome, white_change: 0, black_change: 0 }, self.players);
        }
        let before = self.skills();
        let after = Side::ALL.map(|side| {
            let (player, skill) = self.players[side as usize];
            (player, skill.after_game(before[!side as usize], side, outcome))
        });
        let [white_change, black_change] = [0, 1].map(|seat| after[seat].1.rating - before[seat].rating);
        (Ending::Rated { outcome, white_change, black_change }, after)
    }

    pub(super) fn view(&self, side: Side, now: Duration) -> LiveGame {
        let Acted { fen, next_seq, declarations, clocks, .. } = self.last_action(side, now);
        LiveGame {
            id: self.id,
            variant: self.game.variant(),
            your_side: side,
            actions: self.steps.iter().map(|step| step.action.clone()).collect(),
            fen,
            next_seq,
            declarations,
            clocks,
            ending: self.ending,
        }
    }

    pub(super) fn last_action(&self, side: Side, now: Duration) -> Acted {
        Acted {
            game: self.id,
            index: self.steps.len().saturating_sub(1) as u32,
            action: self.steps.last().map(|step| step.action.clone()).unwrap_or_default(),
            fen: self.game.fen(),
            next_seq: actions_by(side, &self.actions).count() as u32,
            declarations: if self.is_over() { Vec::new() } else { self.game.legal_declarations(side) },
            clocks: self.clock.as_ref().map(|clock| clocks(clock, now)),
        }
    }
}

fn clocks(clock: &Clock, now: Duration) -> Clocks {
    let [white_ms, black_ms] = Side::ALL.map(|side| as_ms(clock.left(side, now)));
    Clocks { white_ms, black_ms, running: clock.running() }
}
