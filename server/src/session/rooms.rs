//! Requests that find a room, or go to the one in which the player sits.

use chatur_rules::{Move, cards, excerpt};

use super::{Answer, Session};
use crate::codes;
use crate::hub::Viewer;
use crate::protocol::{GameId, LobbyFilter, PlayerId, RefusalCode, RefusalReason, Reply, RoomId, Settings};
use crate::room::{self, Deed, Order, SeatOrder};

pub(super) fn read_move(uci: &str) -> Result<Deed, RefusalReason> {
    Move::from_uci(uci).map(Deed::Move).ok_or_else(|| RefusalReason::MoveNotUci { text: excerpt(uci) })
}

impl Session {
    pub(super) async fn lobby(&self, filter: LobbyFilter, offset: u32) -> Answer {
        Ok(Reply::Lobby { page: self.hub.directory.lobby(&self.viewer().await?, filter, offset) })
    }

    pub(super) async fn create_room(&self, settings: Settings) -> Result<(), RefusalReason> {
        let me = self.me()?;
        room::permit(&self.hub, me, settings)?;
        if let Err(refusal) = self.order_if_seated(SeatOrder::MoveOn).await {
            self.hub.new_rooms.give_back(me);
            return Err(refusal);
        }
        room::create(&self.hub, self.hub.store.account(me, me).await?, self.outbox.clone(), settings)
    }

    pub(super) async fn join(&self, id: RoomId, has_code: bool) -> Result<(), RefusalReason> {
        let me = self.me()?;
        let room = self.hub.directory.room(id).ok_or(RefusalCode::NoSuchRoom)?;
        if self.hub.directory.room_of(me).is_some_and(|(own, _)| own != id) {
            // A finished room, with its rematch, is given up only for a seat that is there to be had.
            room.ask(me, Order::Knock { viewer: Box::new(self.viewer().await?), has_code }).await?;
            self.order_if_seated(SeatOrder::MoveOn).await?;
        }
        // Read afresh: the old room's game may have ended since the knock, and the seat fixes the rating.
        let viewer = Box::new(self.viewer().await?);
        room.ask(me, Order::Join { viewer, outbox: self.outbox.clone(), has_code }).await
    }

    pub(super) async fn join_by_code(&self, typed: &str) -> Result<(), RefusalReason> {
        let (me, hub) = (self.me()?, &self.hub);
        hub.guesses.take(me)?;
        if let Err(refusal) = hub.guesses_by_origin.take(self.origin) {
            hub.guesses.give_back(me);
            return Err(refusal);
        }
        let room = hub.directory.room_with_code(&codes::normalise(typed));
        let room = room.ok_or(RefusalReason::NoRoomWithCode)?;
        hub.guesses.give_back(me);
        hub.guesses_by_origin.give_back(self.origin);
        self.join(room, true).await
    }

    pub(super) async fn leave(&self, room: RoomId) -> Result<(), RefusalReason> {
        if self.sits_in(room)? {
            self.order_if_seated(SeatOrder::Leave).await?;
        }
        Ok(())
    }

    pub(super) async fn invite(&self, guest: PlayerId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        if guest == me {
            return Err(RefusalCode::Yourself.into());
        }
        if self.hub.store.barred(me).await?.contains(&guest) {
            return Err(RefusalCode::Blocked.into());
        }
        self.order(SeatOrder::Invite(self.hub.store.account(me, guest).await?.name)).await
    }

    pub(super) async fn decline(&self, guest: PlayerId, room: RoomId) -> Result<(), RefusalReason> {
        if let Some(room) = self.hub.directory.room(room) {
            // A room that has just closed has withdrawn its invitations itself.
            let _ = room.ask(guest, Order::Decline).await;
        }
        Ok(())
    }

    pub(super) async fn play(&self, game: GameId, seq: u32, deed: Deed) -> Result<(), RefusalReason> {
        if self.order_if_playing(SeatOrder::Duel { game, seq, deed }).await? {
            return Ok(());
        }
        room::was_played(&self.hub.store.record(game).await?, self.me()?, seq, deed)
    }

    pub(super) async fn play_cards(
        &self,
        game: GameId,
        seq: u32,
        action: cards::Action,
    ) -> Result<(), RefusalReason> {
        if self.order_if_playing(SeatOrder::Cards { game, seq, action }).await? {
            return Ok(());
        }
        room::was_dealt_with(&self.hub.store.card_record(game, self.me()?).await?, seq, action)
    }

    pub(super) async fn order(&self, order: SeatOrder) -> Result<(), RefusalReason> {
        if self.order_if_seated(order).await? { Ok(()) } else { Err(RefusalCode::NotInRoom.into()) }
    }

    /// Gives the player's room an order. False if they turn out to be in none.
    pub(super) async fn order_if_seated(&self, order: SeatOrder) -> Result<bool, RefusalReason> {
        let me = self.me()?;
        if let Some((_, room)) = self.hub.directory.room_of(me) {
            match room.ask(me, Order::Seated(order)).await {
                Err(refusal)
                    if matches!(refusal.code(), RefusalCode::NotInRoom | RefusalCode::NoSuchRoom) => {}
                Err(refusal) => return Err(refusal),
                Ok(()) => return Ok(true),
            }
        }
        if self.hub.is_stopping() { Err(RefusalCode::ShuttingDown.into()) } else { Ok(false) }
    }

    /// False if the order is for some other game than that in the player's room.
    async fn order_if_playing(&self, order: SeatOrder) -> Result<bool, RefusalReason> {
        match self.order_if_seated(order).await {
            Err(refusal) if refusal.code() == RefusalCode::NoSuchGame => Ok(false),
            answer => answer,
        }
    }

    fn sits_in(&self, room: RoomId) -> Result<bool, RefusalReason> {
        Ok(self.hub.directory.room_of(self.me()?).is_some_and(|(own, _)| own == room))
    }

    async fn viewer(&self) -> Result<Viewer, RefusalReason> {
        let (me, store) = (self.me()?, &self.hub.store);
        Ok(Viewer { account: store.account(me, me).await?, barred: store.barred(me).await? })
    }
}
