//! Writes the Kotlin and Swift bindings of `chatur-ffi`. `scripts/mobile bindings` runs it.

fn main() {
    uniffi::uniffi_bindgen_main();
}
