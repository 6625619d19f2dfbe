//! `chatur rooms`: runs the room server until it is told to stop.

mod players;

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, bail};
use chatur_app::App;
use chatur_server::protocol::{DEFAULT_PORT, PATH};
use chatur_server::{Config, Limits, Server};

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
/// Files that the server needs besides its connections: the database, and sockets being turned away.
const SPARE_FILES: u64 = 512;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<players::Command>,
    /// Where to listen: an address and port, or either alone. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", value_parser = read_address,
          default_value_t = SocketAddr::new(LOOPBACK, DEFAULT_PORT))]
    listen: SocketAddr,
    /// The folder for the server's database [default: "rooms" in the app's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// Serve the web app too, from the folder that scripts/site builds
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Take each client's address from X-Forwarded-For, as set by a reverse proxy
    #[arg(long)]
    behind_proxy: bool,
    /// Accept only loopback, private and link-local addresses
    #[arg(long, conflicts_with = "behind_proxy")]
    local_network_only: bool,
    /// Answer GET /metrics for Prometheus at this address and port. A port alone is on loopback
    #[arg(long, value_name = "ADDRESS", value_parser = read_metrics_address)]
    metrics: Option<SocketAddr>,
    /// Change a limit; may be repeated
    #[arg(long, value_name = "NAME=NUMBER", value_parser = read_limit)]
    limit: Vec<(String, u32)>,
    /// Print every limit with its value and meaning, and exit
    #[arg(long)]
    list_limits: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut limits = Limits::default();
    for (name, value) in &args.limit {
        limits.set(name, *value)?;
    }
    if args.list_limits {
        for (name, value, meaning) in limits.list() {
            writeln!(io::stdout(), "{name:<28} {value:>9}  {meaning}")?;
        }
        return Ok(());
    }
    let data = match args.data {
        Some(folder) => folder,
        None => App::default_folder().context("there is no home folder; name one with --data")?.join("rooms"),
    };
    if let Some(command) = args.command {
        return players::run(command, &data);
    }
    allow_files(u64::from(limits.connections) + SPARE_FILES);
    let site = args.site.map(|site| check_site(&site, &data).map(|()| site)).transpose()?;
    let mut config = Config::new(args.listen, data);
    config.site = site;
    config.metrics = args.metrics;
    config.limits = limits;
    config.behind_proxy = args.behind_proxy;
    config.local_network_only = args.local_network_only;
    tokio::runtime::Runtime::new().context("cannot start")?.block_on(serve(config))
}

/// Everything in the folder becomes public, so it must be the app's and hold no data.
fn check_site(site: &Path, data: &Path) -> anyhow::Result<()> {
    let real = site.canonicalize().with_context(|| format!("cannot serve {}", site.display()))?;
    if let Some(missing) = ["index.html", "sw.js"].into_iter().find(|name| !real.join(name).is_file()) {
        bail!("{} has no {missing}; name the dist/site that scripts/site builds", site.display());
    }
    // The data folder may not have been made yet.
    let data = path::absolute(data)?;
    if data
        .ancestors()
        .find_map(|folder| folder.canonicalize().ok())
        .is_some_and(|folder| folder.starts_with(&real))
    {
        bail!("the data folder lies inside {}, where anyone could download it", site.display());
    }
    Ok(())
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop = stop_signal()?;
    let server = Server::start(config).await?;
    // Nobody reading this is no reason to stop serving.
    let _ = writeln!(io::stdout(), "ws://{}{PATH}", server.address());
    stop.await;
    server.shut_down().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Each connection is an open file, and most systems allow 1,024 unless asked for more.
fn allow_files(wanted: u64) {
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        let _ = writeln!(
            io::stderr(),
            "chatur: the system allows {allowed} open files, and so fewer connections"
        );
    }
}

fn read_address(text: &str) -> Result<SocketAddr, String> {
    let port_alone =
        text.strip_prefix(':').unwrap_or(text).parse().map(|port| SocketAddr::new(LOOPBACK, port));
    let address_alone = text.parse().map(|address| SocketAddr::new(address, DEFAULT_PORT));
    let resolved = || {
        let found = text.to_socket_addrs().or_else(|_| (text, DEFAULT_PORT).to_socket_addrs()).ok()?;
        found.min_by_key(SocketAddr::is_ipv6)
    };
    address_alone
        .ok()
        .or(port_alone.ok())
        .or_else(resolved)
        .ok_or("expected an address such as 0.0.0.0:7878".into())
}

fn read_metrics_address(text: &str) -> Result<SocketAddr, String> {
    let address = read_address(text).ok().filter(|address| ![0, DEFAULT_PORT].contains(&address.port()));
    address.ok_or("expected a port of its own, such as 9100 or 127.0.0.1:9100".into())
}

fn read_limit(text: &str) -> Result<(String, u32), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=NUMBER, such as rooms=100")?;
    let value = value.parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))?;
    Limits::default().set(name, value).map_err(|unknown| format!("{unknown}; see --list-limits"))?;
    Ok((name.to_owned(), value))
}
