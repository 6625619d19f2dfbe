//! Requests for a game without a room to set up: seeks and challenges.

use super::Session;
use crate::hub::Seek;
use crate::protocol::{Event, PlayerId, QuickGame, RefusalCode, RefusalReason, RoomKind};
use crate::room::{Plan, SeatOrder};

/// A connection's last seek, unless it was withdrawn.
pub(super) struct LastSeek {
    game: QuickGame,
    /// Until it enters its pool.
    held: Option<Box<Seek>>,
}

impl Session {
    pub(super) async fn seek(&mut self, game: QuickGame) -> Result<(), RefusalReason> {
        let (me, plan) = (self.me()?, Plan::unlisted(game, RoomKind::Quick)?);
        // Asking twice loses none of the time waited.
        if self.last_seek.as_ref().is_some_and(|last| last.game == game) && self.is_seeking(me) {
            return Ok(());
        }
        if self.hub.directory.count() >= self.hub.limits.rooms as usize {
            return Err(RefusalReason::NoSpaceForRoom);
        }
        self.prepare_for_room().await?;
        let viewer = self.viewer().await?;
        let seek = Seek {
            skill: viewer.account.skill(plan.settings.game),
            name: viewer.account.name,
            outbox: self.outbox.clone(),
            barred: viewer.barred,
            since: self.hub.uptime.now(),
        };
        self.last_seek = Some(LastSeek { game, held: Some(Box::new(seek)) });
        Ok(())
    }

    /// To be called once a request is answered, so that no pairing can overtake the `Done` of its seek.
    pub(crate) fn enter_pool(&mut self) {
        if let Some(last) = &mut self.last_seek
            && let Some(seek) = last.held.take()
        {
            self.hub.seeks.enter(&self.hub, last.game, *seek);
        }
    }

    pub(super) fn is_seeking(&self, me: PlayerId) -> bool {
        self.last_seek.is_some() && self.hub.seeks.amend(me, |_| ())
    }

    /// Afterwards no pairing can seat the player, but one may have just done so.
    pub(super) fn withdraw_seek(&mut self) {
        let Ok(me) = self.me() else { return };
        if self.last_seek.take_if(|last| self.hub.seeks.withdraw(last.game, me)).is_some() {
            self.hub.new_rooms.give_back(me);
            self.outbox.event(Event::NoSeek);
        }
    }

    pub(super) async fn cancel_seek(&mut self) -> Result<(), RefusalReason> {
        self.me()?;
        self.withdraw_seek();
        if self.last_seek.is_none() {
            return Ok(());
        }
        // The room's events come before the refusal that they explain.
        self.order_if_seated(SeatOrder::Attach(self.outbox.clone())).await?;
        Err(RefusalCode::AlreadyStarted.into())
    }

    pub(super) async fn challenge(
        &mut self,
        game: QuickGame,
        guest: Option<PlayerId>,
    ) -> Result<(), RefusalReason> {
        let plan = Plan::unlisted(game, RoomKind::Challenge)?;
        let Some(guest) = guest else { return self.create_room(plan).await };
        let guest = self.guest(guest).await?;
        self.create_room(plan).await?;
        let invited = self.order(SeatOrder::Invite(guest)).await;
        if invited.is_err() {
            self.order_if_seated(SeatOrder::Leave).await?;
        }
        invited
    }
}
