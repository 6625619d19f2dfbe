//! The room server inside the app, and the addresses at which the local network reaches it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream};
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use chatur_server::protocol::DEFAULT_PORT;
use chatur_server::{Config, Server, StartError};
use tokio::sync::oneshot;

use super::address::Address;
use crate::store::preferences;
use crate::{Core, Error, Result};

const FOLDER: &str = "hosted";
const PORT_KEY: &str = "online.hostPort";
const ANY_PORT: u16 = 0;
const PROBE_TIME: Duration = Duration::from_millis(500);
/// Mobile data, tunnels and containers have private addresses too, which no friend nearby can reach.
const UNSHARED_INTERFACES: [&str; 11] =
    ["rmnet", "ccmni", "pdp_ip", "clat", "v4-", "tun", "utun", "ipsec", "docker", "veth", "virbr"];

/// A running server. Dropping it waits until its port and its folder are free.
pub(super) struct Host {
    port: u16,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Host {
    /// Listens on the port of the last time if it is free, so that guests find their games again.
    pub(super) fn start(core: &Core) -> Result<Host> {
        let last_port: Option<u16> = core.store.read(|db| preferences::get(db, PORT_KEY))?;
        let folder = core.folder.join(FOLDER);
        let (report, started) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Error::internal)?;
        let serve = async move {
            let server = listen(&folder, last_port.unwrap_or(DEFAULT_PORT)).await;
            let _ = report.send(server.as_ref().map(|server| server.address().port()).map_err(cannot_host));
            if let Ok(server) = server {
                let _ = stopped.await;
                server.shut_down().await;
            }
        };
        let thread = thread::Builder::new().name("hosting".into()).spawn(move || runtime.block_on(serve));
        let running = Some((stop, thread.map_err(Error::internal)?));
        let host = Host { port: started.recv().map_err(Error::internal)??, running };
        core.store.write(|db| preferences::set(db, PORT_KEY, &host.port))?;
        Ok(host)
    }

    /// Where this app's own client finds it.
    pub(super) fn loopback(&self) -> Address {
        Address::plain(Ipv4Addr::LOCALHOST, self.port)
    }

    pub(super) fn is_at(&self, address: &Address) -> bool {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut names = interfaces.iter().map(|one| one.ip().to_string()).chain(["localhost".to_owned()]);
        names.any(|name| Address::plain(name, self.port) == *address)
    }

    /// iOS takes a suspended app's listening socket away without a word.
    pub(super) fn is_listening(&self) -> bool {
        TcpStream::connect_timeout(&SocketAddr::from((Ipv4Addr::LOCALHOST, self.port)), PROBE_TIME).is_ok()
    }

    /// The likeliest first. There are none when the device is on no local network.
    pub(super) fn addresses(&self) -> Result<Vec<Address>> {
        let interfaces = if_addrs::get_if_addrs().map_err(Error::internal)?;
        let shared =
            shared_addresses(interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())));
        Ok(shared.into_iter().map(|ip| Address::plain(ip, self.port)).collect())
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            if thread.join().is_err() {
                tracing::error!("the hosted server ended in a panic");
            }
        }
    }
}

async fn listen(folder: &Path, port: u16) -> Result<Server, StartError> {
    let start = |port| {
        let mut config = Config::new((Ipv4Addr::UNSPECIFIED, port).into(), folder);
        config.local_network_only = true;
        Server::start(config)
    };
    match start(port).await {
        Err(StartError::Listen { cause, .. }) if cause.kind() == ErrorKind::AddrInUse => {
            start(ANY_PORT).await
        }
        started => started,
    }
}

fn cannot_host(cause: &StartError) -> Error {
    Error::new("cannot-host", format!("This device cannot host: {cause}."))
}

fn shared_addresses<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<Ipv4Addr> {
    let shared = |(name, ip): (&str, IpAddr)| match ip {
        IpAddr::V4(_) if UNSHARED_INTERFACES.iter().any(|start| name.starts_with(start)) => None,
        IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() => Some(ip),
        _ => None,
    };
    let mut addresses: Vec<_> = interfaces.filter_map(shared).collect();
    // Homes and hotspots use 192.168 or 172.20, offices use 10, and 169.254 is a last resort.
    addresses.sort_by_key(|&ip| (ip.is_link_local(), std::cmp::Reverse(ip)));
    addresses.dedup();
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_a_local_network_are_offered() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("en5", "169.254.3.4"),
            ("rmnet_data0", "10.9.9.9"),
            ("eth0", "10.0.0.7"),
            ("eth1", "203.0.113.9"),
            ("wlan0", "fe80::1"),
            ("wlan0", "192.168.1.5"),
        ];
        let shared = shared_addresses(interfaces.into_iter().map(|(name, ip)| (name, ip.parse().unwrap())));
        assert_eq!(shared, [[192, 168, 1, 5], [10, 0, 0, 7], [169, 254, 3, 4]].map(Ipv4Addr::from));
    }
}
