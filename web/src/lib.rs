//! The core for a browser's workers: commands in, events out, and no logic.
//!
//! One module serves both kinds of worker. `workers/core.ts` opens a [`Core`], and `workers/search.ts` makes
//! a [`Searcher`].

#![cfg(target_family = "wasm")]

mod flow;
mod folder;
mod host;
mod network;
mod search;
mod vfs;

use std::panic;
use std::rc::Rc;
use std::sync::Arc;

use chatur_app::{App, Error, Subscription};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use folder::{Files, PrivateFolder};
use host::{Browser, BrowserHost};
pub use search::Searcher;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportError)]
    fn report_error(error: js_sys::Error);
}

/// A panic cannot unwind here. It reaches the page as the worker's error, and the page ends the worker.
#[wasm_bindgen(start)]
fn report_panics() {
    panic::set_hook(Box::new(|panic| report_error(js_sys::Error::new(&panic.to_string()))));
}

/// The player's app, open on the browser's private files.
#[wasm_bindgen]
pub struct Core {
    app: Rc<App>,
    _events: Subscription,
}

#[wasm_bindgen]
impl Core {
    /// Throws a refusal, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn open(browser: Browser, files: Files) -> Result<Core, JsValue> {
        let folder = PrivateFolder(files);
        vfs::register(folder.clone());
        let host = BrowserHost { browser: browser.clone(), folder };
        let app = App::on_host(Arc::new(host)).map_err(refusal)?;
        let events = app.subscribe_brief(move |event| browser.emit(event));
        Ok(Core { app: Rc::new(app), _events: events })
    }

    /// Gives the reply, or rejects with a refusal. Both are JSON.
    #[wasm_bindgen(unchecked_return_type = "Promise<string>")]
    pub fn call(&self, command: String, json: String) -> Promise {
        let app = Rc::clone(&self.app);
        future_to_promise(async move { Ok(app.call_async(&command, &json).await.map_err(refusal)?.into()) })
    }
}

fn refusal(error: Error) -> JsValue {
    serde_json::json!(error).to_string().into()
}
