//! Carrying out, on those who are connected or seated, what the owner has changed in the database.

use std::sync::Arc;

use super::{Hub, TICK};
use crate::protocol::{PlayerId, RefusalCode, RefusalReason};
use crate::room::{Order, SeatOrder};

impl Hub {
    /// It begins with the first entry, as a game that is resumed may hold a player who was banned meanwhile.
    pub(crate) async fn follow_moderation(self: Arc<Hub>) {
        let mut done = 0;
        loop {
            // The store reports its own faults, and the next round tries again.
            for (entry, player, is_banned) in self.store.moderated_after(done).await.unwrap_or_default() {
                let outcome = if is_banned { self.expel(player).await } else { self.rename(player).await };
                if outcome.is_err_and(|refusal| refusal.code() == RefusalCode::Storage) {
                    break;
                }
                done = entry;
            }
            tokio::time::sleep(TICK).await;
        }
    }

    async fn expel(&self, player: PlayerId) -> Result<(), RefusalReason> {
        if let Some(outbox) = self.people.outbox(player) {
            outbox.close(RefusalReason::AccountBanned);
        }
        self.order(player, SeatOrder::Leave).await
    }

    async fn rename(&self, player: PlayerId) -> Result<(), RefusalReason> {
        let name = self.store.account(player, player).await?.name;
        self.seeks.amend(player, |seek| seek.name = name.clone());
        self.send_changed_account(player).await?;
        self.order(player, SeatOrder::Rename(name)).await
    }

    async fn order(&self, player: PlayerId, order: SeatOrder) -> Result<(), RefusalReason> {
        let Some((_, room)) = self.directory.room_of(player) else { return Ok(()) };
        room.ask(player, Order::Seated(order)).await
    }
}
