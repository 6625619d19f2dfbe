//! One WebSocket that carries the protocol's messages, and the ways in which it fails.

use std::io::ErrorKind;
use std::time::Duration;

use chatur_server::protocol::{ClientMessage, RefusalCode, ServerMessage};
use futures_util::{SinkExt, StreamExt};
use serde::Serialize;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::error::{ProtocolError, UrlError};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use ts_rs::TS;

use super::address::Address;

/// For opening a socket, and for writing to one.
const PATIENCE: Duration = Duration::from_secs(8);
/// Far beyond the longest game, and small enough that no server can fill a phone's memory.
const LARGEST_MESSAGE: usize = 2 << 20;

/// Why there is no connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OnlineTrouble")]
pub(super) enum Trouble {
    Unreachable,
    /// The machine is there, and its port is closed. The mirror words this as one of the others.
    #[ts(skip)]
    NobodyListens,
    /// Something answered, but not as a room server does.
    NotAServer,
    /// No encrypted connection could be agreed, or the certificate is not to be trusted.
    Insecure,
    WrongVersion,
    /// The account has connected from another device.
    Replaced,
    ServerFull,
    ServerStopped,
    /// This device could not store what it must.
    Storage,
}

impl Trouble {
    /// Trying again would not help, or would throw the other device out in turn.
    pub(super) fn is_final(self) -> bool {
        matches!(self, Trouble::WrongVersion | Trouble::Replaced)
    }
}

impl From<RefusalCode> for Trouble {
    fn from(code: RefusalCode) -> Trouble {
        match code {
            RefusalCode::WrongVersion => Trouble::WrongVersion,
            RefusalCode::Replaced => Trouble::Replaced,
            RefusalCode::ServerFull => Trouble::ServerFull,
            RefusalCode::ShuttingDown => Trouble::ServerStopped,
            _ => Trouble::Unreachable,
        }
    }
}

pub(super) struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub(super) async fn open(address: &Address) -> Result<Socket, Trouble> {
        // It fails only if a provider is installed already, which serves as well.
        #[cfg(feature = "bundled")]
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but builds for phones without CMake"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let largest = Some(LARGEST_MESSAGE);
        let config = WebSocketConfig::default().max_message_size(largest).max_frame_size(largest);
        let disable_nagle = true;
        let opening = connect_async_with_config(address.socket_url(), Some(config), disable_nagle);
        match timeout(PATIENCE, opening).await.map_err(|_| Trouble::Unreachable)? {
            Ok((stream, _)) => Ok(Socket(stream)),
            // This is how rustls reports a failed handshake.
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Err(Trouble::Insecure)
            }
            Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::ConnectionRefused => {
                Err(Trouble::NobodyListens)
            }
            Err(tungstenite::Error::Tls(_) | tungstenite::Error::Url(UrlError::TlsFeatureNotEnabled)) => {
                Err(Trouble::Insecure)
            }
            // A proxy answers for a server that is down.
            Err(tungstenite::Error::Http(answer)) if answer.status().is_server_error() => {
                Err(Trouble::Unreachable)
            }
            // Hanging up shows as either of these, by whether the request had been read.
            Err(
                tungstenite::Error::Io(_) | tungstenite::Error::Protocol(ProtocolError::HandshakeIncomplete),
            ) => Err(Trouble::Unreachable),
            Err(_) => Err(Trouble::NotAServer),
        }
    }

    pub(super) async fn send(&mut self, message: &ClientMessage) -> Result<(), Trouble> {
        let json = serde_json::to_string(message).map_err(|_| Trouble::Unreachable)?;
        let sent = timeout(PATIENCE, self.0.send(Message::text(json))).await;
        sent.ok().and_then(Result::ok).ok_or(Trouble::Unreachable)
    }

    /// Skips what it cannot read, since a later server may send messages that this release does not know.
    pub(super) async fn receive(&mut self) -> Result<ServerMessage, Trouble> {
        loop {
            if let Message::Text(json) =
                self.0.next().await.and_then(Result::ok).ok_or(Trouble::Unreachable)?
            {
                match serde_json::from_str(&json) {
                    Ok(message) => return Ok(message),
                    Err(error) => tracing::debug!(%error, "skipped a message from the room server"),
                }
            }
        }
    }
}
