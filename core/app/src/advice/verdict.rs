//! One search of one position, and what a loss between two of them is called.

use std::time::Duration;

use chatur_rules::tactics::Outlook;
use chatur_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LineMove, Standing, write_line};
use crate::games::Path;
use crate::search::{Analyse, Searcher};
use crate::{Core, Result};

/// What one search may take. The time bounds it on a slow phone, and the nodes shorten it on a fast one.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub nodes: u64,
    pub milliseconds: u64,
    pub is_parallel: bool,
}

/// A review stores these, so that the judging can improve later.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub standing: Standing,
    /// The best line, in coordinates.
    pub line: Vec<String>,
}

impl Verdict {
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.line.iter().map_while(|uci| Move::from_uci(uci)).collect()
    }

    /// `game` is the one that was searched.
    pub(crate) fn write_line(&self, game: &Game) -> Vec<LineMove> {
        write_line(game, self.standing, self.moves())
    }

    pub(super) fn outlook<'a>(&self, game: &'a Game, line: &'a [Move], side: Side) -> Outlook<'a> {
        Outlook { game, line, centipawns: self.standing.centipawns(side) }
    }
}

/// `game` is where `path` leads.
pub(crate) async fn judge(
    core: &Core,
    searcher: &Searcher,
    path: Path,
    game: &Game,
    effort: Effort,
) -> Result<Verdict> {
    let Effort { nodes, milliseconds, is_parallel } = effort;
    let search = Analyse {
        path,
        time: Duration::from_millis(milliseconds),
        nodes: Some(nodes),
        lines: 1,
        is_parallel,
    };
    let best = searcher.find(core, search).await?.lines().next();
    Ok(match best {
        Some(best) => Verdict {
            standing: Standing::new(best.score, game.turn()),
            line: best.moves.iter().map(|played| played.to_uci(game.variant())).collect(),
        },
        None => Verdict {
            standing: Standing::Over(game.outcome().and_then(|over| over.winner)),
            line: Vec::new(),
        },
    })
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ReviewJudgement")]
pub(crate) enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// By the points of the mover's chance that were lost.
    pub(crate) fn of(loss: f64) -> Option<Judgement> {
        let least_losses =
            [(15.0, Judgement::Blunder), (10.0, Judgement::Mistake), (5.0, Judgement::Inaccuracy)];
        least_losses.into_iter().find(|&(least, _)| loss >= least).map(|(_, judgement)| judgement)
    }
}
