//! When the computer counts, and when it takes a draw.

use chatur_rules::Declaration::{AcceptCount, AcceptDraw, DeclineDraw, StartCount, StopCount};
use chatur_rules::{Action, Game, Side};

use crate::{Engine, Limits, Stop};

/// Every level judges its chances alike, with a short search that is still worth solving any ending for.
const JUDGING_NODES: u64 = 50_000;
/// An advantage of this many centipawns is a real one.
const EDGE: i32 = 60;
/// Within this much of nothing, a position is level.
const LEVEL: i32 = 15;
/// This far behind, a full board offers no real chance either.
const LOSING: i32 = -150;
/// A level position has play left in it until it is down to this many pieces, or has stood still this long.
const FEW_PIECES: u32 = 12;
const STANDSTILL_PLIES: u32 = 40;

/// What becomes of a draw offer, or of a count that could be accepted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draws {
    Weighed,
    Refused,
}

impl Engine {
    pub(super) fn declarations(&mut self, game: &Game, side: Side, draws: Draws, stop: &Stop) -> Vec<Action> {
        let legal = game.legal_declarations(side);
        let may = |declaration| legal.contains(&declaration);
        let mut said = Vec::new();
        if may(AcceptDraw) || may(AcceptCount) {
            if draws == Draws::Weighed && !has_winning_chance(game, self.judge(game, side, stop)) {
                return vec![Action::Declare(side, if may(AcceptDraw) { AcceptDraw } else { AcceptCount })];
            }
            if may(AcceptDraw) {
                said.push(DeclineDraw);
            }
        }
        if game.turn() == side && (may(StartCount) || may(StopCount)) {
            let value = self.judge(game, side, stop);
            let is_outnumbered = game.position().material(side) < game.position().material(!side);
            // The gap between the two thresholds keeps a count from being started and stopped by turns.
            let is_behind =
                |threshold: i32| value < -threshold || (is_outnumbered && value < EDGE + LEVEL - threshold);
            if may(StartCount) && is_behind(EDGE) {
                said.push(StartCount);
            }
            if may(StopCount) && !is_behind(LEVEL) {
                said.push(StopCount);
            }
        }
        said.into_iter().map(|declaration| Action::Declare(side, declaration)).collect()
    }

    /// How `side` stands, without a board count of its own, which it could stop at any time.
    fn judge(&mut self, game: &Game, side: Side, stop: &Stop) -> i32 {
        let mut game = game.clone();
        // Refused, with nothing changed, when there is no such count.
        let _ = game.apply(Action::Declare(side, StopCount));
        let limits = Limits { nodes: Some(JUDGING_NODES), ..Limits::default() };
        let analysis = self.analyse(&game, &limits, stop, |_| {});
        let value = analysis.lines.first().map_or(0, |line| line.score.to_value());
        if game.turn() == side { value } else { -value }
    }
}

fn has_winning_chance(game: &Game, value: i32) -> bool {
    let position = game.position();
    let is_played_out = position.occupied().len() <= FEW_PIECES || position.quiet_plies() >= STANDSTILL_PLIES;
    value > if is_played_out { LEVEL } else { LOSING }
}

/// Starts Makruk's board count for the side to move as soon as the board allows it.
///
/// Engines cannot declare over UCI, so both ends call this after each move, as Fairy-Stockfish does.
pub fn count_as_in_uci(game: &mut Game) {
    // Refused, with nothing changed, whenever no count is due.
    let _ = game.apply(Action::Declare(game.turn(), StartCount));
}
