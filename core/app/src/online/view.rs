//! All that the online screens draw, and the news that they pass on once.

use chatur_protocol::{Listing, Phrase, Player, Pool, Room, RoomExit, Terms, TurnLimit};
use serde::Serialize;
use ts_rs::TS;

use super::archive;
use super::client::Session;
use super::mirror::Status;
use super::room_game::TableView;
use super::server_refusal::ServerRefusal;
use super::servers::THIS_DEVICE;
use super::socket::Trouble;
use super::watching::WatchedView;
use crate::Core;
use crate::events::Event;
use crate::games::{self, GameKind};

#[derive(Serialize, TS)]
pub(super) struct OnlineView {
    /// Views arrive both as replies and as events. The one with the higher revision is the later.
    revision: u32,
    /// `None` until the player asks for a connection.
    session: Option<SessionView>,
}

impl Event for OnlineView {
    const NAME: &'static str = "online.changed";
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OnlineSession")]
struct SessionView {
    /// `None` while this device hosts.
    address: Option<String>,
    /// The port on which this device hosts.
    host_port: Option<u16>,
    encrypted: bool,
    status: Status,
    trouble: Option<Trouble>,
    /// The server's, of the protocol. With 0 it has no quick games, challenges, options, watching or phrases.
    server_revision: u32,
    /// When online without one, a nickname or a recovery code comes next.
    account: Option<Player>,
    contacts: Vec<Player>,
    invitations: Vec<Listing>,
    /// One for each invitation, and none from a server of revision 0.
    invitation_terms: Vec<Terms>,
    room: Option<Room>,
    terms: Option<Terms>,
    turn_limit: Option<TurnLimit>,
    exit: Option<RoomExit>,
    table: Option<TableView>,
    /// The player has acted, and the server has not answered yet.
    sending: bool,
    /// The server cannot store that action for now.
    stalled: bool,
    /// The game on the table, once it is over and in the library.
    library_id: Option<games::GameId>,
    seek: Option<Pool>,
    watched: Option<WatchedView>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OnlineNews")]
pub(super) enum News {
    LobbyChanged,
    /// The server did not take the action that was being sent.
    Refused {
        refusal: ServerRefusal,
    },
    /// A game that is not on the table, as it ended in the player's absence, is now in the library.
    Saved {
        id: games::GameId,
        kind: GameKind,
    },
    Said {
        seat: u8,
        phrase: Phrase,
    },
}

impl Event for News {
    const NAME: &'static str = "online.news";
}

pub(super) fn current(core: &Core) -> OnlineView {
    let mut shown = core.online.shown.lock();
    shown.revision = shown.revision.wrapping_add(1);
    OnlineView {
        revision: shown.revision,
        session: shown.session.as_ref().map(|session| draw(core, session)),
    }
}

pub(super) fn publish(core: &Core) -> OnlineView {
    let view = current(core);
    core.events.emit(&view);
    view
}

fn draw(core: &Core, session: &Session) -> SessionView {
    let mirror = session.mirror.lock();
    let (mut room, mut turn_limit) = (None, None);
    if let Some((heard, heard_at)) = &mirror.room {
        (room, turn_limit) = (Some(heard.clone()), mirror.turn_limit);
        let elapsed = u32::try_from(core.time().since(*heard_at).as_millis()).unwrap_or(u32::MAX);
        let graces =
            room.iter_mut().flat_map(|room| &mut room.seats).filter_map(|seat| seat.grace_ms.as_mut());
        let turn = turn_limit.as_mut().and_then(|limit| limit.overdue.as_mut());
        for left in graces.chain(turn.map(|(_, left)| left)) {
            *left = left.saturating_sub(elapsed);
        }
    }
    let finished = mirror.table.as_ref().filter(|table| table.awaits().is_none());
    SessionView {
        address: (session.key != THIS_DEVICE).then(|| session.key.clone()),
        host_port: (session.key == THIS_DEVICE).then(|| session.address.port()),
        encrypted: session.address.is_secure(),
        status: mirror.status,
        trouble: mirror.trouble,
        account: mirror.account.clone(),
        contacts: mirror.contacts.clone(),
        invitations: mirror.invitations.clone(),
        server_revision: mirror.revision,
        invitation_terms: mirror.invitation_terms.clone(),
        terms: mirror.terms.filter(|_| room.is_some()),
        room,
        turn_limit,
        exit: mirror.exit,
        table: mirror.table.as_ref().map(|table| table.view(core.time().uptime())),
        sending: mirror.kept.pending.is_some(),
        stalled: mirror.is_stalled && mirror.kept.pending.is_some(),
        library_id: finished.and_then(|table| archive::find(core, table.id())),
        seek: mirror.seek,
        watched: mirror.watched.as_ref().map(|watched| watched.view(core.time().uptime())),
    }
}
