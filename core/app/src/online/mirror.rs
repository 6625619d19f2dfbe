//! The client's copy of what the server has told it.

use std::time::Duration;

use chatur_protocol::{Event, Listing, Phase, Player, Pool, Room, RoomExit, RoomId, Terms, TurnLimit};
use serde::Serialize;
use ts_rs::TS;

use super::fair_play;
use super::room_game::{BoardGame, RoomGame};
use super::servers::Kept;
use super::socket::Trouble;
use super::watching::Watched;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OnlineStatus")]
pub(super) enum Status {
    #[default]
    Connecting,
    Online,
    /// Trying again, for as long as it takes. What was last heard is still shown.
    Reconnecting,
    /// No longer trying.
    Failed,
}

/// An event that does not follow from what the mirror holds.
pub(super) struct OutOfStep;

/// What came beside an event.
pub(super) struct Beside {
    pub(super) turn_limit: Option<TurnLimit>,
    pub(super) terms: Vec<Terms>,
}

#[derive(Default)]
pub(super) struct Mirror {
    pub(super) status: Status,
    pub(super) trouble: Option<Trouble>,
    /// The server's, of the protocol.
    pub(super) revision: u32,
    pub(super) kept: Kept,
    /// The client is gone, and its task may no longer store or show anything.
    pub(super) is_dropped: bool,
    pub(super) account: Option<Player>,
    pub(super) contacts: Vec<Player>,
    pub(super) invitations: Vec<Listing>,
    pub(super) invitation_terms: Vec<Terms>,
    /// With the uptime from which its grace periods count down.
    pub(super) room: Option<(Room, Duration)>,
    pub(super) turn_limit: Option<TurnLimit>,
    pub(super) terms: Option<Terms>,
    /// Why the last room is gone.
    pub(super) exit: Option<RoomExit>,
    pub(super) table: Option<RoomGame>,
    /// The server has said that it cannot store the pending action.
    pub(super) is_stalled: bool,
    /// It outlasts its connection, so that the next can seek again.
    pub(super) seek: Option<Pool>,
    /// By the date, as uptime stands still while a phone sleeps.
    pub(super) heard_at_ms: i64,
    /// The room that the player has asked to watch.
    pub(super) watched_room: Option<RoomId>,
    pub(super) watched: Option<Watched>,
}

impl Mirror {
    pub(super) fn new(kept: Kept) -> Mirror {
        Mirror { kept, ..Mirror::default() }
    }

    /// Until when the player's game may be going on, by the latest that is known of it.
    pub(super) fn live_until(&self, now_ms: i64) -> Option<i64> {
        match (self.status, &self.room) {
            (Status::Online, Some((room, _))) if room.phase == Phase::Playing => {
                Some(fair_play::abandoned_by(room.settings, now_ms))
            }
            (Status::Online, _) => None,
            _ => self.kept.live_until.filter(|_| self.trouble != Some(Trouble::ServerStopped)),
        }
    }

    pub(super) fn is_kept_stale(&self, now_ms: i64) -> bool {
        self.kept.live_until != self.live_until(now_ms)
    }

    /// Returns whether to try again. A first attempt is not repeated, as its address may be a slip,
    /// unless a seat is waiting there. With no trouble, the socket was given up for a fresh one.
    pub(super) fn lose_connection(&mut self, trouble: Option<Trouble>, now: Duration) -> bool {
        let is_first = self.status == Status::Connecting;
        self.trouble = match (trouble, self.trouble) {
            // A port with nothing behind it is a server that has stopped, unless it never was one.
            (Some(Trouble::NobodyListens), _) if is_first && !self.kept.seated => Some(Trouble::Unreachable),
            (Some(Trouble::NobodyListens), _)
            | (None | Some(Trouble::Unreachable), Some(Trouble::ServerStopped)) => {
                Some(Trouble::ServerStopped)
            }
            _ => trouble,
        };
        if let (Some(Trouble::ServerStopped), Some(RoomGame::Board(game))) = (self.trouble, &mut self.table) {
            game.stop_clock(now);
        }
        self.status = match trouble {
            None if is_first => Status::Connecting,
            Some(trouble) if trouble.is_final() || (is_first && !self.kept.seated) => Status::Failed,
            _ => Status::Reconnecting,
        };
        if self.status == Status::Failed {
            self.seek = None;
        }
        self.status != Status::Failed
    }

    pub(super) fn sign_out(&mut self) {
        *self = Mirror {
            status: self.status,
            revision: self.revision,
            is_dropped: self.is_dropped,
            ..Mirror::default()
        };
    }

    pub(super) fn follow(
        &mut self,
        event: Event,
        Beside { turn_limit, terms }: Beside,
        now: Duration,
    ) -> Result<(), OutOfStep> {
        match event {
            Event::Account { player } => {
                self.kept.nickname = Some(player.nickname.clone());
                self.account = Some(player);
            }
            Event::Contacts { players } => self.contacts = players,
            Event::Presence { player, presence } => {
                if let Some(friend) = self.contacts.iter_mut().find(|contact| contact.id == player) {
                    friend.presence = presence;
                }
            }
            Event::Invitations { rooms } => (self.invitations, self.invitation_terms) = (rooms, terms),
            Event::Room { room } => {
                if self.room.as_ref().is_some_and(|(before, _)| before.id != room.id) {
                    self.table = None;
                }
                (self.terms, self.seek) =
                    (Some(terms.first().copied().unwrap_or(room.settings.into())), None);
                (self.room, self.exit, self.kept.seated) = (Some((room, now)), None, true);
                self.turn_limit = turn_limit;
            }
            Event::NoRoom { reason } => {
                self.exit = if self.kept.seated { Some(reason) } else { self.exit };
                (self.room, self.table, self.kept.seated, self.kept.pending) = (None, None, false, None);
            }
            Event::Game { game } => self.table = Some(RoomGame::Board(BoardGame::new(game, now)?.into())),
            Event::Acted { acted } => match &mut self.table {
                Some(RoomGame::Board(game)) => game.follow(acted, now)?,
                _ => return Err(OutOfStep),
            },
            Event::CardGame { game } => self.table = Some(RoomGame::Cards(game)),
            Event::Seeking { pool } => self.seek = Some(pool),
            Event::NoSeek => self.seek = None,
            Event::Watched { game } if self.watched_room == Some(game.about.room) => {
                self.watched = Some(Watched::new(*game, now)?);
            }
            Event::WatchedAction { acted } => {
                self.watched.as_mut().map_or(Ok(()), |watched| watched.follow(acted, now))?;
            }
            // The rest are news for the connection, and leave nothing to keep.
            _ => {}
        }
        if let (Some(table), Some(pending)) = (&self.table, &self.kept.pending)
            && table.awaits() != Some((pending.game, pending.seq))
        {
            self.kept.pending = None;
        }
        self.is_stalled &= self.kept.pending.is_some();
        Ok(())
    }
}
