//! Requests that find a room, or go to the one in which the player sits.

use chatur_rules::{Move, cards, excerpt};

use super::{FullAnswer, Session};
use crate::hub::Viewer;
use crate::protocol::{
    GameId, LobbyFilter, Name, Phrase, PlayerId, RefusalCode, RefusalReason, Reply, RoomId,
};
use crate::room::{self, Deed, Order, Plan, SeatOrder};
use crate::{codes, page};

pub(super) fn read_move(uci: &str) -> Result<Deed, RefusalReason> {
    Move::from_uci(uci).map(Deed::Move).ok_or_else(|| RefusalReason::MoveNotUci { text: excerpt(uci) })
}

impl Session {
    pub(super) async fn lobby(&self, filter: LobbyFilter, offset: u32) -> FullAnswer {
        let (page, terms) = page::unzip(self.hub.directory.lobby(&self.viewer().await?, filter, offset));
        Ok((Reply::Lobby { page }, terms))
    }

    pub(super) async fn create_room(&mut self, plan: Plan) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.prepare_for_room().await?;
        room::create(&self.hub, self.hub.store.account(me, me).await?, self.outbox.clone(), plan)
    }

    /// Uses up one of the player's allowance of new rooms, and leaves them with no seat and no seek.
    pub(super) async fn prepare_for_room(&mut self) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.hub.new_rooms.take(me)?;
        self.move_on().await.inspect_err(|_| self.hub.new_rooms.give_back(me))
    }

    async fn move_on(&mut self) -> Result<(), RefusalReason> {
        self.withdraw_seek();
        self.order_if_seated(SeatOrder::MoveOn).await.map(drop)
    }

    pub(super) async fn join(&mut self, id: RoomId, has_code: bool) -> Result<(), RefusalReason> {
        let me = self.me()?;
        let room = self.hub.directory.room(id).ok_or(RefusalCode::NoSuchRoom)?;
        // The seek is looked at first, as it may become a seat at any moment.
        if self.is_seeking(me) || self.hub.directory.room_of(me).is_some_and(|(own, _)| own != id) {
            // A seek, or a finished room with its rematch, is given up only for a seat that is there to be had.
            room.ask(me, Order::Knock { viewer: Box::new(self.viewer().await?), has_code }).await?;
            self.move_on().await?;
        }
        // Read afresh: the old room's game may have ended since the knock, and the seat fixes the rating.
        let viewer = Box::new(self.viewer().await?);
        room.ask(me, Order::Join { viewer, outbox: self.outbox.clone(), has_code }).await
    }

    pub(super) async fn join_by_code(&mut self, typed: &str) -> Result<(), RefusalReason> {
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
        self.order(SeatOrder::Invite(self.guest(guest).await?)).await
    }

    /// The name of someone whom the player may invite.
    pub(super) async fn guest(&self, guest: PlayerId) -> Result<Name, RefusalReason> {
        let me = self.me()?;
        if guest == me {
            return Err(RefusalCode::Yourself.into());
        }
        if self.hub.store.barred(me).await?.contains(&guest) {
            return Err(RefusalCode::Blocked.into());
        }
        Ok(self.hub.store.account(me, guest).await?.name)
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
        room::was_played(&self.hub.store.record(game).await?.0, self.me()?, seq, deed)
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

    pub(super) async fn say(&self, phrase: Phrase) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.hub.phrases.take(me)?;
        self.order(SeatOrder::Say { phrase, barred: self.hub.store.barred(me).await? }).await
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

    pub(super) async fn viewer(&self) -> Result<Viewer, RefusalReason> {
        let (me, store) = (self.me()?, &self.hub.store);
        Ok(Viewer {
            account: store.account(me, me).await?,
            barred: store.barred(me).await?,
            is_first_release: self.outbox.is_first_release(),
        })
    }
}
