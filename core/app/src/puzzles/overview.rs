//! The puzzles' first screen: the rating, today's puzzle, the best run, and how each theme goes.

use std::collections::HashMap;
use std::sync::Arc;

use chatur_rules::tactics::Theme;
use chatur_rules::{Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::Catalogue;
use super::{attempts, choose, runs};
use crate::rating::Rating;
use crate::{Core, Result};

/// A theme with fewer puzzles is not offered.
const FEWEST_PUZZLES: u32 = 10;
/// A theme is strong or weak once it has this many tries, and is solved this much more or less often than the rating
/// would have it.
const FEWEST_TRIES: u32 = 4;
const CLEAR_SHARE: f64 = 0.15;

#[derive(Deserialize, TS)]
#[ts(rename = "PuzzleGame")]
pub(super) struct Request {
    variant: Variant,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleOverview")]
pub(super) struct Overview {
    rating: Rating,
    total: usize,
    tried: usize,
    solved: usize,
    daily: Daily,
    run: runs::Run,
    themes: Vec<ThemeResults>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleDaily")]
struct Daily {
    fen: &'static str,
    side: Side,
    /// At the first try. `None` until there has been one.
    is_solved: Option<bool>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PuzzleStrength")]
enum Strength {
    Strong,
    Weak,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleThemeResults")]
struct ThemeResults {
    theme: Theme,
    total: u32,
    tried: u32,
    solved: u32,
    strength: Option<Strength>,
}

pub(super) async fn show(core: Arc<Core>, Request { variant }: Request) -> Result<Overview> {
    let catalogue = Catalogue::of(&core, variant).await?;
    core.store.read(|db| {
        let all = attempts::all(db, variant)?;
        let tries: HashMap<_, _> =
            all.iter().map(|attempt| (attempt.puzzle.as_str(), attempt.is_solved)).collect();
        let (rating, today) = (attempts::rating_after(&all), choose::daily(catalogue, choose::today(db)));
        let themes = Theme::ALL.into_iter().map(|theme| results(catalogue, theme, &tries, &rating));
        Ok(Overview {
            total: catalogue.0.len(),
            tried: all.len(),
            solved: all.iter().filter(|attempt| attempt.is_solved).count(),
            daily: Daily {
                fen: today.fen,
                side: today.start()?.turn(),
                is_solved: choose::is_daily_solved(db, variant)?,
            },
            run: runs::current(db, variant)?,
            themes: themes.filter(|results| results.total >= FEWEST_PUZZLES).collect(),
            rating,
        })
    })
}

/// Whether today's was solved at the first try, or null if it has had none. It needs no catalogue, so home can ask.
pub(super) fn daily(core: &Arc<Core>, Request { variant }: Request) -> Result<Option<bool>> {
    core.store.read(|db| choose::is_daily_solved(db, variant))
}

fn results(
    catalogue: &Catalogue,
    theme: Theme,
    tries: &HashMap<&str, bool>,
    rating: &Rating,
) -> ThemeResults {
    let (mut total, mut tried, mut solved, mut expected) = (0, 0, 0, 0.0);
    for puzzle in catalogue.0.iter().filter(|puzzle| puzzle.themes.contains(&theme)) {
        total += 1;
        if let Some(&is_solved) = tries.get(puzzle.id) {
            tried += 1;
            solved += u32::from(is_solved);
            expected += rating.chance_against(puzzle.rating);
        }
    }
    let surplus = (f64::from(solved) - expected) / f64::from(tried);
    let is_clear = tried >= FEWEST_TRIES && surplus.abs() >= CLEAR_SHARE;
    let strength = is_clear.then_some(if surplus > 0.0 { Strength::Strong } else { Strength::Weak });
    ThemeResults { theme, total, tried, solved, strength }
}
