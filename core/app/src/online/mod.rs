//! The room client, and hosting on this device.
//!
//! A [`Client`] exists only between `online.connect` and `online.disconnect`. Its task keeps a
//! `connection` alive, the server's events go into a `mirror`, and the screens draw the `view` of that.

mod address;
mod archive;
mod ask;
mod card_table;
mod client;
mod connection;
mod conversation;
mod fair_play;
mod hosting;
mod link;
mod mirror;
mod pending;
mod refusal;
mod room_game;
mod server_refusal;
mod servers;
mod share;
mod socket;
mod view;
mod watching;

use std::sync::Arc;

use chatur_protocol::HostingReason;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::lifecycle::Phase;
use crate::{Core, Error, Result};
use address::Address;
use ask::Answer;
use client::{Client, Session};
use refusal::Refusal;
use server_refusal::ServerReason;
use view::{News, OnlineView};

#[derive(Default)]
pub(crate) struct State {
    /// Held while a client starts or stops, which for a host takes a moment.
    client: Mutex<Option<Client>>,
    shown: Mutex<Shown>,
}

/// What views are made from. It is apart from the client, so that no view waits for a host to stop.
#[derive(Default)]
struct Shown {
    session: Option<Arc<Session>>,
    revision: u32,
}

impl State {
    fn session(&self) -> Option<Arc<Session>> {
        self.shown.lock().session.clone()
    }

    fn with_client<T>(&self, work: impl FnOnce(&Client) -> Result<T>) -> Result<T> {
        work(self.client.lock().as_ref().ok_or_else(not_connected)?)
    }
}

pub(crate) fn register(api: &mut Api) {
    api.command("online.view", |core, _: NoArgs| Ok(view::current(core)));
    api.command("online.servers", servers::list);
    api.command("online.forget", servers::forget);
    api.command("online.readdress", servers::readdress);
    api.command("online.readLink", share::read);
    api.command("online.share", share::list);
    api.command("online.connect", connect);
    api.command("online.host", |core, _: NoArgs| replace_client(core, || Client::host(core).map(Some)));
    api.command("online.disconnect", disconnect);
    api.command("online.reconnect", |core, _: NoArgs| refresh(core));
    api.waiting_command("online.ask", ask::ask);
    api.command("online.act", pending::act);
    api.command("online.lastRoomSettings", ask::last_room_settings);
    api.command("online.lastRoomOptions", ask::last_room_options);
    api.event::<OnlineView>();
    api.event::<News>();
    api.back_up(&servers::SECTION);
    api.guard_engine(|core, _| fair_play::refuse_during_game(core));
    api.guard_engine(watching::refuse_watched);
    api.on_phase(follow_phase);
    api.refusals::<Refusal>();
    api.refusals::<ServerReason>();
    api.refusals::<HostingReason>();
}

fn not_connected() -> Error {
    Refusal::NotConnected.into()
}

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineConnect")]
struct Connect {
    address: String,
}

fn connect(core: &Arc<Core>, Connect { address }: Connect) -> Result<OnlineView> {
    let address = Address::parse(&address)?;
    address.check_reachable(core)?;
    if core.online.client.lock().as_ref().is_some_and(|client| client.hosts(&address)) {
        return Ok(view::current(core));
    }
    replace_client(core, || Client::connect(core, address).map(Some))
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OnlineDisconnect")]
struct Disconnect {
    /// The player walks away from a room that cannot be reached, and wants no reminder of it.
    #[ts(optional)]
    forget_seat: Option<bool>,
}

fn disconnect(core: &Arc<Core>, Disconnect { forget_seat }: Disconnect) -> Result<OnlineView> {
    if let Some(session) = core.online.session().filter(|_| forget_seat == Some(true)) {
        session.change(core, |mirror| (mirror.kept.seated, mirror.kept.pending) = (false, None));
    }
    replace_client(core, || Ok(None))
}

fn replace_client(core: &Arc<Core>, start: impl FnOnce() -> Result<Option<Client>>) -> Result<OnlineView> {
    let mut client = core.online.client.lock();
    // The old one goes first, as a host must free its port and its folder.
    *client = None;
    let failure = match start() {
        Ok(started) => {
            *client = started;
            None
        }
        Err(error) => Some(error),
    };
    core.online.shown.lock().session = client.as_ref().map(|client| Arc::clone(&client.session));
    let view = view::publish(core);
    failure.map_or(Ok(view), Err)
}

/// A socket that has slept or changed network may be dead without knowing it, so it is never trusted.
fn refresh(core: &Arc<Core>) -> Result<()> {
    if core.online.client.lock().as_ref().is_some_and(Client::has_lost_its_port) {
        return replace_client(core, || Client::host(core).map(Some)).map(drop);
    }
    core.online.client.lock().iter().for_each(Client::reconnect);
    Ok(())
}

fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    match phase {
        Phase::Visible => refresh(core),
        // The connection stays for as long as the system allows, since an online clock does not stop.
        Phase::Hidden => Ok(()),
        Phase::Closed => replace_client(core, || Ok(None)).map(drop),
    }
}
