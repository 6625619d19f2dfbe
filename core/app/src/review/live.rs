//! The evaluation and best lines of the position on the screen.

use std::sync::Arc;
use std::time::Duration;

use chatur_rules::Game;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::advice::{Evaluation, LineMove, Standing, write_line};
use crate::api::NoArgs;
use crate::events::Event;
use crate::games::{GameView, Path, Timeline};
use crate::search::{self, Analyse, Findings, Searcher};
use crate::task::Task;
use crate::{Core, Result};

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
    fn new(key: &str, game: &Game, findings: &Findings) -> Lines {
        let over = game.outcome().map(|outcome| (Standing::Over(outcome.winner), Vec::new()));
        let found = findings.lines().map(|line| (Standing::new(line.score, game.turn()), line.moves));
        let lines = over.into_iter().chain(found).map(|(standing, moves)| Line {
            evaluation: Evaluation::new(standing, game.variant()),
            moves: write_line(game, standing, moves),
        });
        Lines { key: key.to_owned(), depth: findings.depth, lines: lines.collect() }
    }
}

/// Gives the position's legal moves and count, and turns the engine to it.
pub(super) fn look(core: &Arc<Core>, Look { path, key }: Look) -> Result<GameView> {
    let game = path.game()?;
    // The screen has the history already, and sending it again for each step would be slow in a long game.
    let view = GameView::new(&Timeline::new(game.clone()));
    if key.is_some() {
        search::check(core, Some(&game))?;
    }
    let key = key.filter(|_| core.lifecycle.is_visible());
    let task = key.map(|key| Task::start(core, "analysis", |core, _| analyse(core, path, game, key)));
    *core.review.live.lock() = task;
    Ok(view)
}

async fn analyse(core: Arc<Core>, path: Path, game: Game, key: String) -> Result<()> {
    core.time().after(SETTLE).await;
    let show = |findings: &Findings| core.events.emit(&Lines::new(&key, &game, findings));
    let on_depth = |findings: Findings| {
        if findings.depth >= FIRST_DEPTH_SHOWN {
            show(&findings);
        }
    };
    let search = Analyse { path, time: LONGEST, nodes: None, lines: LINES, is_parallel: true };
    show(&Searcher::new(&core).follow(&core, search, on_depth).await?);
    Ok(())
}

pub(super) fn stop(core: &Arc<Core>, _: NoArgs) -> Result<()> {
    *core.review.live.lock() = None;
    Ok(())
}
