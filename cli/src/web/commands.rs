//! The app's commands and events over HTTP.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use chatur_app::{App, Subscription};
use futures_util::stream::{self, StreamExt};
use tokio::sync::broadcast;

/// A page that falls further behind is cut off. It then reconnects and asks for the state again.
const EVENT_BACKLOG: usize = 256;

pub(super) async fn call(
    State(app): State<Arc<App>>,
    Path(command): Path<String>,
    arguments: String,
) -> Response {
    match tokio::task::spawn_blocking(move || app.call(&command, &arguments)).await {
        Ok(Ok(reply)) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Ok(Err(refusal)) => (StatusCode::BAD_REQUEST, Json(refusal)).into_response(),
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

pub(super) async fn events(State(app): State<Arc<App>>) -> impl IntoResponse {
    let (sender, receiver) = broadcast::channel(EVENT_BACKLOG);
    event_stream(receiver, app.subscribe(move |event| drop(sender.send(event.to_owned()))))
}

pub(super) async fn brief_events(State(app): State<Arc<App>>) -> impl IntoResponse {
    let (sender, receiver) = broadcast::channel(EVENT_BACKLOG);
    event_stream(receiver, app.subscribe_brief(move |event| drop(sender.send(event.to_owned()))))
}

fn event_stream(receiver: broadcast::Receiver<String>, subscription: Subscription) -> impl IntoResponse {
    let events = stream::unfold((receiver, subscription), |(mut receiver, subscription)| async move {
        let event = receiver.recv().await.ok()?;
        Some((Event::default().data(event), (receiver, subscription)))
    });
    // Some browsers report the stream as open only once something has come down it.
    let greeting = Event::default().retry(std::time::Duration::from_millis(500));
    Sse::new(stream::iter([greeting]).chain(events).map(Ok::<_, Infallible>)).keep_alive(KeepAlive::default())
}
