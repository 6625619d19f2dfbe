//! "Retry my mistakes": turning points as puzzles that come back at growing intervals.

use std::sync::Arc;

use chatur_rules::{Action, Declaration, Game, Move, Side};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::Which;
use super::report::Report;
use super::run::CAREFUL;
use crate::advice::{Judgement, LineMove, Standing, judge, play};
use crate::games::{GAME_KEYS, GameId, GameKind, GameView, MoveText, Path, Timeline};
use crate::search::{Searcher, counting};
use crate::store::Name;
use crate::{Core, Error, Result, retry};

pub(super) const MOST_IN_A_SITTING: u32 = 50;

/// The puzzles of a deleted game wait with it, in case it is brought back.
pub(super) fn puzzles() -> String {
    format!("review_puzzles AS puzzle JOIN {GAME_KEYS} AS game ON game.id = game_id AND is_kept")
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewRetry")]
pub(super) struct Mistakes {
    game: GameId,
    side: Side,
}

/// Makes puzzles of one side's turning points. Those that exist keep their schedule.
pub(super) fn add(core: &Arc<Core>, Mistakes { game, side }: Mistakes) -> Result<()> {
    let stored = super::load(core, game)?;
    let report = core.store.read(|db| Report::load(db, &stored))?.ok_or(Refusal::NotReviewed)?;
    core.store.write(|db| {
        let mut insert = db.prepare_cached(
            "INSERT INTO review_puzzles (game_id, fen, side, played, best, streak, due_at)
             VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6) ON CONFLICT DO NOTHING",
        )?;
        for point in report.turning_points.iter().filter(|point| point.side == side) {
            insert.execute((
                game,
                &point.fen,
                Name(side),
                &point.played.uci,
                &point.better[0].text.uci,
                core.time().now_ms(),
            ))?;
        }
        Ok(())
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewSitting")]
pub(super) struct Sitting {
    /// One game's puzzles, due or not. With none, those that are due from every game.
    from: Option<Mistakes>,
}

pub(super) fn list(core: &Arc<Core>, Sitting { from }: Sitting) -> Result<Vec<i64>> {
    let (game, side) = from.map(|from| (from.game, Name(from.side))).unzip();
    let puzzles = puzzles();
    let select = format!(
        "SELECT puzzle.id FROM {puzzles} WHERE iif(?1 IS NULL, due_at <= ?3, game_id = ?1 AND puzzle.side = ?2)
         ORDER BY iif(?1 IS NULL, due_at, 0), puzzle.id LIMIT {MOST_IN_A_SITTING}"
    );
    core.store.read(|db| {
        Ok(db
            .prepare(&select)?
            .query_map((game, side, core.time().now_ms()), |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    })
}

struct Stored {
    game_id: GameId,
    fen: String,
    game: Game,
    played: Move,
    best: Move,
    streak: u32,
    due_at: i64,
}

fn load(core: &Core, id: i64) -> Result<Stored> {
    let puzzles = puzzles();
    let select = format!(
        "SELECT game_id, kind, fen, played, best, streak, due_at FROM {puzzles} WHERE puzzle.id = ?1"
    );
    let row = core.store.read(|db| Ok(db.query_row(&select, [id], |row| row.try_into()).optional()?))?;
    let (game_id, Name(kind), fen, played, best, streak, due_at): (
        _,
        Name<GameKind>,
        String,
        String,
        String,
        _,
        _,
    ) = row.ok_or(Refusal::PuzzleGone)?;
    let game = Game::from_fen(kind.variant()?, &fen).map_err(Error::damaged)?;
    let read = |text: &str| game.position().read_move(text).map_err(Error::damaged);
    let (played, best) = (read(&played)?, read(&best)?);
    let mut stored = Stored { game_id, fen, game, played, best, streak, due_at };
    stored.game.play_on();
    Ok(stored)
}

/// It does not hold the answer.
#[derive(Serialize, TS)]
#[ts(rename = "ReviewPuzzle")]
pub(super) struct Puzzle {
    game: GameId,
    view: GameView,
    /// The mistake that was made in the game.
    played: MoveText,
}

pub(super) fn open(core: &Arc<Core>, Which { id }: Which) -> Result<Puzzle> {
    let Stored { game_id, game, played, .. } = load(core, id)?;
    let played = MoveText::new(game.position(), played);
    Ok(Puzzle { game: game_id, view: GameView::new(&Timeline::new(game)), played })
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewAnswer")]
pub(super) struct Answer {
    id: i64,
    /// `None` gives up.
    played: Option<String>,
    /// What the player said before the move.
    #[ts(optional)]
    declaration: Option<Declaration>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewMarking")]
pub(super) struct Marking {
    solved: bool,
    /// Told once the puzzle is solved or given up.
    best: Option<LineMove>,
    due_at: i64,
}

pub(super) async fn answer(core: Arc<Core>, Answer { id, played, declaration }: Answer) -> Result<Marking> {
    let core = &*core;
    let puzzle = load(core, id)?;
    let played =
        played.map(|text| puzzle.game.position().read_move(&text)).transpose().map_err(Error::bad_request)?;
    let best = (declaration_before_best(core, &puzzle).await?, puzzle.best);
    let solved = match played {
        Some(played) => is_good(core, &puzzle, best, (declaration, played)).await?,
        None => false,
    };
    let (streak, due_at) = retry::schedule(puzzle.streak, puzzle.due_at, solved, core.time().now_ms());
    let update = "UPDATE review_puzzles SET streak = ?2, due_at = ?3 WHERE id = ?1";
    core.store.write(|db| Ok(db.execute(update, (id, streak, due_at))?))?;
    let best = LineMove { text: MoveText::new(puzzle.game.position(), puzzle.best), declaration: best.0 };
    Ok(Marking { solved, best: (solved || played.is_none()).then_some(best), due_at })
}

/// A move, with what its side says first.
type Turn = (Option<Declaration>, Move);

/// A puzzle stores only the move, and the rest follows from the position.
async fn declaration_before_best(core: &Core, puzzle: &Stored) -> Result<Option<Declaration>> {
    let Stored { game, best, .. } = puzzle;
    let Some(declaration) = counting::declaration_before(game, *best, true) else {
        return Ok(None);
    };
    let is_ahead = standing_after(core, puzzle, (Some(declaration), *best)).await?.favours(game.turn());
    Ok(counting::declaration_before(game, *best, is_ahead))
}

/// Any move will do that a review would have passed without remark.
async fn is_good(core: &Core, puzzle: &Stored, best: Turn, answer: Turn) -> Result<bool> {
    if answer == best || answer == (None, puzzle.played) {
        return Ok(answer == best);
    }
    let (best, answer) =
        (standing_after(core, puzzle, best).await?, standing_after(core, puzzle, answer).await?);
    Ok(Judgement::of(best.loss(answer, puzzle.game.turn(), puzzle.game.variant())).is_none())
}

async fn standing_after(core: &Core, puzzle: &Stored, (declaration, played): Turn) -> Result<Standing> {
    let (mut game, variant) = (puzzle.game.clone(), puzzle.game.variant());
    let said = declaration.map(|declaration| Action::Declare(game.turn(), declaration));
    let actions =
        said.into_iter().chain([Action::Move(played)]).map(|action| action.to_text(variant)).collect();
    play(&mut game, declaration, played)?;
    let path = Path { variant, start: puzzle.fen.clone(), actions, plays_on: false };
    Ok(judge(core, &Searcher::new(core), path, &game, CAREFUL).await?.standing)
}
