//! A link to a server, and perhaps to a room on it: `chatur://join?…`, or a web app's address with `#/join?…`.

use std::fmt;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Refusal;
use super::address::Address;
use crate::Result;

const APP_START: &str = "chatur://join";
/// A browser does not send the fragment, so no host's log holds a private room's code.
const WEB_ROUTE: &str = "#/join";
/// Of what an address may hold, all that a query may not. The rest stays readable in a message.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'[').add(b']');
const LONGEST_ROOM_CODE: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Link {
    pub(super) server: Address,
    pub(super) room: Option<String>,
}

impl Link {
    /// Reads a bare address, or a link anywhere in a pasted message.
    pub(super) fn parse(text: &str) -> Result<Link> {
        let lowercase = text.to_ascii_lowercase();
        let (page, route) = if let Some(start) = lowercase.find(APP_START) {
            (None, &text[start..])
        } else if let Some(route) = lowercase.find(WEB_ROUTE) {
            (page_before(&text[..route]), &text[route..])
        } else {
            return Ok(Link { server: Address::parse(text)?, room: None });
        };
        let route = route.split_whitespace().next().unwrap_or_default();
        let query = route.split_once('?').map_or("", |(_, query)| query);
        let value = |name: &str| form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name);
        let value = |name| value(name).map(|(_, value)| value.into_owned());
        let server = Address::parse(value("server").as_deref().or(page).ok_or(Refusal::LinkCutShort)?)?;
        let code = |text: String| -> String {
            text.chars().take_while(char::is_ascii_alphanumeric).take(LONGEST_ROOM_CODE).collect()
        };
        Ok(Link { server, room: value("room").map(code).filter(|code| !code.is_empty()) })
    }

    /// The same through the web app at `page`. The server goes without saying if the page is its own.
    pub(super) fn through(&self, page: &str) -> String {
        let names_server = self.server.page_url().as_deref() != Some(page);
        format!("{page}{WEB_ROUTE}{}", self.query(names_server))
    }

    fn query(&self, names_server: bool) -> String {
        let server = names_server
            .then(|| format!("server={}", utf8_percent_encode(&self.server.to_string(), ESCAPED)));
        let parts: Vec<_> =
            server.into_iter().chain(self.room.iter().map(|code| format!("room={code}"))).collect();
        if parts.is_empty() { String::new() } else { format!("?{}", parts.join("&")) }
    }
}

/// The address with which `text` ends, less the file's name and whatever a chat app has added to it.
fn page_before(text: &str) -> Option<&str> {
    let word = text.rsplit(char::is_whitespace).next()?.split('?').next()?;
    let lowercase = word.to_ascii_lowercase();
    let start = lowercase.find("https://").or_else(|| lowercase.find("http://")).unwrap_or(0);
    Some(word[start..].trim_end_matches("index.html")).filter(|page| !page.is_empty())
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{APP_START}{}", self.query(true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(server: &str, room: Option<&str>) -> Link {
        Link { server: Address::parse(server).unwrap(), room: room.map(str::to_owned) }
    }

    #[test]
    fn every_form_reads_back() {
        for server in ["192.168.1.5", "ws://[::1]", "rooms.example", "rooms.example/Club", "wss://[::1]:8443"]
        {
            for link in [link(server, Some("AB23CD")), link(server, None)] {
                let own = link.server.page_url().map(|page| link.through(&page));
                for text in
                    own.into_iter().chain([link.to_string(), link.through("https://pages.example/app/")])
                {
                    assert_eq!(Link::parse(&text).unwrap(), link, "{text}");
                }
            }
        }
        let own = link("rooms.example/Club", Some("AB23CD")).through("https://rooms.example/Club/");
        assert_eq!(own, "https://rooms.example/Club/#/join?room=AB23CD");
    }

    #[test]
    fn a_link_is_found_in_a_message_and_unescaped() {
        for (text, server) in [
            ("มาเล่น (Chatur://join/?room=ab23cd).&server=10.0.0.2%3A99 at six", "10.0.0.2:99"),
            ("มาเล่นHTTPS://club.example/#/join?room=ab23cd. See http://other.example", "club.example"),
            ("Look: (https://club.example/a/index.html?fbclid=x#/join?room=ab23cd)", "club.example/a"),
            ("club.example/#/join?room=ab23cd", "club.example"),
        ] {
            assert_eq!(Link::parse(text).unwrap(), link(server, Some("ab23cd")), "{text}");
        }
    }

    #[test]
    fn a_link_without_a_server_is_refused() {
        let app =
            ["chatur://join", "chatur://join?server=", "chatur://join?server=%", "chatur://join?server=%é1"];
        for text in app.into_iter().chain([
            "#/join?room=ab23cd",
            "https:///#/join",
            "https://a.example/#/join?server=",
        ]) {
            assert_eq!(Link::parse(text).map_err(|error| error.code()), Err("bad-address"), "{text}");
        }
    }
}
