//! Carries the web view's commands to the core, and the core's events back.

use std::env;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use chatur_app::{App, Subscription};
use serde_json::{Value, json};
use tauri::{AppHandle, Emitter, Manager};

/// The one Tauri event. Its payload is the core's event, as JSON text.
const EVENT: &str = "core";

/// `{code, message}`, as the UI takes any refusal.
type Refusal = Value;

#[derive(Default)]
pub(crate) struct Bridge {
    state: Mutex<State>,
}

#[derive(Default)]
enum State {
    /// The first command opens the data, off the main thread. If that fails, the next one tries again.
    #[default]
    Unopened,
    Open(Arc<App>, Subscription),
    Closed,
}

impl Bridge {
    fn app(&self, shell: &AppHandle) -> Result<Arc<App>, Refusal> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        match &*state {
            State::Open(app, _) => Ok(app.clone()),
            State::Closed => Err(internal("the app is closing")),
            State::Unopened => {
                let app = Arc::new(App::open(&data_folder(shell)?).map_err(|error| json!(error))?);
                let shell = shell.clone();
                let events = app.subscribe_brief(move |event| drop(shell.emit(EVENT, event)));
                *state = State::Open(app.clone(), events);
                Ok(app)
            }
        }
    }

    /// It may block on the disk or a search.
    pub(crate) fn call(&self, shell: &AppHandle, command: &str, arguments: &str) -> Result<String, Refusal> {
        self.app(shell)?.call(command, arguments).map_err(|error| json!(error))
    }

    /// Tauri ends the process without dropping its state, so the core is closed here.
    pub(crate) fn close(&self) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if let State::Open(app, events) = std::mem::replace(&mut *state, State::Closed) {
            drop(events);
            // A command that is still running keeps the core from being dropped. Hiding it saves the clocks.
            let _ = app.call("app.setVisible", r#"{"visible":false}"#);
        }
    }
}

#[tauri::command]
pub(crate) async fn call(shell: AppHandle, command: String, arguments: String) -> Result<String, Refusal> {
    let run = move || shell.state::<Bridge>().call(&shell, &command, &arguments);
    tauri::async_runtime::spawn_blocking(run).await.map_err(internal)?
}

/// The widgets look in the same place: see `MemoryWidget.kt`.
fn data_folder(shell: &AppHandle) -> Result<PathBuf, Refusal> {
    match env::var_os("CHATUR_DATA") {
        Some(folder) if !folder.is_empty() => Ok(folder.into()),
        _ => shell.path().app_data_dir().map_err(internal),
    }
}

fn internal(cause: impl Display) -> Refusal {
    let message = format!("Something went wrong inside Chatur: {cause}. Your games are safe.");
    let reason = json!({ "key": "internal-fault", "cause": cause.to_string() });
    json!({ "code": "internal", "message": message, "reason": reason })
}
