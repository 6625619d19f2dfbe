//! The player's own requests to the server, and what the device notes of them.

use std::sync::Arc;

use chatur_protocol::{Reply, Request, RoomOptions, Settings, Terms};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mirror::{Mirror, Status};
use super::pending;
use super::server_refusal::ServerRefusal;
use crate::api::NoArgs;
use crate::store::preferences;
use crate::{Core, Error, Result};

const SETTINGS_KEY: &str = "online.roomSettings";
const OPTIONS_KEY: &str = "online.roomOptions";

#[derive(Deserialize, TS)]
#[ts(rename = "OnlineAsk")]
pub(super) struct Ask {
    request: Request,
}

/// A refusal is an answer and not an error, as its code is the server's and not the app's.
#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "OnlineAnswer")]
pub(super) enum Answer {
    Reply {
        reply: Box<Reply>,
        /// One for each room or game in the reply, and none from a server of revision 0.
        terms: Vec<Terms>,
    },
    Refusal {
        refusal: ServerRefusal,
    },
}

/// Passes a request to the server and waits for the answer. The events that it causes come first.
pub(super) async fn ask(core: Arc<Core>, Ask { request }: Ask) -> Result<Answer> {
    if matches!(request, Request::Hello { .. } | Request::Saved { .. }) || pending::is_action(&request) {
        return Err(Error::bad_request("only the core sends that"));
    }
    if note(&core, &request) {
        return Ok(Answer::Reply { reply: Reply::Done.into(), terms: Vec::new() });
    }
    let awaited = core.online.with_client(|client| client.ask(&core, request))?;
    awaited.answer(&core).await
}

/// True if that is all there is to do: a seek and a watch end with their connection, and are now not taken up again.
fn note(core: &Core, request: &Request) -> bool {
    let change = |change: &dyn Fn(&mut Mirror)| {
        core.online.session().is_some_and(|session| {
            session.change(core, |mirror| {
                change(mirror);
                mirror.status != Status::Online
            })
        })
    };
    match *request {
        Request::CancelSeek => return change(&|mirror| mirror.seek = None),
        Request::Unwatch => return change(&|mirror| (mirror.watched_room, mirror.watched) = (None, None)),
        Request::Watch { room } => {
            change(&|mirror| (mirror.watched_room, mirror.watched) = (Some(room), None));
        }
        Request::CreateRoom { settings } => remember(core, settings, RoomOptions::default()),
        Request::CreateRoomWith { settings, options } => remember(core, settings, options),
        _ => {}
    }
    false
}

fn remember(core: &Core, settings: Settings, options: RoomOptions) {
    let stored = core.store.write(|db| {
        preferences::set(db, SETTINGS_KEY, &settings)?;
        preferences::set(db, OPTIONS_KEY, &options)
    });
    stored.unwrap_or_else(|error| tracing::warn!(%error, "the room's settings were not remembered"));
}

pub(super) fn last_room_settings(core: &Arc<Core>, _: NoArgs) -> Result<Option<Settings>> {
    core.store.read(|db| preferences::get(db, SETTINGS_KEY))
}

pub(super) fn last_room_options(core: &Arc<Core>, _: NoArgs) -> Result<RoomOptions> {
    core.store.read(|db| preferences::get(db, OPTIONS_KEY))
}
