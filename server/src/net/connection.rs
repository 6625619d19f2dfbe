//! One WebSocket, from its first frame to its last.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use serde::Deserialize;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite;
use tungstenite::error::CapacityError;

use super::gate::Pass;
use super::outbox::encode;
use super::probe::Probe;
use super::{Origin, Outbox};
use crate::hub::Hub;
use crate::limits::millis;
use crate::protocol::{
    ClientFrame, ClientMessage, REVISION, RefusalCode, RefusalReason, Reply, ServerFrame, ServerMessage,
    Terms,
};
use crate::session::Session;
use crate::throttle::Bucket;
use crate::time::as_ms;

/// How long a client gets to read why it is being disconnected.
const LINGER: Duration = Duration::from_secs(1);
const PINGS_PER_SILENCE: u32 = 3;
/// A parser's complaint quotes the message, which should not come back whole.
const LONGEST_COMPLAINT: usize = 200;

struct Connection {
    socket: WebSocket,
    hub: Arc<Hub>,
    outbox: Outbox,
    session: Session,
    allowance: Bucket,
    /// What a client may send beyond its allowance, and have refused, before it is disconnected.
    patience: Bucket,
    opened_at: Instant,
    heard_at: Instant,
    unanswered_pings: u32,
    probe: Probe,
    has_site: bool,
}

/// The client is gone, so there is nobody to tell why the connection ends.
struct Gone;

pub(super) async fn run(
    socket: WebSocket,
    hub: Arc<Hub>,
    origin: Origin,
    pass: Result<Pass, RefusalReason>,
    has_site: bool,
) {
    let outbox = Outbox::new(hub.limits.unread_bytes);
    if let Err(refusal) = &pass {
        outbox.close(refusal.clone());
    }
    let mut stopping = hub.stopping();
    let allowance = Bucket::new(hub.limits.message_burst, hub.limits.messages_per_second.into());
    let mut connection = Connection {
        session: Session::new(hub.clone(), outbox.clone(), origin),
        socket,
        hub,
        outbox: outbox.clone(),
        patience: allowance.clone(),
        allowance,
        opened_at: Instant::now(),
        heard_at: Instant::now(),
        unanswered_pings: 0,
        probe: Probe::default(),
        has_site,
    };
    let close_on_stop = async {
        // An error means that the server is gone, which calls for the same.
        let _ = stopping.wait_for(|&stopping| stopping).await;
        outbox.close(RefusalCode::ShuttingDown);
        std::future::pending().await
    };
    let ended = tokio::select! {
        biased;
        ended = connection.converse() => ended,
        never = close_on_stop => never,
    };
    connection.session.hang_up(connection.heard_at.elapsed()).await;
    // Nothing more can be done for a client that does not take its leave in time.
    let _ = timeout(LINGER, connection.take_leave(ended.ok())).await;
}

impl Connection {
    /// A request is never cut short: whatever ends the connection is noticed between requests.
    async fn converse(&mut self) -> Result<RefusalReason, Gone> {
        loop {
            if let Some(reason) = self.outbox.closing() {
                return Ok(reason);
            }
            let check_at = self.next_check();
            tokio::select! {
                biased;
                () = self.outbox.filled() => self.write(self.session.is_signed_in() && self.probe.is_due()).await?,
                frame = self.socket.recv() => match frame.ok_or(Gone)? {
                    Ok(Message::Close(_)) => return Err(Gone),
                    Ok(frame) => self.receive(frame).await,
                    Err(error) => self.outbox.close(unreadable(error)),
                },
                () = sleep_until(check_at) => self.check().await?,
            }
        }
    }

    fn next_check(&self) -> Instant {
        if !self.session.is_greeted() {
            return self.opened_at + millis(self.hub.limits.hello_ms);
        }
        self.heard_at + millis(self.hub.limits.silence_ms) / PINGS_PER_SILENCE * (self.unanswered_pings + 1)
    }

    async fn check(&mut self) -> Result<(), Gone> {
        self.unanswered_pings += 1;
        if self.session.is_greeted() && self.unanswered_pings < PINGS_PER_SILENCE {
            return self.write(true).await;
        }
        self.outbox.close(RefusalCode::Silent);
        Ok(())
    }

    async fn receive(&mut self, frame: Message) {
        (self.heard_at, self.unanswered_pings) = (Instant::now(), 0);
        if let Some(round_trip) = self.probe.round_trip(&frame) {
            return self.outbox.set_round_trip_ms(as_ms(round_trip));
        }
        let allowed = self.allowance.take();
        if !allowed && !self.patience.take() {
            return self.outbox.close(RefusalCode::TooFast);
        }
        let text = match &frame {
            Message::Text(text) => text.as_str(),
            Message::Binary(_) => return self.refuse(None, RefusalReason::MessageNotText),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return,
        };
        match if allowed { self.read(text) } else { Err(RefusalCode::TooFast.into()) } {
            Ok(frame) => self.answer(frame).await,
            Err(refusal) => self.refuse(id_of(text), refusal),
        }
    }

    async fn answer(
        &mut self,
        ClientFrame { message: ClientMessage { id, request }, revision, .. }: ClientFrame,
    ) {
        if let Some(revision) = revision {
            self.outbox.set_revision(revision);
        }
        // Boxed, so that an idle connection does not carry the state of the largest request.
        match Box::pin(self.session.answer(request)).await {
            Ok((reply, terms)) => self.reply(id, reply, terms),
            Err(refusal) => self.refuse(Some(id), refusal),
        }
        self.session.enter_pool();
    }

    fn read(&self, text: &str) -> Result<ClientFrame, RefusalReason> {
        let most = self.hub.limits.message_bytes;
        if text.len() > most as usize {
            return Err(RefusalReason::MessageOverLimit { most });
        }
        serde_json::from_str(text).map_err(malformed)
    }

    fn reply(&self, id: u32, reply: Reply, terms: Vec<Terms>) {
        let is_welcome = matches!(reply, Reply::Welcome { .. });
        let mut frame = ServerFrame::new(ServerMessage::Reply { id, reply }, None);
        (frame.has_site, frame.revision) = (is_welcome && self.has_site, is_welcome.then_some(REVISION));
        frame.terms = terms;
        self.outbox.send(&frame);
    }

    fn refuse(&self, id: Option<u32>, reason: RefusalReason) {
        self.hub.tally.lock().count_refusal(reason.code());
        let message = ServerMessage::Refused { id, refusal: (&reason).into() };
        self.outbox.send(&ServerFrame::new(message, Some(reason)));
    }

    /// Writes what is waiting. Nothing is read meanwhile, so a client cannot ask faster than it reads.
    async fn write(&mut self, pings: bool) -> Result<(), Gone> {
        // The ping goes first, so that its answer is here before a move that answers these messages.
        let ping = pings.then(|| self.probe.ping());
        let frames = ping.into_iter().chain(self.outbox.take().into_iter().map(Message::text));
        let silence = millis(self.hub.limits.silence_ms);
        tokio::select! {
            biased;
            written = write_all(&mut self.socket, frames) => return written,
            () = self.outbox.closed() => {}
            () = async { sleep(silence).await } => self.outbox.close(RefusalCode::TooSlow),
        }
        Ok(())
    }

    async fn take_leave(&mut self, reason: Option<RefusalReason>) -> Result<(), Gone> {
        let Some(reason) = reason else { return self.socket.close().await.map_err(|_| Gone) };
        let mut messages = self.outbox.take();
        let closing = ServerMessage::Closing { refusal: (&reason).into() };
        messages.push(encode(&ServerFrame::new(closing, Some(reason))));
        let close = Message::Close(Some(CloseFrame { code: close_code::NORMAL, reason: Default::default() }));
        write_all(&mut self.socket, messages.into_iter().map(Message::text).chain([close])).await?;
        // Closing a socket with unread input resets it, and the client might then never see the reason.
        while let Some(frame) = self.socket.recv().await {
            if let Ok(Message::Close(_)) = frame {
                return Ok(());
            }
        }
        std::future::pending().await
    }
}

async fn write_all(socket: &mut WebSocket, frames: impl Iterator<Item = Message>) -> Result<(), Gone> {
    for frame in frames {
        socket.feed(frame).await.map_err(|_| Gone)?;
    }
    socket.flush().await.map_err(|_| Gone)
}

/// The id of a message that is otherwise of no use, so that its sender can tell which one was refused.
fn id_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Numbered {
        id: u32,
    }
    serde_json::from_str(text).ok().map(|Numbered { id }| id)
}

fn malformed(cause: impl ToString) -> RefusalReason {
    RefusalReason::MessageUnparsable { detail: cause.to_string().chars().take(LONGEST_COMPLAINT).collect() }
}

/// The downcast needs the same version of tungstenite as axum's. The test of an oversized message shows it.
fn unreadable(error: axum::Error) -> RefusalReason {
    let error = error.into_inner();
    match error.downcast_ref() {
        Some(tungstenite::Error::Capacity(CapacityError::MessageTooLong { .. })) => {
            RefusalCode::TooLarge.into()
        }
        _ => malformed(error),
    }
}
