//! What a web view cannot do on a phone. The commands are written in `android/` and `ios/`.

#[cfg(mobile)]
mod files;

use tauri::Runtime;
use tauri::plugin::{Builder, TauriPlugin};

#[cfg(target_os = "android")]
pub use files::copy_opened;
#[cfg(mobile)]
pub use files::save_file;

#[cfg(target_os = "ios")]
tauri::ios_plugin_binding!(init_plugin_phone);

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    // An iPad's user agent is a Mac's, so the page cannot tell by itself.
    let builder = Builder::new("phone").js_init_script("window.__CHATUR_PHONE__ = true;");
    #[cfg(mobile)]
    let builder = builder.setup(|shell, api| {
        #[cfg(target_os = "android")]
        let handle = api.register_android_plugin("app.chatur.phone", "PhonePlugin")?;
        #[cfg(target_os = "ios")]
        let handle = api.register_ios_plugin(init_plugin_phone)?;
        tauri::Manager::manage(shell, files::Native(handle));
        Ok(())
    });
    builder.build()
}
