//! WebSockets over TCP, and over TLS where that is compiled in.

use std::io::ErrorKind;
use std::path::Path;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::error::{ProtocolError, UrlError};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::room_server::OnThread;
use crate::host::{BoxFuture, Network, RoomServer, ServeError, Socket, SocketError};

/// Far beyond the longest game, and small enough that no server can fill a phone's memory.
const LARGEST_MESSAGE: usize = 2 << 20;

/// Only tasks connect, and they run within the host's runtime, which a socket needs.
pub(super) struct Tcp;

impl Network for Tcp {
    fn connect(&self, url: String) -> BoxFuture<'static, Result<Box<dyn Socket>, SocketError>> {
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
        Box::pin(async move {
            match connect_async_with_config(url, Some(config), disable_nagle).await {
                Ok((stream, _)) => Ok(Box::new(stream) as Box<dyn Socket>),
                Err(error) => Err(classify(&error)),
            }
        })
    }

    fn serve_rooms(&self, folder: &Path, port: u16) -> Result<Box<dyn RoomServer>, ServeError> {
        Ok(Box::new(OnThread::start(folder.to_owned(), port)?))
    }
}

fn classify(error: &tungstenite::Error) -> SocketError {
    use tungstenite::Error::{Http, Io, Protocol, Tls, Url};
    match error {
        // This is how rustls reports a failed handshake.
        Io(error) if error.kind() == ErrorKind::InvalidData => SocketError::Insecure,
        Io(error) if error.kind() == ErrorKind::ConnectionRefused => SocketError::Refused,
        Tls(_) | Url(UrlError::TlsFeatureNotEnabled) => SocketError::Insecure,
        // A proxy answers for a server that is down.
        Http(answer) if answer.status().is_server_error() => SocketError::Unreachable,
        // Hanging up shows as either of these, by whether the request had been read.
        Io(_) | Protocol(ProtocolError::HandshakeIncomplete) => SocketError::Unreachable,
        _ => SocketError::NotWebSocket,
    }
}

impl Socket for WebSocketStream<MaybeTlsStream<TcpStream>> {
    fn send(&mut self, text: String) -> BoxFuture<'_, Result<(), SocketError>> {
        Box::pin(async {
            SinkExt::send(self, Message::text(text)).await.map_err(|_| SocketError::Unreachable)
        })
    }

    fn receive(&mut self) -> BoxFuture<'_, Result<String, SocketError>> {
        Box::pin(async {
            while let Some(Ok(message)) = self.next().await {
                if let Message::Text(text) = message {
                    return Ok(text.as_str().to_owned());
                }
            }
            Err(SocketError::Unreachable)
        })
    }
}
