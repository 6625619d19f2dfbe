//! The browser's WebSockets.

use std::future;
use std::path::Path;

use chatur_app::host::{BoxFuture, Network, RoomServer, ServeError, Socket, SocketError};
use futures_util::StreamExt;
use wasm_bindgen::prelude::*;

use crate::flow::{Flow, Source};
use crate::host::Browser;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Source)]
    type Writer;

    #[wasm_bindgen(method)]
    fn send(this: &Writer, text: &str);
}

impl Network for Browser {
    /// A page is never told why a socket failed, so every failure is the same one.
    fn connect(&self, url: String) -> BoxFuture<'static, Result<Box<dyn Socket>, SocketError>> {
        let mut socket = Flow::new(|feed| self.open_socket(&url, feed));
        Box::pin(async move {
            // The first text only says that it has opened.
            socket.receive().await?;
            Ok(Box::new(socket) as Box<dyn Socket>)
        })
    }

    fn serve_rooms(&self, _: &Path, _: u16) -> Result<Box<dyn RoomServer>, ServeError> {
        Err(ServeError::System("a browser accepts no connections".to_owned()))
    }
}

impl Socket for Flow {
    /// A write that fails shows as the end of the frames.
    fn send(&mut self, text: String) -> BoxFuture<'_, Result<(), SocketError>> {
        self.source.unchecked_ref::<Writer>().send(&text);
        Box::pin(future::ready(Ok(())))
    }

    fn receive(&mut self) -> BoxFuture<'_, Result<String, SocketError>> {
        Box::pin(async { self.next().await.ok_or(SocketError::Unreachable) })
    }
}
