//! When the computer counts, and when it takes a draw.

use chatur_rules::Declaration::{AcceptCount, AcceptDraw, DeclineDraw, StartCount, StopCount};
use chatur_rules::{Action, Game, Side};

use crate::search::Conduct;
use crate::{Engine, Stop};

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

/// Each of the defender's moves is searched for a trap with this many nodes.
const TRAP_NODES: u64 = 4_000;
/// A lead of this much usually wins.
const WINNING: i32 = 300;

/// What becomes of a draw offer, or of a count that could be accepted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Draws {
    Weighed,
    /// As well, a count is played out for as long as a person could go wrong in it.
    Grudged,
    Refused,
}

impl Engine {
    pub(super) fn declarations(&mut self, game: &Game, side: Side, draws: Draws, stop: &Stop) -> Vec<Action> {
        let legal = game.legal_declarations(side);
        let may = |declaration| legal.contains(&declaration);
        let mut said = Vec::new();
        if may(AcceptDraw) || may(AcceptCount) {
            let is_declined = draws == Draws::Refused
                || has_winning_chance(game, self.judge(game, side, stop))
                || (draws == Draws::Grudged && may(AcceptCount) && self.leaves_room_to_err(game, side, stop));
            if !is_declined {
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

    /// Whether the defender of a count that best play holds could still lose it, as people do.
    fn leaves_room_to_err(&mut self, game: &Game, chaser: Side, stop: &Stop) -> bool {
        let Some(moves_left) = game.count().map(|count| count.chaser_moves_left(game.turn())) else {
            return false;
        };
        // A defender who is not perfect can lose a move for each that is played.
        let conduct = Conduct { spare_moves: moves_left + 1, ..Conduct::default() };
        let Some(best) = self.best_line(game, JUDGING_NODES, conduct, stop) else { return false };
        let is_chasing = game.turn() == chaser;
        if best.score.to_value() * if is_chasing { 1 } else { -1 } > EDGE {
            return true;
        }
        // Or one move may lose at once, other than by putting a piece where it can simply be taken.
        let after = |game: &Game, play| {
            let mut next = game.clone();
            next.apply(Action::Move(play)).map(|()| next).ok()
        };
        let Some(game) = (if is_chasing { after(game, best.moves[0]) } else { Some(game.clone()) }) else {
            return false;
        };
        game.legal_moves().into_iter().filter_map(|reply| after(&game, reply)).any(|next| {
            self.best_line(&next, TRAP_NODES, Conduct::default(), stop).is_some_and(|line| {
                line.score.to_value() >= WINNING && next.position().captured(line.moves[0]).is_none()
            })
        })
    }

    /// How `side` stands, without a board count of its own, which it could stop at any time.
    fn judge(&mut self, game: &Game, side: Side, stop: &Stop) -> i32 {
        let mut game = game.clone();
        // Refused, with nothing changed, when there is no such count.
        let _ = game.apply(Action::Declare(side, StopCount));
        let best = self.best_line(&game, JUDGING_NODES, Conduct::default(), stop);
        let value = best.map_or(0, |line| line.score.to_value());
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
