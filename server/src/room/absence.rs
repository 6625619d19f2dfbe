//! Players who lose their connection, come back, or leave; and everything that falls due with time.

use std::time::Duration;

use chatur_engine::cards::Level;
use chatur_rules::{Action, Side};

use super::play::Table;
use super::seat::{Link, Seat};
use super::{RETRY, Room};
use crate::limits::millis;
use crate::net::Outbox;
use crate::protocol::{Event, Phase, Refusal, RoomExit};

pub(super) enum Due {
    Flag(Side),
    /// The end of the grace for the player in this seat.
    Grace(usize),
}

impl Room {
    pub(super) fn attach(&mut self, seat: usize, outbox: Outbox) -> Result<(), Refusal> {
        let (now, was_suspended) = (self.hub.uptime.now(), self.is_suspended());
        if was_suspended {
            // The server can be reached again, so the others' grace runs from now.
            self.members_mut().for_each(|member| member.link = Link::Away { since: now, excused: true });
        }
        if let Some(member) = self.seats[seat].member_mut() {
            member.link = Link::Here(outbox);
        }
        let clock_started = self.set_clock_going();
        self.publish();
        self.send_game(|other| clock_started || other == seat);
        Ok(())
    }

    pub(super) fn detach(&mut self, seat: usize) -> Result<(), Refusal> {
        let now = self.hub.uptime.now();
        let Some(member) = self.seats[seat].member_mut().filter(|member| member.away_since().is_none())
        else {
            return Ok(());
        };
        (member.link, member.ready) = (Link::Away { since: now, excused: false }, false);
        let outage = millis(self.hub.limits.outage_ms);
        let just_lost = |since: Duration| now.saturating_sub(since) < outage;
        if self.phase() == Phase::Playing
            && self.members().all(|(_, one)| one.away_since().is_some_and(just_lost))
        {
            self.members_mut().for_each(|member| member.link = Link::Away { since: now, excused: true });
            self.set_clock_going();
        }
        self.publish();
        Ok(())
    }

    /// Whether a game waits because nobody has reached the server since a restart or an outage.
    pub(super) fn is_suspended(&self) -> bool {
        self.phase() == Phase::Playing && self.members().all(|(_, member)| member.is_excused())
    }

    /// Runs the clock unless someone is away through no fault of theirs. True if that changed anything.
    pub(super) fn set_clock_going(&mut self) -> bool {
        let may_run = !self.members().any(|(_, member)| member.is_excused());
        let Some(Table::Duel(duel)) = &mut self.table else { return false };
        duel.set_clock_going(may_run, self.hub.uptime.now())
    }

    pub(super) async fn leave(&mut self, seat: usize) -> Result<(), Refusal> {
        let is_last = self.members().count() == 1;
        match &mut self.table {
            None => return self.free_seat(seat, RoomExit::Left),
            Some(table) if table.is_over() => {}
            Some(Table::Duel(_)) => self.decree(Some(Action::Abandon(Side::ALL[seat]))).await?,
            Some(Table::Cards(cards)) if is_last => cards.discard(&self.hub.store).await?,
            Some(Table::Cards(cards)) => {
                self.hub.store.hand_to_computer(cards.id, seat as u8, Level::default()).await?;
            }
        }
        if let Some(member) = self.seats[seat].member().cloned() {
            self.dismiss(seat, RoomExit::Left, Seat::Deserted(member.name, member.skill));
        }
        self.members_mut().for_each(|member| member.ready = false);
        self.publish();
        Ok(())
    }

    /// Takes a seat from whoever has it. They hear of it before they are free to enter another room.
    pub(super) fn dismiss(&mut self, seat: usize, reason: RoomExit, then: Seat) {
        if let Seat::Taken(member) = std::mem::replace(&mut self.seats[seat], then) {
            member.tell(|| Event::NoRoom { reason });
            self.hub.people.set_playing(member.name.id, false);
            self.hub.directory.unseat(member.name.id, self.charter.id);
        }
    }

    /// When the grace ends for the player in this seat, if they are away.
    pub(super) fn grace_ends(&self, seat: usize) -> Option<Duration> {
        let (since, limits) = (self.seats[seat].member()?.away_since()?, &self.hub.limits);
        let grace = match self.phase() {
            Phase::Playing if self.is_suspended() => millis(limits.resume_ms),
            Phase::Playing => limits.grace(self.charter.settings),
            Phase::Waiting | Phase::Finished => millis(limits.grace_room_ms),
        };
        Some(since + grace)
    }

    pub(super) fn next_due(&self) -> Option<(Duration, Due)> {
        let flag = self.duel().and_then(|duel| duel.flag()).map(|(at, side)| (at, Due::Flag(side)));
        let graces =
            (0..self.seats.len()).filter_map(|seat| Some((self.grace_ends(seat)?, Due::Grace(seat))));
        graces.chain(flag).min_by_key(|(at, _)| *at)
    }

    /// Does whatever has fallen due, in the order in which it did.
    pub(super) async fn settle(&mut self) {
        while let Some((_, due)) = self.next_due().filter(|(at, _)| *at <= self.hub.uptime.now()) {
            let done = match due {
                Due::Flag(side) => self.decree(Some(Action::Timeout(side))).await,
                Due::Grace(seat) => self.give_up_on(seat).await,
            };
            if done.is_err() {
                self.retry_at = self.hub.uptime.now() + RETRY;
                return;
            }
        }
    }

    /// A player who loses a duel this way keeps the seat a while, to see the result if they come back.
    async fn give_up_on(&mut self, seat: usize) -> Result<(), Refusal> {
        if self.phase() != Phase::Playing || self.duel().is_none() {
            return self.leave(seat).await;
        }
        let is_excused = self.seats[seat].member().is_some_and(|member| member.is_excused());
        self.decree((!is_excused).then_some(Action::Abandon(Side::ALL[seat]))).await
    }
}
