//! All that is said over one socket.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::Ordering;
use std::time::Duration;

use chatur_protocol::{
    ClientMessage, Event, GameId, RefusalCode, Reply, Request, ServerFrame, ServerMessage, Terms, VERSION,
};
use tokio::sync::{mpsc, oneshot};

use super::archive::Archive;
use super::client::{Order, Session};
use super::mirror::{Beside, OutOfStep, Status};
use super::pending::Pending;
use super::server_refusal::ServerRefusal;
use super::socket::{Socket, Trouble};
use super::view::News;
use super::{Answer, servers, watching};
use crate::Core;

const TICK: Duration = Duration::from_secs(1);
/// A server that has been quiet for this long is pinged.
const QUIET: Duration = Duration::from_secs(5);
/// A request with nothing heard for this long means that the network has gone or changed.
const SILENCE: Duration = Duration::from_secs(6);
const ASK_AFTER_EVERY: Duration = Duration::from_secs(5);
/// Someone who has been cut off for longer no longer expects a game to begin.
const SEEK_LASTS_MS: i64 = 60_000;

/// Why a request was sent, and so what to do with its answer.
enum Purpose {
    Hello,
    Player {
        answer: oneshot::Sender<Answer>,
        deletes_account: bool,
    },
    Action(Pending),
    Record(GameId),
    /// The seek, or the watch, that an earlier connection had.
    SeekAgain,
    WatchAgain,
    /// Whether a game that was watched has ended, as only then is there a record of it.
    End(GameId),
    /// Its answer does not matter.
    Housekeeping,
}

pub(super) struct Conversation<'a> {
    core: &'a Core,
    session: &'a Session,
    socket: Socket,
    archive: Archive,
    last_id: u32,
    unanswered: HashMap<u32, Purpose>,
    /// When the server last spoke, or was asked something while it owed no answer.
    quiet_since: Duration,
    /// When it last asked whether the watched games have ended.
    asked_after_at: Duration,
    is_welcomed: bool,
}

impl Conversation<'_> {
    pub(super) async fn hold(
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
            asked_after_at: core.time().uptime(),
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
        self.socket.send(self.core, &ClientMessage { id: self.last_id, request }.into()).await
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
        if self.is_welcomed && self.core.time().since(self.asked_after_at) > ASK_AFTER_EVERY {
            self.ask_after_watched().await?;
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

    async fn ask_after_watched(&mut self) -> Result<(), Trouble> {
        self.asked_after_at = self.core.time().uptime();
        for game in self.core.store.read(|db| watching::unfinished(db, &self.session.key)).unwrap_or_default()
        {
            self.send(Request::Record { game }, Purpose::End(game)).await?;
        }
        Ok(())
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
        ServerFrame { message, reason, turn_limit, has_site, revision, terms, .. }: ServerFrame,
    ) -> Result<(), Trouble> {
        self.quiet_since = self.core.time().uptime();
        if self.is_welcomed {
            self.session.mirror.lock().heard_at_ms = self.core.time().now_ms();
        }
        let (id, answer) = match message {
            ServerMessage::Event { event } => return self.note(event, Beside { turn_limit, terms }).await,
            ServerMessage::Closing { refusal } => return Err(Trouble::new(refusal.code, reason.as_ref())),
            ServerMessage::Reply { id, reply } => (Some(id), Ok(reply)),
            ServerMessage::Refused { id, refusal } => (id, Err(ServerRefusal::new(refusal, reason))),
        };
        match id.and_then(|id| self.unanswered.remove(&id)) {
            Some(Purpose::Hello) => self.enter(answer, has_site, revision.unwrap_or(0)).await?,
            Some(Purpose::Player { answer: player, deletes_account }) => {
                if deletes_account && answer.is_ok() {
                    self.session.change(self.core, |mirror| mirror.sign_out());
                }
                // The player may have stopped waiting.
                let _ = player.send(match answer {
                    Ok(reply) => Answer::Reply { reply: reply.into(), terms },
                    Err(refusal) => Answer::Refusal { refusal },
                });
            }
            Some(Purpose::Action(_))
                if answer.as_ref().is_err_and(|why| why.code == RefusalCode::Storage) =>
            {
                self.session.change(self.core, |mirror| mirror.is_stalled = true);
            }
            Some(Purpose::Action(_) | Purpose::Record(_)) if answer.as_ref().is_err_and(is_passing) => {}
            Some(Purpose::Action(sent)) => self.settle(&sent, answer.err()).await?,
            Some(Purpose::Record(game)) => self.shelve(game, answer.ok(), terms.first().copied()).await?,
            Some(Purpose::SeekAgain) => {
                if let Err(refusal) = answer {
                    self.session.change(self.core, |mirror| mirror.seek = None);
                    self.core.events.emit(&News::Refused { refusal });
                }
            }
            Some(Purpose::WatchAgain) if answer.is_err() => {
                self.session.change(self.core, |mirror| (mirror.watched_room, mirror.watched) = (None, None));
            }
            // If this is not stored, the next round asks again.
            Some(Purpose::End(game)) if answer.is_ok() => {
                drop(self.core.store.write(|db| watching::forget(db, game)))
            }
            Some(Purpose::WatchAgain | Purpose::End(_) | Purpose::Housekeeping) | None => {}
        }
        Ok(())
    }

    async fn note(&mut self, event: Event, beside: Beside) -> Result<(), Trouble> {
        let now = self.core.time().uptime();
        match event {
            Event::LobbyChanged => self.core.events.emit(&News::LobbyChanged),
            Event::Said { seat, phrase } => self.core.events.emit(&News::Said { seat, phrase }),
            Event::UnsavedGames { games, card_games } => {
                self.archive.expect(games, card_games);
                self.fetch_record().await?;
            }
            // If a whole game cannot be followed, asking for it again would change nothing.
            event @ Event::Game { .. } => {
                let followed = self.session.change(self.core, |mirror| mirror.follow(event, beside, now));
                followed.map_err(|OutOfStep| Trouble::WrongVersion)?;
            }
            // What cannot be followed here is still on its way from a game that was watched before.
            event @ (Event::Watched { .. } | Event::WatchedAction { .. }) => {
                self.session.change(self.core, |mirror| {
                    if let (Ok(()), Some(watched)) = (mirror.follow(event, beside, now), &mirror.watched) {
                        let stored = self.core.store.write(|db| watched.remember(db, &self.session.key));
                        stored
                            .unwrap_or_else(|error| tracing::warn!(%error, "the watched game was not noted"));
                    }
                });
            }
            event => {
                if let Err(OutOfStep) =
                    self.session.change(self.core, |mirror| mirror.follow(event, beside, now))
                {
                    self.send(Request::Sync, Purpose::Housekeeping).await?;
                }
            }
        }
        Ok(())
    }

    async fn enter(
        &mut self,
        answer: Result<Reply, ServerRefusal>,
        has_site: bool,
        revision: u32,
    ) -> Result<(), Trouble> {
        let Reply::Welcome { player, .. } = answer.map_err(|refusal| refusal.trouble())? else {
            return Err(Trouble::NotAServer);
        };
        let Session { key, secret, .. } = self.session;
        // An account must never be made with a secret that the device could forget.
        if self.core.store.write(|db| servers::remember(db, key, secret, revision)).is_err()
            && player.is_none()
        {
            return Err(Trouble::Storage);
        }
        self.is_welcomed = true;
        self.session.has_site.store(has_site, Ordering::Relaxed);
        let now_ms = self.core.time().now_ms();
        let (seek, watched_room) = self.session.change(self.core, |mirror| {
            (mirror.status, mirror.trouble, mirror.revision) = (Status::Online, None, revision);
            if player.is_none() {
                mirror.sign_out();
            }
            mirror.seek.take_if(|_| now_ms - mirror.heard_at_ms > SEEK_LASTS_MS);
            (mirror.seek, mirror.watched_room)
        });
        self.send_pending().await?;
        if let Some(pool) = seek {
            self.send(Request::QuickGame(pool.game), Purpose::SeekAgain).await?;
        }
        if let Some(room) = watched_room {
            self.send(Request::Watch { room }, Purpose::WatchAgain).await?;
        }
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

    async fn shelve(
        &mut self,
        game: GameId,
        reply: Option<Reply>,
        terms: Option<Terms>,
    ) -> Result<(), Trouble> {
        if self.archive.shelve(self.core, self.session, game, reply, terms) {
            self.send(Request::Saved { game }, Purpose::Housekeeping).await?;
        }
        self.fetch_record().await
    }
}

/// The same request may well succeed in a moment.
fn is_passing(refusal: &ServerRefusal) -> bool {
    matches!(refusal.code, RefusalCode::TooFast | RefusalCode::Storage | RefusalCode::ShuttingDown)
}
