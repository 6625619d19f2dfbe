//! The least that a server could do: pair two sockets and pass frames across, with no rules and no disk.

use std::collections::HashMap;
use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

/// As in the room server, so that memory compares like with like.
pub(crate) const BUFFER_BYTES: usize = 2048;

type Unpaired = Arc<Mutex<HashMap<u32, WebSocket>>>;

pub(crate) async fn serve() -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    writeln!(io::stdout(), "ws://{}/", listener.local_addr()?)?;
    let routes = Router::new().route("/{game}", get(upgrade)).with_state(Unpaired::default());
    Ok(axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await?)
}

async fn upgrade(
    State(unpaired): State<Unpaired>,
    Path(game): Path<u32>,
    socket: WebSocketUpgrade,
) -> Response {
    let socket = socket.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    socket.on_upgrade(move |socket| async move {
        let mut unpaired = unpaired.lock().await;
        let Some(other) = unpaired.remove(&game) else { return drop(unpaired.insert(game, socket)) };
        drop(unpaired);
        pass_across(socket, other).await;
    })
}

async fn pass_across(mut one: WebSocket, mut other: WebSocket) -> Option<()> {
    loop {
        let (frame, to) = tokio::select! {
            frame = one.recv() => (frame, &mut other),
            frame = other.recv() => (frame, &mut one),
        };
        if let text @ Message::Text(_) = frame?.ok()? {
            to.send(text).await.ok()?;
        }
    }
}
