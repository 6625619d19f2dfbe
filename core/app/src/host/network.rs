//! A socket to a room server, and a room server on this device.

use std::io;
use std::net::IpAddr;
use std::path::Path;

use chatur_protocol::HostingReason;

use super::BoxFuture;

pub trait Network: Send + Sync {
    /// Opens a WebSocket.
    fn connect(&self, url: String) -> BoxFuture<'static, Result<Box<dyn Socket>, SocketError>>;

    /// Serves the local network from the data in `folder`, on `port` if that is free and else on any.
    fn serve_rooms(&self, folder: &Path, port: u16) -> Result<Box<dyn RoomServer>, ServeError>;
}

/// Dropping it closes it.
pub trait Socket: Send {
    fn send(&mut self, text: String) -> BoxFuture<'_, Result<(), SocketError>>;

    /// The next text frame. Dropping the future loses none.
    fn receive(&mut self) -> BoxFuture<'_, Result<String, SocketError>>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SocketError {
    Unreachable,
    /// The machine is there, and its port is closed.
    Refused,
    /// It failed as it does when the system keeps the app off the local network.
    LocalNetworkDenied,
    /// Something answered, but not with a WebSocket.
    NotWebSocket,
    /// No encrypted connection could be agreed, or the certificate is not to be trusted.
    Insecure,
}

#[derive(Debug)]
pub enum ServeError {
    Server(HostingReason),
    /// In the system's own words.
    System(String),
}

/// Dropping it waits until its port and its folder are free.
pub trait RoomServer: Send {
    fn port(&self) -> u16;

    /// iOS takes a suspended app's listening socket away without a word.
    fn is_listening(&self) -> bool;

    /// The device's network interfaces, by name.
    fn interfaces(&self) -> io::Result<Vec<(String, IpAddr)>>;
}
