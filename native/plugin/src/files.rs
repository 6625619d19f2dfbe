//! The commands that name a path. Only the shell calls them: the page has no permission to.

use std::error::Error;
use std::path::Path;

use serde_json::json;
use tauri::plugin::PluginHandle;
use tauri::{AppHandle, Manager, Runtime};

pub(crate) struct Native<R: Runtime>(pub(crate) PluginHandle<R>);

/// Has the player choose a place for a copy of the file, and waits to say whether they did.
pub fn save_file<R: Runtime>(shell: &AppHandle<R>, path: &Path) -> Result<bool, Box<dyn Error>> {
    Ok(shell.state::<Native<R>>().0.run_mobile_plugin("saveFile", json!({ "path": path }))?)
}

/// Copies another app's `content://` file to `path`, and waits until it is whole.
#[cfg(target_os = "android")]
pub fn copy_opened<R: Runtime>(
    shell: &AppHandle<R>,
    uri: &tauri::Url,
    path: &Path,
) -> Result<(), Box<dyn Error>> {
    Ok(shell.state::<Native<R>>().0.run_mobile_plugin("copyOpened", json!({ "uri": uri, "path": path }))?)
}
