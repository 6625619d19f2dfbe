//! Keeping a connection alive. Each attempt has a fresh socket, and is sent the whole state again.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use chatur_protocol::{
    ClientMessage, Event, GameId, RefusalCode, Reply, Request, ServerFrame, ServerMessage, TurnLimit, VERSION,
};
use tokio::sync::{mpsc, oneshot, watch};

use super::archive::Archive;
use super::client::{Order, Session};
use super::mirror::{OutOfStep, Status};
use super::pending::Pending;
use super::server_refusal::ServerRefusal;
use super::socket::{Socket, Trouble};
use super::view::News;
use super::{Answer, servers};
use crate::Core;

const TICK: Duration = Duration::from_secs(1);
/// A server that has been quiet for this long is pinged.
const QUIET: Duration = Duration::from_secs(5);
/// A request with nothing heard for this long means that the network has gone or changed.
const SILENCE: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Short beside the shortest grace period, which is a minute.
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// A connection that lasts this long was sound, so its loss starts the pauses afresh.
const SOUND: Duration = Duration::from_secs(5);

/// Runs until the client is dropped, or trying again is of no use.
pub(super) async fn maintain(
    core: &Core,
    session: &Session,
    mut orders: mpsc::UnboundedReceiver<Order>,
    mut refreshes: watch::Receiver<()>,
) {
    let mut pause = None;
    loop {
        let attempt = async {
            if let Some(pause) = pause {
                rest(core, session, &mut orders, pause).await;
            }
            let began = core.time().uptime();
            let Err(trouble) = Conversation::hold(core, session, &mut orders).await;
            (trouble, core.time().since(began))
        };
        let ended = tokio::select! {
            biased;
            refresh = refreshes.changed() => if refresh.is_ok() { None } else { return },
            ended = attempt => Some(ended),
        };
        let (trouble, now) = (ended.map(|(trouble, _)| trouble), core.time().uptime());
        let tries_again = session.change(core, |mirror| mirror.lose_connection(trouble, now));
        if !tries_again {
            return;
        }
        pause = ended.map(|(_, lasted)| match pause {
            Some(pause) if lasted < SOUND => LONGEST_PAUSE.min(pause * 2),
            _ => FIRST_PAUSE,
        });
    }
}

/// Waits between attempts, and meanwhile drops each request, which tells its sender at once.
async fn rest(core: &Core, session: &Session, orders: &mut mpsc::UnboundedReceiver<Order>, pause: Duration) {
    let wait = async {
        // The clients of a server that restarts should not all return in the same instant.
        core.time().after(pause.mul_f64(rand::random_range(0.5..1.0))).await;
        if !core.lifecycle.is_visible() && !session.mirror.lock().kept.seated {
            // Nothing is at stake, so the battery comes first. Coming back asks for a fresh socket.
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        () = wait => {}
        () = async { while orders.recv().await.is_some() {} } => {}
    }
}

/// Why a request was sent, and so what to do with its answer.
enum Purpose {
    Hello,
    Player {
        answer: oneshot::Sender<Answer>,
        deletes_account: bool,
    },
    Action(Pending),
    Record(GameId),
    /// Its answer does not matter.
    Housekeeping,
}

struct Conversation<'a> {
    core: &'a Core,
    session: &'a Session,
    socket: Socket,
    archive: Archive,
    last_id: u32,
    unanswered: HashMap<u32, Purpose>,
    /// When the server last spoke, or was asked something while it owed no answer.
    quiet_since: Duration,
    is_welcomed: bool,
}

impl Conversation<'_> {
    async fn hold(
        core: &Core,
        session: &Session,
        orders: &mut mpsc::UnboundedReceiver<Order>,
    ) -> Result<Infallible, Trouble> {
        let mut talk = Conversation {
            core,
            session,
            socket: Socket::open(core, &session.address).await?,
            archive: Archive::default(),
            last_id: 0,
            unanswered: HashMap::new(),
            quiet_since: core.time().uptime(),
            is_welcomed: false,
        };
        talk.send(Request::Hello { version: VERSION, secret: session.secret.clone() }, Purpose::Hello)
            .await?;
        let mut tick = core.time().after(TICK);
        loop {
            tokio::select! {
                frame = talk.socket.receive() => talk.hear(frame?).await?,
                Some(order) = orders.recv(), if talk.is_welcomed => talk.obey(order).await?,
                () = &mut tick => {
                    tick = core.time().after(TICK);
                    talk.tick().await?;
                }
            }
        }
    }

    async fn send(&mut self, request: Request, purpose: Purpose) -> Result<(), Trouble> {
        if self.unanswered.is_empty() {
            self.quiet_since = self.core.time().uptime();
        }
        self.last_id = self.last_id.wrapping_add(1);
        self.unanswered.insert(self.last_id, purpose);
        self.socket.send(self.core, &ClientMessage { id: self.last_id, request }).await
    }

    async fn obey(&mut self, order: Order) -> Result<(), Trouble> {
        match order {
            Order::Ask { deadline, .. } if deadline < self.core.time().uptime() => Ok(()),
            Order::Ask { request, answer, .. } => {
                let deletes_account = request == Request::DeleteAccount;
                self.send(request, Purpose::Player { answer, deletes_account }).await
            }
            Order::SendPending => self.send_pending().await,
        }
    }

    async fn tick(&mut self) -> Result<(), Trouble> {
        let (quiet, is_waiting) = (self.core.time().since(self.quiet_since), !self.unanswered.is_empty());
        if is_waiting && quiet > SILENCE {
            return Err(Trouble::Unreachable);
        }
        if !is_waiting && quiet > QUIET {
            self.send(Request::Ping, Purpose::Housekeeping).await?;
        }
        if self.session.mirror.lock().is_kept_stale(self.core.time().now_ms()) {
            self.session.change(self.core, |_| ());
        }
        // Whatever the server was too busy for is tried again.
        self.send_pending().await?;
        self.fetch_record().await
    }

    async fn send_pending(&mut self) -> Result<(), Trouble> {
        let pending = self.session.mirror.lock().kept.pending.clone();
        let Some(pending) = pending.filter(|_| self.is_welcomed) else { return Ok(()) };
        if self
            .unanswered
            .values()
            .any(|purpose| matches!(purpose, Purpose::Action(sent) if *sent == pending))
        {
            return Ok(());
        }
        self.send(pending.request(), Purpose::Action(pending)).await
    }

    /// One at a time, so that a long absence does not end in a flood.
    async fn fetch_record(&mut self) -> Result<(), Trouble> {
        if !self.is_welcomed || self.unanswered.values().any(|purpose| matches!(purpose, Purpose::Record(_)))
        {
            return Ok(());
        }
        match self.archive.next() {
            Some((game, request)) => self.send(request, Purpose::Record(game)).await,
            None if self.archive.take_wish_for_more() => {
                self.send(Request::Sync, Purpose::Housekeeping).await
            }
            None => Ok(()),
        }
    }

    async fn hear(
        &mut self,
        ServerFrame { message, reason, turn_limit, has_site, .. }: ServerFrame,
    ) -> Result<(), Trouble> {
        self.quiet_since = self.core.time().uptime();
        let (id, answer) = match message {
            ServerMessage::Event { event } => return self.note(event, turn_limit).await,
            ServerMessage::Closing { refusal } => return Err(refusal.code.into()),
            ServerMessage::Reply { id, reply } => (Some(id), Ok(reply)),
            ServerMessage::Refused { id, refusal } => (id, Err(ServerRefusal::new(refusal, reason))),
        };
        match id.and_then(|id| self.unanswered.remove(&id)) {
            Some(Purpose::Hello) => self.enter(answer, has_site).await?,
            Some(Purpose::Player { answer: player, deletes_account }) => {
                if deletes_account && answer.is_ok() {
                    self.session.change(self.core, |mirror| mirror.sign_out());
                }
                // The player may have stopped waiting.
                let _ = player.send(answer.map_or_else(Answer::Refusal, |reply| Answer::Reply(reply.into())));
            }
            Some(Purpose::Action(_))
                if answer.as_ref().is_err_and(|why| why.code == RefusalCode::Storage) =>
            {
                self.session.change(self.core, |mirror| mirror.is_stalled = true);
            }
            Some(Purpose::Action(_) | Purpose::Record(_)) if answer.as_ref().is_err_and(is_passing) => {}
            Some(Purpose::Action(sent)) => self.settle(&sent, answer.err()).await?,
            Some(Purpose::Record(game)) => self.shelve(game, answer.ok()).await?,
            Some(Purpose::Housekeeping) | None => {}
        }
        Ok(())
    }

    async fn note(&mut self, event: Event, turn_limit: Option<TurnLimit>) -> Result<(), Trouble> {
        let now = self.core.time().uptime();
        match event {
            Event::LobbyChanged => self.core.events.emit(&News::LobbyChanged),
            Event::UnsavedGames { games, card_games } => {
                self.archive.expect(games, card_games);
                self.fetch_record().await?;
            }
            // If a whole game cannot be followed, asking for it again would change nothing.
            event @ Event::Game { .. } => {
                let followed = self.session.change(self.core, |mirror| mirror.follow(event, turn_limit, now));
                followed.map_err(|OutOfStep| Trouble::WrongVersion)?;
            }
            event => {
                if let Err(OutOfStep) =
                    self.session.change(self.core, |mirror| mirror.follow(event, turn_limit, now))
                {
                    self.send(Request::Sync, Purpose::Housekeeping).await?;
                }
            }
        }
        Ok(())
    }

    async fn enter(&mut self, answer: Result<Reply, ServerRefusal>, has_site: bool) -> Result<(), Trouble> {
        let Reply::Welcome { player, .. } = answer.map_err(|refusal| refusal.code)? else {
            return Err(Trouble::NotAServer);
        };
        let Session { key, secret, .. } = self.session;
        // An account must never be made with a secret that the device could forget.
        if self.core.store.write(|db| servers::remember(db, key, secret)).is_err() && player.is_none() {
            return Err(Trouble::Storage);
        }
        self.is_welcomed = true;
        self.session.has_site.store(has_site, Ordering::Relaxed);
        self.session.change(self.core, |mirror| {
            (mirror.status, mirror.trouble) = (Status::Online, None);
            if player.is_none() {
                mirror.sign_out();
            }
        });
        self.send_pending().await?;
        self.fetch_record().await
    }

    async fn settle(&mut self, sent: &Pending, refusal: Option<ServerRefusal>) -> Result<(), Trouble> {
        // As a rule the event that the action caused has settled it already.
        if self.session.mirror.lock().kept.pending.as_ref() != Some(sent) {
            return Ok(());
        }
        self.session.change(self.core, |mirror| mirror.kept.pending = None);
        if let Some(refusal) = refusal {
            self.core.events.emit(&News::Refused { refusal });
        }
        self.send(Request::Sync, Purpose::Housekeeping).await
    }

    async fn shelve(&mut self, game: GameId, reply: Option<Reply>) -> Result<(), Trouble> {
        if self.archive.shelve(self.core, self.session, game, reply) {
            self.send(Request::Saved { game }, Purpose::Housekeeping).await?;
        }
        self.fetch_record().await
    }
}

/// The same request may well succeed in a moment.
fn is_passing(refusal: &ServerRefusal) -> bool {
    matches!(refusal.code, RefusalCode::TooFast | RefusalCode::Storage | RefusalCode::ShuttingDown)
}
