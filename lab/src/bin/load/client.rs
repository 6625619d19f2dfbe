//! One connection to a server under test.

use std::net::SocketAddr;

use anyhow::{Context, bail};
use chatur_server::protocol::{ClientFrame, ClientMessage, Event, Request, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::relay::BUFFER_BYTES;

pub(crate) struct Client(Box<WebSocketStream<TcpStream>>);

/// A client with nothing to do, which still answers the server's pings. Dropping it hangs up.
pub(crate) struct Parked {
    wake: oneshot::Sender<()>,
    task: JoinHandle<anyhow::Result<Client>>,
}

impl Client {
    pub(crate) async fn connect(address: SocketAddr, path: &str) -> anyhow::Result<Client> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(BUFFER_BYTES);
        let (socket, _) =
            client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await?;
        Ok(Client(Box::new(socket)))
    }

    pub(crate) async fn send(&mut self, request: Request) -> anyhow::Result<()> {
        let text = serde_json::to_string(&ClientFrame::from(ClientMessage { id: 0, request }))?;
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn read(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the server hung up")?? {
                return Ok(text);
            }
        }
    }

    /// The next event, or none for a reply. A refusal fails the run.
    pub(crate) async fn receive(&mut self) -> anyhow::Result<Option<Event>> {
        match serde_json::from_str(&self.read().await?)? {
            ServerMessage::Event { event } => Ok(Some(event)),
            ServerMessage::Reply { .. } => Ok(None),
            ServerMessage::Refused { refusal, .. } | ServerMessage::Closing { refusal } => bail!(refusal),
        }
    }

    /// Passes over everything until an event that `pick` takes.
    pub(crate) async fn find<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> anyhow::Result<T> {
        loop {
            if let Some(found) = self.receive().await?.and_then(&pick) {
                return Ok(found);
            }
        }
    }

    pub(crate) async fn ask(&mut self, request: Request) -> anyhow::Result<()> {
        self.send(request).await?;
        while self.receive().await?.is_some() {}
        Ok(())
    }

    /// Reads meanwhile, which answers the server's pings.
    pub(crate) async fn idle<T>(&mut self, until: impl Future<Output = T>) -> anyhow::Result<T> {
        let mut until = std::pin::pin!(until);
        loop {
            tokio::select! {
                value = &mut until => return Ok(value),
                text = self.read() => text?,
            };
        }
    }

    pub(crate) fn park(mut self) -> Parked {
        let (wake, woken) = oneshot::channel();
        Parked { wake, task: tokio::spawn(async move { self.idle(woken).await.map(|_| self) }) }
    }
}

impl Parked {
    pub(crate) async fn wake(self) -> anyhow::Result<Client> {
        // This fails only if the task has ended with an error, which it then gives.
        let _ = self.wake.send(());
        self.task.await?
    }
}
