//! What a player shows to a friend: the server's address, a link, and the link as a QR code.

use std::sync::Arc;

use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::address::Link;
use crate::{Core, Error, Result};

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineShareRequest")]
pub(super) struct ShareRequest {
    /// The code of the room to which the link should lead.
    room: Option<String>,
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
pub(super) fn list(core: &Arc<Core>, ShareRequest { room }: ShareRequest) -> Result<Vec<Share>> {
    let addresses = core.online.with_client(|client| client.public_addresses())?;
    addresses.into_iter().map(|server| share(&Link { server, room: room.clone() })).collect()
}

fn share(link: &Link) -> Result<Share> {
    let text = link.to_string();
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
    let client = core.online.client.lock();
    let current =
        client.as_ref().is_some_and(|client| client.session.address == server || client.hosts(&server));
    Ok(Destination { address: server.to_string(), room, current })
}
