//! Texts that JavaScript delivers over time: a search's answers, a socket's frames, or none from a timer.

use std::pin::Pin;
use std::task::{Context, Poll};

use futures_util::Stream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Whatever feeds a flow.
    pub type Source;

    #[wasm_bindgen(method)]
    fn close(this: &Source);
}

/// JavaScript's end. Freeing it ends the flow.
#[wasm_bindgen]
pub struct Feed(UnboundedSender<String>);

#[wasm_bindgen]
impl Feed {
    pub fn push(&self, text: String) {
        // Nobody listens to a flow that was dropped.
        let _ = self.0.send(text);
    }
}

/// Dropping it closes its source.
pub(crate) struct Flow {
    texts: UnboundedReceiver<String>,
    pub(crate) source: Source,
}

impl Flow {
    pub(crate) fn new(start: impl FnOnce(Feed) -> Source) -> Flow {
        let (sender, texts) = mpsc::unbounded_channel();
        Flow { texts, source: start(Feed(sender)) }
    }
}

impl Stream for Flow {
    type Item = String;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<String>> {
        self.texts.poll_recv(context)
    }
}

impl Drop for Flow {
    fn drop(&mut self) {
        self.source.close();
    }
}
