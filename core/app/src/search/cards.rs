//! The searches of card chess. Each is given one seat's view and nothing else.

use chatur_engine::Stop;
use chatur_engine::cards::{Advice, Level, Objection, advise, choose, consider};
use chatur_rules::cards::{Action, Move, View};
use serde::{Deserialize, Serialize};

use super::worker::{Job, Request, Worker};
use crate::Result;

/// A computer at the table.
#[derive(Serialize, Deserialize)]
pub(crate) struct Seated {
    pub(crate) view: Box<View>,
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

/// Its own move, and the card that pays.
#[derive(Serialize, Deserialize)]
pub(crate) struct Choose(pub(crate) Seated);

/// What it would play in its partner's place.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise(pub(crate) Seated);

/// What it plays when its partner suggests this move, and why if that is another.
#[derive(Serialize, Deserialize)]
pub(crate) struct Consider(pub(crate) Seated, pub(crate) Move);

impl Job for Choose {
    type Found = Option<Action>;
    const COULD_HELP_ONLINE: bool = false;

    fn into_request(self) -> Request {
        Request::Choose(self)
    }

    fn run(self, _: &mut Worker, stop: &Stop, _: &dyn Fn(Self::Found)) -> Result<Self::Found> {
        let Choose(Seated { view, level, seed }) = self;
        Ok(choose(&view, level, seed, &|| stop.is_stopped()))
    }
}

impl Job for Advise {
    type Found = Option<Advice>;

    fn into_request(self) -> Request {
        Request::Advise(self)
    }

    fn run(self, _: &mut Worker, stop: &Stop, _: &dyn Fn(Self::Found)) -> Result<Self::Found> {
        let Advise(Seated { view, level, seed }) = self;
        Ok(advise(&view, level, seed, &|| stop.is_stopped()))
    }
}

impl Job for Consider {
    type Found = Option<(Action, Option<Objection>)>;
    const COULD_HELP_ONLINE: bool = false;

    fn into_request(self) -> Request {
        Request::Consider(self)
    }

    fn run(self, _: &mut Worker, stop: &Stop, _: &dyn Fn(Self::Found)) -> Result<Self::Found> {
        let Consider(Seated { view, level, seed }, suggested) = self;
        let reply = consider(&view, suggested, level, seed, &|| stop.is_stopped());
        Ok(reply.map(|reply| (reply.action, reply.objection)))
    }
}
