//! `chatur web`: the whole app in a browser, on loopback.

mod assets;
mod commands;
mod guard;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use chatur_app::App;
use tokio::net::TcpListener;

/// A fixed port keeps a bookmark working from one run to the next.
const USUAL_PORT: u16 = 7464;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port to listen on; 0 takes any free one [default: 7464 if it is free]
    #[arg(long)]
    port: Option<u16>,
    /// The folder that holds the player's data [default: the desktop app's]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let folder =
        args.data.or_else(App::default_folder).context("there is no home folder; name one with --data")?;
    let app = App::open(&folder).with_context(|| format!("cannot open the data in {}", folder.display()))?;
    // The app outlives the runtime, as closing it blocks.
    let app = Arc::new(app);
    tokio::runtime::Runtime::new()?.block_on(serve(Arc::clone(&app), args.port))
}

async fn serve(app: Arc<App>, port: Option<u16>) -> anyhow::Result<()> {
    let listener = listen(port).await?;
    let address = listener.local_addr()?;
    let router = Router::new()
        .route("/api/{command}", post(commands::call))
        .route("/events", get(commands::events))
        .route("/events/brief", get(commands::brief_events))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(App::MAX_ARGUMENT_BYTES))
        .layer(middleware::from_fn_with_state(address.port(), guard::own_origin_only))
        .with_state(app);
    writeln!(io::stdout(), "http://{address}/")?;
    tokio::select! {
        served = axum::serve(listener, router) => served?,
        interrupted = tokio::signal::ctrl_c() => interrupted?,
    }
    Ok(())
}

async fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match (port, bind(port.unwrap_or(USUAL_PORT)).await) {
        (_, Ok(listener)) => Ok(listener),
        (None, Err(_)) => bind(0).await.context("cannot listen on loopback"),
        (Some(port), Err(error)) => Err(error).with_context(|| format!("cannot listen on port {port}")),
    }
}
