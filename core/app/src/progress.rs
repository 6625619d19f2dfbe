//! How the player is getting on at chess or Makruk. It keeps nothing: all of it follows from the games and reviews.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use chatur_rules::tactics::{GamePhase, Theme};
use chatur_rules::{PerSide, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::Api;
use crate::games::facts::{self, Tally};
use crate::games::results;
use crate::rating::Rating;
use crate::review::digest::{self, Digest};
use crate::{Core, Result, puzzles};

const MOST_OPENINGS: usize = 6;
const MOST_THEMES: usize = 5;
/// The graphs cover this many of the latest reviewed games, in at most so many steps.
const GRAPH_GAMES: u32 = 200;
const GRAPH_STEPS: usize = 20;
/// Old faults may be mended by now, so only this many games say where most is lost.
const RECENT_GAMES: usize = 50;

pub(crate) fn register(api: &mut Api) {
    api.command("progress.show", show);
}

#[derive(Deserialize, TS)]
#[ts(rename = "ProgressRequest")]
struct Request {
    variant: Variant,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ProgressView")]
struct View {
    /// Against the computer.
    rating: Rating,
    suggested_opponent: Option<u8>,
    puzzle_rating: Rating,
    sides: PerSide<SideResults>,
    reviewed: u32,
    unreviewed: u32,
    /// The earliest first.
    steps: Vec<Step>,
    /// Each with its share of what was lost at turning points, in percent, the largest first.
    phases: Vec<(GamePhase, u32)>,
    themes: Vec<(Theme, u32)>,
}

#[derive(Default, Serialize, TS)]
#[ts(rename = "ProgressSide")]
struct SideResults {
    all: Tally,
    /// The families most often played.
    openings: Vec<(String, Tally)>,
}

/// The means of one or more games in a row.
#[derive(Serialize, TS)]
#[ts(rename = "ProgressStep")]
struct Step {
    accuracy: f64,
    blunders: f64,
}

fn show(core: &Arc<Core>, Request { variant }: Request) -> Result<View> {
    digest::catch_up(core)?;
    core.store.read(|db| {
        let mut sides = PerSide::<(Tally, BTreeMap<String, Tally>)>::default();
        for (side, opening, result, games) in facts::by_opening(db, variant)? {
            sides[side].0.add(side, result, games);
            if let Some(family) = opening.as_deref().and_then(|name| name.split(':').next()) {
                sides[side].1.entry(family.to_owned()).or_default().add(side, result, games);
            }
        }
        let (rating, reviewed) = (results::rating(db, variant)?, digest::count(db, variant)?);
        let mut digests = digest::latest(db, variant, GRAPH_GAMES)?;
        digests.retain(|digest| digest.accuracy.is_some());
        let recent = &digests[..digests.len().min(RECENT_GAMES)];
        let lost: u32 = recent.iter().flat_map(|digest| digest.phases.values()).sum();
        Ok(View {
            suggested_opponent: results::opponent_for(&rating, variant).map(|level| level.number()),
            rating,
            puzzle_rating: puzzles::rating(db, variant)?,
            reviewed,
            unreviewed: Side::ALL
                .map(|side| sides[side].0.games())
                .iter()
                .sum::<u32>()
                .saturating_sub(reviewed),
            sides: PerSide::from_fn(|side| most_played(std::mem::take(&mut sides[side]))),
            steps: digests.chunks(digests.len().div_ceil(GRAPH_STEPS).max(1)).rev().map(Step::of).collect(),
            phases: shares(recent.iter().map(|digest| &digest.phases), lost),
            themes: shares(recent.iter().map(|digest| &digest.themes), lost)
                .into_iter()
                .take(MOST_THEMES)
                .collect(),
        })
    })
}

fn most_played((all, families): (Tally, BTreeMap<String, Tally>)) -> SideResults {
    let mut openings = Vec::from_iter(families);
    openings.sort_by_key(|(_, tally)| Reverse(tally.games()));
    openings.truncate(MOST_OPENINGS);
    SideResults { all, openings }
}

impl Step {
    fn of(games: &[Digest]) -> Step {
        let mean =
            |value: fn(&Digest) -> u32| f64::from(games.iter().map(value).sum::<u32>()) / games.len() as f64;
        Step {
            accuracy: mean(|game| game.accuracy.unwrap_or(0).into()),
            blunders: mean(|game| game.blunders),
        }
    }
}

fn shares<'a, Kind: Copy + Ord + 'a>(
    games: impl Iterator<Item = &'a BTreeMap<Kind, u32>>,
    whole: u32,
) -> Vec<(Kind, u32)> {
    let mut sums = BTreeMap::<Kind, u32>::new();
    for (&kind, &loss) in games.flatten() {
        *sums.entry(kind).or_default() += loss;
    }
    let mut shares: Vec<_> =
        sums.into_iter().map(|(kind, loss)| (kind, (100 * loss + whole / 2) / whole.max(1))).collect();
    shares.sort_by_key(|&(_, share)| Reverse(share));
    shares
}
