//! The server's sockets: HTTP for `/health` and the web app, and a WebSocket for everything else.

mod connection;
mod gate;
mod listener;
#[cfg(feature = "operator")]
pub(crate) mod metrics;
mod outbox;
mod probe;
#[cfg(feature = "site")]
mod site;

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::get;
use tokio::net::TcpListener;

use self::gate::Gate;
pub(crate) use self::gate::Origin;
pub(crate) use self::listener::bind;
use self::listener::{GuardedListener, Peer};
pub(crate) use self::outbox::{Outbox, encode};
use crate::hub::Hub;
use crate::{Config, protocol};

/// The library's own buffers are 128 KiB each way, which ten thousand connections cannot afford.
const BUFFER_BYTES: usize = 2048;
/// A message up to this many times too large is read and refused. A larger one ends the connection.
const OVERSIZE_FACTOR: usize = 8;

const FRONT_PAGE: &str = "This is a Chatur room server. To play here, enter its address in the Chatur app.\n";

#[derive(Clone)]
struct Entrance {
    hub: Arc<Hub>,
    gate: Arc<Gate>,
    behind_proxy: bool,
    has_site: bool,
}

pub(crate) async fn serve(listener: TcpListener, hub: Arc<Hub>, config: Config) {
    let listener = GuardedListener::new(listener, &config);
    let gate = Gate::new(hub.limits.connections, hub.limits.connections_per_address);
    #[cfg(feature = "site")]
    let site = config.site.as_deref().map(site::routes);
    #[cfg(not(feature = "site"))]
    let site: Option<Router<Entrance>> = None;
    let entrance = Entrance { hub, gate, behind_proxy: config.behind_proxy, has_site: site.is_some() };
    let routes = site
        .unwrap_or_else(|| Router::new().route("/", get(FRONT_PAGE)))
        .route("/health", get("ok\n"))
        .route(protocol::PATH, get(upgrade))
        .with_state(entrance);
    if let Err(error) = axum::serve(listener, routes.into_make_service_with_connect_info::<Peer>()).await {
        tracing::error!("the server stopped listening: {error}");
    }
}

async fn upgrade(
    State(Entrance { hub, gate, behind_proxy, has_site }): State<Entrance>,
    ConnectInfo(peer): ConnectInfo<Peer>,
    headers: HeaderMap,
    socket: WebSocketUpgrade,
) -> Response {
    let origin = Origin::of(forwarded_for(&headers).filter(|_| behind_proxy).unwrap_or(peer.address));
    let largest = (hub.limits.message_bytes as usize).saturating_mul(OVERSIZE_FACTOR);
    socket
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_message_size(largest)
        .max_frame_size(largest)
        .on_upgrade(move |socket| {
            peer.lift_deadline();
            connection::run(socket, hub, origin, gate.enter(origin), has_site)
        })
}

/// The last entry is the one that the proxy added. A client can forge those before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    list.rsplit(',').next()?.trim().parse().ok()
}
