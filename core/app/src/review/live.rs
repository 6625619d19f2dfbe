//! The evaluation and best lines of the position on the screen.

use std::sync::Arc;
use std::time::Duration;

use chatur_engine::{Analysis, Limits};
use chatur_rules::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::evaluation::{Evaluation, LineMove, Standing, write_line};
use super::tree::Path;
use crate::api::NoArgs;
use crate::events::Event;
use crate::games::{GameView, Timeline};
use crate::gate::{self, GatedEngine};
use crate::task::Task;
use crate::{Core, Result, counting};

const LINES: usize = 3;
/// A position left on the screen must not drain the battery.
const LONGEST: Duration = Duration::from_secs(4);
/// Stepping quickly through a game starts no searches.
const SETTLE: Duration = Duration::from_millis(80);
/// Shallower results change too fast to read.
const FIRST_DEPTH_SHOWN: u8 = 5;

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewLook")]
pub(super) struct Look {
    path: Path,
    /// Starts the engine, whose events will carry this key. With none, the engine is stopped.
    key: Option<String>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewLine")]
struct Line {
    evaluation: Evaluation,
    moves: Vec<LineMove>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewLines")]
pub(super) struct Lines {
    key: String,
    depth: u8,
    /// Best first. A game that is over has one, with no moves.
    lines: Vec<Line>,
}

impl Event for Lines {
    const NAME: &'static str = "review.lines";
}

impl Lines {
    fn new(key: &str, game: &Game, analysis: &Analysis) -> Lines {
        let over = game.outcome().map(|outcome| (Standing::Over(outcome.winner), &[][..]));
        let found =
            analysis.lines.iter().map(|line| (Standing::new(line.score, game.turn()), &line.moves[..]));
        let lines = over.into_iter().chain(found).map(|(standing, moves)| Line {
            evaluation: standing.into(),
            moves: write_line(game, standing, moves.iter().copied()),
        });
        Lines { key: key.to_owned(), depth: analysis.depth, lines: lines.collect() }
    }
}

/// Gives the position's legal moves and count, and turns the engine to it.
pub(super) fn look(core: &Arc<Core>, Look { path, key }: Look) -> Result<GameView> {
    // The screen has the history already, and sending it again for each step would be slow in a long game.
    let here = Timeline::new(path.replay()?.current().clone());
    let game = here.start.clone();
    if key.is_some() {
        gate::check(core)?;
    }
    let search = key.filter(|_| core.lifecycle.is_visible()).map(|key| {
        Task::spawn(core, "analysis", move |core, signal| {
            if !signal.sleep(SETTLE) {
                return Ok(());
            }
            let show = |analysis: &Analysis| core.events.emit(&Lines::new(&key, &game, analysis));
            let threads = Limits::spare_threads();
            let limits = Limits { time: Some(LONGEST), lines: LINES, threads, ..Limits::default() };
            let mut engine = GatedEngine::new();
            let last = counting::analyse(engine.admit(core)?, &game, &limits, &signal.stop, |analysis| {
                if analysis.depth >= FIRST_DEPTH_SHOWN {
                    show(analysis);
                }
            });
            if !signal.stop.is_stopped() {
                show(&last);
            }
            Ok(())
        })
    });
    *core.review.live.lock() = search.transpose()?;
    Ok(GameView::new(&here))
}

pub(super) fn stop(core: &Arc<Core>, _: NoArgs) -> Result<()> {
    core.review.live.lock().take();
    Ok(())
}
