//! Hands the file in the core's outbox to the system, which asks the player where it should go.

use std::error::Error;
use std::path::PathBuf;

use tauri::{AppHandle, Manager};

use crate::bridge::Bridge;
use crate::off_main_thread;

/// Says whether the player went through with it. The outbox is empty afterwards, whatever has happened.
#[tauri::command]
pub(crate) async fn save_file(shell: AppHandle) -> Result<bool, String> {
    off_main_thread(move || {
        let path: Option<PathBuf> = serde_json::from_str(&ask_core(&shell, "outbox.path")?)?;
        let saved = hand_over(&shell, &path.ok_or("no file is waiting to be saved")?);
        // This fails only in an app that is closing, and the next start clears the outbox too.
        let _ = ask_core(&shell, "outbox.clear");
        saved
    })
    .await
}

fn ask_core(shell: &AppHandle, command: &str) -> Result<String, Box<dyn Error>> {
    let reply = shell.state::<Bridge>().call(shell, command, "{}");
    reply.map_err(|refusal| refusal["message"].as_str().unwrap_or_default().into())
}

#[cfg(mobile)]
use tauri_plugin_phone::save_file as hand_over;

#[cfg(desktop)]
fn hand_over(shell: &AppHandle, path: &std::path::Path) -> Result<bool, Box<dyn Error>> {
    use std::fs::File;

    // Before the dialog, as another copy of Chatur that starts meanwhile clears the outbox.
    let mut source = File::open(path)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let window = shell.get_webview_window(crate::WINDOW).ok_or("the window has closed")?;
    let (send, shown) = std::sync::mpsc::channel();
    shell.run_on_main_thread(move || {
        let _ = send.send(rfd::AsyncFileDialog::new().set_parent(&window).set_file_name(name).save_file());
    })?;
    let Some(chosen) = tauri::async_runtime::block_on(shown.recv()?) else { return Ok(false) };
    let mut target = File::create(chosen.path())?;
    std::io::copy(&mut source, &mut target)?;
    target.sync_all()?;
    Ok(true)
}
