//! A real app on a real SQLite file, driven as the UI drives it.
#![allow(dead_code, reason = "each test binary uses its own part of this")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use chatur_app::{App, Error, Subscription};
use serde_json::Value;
use tempfile::TempDir;

/// Long enough for a busy machine. A test that passes never waits it out.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct TestApp {
    app: App,
    events: Receiver<Value>,
    _subscription: Subscription,
    folder: TempDir,
}

impl TestApp {
    pub(crate) fn new() -> TestApp {
        TestApp::open(tempfile::tempdir().unwrap())
    }

    fn open(folder: TempDir) -> TestApp {
        let app = App::open(folder.path()).unwrap();
        let (sender, events) = mpsc::channel();
        let subscription =
            app.subscribe(move |event| drop(sender.send(serde_json::from_str(event).unwrap())));
        TestApp { app, events, _subscription: subscription, folder }
    }

    pub(crate) fn on_database(file: &[u8]) -> TestApp {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("chatur.sqlite"), file).unwrap();
        TestApp::open(folder)
    }

    pub(crate) fn restart(self) -> TestApp {
        self.restart_after(|_| ())
    }

    /// `meanwhile` gets the data folder while no app has it open.
    pub(crate) fn restart_after(self, meanwhile: impl FnOnce(&Path)) -> TestApp {
        drop(self.app);
        meanwhile(self.folder.path());
        TestApp::open(self.folder)
    }

    /// Another app on the files as they are now, which is what a kill would leave of them.
    pub(crate) fn after_kill(&self, meanwhile: impl FnOnce(&Path)) -> TestApp {
        fn copy(from: &Path, to: &Path) {
            fs::create_dir_all(to).unwrap();
            for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
                let (from, to) = (entry.path(), to.join(entry.file_name()));
                if from.is_dir() {
                    copy(&from, &to);
                } else {
                    fs::copy(from, to).unwrap();
                }
            }
        }
        let folder = tempfile::tempdir().unwrap();
        copy(self.folder(), folder.path());
        meanwhile(folder.path());
        TestApp::open(folder)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn try_call(&self, command: &str, arguments: Value) -> Result<Value, Error> {
        self.app.call(command, &arguments.to_string()).map(|reply| serde_json::from_str(&reply).unwrap())
    }

    #[track_caller]
    pub(crate) fn call(&self, command: &str, arguments: Value) -> Value {
        self.try_call(command, arguments).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    #[track_caller]
    pub(crate) fn refusal(&self, command: &str, arguments: Value) -> Error {
        self.try_call(command, arguments).unwrap_err()
    }

    /// The payload of the next event of this name that is `wanted`.
    pub(crate) fn wait_for(&self, name: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut event =
                self.events.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("no {name} event came"));
            if event["name"] == name && wanted(&event["payload"]) {
                return event["payload"].take();
            }
            assert_ne!(event["name"], "app.fault", "{event}");
        }
    }
}
