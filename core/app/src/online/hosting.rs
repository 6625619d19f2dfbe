//! Hosting on this device, and the addresses at which the local network reaches it.

use std::net::{IpAddr, Ipv4Addr};

use chatur_protocol::DEFAULT_PORT;

use super::Refusal;
use super::address::Address;
use crate::error::Fact;
use crate::host::{RoomServer, ServeError};
use crate::store::preferences;
use crate::{Core, Error, Result};

const FOLDER: &str = "hosted";
const PORT_KEY: &str = "online.hostPort";
/// Mobile data, tunnels and containers have private addresses too, which no friend nearby can reach.
const UNSHARED_INTERFACES: [&str; 11] =
    ["rmnet", "ccmni", "pdp_ip", "clat", "v4-", "tun", "utun", "ipsec", "docker", "veth", "virbr"];

/// Dropping it waits until its port and its folder are free.
pub(super) struct Hosting(Box<dyn RoomServer>);

impl Hosting {
    /// Listens on the port of the last time if it is free, so that guests find their games again.
    pub(super) fn start(core: &Core) -> Result<Hosting> {
        let last_port: Option<u16> = core.store.read(|db| preferences::get(db, PORT_KEY))?;
        let server =
            core.host.network().serve_rooms(&core.folder().path(FOLDER), last_port.unwrap_or(DEFAULT_PORT));
        let server = server.map_err(|error| Refusal::CannotHost {
            cause: match error {
                ServeError::Server(reason) => Fact::Hosting(reason),
                ServeError::System(text) => Fact::Text(text),
            },
        })?;
        core.store.write(|db| preferences::set(db, PORT_KEY, &server.port()))?;
        Ok(Hosting(server))
    }

    /// Where this app's own client finds it.
    pub(super) fn loopback(&self) -> Address {
        Address::plain(Ipv4Addr::LOCALHOST, self.0.port())
    }

    pub(super) fn is_at(&self, address: &Address) -> bool {
        let interfaces = self.0.interfaces().unwrap_or_default();
        let mut names = interfaces.iter().map(|(_, ip)| ip.to_string()).chain(["localhost".to_owned()]);
        names.any(|name| Address::plain(name, self.0.port()) == *address)
    }

    pub(super) fn is_listening(&self) -> bool {
        self.0.is_listening()
    }

    /// The likeliest first. There are none when the device is on no local network.
    pub(super) fn addresses(&self) -> Result<Vec<Address>> {
        let interfaces = self.0.interfaces().map_err(Error::internal)?;
        let shared = shared_addresses(interfaces.iter().map(|(name, ip)| (name.as_str(), *ip)));
        Ok(shared.into_iter().map(|ip| Address::plain(ip, self.0.port())).collect())
    }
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
