//! The handle on a server that the player has asked for: what commands use to reach its connection.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use chatur_protocol::{Request, Secret};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot, watch};

use super::address::Address;
use super::hosting::Hosting;
use super::mirror::Mirror;
use super::servers::{self, THIS_DEVICE};
use super::{Answer, connection, not_connected, view};
use crate::task::Task;
use crate::{Core, Result};

const ANSWER_TIME: Duration = Duration::from_secs(12);

/// What the commands and the connection's task share.
pub(super) struct Session {
    /// The server's row among the saved ones.
    pub(super) key: String,
    pub(super) address: Address,
    pub(super) secret: Secret,
    pub(super) mirror: Mutex<Mirror>,
    /// The server's address also gives a browser the web app.
    pub(super) has_site: AtomicBool,
}

impl Session {
    /// Changes the mirror, stores what must outlive the app, and tells the screens.
    pub(super) fn change<T>(&self, core: &Core, change: impl FnOnce(&mut Mirror) -> T) -> T {
        let mut mirror = self.mirror.lock();
        let before = mirror.kept.clone();
        let value = change(&mut mirror);
        if mirror.is_dropped {
            return value;
        }
        mirror.kept.live_until = mirror.live_until(core.time().now_ms());
        if mirror.kept != before {
            // The server stores the game, so a full disk here is no reason to stop playing it.
            let stored = core.store.write(|db| servers::keep(db, &self.key, &mirror.kept));
            stored.unwrap_or_else(|error| tracing::warn!(%error, "the state of the room was not stored"));
        }
        drop(mirror);
        view::publish(core);
        value
    }
}

pub(super) enum Order {
    /// Not sent after the deadline, when the player has been told that it failed.
    Ask {
        request: Request,
        answer: oneshot::Sender<Answer>,
        deadline: Duration,
    },
    SendPending,
}

/// Dropping it closes the connection, and stops the server if this device is the host.
pub(super) struct Client {
    pub(super) session: Arc<Session>,
    orders: mpsc::UnboundedSender<Order>,
    /// A change asks for a fresh socket.
    refresh: watch::Sender<()>,
    _task: Task,
    hosting: Option<Hosting>,
}

pub(super) struct Awaited(oneshot::Receiver<Answer>);

impl Client {
    pub(super) fn connect(core: &Arc<Core>, address: Address) -> Result<Client> {
        Client::start(core, address.to_string(), address, None)
    }

    pub(super) fn host(core: &Arc<Core>) -> Result<Client> {
        let hosting = Hosting::start(core)?;
        Client::start(core, THIS_DEVICE.to_owned(), hosting.loopback(), Some(hosting))
    }

    fn start(core: &Arc<Core>, key: String, address: Address, hosting: Option<Hosting>) -> Result<Client> {
        let (secret, kept) = core.store.read(|db| servers::load(db, &key))?;
        let (mirror, has_site) = (Mutex::new(Mirror::new(kept)), AtomicBool::default());
        let session = Arc::new(Session { key, address, secret, mirror, has_site });
        let (orders, inbox) = mpsc::unbounded_channel();
        let (refresh, refreshes) = watch::channel(());
        let shared = Arc::clone(&session);
        let task = Task::start(core, "the room client", |core, _| async move {
            connection::maintain(&core, &shared, inbox, refreshes).await;
            Ok(())
        });
        Ok(Client { session, orders, refresh, _task: task, hosting })
    }

    pub(super) fn ask(&self, core: &Core, request: Request) -> Result<Awaited> {
        let (answer, awaited) = oneshot::channel();
        let order = Order::Ask { request, answer, deadline: core.time().uptime() + ANSWER_TIME };
        self.orders.send(order).map_err(|_| not_connected())?;
        Ok(Awaited(awaited))
    }

    /// Without a connection this does nothing, as the next one begins by sending what is pending.
    pub(super) fn send_pending(&self) {
        let _ = self.orders.send(Order::SendPending);
    }

    pub(super) fn reconnect(&self) {
        self.refresh.send_replace(());
    }

    pub(super) fn has_lost_its_port(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| !hosting.is_listening())
    }

    /// Whether this device hosts the server at `address`, which is how its guests know it.
    pub(super) fn hosts(&self, address: &Address) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.is_at(address))
    }

    /// Where other players find this server.
    pub(super) fn public_addresses(&self) -> Result<Vec<Address>> {
        self.hosting.as_ref().map_or_else(|| Ok(vec![self.session.address.clone()]), Hosting::addresses)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.session.mirror.lock().is_dropped = true;
    }
}

impl Awaited {
    pub(super) async fn answer(self, core: &Core) -> Result<Answer> {
        core.time().within(ANSWER_TIME, self.0).await.and_then(Result::ok).ok_or_else(not_connected)
    }
}
