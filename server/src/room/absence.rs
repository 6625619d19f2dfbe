//! Players who lose their connection, come back, or leave.

use std::time::Duration;

use chatur_engine::cards::Level;
use chatur_rules::{Action, Side};

use super::Room;
use super::play::RoomGame;
use super::seat::{Link, Member, Seat};
use crate::limits::millis;
use crate::net::Outbox;
use crate::protocol::{Event, Phase, RefusalReason, RoomExit, RoomKind};

/// A proxy that goes down ends its connections one after another, within about this time.
const STAGGER: Duration = Duration::from_secs(2);

impl Room {
    pub(super) fn attach(&mut self, seat: usize, outbox: Outbox) -> Result<(), RefusalReason> {
        self.end_outage();
        if let Some(member) = self.seats[seat].member_mut() {
            member.link = Link::Here(outbox);
        }
        let clock_started = self.set_clock_going();
        self.publish();
        self.send_game(|other| clock_started || other == seat);
        Ok(())
    }

    /// `heard_at` is when the player last sent anything.
    pub(super) fn detach(&mut self, seat: usize, heard_at: Duration) -> Result<(), RefusalReason> {
        let now = self.hub.uptime.now();
        let Some(member) = self.seats[seat].member_mut().filter(|member| member.away_since().is_none())
        else {
            return Ok(());
        };
        (member.link, member.ready) = (Link::Away { since: now, excused: false }, false);
        // To have heard from one player after another was lost proves that the server was within reach.
        let outage = millis(self.hub.limits.outage_ms);
        let lost_together = |since: Duration| now < since + outage && heard_at < since + STAGGER;
        if self.phase() == Phase::Playing
            && self.members().all(|(_, one)| one.away_since().is_some_and(lost_together))
        {
            self.outage_since = Some(now);
            self.set_clock_going();
        }
        self.publish();
        Ok(())
    }

    /// A gap as short as an app's own reconnecting excuses nobody, and only does not count against them.
    fn end_outage(&mut self) {
        let Some(began) = self.outage_since.take().filter(|_| self.phase() == Phase::Playing) else { return };
        let (now, limits) = (self.hub.uptime.now(), &self.hub.limits);
        let gap = now.saturating_sub(began);
        let is_brief = gap < millis(limits.outage_ms).min(limits.grace(self.charter.settings) / 2);
        for member in self.members_mut() {
            match &mut member.link {
                Link::Away { since, .. } if is_brief => *since += gap,
                link => *link = Link::Away { since: now, excused: true },
            }
        }
    }

    /// Whether a game waits because nobody has reached the server since a restart or an outage.
    pub(super) fn is_suspended(&self) -> bool {
        self.phase() == Phase::Playing && self.outage_since.is_some()
    }

    /// Whether someone is away through no fault of theirs.
    pub(super) fn awaits_excused(&self) -> bool {
        self.is_suspended() || self.members().any(|(_, member)| member.is_excused())
    }

    pub(super) async fn leave(&mut self, seat: usize, reason: RoomExit) -> Result<(), RefusalReason> {
        let (is_last, is_free) = (self.members().count() == 1, self.awaits_excused());
        match &mut self.game {
            None => return self.free_seat(seat, reason),
            Some(game) if game.is_over() => {}
            Some(RoomGame::Duel(_)) => {
                self.decree((!is_free).then_some(Action::Abandon(Side::ALL[seat]))).await?
            }
            Some(RoomGame::Cards(cards)) if is_last => cards.discard(&self.hub.store).await?,
            Some(RoomGame::Cards(cards)) => {
                self.hub.store.hand_to_computer(cards.id, seat as u8, Level::default()).await?;
            }
        }
        if let Some(member) = self.seats[seat].member().cloned() {
            self.dismiss(seat, reason, Seat::Deserted(member.name, member.skill));
        }
        self.members_mut().for_each(|member| member.ready = false);
        self.publish();
        Ok(())
    }

    /// Takes a seat from whoever has it. They hear of it before they are free to enter another room.
    pub(super) fn dismiss(&mut self, seat: usize, reason: RoomExit, then: Seat) {
        let before = std::mem::replace(&mut self.seats[seat], then);
        if let Seat::Taken(member) = before {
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
            Phase::Waiting if self.kind() == RoomKind::Challenge => millis(limits.grace_challenge_ms),
            Phase::Waiting | Phase::Finished => millis(limits.grace_room_ms),
        };
        Some(since + grace)
    }

    /// A player who loses a duel this way keeps the seat a while, to see the result if they come back.
    pub(super) async fn give_up_on(&mut self, seat: usize) -> Result<(), RefusalReason> {
        if self.phase() != Phase::Playing || self.duel().is_none() {
            return self.leave(seat, RoomExit::Left).await;
        }
        let is_excused = self.is_suspended() || self.seats[seat].member().is_some_and(Member::is_excused);
        self.decree((!is_excused).then_some(Action::Abandon(Side::ALL[seat]))).await
    }
}
