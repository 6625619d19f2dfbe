//! What the core asks of its host, passed on to `workers/browser.ts`.

use std::time::Duration;

use chatur_app::host::{BoxFuture, BoxStream, Folder, Host, Network, Searcher, Time, Variant};
use futures_util::StreamExt;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use crate::flow::{Feed, Flow, Source};
use crate::folder::PrivateFolder;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Browser;

    #[wasm_bindgen(method)]
    pub(crate) fn emit(this: &Browser, event: &str);
    #[wasm_bindgen(method, js_name = uptimeMs)]
    fn uptime_ms(this: &Browser) -> f64;
    #[wasm_bindgen(method, js_name = sleptMs)]
    fn slept_ms(this: &Browser) -> f64;
    #[wasm_bindgen(method, js_name = setTimer)]
    fn set_timer(this: &Browser, at_ms: f64, feed: Feed) -> Source;
    #[wasm_bindgen(method, js_name = newSearcher)]
    fn new_searcher(this: &Browser) -> RemoteSearcher;
    #[wasm_bindgen(method, js_name = openSocket)]
    pub(crate) fn open_socket(this: &Browser, url: &str, feed: Feed) -> Source;
    #[wasm_bindgen(method, js_name = fetchPuzzles)]
    fn fetch_puzzles(this: &Browser, variant: &str, feed: Feed) -> Source;
    #[wasm_bindgen(method, getter, js_name = needsTls)]
    fn needs_tls(this: &Browser) -> bool;

    type RemoteSearcher;

    #[wasm_bindgen(method)]
    fn search(this: &RemoteSearcher, request: &str, feed: Feed) -> Source;
    #[wasm_bindgen(method)]
    fn release(this: &RemoteSearcher);
}

pub(crate) struct BrowserHost {
    pub(crate) browser: Browser,
    pub(crate) folder: PrivateFolder,
}

impl Host for BrowserHost {
    fn time(&self) -> &dyn Time {
        &self.browser
    }

    fn run(&self, task: BoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn searcher(&self) -> Box<dyn Searcher> {
        Box::new(InWorker(self.browser.new_searcher()))
    }

    fn folder(&self) -> &dyn Folder {
        &self.folder
    }

    fn network(&self) -> &dyn Network {
        &self.browser
    }

    fn puzzles(&self, variant: Variant) -> BoxFuture<'static, Option<&'static str>> {
        let mut download = Flow::new(|feed| self.browser.fetch_puzzles(variant.id(), feed));
        // The core asks once for each game, and keeps the text for as long as it runs.
        Box::pin(async move { download.next().await.map(|text| &*text.leak()) })
    }

    fn needs_tls(&self) -> bool {
        self.browser.needs_tls()
    }
}

impl Time for Browser {
    fn now_ms(&self) -> i64 {
        Date::now() as i64
    }

    fn utc_offset(&self, at_ms: i64) -> i32 {
        (Date::new(&(at_ms as f64).into()).get_timezone_offset() * -60.0) as i32
    }

    fn uptime(&self) -> Duration {
        millis(self.uptime_ms())
    }

    fn uptime_with_sleep(&self) -> Duration {
        millis(self.uptime_ms() + self.slept_ms())
    }

    fn timer(&self, at: Duration) -> BoxFuture<'static, ()> {
        let at_ms = (at.as_secs_f64() * 1000.0).ceil();
        let mut timer = Flow::new(|feed| self.set_timer(at_ms, feed));
        Box::pin(async move { drop(timer.next().await) })
    }
}

fn millis(count: f64) -> Duration {
    Duration::from_micros((count * 1000.0) as u64)
}

struct InWorker(RemoteSearcher);

impl Searcher for InWorker {
    fn search(&self, request: String) -> BoxStream<'static, String> {
        Box::pin(Flow::new(|feed| self.0.search(&request, feed)))
    }
}

impl Drop for InWorker {
    fn drop(&mut self) {
        self.0.release();
    }
}
