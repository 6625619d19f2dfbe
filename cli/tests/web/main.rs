//! `chatur web` as a real process on loopback.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

#[cfg(target_os = "linux")]
mod full_disk;
mod kills;
#[cfg(target_os = "linux")]
mod limits;

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

struct Web {
    process: Child,
    address: String,
}

fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chatur"));
    command.args(["web", "--port", "0", "--data"]).arg(folder);
    command
}

impl Web {
    fn start(folder: &Path) -> Web {
        Web::run(command(folder))
    }

    fn run(mut command: Command) -> Web {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Web { process, address: url.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned() }
    }

    fn request(&self, line: &str, headers: &str) -> String {
        exchange(&self.address, line, headers, "{}").unwrap()
    }
}

fn exchange(address: &str, line: &str, headers: &str, body: &str) -> io::Result<String> {
    let (mut stream, length) = (TcpStream::connect(address)?, body.len());
    let request = format!(
        "{line} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(request.as_bytes())?;
    let mut response = String::new();
    stream.read_to_string(&mut response)?;
    Ok(response)
}

/// The reply to a command that must not be refused, or `None` if the process died before it had answered.
fn call(address: &str, name: &str, arguments: Value) -> Option<Value> {
    let (line, host) = (format!("POST /api/{name}"), format!("Host: {address}"));
    let response = exchange(address, &line, &host, &arguments.to_string()).ok()?;
    let (head, body) = response.split_once("\r\n\r\n")?;
    assert!(head.starts_with("HTTP/1.1 200"), "{name} {arguments}: {body}");
    serde_json::from_str(body).ok()
}

impl Drop for Web {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn answers_only_its_own_origin() {
    let folder = tempfile::tempdir().unwrap();
    let web = Web::start(folder.path());
    let (own, call) = (&web.address, "POST /api/games.inProgress");
    let port = own.strip_prefix("127.0.0.1:").unwrap();
    for (line, headers, status) in [
        ("GET /", format!("Host: {own}"), "200"),
        (call, format!("Host: {own}\r\nOrigin: http://{own}"), "200"),
        (call, format!("Host: localhost:{port}"), "200"),
        (call, format!("Host: {own}\r\nOrigin: http://elsewhere.example"), "403"),
        (call, format!("Host: {own}\r\nOrigin: http://127.0.0.1:1"), "403"),
        (call, format!("Host: {own}\r\nOrigin: null"), "403"),
        (call, format!("Host: elsewhere.example:{port}"), "403"),
        ("GET /events", format!("Host: {own}\r\nSec-Fetch-Site: cross-site"), "403"),
        ("GET /events/brief", format!("Host: {own}\r\nSec-Fetch-Site: cross-site"), "403"),
        ("GET /../Cargo.toml", format!("Host: {own}"), "404"),
        ("POST /api/nothing", format!("Host: {own}"), "400"),
    ] {
        assert_eq!(&web.request(line, &headers)[9..12], status, "{line} with {headers}");
    }
}

#[test]
fn a_newer_versions_data_is_refused_untouched() {
    const USER_VERSION_OFFSET: usize = 60;
    let folder = tempfile::tempdir().unwrap();
    drop(chatur_app::App::open(folder.path()).unwrap());
    let file = folder.path().join("chatur.sqlite");
    let mut bytes = fs::read(&file).unwrap();
    bytes[USER_VERSION_OFFSET..][..4].copy_from_slice(&999_u32.to_be_bytes());
    fs::write(&file, &bytes).unwrap();

    let output = command(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("newer Chatur"));
    assert_eq!(fs::read(&file).unwrap(), bytes);
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_named_and_left_as_it_was() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65_534;

    let outer = tempfile::tempdir().unwrap();
    let (folder, program) = (outer.path().join("data"), outer.path().join("chatur"));
    drop(chatur_app::App::open(&folder).unwrap());
    let before = fs::read(folder.join("chatur.sqlite")).unwrap();
    // Root may write anywhere, so it runs as another user, who needs a copy within reach. The copy is made by
    // another process, as a file that this one has open for writing could not be run.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_chatur")).arg(&program).status().unwrap().success());
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(outer.path(), 0o755);
    set_mode(&folder, 0o555);
    let mut web = Command::new(program);
    if folder.metadata().unwrap().uid() == 0 {
        web.uid(NOBODY);
    }
    let output = web.args(["web", "--port", "0", "--data"]).arg(&folder).output().unwrap();
    set_mode(&folder, 0o755);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("may not write to its data folder"));
    assert_eq!(fs::read(folder.join("chatur.sqlite")).unwrap(), before);
}
