//! WebSockets over TCP, and over TLS where that is compiled in.

use std::io::ErrorKind;
use std::path::Path;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::error::{ProtocolError, UrlError};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::room_server::OnThread;
use crate::host::{BoxFuture, Network, RoomServer, ServeError, Socket, SocketError};

/// Far beyond the longest game, and small enough that no server can fill a phone's memory.
const LARGEST_MESSAGE: usize = 2 << 20;

/// What a connection to the local network gets without the player's permission. Apple's systems feign a missing route.
const DENIAL: ErrorKind =
    if cfg!(target_vendor = "apple") { ErrorKind::HostUnreachable } else { ErrorKind::PermissionDenied };

/// Only tasks connect, and they run within the host's runtime, which a socket needs.
pub(super) struct Tcp;

impl Network for Tcp {
    fn connect(&self, url: String) -> BoxFuture<'static, Result<Box<dyn Socket>, SocketError>> {
        let largest = Some(LARGEST_MESSAGE);
        let config = WebSocketConfig::default().max_message_size(largest).max_frame_size(largest);
        let disable_nagle = true;
        Box::pin(async move {
            #[cfg(feature = "bundled")]
            let opening = tokio_tungstenite::connect_async_tls_with_config(
                &url,
                Some(config),
                disable_nagle,
                Some(super::tls::connector()),
            );
            #[cfg(not(feature = "bundled"))]
            let opening = tokio_tungstenite::connect_async_with_config(&url, Some(config), disable_nagle);
            match opening.await {
                Ok((stream, _)) => Ok(Box::new(stream) as Box<dyn Socket>),
                Err(error) => Err(classify(&error, &url)),
            }
        })
    }

    fn serve_rooms(&self, folder: &Path, port: u16) -> Result<Box<dyn RoomServer>, ServeError> {
        Ok(Box::new(OnThread::start(folder.to_owned(), port)?))
    }
}

fn classify(error: &tungstenite::Error, url: &str) -> SocketError {
    use tungstenite::Error::{Http, Io, Protocol, Tls, Url};
    match error {
        // This is how rustls reports a failed handshake.
        Io(error) if error.kind() == ErrorKind::InvalidData => SocketError::Insecure,
        Io(error) if error.kind() == ErrorKind::ConnectionRefused => SocketError::Refused,
        // A server on the local network has no certificate.
        Io(error) if error.kind() == DENIAL && url.starts_with("ws://") => SocketError::LocalNetworkDenied,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_denial_on_the_way_to_a_local_server_is_put_down_to_the_permission() {
        let failure = |kind: ErrorKind, url| classify(&tungstenite::Error::Io(kind.into()), url);
        assert_eq!(failure(DENIAL, "ws://192.168.1.5:7878"), SocketError::LocalNetworkDenied);
        assert_eq!(failure(DENIAL, "wss://rooms.example:443"), SocketError::Unreachable);
        assert_eq!(failure(ErrorKind::TimedOut, "ws://192.168.1.5:7878"), SocketError::Unreachable);
    }
}
