//! Requests about other players: finding them, their ratings and games, friendship and blocking.

use chatur_rules::Variant;

use super::{Answer, FullAnswer, Session};
use crate::page;
use crate::protocol::{GameId, PlayerId, Profile, RefusalReason, Relation, Reply, Standing};
use crate::store::Search;

impl Session {
    pub(super) async fn players(&self, text: String, online_only: bool, offset: u32) -> Answer {
        let me = self.me()?;
        let among = online_only.then(|| self.hub.people.everyone());
        let page = self.hub.store.search(me, Search { text, among, offset }).await?;
        Ok(Reply::Players { page: page::map(page, |account| self.hub.player(account)) })
    }

    pub(super) async fn leaderboard(&self, variant: Variant, offset: u32) -> Answer {
        let (page, your_rank) = self.hub.store.leaderboard(self.me()?, variant, offset).await?;
        let page = page::map(page, |(rank, account)| Standing { rank, player: self.hub.player(account) });
        Ok(Reply::Leaderboard { page, your_rank })
    }

    pub(super) async fn profile(&self, player: PlayerId) -> Answer {
        let account = self.hub.store.account(self.me()?, player).await?;
        let profile = Profile {
            joined_at: account.joined_at,
            player: self.hub.player(account),
            chess_history: self.hub.store.history(player, Variant::Chess).await?,
            makruk_history: self.hub.store.history(player, Variant::Makruk).await?,
        };
        Ok(Reply::Profile { profile })
    }

    pub(super) async fn games(&self, player: PlayerId, offset: u32) -> FullAnswer {
        self.me()?;
        let (page, terms) = page::unzip(self.hub.store.finished_games(player, offset).await?);
        Ok((Reply::Games { page }, terms))
    }

    pub(super) async fn record(&self, game: GameId) -> FullAnswer {
        self.me()?;
        let (record, terms) = self.hub.store.record(game).await?;
        Ok((Reply::Record { record }, vec![terms]))
    }

    pub(super) async fn card_record(&self, game: GameId) -> Answer {
        Ok(Reply::CardRecord { record: Box::new(self.hub.store.card_record(game, self.me()?).await?) })
    }

    pub(super) async fn add_friend(&self, other: PlayerId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        match self.hub.store.account(me, other).await?.relation {
            Relation::Friend | Relation::RequestSent => return Ok(()),
            Relation::Stranger => self.hub.invitations.take(me)?,
            Relation::You | Relation::RequestReceived | Relation::Blocked => {}
        }
        self.hub.store.add_friend(me, other, &self.hub.limits).await?;
        self.contacts_changed([other, me]).await;
        Ok(())
    }

    pub(super) async fn remove_friend(&self, other: PlayerId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        if self.hub.store.remove_friend(me, other).await? {
            self.contacts_changed([other, me]).await;
        }
        Ok(())
    }

    pub(super) async fn block(&self, other: PlayerId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        // The other is sent nothing unless their own list changes, so blocking is no way to pester them.
        let parted = self.hub.store.block(me, other, &self.hub.limits).await?;
        self.hub.seeks.amend(me, |seek| seek.barred.extend([other]));
        for (guest, host) in [(me, other), (other, me)] {
            for room in self.hub.directory.invitations(guest).iter().filter(|room| room.creator.id == host) {
                self.decline(guest, room.id).await?;
            }
        }
        self.contacts_changed(parted.then_some(other).into_iter().chain([me])).await;
        Ok(())
    }

    pub(super) async fn unblock(&self, other: PlayerId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.hub.store.unblock(me, other).await?;
        // Read again, as the other may have a block of their own.
        if !self.hub.store.barred(me).await?.contains(&other) {
            for (player, forgiven) in [(me, other), (other, me)] {
                self.hub.seeks.amend(player, |seek| seek.barred.retain(|&one| one != forgiven));
            }
        }
        self.contacts_changed([me]).await;
        Ok(())
    }

    pub(super) async fn contacts_changed(&self, players: impl IntoIterator<Item = PlayerId>) {
        for player in players {
            // The change is made whether or not it can be read back, and the next sync shows it.
            let _ = self.hub.send_contacts(player).await;
        }
    }
}
