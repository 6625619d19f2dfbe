//! The Tauri shell: commands in, events out, and no logic.

mod bridge;
mod opened;
mod saving;

use std::error::Error;
use std::io::{self, Write};
use std::process;

use tauri::{AppHandle, Manager, RunEvent};

use bridge::Bridge;
use opened::Inbox;

// The Android widget calls the core in this same library. A second copy of SQLite in the process would
// not see this one's file locks.
use chatur_ffi as _;

/// The one window's label in `tauri.conf.json`.
#[cfg(not(target_os = "android"))]
const WINDOW: &str = "main";

/// Runs the app until its window closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default().plugin(tauri_plugin_clipboard_manager::init());
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init()).plugin(tauri_plugin_phone::init());

    let built = builder
        .manage(Bridge::default())
        .manage(Inbox::default())
        .invoke_handler(tauri::generate_handler![
            bridge::call,
            opened::read_opened,
            opened::take_opened,
            saving::save_file
        ])
        .build(tauri::generate_context!());
    match built {
        Ok(shell) => shell.run(follow),
        Err(error) => fail(&error),
    }
}

fn follow(shell: &AppHandle, event: RunEvent) {
    match event {
        #[cfg(desktop)]
        RunEvent::Ready => opened::receive_arguments(shell),
        #[cfg(mobile)]
        RunEvent::Opened { urls } => opened::receive(shell, urls),
        // iOS may discard a hidden app's scene, and its window with it, while the process lives on.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => reopen_window(shell).unwrap_or_else(|error| fail(&error)),
        RunEvent::Exit => shell.state::<Bridge>().close(),
        _ => {}
    }
}

#[cfg(target_os = "ios")]
fn reopen_window(shell: &AppHandle) -> tauri::Result<()> {
    if shell.get_webview_window(WINDOW).is_none() {
        for window in &shell.config().app.windows {
            tauri::WebviewWindowBuilder::from_config(shell, window)?.build()?;
        }
    }
    Ok(())
}

fn fail(error: &tauri::Error) -> ! {
    let _ = writeln!(io::stderr(), "Chatur could not open its window: {error}");
    process::exit(1)
}

/// For work that waits for the disk or the player. A failure reaches the page in the system's own words.
async fn off_main_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Box<dyn Error>> + Send + 'static,
) -> Result<T, String> {
    let done = tauri::async_runtime::spawn_blocking(|| work().map_err(|error| error.to_string())).await;
    done.map_err(|error| error.to_string())?
}
