//! A room before its game: joining, inviting, seating, getting ready and starting.

use chatur_engine::cards::Level;
use rand::seq::SliceRandom;

use super::Room;
use super::seat::Seat;
use crate::hub::{Viewer, suits_first_release};
use crate::net::Outbox;
use crate::protocol::{
    GameKind, Invitation, Name, Phase, PlayerId, RefusalCode, RefusalReason, RoomExit, RoomKind,
};

impl Room {
    pub(super) fn join(
        &mut self,
        viewer: Viewer,
        outbox: Outbox,
        has_code: bool,
    ) -> Result<(), RefusalReason> {
        let (player, settings) = (viewer.account.name.id, self.charter.settings);
        if let Some(seat) = self.seat_of(player) {
            return self.attach(seat, outbox);
        }
        let free = self.seat_for(&viewer, has_code)?;
        let skill = viewer.account.skill(settings.game);
        self.seats[free] = Seat::taken_by(viewer.account.name, skill, outbox);
        self.invited.retain(|guest| guest.id != player);
        self.hub.directory.seat(player, self.charter.id);
        self.lineup_changed()
    }

    /// The seat that a newcomer would get.
    pub(super) fn seat_for(&self, viewer: &Viewer, has_code: bool) -> Result<usize, RefusalReason> {
        if self.members().next().is_none() {
            return Err(RefusalCode::NoSuchRoom.into());
        }
        let free = self.seats.iter().position(Seat::is_empty).ok_or(RefusalCode::RoomFull)?;
        if self.members().any(|(_, member)| viewer.barred.contains(&member.name.id)) {
            return Err(RefusalReason::BlockedInRoom);
        }
        if viewer.is_first_release && !suits_first_release(self.charter.settings, self.charter.terms()) {
            return Err(RefusalReason::RoomNeedsNewerApp);
        }
        match viewer.needs(self.charter.settings, self.is_invited(viewer.account.name.id)) {
            Invitation::Needed => Err(RefusalCode::RatingTooLow.into()),
            Invitation::OrCode if !has_code => Err(RefusalCode::PrivateRoom.into()),
            Invitation::OrCode | Invitation::Held | Invitation::NotNeeded => Ok(free),
        }
    }

    /// The room, for an order that only its creator may give, and only before the game.
    pub(super) fn managed_by(&mut self, player: PlayerId) -> Result<&mut Room, RefusalReason> {
        if player != self.charter.creator {
            return Err(RefusalCode::NotCreator.into());
        }
        self.require_waiting()?;
        Ok(self)
    }

    pub(super) fn invite(&mut self, guest: Name) -> Result<(), RefusalReason> {
        let limits = &self.hub.limits;
        if self.is_invited(guest.id) || self.seat_of(guest.id).is_some() {
            return Ok(());
        } else if self.invited.len() >= limits.invitations_per_room as usize {
            return Err(RefusalReason::RoomInvitationsFull);
        } else if self.hub.directory.invitations(guest.id).len() >= limits.invitations_per_player as usize {
            return Err(RefusalReason::PlayerInvitationsFull);
        } else if self.hub.people.outbox(guest.id).is_some_and(|outbox| outbox.is_first_release())
            && !suits_first_release(self.charter.settings, self.charter.terms())
        {
            return Err(RefusalReason::GuestNeedsNewerApp);
        }
        self.hub.invitations.take(self.charter.creator)?;
        self.invited.push(guest);
        self.publish();
        Ok(())
    }

    pub(super) fn withdraw_invitation(&mut self, player: PlayerId) -> Result<(), RefusalReason> {
        if self.is_invited(player) {
            self.invited.retain(|guest| guest.id != player);
            self.publish();
        }
        Ok(())
    }

    /// A challenge that its one guest turns down is over.
    pub(super) fn decline(&mut self, guest: PlayerId) -> Result<(), RefusalReason> {
        if self.kind() == RoomKind::Challenge && self.is_invited(guest) && self.invited.len() == 1 {
            self.close();
        }
        self.withdraw_invitation(guest)
    }

    pub(super) fn order_seats(&mut self, order: &[u8]) -> Result<(), RefusalReason> {
        self.require_full()?;
        let seats = self.seats.len();
        if order.len() != seats || !(0..seats as u8).all(|seat| order.contains(&seat)) {
            return Err(RefusalReason::BadSeatOrder);
        }
        self.seats = order.iter().map(|&seat| self.seats[usize::from(seat)].clone()).collect();
        self.lineup_changed()
    }

    pub(super) fn seat_computer(&mut self, seat: usize, level: Level) -> Result<(), RefusalReason> {
        if self.charter.settings.game != GameKind::Cards {
            return Err(RefusalReason::ComputerOnlyInCards);
        }
        let free = self.seats.get_mut(seat).filter(|seat| seat.member().is_none());
        *free.ok_or(RefusalReason::SeatNotFree)? = Seat::Computer(level);
        self.lineup_changed()
    }

    pub(super) fn clear_seat(&mut self, seat: usize) -> Result<(), RefusalReason> {
        if seat >= self.seats.len() || self.seat_of(self.charter.creator) == Some(seat) {
            return Err(RefusalReason::SeatNotClearable);
        }
        self.free_seat(seat, RoomExit::Removed)
    }

    /// Empties a seat before the game. Without its creator, or one of a pair, the room closes.
    pub(super) fn free_seat(&mut self, seat: usize, reason: RoomExit) -> Result<(), RefusalReason> {
        self.dismiss(seat, reason, Seat::Empty);
        match self.seat_of(self.charter.creator).filter(|_| self.kind() != RoomKind::Quick) {
            None => self.close(),
            // Whenever a room for two fills, its creator is White.
            Some(creator) if self.charter.settings.game != GameKind::Cards => self.seats.swap(0, creator),
            Some(_) => {}
        }
        self.lineup_changed()
    }

    fn close(&mut self) {
        (0..self.seats.len()).for_each(|seat| self.dismiss(seat, RoomExit::Closed, Seat::Empty));
    }

    pub(super) fn set_ready(&mut self, seat: usize, ready: bool, lineup: u32) -> Result<(), RefusalReason> {
        self.require_waiting()?;
        if ready {
            self.require_full()?;
            if lineup != self.lineup {
                return Err(RefusalCode::LineupChanged.into());
            }
        }
        self.mark_ready(seat, ready);
        self.publish();
        Ok(())
    }

    pub(super) fn mark_ready(&mut self, seat: usize, ready: bool) {
        if let Some(member) = self.seats[seat].member_mut() {
            member.ready = ready;
        }
    }

    pub(super) async fn start(&mut self) -> Result<(), RefusalReason> {
        self.require_full()?;
        if !self.seats.iter().all(Seat::is_ready) {
            return Err(RefusalCode::NotReady.into());
        }
        self.begin_first_game().await
    }

    /// A challenge waits for a challenger who has gone to another app to send the link.
    pub(super) fn starts_unasked(&self) -> bool {
        let is_here = |seat: &Seat| seat.member().is_some_and(|member| member.away_since().is_none());
        self.phase() == Phase::Waiting && self.kind() != RoomKind::Listed && self.seats.iter().all(is_here)
    }

    pub(super) async fn begin_first_game(&mut self) -> Result<(), RefusalReason> {
        let mut seats = self.seats.clone();
        if self.charter.terms().random_colours {
            seats.shuffle(&mut rand::rng());
        }
        self.begin(seats).await
    }

    fn lineup_changed(&mut self) -> Result<(), RefusalReason> {
        self.lineup = self.lineup.wrapping_add(1);
        self.members_mut().for_each(|member| member.ready = false);
        self.publish();
        Ok(())
    }

    fn is_invited(&self, player: PlayerId) -> bool {
        self.invited.iter().any(|guest| guest.id == player)
    }

    fn require_waiting(&self) -> Result<(), RefusalCode> {
        if self.phase() == Phase::Waiting { Ok(()) } else { Err(RefusalCode::AlreadyStarted) }
    }

    fn require_full(&self) -> Result<(), RefusalCode> {
        if self.seats.iter().any(Seat::is_empty) { Err(RefusalCode::RoomNotFull) } else { Ok(()) }
    }
}
