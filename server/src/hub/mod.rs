//! What connections and rooms share. Its locks are held only for a look-up, and never across a wait.

mod directory;
mod gallery;
#[cfg(feature = "operator")]
mod moderation;
mod people;
mod seeks;
mod tally;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, watch};

pub(crate) use self::directory::{Directory, Notice, Viewer, suits_first_release};
use self::gallery::{Errands, Gallery};
pub(crate) use self::people::{People, Turn};
pub(crate) use self::seeks::Seek;
use self::seeks::Seeks;
#[cfg(feature = "operator")]
pub(crate) use self::tally::STORE_BOUNDS_MS;
use self::tally::Tally;
use crate::Limits;
use crate::net::Origin;
use crate::protocol::{Event, Player, PlayerId, Ratings, RefusalCode, RefusalReason, Relation};
use crate::store::{Account, Store};
use crate::throttle::Throttle;
use crate::time::Uptime;

/// Also the most often that a client hears of changes in the lobby.
const TICK: Duration = Duration::from_millis(500);
const TICKS_BETWEEN_PRUNINGS: u64 = 120;

pub(crate) struct Hub {
    pub(crate) limits: Limits,
    pub(crate) store: Store,
    pub(crate) uptime: Uptime,
    pub(crate) people: People,
    pub(crate) directory: Directory,
    pub(crate) seeks: Seeks,
    pub(crate) gallery: Gallery,
    pub(crate) tally: Mutex<Tally>,
    pub(crate) new_accounts: Throttle<Origin>,
    pub(crate) new_rooms: Throttle<PlayerId>,
    pub(crate) invitations: Throttle<PlayerId>,
    pub(crate) guesses: Throttle<PlayerId>,
    pub(crate) guesses_by_origin: Throttle<Origin>,
    pub(crate) phrases: Throttle<PlayerId>,
    /// Computer players take turns at these, which leaves a processor free for moves.
    pub(crate) thinkers: Arc<Semaphore>,
    stopping: watch::Sender<bool>,
}

impl Hub {
    /// The caller must run the gallery's errands.
    pub(crate) fn new(limits: Limits, store: Store) -> (Arc<Hub>, Errands) {
        use RefusalCode::{TooManyAccounts, TooManyGuesses, TooManyInvitations, TooManyRooms};
        let processors = std::thread::available_parallelism().map_or(1, usize::from);
        let (gallery, errands) = Gallery::new();
        let hub = Hub {
            store,
            uptime: Uptime::new(),
            people: People::default(),
            directory: Directory::default(),
            seeks: Seeks::default(),
            gallery,
            tally: Mutex::default(),
            new_accounts: Throttle::per_hour(limits.accounts_per_hour, TooManyAccounts),
            new_rooms: Throttle::per_hour(limits.rooms_per_hour, TooManyRooms),
            invitations: Throttle::per_hour(limits.invitations_per_hour, TooManyInvitations),
            guesses: Throttle::per_hour(limits.guesses_per_hour, TooManyGuesses),
            guesses_by_origin: Throttle::per_hour(limits.guesses_per_address_per_hour, TooManyGuesses),
            phrases: Throttle::per_minute(limits.phrases_per_minute, RefusalReason::TooManyPhrases),
            thinkers: Arc::new(Semaphore::new(processors.max(2) - 1)),
            stopping: watch::Sender::new(false),
            limits,
        };
        (Arc::new(hub), errands)
    }

    pub(crate) async fn keep_house(self: Arc<Hub>) {
        for ticks in 1.. {
            tokio::time::sleep(TICK).await;
            self.uptime.tick();
            self.seeks.widen(&self);
            for reader in self.directory.readers_to_tell() {
                self.people.tell(reader, Event::LobbyChanged);
            }
            if ticks % TICKS_BETWEEN_PRUNINGS == 0 {
                [&self.new_accounts, &self.guesses_by_origin].into_iter().for_each(Throttle::prune);
                [&self.new_rooms, &self.invitations, &self.guesses, &self.phrases]
                    .into_iter()
                    .for_each(Throttle::prune);
            }
        }
    }

    /// The flag goes up first, so that whoever finds a room gone can tell why.
    pub(crate) fn stop(&self) {
        self.stopping.send_replace(true);
        self.directory.close();
    }

    /// Each connection holds one of these for as long as it lasts.
    pub(crate) fn stopping(&self) -> watch::Receiver<bool> {
        self.stopping.subscribe()
    }

    #[cfg(feature = "operator")]
    pub(crate) fn connections(&self) -> usize {
        self.stopping.receiver_count()
    }

    pub(crate) fn is_stopping(&self) -> bool {
        *self.stopping.borrow()
    }

    pub(crate) async fn connections_ended(&self) {
        self.stopping.closed().await;
    }

    pub(crate) fn player(&self, account: Account) -> Player {
        Player {
            id: account.name.id,
            presence: self.people.presence(account.name.id),
            nickname: account.name.nickname,
            ratings: Ratings { chess: account.chess.view(), makruk: account.makruk.view() },
            relation: account.relation,
        }
    }

    pub(crate) async fn send_account(&self, player: PlayerId) -> Result<(), RefusalReason> {
        let account = self.store.account(player, player).await?;
        self.people.tell(player, Event::Account { player: self.player(account) });
        Ok(())
    }

    /// Tells the player, and everyone whose list of contacts shows their name and rating.
    pub(crate) async fn send_changed_account(&self, player: PlayerId) -> Result<(), RefusalReason> {
        self.send_account(player).await?;
        for contact in self.store.contacts(player).await? {
            if contact.relation != Relation::Blocked {
                self.send_contacts(contact.name.id).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn send_contacts(&self, player: PlayerId) -> Result<(), RefusalReason> {
        let Some(edition) = self.people.next_edition(player) else { return Ok(()) };
        let contacts = self.store.contacts(player).await?;
        self.people.set_contacts(player, edition, contacts.into_iter().map(|one| self.player(one)).collect());
        Ok(())
    }
}
