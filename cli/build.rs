//! Builds the UI, so that one cargo command gives a `chatur` with the whole app inside.

use std::env;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    for input in
        ["ui/src", "ui/index.html", "ui/vite.config.ts", "package-lock.json", "scripts/lib/build-ui.js"]
    {
        println!("cargo::rerun-if-changed=../{input}");
    }
    println!("cargo::rerun-if-env-changed=CHATUR_SERVER");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("ui");
    match Command::new("node").arg("../scripts/lib/build-ui.js").arg(output).status() {
        Ok(status) if status.success() => return ExitCode::SUCCESS,
        Ok(_) => eprintln!("Building the UI failed; its messages are above."),
        Err(error) => eprintln!("Building the UI needs Node.js 20.19 or later on the PATH: {error}"),
    }
    ExitCode::FAILURE
}
