//! Where a server is, as players type it.

use std::fmt;
use std::net::IpAddr;

use chatur_protocol::{DEFAULT_PORT, PATH};
use chatur_rules::excerpt;
use http::Uri;

use super::Refusal;
use crate::{Core, Result};

const TLS_PORT: u16 = 443;
const LONGEST_ADDRESS: usize = 300;
/// Names that end so exist only on a local network, where nobody has a certificate.
const LOCAL_ENDINGS: [&str; 5] = [".local", ".lan", ".internal", ".home.arpa", ".localhost"];

/// Every way of writing one address gives the same value, and so finds the same secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Address {
    secure: bool,
    host: String,
    port: u16,
    /// Where a proxy has mounted the server. Usually empty.
    folder: String,
}

impl Address {
    pub(super) fn plain(host: impl fmt::Display, port: u16) -> Address {
        Address { secure: false, host: host.to_string(), port, folder: String::new() }
    }

    pub(super) fn parse(text: &str) -> Result<Address> {
        Address::read(text.trim()).ok_or_else(|| Refusal::NotAnAddress { text: excerpt(text) }.into())
    }

    fn read(text: &str) -> Option<Address> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || ".-_:/[]".contains(c);
        if text.len() > LONGEST_ADDRESS || !text.chars().all(allowed) {
            return None;
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let uri: Uri = format!("ws://{rest}").parse().ok()?;
        let host = uri.host().filter(|host| !host.is_empty())?.to_ascii_lowercase();
        let names_port = uri.authority()?.as_str().len() > host.len();
        let port = if names_port { Some(uri.port_u16().filter(|&port| port > 0)?) } else { None };
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "wss" | "https" => true,
            "ws" | "http" => false,
            "" => port.is_none() && is_public_name(&host),
            _ => return None,
        };
        let folder = uri.path().trim_end_matches('/');
        let folder = folder.strip_suffix(PATH).unwrap_or(folder).to_owned();
        Some(Address {
            secure,
            host,
            port: port.unwrap_or(if secure { TLS_PORT } else { DEFAULT_PORT }),
            folder,
        })
    }

    /// A browser would block the socket without a word.
    pub(super) fn check_reachable(&self, core: &Core) -> Result<()> {
        if core.host.needs_tls() && !self.secure {
            return Err(Refusal::NeedsTls { address: self.to_string() }.into());
        }
        Ok(())
    }

    pub(super) fn is_secure(&self) -> bool {
        self.secure
    }

    pub(super) fn port(&self) -> u16 {
        self.port
    }

    /// Where a browser finds the web app, if the server has one. It needs TLS.
    pub(super) fn page_url(&self) -> Option<String> {
        let Address { secure, host, port, folder } = self;
        let port = if *port == TLS_PORT { String::new() } else { format!(":{port}") };
        secure.then(|| format!("https://{host}{port}{folder}/"))
    }

    pub(super) fn socket_url(&self) -> String {
        let Address { secure, host, port, folder } = self;
        format!("{}://{host}:{port}{folder}{PATH}", if *secure { "wss" } else { "ws" })
    }
}

fn is_public_name(host: &str) -> bool {
    let is_number = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    host.contains('.') && !is_number && !LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending))
}

/// The shortest text that reads back as this address.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { secure, host, port, folder } = self;
        match (secure, *port) {
            (true, TLS_PORT) if is_public_name(host) => write!(f, "{host}{folder}"),
            (true, _) => write!(f, "wss://{host}:{port}{folder}"),
            (false, _) => write!(f, "{host}:{port}{folder}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_have_one_form_and_read_back() {
        for (typed, short, url) in [
            (" 192.168.1.5 ", "192.168.1.5:7878", "ws://192.168.1.5:7878/ws"),
            ("HTTP://Den.Local:90/", "den.local:90", "ws://den.local:90/ws"),
            ("den.local", "den.local:7878", "ws://den.local:7878/ws"),
            ("ws://[::1]/ws", "[::1]:7878", "ws://[::1]:7878/ws"),
            ("rooms.example", "rooms.example", "wss://rooms.example:443/ws"),
            ("rooms.example:443", "rooms.example:443", "ws://rooms.example:443/ws"),
            ("https://rooms.example/Club/ws", "rooms.example/Club", "wss://rooms.example:443/Club/ws"),
            ("wss://10.0.0.2", "wss://10.0.0.2:443", "wss://10.0.0.2:443/ws"),
        ] {
            let server = Address::parse(typed).unwrap();
            assert_eq!((server.to_string().as_str(), server.socket_url().as_str()), (short, url));
            assert_eq!(Address::parse(short).unwrap(), server);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let long = "a".repeat(LONGEST_ADDRESS + 1);
        for text in
            ["", "two words", "ftp://den", "den:0", "den:70000", "den:x", "me@den", ":80", "[::1", &long]
        {
            assert_eq!(Address::parse(text).map_err(|error| error.code()), Err("bad-address"), "{text}");
        }
    }
}
