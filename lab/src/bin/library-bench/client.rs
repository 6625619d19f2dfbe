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

    pub(crate) fn back_up(&self) -> anyhow::Result<Vec<String>> {
        let (mut parts, mut from) = (Vec::new(), Value::Null);
        loop {
            let mut part = self.call("backup.export", &json!({"from": from}))?;
            parts.push(serde_json::from_value(part["text"].take())?);
            from = part["next"].take();
            if from.is_null() {
                return Ok(parts);
            }
        }
    }

    pub(crate) fn restore(&self, parts: &[String]) -> anyhow::Result<Value> {
        let send = |part: &str, last: bool| {
            self.call(
                "backup.restore",
                &json!({"upload": 1, "base64": BASE64_STANDARD.encode(part), "last": last}),
            )
        };
        parts.iter().try_for_each(|part| send(part, false).map(drop))?;
        send("", true)
    }
}
