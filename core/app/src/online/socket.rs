//! One WebSocket that carries the protocol's messages, and the ways in which it fails.

use std::time::Duration;

use chatur_protocol::{ClientFrame, RefusalCode, RefusalReason, ServerFrame};
use serde::Serialize;
use ts_rs::TS;

use super::address::Address;
use crate::Core;
use crate::host::{self, SocketError};

/// For opening a socket, and for writing to one.
const PATIENCE: Duration = Duration::from_secs(8);

/// Why there is no connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OnlineTrouble")]
pub(super) enum Trouble {
    Unreachable,
    /// The machine is there, and its port is closed. The mirror words this as one of the others.
    #[ts(skip)]
    NobodyListens,
    /// The system seems to keep Chatur off the local network. It does not say so for certain.
    LocalNetworkDenied,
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
    Banned,
}

impl Trouble {
    /// Trying again would not help, or would throw the other device out in turn.
    pub(super) fn is_final(self) -> bool {
        matches!(self, Trouble::WrongVersion | Trouble::Replaced | Trouble::Banned)
    }

    /// Of a connection that the server refuses or closes.
    pub(super) fn new(code: RefusalCode, reason: Option<&RefusalReason>) -> Trouble {
        match code {
            _ if reason == Some(&RefusalReason::AccountBanned) => Trouble::Banned,
            RefusalCode::WrongVersion => Trouble::WrongVersion,
            RefusalCode::Replaced => Trouble::Replaced,
            RefusalCode::ServerFull => Trouble::ServerFull,
            RefusalCode::ShuttingDown => Trouble::ServerStopped,
            _ => Trouble::Unreachable,
        }
    }
}

impl From<SocketError> for Trouble {
    fn from(error: SocketError) -> Trouble {
        match error {
            SocketError::Unreachable => Trouble::Unreachable,
            SocketError::Refused => Trouble::NobodyListens,
            SocketError::LocalNetworkDenied => Trouble::LocalNetworkDenied,
            SocketError::NotWebSocket => Trouble::NotAServer,
            SocketError::Insecure => Trouble::Insecure,
        }
    }
}

pub(super) struct Socket(Box<dyn host::Socket>);

impl Socket {
    pub(super) async fn open(core: &Core, address: &Address) -> Result<Socket, Trouble> {
        let opening = core.host.network().connect(address.socket_url());
        Ok(Socket(core.time().within(PATIENCE, opening).await.ok_or(Trouble::Unreachable)??))
    }

    pub(super) async fn send(&mut self, core: &Core, message: &ClientFrame) -> Result<(), Trouble> {
        let json = serde_json::to_string(message).map_err(|_| Trouble::Unreachable)?;
        Ok(core.time().within(PATIENCE, self.0.send(json)).await.ok_or(Trouble::Unreachable)??)
    }

    /// Skips what it cannot read, since a later server may send messages that this release does not know.
    pub(super) async fn receive(&mut self) -> Result<ServerFrame, Trouble> {
        loop {
            match serde_json::from_str(&self.0.receive().await?) {
                Ok(message) => return Ok(message),
                Err(error) => tracing::debug!(%error, "skipped a message from the room server"),
            }
        }
    }
}
