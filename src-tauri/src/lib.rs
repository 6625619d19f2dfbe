//! The Tauri shell: commands in, events out, and no logic.

mod bridge;

use std::io::{self, Write};
use std::process;

use tauri::{Manager, RunEvent};

use bridge::Bridge;

// The Android widget calls the core in this same library. A second copy of SQLite in the process would
// not see this one's file locks.
use chatur_ffi as _;

/// Runs the app until its window closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init());
    #[cfg(mobile)]
    let builder = builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_phone::init());

    let built = builder
        .manage(Bridge::default())
        .invoke_handler(tauri::generate_handler![bridge::call])
        .build(tauri::generate_context!());
    match built {
        Ok(shell) => shell.run(|shell, event| {
            if let RunEvent::Exit = event {
                shell.state::<Bridge>().close();
            }
        }),
        Err(error) => {
            let _ = writeln!(io::stderr(), "Chatur could not open its window: {error}");
            process::exit(1);
        }
    }
}
