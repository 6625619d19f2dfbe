//! Builds the UI, so that one cargo command gives a shell with the whole app inside.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};

const UI_INPUTS: [&str; 5] =
    ["ui/src", "ui/index.html", "ui/vite.config.ts", "package-lock.json", "scripts/lib/build-ui.js"];

fn main() -> Result<(), Box<dyn Error>> {
    embed(build_ui()?)?;
    if env::var("CARGO_CFG_TARGET_OS")? == "android" {
        // Newer phones have 16 kB memory pages, and only NDK 28 and later align for them unasked.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,max-page-size=16384");
        // Android has read packed relocations since version 6. With folding twin functions, it keeps the app small.
        println!("cargo::rustc-link-arg-cdylib=-Wl,--pack-dyn-relocs=android,--icf=all");
    }
    tauri_build::build();
    Ok(())
}

fn build_ui() -> Result<PathBuf, Box<dyn Error>> {
    for input in UI_INPUTS {
        println!("cargo::rerun-if-changed=../{input}");
    }
    println!("cargo::rerun-if-env-changed=CHATUR_SERVER");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("ui");
    let built = Command::new("node").arg("../scripts/lib/build-ui.js").arg(&output).status();
    match built {
        // Tauri would read `C:\…` as a URL, but not the canonical `\\?\C:\…`.
        Ok(status) if status.success() => Ok(fs::canonicalize(output)?),
        Ok(_) => Err("Building the UI failed; its messages are above.".into()),
        Err(error) => {
            Err(format!("Building the UI needs Node.js 20.19 or later on the PATH: {error}").into())
        }
    }
}

/// `generate_context!` merges this variable, which Tauri's CLI may have set too, into `tauri.conf.json`.
fn embed(ui: PathBuf) -> Result<(), Box<dyn Error>> {
    let mut overrides: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |given| given.parse())?;
    overrides["build"]["frontendDist"] = serde_json::to_value(ui)?;
    println!("cargo::rustc-env=TAURI_CONFIG={overrides}");
    Ok(())
}
