//! The room server inside the app.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use chatur_server::{Config, Server, StartError};
use tokio::runtime::Builder;
use tokio::sync::oneshot;

use crate::host::{RoomServer, ServeError};

const ANY_PORT: u16 = 0;
const PROBE_TIME: Duration = Duration::from_millis(500);

/// It has its own runtime, whose end takes every one of the server's tasks with it.
pub(super) struct OnThread {
    port: u16,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl OnThread {
    pub(super) fn start(folder: PathBuf, port: u16) -> Result<OnThread, ServeError> {
        let failed = |cause: &dyn Display| ServeError::System(cause.to_string());
        let (report, started) = mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        let runtime = Builder::new_current_thread().enable_all().build().map_err(|error| failed(&error))?;
        let serve = async move {
            let server = listen(&folder, port).await;
            let port = server.as_ref().map(|server| server.address().port());
            let _ = report.send(port.map_err(|error| ServeError::Server(error.reason())));
            if let Ok(server) = server {
                let _ = stopped.await;
                server.shut_down().await;
            }
        };
        let thread = thread::Builder::new().name("hosting".into()).spawn(move || runtime.block_on(serve));
        let running = Some((stop, thread.map_err(|error| failed(&error))?));
        Ok(OnThread { port: started.recv().map_err(|error| failed(&error))??, running })
    }
}

impl RoomServer for OnThread {
    fn port(&self) -> u16 {
        self.port
    }

    fn is_listening(&self) -> bool {
        TcpStream::connect_timeout(&SocketAddr::from((Ipv4Addr::LOCALHOST, self.port)), PROBE_TIME).is_ok()
    }

    fn interfaces(&self) -> io::Result<Vec<(String, IpAddr)>> {
        Ok(if_addrs::get_if_addrs()?.into_iter().map(|one| (one.name.clone(), one.ip())).collect())
    }
}

impl Drop for OnThread {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            if thread.join().is_err() {
                tracing::error!("the hosted server ended in a panic");
            }
        }
    }
}

async fn listen(folder: &Path, port: u16) -> Result<Server, StartError> {
    let start = |port| {
        let mut config = Config::new((Ipv4Addr::UNSPECIFIED, port).into(), folder);
        config.local_network_only = true;
        Server::start(config)
    };
    match start(port).await {
        Err(StartError::Listen { cause, .. }) if cause.kind() == ErrorKind::AddrInUse => {
            start(ANY_PORT).await
        }
        started => started,
    }
}
