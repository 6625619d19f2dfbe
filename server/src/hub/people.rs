//! Who is online, and telling their friends.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::net::Outbox;
use crate::protocol::{Event, Player, PlayerId, Presence, RefusalCode, Relation};

/// The right to act for an account. With one holder at a time, a player's requests never race each other.
pub(crate) type Turn = tokio::sync::OwnedMutexGuard<()>;

#[derive(Default)]
pub(crate) struct People(Mutex<Roll>);

#[derive(Default)]
struct Roll {
    online: HashMap<PlayerId, Person>,
    /// Numbers the readings of contact lists, so that a slow one cannot overwrite a newer one.
    editions: u64,
}

struct Person {
    outbox: Outbox,
    turn: Arc<tokio::sync::Mutex<()>>,
    playing: bool,
    friends: Vec<PlayerId>,
    edition: u64,
}

impl People {
    /// Makes this the player's connection, and waits for the one before it to finish.
    pub(crate) async fn arrive(&self, player: PlayerId, outbox: &Outbox) -> Turn {
        let turn = {
            let mut roll = self.0.lock();
            let person = roll.online.entry(player).or_insert_with(|| Person {
                outbox: outbox.clone(),
                turn: Arc::default(),
                playing: false,
                friends: Vec::new(),
                edition: 0,
            });
            if !person.outbox.is(outbox) {
                person.outbox.close(RefusalCode::Replaced);
                person.outbox = outbox.clone();
            }
            person.turn.clone()
        };
        turn.lock_owned().await
    }

    /// Whether this is still the player's connection.
    pub(crate) fn is_current(&self, player: PlayerId, outbox: &Outbox) -> bool {
        self.0.lock().online.get(&player).is_some_and(|person| person.outbox.is(outbox))
    }

    pub(crate) fn depart(&self, player: PlayerId, outbox: &Outbox) {
        let mut roll = self.0.lock();
        if roll.online.get(&player).is_some_and(|person| person.outbox.is(outbox))
            && let Some(person) = roll.online.remove(&player)
        {
            roll.tell_friends(player, &person.friends);
        }
    }

    pub(crate) fn announce(&self, player: PlayerId) {
        self.0.lock().announce(player);
    }

    pub(crate) fn set_playing(&self, player: PlayerId, playing: bool) {
        let mut roll = self.0.lock();
        if let Some(person) = roll.online.get_mut(&player).filter(|person| person.playing != playing) {
            person.playing = playing;
            roll.announce(player);
        }
    }

    pub(crate) fn tell(&self, player: PlayerId, event: Event) {
        if let Some(outbox) = self.outbox(player) {
            outbox.event(event);
        }
    }

    pub(crate) fn outbox(&self, player: PlayerId) -> Option<Outbox> {
        self.0.lock().online.get(&player).map(|person| person.outbox.clone())
    }

    pub(crate) fn presence(&self, player: PlayerId) -> Presence {
        self.0.lock().presence(player)
    }

    pub(crate) fn everyone(&self) -> Vec<PlayerId> {
        self.0.lock().online.keys().copied().collect()
    }

    pub(crate) fn count(&self) -> usize {
        self.0.lock().online.len()
    }

    #[cfg(feature = "operator")]
    pub(crate) fn count_playing(&self) -> usize {
        self.0.lock().online.values().filter(|person| person.playing).count()
    }

    /// To be taken before reading a player's contacts. None if they are not online to be told.
    pub(super) fn next_edition(&self, player: PlayerId) -> Option<u64> {
        let mut roll = self.0.lock();
        roll.editions += 1;
        roll.online.contains_key(&player).then_some(roll.editions)
    }

    pub(super) fn set_contacts(&self, player: PlayerId, edition: u64, mut players: Vec<Player>) {
        let mut roll = self.0.lock();
        // Read again under the lock, so that no `Presence` event can be overtaken by this older list.
        for contact in &mut players {
            contact.presence = roll.presence(contact.id);
        }
        if let Some(person) = roll.online.get_mut(&player).filter(|person| person.edition < edition) {
            person.edition = edition;
            person.friends =
                players.iter().filter(|one| one.relation == Relation::Friend).map(|one| one.id).collect();
            person.outbox.event(Event::Contacts { players });
        }
    }
}

impl Roll {
    fn presence(&self, player: PlayerId) -> Presence {
        match self.online.get(&player) {
            None => Presence::Offline,
            Some(person) if person.playing => Presence::Playing,
            Some(_) => Presence::Online,
        }
    }

    fn announce(&self, player: PlayerId) {
        if let Some(person) = self.online.get(&player) {
            self.tell_friends(player, &person.friends);
        }
    }

    fn tell_friends(&self, player: PlayerId, friends: &[PlayerId]) {
        let presence = self.presence(player);
        for friend in friends.iter().filter_map(|friend| self.online.get(friend)) {
            friend.outbox.event(Event::Presence { player, presence });
        }
    }
}
