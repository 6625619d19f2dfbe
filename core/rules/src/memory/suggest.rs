//! The setting to try next, from how the latest rounds went.

use serde::Serialize;
use ts_rs::TS;

use super::{Band, Level, Setting};

/// The most rounds at one setting that are judged together.
const ROUNDS_JUDGED: usize = 3;
/// One bad round is no reason to step down.
const ROUNDS_BEFORE_EASING: usize = 2;
const MASTERED_FROM: u32 = Band::Excellent.least_accuracy();
const STRUGGLING_BELOW: u32 = Band::Good.least_accuracy();
/// Every level has an even count, so steps of two pass through them all.
const PIECES_STEP: u32 = 2;
const SECONDS_STEP: u32 = 4;
/// More time helps up to about this much. Past it, there are too many pieces.
const SECONDS_A_PIECE: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryAdvice")]
pub enum Advice {
    Begin,
    Stay,
    MorePieces,
    LessTime,
    MoreTime,
    FewerPieces,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MemorySuggestion")]
pub struct Suggestion {
    pub setting: Setting,
    pub advice: Advice,
}

impl Suggestion {
    /// `rounds` are settings with the accuracy reached, the latest first.
    pub fn after(rounds: &[(Setting, u32)]) -> Suggestion {
        let Some(&(setting, _)) = rounds.first() else {
            return Suggestion { setting: Level::Easy.setting(), advice: Advice::Begin };
        };
        let alike = rounds.iter().take(ROUNDS_JUDGED).take_while(|(played, _)| *played == setting);
        let count = alike.clone().count();
        let mean = alike.map(|&(_, accuracy)| u64::from(accuracy)).sum::<u64>() / count as u64;
        // Below Medium there is little to learn but the controls, so one good round is enough.
        let enough = count == ROUNDS_JUDGED || setting.pieces < Level::Medium.setting().pieces;
        let (next, advice) = if mean >= MASTERED_FROM.into() && enough {
            harder(setting)
        } else if mean < STRUGGLING_BELOW.into() && count >= ROUNDS_BEFORE_EASING {
            easier(setting)
        } else {
            (setting, Advice::Stay)
        };
        Suggestion { setting: next, advice: if next == setting { Advice::Stay } else { advice } }
    }
}

/// The count alone decides a round's level, so the way up stays ranked: a level is entered with a long look,
/// which then shortens to the level's own. Only past the last level do the steps lead to custom counts.
fn harder(Setting { pieces, seconds }: Setting) -> (Setting, Advice) {
    let own = Level::of_count(pieces).filter(|&level| level != Level::Easy).map(Level::setting);
    if let Some(own) = own.filter(|own| seconds > own.seconds) {
        return (Setting { pieces, seconds: (seconds - SECONDS_STEP).max(own.seconds) }, Advice::LessTime);
    }
    if let Some(level) = Level::ALL.into_iter().find(|level| level.setting().pieces > pieces) {
        let own = level.setting();
        let seconds = if level == Level::Medium { own.seconds } else { longest_look(own.pieces) };
        return (Setting { seconds, ..own }, Advice::MorePieces);
    }
    if pieces < *Setting::PIECES.end() {
        return (Setting { pieces: (pieces / PIECES_STEP + 1) * PIECES_STEP, seconds }, Advice::MorePieces);
    }
    let seconds = seconds.saturating_sub(SECONDS_STEP).max(*Setting::SECONDS.start());
    (Setting { pieces, seconds }, Advice::LessTime)
}

fn longest_look(pieces: u32) -> u32 {
    pieces.saturating_mul(SECONDS_A_PIECE).min(*Setting::SECONDS.end())
}

fn easier(Setting { pieces, seconds }: Setting) -> (Setting, Advice) {
    if seconds < longest_look(pieces) {
        let seconds = seconds.saturating_add(SECONDS_STEP).min(*Setting::SECONDS.end());
        return (Setting { pieces, seconds }, Advice::MoreTime);
    }
    let pieces = pieces.saturating_sub(PIECES_STEP).max(*Setting::PIECES.start());
    (Setting { pieces, seconds }, Advice::FewerPieces)
}
