/// `ui/src/core/native.ts` calls these. Tauri passes each to the Kotlin or Swift method of that name.
const COMMANDS: &[&str] = &[
    "exclude_from_gestures",
    "hide_from_switcher",
    "keep_screen_on",
    "set_theme",
    "share_picture",
    "share_text",
    "watch_insets",
];

fn main() {
    tauri_plugin::Builder::new(COMMANDS).android_path("../../android").ios_path("../../ios").build();
}
