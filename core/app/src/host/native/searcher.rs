//! Searches on threads.

use std::sync::Arc;

use chatur_engine::Stop;
use futures_util::stream;
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use crate::Worker;
use crate::host::{BoxStream, Searcher};

pub(super) struct OnThreads {
    threads: Handle,
    /// A search that finds none, as the last one is still going or has panicked, makes its own.
    idle: Arc<Mutex<Option<Worker>>>,
}

struct Running {
    answers: UnboundedReceiver<String>,
    stop: Stop,
}

impl OnThreads {
    pub(super) fn new(threads: Handle) -> OnThreads {
        OnThreads { threads, idle: Arc::default() }
    }
}

impl Searcher for OnThreads {
    fn search(&self, request: String) -> BoxStream<'static, String> {
        let (sender, answers) = mpsc::unbounded_channel();
        let running = Running { answers, stop: Stop::default() };
        let (idle, stop) = (Arc::clone(&self.idle), running.stop.clone());
        self.threads.spawn_blocking(move || {
            // Nobody listens to a search that was cancelled.
            let say = |answer| drop(sender.send(answer));
            let mut worker = idle.lock().take().unwrap_or_default();
            let result = worker.answer(&request, &stop, &say);
            // It goes back first, as the result may lead straight to the next search.
            *idle.lock() = Some(worker);
            say(result);
        });
        Box::pin(stream::unfold(running, |mut running| async {
            Some((running.answers.recv().await?, running))
        }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
