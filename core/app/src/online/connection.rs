//! Keeping a connection alive. Each attempt has a fresh socket, and is sent the whole state again.

use std::time::Duration;

use tokio::sync::{mpsc, watch};

use super::client::{Order, Session};
use super::conversation::Conversation;
use crate::Core;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// Short beside the shortest grace period, which is a minute.
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// A connection that lasts this long was sound, so its loss starts the pauses afresh.
const SOUND: Duration = Duration::from_secs(5);

/// Runs until the client is dropped, or trying again is of no use.
pub(super) async fn maintain(
    core: &Core,
    session: &Session,
    mut orders: mpsc::UnboundedReceiver<Order>,
    mut refreshes: watch::Receiver<()>,
) {
    let mut pause = None;
    loop {
        let attempt = async {
            if let Some(pause) = pause {
                rest(core, session, &mut orders, pause).await;
            }
            let began = core.time().uptime();
            let Err(trouble) = Conversation::hold(core, session, &mut orders).await;
            (trouble, core.time().since(began))
        };
        let ended = tokio::select! {
            biased;
            refresh = refreshes.changed() => if refresh.is_ok() { None } else { return },
            ended = attempt => Some(ended),
        };
        let (trouble, now) = (ended.map(|(trouble, _)| trouble), core.time().uptime());
        let tries_again = session.change(core, |mirror| mirror.lose_connection(trouble, now));
        if !tries_again {
            return;
        }
        pause = ended.map(|(_, lasted)| match pause {
            Some(pause) if lasted < SOUND => LONGEST_PAUSE.min(pause * 2),
            _ => FIRST_PAUSE,
        });
    }
}

/// Waits between attempts, and meanwhile drops each request, which tells its sender at once.
async fn rest(core: &Core, session: &Session, orders: &mut mpsc::UnboundedReceiver<Order>, pause: Duration) {
    let wait = async {
        // The clients of a server that restarts should not all return in the same instant.
        core.time().after(pause.mul_f64(rand::random_range(0.5..1.0))).await;
        if !core.lifecycle.is_visible() && !session.mirror.lock().kept.seated {
            // Nothing is at stake, so the battery comes first. Coming back asks for a fresh socket.
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        () = wait => {}
        () = async { while orders.recv().await.is_some() {} } => {}
    }
}
