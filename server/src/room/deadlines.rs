//! Everything that falls due with time: flags, grace periods, and the limits on a turn.

use std::time::Duration;

use chatur_rules::{Action, Side};

use super::play::RoomGame;
use super::{RETRY, Room};
use crate::limits::millis;
use crate::protocol::{Phase, RefusalCode, RefusalReason, RoomExit, RoomKind, TimeControl};

/// The players are warned when this part of the time for a turn is left.
const WARNING_SHARE: u32 = 6;

pub(super) enum Due {
    /// The player in this seat is out of time.
    Flag(usize),
    /// The end of the grace for the player in this seat.
    Grace(usize),
    TurnWarning,
    /// A player whose move could not be stored has stopped trying.
    EndOfHold,
    /// Of a game that needs nobody's word.
    Start,
}

/// The turn for which the others wait, in a game without a clock or at a first move that has a limit.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) seat: usize,
    pub(super) ends: Duration,
    /// `None` once the warning is given.
    pub(super) warns_at: Option<Duration>,
}

impl Room {
    fn may_time_run(&self) -> bool {
        self.held_until.is_none() && !self.awaits_excused()
    }

    /// Runs the clock unless the server is at fault. True if that changed anything.
    pub(super) fn set_clock_going(&mut self) -> bool {
        let may_run = self.may_time_run();
        let Some(RoomGame::Duel(duel)) = &mut self.game else { return false };
        let has_changed = duel.set_clock_going(may_run, self.hub.uptime.now());
        if has_changed {
            self.show_watchers();
        }
        has_changed
    }

    /// What this seat's next move is credited: the opponent's move must reach it, and its own come back.
    pub(super) fn lag(&self, seat: usize) -> Duration {
        let outbox = self.seats[seat].member().and_then(|member| member.outbox());
        millis(outbox.map_or(0, |outbox| outbox.round_trip_ms().min(self.hub.limits.lag_ms)))
    }

    /// Passes on the answer to a player's action. Their time stands for as long as the store refuses it.
    pub(super) fn excuse_storage(
        &mut self,
        seat: usize,
        answer: Result<(), RefusalReason>,
    ) -> Result<(), RefusalReason> {
        let is_to_move = self.game.as_ref().is_some_and(|game| game.seat_to_move() == seat);
        match &answer {
            Err(refusal) if refusal.code() == RefusalCode::Storage && is_to_move => self.hold_time(true),
            Ok(()) if self.held_until.is_some() => self.hold_time(false),
            _ => {}
        }
        answer
    }

    fn hold_time(&mut self, is_held: bool) {
        let grace = self.hub.limits.grace(self.charter.settings);
        self.held_until = is_held.then(|| self.hub.uptime.now() + grace);
        if self.set_clock_going() {
            self.send_game(|_| true);
        }
    }

    /// Nobody has said that they are ready, so a player may not be there at all.
    fn awaits_first_move(&self) -> bool {
        self.kind() != RoomKind::Listed
            && self.duel().is_some_and(|duel| !duel.both_moved() && !duel.is_over())
    }

    pub(super) fn turn_limit(&self) -> Option<Duration> {
        let (settings, limits) = (self.charter.settings, &self.hub.limits);
        if self.awaits_first_move() {
            return Some(millis(limits.first_move_ms));
        }
        let ms =
            if settings.game.variant().is_some() { limits.turn_unlimited_ms } else { limits.turn_cards_ms };
        (settings.time == TimeControl::Unlimited).then(|| millis(ms))
    }

    pub(super) fn follow_turn(&mut self) {
        if self.renew_turn() {
            self.publish();
        }
    }

    /// Starts the limit afresh whenever the turn has passed. True if that changes a warning.
    pub(super) fn renew_turn(&mut self) -> bool {
        // Someone alone with computers keeps nobody waiting.
        let is_limited = self.phase() == Phase::Playing && self.may_time_run() && self.members().count() > 1;
        let seat = self.game.as_ref().map(RoomGame::seat_to_move);
        let awaited = seat.filter(|&seat| is_limited && self.seats[seat].member().is_some());
        if awaited == self.turn.map(|turn| turn.seat) {
            return false;
        }
        let is_warned = |turn: Option<Turn>| turn.is_some_and(|turn| turn.warns_at.is_none());
        let was_warned = is_warned(self.turn);
        self.turn = awaited.zip(self.turn_limit()).map(|(seat, limit)| {
            let ends = self.hub.uptime.now() + limit;
            Turn { seat, ends, warns_at: (!self.awaits_first_move()).then(|| ends - limit / WARNING_SHARE) }
        });
        was_warned || is_warned(self.turn)
    }

    pub(super) fn next_due(&self) -> Option<(Duration, Due)> {
        // A move that was made in time may still be on its way.
        let flag = self.duel().and_then(|duel| duel.flag());
        let flag = flag.map(|(at, side)| (at + self.lag(side as usize), Due::Flag(side as usize)));
        let start = self.starts_unasked().then_some((Duration::ZERO, Due::Start));
        let turn = self.turn.map(|turn| match turn.warns_at {
            Some(at) => (at, Due::TurnWarning),
            None => (turn.ends, Due::Flag(turn.seat)),
        });
        let hold = self.held_until.map(|at| (at, Due::EndOfHold));
        let graces =
            (0..self.seats.len()).filter_map(|seat| Some((self.grace_ends(seat)?, Due::Grace(seat))));
        graces.chain(flag).chain(turn).chain(hold).chain(start).min_by_key(|(at, _)| *at)
    }

    /// Does whatever has fallen due, in the order in which it did.
    pub(super) async fn settle(&mut self) {
        while let Some((_, due)) = self.next_due().filter(|(at, _)| *at <= self.hub.uptime.now()) {
            if self.carry_out(due).await.is_err() {
                self.retry_at = self.hub.uptime.now() + RETRY;
                return;
            }
            self.follow_turn();
        }
    }

    async fn carry_out(&mut self, due: Due) -> Result<(), RefusalReason> {
        match due {
            Due::Flag(seat) if self.duel().is_some() => {
                self.decree(Some(Action::Timeout(Side::ALL[seat]))).await?
            }
            Due::Flag(seat) => self.leave(seat, RoomExit::NotSeated).await?,
            Due::Grace(seat) => self.give_up_on(seat).await?,
            Due::TurnWarning => {
                self.turn = self.turn.map(|turn| Turn { warns_at: None, ..turn });
                self.publish();
            }
            Due::EndOfHold => self.hold_time(false),
            // While the game cannot be stored, its players must at least know of their room.
            Due::Start => self.begin_first_game().await.inspect_err(|_| self.publish())?,
        }
        Ok(())
    }
}
