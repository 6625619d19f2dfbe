//! Setting a table up.

use std::sync::Arc;

use chatur_engine::cards::Level;
use chatur_rules::cards::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::local_game::{Local, Names, Players};
use super::{GameRef, LocalGame, guide};
use crate::api::NoArgs;
use crate::games::GameId;
use crate::games::players::tidy_name;
use crate::store::{Db, preferences};
use crate::{Core, Result};

const OPTIONS_KEY: &str = "cards.options";

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CardsOptions")]
pub(super) struct Options {
    /// Yellow, green, red and blue: the computer's level, or null for a person.
    players: Players,
    partners_show: bool,
    /// The computers hardly pause between their moves.
    quick: bool,
    /// In the same order. Only those of people count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    names: Option<Names>,
}

impl Default for Options {
    /// A newcomer gets gentle opponents and a partner worth listening to.
    fn default() -> Options {
        let players = [None, Some(Level::Beginner), Some(Level::Strong), Some(Level::Beginner)];
        Options { players, partners_show: false, quick: false, names: None }
    }
}

pub(super) fn last_options(core: &Arc<Core>, _: NoArgs) -> Result<Options> {
    core.store.read(|db| preferences::get(db, OPTIONS_KEY))
}

pub(super) fn start(core: &Arc<Core>, options: Options) -> Result<GameId> {
    core.store.write(|db| {
        preferences::set(db, OPTIONS_KEY, &options)?;
        deal(db, options)
    })
}

pub(super) fn start_guided(core: &Arc<Core>, _: NoArgs) -> Result<GameId> {
    let local = Local { players: Options::default().players, guided: true, ..Local::default() };
    core.store.write(|db| LocalGame::create(db, &guide::game(), local))
}

/// The same table with a new deal.
pub(super) fn rematch(core: &Arc<Core>, GameRef { id }: GameRef) -> Result<GameId> {
    core.store.write(|db| {
        let LocalGame { game, local: Local { players, quick, names, .. }, .. } = LocalGame::load(db, id)?;
        deal(db, Options { players, partners_show: game.record().partners_show, quick, names: Some(names) })
    })
}

fn deal(db: &Db, Options { players, partners_show, quick, names }: Options) -> Result<GameId> {
    if players.iter().all(Option::is_some) {
        return Err(Refusal::NoPersonSeated.into());
    }
    let mut names = names.unwrap_or_default();
    for (name, computer) in names.iter_mut().zip(players) {
        *name = tidy_name(name.as_deref().filter(|_| computer.is_none()))?;
    }
    LocalGame::create(
        db,
        &Game::new(partners_show, &mut rand::rng()),
        Local { players, quick, names, ..Local::default() },
    )
}
