//! Where a server is, as players type it and as links carry it.

use std::fmt;
use std::net::IpAddr;

use chatur_protocol::{DEFAULT_PORT, PATH};
use chatur_rules::excerpt;
use http::Uri;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Refusal;
use crate::Result;

const LINK_START: &str = "chatur://join";
/// Of what an address may hold, all that a query may not. The rest stays readable in a message.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'[').add(b']');
const TLS_PORT: u16 = 443;
const LONGEST_ADDRESS: usize = 300;
const LONGEST_ROOM_CODE: usize = 16;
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

    pub(super) fn is_secure(&self) -> bool {
        self.secure
    }

    pub(super) fn port(&self) -> u16 {
        self.port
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

/// A server, and perhaps a room on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) server: Address,
    pub(super) room: Option<String>,
}

impl Link {
    /// Reads a bare address, or a link anywhere in a pasted message.
    pub(super) fn parse(text: &str) -> Result<Link> {
        let Some(start) = text.to_ascii_lowercase().find(LINK_START) else {
            return Ok(Link { server: Address::parse(text)?, room: None });
        };
        let link = text[start..].split_whitespace().next().unwrap_or_default();
        let query = link.split_once('?').map_or("", |(_, query)| query);
        let value = |name: &str| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name);
        let value = |name| value(name).map(|(_, value)| value.into_owned());
        let server = Address::parse(&value("server").ok_or(Refusal::LinkCutShort)?)?;
        let code = |text: String| -> String {
            text.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST_ROOM_CODE).collect()
        };
        Ok(Link { server, room: value("room").map(code).filter(|code| !code.is_empty()) })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{LINK_START}?server={}", utf8_percent_encode(&self.server.to_string(), ESCAPED))?;
        self.room.iter().try_for_each(|code| write!(f, "&room={code}"))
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
            let link = Link { server, room: Some("AB23CD".into()) };
            assert_eq!(Link::parse(&link.to_string()).unwrap(), link);
        }
    }

    #[test]
    fn a_link_is_found_in_a_message_and_unescaped() {
        let link = Link::parse("มาเล่น (Chatur://join/?room=ab23cd).&server=10.0.0.2%3A99 at six").unwrap();
        assert_eq!(link, Link { server: Address::plain("10.0.0.2", 99), room: Some("ab23cd".into()) });
    }

    #[test]
    fn anything_else_is_refused() {
        let long = "a".repeat(LONGEST_ADDRESS + 1);
        let links =
            ["chatur://join", "chatur://join?server=", "chatur://join?server=%", "chatur://join?server=%é1"];
        let addresses =
            ["", "two words", "ftp://den", "den:0", "den:70000", "den:x", "me@den", ":80", "[::1", &long];
        for text in links.into_iter().chain(addresses) {
            assert_eq!(Link::parse(text).map_err(|error| error.code()), Err("bad-address"), "{text}");
        }
    }
}
