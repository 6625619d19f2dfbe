//! The opening explorer: from a position, the named continuations, and how the player's own games went.

use std::cmp::Reverse;
use std::sync::Arc;

use chatur_rules::{Game, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::facts::{self, Tally};
use crate::games::{MoveText, Path};
use crate::openings::chess::{self, Opening};
use crate::openings::makruk::SetUp;
use crate::{Core, Result};

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewExplore")]
pub(super) struct Request {
    path: Path,
    /// The player's games count in which they had this side.
    side: Side,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewBranches")]
pub(super) struct Branches {
    /// The player's most frequent first, and then those with the most named lines.
    moves: Vec<Branch>,
    /// For Makruk.
    set_ups: Vec<(SetUp, Vec<MoveText>)>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewBranch")]
struct Branch {
    played: MoveText,
    /// The name of the position that it makes, or else the next name on its way.
    opening: Option<Opening>,
    own: Option<Tally>,
}

pub(super) fn explore(core: &Arc<Core>, Request { path, side }: Request) -> Result<Branches> {
    let game = path.game()?;
    let position = game.position();
    facts::catch_up(core)?;
    let own = core.store.read(|db| facts::by_move(db, position, side))?;
    let mut moves = Vec::new();
    for played in game.legal_moves() {
        let own = own.iter().find(|&&(other, _)| other == played).map(|&(_, tally)| tally);
        let known = chess::continuations(position).iter().find(|known| known.play == played);
        let named = position.play(played).ok().as_ref().and_then(chess::named);
        let opening = named.or(known.map(|known| known.nearest.1));
        if opening.is_some() || own.is_some() {
            let order = Reverse((own.map(Tally::games), known.map(|known| known.lines)));
            moves.push((order, Branch { played: MoveText::new(position, played), opening, own }));
        }
    }
    moves.sort_by_key(|&(order, _)| order);
    let set_ups = SetUp::ALL.into_iter().filter(|_| *position == *Game::new(Variant::Makruk).position());
    Ok(Branches {
        moves: moves.into_iter().map(|(_, branch)| branch).collect(),
        set_ups: set_ups.map(|set_up| (set_up, write(&game, set_up))).collect(),
    })
}

fn write(start: &Game, set_up: SetUp) -> Vec<MoveText> {
    let mut position = start.position().clone();
    let write = |played| {
        let text = MoveText::new(&position, played);
        position = position.play(played).ok()?;
        Some(text)
    };
    set_up.line().into_iter().map_while(write).collect()
}
