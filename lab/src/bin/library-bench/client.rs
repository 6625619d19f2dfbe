//! A new app in a scratch folder, driven as its screens drive it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_app::App;
use serde_json::{Value, json};
use tempfile::TempDir;

const CHUNK_BYTES: usize = 256 << 10;

pub(crate) struct Client {
    pub(crate) app: App,
    pub(crate) folder: TempDir,
}

impl Client {
    pub(crate) fn new() -> anyhow::Result<Client> {
        let folder = tempfile::tempdir()?;
        Ok(Client { app: App::open(folder.path())?, folder })
    }

    pub(crate) fn call(&self, command: &str, arguments: &Value) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(&self.app.call(command, &arguments.to_string())?)?)
    }

    pub(crate) fn import(&self, pgn: &str) -> anyhow::Result<Value> {
        let id = self.call("library.importStart", &json!({}))?;
        for chunk in pgn.as_bytes().chunks(CHUNK_BYTES) {
            self.call("library.importChunk", &json!({"id": id, "base64": BASE64_STANDARD.encode(chunk)}))?;
        }
        self.call("library.importFinish", &json!({"id": id, "cancelled": false}))
    }
}
