//! Where the rooms are, who sits in which, and what each shows to the lobby and to those it invites.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use parking_lot::Mutex;

use super::People;
use crate::codes;
use crate::limits::PAGE_SIZE;
use crate::page;
use crate::protocol::{
    Access, Event, Invitation, Listing, LobbyFilter, Name, Page, PlayerId, Rating, RefusalCode,
    RefusalReason, RoomId, RoomKind, ServerFrame, Settings, Terms,
};
use crate::room::Handle;
use crate::store::{Account, Charter};

#[derive(Default)]
pub(crate) struct Directory(Mutex<Index>);

#[derive(Default)]
struct Index {
    rooms: HashMap<RoomId, Handle>,
    by_code: HashMap<String, RoomId>,
    seated: HashMap<PlayerId, RoomId>,
    /// The rooms whose game has not begun.
    notices: HashMap<RoomId, Notice>,
    invited: HashMap<PlayerId, Vec<RoomId>>,
    /// Those who have read the lobby since they were last told that it had changed.
    readers: HashSet<PlayerId>,
    lobby_changed: bool,
    closed: bool,
}

/// What a waiting room says of itself.
#[derive(Clone, PartialEq)]
pub(crate) struct Notice {
    pub(crate) opened_at: std::time::Duration,
    pub(crate) settings: Settings,
    pub(crate) terms: Terms,
    pub(crate) creator: Name,
    pub(crate) creator_rating: Option<Rating>,
    pub(crate) free_seats: u8,
    pub(crate) invited: Vec<PlayerId>,
}

/// A player, with what decides which rooms they may see and enter.
pub(crate) struct Viewer {
    pub(crate) account: Account,
    /// Those whom they have blocked, or are blocked by.
    pub(crate) barred: HashSet<PlayerId>,
    pub(crate) is_first_release: bool,
}

/// Whether the settings tell the truth about the clock and the rating, as they are all that the first release reads.
pub(crate) fn suits_first_release(settings: Settings, terms: Terms) -> bool {
    let plain = Terms::from(settings);
    (terms.minutes, terms.increment_seconds, terms.rated)
        == (plain.minutes, plain.increment_seconds, plain.rated)
}

impl Viewer {
    pub(crate) fn needs(&self, settings: Settings, invited: bool) -> Invitation {
        match settings.access {
            _ if invited => Invitation::Held,
            _ if !self.account.skill(settings.game).meets(settings.min_rating) => Invitation::Needed,
            Access::Private => Invitation::OrCode,
            Access::Open => Invitation::NotNeeded,
        }
    }
}

impl Directory {
    /// Enters a new room, under an id and a code that no other has.
    pub(crate) fn open(
        &self,
        creator: PlayerId,
        settings: Settings,
        terms: Terms,
        handle: Handle,
        most_rooms: u32,
    ) -> Result<Charter, RefusalReason> {
        let mut index = self.0.lock();
        if index.closed {
            return Err(RefusalCode::ShuttingDown.into());
        }
        if index.rooms.len() >= most_rooms as usize {
            return Err(RefusalReason::NoSpaceForRoom);
        }
        loop {
            let charter = Charter {
                id: codes::room_id(),
                code: codes::room_code(),
                creator,
                settings,
                terms: Some(terms),
            };
            if index.insert(&charter, &handle) {
                return Ok(charter);
            }
        }
    }

    /// Enters a room from before a restart. False if its id or code is in use.
    pub(crate) fn reopen(&self, charter: &Charter, handle: &Handle) -> bool {
        self.0.lock().insert(charter, handle)
    }

    pub(crate) fn remove(&self, charter: &Charter) {
        let mut index = self.0.lock();
        index.rooms.remove(&charter.id);
        index.by_code.remove(&charter.code);
    }

    /// Lets go of every room, which ends its task and leaves its game as it is stored.
    pub(super) fn close(&self) {
        *self.0.lock() = Index { closed: true, ..Index::default() };
    }

    pub(crate) fn count(&self) -> usize {
        self.0.lock().rooms.len()
    }

    pub(crate) fn room(&self, id: RoomId) -> Option<Handle> {
        self.0.lock().rooms.get(&id).cloned()
    }

    pub(crate) fn room_with_code(&self, code: &str) -> Option<RoomId> {
        self.0.lock().by_code.get(code).copied()
    }

    pub(crate) fn room_of(&self, player: PlayerId) -> Option<(RoomId, Handle)> {
        let index = self.0.lock();
        let id = *index.seated.get(&player)?;
        Some((id, index.rooms.get(&id)?.clone()))
    }

    pub(crate) fn seat(&self, player: PlayerId, room: RoomId) {
        self.0.lock().seated.insert(player, room);
    }

    pub(crate) fn unseat(&self, player: PlayerId, room: RoomId) {
        let mut index = self.0.lock();
        if index.seated.get(&player) == Some(&room) {
            index.seated.remove(&player);
        }
    }

    /// Puts up, changes or takes down a room's notice, and tells those whose invitations that touches.
    pub(crate) fn post(&self, room: RoomId, notice: Option<Notice>, people: &People) {
        let mut index = self.0.lock();
        if index.notices.get(&room) == notice.as_ref() {
            return;
        }
        index.lobby_changed = true;
        let before = index.notices.remove(&room).map(|old| old.invited).unwrap_or_default();
        let after = notice.as_ref().map(|new| new.invited.clone()).unwrap_or_default();
        if let Some(notice) = notice {
            index.notices.insert(room, notice);
        }
        for &player in before.iter().chain(&after).collect::<HashSet<_>>() {
            let mut rooms = index.invited.remove(&player).unwrap_or_default();
            if !after.contains(&player) {
                rooms.retain(|&other| other != room);
            } else if !before.contains(&player) {
                rooms.push(room);
            }
            if !rooms.is_empty() {
                index.invited.insert(player, rooms);
            }
            index.send_invitations(player, people);
        }
    }

    pub(crate) fn invitations(&self, player: PlayerId) -> Vec<Listing> {
        self.0.lock().invitations(player).map(|(id, notice)| notice.listing(id, Invitation::Held)).collect()
    }

    pub(crate) fn send_invitations(&self, player: PlayerId, people: &People) {
        self.0.lock().send_invitations(player, people);
    }

    pub(crate) fn lobby(&self, viewer: &Viewer, filter: LobbyFilter, offset: u32) -> Page<(Listing, Terms)> {
        let me = viewer.account.name.id;
        let mut index = self.0.lock();
        index.readers.insert(me);
        let is_listed = |notice: &Notice| {
            notice.free_seats > 0
                && notice.terms.kind == RoomKind::Listed
                && notice.suits(viewer.is_first_release)
                && matches(filter, notice.settings)
                && !viewer.barred.contains(&notice.creator.id)
        };
        let mut rooms: Vec<_> = index.notices.iter().filter(|(_, notice)| is_listed(notice)).collect();
        rooms.sort_unstable_by_key(|&(id, notice)| (Reverse(notice.opened_at), id));
        let page = rooms.iter().skip(offset as usize).take(PAGE_SIZE as usize).map(|&(&id, notice)| {
            (notice.listing(id, viewer.needs(notice.settings, notice.invited.contains(&me))), notice.terms)
        });
        page::new(page.collect(), offset, rooms.len() as u32)
    }

    /// For what the lobby shows beside its rooms: the pools, and the games to watch.
    pub(super) fn note_lobby_change(&self) {
        self.0.lock().lobby_changed = true;
    }

    pub(super) fn readers_to_tell(&self) -> HashSet<PlayerId> {
        let mut index = self.0.lock();
        if !index.lobby_changed {
            return HashSet::new();
        }
        index.lobby_changed = false;
        std::mem::take(&mut index.readers)
    }
}

impl Index {
    fn insert(&mut self, charter: &Charter, handle: &Handle) -> bool {
        let is_free = !self.rooms.contains_key(&charter.id) && !self.by_code.contains_key(&charter.code);
        if is_free {
            self.rooms.insert(charter.id, handle.clone());
            self.by_code.insert(charter.code.clone(), charter.id);
        }
        is_free
    }

    fn invitations(&self, player: PlayerId) -> impl Iterator<Item = (RoomId, &Notice)> {
        let rooms = self.invited.get(&player).into_iter().flatten();
        rooms.filter_map(|&id| Some((id, self.notices.get(&id)?)))
    }

    /// Sent under the lock, so that lists arrive in the order in which they were true.
    fn send_invitations(&self, player: PlayerId, people: &People) {
        let Some(outbox) = people.outbox(player) else { return };
        let shown = self.invitations(player).filter(|(_, notice)| notice.suits(outbox.is_first_release()));
        let (rooms, terms) =
            shown.map(|(id, notice)| (notice.listing(id, Invitation::Held), notice.terms)).unzip();
        let mut frame = ServerFrame::from(Event::Invitations { rooms });
        frame.terms = terms;
        outbox.event(frame);
    }
}

impl Notice {
    fn suits(&self, is_first_release: bool) -> bool {
        !is_first_release || suits_first_release(self.settings, self.terms)
    }

    fn listing(&self, id: RoomId, invitation: Invitation) -> Listing {
        let Notice { settings, creator_rating, free_seats, .. } = *self;
        Listing { id, settings, creator: self.creator.clone(), creator_rating, free_seats, invitation }
    }
}

fn matches(filter: LobbyFilter, settings: Settings) -> bool {
    filter.game.is_none_or(|game| game == settings.game)
        && filter.access.is_none_or(|access| access == settings.access)
        && filter.time.is_none_or(|time| time == settings.time)
        && filter.min_rating.is_none_or(|rating| rating == settings.min_rating)
}
