//! The web app's files.

use std::path::Path;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use tower_http::services::ServeDir;

use super::listener::Peer;

pub(super) fn routes<State: Clone + Send + Sync + 'static>(folder: &Path) -> Router<State> {
    // The build has packed them, so no game waits while a file is compressed.
    Router::new()
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(middleware::from_fn(deliver))
}

async fn deliver(ConnectInfo(peer): ConnectInfo<Peer>, mut request: Request, next: Next) -> Response {
    peer.allow_download();
    // An asset's name holds a hash of its contents, so it never goes stale.
    let is_asset = request.uri().path().starts_with("/assets/");
    // A release that is put back is older than the browser's copy, and must replace it all the same.
    request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    let mut response = next.run(request).await;
    let lasts = is_asset && response.status().is_success();
    response.headers_mut().extend(
        [
            (header::CACHE_CONTROL, if lasts { "max-age=31536000, immutable" } else { "no-cache" }),
            (header::VARY, "accept-encoding"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ]
        .map(|(name, value)| (name, HeaderValue::from_static(value))),
    );
    response
}
