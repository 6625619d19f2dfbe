//! A real app on a real SQLite file, driven as the UI drives it.
#![allow(dead_code, reason = "each test binary uses its own part of this")]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod stepped;

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use chatur_app::host::Time;
use chatur_app::{App, Error, Subscription};
use serde_json::Value;
use stepped::Stepped;
use tempfile::TempDir;

/// Long enough for a busy machine. A test that passes never waits it out.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct TestApp {
    pub(crate) app: App,
    events: Receiver<Value>,
    _subscription: Subscription,
    /// `None` on the native host. It comes after the app, as it must outlast it.
    stepped: Option<Stepper>,
    folder: TempDir,
}

struct Stepper(Arc<Stepped>);

impl Drop for Stepper {
    /// Cancelled tasks keep the closed app's database open until they are polled.
    fn drop(&mut self) {
        self.0.settle();
    }
}

impl TestApp {
    pub(crate) fn new() -> TestApp {
        TestApp::open(tempfile::tempdir().unwrap())
    }

    /// On a clock that stands at noon until the test moves it, or waits for an event.
    pub(crate) fn stepped() -> TestApp {
        let folder = tempfile::tempdir().unwrap();
        let host = Arc::new(Stepped::new(folder.path()));
        TestApp::open_on(folder, Some(Stepper(host)))
    }

    pub(crate) fn host(&self) -> &Stepped {
        &self.stepped.as_ref().expect("the app is on a stepped host").0
    }

    pub(crate) fn pass_ms(&self, milliseconds: u64) {
        self.host().pass(Duration::from_millis(milliseconds));
    }

    fn open(folder: TempDir) -> TestApp {
        TestApp::open_on(folder, None)
    }

    fn open_on(folder: TempDir, stepped: Option<Stepper>) -> TestApp {
        let app = match &stepped {
            Some(Stepper(host)) => App::on_host(host.clone()).unwrap(),
            None => App::open(folder.path()).unwrap(),
        };
        let (sender, events) = mpsc::channel();
        let subscription =
            app.subscribe(move |event| drop(sender.send(serde_json::from_str(event).unwrap())));
        TestApp { app, events, _subscription: subscription, stepped, folder }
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
        self.stepped.iter().for_each(|Stepper(host)| host.settle());
        meanwhile(self.folder.path());
        TestApp::open_on(self.folder, self.stepped)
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

    /// The events that have come and not been waited for.
    pub(crate) fn take_events(&self) -> Vec<Value> {
        self.events.try_iter().collect()
    }

    pub(crate) fn next_event(&self) -> Option<Value> {
        let Some(Stepper(host)) = &self.stepped else { return self.events.recv_timeout(PATIENCE).ok() };
        host.settle();
        let limit = host.uptime() + PATIENCE;
        loop {
            let event = self.events.try_recv().ok();
            if event.is_some() || !host.step(limit) {
                return event;
            }
        }
    }

    /// The payload of the next event of this name that is `wanted`.
    pub(crate) fn wait_for(&self, name: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut event = self.next_event().unwrap_or_else(|| panic!("no {name} event came"));
            if event["name"] == name && wanted(&event["payload"]) {
                return event["payload"].take();
            }
            assert_ne!(event["name"], "app.fault", "{event}");
        }
    }
}
