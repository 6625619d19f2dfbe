//! "Which player are you?" An imported game with one of the player's names is their own.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use chatur_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::delete::Changed;
use super::imported::LONGEST_NAME;
use crate::api::NoArgs;
use crate::games::{Header, Mode, facts, players};
use crate::store::{Db, preferences};
use crate::{Core, Error, Result};

const KEY: &str = "library.players";
const MOST_OFFERED: usize = 4;
const MOST_LISTED: usize = 12;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Names {
    own: BTreeSet<String>,
    /// Offered once, and turned down.
    others: BTreeSet<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryPlayer")]
pub(super) struct Player {
    name: String,
    games: u32,
    is_own: bool,
}

impl Names {
    pub(super) fn load(db: &Db) -> Result<Names> {
        preferences::get(db, KEY)
    }

    pub(super) fn side_in(&self, header: &Header) -> Option<Side> {
        let names = [&header.white, &header.black].into_iter().zip(Side::ALL);
        let mut own = names.filter(|(name, _)| name.as_ref().is_some_and(|name| self.own.contains(name)));
        own.next().map(|(_, side)| side).filter(|_| header.mode == Mode::Imported)
    }

    /// Whom to ask about after a file with these names. Nobody, if the answer is known.
    pub(super) fn to_offer(&self, games: HashMap<String, u32>) -> Vec<Player> {
        if games.keys().any(|name| self.own.contains(name)) {
            return Vec::new();
        }
        let mut players: Vec<_> =
            games.into_iter().map(|(name, games)| Player { name, games, is_own: false }).collect();
        players.sort_by(|a, b| b.games.cmp(&a.games).then_with(|| a.name.cmp(&b.name)));
        let most = players.first().map_or(0, |player| player.games);
        let is_answered = players
            .iter()
            .filter(|it| it.games == most)
            .take(MOST_OFFERED)
            .all(|it| self.others.contains(&it.name));
        players.truncate(if is_answered { 0 } else { MOST_OFFERED });
        players
    }
}

/// The player's own names, and then those with the most games.
pub(super) fn list(core: &Arc<Core>, _: NoArgs) -> Result<Vec<Player>> {
    core.store.read(|db| {
        let Names { own, .. } = Names::load(db)?;
        let named = players::most_named(db)?.into_iter();
        let mut players: Vec<_> =
            named.map(|(name, games)| Player { is_own: own.contains(&name), name, games }).collect();
        players.sort_by_key(|player| !player.is_own);
        players.truncate(MOST_LISTED.max(own.len()));
        Ok(players)
    })
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryClaim")]
pub(super) struct Claim {
    names: Vec<String>,
    is_own: bool,
}

pub(super) fn claim(core: &Arc<Core>, Claim { names, is_own }: Claim) -> Result<()> {
    if names.len() > MOST_LISTED || names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(Error::bad_request("there are too many names, or one is too long"));
    }
    core.store.write(|db| {
        let mut known = Names::load(db)?;
        for name in &names {
            let (from, to) = if is_own {
                (&mut known.others, &mut known.own)
            } else {
                (&mut known.own, &mut known.others)
            };
            from.remove(name);
            to.insert(name.clone());
            players::claim(db, name, is_own)?;
        }
        // A game between two of the player's names is still theirs when one of them is given up.
        for name in known.own.iter().filter(|_| !is_own) {
            players::claim(db, name, true)?;
        }
        preferences::set(db, KEY, &known)
    })?;
    core.events.emit(&Changed {});
    facts::catch_up(core)
}
