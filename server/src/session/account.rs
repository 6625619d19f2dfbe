//! Signing in and out, and making, moving and deleting an account.

use std::time::Duration;

use super::{Answer, Session};
use crate::codes::{self, Hash};
use crate::limits::SECRET_CHARS;
use crate::nickname;
use crate::protocol::{Event, PlayerId, RefusalCode, RefusalReason, Reply, RoomExit, Secret, VERSION};
use crate::room::SeatOrder;

impl Session {
    pub(super) async fn hello(&mut self, version: u32, secret: &Secret) -> Answer {
        if version != VERSION {
            return Err(RefusalReason::OtherProtocolVersion { server: VERSION, client: version });
        }
        if !SECRET_CHARS.contains(&secret.0.chars().count()) {
            let (least, most) = SECRET_CHARS.into_inner();
            return Err(RefusalReason::SecretLength { least, most });
        }
        self.require_signed_out()?;
        let secret = codes::hash(&secret.0);
        self.secret = Some(secret);
        let player = self.hub.store.owner_of(secret).await?;
        if let Some(player) = player {
            self.sign_in(player).await?;
        }
        Ok(Reply::Welcome { version: VERSION, player })
    }

    pub(super) async fn register(&mut self, nickname: &str) -> Answer {
        self.require_signed_out()?;
        let (secret, nickname) = (self.secret()?, nickname::check(nickname)?);
        let (code, hash) = new_code();
        self.hub.new_accounts.take(self.origin)?;
        let registered = self.hub.store.register(nickname, secret, hash).await;
        if registered.is_err() {
            self.hub.new_accounts.give_back(self.origin);
        }
        self.sign_in(registered?).await?;
        Ok(Reply::RecoveryCode { code })
    }

    pub(super) async fn recover(&mut self, typed: &str) -> Answer {
        self.require_signed_out()?;
        let (secret, (code, hash)) = (self.secret()?, new_code());
        self.hub.guesses_by_origin.take(self.origin)?;
        let player = self.hub.store.recover(codes::hash(&codes::normalise(typed)), secret, hash).await?;
        self.hub.guesses_by_origin.give_back(self.origin);
        self.sign_in(player).await?;
        Ok(Reply::RecoveryCode { code })
    }

    pub(super) async fn new_recovery_code(&self) -> Answer {
        let (code, hash) = new_code();
        self.hub.store.set_recovery_code(self.secret()?, hash).await?;
        Ok(Reply::RecoveryCode { code })
    }

    pub(super) async fn delete_account(&mut self) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.withdraw_seek();
        self.order_if_seated(SeatOrder::Withdraw).await?;
        let contacts = self.hub.store.delete_account(me, self.secret()?).await?;
        for invitation in self.hub.directory.invitations(me) {
            self.decline(me, invitation.id).await?;
        }
        self.sign_out().await;
        self.contacts_changed(contacts).await;
        Ok(())
    }

    async fn sign_in(&mut self, player: PlayerId) -> Result<(), RefusalReason> {
        self.signed_in = Some((player, self.hub.people.arrive(player, &self.outbox).await));
        let welcomed = self.welcome(player).await;
        if welcomed.is_err() {
            self.sign_out().await;
        }
        welcomed
    }

    async fn welcome(&self, player: PlayerId) -> Result<(), RefusalReason> {
        // The account may have been moved, deleted or banned while this connection waited for its turn.
        if self.hub.store.owner_of(self.secret()?).await? != Some(player) {
            return Err(RefusalCode::NotSignedIn.into());
        }
        self.sync().await?;
        self.hub.people.announce(player);
        Ok(())
    }

    /// Sends everything that a client keeps up to date.
    pub(super) async fn sync(&self) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.hub.send_account(me).await?;
        self.hub.send_contacts(me).await?;
        self.hub.directory.send_invitations(me, &self.hub.people);
        if !self.order_if_seated(SeatOrder::Attach(self.outbox.clone())).await? {
            self.outbox.event(Event::NoRoom { reason: RoomExit::NotSeated });
        }
        let (games, card_games) = self.hub.store.unsaved_games(me).await?;
        self.outbox.event(Event::UnsavedGames { games, card_games });
        Ok(())
    }

    async fn sign_out(&mut self) {
        self.hang_up(Duration::ZERO).await;
    }

    /// Signs out a client that was last heard from `silence` ago.
    pub(crate) async fn hang_up(&mut self, silence: Duration) {
        let Ok(me) = self.me() else { return };
        self.withdraw_seek();
        self.last_seek = None;
        // This fails only when the server is stopping, and then there is nothing left to watch.
        let _ = self.unwatch().await;
        // A connection that is being replaced hands over without the opponent seeing a gap.
        if self.hub.people.is_current(me, &self.outbox) {
            let heard_at = self.hub.uptime.now().saturating_sub(silence);
            // This fails only when the server is stopping, and then no room is left to tell.
            let _ = self.order_if_seated(SeatOrder::Detach { heard_at }).await;
        }
        self.hub.people.depart(me, &self.outbox);
        self.signed_in = None;
    }

    fn secret(&self) -> Result<Hash, RefusalReason> {
        self.secret.ok_or(RefusalReason::HelloFirst)
    }

    fn require_signed_out(&self) -> Result<(), RefusalCode> {
        if self.signed_in.is_some() { Err(RefusalCode::AlreadySignedIn) } else { Ok(()) }
    }
}

fn new_code() -> (String, Hash) {
    let code = codes::recovery_code();
    let hash = codes::hash(&codes::normalise(&code));
    (code, hash)
}
