//! Accepting sockets, and keeping those that never become WebSockets from piling up.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::gate::{Gate, Origin, Pass};
use crate::Config;
use crate::limits::millis;

const BACKLOG: u32 = 4096;
/// The kernel would otherwise hold megabytes for each client that does not read.
const KERNEL_SEND_BYTES: u32 = 32 * 1024;
/// Sockets beyond the limits on connections, so that those who are turned away can be told why.
const SPARE_SOCKETS: u32 = 256;

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restarted server have its port at once. On Windows it would let others steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(KERNEL_SEND_BYTES)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(super) struct GuardedListener {
    listener: TcpListener,
    gate: Arc<Gate>,
    patience: Duration,
    local_network_only: bool,
}

impl GuardedListener {
    pub(super) fn new(listener: TcpListener, config: &Config) -> GuardedListener {
        let Config { ref limits, behind_proxy, local_network_only, .. } = *config;
        let per_address = if behind_proxy { limits.connections } else { limits.connections_per_address };
        let gate = Gate::new(
            limits.connections.saturating_add(SPARE_SOCKETS),
            per_address.saturating_add(SPARE_SOCKETS),
        );
        GuardedListener { listener, gate, patience: millis(limits.hello_ms), local_network_only }
    }
}

impl Listener for GuardedListener {
    type Io = GuardedStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (GuardedStream, SocketAddr) {
        loop {
            let (stream, address) = Listener::accept(&mut self.listener).await;
            if self.local_network_only && !is_local(address.ip()) {
                continue;
            }
            let Ok(pass) = self.gate.enter(Origin::of(address.ip())) else { continue };
            // Only latency depends on it.
            let _ = stream.set_nodelay(true);
            let deadline = Some(Box::pin(sleep(self.patience)));
            let (patience, purpose) = (self.patience, Arc::default());
            return (GuardedStream { stream, deadline, patience, purpose, _pass: pass }, address);
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

fn is_local(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(v4) => v4.is_loopback() || v4.is_private() || v4.is_link_local(),
        IpAddr::V6(v6) => v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local(),
    }
}

/// What a socket has turned out to be for.
#[derive(Default)]
struct Purpose {
    is_upgraded: AtomicBool,
    /// Its deadline moves on with each write, since a slow connection needs minutes for the web app.
    is_downloading: AtomicBool,
}

/// A socket that fails once its deadline passes, unless it has become a WebSocket by then.
pub(super) struct GuardedStream {
    stream: TcpStream,
    deadline: Option<Pin<Box<Sleep>>>,
    patience: Duration,
    purpose: Arc<Purpose>,
    _pass: Pass,
}

impl GuardedStream {
    fn in_time(&mut self, context: &mut Context<'_>) -> io::Result<Pin<&mut TcpStream>> {
        self.deadline.take_if(|_| self.purpose.is_upgraded.load(Ordering::Relaxed));
        if self.deadline.as_mut().is_some_and(|deadline| deadline.as_mut().poll(context).is_ready()) {
            return Err(io::ErrorKind::TimedOut.into());
        }
        Ok(Pin::new(&mut self.stream))
    }
}

impl AsyncRead for GuardedStream {
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.get_mut().in_time(context)?.poll_read(context, into)
    }
}

impl AsyncWrite for GuardedStream {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let this = self.get_mut();
        let written = ready!(this.in_time(context)?.poll_write(context, bytes));
        if let Some(deadline) = &mut this.deadline
            && this.purpose.is_downloading.load(Ordering::Relaxed)
        {
            deadline.as_mut().reset(Instant::now() + this.patience);
        }
        Poll::Ready(written)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

/// What a request's handler knows of its socket.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    purpose: Arc<Purpose>,
}

impl Peer {
    pub(super) fn lift_deadline(&self) {
        self.purpose.is_upgraded.store(true, Ordering::Relaxed);
    }

    #[cfg(feature = "site")]
    pub(super) fn allow_download(&self) {
        self.purpose.is_downloading.store(true, Ordering::Relaxed);
    }
}

impl Connected<IncomingStream<'_, GuardedListener>> for Peer {
    fn connect_info(incoming: IncomingStream<'_, GuardedListener>) -> Peer {
        Peer { address: incoming.remote_addr().ip(), purpose: incoming.io().purpose.clone() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_private_ranges_are_local() {
        let local = |text: &str| is_local(text.parse().unwrap());
        assert!(
            ["127.0.0.1", "192.168.1.20", "172.20.10.2", "::ffff:10.0.0.3", "fd00::1"].into_iter().all(local)
        );
        assert!(!["203.0.113.5", "172.32.0.1", "::ffff:203.0.113.5", "2001:db8::1"].into_iter().any(local));
    }
}
