//! A server under test, in a process of its own so that its memory and processor time are its alone.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::Context;

/// The unit of the times in `/proc`, which Linux keeps the same on every machine.
const TICK: Duration = Duration::from_millis(10);

pub(crate) struct Process {
    child: Killed,
    pub(crate) address: SocketAddr,
}

struct Killed(Child);

impl Process {
    pub(crate) fn rooms(chatur: &Path, data: &Path, connections: u32) -> anyhow::Result<Process> {
        let mut command = Command::new(chatur);
        command.args(["rooms", "--listen", "127.0.0.1:0", "--data"]).arg(data);
        // Every player comes from one address. Limits on anything but their number keep their defaults.
        for limit in ["connections", "connections_per_address", "accounts_per_hour", "rooms"] {
            command.arg("--limit").arg(format!("{limit}={connections}"));
        }
        Process::start(&mut command).with_context(|| format!("cannot run {}", chatur.display()))
    }

    pub(crate) fn relay() -> anyhow::Result<Process> {
        Process::start(Command::new(std::env::current_exe()?).arg("--relay"))
    }

    fn start(command: &mut Command) -> anyhow::Result<Process> {
        let mut child = Killed(command.stdout(Stdio::piped()).spawn()?);
        let mut url = String::new();
        BufReader::new(child.0.stdout.take().context("it has no output")?).read_line(&mut url)?;
        let address = url.split('/').nth(2).and_then(|address| address.parse::<SocketAddr>().ok());
        let address = address.filter(|address| address.ip().is_loopback());
        Ok(Process { child, address: address.context("it printed no loopback address")? })
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.0.id()
    }
}

/// User and system time together. None except on Linux.
pub(crate) fn processor_time(id: u32) -> Option<Duration> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

impl Drop for Killed {
    fn drop(&mut self) {
        // It fails only if the process has ended already.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
