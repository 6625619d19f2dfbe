//! What a web view cannot do on a phone. The commands are written in `android/` and `ios/`.

use tauri::Runtime;
use tauri::plugin::{Builder, TauriPlugin};

#[cfg(target_os = "ios")]
tauri::ios_plugin_binding!(init_plugin_phone);

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    Builder::new("phone")
        // An iPad's user agent is a Mac's, so the page cannot tell by itself.
        .js_init_script("window.__CHATUR_PHONE__ = true;")
        .setup(|_, _api| {
            #[cfg(target_os = "android")]
            _api.register_android_plugin("app.chatur.phone", "PhonePlugin")?;
            #[cfg(target_os = "ios")]
            _api.register_ios_plugin(init_plugin_phone)?;
            Ok(())
        })
        .build()
}
