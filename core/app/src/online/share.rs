//! What a player shows to a friend: the server's address, a link, and the link as a QR code.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address::Address;
use super::link::Link;
use crate::{Core, Error, Result};

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineShareRequest")]
pub(super) struct ShareRequest {
    /// The code of the room to which the link should lead.
    room: Option<String>,
    /// Asks for a link that opens in a browser, where there can be one.
    #[ts(optional)]
    web: Option<bool>,
    /// A web app for such a link to go through, if the server has none of its own.
    #[ts(optional)]
    page: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "OnlineShare")]
pub(super) struct Share {
    address: String,
    link: String,
    /// Rows of `#` for dark and `.` for light, without the margin.
    qr: Vec<String>,
}

/// One for each address of the server. A host that is on no network has none.
pub(super) fn list(core: &Arc<Core>, ShareRequest { room, web, page }: ShareRequest) -> Result<Vec<Share>> {
    let addresses = core.online.with_client(|client| client.public_addresses())?;
    let has_site = core.online.session().is_some_and(|session| session.has_site.load(Ordering::Relaxed));
    let one = |server: Address| {
        let page = server.page_url().filter(|_| has_site).or(page.clone()).filter(|_| web == Some(true));
        share(&Link { server, room: room.clone() }, page.as_deref())
    };
    addresses.into_iter().map(one).collect()
}

fn share(link: &Link, page: Option<&str>) -> Result<Share> {
    let text = page.map_or_else(|| link.to_string(), |page| link.through(page));
    let code = QrCode::new(&text).map_err(Error::bad_request)?;
    let draw = |row: &[Color]| row.iter().map(|color| color.select('#', '.')).collect();
    let qr = code.to_colors().chunks(code.width()).map(draw).collect();
    Ok(Share { address: link.server.to_string(), link: text, qr })
}

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineLinkText")]
pub(super) struct LinkText {
    text: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "OnlineDestination")]
pub(super) struct Destination {
    address: String,
    room: Option<String>,
    /// The address is that of the server in use, which may be the one on this device.
    current: bool,
}

/// Reads an address or a link, and connects to nothing.
pub(super) fn read(core: &Arc<Core>, LinkText { text }: LinkText) -> Result<Destination> {
    let Link { server, room } = Link::parse(&text)?;
    server.check_reachable(core)?;
    let client = core.online.client.lock();
    let current =
        client.as_ref().is_some_and(|client| client.session.address == server || client.hosts(&server));
    Ok(Destination { address: server.to_string(), room, current })
}
