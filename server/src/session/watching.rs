//! Requests of those who watch a game.

use super::{Answer, Session};
use crate::protocol::{RefusalReason, Reply, RoomId};

impl Session {
    pub(super) async fn open_games(&self, offset: u32) -> Answer {
        let barred = self.hub.store.barred(self.me()?).await?;
        Ok(Reply::OpenGames { page: self.hub.gallery.list(barred, offset).await? })
    }

    pub(super) async fn watch(&mut self, room: RoomId) -> Result<(), RefusalReason> {
        let me = self.me()?;
        self.hub.gallery.watch(room, me, self.hub.store.barred(me).await?, self.outbox.clone()).await?;
        self.is_watching = true;
        Ok(())
    }

    pub(super) async fn unwatch(&mut self) -> Result<(), RefusalReason> {
        let me = self.me()?;
        if std::mem::take(&mut self.is_watching) { self.hub.gallery.unwatch(me).await } else { Ok(()) }
    }
}
