//! Marks an answer. The solver's moves come whole each time, so nothing of a puzzle in hand is kept here.

use std::sync::Arc;

use chatur_rules::tactics::Theme;
use chatur_rules::{Action, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::{Catalogue, Puzzle};
use super::{Mode, attempts, choose, runs};
use crate::advice::{Effort, Why, judge};
use crate::games::{self, GameView, MoveText, Path, Timeline};
use crate::search::Searcher;
use crate::{Core, Error, Result};

const EFFORT: Effort = Effort { nodes: 100_000, milliseconds: 250, is_parallel: false };
/// Of a refutation, in plies.
const MOST_SHOWN: usize = 5;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PuzzleHelp")]
enum Help {
    Hint,
    Solution,
}

#[derive(Deserialize, TS)]
#[ts(rename = "PuzzleAnswer")]
pub(super) struct Answer {
    id: String,
    mode: Mode,
    /// The solver's own so far. All but the last must have been right.
    moves: Vec<String>,
    /// Asked for in place of another move. It counts as a miss.
    #[ts(optional)]
    help: Option<Help>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "PuzzleVerdict")]
enum Verdict {
    /// And there is more to find.
    Right,
    Solved,
    /// With no reply if the move ended the game, or the engine is off.
    Wrong {
        reply: Option<MoveText>,
        why: Option<Why>,
    },
    Hint {
        square: String,
    },
    Shown,
}

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleMarking")]
pub(super) struct Marking {
    verdict: Verdict,
    /// After each move that is now to be seen: the solver's, and its answer, refutation or solution.
    views: Vec<GameView>,
    /// Unless the verdict is `right`.
    score: Option<Score>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleScore")]
struct Score {
    themes: Vec<Theme>,
    /// An estimate.
    rating: u16,
    own_rating: u16,
    run: Option<runs::Run>,
    due_at: Option<i64>,
}

pub(super) async fn answer(core: Arc<Core>, Answer { id, mode, moves, help }: Answer) -> Result<Marking> {
    let (catalogue, puzzle) = Catalogue::holding(&core, &id).await?;
    let solution = puzzle.solution();
    let mut moves = moves.iter().map(|text| games::read_uci(text)).collect::<Result<Vec<_>>>()?;
    let tried = if help.is_none() { moves.pop() } else { None };
    let (ply, is_empty) = (2 * moves.len(), help.is_none() && tried.is_none());
    if is_empty || ply >= solution.len() || !moves.iter().eq(solution.iter().step_by(2).take(moves.len())) {
        return Err(Error::bad_request("those moves are no answer to the puzzle"));
    }
    let mut board = Board { timeline: Timeline::new(puzzle.start()?), views: Vec::new() };
    solution[..ply].iter().try_for_each(|&played| board.timeline.push(Action::Move(played)))?;
    let mates = |played| board.timeline.current().position().play(played).map(|after| after.is_checkmate());
    let is_mate = tried.map(mates).transpose().map_err(chatur_rules::IllegalAction::from)? == Some(true);
    let is_right = is_mate || tried == Some(solution[ply]);
    if is_right && !is_mate && ply + 1 < solution.len() {
        board.show(&solution[ply..ply + 2])?;
        return Ok(Marking { verdict: Verdict::Right, views: board.views, score: None });
    }
    // Stored before any search, so that leaving the screen cannot take a miss back.
    let score = Some(note(&core, catalogue, puzzle, mode, is_right)?);
    let verdict = match (tried, help) {
        (Some(played), _) if is_right => board.show(&[played]).map(|()| Verdict::Solved)?,
        (Some(played), _) => board.refute(&core, played).await?,
        (None, Some(Help::Hint)) => Verdict::Hint { square: solution[ply].from.to_string() },
        (None, _) => board.show(&solution[ply..]).map(|()| Verdict::Shown)?,
    };
    Ok(Marking { verdict, views: board.views, score })
}

fn note(core: &Core, catalogue: &Catalogue, puzzle: &Puzzle, mode: Mode, is_solved: bool) -> Result<Score> {
    core.store.write(|db| {
        let due_at = attempts::note(db, puzzle, mode != Mode::Run, is_solved)?;
        choose::note_daily(db, catalogue, puzzle, is_solved)?;
        let run = if mode == Mode::Run { runs::note(db, catalogue, puzzle, is_solved)? } else { None };
        let own_rating = attempts::rating(db, puzzle.variant)?.value;
        Ok(Score { themes: puzzle.themes.clone(), rating: puzzle.rating, own_rating, run, due_at })
    })
}

struct Board {
    timeline: Timeline,
    views: Vec<GameView>,
}

impl Board {
    fn show(&mut self, moves: &[Move]) -> Result<()> {
        for &played in moves {
            self.timeline.push(Action::Move(played))?;
            self.views.push(GameView::new(&self.timeline));
        }
        Ok(())
    }

    async fn refute(&mut self, core: &Core, played: Move) -> Result<Verdict> {
        let before = self.timeline.current().clone();
        self.show(&[played])?;
        let (after, searcher) = (self.timeline.current().clone(), Searcher::new(core));
        let path =
            Path { variant: before.variant(), start: before.fen(), actions: Vec::new(), plays_on: false };
        let was = judge(core, &searcher, path.clone(), &before, EFFORT).await;
        let is = judge(core, &searcher, path.then(played), &after, EFFORT).await;
        let (Ok(was), Ok(is)) = (was, is) else { return Ok(Verdict::Wrong { reply: None, why: None }) };
        // What was missed is for the solver to find.
        let why = Why::find_but_missed((&before, &was), (&after, &is));
        let (line, plies) =
            (is.moves(), if let Some(Why::Allows { point }) = &why { point.plies } else { 1 });
        self.show(&line[..plies.min(MOST_SHOWN).min(line.len())])?;
        Ok(Verdict::Wrong { reply: line.first().map(|&reply| MoveText::new(after.position(), reply)), why })
    }
}
