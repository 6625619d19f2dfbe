//! Starting and stopping the server inside the caller's tokio runtime.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::hub::Hub;
use crate::protocol::{HostingReason, RefusalReason};
use crate::store::{Store, TOO_NEW};
use crate::{Limits, net, room};

/// How long shutting down waits for clients to hear of it.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Config {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The folder for the database. It is made if need be.
    pub data: PathBuf,
    pub limits: Limits,
    /// Take a client's address from the last entry of `X-Forwarded-For`, which only a proxy may then set.
    pub behind_proxy: bool,
    /// Drop connections from any but loopback, private and link-local addresses.
    pub local_network_only: bool,
    /// A folder that `scripts/site` has built. All of it is served, as the web app for these rooms.
    #[cfg(feature = "site")]
    pub site: Option<PathBuf>,
    /// Where to answer `GET /metrics`, for Prometheus. The players' address never does.
    #[cfg(feature = "operator")]
    pub metrics: Option<SocketAddr>,
}

impl Config {
    pub fn new(listen: SocketAddr, data: impl Into<PathBuf>) -> Config {
        Config {
            listen,
            data: data.into(),
            limits: Limits::default(),
            behind_proxy: false,
            local_network_only: false,
            #[cfg(feature = "site")]
            site: None,
            #[cfg(feature = "operator")]
            metrics: None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("another room server is using {}", .0.display())]
    DataInUse(PathBuf),
    #[error("cannot use {}: {cause}", path.display())]
    Data { path: PathBuf, cause: String },
}

impl StartError {
    /// The same in a form that can be translated, for a player who hosts.
    pub fn reason(&self) -> HostingReason {
        match self {
            StartError::Listen { address, cause } => {
                HostingReason::HostCannotListen { address: address.to_string(), detail: cause.to_string() }
            }
            StartError::DataInUse(path) => HostingReason::HostDataInUse { path: path.display().to_string() },
            StartError::Data { path, cause } => data_reason(path.display().to_string(), cause),
        }
    }
}

/// `cause` is public as text, so the two sentences that are the server's own are looked up again.
fn data_reason(path: String, cause: &str) -> HostingReason {
    let storage = RefusalReason::ServerStorageFailed;
    if cause == TOO_NEW {
        HostingReason::HostDataTooNew { path }
    } else if cause == storage.to_string() {
        HostingReason::HostCannotResume { path, cause: Box::new(storage) }
    } else {
        HostingReason::HostDataUnusable { path, detail: cause.to_owned() }
    }
}

/// A running server. Dropping it stops it too, without waiting.
pub struct Server {
    address: SocketAddr,
    hub: Arc<Hub>,
    tasks: JoinSet<()>,
}

impl Server {
    /// Opens the database, resumes the games that were in progress, and listens.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let store = Store::open(config.data.clone()).await?;
        let (hub, gallery) = Hub::new(config.limits.clone(), store);
        let mut server = Server { address: config.listen, hub, tasks: JoinSet::new() };
        server.tasks.spawn(gallery.run(server.hub.clone()));
        match server.open(config).await {
            Ok(()) => Ok(server),
            Err(error) => {
                server.shut_down().await;
                Err(error)
            }
        }
    }

    async fn open(&mut self, config: Config) -> Result<(), StartError> {
        let cannot_listen = |cause| StartError::Listen { address: config.listen, cause };
        let listener = net::bind(config.listen).map_err(cannot_listen)?;
        self.address = listener.local_addr().map_err(cannot_listen)?;
        self.tasks.spawn(self.hub.clone().keep_house());
        room::resume_all(&self.hub)
            .await
            .map_err(|refusal| StartError::Data { path: config.data.clone(), cause: refusal.to_string() })?;
        #[cfg(feature = "operator")]
        self.serve_owner(config.metrics)?;
        self.tasks.spawn(net::serve(listener, self.hub.clone(), config));
        Ok(())
    }

    #[cfg(feature = "operator")]
    fn serve_owner(&mut self, metrics: Option<SocketAddr>) -> Result<(), StartError> {
        self.tasks.spawn(self.hub.clone().follow_moderation());
        if let Some(address) = metrics {
            let listener = net::bind(address).map_err(|cause| StartError::Listen { address, cause })?;
            self.tasks.spawn(net::metrics::serve(listener, self.hub.clone()));
        }
        Ok(())
    }

    /// The address that the server is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The number of players who are signed in.
    pub fn players_online(&self) -> usize {
        self.hub.people.count()
    }

    /// Stops, and returns once the port and the folder are free. Games resume at the next start.
    pub async fn shut_down(mut self) {
        self.tasks.shutdown().await;
        self.hub.stop();
        // A client that takes longer finds out from its socket instead.
        let _ = tokio::time::timeout(FAREWELL, self.hub.connections_ended()).await;
        self.hub.store.close().await;
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.hub.stop();
    }
}
