//! A new app in a scratch folder, driven as its screens drive it.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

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

    /// Returns the report.
    pub(crate) fn review(&self, id: &Value) -> anyhow::Result<Value> {
        let ((sender, events), game) = (mpsc::channel(), json!({"id": id}));
        let _subscription = self.app.subscribe(move |event| drop(sender.send(event.to_owned())));
        self.call("review.start", &game)?;
        let has_ended =
            |event: Value| event["name"] == "review.progress" && event["payload"]["percent"].is_null();
        while !has_ended(serde_json::from_str(&events.recv()?)?) {}
        Ok(self.call("review.status", &game)?["report"].take())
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

/// Prints and returns the median time of some work.
pub(crate) fn median(
    name: &str,
    runs: usize,
    mut work: impl FnMut() -> anyhow::Result<()>,
) -> anyhow::Result<Duration> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let started = Instant::now();
        work()?;
        times.push(started.elapsed());
    }
    times.sort();
    writeln!(io::stdout(), "  {name:<22}{:>10.1} ms", 1000.0 * times[runs / 2].as_secs_f64())?;
    Ok(times[runs / 2])
}

pub(crate) fn time(name: &str, runs: usize, work: impl FnMut() -> anyhow::Result<()>) -> anyhow::Result<()> {
    median(name, runs, work).map(drop)
}
