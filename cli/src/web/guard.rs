//! Keeps other web sites out, although the player's browser can reach both them and this port.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub(super) async fn own_origin_only(State(port): State<u16>, request: Request, next: Next) -> Response {
    if is_own_origin(request.headers(), port) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Chatur answers only its own pages, on loopback.").into_response()
    }
}

fn is_own_origin(headers: &HeaderMap, port: u16) -> bool {
    let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    // A site that points its own name at 127.0.0.1 still sends that name as the host.
    let host = header("host").unwrap_or_default();
    let (name, host_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    let own_host = matches!(name, "127.0.0.1" | "localhost") && host_port.parse() == Ok(port);
    let own_origin = header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
    // A link from elsewhere may open the app, but nothing from elsewhere may fetch from it.
    let own_fetch = header("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none"))
        || header("sec-fetch-dest") == Some("document");
    own_host && own_origin && own_fetch
}
